/* Lends the library a thread pool, here OpenMP's, and shows that the result stays the same. */
#include <creatureai/creatureai.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    SIDE = 100, /* Walkers along each side of a square. */
    TICKS = 120
};

/* A job system goes here: run each range once, on any thread, and return when all are done. */
static void CAI_CALL run_on_pool(void *user, cai_task_fn task, void *context, uint32_t count) {
    (void)user;
#pragma omp parallel for schedule(dynamic)
    for (uint32_t item = 0; item < count; item++)
        task(context, item, item + 1);
}

/* An endless plain, on which every ray misses. */
static void CAI_CALL cast_at_nothing(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    (void)ray;
    (void)hit;
}

static cai_result run_crowd(cai_parallel_for_fn parallel_for, uint64_t *hash) {
    cai_world_desc setup = cai_default_world_desc();
    setup.flat = 1;
    setup.raycast = cast_at_nothing;
    setup.raycast_thread_safe = 1; /* Otherwise rays stay on the ticking thread. */
    setup.parallel_for = parallel_for;
    cai_world *world;
    cai_result result = cai_world_create(&setup, &world);

    for (int i = 0; i < SIDE * SIDE && result == CAI_OK; i++) {
        int row = i / SIDE;
        cai_creature_desc desc = cai_default_creature_desc(world);
        desc.position = (cai_vec3){1.5F * (float)(i % SIDE), 0, 1.5F * (float)row};
        desc.heading = (cai_vec3){i % 2 ? -1.0F : 1.0F, 0, (float)(i % 3 - 1)};
        cai_creature walker;
        result = cai_creature_create(world, &desc, &walker);
    }
    for (int tick = 0; tick < TICKS && result == CAI_OK; tick++)
        result = cai_tick(world, 1.0F / 60);
    if (result == CAI_OK)
        result = cai_world_get_hash(world, hash);
    cai_world_destroy(world);
    return result;
}

int main(void) {
    uint64_t alone = 0;
    uint64_t pooled = 0;
    cai_result result = run_crowd(NULL, &alone);
    if (result == CAI_OK)
        result = run_crowd(run_on_pool, &pooled);
    if (result != CAI_OK) {
        puts(cai_result_name(result));
        return 1;
    }
    printf("one thread   %016" PRIx64 "\nthread pool  %016" PRIx64 "\n", alone, pooled);
    return alone != pooled;
}
