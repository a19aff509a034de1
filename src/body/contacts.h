// What a body's neighbours do to its move: they limit it, and they shove it aside.
#ifndef CAI_BODY_CONTACTS_H
#define CAI_BODY_CONTACTS_H

#include "base/fence.h"
#include "body/bodies.h"

// Metres a second, for a body of radius 0.3, at which it is eased out of a wall.
#define CAI_EASING_SPEED 0.9F

typedef struct cai_move {
    cai_vec2 own;   // what its legs make in this step
    cai_vec2 shove; // what others add to that
    float pace;     // metres in this step for each m/s of shoving, by its size
    cai_fence fence;
} cai_move;

// Unless `always`, it adds no rails when the move as it is stays within them.
void cai_mind_neighbours(const cai_bodies *bodies, uint32_t row, bool always, cai_move *move);

#endif
