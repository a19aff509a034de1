// What is in a walker's way.
#ifndef CAI_BEHAVIOUR_WALKER_LOOKOUT_H
#define CAI_BEHAVIOUR_WALKER_LOOKOUT_H

#include "behaviour/walker/state.h"

#define CAI_NO_WALL 1e6F

enum cai_obstacle {
    CAI_OBSTACLE_NONE,
    CAI_OBSTACLE_UNKNOWN, // for want of a ray
    CAI_OBSTACLE_WALL,    // or a ledge, across its line
    CAI_OBSTACLE_CORNER,  // or a post, which only its shoulder would hit
    CAI_OBSTACLE_CREATURE
};

typedef struct cai_outlook {
    enum cai_obstacle reached;
    uint32_t other; // row of the creature
    float speed;    // from which it can stop in time for what it has yet to reach
    float clear;    // metres that it can go before it needs to look or brake
} cai_outlook;

// `stop_gap` is what it leaves between its body and an obstacle. Sets the walker's `wall`.
cai_outlook cai_look_out(const cai_walk *now, float speed, float stop_gap);

#endif
