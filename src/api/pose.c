#include "api/call.h"
#include "base/trig.h"
#include "body/motion.h"

#define FIRST_POSE_SIZE 64
#define BATCH_SIZE 64
#define JUMP_FLAGS (CAI_JUMPED | CAI_SHOWS_JUMP)
#define SMALL_SINE 0.25F // up to which two terms of the arcsine's series will do

// Poses are made a batch at a time, in short passes, so that a host pays only for those that it needs.
typedef struct pose_batch {
    uint32_t rows[BATCH_SIZE];
    uint32_t count;
    cai_pose *poses;
} pose_batch;

static uint16_t overriding_state(const cai_traits *traits, uint32_t flags) {
    if (traits->presence & CAI_IS_SUSPENDED) {
        return CAI_STATE_SUSPENDED;
    }
    if (traits->presence & CAI_IS_STOPPED) {
        return traits->presence & CAI_IS_TRAPPED ? CAI_STATE_TRAPPED : CAI_STATE_AT_GOAL;
    }
    return flags & CAI_FALLING ? CAI_STATE_FALLING : traits->tag;
}

static void read_states(const cai_sim *sim, const pose_batch *batch) {
    const uint64_t *ids = sim->bodies.pool.ids;
    const cai_traits *all_traits = sim->bodies.traits;
    const uint16_t *all_flags = sim->bodies.flags;
    const uint8_t *gaits = sim->bodies.gaits;
    const uint8_t *states = sim->states;
    cai_pose *pose = batch->poses;
    for (const uint32_t *row = batch->rows, *end = row + batch->count; row < end; row++, pose++) {
        size_t i = *row;
        const cai_traits *traits = &all_traits[i];
        uint32_t flags = all_flags[i];
        pose->creature.id = ids[i];
        pose->user_data = traits->user_data;
        pose->state = states[i];
        pose->gait = gaits[i] & CAI_GAIT_BITS;
        pose->flags = flags & CAI_AWAKE ? 0 : CAI_POSE_RESTING;
        if ((traits->presence & CAI_IS_ABSENT) | (flags & (CAI_FALLING | JUMP_FLAGS)) | traits->tag) {
            uint16_t state = overriding_state(traits, flags);
            pose->state = state ? state : pose->state;
            pose->flags |= flags & JUMP_FLAGS ? CAI_POSE_TELEPORTED : 0;
        }
    }
}

// Until orient_poses(), vectors are in the host's units and hand, with Y up.
static void read_stances(const cai_world *world, const pose_batch *batch) {
    const cai_stance *befores = world->sim.bodies.before;
    const cai_stance *nows = world->sim.bodies.now;
    const float units = world->sim.bodies.frame.units_per_metre;
    const float y_sign = world->sim.bodies.frame.y_sign;
    const float step_rate = world->desc.step_rate;
    cai_pose *pose = batch->poses;
    for (const uint32_t *row = batch->rows, *end = row + batch->count; row < end; row++, pose++) {
        const cai_stance now = nows[*row];
        const cai_vec2 before = befores[*row].heading;
        pose->position = (cai_vec3){now.at.x * units, now.z * units, now.at.y * (units * y_sign)};
        pose->heading = (cai_vec3){now.heading.x, 0, now.heading.y * y_sign};
        pose->floor_normal = (cai_vec3){0, 1, 0};
        pose->speed = now.speed * units;
        float sine = cai_cross(before, now.heading);
        float turn = sine * (1 + sine * sine * (1.0F / 6));
        if (fabsf(sine) > SMALL_SINE) {
            turn = cai_angle((cai_vec2){cai_dot(before, now.heading), sine});
        }
        pose->turn_rate = turn * step_rate;
    }
}

