/* A world that once held 100,000 creatures saves as small as its present 100. */
#include "cast.h"

#include <stdlib.h>

#define PEAK 100000
#define LEFT 100

static cai_creature made[PEAK];

/* By the seed, they are the first, the last, or scattered. */
static bool survives(const test_rig *rig, int i) {
    const bool ways[] = {i < LEFT, i >= PEAK - LEFT, i % (PEAK / LEFT) == 7};
    return ways[rig->seed % 3];
}

/* Returns the size of its snapshot. */
static uint64_t play(test_rig *rig, bool with_peak) {
    for (int i = 0; i < PEAK; i++) {
        int row = i / 400;
        cai_vec3 heading = bearing(rig_random_angle(rig));
        if (with_peak || survives(rig, i)) {
            made[i] = rig_add_walker(rig, xz(2 * (float)(i % 400), 2 * (float)row), heading, CAI_BIAS_NONE);
        }
    }
    assert_ok(rig, cai_tick(rig->world, 2 * RIG_TICK));
    for (int i = 0; with_peak && i < PEAK; i++) {
        if (!survives(rig, i)) {
            assert_ok(rig, cai_creature_destroy(rig->world, made[i]));
        }
    }
    rig_run(rig, 2);
    uint64_t size = 0;
    assert_ok(rig, cai_world_save(rig->world, NULL, 0, &size));
    return size;
}

static void a_snapshot_forgets_the_peak(test_rig *rig) {
    test_rig *other = rig_open_seeded("without_peak", rig->seed);
    uint64_t size_without_peak = play(other, false);
    uint64_t size = play(rig, true);
    assert_at_most(size, 3 * size_without_peak);

    void *bytes = malloc((size_t)size);
    assert_ok(rig, cai_world_save(rig->world, bytes, size, &size));
    assert_ok(other, cai_world_restore(other->world, bytes, size));
    free(bytes);
    for (int i = 0; i < 1000; i++) {
        rig_add_walker(other, xz(0, 0), EAST, CAI_BIAS_NONE);
    }
    for (int i = 0; i < PEAK; i++) {
        assert_int_equal(cai_world_get_kind(other->world, made[i].id),
                         survives(rig, i) ? CAI_KIND_CREATURE : CAI_KIND_NONE);
    }
    rig_close(other);
}

int main(int count, char **words) {
    return run_trials(&TRIAL(a_snapshot_forgets_the_peak, 3), 1, count, words);
}
