// Each function that returns a uint8_t gives the next cai_state.
#include "behaviour/herd/member.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/herd/centre.h"
#include "behaviour/herd/mission.h"
#include "behaviour/herd/wayfinding.h"
#include "body/actors.h"
#include "body/lane.h"
#include "body/motion.h"
#include "travel/dodge.h"

// In seconds.
#define STOPPING_TIME 0.7F // that a stop takes with no delay
#define BOXED_TIME 3.0F    // after which it asks others to let it by
#define LONGEST_BOXED_TIME 4.5F
#define LONGEST_DRIFT 11.0F // of one swing round its place
#define SHORTEST_DRIFT 5.0F

// In spacings.
#define ASTRAY 0.75F
#define FAR_BEHIND 3.0F
#define CAUGHT_UP 1.5F
#define AT_THE_FRONT 4.0F // from its station, within which it waits for a target that is in its way

#define OUT_OF_PLACE 0.8F  // radii from its place, beyond which the spot where it settled is its destination
#define TURNING_SPEED 4.0F // radii a second, below which it turns to the target as it stops
#define USUAL_PRIORITY 0.99F // at most, so that one who insists is higher
#define BOXED_PACE 0.85F     // share of the speed of the herd; below it, the travel layer sees a stall
#define CHARACTER 0.15F      // share of the range of delays that its personality decides
#define HASTE 1.5F           // times its mean speed over a last stretch
#define CROWDING 1.0F        // share of the herd's distance, within which it does not walk at the target
#define DRIFT_SHARE 0.35F    // of the gap between two places
#define MANY_EYES 12         // members whose essential rays find between them whatever whole patterns would
#define GRAZING_PACE 0.5F    // share of its walking speed

cai_point cai_member_destination(const cai_sim *sim, uint32_t row) {
    const cai_member *member = cai_member_of(sim, row);
    const cai_herd_state *herd = &sim->herds[member->herd];
    const cai_stance *self = &sim->bodies.now[row];
    if (cai_is_leader(sim, herd, row)) {
        return herd->mission.point;
    }
    if (!cai_has_trail(herd) || herd->misshapen) {
        return cai_feet(self);
    }
    bool open = (member->bits & CAI_SEES_PLACE) || herd->open;
    cai_point place = open ? cai_open_place(herd, member) : cai_trail_place(herd, member, self->radius);
    if (!cai_has_settled(&sim->travel.trips[row])) {
        return place;
    }
    return cai_distance(self->at, cai_plan(place)) < OUT_OF_PLACE * self->radius
               ? cai_lift(cai_plan(place), self->z)
               : cai_feet(self);
}

static bool has_lead(const cai_sim *sim, const cai_herd_state *herd) {
    return cai_herd_is_sent(herd) || cai_find_actor(&sim->bodies, herd->settings.target);
}

bool cai_member_rests(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_herd_state *herd = &sim->herds[cai_member_of(sim, row)->herd];
    const cai_trip *trip = &sim->travel.trips[row];
    bool is_content = cai_has_settled(trip) && !(trip->bits & CAI_TRIP_DISPLACED) && !herd->roused &&
                      !cai_may_retry(trip, &sim->crowd.traffic[row]) &&
                      (!cai_herd_is_sent(herd) || herd->mission.phase == CAI_MISSION_DONE);
    bool stays = is_content || !has_lead(sim, herd) || !cai_can_act(bodies, row) ||
                 bodies->traits[row].speed_scale == 0;
    bool is_still = !cai_has_flag(bodies, row, CAI_AWAKE) || (herd->carried && bodies->now[row].speed == 0);
    return stays && is_still && (bodies->gaits[row] & CAI_GAIT_BITS) == CAI_GAIT_IDLE;
}

