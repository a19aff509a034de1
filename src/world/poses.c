#include "world/poses.h"

#include "base/trig.h"
#include "behaviour/response.h"
#include "body/motion.h"
#include "body/rows.h"
#include "body/stances.h"

#define JUMP_FLAGS (CAI_JUMPED | CAI_SHOWS_JUMP)
#define SMALL_SINE 0.25F // up to which two terms of the arcsine's series will do

#define EACH_BYTE 0x01010101U
#define POSES_AHEAD 32 // that are fetched into the cache before they are written

// The row of the next creature, from `row` on. There must be one.
static inline uint32_t skip_to_creature(const cai_bodies *bodies, uint32_t row) {
    while (!cai_is_creature(bodies, row)) {
        row++;
    }
    return row;
}

// Good for slight turns. `sharpest` keeps the largest squared sine.
static inline cai_f4 turn_rates(const cai_stance *before, const cai_stance *now, float step_rate,
                                cai_f4 *sharpest) {
    cai_f4 sine = cai_v4_cross(CAI_LOAD_PAIRS(before, heading), CAI_LOAD_PAIRS(now, heading));
    cai_f4 squared = cai_f4_mul(sine, sine);
    *sharpest = cai_f4_max(*sharpest, squared);
    return cai_f4_mul(sine, cai_f4_add(cai_f4_times(squared, step_rate / 6), cai_f4_all(step_rate)));
}

static void correct_sharp_turns(const cai_bodies *bodies, uint32_t row, float step_rate, cai_pose *poses,
                                const cai_pose *end) {
    for (cai_pose *pose = poses; pose < end; pose++, row++) {
        row = skip_to_creature(bodies, row);
        cai_vec2 from = bodies->before[row].heading;
        cai_vec2 to = bodies->now[row].heading;
        if (fabsf(cai_cross(from, to)) > SMALL_SINE) {
            pose->turn_rate = cai_angle((cai_vec2){cai_dot(from, to), cai_cross(from, to)}) * step_rate;
        }
    }
}

