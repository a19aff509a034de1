#include "api/call.h"
#include "base/trig.h"
#include "body/motion.h"
#include "body/stances.h"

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

static void blend_stances(const cai_bodies *bodies, const uint32_t rows[4], cai_v4 old_heading, float blend,
                          cai_places *place, cai_v4 *heading) {
    cai_f4 back = cai_f4_all(1 - blend);
    cai_places old = cai_load_places(bodies->before, rows);
    place->at = cai_v4_advance(place->at, cai_v4_sub(old.at, place->at), back);
    place->z = cai_f4_add(place->z, cai_f4_mul(cai_f4_sub(old.z, place->z), back));
    cai_v4 between = cai_v4_advance(*heading, cai_v4_sub(old_heading, *heading), back);
    cai_f4 stretch = cai_f4_div(cai_f4_sqrt(cai_v4_dot(*heading, *heading)),
                                cai_f4_sqrt(cai_f4_max(cai_v4_dot(between, between), cai_f4_all(1e-12F))));
    *heading = cai_v4_scale(between, stretch);
}

// Four poses at a time. This writes over each one's state, which is why that comes after.
static void read_stances(const cai_world *world, const pose_batch *batch) {
    const cai_bodies *bodies = &world->sim.bodies;
    const cai_stance *befores = bodies->before;
    const cai_stance *nows = bodies->now;
    const bool y_up = bodies->frame.y_up;
    const float blend = cai_pose_blend(world);
    const cai_f4 zero = cai_f4_all(0);
    const cai_f4 units = cai_f4_all(bodies->frame.units_per_metre);
    const cai_f4 y_sign = cai_f4_all(bodies->frame.y_sign);
    const cai_f4 up_y = cai_f4_all(y_up ? 1 : 0);
    const cai_f4 up_z = cai_f4_all(y_up ? 0 : 1);
    const cai_f4 step_rate = cai_f4_all(world->desc.step_rate);
    for (uint32_t i = 0; i < batch->count; i += 4) {
        const uint32_t *rows = batch->rows + i;
        cai_pose *poses = batch->poses + i;
        cai_places place = cai_load_places(nows, rows);
        cai_bearings now = cai_load_bearings(nows, rows);
        cai_v4 old_heading = cai_load_bearings(befores, rows).heading;
        cai_f4 sine = cai_v4_cross(old_heading, now.heading);
        cai_f4 turn =
            cai_f4_add(sine, cai_f4_mul(cai_f4_mul(sine, sine), cai_f4_mul(sine, cai_f4_all(1.0F / 6))));
        if (blend < 1) {
            blend_stances(bodies, rows, old_heading, blend, &place, &now.heading);
        }
        cai_f4 y = cai_f4_mul(place.at.y, cai_f4_mul(units, y_sign));
        cai_f4 z = cai_f4_mul(place.z, units);
        cai_f4 heading_y = cai_f4_mul(now.heading.y, y_sign);
        cai_store_fields(&poses->position, sizeof *poses, cai_f4_mul(place.at.x, units), y_up ? z : y,
                         y_up ? y : z, now.heading.x);
        cai_store_fields(&poses->heading.y, sizeof *poses, y_up ? zero : heading_y, y_up ? heading_y : zero,
                         zero, up_y);
        cai_store_fields(&poses->floor_normal.z, sizeof *poses, up_z, cai_f4_mul(now.speed, units),
                         cai_f4_mul(turn, step_rate), zero);
        uint32_t wide = cai_lane_bits(cai_f4_less(cai_f4_all(SMALL_SINE), cai_f4_abs(sine)));
        for (uint32_t lane = 0; wide != 0 && lane < 4; lane++) {
            cai_vec2 from = befores[rows[lane]].heading;
            cai_vec2 to = nows[rows[lane]].heading;
            if (wide >> lane & 1) {
                poses[lane].turn_rate =
                    cai_angle((cai_vec2){cai_dot(from, to), cai_cross(from, to)}) * world->desc.step_rate;
            }
        }
    }
}

static void tilt_poses(const cai_bodies *bodies, const pose_batch *batch) {
    for (uint32_t i = 0; i < batch->count; i++) {
        cai_vec2 tilt = bodies->footings[batch->rows[i]].tilt;
        if (cai_dot(tilt, tilt) > 0) {
            float rise = 1 / sqrtf(cai_dot(tilt, tilt) + 1);
            batch->poses[i].floor_normal =
                cai_direction_to_host(&bodies->frame, cai_lift(cai_scale(tilt, -rise), rise));
        }
    }
}

// The batch has room for a whole number of fours.
static void fill_batch(const cai_world *world, pose_batch *batch) {
    for (uint32_t i = batch->count; i % 4 != 0; i++) {
        batch->rows[i] = batch->rows[0];
    }
    read_stances(world, batch);
    read_states(&world->sim, batch);
    if (!world->sim.bodies.flat) {
        tilt_poses(&world->sim.bodies, batch);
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
        batch.poses = stride == sizeof(cai_pose) && batch.count % 4 == 0 ? (cai_pose *)(void *)first : spare;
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
