/* The calls that the game's bytes can ask for. */
#include "game.h"

#include <stdlib.h>
#include <string.h>

/* Wider than any body of a game that is not hostile. */
#define CLEARANCE 0.5F

/* What a call may use. It is all drawn first, as the order of a call's arguments is not fixed. */
typedef struct arguments {
    cai_creature creature;
    cai_actor actor;
    cai_species species;
    cai_path path;
    cai_zone zone;
    cai_herd herd;
    cai_vec3 point, way;
    float share; /* 0 to 1. */
    uint32_t bits;
} arguments;

static bool goes_wild(game *self) {
    return self->rules.hostile && game_pick(self, 8) == 7;
}

static float pick_number(game *self, float low, float high) {
    uint32_t choice = game_pick(self, 256);
    return goes_wild(self) ? game_wild_number(choice) : low + (high - low) * (float)choice / 255;
}

static cai_vec3 pick_vector(game *self, float reach) {
    cai_vec3 vector = {0, 0, 0};
    vector.x = pick_number(self, -reach, reach);
    vector.z = pick_number(self, -reach, reach);
    vector.y = self->rules.hostile && game_pick(self, 2) ? pick_number(self, -reach, reach) : 0;
    return vector;
}

static uint32_t count_of(game *self, uint32_t kind) {
    uint32_t count = 0;
    cai_world_get_ids(self->world, kind, NULL, 0, &count);
    return count;
}

static uint64_t pick_id(game *self, uint32_t kind) {
    uint64_t ids[GAME_MAX_OBJECTS] = {0};
    uint32_t count = 0;
    cai_world_get_ids(self->world, kind, ids, GAME_MAX_OBJECTS, &count);
    return ids[game_pick(self, count ? count : 1)];
}

/* Overwrites some 32-bit words of a desc. */
static void spoil(game *self, void *desc, uint32_t size) {
    while (self->rules.hostile && game_pick(self, 2)) {
        size_t word = 1 + game_pick(self, size / 4 - 1);
        uint32_t whole = game_pick(self, 256);
        float number = game_wild_number(whole);
        memcpy((char *)desc + 4 * word, game_pick(self, 4) ? (void *)&number : (void *)&whole, 4);
    }
}

/* Ends a function by making an object of `desc`, or by giving it to the picked one. */
#define CREATE_OR_SET(kind, code, creates, ...)                                                              \
    spoil(self, &desc, sizeof desc);                                                                         \
    return (creates) && count_of(self, code) < GAME_MAX_OBJECTS                                              \
               ? cai_##kind##_create(self->world, &desc, __VA_ARGS__)                                        \
               : cai_##kind##_set_desc(self->world, a.kind, &desc)

static cai_result shape_creature(game *self, arguments a) {
    cai_creature_desc desc = cai_default_creature_desc(self->world);
    desc.position = a.point;
    desc.heading = a.way;
    desc.bias = a.bits % 3;
    desc.species.id = a.bits & 4 ? a.species.id : 0;
    desc.path.id = a.bits % 5 == 1 ? a.path.id : 0;
    desc.herd.id = a.bits % 5 > 2 ? a.herd.id : 0;
    desc.suspended = a.bits % 23 == 22;
    desc.steer_only = goes_wild(self);
    CREATE_OR_SET(creature, CAI_KIND_CREATURE, a.share > 0.2F, &a.creature);
}

static cai_result shape_actor(game *self, arguments a) {
    cai_actor_desc desc = cai_default_actor_desc(self->world);
    desc.position = a.point;
    desc.layers = 1 + a.bits % 7;
    CREATE_OR_SET(actor, CAI_KIND_ACTOR, a.bits % 2, &a.actor);
}

