/* Worlds on threads of their own, and one world on a host's workers.
 * cmocka's assertions are for the main thread, so a run only records what happened. */
#include "expect.h"
#include "level.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#define YARDS 160 /* Each has every behaviour. Enough for every pass to be shared. */
#define PER_YARD 24
#define TICKS 150
#define MAX_WORKERS 7
#define FEARED_LAYER 2

typedef struct run {
    uint32_t workers; /* 0 for no parallel_for. */
    uint32_t thread_safe_rays;
    uint32_t ray_budget;

    test_level level;
    pthread_t ticking_thread;
    bool failed;
    uint64_t state_hash;
    uint64_t event_hash;
    uint32_t event_count;
    cai_stats stats;
    uint32_t largest_job;
    atomic_uint rays_on_workers;
} run;

typedef struct share {
    cai_task_fn task;
    void *context;
    uint32_t first;
    uint32_t end;
} share;

static void *do_share(void *user) {
    const share *work = user;
    if (work->first < work->end) {
        work->task(work->context, work->first, work->end);
    }
    return NULL;
}

/* Starts the last share first, so that results which depend on the order show up. */
static void CAI_CALL share_out(void *user, cai_task_fn task, void *context, uint32_t count) {
    run *self = user;
    uint32_t workers = self->workers;
    pthread_t threads[MAX_WORKERS];
    share shares[MAX_WORKERS];
    self->largest_job = count > self->largest_job ? count : self->largest_job;
    for (uint32_t i = 0; i < workers; i++) {
        shares[i] =
            (share){task, context, count * (workers - i - 1) / workers, count * (workers - i) / workers};
        if (pthread_create(&threads[i], NULL, do_share, &shares[i]) != 0) {
            abort();
        }
    }
    for (uint32_t i = 0; i < workers; i++) {
        pthread_join(threads[i], NULL);
    }
}

static void CAI_CALL cast(void *user, const cai_ray *ray, cai_hit *hit) {
    run *self = user;
    if (!pthread_equal(pthread_self(), self->ticking_thread)) {
        /* Relaxed, so that counting does not hide a race from the thread sanitizer. */
        atomic_fetch_add_explicit(&self->rays_on_workers, 1, memory_order_relaxed);
    }
    level_raycast(&self->level, ray, hit);
}

static void check(run *self, cai_result result) {
    self->failed |= result != CAI_OK;
}

static cai_vec3 yard_corner(uint32_t yard) {
    return xz(0, 5 * (float)yard);
}

/* Turns a few of a yard's walkers into something else. */
static void give_order(run *self, cai_world *world, cai_creature creature, uint32_t nth, cai_actor actor,
                       cai_vec3 corner) {
    const cai_waypoint beat[] = {{.position = plus(corner, xz(-5, 1))},
                                 {.position = plus(corner, xz(-1, 3))}};
    const cai_vec3 behind_wall = plus(corner, xz(3, 2));
    if (nth == 2 || nth == 4) {
        check(self, cai_creature_roam(world, creature, NULL, NULL));
    } else if (nth == 6) {
        check(self, cai_creature_patrol(world, creature, beat, COUNT_OF(beat), NULL));
    } else if (nth == 8) {
        check(self, cai_creature_chase(world, creature, actor.id, CAI_GAIT_RUN, 1));
    } else if (nth == 10) {
        check(self, cai_creature_go_to(world, creature, &behind_wall, CAI_GAIT_RUN));
    } else if (nth == 12) {
        check(self, cai_creature_throw(world, creature, &(cai_vec3){2, 3, 0}));
    }
}

