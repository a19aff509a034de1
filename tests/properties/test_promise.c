/* Whatever a creature is up to, anything thick enough that would touch its body stops it or is passed. */
#include "cast.h"
#include "clutter.h"

#define CREATURES 6
#define SHAPES 16
#define SECONDS 20
/* Of a radius: a body may stray a quarter from its rays, which are a quarter apart. */
#define MOST_DEPTH 0.5F
/* The rear of a body brushes what it steps down from, and its rim what it falls past. */
#define SECONDS_TO_GET_CLEAR 0.75
#define LOWEST_FEET (-0.25) /* Of a radius, between two samples of the floor at the foot of a ramp. */

typedef struct test_game {
    test_clutter clutter;
    cai_creature creatures[CREATURES];
    cai_vec3 player_goal;
    double excused_until[CREATURES][LEVEL_MAX_SURFACES];
} test_game;

static float depth_in(const test_solid *solid, const rig_body *body) {
    cai_vec3 knee = plus(body->pose.position, xyz(0, body->step_height, 0));
    return solid_depth(solid, knee, body->radius, body->height - body->step_height) / body->radius;
}

static void report(const test_rig *rig, const rig_body *body, const test_solid *solid) {
    cai_vec3 feet = body->pose.position;
    cai_vec3 reach = solid_reach(solid);
    fail_msg(
        "At %.2f s a body of %.2f by %.2f at (%.2f, %.2f, %.2f), in state %u at %.1f m/s, is %.2f radii "
        "inside a "
        "solid of %.2f by %.2f by %.2f round (%.2f, %.2f), from height %.2f to %.2f, tilted by %.0f degrees",
        rig->time, body->radius, body->height, feet.x, feet.y, feet.z, body->pose.state, body->pose.speed,
        depth_in(solid, body), 2 * solid->half[0], 2 * solid->half[1], 2 * solid->half[2], solid->centre.x,
        solid->centre.z, solid->centre.y - reach.y, solid->centre.y + reach.y,
        acosf(fminf(solid->axes[1].y, 1)) / DEGREES);
}

static const level_surface *floor_of(const test_rig *rig, const rig_body *body) {
    const cai_ray down = {.origin = plus(body->pose.position, xyz(0, body->step_height, 0)),
                          .direction = {0, -1, 0},
                          .length = 2 * body->step_height};
    return level_find_hit(&rig->level, &down, &(cai_hit){0});
}

static void assert_promise_is_kept(test_rig *rig, test_game *game) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        const rig_body *body = &rig->bodies[i];
        const level_surface *floor = floor_of(rig, body);
        for (size_t part = 0; part < rig->level.count; part++) {
            const level_surface *surface = &rig->level.surfaces[part];
            if (surface == floor || body->pose.state == CAI_STATE_FALLING) {
                game->excused_until[i][part] = rig->time + SECONDS_TO_GET_CLEAR;
            }
            if (rig->time > game->excused_until[i][part] && depth_in(&surface->solid, body) > MOST_DEPTH) {
                report(rig, body, &surface->solid);
            }
        }
        cai_vec3 feet = body->pose.position;
        if (feet.y < LOWEST_FEET * body->radius) {
            fail_msg("At %.2f s a body at (%.2f, %.2f, %.2f) is in the floor", rig->time, feet.x, feet.y,
                     feet.z);
        }
        /* Not even a throw takes it through a wall. */
        assert_at_most(fmaxf(fabsf(feet.x), fabsf(feet.z)),
                       YARD_HALF * game->clutter.scale - body->radius / 2);
    }
}

/* Its player is a ghost, so as to lead creatures straight at things. */
static test_game open_game(test_rig *rig) {
    test_game game = {.clutter = clutter_open(rig)};
    clutter_scatter(rig, &game.clutter, SHAPES);
    for (int i = 0; i < CREATURES; i++) {
        game.creatures[i] = place_anyhow(rig, clutter_free_spot(rig, &game.clutter));
    }
    game.player_goal = clutter_free_spot(rig, &game.clutter);
    rig_add_player(rig, game.player_goal);
    return game;
}

/* Creatures must get about, as standing still would keep any promise. */
static void play(test_rig *rig, test_game *game, void (*each_second)(test_rig *, test_game *, cai_creature)) {
    const float stride = 2 * game->clutter.scale * RIG_TICK;
    for (int tick = 0; tick < SECONDS * 60; tick++) {
        for (int i = 0; each_second && tick % 60 == 0 && i < CREATURES; i++) {
            each_second(rig, game, game->creatures[i]);
        }
        if (apart(rig->player_position, game->player_goal) < 2 * stride) {
            game->player_goal = clutter_free_spot(rig, &game->clutter);
        }
        rig_move_player(rig, plus(rig->player_position,
                                  times(unit(minus(game->player_goal, rig->player_position)), stride)));
        rig_tick(rig, RIG_TICK);
        assert_promise_is_kept(rig, game);
    }
    float mean_walk = 0;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        mean_walk += rig->bodies[i].walked / CREATURES;
    }
    assert_at_least(mean_walk, 3 * game->clutter.scale);
}