static cai_result shape_species(game *self, arguments a) {
    cai_species_desc desc = cai_default_species_desc(self->world);
    desc.radius *= 0.5F + a.share;
    desc.walk_speed *= pick_number(self, 0.25F, 3);
    desc.steering = a.bits % 2;
    desc.centering = a.bits % 5;
    desc.turn_snap = (float)(a.bits % 3) * 45 * DEGREES;
    desc.avoid_ledges = a.bits % 7 > 1;
    desc.jump_distance = desc.jump_height = desc.jump_drop = a.bits % 3 == 1 ? a.share : 0;
    desc.notices = game_pick(self, 4);
    desc.flees_from = game_pick(self, 8) & 6;
    desc.chases = game_pick(self, 8) & 5;
    desc.investigates = game_pick(self, 8);
    desc.calm_time = desc.search_time = a.share;
    CREATE_OR_SET(species, CAI_KIND_SPECIES, a.bits & 8, &a.species);
}

static cai_result shape_herd(game *self, arguments a) {
    cai_herd_desc desc = cai_default_herd_desc(self->world);
    desc.target = a.actor;
    desc.pattern = a.bits % 5;
    desc.teleport_lost = a.bits % 2;
    desc.lost_distance *= 0.1F + a.share;
    desc.graze_radius = a.bits % 3 == 0 ? 2 * a.share : 0;
    CREATE_OR_SET(herd, CAI_KIND_HERD, a.bits & 8, &a.herd);
}

static cai_modifier pick_modifier(game *self, arguments a) {
    cai_modifier modifier = cai_default_modifier(self->world);
    modifier.overrides = game_pick(self, 128);
    modifier.bias = a.bits % 3;
    modifier.centering = a.bits % 5;
    modifier.speed_scale = 0.25F + 2 * a.share;
    modifier.direction = a.way;
    spoil(self, &modifier, sizeof modifier);
    return modifier;
}

static cai_result shape_zone(game *self, arguments a) {
    cai_modifier modifier = pick_modifier(self, a);
    cai_zone_desc desc = cai_default_zone_desc(self->world);
    desc.position = a.point;
    desc.role = a.bits % 11 < 3 ? a.bits % 11 : CAI_ZONE_MODIFIER;
    desc.shape = a.bits % 2;
    desc.lasting = a.bits % 3 == 1;
    desc.enabled = a.bits % 7 != 1;
    desc.rotation.y = a.way.x;
    desc.route_cost = a.bits % 5 == 1 ? 4 : 1;
    desc.closed_to_routes = a.bits % 13 == 1;
    desc.half_size.x = desc.radius = 4 * a.share;
    CREATE_OR_SET(zone, CAI_KIND_ZONE, a.bits & 8, &modifier, &a.zone);
}

static cai_result nudge_zone(game *self, arguments a) {
    cai_zone_desc desc = {.struct_size = sizeof desc};
    cai_zone_get_desc(self->world, a.zone, &desc);
    desc.position = plus(desc.position, a.way);
    desc.rotation.y += a.share / 4;
    return cai_zone_set_desc(self->world, a.zone, &desc);
}

static cai_result shape_path(game *self, arguments a) {
    cai_vec3 nodes[6];
    cai_link links[6];
    uint32_t count = 1 + game_pick(self, COUNT_OF(nodes));
    uint32_t link_count = a.bits % 2 ? game_pick(self, count + 1) : 0;
    for (uint32_t i = 0; i < count; i++) {
        nodes[i] = pick_vector(self, 9);
        links[i] = (cai_link){.from = i, .to = (i + 1 + game_pick(self, 2)) % count};
        links[i].needs_on = game_pick(self, 2);
    }
    const cai_link *given = link_count ? links : NULL;
    if (a.bits % 3 == 1) {
        return cai_path_set_graph(self->world, a.path, nodes, count, given, link_count);
    }
    cai_path_desc desc = cai_default_path_desc(self->world);
    desc.target = a.actor;
    desc.herd = a.herd;
    desc.solved = a.bits % 5 < 2;
    CREATE_OR_SET(path, CAI_KIND_PATH, a.bits & 8, nodes, count, given, link_count, &a.path);
}

