#include "world/columns.h"

#include "behaviour/errand.h"
#include "behaviour/follower.h"
#include "behaviour/herd.h"
#include "behaviour/influence.h"
#include "behaviour/walker.h"
#include "crowd/grid.h"

#include <string.h>

typedef struct column {
    size_t offset; // of its pointer in cai_sim
    size_t item_size;
    uint32_t need; // a cai_optional_column, or 0 for one that is always there
} column;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define COLUMN(field, need)                                                                                  \
    { offsetof(cai_sim, field), sizeof *((cai_sim *)0)->field, need }

static const column columns[] = {
    COLUMN(bodies.before, 0),
    COLUMN(bodies.now, 0),
    COLUMN(bodies.traits, 0),
    COLUMN(bodies.user_data, 0),
    COLUMN(bodies.flags, 0),
    COLUMN(bodies.notices, 0),
    COLUMN(bodies.gaits, 0),
    COLUMN(bodies.motion.want_x, 0),
    COLUMN(bodies.motion.want_y, 0),
    COLUMN(bodies.motion.want_speed, 0),
    COLUMN(bodies.motion.drive, 0),
    COLUMN(bodies.motion.acceleration, 0),
    COLUMN(bodies.motion.turn_sine, 0),
    COLUMN(bodies.motion.felt_x, 0),
    COLUMN(bodies.motion.felt_y, 0),
    COLUMN(bodies.motion.felt_dx, 0),
    COLUMN(bodies.motion.felt_dy, 0),
    COLUMN(bodies.motion.felt_reach, 0),
    COLUMN(crowd.precedence, 0),
    COLUMN(bodies.neighbours, 0),
    COLUMN(bodies.walls, 0),
    COLUMN(bodies.footings, CAI_NEED_FOOTINGS),
    COLUMN(bodies.handling, CAI_NEED_HANDLING),
    COLUMN(walkers, CAI_NEED_WALKERS),
    COLUMN(followers, CAI_NEED_FOLLOWERS),
    COLUMN(members, CAI_NEED_MEMBERS),
    COLUMN(errands, CAI_NEED_ERRANDS),
    COLUMN(influences, CAI_NEED_INFLUENCES),
    COLUMN(behaviours, 0),
    COLUMN(states, 0), // last, so that its length is one that all have reached
};

#define COLUMN_COUNT (sizeof columns / sizeof *columns)

static char *items_of(const cai_sim *sim, const column *which) {
    char *items = NULL;
    memcpy(&items, (const char *)sim + which->offset, sizeof items);
    return items;
}

bool cai_reserve_columns(cai_sim *sim, uint32_t rows, uint32_t needed) {
    cai_bodies *bodies = &sim->bodies;
    uint32_t length =
        cai_max_u32((cai_max_u32(rows, 1) + CAI_ROW_ROUNDING - 1) / CAI_ROW_ROUNDING * CAI_ROW_ROUNDING,
                    CAI_COUNT(sim->states));
    if (length == CAI_COUNT(sim->states) && needed == 0) {
        return true;
    }
    if (!CAI_RESERVE(sim->memory, bodies->pool.ids, length) ||
        !cai_reserve_grid(sim->memory, &sim->crowd.grid, length) ||
        !CAI_EXTEND(sim->memory, bodies->chunk_creatures, length / CAI_CHUNK_ROWS + 1) ||
        !CAI_EXTEND(sim->memory, bodies->tallies, length / CAI_CHUNK_ROWS + 1)) {
        return false;
    }
    for (const column *which = columns; which < columns + COLUMN_COUNT; which++) {
        bool wanted = which->need == 0 || (which->need & needed) || items_of(sim, which);
        if (wanted && !cai_array_extend(sim->memory, (char *)sim + which->offset, which->item_size, length)) {
            return false;
        }
    }
    return true;
}

void cai_clear_row(cai_sim *sim, uint32_t row) {
    for (const column *which = columns; which < columns + COLUMN_COUNT; which++) {
        char *items = items_of(sim, which);
        if (items) {
            memset(items + row * which->item_size, 0, which->item_size);
        }
    }
}

void cai_free_sim(cai_sim *sim) {
    for (const column *which = columns; which < columns + COLUMN_COUNT; which++) {
        char *items = items_of(sim, which);
        arrfree(items);
    }
    cai_bodies *bodies = &sim->bodies;
    cai_free_grid(&sim->crowd.grid);
    arrfree(bodies->pool.ids);
    arrfree(bodies->breed_pool.ids);
    arrfree(bodies->breeds);
    arrfree(bodies->actor_pool.ids);
    arrfree(bodies->actors);
    arrfree(bodies->tallies);
    arrfree(bodies->chunk_creatures);
    arrfree(bodies->caster.records);
    cai_free_paths(&sim->paths);
    cai_free_zones(&sim->zones);
    for (uint32_t i = 0; i < CAI_COUNT(sim->herds); i++) {
        cai_herd_free(&sim->herds[i]);
    }
    arrfree(sim->herds);
    arrfree(sim->herd_pool.ids);
    arrfree(sim->events.items);
    *sim = (cai_sim){.memory = sim->memory};
}