static cai_actor fill_yard(run *self, cai_world *world, cai_vec3 corner, cai_species shy) {
    cai_actor_desc actor = cai_default_actor_desc(world);
    cai_herd_desc herd = cai_default_herd_desc(world);
    cai_path_desc path = cai_default_path_desc(world);
    cai_zone_desc zone = cai_default_zone_desc(world);
    cai_creature_desc follower = cai_default_creature_desc(world);
    cai_creature_desc member = follower;
    cai_creature_desc walker = follower;
    const cai_vec3 nodes[] = {corner, plus(corner, xz(20, 0))};
    actor.position = corner;
    actor.layers |= FEARED_LAYER;
    check(self, cai_actor_create(world, &actor, &herd.target));
    check(self, cai_herd_create(world, &herd, &member.herd));
    path.target = herd.target;
    check(self, cai_path_create(world, &path, nodes, COUNT_OF(nodes), NULL, 0, &follower.path));
    zone.position = plus(corner, xz(-2, 2));
    check(self, cai_zone_create(world, &zone, NULL, &(cai_zone){0}));

    for (uint32_t i = 0; i < PER_YARD; i++) {
        cai_creature_desc desc = i % 2 ? member : walker;
        desc = i == 0 ? follower : desc;
        desc.position = plus(corner, xz(-1 - (float)(i % 5), 0.2F * (float)i));
        desc.heading = xz((float)(i % 3) - 1, 1);
        desc.species.id = i == 2 || i == 4 ? shy.id : 0;
        cai_creature creature = {0};
        check(self, cai_creature_create(world, &desc, &creature));
        give_order(self, world, creature, i, herd.target, corner);
    }
    return herd.target;
}

static void hash_events(run *self, cai_world *world) {
    uint32_t total = 0;
    check(self, cai_world_get_events(world, 0, NULL, sizeof(cai_event), 0, &total));
    for (uint32_t i = 0; i < total; i++) {
        cai_event event;
        check(self, cai_world_get_events(world, i, &event, sizeof event, 1, NULL));
        self->event_hash = (self->event_hash * 31 + event.creature.id) * 31 + event.type + event.step;
    }
    self->event_count += total;
}

static void *play(void *user) {
    run *self = user;
    self->ticking_thread = pthread_self();
    level_floor(&self->level, xz(-6, -5), xz(30, 5 * YARDS + 5));
    level_wall(&self->level, xz(0.6F, 1), xz(0.6F, 2.5F * YARDS));
    level_piece belt = level_solid(&self->level, xyz(-6, -1, 0), xyz(-4, 0.01F, 0.5F * YARDS));
    level_solid_of(&self->level, belt)->belt = xz(0, 0.5F);
    self->level.names_colliders = self->level.tells_what_is_fixed = true;
    cai_world_desc desc = cai_default_world_desc();
    desc.raycast = cast;
    desc.raycast_user = self;
    desc.raycast_thread_safe = self->thread_safe_rays;
    desc.ray_budget = self->ray_budget;
    desc.parallel_for = self->workers ? share_out : NULL;
    desc.parallel_for_user = self;
    cai_world *world;
    check(self, cai_world_create(&desc, &world));

    cai_species_desc tuning = cai_default_species_desc(world);
    tuning.flees_from = FEARED_LAYER;
    cai_species shy = {0};
    check(self, cai_species_create(world, &tuning, &shy));
    cai_actor targets[YARDS];
    for (uint32_t yard = 0; yard < YARDS; yard++) {
        targets[yard] = fill_yard(self, world, yard_corner(yard), shy);
    }
    for (int tick = 1; tick <= TICKS; tick++) {
        for (uint32_t yard = 0; yard < YARDS; yard++) {
            cai_vec3 position = plus(yard_corner(yard), xz(0.05F * (float)tick, 0));
            check(self, cai_actor_move(world, targets[yard], &position));
        }
        check(self, cai_tick(world, 1.0F / 60));
        hash_events(self, world);
    }
    check(self, cai_world_get_hash(world, &self->state_hash));
    self->stats.struct_size = sizeof self->stats;
    check(self, cai_world_get_stats(world, &self->stats));
    check(self, cai_world_destroy(world));
    return NULL;
}

static void assert_same_outcome(const run *actual, const run *expected) {
    assert_false(actual->failed || expected->failed);
    assert_at_least(expected->event_count, 100);
    assert_near(actual->event_count, expected->event_count, 0);
    assert_int_equal(actual->event_hash, expected->event_hash);
    assert_int_equal(actual->state_hash, expected->state_hash);
    assert_int_equal(actual->stats.herd_rays, expected->stats.herd_rays);
    assert_int_equal(actual->stats.wall_rays, expected->stats.wall_rays);
}

