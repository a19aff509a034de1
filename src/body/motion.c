#include "body/motion.h"

#include "body/separation.h"
#include "body/stances.h"

#include <string.h>

#define TURN_EASING 0.04F // seconds
#define JUST_CHANGED 16   // in a row of `gaits`
#define TURN_DONE 0.004F  // sine of an angle that is turned at once

float cai_braking_speed(const cai_bodies *bodies, uint32_t row, float distance, float end_speed) {
    // It plans on half its brakes, and on the step that it takes before they act.
    float braking = cai_tuning(bodies, row)->acceleration;
    float lag = braking * bodies->step_seconds;
    float speed = sqrtf(lag * lag + end_speed * end_speed + 2 * braking * cai_max(distance, 0)) - lag;
    return cai_max(speed, end_speed);
}

float cai_curving_speed(const cai_bodies *bodies, uint32_t row, cai_vec2 offset) {
    cai_vec2 heading = bodies->before[row].heading;
    float aside = cai_dot(heading, offset) > 0 ? fabsf(cai_cross(heading, offset)) : cai_length(offset);
    float circle_radius = cai_dot(offset, offset) / (2 * aside + 1e-6F);
    float turn_rate = cai_min(cai_tuning(bodies, row)->turn_rate, 0.5F / TURN_EASING);
    return 0.8F * turn_rate * circle_radius;
}

static inline cai_v4 turn(cai_v4 heading, cai_v4 want, cai_f4 widest, cai_f4 gain) {
    cai_f4 zero = cai_f4_all(0);
    cai_f4 one = cai_f4_all(1);
    cai_f4 aside = cai_v4_cross(heading, want);
    cai_mask4 ahead = cai_f4_less(zero, cai_v4_dot(heading, want));
    cai_f4 size = cai_f4_min(cai_f4_mul(cai_f4_select(ahead, cai_f4_abs(aside), one), gain), widest);
    cai_f4 sine = cai_f4_select(cai_f4_less(aside, zero), cai_f4_sub(zero, size), size);
    cai_f4 cosine = cai_f4_sqrt(cai_f4_sub(one, cai_f4_mul(size, size)));
    cai_v4 left = {cai_f4_sub(zero, heading.y), heading.x};
    cai_v4 turned = cai_v4_advance(cai_v4_scale(heading, cosine), left, sine);
    // One Newton step keeps the length at 1.
    turned = cai_v4_scale(
        turned, cai_f4_sub(cai_f4_all(1.5F), cai_f4_mul(cai_f4_all(0.5F), cai_v4_dot(heading, heading))));
    cai_mask4 done =
        cai_both(ahead, cai_f4_less(cai_f4_abs(aside), cai_f4_min(cai_f4_all(TURN_DONE), widest)));
    return (cai_v4){cai_f4_select(done, want.x, turned.x), cai_f4_select(done, want.y, turned.y)};
}

static inline cai_f4 accelerate(cai_f4 drive, cai_f4 want_speed, cai_f4 alignment, cai_f4 gain) {
    alignment = cai_f4_min(cai_f4_max(alignment, cai_f4_all(0)), cai_f4_all(1));
    cai_f4 goal = cai_f4_mul(want_speed, cai_f4_mul(alignment, alignment));
    return cai_f4_max(cai_f4_min(goal, cai_f4_add(drive, gain)), cai_f4_sub(drive, cai_f4_add(gain, gain)));
}

// As cai_has_felt().
static inline cai_mask4 within_strip(const cai_motion *motion, uint32_t row, cai_v4 at) {
    cai_v4 offset = cai_v4_sub(at, cai_v4_load(motion->felt_x + row, motion->felt_y + row));
    cai_v4 direction = cai_v4_load(motion->felt_dx + row, motion->felt_dy + row);
    cai_f4 reach = cai_f4_load(motion->felt_reach + row);
    cai_f4 along = cai_v4_dot(offset, direction);
    cai_f4 astray = cai_f4_max(cai_f4_abs(cai_v4_cross(direction, offset)), cai_f4_sub(cai_f4_all(0), along));
    return cai_both(cai_f4_less(along, reach),
                    cai_f4_less(astray, cai_f4_mul(cai_f4_all(CAI_STRIP_WIDTH), reach)));
}

// A flag in each of four rows' flags whose lane is set.
static inline uint64_t flag_lanes(uint32_t lanes, uint16_t flag) {
    static const uint16_t ones[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0},
        {0, 1, 1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
        {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1},
    };
    uint64_t bits = 0;
    memcpy(&bits, ones[lanes], sizeof bits);
    return bits * flag;
}

static const uint32_t side_by_side[4] = {0, 1, 2, 3};

static inline uint64_t load_flags(const uint16_t *four) {
    uint64_t flags = 0;
    memcpy(&flags, four, sizeof flags);
    return flags;
}

static void turn_bodies(const cai_bodies *bodies, const uint32_t *groups, uint32_t count, cai_v4 *headings) {
    const cai_motion motion = bodies->motion;
    const cai_stance *before = bodies->before;
    cai_f4 gain = cai_f4_all(bodies->step_seconds / (TURN_EASING + bodies->step_seconds));
    for (uint32_t i = 0; i < count; i++) {
        size_t row = groups[i];
        cai_v4 want = cai_v4_load(motion.want_x + row, motion.want_y + row);
        headings[i] = turn(cai_load_bearings(before + row, side_by_side).heading, want,
                           cai_f4_load(motion.turn_sine + row), gain);
    }
}

