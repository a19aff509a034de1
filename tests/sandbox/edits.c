/* Walls that the user builds and clears in a mesh, as its rays show them. */
#include "scenes/edits.h"
#include "expect.h"
#include "scenes/vector.h"

#define FLOOR_Y 3.0F
#define SHEET_X 6.3F
#define TOLERANCE 1e-4

static const cai_vec3 east = {1, 0, 0};
static const cai_vec3 down = {0, -1, 0};

static void meet_plane(float gap, float speed, cai_vec3 normal, cai_hit *hit) {
    if (speed != 0 && gap / speed >= 0 && gap / speed <= hit->distance) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = gap / speed;
        hit->normal = normal;
    }
}

/* A floor, and across it a sheet of endless height. */
static void CAI_CALL cast_at_hall(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    hit->distance = ray->length;
    meet_plane(FLOOR_Y - ray->origin.y, ray->direction.y, (cai_vec3){0, 1, 0}, hit);
    meet_plane(SHEET_X - ray->origin.x, ray->direction.x, east, hit);
}

static sandbox_level open_hall(void) {
    return (sandbox_level){.raycast = cast_at_hall, .low = {0, FLOOR_Y, 0}, .high = {12, FLOOR_Y + 3, 12}};
}

static bool set_wall(sandbox_level *level, float x, float z, bool solid) {
    level_edit edit;
    bool changes = edit_plan(level, (cai_vec3){x, FLOOR_Y + 5, z}, solid, &edit);
    if (changes)
        edit_apply(level, edit);
    return changes;
}

static void assert_clear_for(const sandbox_level *level, cai_vec3 from, cai_vec3 way, double metres) {
    assert_between(level_cast(level, from, way, 10).distance, metres - TOLERANCE, metres + TOLERANCE);
}

static void a_built_wall_stops_rays_until_it_is_cleared(void **state) {
    (void)state;
    sandbox_level level = open_hall();
    const cai_vec3 waist = {1, FLOOR_Y + 0.8F, 4.5F};
    assert_true(set_wall(&level, 3.9F, 4.1F, true));
    assert_false(set_wall(&level, 3.2F, 4.8F, true));
    assert_clear_for(&level, waist, east, 2);
    assert_true(level_cast(&level, waist, east, 10).normal.x == -1);
    assert_clear_for(&level, (cai_vec3){1, waist.y, 5.1F}, east, SHEET_X - 1);
    assert_clear_for(&level, (cai_vec3){3.5F, waist.y, 4.5F}, east, 0);

    assert_true(set_wall(&level, 3.5F, 4.5F, false));
    assert_int_equal(level.edit_count, 1);
    assert_clear_for(&level, waist, east, SHEET_X - 1);
    assert_clear_for(&level, (cai_vec3){3.5F, waist.y, 4.5F}, down, 0.8);
    level_free(&level);
}

static void clearing_opens_a_door_in_the_levels_own_wall(void **state) {
    (void)state;
    sandbox_level level = open_hall();
    assert_true(set_wall(&level, 6.5F, 4.5F, false));
    assert_int_equal(level_cast(&level, (cai_vec3){1, FLOOR_Y + 0.1F, 4.5F}, east, 10).status, CAI_HIT_NONE);
    assert_clear_for(&level, (cai_vec3){1, FLOOR_Y + 0.8F, 5.1F}, east, SHEET_X - 1);
    assert_clear_for(&level, (cai_vec3){1, FLOOR_Y + EDIT_HEIGHT + 0.1F, 4.5F}, east, SHEET_X - 1);

    assert_true(set_wall(&level, 9.5F, 4.5F, true));
    assert_clear_for(&level, (cai_vec3){1, FLOOR_Y + 0.8F, 4.5F}, east, 8);
    assert_false(set_wall(&level, -0.5F, 4.5F, true));
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_built_wall_stops_rays_until_it_is_cleared),
        cmocka_unit_test(clearing_opens_a_door_in_the_levels_own_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
