#include "world/behaviours.h"

#include "behaviour/reaction/reaction.h"
#include "body/rows.h"
#include "world/neighbours.h"

#define BLOCK_ROWS 16 // those in one block think in the same step
_Static_assert(CAI_ROW_ROUNDING % BLOCK_ROWS == 0, "columns hold whole blocks");

#define UPSETS (CAI_KNOCKED | CAI_HELD | CAI_WAITS_FOR_RAYS | CAI_FALLING)

extern const cai_behaviour_type cai_walker_type, cai_follower_type, cai_member_type, cai_directed_type,
    cai_chase_type, cai_roam_type, cai_patrol_type;

const cai_behaviour_type *const cai_behaviour_types[] = {
    [CAI_BEHAVIOUR_WALKER] = &cai_walker_type, [CAI_BEHAVIOUR_FOLLOWER] = &cai_follower_type,
    [CAI_BEHAVIOUR_HERD] = &cai_member_type,   [CAI_BEHAVIOUR_DIRECTED] = &cai_directed_type,
    [CAI_BEHAVIOUR_CHASE] = &cai_chase_type,   [CAI_BEHAVIOUR_ROAM] = &cai_roam_type,
    [CAI_BEHAVIOUR_PATROL] = &cai_patrol_type,
};

// NOLINTNEXTLINE(bugprone-sizeof-expression)
#define BEHAVIOUR_COUNT (sizeof cai_behaviour_types / sizeof *cai_behaviour_types)
_Static_assert(BEHAVIOUR_COUNT <= CAI_MAX_BEHAVIOURS, "each needs a column of minds");
const uint32_t cai_behaviour_count = BEHAVIOUR_COUNT;

bool cai_reserve_minds(cai_sim *sim, uint32_t behaviour) {
    size_t size = cai_behaviour_types[behaviour]->mind_size;
    return (behaviour == CAI_BEHAVIOUR_WALKER || cai_reserve_travel(sim)) &&
           (size == 0 || cai_array_extend(sim->memory, &sim->minds[behaviour], size, CAI_COUNT(sim->states)));
}

void cai_clear_mind(cai_sim *sim, uint32_t row, uint32_t behaviour) {
    size_t size = cai_behaviour_types[behaviour]->mind_size;
    if (sim->minds[behaviour]) {
        memset((char *)sim->minds[behaviour] + row * size, 0, size);
    }
}

cai_point cai_destination_of(const cai_sim *sim, uint32_t row) {
    if (cai_is_reacting(sim, row)) {
        return cai_reaction_destination(sim, row);
    }
    const cai_behaviour_type *type = cai_type_of(sim, row);
    return type->destination ? type->destination(sim, row) : cai_feet(&sim->bodies.now[row]);
}

// The steps that search for neighbours and that look ahead have enough to do, so the blocks share the others.
bool cai_thinks_now(const cai_bodies *bodies, uint32_t row) {
    uint32_t steps = bodies->think_steps;
    uint32_t phase = steps - 1;
    if (steps > 2) {
        phase = row / BLOCK_ROWS % (steps - 2) + 1;
        phase += phase >= cai_look_ahead_phase(bodies);
    }
    return phase == bodies->step % steps;
}

// Too few rows lie side by side for the processor to fetch them ahead by itself.
static CAI_INLINED void prefetch_block(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const uint32_t behaviour = sim->behaviours[row];
    const size_t mind_size = cai_behaviour_types[behaviour]->mind_size;
    cai_prefetch(&bodies->traits[row], BLOCK_ROWS * sizeof *bodies->traits);
    if (sim->minds[behaviour]) {
        cai_prefetch((const char *)sim->minds[behaviour] + row * mind_size, BLOCK_ROWS * mind_size);
    }
    cai_prefetch(&bodies->before[row], BLOCK_ROWS * sizeof *bodies->before);
    cai_prefetch(&sim->travel.trips[row], BLOCK_ROWS * sizeof *sim->travel.trips);
    cai_prefetch(&sim->crowd.traffic[row], BLOCK_ROWS * sizeof *sim->crowd.traffic);
    cai_prefetch(&sim->crowd.intents[row], BLOCK_ROWS * sizeof *sim->crowd.intents);
    cai_prefetch(&bodies->neighbours[row], BLOCK_ROWS * sizeof *bodies->neighbours);
}

static inline void think_or_coast(cai_sim *sim, uint32_t row, const cai_behaviour_type *type) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_coast coast = bodies->coasts[row];
    if (coast.left > 0 && !cai_has_flag(bodies, row, UPSETS | type->upsets)) {
        bodies->coasts[row] = (cai_coast){(uint8_t)(coast.left - 1), (uint8_t)(coast.skipped + 1)};
        return;
    }
    bodies->coasts[row] = (cai_coast){0};
    if (cai_can_act(bodies, row) && !cai_is_reacting(sim, row)) {
        const uint32_t steps = (coast.skipped + 1U) * (type->every_step ? 1 : bodies->think_steps);
        sim->states[row] = type->think(sim, row, (float)steps * bodies->step_seconds);
    }
}

void cai_think(cai_sim *sim, uint32_t first, uint32_t end) {
    const cai_bodies *bodies = &sim->bodies;
    if (!(cai_flags_among(bodies, first, end) & CAI_RESTLESS)) {
        return;
    }
    bool any_every_step = false;
    for (uint32_t behaviour = 0; behaviour < BEHAVIOUR_COUNT; behaviour++) {
        any_every_step |= cai_behaviour_types[behaviour]->every_step && sim->population[behaviour] > 0;
    }
    for (uint32_t block = first / BLOCK_ROWS; block * BLOCK_ROWS < end; block++) {
        bool due = cai_thinks_now(bodies, block * BLOCK_ROWS);
        uint32_t stop = due || any_every_step ? cai_min_u32((block + 1) * BLOCK_ROWS, end) : 0;
        if (due && !any_every_step && sim->travel.trips) {
            prefetch_block(sim, block * BLOCK_ROWS);
        }
        for (uint32_t row = cai_max_u32(block * BLOCK_ROWS, first); row < stop; row++) {
            const cai_behaviour_type *type = cai_type_of(sim, row);
            if (cai_has_flag(bodies, row, CAI_RESTLESS) && (due || type->every_step)) {
                think_or_coast(sim, row, type);
            }
        }
    }
}
