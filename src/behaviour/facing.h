// What a creature turns its head to, and its body when it stands.
#ifndef CAI_BEHAVIOUR_FACING_H
#define CAI_BEHAVIOUR_FACING_H

#include "behaviour/sim.h"
#include "perception/gaze.h"

enum cai_facing_bit {
    CAI_FACES_POINT = 1,
    CAI_FACES_FOCUS = 2, // which comes before what the host asked for
};

struct cai_facing {
    uint64_t target; // id of what the host told it to watch, or 0
    cai_point point; // what the host told it to face
    cai_vec2 focus;  // what its reaction attends to
    cai_gaze gaze;
    uint32_t bits; // of cai_facing_bit
};

static inline bool cai_has_facing(const cai_facing *facing) {
    return facing->bits != 0 || facing->target != 0 || cai_is_gazing(&facing->gaze);
}

static inline void cai_focus_on(cai_facing *facing, cai_vec2 point) {
    facing->focus = point;
    facing->bits |= CAI_FACES_FOCUS;
}

static inline void cai_drop_focus(cai_facing *facing) {
    facing->focus = (cai_vec2){0, 0};
    facing->bits &= ~(uint32_t)CAI_FACES_FOCUS;
}

// At the end of a thought. `direction` is a unit vector, or zero to do nothing.
void cai_turn_if_standing(cai_bodies *bodies, uint32_t row, cai_vec2 direction);

// On every step, after it has thought. `idle` says that it may turn its body.
void cai_face(cai_sim *sim, uint32_t row, bool idle);

#endif
