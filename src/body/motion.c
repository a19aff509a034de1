#include "body/motion.h"

#include "body/rows.h"
#include "body/stances.h"

#include <string.h>

#define TURN_EASING 0.04F // seconds
#define JUST_CHANGED 16   // in a row of `gaits`
#define STANCES_AHEAD 32  // that are fetched into the cache before they are written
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
    cai_f4 one = cai_f4_all(1);
    cai_f4 aside = cai_v4_cross(heading, want);
    cai_mask4 behind = cai_f4_below(cai_v4_dot(heading, want), 1e-9F);
    cai_f4 error = cai_f4_max(cai_f4_abs(aside), cai_f4_only(behind, one));
    cai_f4 sine = cai_f4_min(cai_f4_mul(error, gain), widest);

    cai_f4 cosine = cai_f4_sqrt(cai_f4_sub(one, cai_f4_mul(sine, sine)));
    cai_v4 turned =
        cai_v4_sidestep(cai_v4_scale(heading, cosine), heading, cai_f4_flip(cai_f4_below(aside, 0), sine));
    // One Newton step keeps the length at 1.
    turned =
        cai_v4_scale(turned, cai_f4_add(cai_f4_times(cai_v4_dot(heading, heading), -0.5F), cai_f4_all(1.5F)));
    return cai_v4_select(cai_f4_less(error, cai_f4_min(widest, cai_f4_all(TURN_DONE))), want, turned);
}

static inline cai_f4 accelerate(cai_f4 drive, cai_f4 want_speed, cai_f4 alignment, cai_f4 gain) {
    alignment = cai_f4_min(cai_f4_max(alignment, cai_f4_all(0)), cai_f4_all(1));
    cai_f4 goal = cai_f4_mul(cai_f4_mul(alignment, alignment), want_speed);
    return cai_f4_max(cai_f4_min(goal, cai_f4_add(drive, gain)), cai_f4_sub(drive, cai_f4_add(gain, gain)));
}

// Those of four that have stood still for this step and the last fall asleep.
static uint32_t still_lanes(const cai_stance *before, cai_v4 heading, cai_f4 drive, cai_f4 want_speed) {
    cai_bearings old = cai_load_bearings(before, (const uint32_t[]){0, 1, 2, 3});
    cai_f4 speeds = cai_f4_add(cai_f4_add(drive, want_speed), cai_f4_add(old.speed, old.wanted_speed));
    cai_mask4 same_heading =
        cai_both(cai_f4_equal(heading.x, old.heading.x), cai_f4_equal(heading.y, old.heading.y));
    return cai_lane_bits(cai_both(cai_f4_equal(speeds, cai_f4_all(0)), same_heading));
}

// The legs lose their speed against what holds them, so that the body does not skid along it.
static inline cai_f4 check_held(const cai_stance *before, uint16_t *flags, cai_f4 drive, cai_f4 gain) {
    cai_mask4 held = cai_have_flags(flags, CAI_HELD);
    cai_store_flags(flags, cai_load_flags(flags) & ~(CAI_HELD * CAI_EACH_ROW));
    return cai_f4_select(held, cai_f4_min(drive, cai_f4_add(cai_load_speeds(before), gain)), drive);
}

static inline void turn_bodies(const cai_bodies *bodies, size_t first, size_t end, cai_v4 *heading) {
    const cai_motion motion = bodies->motion;
    const cai_stance *before = bodies->before + first;
    cai_f4 gain = cai_f4_all(bodies->step_seconds / (TURN_EASING + bodies->step_seconds));
    const cai_stance *now = bodies->now + first;
    for (size_t row = first; row < end; row += 4, before += 4, now += 4) {
        // Other threads may have read these as `before`.
        cai_prefetch_to_write(now, STANCES_AHEAD * sizeof *now);
        cai_prefetch_to_write(now, STANCES_AHEAD * sizeof *now + CAI_CACHE_LINE);
        cai_v4 want = cai_v4_load(motion.want_x + row, motion.want_y + row);
        *heading++ = turn(CAI_LOAD_PAIRS(before, heading), want, cai_f4_load(motion.turn_sine + row), gain);
    }
}

