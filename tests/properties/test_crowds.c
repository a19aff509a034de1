/* Random crowds of mixed sizes never lock and never overlap. */
#include "cast.h"

#define MOST 48
#define KINDS 3
#define MOST_OVERLAP 0.1 /* Of two radii together. */
#define MOST_WALL_DEPTH (1.0 / 3)

typedef struct test_mix {
    cai_species species[KINDS];
    float radii[KINDS];
    float largest;
    float slowest;
} test_mix;

typedef struct test_trip {
    cai_creature creature;
    cai_species species;
    float radius;
    cai_vec3 start;
    cai_vec3 goal;
} test_trip;

/* Along X, with its middle at the origin. */
typedef struct test_passage {
    float width;
    float length;
} test_passage;

static test_mix make_mix(test_rig *rig) {
    test_mix mix = {.slowest = INFINITY};
    for (int i = 0; i < KINDS; i++) {
        cai_species_desc desc = cai_default_species_desc(rig->world);
        desc.radius = mix.radii[i] = rig_random(rig, 0.15F, 0.3F + 0.15F * (float)i);
        desc.height = rig_random(rig, 0.6F, 2);
        desc.walk_speed = rig_random(rig, 1.2F, 2.5F);
        mix.species[i] = rig_use_species(rig, &desc);
        mix.largest = fmaxf(mix.largest, desc.radius);
        mix.slowest = fminf(mix.slowest, desc.walk_speed);
    }
    return mix;
}

/* Returns its radius. */
static float use_any_kind(test_rig *rig, const test_mix *mix) {
    uint32_t kind = rig_random_index(rig, KINDS);
    rig->species = mix->species[kind];
    return mix->radii[kind];
}

static void build_wall_with_gap(test_rig *rig, float from, float to, float width) {
    level_solid(&rig->level, xz(from, width / 2), xyz(to, 3, 60));
    level_solid(&rig->level, xz(from, -60), xyz(to, 3, -width / 2));
}

/* A line of sight through the passage. The trip may start inside it, and ends well beyond it. */
static test_trip draw_trip(test_rig *rig, test_passage passage, float radius, float way) {
    float half = passage.length / 2;
    cai_vec3 entry = jitter(rig, xz(-way * half, 0), 0, 0.45F * passage.width);
    cai_vec3 exit = jitter(rig, xz(way * half, 0), 0, 0.45F * passage.width);
    float slant = fminf(fmaxf((exit.z - entry.z) / passage.length, -1), 1);
    cai_vec3 line = xz(way, slant);
    test_trip trip = {.radius = radius};
    trip.start = plus(entry, times(line, rig_random(rig, -12, passage.length)));
    trip.goal = plus(entry, times(line, passage.length + rig_random(rig, 4, 18)));
    return trip;
}

static bool has_room(const test_rig *rig, const test_trip *trips, uint32_t count, test_trip trip) {
    bool room = level_depth(&rig->level, trip.start, trip.radius + 0.02F, 2) == 0;
    for (const test_trip *other = trips; other < trips + count; other++) {
        float least = trip.radius + other->radius + 0.05F;
        room =
            room && apart(trip.start, other->start) > least && apart(trip.goal, other->goal) > least + 0.3F;
    }
    return room;
}

static void assert_nothing_overlaps(test_rig *rig) {
    if (rig->worst.overlap > MOST_OVERLAP || rig->worst.solid_depth > MOST_WALL_DEPTH) {
        fail_msg("At %.2f s bodies overlap by %.2f of their radii, and a wall by %.2f of one", rig->time,
                 rig->worst.overlap, rig->worst.solid_depth);
    }
}

static bool has_arrived(const test_rig *rig, const test_trip *trip, float tolerance) {
    bool reported = raised(rig, CAI_EVENT_ARRIVED, trip->creature);
    if (reported &&
        apart(rig_event(rig, CAI_EVENT_ARRIVED, trip->creature, 0).position, trip->goal) < tolerance) {
        return true;
    }
    const char *end = raised(rig, CAI_EVENT_STUCK, trip->creature) ? "gave up" : "is still on its way";
    cai_vec3 feet = rig_position(rig, trip->creature);
    print_error("One of radius %.2f %s, at (%.2f, %.2f), %.1f m from its goal\n", trip->radius,
                reported ? "claimed to arrive" : end, feet.x, feet.z, apart(feet, trip->goal));
    return false;
}