static void hear_cue(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_desc *settings = &now->herd->settings;
    member->delay_left = cai_max(member->delay_left - now->who.seconds, 0);
    if (member->cue == now->herd->cue) {
        return;
    }
    member->cue = now->herd->cue;
    // Mostly chance and a little its character, so that the order varies. Golden steps from one draw for
    // the herd spread the delays over their whole range, where a draw for each could bunch them.
    uint32_t seed = now->sim->bodies.traits[now->herd->rows[0]].seed;
    float chance =
        cai_fraction_of(cai_scramble(seed ^ cai_scramble(member->cue + 1U)) + member->place * CAI_GOLDEN);
    float share =
        cai_clamp(chance + CHARACTER * cai_quirk(&now->sim->bodies, now->who.row, CAI_QUIRK_REACTION), 0, 1);
    member->delay_left = settings->min_delay + share * (settings->max_delay - settings->min_delay);
    member->delay_left += now->herd->cue_kind == CAI_CUE_STOP ? STOPPING_TIME : -now->who.seconds / 2;
    member->delay_left = cai_max(member->delay_left, 0);
}

// It hurries only when it must. A late stop is a slower last stretch, so that it does not overshoot.
static float top_speed(const cai_thought *now, float distance) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_herd_state *herd = now->herd;
    float run = cai_run_speed(bodies, now->who.row);
    if (herd->moving && herd->cue_kind != CAI_CUE_STOP) {
        return run;
    }
    float walk = cai_walk_speed(bodies, now->who.row);
    float far = FAR_BEHIND * herd->spacing;
    float speed = cai_min(cai_max(walk, herd->speed) * cai_max(1, HASTE * distance / far), run);
    if (now->member->delay_left > 0 && distance < far) {
        float stretch = cai_max(distance, now->self->radius) + CAI_FOLLOW_SECONDS * herd->speed;
        speed = cai_min(speed, HASTE * stretch / now->member->delay_left);
    }
    return speed;
}

// Among others that go at its own pace it can be carried along for ever, and never seem to stall.
static bool is_boxed_in(const cai_thought *now, const cai_way *way) {
    cai_member *member = now->member;
    const cai_stance *self = now->self;
    const cai_herd_state *herd = now->herd;
    if (!(member->bits & CAI_SEES_PLACE) || !herd->moving || way->length < ASTRAY * herd->spacing) {
        member->boxed_time = 0;
        return false;
    }
    cai_vec2 velocity = cai_sub(cai_scale(self->heading, self->speed), herd->velocity);
    bool gains = cai_dot(velocity, cai_sub(way->waypoint, self->at)) > self->radius * way->length;
    bool is_held = !gains && self->speed > BOXED_PACE * herd->speed &&
                   cai_has_flag(&now->sim->bodies, now->who.row, CAI_HAS_NEIGHBOURS);
    member->boxed_time = cai_clamp(member->boxed_time + (is_held ? now->who.seconds : -now->who.seconds), 0,
                                   LONGEST_BOXED_TIME);
    return member->boxed_time > BOXED_TIME;
}

// Whoever is nearer the lead goes first, which does not change as they jostle.
static float priority_of(const cai_thought *now, const cai_way *way) {
    const cai_herd_state *herd = now->herd;
    float behind = herd->front - cai_offset_on_trail(herd, now->member).x;
    if (!(now->member->bits & CAI_SEES_PLACE)) {
        behind = cai_max(way->length, 0) + (herd->tight ? 0 : behind);
    } else if (cai_state_of(now) == CAI_STATE_CATCHING_UP) {
        behind = 0;
    }
    return USUAL_PRIORITY / (1 + cai_max(behind, 0));
}

static bool may_graze(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    return now->member->place < CAI_COUNT(herd->grazers) && !herd->moving && !cai_herd_retreats(herd);
}

static uint8_t graze(const cai_thought *now) {
    const cai_herd_desc *settings = &now->herd->settings;
    cai_grazer *grazer = &now->herd->grazers[now->member->place];
    cai_pasture pasture = {.centre = grazer->home,
                           .radius = settings->graze_radius,
                           .pause = settings->graze_pause_time,
                           .pace = GRAZING_PACE};
    return cai_graze(&now->who, &grazer->grazing, &pasture) ? CAI_STATE_ROAMING : CAI_STATE_GRAZING;
}

