// Makes the lists of neighbours. Ten times a second each body lists those that it may soon touch; one that
// does not yield also lists all within its look-ahead and a radius.
#ifndef CAI_CROWD_LISTING_H
#define CAI_CROWD_LISTING_H

#include "crowd/grid.h"

// Metres by which a body may pass where its velocity points, by starting off.
static inline float cai_starting_room(const cai_species_desc *tuning) {
    return cai_min(0.5F * tuning->acceleration * CAI_LIST_SECONDS, tuning->run_speed) * CAI_LIST_SECONDS;
}

// The least margin of a body that does not yield.
static inline float cai_watching_margin(const cai_species_desc *tuning) {
    return tuning->look_ahead + tuning->radius;
}

// How near another must come to be listed. It is room for what velocities do not foretell, such as a swerve.
// Near walls there may be a doorway to take turns at.
static inline float cai_search_margin(float radius, float speed, float starting_room, bool near_walls) {
    return (near_walls ? 0.9F : 0.25F) * radius + 0.5F * CAI_LIST_SECONDS * speed + starting_room;
}

// Pass, after the bodies are filed.
void cai_find_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);

// Pass, when roles have changed between two searches.
void cai_review_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end);

#endif
