// The table of behaviours, and the pass in which creatures think.
#ifndef CAI_WORLD_BEHAVIOURS_H
#define CAI_WORLD_BEHAVIOURS_H

#include "behaviour/behaviour.h"

// By cai_behaviour.
extern const cai_behaviour_type *const cai_behaviour_types[];
extern const uint32_t cai_behaviour_count;

static inline const cai_behaviour_type *cai_type_of(const cai_sim *sim, uint32_t row) {
    return cai_behaviour_types[sim->behaviours[row]];
}

// Such a creature needs no mind, so making one stand cannot fail.
static inline bool cai_stands_by(const cai_sim *sim, uint32_t row) {
    return sim->behaviours[row] == CAI_BEHAVIOUR_DIRECTED && sim->states[row] == CAI_STATE_IDLE;
}

bool cai_reserve_minds(cai_sim *sim, uint32_t behaviour);
void cai_clear_mind(cai_sim *sim, uint32_t row, uint32_t behaviour);

// Where its behaviour is taking it, else where it is.
cai_point cai_destination_of(const cai_sim *sim, uint32_t row);

// Whether this step is the turn of one that thinks ten times a second.
bool cai_thinks_now(const cai_bodies *bodies, uint32_t row);

// Pass.
void cai_think(cai_sim *sim, uint32_t first, uint32_t end);

#endif
