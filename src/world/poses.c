#include "world/poses.h"

#include "base/trig.h"
#include "body/motion.h"
#include "body/rows.h"
#include "body/stances.h"

#define JUMP_FLAGS (CAI_JUMPED | CAI_SHOWS_JUMP)
#define SMALL_SINE 0.25F // up to which two terms of the arcsine's series will do

// Two fields of a pose, as they lie in it.
typedef struct rates {
    float speed, turn_rate;
} rates;

// From the multiple of 4 at or before `first`.
static void measure_rates(const cai_world *world, uint32_t first, uint32_t end, rates *out) {
    const cai_bodies *bodies = &world->sim.bodies;
    const float step_rate = world->desc.step_rate;
    const float units = bodies->frame.units_per_metre;
    const cai_stance *before = bodies->before + (first - first % 4);
    for (const cai_stance *now = bodies->now + (first - first % 4), *stop = bodies->now + end; now < stop;
         now += 4, before += 4, out += 4) {
        cai_f4 sine = cai_v4_cross(CAI_LOAD_PAIRS(before, heading), CAI_LOAD_PAIRS(now, heading));
        cai_f4 speed = cai_f4_of(now[0].speed, now[1].speed, now[2].speed, now[3].speed);
        cai_f4 squared = cai_f4_mul(sine, sine);
        cai_f4 turn =
            cai_f4_mul(sine, cai_f4_add(cai_f4_times(squared, step_rate / 6), cai_f4_all(step_rate)));
        cai_v4_scatter((cai_v4){cai_f4_times(speed, units), turn}, out, out + 1, out + 2, out + 3);
        for (uint32_t wide = cai_lane_bits(cai_f4_above(squared, SMALL_SINE * SMALL_SINE)); wide != 0;
             wide &= wide - 1) {
            uint32_t lane = cai_lowest_bit(wide);
            cai_vec2 from = before[lane].heading;
            cai_vec2 to = now[lane].heading;
            out[lane].turn_rate = cai_angle((cai_vec2){cai_dot(from, to), cai_cross(from, to)}) * step_rate;
        }
    }
}

typedef struct outcome {
    uint32_t count;
    bool overridden; // some creature's state may be
} outcome;

// Poses as of the last step's end, on level floor. `moving` is NULL if all are asleep. It is inlined for each
// case, as this loop is most of what a resting creature costs.
static CAI_INLINED outcome write_plainly(const cai_sim *sim, uint32_t first, uint32_t end,
                                         const rates *moving, bool y_up, cai_pose *poses) {
    const cai_bodies *bodies = &sim->bodies;
    const float units = bodies->frame.units_per_metre;
    const cai_f4 place_scale = cai_f4_of(units, units * bodies->frame.y_sign, units, 0);
    const cai_f4 heading_scale = cai_f4_of(1, bodies->frame.y_sign, 0, 0);
    const cai_f4 upright = y_up ? cai_f4_of(1, 0, 0, 0) : cai_f4_of(0, 1, 0, 0);
    const uint64_t *ids = bodies->pool.ids + first;
    const uint16_t *flags = bodies->flags + first;
    const uint8_t *gaits = bodies->gaits + first;
    const uint8_t *states = sim->states + first;
    const cai_traits *traits = bodies->traits + first;
    const cai_stance *now = bodies->now + first;
    cai_pose *pose = poses;
    uint16_t tags = 0;
    uint8_t presence = 0;
    for (size_t i = 0; i < end - first; i++, traits++, now++) {
        if (!cai_id_is(ids[i], CAI_KIND_CREATURE)) {
            continue;
        }
        pose->creature.id = ids[i];
        pose->user_data = traits->user_data;
        tags |= traits->tag;
        presence |= traits->presence;
        // Each of these stores runs on into the next field.
        cai_f4 place = cai_f4_mul(cai_f4_load(&now->at), place_scale);
        cai_f4 heading = cai_f4_mul(cai_f4_load(&now->heading), heading_scale);
        cai_f4_store(&pose->position, y_up ? cai_f4_swap_middle(place) : place);
        cai_f4_store(&pose->heading, y_up ? cai_f4_swap_middle(heading) : heading);
        cai_f4_store(&pose->floor_normal.y, upright);
        if (moving) {
            memcpy(&pose->speed, &moving[i], sizeof *moving);
        }
        // In one store, as stores are what this loop waits for.
        uint32_t resting = moving && (flags[i] & CAI_AWAKE) ? 0 : CAI_POSE_RESTING;
        uint32_t state_gait_flags = states[i] | (gaits[i] & (uint32_t)CAI_GAIT_BITS) << 16 | resting << 24;
        memcpy(&pose->state, &state_gait_flags, sizeof state_gait_flags);
        pose++;
    }
    return (outcome){(uint32_t)(pose - poses), tags != 0 || (presence & CAI_IS_ABSENT)};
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

static void override_states(const cai_bodies *bodies, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++) {
        uint32_t row = cai_id_index(pose->creature.id);
        uint16_t state = overriding_state(&bodies->traits[row], bodies->flags[row]);
        pose->state = state ? state : pose->state;
        pose->flags |= cai_has_flag(bodies, row, JUMP_FLAGS) ? CAI_POSE_TELEPORTED : 0;
    }
}

