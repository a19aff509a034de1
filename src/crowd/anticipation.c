#include "crowd/anticipation.h"

#include "body/rows.h"
#include "body/stances.h"
#include "body/walls.h"

// In seconds.
#define HORIZON 3.5F
#define LEAST_SECONDS 0.72F // in which it tries to get clear
#define LAST_LEAN 0.5F      // before contact, from when it takes the nearer side rather than the right

// In radii.
#define RANGE 29.0F
#define BERTH 1.9F         // that it likes to leave in passing
#define COMPANY_GAP 3.0F   // to those that it falls in with
#define NEAR_WALL 3.0F     // within this it overtakes nobody, and at twice as far freely
#define NEAR_WAYPOINT 8.0F // the same, and at three times as far freely

#define SLOWEST_CLOSING 0.01F // share of its own speed
#define MOVING_ALIKE 0.2F     // the same: it sees no meeting ahead unless somebody closes faster
#define GOAL_STRICTNESS 4.0F  // two goals must be half as far apart as two waypoints, to be one
#define OWN_SWERVE 0.33F      // shares of their swerves that the two are expected to keep up
#define THEIR_SWERVE 0.16F
#define CONTACT_TO_CLOSEST 0.18F // of the time between those, it may also use this share

// Shares of the room for passing.
#define KEEP_RIGHT 0.83F // by which the right side is favoured
#define SLIGHT_LEAN 0.05F
#define STREAM_WIDTH 2.2F // to each side, in which others count as opposition

// Cosines of the angle between two courses.
#define LEANS_BELOW 0.55F
#define OPPOSES_BELOW 0.7F
#define HEAD_ON (-0.5F)

// Gains on the least change that clears a meeting.
#define GAIN_ON_MOVERS 1.8F
#define GAIN_ON_OTHERS 1.3F
#define LONE_SHARE 0.55F  // of those gains, when it is in no stream and meets none
#define FULL_COMPANY 3.0F // others beside it, that make a stream
#define SAME_WAY_RELIEF 0.2F

// Against a stream, as shares of velocities.
#define ROUNDABOUT 0.2F   // to its right
#define ALIGNMENT 2.0F    // with its company
#define HALF_OPPOSED 2.0F // others, beyond the first, that give half of those

#define ROUSING 0.15F // share of its speed: a greater change of its swerve ends its coasting

// Shares of a change that it makes in one look.
#define EASE_IN 0.4F
#define EASE_OUT 0.55F

#define LEAST_SWERVE 0.03F // m/s

typedef struct forecast {
    cai_vec2 sum;     // of the changes of velocity that meetings ask for
    float weight;     // the sum of their lengths
    float strongest;  // and the longest
    float opposition; // about how many cross its course or come against it
    cai_vec2 flow;    // the sum of the velocities of its company
    float company;    // how many move close beside it
} forecast;

float cai_openness(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *self = &bodies->before[row];
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        return 1;
    }
    float nearest = cai_distance_to_walls(&bodies->walls[row], self->at);
    return cai_clamp(nearest / (NEAR_WALL * self->radius) - 1, 0, 1);
}

static void query_ahead(const cai_party *self, cai_query *query) {
    query->velocity = self->intent.velocity;
    query->berth = ((2 + BERTH) * STREAM_WIDTH - 2) * self->radius;
    query->horizon = HORIZON;
    query->slowest_closing = MOVING_ALIKE * cai_length(self->intent.velocity);
    query->range = cai_min(2 * HORIZON * cai_length(self->intent.velocity), RANGE * self->radius);
}

// A forecast in the making. Others are taken four at a time, and each lane has sums of its own.
typedef struct outlook {
    const cai_crowd *crowd;
    const cai_bodies *bodies;
    const cai_party *self;
    float range, own_speed;
    float overtaking, crossing; // from 0 to 1: how freely it swerves for those that go its way, or across it
    cai_v4 sum, flow;
    cai_f4 weight, strongest, opposition, company;
} outlook;

// Four cai_encounter side by side.
typedef struct encounters {
    const uint32_t *rows;
    cai_v4 offset;
    cai_f4 distance, touching;
    cai_v4 velocity, swerve; // as intended
    cai_v4 actual;           // velocity
    cai_mask4 rests, roams;
} encounters;

// Four pairs on their present courses.
typedef struct approaches {
    cai_v4 left;  // of the line on which they close
    cai_f4 aside; // of the other, to that side
    cai_f4 room;  // how far aside it should be
    cai_f4 until_contact, until_closest;
    cai_f4 alike; // cosine of the angle between their courses
} approaches;