static void separate_worlds_tick_on_separate_threads(void **state) {
    (void)state;
    run alone = {0};
    play(&alone);
    run runs[3] = {0};
    pthread_t threads[COUNT_OF(runs)];
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play, &runs[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        pthread_join(threads[i], NULL);
    }
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_same_outcome(&runs[i], &alone);
    }
}

static void assert_workers_change_nothing(uint32_t thread_safe_rays, uint32_t ray_budget) {
    const uint32_t worker_counts[] = {1, 2, 3, MAX_WORKERS};
    run alone = {.ray_budget = ray_budget};
    play(&alone);
    for (size_t i = 0; i < COUNT_OF(worker_counts); i++) {
        run shared = {
            .workers = worker_counts[i], .thread_safe_rays = thread_safe_rays, .ray_budget = ray_budget};
        play(&shared);
        assert_same_outcome(&shared, &alone);
        assert_at_least(shared.largest_job, 3);
        if (!thread_safe_rays) {
            assert_at_most(atomic_load(&shared.rays_on_workers), 0);
        } else if (ray_budget == 0) {
            assert_at_least(atomic_load(&shared.rays_on_workers), 1);
        }
    }
}

static void rays_stay_on_the_ticking_thread(void **state) {
    (void)state;
    assert_workers_change_nothing(0, 0);
}

static void thread_safe_rays_run_on_the_workers(void **state) {
    (void)state;
    assert_workers_change_nothing(1, 0);
}

static void a_ray_budget_is_shared_alike_on_any_workers(void **state) {
    (void)state;
    assert_workers_change_nothing(1, 500);
}

/* With rows that are not in use among the creatures', and a stride that is not the pose's size. */
static void workers_write_the_same_poses(void **state) {
    (void)state;
    enum {
        MADE = 9000,
        STRIDE = sizeof(cai_pose) + 8
    };
    run shared = {.workers = 3};
    cai_world_desc desc = cai_default_world_desc();
    desc.flat = 1;
    desc.raycast = level_raycast;
    desc.raycast_user = &shared.level;
    cai_world *world;
    check(&shared, cai_world_create(&desc, &world));
    cai_creature *creatures = test_calloc(MADE, sizeof *creatures);
    for (uint32_t i = 0; i < MADE; i++) {
        cai_creature_desc walker = cai_default_creature_desc(world);
        walker.position = xz(2 * (float)(i % 100), 0.02F * (float)i);
        check(&shared, cai_creature_create(world, &walker, &creatures[i]));
    }
    for (uint32_t i = 0; i < MADE; i += i / 1000 == 3 ? 1 : 7) {
        check(&shared, cai_creature_destroy(world, creatures[i]));
    }
    check(&shared, cai_tick(world, 0.04F));

    desc.parallel_for_user = &shared;
    for (uint32_t capacity = 5000; capacity <= MADE; capacity += 4000) {
        char *poses[2];
        for (int parallel = 0; parallel < 2; parallel++) {
            poses[parallel] = test_calloc(MADE, STRIDE);
            desc.parallel_for = parallel ? share_out : NULL;
            check(&shared, cai_world_set_desc(world, &desc));
            check(&shared,
                  cai_world_get_poses(world, (cai_pose *)(void *)poses[parallel], STRIDE, capacity, NULL));
        }
        assert_memory_equal(poses[0], poses[1], (size_t)MADE * STRIDE);
        test_free(poses[0]);
        test_free(poses[1]);
    }
    assert_at_least(shared.largest_job, 3);
    assert_false(shared.failed);
    test_free(creatures);
    cai_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separate_worlds_tick_on_separate_threads),
        cmocka_unit_test(rays_stay_on_the_ticking_thread),
        cmocka_unit_test(thread_safe_rays_run_on_the_workers),
        cmocka_unit_test(a_ray_budget_is_shared_alike_on_any_workers),
        cmocka_unit_test(workers_write_the_same_poses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
