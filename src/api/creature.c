// A creature's settings and behaviour.
#include "api/desc.h"
#include "behaviour/follower/follower.h"
#include "behaviour/herd/member.h"
#include "behaviour/influence.h"
#include "body/placing.h"
#include "world/behaviours.h"
#include "world/columns.h"
#include "world/creatures.h"

#define FIRST_STATUS_SIZE 56

#define FIELD(...) CAI_FIELD(cai_creature_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(bias, WHOLE, 0, CAI_BIAS_RIGHT, CAI_BIAS_NONE),
    FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(species, HANDLE, 0, CAI_KIND_SPECIES, 0),
    FIELD(path, HANDLE, 0, CAI_KIND_PATH, 0),
    FIELD(herd, HANDLE, 0, CAI_KIND_HERD, 0),
    FIELD(position, POINT, 0, 0, 0),
    FIELD(heading, HEADING, 0, 0, 0),
    FIELD(layers, WHOLE, 0, CAI_ANY_BITS, 1),
    FIELD(collides_with, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(ray_mask, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(steer_only, WHOLE, 0, 1, 0),
    FIELD(suspended, WHOLE, 0, 1, 0),
    FIELD(seed, WHOLE, 0, CAI_ANY_BITS, 0),
};
const cai_layout cai_creature_layout = CAI_LAYOUT(cai_creature_desc, 88, fields);

cai_result cai_creature_desc_init(cai_world *world, cai_creature_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_creature_layout, desc, size);
}

static uint32_t draw_seed(cai_world *world) {
    uint32_t base = cai_scramble((uint32_t)world->desc.seed) ^
                    cai_scramble((uint32_t)(world->desc.seed >> 32) + CAI_GOLDEN);
    return cai_max_u32(cai_scramble(base + ++world->schedule.seeds_drawn * CAI_GOLDEN), 1);
}

// Keeps what behaviours, zones and modifiers have written to the traits.
static cai_traits apply_desc(cai_world *world, const cai_creature_desc *desc, cai_traits traits) {
    uint32_t switches = (desc->steer_only ? CAI_IS_STEER_ONLY : 0) | (desc->suspended ? CAI_IS_SUSPENDED : 0);
    traits.presence =
        (uint8_t)((traits.presence & ~(uint32_t)(CAI_IS_STEER_ONLY | CAI_IS_SUSPENDED)) | switches);
    traits.species = cai_slot_of(world, desc->species.id);
    traits.layers = desc->layers;
    traits.collides_with = desc->collides_with;
    traits.ray_mask = desc->ray_mask;
    traits.seed = desc->seed ? desc->seed : traits.seed;
    traits.seed = traits.seed ? traits.seed : draw_seed(world);
    traits.bias = (uint8_t)desc->bias;
    return traits;
}

static bool reserve_handling(cai_sim *sim, const cai_creature_desc *desc) {
    return !desc->steer_only || CAI_NEED_COLUMN(sim, sim->bodies.handling);
}

static cai_result check_fits_herd(cai_world *world, uint32_t species, cai_herd herd) {
    float width = 2 * world->sim.bodies.breeds[species].desc.radius;
    float spacing = world->sim.herds[cai_slot_of(world, herd.id)].desc.spacing;
    if (width <= spacing) {
        return CAI_OK;
    }
    return cai_fail(world, CAI_ERROR_ARGUMENT,
                    "the herd's spacing is %g, and must be at least the creature's width of %g",
                    (double)spacing, (double)width);
}

cai_result cai_creature_create(cai_world *world, const cai_creature_desc *desc, cai_creature *creature) {
    CAI_ENTER(world);
    CAI_NEED(world, creature);
    cai_creature_desc read;
    cai_point feet;
    cai_vec2 heading;
    CAI_TRY(cai_read_desc(world, &cai_creature_layout, desc, &read));
    CAI_TRY(cai_read_point(world, "position", &read.position, &feet));
    CAI_TRY(cai_read_heading(world, "heading", &read.heading, &heading));
    if (read.path.id && read.herd.id) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "cai_creature_desc.path and herd are both set");
    }
    uint32_t behaviour = read.path.id ? CAI_BEHAVIOUR_FOLLOWER : CAI_BEHAVIOUR_WALKER;
    if (read.herd.id) {
        CAI_TRY(check_fits_herd(world, cai_slot_of(world, read.species.id), read.herd));
        behaviour = CAI_BEHAVIOUR_HERD;
    }
    uint32_t owner = cai_slot_of(world, read.path.id | read.herd.id);
    cai_sim *sim = &world->sim;
    CAI_TRY(cai_check_count(world, &sim->bodies.pool, CAI_MAX_CREATURES, "creatures and actors"));
    CAI_TRY(cai_check_memory(world, cai_reserve_creature(sim) &&
                                        cai_reserve_behaviour(sim, behaviour, owner) &&
                                        reserve_handling(sim, &read)));
    uint32_t row = cai_add_creature(sim, apply_desc(world, &read, (cai_traits){0}), feet, heading);
    sim->bodies.user_data[row] = read.user_data;
    cai_set_behaviour(sim, row, behaviour, owner);
    creature->id = sim->bodies.pool.ids[row];
    return CAI_OK;
}

