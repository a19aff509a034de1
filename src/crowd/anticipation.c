#include "crowd/anticipation.h"

#include "body/walls.h"

// In seconds.
#define HORIZON 2.7F
#define LEAST_SECONDS 0.72F // in which it tries to get clear
#define LAST_LEAN 0.5F      // before contact, from when it takes the nearer side rather than the right

// In radii.
#define RANGE 26.0F
#define BERTH 1.3F         // that it likes to leave in passing
#define COMPANY_GAP 3.0F   // to those that it falls in with
#define NEAR_WALL 3.0F     // within this it overtakes nobody, and at twice as far freely
#define NEAR_WAYPOINT 8.0F // the same, and at three times as far freely

#define SLOWEST_CLOSING 0.01F // share of its own speed
#define OWN_SWERVE 0.33F      // shares of their swerves that the two are expected to keep up
#define THEIR_SWERVE 0.16F
#define CONTACT_TO_CLOSEST 0.18F // of the time between those, it may also use this share

// Shares of the room for passing.
#define KEEP_RIGHT 0.83F // by which the right side is favoured
#define SLIGHT_LEAN 0.05F
#define STREAM_WIDTH 2.4F // to each side, in which others count as opposition

// Cosines of the angle between two courses.
#define LEANS_BELOW 0.55F
#define OPPOSES_BELOW 0.7F
#define HEAD_ON (-0.5F)

// Gains on the least change that clears a meeting.
#define GAIN_ON_MOVERS 2.5F
#define GAIN_ON_OTHERS 1.3F
#define SAME_WAY_RELIEF 0.42F

// Against a stream, as shares of velocities.
#define ROUNDABOUT 0.23F  // to its right
#define ALIGNMENT 2.44F   // with its company
#define HALF_OPPOSED 2.0F // others, beyond the first, that give half of those

// Shares of a change that it makes in one search.
#define EASE_IN 0.76F
#define EASE_OUT 0.28F

static float openness(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *self = &bodies->before[row];
    float nearest = INFINITY;
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < bodies->walls[row].count; i++) {
        nearest = cai_min(nearest, cai_touch_wall(&bodies->walls[row].items[i], self->at).distance);
    }
    return cai_clamp(nearest / (NEAR_WALL * self->radius) - 1, 0, 1);
}

cai_forecast cai_begin_forecast(const cai_bodies *bodies, const cai_party *self, cai_query *query) {
    query->velocity = self->intent.velocity;
    query->berth = ((2 + BERTH) * STREAM_WIDTH - 2) * self->radius;
    query->horizon = HORIZON;
    query->range = cai_min(2 * HORIZON * cai_length(self->intent.velocity), RANGE * self->radius);
    return (cai_forecast){.bodies = bodies, .range = query->range, .openness = openness(bodies, self->row)};
}

// Whether the body would fit between another and the walls that it knows, going on one side of that other.
static bool fits_beside(const cai_bodies *bodies, const cai_encounter *meeting, cai_vec2 side) {
    const cai_party *self = meeting->self;
    float aside = cai_dot(meeting->offset, side) + meeting->touching + self->radius;
    return !cai_wall_between(bodies, self->row, self->at, cai_advance(self->at, side, aside));
}

// Two on their present courses.
typedef struct approach {
    cai_vec2 left; // of the line on which they close
    float aside;   // of the other, to that side
    float room;    // how far aside it should be
    float until_contact, until_closest;
    float alike; // cosine of the angle between their courses
} approach;

// 1 to pass on the left, else -1.
static float choose_side(const cai_bodies *bodies, const cai_encounter *meeting, const approach *ahead) {
    bool rests = cai_is_at_rest(&meeting->other);
    float lean = SLIGHT_LEAN;
    if (!rests && ahead->alike < LEANS_BELOW) {
        lean = KEEP_RIGHT * cai_min(ahead->until_contact / LAST_LEAN, 1);
    }
    float side = ahead->aside + lean * ahead->room > 0 ? -1 : 1;
    if (rests && !fits_beside(bodies, meeting, cai_scale(ahead->left, side)) &&
        fits_beside(bodies, meeting, cai_scale(ahead->left, -side))) {
        return -side;
    }
    return side;
}

