/* The standard scenes of crowd simulation, made small, with creatures the size of people. */
#include "cast.h"

#define PERSON 0.25F /* Radius. */
#define PACE 1.4F
#define MOST 100

typedef struct test_person {
    cai_creature creature;
    cai_vec3 start;
    cai_vec3 goal;
    cai_vec3 aim;     /* Where it was last sent. */
    cai_vec3 sampled; /* Its track, ten times a second. */
    cai_vec3 stride;
    float swerve;
    float arrival; /* 0 until then. */
} test_person;

typedef struct test_crowd {
    test_person people[MOST];
    uint32_t count;
    bool stays;           /* At their goals. Otherwise they walk over a finishing line there, and are gone. */
    float door_width;     /* Of a door at the origin that they line up with, or 0. */
    float arrivals[MOST]; /* In their order. */
    uint32_t arrived;
    long samples;
    long deep_samples; /* With an overlap of over 3% of a body's width. */
    long reversals;
} test_crowd;

static void use_people(test_rig *rig) {
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.radius = PERSON;
    species.height = 1.8F;
    species.walk_speed = PACE;
    species.run_speed = 2 * PACE;
    species.personality = 0;
    rig_use_species(rig, &species);
}

static void add_person(test_rig *rig, test_crowd *crowd, cai_vec3 start, cai_vec3 goal) {
    assert_at_most(crowd->count, MOST - 1);
    crowd->people[crowd->count++] = (test_person){.creature = place_walker(rig, start, minus(goal, start)),
                                                  .start = start,
                                                  .goal = goal,
                                                  .aim = start,
                                                  .sampled = start};
}

/* People in a strip that faces the origin from 3 m away. Each goes as far as takes the last 3 m past it. */
static void add_stream(test_rig *rig, test_crowd *crowd, uint32_t count, float width, float density,
                       float angle) {
    const float length = (float)count / (density * width);
    for (uint32_t end = crowd->count + count; crowd->count < end;) {
        cai_vec3 spot =
            turned_left(jitter(rig, xz(-3 - length / 2, 0), length / 2, width / 2 - PERSON - 0.05F), angle);
        bool has_room = true;
        for (uint32_t i = 0; i < crowd->count; i++) {
            has_room = has_room && apart(spot, crowd->people[i].start) > 2.2F * PERSON;
        }
        if (has_room) {
            add_person(rig, crowd, spot, plus(spot, times(bearing(angle), 6 + length)));
        }
    }
}

/* A reversal is a swerve of over 10 degrees in a tenth of a second, against the one before. */
static void sample(const test_rig *rig, test_crowd *crowd, test_person *person, cai_vec3 feet) {
    bool deep = false;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        const rig_body *other = &rig->bodies[i];
        deep = deep || (other->pose.creature.id != person->creature.id &&
                        apart(other->pose.position, feet) < 0.97F * 2 * PERSON);
    }
    crowd->samples++;
    crowd->deep_samples += deep;
    cai_vec3 stride = minus(feet, person->sampled);
    person->sampled = feet;
    if (dot(stride, stride) > 0.01F * 0.01F) {
        float turn = atan2f(cross(person->stride, stride).y, dot(person->stride, stride) + 1e-12F);
        person->stride = stride;
        if (fabsf(turn) > 10 * DEGREES) {
            crowd->reversals += turn * person->swerve < 0;
            person->swerve = turn;
        }
    }
}

static void guide(test_rig *rig, test_crowd *crowd, test_person *person, cai_vec3 feet) {
    cai_vec3 way = unit(minus(person->goal, person->start));
    cai_vec3 aim = plus(person->goal, times(way, crowd->stays ? 0 : 5));
    if (crowd->door_width > 0) {
        bool was_lined_up = person->aim.x > 0;
        bool in_line = fabsf(feet.z) + (was_lined_up ? 0 : PERSON) < crowd->door_width / 2;
        bool lined_up = feet.x >= 0 || (in_line && (was_lined_up || feet.x > -1));
        aim = lined_up ? xz(aim.x, was_lined_up ? person->aim.z : feet.z) : xz(0, 0);
    }
    if (apart(aim, person->aim) > 0) {
        rig_send(rig, person->creature, aim, CAI_GAIT_WALK);
        person->aim = aim;
    }
    if (crowd->stays ? apart(feet, person->goal) <= PERSON : dot(minus(feet, person->goal), way) >= 0) {
        person->arrival = crowd->arrivals[crowd->arrived++] = (float)rig->time;
        if (!crowd->stays) {
            assert_ok(rig, cai_creature_destroy(rig->world, person->creature));
        }
    }
}

