#include "behaviour/herd/centre.h"

#include "base/simd.h"
#include "base/trig.h"
#include "behaviour/herd/fetch.h"
#include "behaviour/herd/places.h"
#include "behaviour/herd/seating.h"
#include "body/actors.h"
#include "body/senses.h"

#define FOLLOW_SECONDS 0.5F   // the centre goes as fast as would take up its slack in this time
#define WIDEST_SURVEY 12.0F   // metres of room measured to each side
#define CRUMBS_PER_THOUGHT 24 // measured
#define LEVEL_TOLERANCE 0.1F  // radii by which the target's feet may be off the floor
#define PREFETCHED_CRUMBS 24
// In spacings.
#define ROUSING_DISTANCE 0.3F // that the target must move before a resting herd heeds it
#define START_SLACK 0.4F
#define LOOK_AHEAD 1.5F

static float survey_range(const cai_herd_state *herd) {
    return cai_min(herd->side + 1.5F * herd->widest, WIDEST_SURVEY);
}

// From the centre to where the target belongs.
static float leash_of(const cai_herd_state *herd) {
    if (herd->settings.pattern == CAI_PATTERN_RINGS || herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return herd->settings.distance + herd->front;
    }
    float along = cai_dot(herd->facing, herd->heading);
    float aside = fabsf(cai_cross(herd->facing, herd->heading));
    return herd->settings.distance + (along > 0 ? along * herd->front : -along * herd->back) +
           aside * herd->side;
}

static void give_cue(cai_herd_state *herd, enum cai_cue kind) {
    herd->cue++;
    herd->cue_kind = (uint8_t)kind;
}

static inline cai_point centre_of(const cai_herd_state *herd) {
    return cai_point_add(cai_trail_point(&herd->trail, herd->progress), cai_lift(herd->shift, 0));
}

// The first trail runs straight to the target, from as near the members as the level allows.
static bool begin_trail(cai_sim *sim, cai_herd_state *herd, cai_point target) {
    cai_vec2 sum = {0, 0};
    uint32_t count = CAI_COUNT(herd->rows);
    for (uint32_t place = 0; place < count; place++) {
        sum = cai_add(sum, cai_sub(sim->bodies.before[herd->rows[place]].at, cai_plan(target)));
    }
    cai_vec2 back = cai_unit_or(sum, cai_negate(herd->heading));
    float wanted = cai_min(cai_length(sum) / (float)count, herd->settings.distance + herd->front);
    cai_view view = cai_probe(&sim->bodies, herd->rows[0], CAI_RAY_HERD, target, back, wanted + herd->widest);
    if (!view.known) {
        return false;
    }
    cai_start_trail(
        &herd->trail,
        cai_lift(cai_advance(cai_plan(target), back, cai_max(view.distance - herd->widest, 0)), view.z));
    herd->heading = herd->course = cai_negate(back);
    herd->facing = herd->settings.pattern == CAI_PATTERN_RINGS ? herd->facing : herd->heading;
    herd->shift = herd->retreat = (cai_vec2){0, 0};
    herd->progress = herd->speed = herd->still_time = 0;
    herd->fold = herd->trail.dropped;
    herd->moving = herd->open = false;
    herd->roused = true;
    herd->centre = centre_of(herd);
    cai_extend_trail(&herd->trail, target);
    if (herd->target_jumps == 0 && herd->settings.pattern != CAI_PATTERN_CUSTOM) {
        cai_seat_members(sim, herd);
    }
    for (uint32_t place = 0; place < count; place++) {
        cai_member_displaced(sim, herd->rows[place]);
    }
    return true;
}

static bool can_reach(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    cai_view view = cai_probe(&sim->bodies, herd->rows[0], CAI_RAY_HERD, from,
                              cai_unit_or(offset, herd->heading), cai_length(offset));
    return view.known && !view.blocked &&
           (sim->bodies.flat || fabsf(view.z - to.z) < sim->bodies.traits[herd->rows[0]].height);
}

// With a line along each side of a member as well, so that the trail does not graze a corner.
static bool can_walk(cai_sim *sim, const cai_herd_state *herd, cai_point from, cai_point to) {
    cai_vec2 offset = cai_plan(cai_point_sub(to, from));
    cai_vec2 direction = cai_unit_or(offset, herd->heading);
    if (!can_reach(sim, herd, from, to)) {
        return false;
    }
    for (int side = -1; side <= 1; side += 2) {
        cai_point start = cai_point_add(
            from, cai_lift(cai_scale(cai_left(direction), 0.9F * herd->widest * (float)side), 0));
        float range = cai_max(cai_length(offset) - herd->widest, 0);
        cai_view view = (herd->open ? cai_probe : cai_probe_closely)(&sim->bodies, herd->rows[0],
                                                                     CAI_RAY_HERD, start, direction, range);
        if (!view.known || view.blocked) {
            return false;
        }
    }
    return true;
}