static void send_both_ways(test_rig *rig, const test_mix *mix, test_passage passage) {
    test_trip trips[MOST];
    uint32_t count = 0;
    const uint32_t wanted =
        2 + rig_random_index(rig, (uint32_t)fminf(8 * passage.width / mix->largest, MOST - 1));
    const float eastward = rig_random(rig, 0.3F, 0.9F);
    for (int tries = 0; tries < 20 * MOST && count < wanted; tries++) {
        float radius = use_any_kind(rig, mix);
        test_trip trip = draw_trip(rig, passage, radius, rig_random(rig, 0, 1) < eastward ? 1 : -1);
        if (has_room(rig, trips, count, trip)) {
            trip.species = rig->species;
            trips[count++] = trip;
        }
    }
    const float angle = rig_random_angle(rig);
    level_turn_solids(&rig->level, angle);
    for (test_trip *trip = trips; trip < trips + count; trip++) {
        rig->species = trip->species;
        trip->goal = turned_left(trip->goal, angle);
        trip->creature = place_anyhow(rig, turned_left(trip->start, angle));
        rig_send(rig, trip->creature, trip->goal, rig_random_index(rig, 8) ? CAI_GAIT_WALK : CAI_GAIT_RUN);
    }
    print_message("%u of radius up to %.2f, in a passage %.2f wide and %.1f long\n", count, mix->largest,
                  passage.width, passage.length);
    rig->after_tick = assert_nothing_overlaps;
    /* Time enough to go through one by one. */
    run_until_all_arrive(rig, 20 + (30 + (float)count * (passage.length + 3)) / mix->slowest);
    uint32_t arrived = 0;
    for (uint32_t i = 0; i < count; i++) {
        arrived += has_arrived(rig, &trips[i], 1 + 2 * mix->largest);
    }
    assert_near(arrived, count, 0);
}

/* On odd seeds it is too narrow for two of the largest. */
static float draw_width(test_rig *rig, const test_mix *mix) {
    return 2 * mix->largest * (rig->seed % 2 ? rig_random(rig, 1.25F, 1.95F) : rig_random(rig, 2, 5));
}

static void through_a_door(test_rig *rig) {
    test_mix mix = make_mix(rig);
    test_passage door = {.width = draw_width(rig, &mix)};
    door.length = rig_random(rig, 0.1F, 0.8F);
    build_wall_with_gap(rig, -door.length / 2, door.length / 2, door.width);
    send_both_ways(rig, &mix, door);
}

static void through_a_corridor(test_rig *rig) {
    test_mix mix = make_mix(rig);
    test_passage corridor = {.width = draw_width(rig, &mix)};
    corridor.length = rig_random(rig, 2, 10);
    build_wall_with_gap(rig, -corridor.length / 2, corridor.length / 2, corridor.width);
    send_both_ways(rig, &mix, corridor);
}

static void through_a_room_with_two_doors(test_rig *rig) {
    test_mix mix = make_mix(rig);
    test_passage doors = {.width = draw_width(rig, &mix)};
    doors.length = rig_random(rig, 4, 9);
    float half = doors.length / 2;
    build_wall_with_gap(rig, -half, 0.3F - half, doors.width);
    build_wall_with_gap(rig, half - 0.3F, half, doors.width);
    build_wall_with_gap(rig, -half, half, doors.width + rig_random(rig, 1, 4));
    send_both_ways(rig, &mix, doors);
}

/* Though the one outside is nearer to its goal. */
static void one_in_a_passage_goes_first(test_rig *rig) {
    build_wall_with_gap(rig, -6, 0, 0.8F);
    const cai_creature leaving = place_standing(rig, xz(-4, 0));
    const cai_creature coming = place_standing(rig, jitter(rig, xz(0.6F, 0), 0.1F, 0.05F));
    rig_send(rig, leaving, xz(40, 0), CAI_GAIT_WALK);
    while (rig_position(rig, leaving).x < -1.2F && rig->time < 5) {
        rig_tick(rig, RIG_TICK);
    }
    rig_send(rig, coming, xz(-8, 0), CAI_GAIT_WALK);
    rig_run(rig, 3.5F);
    assert_at_least(rig_position(rig, leaving).x, 1);
    rig_run(rig, 8);
    assert_true(raised(rig, CAI_EVENT_ARRIVED, coming));
}

static void a_heap_in_a_corner_comes_apart(test_rig *rig) {
    test_mix mix = make_mix(rig);
    const bool stand = rig->seed % 2;
    const float half_angle = rig_random(rig, 30, 60) * DEGREES;
    const float angle = rig_random_angle(rig);
    for (int side = -1; side <= 1; side += 2) {
        cai_vec3 along = bearing(angle + (float)side * half_angle);
        cai_vec3 corner = plus(times(turned_left(along, 90 * DEGREES), (float)side * 0.15F), xyz(0, 3, 0));
        level_beam(&rig->level, minus(corner, along), plus(corner, times(along, 60)), 0.3F, 3);
    }
    const float spread = rig->seed % 4 < 2 ? 0.2F : 0;
    const cai_vec3 spot = times(bearing(angle), (mix.largest + 0.3F) / sinf(half_angle));
    for (uint32_t left = 3 + rig_random_index(rig, 38); left > 0; left--) {
        use_any_kind(rig, &mix);
        (stand ? place_standing : place_anyhow)(rig, jitter(rig, spot, spread, spread));
    }
    rig_run(rig, 10);
    assert_at_most(rig->worst.solid_depth, MOST_WALL_DEPTH);
    assert_at_most(rig->worst.speed, 8);
    rig_forget(rig);
    rig_run(rig, 2);
    assert_at_most(rig->worst.overlap, MOST_OVERLAP);
    for (const rig_body *body = rig->bodies; stand && body < rig->bodies + rig->body_count; body++) {
        assert_at_most(body->walked, 0.1);
    }
}

