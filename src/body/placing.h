// Changes to a body that are not its own doing: by the host, a zone, a herd or the level. Only the last three
// functions may run on a worker thread.
#ifndef CAI_BODY_PLACING_H
#define CAI_BODY_PLACING_H

#include "body/bodies.h"

// Call when its traits, its species or the step rate have changed.
void cai_retune_body(cai_bodies *bodies, uint32_t row);

// Puts it down at a standstill, knowing nothing of its surroundings.
void cai_place_body(cai_bodies *bodies, uint32_t row, cai_point feet, cai_vec2 heading);

// Stops it dead where it is. Call when it becomes absent.
void cai_halt_body(cai_bodies *bodies, uint32_t row);

// The host moves it with its floor. `turn` is (cosine, sine). Needs the `rides` column.
void cai_carry_body(cai_bodies *bodies, uint32_t row, cai_point offset, cai_vec2 turn);

// Moves it with the whole level.
void cai_shift_body(cai_bodies *bodies, uint32_t row, cai_point offset);

// Takes the host's word for where a steer-only body is.
void cai_correct_body(cai_bodies *bodies, uint32_t row, cai_point feet);

// Needs the `handling` column.
void cai_knock_body(cai_bodies *bodies, uint32_t row, cai_vec2 velocity);

// Makes it distrust all that it knows of the level.
void cai_alert_body(cai_bodies *bodies, uint32_t row);

// These write only the body's own row, and not `before`.

// The part of cai_alert_body() that does so.
void cai_feel_anew(cai_bodies *bodies, uint32_t row);

// Moves and turns the body, and all that it knows of the level.
void cai_move_with_floor(cai_bodies *bodies, uint32_t row, cai_point offset, cai_vec2 turn);

// Moves the body alone.
void cai_nudge_body(cai_bodies *bodies, uint32_t row, cai_vec2 offset);

#endif
