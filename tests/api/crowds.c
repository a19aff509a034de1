/* The short cuts that make crowds cheap, each against the slow and plain way to the same answer. */
#include "rig.h"

#include "base/fence.h"
#include "body/rows.h"
#include "crowd/listing.h"
#include "crowd/search.h"
#include "world/world.h"

#define HERDS 12
#define LONERS 30

static float draw(uint32_t *random, float low, float high) {
    return low + (high - low) * cai_fraction_of(cai_random_bits(random));
}

static cai_vec2 draw_direction(uint32_t *random) {
    float angle = draw(random, 0, 6.2831853F);
    return (cai_vec2){cosf(angle), sinf(angle)};
}

static cai_vec2 normal_of(const cai_fence *fence, uint32_t index, uint32_t lane) {
    return (cai_vec2){fence->rails[index].normal_x[lane], fence->rails[index].normal_y[lane]};
}

static float worst_excess(const cai_fence *fence, uint32_t lane, cai_vec2 vector) {
    float worst = 0;
    for (uint32_t i = 0; i < fence->count; i++) {
        worst = fmaxf(worst, -cai_dot(vector, normal_of(fence, i, lane)) - fence->rails[i].slack[lane]);
    }
    return worst;
}

/* The nearest allowed vector is the wish, the foot of it on a rail, or where two rails meet. */
static float least_distance(const cai_fence *fence, uint32_t lane, cai_vec2 wish) {
    float least = worst_excess(fence, lane, wish) > 0 ? INFINITY : 0;
    for (uint32_t i = 0; i < fence->count; i++) {
        cai_vec2 normal = normal_of(fence, i, lane);
        cai_vec2 foot = cai_advance(wish, normal, -cai_dot(wish, normal) - fence->rails[i].slack[lane]);
        for (uint32_t j = 0; j <= i; j++) {
            cai_vec2 other = normal_of(fence, j, lane);
            float along =
                j == i ? 0 : (cai_dot(foot, other) + fence->rails[j].slack[lane]) / cai_cross(other, normal);
            cai_vec2 point = cai_advance(foot, cai_left(normal), along);
            least =
                worst_excess(fence, lane, point) < 1e-5F ? fminf(least, cai_distance(point, wish)) : least;
        }
    }
    return least;
}

static void a_fence_always_holds_and_mostly_gives_the_nearest_vector(void **state) {
    (void)state;
    const int rounds = 20000;
    uint32_t random = 1;
    int nearest = 0;
    for (int round = 0; round < rounds; round++) {
        cai_fence fence = {0};
        cai_vec2 wishes[4];
        for (uint32_t lane = 0; lane < 4; lane++) {
            wishes[lane] = draw_direction(&random);
            for (uint32_t i = 0, count = cai_random_bits(&random) % 7; i < count; i++) {
                cai_vec2 normal = draw_direction(&random);
                cai_set_rail(&fence, i, lane, normal, draw(&random, -0.3F, 1));
            }
        }
        cai_v4 allowed = cai_v4_of(wishes);
        cai_fence_in(&fence, &allowed);
        for (uint32_t lane = 0; lane < 4; lane++) {
            cai_vec2 vector = cai_v4_lane(allowed, lane);
            assert_at_most(worst_excess(&fence, lane, vector), 2e-4);
            assert_at_most(cai_length(vector), 1.002);
            assert_true(worst_excess(&fence, lane, wishes[lane]) > 0 || cai_equal(vector, wishes[lane]));
            nearest +=
                cai_distance(vector, wishes[lane]) < least_distance(&fence, lane, wishes[lane]) + 0.001F;
        }
    }
    assert_at_least(nearest / (4.0 * rounds), 0.98);
}

static void a_full_chunk_is_grouped_by_crowding(void **state) {
    (void)state;
    cai_neighbours lists[CAI_CHUNK_ROWS] = {0};
    const cai_bodies bodies = {.neighbours = lists};
    for (uint32_t kinds = 1; kinds <= CAI_MAX_NEIGHBOURS + 1; kinds++) {
        cai_row_list list = {.count = CAI_CHUNK_ROWS};
        for (uint32_t row = 0; row < CAI_CHUNK_ROWS; row++) {
            lists[row].listed = (uint8_t)((1U << cai_scramble(row) % kinds) - 1);
            list.offsets[row] = (uint16_t)row;
        }
        uint32_t rows[CAI_CHUNK_ROWS];
        cai_group_by_crowding(&bodies, &list, rows);
        for (uint32_t i = 1; i < CAI_CHUNK_ROWS; i++) {
            assert_true(lists[rows[i - 1]].listed * CAI_CHUNK_ROWS + rows[i - 1] <
                        lists[rows[i]].listed * CAI_CHUNK_ROWS + rows[i]);
        }
    }
}

/* The least gap between two bodies in the time that a list must last, if both keep their velocities. */
static float least_gap(const cai_stance *self, const cai_stance *other) {
    cai_vec2 offset = cai_sub(other->at, self->at);
    cai_vec2 closing =
        cai_sub(cai_scale(self->heading, self->speed), cai_scale(other->heading, other->speed));
    float when =
        cai_clamp(cai_dot(offset, closing) / (cai_dot(closing, closing) + 1e-9F), 0, CAI_LIST_SECONDS);
    return cai_length(cai_advance(offset, closing, -when)) - self->radius - other->radius;
}

static uint32_t times_listed(const cai_neighbours *list, uint32_t row) {
    uint32_t times = 0;
    for (uint32_t i = 0; i < CAI_MAX_NEIGHBOURS; i++) {
        times += (list->listed >> i & 1) && list->rows[i] == row;
    }
    return times;
}