static inline cai_f4 clamp_shares(cai_f4 shares) {
    return cai_f4_min(cai_f4_max(shares, cai_f4_all(0)), cai_f4_all(1));
}

static inline encounters meet_four(const outlook *view, const uint32_t rows[4]) {
    const cai_intent *intents = view->crowd->intents;
    const cai_traits *traits = view->bodies->traits;
    cai_places places = cai_load_places(view->bodies->before, rows);
    cai_bearings bearings = cai_load_bearings(view->bodies->before, rows);
    _Static_assert(offsetof(cai_intent, swerve) == sizeof(cai_vec2), "both are loaded at once");
    cai_f4 wishes[4] = {cai_f4_load(&intents[rows[0]]), cai_f4_load(&intents[rows[1]]),
                        cai_f4_load(&intents[rows[2]]), cai_f4_load(&intents[rows[3]])};
    cai_f4_transpose(wishes);
    cai_f4 roles = cai_f4_of((float)intents[rows[0]].role, (float)intents[rows[1]].role,
                             (float)intents[rows[2]].role, (float)intents[rows[3]].role);
    cai_mask4 firm = cai_f4_equal(cai_f4_of(traits[rows[0]].speed_scale, traits[rows[1]].speed_scale,
                                            traits[rows[2]].speed_scale, traits[rows[3]].speed_scale),
                                  cai_f4_all(0));
    encounters four;
    four.rows = rows;
    four.offset = cai_v4_sub(places.at, cai_v4_all(view->self->at));
    four.distance = cai_v4_length(four.offset);
    four.touching = cai_f4_add(places.radius, cai_f4_all(view->self->radius));
    four.actual = cai_v4_scale(bearings.heading, bearings.speed);
    const uint8_t *ranks = view->crowd->walker_ranks;
    four.roams = cai_either(
        firm, cai_f4_above(cai_f4_of(ranks[rows[0]], ranks[rows[1]], ranks[rows[2]], ranks[rows[3]]), 0));
    four.rests = cai_either(cai_unless(cai_f4_below(roles, CAI_GOES), four.roams),
                            cai_both(firm, cai_f4_equal(bearings.speed, cai_f4_all(0))));
    four.velocity = cai_v4_select(four.roams, four.actual, (cai_v4){wishes[0], wishes[1]});
    four.swerve = (cai_v4){wishes[2], wishes[3]};
    return four;
}

static inline void note_company(outlook *view, const encounters *four, cai_mask4 present) {
    cai_f4 reach = cai_f4_add(four->touching, cai_f4_all(COMPANY_GAP * view->self->radius));
    cai_mask4 beside = cai_unless(cai_both(present, cai_f4_less(four->distance, reach)), four->rests);
    cai_f4 count = cai_f4_only(beside, cai_f4_all(1));
    view->company = cai_f4_add(view->company, count);
    view->flow = cai_v4_advance(view->flow, four->actual, count);
}

// Of those in these lanes, which rest: the ones that it goes up to rather than round.
static uint32_t those_at_goal(const outlook *view, const uint32_t rows[4], uint32_t lanes) {
    uint32_t found = 0;
    for (; lanes != 0; lanes &= lanes - 1) {
        cai_party other;
        cai_read_party(view->crowd, view->bodies, rows[cai_lowest_bit(lanes)], &other);
        if (cai_is_fellow(&other, view->self) || cai_takes_goal(&other, view->self)) {
            found |= 1U << cai_lowest_bit(lanes);
        }
    }
    return found;
}

// Those that make for its waypoint or its goal are of its own stream, in which it queues.
static inline cai_mask4 share_stream(const outlook *view, const encounters *four) {
    const cai_intent *intents = view->crowd->intents;
    const cai_intent *own = &view->self->intent;
    const uint32_t *rows = four->rows;
    cai_v4 waypoints = cai_v4_sub(cai_v4_gather(&intents[rows[0]].waypoint, &intents[rows[1]].waypoint,
                                                &intents[rows[2]].waypoint, &intents[rows[3]].waypoint),
                                  cai_v4_all(own->waypoint));
    cai_v4 goals = cai_v4_sub(cai_v4_gather(&intents[rows[0]].goal, &intents[rows[1]].goal,
                                            &intents[rows[2]].goal, &intents[rows[3]].goal),
                              cai_v4_all(own->goal));
    cai_f4 apart =
        cai_f4_min(cai_v4_dot(waypoints, waypoints), cai_f4_times(cai_v4_dot(goals, goals), GOAL_STRICTNESS));
    cai_f4 reach = cai_f4_times(four->touching, CAI_SAME_WAYPOINT);
    return cai_unless(cai_f4_less(apart, cai_f4_mul(reach, reach)), cai_either(four->rests, four->roams));
}

