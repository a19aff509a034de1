/* The built-in scenes, played to their ends. */
#include "expect.h"
#include "scenes/scene.h"
#include "scenes/vector.h"

static sandbox_scene *open_scene(const char *name, uint64_t seed, double hz) {
    failure why = {""};
    sandbox_scene *scene = scene_create(scene_find(name), (scene_settings){seed, hz}, &why);
    assert_string_equal(why.text, "");
    return scene;
}

static void play(sandbox_scene *scene, double seconds) {
    failure why = {""};
    for (long left = lround(seconds * scene->settings.hz); left > 0; left--) {
        scene_tick(scene, &why);
        assert_string_equal(why.text, "");
        for (const cai_pose *pose = scene->poses; pose < scene->poses + scene->creature_count; pose++)
            assert_true(tiles_get(scene->level.tiles, (int)pose->position.x, (int)pose->position.z) <
                        TILE_WALL);
    }
}

/* One bit for each walker, in the order of the hatch. */
static uint32_t factory_survivors(uint64_t seed, bool flipped) {
    sandbox_scene *scene = open_scene("factory", seed, 60);
    if (flipped)
        scene_flip(scene, 0);
    play(scene, scene->script->seconds);
    assert_int_equal(scene->creature_count, 12);
    assert_int_equal(
        scene_count_in_state(scene, SCENE_STATE_SAVED) + scene_count_in_state(scene, CAI_STATE_TRAPPED), 12);
    uint32_t survivors = 0;
    for (uint32_t i = 0; i < scene->creature_count; i++)
        survivors |= (uint32_t)(scene->poses[i].state == SCENE_STATE_SAVED) << scene->poses[i].user_data;
    scene_destroy(scene);
    return survivors;
}

static void factory_saves_the_same_walkers_on_every_seed(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++)
        assert_int_equal(factory_survivors(seed, false), 0xAAA);
}

static void flipping_one_zone_saves_the_others(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++)
        assert_int_equal(factory_survivors(seed, true), 0x555);
}

static void valley_ends_with_six_resting_by_the_player(void **state) {
    (void)state;
    static const double rates[] = {60, 60, 60, 25, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        sandbox_scene *scene = open_scene("valley", i + 1, rates[i]);
        play(scene, scene->script->seconds);
        assert_int_equal(scene_herd_size(scene), 6);
        for (uint32_t member = 0; member < scene->creature_count; member++) {
            assert_at_most(vec_distance(scene->poses[member].position, scene->player.position), 7);
            assert_at_most(scene->poses[member].speed, 0);
        }
        scene_destroy(scene);
    }
}

static void valley_has_the_designed_paths(void **state) {
    (void)state;
    static const uint32_t nodes_and_events[][2] = {{3, 1}, {11, 1}, {8, 1}, {2, 1}, {9, 3}, {13, 6}};
    sandbox_scene *scene = open_scene("valley", 1, 60);
    for (uint32_t i = 0; i < scene->switch_count; i++)
        scene_flip(scene, i);
    assert_int_equal(scene->creature_count, COUNT_OF(nodes_and_events));
    for (const cai_pose *pose = scene->poses; pose < scene->poses + scene->creature_count; pose++) {
        cai_creature_status status = {.struct_size = sizeof status};
        cai_path_desc path = {.struct_size = sizeof path};
        uint32_t nodes = 0;
        assert_int_equal(cai_creature_get_status(scene->world, pose->creature, &status), CAI_OK);
        assert_int_equal(cai_path_get_desc(scene->world, status.path, &path), CAI_OK);
        assert_int_equal(cai_path_get_nodes(scene->world, status.path, NULL, 0, &nodes), CAI_OK);
        assert_int_equal(nodes, nodes_and_events[pose->user_data][0]);
        assert_int_equal(path.level_events, (1U << nodes_and_events[pose->user_data][1]) - 1);
        assert_true(path.solved);
    }
    scene_destroy(scene);
}

static void a_steered_player_stops_at_walls_and_frees_nobody(void **state) {
    (void)state;
    sandbox_scene *scene = open_scene("valley", 1, 60);
    cai_vec3 start = scene->player.position;
    for (int tick = 0; tick < 30 * 60; tick++) {
        scene_steer(scene, (cai_vec3){0, 0, -1}, PLAYER_SPEED);
        play(scene, 1.0 / 60);
    }
    assert_between(start.z - scene->player.position.z, 1, 4);
    assert_true(level_has_room(&scene->level, scene->player.position));
    assert_int_equal(scene_herd_size(scene), 0);
    scene_destroy(scene);
}

static void the_dog_pens_all_the_sheep_which_then_graze(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sandbox_scene *scene = open_scene("pasture", seed, seed == 1 ? 25 : 60);
        play(scene, scene->script->seconds);
        assert_int_equal(scene->score, 20);
        assert_int_equal(scene_count_in_state(scene, CAI_STATE_GRAZING) +
                             scene_count_in_state(scene, CAI_STATE_ROAMING),
                         20);
        scene_destroy(scene);
    }
}

static void the_thief_is_chased_and_gets_the_treasure(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        sandbox_scene *scene = open_scene("guards", seed, seed == 1 ? 25 : 60);
        uint32_t states = 0;
        while (scene->score == 0) {
            play(scene, 0.2);
            assert_at_most((double)scene->ticks / scene->settings.hz, scene->script->seconds);
            for (uint32_t i = 0; i < scene->creature_count; i++)
                states |= 1U << scene->poses[i].state;
        }
        assert_true(states >> CAI_STATE_CHASING & states >> CAI_STATE_SEARCHING & 1);
        scene_destroy(scene);
    }
}

static void a_player_who_stands_in_a_beat_is_caught_and_starts_over(void **state) {
    (void)state;
    sandbox_scene *scene = open_scene("guards", 1, 60);
    cai_vec3 hideout = scene->player.position;
    play(scene, 3.5);
    assert_at_least(vec_distance(scene->player.position, hideout), 10);
    scene->player.steered = true;
    play(scene, 40);
    assert_at_most(vec_distance(scene->player.position, hideout), 0);
    assert_int_equal(scene->score, 0);
    scene_destroy(scene);
}

static void the_horde_surrounds_the_player_and_rests(void **state) {
    (void)state;
    sandbox_scene *scene = open_scene("horde", 1, 60);
    play(scene, scene->script->seconds);
    unsigned quarters[4] = {0};
    for (const cai_pose *pose = scene->poses; pose < scene->poses + scene->creature_count; pose++) {
        cai_vec3 offset = vec_sub(pose->position, scene->player.position);
        assert_at_most(vec_length(offset), 12);
        quarters[2 * (offset.x > 0) + (offset.z > 0)]++;
    }
    for (size_t i = 0; i < COUNT_OF(quarters); i++)
        assert_at_least(quarters[i], 15);
    assert_int_equal(scene_count_in_state(scene, CAI_STATE_IDLE), 200);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(factory_saves_the_same_walkers_on_every_seed),
        cmocka_unit_test(flipping_one_zone_saves_the_others),
        cmocka_unit_test(valley_ends_with_six_resting_by_the_player),
        cmocka_unit_test(valley_has_the_designed_paths),
        cmocka_unit_test(a_steered_player_stops_at_walls_and_frees_nobody),
        cmocka_unit_test(the_dog_pens_all_the_sheep_which_then_graze),
        cmocka_unit_test(the_thief_is_chased_and_gets_the_treasure),
        cmocka_unit_test(a_player_who_stands_in_a_beat_is_caught_and_starts_over),
        cmocka_unit_test(the_horde_surrounds_the_player_and_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
