/* The second half of the tour's lap: guests come, use all that release 1.0 did not have, and go. They are so
 * many that the world then packs what is left. */
#include "tour.h"

#define GUESTS_COME 710
#define GUESTS_GO 1100
#define OWN_ZONES 4 /* The tour's, which come first. */
#define STACKED_ZONES 14

enum guest {
    GUEST_SENT,
    GUEST_CHASER,
    GUEST_STALKER,
    GUEST_IN_ZONES,
    FIRST_IDLE_GUEST,
};

static cai_creature guest(test_tour *tour, uint32_t nth) {
    return (cai_creature){tour_id(tour, CAI_KIND_CREATURE, TOUR_CREATURES + nth)};
}

static cai_vec3 guest_place(uint32_t nth) {
    uint32_t line = nth / 10;
    return xz(3 + (float)(nth % 10), -14 + 0.8F * (float)line);
}

static void add_guests(test_tour *tour) {
    cai_world *world = tour->world;
    for (uint32_t nth = 0; nth < TOUR_GUESTS; nth++) {
        cai_creature_desc desc = cai_default_creature_desc(world);
        desc.position = guest_place(nth);
        desc.suspended = nth >= FIRST_IDLE_GUEST;
        TOUR_CALL(tour, cai_creature_create(world, &desc, &(cai_creature){0}));
    }
    TOUR_CALL(tour,
              cai_creature_go_near(world, guest(tour, GUEST_SENT), &(cai_vec3){-5, 0, -13}, CAI_GAIT_RUN, 1));
    TOUR_CALL(tour, cai_creature_chase(world, guest(tour, GUEST_CHASER), tour_id(tour, CAI_KIND_ACTOR, 0),
                                       CAI_GAIT_RUN, 2));
    TOUR_CALL(tour, cai_creature_chase(world, guest(tour, GUEST_STALKER), guest(tour, GUEST_SENT).id,
                                       CAI_GAIT_WALK, 0));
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

static void swing_zone(test_tour *tour, float time) {
    cai_zone zone = {tour_id(tour, CAI_KIND_ZONE, OWN_ZONES)};
    cai_zone_desc desc = cai_default_zone_desc(tour->world);
    desc.half_size = xyz(3, 1, 0.01F);
    desc.position = xz(8, -14 + 4 * time);
    desc.rotation.y = time;
    TOUR_CALL(tour, cai_zone_set_desc(tour->world, zone, &desc));
}

static void see_guests_off(test_tour *tour) {
    for (uint32_t nth = 0; nth < TOUR_GUESTS; nth++) {
        TOUR_CALL(tour, cai_creature_destroy(tour->world, guest(tour, 0)));
    }
    for (uint32_t i = 0; i < STACKED_ZONES; i++) {
        TOUR_CALL(tour, cai_zone_destroy(tour->world, (cai_zone){tour_id(tour, CAI_KIND_ZONE, OWN_ZONES)}));
    }
}

void tour_host_guests(test_tour *tour, uint32_t frame) {
    if (frame == GUESTS_COME) {
        add_guests(tour);
        add_zones(tour);
    } else if (frame == GUESTS_GO) {
        see_guests_off(tour);
    } else if (frame > GUESTS_COME && frame < GUESTS_GO) {
        swing_zone(tour, (float)(frame - GUESTS_COME) / 60);
    }
}