// Whether the body would fit between another and the walls that it knows, going on one side of that other.
static bool fits_beside(const outlook *view, cai_vec2 offset, float touching, cai_vec2 side) {
    const cai_party *self = view->self;
    float aside = cai_dot(offset, side) + touching + self->radius;
    return !cai_wall_between(view->bodies, self->row, self->at, cai_advance(self->at, side, aside));
}

// Marks those that it passes on the right.
static inline cai_mask4 choose_sides(const outlook *view, const encounters *four, const approaches *ahead,
                                     cai_mask4 in_the_way) {
    cai_f4 keep_right = cai_f4_times(
        cai_f4_min(cai_f4_times(ahead->until_contact, 1 / LAST_LEAN), cai_f4_all(1)), KEEP_RIGHT);
    cai_f4 lean = cai_f4_select(cai_unless(cai_f4_below(ahead->alike, LEANS_BELOW), four->rests), keep_right,
                                cai_f4_all(SLIGHT_LEAN));
    cai_mask4 right = cai_f4_above(cai_f4_add(ahead->aside, cai_f4_mul(lean, ahead->room)), 0);
    uint32_t standing = cai_lane_bits(cai_both(in_the_way, four->rests));
    if (standing == 0 || !cai_has_flag(view->bodies, view->self->row, CAI_HAS_WALLS)) {
        return right;
    }
    uint32_t rights = cai_lane_bits(right);
    for (; standing != 0; standing &= standing - 1) {
        uint32_t lane = cai_lowest_bit(standing);
        cai_vec2 offset = cai_v4_lane(four->offset, lane);
        float touching = cai_f4_lane(four->touching, lane);
        cai_vec2 side = cai_scale(cai_v4_lane(ahead->left, lane), rights >> lane & 1 ? -1 : 1);
        if (!fits_beside(view, offset, touching, side) &&
            fits_beside(view, offset, touching, cai_negate(side))) {
            rights ^= 1U << lane;
        }
    }
    return cai_lane_mask(rights);
}

// Near a wall or a door it queues rather than overtakes, as a crowd that fans out there flows worse.
static void judge_freedom(outlook *view) {
    const cai_party *self = view->self;
    float to_waypoint = cai_distance(self->at, self->intent.waypoint) / (NEAR_WAYPOINT * self->radius);
    float openness = cai_openness(view->bodies, self->row);
    view->overtaking = cai_clamp(0.5F * (to_waypoint - 1), 0, 1) * openness;
    // The waypoint of one that keeps pace is always near.
    view->crossing = self->intent.distance < CAI_MAX_COORDINATE ? view->overtaking : openness;
}

static inline cai_f4 gains_on(const outlook *view, const encounters *four, cai_f4 alike) {
    cai_f4 gain = cai_f4_select(cai_either(four->rests, four->roams), cai_f4_all(GAIN_ON_OTHERS),
                                cai_f4_all(GAIN_ON_MOVERS));
    cai_f4 relief =
        cai_f4_sub(cai_f4_all(1), cai_f4_times(cai_f4_max(alike, cai_f4_all(0)), SAME_WAY_RELIEF));
    return cai_f4_select(cai_unless(cai_f4_above(alike, HEAD_ON), four->rests),
                         cai_f4_mul(gain, cai_f4_mul(relief, cai_f4_select(cai_f4_above(alike, LEANS_BELOW),
                                                                           cai_f4_all(view->overtaking),
                                                                           cai_f4_all(view->crossing)))),
                         gain);
}

