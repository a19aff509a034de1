// What is in a world, and what happened in it.
#include "api/desc.h"

#define FIRST_STATS_SIZE 112
#define FIRST_EVENT_SIZE 80

uint32_t cai_world_get_kind(const cai_world *world, uint64_t id) {
    const cai_pool *pool = world ? cai_pool_of(&world->sim, cai_id_kind(id)) : NULL;
    return pool && cai_pool_has(pool, id, cai_id_kind(id)) ? cai_id_kind(id) : CAI_KIND_NONE;
}

cai_result cai_world_get_ids(cai_world *world, uint32_t kind, uint64_t *ids, uint32_t capacity,
                             uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_range(world, "kind", kind, CAI_KIND_CREATURE, CAI_KIND_HERD));
    CAI_TRY(cai_check_list(world, "ids", ids, sizeof *ids, sizeof *ids, capacity));
    const cai_pool *pool = cai_pool_of(&world->sim, kind);
    uint32_t count = 0;
    for (uint32_t i = 0; i < cai_pool_size(pool); i++) {
        if (cai_id_is(pool->ids[i], kind) && count++ < capacity) {
            ids[count - 1] = pool->ids[i];
        }
    }
    return cai_give_total(total, count);
}

cai_result cai_world_get_stats(cai_world *world, cai_stats *stats) {
    CAI_ENTER(world);
    const cai_bodies *bodies = &world->sim.bodies;
    cai_stats sum = {
        .struct_size = sizeof sum,
        .creatures = bodies->pool.live - bodies->actor_pool.live,
        .bytes = world->memory.bytes,
        .steps = world->steps_run,
        .dropped_steps = world->dropped_steps,
        .zone_overflows = world->sim.zones.overflows,
    };
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        sum.resting_creatures += cai_is_creature(bodies, row) && !cai_has_flag(bodies, row, CAI_AWAKE);
    }
    for (const cai_tally *tally = bodies->tallies; tally < bodies->tallies + CAI_COUNT(bodies->tallies);
         tally++) {
        sum.wall_rays += tally->rays[CAI_RAY_WALL];
        sum.ground_rays += tally->rays[CAI_RAY_GROUND];
        sum.steer_rays += tally->rays[CAI_RAY_STEER];
        sum.herd_rays += tally->rays[CAI_RAY_HERD];
        sum.route_rays += tally->rays[CAI_RAY_ROUTE];
        sum.sight_rays += tally->rays[CAI_RAY_SIGHT];
        sum.deferred_rays += tally->deferred;
        sum.unavailable_answers += tally->unavailable;
        sum.invalid_answers += tally->invalid;
        sum.neighbour_overflows += tally->neighbour_overflows;
    }
    return cai_give_struct(world, "cai_stats", FIRST_STATS_SIZE, &sum, stats);
}

cai_result cai_world_get_events(cai_world *world, uint32_t first, cai_event *events, uint32_t stride,
                                uint32_t capacity, uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_list(world, "events", events, stride, FIRST_EVENT_SIZE, capacity));
    const cai_events *list = &world->sim.events;
    for (uint32_t i = first; i < list->shown && i - first < capacity; i++) {
        cai_event event = list->items[i];
        event.position = cai_point_to_host(&world->sim.bodies.frame,
                                           (cai_point){event.position.x, event.position.y, event.position.z});
        cai_copy_out((char *)events + (size_t)(i - first) * stride, stride, &event, sizeof event);
    }
    return cai_give_total(total, list->shown);
}
