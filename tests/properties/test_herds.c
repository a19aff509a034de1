/* A herd of any size of body follows a player through rooms, whose doors may be too narrow or too low for it.
 * Those that have a way come and rest, and those that have none are lost. */
#include "cast.h"

#define SIDE 3 /* Rooms. */
#define ROOMS (SIDE * SIDE)
#define ROOM 9.0F /* Metres. */
#define WALL 0.1F /* Half of its thickness. */
#define TOP 3.0F

typedef struct house {
    float radius, height;
    cai_vec3 doors[ROOMS][ROOMS];
    bool passable[ROOMS][ROOMS];
} house;

static cai_vec3 middle_of(int room) {
    int row = room / SIDE;
    return xz(ROOM * (float)(room % SIDE), ROOM * (float)row);
}

static void build_part(test_rig *rig, cai_vec3 from, cai_vec3 to, cai_vec3 across, float bottom) {
    level_solid(&rig->level, plus(minus(from, times(across, WALL)), xyz(0, bottom, 0)),
                plus(plus(to, times(across, WALL)), xyz(0, TOP, 0)));
}

/* A quarter of the doors are too narrow or too low. */
static void build_wall(test_rig *rig, house *plan, int room, int next) {
    cai_vec3 across = times(minus(middle_of(next), middle_of(room)), 1 / ROOM);
    cai_vec3 along = xz(across.z, across.x);
    cai_vec3 middle = plus(middle_of(room), times(across, ROOM / 2));
    cai_vec3 door = plus(middle, times(along, rig_random(rig, -2, 2)));
    uint32_t kind = rig_random_index(rig, 8);
    float half = plan->radius * (kind == 0 ? 0.7F : rig_random(rig, 1.6F, 3));
    build_part(rig, minus(middle, times(along, ROOM / 2)), minus(door, times(along, half)), across, 0);
    build_part(rig, plus(door, times(along, half)), plus(middle, times(along, ROOM / 2)), across, 0);
    if (kind == 1) {
        build_part(rig, minus(door, times(along, half)), plus(door, times(along, half)), across,
                   0.8F * plan->height);
    }
    plan->doors[room][next] = plan->doors[next][room] = door;
    plan->passable[room][next] = plan->passable[next][room] = kind > 1;
}

static void build_house(test_rig *rig, house *plan) {
    level_room(&rig->level, xz(-ROOM / 2, -ROOM / 2), xz(ROOM * (SIDE - 0.5F), ROOM * (SIDE - 0.5F)));
    for (int room = 0; room < ROOMS; room++) {
        if (room % SIDE + 1 < SIDE) {
            build_wall(rig, plan, room, room + 1);
        }
        if (room + SIDE < ROOMS) {
            build_wall(rig, plan, room, room + SIDE);
        }
    }
}

static bool is_joined_to_first(const house *plan, int goal) {
    bool reached[ROOMS] = {true};
    for (int i = 0; i < ROOMS * ROOMS * ROOMS; i++) {
        int from = i % ROOMS;
        int to = i / ROOMS % ROOMS;
        reached[to] = reached[to] || (reached[from] && plan->passable[from][to]);
    }
    return reached[goal];
}

static int walk_to_next_room(test_rig *rig, const house *plan, int room, float speed) {
    int next = room;
    while (fabsf(apart(middle_of(next), middle_of(room)) - ROOM) > 0.1F) {
        next = (int)rig_random_index(rig, ROOMS);
    }
    cai_vec3 door = plan->doors[room][next];
    cai_vec3 step = times(minus(middle_of(next), middle_of(room)), 1 / ROOM);
    const cai_vec3 way[] = {minus(door, step), plus(door, step),
                            jitter(rig, plus(middle_of(next), step), 1.5F, 1.5F)};
    rig_walk_along(rig, way, COUNT_OF(way), speed);
    return next;
}