// Near a wall or a door it queues rather than overtakes, as a crowd that fans out there flows worse.
static float gain_on(const cai_forecast *forecast, const cai_encounter *meeting, float alike) {
    const cai_party *self = meeting->self;
    if (cai_is_at_rest(&meeting->other)) {
        return GAIN_ON_OTHERS;
    }
    float gain = meeting->other.intent.role == CAI_ROAMS ? GAIN_ON_OTHERS : GAIN_ON_MOVERS;
    if (alike <= HEAD_ON) {
        return gain;
    }
    float to_waypoint = cai_distance(self->at, self->intent.waypoint) / (NEAR_WAYPOINT * self->radius);
    return gain * (1 - SAME_WAY_RELIEF * cai_max(alike, 0)) * cai_clamp(0.5F * (to_waypoint - 1), 0, 1) *
           forecast->openness;
}

static void note_company(cai_forecast *forecast, const cai_encounter *meeting) {
    const cai_stance *other = &forecast->bodies->before[meeting->other.row];
    if (meeting->distance < meeting->touching + COMPANY_GAP * meeting->self->radius &&
        !cai_is_at_rest(&meeting->other)) {
        forecast->company += 1;
        forecast->flow = cai_advance(forecast->flow, other->heading, other->speed);
    }
}

void cai_foresee(cai_forecast *forecast, const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    note_company(forecast, meeting);
    cai_vec2 closing = cai_sub(cai_advance(self->intent.velocity, self->intent.swerve, OWN_SWERVE),
                               cai_advance(other->intent.velocity, other->intent.swerve, THEIR_SWERVE));
    float own_speed = cai_length(self->intent.velocity);
    float speed = cai_length(closing);
    if (cai_dot(meeting->offset, closing) <= 0 || speed <= SLOWEST_CLOSING * own_speed ||
        cai_takes_goal(other, self) || cai_is_fellow(other, self) || cai_share_waypoint(meeting)) {
        return;
    }
    approach ahead = {.left = cai_scale(cai_left(closing), 1 / speed),
                      .room = meeting->touching + BERTH * self->radius,
                      .until_closest = cai_dot(meeting->offset, closing) / (speed * speed)};
    ahead.until_contact = cai_max(ahead.until_closest - meeting->touching / speed, 0);
    float gap = meeting->distance - meeting->touching;
    float heed = cai_min(2 * cai_min(1 - gap / forecast->range, 1 - ahead.until_contact / HORIZON), 1);
    if (heed <= 0 || ahead.until_contact * own_speed > self->intent.distance) {
        return;
    }
    ahead.aside = cai_dot(meeting->offset, ahead.left);
    ahead.alike =
        cai_dot(self->intent.velocity, cai_unit_or(other->intent.velocity, (cai_vec2){0, 0})) / own_speed;
    if (!cai_is_at_rest(other) && fabsf(ahead.aside) < STREAM_WIDTH * ahead.room) {
        forecast->opposition += heed * cai_clamp(OPPOSES_BELOW - ahead.alike, 0, 1);
    }
    if (fabsf(ahead.aside) >= ahead.room) {
        return;
    }
    float side = choose_side(forecast->bodies, meeting, &ahead);
    float seconds = ahead.until_contact + CONTACT_TO_CLOSEST * (ahead.until_closest - ahead.until_contact);
    float change = heed * gain_on(forecast, meeting, ahead.alike) * (ahead.room + side * ahead.aside) /
                   cai_max(seconds, LEAST_SECONDS);
    forecast->sum = cai_advance(forecast->sum, ahead.left, side * change);
    forecast->weight += change;
    forecast->strongest = cai_max(forecast->strongest, change);
}

cai_vec2 cai_swerve(const cai_forecast *forecast, cai_vec2 preferred, cai_vec2 former) {
    // One change clears a whole file of others, so n of them count as n to the power 5/8.
    float fourth_root = forecast->weight > 0 ? sqrtf(sqrtf(forecast->strongest / forecast->weight)) : 0;
    cai_vec2 aim = cai_scale(forecast->sum, fourth_root * sqrtf(fourth_root));
    float opposed = cai_max(forecast->opposition - 1, 0);
    opposed /= opposed + HALF_OPPOSED;
    aim = cai_advance(aim, cai_left(preferred), -ROUNDABOUT * opposed);
    aim = cai_advance(aim, forecast->flow, ALIGNMENT * opposed / (forecast->company + 1));
    cai_vec2 swerve = cai_lerp(former, aim, cai_dot(aim, aim) > cai_dot(former, former) ? EASE_IN : EASE_OUT);
    return cai_dot(swerve, swerve) > 1e-4F ? swerve : (cai_vec2){0, 0};
}