static uint8_t come_to_rest(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    const cai_stance *self = now->self;
    if (cai_state_of(now) != CAI_STATE_IDLE && self->speed < TURNING_SPEED * self->radius &&
        !cai_herd_is_sent(herd)) {
        cai_vec2 to_target = cai_sub(cai_plan(cai_lead_point(now->sim, herd)), self->at);
        cai_want(&now->sim->bodies, now->who.row, cai_unit_or(to_target, self->heading), 0);
    }
    if (herd->roused) {
        return CAI_STATE_IDLE;
    }
    if (may_graze(now)) {
        herd->grazers[now->member->place] = (cai_grazer){.home = cai_feet(self)};
        cai_mark_member(now->member, CAI_GRAZES, true);
    } else if (!cai_may_retry(now->who.trip, &now->sim->crowd.traffic[now->who.row])) {
        cai_doze(&now->who);
    }
    return CAI_STATE_IDLE;
}

// Where the pattern has no room, each takes what is left, moves nobody for that, and does not try again.
static bool is_squeezed(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    return !herd->tight && ((!herd->open && herd->side > 0) ||
                            (now->member->bits & (CAI_PLACE_TESTED | CAI_PLACE_FITS)) == CAI_PLACE_TESTED);
}

static bool has_come_up(const cai_thought *now, const cai_way *way) {
    const cai_bodies *bodies = &now->sim->bodies;
    bool has_place = (now->member->bits & CAI_SEES_PLACE) && now->who.trip->stall_time < CAI_HESITATION;
    if (way->length > (has_place ? 1 : FAR_BEHIND) * now->herd->spacing) {
        return false;
    }
    cai_vec2 direction = cai_unit_or(cai_sub(way->waypoint, now->self->at), now->self->heading);
    uint32_t other =
        cai_body_ahead(bodies, now->who.row, direction, cai_min(now->self->radius, way->length)).row;
    return other != CAI_NO_INDEX && bodies->before[other].wanted_speed == 0;
}

// Not on a trail, nor while it has a cue to act on, or may have to dodge the target.
static bool may_coast(const cai_thought *now) {
    const cai_actor_state *target = cai_find_actor(&now->sim->bodies, now->herd->settings.target);
    return now->herd->steady && (now->member->bits & CAI_SEES_PLACE) && now->member->delay_left == 0 &&
           (!target || cai_dot(cai_sub(now->self->at, cai_plan(target->feet)), target->velocity) <= 0);
}

static uint8_t go(const cai_thought *now, cai_way *way) {
    const cai_herd_state *herd = now->herd;
    bool stands = cai_herd_stands(herd);
    bool makes_do = stands && !cai_has_settled(now->who.trip) && is_squeezed(now);
    if (makes_do && has_come_up(now, way)) {
        way->length = 0;
    }
    bool insists = is_boxed_in(now, way);
    cai_goal goal = {.point = way->end,
                     .velocity = stands ? (cai_vec2){0, 0} : herd->velocity,
                     .speed = top_speed(now, way->length),
                     .priority = insists ? 1 : priority_of(now, way),
                     .insists = insists,
                     .queues = true,
                     .keeps_line = herd->tight && herd->moving,
                     .coasts = may_coast(now),
                     .way = way};
    enum cai_progress progress = cai_travel_to(&now->who, &goal);
    if ((progress == CAI_STALLED && stands) ||
        (progress == CAI_ARRIVED && makes_do && !(now->who.trip->bits & CAI_TRIP_AT_GOAL))) {
        cai_settle(&now->who);
    }
    if (stands && cai_has_settled(now->who.trip)) {
        return come_to_rest(now);
    }
    float limit = (cai_state_of(now) == CAI_STATE_CATCHING_UP ? CAUGHT_UP : FAR_BEHIND) * herd->spacing;
    float file = herd->tight ? 2 * herd->front : 0;
    return way->length > limit + file ? CAI_STATE_CATCHING_UP : CAI_STATE_FOLLOWING;
}

// A smooth wave from -1 to 1, whose phase and period come from the seed.
static float swing(const cai_bodies *bodies, uint32_t seed) {
    const float whole_turn = 4294967296.0F;
    float period = SHORTEST_DRIFT + (LONGEST_DRIFT - SHORTEST_DRIFT) * cai_fraction_of(seed * CAI_GOLDEN);
    uint32_t phase = seed + (uint32_t)bodies->step * (uint32_t)(whole_turn * bodies->step_seconds / period);
    float x = 2 * cai_fraction_of(phase) - 1;
    return 4 * x * (1 - fabsf(x));
}