// Takes poses back to the host's time.
static void blend_poses(const cai_bodies *bodies, float back, cai_pose *poses, uint32_t count) {
    const cai_frame frame = bodies->frame;
    for (cai_pose *pose = poses; pose < poses + count; pose++) {
        const cai_stance *before = &bodies->before[cai_id_index(pose->creature.id)];
        const cai_stance *now = &bodies->now[cai_id_index(pose->creature.id)];
        cai_vec2 heading = cai_lerp(now->heading, before->heading, back);
        float stretch =
            sqrtf(cai_dot(now->heading, now->heading) / cai_max(cai_dot(heading, heading), 1e-12F));
        pose->position = cai_point_to_host(&frame, cai_point_lerp(cai_feet(now), cai_feet(before), back));
        cai_set_plan(&frame, &pose->heading, cai_scale(heading, stretch));
    }
}

static void tilt_poses(const cai_bodies *bodies, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++) {
        cai_vec2 tilt = bodies->footings[cai_id_index(pose->creature.id)].tilt;
        if (cai_dot(tilt, tilt) > 0) {
            float rise = 1 / sqrtf(cai_dot(tilt, tilt) + 1);
            pose->floor_normal =
                cai_direction_to_host(&bodies->frame, cai_lift(cai_scale(tilt, -rise), rise));
        }
    }
}

uint32_t cai_write_poses(const cai_world *world, uint32_t first, uint32_t end, cai_pose *poses) {
    const cai_sim *sim = &world->sim;
    const cai_bodies *bodies = &sim->bodies;
    const bool y_up = bodies->frame.y_up;
    const uint32_t present = cai_flags_among(bodies, first, end);
    outcome plain;
    if (present & CAI_AWAKE) {
        rates all[CAI_POSE_BATCH + 4];
        measure_rates(world, first, end, all);
        const rates *moving = all + first % 4;
        plain = y_up ? write_plainly(sim, first, end, moving, true, poses)
                     : write_plainly(sim, first, end, moving, false, poses);
        if (cai_pose_blend(world) < 1) {
            blend_poses(bodies, 1 - cai_pose_blend(world), poses, plain.count);
        }
    } else {
        plain = y_up ? write_plainly(sim, first, end, NULL, true, poses)
                     : write_plainly(sim, first, end, NULL, false, poses);
    }
    if (plain.overridden || (present & (CAI_FALLING | JUMP_FLAGS))) {
        override_states(bodies, poses, plain.count);
    }
    if (!bodies->flat) {
        tilt_poses(bodies, poses, plain.count);
    }
    return plain.count;
}
