/* What is in the tour's world at its start. */
#include "tour.h"

static void add_species(test_tour *tour) {
    for (uint32_t i = 0; i < 2; i++) {
        cai_species_desc desc = cai_default_species_desc(tour->world);
        desc.user_data = 10 + i;
        desc.radius = i ? 0.4F : 0.25F;
        desc.walk_speed = i ? 1.25F : 2.5F;
        desc.steering = i ? CAI_STEERING_SCORED : CAI_STEERING_FAN;
        desc.centering = i ? CAI_CENTERING_OFF : CAI_CENTERING_CLEAR;
        desc.turn_snap = i ? 0 : 45 * DEGREES;
        desc.avoid_ledges = i;
        cai_species species;
        TOUR_CALL(tour, cai_species_create(tour->world, &desc, &species));
    }
}

static void add_herds(test_tour *tour, cai_actor player) {
    const cai_offset places[] = {{0, 0}, {-1, 1}, {-1, -1}};
    cai_herd herd;
    for (uint32_t i = 0; i < 2; i++) {
        cai_herd_desc desc = cai_default_herd_desc(tour->world);
        desc.user_data = 20 + i;
        desc.target = player;
        desc.pattern = i ? CAI_PATTERN_CUSTOM : CAI_PATTERN_RINGS;
        desc.distance = i ? 6 : 2;
        desc.lost_distance = 8;
        desc.teleport_lost = i;
        desc.graze_radius = (float)i;
        TOUR_CALL(tour, cai_herd_create(tour->world, &desc, &herd));
    }
    TOUR_CALL(tour, cai_herd_set_offsets(tour->world, herd, places, COUNT_OF(places)));
}

static void add_path(test_tour *tour, cai_actor player) {
    const cai_vec3 nodes[] = {xz(-12, -9), xz(-6, -9), xz(-2, -9), xz(-6, -13), xz(3, -9)};
    const cai_link links[] = {{0, 1, 0, 0}, {1, 2, 1, 0}, {1, 3, 0, 2}, {2, 4, 0, 0}};
    cai_path_desc desc = cai_default_path_desc(tour->world);
    desc.user_data = 30;
    desc.target = player;
    desc.herd.id = tour_id(tour, CAI_KIND_HERD, 0);
    desc.reach = 5;
    cai_path path;
    TOUR_CALL(tour,
              cai_path_create(tour->world, &desc, nodes, COUNT_OF(nodes), links, COUNT_OF(links), &path));
}

static void add_zones(test_tour *tour) {
    cai_modifier modifier = cai_default_modifier(tour->world);
    modifier.overrides = CAI_OVERRIDE_BIAS | CAI_OVERRIDE_CENTERING | CAI_OVERRIDE_SPEED;
    modifier.bias = CAI_BIAS_RIGHT;
    modifier.centering = CAI_CENTERING_MIDDLE;
    modifier.speed_scale = 1.5F;
    const uint32_t roles[] = {CAI_ZONE_MODIFIER, CAI_ZONE_MODIFIER, CAI_ZONE_TRAP, CAI_ZONE_GOAL};
    const cai_vec3 places[] = {xz(-7, 11), xz(-4, 13), xz(-6, 6), xz(-4, 8)};
    for (uint32_t i = 0; i < COUNT_OF(roles); i++) {
        cai_zone_desc desc = cai_default_zone_desc(tour->world);
        desc.user_data = 40 + i;
        desc.role = roles[i];
        desc.position = places[i];
        desc.shape = i % 2 ? CAI_SHAPE_SPHERE : CAI_SHAPE_BOX;
        desc.rotation = (cai_quat){0, 0.25F, 0, 1};
        desc.lasting = i == 1;
        cai_zone zone;
        TOUR_CALL(tour, cai_zone_create(tour->world, &desc, i < 2 ? &modifier : NULL, &zone));
    }
}

static cai_creature_desc creature_desc(test_tour *tour, uint32_t nth) {
    cai_creature_desc desc = cai_default_creature_desc(tour->world);
    desc.user_data = TOUR_USER_DATA + nth;
    if (nth < TOUR_FOLLOWERS) {
        desc.position = xz(nth < 5 ? -10 : -13, 6 + 1.75F * (float)(nth % 5));
        desc.species.id = nth % 3 < 2 ? tour_id(tour, CAI_KIND_SPECIES, nth % 3) : 0;
        desc.bias = nth % 3;
    } else if (nth < TOUR_MEMBERS) {
        desc.position = xz(-12 + (float)(nth - TOUR_FOLLOWERS), -9);
        desc.path.id = tour_id(tour, CAI_KIND_PATH, 0);
    } else if (nth < TOUR_DIRECTED) {
        uint32_t row = (nth - TOUR_MEMBERS) / 4;
        desc.position = xz(-13 + (float)(nth % 4), -3 + (float)row);
        desc.herd.id = tour_id(tour, CAI_KIND_HERD, row / 2);
    } else {
        desc.position = xz(2 + 2 * (float)(nth - TOUR_DIRECTED), 3);
        desc.steer_only = nth == TOUR_STEERED;
        desc.suspended = nth == TOUR_SUSPENDED;
        desc.layers = 2;
    }
    return desc;
}

void tour_populate(test_tour *tour) {
    cai_actor_desc body = cai_default_actor_desc(tour->world);
    body.position = xz(-9, -7);
    body.user_data = 50;
    cai_actor player;
    TOUR_CALL(tour, cai_actor_create(tour->world, &body, &player));
    add_species(tour);
    add_herds(tour, player);
    add_path(tour, player);
    add_zones(tour);
    for (uint32_t nth = 0; nth < TOUR_CREATURES; nth++) {
        cai_creature_desc desc = creature_desc(tour, nth);
        cai_creature creature;
        TOUR_CALL(tour, cai_creature_create(tour->world, &desc, &creature));
    }
}
