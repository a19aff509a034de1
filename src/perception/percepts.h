// What a creature has seen and heard, and what its species makes of that.
#ifndef CAI_PERCEPTION_PERCEPTS_H
#define CAI_PERCEPTION_PERCEPTS_H

#include "body/bodies.h"

#define CAI_HEARD                                                                                            \
    (CAI_MAX_PERCEPTS - 1) // the slot for the latest noise or alarm; those before it are for sight
#define CAI_MAX_CANDIDATES 8
#define CAI_WARY_RANGE 1.3F // flee distances, within which it sees a threat all round, and does not graze

enum cai_trace_bit {
    CAI_TRACE_USED = 1,
    CAI_TRACE_IN_SIGHT = 2,
    CAI_TRACE_IS_ALARM = 4,
    CAI_TRACE_IS_NEWS = 8,       // no reaction has considered it yet
    CAI_TRACE_TELL_NOTICED = 16, // the report pass owes this event
    CAI_TRACE_TELL_LOST = 32,    // and this
    CAI_TRACE_GLIMPSED = 64,     // in the look that is under way
};

// What it remembers of one subject.
typedef struct cai_trace {
    uint64_t subject;
    cai_point place;
    float age;         // seconds
    uint16_t misses;   // looks in a row that did not find it
    uint16_t reaction; // the cai_reaction that it calls for
    uint32_t bits;     // of cai_trace_bit
} cai_trace;

typedef struct cai_awareness {
    cai_trace traces[CAI_MAX_PERCEPTS];
    // A look lists the ids of those that are in view, and then casts a ray to each as the budget allows.
    uint64_t candidates[CAI_MAX_CANDIDATES];
    uint16_t candidate_count, next_candidate;
    uint32_t visible; // of those so far
} cai_awareness;

static inline uint32_t cai_layers_reacted_to(const cai_species_desc *species) {
    return species->flees_from | species->chases | species->investigates;
}

static inline uint32_t cai_layers_sensed(const cai_species_desc *species) {
    return species->notices | cai_layers_reacted_to(species);
}

// The strongest cai_reaction to something on these layers.
uint16_t cai_reaction_to(const cai_species_desc *species, uint32_t layers);

// Forgets what is too old.
void cai_age_traces(cai_awareness *awareness, float seconds);

// Only the events that it owes remain.
void cai_forget_traces(cai_bodies *bodies, uint32_t row, cai_awareness *awareness);

// Whether the host is told of this slot. A subject is listed once, by what is known best.
bool cai_is_percept(const cai_awareness *awareness, uint32_t slot);

// The cai_sense that gave a slot's place.
uint32_t cai_sense_of(const cai_awareness *awareness, uint32_t slot);

#endif
