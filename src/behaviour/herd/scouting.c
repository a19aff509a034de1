#include "behaviour/herd/scouting.h"

#include "behaviour/herd/places.h"
#include "behaviour/herd/seating.h"
#include "body/senses.h"

#define CRUMBS_PER_THOUGHT 24 // measured

// In metres.
#define WIDEST_SURVEY 12.0F  // to each side
#define LONGEST_SURVEY 48.0F // behind the centre

// In radii.
#define LEVEL_TOLERANCE 0.1F // by which the lead's feet may be off the floor
#define SHOULDER 0.9F        // from a line of rays to those beside it
#define SURVEY_MARGIN 1.5F   // beyond the pattern

// In spacings.
#define LOOK_AHEAD 1.5F  // of the pattern, within which it heeds a narrowing
#define TWO_ABREAST 2.2F // the least width of a way that is not tight

// How many times as long as the straight line a detour is before it is cut.
#define OPEN_DETOUR 1.1F
#define WALLED_DETOUR 1.4F

#define WALLED_SURVEY 2.0F // times as wide among walls, so that stragglers can cut across a room

#define NEXT_CRUMB 0.7F    // strides ahead of the centre
#define STOREY_HEIGHT 2.0F // heights of a member

// Seconds between two tries at a place. The more members the more tries, so that the rays for each stay few.
#define SHORTEST_WATCH 0.5F
#define WATCH_FOR_ONE 4.0F

bool cai_herd_can_reach(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    cai_view view = cai_probe(&sim->bodies, herd->rows[0], CAI_RAY_HERD, from,
                              cai_unit_or(offset, herd->heading), cai_length(offset));
    return view.known && !view.blocked &&
           (sim->bodies.flat || fabsf(view.z - to.z) < sim->bodies.traits[herd->rows[0]].height);
}

bool cai_herd_can_walk(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    cai_vec2 direction = cai_unit_or(offset, herd->heading);
    float range = cai_max(cai_length(offset) - herd->widest, 0);
    if (!cai_herd_can_reach(sim, herd, from, to)) {
        return false;
    }
    for (int side = -1; side <= 1; side += 2) {
        cai_vec2 start =
            cai_advance(cai_plan(from), cai_left(direction), SHOULDER * herd->widest * (float)side);
        cai_view view = (herd->open ? cai_probe : cai_probe_closely)(
            &sim->bodies, herd->rows[0], CAI_RAY_HERD, cai_lift(start, from.z), direction, range);
        if (!view.known || view.blocked) {
            return false;
        }
    }
    return true;
}

static cai_vec2 mean_offset(const cai_sim *sim, const cai_herd_state *herd, cai_vec2 from) {
    cai_vec2 sum = {0, 0};
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        sum = cai_add(sum, cai_sub(sim->bodies.before[herd->rows[place]].at, from));
    }
    return cai_scale(sum, 1 / (float)CAI_COUNT(herd->rows));
}

bool cai_begin_trail(cai_sim *sim, cai_herd_state *herd, const cai_lead *lead) {
    cai_vec2 to_members = mean_offset(sim, herd, cai_plan(lead->feet));
    cai_vec2 back = cai_unit_or(to_members, cai_negate(herd->heading));
    float wanted = lead->distance + herd->front;
    herd->target_z = herd->target_floor = lead->feet.z;
    cai_view view =
        cai_probe(&sim->bodies, herd->rows[0], CAI_RAY_HERD, lead->feet, back, wanted + herd->widest);
    if (!view.known) {
        return false;
    }
    cai_vec2 start = cai_advance(cai_plan(lead->feet), back, cai_max(view.distance - herd->widest, 0));
    herd->centre = cai_lift(start, view.z);
    cai_start_trail(&herd->trail, herd->centre);
    cai_extend_trail(&herd->trail, lead->feet);
    herd->heading = herd->course = cai_negate(back);
    herd->facing = herd->settings.pattern == CAI_PATTERN_RINGS ? herd->facing : herd->heading;
    herd->shift = herd->retreat = (cai_vec2){0, 0};
    herd->progress = herd->speed = herd->still_time = 0;
    herd->fold = herd->trail.dropped;
    herd->moving = herd->open = false;
    herd->roused = true;
    bool is_new = herd->target_jumps == 0;
    if ((is_new || cai_herd_is_sent(herd)) && herd->settings.pattern != CAI_PATTERN_CUSTOM) {
        cai_seat_members(sim, herd);
    }
    herd->target_jumps = lead->jumps;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        cai_member_displaced(sim, herd->rows[place]);
    }
    return true;
}