// When the target has doubled back or circled, the herd need not walk the detour.
static void cut_detour(cai_sim *sim, cai_herd_state *herd, cai_point target) {
    cai_trail *trail = &herd->trail;
    uint32_t here =
        cai_min_u32(cai_crumb_at(trail, herd->progress + 0.7F * trail->stride), CAI_COUNT(trail->crumbs) - 1);
    cai_point from = trail->crumbs[here].point;
    float straight = cai_distance(cai_plan(from), cai_plan(target));
    float walked = cai_trail_length(trail) - (float)here * trail->stride;
    if (walked < (herd->open ? 1.1F : 1.4F) * straight + trail->stride ||
        straight > 2 * leash_of(herd) + herd->spacing || !can_walk(sim, herd, from, target)) {
        return;
    }
    cai_cut_trail(trail, here);
    herd->fold = trail->dropped + here;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        cai_member *member = cai_member_of(sim, herd->rows[place]);
        if ((int32_t)(member->crumb - herd->fold) > 0) {
            cai_mark_member(member, CAI_ON_TRAIL | CAI_TRAIL_BARRED, false);
        }
    }
}

// Backs away, as far as the level allows, from a target that comes well within the safe distance.
static void choose_retreat(cai_sim *sim, cai_herd_state *herd, cai_point target) {
    cai_vec2 offset = cai_plan(cai_point_sub(herd->centre, target));
    float distance = cai_length(offset);
    bool retreating = !cai_equal(herd->retreat, (cai_vec2){0, 0});
    float leash = leash_of(herd);
    float too_near = leash - (retreating ? 0.25F : 0.5F) * herd->settings.distance;
    herd->retreat = (cai_vec2){0, 0};
    if (herd->moving || !herd->roused || distance >= too_near ||
        herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return;
    }
    cai_vec2 away = cai_unit_or(offset, cai_negate(herd->heading));
    cai_point anchor = cai_trail_point(&herd->trail, herd->progress);
    cai_vec2 goal =
        cai_advance(herd->shift, away, 0.5F * herd->side + 2 * herd->widest + 0.1F * herd->slowest);
    if (cai_length(cai_advance(herd->shift, away, herd->widest)) < cai_max(leash, cai_length(herd->shift)) &&
        can_reach(sim, herd, anchor, cai_point_add(anchor, cai_lift(goal, 0))) &&
        can_reach(sim, herd, anchor, target)) {
        herd->retreat = cai_scale(away, 0.6F * herd->slowest);
    }
}

static void judge_room(cai_herd_state *herd) {
    float room[2];
    float ahead = herd->progress + herd->front + LOOK_AHEAD * herd->spacing;
    cai_trail_room(&herd->trail, herd->progress - cai_min(herd->back, 4 * WIDEST_SURVEY) - herd->spacing,
                   ahead, room);
    bool measured = herd->trail.measured > cai_crumb_at(&herd->trail, herd->progress + herd->front);
    herd->open = measured && herd->side > 0 &&
                 cai_min(room[0], room[1]) >= cai_min(herd->side + herd->widest, WIDEST_SURVEY);
    herd->tight = herd->side > 0 && !herd->open && room[0] + room[1] < 2.2F * herd->spacing;
}

