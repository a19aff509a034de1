#ifndef CAI_BEHAVIOUR_FOLLOWER_H
#define CAI_BEHAVIOUR_FOLLOWER_H

#include "behaviour/sim.h"

struct cai_follower {
    uint32_t path; // index
    uint32_t link;
    uint32_t blocking_link; // for CAI_NOTICE_BLOCKED
};

// Makes room for one more follower on a path.
bool cai_follower_reserve(cai_sim *sim, uint32_t path);

// Its row of `followers` is zero. Between steps, so its stance is `now`.
void cai_follower_start(cai_sim *sim, uint32_t row, uint32_t path);

// It is about to take another behaviour, or to be destroyed.
void cai_follower_leave(cai_sim *sim, uint32_t row);

// The host teleported it.
void cai_follower_displaced(cai_sim *sim, uint32_t row);

cai_point cai_follower_destination(const cai_sim *sim, uint32_t row);

// Passes, on every step: the first on the ticking thread, without rays; then the second.
void cai_survey_paths(cai_sim *sim);
void cai_followers_decide(cai_sim *sim, uint32_t first, uint32_t end);

// The origin shifted: moves all paths, and the positions that followers hold.
void cai_shift_paths(cai_sim *sim, cai_point offset);

// Frees all that `sim->paths` holds.
void cai_free_paths(cai_paths *paths);

#endif
