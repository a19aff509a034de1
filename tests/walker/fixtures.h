/* What the tests of walkers, modifiers and zones build their cases from. */
#ifndef TESTS_WALKER_FIXTURES_H
#define TESTS_WALKER_FIXTURES_H

#include "rig.h"

#define EAST xz(1, 0)
#define WEST xz(-1, 0)

/* The default species without personality, so that speeds and times are exact. */
static inline cai_species_desc plain_species(test_rig *rig) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.personality = 0;
    return desc;
}

static inline test_rig *open_plain(const char *name) {
    test_rig *rig = rig_open_flat(name);
    cai_species_desc desc = plain_species(rig);
    rig_use_species(rig, &desc);
    return rig;
}

/* A box across the X axis, 2 m high and 8 m wide. */
static inline cai_zone_desc band(test_rig *rig, float from_x, float to_x) {
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.position = xyz((from_x + to_x) / 2, 1, 0);
    desc.half_size = xyz((to_x - from_x) / 2, 1, 4);
    return desc;
}

static inline cai_zone add_zone(test_rig *rig, cai_zone_desc desc, const cai_modifier *modifier) {
    cai_zone zone = {0};
    assert_ok(rig, cai_zone_create(rig->world, &desc, modifier, &zone));
    return zone;
}

static inline cai_modifier overriding(test_rig *rig, uint32_t overrides) {
    cai_modifier modifier = cai_default_modifier(rig->world);
    modifier.overrides = overrides;
    return modifier;
}

static inline cai_modifier speed_modifier(test_rig *rig, float scale, int32_t priority) {
    cai_modifier modifier = overriding(rig, CAI_OVERRIDE_SPEED);
    modifier.speed_scale = scale;
    modifier.priority = priority;
    return modifier;
}

static inline void give(test_rig *rig, cai_creature creature, uint32_t slot, cai_modifier modifier) {
    assert_ok(rig, cai_creature_set_modifier(rig->world, creature, slot, &modifier, CAI_UNTIL_REMOVED));
}

static inline void put(test_rig *rig, cai_creature creature, cai_vec3 position) {
    assert_ok(rig, cai_creature_teleport(rig->world, creature, &position, NULL));
    rig_tick(rig, RIG_TICK);
}

static inline cai_creature add_bystander(test_rig *rig, cai_vec3 position, cai_vec3 heading) {
    cai_creature creature = rig_add_walker(rig, position, heading, CAI_BIAS_NONE);
    assert_ok(rig, cai_creature_stop(rig->world, creature));
    return creature;
}

#endif
