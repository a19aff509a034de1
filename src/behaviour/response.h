// The state of a reaction. It interrupts a creature's behaviour, whose mind and state wait meanwhile.
#ifndef CAI_BEHAVIOUR_RESPONSE_H
#define CAI_BEHAVIOUR_RESPONSE_H

#include "behaviour/sim.h"

enum cai_response_bit {
    CAI_RESPONSE_ORDERED = 1,  // the host began it
    CAI_RESPONSE_SEES = 2,     // the subject is in sight, or counts as such
    CAI_RESPONSE_STARTLED = 4, // it has yet to move
    CAI_RESPONSE_HAS_GOAL = 8,
    CAI_RESPONSE_HAS_CAUGHT = 16,
    CAI_RESPONSE_SAID_STUCK = 32, // or cornered
    CAI_RESPONSE_IS_OVER = 64,    // the report pass will hand it back to its behaviour
    // Events that the report pass owes.
    CAI_RESPONSE_TELL_CALMED = 128,
    CAI_RESPONSE_TELL_REACTED = 256,
    CAI_RESPONSE_TELL_CAUGHT = 512,
    CAI_RESPONSE_RUNS = 1024,          // it flees at full speed, however far off the threat is
    CAI_RESPONSE_SEEKS = 2048,         // it has asked for a refuge, and awaits the answer
    CAI_RESPONSE_GOES_STRAIGHT = 4096, // a probe has shown the way to its goal to be open
};

struct cai_response {
    uint64_t subject; // id, or 0
    cai_point place;  // where that was last known to be
    float age;        // seconds since it, or whoever gave the alarm, had cause to react
    cai_point goal;   // of its flight, or the place that it searches
    cai_point post;   // where it stood before
    cai_vec2 post_heading;
    cai_vec2 bearing; // the way it faced when it began to search
    float timer;      // seconds left in this state
    uint8_t reaction; // a cai_reaction
    uint8_t state;    // a cai_state
    uint16_t bits;    // of cai_response_bit
};

static inline bool cai_is_reacting(const cai_sim *sim, uint32_t row) {
    return sim->life.responses && sim->life.responses[row].reaction != CAI_REACTION_NONE;
}

static inline bool cai_response_is(const cai_response *response, uint32_t bits) {
    return (response->bits & bits) != 0;
}

static inline bool cai_reacts_on_orders(const cai_sim *sim, uint32_t row) {
    return cai_is_reacting(sim, row) && cai_response_is(&sim->life.responses[row], CAI_RESPONSE_ORDERED);
}

static inline void cai_mark_response(cai_response *response, uint32_t bits, bool on) {
    response->bits = (uint16_t)(on ? response->bits | bits : response->bits & ~bits);
}

// One creature in one thought.
typedef struct cai_reactor {
    cai_traveller who;
    cai_sim *sim;
    cai_response *response;
    cai_facing *facing;
    const cai_species_desc *species;
    const cai_stance *self;
} cai_reactor;

static inline void cai_enter_state(const cai_reactor *it, uint8_t state, float seconds) {
    it->response->state = state;
    it->response->timer = seconds;
    cai_mark_response(it->response, CAI_RESPONSE_HAS_GOAL | CAI_RESPONSE_SEEKS | CAI_RESPONSE_STARTLED,
                      false);
    cai_forget_trip(&it->who);
}

// Marks a bit that the report pass acts on.
static inline void cai_tell(const cai_reactor *it, uint32_t bit) {
    cai_mark_response(it->response, bit, true);
    cai_notify(it->who.bodies, it->who.row, CAI_NOTICE_LIFE);
}

#endif
