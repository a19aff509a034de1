/* The two spaces, and the library's defaults in each. */
#include "classes/classes.h"

#define SCALE_SETTING "creature_ai/2d/pixels_per_metre"

enum {
    DEFAULT_PIXELS_PER_METRE = 32,
    MAX_PIXELS_PER_METRE = 10000,
    HINT_RANGE = 1
};

static const char *const words_of_2d[] = {
    "3D",
    "2D",
    "CreatureSpecies",
    "CreatureSpecies2D",
    "CreatureModifier",
    "CreatureModifier2D",
    "CreaturePathLink",
    "CreaturePathLink2D",
    "metres",
    "pixels",
    NULL,
};

gd_space spaces[SPACES] = {
    {.dimensions = GD_3D, .units_per_metre = 1, .up = {0, 1, 0}, .forward = {0, 0, -1}},
    {.dimensions = GD_2D, .up = {0, 0, 1}, .forward = {1, 0, 0}, .words = words_of_2d},
};

static library_defaults defaults[SPACES];

const library_defaults *defaults_of(const void *self) {
    return &defaults[gd_is_2d(space_of(self))];
}

static float read_scale_setting(void) {
    const gd_value settings = gd_singleton("ProjectSettings");
    const gd_value name = gd_text(SCALE_SETTING);
    const gd_value initial = gd_float(DEFAULT_PIXELS_PER_METRE);
    const gd_value value = GD_CALL(settings, "get_setting", name, initial);
    const gd_value info = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(info, "name", name);
    gd_set(info, "type", gd_int(GD_TYPE(FLOAT)));
    gd_set(info, "hint", gd_int(HINT_RANGE));
    gd_set(info, "hint_string", gd_text(gd_format("1,%d,1,suffix:px", MAX_PIXELS_PER_METRE)));
    GD_CALL(settings, "set_setting", name, value);
    GD_CALL(settings, "set_initial_value", name, initial);
    GD_CALL(settings, "add_property_info", info);
    GD_CALL(settings, "set_as_basic", name, gd_bool(true));
    GD_CALL(settings, "set_restart_if_changed", name, gd_bool(true));
    const double scale = gd_to_float(gd_convert(GD_TYPE(FLOAT), value));
    if (scale >= 1 && scale <= MAX_PIXELS_PER_METRE) {
        return (float)scale;
    }
    gd.print_error(gd_format("The project setting %s cannot be %s: it must be 1 to %d", SCALE_SETTING,
                             gd_to_text(value), MAX_PIXELS_PER_METRE),
                   "ProjectSettings", "CreatureAI", 0, true);
    return DEFAULT_PIXELS_PER_METRE;
}

static bool load_defaults(const gd_space *space, library_defaults *loaded) {
    const cai_world_desc desc = world_desc_in(space);
    cai_world *world;
    if (cai_world_create(&desc, &world) != CAI_OK) {
        return false;
    }
    *loaded = (library_defaults){
        .world = world,
        .actor = cai_default_actor_desc(world),
        .creature = cai_default_creature_desc(world),
        .herd = cai_default_herd_desc(world),
        .modifier = cai_default_modifier(world),
        .path = cai_default_path_desc(world),
        .patrol = cai_default_patrol_desc(world),
        .roam = cai_default_roam_desc(world),
        .noise = cai_default_noise_desc(world),
        .species = cai_default_species_desc(world),
        .zone = cai_default_zone_desc(world),
    };
    return true;
}

bool load_spaces(void) {
    spaces[1].units_per_metre = read_scale_setting();
    for (size_t i = 0; i < SPACES; i++) {
        if (!gd_load_space_methods(&spaces[i]) || !load_defaults(&spaces[i], &defaults[i])) {
            return false;
        }
    }
    return true;
}

void unload_spaces(void) {
    for (size_t i = 0; i < SPACES; i++) {
        cai_world_destroy(defaults[i].world);
        defaults[i].world = NULL;
    }
}
