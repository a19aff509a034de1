// Each function that returns a uint8_t gives the next cai_state.
#include "behaviour/herd/member.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/herd/tracking.h"
#include "body/actors.h"
#include "body/motion.h"
#include "body/senses.h"
#include "travel/dodge.h"

#define STOPPING_TIME 0.7F // seconds that a stop takes with no delay
#define FAR_BEHIND 3.0F    // spacings
#define OUT_OF_PLACE 0.8F  // radii from its place, beyond which the spot where it settled is its destination

cai_point cai_member_destination(const cai_sim *sim, uint32_t row) {
    const cai_member *member = cai_member_of(sim, row);
    const cai_herd_state *herd = &sim->herds[member->herd];
    const cai_stance *self = &sim->bodies.now[row];
    if (CAI_COUNT(herd->trail.crumbs) == 0 || herd->misshapen) {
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

bool cai_member_rests(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_herd_state *herd = &sim->herds[cai_member_of(sim, row)->herd];
    const cai_trip *trip = &sim->travel.trips[row];
    bool stays = !cai_find_actor(bodies, herd->settings.target) || !cai_can_act(bodies, row) ||
                 bodies->traits[row].speed_scale == 0 ||
                 (cai_has_settled(trip) && !(trip->bits & CAI_TRIP_DISPLACED) && !herd->roused);
    return stays && !cai_has_flag(bodies, row, CAI_AWAKE) &&
           (bodies->gaits[row] & CAI_GAIT_BITS) == CAI_GAIT_IDLE;
}

static uint8_t state_of(const cai_thought *now) {
    return now->sim->states[now->who.row];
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
        cai_clamp(chance + 0.15F * cai_quirk(&now->sim->bodies, now->who.row, CAI_QUIRK_REACTION), 0, 1);
    member->delay_left = settings->min_delay + share * (settings->max_delay - settings->min_delay);
    member->delay_left += now->herd->cue_kind == CAI_CUE_STOP ? STOPPING_TIME : -0.5F * now->who.seconds;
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
    float speed = cai_min(cai_max(walk, herd->speed) * cai_max(1, 1.5F * distance / far), run);
    if (now->member->delay_left > 0 && distance < far) {
        speed = cai_min(speed, 1.5F * (cai_max(distance, now->self->radius) + 0.5F * herd->speed) /
                                   now->member->delay_left);
    }
    return speed;
}

// Whoever is nearer the target goes first, which does not change as they jostle.
static float priority_of(const cai_thought *now, const cai_way *way) {
    const cai_herd_state *herd = now->herd;
    float behind = herd->front - cai_offset_on_trail(herd, now->member).x;
    bool straight = now->member->bits & CAI_SEES_PLACE;
    return 1 / (1 + (straight ? behind * (float)(state_of(now) != CAI_STATE_CATCHING_UP)
                              : cai_max(way->length, 0) + (herd->tight ? 0 : behind)));
}

static uint8_t come_to_rest(const cai_thought *now) {
    if (state_of(now) != CAI_STATE_IDLE && now->self->speed < 4 * now->self->radius) {
        cai_vec2 to_target = cai_sub(
            cai_plan(cai_find_actor(&now->sim->bodies, now->herd->settings.target)->feet), now->self->at);
        cai_want(&now->sim->bodies, now->who.row, cai_unit_or(to_target, now->self->heading), 0);
    }
    if (!now->herd->roused) {
        cai_doze(&now->who);
    }
    return CAI_STATE_IDLE;
}

static uint8_t go(const cai_thought *now, const cai_way *way) {
    const cai_herd_state *herd = now->herd;
    cai_goal goal = {.point = way->end,
                     .speed = top_speed(now, way->length),
                     .priority = priority_of(now, way),
                     .way = way};
    if (!cai_herd_stands(herd)) {
        goal.velocity = herd->velocity;
    }
    enum cai_progress progress = cai_travel_to(&now->who, &goal);
    if (progress == CAI_STALLED && cai_herd_stands(herd)) {
        cai_settle(&now->who);
    }
    if (cai_has_settled(now->who.trip) && cai_herd_stands(herd)) {
        return come_to_rest(now);
    }
    float limit = (state_of(now) == CAI_STATE_CATCHING_UP ? 0.5F : 1) * FAR_BEHIND * herd->spacing;
    return way->length > limit + (herd->tight ? 2 * herd->front : 0) ? CAI_STATE_CATCHING_UP
                                                                     : CAI_STATE_FOLLOWING;
}

static uint8_t go_straight(const cai_thought *now, cai_point point) {
    return go(now, &(cai_way){.status = CAI_WAY_COMPLETE,
                              .waypoint = cai_plan(point),
                              .end = point,
                              .length = cai_distance(cai_plan(point), now->self->at)});
}

static uint8_t take_trail(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_way way = cai_follow_trail(now);
    cai_vec2 to_target =
        cai_sub(cai_plan(cai_find_actor(&now->sim->bodies, herd->settings.target)->feet), now->self->at);
    bool at_target = cai_length(to_target) < 0.7F * herd->settings.distance &&
                     cai_dot(to_target, cai_sub(way.waypoint, now->self->at)) > 0 &&
                     way.length < 4 * herd->spacing;
    // It does not go back along the trail, nor crowd the target.
    if (at_target || (cai_herd_stands(herd) && way.length < 0)) {
        way.length = 0;
        if (!cai_herd_stands(herd)) {
            cai_rest(&now->who);
            return CAI_STATE_FOLLOWING;
        }
    }
    return go(now, &way);
}

// With no way to the target, it is lost unless the way that there is leads to the herd.
static uint8_t take_route(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_bodies *bodies = &now->sim->bodies;
    cai_point target =
        cai_lift(cai_plan(cai_find_actor(bodies, herd->settings.target)->feet), herd->target_floor);
    cai_way way = cai_find_way(&now->who, target);
    cai_goal goal = {.point = target, .speed = top_speed(now, way.length), .way = &way};
    goal.tolerance = way.status == CAI_WAY_PARTIAL ? 0 : herd->settings.distance;
    enum cai_progress progress = cai_travel_to(&now->who, &goal);
    if (way.status == CAI_WAY_PENDING ||
        (way.status == CAI_WAY_PRESUMED && state_of(now) == CAI_STATE_LOST)) {
        return state_of(now);
    }
    if (way.status == CAI_WAY_PARTIAL || progress == CAI_STALLED) {
        return CAI_STATE_LOST;
    }
    return progress == CAI_ARRIVED ? CAI_STATE_IDLE : CAI_STATE_CATCHING_UP;
}

// Once the herd stands, one test will do.
static bool place_fits(const cai_thought *now) {
    cai_member *member = now->member;
    if (!(member->bits & CAI_PLACE_TESTED)) {
        cai_mark_member(member, CAI_PLACE_FITS, cai_place_fits(now->sim, now->who.row, now->herd));
        cai_mark_member(member, CAI_PLACE_TESTED,
                        cai_herd_stands(now->herd) && !cai_rays_refused(&now->sim->bodies));
    }
    return member->bits & CAI_PLACE_FITS;
}

// Whether it should make sure that it can walk to its place, which is `distance` away.
static bool is_due_to_look(const cai_thought *now, float distance) {
    const cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    bool tested = herd->moving || (member->bits & CAI_PLACE_TESTED);
    if (cai_has_settled(now->who.trip) && state_of(now) == CAI_STATE_IDLE) {
        return !tested || herd->moving;
    }
    // The further off, the more rays a look takes, and the less it changes.
    uint32_t turn = member->thoughts & (distance < 4 * herd->spacing ? 3 : 7);
    if (turn != 0 && ((member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL)) || state_of(now) != CAI_STATE_IDLE)) {
        return false;
    }
    return !((member->bits & CAI_SEES_PLACE) && distance < 2 * herd->spacing &&
             now->who.trip->stall_time < 0.5F && tested);
}

static void look_for_place(const cai_thought *now, cai_point place) {
    const cai_herd_state *herd = now->herd;
    float distance = cai_distance(now->self->at, cai_plan(place));
    if (herd->moving && !herd->open) {
        cai_mark_member(now->member, CAI_SEES_PLACE, false);
    } else if (is_due_to_look(now, distance)) {
        float slope_leeway = 0.5F * cai_distance(cai_plan(place), cai_plan(herd->centre));
        bool sees = (herd->moving || (place_fits(now) && !herd->tight)) &&
                    distance < herd->settings.lost_distance + herd->front + herd->back &&
                    cai_sees(now, place, slope_leeway);
        cai_mark_member(now->member, CAI_SEES_PLACE, sees);
        cai_mark_member(now->member, sees ? CAI_ON_TRAIL | CAI_TRAIL_BARRED : 0, false);
    }
}

static uint8_t find_way(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    uint32_t had = member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL);
    if (member->crumb - herd->trail.dropped >= CAI_COUNT(herd->trail.crumbs)) {
        cai_mark_member(member, CAI_ON_TRAIL, false);
    }
    cai_point place = cai_open_place(herd, member);
    look_for_place(now, place);
    bool lost = state_of(now) == CAI_STATE_LOST;
    if (!(member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL)) && !lost &&
        (had || member->thoughts % 4 == 0 || !(member->bits & CAI_TRAIL_BARRED))) {
        cai_look_for_trail(now);
    }
    if (!(member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL))) {
        cai_mark_member(member, CAI_TRAIL_BARRED, true);
        return take_route(now);
    }
    if (!had) {
        cai_drop_way(&now->who);
    }
    return member->bits & CAI_SEES_PLACE ? go_straight(now, place) : take_trail(now);
}

