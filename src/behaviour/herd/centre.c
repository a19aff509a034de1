#include "behaviour/herd/centre.h"

#include "base/trig.h"
#include "behaviour/herd/scouting.h"

#define START_SLACK 0.4F   // spacings
#define WHEELING_PACE 0.7F // share of the centre's speed that a turn adds to that of the outermost place
#define TURN_COSINE 0.8F   // between course and heading, at which members get a cue

// Shares of the distance that it keeps, by which the lead must have come too near.
#define RETREAT_BEGINS 0.5F
#define RETREAT_ENDS 0.25F
#define RETREAT_LOOK 0.1F // seconds of walking that it checks, beyond the pattern

// Shares of the slowest member's walking speed.
#define RETREAT_PACE 0.6F
#define CLOSING_PACE 0.2F // at least, once the lead has halted
#define HALTED_PACE 0.04F

float cai_leash_of(const cai_herd_state *herd, const cai_lead *lead) {
    if (lead->is_destination) {
        return 0;
    }
    if (herd->settings.pattern == CAI_PATTERN_RINGS || herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return lead->distance + herd->front;
    }
    float along = cai_dot(herd->facing, herd->heading);
    float aside = fabsf(cai_cross(herd->facing, herd->heading));
    return lead->distance + (along > 0 ? along * herd->front : -along * herd->back) + aside * herd->side;
}

static void give_cue(cai_herd_state *herd, enum cai_cue kind) {
    herd->cue++;
    herd->cue_kind = (uint8_t)kind;
}

static void give_cues(cai_herd_state *herd, const cai_lead *lead, float seconds) {
    bool halted = cai_length(lead->velocity) < HALTED_PACE * herd->slowest;
    if (halted != (herd->cue_kind == CAI_CUE_STOP)) {
        give_cue(herd, halted ? CAI_CUE_STOP : CAI_CUE_START);
    } else if (!halted && cai_dot(herd->course, herd->heading) < TURN_COSINE) {
        give_cue(herd, CAI_CUE_TURN);
        herd->course = herd->heading;
    }
    herd->course = cai_unit_or(cai_lerp(herd->course, herd->heading, seconds), herd->heading);
}

// Backs away, as far as the level allows, from a lead that comes well within the safe distance.
static cai_vec2 choose_retreat(cai_sim *sim, const cai_herd_state *herd, const cai_lead *lead) {
    const cai_vec2 none = {0, 0};
    cai_vec2 offset = cai_plan(cai_point_sub(herd->centre, lead->feet));
    float leash = cai_leash_of(herd, lead);
    float too_near = leash - (cai_herd_retreats(herd) ? RETREAT_ENDS : RETREAT_BEGINS) * lead->distance;
    if (herd->moving || cai_length(offset) >= too_near || cai_herd_is_sent(herd) ||
        herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return none;
    }
    cai_vec2 away = cai_unit_or(offset, cai_negate(herd->heading));
    cai_point anchor = cai_trail_point(&herd->trail, herd->progress);
    float room = herd->side / 2 + 2 * herd->widest + RETREAT_LOOK * herd->slowest;
    cai_point goal = cai_point_add(anchor, cai_lift(cai_advance(herd->shift, away, room), 0));
    bool may_go =
        cai_length(cai_advance(herd->shift, away, herd->widest)) < cai_max(leash, cai_length(herd->shift)) &&
        cai_herd_can_reach(sim, herd, anchor, goal) && cai_herd_can_reach(sim, herd, anchor, lead->feet);
    return may_go ? cai_scale(away, RETREAT_PACE * herd->slowest) : none;
}

// A pattern wheels no faster than its outermost members can follow.
static void wheel(cai_herd_state *herd, float travel) {
    float extent = cai_max(cai_herd_extent(herd), herd->spacing);
    float most = cai_min(WHEELING_PACE * travel / extent, 1);
    float angle =
        cai_angle((cai_vec2){cai_dot(herd->facing, herd->heading), cai_cross(herd->facing, herd->heading)});
    herd->facing =
        cai_unit_or(cai_rotate(herd->facing, cai_direction(cai_clamp(angle, -most, most))), herd->heading);
}

// How far it may go along the trail.
static float slack_of(const cai_herd_state *herd, const cai_lead *lead) {
    const cai_trail *trail = &herd->trail;
    float leash = cai_leash_of(herd, lead);
    float ahead = cai_trail_length(trail) - herd->progress;
    float beyond = cai_distance(cai_plan(arrlast(trail->crumbs).point), cai_plan(lead->feet));
    float slack = ahead + cai_min(beyond - leash, 0);
    if (herd->moving || lead->is_destination || cai_equal(herd->shift, (cai_vec2){0, 0})) {
        return slack;
    }
    // Having given way, it stays where it is until the lead draws off from there.
    float shift = cai_length(herd->shift);
    return cai_min(slack + shift,
                   cai_point_distance(herd->centre, lead->feet) - leash + cai_max(slack - shift, 0));
}

// The trail ends up to a stride short of a destination.
static cai_vec2 final_shift(const cai_herd_state *herd, const cai_lead *lead) {
    return lead->is_destination ? cai_plan(cai_point_sub(lead->feet, arrlast(herd->trail.crumbs).point))
                                : (cai_vec2){0, 0};
}

static void follow_trail(cai_herd_state *herd, const cai_lead *lead, float seconds) {
    float slack = slack_of(herd, lead);
    cai_vec2 shift = final_shift(herd, lead);
    bool may_go = slack > 0 || !cai_equal(herd->shift, shift);
    if (!herd->moving && (lead->is_destination ? may_go : slack > START_SLACK * herd->spacing)) {
        herd->moving = true;
        give_cue(herd, CAI_CUE_START);
    }
    herd->moving = herd->moving && may_go;
    herd->speed = 0;
    if (!herd->moving) {
        return;
    }
    if (slack > 0) {
        float least = herd->cue_kind == CAI_CUE_STOP ? CLOSING_PACE * herd->slowest : 0;
        herd->speed = cai_clamp(slack / CAI_FOLLOW_SECONDS, least, lead->top_speed);
    }
    float travel = herd->speed * seconds;
    herd->progress = cai_min(herd->progress + travel, cai_trail_length(&herd->trail));
    cai_vec2 excess = cai_sub(herd->shift, shift);
    float left = cai_max(cai_length(excess) - RETREAT_PACE * herd->slowest * seconds, 0);
    herd->shift = cai_add(shift, cai_limit(excess, left));
    herd->heading = cai_trail_direction(&herd->trail, herd->progress, herd->heading);
    if (herd->settings.pattern != CAI_PATTERN_RINGS) {
        wheel(herd, travel);
    }
}

void cai_move_centre(cai_sim *sim, cai_herd_state *herd, const cai_lead *lead, float seconds) {
    follow_trail(herd, lead, seconds);
    herd->retreat = choose_retreat(sim, herd, lead);
    herd->shift = cai_advance(herd->shift, herd->retreat, seconds);
    herd->velocity = cai_scale(cai_plan(cai_point_sub(cai_planned_centre(herd), herd->centre)), 1 / seconds);
    if (herd->moving) {
        give_cues(herd, lead, seconds);
    }
}
