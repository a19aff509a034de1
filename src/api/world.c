#include "api/desc.h"
#include "base/exact_float.h"
#include "behaviour/events.h"
#include "world/announce.h"
#include "world/columns.h"
#include "world/objects.h"
#include "world/origin.h"
#include "world/tick.h"

#include <float.h>

#define LEAST_RAY_BUDGET 32
#define MOST_RESERVED_EVENTS 100000000

#define FIELD(...) CAI_FIELD(cai_world_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(axes, WHOLE, 0, CAI_AXES_2D_Y_DOWN, CAI_AXES_Y_UP_RIGHT_HANDED),
    FIELD(units_per_metre, NUMBER, 0.001, 10000, 1),
    FIELD(step_rate, NUMBER, 10, 240, 60),
    FIELD(max_steps_per_tick, WHOLE, 1, CAI_MAX_STEPS_PER_TICK, 8),
    FIELD(flat, WHOLE, 0, 1, 0),
    FIELD(ray_budget, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(raycast_thread_safe, WHOLE, 0, 1, 0),
    FIELD(record_rays, WHOLE, 0, 1, 0),
    FIELD(reserved, WHOLE, 0, 0, 0),
    FIELD(seed, WIDE, 0, 0, 1),
    FIELD(route_ray_budget, WHOLE, 64, 1000000, 400),
    FIELD(route_kilobytes, WHOLE, 1024, 4000000, 16384),
    FIELD(has_kill_height, WHOLE, 0, 1, 0),
    FIELD(kill_height, LENGTH, -CAI_MAX_COORDINATE, CAI_MAX_COORDINATE, 0),
};
const cai_layout cai_world_layout = CAI_LAYOUT(cai_world_desc, 48 + 8 * sizeof(void *), fields);

cai_result cai_world_desc_init(cai_world_desc *desc, uint32_t size) {
    cai_world unborn = {.desc.units_per_metre = 1};
    return cai_init_desc(&unborn, &cai_world_layout, desc, size);
}

cai_result cai_read_world_desc(cai_world *world, const cai_world_desc *given, cai_world_desc *desc) {
    CAI_TRY(cai_read_desc(world, &cai_world_layout, given, desc));
    desc->failure = NULL;
    if (!desc->raycast) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "cai_world_desc.raycast is NULL, and must be set");
    }
    if (desc->ray_budget > 0 && desc->ray_budget < LEAST_RAY_BUDGET) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "cai_world_desc.ray_budget is %u, and must be 0 or at least %d", desc->ray_budget,
                        LEAST_RAY_BUDGET);
    }
    if (!desc->allocate != !desc->release) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "cai_world_desc.allocate and release must be set together");
    }
    return CAI_OK;
}

static bool adopt_desc(cai_world *world, const cai_world_desc *desc) {
    bool flat = desc->flat || cai_frame_of(desc->axes, 1).planar;
    if (!cai_reserve_columns(&world->sim, 0) ||
        (!flat && !CAI_NEED_COLUMN(&world->sim, world->sim.bodies.footings)) ||
        (desc->record_rays &&
         !CAI_RESERVE(&world->memory, world->sim.bodies.caster.records, CAI_RECORDED_RAYS))) {
        return false;
    }
    world->desc = *desc;
    cai_apply_world_desc(world);
    return true;
}

static bool add_default_species(cai_world *world) {
    cai_species_desc desc;
    cai_fill_defaults(&cai_species_layout, world->desc.units_per_metre, &desc);
    cai_species_desc tuning = desc;
    cai_convert_desc(&cai_species_layout, world->desc.units_per_metre, &tuning);
    if (!cai_reserve_species(&world->sim)) {
        return false;
    }
    cai_pool_add(&world->sim.bodies.breed_pool, CAI_KIND_HIDDEN);
    cai_tune_species(&world->sim, CAI_DEFAULT_SPECIES, &desc, &tuning);
    return true;
}

// `unborn` takes the message until there is a world.
static cai_result create(cai_world *unborn, const cai_world_desc *given, cai_world **world) {
    CAI_NEED(unborn, world);
    *world = NULL;
    if (!cai_floats_are_exact()) {
        return cai_fail(unborn, CAI_ERROR_ARGUMENT,
                        "the library was compiled with inexact floating point: add -fno-fast-math "
                        "-ffp-contract=off for its files");
    }
    cai_world_desc desc;
    CAI_TRY(cai_read_world_desc(unborn, given, &desc));
    cai_memory memory = {.allocate = desc.allocate, .release = desc.release, .user = desc.allocator_user};
    cai_world *made = cai_allocate(&memory, sizeof *made);
    if (!made) {
        return cai_check_memory(unborn, false);
    }
    *made = (cai_world){.memory = memory, .sim.memory = &made->memory};
    if (!adopt_desc(made, &desc) || !add_default_species(made)) {
        cai_world_destroy(made);
        return cai_check_memory(unborn, false);
    }
    *world = made;
    return CAI_OK;
}

