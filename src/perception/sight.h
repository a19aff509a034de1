// Sight: a range, a cone round the look direction, and a ray from eye to head.
#ifndef CAI_PERCEPTION_SIGHT_H
#define CAI_PERCEPTION_SIGHT_H

#include "perception/body_tree.h"
#include "perception/percepts.h"

static inline bool cai_is_looking(const cai_awareness *awareness) {
    return awareness->candidate_count > 0;
}

// Lists those in view, without rays. `look` is a unit vector.
void cai_begin_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness, const cai_body_tree *tree,
                    cai_vec2 look);

// Casts a ray to each. When rays run out, call it again in a later step: nothing is lost from sight
// meanwhile.
void cai_continue_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness);

// Those that it has missed for long enough are lost from sight.
void cai_end_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness);

#endif