static void drive_bodies(cai_bodies *bodies, const uint32_t *groups, uint32_t count, const cai_v4 *headings) {
    const cai_motion motion = bodies->motion;
    const cai_stance *before = bodies->before;
    cai_stance *now = bodies->now;
    uint16_t *row_flags = bodies->flags;
    for (uint32_t i = 0; i < count; i++) {
        size_t row = groups[i];
        cai_v4 heading = headings[i];
        cai_f4 want_speed = cai_f4_load(motion.want_speed + row);
        cai_f4 alignment = cai_v4_dot(heading, cai_v4_load(motion.want_x + row, motion.want_y + row));
        cai_f4 drive = accelerate(cai_f4_load(motion.drive + row), want_speed, alignment,
                                  cai_f4_load(motion.acceleration + row));
        cai_f4_store(motion.drive + row, drive);
        cai_store_fields(&now[row].heading, sizeof *now, heading.x, heading.y, drive, want_speed);

        uint64_t flags = load_flags(row_flags + row);
        flags &= ~((flags & flag_lanes(15, CAI_AWAKE)) * (CAI_CONTENT / CAI_AWAKE));
        uint32_t still = cai_lane_bits(cai_f4_equal(cai_f4_add(drive, want_speed), cai_f4_all(0)));
        if (flags & flag_lanes(still, CAI_AWAKE)) {
            cai_bearings old = cai_load_bearings(before + row, side_by_side);
            cai_mask4 same_heading =
                cai_both(cai_f4_equal(heading.x, old.heading.x), cai_f4_equal(heading.y, old.heading.y));
            still &= cai_lane_bits(
                cai_both(cai_f4_equal(cai_f4_add(old.speed, old.urge), cai_f4_all(0)), same_heading));
            flags &= ~flag_lanes(still, CAI_AWAKE);
        }
        memcpy(row_flags + row, &flags, sizeof flags);
    }
}

static void advance_bodies(cai_bodies *bodies, const uint32_t *groups, uint32_t count,
                           const cai_v4 *headings) {
    const cai_motion motion = bodies->motion;
    const cai_stance *before = bodies->before;
    cai_stance *now = bodies->now;
    uint16_t *row_flags = bodies->flags;
    cai_f4 dt = cai_f4_all(bodies->step_seconds);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = groups[i];
        cai_places old = cai_load_places(before + row, side_by_side);
        cai_f4 drive = cai_f4_load(motion.drive + row);
        cai_v4 at = cai_v4_advance(old.at, headings[i], cai_f4_mul(drive, dt));
        cai_store_fields(&now[row].at, sizeof *now, at.x, at.y, old.z, old.radius);
        uint32_t blind =
            cai_lane_bits(cai_f4_less(cai_f4_all(0), drive)) & ~cai_lane_bits(within_strip(&motion, row, at));
        uint64_t flags = load_flags(row_flags + row) | flag_lanes(blind, CAI_MUST_FEEL);
        memcpy(row_flags + row, &flags, sizeof flags);
    }
}

// Rows go in groups of four, so `first` is a multiple of 4. Those at rest or not in use come out
// unchanged. Three short loops run faster than one long one, whose steps wait for each other.
void cai_move_bodies(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t groups[CAI_CHUNK_ROWS / 4];
    cai_v4 headings[CAI_CHUNK_ROWS / 4];
    uint32_t count = 0;
    for (uint32_t row = first; row < end; row += 4) {
        if (load_flags(bodies->flags + row) & flag_lanes(15, CAI_AWAKE)) {
            groups[count++] = row;
        }
    }
    if (count > 0) {
        turn_bodies(bodies, groups, count, headings);
        drive_bodies(bodies, groups, count, headings);
        advance_bodies(bodies, groups, count, headings);
    }
}

void cai_note_wanted_velocities(cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (bodies->traits[row].presence & CAI_IS_STEER_ONLY) {
            cai_vec2 move = cai_sub(bodies->now[row].at, bodies->before[row].at);
            bodies->handling[row].wanted = cai_scale(move, 1 / bodies->step_seconds);
        }
    }
}

// The limits lie apart, and a change must be asked for three times running, so a gait does not flicker.
void cai_choose_gaits(cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (bodies->gaits[row] == CAI_GAIT_IDLE && !cai_has_flag(bodies, row, CAI_AWAKE)) {
            continue;
        }
        uint32_t gait = bodies->gaits[row] & CAI_GAIT_BITS;
        float speed = bodies->now[row].speed;
        float walk_speed = cai_tuning(bodies, row)->walk_speed;
        uint32_t fitting = (uint32_t)(speed > walk_speed * (gait == CAI_GAIT_IDLE ? 0.1F : 0.03F)) +
                           (uint32_t)(speed > walk_speed * (gait == CAI_GAIT_RUN ? 1.2F : 1.45F));
        uint32_t asked = bodies->gaits[row] >> 2 & 3;
        bool sets_off = bodies->gaits[row] == CAI_GAIT_IDLE && bodies->now[row].urge > 0.25F * walk_speed;
        if (fitting == gait) {
            bodies->gaits[row] = (uint8_t)gait;
        } else {
            bodies->gaits[row] =
                (uint8_t)(sets_off || asked >= 2 ? fitting | JUST_CHANGED : gait | (asked + 1) << 2);
        }
    }
}
