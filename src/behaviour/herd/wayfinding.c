#include "behaviour/herd/wayfinding.h"

#include "body/actors.h"
#include "body/senses.h"

#define OWN_WAYS (CAI_SEES_PLACE | CAI_ON_TRAIL)

// In spacings from its place.
#define TRUSTING_RANGE 2.0F // within which it does not look again at a place that it has seen
#define NEAR_RANGE 4.0F

// In thoughts. The further off, the more rays a look takes, and the less it changes.
#define NEAR_LOOK_PERIOD 4U
#define FAR_LOOK_PERIOD 8U

#define JOINING_RANGE 6.0F // spacings beyond the pattern, from which it makes straight for the trail
#define SLOPE_LEEWAY 0.5F  // by which a place may be above or below the centre, for each metre between them
#define MISLED_TIME 1.0F // seconds without progress at a wall, after which its body has proved the rays wrong
#define MISLED_IN_QUEUE 2.0F // the same, behind others
#define WARNED_TIME 0.35F    // the same, once a fellow is lost
#define DETOUR_SHARE 1.2F    // of the direct way, beyond which a route goes round something

cai_point cai_lead_point(const cai_sim *sim, const cai_herd_state *herd) {
    if (cai_herd_is_sent(herd)) {
        return herd->mission.lead;
    }
    return cai_lift(cai_plan(cai_find_actor(&sim->bodies, herd->settings.target)->feet), herd->target_floor);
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

static bool is_due_to_look(const cai_thought *now, float distance) {
    const cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    bool tested = herd->moving || (member->bits & CAI_PLACE_TESTED);
    bool idle = cai_state_of(now) == CAI_STATE_IDLE;
    if (idle && cai_has_settled(now->who.trip)) {
        return !tested || herd->moving;
    }
    uint32_t period = distance < NEAR_RANGE * herd->spacing ? NEAR_LOOK_PERIOD : FAR_LOOK_PERIOD;
    if (member->thoughts % period != 0 && (member->bits & (OWN_WAYS | CAI_ON_ROUTE))) {
        return false;
    }
    return !(member->bits & CAI_SEES_PLACE) || distance >= TRUSTING_RANGE * herd->spacing || !tested ||
           now->who.trip->stall_time >= CAI_HESITATION;
}

static void look_for_place(const cai_thought *now, cai_point place) {
    const cai_herd_state *herd = now->herd;
    float distance = cai_distance(now->self->at, cai_plan(place));
    if (herd->moving && !herd->open) {
        cai_mark_member(now->member, CAI_SEES_PLACE, false);
    } else if (is_due_to_look(now, distance)) {
        float leeway = SLOPE_LEEWAY * cai_distance(cai_plan(place), cai_plan(herd->centre));
        bool sees = (herd->moving || (place_fits(now) && !herd->tight)) &&
                    distance < herd->settings.lost_distance + herd->front + herd->back &&
                    cai_sees(now, place, leeway);
        bool is_in_place = (now->member->bits & CAI_SEES_PLACE) && (now->who.trip->bits & CAI_TRIP_AT_GOAL);
        if (sees && !is_in_place && cai_has_settled(now->who.trip)) {
            cai_forget_trip(&now->who);
        }
        cai_mark_member(now->member, CAI_SEES_PLACE, sees);
        cai_mark_member(now->member, sees ? CAI_ON_TRAIL | CAI_TRAIL_BARRED : 0, false);
    }
}

// A line of rays passes gaps that are too narrow or too low for the body, and a trail can fold on itself.
static bool is_misled(const cai_thought *now) {
    const cai_traveller *who = &now->who;
    // Else each would have to come up to what has stopped a fellow, and find out for itself.
    if (now->herd->has_lost && who->trip->stall_time > WARNED_TIME &&
        (now->member->bits & (CAI_ON_TRAIL | CAI_MISLED_ONCE)) == CAI_ON_TRAIL) {
        return true;
    }
    bool queues = who->bodies->neighbours[who->row].superiors != 0;
    if (who->trip->stall_time < (queues ? MISLED_IN_QUEUE : MISLED_TIME)) {
        return false;
    }
    cai_vec2 offset = cai_sub(who->crowd->intents[who->row].waypoint, now->self->at);
    float range = cai_min(cai_length(offset), 2 * now->self->radius);
    bool is_tangled =
        (now->member->bits & CAI_ON_TRAIL) && !cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS);
    return is_tangled ||
           cai_room_ahead(who->bodies, who->row, cai_unit_or(offset, now->self->heading), range).blocked;
}

