// Settles which of a creature's modifiers and zones are in effect.
#ifndef CAI_BEHAVIOUR_INFLUENCE_H
#define CAI_BEHAVIOUR_INFLUENCE_H

#include "behaviour/sim.h"

#define CAI_INLINE_VISITS 8 // a creature needs no allocation to be in this many zones

// A creature's stay in a zone.
typedef struct cai_visit {
    uint64_t zone;
    uint64_t user_data; // the zone's, for an exit after it is gone
    bool sprung;        // the zone is a trap or goal that has had its turn
} cai_visit;

struct cai_influence {
    // Visits are in the order of entry. The functions below hide that they are in two places.
    struct {
        uint64_t zone, user_data;
    } visits[CAI_INLINE_VISITS];
    cai_visit *more_visits;
    uint32_t inline_visits;
    cai_point tested; // its feet when zones were last tested
    uint32_t layers;  // likewise
    float height;     // likewise; 0 when they must be tested again
    uint32_t sprung;  // a bit for each inline visit
    cai_effect given[CAI_MAX_MODIFIERS];
    double seconds_left[CAI_MAX_MODIFIERS]; // 0 for an empty slot, or CAI_UNTIL_REMOVED
    cai_effect lasting;                     // left on it by lasting zones
    cai_effect outcome;
};

static inline uint32_t cai_visit_count(const cai_influence *influence) {
    return influence->inline_visits + CAI_COUNT(influence->more_visits);
}

static inline cai_visit cai_get_visit(const cai_influence *influence, uint32_t index) {
    if (index >= CAI_INLINE_VISITS) {
        return influence->more_visits[index - CAI_INLINE_VISITS];
    }
    return (cai_visit){influence->visits[index].zone, influence->visits[index].user_data,
                       influence->sprung >> index & 1};
}

static inline void cai_set_visit(cai_influence *influence, uint32_t index, cai_visit visit) {
    if (index >= CAI_INLINE_VISITS) {
        influence->more_visits[index - CAI_INLINE_VISITS] = visit;
        return;
    }
    influence->visits[index].zone = visit.zone;
    influence->visits[index].user_data = visit.user_data;
    influence->sprung = (influence->sprung & ~(1U << index)) | (uint32_t)visit.sprung << index;
}

static inline bool cai_reserve_visits(cai_memory *memory, cai_influence *influence, uint32_t count) {
    return count <= CAI_INLINE_VISITS ||
           CAI_RESERVE(memory, influence->more_visits, count - CAI_INLINE_VISITS);
}

// Within what was reserved.
static inline void cai_set_visit_count(cai_influence *influence, uint32_t count) {
    for (uint32_t i = count; i < influence->inline_visits; i++) {
        cai_set_visit(influence, i, (cai_visit){0});
    }
    influence->inline_visits = cai_min_u32(count, CAI_INLINE_VISITS);
    cai_array_set_count(influence->more_visits, count - influence->inline_visits);
}

// NULL if the zone was destroyed.
static inline cai_zone_state *cai_visited_zone(const cai_sim *sim, cai_visit visit) {
    uint32_t index = cai_pool_find(&sim->zones.pool, visit.zone);
    return index == CAI_NO_INDEX ? NULL : &sim->zones.items[index];
}

// These need the `influences` column, and run on the ticking thread.

// Counts down its modifiers after a step. There must be room for CAI_MAX_MODIFIERS events.
void cai_age_modifiers(cai_sim *sim, uint32_t row);

// Works out the outcome of its modifiers and zones, and writes that to its traits.
void cai_resolve_influence(cai_sim *sim, uint32_t row);

// It is new, or was teleported: the way there crosses no zones.
static inline void cai_influence_displaced(cai_sim *sim, uint32_t row) {
    sim->influences[row].tested = cai_feet(&sim->bodies.now[row]);
    sim->influences[row].height = 0;
}

// These work without the column too.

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
