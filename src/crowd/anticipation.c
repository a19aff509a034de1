#include "crowd/anticipation.h"

#include "body/walls.h"

#define RANGE_RADII TUNE(RANGE, 26.00)
#define KEEP_RIGHT TUNE(RIGHT, 0.83)    // share of the room for passing by which the right side is favoured
#define LEAST_SECONDS TUNE(LEAST, 0.72) // in which it tries to get clear
#define EASING TUNE(EASE, 0.76)         // share of a change that it makes in one search

float cai_openness(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *self = &bodies->before[row];
    float nearest = INFINITY;
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < bodies->walls[row].count; i++) {
        nearest = cai_min(nearest, cai_touch_wall(&bodies->walls[row].items[i], self->at).distance);
    }
    return cai_clamp((nearest / self->radius - TUNE(OPEN0, 3)) / 3, 0, 1);
}

float cai_forecast_range(const cai_party *self) {
    bool looks = self->intent.role >= CAI_GOES && self->intent.role <= CAI_RETURNS;
    return looks ? cai_min(2 * CAI_HORIZON * cai_length(self->intent.velocity), RANGE_RADII * self->radius)
                 : 0;
}

// Whether the body would fit between another and the walls that it knows, going on one side of that other.
static bool fits_beside(const cai_bodies *bodies, const cai_encounter *meeting, cai_vec2 side) {
    uint32_t row = meeting->self->row;
    cai_vec2 abreast = cai_advance(
        meeting->self->at, side, cai_dot(meeting->offset, side) + meeting->touching + meeting->self->radius);
    return !cai_wall_between(bodies, row, meeting->self->at, abreast);
}

void cai_foresee(cai_forecast *forecast, const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    cai_vec2 closing = cai_sub(cai_advance(self->intent.velocity, self->intent.swerve, TUNE(PUBS, 0.33)),
                               cai_advance(other->intent.velocity, other->intent.swerve, TUNE(PUBO, 0.16)));
    float approach = cai_dot(meeting->offset, closing);
    float squared_speed = cai_dot(closing, closing);
    if (meeting->distance < meeting->touching + TUNE(ALIGNR, 3) * self->radius) {
        const cai_stance *st = &forecast->bodies->before[other->row];
        if (!cai_is_at_rest(other)) {
            forecast->company += 1;
            forecast->flow = cai_advance(forecast->flow, st->heading, st->speed);
        }
    }
    if (approach <= 0 || squared_speed < 1e-4F || cai_takes_goal(other, self) ||
        (cai_is_fellow(other, self) && TUNE(FEL, 1) > 0) || cai_share_waypoint(meeting)) {
        return;
    }
    float speed = sqrtf(squared_speed);
    float seconds = approach / squared_speed;
    float gap = meeting->distance - meeting->touching;
    float until_contact = cai_max(seconds - meeting->touching / speed, 0);
    float heed = cai_min(2 * cai_min(1 - gap / forecast->range, 1 - until_contact / CAI_HORIZON), 1);
    if (heed <= 0 || until_contact * cai_length(self->intent.velocity) > self->intent.distance) {
        return;
    }
    cai_vec2 left = cai_scale(cai_left(closing), 1 / speed);
    float aside = cai_dot(meeting->offset, left);
    float room = meeting->touching + CAI_BERTH * self->radius;
    float lean = cai_dot(cai_unit_or(self->intent.velocity, left),
                         cai_unit_or(other->intent.velocity, left)) < TUNE(LEANDOT, 0.55) &&
                         !cai_is_at_rest(other)
                     ? KEEP_RIGHT * cai_min(until_contact * TUNE(LEANT, 2), 1)
                     : 0.05F;
    float side = aside + lean * room > 0 ? -1 : 1;
    if (!cai_is_at_rest(other) && fabsf(aside) < room * TUNE(OPPW, 2.39)) {
        float al =
            cai_dot(cai_unit_or(self->intent.velocity, left), cai_unit_or(other->intent.velocity, left));
        forecast->opposition += heed * cai_clamp((TUNE(OPPDOT, 0.7) - al) / TUNE(OPPS, 1), 0, 1);
    }
    if (fabsf(aside) >= room) {
        return;
    }
    if (cai_is_at_rest(other) && !fits_beside(forecast->bodies, meeting, cai_scale(left, side)) &&
        fits_beside(forecast->bodies, meeting, cai_scale(left, -side))) {
        side = -side;
    }
    float share =
        !cai_is_at_rest(other) && other->intent.role != CAI_ROAMS ? TUNE(SHARE, 2.49) : TUNE(SHARER, 1.3);
    float alike = cai_dot(cai_unit_or(self->intent.velocity, left),
                          cai_unit_or(other->intent.velocity, (cai_vec2){0, 0}));
    share *= cai_clamp(1 - TUNE(SAMEW, 0.42) * cai_max(alike, 0), 0, 1);
    if (alike > TUNE(WDOT, -0.5) && !cai_is_at_rest(other)) {
        share *= cai_clamp(cai_distance(self->at, self->intent.waypoint) / (TUNE(WPR, 16) * self->radius) -
                               TUNE(WP0, 0.5),
                           0, 1) *
                 forecast->openness;
    }
    float change = heed * share * (room + side * aside) /
                   cai_max(until_contact + TUNE(TMIX, 0.18) * (seconds - until_contact), LEAST_SECONDS);
    forecast->sum = cai_advance(forecast->sum, left, side * change);
    forecast->weight += change;
    forecast->strongest = cai_max(forecast->strongest, change);
}

cai_vec2 cai_swerve(const cai_forecast *forecast, cai_vec2 preferred, cai_vec2 former) {
    // One change clears a whole file of others, so many count for less than their sum.
    float thinning =
        forecast->weight > 0 ? powf(forecast->strongest / forecast->weight, TUNE(THIN, 0.36)) : 0;
    float opp = cai_max(forecast->opposition - TUNE(OPP0, 1), 0);
    opp = opp / (opp + TUNE(OPPH, 2));
    cai_vec2 goal =
        cai_advance(cai_scale(forecast->sum, thinning), cai_left(preferred), -TUNE(ROUND, 0.23) * opp);
    goal = cai_advance(goal, forecast->flow, TUNE(ALIGN, 2.44) * opp / (forecast->company + 1));
    cai_vec2 swerve =
        cai_lerp(former, goal, cai_dot(goal, goal) > cai_dot(former, former) ? EASING : TUNE(EASE2, 0.28));
    return cai_dot(swerve, swerve) > 1e-4F ? swerve : (cai_vec2){0, 0};
}