cai_point cai_ground_lead(cai_sim *sim, cai_herd_state *herd, cai_point feet) {
    cai_bodies *bodies = &sim->bodies;
    const cai_species_desc *tuning = cai_tuning(bodies, herd->rows[0]);
    float tolerance = LEVEL_TOLERANCE * tuning->radius;
    bool was_airborne = herd->target_z != herd->target_floor;
    if (bodies->flat || (feet.z - herd->target_floor <= tolerance && !was_airborne)) {
        herd->target_floor = feet.z;
    } else if (feet.z != herd->target_z || !cai_equal(cai_plan(feet), herd->mark)) {
        float z = cai_min(feet.z, herd->target_floor);
        cai_point from = cai_lift(cai_plan(feet), feet.z + tuning->step_height / 2 + tolerance);
        cai_sounding below = cai_sound(bodies, herd->rows[0], from, from.z - z + tuning->max_drop);
        z = below.going == CAI_GOING_GOOD ? below.floor.point.z : z;
        herd->target_floor = fabsf(feet.z - z) < tolerance ? feet.z : z;
    }
    herd->target_z = feet.z;
    return cai_lift(cai_plan(feet), herd->target_floor);
}

static uint32_t crumb_ahead(const cai_herd_state *herd) {
    return cai_crumb_at(&herd->trail, herd->progress + NEXT_CRUMB * herd->trail.stride);
}

void cai_cut_trail_ahead(cai_sim *sim, cai_herd_state *herd) {
    uint32_t last = crumb_ahead(herd);
    cai_cut_trail(&herd->trail, last);
    herd->fold = herd->trail.dropped + last;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        cai_member *member = cai_member_of(sim, herd->rows[place]);
        if ((int32_t)(member->crumb - herd->fold) > 0) {
            cai_mark_member(member, CAI_ON_TRAIL | CAI_TRAIL_BARRED, false);
        }
    }
}

void cai_cut_detour(cai_sim *sim, cai_herd_state *herd, cai_point lead, float leash) {
    const cai_trail *trail = &herd->trail;
    uint32_t here = crumb_ahead(herd);
    cai_point from = trail->crumbs[here].point;
    float straight = cai_distance(cai_plan(from), cai_plan(lead));
    float walked = cai_trail_length(trail) - (float)here * trail->stride;
    if (walked >= (herd->open ? OPEN_DETOUR : WALLED_DETOUR) * straight + trail->stride &&
        straight <= 2 * leash + herd->spacing && cai_herd_can_walk(sim, herd, from, lead)) {
        cai_cut_trail_ahead(sim, herd);
    }
}

static void judge_room(cai_herd_state *herd) {
    float front = herd->progress + herd->front;
    float back = herd->progress - cai_min(herd->back, LONGEST_SURVEY);
    float room[2];
    cai_trail_room(&herd->trail, back - herd->spacing, front + LOOK_AHEAD * herd->spacing, room);
    bool was_open = herd->open;
    bool was_tight = herd->tight;
    herd->open = herd->trail.measured > cai_crumb_at(&herd->trail, front) &&
                 cai_min(room[0], room[1]) >= cai_min(herd->side + herd->widest, WIDEST_SURVEY);
    herd->tight = !herd->open && room[0] + room[1] < TWO_ABREAST * herd->spacing;
    if (herd->open != was_open || herd->tight != was_tight) {
        herd->still_time = 0; // which makes members look to their places again
    }
}

void cai_survey_trail(cai_sim *sim, cai_herd_state *herd) {
    cai_trail *trail = &herd->trail;
    if (herd->side == 0) {
        herd->open = herd->tight = false;
        return;
    }
    float range =
        cai_min((herd->open ? 1 : WALLED_SURVEY) * herd->side + SURVEY_MARGIN * herd->widest, WIDEST_SURVEY);
    int left = CRUMBS_PER_THOUGHT;
    while (left > 0 && trail->measured < CAI_COUNT(trail->crumbs) &&
           cai_measure_trail(trail, &sim->bodies, herd->rows[0], range)) {
        left--;
    }
    judge_room(herd);
}

bool cai_is_cut_off(const cai_sim *sim, const cai_herd_state *herd, cai_point lead) {
    const cai_trail *trail = &herd->trail;
    float storey = cai_max(herd->settings.distance, STOREY_HEIGHT * sim->bodies.traits[herd->rows[0]].height);
    float z = lead.z;
    for (uint32_t i = CAI_COUNT(trail->crumbs), first = cai_crumb_at(trail, herd->progress); i > first; i--) {
        if (fabsf(trail->crumbs[i - 1].point.z - z) > storey) {
            return !sim->bodies.flat;
        }
        z = trail->crumbs[i - 1].point.z;
    }
    return false;
}

void cai_watch_places(cai_sim *sim, cai_herd_state *herd, float seconds) {
    uint32_t count = CAI_COUNT(herd->rows);
    herd->watch_time += seconds;
    if (herd->watch_time < cai_max(SHORTEST_WATCH, WATCH_FOR_ONE / (float)count)) {
        return;
    }
    herd->watch_time = 0;
    for (uint32_t i = 0; i < count; i++) {
        herd->next_place = (herd->next_place + 1) % count;
        uint32_t row = herd->rows[herd->next_place];
        if ((cai_member_of(sim, row)->bits & (CAI_PLACE_TESTED | CAI_PLACE_FITS)) == CAI_PLACE_TESTED) {
            if (cai_place_fits(sim, row, herd)) {
                cai_herd_resurvey(herd);
            }
            return;
        }
    }
}