static cai_result destroy(cai_world *world, uint32_t kind, uint64_t id) {
    switch (kind) {
    case CAI_KIND_ACTOR:
        return cai_actor_destroy(world, (cai_actor){id});
    case CAI_KIND_SPECIES:
        return cai_species_destroy(world, (cai_species){id});
    case CAI_KIND_PATH:
        return cai_path_destroy(world, (cai_path){id});
    case CAI_KIND_ZONE:
        return cai_zone_destroy(world, (cai_zone){id});
    case CAI_KIND_HERD:
        return cai_herd_destroy(world, (cai_herd){id});
    default:
        return cai_creature_destroy(world, (cai_creature){id});
    }
}

static cai_result destroy_something(game *self, arguments a) {
    uint32_t kind = a.bits % 8 <= CAI_KIND_HERD && a.bits % 8 > 0 ? a.bits % 8 : CAI_KIND_CREATURE;
    return destroy(self->world, kind, pick_id(self, kind));
}

/* Makes an object with default settings. Its id is 0 if that fails. */
static uint64_t add_plain(cai_world *world, uint32_t kind) {
    union {
        cai_creature creature;
        cai_actor actor;
        cai_species species;
        cai_path path;
        cai_zone zone;
        cai_herd herd;
    } made = {{0}};
    const cai_creature_desc creature = cai_default_creature_desc(world);
    const cai_actor_desc actor = cai_default_actor_desc(world);
    const cai_species_desc species = cai_default_species_desc(world);
    const cai_path_desc path = cai_default_path_desc(world);
    const cai_zone_desc zone = cai_default_zone_desc(world);
    const cai_herd_desc herd = cai_default_herd_desc(world);
    if (kind == CAI_KIND_CREATURE) {
        cai_creature_create(world, &creature, &made.creature);
    } else if (kind == CAI_KIND_ACTOR) {
        cai_actor_create(world, &actor, &made.actor);
    } else if (kind == CAI_KIND_SPECIES) {
        cai_species_create(world, &species, &made.species);
    } else if (kind == CAI_KIND_PATH) {
        cai_path_create(world, &path, &actor.position, 1, NULL, 0, &made.path);
    } else if (kind == CAI_KIND_ZONE) {
        cai_zone_create(world, &zone, NULL, &made.zone);
    } else {
        cai_herd_create(world, &herd, &made.herd);
    }
    return made.creature.id;
}

/* Leaves so many free slots that the world will pack the objects of a kind. */
static cai_result come_and_go(game *self, arguments a) {
    uint64_t ids[GAME_MAX_OBJECTS];
    const uint32_t kind = CAI_KIND_CREATURE + a.bits % CAI_KIND_HERD;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        ids[i] = add_plain(self->world, kind);
    }
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        destroy(self->world, kind, ids[i]);
    }
    return CAI_OK;
}

static uint64_t pick_target(game *self, arguments a) {
    return game_pick(self, 2) ? a.actor.id : pick_id(self, CAI_KIND_CREATURE);
}

static cai_result direct_creature(game *self, arguments a) {
    cai_world *world = self->world;
    cai_modifier modifier = pick_modifier(self, a);
    switch (game_pick(self, 12)) {
    case 0:
        return cai_creature_walk(world, a.creature);
    case 1:
        return cai_creature_follow(world, a.creature, a.path);
    case 2:
        return cai_creature_join(world, a.creature, a.herd);
    case 3:
        return cai_creature_go_to(world, a.creature, &a.point, a.bits % 3);
    case 4:
        return cai_creature_stop(world, a.creature);
    case 5:
        return cai_creature_teleport(world, a.creature, &a.point, &a.way);
    case 6:
        return cai_creature_push(world, a.creature, &a.point);
    case 7:
        return cai_creature_set_modifier(world, a.creature, a.bits % 5, &modifier, a.share);
    case 8:
        return cai_creature_remove_modifier(world, a.creature, a.bits % 5);
    case 9:
        return cai_creature_go_near(world, a.creature, &a.point, a.bits % 3, a.share);
    case 10:
        return cai_creature_chase(world, a.creature, pick_target(self, a), a.bits % 3, a.share);
    default:
        return cai_creature_clear_modifiers(world, a.creature);
    }
}

