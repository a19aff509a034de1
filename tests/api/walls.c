/* What a body forgets when it has met more walls than it can remember. */
#include "rig.h"

#include "body/walls.h"
#include "world/world.h"

/* The body stands at the origin. */
static void feel_wall(cai_bodies *bodies, cai_vec2 point, cai_vec2 normal) {
    cai_view view = {.known = true, .blocked = true, .distance = cai_length(point), .normal = normal};
    cai_beam beam = {
        .direction = cai_scale(point, 1 / view.distance), .range = view.distance, .height = 0.7F};
    cai_learn_walls(bodies, 0, &beam, &view, &(cai_surface){0});
}

static bool knows_wall_before(const cai_bodies *bodies, cai_vec2 point) {
    return cai_wall_between(bodies, 0, (cai_vec2){0, 0}, point);
}

static void a_wall_known_twice_goes_before_the_furthest(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    rig_add_walker(rig, xz(0, 0), xz(1, 0), CAI_BIAS_NONE);
    cai_bodies *bodies = &rig->world->sim.bodies;
    cai_set_flag(bodies, 0, CAI_NEW_HERE, false);
    feel_wall(bodies, (cai_vec2){-0.4F, 0.5F}, (cai_vec2){0, -1});
    feel_wall(bodies, (cai_vec2){0.4F, 0.5F}, (cai_vec2){0, -1});
    feel_wall(bodies, (cai_vec2){0, 0.5F}, (cai_vec2){0, -1});
    feel_wall(bodies, (cai_vec2){2, 0}, (cai_vec2){-1, 0});
    feel_wall(bodies, (cai_vec2){-0.6F, 0}, (cai_vec2){1, 0});
    feel_wall(bodies, (cai_vec2){0, -0.9F}, (cai_vec2){0, 1});
    assert_int_equal(bodies->walls[0].count, CAI_MAX_WALLS);

    feel_wall(bodies, (cai_vec2){0.7F, -0.7F}, (cai_vec2){-0.6F, 0.8F});
    assert_true(knows_wall_before(bodies, (cai_vec2){3, 0.3F}));
    assert_true(knows_wall_before(bodies, (cai_vec2){0, 1}));

    feel_wall(bodies, (cai_vec2){-0.5F, -0.5F}, (cai_vec2){0.6F, 0.8F});
    assert_false(knows_wall_before(bodies, (cai_vec2){3, 0.3F}));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_wall_known_twice_goes_before_the_furthest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