// How much each meeting matters, from 0 to 1.
static inline cai_f4 heed_of(const outlook *view, const encounters *four, approaches *ahead) {
    const cai_intent *own = &view->self->intent;
    cai_v4 closing = cai_v4_sub(cai_v4_all(cai_advance(own->velocity, own->swerve, OWN_SWERVE)),
                                cai_v4_advance(four->velocity, four->swerve, cai_f4_all(THEIR_SWERVE)));
    cai_f4 speed = cai_v4_length(closing);
    cai_f4 slowness = cai_f4_div(cai_f4_all(1), cai_f4_max(speed, cai_f4_all(1e-9F)));
    cai_v4 direction = cai_v4_scale(closing, slowness);
    cai_f4 along = cai_v4_dot(four->offset, direction);
    ahead->left = (cai_v4){cai_f4_times(direction.y, -1), direction.x};
    ahead->until_closest = cai_f4_mul(along, slowness);
    ahead->until_contact = cai_f4_max(cai_f4_mul(cai_f4_sub(along, four->touching), slowness), cai_f4_all(0));
    cai_f4 remoteness = cai_f4_max(cai_f4_times(cai_f4_sub(four->distance, four->touching), 1 / view->range),
                                   cai_f4_times(ahead->until_contact, 1 / HORIZON));
    cai_mask4 closes =
        cai_both(cai_f4_above(along, 0), cai_f4_above(speed, SLOWEST_CLOSING * view->own_speed));
    cai_mask4 past_goal = cai_f4_above(cai_f4_times(ahead->until_contact, view->own_speed), own->distance);
    return cai_f4_only(cai_unless(closes, past_goal),
                       clamp_shares(cai_f4_sub(cai_f4_all(2), cai_f4_times(remoteness, 2))));
}

static inline void foresee_four(outlook *view, const uint32_t rows[4], uint32_t lanes) {
    const encounters four = meet_four(view, rows);
    note_company(view, &four, cai_lane_mask(lanes));
    if ((cai_lane_bits(four.rests) & lanes) != 0) {
        lanes &= ~those_at_goal(view, rows, cai_lane_bits(four.rests) & lanes);
    }
    approaches ahead;
    cai_f4 heed = cai_f4_only(cai_lane_mask(lanes), heed_of(view, &four, &ahead));
    if (cai_lane_bits(cai_f4_above(heed, 0)) == 0) {
        return;
    }
    heed = cai_f4_select(share_stream(view, &four), cai_f4_all(0), heed);
    ahead.aside = cai_v4_dot(four.offset, ahead.left);
    ahead.room = cai_f4_add(four.touching, cai_f4_all(BERTH * view->self->radius));
    ahead.alike = cai_f4_div(
        cai_v4_dot(cai_v4_all(view->self->intent.velocity), four.velocity),
        cai_f4_max(cai_f4_times(cai_v4_length(four.velocity), view->own_speed), cai_f4_all(1e-18F)));
    cai_mask4 in_stream =
        cai_unless(cai_f4_less(cai_f4_abs(ahead.aside), cai_f4_times(ahead.room, STREAM_WIDTH)), four.rests);
    cai_f4 opposing = clamp_shares(cai_f4_sub(cai_f4_all(OPPOSES_BELOW), ahead.alike));
    view->opposition = cai_f4_add(view->opposition, cai_f4_only(in_stream, cai_f4_mul(heed, opposing)));

    cai_mask4 in_the_way = cai_both(cai_f4_less(cai_f4_abs(ahead.aside), ahead.room), cai_f4_above(heed, 0));
    cai_mask4 right = choose_sides(view, &four, &ahead, in_the_way);
    cai_f4 seconds =
        cai_f4_add(ahead.until_contact,
                   cai_f4_times(cai_f4_sub(ahead.until_closest, ahead.until_contact), CONTACT_TO_CLOSEST));
    cai_f4 shift = cai_f4_add(ahead.room, cai_f4_flip(right, ahead.aside));
    cai_f4 change = cai_f4_only(
        in_the_way, cai_f4_div(cai_f4_mul(cai_f4_mul(heed, gains_on(view, &four, ahead.alike)), shift),
                               cai_f4_max(seconds, cai_f4_all(LEAST_SECONDS))));
    view->sum = cai_v4_advance(view->sum, ahead.left, cai_f4_flip(right, change));
    view->weight = cai_f4_add(view->weight, change);
    view->strongest = cai_f4_max(view->strongest, change);
}

static inline float total(cai_f4 parts) {
    return (cai_f4_lane(parts, 0) + cai_f4_lane(parts, 1)) + (cai_f4_lane(parts, 2) + cai_f4_lane(parts, 3));
}

static inline float largest(cai_f4 parts) {
    return cai_max(cai_max(cai_f4_lane(parts, 0), cai_f4_lane(parts, 1)),
                   cai_max(cai_f4_lane(parts, 2), cai_f4_lane(parts, 3)));
}

