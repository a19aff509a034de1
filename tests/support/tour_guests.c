/* The second half of the tour's lap: guests come, use routes, senses and moving floors, and go. They are so
 * many that the world then packs what is left. */
#include "tour.h"

#include <stdlib.h>

#define GUESTS_COME 710
#define GUESTS_GO 1100
/* The tour's own, which come first. */
#define OWN_ZONES 4
#define OWN_SPECIES 2
#define OWN_ACTORS 1

#define STACKED_ZONES 14
#define DOG_LAYER 4
#define LADDER 7
#define TELEPORTER 3

enum guest {
    GUEST_SENT,
    GUEST_CHASER,
    GUEST_STALKER,
    GUEST_IN_ZONES,
    GUEST_SHEEP,
    GUEST_GUARD = GUEST_SHEEP + 3,
    GUEST_JUMPER,
    GUEST_CLIMBER,
    GUEST_RIDER,
    GUEST_THROWN,
    GUEST_DROPPED,
    FIRST_IDLE_GUEST,
};

enum guest_species {
    SHEEP,
    GUARDS,
    GUEST_SPECIES,
};

static cai_creature guest(test_tour *tour, uint32_t nth) {
    return (cai_creature){tour_id(tour, CAI_KIND_CREATURE, TOUR_CREATURES + nth)};
}

static cai_species guest_species(test_tour *tour, uint32_t nth) {
    return (cai_species){tour_id(tour, CAI_KIND_SPECIES, OWN_SPECIES + nth)};
}

static cai_actor dog(test_tour *tour) {
    return (cai_actor){tour_id(tour, CAI_KIND_ACTOR, OWN_ACTORS)};
}

static cai_herd sent_herd(test_tour *tour) {
    return (cai_herd){tour_id(tour, CAI_KIND_HERD, 1)};
}

static cai_vec3 guest_place(uint32_t nth) {
    uint32_t line = nth / 10;
    return xz(3 + (float)(nth % 10), -14 + 0.8F * (float)line);
}

static float seconds_since_arrival(uint32_t frame) {
    return (float)(frame - GUESTS_COME) / 60;
}

static bool guests_are_here(uint32_t frame) {
    return frame >= GUESTS_COME && frame < GUESTS_GO;
}

/* A ferry, and a crate that slides into whoever is in its way. */
void tour_build_for_guests(test_level *level, uint32_t frame) {
    level->names_colliders = level->tells_what_is_fixed = guests_are_here(frame);
    if (guests_are_here(frame)) {
        const cai_vec3 velocity = xz(0.5F, 0);
        const cai_vec3 moved = times(velocity, seconds_since_arrival(frame));
        level_piece ferry = level_solid(level, plus(xz(2, 12), moved), plus(xyz(4, 0.2F, 14.5F), moved));
        level_solid_of(level, ferry)->velocity = velocity;
        level_piece crate = level_solid(level, plus(xz(8, 4), moved), plus(xyz(9, 1, 6), moved));
        level_solid_of(level, crate)->velocity = velocity;
    }
}

static void add_species_and_dog(test_tour *tour) {
    for (uint32_t nth = 0; nth < GUEST_SPECIES; nth++) {
        cai_species_desc desc = cai_default_species_desc(tour->world);
        desc.flees_from = nth == SHEEP ? DOG_LAYER : 0;
        desc.chases = nth == GUARDS ? DOG_LAYER : 0;
        desc.jump_distance = desc.jump_height = desc.jump_drop = nth == GUARDS ? 2 : 0;
        desc.sight_range = nth == GUARDS ? 4 : 8;
        desc.calm_time = desc.search_time = 0.5F;
        TOUR_CALL(tour, cai_species_create(tour->world, &desc, &(cai_species){0}));
    }
    cai_actor_desc desc = cai_default_actor_desc(tour->world);
    desc.layers = DOG_LAYER;
    desc.position = xz(14, 0);
    TOUR_CALL(tour, cai_actor_create(tour->world, &desc, &(cai_actor){0}));
}

static void add_guests(test_tour *tour) {
    static const cai_vec3 own_places[FIRST_IDLE_GUEST] = {[GUEST_JUMPER] = {11, 0, 7},
                                                          [GUEST_CLIMBER] = {14, 0, 7},
                                                          [GUEST_RIDER] = {3, 0.2F, 13},
                                                          [GUEST_THROWN] = {9.5F, 0, 5},
                                                          [GUEST_DROPPED] = {20, 0, 0}};
    for (uint32_t nth = 0; nth < TOUR_GUESTS; nth++) {
        cai_creature_desc desc = cai_default_creature_desc(tour->world);
        desc.suspended = nth >= FIRST_IDLE_GUEST;
        desc.position = nth >= GUEST_JUMPER && !desc.suspended ? own_places[nth] : guest_place(nth);
        if (nth >= GUEST_SHEEP && nth <= GUEST_JUMPER) {
            desc.species = guest_species(tour, nth < GUEST_GUARD ? SHEEP : GUARDS);
        }
        TOUR_CALL(tour, cai_creature_create(tour->world, &desc, &(cai_creature){0}));
    }
}