static cai_result roam(game *self, arguments a) {
    cai_roam_desc desc = cai_default_roam_desc(self->world);
    desc.zone.id = a.bits % 3 ? 0 : a.zone.id;
    desc.pause_time = desc.flocking = a.share;
    spoil(self, &desc, sizeof desc);
    return cai_creature_roam(self->world, a.creature, a.bits % 2 ? &a.point : NULL, &desc);
}

static cai_result patrol(game *self, arguments a) {
    const cai_waypoint beat[] = {{a.point, a.share, a.way}, {a.way, 0, {0, 0, 0}}, {a.point, 0, {0, 0, 0}}};
    cai_patrol_desc desc = cai_default_patrol_desc(self->world);
    desc.mode = a.bits % 3;
    desc.path.id = a.bits % 4 ? 0 : a.path.id;
    spoil(self, &desc, sizeof desc);
    return cai_creature_patrol(self->world, a.creature, beat, a.bits % 4, &desc);
}

static cai_result make_noise(game *self, arguments a) {
    cai_noise_desc desc = cai_default_noise_desc(self->world);
    desc.position = a.point;
    desc.source = a.bits % 2 ? pick_target(self, a) : 0;
    spoil(self, &desc, sizeof desc);
    return cai_world_make_noise(self->world, &desc);
}

static cai_result enliven_creature(game *self, arguments a) {
    cai_world *world = self->world;
    /* Only a hostile throw may be high enough to clear the walls. */
    const cai_vec3 thrown = plus(a.point, xyz(0, 3 * a.share, 0));
    switch (game_pick(self, 10)) {
    case 0:
        return roam(self, a);
    case 1:
        return patrol(self, a);
    case 2:
        return make_noise(self, a);
    case 3:
        return cai_creature_flee(world, a.creature, pick_target(self, a));
    case 4:
        return cai_creature_investigate(world, a.creature, &a.point);
    case 5:
        return cai_creature_calm(world, a.creature);
    case 6:
        return cai_creature_face(world, a.creature, a.bits % 4 ? &a.point : NULL);
    case 7:
        return cai_creature_watch(world, a.creature, a.bits % 4 ? pick_target(self, a) : 0);
    case 8:
        return cai_creature_throw(world, a.creature, &thrown);
    default:
        return cai_world_find_creatures(world, &a.point, 9 * a.share, a.bits, &a.creature, 1, NULL);
    }
}

static cai_result shape_link(game *self, arguments a) {
    cai_route_link_desc desc = cai_default_route_link_desc(self->world);
    desc.from = pick_vector(self, 9);
    desc.to = a.point;
    desc.two_way =
        a.bits % 3 == 1 && (self->rules.hostile || level_wall_distance(&self->level, desc.from) > CLEARANCE);
    desc.teleports = a.bits % 5 < 2;
    desc.cost = a.share;
    spoil(self, &desc, sizeof desc);
    return cai_route_link_set(self->world, a.bits % 4, &desc);
}

static cai_result reload_map(game *self) {
    uint64_t size = 0;
    cai_route_map_save(self->world, NULL, 0, &size);
    void *map = malloc((size_t)size);
    cai_route_map_save(self->world, map, size, &size);
    cai_result result = cai_route_map_load(self->world, map, size);
    free(map);
    return result;
}

