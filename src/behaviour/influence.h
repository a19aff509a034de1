// What modifiers and zones do to creatures.
#ifndef CAI_BEHAVIOUR_INFLUENCE_H
#define CAI_BEHAVIOUR_INFLUENCE_H

#include "behaviour/sim.h"

#define CAI_MAX_VISITS 8 // zones that a creature can be in at once

typedef struct cai_visit {
    uint64_t zone;
    uint64_t user_data; // the zone's, for an exit after it is gone
} cai_visit;

struct cai_influence {
    cai_visit visits[CAI_MAX_VISITS]; // in the order of entry
    uint32_t visit_count;
    cai_point tested; // its feet when zones were last tested
    uint32_t layers;  // likewise
    float height;     // likewise; 0 when they must be tested again
    uint32_t sprung;  // bit n: visit n is to a trap or goal that has had its turn
    cai_effect given[CAI_MAX_MODIFIERS];
    double seconds_left[CAI_MAX_MODIFIERS]; // 0 for an empty slot, or CAI_UNTIL_REMOVED
    cai_effect lasting;                     // left on it by lasting zones
    cai_effect outcome;
};

// These need the `influences` column, and run on the ticking thread.

// After a creature has moved: times its modifiers, tests zones, adds events, and resolves. False when
// out of memory, with nothing changed.
bool cai_influence_creature(cai_sim *sim, uint32_t row);

// Works out the outcome of its modifiers and zones, and writes that to its traits.
void cai_resolve_influence(cai_sim *sim, uint32_t row);

// It is about to be destroyed: adds the exits that it owes.
void cai_influence_leave(cai_sim *sim, uint32_t row);

// It is new, or was teleported: the way there crosses no zones.
static inline void cai_influence_displaced(cai_sim *sim, uint32_t row) {
    sim->influences[row].tested = cai_feet(&sim->bodies.now[row]);
    sim->influences[row].height = 0;
}

// These work without the column too.

// Adds the exits from zones that were destroyed, for which there is always room.
void cai_end_orphaned_visits(cai_sim *sim);

// Makes creatures at rest test their zones again.
static inline void cai_note_zone_change(cai_sim *sim) {
    sim->zones.calm_after = sim->bodies.step + 1;
}

// The outcome if it overrides this setting, else NULL.
static inline const cai_effect *cai_override_of(const cai_sim *sim, uint32_t row, uint32_t setting) {
    return sim->influences && (sim->influences[row].outcome.overrides & setting)
               ? &sim->influences[row].outcome
               : NULL;
}

static inline uint32_t cai_bias_in_effect(const cai_sim *sim, uint32_t row) {
    const cai_effect *effect = cai_override_of(sim, row, CAI_OVERRIDE_BIAS);
    return effect ? effect->bias : sim->bodies.traits[row].bias;
}

static inline uint32_t cai_centering_in_effect(const cai_sim *sim, uint32_t row) {
    const cai_effect *effect = cai_override_of(sim, row, CAI_OVERRIDE_CENTERING);
    return effect ? effect->centering : cai_tuning(&sim->bodies, row)->centering;
}

#endif