cai_result cai_world_create(const cai_world_desc *desc, cai_world **world) {
    cai_world unborn = {.desc.units_per_metre = 1};
    cai_result result = create(&unborn, desc, world);
    if (result != CAI_OK && desc && desc->struct_size >= cai_world_layout.first_size && desc->failure) {
        *desc->failure = unborn.error;
    }
    return result;
}

cai_result cai_world_destroy(cai_world *world) {
    if (!world) {
        return CAI_OK;
    }
    CAI_ENTER(world);
    cai_free_sim(&world->sim);
    cai_memory memory = world->memory;
    cai_release(&memory, world, sizeof *world);
    return CAI_OK;
}

cai_result cai_world_get_desc(cai_world *world, cai_world_desc *desc) {
    CAI_ENTER(world);
    return cai_give_desc(world, &cai_world_layout, &world->desc, desc);
}

static const char *changed_for_good(const cai_world_desc *old, const cai_world_desc *desc) {
    if (desc->axes != old->axes) {
        return "axes";
    }
    if (desc->units_per_metre != old->units_per_metre) {
        return "units_per_metre";
    }
    if (desc->allocate != old->allocate || desc->release != old->release) {
        return "allocate or release";
    }
    return desc->allocator_user != old->allocator_user ? "allocator_user" : NULL;
}

cai_result cai_world_set_desc(cai_world *world, const cai_world_desc *desc) {
    CAI_ENTER(world);
    cai_world_desc read;
    CAI_TRY(cai_read_world_desc(world, desc, &read));
    const char *changed = changed_for_good(&world->desc, &read);
    if (changed) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "cai_world_desc.%s cannot change after creation", changed);
    }
    return cai_check_memory(world, adopt_desc(world, &read));
}

const char *cai_world_get_error(const cai_world *world) {
    return world ? world->error.text : "world is NULL";
}

cai_result cai_world_reserve(cai_world *world, uint32_t creatures, uint32_t events) {
    CAI_ENTER(world);
    if (creatures > CAI_MAX_CREATURES) {
        return cai_fail(world, CAI_ERROR_LIMIT, "creatures is %u, and must be at most %d", creatures,
                        CAI_MAX_CREATURES);
    }
    CAI_TRY(cai_check_range(world, "events", events, 0, MOST_RESERVED_EVENTS));
    CAI_TRY(cai_check_memory(
        world, cai_reserve_columns(&world->sim, creatures) &&
                   cai_reserve_patches(&world->memory, &world->sim.bodies.free_space, creatures) &&
                   (events == 0 || cai_reserve_events(&world->sim, events))));
    world->reserved_rows = cai_max_u32(world->reserved_rows, creatures);
    world->reserved_events = cai_max_u32(world->reserved_events, events);
    return CAI_OK;
}

cai_result cai_tick(cai_world *world, float seconds) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_range(world, "seconds", (double)seconds, 0, (double)FLT_MAX));
    world->ticking = true;
    world->learning_starved = false;
    bool complete = cai_advance_world(world, seconds);
    world->ticking = false;
    if (world->learning_starved) {
        return cai_fail(world, CAI_ERROR_OUT_OF_MEMORY, "out of memory for learning the level");
    }
    return cai_check_memory(world, complete);
}

cai_result cai_world_announce_change(cai_world *world, const cai_vec3 *low, const cai_vec3 *high) {
    CAI_ENTER(world);
    cai_point a;
    cai_point b;
    CAI_TRY(cai_read_point(world, "low", low, &a));
    CAI_TRY(cai_read_point(world, "high", high, &b));
    cai_announce_change(&world->sim, cai_join_extents((cai_extent){a, a}, (cai_extent){b, b}));
    return CAI_OK;
}

cai_result cai_world_shift_origin(cai_world *world, const cai_vec3 *offset) {
    CAI_ENTER(world);
    cai_point shift;
    CAI_TRY(cai_read_point(world, "offset", offset, &shift));
    if (!cai_can_shift(&world->sim, shift)) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "offset would put something more than 100 km from the origin");
    }
    cai_deliver_changes(&world->sim);
    cai_shift_sim(&world->sim, shift);
    if (world->desc.has_kill_height) {
        float units = world->desc.units_per_metre;
        world->desc.kill_height = cai_clamp(world->desc.kill_height + shift.z * units,
                                            -CAI_MAX_COORDINATE * units, CAI_MAX_COORDINATE * units);
        cai_apply_world_desc(world);
    }
    return CAI_OK;
}