static CAI_INLINED void advance_bodies(cai_bodies *bodies, size_t first, size_t end, const cai_v4 *headings,
                                       bool any_held) {
    const cai_motion motion = bodies->motion;
    const cai_stance *before = bodies->before + first;
    cai_stance *now = bodies->now + first;
    uint16_t *flags = bodies->flags;
    const cai_f4 dt = cai_f4_all(bodies->step_seconds);
    for (size_t row = first; row < end; row += 4, before += 4, now += 4) {
        cai_v4 heading = *headings++;
        cai_f4 want_speed = cai_f4_load(motion.want_speed + row);
        cai_f4 gain = cai_f4_load(motion.acceleration + row);
        cai_f4 alignment = cai_v4_dot(cai_v4_load(motion.want_x + row, motion.want_y + row), heading);
        cai_f4 drive = accelerate(cai_f4_load(motion.drive + row), want_speed, alignment, gain);
        if (any_held) {
            drive = check_held(before, flags + row, drive, gain);
        }
        cai_f4_store(motion.drive + row, drive);
        cai_v4 at = cai_v4_advance(CAI_LOAD_PAIRS(before, at), heading, cai_f4_mul(drive, dt));
        cai_f4 bearings[4] = {heading.x, heading.y, drive, want_speed};
        cai_f4_transpose(bearings);
        CAI_UNROLLED
        for (int lane = 0; lane < 4; lane++) {
            memcpy(&now[lane].z, &before[lane].z, 2 * sizeof(float)); // and the radius
            cai_f4_store(&now[lane].heading, bearings[lane]);
        }
        cai_v4_scatter(at, &now[0].at, &now[1].at, &now[2].at, &now[3].at);
        cai_mask4 unwilling = cai_f4_equal(want_speed, cai_f4_all(0));
        if (cai_lane_bits(cai_both(unwilling, cai_have_flags(flags + row, CAI_AWAKE))) != 0) {
            uint64_t asleep = cai_flag_lanes(still_lanes(before, heading, drive, want_speed), CAI_AWAKE);
            cai_store_flags(flags + row, cai_load_flags(flags + row) & ~asleep);
        }
    }
}

// Returns the first group in which nobody is awake.
static inline size_t make_restless(uint16_t *flags, size_t row, size_t end) {
    for (; row < end; row += 4) {
        uint64_t four = cai_load_flags(flags + row);
        uint64_t awake = four & CAI_AWAKE * CAI_EACH_ROW;
        if (awake == 0) {
            break;
        }
        cai_store_flags(flags + row, four | awake * (CAI_RESTLESS / CAI_AWAKE));
    }
    return row;
}

// Rows go in groups of four, so `first` is a multiple of 4. Those at rest or not in use come out
// unchanged. Two short loops run faster than one long one, whose steps wait for each other.
void cai_move_bodies(cai_bodies *bodies, uint32_t first, uint32_t end, uint32_t present) {
    if (!(present & CAI_AWAKE)) {
        return;
    }
    cai_v4 headings[CAI_CHUNK_ROWS / 4];
    for (size_t row = first, stop = 0; row < end; row = stop + 4) {
        stop = make_restless(bodies->flags, row, end);
        turn_bodies(bodies, row, stop, headings);
        if (present & CAI_HELD) {
            advance_bodies(bodies, row, stop, headings, true);
        } else {
            advance_bodies(bodies, row, stop, headings, false);
        }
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

// The limits lie apart, and a change must be asked for three times running unless it sets off or falls
// asleep, so a gait does not flicker.
void cai_choose_gaits(cai_bodies *bodies, uint32_t first, uint32_t end) {
    static const uint8_t all_idle[CAI_CHUNK_ROWS] = {CAI_GAIT_IDLE};
    if (!(cai_flags_among(bodies, first, end) & CAI_AWAKE) &&
        memcmp(bodies->gaits + first, all_idle, end - first) == 0) {
        return;
    }
    // By gait, in walking speeds.
    static const float walk_above[CAI_GAIT_BITS + 1] = {0.1F, 0.03F, 0.03F};
    static const float run_above[CAI_GAIT_BITS + 1] = {1.45F, 1.45F, 1.2F};
    uint8_t *gaits = bodies->gaits;
    const cai_breed *breeds = bodies->breeds;
    const cai_traits *traits = &bodies->traits[first];
    const cai_stance *now = &bodies->now[first];
    for (size_t row = first; row < end; row++, traits++, now++) {
        uint32_t gait = gaits[row] & CAI_GAIT_BITS;
        float walk_speed = breeds[traits->species].tuning.walk_speed;
        uint32_t fitting = (uint32_t)(now->speed > walk_speed * walk_above[gait]) +
                           (now->speed > walk_speed * run_above[gait]);
        if (fitting == gaits[row] || (traits->presence & CAI_IS_ACTOR)) {
            continue;
        }
        uint32_t asked = gaits[row] >> 2 & 3;
        bool sets_off = (gaits[row] == CAI_GAIT_IDLE) & (now->wanted_speed > 0.25F * walk_speed);
        bool sleeps = (gaits[row] < JUST_CHANGED) & !cai_has_flag(bodies, (uint32_t)row, CAI_AWAKE);
        uint32_t next = sets_off || sleeps || asked >= 2 ? fitting | JUST_CHANGED : gait | (asked + 1) << 2;
        gaits[row] = (uint8_t)(fitting == gait ? gait : next);
    }
}