static void blend_poses(const cai_bodies *bodies, float blend, const pose_batch *batch) {
    const float units = bodies->frame.units_per_metre;
    const float y_sign = bodies->frame.y_sign;
    for (uint32_t i = 0; i < batch->count; i++) {
        const cai_stance *before = &bodies->before[batch->rows[i]];
        const cai_stance *now = &bodies->now[batch->rows[i]];
        cai_point feet = cai_point_scale(cai_point_lerp(cai_feet(before), cai_feet(now), blend), units);
        batch->poses[i].position = (cai_vec3){feet.x, feet.z, feet.y * y_sign};
        if (!cai_equal(before->heading, now->heading)) {
            cai_vec2 heading = cai_unit_or(cai_lerp(before->heading, now->heading, blend), now->heading);
            batch->poses[i].heading = (cai_vec3){heading.x, 0, heading.y * y_sign};
        }
    }
}

static void tilt_poses(const cai_bodies *bodies, const pose_batch *batch) {
    for (uint32_t i = 0; i < batch->count; i++) {
        cai_vec2 tilt = bodies->footings[batch->rows[i]].tilt;
        if (cai_dot(tilt, tilt) > 0) {
            float rise = 1 / sqrtf(cai_dot(tilt, tilt) + 1);
            batch->poses[i].floor_normal =
                (cai_vec3){-tilt.x * rise, rise, -tilt.y * rise * bodies->frame.y_sign};
        }
    }
}

static cai_vec3 with_z_up(cai_vec3 v) {
    return (cai_vec3){v.x, v.z, v.y};
}

static void orient_poses(const pose_batch *batch) {
    for (cai_pose *pose = batch->poses; pose < batch->poses + batch->count; pose++) {
        pose->position = with_z_up(pose->position);
        pose->heading = with_z_up(pose->heading);
        pose->floor_normal = with_z_up(pose->floor_normal);
    }
}

static void fill_batch(const cai_world *world, const pose_batch *batch) {
    const cai_bodies *bodies = &world->sim.bodies;
    float blend = cai_pose_blend(world);
    read_states(&world->sim, batch);
    read_stances(world, batch);
    if (blend < 1) {
        blend_poses(bodies, blend, batch);
    }
    if (!bodies->flat) {
        tilt_poses(bodies, batch);
    }
    if (!bodies->frame.y_up) {
        orient_poses(batch);
    }
}

// Of the given creatures, or of all in the order of their rows if that is NULL.
static void write_poses(const cai_world *world, const cai_creature *creatures, char *out, uint32_t stride,
                        uint32_t count) {
    const uint64_t *ids = world->sim.bodies.pool.ids;
    cai_pose spare[BATCH_SIZE];
    pose_batch batch;
    for (uint32_t done = 0, row = 0; done < count; done += batch.count) {
        batch.count = cai_min_u32(count - done, BATCH_SIZE);
        for (uint32_t i = 0; creatures && i < batch.count; i++) {
            batch.rows[i] = cai_id_index(creatures[done + i].id);
        }
        for (uint32_t i = 0; !creatures && i < batch.count; row++) {
            batch.rows[i] = row;
            i += cai_id_kind(ids[row]) == CAI_KIND_CREATURE;
        }
        char *first = out + (size_t)done * stride;
        batch.poses = stride == sizeof(cai_pose) ? (cai_pose *)(void *)first : spare;
        fill_batch(world, &batch);
        for (uint32_t i = 0; batch.poses == spare && i < batch.count; i++) {
            cai_copy_out(first + (size_t)i * stride, stride, &spare[i], sizeof *spare);
        }
    }
}

cai_result cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride, uint32_t capacity,
                               uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, capacity));
    uint32_t count = world->sim.bodies.pool.live - world->sim.bodies.actor_pool.live;
    write_poses(world, NULL, (char *)poses, stride, cai_min_u32(count, capacity));
    return cai_give_total(total, count);
}

cai_result cai_creatures_get_poses(cai_world *world, const cai_creature *creatures, cai_pose *poses,
                                   uint32_t stride, uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_creatures(world, creatures, count));
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, count));
    write_poses(world, creatures, (char *)poses, stride, count);
    return CAI_OK;
}
