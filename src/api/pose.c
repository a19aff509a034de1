#include "api/call.h"
#include "base/trig.h"
#include "body/motion.h"

#define FIRST_POSE_SIZE 64

// All that poses are made from, copied so that the compiler need not read it again after each store.
typedef struct reader {
    const uint64_t *ids;
    const cai_stance *before, *now;
    const cai_traits *traits;
    const uint16_t *flags;
    const uint8_t *gaits, *states;
    const cai_footing *footings; // NULL when flat
    cai_frame frame;
    cai_vec3 up;
    float blend, step_rate;
} reader;

static reader reader_of(const cai_world *world) {
    const cai_bodies *bodies = &world->sim.bodies;
    return (reader){
        .ids = bodies->pool.ids,
        .before = bodies->before,
        .now = bodies->now,
        .traits = bodies->traits,
        .flags = bodies->flags,
        .gaits = bodies->gaits,
        .states = world->sim.states,
        .footings = bodies->flat ? NULL : bodies->footings,
        .frame = bodies->frame,
        .up = bodies->frame.y_up ? (cai_vec3){0, 1, 0} : (cai_vec3){0, 0, 1},
        .blend = cai_pose_blend(world),
        .step_rate = world->desc.step_rate,
    };
}

static uint16_t overriding_state(const cai_traits *traits, uint32_t flags) {
    if (traits->presence & CAI_IS_SUSPENDED) {
        return CAI_STATE_SUSPENDED;
    }
    if (traits->presence & CAI_IS_STOPPED) {
        return traits->presence & CAI_IS_TRAPPED ? CAI_STATE_TRAPPED : CAI_STATE_AT_GOAL;
    }
    return flags & CAI_FALLING ? CAI_STATE_FALLING : traits->tag;
}

static inline void read_pose(const reader *from, uint32_t row, cai_pose *pose) {
    const cai_stance before = from->before[row];
    const cai_stance now = from->now[row];
    const cai_traits *traits = &from->traits[row];
    uint32_t flags = from->flags[row];
    cai_point feet = cai_feet(&now);
    cai_vec2 heading = now.heading;
    if (from->blend < 1 && (flags & CAI_AWAKE)) {
        feet = cai_point_lerp(cai_feet(&before), feet, from->blend);
        heading = cai_unit_or(cai_lerp(before.heading, heading, from->blend), heading);
    }
    // A small angle is its own sine, near enough.
    float turn = cai_cross(before.heading, now.heading);
    if (fabsf(turn) > 0.05F) {
        turn = cai_angle((cai_vec2){cai_dot(before.heading, now.heading), turn});
    }
    bool overridden = (traits->presence & CAI_IS_ABSENT) | (flags & CAI_FALLING) | traits->tag;
    *pose = (cai_pose){
        .creature = {from->ids[row]},
        .user_data = traits->user_data,
        .position = cai_point_to_host(&from->frame, feet),
        .heading = cai_direction_to_host(&from->frame, cai_lift(heading, 0)),
        .floor_normal = from->up,
        .speed = now.speed * from->frame.units_per_metre,
        .turn_rate = turn * from->step_rate,
        .state = overridden ? overriding_state(traits, flags) : from->states[row],
        .gait = from->gaits[row] & CAI_GAIT_BITS,
        .flags = (uint8_t)((flags & (CAI_JUMPED | CAI_SHOWS_JUMP) ? CAI_POSE_TELEPORTED : 0) |
                           (flags & CAI_AWAKE ? 0 : CAI_POSE_RESTING)),
    };
    if (from->footings) {
        cai_point normal = cai_lift(cai_negate(from->footings[row].tilt), 1);
        pose->floor_normal =
            cai_direction_to_host(&from->frame, cai_point_scale(normal, 1 / cai_point_length(normal)));
    }
}

// Of the given creatures, or of all in the order of their rows if that is NULL.
static void write_poses(const cai_world *world, const cai_creature *creatures, char *out, uint32_t stride,
                        uint32_t count) {
    const reader from = reader_of(world);
    for (uint32_t i = 0, row = 0; i < count; i++, row++, out += stride) {
        row = creatures ? cai_id_index(creatures[i].id) : row;
        while (cai_id_kind(from.ids[row]) != CAI_KIND_CREATURE) {
            row++;
        }
        cai_pose spare;
        cai_pose *pose = stride == sizeof *pose ? (cai_pose *)(void *)out : &spare;
        read_pose(&from, row, pose);
        if (pose == &spare) {
            cai_copy_out(out, stride, &spare, sizeof spare);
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
