#include "api/desc.h"
#include "body/actors.h"
#include "world/creatures.h"

#define FIELD(...) CAI_FIELD(cai_actor_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(position, POINT, 0, 0, 0),          FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(radius, LENGTH, 0.02, 20, 0.3),     FIELD(height, LENGTH, 0.02, 100, 1.8),
    FIELD(layers, WHOLE, 0, CAI_ANY_BITS, 1), FIELD(reserved, WHOLE, 0, 0, 0),
};
const cai_layout cai_actor_layout = CAI_LAYOUT(cai_actor_desc, 40, fields);

cai_result cai_actor_desc_init(cai_world *world, cai_actor_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_actor_layout, desc, size);
}

static cai_result read_in_metres(cai_world *world, const cai_actor_desc *given, cai_actor_desc *desc,
                                 cai_point *feet) {
    CAI_TRY(cai_read_desc(world, &cai_actor_layout, given, desc));
    cai_convert_desc(&cai_actor_layout, world->desc.units_per_metre, desc);
    return cai_read_point(world, "position", &desc->position, feet);
}

static cai_traits traits_of(const cai_actor_desc *desc) {
    return (cai_traits){.layers = desc->layers, .height = desc->height, .presence = CAI_IS_ACTOR};
}

cai_result cai_actor_create(cai_world *world, const cai_actor_desc *desc, cai_actor *actor) {
    CAI_ENTER(world);
    CAI_NEED(world, actor);
    cai_actor_desc read;
    cai_point feet;
    CAI_TRY(read_in_metres(world, desc, &read, &feet));
    CAI_TRY(cai_check_count(world, &world->sim.bodies.pool, CAI_MAX_CREATURES, "creatures and actors"));
    CAI_TRY(cai_check_memory(world, cai_reserve_actor(&world->sim)));
    actor->id = cai_add_actor(&world->sim, traits_of(&read), read.user_data, read.radius, feet);
    return CAI_OK;
}

cai_result cai_actor_destroy(cai_world *world, cai_actor actor) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "actor", actor.id, CAI_KIND_ACTOR));
    cai_remove_actor(&world->sim, cai_slot_of(world, actor.id));
    return CAI_OK;
}

cai_result cai_actor_get_desc(cai_world *world, cai_actor actor, cai_actor_desc *desc) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "actor", actor.id, CAI_KIND_ACTOR));
    const cai_bodies *bodies = &world->sim.bodies;
    const cai_actor_state *state = &bodies->actors[cai_slot_of(world, actor.id)];
    const cai_traits *traits = &bodies->traits[state->row];
    cai_actor_desc present = {
        .struct_size = sizeof present,
        .position = cai_point_to_host(&bodies->frame, state->goal),
        .user_data = bodies->user_data[state->row],
        .radius = bodies->now[state->row].radius * bodies->frame.units_per_metre,
        .height = traits->height * bodies->frame.units_per_metre,
        .layers = traits->layers,
    };
    return cai_give_desc(world, &cai_actor_layout, &present, desc);
}

cai_result cai_actor_set_desc(cai_world *world, cai_actor actor, const cai_actor_desc *desc) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "actor", actor.id, CAI_KIND_ACTOR));
    cai_actor_desc read;
    cai_point feet;
    CAI_TRY(read_in_metres(world, desc, &read, &feet));
    cai_bodies *bodies = &world->sim.bodies;
    cai_actor_state *state = &bodies->actors[cai_slot_of(world, actor.id)];
    state->goal = feet;
    bodies->traits[state->row] = traits_of(&read);
    bodies->user_data[state->row] = read.user_data;
    cai_reshape_actor(bodies, cai_slot_of(world, actor.id), read.radius);
    bodies->roles_changed = true;
    return CAI_OK;
}

cai_result cai_actors_move(cai_world *world, const cai_actor *actors, const cai_vec3 *positions,
                           uint32_t count) {
    CAI_ENTER(world);
    if (count == 0) {
        return CAI_OK;
    }
    CAI_NEED(world, actors);
    CAI_NEED(world, positions);
    cai_bodies *bodies = &world->sim.bodies;
    const cai_frame frame = bodies->frame;
    const float surely_within = 0.5F * CAI_MAX_COORDINATE * frame.units_per_metre;
    for (uint32_t i = 0; i < count; i++) {
        cai_vec3 at = positions[i];
        // The full checks are too slow for every actor on every frame.
        if (!cai_pool_has(&bodies->actor_pool, actors[i].id, CAI_KIND_ACTOR) ||
            !(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < surely_within)) {
            CAI_TRY(cai_check_handle(world, "actor", actors[i].id, CAI_KIND_ACTOR));
            CAI_TRY(cai_read_point(world, "position", &positions[i], &(cai_point){0}));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        bodies->actors[cai_pool_find(&bodies->actor_pool, actors[i].id)].goal =
            cai_point_from_host(&frame, positions[i]);
    }
    return CAI_OK;
}

cai_result cai_actor_move(cai_world *world, cai_actor actor, const cai_vec3 *position) {
    CAI_ENTER(world);
    CAI_NEED(world, position);
    return cai_actors_move(world, &actor, position, 1);
}

cai_result cai_actor_teleport(cai_world *world, cai_actor actor, const cai_vec3 *position) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "actor", actor.id, CAI_KIND_ACTOR));
    cai_point feet;
    CAI_TRY(cai_read_point(world, "position", position, &feet));
    cai_teleport_actor(&world->sim.bodies, cai_slot_of(world, actor.id), feet);
    return CAI_OK;
}