/* Returns how far from its target the last member stands. */
static float add_random_herd(test_rig *rig, const test_mix *mix, cai_actor target, cai_vec3 way,
                             test_herd *herd) {
    cai_actor_desc body = {.struct_size = sizeof body};
    assert_ok(rig, cai_actor_get_desc(rig->world, target, &body));
    cai_herd_desc desc = cai_default_herd_desc(rig->world);
    desc.target = target;
    desc.pattern = rig_random_index(rig, CAI_PATTERN_CUSTOM);
    desc.spacing = fmaxf(desc.spacing, 2.4F * mix->largest);
    *herd = add_herd(rig, &desc, 0);
    for (uint32_t count = 4 + rig_random_index(rig, 17); herd->count < count;) {
        uint32_t row = herd->count / 4;
        cai_vec3 aside = times(xz(-way.z, way.x), (float)(herd->count % 4) - 1.5F);
        use_any_kind(rig, mix);
        add_member(rig, herd,
                   plus(body.position, times(minus(aside, times(way, 2 + (float)row)), desc.spacing)));
    }
    cai_offset places[MAX_MEMBERS];
    assert_ok(rig, cai_herd_preview_pattern(rig->world, &desc, places, herd->count));
    float reach = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        reach = fmaxf(reach, hypotf(places[i].forward, places[i].left));
    }
    return desc.distance + (desc.pattern <= CAI_PATTERN_GRID ? 2 : 1) * reach;
}

static void assert_gathered(test_rig *rig, const test_herd *herd, cai_vec3 target, float depth) {
    run_until_resting(rig, herd, 20);
    assert_at_most(furthest_member(rig, herd, target), depth + 1.5);
    assert_false(raised(rig, CAI_EVENT_LOST, ANY_CREATURE));
}

static void a_herd_stays_together_through_a_door(test_rig *rig) {
    test_mix mix = make_mix(rig);
    build_wall_with_gap(rig, 0, rig_random(rig, 0.1F, 3), fmaxf(draw_width(rig, &mix), 0.8F));
    rig_add_player(rig, jitter(rig, xz(-6, 0), 0, 4));
    test_herd herd;
    float depth = add_random_herd(rig, &mix, rig->player, EAST, &herd);
    rig->after_tick = assert_nothing_overlaps;
    rig_run(rig, 3);
    const cai_vec3 way[] = {xz(-1, 0), xz(4, 0), jitter(rig, xz(12 + depth, 0), 0, 10)};
    rig_walk_along(rig, way, COUNT_OF(way), rig_random(rig, 1, 3));
    /* No further back than in single file, with a little over. */
    assert_at_most(furthest_member(rig, &herd, rig->player_position),
                   6 + 1.5 * herd.count * fmaxf(1, 2.4F * mix.largest));
    assert_gathered(rig, &herd, rig->player_position, depth);
}

static void herds_stay_together_through_each_other(test_rig *rig) {
    test_mix mix = make_mix(rig);
    const cai_vec3 ways[2] = {EAST, rig->seed % 2 ? WEST : bearing(rig_random(rig, 60, 180) * DEGREES)};
    cai_vec3 leads[2];
    cai_actor targets[2];
    test_herd herds[2];
    float depths[2];
    for (int i = 0; i < 2; i++) {
        leads[i] = jitter(rig, times(ways[i], -12), 0.5F, 0.5F);
        cai_actor_desc desc = cai_default_actor_desc(rig->world);
        desc.position = leads[i];
        desc.layers = 0;
        assert_ok(rig, cai_actor_create(rig->world, &desc, &targets[i]));
        depths[i] = add_random_herd(rig, &mix, targets[i], ways[i], &herds[i]);
    }
    rig->after_tick = assert_nothing_overlaps;
    rig_run(rig, 6);
    const float step = rig_random(rig, 1, 2.5F) * RIG_TICK;
    for (int ticks = (int)((20 + fmaxf(depths[0], depths[1])) / step); ticks > 0; ticks--) {
        for (int i = 0; i < 2; i++) {
            leads[i] = plus(leads[i], times(ways[i], step));
            assert_ok(rig, cai_actor_move(rig->world, targets[i], &leads[i]));
            assert_at_most(furthest_member(rig, &herds[i], leads[i]), depths[i] + 6);
        }
        rig_tick(rig, RIG_TICK);
    }
    for (int i = 0; i < 2; i++) {
        assert_gathered(rig, &herds[i], leads[i], depths[i]);
    }
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(through_a_door, 8),
        TRIAL(through_a_corridor, 8),
        TRIAL(through_a_room_with_two_doors, 6),
        TRIAL(one_in_a_passage_goes_first, 4),
        TRIAL(a_heap_in_a_corner_comes_apart, 8),
        TRIAL(a_herd_stays_together_through_a_door, 6),
        TRIAL(herds_stay_together_through_each_other, 4),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