/* Returns the mean time of a trip, over that of a straight walk. */
static float run_crowd(test_rig *rig, test_crowd *crowd, float seconds) {
    for (int tick = 0; crowd->arrived < crowd->count && rig->time < seconds; tick++) {
        for (test_person *person = crowd->people; person < crowd->people + crowd->count; person++) {
            if (person->arrival == 0) {
                cai_vec3 feet = rig_position(rig, person->creature);
                if (tick % 6 == 0) {
                    sample(rig, crowd, person, feet);
                }
                guide(rig, crowd, person, feet);
            }
        }
        rig_tick(rig, RIG_TICK);
    }
    assert_int_equal(crowd->arrived, crowd->count);
    assert_at_most(rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE), 0.02 * crowd->count);
    assert_at_most(rig->worst.overlap, 0.1);
    assert_at_most(rig->worst.solid_depth, 0.2);
    assert_at_most((double)crowd->deep_samples / (double)crowd->samples, 0.01);
    double reversals_per_second = 10 * (double)crowd->reversals / (double)crowd->samples;
    assert_at_most(reversals_per_second, 0.35);
    float sum = 0;
    for (const test_person *person = crowd->people; person < crowd->people + crowd->count; person++) {
        sum += person->arrival * PACE / apart(person->start, person->goal);
    }
    return sum / (float)crowd->count;
}

static void a_circle_is_crossed(test_rig *rig) {
    const int count = 60;
    const float radius = 0.8F * (float)count / (360 * DEGREES);
    test_crowd crowd = {.stays = true};
    use_people(rig);
    for (int i = 0; i < count; i++) {
        cai_vec3 spot = times(bearing(360 * DEGREES * (float)i / (float)count), radius);
        add_person(rig, &crowd, jitter(rig, spot, 0.05F, 0.05F), times(spot, -1));
    }
    assert_at_most(run_crowd(rig, &crowd, 10 * radius / PACE), 1.7);
}

static float run_counterflow(test_rig *rig, float density) {
    test_crowd crowd = {0};
    use_people(rig);
    build_corridor(rig, 3.6F);
    add_stream(rig, &crowd, 40, 3.6F, density, 0);
    add_stream(rig, &crowd, 40, 3.6F, density, 180 * DEGREES);
    return run_crowd(rig, &crowd, 90);
}

static void streams_meet_in_a_corridor(test_rig *rig) {
    assert_at_most(run_counterflow(rig, 0.5F), 1.15);
}

static void dense_streams_meet_in_a_corridor(test_rig *rig) {
    assert_at_most(run_counterflow(rig, 1), 1.4);
}

static void four_streams_cross(test_rig *rig) {
    test_crowd crowd = {0};
    use_people(rig);
    for (int i = 0; i < 4; i++) {
        add_stream(rig, &crowd, 25, 4, 1, 90 * DEGREES * (float)i);
    }
    assert_at_most(run_crowd(rig, &crowd, 60), 1.5);
}

/* Returns people per second and metre of door, from the first tenth to the last. */
static float leave_hall(test_rig *rig, float door_width) {
    const uint32_t count = 80;
    test_crowd crowd = {.door_width = door_width};
    use_people(rig);
    build_corridor(rig, 8);
    level_solid(&rig->level, xz(0, door_width / 2), xyz(0.4F, 3, 5));
    level_solid(&rig->level, xz(0, -5), xyz(0.4F, 3, -door_width / 2));
    add_stream(rig, &crowd, count, 8, 1.8F, 0);
    for (uint32_t i = 0; i < count; i++) {
        crowd.people[i].goal.x = 3;
    }
    run_crowd(rig, &crowd, 120);
    const uint32_t tenth = count / 10;
    return (float)(count - 2 * tenth) /
           ((crowd.arrivals[count - tenth - 1] - crowd.arrivals[tenth - 1]) * door_width);
}

