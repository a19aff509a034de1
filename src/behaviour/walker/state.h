// What a walker keeps between steps.
#ifndef CAI_BEHAVIOUR_WALKER_STATE_H
#define CAI_BEHAVIOUR_WALKER_STATE_H

#include "behaviour/sim.h"

// Setbacks after which it varies its fan by chance, and pushes on until its body is stopped.
#define CAI_DESPERATE 4

enum cai_walker_bit {
    CAI_CHOOSING = 1,      // while rotating: it has yet to pick its direction
    CAI_ROUNDING = 2,      // it goes round something, and then back to its `goal`
    CAI_SQUEEZING = 4,     // it found no open direction, and takes what room there is
    CAI_WAS_STUCK = 8,     // and has said so
    CAI_BOXED_IN = 16,     // while idle: it has nowhere to go, rather than someone to wait for
    CAI_SHOULDERED = 32,   // the last thing that it went round was a wall
    CAI_SWEEPS = 64,       // while rotating: it keeps walking
    CAI_ON_ITS_LINE = 128, // it has found its line between the walls on this leg
};

typedef struct cai_walker {
    cai_vec2 course;
    cai_vec2 goal; // the direction to resume, when rounding or with scored steering
    cai_vec2 wall; // normal of the wall that it has seen ahead or turns from, else zero
    uint32_t random;
    float timer;      // seconds left of a pause; while walking, for which it has been held
    float leg;        // metres since it last turned or waited
    float look_in;    // metres until its next look-ahead ray
    float wall_in;    // metres that the body can go before the wall which that ray met
    float graze_in;   // metres until it next asks whether what it brushes is a wall
    float goal_in;    // metres until it next tries its goal
    float measure_in; // metres until it next measures both sides
    float shift;      // metres that it has yet to move to its left, while centering
    float error;      // the shift that the last measure called for
    float best_cost;  // of the candidates so far
    uint16_t waits;   // in a row
    uint8_t candidate, best;
    uint8_t favours_left;
    uint8_t turned_back; // in its last turn
    uint8_t setbacks;    // turns since it last got anywhere
    uint8_t bits;        // of cai_walker_bit
    uint8_t measures;    // in a row that agreed
    uint8_t rule;        // the cai_centering of those measures
} cai_walker;

static inline cai_walker *cai_walker_of(const cai_sim *sim, uint32_t row) {
    return (cai_walker *)sim->minds[CAI_BEHAVIOUR_WALKER] + row;
}

// One walker, as it decides.
typedef struct cai_walk {
    cai_sim *sim;
    cai_bodies *bodies;
    uint32_t row;
    cai_walker *walker;
    const cai_stance *self;
    const cai_species_desc *tuning;
    float seconds; // since it last thought
} cai_walk;

static inline void cai_set_walker_bits(cai_walker *walker, uint32_t bits, bool on) {
    walker->bits = (uint8_t)(on ? walker->bits | bits : walker->bits & ~bits);
}

// Whether another is a walker that is free to go, even if it stands just now.
static inline bool cai_is_roaming(const cai_walk *now, uint32_t other) {
    return cai_behaves_as(now->sim, other, CAI_BEHAVIOUR_WALKER) &&
           now->bodies->traits[other].speed_scale > 0;
}

// One that comes the other way will step aside too.
static inline bool cai_is_oncoming(const cai_walk *now, uint32_t other, cai_vec2 course) {
    return cai_is_roaming(now, other) && cai_dot(now->bodies->before[other].heading, course) < 0;
}

#endif
