// A walker's going while nothing is in its way. All that it does at intervals goes by distance travelled.
#ifndef CAI_BEHAVIOUR_WALKER_STRIDE_H
#define CAI_BEHAVIOUR_WALKER_STRIDE_H

#include "behaviour/walker/state.h"

// Books the way that it has come since it last decided.
void cai_count_travel(const cai_walk *now);

// Sets its intent. It may then coast over the `clear` metres ahead.
void cai_stride(const cai_walk *now, float speed, float clear);

// Whether it can keep its intent for this step without a thought.
static inline bool cai_coasts(cai_sim *sim, uint32_t row) {
    cai_walker *walker = cai_walker_of(sim, row);
    if (walker->coasted == walker->coast) {
        return false;
    }
    uint32_t upsets = CAI_HAS_NEIGHBOURS | CAI_KNOCKED | CAI_HELD | CAI_LEVEL_CHANGED | CAI_WAITS_FOR_RAYS;
    if (cai_has_flag(&sim->bodies, row, upsets) || sim->bodies.traits[row].speed_scale != 1) {
        walker->coast = walker->coasted;
        return false;
    }
    walker->coasted++;
    return true;
}

#endif