static void give_orders(test_tour *tour) {
    cai_world *world = tour->world;
    TOUR_CALL(tour,
              cai_creature_go_near(world, guest(tour, GUEST_SENT), &(cai_vec3){-5, 0, -13}, CAI_GAIT_RUN, 1));
    TOUR_CALL(tour, cai_creature_chase(world, guest(tour, GUEST_CHASER), tour_id(tour, CAI_KIND_ACTOR, 0),
                                       CAI_GAIT_RUN, 2));
    TOUR_CALL(tour, cai_creature_chase(world, guest(tour, GUEST_STALKER), guest(tour, GUEST_SENT).id,
                                       CAI_GAIT_WALK, 0));
    for (uint32_t nth = GUEST_SHEEP; nth < GUEST_GUARD; nth++) {
        TOUR_CALL(tour, cai_creature_roam(world, guest(tour, nth), NULL, NULL));
    }
    const cai_waypoint beat[] = {{{12, 0, -14}, 0.25F, {0, 0, 1}}, {{13, 0, -10}, 0, {0, 0, 0}}};
    TOUR_CALL(tour, cai_creature_patrol(world, guest(tour, GUEST_GUARD), beat, COUNT_OF(beat), NULL));
    for (uint32_t nth = GUEST_JUMPER; nth <= GUEST_CLIMBER; nth++) {
        const cai_vec3 plateau = xyz(nth == GUEST_JUMPER ? 11 : 12, 1.5F, 11);
        TOUR_CALL(tour, cai_creature_go_to(world, guest(tour, nth), &plateau, CAI_GAIT_RUN));
    }
    TOUR_CALL(tour, cai_herd_go_to(world, sent_herd(tour), &(cai_vec3){7, 0, 0}, CAI_GAIT_RUN));
    TOUR_CALL(tour, cai_creature_stop(world, guest(tour, GUEST_RIDER)));
    TOUR_CALL(tour, cai_creature_watch(world, guest(tour, GUEST_RIDER), dog(tour).id));
    TOUR_CALL(tour, cai_creature_stop(world, guest(tour, GUEST_THROWN)));
    TOUR_CALL(tour, cai_creature_face(world, guest(tour, GUEST_THROWN), &beat[0].position));
}

static void add_zones(test_tour *tour) {
    for (uint32_t i = 0; i < STACKED_ZONES; i++) {
        cai_modifier modifier = cai_default_modifier(tour->world);
        modifier.overrides = CAI_OVERRIDE_SPEED;
        modifier.priority = (int32_t)(i * 5 % 7);
        modifier.speed_scale = 0.5F + 0.03125F * (float)i;
        cai_zone_desc desc = cai_default_zone_desc(tour->world);
        desc.position = guest_place(GUEST_IN_ZONES);
        desc.half_size.x = 1 + 0.125F * (float)i;
        desc.route_cost = i == 1 ? 3 : 1;
        TOUR_CALL(tour, cai_zone_create(tour->world, &desc, &modifier, &(cai_zone){0}));
    }
}

static void add_links(test_tour *tour) {
    cai_route_link_desc desc = cai_default_route_link_desc(tour->world);
    desc.from = xz(14, 9);
    desc.to = xyz(12.5F, 1.5F, 9);
    TOUR_CALL(tour, cai_route_link_set(tour->world, LADDER, &desc));
    desc.from = xz(2, -3);
    desc.to = xz(-2, -3);
    desc.teleports = desc.two_way = 1;
    TOUR_CALL(tour, cai_route_link_set(tour->world, TELEPORTER, &desc));
}

static void set_kill_height(test_tour *tour, uint32_t on) {
    cai_world_desc desc = {.struct_size = sizeof desc};
    TOUR_CALL(tour, cai_world_get_desc(tour->world, &desc));
    desc.has_kill_height = on;
    desc.kill_height = -5;
    TOUR_CALL(tour, cai_world_set_desc(tour->world, &desc));
}

