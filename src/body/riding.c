#include "body/riding.h"

#include "base/trig.h"
#include "body/escape.h"
#include "body/ground.h"
#include "body/lane.h"
#include "body/placing.h"
#include "body/pushing.h"
#include "body/rows.h"
#include "body/strip.h"
#include "body/touch.h"

#define LAG_STEPS 8 // by which the level may be ahead of a step, in a tick of several

// One ray, each in a direction far from the last few, for what moves towards the body.
static bool look_out(cai_bodies *bodies, uint32_t row) {
    const cai_stance *now = &bodies->now[row];
    const cai_breed *breed = cai_breed_of(bodies, row);
    cai_lane *lane = &bodies->lanes[row];
    uint32_t turn = lane->sweeps++;
    cai_vec2 direction = cai_direction(2 * CAI_PI * cai_fraction_of(turn * CAI_GOLDEN));
    float height = turn % 3 == 0 ? cai_roving_height(breed, cai_scramble(turn)) : breed->lowest;
    cai_beam beam = cai_beam_from(bodies, row, now->at, direction, CAI_LOOKOUT_RANGE * now->radius, height);
    lane->bits &= (uint8_t)~CAI_LOOKOUT_DUE;
    return cai_feel_beam(bodies, row, &beam).known;
}

// Along the arc that its spot of the floor takes. `sampled` is where the floor's velocity was read, from
// there.
static void ride_floor(cai_bodies *bodies, uint32_t row, cai_ride *ride, cai_vec2 sampled) {
    const float dt = bodies->step_seconds;
    cai_vec2 velocity = cai_advance(cai_plan(ride->velocity), cai_left(sampled), -ride->turn_rate);
    ride->turn = ride->turn_rate * dt;
    ride->drift = cai_lift(cai_scale(cai_rotate(velocity, cai_direction(0.5F * ride->turn)), dt),
                           ride->velocity.z * dt);
    if (cai_point_dot(ride->drift, ride->drift) > 0 || ride->turn != 0) {
        cai_move_with_floor(bodies, row, ride->drift, cai_direction(ride->turn));
        cai_set_flag(bodies, row, CAI_AWAKE, true);
    }
}

// Looks at its floor, and goes with it. Returns what it found.
static cai_sounding follow_floor(cai_bodies *bodies, uint32_t row, cai_ride *ride) {
    cai_stance *now = &bodies->now[row];
    bool rides = !cai_host_carries(bodies, ride) && !(bodies->traits[row].presence & CAI_IS_STEER_ONLY);
    cai_point foreseen = cai_point_scale(ride->velocity, rides ? bodies->step_seconds : 0);
    cai_sounding support = cai_sound_footing(bodies, row, cai_point_add(cai_feet(now), foreseen));
    if (support.going == CAI_GOING_GOOD) {
        ride->floor = support.surface.collider;
        ride->velocity = support.surface.velocity;
        ride->turn_rate = support.surface.turn_rate;
    }
    if (rides && support.going != CAI_GOING_TOO_HIGH) {
        ride_floor(bodies, row, ride, cai_plan(foreseen));
        float z = cai_floor_z(&support.floor, now->at);
        if (support.going == CAI_GOING_GOOD && fabsf(z - now->z) < LAG_STEPS * fabsf(ride->drift.z)) {
            now->z = z;
        }
    }
    if (support.going != CAI_GOING_UNKNOWN) {
        cai_take_footing(bodies, row, &support);
    }
    return support;
}

// Returns whether it must go on watching.
static bool watch(cai_bodies *bodies, uint32_t row, cai_ride *ride) {
    cai_lane *lane = &bodies->lanes[row];
    ride->drift = ride->carried;
    ride->turn = 0;
    ride->carried = (cai_point){0, 0, 0};
    if (lane->bits & CAI_ESCAPING) {
        cai_escape(bodies, row);
        return true;
    }
    if (!cai_check_long_carry(bodies, row, ride)) {
        ride->carried = ride->drift;
        return true;
    }
    cai_sounding support = {.going = CAI_GOING_GOOD};
    if (!bodies->flat && !cai_has_flag(bodies, row, CAI_FALLING)) {
        support = follow_floor(bodies, row, ride);
    } else if (lane->bits & CAI_BURIED) {
        support = cai_test_burial(bodies, row);
    }
    if (support.going == CAI_GOING_UNKNOWN) {
        return true;
    }
    if (bodies->traits[row].presence & CAI_IS_STEER_ONLY) {
        lane->bits &= (uint8_t) ~(CAI_BURIED | CAI_LOOKOUT_DUE);
        return ride->aboard > 0;
    }
    if (lane->bits & CAI_BURIED) {
        return cai_leave_solid(bodies, row, &support);
    }
    cai_pressure pressure = cai_yield_to_walls(bodies, row, ride);
    if (pressure.squeezed) {
        cai_leave_squeeze(bodies, row, pressure.normal);
    } else if (pressure.free) {
        lane->bits &= (uint8_t)~CAI_CRUSHED;
        lane->search = 0;
    }
    return pressure.lasts || ride->aboard > 0 || cai_point_dot(ride->drift, ride->drift) > 0 ||
           (lane->bits & (CAI_BURIED | CAI_ESCAPING));
}

void cai_follow_level(cai_bodies *bodies, uint32_t first, uint32_t end) {
    if (!bodies->level_moves && !(cai_flags_among(bodies, first, end) & CAI_WATCHFUL)) {
        return;
    }
    for (uint32_t row = first; row < end; row++) {
        if (bodies->level_moves && (bodies->lanes[row].bits & CAI_LOOKOUT_DUE) &&
            !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            look_out(bodies, row);
        }
        if (!cai_has_flag(bodies, row, CAI_WATCHFUL)) {
            continue;
        }
        // Until the world has made room for rides, each body looks afresh.
        cai_ride unkept = {0};
        cai_ride *ride = bodies->level_moves ? &bodies->rides[row] : &unkept;
        bool absent = bodies->traits[row].presence & CAI_IS_ABSENT;
        if (absent) {
            *ride = (cai_ride){0};
        }
        bool lasts = !absent && watch(bodies, row, ride);
        cai_set_flag(bodies, row, CAI_WATCHFUL, lasts || (bodies->notices[row] & CAI_NOTICE_LEVEL_MOVES));
    }
}