static uint8_t decide(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    hear_cue(now);
    if (herd->still_time < 1.5F * now->who.seconds) {
        cai_mark_member(member, CAI_PLACE_TESTED, false);
    }
    cai_vec2 velocity;
    if (herd->roused &&
        cai_dodge(&now->who, cai_find_actor(&now->sim->bodies, herd->settings.target), &velocity)) {
        cai_travel_at(&now->who, velocity);
        return state_of(now) == CAI_STATE_LOST ? CAI_STATE_LOST : CAI_STATE_FOLLOWING;
    }
    if (member->delay_left > 0 && herd->cue_kind != CAI_CUE_STOP &&
        (herd->open || now->self->wanted_speed == 0)) {
        cai_carry_on(&now->who);
        return state_of(now);
    }
    return find_way(now);
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_member *member = cai_member_of(sim, row);
    const cai_thought now = {sim, cai_traveller_of(sim, row, seconds), member, &sim->herds[member->herd],
                             &sim->bodies.before[row]};
    bool was_lost = sim->states[row] == CAI_STATE_LOST;
    if (CAI_COUNT(now.herd->trail.crumbs) == 0 || !cai_find_actor(&sim->bodies, now.herd->settings.target) ||
        sim->bodies.traits[row].speed_scale <= 0) {
        cai_rest(&now.who);
        return was_lost ? CAI_STATE_LOST : CAI_STATE_IDLE;
    }
    member->thoughts++;
    uint8_t state = decide(&now);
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
FIELDS_OF(cai_member, 28);
static const cai_stored_field saved[] = {ANY(1, herd), ANY(2, place)};
static const cai_stored_field cached[] = {ANY(1, crumb), FINITE(3, delay_left), ANY(10, bits), ANY(8, cue),
                                          ANY(9, thoughts)};

const cai_behaviour_type cai_member_type = {
    .name = "members",
    .colour = 0x40C060,
    .states =
        CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(FOLLOWING) | CAI_STATE_BIT(CATCHING_UP) | CAI_STATE_BIT(LOST),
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