static void swing_zone(test_tour *tour, float time) {
    cai_zone zone = {tour_id(tour, CAI_KIND_ZONE, OWN_ZONES)};
    cai_zone_desc desc = cai_default_zone_desc(tour->world);
    desc.half_size = xyz(3, 1, 0.01F);
    desc.position = xz(8, -14 + 4 * time);
    desc.rotation.y = time;
    TOUR_CALL(tour, cai_zone_set_desc(tour->world, zone, &desc));
}

static void ask_the_way(test_tour *tour) {
    cai_world *world = tour->world;
    const cai_vec3 from = xz(-4, 1);
    cai_route_info info = {.struct_size = sizeof info};
    uint32_t status = 0;
    TOUR_CALL(tour, cai_route_find(world, NULL, &from, &(cai_vec3){-2, 0, 3}, &info, NULL,
                                   sizeof(cai_route_point), 0, NULL));
    TOUR_CALL(tour, cai_route_random_point(world, NULL, &from, 2, 1, &info));
    TOUR_CALL(tour, cai_route_learn(world, NULL, &from, 3, &status));
}

static void reload_map(test_tour *tour) {
    uint64_t size = 0;
    TOUR_CALL(tour, cai_route_map_save(tour->world, NULL, 0, &size));
    void *map = malloc((size_t)size);
    TOUR_CALL(tour, cai_route_map_save(tour->world, map, size, &size));
    TOUR_CALL(tour, cai_route_map_clear(tour->world));
    TOUR_CALL(tour, cai_route_map_load(tour->world, map, size));
    free(map);
}

static void startle(test_tour *tour) {
    cai_world *world = tour->world;
    cai_noise_desc noise = cai_default_noise_desc(world);
    noise.position = xz(12, -9);
    TOUR_CALL(tour, cai_world_make_noise(world, &noise));
    TOUR_CALL(tour, cai_world_find_creatures(world, &noise.position, 9, UINT32_MAX, NULL, 0, NULL));
    TOUR_CALL(tour, cai_creature_throw(world, guest(tour, GUEST_THROWN), &(cai_vec3){1, 4, -2}));
    TOUR_CALL(tour, cai_creature_flee(world, guest(tour, GUEST_IN_ZONES), dog(tour).id));
    TOUR_CALL(tour, cai_creature_investigate(world, guest(tour, GUEST_STALKER), &noise.position));
}

static void entertain_guests(test_tour *tour, uint32_t frame) {
    float time = seconds_since_arrival(frame);
    swing_zone(tour, time);
    const cai_vec3 run = xz(13, fminf(fabsf(6 * time - 13) - 13, 3));
    TOUR_CALL(tour, cai_actor_move(tour->world, dog(tour), &run));
    if (frame % 40 == 0) {
        /* Refused unless it is on the ladder. */
        cai_creature_finish_link(tour->world, guest(tour, GUEST_CLIMBER));
    }
    if (frame == TOUR_FULL_FRAME - 10) {
        startle(tour);
    } else if (frame == GUESTS_GO - 60) {
        ask_the_way(tour);
        TOUR_CALL(tour, cai_creature_calm(tour->world, guest(tour, GUEST_IN_ZONES)));
    } else if (frame == GUESTS_GO - 30) {
        reload_map(tour);
    }
}

static void see_guests_off(test_tour *tour) {
    cai_world *world = tour->world;
    TOUR_CALL(tour, cai_actor_destroy(world, dog(tour)));
    for (uint32_t nth = 0; nth < TOUR_GUESTS; nth++) {
        TOUR_CALL(tour, cai_creature_destroy(world, guest(tour, 0)));
    }
    for (uint32_t i = 0; i < STACKED_ZONES; i++) {
        TOUR_CALL(tour, cai_zone_destroy(world, (cai_zone){tour_id(tour, CAI_KIND_ZONE, OWN_ZONES)}));
    }
    for (uint32_t i = 0; i < GUEST_SPECIES; i++) {
        TOUR_CALL(tour, cai_species_destroy(world, guest_species(tour, 0)));
    }
    TOUR_CALL(tour, cai_route_link_remove(world, LADDER));
    TOUR_CALL(tour, cai_route_link_remove(world, TELEPORTER));
    TOUR_CALL(tour, cai_herd_recall(world, sent_herd(tour)));
    set_kill_height(tour, 0);
}

void tour_host_guests(test_tour *tour, uint32_t frame) {
    if (frame == GUESTS_COME) {
        add_species_and_dog(tour);
        add_guests(tour);
        give_orders(tour);
        add_zones(tour);
        add_links(tour);
        set_kill_height(tour, 1);
    } else if (frame == GUESTS_GO) {
        see_guests_off(tour);
    } else if (guests_are_here(frame)) {
        entertain_guests(tour, frame);
    }
}
