/* In random buildings, each goal that a flood fill reaches is reached, and each other is reported.
 *
 * Two fills bracket the truth: that of a body a little larger and clumsier, and that of one a little smaller
 * and nimbler. Goals on which they differ are not used.
 */
#include "cast.h"
#include "flood.h"

#define ROOMS 5 /* Along each side. */
#define ROOM (FLOOD_SIDE * FLOOD_CELL / ROOMS)
#define FLIGHT 1.2F /* Height gained in one room. */
#define TOP 6.0F
#define GOALS 8
#define MOST_UNREACHABLE 3

static test_flood sure;
static test_flood generous;

typedef struct test_goal {
    cai_creature creature;
    cai_vec3 point; /* Before the level is turned. */
    float shortest; /* INFINITY if there is no way. */
} test_goal;

/* A block along the side of a room, from one share of its length to another. */
static void add_panel(test_rig *rig, cai_vec3 corner, cai_vec3 way, const float span[2], float bottom,
                      float top) {
    cai_vec3 half = times(xz(way.z, way.x), 0.06F);
    level_solid(&rig->level, plus(minus(plus(corner, times(way, span[0])), half), xyz(0, bottom, 0)),
                plus(plus(plus(corner, times(way, span[1])), half), xyz(0, top, 0)));
}

static void add_partition(test_rig *rig, cai_vec3 corner, cai_vec3 way) {
    const float whole[2] = {0, ROOM};
    const float kind = rig_random(rig, 0, 1);
    if (kind < 0.3F) {
        add_panel(rig, corner, way, whole, 0, TOP);
    } else if (kind < 0.37F) {
        add_panel(rig, corner, way, whole, 0, rig_random(rig, 0.5F, 0.7F));
    } else if (kind < 0.44F) {
        add_panel(rig, corner, way, whole, 0.45F, 0.6F);
    } else if (kind < 0.5F) {
        add_panel(rig, corner, way, whole, 0, 0.2F);
    } else if (kind < 0.85F) {
        float width = rig_random(rig, 0.3F, 2);
        float start = rig_random(rig, 0.1F, ROOM - width - 0.1F);
        add_panel(rig, corner, way, (const float[]){0, start}, 0, TOP);
        add_panel(rig, corner, way, (const float[]){start + width, ROOM}, 0, TOP);
        add_panel(rig, corner, way, whole, rig_random(rig, 0.8F, 3), TOP);
    }
}

/* Stairs or a ramp along X, with open sides. */
static void add_flight(test_rig *rig, cai_vec3 corner) {
    float width = rig_random(rig, 1.2F, 2.5F);
    cai_vec3 foot = plus(corner, xz(0, rig_random(rig, width / 2, ROOM - width / 2)));
    if (rig_random_index(rig, 2)) {
        level_beam(&rig->level, foot, plus(foot, xyz(ROOM, FLIGHT, 0)), width, 0.2F);
        return;
    }
    const int steps = 6;
    for (int i = 0; i < steps; i++) {
        cai_vec3 step = xyz(ROOM / steps, FLIGHT / steps, 0);
        cai_vec3 low = plus(plus(foot, times(step, (float)i)), xz(0, -width / 2));
        level_solid(&rig->level, low, plus(low, plus(step, xz(0, width))));
    }
}

/* One row climbs: the ground, a flight, a landing, a flight, and a deck over the ground. */
static void furnish_climbing_room(test_rig *rig, cai_vec3 corner, int column) {
    if (column == 1 || column == 3) {
        add_flight(rig, plus(corner, xyz(0, column == 1 ? 0 : FLIGHT, 0)));
    } else if (column == 2) {
        level_solid(&rig->level, corner, plus(corner, xyz(ROOM, FLIGHT, ROOM)));
    } else if (column == 4) {
        level_solid(&rig->level, plus(corner, xyz(0, 2 * FLIGHT - 0.2F, 0)),
                    plus(corner, xyz(ROOM, 2 * FLIGHT, ROOM)));
    }
}

static void furnish_room(test_rig *rig, cai_vec3 corner) {
    for (uint32_t left = rig_random_index(rig, 3); left > 0; left--) {
        cai_vec3 middle = jitter(rig, plus(corner, xz(ROOM / 2, ROOM / 2)), ROOM / 2, ROOM / 2);
        cai_vec3 half = jitter(rig, xz(0.35F, 0.35F), 0.3F, 0.3F);
        level_piece piece =
            level_solid(&rig->level, minus(middle, half), plus(plus(middle, half), xyz(0, TOP, 0)));
        solid_turn(level_solid_of(&rig->level, piece), xyz(0, 1, 0), rig_random_angle(rig));
    }
}

/* It stands in the void, and a few of its rooms have no floor. */
static void build(test_rig *rig) {
    const int climbing_row = (int)rig_random_index(rig, ROOMS);
    level_remove(&rig->level, rig->floor);
    for (int row = 0; row < ROOMS; row++) {
        for (int column = 0; column < ROOMS; column++) {
            cai_vec3 corner = times(xz((float)column, (float)row), ROOM);
            if (row == climbing_row || rig_random_index(rig, 12) > 0) {
                level_solid(&rig->level, minus(corner, xyz(0, 1, 0)), plus(corner, xz(ROOM, ROOM)));
            }
            if (row == climbing_row) {
                furnish_climbing_room(rig, corner, column);
            } else {
                furnish_room(rig, corner);
            }
            if (column > 0 && (row != climbing_row || rig_random_index(rig, 12) == 0)) {
                add_partition(rig, corner, xz(0, 1));
            }
            if (row > 0) {
                add_partition(rig, corner, xz(1, 0));
            }
        }
    }
}

