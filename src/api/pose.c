#include "api/call.h"
#include "world/poses.h"

#define FIRST_POSE_SIZE 64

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

cai_result cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride, uint32_t capacity,
                               uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, capacity));
    uint32_t count = world->sim.bodies.pool.live - world->sim.bodies.actor_pool.live;
    uint32_t wanted = cai_min_u32(count, capacity);
    for (uint32_t done = 0, first = 0, end = 0; done < wanted; first = end) {
        end = first + cai_min_u32(wanted - done, CAI_POSE_BATCH);
        done += write_batch(world, first, end, (char *)poses + (size_t)done * stride, stride);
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
        uint32_t first = cai_id_index(creatures[done].id);
        uint32_t longest = cai_min_u32(count - done, CAI_POSE_BATCH);
        for (run = 1; run < longest && cai_id_index(creatures[done + run].id) == first + run;) {
            run++;
        }
        write_batch(world, first, first + run, (char *)poses + (size_t)done * stride, stride);
    }
    return CAI_OK;
}