static void each_comes_and_rests_or_is_lost(test_rig *rig) {
    house plan = {.radius = rig_random(rig, 0.2F, 0.5F), .height = rig_random(rig, 0.8F, 2)};
    build_house(rig, &plan);
    rig_use_size(rig, plan.radius, plan.height);
    rig_add_player(rig, xz(2, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.pattern = rig->seed % 4;
    desc.spacing = fmaxf(1, 3 * plan.radius);
    test_herd herd = place_herd(rig, &desc, 1 + rig_random_index(rig, 12), 4, xz(0, 0), EAST);
    /* Smaller ones, which pass where the others do not. */
    rig_use_size(rig, 0.5F * plan.radius, 0.5F * plan.height);
    for (uint32_t i = 0; rig->seed % 3 == 0 && i < 3; i++) {
        add_member(rig, &herd, xz(-3.5F, (float)i - 1));
    }
    rig_run(rig, 2);
    float speed = rig_random(rig, 1.5F, 4);
    int room = 0;
    for (uint32_t doors = 2 + rig_random_index(rig, 5); doors > 0; doors--) {
        room = walk_to_next_room(rig, &plan, room, speed);
    }
    run_until_resting(rig, &herd, 40);
    bool has_way = is_joined_to_first(&plan, room);
    for (uint32_t i = 0; i < herd.count; i++) {
        cai_pose pose = rig_pose(rig, herd.members[i]);
        bool is_near = apart(pose.position, rig->player_position) < 5 + desc.spacing * (float)herd.count;
        assert_true(has_way ? pose.state == CAI_STATE_IDLE && is_near
                            : pose.state == CAI_STATE_LOST || is_near);
        assert_at_most(rig->bodies[i].deepest, 0.5 * plan.radius);
    }
    assert_at_most(rig->worst.overlap, 0.15);
}

/* In the open. Each is put on the place of another, so some must get past those who are in place already. */
static void a_shuffled_herd_forms_again(test_rig *rig) {
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.pattern = rig->seed % 3;
    test_herd herd = add_herd(rig, &desc, 0);
    bool mixed = rig->seed / 3 % 2;
    for (uint32_t i = 0, count = 5 + rig_random_index(rig, 16); i < count; i++) {
        uint32_t row = i / 4;
        rig_use_size(rig, mixed ? rig_random(rig, 0.1F, 0.45F) : RADIUS, HEIGHT);
        add_member(rig, &herd, xz(-2 - (float)row, (float)(i % 4) - 1.5F));
    }
    run_until_resting(rig, &herd, 10);
    cai_vec3 spots[MAX_MEMBERS];
    for (uint32_t i = 0; i < herd.count; i++) {
        uint32_t other = rig_random_index(rig, i + 1);
        spots[i] = rig_position(rig, herd.members[i]);
        cai_vec3 spot = spots[other];
        spots[other] = spots[i];
        spots[i] = spot;
    }
    for (uint32_t i = 0; i < herd.count; i++) {
        assert_ok(rig, cai_creature_teleport(rig->world, herd.members[i], &spots[i], NULL));
    }
    run_until_resting(rig, &herd, 15);
    assert_formed(rig, &herd);
}

/* A pillar grazes each place of the outer ring, so that nobody can quite get back there. */
static void a_herd_among_pillars_comes_to_rest(test_rig *rig) {
    const uint32_t inner_places = 7;
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.spacing = 1.6F;
    const test_herd herd = place_herd(rig, &desc, 19, 5, xz(-12, 0), EAST);
    rig_run(rig, 10);
    cai_vec3 centre = xz(0, 0);
    for (uint32_t i = 0; i < herd.count; i++) {
        centre = plus(centre, times(rig_position(rig, herd.members[i]), 1 / (float)herd.count));
    }
    for (uint32_t i = 0; i < herd.count; i++) {
        if (rig_status(rig, herd.members[i]).place < inner_places) {
            continue;
        }
        const cai_vec3 place = rig_position(rig, herd.members[i]);
        const cai_vec3 outward = unit(minus(place, centre));
        const cai_vec3 side = turned_left(outward, 90 * DEGREES);
        const cai_vec3 top =
            plus(plus(place, xyz(0, 2, 0)), times(side, rig_random(rig, 0.6F, 0.8F) * RADIUS));
        level_beam(&rig->level, top, plus(top, times(side, 0.2F)), 0.2F, 2);
        const cai_vec3 away = minus(plus(place, outward), times(side, RADIUS));
        assert_ok(rig, cai_creature_teleport(rig->world, herd.members[i], &away, NULL));
    }
    rig_run(rig, 20);
    rig_forget(rig);
    rig_run(rig, 3);
    assert_at_most(rig->worst.speed, 0);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(each_comes_and_rests_or_is_lost, 24),
                                 TRIAL(a_shuffled_herd_forms_again, 18),
                                 TRIAL(a_herd_among_pillars_comes_to_rest, 6)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