static void note_setback(const cai_thought *now) {
    cai_member *member = now->member;
    cai_mark_member(member, CAI_TRAIL_BARRED, member->bits & CAI_ON_TRAIL);
    cai_mark_member(member, OWN_WAYS, false);
    cai_mark_member(member, CAI_MISLED_TWICE, member->bits & CAI_MISLED_ONCE);
    cai_mark_member(member, CAI_MISLED | CAI_MISLED_ONCE, true);
    cai_forget_trip(&now->who);
}

static void look_for_own_way(const cai_thought *now, cai_point place, bool had_one) {
    const cai_member *member = now->member;
    look_for_place(now, place);
    bool is_due = had_one || member->thoughts % NEAR_LOOK_PERIOD == 0 || !(member->bits & CAI_ON_ROUTE);
    if (!(member->bits & OWN_WAYS) && is_due && cai_state_of(now) != CAI_STATE_LOST) {
        cai_look_for_trail(now, JOINING_RANGE * now->herd->spacing + cai_herd_extent(now->herd));
    }
}

// One that was misled trusts its own eyes again only where its route shows that nothing lies between.
static void look_from_route(const cai_thought *now, cai_point place, const cai_way *route) {
    if (route->status != CAI_WAY_COMPLETE || (now->member->bits & CAI_MISLED_TWICE)) {
        return;
    }
    float direct = cai_distance(now->self->at, cai_plan(route->end));
    if (cai_is_within_herd(now->herd, route->length) && route->length < DETOUR_SHARE * direct) {
        look_for_own_way(now, place, false);
    } else if (cai_equal(route->waypoint, cai_plan(route->end))) {
        look_for_place(now, place);
    }
    // Or once it has come out on the trail, further on.
    if (!(now->member->bits & OWN_WAYS) && (now->member->bits & CAI_TRAIL_BARRED) &&
        now->member->thoughts % NEAR_LOOK_PERIOD == 0) {
        cai_look_for_trail(now, 2 * now->self->radius);
    }
}

bool cai_choose_way(const cai_thought *now, cai_point place, cai_way *route) {
    cai_member *member = now->member;
    const cai_trail *trail = &now->herd->trail;
    bool had_one = member->bits & OWN_WAYS;
    if (member->crumb - trail->dropped >= CAI_COUNT(trail->crumbs)) {
        cai_mark_member(member, CAI_ON_TRAIL, false);
    }
    if (had_one && !cai_has_settled(now->who.trip) &&
        (is_misled(now) || ((member->bits & CAI_ON_TRAIL) && cai_trail_fails(now)))) {
        note_setback(now);
    }
    bool was_misled = member->bits & CAI_MISLED;
    if (was_misled) {
        *route = cai_find_way(&now->who, cai_lead_point(now->sim, now->herd));
        look_from_route(now, place, route);
    } else {
        look_for_own_way(now, place, had_one);
    }
    if (!(member->bits & (OWN_WAYS | CAI_ON_ROUTE | CAI_MISLED)) && cai_rays_refused(&now->sim->bodies)) {
        return false;
    }
    if (!(member->bits & OWN_WAYS)) {
        cai_mark_member(member, CAI_ON_ROUTE, true);
        *route = was_misled ? *route : cai_find_way(&now->who, cai_lead_point(now->sim, now->herd));
    } else if (member->bits & (CAI_ON_ROUTE | CAI_MISLED)) {
        cai_mark_member(member, CAI_ON_ROUTE | CAI_MISLED, false);
        cai_forget_trip(&now->who);
    }
    return true;
}
