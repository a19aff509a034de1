#include "world/poses.h"

#include "base/trig.h"
#include "body/motion.h"
#include "body/rows.h"
#include "body/stances.h"

#define JUMP_FLAGS (CAI_JUMPED | CAI_SHOWS_JUMP)
#define SMALL_SINE 0.25F // up to which two terms of the arcsine's series will do

#define EACH_BYTE 0x01010101U
#define POSES_AHEAD 12 // that are fetched into the cache before they are written

// Fields of a pose, as they lie in it.
typedef struct rates {
    float speed, turn_rate;
} rates;

typedef struct labels {
    uint16_t state;
    uint8_t gait, flags;
} labels;

// `first` is a multiple of 4, here and in gather_labels().
static void measure_rates(const cai_world *world, uint32_t first, uint32_t end, rates *out) {
    const cai_bodies *bodies = &world->sim.bodies;
    const float step_rate = world->desc.step_rate;
    const float units = bodies->frame.units_per_metre;
    const cai_stance *before = bodies->before + first;
    for (const cai_stance *now = bodies->now + first, *stop = bodies->now + end; now < stop;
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

static inline uint32_t four_bytes(const uint8_t *first) {
    uint32_t bytes = 0;
    memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

static CAI_INLINED void gather_labels(const cai_sim *sim, uint32_t first, uint32_t end, bool any_awake,
                                      labels *out) {
    const uint16_t *flags = sim->bodies.flags;
    const uint8_t *gaits = sim->bodies.gaits;
    const uint8_t *states = sim->states;
    for (size_t row = first; row < end; row += 4, out += 4) {
        uint64_t awake = any_awake ? cai_load_flags(flags + row) & CAI_AWAKE * CAI_EACH_ROW : 0;
        awake |= awake >> 8;
        uint32_t asleep = ~(uint32_t)((awake & UINT16_MAX) | awake >> 32 << 16) & EACH_BYTE;
        cai_weave_bytes(out, four_bytes(states + row), 0, four_bytes(gaits + row) & CAI_GAIT_BITS * EACH_BYTE,
                        asleep * CAI_POSE_RESTING);
    }
}

// Poses as of the last step's end, on level floor. Returns how many. It is inlined for each case, as it is
// most of what a resting creature costs.
static CAI_INLINED uint32_t write_plainly(const cai_world *world, uint32_t first, uint32_t end,
                                          bool any_awake, bool y_up, cai_pose *poses) {
    const cai_bodies *bodies = &world->sim.bodies;
    const size_t skipped = first % 4;
    rates all_rates[CAI_POSE_BATCH + 4];
    labels all_labels[CAI_POSE_BATCH + 4];
    if (any_awake) {
        measure_rates(world, first - first % 4, end, all_rates);
    }
    gather_labels(&world->sim, first - first % 4, end, any_awake, all_labels);

    const float units = bodies->frame.units_per_metre;
    const cai_f4 place_scale = cai_f4_of(units, units * bodies->frame.y_sign, units, 0);
    const cai_f4 heading_scale = cai_f4_of(1, bodies->frame.y_sign, 0, 0);
    const cai_f4 upright = y_up ? cai_f4_of(1, 0, 0, 0) : cai_f4_of(0, 1, 0, 0);
    const uint64_t *ids = bodies->pool.ids + (first - skipped);
    const uint64_t *user_data = bodies->user_data + (first - skipped);
    const cai_stance *now = bodies->now + first;
    cai_pose *pose = poses;
    for (size_t i = skipped; i < skipped + (end - first); i++, now++) {
        if (!cai_id_is(ids[i], CAI_KIND_CREATURE)) {
            continue;
        }
        cai_prefetch_beyond(pose, POSES_AHEAD * sizeof *pose);
        pose->creature.id = ids[i];
        pose->user_data = user_data[i];
        // Each of these stores runs on into the next field.
        cai_f4 place = cai_f4_mul(cai_f4_load(&now->at), place_scale);
        cai_f4 heading = cai_f4_mul(cai_f4_load(&now->heading), heading_scale);
        cai_f4_store(&pose->position, y_up ? cai_f4_swap_middle(place) : place);
        cai_f4_store(&pose->heading, y_up ? cai_f4_swap_middle(heading) : heading);
        cai_f4_store(&pose->floor_normal.y, upright);
        if (any_awake) {
            memcpy(&pose->speed, &all_rates[i], sizeof *all_rates);
        }
        memcpy(&pose->state, &all_labels[i], sizeof *all_labels);
        pose++;
    }
    return (uint32_t)(pose - poses);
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
    const cai_bodies *bodies = &world->sim.bodies;
    const bool y_up = bodies->frame.y_up;
    const uint32_t present = cai_flags_among(bodies, first, end);
    uint32_t count = 0;
    if (present & CAI_AWAKE) {
        count = y_up ? write_plainly(world, first, end, true, true, poses)
                     : write_plainly(world, first, end, true, false, poses);
        if (cai_pose_blend(world) < 1) {
            blend_poses(bodies, 1 - cai_pose_blend(world), poses, count);
        }
    } else {
        count = y_up ? write_plainly(world, first, end, false, true, poses)
                     : write_plainly(world, first, end, false, false, poses);
    }
    // Only zones and modifiers stop or tag a creature.
    if (world->sim.influences || bodies->suspended > 0 || (present & (CAI_FALLING | JUMP_FLAGS))) {
        override_states(bodies, poses, count);
    }
    if (!bodies->flat) {
        tilt_poses(bodies, poses, count);
    }
    return count;
}