static bool has_in(const cai_neighbours *list, uint32_t mask, uint32_t row) {
    cai_neighbours part = *list;
    part.listed &= (uint8_t)mask;
    return times_listed(&part, row) > 0;
}

/* It has all that it is about to touch, once, and nobody whom it passes through. Two never both give way. */
static void assert_list_is_right(const cai_bodies *bodies, uint32_t row) {
    const cai_neighbours *list = &bodies->neighbours[row];
    const cai_stance *self = &bodies->before[row];
    bool full = list->listed == (1U << CAI_MAX_NEIGHBOURS) - 1;
    for (uint32_t other = 0; other < cai_row_count(bodies); other++) {
        const cai_neighbours *theirs = &bodies->neighbours[other];
        bool collides = other != row && (bodies->traits[row].collides_with & bodies->traits[other].layers);
        bool near = least_gap(self, &bodies->before[other]) < 0.2F * self->radius;
        assert_in_range(times_listed(list, other), collides && near && !full, collides);
        assert_false(has_in(list, list->superiors, other) && has_in(theirs, theirs->superiors, row));
    }
}

static cai_vec3 target_at(uint32_t herd, double seconds) {
    /* Some stand, and the others go to and fro on lines that cross theirs. */
    float swing = herd % 4 == 0 ? 0 : 18 * (float)sin(0.12 * seconds + herd);
    float line = 7 * (float)herd - 40;
    return herd % 2 ? xz(line, swing) : xz(swing, line);
}

static void add_herds(test_rig *rig, cai_actor targets[HERDS]) {
    for (uint32_t i = 0; i < HERDS; i++) {
        cai_species_desc species = cai_default_species_desc(rig->world);
        species.radius = (const float[]){0.3F, 0.1F, 0.3F, 0.8F}[i % 4];
        rig_use_species(rig, &species);
        cai_actor_desc actor = cai_default_actor_desc(rig->world);
        actor.position = target_at(i, 0);
        actor.layers = i % 3 != 0;
        assert_ok(rig, cai_actor_create(rig->world, &actor, &targets[i]));
        cai_herd_desc herd = cai_default_herd_desc(rig->world);
        herd.target = targets[i];
        herd.pattern = (const uint32_t[]){CAI_PATTERN_RINGS, CAI_PATTERN_GRID, CAI_PATTERN_WEDGE}[i % 3];
        herd.spacing = 2 * species.radius + 0.3F + 0.03F * (float)i;
        cai_creature_desc member = rig_creature_desc(rig, actor.position, xz(1, 0));
        assert_ok(rig, cai_herd_create(rig->world, &herd, &member.herd));
        for (int n = 0; n < 9; n++) {
            member.position =
                plus(actor.position, times(xz((float)(n % 3 + 2), (float)(n - n % 3) / 3), herd.spacing));
            rig_add(rig, &member);
        }
    }
}

/* Far-sighted walkers, half of whom nobody else can see. */
static void add_loners(test_rig *rig) {
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.look_ahead = 1.5F;
    rig_use_species(rig, &species);
    uint32_t random = 7;
    for (int i = 0; i < LONERS; i++) {
        cai_vec2 way = draw_direction(&random);
        float distance = draw(&random, 10, 90);
        cai_creature_desc desc =
            rig_creature_desc(rig, xz(distance * way.x, distance * way.y), xz(-way.x, -way.y));
        desc.layers = i % 2;
        rig_add(rig, &desc);
    }
}

static void the_search_lists_what_trying_every_pair_does(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    rig->crowded = true;
    cai_actor targets[HERDS];
    add_herds(rig, targets);
    add_loners(rig);
    const cai_bodies *bodies = &rig->world->sim.bodies;
    int with_neighbours = 0;
    while (rig->time < 60) {
        for (uint32_t i = 0; i < HERDS; i++) {
            cai_vec3 position = target_at(i, rig->time);
            assert_ok(rig, cai_actor_move(rig->world, targets[i], &position));
        }
        bool searches = bodies->step % bodies->think_steps == 0;
        rig_tick(rig, RIG_TICK);
        for (uint32_t row = 0; searches && row < cai_row_count(bodies); row++) {
            assert_list_is_right(bodies, row);
            with_neighbours += cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS);
        }
    }
    assert_at_least(with_neighbours, 5000);
    rig_close(rig);
}

static void an_overflowing_list_keeps_the_nearest(void **state) {
    (void)state;
    test_rig *rig = rig_open_flat(__func__);
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.look_ahead = 5;
    rig_use_species(rig, &species);
    rig_add_walker(rig, xz(0, 0), xz(1, 0), CAI_BIAS_NONE);
    /* The distance grows with the row, and the direction turns, so the grid has them in another order. */
    for (int i = 1; i <= 20; i++) {
        rig_add_walker(rig, times(xz(cosf(2.4F * (float)i), sinf(2.4F * (float)i)), 1 + 0.15F * (float)i),
                       xz(1, 0), CAI_BIAS_NONE);
    }
    rig_tick(rig, RIG_TICK);
    for (uint32_t row = 1; row <= CAI_MAX_NEIGHBOURS; row++) {
        assert_int_equal(times_listed(&rig->world->sim.bodies.neighbours[0], row), 1);
    }
    assert_at_least(rig_stats(rig).neighbour_overflows, 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fence_always_holds_and_mostly_gives_the_nearest_vector),
        cmocka_unit_test(a_full_chunk_is_grouped_by_crowding),
        cmocka_unit_test(the_search_lists_what_trying_every_pair_does),
        cmocka_unit_test(an_overflowing_list_keeps_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
