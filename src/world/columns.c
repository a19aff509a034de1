#include "world/columns.h"

#include "behaviour/follower/follower.h"
#include "behaviour/herd/herd.h"
#include "behaviour/influence.h"
#include "crowd/grid.h"
#include "world/behaviours.h"
#include "world/life.h"

static const cai_column own_columns[] = {
    CAI_LAZY_COLUMN(cai_sim, influences),
    CAI_COLUMN(cai_sim, behaviours),
    CAI_COLUMN(cai_sim, states), // last, so that its length is one that all have reached
    {0},
};

static const struct {
    size_t offset; // of its state in cai_sim
    const cai_column *columns;
} layers[] = {
    {offsetof(cai_sim, bodies), cai_body_columns},   {offsetof(cai_sim, crowd), cai_crowd_columns},
    {offsetof(cai_sim, travel), cai_travel_columns}, {offsetof(cai_sim, routes), cai_route_columns},
    {offsetof(cai_sim, life), cai_life_columns},     {0, own_columns},
};

static uint32_t length_for(uint32_t rows) {
    return (cai_max_u32(rows, 1) + CAI_ROW_ROUNDING - 1) / CAI_ROW_ROUNDING * CAI_ROW_ROUNDING;
}

static char *items_of(const cai_sim *sim, cai_column column) {
    char *items = NULL;
    memcpy(&items, (const char *)sim + column.offset, sizeof items);
    return items;
}

// It is given each column that exists or must, with its offset in cai_sim. False ends the visit.
typedef bool (*column_fn)(cai_sim *sim, cai_column column, uint32_t number);

static bool visit_columns(cai_sim *sim, column_fn visit, uint32_t number) {
    for (uint32_t i = 0; i < cai_behaviour_count; i++) {
        cai_column minds = {offsetof(cai_sim, minds) + i * sizeof(void *), cai_behaviour_types[i]->mind_size,
                            true};
        if (sim->minds[i] && !visit(sim, minds, number)) {
            return false;
        }
    }
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        for (const cai_column *next = layers[i].columns; next->item_size > 0; next++) {
            cai_column column = {layers[i].offset + next->offset, next->item_size, next->lazy};
            if ((!column.lazy || items_of(sim, column)) && !visit(sim, column, number)) {
                return false;
            }
        }
    }
    return true;
}

static bool lengthen(cai_sim *sim, cai_column column, uint32_t length) {
    return cai_array_extend(sim->memory, (char *)sim + column.offset, column.item_size, length);
}

bool cai_reserve_columns(cai_sim *sim, uint32_t rows) {
    cai_bodies *bodies = &sim->bodies;
    uint32_t length = length_for(rows);
    return length <= CAI_COUNT(sim->states) ||
           (cai_pool_reserve_slots(sim->memory, &bodies->pool, length) &&
            cai_reserve_changes(sim->memory, &sim->changes, length) &&
            cai_reserve_grid(sim->memory, &sim->crowd.grid, length) &&
            CAI_EXTEND(sim->memory, bodies->chunk_creatures, length / CAI_CHUNK_ROWS + 1) &&
            CAI_EXTEND(sim->memory, bodies->tallies, length / CAI_CHUNK_ROWS + 1) &&
            visit_columns(sim, lengthen, length));
}

static bool shorten(cai_sim *sim, cai_column column, uint32_t length) {
    cai_array_shrink(sim->memory, (char *)sim + column.offset, column.item_size, length);
    return true;
}

// Keeps the statistics of the chunks that go.
static void shrink_tallies(cai_sim *sim, uint32_t count) {
    cai_tally *tallies = sim->bodies.tallies;
    uint64_t sums[sizeof *tallies / sizeof(uint64_t)];
    uint64_t more[sizeof *tallies / sizeof(uint64_t)];
    memcpy(sums, tallies, sizeof sums);
    for (uint32_t chunk = count; chunk < CAI_COUNT(tallies); chunk++) {
        memcpy(more, &tallies[chunk], sizeof more);
        for (size_t i = 0; i < sizeof sums / sizeof *sums; i++) {
            sums[i] += more[i];
        }
    }
    memcpy(tallies, sums, sizeof sums);
    CAI_SHRINK(sim->memory, sim->bodies.tallies, count);
}

static void shrink_grid(cai_sim *sim, uint32_t length) {
    cai_grid smaller = {0};
    if (cai_reserve_grid(sim->memory, &smaller, length)) {
        cai_free_grid(&sim->crowd.grid);
        sim->crowd.grid = smaller;
    } else {
        cai_free_grid(&smaller);
    }
}

bool cai_shrink_columns(cai_sim *sim, uint32_t rows) {
    uint32_t length = length_for(rows);
    if (CAI_COUNT(sim->states) <= 2 * length + CAI_CHUNK_ROWS / 2) {
        return false;
    }
    cai_pool_shrink(sim->memory, &sim->bodies.pool, length);
    cai_shrink_changes(sim->memory, &sim->changes, length);
    shrink_grid(sim, length);
    CAI_SHRINK(sim->memory, sim->bodies.chunk_creatures, length / CAI_CHUNK_ROWS + 1);
    shrink_tallies(sim, length / CAI_CHUNK_ROWS + 1);
    return visit_columns(sim, shorten, length);
}

static bool move(cai_sim *sim, cai_column column, uint32_t unused) {
    (void)unused;
    cai_pool_move_items(&sim->bodies.pool, items_of(sim, column), column.item_size);
    return true;
}

void cai_move_rows(cai_sim *sim) {
    visit_columns(sim, move, 0);
}

static bool clear(cai_sim *sim, cai_column column, uint32_t row) {
    memset(items_of(sim, column) + row * column.item_size, 0, column.item_size);
    return true;
}

void cai_clear_row(cai_sim *sim, uint32_t row) {
    visit_columns(sim, clear, row);
    cai_outdate_nearby(&sim->life.nearby);
}

static bool release(cai_sim *sim, cai_column column, uint32_t unused) {
    (void)unused;
    char *items = items_of(sim, column);
    arrfree(items);
    return true;
}

void cai_free_sim(cai_sim *sim) {
    for (uint32_t row = 0; row < CAI_COUNT(sim->influences); row++) {
        arrfree(sim->influences[row].more_visits);
    }
    visit_columns(sim, release, 0);
    cai_free_changes(&sim->changes);
    cai_bodies *bodies = &sim->bodies;
    cai_free_grid(&sim->crowd.grid);
    cai_pool_free(&bodies->pool);
    cai_pool_free(&bodies->breed_pool);
    arrfree(bodies->breeds);
    cai_pool_free(&bodies->actor_pool);
    arrfree(bodies->actors);
    arrfree(bodies->tallies);
    arrfree(bodies->chunk_creatures);
    arrfree(bodies->caster.records);
    cai_free_routes(&sim->routes);
    cai_release_free_space(&sim->bodies.free_space);
    cai_free_paths(&sim->paths);
    cai_free_zones(&sim->zones);
    for (uint32_t i = 0; i < CAI_COUNT(sim->herds); i++) {
        cai_herd_free(&sim->herds[i]);
    }
    arrfree(sim->herds);
    cai_pool_free(&sim->herd_pool);
    arrfree(sim->events.items);
    arrfree(sim->life.nearby.found);
    arrfree(sim->life.patrol_points);
    *sim = (cai_sim){.memory = sim->memory};
}