cai_result cai_creature_destroy(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    cai_remove_creature(&world->sim, cai_slot_of(world, creature.id));
    return CAI_OK;
}

static cai_path path_of(const cai_sim *sim, uint32_t row) {
    return (cai_path){sim->behaviours[row] == CAI_BEHAVIOUR_FOLLOWER
                          ? sim->paths.pool.ids[cai_follower_of(sim, row)->path]
                          : 0};
}

static cai_herd herd_of(const cai_sim *sim, uint32_t row) {
    return (cai_herd){
        sim->behaviours[row] == CAI_BEHAVIOUR_HERD ? sim->herd_pool.ids[cai_member_of(sim, row)->herd] : 0};
}

cai_result cai_creature_get_desc(cai_world *world, cai_creature creature, cai_creature_desc *desc) {
    CAI_ENTER_CREATURE(world, creature);
    const cai_bodies *bodies = &world->sim.bodies;
    uint32_t row = cai_slot_of(world, creature.id);
    const cai_traits *traits = &bodies->traits[row];
    cai_creature_desc present = {
        .struct_size = sizeof present,
        .bias = traits->bias,
        .user_data = bodies->user_data[row],
        .species = {bodies->breed_pool.ids[traits->species]},
        .path = path_of(&world->sim, row),
        .herd = herd_of(&world->sim, row),
        .position = cai_point_to_host(&bodies->frame, cai_feet(&bodies->now[row])),
        .heading = cai_direction_to_host(&bodies->frame, cai_lift(bodies->now[row].heading, 0)),
        .layers = traits->layers,
        .collides_with = traits->collides_with,
        .ray_mask = traits->ray_mask,
        .steer_only = (traits->presence & CAI_IS_STEER_ONLY) != 0,
        .suspended = (traits->presence & CAI_IS_SUSPENDED) != 0,
        .seed = traits->seed,
    };
    return cai_give_desc(world, &cai_creature_layout, &present, desc);
}

cai_result cai_creature_set_desc(cai_world *world, cai_creature creature, const cai_creature_desc *desc) {
    CAI_ENTER_CREATURE(world, creature);
    cai_creature_desc read;
    CAI_TRY(cai_copy_desc(world, &cai_creature_layout, desc, &read));
    // Start values are ignored, so they need not be valid.
    read.path.id = read.herd.id = 0;
    read.position = read.heading = (cai_vec3){1, 0, 0};
    CAI_TRY(cai_check_desc(world, &cai_creature_layout, &read));
    CAI_TRY(cai_check_memory(world, reserve_handling(&world->sim, &read)));
    uint32_t row = cai_slot_of(world, creature.id);
    world->sim.bodies.user_data[row] = read.user_data;
    cai_change_traits(&world->sim, row, apply_desc(world, &read, world->sim.bodies.traits[row]));
    return CAI_OK;
}

cai_result cai_creature_walk(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    return cai_behave(world, creature, CAI_BEHAVIOUR_WALKER, 0);
}

cai_result cai_creature_follow(cai_world *world, cai_creature creature, cai_path path) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_handle(world, "path", path.id, CAI_KIND_PATH));
    return cai_behave(world, creature, CAI_BEHAVIOUR_FOLLOWER, path.id);
}

cai_result cai_creature_join(cai_world *world, cai_creature creature, cai_herd herd) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_handle(world, "herd", herd.id, CAI_KIND_HERD));
    CAI_TRY(check_fits_herd(world, world->sim.bodies.traits[cai_slot_of(world, creature.id)].species, herd));
    return cai_behave(world, creature, CAI_BEHAVIOUR_HERD, herd.id);
}

cai_result cai_creature_get_status(cai_world *world, cai_creature creature, cai_creature_status *status) {
    CAI_ENTER_CREATURE(world, creature);
    const cai_sim *sim = &world->sim;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_creature_status present = {
        .struct_size = sizeof present,
        .behaviour = sim->behaviours[row],
        .path = path_of(sim, row),
        .herd = herd_of(sim, row),
        .link = CAI_NO_INDEX,
        .place = CAI_NO_INDEX,
        .bias = cai_bias_in_effect(sim, row),
        .centering = cai_centering_in_effect(sim, row),
        .speed_scale = sim->bodies.traits[row].speed_scale,
    };
    if (present.path.id) {
        present.link = cai_follower_of(sim, row)->link;
    } else if (present.herd.id) {
        present.place = cai_member_of(sim, row)->place;
    }
    present.destination = cai_point_to_host(&sim->bodies.frame, cai_destination_of(sim, row));
    return cai_give_struct(world, "cai_creature_status", FIRST_STATUS_SIZE, &present, status);
}
