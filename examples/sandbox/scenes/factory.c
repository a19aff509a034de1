/* The factory. Walkers leave a hatch, and their own bias sends them by turns into the north and the south
 * wing. Zones take both wings past the traps. The last bias zone spans both, so it saves just one. */
#include "script.h"

#define HATCH ((cai_vec3){2.2F, 0, 13.5F})
#define HATCH_SECONDS 2.0

enum {
    WIDTH = 37,
    HEIGHT = 27,
    WALKERS = 12,
    LAYER_AT_WORK = 1,
    LAYER_SAVED = 2
};

typedef struct area {
    float left, top, right, bottom;
} area;

typedef struct placed_zone {
    area where;
    uint32_t role;
    uint32_t overrides;
    uint32_t north_rule; /* A bias or a centering rule. */
    uint32_t south_rule;
} placed_zone;

typedef struct factory {
    cai_zone points; /* The zone that can be flipped. */
    uint32_t saved;
} factory;

/* These describe the north half. The south is its mirror image. */
static const area floors[] = {
    {1, 12, 10, 15}, {7, 2, 10, 15},  {7, 2, 22, 5},    {19, 2, 22, 11},
    {13, 8, 29, 11}, {26, 2, 29, 15}, {29, 12, 31, 15}, {31, 9, 36, 15},
};
static const placed_zone zones[] = {
    {{7, 5, 10, 11.5F},
     CAI_ZONE_MODIFIER,
     CAI_OVERRIDE_CENTERING,
     CAI_CENTERING_MIDDLE,
     CAI_CENTERING_MIDDLE},
    {.where = {7, 5, 7.9F, 7}, .role = CAI_ZONE_TRAP},
    {.where = {9.1F, 5, 10, 7}, .role = CAI_ZONE_TRAP},
    {{10, 2, 18.5F, 5},
     CAI_ZONE_MODIFIER,
     CAI_OVERRIDE_CENTERING,
     CAI_CENTERING_RIGHT_WALL,
     CAI_CENTERING_LEFT_WALL},
    {.where = {16.5F, 2, 18.5F, 3.6F}, .role = CAI_ZONE_TRAP},
    {{19, 7, 22, 11}, CAI_ZONE_MODIFIER, CAI_OVERRIDE_BIAS, CAI_BIAS_LEFT, CAI_BIAS_RIGHT},
    {.where = {13, 8, 15.5F, 11}, .role = CAI_ZONE_TRAP},
    {.where = {26, 2, 29, 4.5F}, .role = CAI_ZONE_TRAP},
};

static area mirrored(area north) {
    return (area){north.left, HEIGHT - north.bottom, north.right, HEIGHT - north.top};
}

static void lay_floor(tile_map *map, area where) {
    tile_box box = {(int)where.left, (int)where.top, (int)(where.right - where.left),
                    (int)(where.bottom - where.top)};
    tiles_fill(map, box, TILE_FLOOR);
}

static tile_map make_level(void) {
    tile_map map = tiles_create(WIDTH, HEIGHT);
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        lay_floor(&map, floors[i]);
        lay_floor(&map, mirrored(floors[i]));
    }
    return map;
}

static cai_modifier modifier_of(cai_world *world, uint32_t overrides, uint32_t rule) {
    cai_modifier modifier = cai_default_modifier(world);
    modifier.overrides = overrides;
    *(overrides == CAI_OVERRIDE_BIAS ? &modifier.bias : &modifier.centering) = rule;
    return modifier;
}

static cai_zone add_zone(sandbox_scene *scene, area where, uint32_t role, uint32_t overrides, uint32_t rule) {
    cai_zone_desc desc = cai_default_zone_desc(scene->world);
    desc.role = role;
    desc.affects = LAYER_AT_WORK;
    desc.position = (cai_vec3){(where.left + where.right) / 2, 1, (where.top + where.bottom) / 2};
    desc.half_size = (cai_vec3){(where.right - where.left) / 2, 1, (where.bottom - where.top) / 2};
    cai_modifier modifier = modifier_of(scene->world, overrides, rule);
    cai_zone zone = {0};
    scene_check(scene, cai_zone_create(scene->world, &desc, &modifier, &zone));
    return zone;
}

