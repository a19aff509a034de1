/* Lists respect the caller's capacity and stride, and debug lines show what is there. */
#include "refusal.h"

static void poses_come_at_the_callers_stride(void **state) {
    (void)state;
    struct {
        cai_pose pose;
        uint64_t later_field;
    } list[4];
    memset(list, 0xEE, sizeof list);
    uint32_t total = 0;
    assert_int_equal(cai_world_get_poses(world, &list->pose, sizeof *list, 3, &total), CAI_OK);
    assert_int_equal(total, TOUR_CREATURES);
    for (uint32_t i = 0; i < 3; i++) {
        cai_pose alone;
        assert_int_equal(cai_creature_get_pose(world, list[i].pose.creature, &alone), CAI_OK);
        assert_memory_equal(&alone, &list[i].pose, sizeof alone);
        assert_int_equal(alone.user_data, TOUR_USER_DATA + i);
        assert_int_equal(list[i].later_field, 0);
    }
    assert_int_equal(list[3].pose.state, 0xEEEE);
}

static void what_was_given_reads_back(void **state) {
    (void)state;
    cai_path path = {tour_id(&tour, CAI_KIND_PATH, 0)};
    cai_vec3 nodes[2];
    cai_link links[3];
    cai_offset offsets[2];
    uint32_t total = 0;
    assert_int_equal(cai_path_get_nodes(world, path, nodes, 2, &total), CAI_OK);
    assert_true(total == 5 && nodes[1].x == -6 && nodes[1].z == -9);
    assert_int_equal(cai_path_get_links(world, path, links, 3, &total), CAI_OK);
    assert_true(total == 4 && links[1].needs_on == 1 && links[2].to == 3 && links[2].needs_off == 2);
    cai_herd herd = {tour_id(&tour, CAI_KIND_HERD, 1)};
    assert_int_equal(cai_herd_get_offsets(world, herd, offsets, 2, &total), CAI_OK);
    assert_true(total == 3 && offsets[1].forward == -1 && offsets[1].left == 1);

    cai_modifier modifier = {.struct_size = sizeof modifier};
    float seconds = 0;
    cai_creature tagged = {tour_id(&tour, CAI_KIND_CREATURE, 3)};
    assert_int_equal(cai_creature_get_modifier(world, tagged, 1, &modifier, &seconds), CAI_OK);
    assert_int_equal(modifier.tag, 300);
    assert_near(seconds, 2 - 10.0 / 60, 0.02);
}

static uint32_t check_lines(uint32_t layers) {
    uint32_t total = 0;
    assert_int_equal(cai_world_get_debug_lines(world, layers, NULL, sizeof(cai_debug_line), 0, &total),
                     CAI_OK);
    cai_debug_line *lines = calloc(total + 1, sizeof *lines);
    assert_int_equal(cai_world_get_debug_lines(world, layers, lines, sizeof *lines, total + 1, NULL), CAI_OK);
    for (uint32_t i = 0; i < total; i++) {
        assert_true(lines[i].layer & layers);
        assert_at_most(apart(lines[i].from, xz(0, 0)), 40);
        assert_at_most(distance_between(lines[i].from, lines[i].to), 40);
    }
    assert_int_equal(lines[total].layer, 0);
    free(lines);
    return total;
}

static void each_debug_layer_has_lines_in_the_level(void **state) {
    (void)state;
    assert_int_equal(check_lines(CAI_DEBUG_RAYS), 0);
    cai_world_desc desc = cai_default_world_desc();
    cai_world_get_desc(world, &desc);
    desc.record_rays = 1;
    assert_int_equal(cai_world_set_desc(world, &desc), CAI_OK);
    tour_play(&tour, TOUR_BUSY_FRAME, TOUR_BUSY_FRAME + 1);
    hash_before = tour_hash(&tour);
    uint32_t sum = 0;
    for (uint32_t layer = CAI_DEBUG_BODIES; layer <= CAI_DEBUG_ZONES; layer *= 2) {
        uint32_t count = check_lines(layer);
        assert_at_least(count, 1);
        sum += count;
    }
    sum += check_lines(CAI_DEBUG_ROUTE_MAP) + check_lines(CAI_DEBUG_ROUTES);
    assert_int_equal(check_lines(CAI_DEBUG_ALL), sum);
    assert_int_equal(check_lines(0), 0);
    assert_int_equal(tour_hash(&tour), hash_before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tour_test(poses_come_at_the_callers_stride),
        tour_test(what_was_given_reads_back),
        tour_test(each_debug_layer_has_lines_in_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