static inline uint32_t four_bytes(const uint8_t *first) {
    uint32_t bytes = 0;
    memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

// Each lane has the bits of a pose's `state`, `gait` and `flags`.
static inline cai_f4 labels_of(const uint8_t *states, const uint8_t *gaits, uint64_t flags) {
    uint64_t awake = flags & CAI_AWAKE * CAI_EACH_ROW;
    awake |= awake >> 8;
    uint32_t asleep = ~(uint32_t)((awake & UINT16_MAX) | awake >> 32 << 16) & EACH_BYTE;
    return cai_weave_bytes(four_bytes(states), 0, four_bytes(gaits) & CAI_GAIT_BITS * EACH_BYTE,
                           asleep * CAI_POSE_RESTING);
}

// Poses as of the last step's end, on level floor. Returns how many. It is inlined for each case, as it is
// most of what a resting creature costs.
static CAI_INLINED uint32_t write_plainly(const cai_world *world, size_t first, size_t end, bool any_awake,
                                          bool y_up, cai_pose *poses) {
    const cai_bodies *bodies = &world->sim.bodies;
    const float step_rate = world->desc.step_rate;
    const float units = bodies->frame.units_per_metre;
    const cai_f4 place_scale =
        cai_f4_of(units, units * bodies->frame.y_sign, bodies->frame.planar ? 0 : units, 0);
    const cai_f4 heading_scale = cai_f4_of(1, bodies->frame.y_sign, 0, 0);
    const cai_f4 velocity_scale = cai_f4_times(place_scale, step_rate);
    const uint64_t *all_ids = bodies->pool.ids;
    const uint64_t *user_data = bodies->user_data;
    const uint16_t *flags = bodies->flags;
    const uint8_t *gaits = bodies->gaits;
    const uint8_t *states = world->sim.states;
    size_t row = first - first % 4;
    const cai_stance *before = bodies->before + row;
    const cai_stance *now = bodies->now + row;
    cai_f4 sharpest = cai_f4_all(0);
    cai_pose *pose = poses;
    for (; row < end; row += 4, before += 4, now += 4) {
        const uint64_t *ids = all_ids + row;
        uint64_t some_ids[4];
        if (row < first || row + 4 > end) {
            for (size_t lane = 0; lane < 4; lane++) {
                some_ids[lane] = row + lane >= first && row + lane < end ? ids[lane] : 0;
            }
            ids = some_ids;
        }
        // The four words of each pose from `floor_normal.z` on.
        cai_f4 tails[4] = {cai_f4_all(y_up ? 0 : 1),
                           any_awake ? cai_f4_times(cai_load_speeds(now), units) : cai_f4_all(0),
                           any_awake ? turn_rates(before, now, step_rate, &sharpest) : cai_f4_all(0),
                           labels_of(states + row, gaits + row, any_awake ? cai_load_flags(flags + row) : 0)};
        cai_f4_transpose(tails);
        CAI_UNROLLED
        for (size_t lane = 0; lane < 4; lane++) {
            if (!cai_id_is(ids[lane], CAI_KIND_CREATURE)) {
                continue;
            }
            cai_prefetch_to_write(pose, POSES_AHEAD * sizeof *pose);
            pose->creature.id = ids[lane];
            pose->user_data = user_data[row + lane];
            // Each of these stores runs on into the next field.
            cai_f4 place = cai_f4_mul(cai_f4_load(&now[lane].at), place_scale);
            cai_f4 heading = cai_f4_mul(cai_f4_load(&now[lane].heading), heading_scale);
            cai_f4_store(&pose->position, y_up ? cai_f4_swap_middle(place) : place);
            cai_f4_store(&pose->heading, y_up ? cai_f4_swap_middle(heading) : heading);
            pose->floor_normal.y = y_up ? 1 : 0;
            cai_f4_store(&pose->floor_normal.z, tails[lane]);
            cai_f4 velocity = cai_f4_all(0);
            if (any_awake) {
                cai_f4 move = cai_f4_sub(cai_f4_load(&now[lane].at), cai_f4_load(&before[lane].at));
                velocity = cai_f4_add(cai_f4_mul(move, velocity_scale), velocity); // which turns -0 into 0
            }
            cai_f4_store(&pose->velocity, y_up ? cai_f4_swap_middle(velocity) : velocity);
            pose++;
        }
    }
    if (cai_lane_bits(cai_f4_above(sharpest, SMALL_SINE * SMALL_SINE)) != 0) {
        correct_sharp_turns(bodies, (uint32_t)first, step_rate, poses, pose);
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

static void show_reactions(const cai_sim *sim, uint32_t row, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++, row++) {
        row = skip_to_creature(&sim->bodies, row);
        pose->state = cai_is_reacting(sim, row) ? sim->life.responses[row].state : pose->state;
    }
}

static void override_states(const cai_bodies *bodies, uint32_t row, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++, row++) {
        row = skip_to_creature(bodies, row);
        uint16_t state = overriding_state(&bodies->traits[row], bodies->flags[row]);
        pose->state = state ? state : pose->state;
        pose->flags |= cai_has_flag(bodies, row, JUMP_FLAGS) ? CAI_POSE_TELEPORTED : 0;
    }
}

// Takes poses back to the host's time.
static void blend_poses(const cai_bodies *bodies, uint32_t row, float back, cai_pose *poses, uint32_t count) {
    const cai_frame frame = bodies->frame;
    for (cai_pose *pose = poses; pose < poses + count; pose++, row++) {
        row = skip_to_creature(bodies, row);
        const cai_stance *before = &bodies->before[row];
        const cai_stance *now = &bodies->now[row];
        cai_vec2 heading = cai_lerp(now->heading, before->heading, back);
        float stretch =
            sqrtf(cai_dot(now->heading, now->heading) / cai_max(cai_dot(heading, heading), 1e-12F));
        pose->position = cai_point_to_host(&frame, cai_point_lerp(cai_feet(now), cai_feet(before), back));
        cai_set_plan(&frame, &pose->heading, cai_scale(heading, stretch));
    }
}

// It may also say so for a few rows beside these.
static bool any_tilts(const cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first - first % 4; row < end; row += 4) {
        uint32_t unmarked = cai_lane_bits(cai_u4_are(bodies->level_marks + row, cai_u4_all(0)));
        for (; unmarked != 0; unmarked &= unmarked - 1) {
            if (!cai_equal(bodies->footings[row + cai_lowest_bit(unmarked)].tilt, (cai_vec2){0, 0})) {
                return true;
            }
        }
    }
    return false;
}

static void tilt_poses(const cai_bodies *bodies, uint32_t row, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++, row++) {
        row = skip_to_creature(bodies, row);
        cai_vec2 tilt = bodies->footings[row].tilt;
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
            blend_poses(bodies, first, 1 - cai_pose_blend(world), poses, count);
        }
    } else {
        count = y_up ? write_plainly(world, first, end, false, true, poses)
                     : write_plainly(world, first, end, false, false, poses);
    }
    if (world->sim.life.responses) {
        show_reactions(&world->sim, first, poses, count);
    }
    // Only zones and modifiers stop or tag a creature.
    if (world->sim.influences || bodies->suspended > 0 || (present & (CAI_FALLING | JUMP_FLAGS))) {
        override_states(bodies, first, poses, count);
    }
    if (!bodies->flat && any_tilts(bodies, first, end)) {
        tilt_poses(bodies, first, poses, count);
    }
    return count;
}