/* Square turns, and a fan that reaches across a corridor 3 m wide. */
static void tune_for_corridors(sandbox_scene *scene) {
    cai_species_desc desc = scene_get_species(scene);
    desc.turn_snap = 1.5707963F;
    desc.fan_range = 2.8F;
    scene_set_species(scene, desc);
}

static void start(sandbox_scene *scene) {
    factory *state = scene->script_state = new_array(1, sizeof *state);
    tune_for_corridors(scene);
    for (const placed_zone *zone = zones; zone < zones + COUNT_OF(zones); zone++) {
        add_zone(scene, zone->where, zone->role, zone->overrides, zone->north_rule);
        add_zone(scene, mirrored(zone->where), zone->role, zone->overrides, zone->south_rule);
    }
    state->points =
        add_zone(scene, (area){22.4F, 8, 29, 19}, CAI_ZONE_MODIFIER, CAI_OVERRIDE_BIAS, CAI_BIAS_LEFT);
    add_zone(scene, (area){26.6F, 13, 29, 14}, CAI_ZONE_GOAL, 0, 0);
    scene->switches[scene->switch_count++] =
        (scene_switch){"factory", "last zone turns right", {24, 0, 13.5F}, false};
    scene_add_prop(scene, (scene_prop){PROP_HATCH, NULL, HATCH, {0.9F, 0, 0.8F}});
    scene_add_label(scene, "hatch", (cai_vec3){2.6F, 0, 11.2F}, 0.7F);
    scene_add_label(scene, "safe", (cai_vec3){33.5F, 0, 8.2F}, 0.7F);
    scene_add_player(scene, (cai_vec3){35.2F, 0, 17.2F});
    scene->player.heading = (cai_vec3){-1, 0, 0};
}

static void open_hatch(sandbox_scene *scene) {
    if (scene->creature_count == WALKERS || scene_time(scene) < HATCH_SECONDS * scene->creature_count)
        return;
    cai_creature_desc desc = cai_default_creature_desc(scene->world);
    desc.position = HATCH;
    desc.layers = LAYER_AT_WORK;
    desc.bias = scene->creature_count % 2 == 0 ? CAI_BIAS_LEFT : CAI_BIAS_RIGHT;
    scene_add_creature(scene, desc);
}

/* A survivor is tagged, taken out of the zones' reach, and sent to a seat. The far seats fill first. */
static void welcome(sandbox_scene *scene, const cai_event *event) {
    if (event->type != CAI_EVENT_GOAL_REACHED)
        return;
    cai_creature_desc desc = {.struct_size = sizeof desc};
    scene_check(scene, cai_creature_get_desc(scene->world, event->creature, &desc));
    desc.layers = LAYER_SAVED;
    scene_check(scene, cai_creature_set_desc(scene->world, event->creature, &desc));

    cai_modifier tag = cai_default_modifier(scene->world);
    tag.overrides = CAI_OVERRIDE_TAG;
    tag.tag = SCENE_STATE_SAVED;
    scene_check(scene, cai_creature_set_modifier(scene->world, event->creature, 0, &tag, CAI_UNTIL_REMOVED));

    factory *state = scene->script_state;
    uint32_t rank = state->saved / 3;
    uint32_t file = state->saved++ % 3;
    cai_vec3 seat = {35 - 1.1F * (float)rank, 0, 12.3F + 1.2F * (float)file};
    scene_check(scene, cai_creature_go_to(scene->world, event->creature, &seat, CAI_GAIT_WALK));
}

static void flip_points(sandbox_scene *scene, uint32_t index) {
    const factory *state = scene->script_state;
    cai_modifier modifier = modifier_of(scene->world, CAI_OVERRIDE_BIAS,
                                        scene->switches[index].on ? CAI_BIAS_RIGHT : CAI_BIAS_LEFT);
    scene_check(scene, cai_zone_set_modifier(scene->world, state->points, &modifier));
}

const scene_script factory_script = {
    .name = "factory",
    .description = "Zones steer walkers from a hatch, past traps, to a goal",
    .seconds = 70,
    .make_level = make_level,
    .start = start,
    .before_tick = open_hatch,
    .on_event = welcome,
    .on_switch = flip_points,
};