static int draw_node(test_rig *rig) {
    for (;;) {
        int node = (int)rig_random_index(rig, FLOOD_NODES);
        if (sure.floors[node] < TOP - 1) {
            return node;
        }
    }
}

/* Returns the start, which is where most can be reached from among a few tries. */
static cai_vec3 fill(test_rig *rig, float radius, float height) {
    const flood_body clumsy = {radius + 0.1F, height + 0.1F, 0.25F, 0.25F, radius, 1};
    const flood_body nimble = {radius * 2 / 3, height - 0.1F, 0.4F, 0.6F, 0, 2};
    flood_survey(&sure, &rig->level, &clumsy);
    flood_survey(&generous, &rig->level, &nimble);
    int start = 0;
    for (int tries = 0, reached = 0; tries < 8 && reached < FLOOD_SIDE * FLOOD_SIDE / 8; tries++) {
        start = draw_node(rig);
        flood_fill(&sure, &clumsy, start);
        reached = 0;
        for (int node = 0; node < FLOOD_NODES; node++) {
            reached += sure.distances[node] < INFINITY;
        }
    }
    cai_vec3 point = flood_position(&sure, start);
    assert_at_least(flood_node_at(&generous, point), 0);
    flood_fill(&generous, &nimble, flood_node_at(&generous, point));
    return point;
}

static void draw_goals(test_rig *rig, test_goal goals[GOALS]) {
    for (int count = 0, unreachable = 0; count < GOALS;) {
        int node = draw_node(rig);
        test_goal goal = {.point = flood_position(&sure, node), .shortest = sure.distances[node]};
        if (goal.shortest < INFINITY) {
            goals[count++] = goal;
        } else if (unreachable < MOST_UNREACHABLE &&
                   flood_gap(&generous, goal.point, distance_between) > 0.5F) {
            goals[count++] = goal;
            unreachable++;
        }
    }
}

/* Returns what is wrong with a trip, or NULL. */
static const char *fault_of(const test_rig *rig, const test_goal *goal, cai_vec3 feet) {
    const uint32_t arrivals = rig_count_events(rig, CAI_EVENT_ARRIVED, goal->creature);
    const uint32_t refusals = rig_count_events(rig, CAI_EVENT_STUCK, goal->creature);
    if (raised(rig, CAI_EVENT_FELL, goal->creature)) {
        return "fell";
    }
    if (arrivals + refusals != 1) {
        return arrivals + refusals ? "reported more than once" : "reported nothing";
    }
    if (goal->shortest < INFINITY) {
        if (refusals || distance_between(feet, goal->point) > 0.5F) {
            return refusals ? "gave up" : "claimed to arrive";
        }
        return rig_body_of(rig, goal->creature)->walked > 1.25F * goal->shortest + 2 ? "went a long way"
                                                                                     : NULL;
    }
    if (arrivals) {
        return "claimed to arrive";
    }
    bool near = distance_between(feet, goal->point) < flood_gap(&sure, goal->point, distance_between) + 1 ||
                apart(feet, goal->point) < flood_gap(&sure, goal->point, apart) + 1;
    return near ? NULL : "could have got nearer";
}

static bool all_have_reported(const test_rig *rig) {
    return rig_count_events(rig, CAI_EVENT_ARRIVED, ANY_CREATURE) +
               rig_count_events(rig, CAI_EVENT_STUCK, ANY_CREATURE) >=
           GOALS;
}

static void trips_agree_with_a_flood_fill(test_rig *rig) {
    const float radius = rig->seed % 2 ? RADIUS : rig_random(rig, 0.2F, 0.5F);
    const float height = rig->seed % 2 ? HEIGHT : rig_random(rig, 0.8F, 2);
    build(rig);
    const cai_vec3 start = fill(rig, radius, height);
    test_goal goals[GOALS];
    draw_goals(rig, goals);

    const float angle = rig->seed % 3 ? rig_random_angle(rig) : 0;
    level_turn_solids(&rig->level, angle);
    rig->level.misses_from_inside = rig_random_index(rig, 2);
    rig_use_size(rig, radius, height);
    for (test_goal *goal = goals; goal < goals + GOALS; goal++) {
        cai_creature_desc desc = rig_creature_desc(rig, turned_left(start, angle), EAST);
        desc.collides_with = 0;
        goal->creature = rig_add(rig, &desc);
        rig_send(rig, goal->creature, turned_left(goal->point, angle), CAI_GAIT_WALK);
    }
    while (rig->time < 90 && !all_have_reported(rig)) {
        rig_run(rig, 1);
    }
    rig_run(rig, 1);

    int faults = 0;
    for (const test_goal *goal = goals; goal < goals + GOALS; goal++) {
        const rig_body *body = rig_body_of(rig, goal->creature);
        const char *fault = fault_of(rig, goal, turned_left(body->pose.position, -angle));
        if (fault) {
            cai_vec3 feet = body->pose.position;
            cai_vec3 point = turned_left(goal->point, angle);
            print_error("A body of %.2f by %.2f %s: it walked %.1f m of %.1f, to (%.2f, %.2f, %.2f) for "
                        "(%.2f, %.2f, %.2f)\n",
                        radius, height, fault, body->walked, goal->shortest, feet.x, feet.y, feet.z, point.x,
                        point.y, point.z);
            faults++;
        }
    }
    assert_at_most(faults, 0);
    assert_at_most(rig->worst.solid_depth, 1.0 / 3);
}

int main(int count, char **words) {
    return run_trials(&TRIAL(trips_agree_with_a_flood_fill, 12), 1, count, words);
}
