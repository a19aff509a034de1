#include "api/call.h"
#include "world/passes.h"
#include "world/poses.h"

#define FIRST_POSE_SIZE 64
#define FEWEST_PARALLEL_POSES 4096 // fewer take less time than waking a thread
#define MOST_PARTS 64

// Of the creatures in at most CAI_POSE_BATCH rows. Returns how many.
static uint32_t write_batch(const cai_world *world, uint32_t first, uint32_t end, char *out,
                            uint32_t stride) {
    if (stride == sizeof(cai_pose)) {
        return cai_write_poses(world, first, end, (cai_pose *)(void *)out);
    }
    cai_pose poses[CAI_POSE_BATCH];
    uint32_t count = cai_write_poses(world, first, end, poses);
    for (uint32_t i = 0; i < count; i++) {
        cai_copy_out(out + (size_t)i * stride, stride, &poses[i], sizeof *poses);
    }
    return count;
}

// Of `wanted` creatures, from a row on. There must be that many.
static void write_next(const cai_world *world, uint32_t first, uint32_t wanted, char *out, uint32_t stride) {
    for (uint32_t done = 0, end = 0; done < wanted; first = end) {
        end = first + cai_min_u32(wanted - done, CAI_POSE_BATCH);
        done += write_batch(world, first, end, out + (size_t)done * stride, stride);
    }
}

// Some chunks of rows make a part.
typedef struct job {
    const cai_world *world;
    char *out;
    uint32_t stride;
    uint32_t chunks_per_part;
    uint32_t poses_before[MOST_PARTS + 1]; // each part
} job;

static void CAI_CALL write_parts(void *context, uint32_t first, uint32_t end) {
    const job *work = context;
    uint32_t before = work->poses_before[first];
    write_next(work->world, first * work->chunks_per_part * CAI_CHUNK_ROWS, work->poses_before[end] - before,
               work->out + (size_t)before * work->stride, work->stride);
}

// Then each thread mostly reads what it has just moved.
static void write_in_parallel(cai_world *world, uint32_t count, void *out, uint32_t stride) {
    const cai_bodies *bodies = &world->sim.bodies;
    uint32_t chunks_per_part = cai_max_u32(
        (cai_row_count(bodies) + MOST_PARTS * CAI_CHUNK_ROWS - 1) / (MOST_PARTS * CAI_CHUNK_ROWS), 1);
    job work = {world, out, stride, chunks_per_part, {0}};
    uint32_t parts = 0;
    for (uint32_t chunk = 0, total = 0; total < count; chunk++) {
        total += bodies->chunk_creatures[chunk];
        parts = chunk / work.chunks_per_part + 1;
        work.poses_before[parts] = cai_min_u32(total, count);
    }
    world->ticking = true;
    cai_run_in_parallel(world, write_parts, &work, parts);
    world->ticking = false;
}

cai_result cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride, uint32_t capacity,
                               uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, capacity));
    uint32_t count = world->sim.bodies.pool.live - world->sim.bodies.actor_pool.live;
    uint32_t wanted = cai_min_u32(count, capacity);
    if (world->desc.parallel_for && wanted >= FEWEST_PARALLEL_POSES) {
        write_in_parallel(world, wanted, poses, stride);
    } else {
        write_next(world, 0, wanted, (char *)poses, stride);
    }
    return cai_give_total(total, count);
}

cai_result cai_creatures_get_poses(cai_world *world, const cai_creature *creatures, cai_pose *poses,
                                   uint32_t stride, uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_creatures(world, creatures, count));
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, count));
    for (uint32_t done = 0, run = 1; done < count; done += run) {
        // Creatures are often listed in the order of their rows.
        uint32_t first = cai_slot_of(world, creatures[done].id);
        uint32_t longest = cai_min_u32(count - done, CAI_POSE_BATCH);
        for (run = 1; run < longest && cai_slot_of(world, creatures[done + run].id) == first + run;) {
            run++;
        }
        write_batch(world, first, first + run, (char *)poses + (size_t)done * stride, stride);
    }
    return CAI_OK;
}
