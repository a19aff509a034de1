#include "api/call.h"

#include "behaviour/response.h"
#include "world/creatures.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LARGEST_STRIDE 65536

cai_result cai_fail(cai_world *world, cai_result result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(world->error.text, sizeof world->error.text, format, arguments);
    va_end(arguments);
    return result;
}

cai_result cai_refuse_nested(cai_world *world) {
    if (!world->in_parallel) {
        cai_fail(world, CAI_ERROR_IN_CALLBACK, "the world was called from a callback, inside cai_tick");
    }
    return CAI_ERROR_IN_CALLBACK;
}

cai_result cai_check_memory(cai_world *world, bool reserved) {
    return reserved ? CAI_OK : cai_fail(world, CAI_ERROR_OUT_OF_MEMORY, "out of memory");
}

cai_result cai_check_count(cai_world *world, const cai_pool *pool, uint32_t most, const char *what) {
    return pool->live < most
               ? CAI_OK
               : cai_fail(world, CAI_ERROR_LIMIT, "the world is full: it has %u %s", most, what);
}

const cai_pool *cai_pool_of(const cai_sim *sim, uint32_t kind) {
    switch (kind) {
    case CAI_KIND_CREATURE:
        return &sim->bodies.pool;
    case CAI_KIND_ACTOR:
        return &sim->bodies.actor_pool;
    case CAI_KIND_SPECIES:
        return &sim->bodies.breed_pool;
    case CAI_KIND_PATH:
        return &sim->paths.pool;
    case CAI_KIND_ZONE:
        return &sim->zones.pool;
    case CAI_KIND_HERD:
        return &sim->herd_pool;
    default:
        return NULL;
    }
}

cai_result cai_check_handle(cai_world *world, const char *name, uint64_t id, uint32_t kind) {
    static const char kinds[][12] = {"", "a creature", "an actor", "a species", "a path", "a zone", "a herd"};
    if (cai_pool_has(cai_pool_of(&world->sim, kind), id, kind)) {
        return CAI_OK;
    }
    if (id == 0) {
        return cai_fail(world, CAI_ERROR_HANDLE, "%s is null, and must be %s", name, kinds[kind]);
    }
    if (cai_id_kind(id) != kind && cai_pool_of(&world->sim, cai_id_kind(id))) {
        return cai_fail(world, CAI_ERROR_HANDLE, "%s is %s, and must be %s", name, kinds[cai_id_kind(id)],
                        kinds[kind]);
    }
    return cai_fail(world, CAI_ERROR_HANDLE, "%s (id %.0f) was destroyed, or is not of this world", name,
                    (double)id);
}

uint32_t cai_slot_of(const cai_world *world, uint64_t id) {
    const cai_pool *pool = cai_pool_of(&world->sim, cai_id_kind(id));
    return pool ? cai_pool_find(pool, id) : 0;
}

cai_result cai_check_creatures(cai_world *world, const cai_creature *creatures, uint32_t count) {
    CAI_TRY(cai_check_list(world, "creatures", creatures, sizeof *creatures, sizeof *creatures, count));
    for (uint32_t i = 0; i < count; i++) {
        if (!cai_pool_has(&world->sim.bodies.pool, creatures[i].id, CAI_KIND_CREATURE)) {
            return cai_check_handle(world, "creature", creatures[i].id, CAI_KIND_CREATURE);
        }
    }
    return CAI_OK;
}

cai_result cai_check_target(cai_world *world, const char *name, uint64_t id) {
    return cai_check_handle(world, name, id,
                            cai_id_is(id, CAI_KIND_CREATURE) ? CAI_KIND_CREATURE : CAI_KIND_ACTOR);
}

cai_result cai_behave(cai_world *world, cai_creature creature, uint32_t behaviour, uint64_t owner) {
    CAI_TRY(
        cai_check_memory(world, cai_reserve_behaviour(&world->sim, behaviour, cai_slot_of(world, owner))));
    cai_set_behaviour(&world->sim, cai_slot_of(world, creature.id), behaviour, cai_slot_of(world, owner));
    return CAI_OK;
}

cai_result cai_keep_behaving(cai_world *world, cai_creature creature, uint32_t behaviour) {
    cai_sim *sim = &world->sim;
    uint32_t row = cai_slot_of(world, creature.id);
    if (sim->behaviours[row] != behaviour || (sim->bodies.traits[row].presence & CAI_IS_STOPPED) ||
        cai_reacts_on_orders(sim, row)) {
        return cai_behave(world, creature, behaviour, 0);
    }
    return cai_check_memory(world, cai_reserve_behaviour(sim, behaviour, 0));
}

cai_result cai_check_range(cai_world *world, const char *name, double value, double low, double high) {
    if (value >= low && value <= high) {
        return CAI_OK;
    }
    return cai_fail(world, CAI_ERROR_ARGUMENT, "%s is %.7g, and must be from %.7g to %.7g", name, value, low,
                    high);
}

static cai_result refuse_vector(cai_world *world, const char *name, cai_vec3 v, const char *rule) {
    return cai_fail(world, CAI_ERROR_ARGUMENT, "%s is (%g, %g, %g), and must %s", name, (double)v.x,
                    (double)v.y, (double)v.z, rule);
}

cai_result cai_read_point(cai_world *world, const char *name, const cai_vec3 *given, cai_point *point) {
    if (!given) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "%s is NULL", name);
    }
    *point = cai_point_from_host(&world->sim.bodies.frame, *given);
    return cai_is_within_world(*point)
               ? CAI_OK
               : refuse_vector(world, name, *given, "be finite and within 100 km on each axis");
}

cai_result cai_read_heading(cai_world *world, const char *name, const cai_vec3 *given, cai_vec2 *heading) {
    cai_point direction = cai_direction_from_host(&world->sim.bodies.frame, *given);
    float largest = cai_max(fabsf(direction.x), fabsf(direction.y));
    bool finite =
        fabsf(direction.x) <= FLT_MAX && fabsf(direction.y) <= FLT_MAX && fabsf(direction.z) <= FLT_MAX;
    if (!finite || largest < FLT_MIN || largest < 1e-4F * fabsf(direction.z)) {
        return refuse_vector(world, name, *given, "be finite, and not zero or straight up or down");
    }
    *heading = cai_unit_or((cai_vec2){direction.x / largest, direction.y / largest}, (cai_vec2){1, 0});
    return CAI_OK;
}

cai_result cai_check_list(cai_world *world, const char *name, const void *items, uint32_t stride,
                          uint32_t least, uint32_t capacity) {
    if (capacity == 0) {
        return CAI_OK;
    }
    return items ? cai_check_range(world, "stride", stride, least, LARGEST_STRIDE)
                 : cai_fail(world, CAI_ERROR_ARGUMENT, "%s is NULL", name);
}

void cai_copy_out(void *to, uint32_t their_size, const void *from, uint32_t our_size) {
    memcpy(to, from, cai_min_u32(their_size, our_size));
    if (their_size > our_size) {
        memset((char *)to + our_size, 0, their_size - our_size);
    }
}