// How far it strays from its place while it travels. That fades as the herd slows.
static cai_vec2 drift_of(const cai_thought *now) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_herd_state *herd = now->herd;
    float reach =
        DRIFT_SHARE * (herd->spacing - 2 * herd->widest) * cai_tuning(bodies, now->who.row)->personality;
    reach *= herd->speed < herd->slowest ? herd->speed / herd->slowest : 1;
    uint32_t seed = cai_scramble(bodies->traits[now->who.row].seed);
    return (cai_vec2){reach * swing(bodies, seed), reach * swing(bodies, cai_scramble(seed))};
}

static uint8_t go_straight(const cai_thought *now, cai_point place) {
    cai_vec2 point = now->herd->speed > 0 ? cai_add(cai_plan(place), drift_of(now)) : cai_plan(place);
    return go(now, &(cai_way){.status = CAI_WAY_COMPLETE,
                              .waypoint = point,
                              .end = cai_lift(point, place.z),
                              .length = cai_distance(point, now->self->at)});
}

static bool would_crowd_target(const cai_thought *now, const cai_way *way) {
    const cai_herd_state *herd = now->herd;
    if (way->length >= AT_THE_FRONT * herd->spacing || cai_herd_is_sent(herd)) {
        return false;
    }
    cai_vec2 to_target = cai_sub(cai_plan(cai_lead_point(now->sim, herd)), now->self->at);
    return cai_length(to_target) < CROWDING * herd->settings.distance &&
           cai_dot(to_target, cai_sub(way->waypoint, now->self->at)) > 0;
}

// It does not go back along the trail, nor crowd the target.
static uint8_t take_trail(const cai_thought *now) {
    cai_way way = cai_follow_trail(now);
    bool crowds = would_crowd_target(now, &way);
    if (cai_herd_stands(now->herd)) {
        way.length = crowds ? 0 : cai_max(way.length, 0);
    } else if (crowds) {
        cai_rest(&now->who);
        return CAI_STATE_FOLLOWING;
    }
    return go(now, &way);
}

// It is lost when no way leads even to within the herd's distance of the lead, which may stand on a crate.
static uint8_t take_route(const cai_thought *now, const cai_way *way) {
    const cai_herd_state *herd = now->herd;
    cai_point lead = cai_lead_point(now->sim, herd);
    float distance = cai_max(herd->settings.distance, herd->spacing);
    float shortfall = way->status == CAI_WAY_PARTIAL ? cai_point_distance(way->end, lead) : 0;
    cai_goal goal = {.point = lead,
                     .speed = top_speed(now, way->length),
                     .tolerance = cai_max(distance - shortfall, 0),
                     .queues = true,
                     .way = way};
    enum cai_progress progress = cai_travel_to(&now->who, &goal);
    if (shortfall > distance ||
        (cai_state_of(now) == CAI_STATE_LOST && way->status != CAI_WAY_COMPLETE && shortfall == 0)) {
        return CAI_STATE_LOST;
    }
    if (progress == CAI_STALLED && cai_herd_stands(herd) && cai_is_within_herd(herd, way->length)) {
        cai_settle(&now->who);
    }
    return cai_has_settled(now->who.trip) && !herd->moving ? CAI_STATE_IDLE : CAI_STATE_CATCHING_UP;
}

static uint8_t find_way(const cai_thought *now) {
    cai_point place = cai_open_place(now->herd, now->member);
    cai_way route;
    if (!cai_choose_way(now, place, &route)) {
        cai_carry_on(&now->who);
        return cai_state_of(now);
    }
    if (now->member->bits & CAI_SEES_PLACE) {
        return go_straight(now, place);
    }
    return now->member->bits & CAI_ON_TRAIL ? take_trail(now) : take_route(now, &route);
}

static bool dodges_target(const cai_thought *now) {
    const cai_actor_state *target = cai_find_actor(&now->sim->bodies, now->herd->settings.target);
    cai_vec2 velocity;
    if (!target || !cai_dodge(&now->who, target, &velocity)) {
        return false;
    }
    cai_travel_at(&now->who, velocity);
    return true;
}

