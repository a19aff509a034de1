#include "world/compact.h"

#include "behaviour/follower/follower.h"
#include "behaviour/herd/herd.h"
#include "body/neighbours.h"
#include "world/columns.h"

#include <string.h>

// Room for events that a world keeps, so that a busy tick now and then does not allocate each time.
#define KEPT_EVENTS 256
#define KEPT_EVENTS_PER_ROW 2

// Moves an array of objects with their pool, which has begun compacting, and ends that.
#define PACK(sim, pool, items) pack(sim, pool, (void *)&(items), items, sizeof *(items))

static void pack(cai_sim *sim, cai_pool *pool, void *array, void *items, size_t item_size) {
    cai_pool_move_items(pool, items, item_size);
    cai_pool_end_compacting(pool);
    cai_pool_shrink(sim->memory, pool, pool->live);
    cai_array_shrink(sim->memory, array, item_size, pool->live);
}

static void renumber(uint32_t *rows, const uint32_t *places) {
    for (uint32_t i = 0; i < CAI_COUNT(rows); i++) {
        rows[i] = places[rows[i]];
    }
}

static void renumber_owned_rows(cai_sim *sim, const uint32_t *places) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->bodies.actor_pool); i++) {
        if (cai_pool_is_live(&sim->bodies.actor_pool, i)) {
            sim->bodies.actors[i].row = places[sim->bodies.actors[i].row];
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        renumber(sim->herds[i].rows, places);
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        renumber(sim->paths.items[i].rows, places);
    }
}

static void recount_rows(cai_bodies *bodies) {
    memset(bodies->chunk_creatures, 0, CAI_COUNT(bodies->chunk_creatures) * sizeof *bodies->chunk_creatures);
    for (uint32_t row = cai_row_count(bodies); row-- > 0;) {
        if (cai_is_creature(bodies, row)) {
            bodies->chunk_creatures[row / CAI_CHUNK_ROWS]++;
            bodies->breeds[bodies->traits[row].species].first_row = row;
        }
    }
}

static void compact_rows(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    renumber_owned_rows(sim, cai_pool_begin_compacting(&bodies->pool));
    cai_move_rows(sim);
    cai_pool_end_compacting(&bodies->pool);
    if (cai_row_count(bodies) == 0) {
        // One free row stays. Without it a snapshot could not tell which lazy columns exist.
        cai_array_set_count(bodies->pool.ids, 1);
        bodies->pool.first_free = 1;
    }
    recount_rows(bodies);
    cai_outdate_nearby(&sim->life.nearby);
    // The search that follows fills the lists again.
    memset(bodies->neighbours, 0, cai_row_count(bodies) * sizeof *bodies->neighbours);
    bodies->stirred = true;
}

static void compact_species(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    const uint32_t *places = cai_pool_begin_compacting(&bodies->breed_pool);
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        bodies->traits[row].species = places[bodies->traits[row].species];
    }
    PACK(sim, &bodies->breed_pool, bodies->breeds);
}

static void compact_actors(cai_sim *sim) {
    cai_pool_begin_compacting(&sim->bodies.actor_pool);
    PACK(sim, &sim->bodies.actor_pool, sim->bodies.actors);
}

// Actors know their herds and paths by slot.
static void forget_targets(cai_sim *sim) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->bodies.actor_pool); i++) {
        sim->bodies.actors[i].herds = sim->bodies.actors[i].paths = (cai_span){0};
    }
    sim->targets_noted = false;
}

static void compact_herds(cai_sim *sim) {
    cai_pool_begin_compacting(&sim->herd_pool);
    PACK(sim, &sim->herd_pool, sim->herds);
    for (uint32_t herd = 0; herd < sim->herd_pool.live; herd++) {
        const uint32_t *rows = sim->herds[herd].rows;
        for (uint32_t i = 0; i < CAI_COUNT(rows); i++) {
            cai_member_of(sim, rows[i])->herd = herd;
        }
    }
    forget_targets(sim);
}

static void compact_paths(cai_sim *sim) {
    cai_pool_begin_compacting(&sim->paths.pool);
    PACK(sim, &sim->paths.pool, sim->paths.items);
    for (uint32_t path = 0; path < sim->paths.pool.live; path++) {
        const uint32_t *rows = sim->paths.items[path].rows;
        for (uint32_t i = 0; i < CAI_COUNT(rows); i++) {
            cai_follower_of(sim, rows[i])->path = path;
        }
    }
    forget_targets(sim);
}

// The room that herds and paths have for their creatures.
static void shrink_groups(cai_sim *sim) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        cai_herd_state *herd = &sim->herds[i];
        CAI_SHRINK(sim->memory, herd->rows, CAI_COUNT(herd->rows));
        CAI_SHRINK(sim->memory, herd->grazers, CAI_COUNT(herd->grazers));
        CAI_SHRINK(sim->memory, herd->trail.crumbs,
                   cai_max_u32(CAI_COUNT(herd->trail.crumbs), herd->trail.limit));
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        cai_path_state *path = &sim->paths.items[i];
        CAI_SHRINK(sim->memory, path->rows, CAI_COUNT(path->rows));
        CAI_SHRINK(sim->memory, path->by_part, CAI_COUNT(path->rows));
        CAI_SHRINK(sim->memory, path->queue, CAI_COUNT(path->rows));
    }
}

static void give_back_memory(cai_world *world) {
    cai_sim *sim = &world->sim;
    const uint32_t rows = cai_max_u32(cai_row_count(&sim->bodies), world->reserved_rows);
    if (cai_shrink_columns(sim, rows)) {
        shrink_groups(sim);
    }
    size_t needed = arrlenu(sim->events.items) + sim->events.owed + world->reserved_events;
    CAI_SHRINK(sim->memory, sim->events.items, 2 * needed + KEPT_EVENTS + (size_t)KEPT_EVENTS_PER_ROW * rows);
}

void cai_compact_world(cai_world *world) {
    cai_sim *sim = &world->sim;
    if (cai_pool_is_sparse(&sim->bodies.pool)) {
        compact_rows(sim);
    }
    if (cai_pool_is_sparse(&sim->bodies.breed_pool)) {
        compact_species(sim);
    }
    if (cai_pool_is_sparse(&sim->bodies.actor_pool)) {
        compact_actors(sim);
    }
    if (cai_pool_is_sparse(&sim->herd_pool)) {
        compact_herds(sim);
    }
    if (cai_pool_is_sparse(&sim->paths.pool)) {
        compact_paths(sim);
    }
    if (cai_pool_is_sparse(&sim->zones.pool)) {
        cai_compact_zones(sim->memory, &sim->zones, &sim->bodies.frame);
    }
    give_back_memory(world);
}
