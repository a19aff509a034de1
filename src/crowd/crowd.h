// The state of the crowd layer: what each creature means to do, and what it has made of those round it.
#ifndef CAI_CROWD_CROWD_H
#define CAI_CROWD_CROWD_H

#include "body/neighbours.h"
#include "crowd/grid.h"

enum cai_role {
    CAI_RESTS,
    CAI_SETTLED, // rests where a trip to its `goal` ended
    CAI_GOES,
    CAI_PRESSES, // goes, but is held up, so it asks those beside it to make way too
    CAI_RETURNS, // goes back to where it rested, and asks nobody to move for that
    CAI_MAKES_WAY,
    CAI_ROAMS, // in no intent: how a walker or a firm body is seen, as they keep rules of their own
};

enum cai_intent_bit {
    CAI_LEAVES_ROOM = 1, // it goes past its goal, for those behind
    CAI_QUEUES = 2,      // behind others who share its goal, so it is in no gathering
    CAI_KEEPS_LINE = 4,  // it does not look ahead
};

// A creature writes its own as it thinks. Others read it only in the neighbour search.
typedef struct cai_intent {
    cai_vec2 velocity; // preferred
    cai_vec2 swerve;   // what it adds to that, to pass others
    cai_vec2 waypoint, goal;
    float tolerance; // within which it is content to stop
    float distance;  // that it has yet to go
    float priority;  // the higher has the right of way
    uint8_t role;    // a cai_role
    int8_t lane;     // round its next corner, as in cai_corridor
    uint8_t bits;    // of cai_intent_bit
} cai_intent;

static inline void cai_shift_intent(cai_intent *intent, cai_vec2 offset) {
    intent->waypoint = cai_add(intent->waypoint, offset);
    intent->goal = cai_add(intent->goal, offset);
}

enum cai_traffic_bit {
    CAI_BESIDE_GOAL = 1,   // it nearly touches a body that stands on its goal
    CAI_BESIDE_FELLOW = 2, // or one that has settled for the same goal
    CAI_AMONG_MOVERS = 4,  // some of its neighbours are going somewhere
    CAI_IN_QUEUE = 8,      // behind one that makes for the same waypoint
    CAI_COURSE_CLEAR = 16, // it last foresaw no meeting, so it looks ahead less often
    CAI_HAS_COMPANY = 32,  // it has met others that share its goal
    CAI_GOES_PAST = 64,    // it should stop at its `place`, on the far side of the goal
    CAI_GOES_ROUND = 128,  // it should head for that, round those who have settled
    CAI_GOES_LEFT = 256,   // of them
    CAI_GOAL_BARRED = 512, // company stands between it and its goal
};

// What the last neighbour search found.
typedef struct cai_traffic {
    cai_vec2 swerve;  // to add to its preferred velocity
    float inherited;  // priority, from those who ask it to make way
    float asked_time; // seconds for which they have
    cai_vec2 place;   // from its goal
    uint16_t bits;    // of cai_traffic_bit
    uint8_t lane;     // that it would take, to keep outside those beside it
} cai_traffic;

#define CAI_MOST_COMPANIES 64U

typedef struct cai_mass {
    float area;      // of some bodies, over pi
    cai_vec2 moment; // the sum of their offsets from a goal, each times its area
} cai_mass;

typedef struct cai_company {
    uint32_t key;
    bool begun;   // one of them has got there
    float walled; // the area of those that have settled near a wall
    cai_mass all, settled;
} cai_company;

typedef struct cai_crowd {
    cai_grid grid;
    cai_company companies[CAI_MOST_COMPANIES];
    uint8_t *walker_ranks; // 0 for others, 1 for a walker, and more the more it is hemmed in
    // Walkers leave these zero, so a world that has nothing else lacks them.
    cai_intent *intents;
    cai_traffic *traffic;
} cai_crowd;

extern const cai_column cai_crowd_columns[];

#endif