static uint8_t decide(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    hear_cue(now);
    if (herd->still_time < 2 * now->who.seconds) {
        cai_mark_member(member, CAI_PLACE_TESTED | CAI_MISLED_ONCE | CAI_MISLED_TWICE, false);
    }
    if (herd->roused && dodges_target(now)) {
        return cai_state_of(now) == CAI_STATE_LOST ? CAI_STATE_LOST : CAI_STATE_FOLLOWING;
    }
    if (member->delay_left > 0 && herd->cue_kind != CAI_CUE_STOP &&
        (herd->open || now->self->wanted_speed == 0)) {
        cai_carry_on(&now->who);
        return cai_state_of(now);
    }
    if (member->bits & CAI_GRAZES) {
        if (may_graze(now)) {
            return graze(now);
        }
        cai_member_displaced(now->sim, now->who.row);
        cai_forget_trip(&now->who);
    }
    return find_way(now);
}

// A host that has lost members teleported does not want to wait for those that are far behind either.
static bool is_too_far_behind(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    float file = (float)CAI_COUNT(herd->rows) * herd->spacing;
    float reach = herd->settings.distance + herd->front + herd->back + herd->side +
                  cai_max(herd->settings.lost_distance, file);
    return cai_point_distance(cai_feet(now->self), cai_lead_point(now->sim, herd)) > reach;
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_member *member = cai_member_of(sim, row);
    cai_herd_state *herd = &sim->herds[member->herd];
    const cai_thought now = {sim, cai_traveller_of(sim, row, seconds), member, herd,
                             &sim->bodies.before[row]};
    bool was_lost = sim->states[row] == CAI_STATE_LOST;
    uint8_t state = was_lost ? CAI_STATE_LOST : CAI_STATE_IDLE;
    member->thoughts++;
    if (CAI_COUNT(herd->rows) >= MANY_EYES) {
        cai_forgo_rays(&sim->bodies.lanes[row]);
    }
    if (cai_is_leader(sim, herd, row)) {
        cai_lead_herd(&now.who, herd);
        state = herd->mission.report == CAI_LEADER_GOES ? CAI_STATE_FOLLOWING : sim->states[row];
    } else if (cai_has_trail(herd) && has_lead(sim, herd) && sim->bodies.traits[row].speed_scale > 0) {
        state = decide(&now);
        state = herd->settings.teleport_lost && is_too_far_behind(&now) ? CAI_STATE_LOST : state;
    } else {
        cai_rest(&now.who);
    }
    if (was_lost != (state == CAI_STATE_LOST)) {
        cai_notify(&sim->bodies, row, was_lost ? CAI_NOTICE_FOUND : CAI_NOTICE_LOST);
    }
    return state;
}

static bool reserve(cai_sim *sim, uint32_t index) {
    cai_herd_state *herd = &sim->herds[index];
    return cai_herd_reserve(sim, herd, &herd->settings, CAI_COUNT(herd->rows) + 1);
}

#define ITEM cai_member
FIELDS_OF(cai_member, 32);
static const cai_stored_field saved[] = {ANY(1, herd), ANY(2, place)};
static const cai_stored_field cached[] = {
    ANY(1, crumb), FINITE(3, delay_left), FLOATS(12, boxed_time, 0, VAST),
    ANY(11, bits), ANY(8, cue),           ANY(9, thoughts)};

const cai_behaviour_type cai_member_type = {
    .name = "members",
    .colour = 0x40C060,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(FOLLOWING) | CAI_STATE_BIT(CATCHING_UP) |
              CAI_STATE_BIT(LOST) | CAI_STATE_BIT(ROAMING) | CAI_STATE_BIT(GRAZING),
    .mind_size = sizeof(cai_member),
    .tag = 112,
    .saved = {TABLE(saved)},
    .cached = {TABLE(cached)},
    .think = think,
    .reserve = reserve,
    .start = cai_herd_add,
    .leave = cai_herd_remove,
    .displace = cai_member_displaced,
    .destination = cai_member_destination,
};