static cai_result use_routes(game *self, arguments a) {
    cai_world *world = self->world;
    cai_route_info info = {.struct_size = sizeof info};
    cai_route_point points[4];
    cai_route_query query = cai_default_route_query(world);
    query.species.id = a.bits % 2 ? a.species.id : 0;
    query.max_rays = 64 + 4 * a.bits;
    switch (game_pick(self, 10)) {
    case 0:
    case 1:
        return shape_link(self, a);
    case 2:
        return cai_route_link_remove(world, a.bits % 4);
    case 3:
        return cai_creature_finish_link(world, a.creature);
    case 4:
        return cai_route_find(world, &query, &a.point, &a.way, &info, points, sizeof *points,
                              COUNT_OF(points), NULL);
    case 5:
        return cai_route_random_point(world, &query, &a.point, 9 * a.share, a.bits, &info);
    case 6:
        return cai_route_learn(world, &query, &a.point, 9 * a.share, &info.status);
    case 7:
        return cai_creature_get_route(world, a.creature, &info, points, sizeof *points, COUNT_OF(points),
                                      NULL);
    case 8:
        return reload_map(self);
    default:
        return cai_route_map_clear(world);
    }
}

static cai_result walk_actor(game *self, arguments a) {
    cai_actor_desc desc = {.struct_size = sizeof desc};
    cai_actor_get_desc(self->world, a.actor, &desc);
    cai_vec3 next = plus(desc.position, a.way);
    return a.bits % 8 ? cai_actor_move(self->world, a.actor, &next)
                      : cai_actor_teleport(self->world, a.actor, &a.point);
}

static cai_result change_level(game *self, arguments a) {
    cai_world *world = self->world;
    const cai_offset offsets[] = {{a.way.x, a.way.z}, {a.point.x, a.point.z}};
    /* The last three move creatures without regard for walls. */
    switch (game_pick(self, self->rules.hostile ? 9 : 6)) {
    case 0:
        return cai_path_set_level_event(world, a.path, 0, a.bits % 2);
    case 1:
        return cai_path_move_nodes(world, a.path, a.bits % 4, &a.point, 1);
    case 2:
        if (a.bits & 16) {
            return a.bits % 3 ? cai_herd_go_to(world, a.herd, &a.point, CAI_GAIT_WALK + a.bits % 2)
                              : cai_herd_recall(world, a.herd);
        }
        return cai_herd_set_offsets(world, a.herd, offsets, a.bits % 3);
    case 3:
        return cai_zone_set_modifier(world, a.zone, NULL);
    case 4:
        return cai_world_announce_change(world, &a.way, &a.point);
    case 5:
        return cai_path_project(world, a.path, &a.point,
                                &(cai_projection){.struct_size = sizeof(cai_projection)});
    case 6:
        return cai_world_shift_origin(world, &a.way);
    case 7:
        return cai_creature_carry(world, a.creature, &a.way, a.share);
    default:
        return cai_creatures_report_positions(world, &a.creature, &a.point, 1);
    }
}

cai_result game_call(game *self) {
    static cai_result (*const calls[])(game *, arguments) = {
        shape_creature, shape_creature, shape_creature,    shape_actor,      shape_species,    shape_herd,
        shape_zone,     shape_path,     destroy_something, direct_creature,  direct_creature,  walk_actor,
        change_level,   nudge_zone,     come_and_go,       enliven_creature, enliven_creature, use_routes};
    arguments a;
    a.creature.id = pick_id(self, CAI_KIND_CREATURE);
    a.actor.id = pick_id(self, CAI_KIND_ACTOR);
    a.species.id = pick_id(self, CAI_KIND_SPECIES);
    a.path.id = pick_id(self, CAI_KIND_PATH);
    a.zone.id = pick_id(self, CAI_KIND_ZONE);
    a.herd.id = pick_id(self, CAI_KIND_HERD);
    a.point = pick_vector(self, 9);
    a.way = pick_vector(self, 1);
    a.share = pick_number(self, 0, 1);
    a.bits = game_pick(self, 256);
    if (!self->rules.hostile && level_wall_distance(&self->level, a.point) < CLEARANCE) {
        return CAI_OK;
    }
    return calls[game_pick(self, COUNT_OF(calls))](self, a);
}
