// All that is simulated: bodies, the level's paths and zones, herds, and each creature's mind.
#ifndef CAI_BEHAVIOUR_SIM_H
#define CAI_BEHAVIOUR_SIM_H

#include "behaviour/life.h"
#include "level/changes.h"
#include "level/paths.h"
#include "level/zones.h"
#include "travel/travel.h"

#define CAI_MAX_BEHAVIOURS 12

// Each is defined by the module that owns it.
typedef struct cai_influence cai_influence;
typedef struct cai_herd_state cai_herd_state;

typedef struct cai_events {
    cai_event *items; // positions are in our axes; those from `shown` on wait for the next tick
    uint32_t shown;
    uint32_t owed; // room is kept for this many more: the exits of zones that creatures are in
} cai_events;

typedef struct cai_sim {
    cai_memory *memory;
    cai_bodies bodies;
    cai_crowd crowd;
    cai_travel travel;
    cai_routes routes;
    cai_paths paths;
    cai_zones zones;
    cai_changes changes;
    cai_pool herd_pool;
    cai_herd_state *herds;
    cai_events events;
    cai_life life;

    // Columns, like those of the bodies.
    uint8_t *behaviours; // a cai_behaviour; meaningless unless the row is a creature
    uint8_t *states;     // the cai_state that the behaviour is in
    // These are NULL until first needed, so that a world pays only for what it uses.
    void *minds[CAI_MAX_BEHAVIOURS]; // each behaviour's own state; zero in rows of another
    cai_influence *influences;       // modifiers, and the zones that it is in

    uint32_t population[CAI_MAX_BEHAVIOURS];
    bool herds_fetch;   // some herd has, or has had, `teleport_lost`
    bool targets_noted; // the actors' spans are complete; not so after a restore
} cai_sim;

// Brings a lazy column into being. False when memory runs out.
#define CAI_NEED_COLUMN(sim, column) CAI_EXTEND((sim)->memory, column, CAI_COUNT((sim)->states))

// Call before any creature but a walker can think.
static inline bool cai_reserve_travel(cai_sim *sim) {
    return CAI_NEED_COLUMN(sim, sim->crowd.traffic) && CAI_NEED_COLUMN(sim, sim->crowd.intents) &&
           CAI_NEED_COLUMN(sim, sim->travel.trips);
}

static inline bool cai_travels_now(const cai_sim *sim, uint32_t row) {
    return sim->travel.trips && sim->crowd.walker_ranks[row] == 0;
}

// `seconds` is the time since it last thought.
static inline cai_traveller cai_traveller_of(cai_sim *sim, uint32_t row, float seconds) {
    return (cai_traveller){&sim->bodies, &sim->crowd, &sim->travel, &sim->travel.trips[row],
                           row,          seconds,     &sim->routes, &sim->zones};
}

// Between steps, for a creature of any behaviour.
static inline void cai_start_afresh(cai_sim *sim, uint32_t row) {
    cai_rouse(&sim->bodies, row);
    if (sim->travel.trips) {
        cai_traveller who = cai_traveller_of(sim, row, 0);
        cai_forget_trip(&who);
    }
}

static inline bool cai_behaves_as(const cai_sim *sim, uint32_t row, uint32_t behaviour) {
    return sim->behaviours[row] == behaviour && cai_is_creature(&sim->bodies, row);
}

#endif
