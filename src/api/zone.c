#include "api/modifier.h"
#include "behaviour/influence.h"
#include "world/objects.h"

#define FIELD(...) CAI_FIELD(cai_zone_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(role, WHOLE, 0, CAI_ZONE_GOAL, CAI_ZONE_MODIFIER),
    FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(shape, WHOLE, 0, CAI_SHAPE_SPHERE, CAI_SHAPE_BOX),
    FIELD(position, POINT, 0, 0, 0),
    FIELD(rotation, ROTATION, 0, 0, 0),
    FIELD(half_size, SIZE, 0, CAI_MAX_COORDINATE, 1),
    FIELD(radius, LENGTH, 0, CAI_MAX_COORDINATE, 1),
    FIELD(enabled, WHOLE, 0, 1, 1),
    FIELD(lasting, WHOLE, 0, 1, 0),
    FIELD(affects, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(reserved, WHOLE, 0, 0, 0),
    FIELD(route_cost, NUMBER, 1, 1000, 1),
    FIELD(closed_to_routes, WHOLE, 0, 1, 0),
};
const cai_layout cai_zone_layout = CAI_LAYOUT(cai_zone_desc, 80, fields);

#define ENTER_ZONE(world, zone)                                                                              \
    CAI_ENTER(world);                                                                                        \
    CAI_TRY(cai_check_handle(world, "zone", (zone).id, CAI_KIND_ZONE))

static cai_zone_state *state_of(cai_world *world, cai_zone zone) {
    return &world->sim.zones.items[cai_slot_of(world, zone.id)];
}

// Before and after a change, so that routes heed both where it was and where it is.
static void tell_routes(cai_world *world, cai_zone zone) {
    const cai_zone_state *state = state_of(world, zone);
    if (cai_zone_affects_routes(&state->desc)) {
        cai_routes_note_change(&world->sim.routes, cai_extent_of(&state->volume));
    }
}

cai_result cai_zone_desc_init(cai_world *world, cai_zone_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_zone_layout, desc, size);
}

static cai_result read_modifier(cai_world *world, const cai_modifier *given, cai_modifier *modifier) {
    cai_fill_defaults(&cai_modifier_layout, world->desc.units_per_metre, modifier);
    return given ? cai_read_desc(world, &cai_modifier_layout, given, modifier) : CAI_OK;
}

static void give_modifier(cai_world *world, cai_zone zone, const cai_modifier *modifier) {
    state_of(world, zone)->modifier = *modifier;
    state_of(world, zone)->effect = cai_effect_of(world, modifier);
    cai_note_zone_change(&world->sim);
}

cai_result cai_zone_create(cai_world *world, const cai_zone_desc *desc, const cai_modifier *modifier,
                           cai_zone *zone) {
    CAI_ENTER(world);
    CAI_NEED(world, zone);
    cai_zone_desc read;
    cai_modifier overrides;
    CAI_TRY(cai_read_desc(world, &cai_zone_layout, desc, &read));
    CAI_TRY(read_modifier(world, modifier, &overrides));
    cai_zones *zones = &world->sim.zones;
    CAI_TRY(cai_check_count(world, &zones->pool, CAI_MAX_OBJECTS, "zones"));
    CAI_TRY(cai_check_memory(world,
                             cai_pool_reserve(&world->memory, &zones->pool) &&
                                 cai_reserve_zones(&world->memory, zones, cai_pool_next(&zones->pool) + 1) &&
                                 cai_reserve_influences(&world->sim)));
    zone->id = cai_pool_add(&zones->pool, CAI_KIND_ZONE);
    cai_shape_zone(&world->sim, cai_slot_of(world, zone->id), &read);
    give_modifier(world, *zone, &overrides);
    tell_routes(world, *zone);
    return CAI_OK;
}

cai_result cai_zone_destroy(cai_world *world, cai_zone zone) {
    ENTER_ZONE(world, zone);
    tell_routes(world, zone);
    cai_remove_zone(&world->sim, cai_slot_of(world, zone.id));
    return CAI_OK;
}

cai_result cai_zone_get_desc(cai_world *world, cai_zone zone, cai_zone_desc *desc) {
    ENTER_ZONE(world, zone);
    return cai_give_desc(world, &cai_zone_layout, &state_of(world, zone)->desc, desc);
}

cai_result cai_zone_set_desc(cai_world *world, cai_zone zone, const cai_zone_desc *desc) {
    ENTER_ZONE(world, zone);
    cai_zone_desc read;
    CAI_TRY(cai_read_desc(world, &cai_zone_layout, desc, &read));
    tell_routes(world, zone);
    cai_shape_zone(&world->sim, cai_slot_of(world, zone.id), &read);
    tell_routes(world, zone);
    return CAI_OK;
}

cai_result cai_zone_get_modifier(cai_world *world, cai_zone zone, cai_modifier *modifier) {
    ENTER_ZONE(world, zone);
    return cai_give_desc(world, &cai_modifier_layout, &state_of(world, zone)->modifier, modifier);
}

cai_result cai_zone_set_modifier(cai_world *world, cai_zone zone, const cai_modifier *modifier) {
    ENTER_ZONE(world, zone);
    cai_modifier read;
    CAI_TRY(read_modifier(world, modifier, &read));
    give_modifier(world, zone, &read);
    return CAI_OK;
}
