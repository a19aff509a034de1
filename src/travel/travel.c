#include "travel/travel.h"

#include "body/motion.h"
#include "crowd/avoidance.h"

#define PATIENCE 5.0F

const cai_column cai_travel_columns[] = {CAI_COLUMN(cai_travel, trips), {0}};

enum cai_progress cai_travel_to(const cai_traveller *who, const cai_goal *goal) {
    cai_bodies *bodies = who->bodies;
    cai_trip *trip = who->trip;
    const cai_stance *self = &bodies->before[who->row];
    if (!(trip->bits & CAI_TRIP_BEGUN)) {
        *trip = (cai_trip){.last_at = self->at, .bits = CAI_TRIP_BEGUN};
    }
    trip->goal = goal->point;
    cai_way way = goal->way ? *goal->way : cai_find_way(who, goal->point);
    if (goal->speed == 0 || way.status == CAI_WAY_PENDING) {
        cai_rest(who);
        return CAI_UNDER_WAY;
    }
    if (way.length < goal->tolerance + (goal->passes ? 1 : 0.15F) * self->radius) {
        cai_rest(who);
        if (way.status == CAI_WAY_PRESUMED) {
            return CAI_UNDER_WAY;
        }
        return way.status == CAI_WAY_PARTIAL ? CAI_NO_WAY : CAI_ARRIVED;
    }
    cai_vec2 offset = cai_sub(way.waypoint, self->at);
    cai_vec2 direction = cai_unit_or(offset, self->heading);
    trip->gain = cai_max(trip->gain + cai_dot(cai_sub(self->at, trip->last_at), direction), -self->radius);
    trip->last_at = self->at;
    if (trip->gain > 0.5F * self->radius) {
        trip->gain = trip->stall_time = 0;
    } else if (!cai_has_flag(bodies, who->row, CAI_WAITS_FOR_RAYS)) {
        trip->stall_time += who->seconds * cai_min(goal->speed / (6 * self->radius), 1);
    }
    float speed = cai_min(goal->speed, cai_curving_speed(bodies, who->row, offset));
    speed = goal->passes
                ? speed
                : cai_min(speed, cai_braking_speed(bodies, who->row, way.length - goal->tolerance, 0));
    cai_vec2 wish = cai_avoid(bodies, who->row, cai_scale(direction, speed), trip->stall_time > 0.5F);
    cai_want(bodies, who->row, cai_unit_or(wish, direction), cai_length(wish));
    return trip->stall_time > PATIENCE ? CAI_STALLED : CAI_UNDER_WAY;
}

void cai_rest(const cai_traveller *who) {
    cai_want_to_stand(who->bodies, who->row);
}

void cai_doze(const cai_traveller *who) {
    cai_set_flag(who->bodies, who->row, CAI_RESTLESS,
                 cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS));
}

void cai_forget_trip(const cai_traveller *who) {
    cai_drop_way(who);
    *who->trip = (cai_trip){0};
    cai_set_flag(who->bodies, who->row, CAI_RESTLESS, true);
}

void cai_carry_trip(cai_trip *trip, cai_point offset) {
    trip->last_at = cai_add(trip->last_at, cai_plan(offset));
}

void cai_shift_trip(cai_trip *trip, cai_point offset) {
    cai_carry_trip(trip, offset);
    trip->goal = cai_point_add(trip->goal, offset);
}