static void a_narrow_door_flows(test_rig *rig) {
    assert_at_least(leave_hall(rig, 1), 1.8);
}

static void a_wide_door_flows(test_rig *rig) {
    assert_at_least(leave_hall(rig, 1.6F), 2.4);
}

/* They find their own way, from beside the door and then back along its wall, so all turn round one jamb. */
static void a_routed_crowd_uses_the_whole_door(test_rig *rig) {
    const uint32_t count = 60;
    const float width = 2;
    use_people(rig);
    level_solid(&rig->level, xz(0, width / 2), xyz(0.4F, 3, 60));
    level_solid(&rig->level, xz(0, -60), xyz(0.4F, 3, -width / 2));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / 6;
        cai_vec3 start = jitter(rig, xz(-1 - 0.7F * (float)(i % 6), 3 + 0.7F * (float)row), 0.05F, 0.05F);
        rig_send(rig, place_walker(rig, start, EAST), xz(rig->seed % 2 ? 8 : 25, 25), CAI_GAIT_WALK);
    }
    double times[2] = {0};
    for (uint32_t through = 0; through < count - count / 10; rig_tick(rig, RIG_TICK)) {
        through = 0;
        for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
            through += body->pose.position.x > 0.2F;
        }
        times[through >= count / 10] = rig->time;
        assert_at_most(rig->time, 60);
    }
    assert_at_least(0.8 * count / (times[1] - times[0]) / width, 1.2);
}

/* Their targets have no bodies, and never slow down. A member lags when it is further back than at 7 s. */
static void herds_march_through_each_other(test_rig *rig) {
    enum {
        SIDE = 6,
        EACH = SIDE * SIDE
    };
    cai_actor targets[2];
    cai_vec3 leads[2] = {jitter(rig, xz(-14, 0), 0, 0.2F), xz(14, 0)};
    const cai_vec3 ways[2] = {EAST, WEST};
    use_people(rig);
    for (int side = 0; side < 2; side++) {
        cai_actor_desc actor = cai_default_actor_desc(rig->world);
        actor.position = leads[side];
        actor.layers = 0;
        assert_ok(rig, cai_actor_create(rig->world, &actor, &targets[side]));
        cai_herd_desc desc = cai_default_herd_desc(rig->world);
        desc.target = targets[side];
        desc.pattern = CAI_PATTERN_GRID;
        desc.spacing = 0.8F;
        place_herd(rig, &desc, EACH, SIDE, minus(leads[side], times(ways[side], 2)), ways[side]);
    }
    float stations[2 * EACH] = {0};
    float lags[2 * EACH] = {0};
    while (rig->time < 30) {
        leads[0].x += PACE * RIG_TICK;
        leads[1].x -= PACE * RIG_TICK;
        assert_ok(rig, cai_actors_move(rig->world, targets, leads, 2));
        rig_tick(rig, RIG_TICK);
        for (int i = 0; i < 2 * EACH; i++) {
            float behind = dot(minus(leads[i / EACH], rig->bodies[i].pose.position), ways[i / EACH]);
            stations[i] = rig->time <= 7 ? behind : stations[i];
            lags[i] = fmaxf(lags[i], behind - stations[i]);
        }
    }
    float mean_lag = 0;
    for (int i = 0; i < 2 * EACH; i++) {
        assert_at_most(lags[i], 5);
        mean_lag += lags[i] / (2 * EACH);
    }
    assert_at_most(mean_lag, 2);
    assert_at_most(rig->worst.overlap, 0.1);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_circle_is_crossed, 1),
        TRIAL(streams_meet_in_a_corridor, 1),
        TRIAL(dense_streams_meet_in_a_corridor, 1),
        TRIAL(four_streams_cross, 1),
        TRIAL(a_narrow_door_flows, 1),
        TRIAL(a_wide_door_flows, 1),
        TRIAL(a_routed_crowd_uses_the_whole_door, 2),
        TRIAL(herds_march_through_each_other, 1),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