// Now and then a herd at rest tries one place that did not fit. The more members, the more often,
// so that the rays for each stay few.
static void watch_places(cai_sim *sim, cai_herd_state *herd, float seconds) {
    uint32_t count = CAI_COUNT(herd->rows);
    herd->watch_time += seconds;
    if (herd->watch_time < cai_max(0.5F, 4 / (float)count)) {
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

static void give_cues(cai_herd_state *herd, float target_speed, float seconds) {
    bool halted = target_speed < 0.04F * herd->slowest;
    if (halted != (herd->cue_kind == CAI_CUE_STOP)) {
        give_cue(herd, halted ? CAI_CUE_STOP : CAI_CUE_START);
    } else if (!halted && cai_dot(herd->course, herd->heading) < 0.8F) {
        give_cue(herd, CAI_CUE_TURN);
        herd->course = herd->heading;
    }
    herd->course = cai_unit_or(cai_lerp(herd->course, herd->heading, seconds), herd->heading);
}

// A pattern wheels no faster than its outermost members can follow.
static void wheel(cai_herd_state *herd, float travel) {
    float extent = cai_max(cai_herd_extent(herd), herd->spacing);
    float most = cai_min(0.7F * travel / extent, 1);
    float angle =
        cai_angle((cai_vec2){cai_dot(herd->facing, herd->heading), cai_cross(herd->facing, herd->heading)});
    herd->facing =
        cai_unit_or(cai_rotate(herd->facing, cai_direction(cai_clamp(angle, -most, most))), herd->heading);
}

static void follow(cai_herd_state *herd, cai_point target, float dt) {
    const cai_trail *trail = &herd->trail;
    float length = cai_trail_length(trail);
    float slack = length + cai_distance(cai_plan(arrlast(trail->crumbs).point), cai_plan(target)) -
                  herd->progress - leash_of(herd);
    slack = cai_min(slack, length - herd->progress);
    if (!cai_equal(herd->shift, (cai_vec2){0, 0}) && !herd->moving) {
        slack = cai_min(slack + cai_length(herd->shift), cai_point_distance(herd->centre, target) -
                                                             leash_of(herd) +
                                                             cai_max(slack - cai_length(herd->shift), 0));
    }
    if (!herd->moving && herd->roused && slack > START_SLACK * herd->spacing) {
        herd->moving = true;
        give_cue(herd, CAI_CUE_START);
    }
    herd->moving = herd->moving && (slack > 0 || !cai_equal(herd->shift, (cai_vec2){0, 0}));
    if (!herd->moving) {
        herd->speed = 0;
        return;
    }
    herd->speed =
        slack > 0 ? cai_max(slack / FOLLOW_SECONDS, herd->cue_kind == CAI_CUE_STOP ? 0.2F * herd->slowest : 0)
                  : 0;
    float travel = herd->speed * dt;
    herd->progress = cai_min(herd->progress + travel, length);
    herd->shift = cai_limit(herd->shift, cai_max(cai_length(herd->shift) - 0.6F * herd->slowest * dt, 0));
    herd->heading = cai_trail_direction(trail, herd->progress, herd->heading);
    if (herd->settings.pattern != CAI_PATTERN_RINGS) {
        wheel(herd, travel);
    }
}

// The trail keeps to the floor while the target jumps, and to its last height over a gap.
static cai_point ground_target(cai_sim *sim, cai_herd_state *herd, cai_point feet) {
    cai_bodies *bodies = &sim->bodies;
    const cai_species_desc *tuning = cai_tuning(bodies, herd->rows[0]);
    float above = feet.z - herd->target_floor;
    bool airborne = herd->target_z != herd->target_floor;
    if (bodies->flat || (above <= LEVEL_TOLERANCE * tuning->radius && !airborne)) {
        herd->target_floor = feet.z;
    } else if (feet.z != herd->target_z || !cai_equal(cai_plan(feet), herd->mark)) {
        cai_floor floor = cai_level_floor(cai_lift(cai_plan(feet), cai_min(feet.z, herd->target_floor)));
        cai_point from = {feet.x, feet.y, feet.z + 0.5F * tuning->step_height + 0.1F * tuning->radius};
        cai_sounding below =
            cai_sound(bodies, herd->rows[0], from, from.z - floor.point.z + tuning->max_drop);
        floor = below.going == CAI_GOING_GOOD ? below.floor : floor;
        herd->target_floor =
            fabsf(feet.z - floor.point.z) < LEVEL_TOLERANCE * tuning->radius ? feet.z : floor.point.z;
    }
    herd->target_z = feet.z;
    return cai_lift(cai_plan(feet), herd->target_floor);
}

static inline void lay_trail(cai_herd_state *herd, cai_point target) {
    herd->progress = cai_max(herd->progress - cai_extend_trail(&herd->trail, target), 0);
}

static void survey(cai_sim *sim, cai_herd_state *herd) {
    cai_trail *trail = &herd->trail;
    int left = herd->side > 0 ? CRUMBS_PER_THOUGHT : 0;
    while (left > 0 && trail->measured < CAI_COUNT(trail->crumbs) &&
           cai_measure_trail(trail, &sim->bodies, herd->rows[0], survey_range(herd))) {
        left--;
    }
    judge_room(herd);
}

// Decides where the centre will be when the herd next thinks. Until then it glides there.
static void plan_move(cai_sim *sim, cai_herd_state *herd, const cai_actor_state *actor, float seconds) {
    cai_point target = ground_target(sim, herd, actor->feet);
    herd->centre = centre_of(herd);
    lay_trail(herd, target);
    cut_detour(sim, herd, target);
    survey(sim, herd);
    follow(herd, target, seconds);
    choose_retreat(sim, herd, target);
    herd->shift = cai_advance(herd->shift, herd->retreat, seconds);
    herd->velocity = cai_scale(cai_plan(cai_point_sub(centre_of(herd), herd->centre)), 1 / seconds);
    if (herd->moving) {
        give_cues(herd, cai_length(actor->steady_velocity), seconds);
    } else if (herd->still_time > 0.5F &&
               (herd->side == 0 || herd->trail.measured == CAI_COUNT(herd->trail.crumbs))) {
        herd->roused = !cai_equal(herd->retreat, (cai_vec2){0, 0});
        herd->mark = cai_plan(target);
    }
}

static void think(cai_sim *sim, cai_herd_state *herd, const cai_actor_state *actor) {
    float seconds = (float)sim->bodies.think_steps * sim->bodies.step_seconds;
    cai_point target = actor->feet;
    if (CAI_COUNT(herd->trail.crumbs) == 0 || herd->target_jumps != actor->jumps) {
        cai_array_set_count(herd->trail.crumbs, 0);
        herd->target_z = herd->target_floor = target.z;
        if (!begin_trail(sim, herd, target)) {
            return;
        }
        herd->target_jumps = actor->jumps;
    }
    herd->roused = herd->roused || cai_distance_squared(herd->mark, cai_plan(target)) >
                                       cai_square(ROUSING_DISTANCE * herd->spacing);
    if (herd->roused) {
        plan_move(sim, herd, actor, seconds);
    } else if (!herd->open) {
        watch_places(sim, herd, seconds);
    }
    bool stands = !herd->moving && cai_equal(herd->retreat, (cai_vec2){0, 0});
    herd->still_time = stands ? cai_min(herd->still_time + seconds, 1000) : 0;
    if (herd->settings.teleport_lost) {
        cai_fetch_lost(sim, herd);
    }
}

static void glide(cai_sim *sim, cai_herd_state *herd, const cai_actor_state *actor) {
    const cai_bodies *bodies = &sim->bodies;
    herd->centre = cai_point_add(herd->centre, cai_lift(cai_scale(herd->velocity, bodies->step_seconds), 0));
    // Between two thoughts a fast target could turn a corner that the trail would then cut.
    float travel = herd->speed * (float)bodies->think_steps * bodies->step_seconds;
    if (travel > 0.6F * herd->trail.stride && herd->target_jumps == actor->jumps &&
        CAI_COUNT(herd->trail.crumbs) > 0) {
        lay_trail(herd, ground_target(sim, herd, actor->feet));
    }
}

// The crumbs from the back of the pattern to the target, which a thought reads.
static CAI_INLINED void prefetch_trail(const cai_herd_state *herd) {
    const cai_trail *trail = &herd->trail;
    if (herd->moving && trail->crumbs) {
        cai_prefetch(stbds_header(trail->crumbs), 1);
        uint32_t count = cai_min_u32(trail->measured, PREFETCHED_CRUMBS);
        cai_prefetch(trail->crumbs + (trail->measured - count), count * sizeof *trail->crumbs + 1);
    }
}

// Members that are content do not think, so they would not see that the herd has been roused.
static void wake_members(cai_sim *sim, const cai_herd_state *herd) {
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        cai_set_flag(&sim->bodies, herd->rows[place], CAI_RESTLESS, true);
    }
}

void cai_herds_advance(cai_sim *sim, uint32_t first, uint32_t end) {
    uint32_t period = sim->bodies.think_steps;
    uint32_t phase = (uint32_t)((sim->bodies.step + first) % period);
    for (uint32_t index = first; index < end; index++, phase = phase + 1 < period ? phase + 1 : 0) {
        cai_herd_state *herd = &sim->herds[index];
        if (phase != 0 && !herd->roused && !herd->moving && !herd->misshapen) {
            continue;
        }
        const cai_actor_state *actor = cai_find_actor(&sim->bodies, herd->settings.target);
        if (herd->misshapen) {
            cai_herd_reshape(sim, herd);
        }
        if (!actor || herd->widest == 0) {
            cai_array_set_count(herd->trail.crumbs, 0);
            herd->velocity = (cai_vec2){0, 0};
            herd->speed = 0;
            herd->moving = false;
        } else if (phase == 0) {
            if (index + period < end) {
                prefetch_trail(&sim->herds[index + period]);
            }
            think(sim, herd, actor);
        } else if (!cai_equal(herd->velocity, (cai_vec2){0, 0})) {
            glide(sim, herd, actor);
        }
        if (herd->roused && !herd->members_woken) {
            wake_members(sim, herd);
        }
        herd->members_woken = herd->roused;
    }
}
