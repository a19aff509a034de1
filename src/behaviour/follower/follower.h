// A follower keeps to a path. The survey plans for all who share one; then each steers for itself.
#ifndef CAI_BEHAVIOUR_FOLLOWER_FOLLOWER_H
#define CAI_BEHAVIOUR_FOLLOWER_FOLLOWER_H

#include "behaviour/sim.h"

enum cai_follower_bit {
    CAI_FOLLOWER_RESTS = 1,
    CAI_FOLLOWER_RETREATS = 2, // it moves away from what it is bound for
    CAI_FOLLOWER_GAVE_UP = 4,  // it rests short of its destination, as others are in the way
    CAI_FOLLOWER_OUT_OF_REACH = 8,
    CAI_FOLLOWER_HAS_SEEN = 16, // `seen` is in use
    CAI_FOLLOWER_HAS_PLAN = 32, // and so are `aim` and `distance`
    // Each event is raised once.
    CAI_FOLLOWER_TOLD_CORNERED = 64,
    CAI_FOLLOWER_TOLD_HOME = 128,
    CAI_FOLLOWER_TOLD_STUCK = 256,
    CAI_FOLLOWER_TOLD_BLOCKED = 512,

    CAI_FOLLOWER_HEMMED_IN = 1024, // the path leaves it no room to keep its distance
    CAI_FOLLOWER_ARRIVED = 2048,   // as the travel layer last said
};

typedef struct cai_follower {
    uint32_t path;          // index
    uint32_t slot;          // in the path's `rows`
    uint32_t link;          // that `spot` is on, or CAI_NO_INDEX
    uint32_t blocking_link; // for CAI_NOTICE_BLOCKED
    uint32_t bits;          // of cai_follower_bit
    uint32_t aim;           // a cai_aim
    cai_spot spot;          // where it is on the path
    cai_spot last_spot;     // and was a step ago
    cai_spot seen;          // where the target is
    cai_point located_at;   // its feet when `spot` was found
    cai_point destination;
    float distance;    // along the path, to what it is bound for
    float pace;        // at which that draws away, smoothed
    float rest_error;  // how far short of its destination it gave up
    float error;       // along the path, to its destination
    cai_vec2 waypoint; // that it steers for
    float speed;       // that it wants
} cai_follower;

#define CAI_SLOWEST_PACE 0.1F // m/s at which a target counts as moving

static inline cai_follower *cai_follower_of(const cai_sim *sim, uint32_t row) {
    return (cai_follower *)sim->minds[CAI_BEHAVIOUR_FOLLOWER] + row;
}

static inline bool cai_follower_is(const cai_follower *follower, uint32_t bits) {
    return (follower->bits & bits) != 0;
}

static inline void cai_follower_mark(cai_follower *follower, uint32_t bits, bool on) {
    follower->bits = on ? follower->bits | bits : follower->bits & ~bits;
}

// Makes room for one more follower on a path.
bool cai_follower_reserve(cai_sim *sim, uint32_t path);

// The host teleported it, or replaced its path's graph.
void cai_follower_displaced(cai_sim *sim, uint32_t row);

// Pass, on every step, on the ticking thread and without rays.
void cai_survey_paths(cai_sim *sim);

// The origin shifted: moves all paths, and the positions that followers hold.
void cai_shift_paths(cai_sim *sim, cai_point offset);

// Frees all that `sim->paths` holds.
void cai_free_paths(cai_paths *paths);

#endif