static forecast foresee(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self, float range,
                        const cai_finds *finds) {
    outlook view = {.crowd = crowd,
                    .bodies = bodies,
                    .self = self,
                    .range = range,
                    .own_speed = cai_length(self->intent.velocity)};
    judge_freedom(&view);
    for (uint32_t i = 0; i < finds->count; i += 4) {
        foresee_four(&view, finds->rows + i, cai_first_lanes(finds->count - i));
    }
    return (forecast){.sum = {total(view.sum.x), total(view.sum.y)},
                      .weight = total(view.weight),
                      .strongest = largest(view.strongest),
                      .opposition = total(view.opposition),
                      .flow = {total(view.flow.x), total(view.flow.y)},
                      .company = total(view.company)};
}

// The velocity to add to its preferred one, eased from what it added until now.
static cai_vec2 swerve_for(const forecast *ahead, cai_vec2 preferred, cai_vec2 former) {
    // One change clears a whole file of others, so n of them count as n to the power 5/8.
    float fourth_root = ahead->weight > 0 ? sqrtf(sqrtf(ahead->strongest / ahead->weight)) : 0;
    cai_vec2 aim = cai_scale(ahead->sum, fourth_root * sqrtf(fourth_root));
    float opposed = cai_max(ahead->opposition - 1, 0);
    aim = cai_scale(aim, LONE_SHARE + (1 - LONE_SHARE) * cai_min(opposed + ahead->company / FULL_COMPANY, 1));
    opposed /= opposed + HALF_OPPOSED;
    aim = cai_advance(aim, cai_left(preferred), -ROUNDABOUT * opposed);
    aim = cai_advance(aim, ahead->flow, ALIGNMENT * opposed / (ahead->company + 1));
    cai_vec2 swerve = cai_lerp(former, aim, cai_dot(aim, aim) > cai_dot(former, former) ? EASE_IN : EASE_OUT);
    return cai_dot(swerve, swerve) > cai_square(LEAST_SWERVE) ? swerve : (cai_vec2){0, 0};
}

cai_vec2 cai_fade_swerve(cai_vec2 former) {
    const cai_vec2 none = {0, 0};
    return cai_equal(former, none) ? none : swerve_for(&(forecast){0}, none, former);
}

static void look_ahead(cai_crowd *crowd, cai_bodies *bodies, uint32_t row) {
    cai_traffic *traffic = &crowd->traffic[row];
    const cai_vec2 former = traffic->swerve;
    cai_party self;
    cai_read_party(crowd, bodies, row, &self);
    cai_query query = {.row = row, .margin = self.radius};
    query_ahead(&self, &query);
    cai_finds finds;
    finds.count = 0;
    if (!self.firm && query.range > 0) {
        cai_find_on_course(&crowd->grid, bodies, &query, &finds);
    }
    if (finds.count > 0) {
        const forecast ahead = foresee(crowd, bodies, &self, query.range, &finds);
        traffic->swerve = swerve_for(&ahead, self.intent.velocity, traffic->swerve);
    } else {
        traffic->swerve = cai_fade_swerve(traffic->swerve);
    }
    if (cai_distance_squared(traffic->swerve, former) >
        cai_square(ROUSING) * cai_dot(self.intent.velocity, self.intent.velocity)) {
        cai_rouse(bodies, row);
    }
    traffic->bits &= (uint16_t)~CAI_COURSE_CLEAR;
    traffic->bits |= cai_equal(traffic->swerve, (cai_vec2){0, 0}) ? CAI_COURSE_CLEAR : 0;
}

void cai_look_ahead(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    const uint32_t tenths = (uint32_t)(bodies->step / bodies->think_steps % CAI_CLEAR_LOOK_PERIOD);
    // Rows take turns.
    const uint32_t wait =
        (CAI_CLEAR_LOOK_PERIOD - tenths + CAI_LOOK_PERIOD - first % CAI_LOOK_PERIOD) % CAI_LOOK_PERIOD;
    for (uint32_t row = first + wait; row < end; row += CAI_LOOK_PERIOD) {
        const bool due =
            !(crowd->traffic[row].bits & CAI_COURSE_CLEAR) || (row + tenths) % CAI_CLEAR_LOOK_PERIOD == 0;
        if (due && cai_looks_ahead(&crowd->intents[row]) && cai_meets_others(&bodies->traits[row])) {
            look_ahead(crowd, bodies, row);
        }
    }
}
