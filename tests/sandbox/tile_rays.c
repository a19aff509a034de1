/* The tile raycaster, against a test of every wall tile in double precision. */
#include "expect.h"
#include "scenes/level.h"
#include "scenes/vector.h"

enum {
    SIDE = 24
};

static sandbox_level strewn_level(uint64_t *random) {
    tile_map map = tiles_create(SIDE, SIDE);
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        tiles_set(&map, cell % SIDE, cell / SIDE, random_share(random) < 0.15F ? TILE_WALL : TILE_FLOOR);
    return level_of_tiles(map);
}

static double distance_to_tile(cai_vec3 from, cai_vec3 way, int column, int row) {
    double x[] = {((double)column - from.x) / way.x, (column + 1.0 - from.x) / way.x};
    double z[] = {((double)row - from.z) / way.z, (row + 1.0 - from.z) / way.z};
    double entry = fmax(fmax(fmin(x[0], x[1]), fmin(z[0], z[1])), 0);
    return entry < fmin(fmax(x[0], x[1]), fmax(z[0], z[1])) ? entry : INFINITY;
}

static double distance_to_level(const tile_map *map, cai_vec3 from, cai_vec3 way) {
    double nearest = way.y < 0 ? from.y / -way.y : INFINITY;
    for (int row = -1; row <= SIDE; row++)
        for (int column = -1; column <= SIDE; column++)
            if (tiles_get(map, column, row) >= TILE_WALL)
                nearest = fmin(nearest, distance_to_tile(from, way, column, row));
    return nearest;
}

static cai_vec3 random_in_box(uint64_t *random, cai_vec3 low, cai_vec3 size) {
    low.x += size.x * random_share(random);
    low.y += size.y * random_share(random);
    low.z += size.z * random_share(random);
    return low;
}

static void random_rays_find_the_nearest_surface(void **state) {
    (void)state;
    uint64_t random = 1;
    sandbox_level level = strewn_level(&random);
    for (int i = 0; i < 5000; i++) {
        cai_vec3 from =
            random_in_box(&random, (cai_vec3){-0.5F, 0.1F, -0.5F}, (cai_vec3){SIDE + 1, 1, SIDE + 1});
        cai_vec3 way = vec_unit(random_in_box(&random, (cai_vec3){-1, -0.2F, -1}, (cai_vec3){2, 0.4F, 2}));
        double wanted = distance_to_level(level.tiles, from, way);
        cai_hit hit = level_cast(&level, from, way, 6);
        assert_int_equal(hit.status, wanted <= 6 ? CAI_HIT_SURFACE : CAI_HIT_NONE);
        if (hit.status == CAI_HIT_NONE)
            continue;
        assert_near(hit.distance, wanted, 1e-5);
        assert_true(vec_dot(hit.normal, way) < 0);
        if (wanted > 0) {
            float plane = vec_dot(hit.normal, vec_add(from, vec_scale(way, hit.distance)));
            assert_near(plane, roundf(plane), 1e-4);
        }
    }
    level_free(&level);
}

static void rays_along_grid_lines_and_through_corners_do_not_leak(void **state) {
    (void)state;
    tile_map map = tiles_create(2, 2);
    tiles_set(&map, 0, 0, TILE_FLOOR);
    tiles_set(&map, 1, 1, TILE_FLOOR);
    sandbox_level level = level_of_tiles(map);
    assert_near(level_cast(&level, (cai_vec3){0.5F, 1, 0.5F}, vec_unit((cai_vec3){1, 0, 1}), 9).distance,
                0.7071, 1e-4);
    assert_near(level_cast(&level, (cai_vec3){0, 1, 0}, (cai_vec3){1, 0, 0}, 9).distance, 1, 0);
    assert_near(level_cast(&level, (cai_vec3){1, 1, 1.5F}, (cai_vec3){-1, 0, 0}, 9).distance, 0, 0);
    assert_near(level_cast(&level, (cai_vec3){0.5F, 2, 0.5F}, (cai_vec3){0, -1, 0}, 9).distance, 2, 0);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rays_find_the_nearest_surface),
        cmocka_unit_test(rays_along_grid_lines_and_through_corners_do_not_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