static void walkers(test_rig *rig) {
    test_game game = open_game(rig);
    play(rig, &game, NULL);
}

static void send_anywhere(test_rig *rig, test_game *game, cai_creature creature) {
    if (rig->time == 0 || rig_random_index(rig, 4) == 0) {
        cai_vec3 goal = clutter_any_spot(rig, &game->clutter);
        rig_send(rig, creature, goal, rig_random_index(rig, 2) ? CAI_GAIT_WALK : CAI_GAIT_RUN);
    }
}

static void sent(test_rig *rig) {
    test_game game = open_game(rig);
    play(rig, &game, send_anywhere);
}

static void shove(test_rig *rig, test_game *game, cai_creature creature) {
    cai_vec3 way = bearing(rig_random_angle(rig));
    cai_vec3 velocity = times(way, rig_random(rig, 2, 10) * game->clutter.scale);
    assert_ok(rig, cai_creature_push(rig->world, creature, &velocity));
}

static void shoved(test_rig *rig) {
    test_game game = open_game(rig);
    play(rig, &game, shove);
}

static void members(test_rig *rig) {
    test_game game = open_game(rig);
    cai_herd_desc desc = player_herd_desc(rig);
    desc.spacing *= game.clutter.scale;
    desc.teleport_lost = rig_random_index(rig, 2);
    cai_herd herd = add_herd(rig, &desc, 0).handle;
    for (int i = 0; i < CREATURES; i++) {
        assert_ok(rig, cai_creature_join(rig->world, game.creatures[i], herd));
    }
    play(rig, &game, NULL);
}

static void followers(test_rig *rig) {
    test_game game = open_game(rig);
    cai_path_desc desc = cai_default_path_desc(rig->world);
    desc.target = rig->player;
    desc.reach = desc.end_margin = 100;
    for (int i = 0; i < CREATURES; i++) {
        cai_vec3 nodes[3] = {[1] = rig_position(rig, game.creatures[i])};
        nodes[0] = clutter_free_spot(rig, &game.clutter);
        nodes[2] = clutter_free_spot(rig, &game.clutter);
        cai_path path;
        assert_ok(rig, cai_path_create(rig->world, &desc, nodes, COUNT_OF(nodes), NULL, 0, &path));
        assert_ok(rig, cai_creature_follow(rig->world, game.creatures[i], path));
    }
    play(rig, &game, NULL);
}

static void chasers(test_rig *rig) {
    test_game game = open_game(rig);
    for (int i = 0; i < CREATURES; i++) {
        assert_ok(rig, cai_creature_chase(rig->world, game.creatures[i], rig->player.id, CAI_GAIT_RUN, 0));
    }
    play(rig, &game, NULL);
}

static void roamers(test_rig *rig) {
    test_game game = open_game(rig);
    cai_roam_desc desc = cai_default_roam_desc(rig->world);
    desc.pause_time = 0.5F;
    desc.speed_scale = 1;
    for (int i = 0; i < CREATURES; i++) {
        assert_ok(rig, cai_creature_roam(rig->world, game.creatures[i], NULL, &desc));
    }
    play(rig, &game, NULL);
}

static void patrols(test_rig *rig) {
    test_game game = open_game(rig);
    for (int i = 0; i < CREATURES; i++) {
        cai_waypoint beat[4] = {0};
        for (size_t n = 0; n < COUNT_OF(beat); n++) {
            beat[n].position = clutter_free_spot(rig, &game.clutter);
        }
        assert_ok(rig, cai_creature_patrol(rig->world, game.creatures[i], beat, COUNT_OF(beat), NULL));
    }
    play(rig, &game, NULL);
}

static void frighten(test_rig *rig, test_game *game, cai_creature creature) {
    (void)game;
    assert_ok(rig, cai_creature_flee(rig->world, creature, rig->player.id));
}

static void fugitives(test_rig *rig) {
    test_game game = open_game(rig);
    play(rig, &game, frighten);
}

static void toss(test_rig *rig, test_game *game, cai_creature creature) {
    if (rig_random_index(rig, 3) == 0 && rig_pose(rig, creature).state != CAI_STATE_FALLING) {
        cai_vec3 velocity = times(jitter(rig, xyz(0, 4, 0), 5, 5), sqrtf(game->clutter.scale));
        assert_ok(rig, cai_creature_throw(rig->world, creature, &velocity));
    }
}

static void thrown(test_rig *rig) {
    test_game game = open_game(rig);
    play(rig, &game, toss);
}

static void with_a_shape_cast(test_rig *rig) {
    void (*const games[])(test_rig *) = {walkers, sent, shoved, members};
    rig_lend_shape_cast(rig);
    games[rig->seed % COUNT_OF(games)](rig);
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(walkers, 5),
        TRIAL(sent, 5),
        TRIAL(shoved, 5),
        TRIAL(members, 5),
        TRIAL(followers, 5),
        TRIAL(chasers, 5),
        TRIAL(roamers, 5),
        TRIAL(patrols, 5),
        TRIAL(fugitives, 5),
        TRIAL(thrown, 5),
        TRIAL(with_a_shape_cast, 8),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
