/* CreatureModifier. */
#include "classes/classes.h"

#define FIELD(name, field) #name, field, offsetof(modifier_resource, modifier.name)
#define OVERRIDE(name, flag, title)                                                                          \
    "override_" #name, GD_SWITCH, offsetof(modifier_resource, modifier.overrides),                           \
        "Whether [member " #name "] applies.", .bit = CAI_OVERRIDE_##flag, .group = (title)

static const gd_property properties[] = {
    {FIELD(priority, GD_INTEGER),
     "For each setting, the modifier with the highest priority wins. Among equals, a given one beats a "
     "zone's, and the zone entered last beats the others.",
     INT32_MIN, .max = INT32_MAX},
    {OVERRIDE(bias, BIAS, "Bias")},
    {FIELD(bias, GD_CHOICE), "Replaces [member Creature3D.bias].", .choices = &bias_enum},
    {OVERRIDE(centering, CENTERING, "Centering")},
    {FIELD(centering, GD_CHOICE), "Replaces [member CreatureSpecies.centering].", .choices = &centering_enum},
    {FIELD(centering_distance, GD_NUMBER),
     "Replaces [member CreatureSpecies.centering_distance], together with [member centering].", 0, 100,
     .unit = "m"},
    {OVERRIDE(speed_scale, SPEED, "Speed")},
    {FIELD(speed_scale, GD_NUMBER), "Factor on walking and running speed.", 0.01, .max = 20},
    {OVERRIDE(direction, DIRECTION, "Direction")},
    {FIELD(direction, GD_VECTOR3), .help = "A walker turns this way when it can. It is in global space, and "
                                           "must not {point straight up or down|be zero}."},
    {OVERRIDE(stand_still, STAND_STILL, "Standing")},
    {FIELD(stand_still, GD_SWITCH), .help = "Whether it stands firm, so that walkers go round it or back."},
    {OVERRIDE(avoid_ledges, AVOID_LEDGES, "Ledges"), .only = GD_3D},
    {FIELD(avoid_ledges, GD_SWITCH), .help = "Replaces [member CreatureSpecies.avoid_ledges].",
     .only = GD_3D},
    {OVERRIDE(tag, TAG, "Tag")},
    {FIELD(tag, GD_INTEGER), "A number of your own, reported as the creature's [member Creature3D.state].",
     CAI_STATE_FIRST_TAG, .max = UINT16_MAX},
    {0},
};

const cai_modifier *modifier_of(gd_value resource) {
    const modifier_resource *source = gd_instance_of(gd_to_object(resource), &modifier_class);
    return source ? &source->modifier : NULL;
}

gd_value new_modifier(const gd_space *space, const cai_modifier *modifier) {
    gd_value resource = gd_new(gd_spell(space, modifier_class.name));
    modifier_resource *made = gd_instance_of(gd_to_object(resource), &modifier_class);
    made->modifier = *modifier;
    return resource;
}

static void create(void *self) {
    ((modifier_resource *)self)->modifier = defaults_of(self)->modifier;
}

static const char *changed(void *self, const gd_property *property) {
    (void)property;
    const cai_vec3 direction = ((modifier_resource *)self)->modifier.direction;
    return is_zero(gd_level(space_of(self), direction))
               ? gd_spell(space_of(self), "it needs an x or a {z|y} other than 0")
               : NULL;
}

const gd_class modifier_class = {
    .name = "CreatureModifier",
    .parent = "Resource",
    .brief = "Overrides some of a creature's settings.",
    .help = "Put one in a [CreatureZone3D], or give it to a creature with [method Creature3D.set_modifier]. "
            "A setting applies only while its override switch is on.",
    .size = sizeof(modifier_resource),
    .properties = {properties},
    .create = create,
    .changed = changed,
};
