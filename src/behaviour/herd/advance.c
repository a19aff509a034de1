#include "behaviour/herd/advance.h"

#include "base/simd.h"
#include "behaviour/herd/carry.h"
#include "behaviour/herd/centre.h"
#include "behaviour/herd/fetch.h"
#include "behaviour/herd/mission.h"
#include "behaviour/herd/scouting.h"
#include "body/actors.h"
#include "body/riding.h"

#define ROUSING_DISTANCE 0.3F // spacings that the lead must move before a resting herd heeds it
#define CALMING_TIME 0.5F     // seconds for which the centre stands before the herd rests
#define LONGEST_STILL_TIME 1000.0F
#define FAST_TRAVEL 0.6F // strides between two thoughts, beyond which crumbs are laid on every step
#define STEADINESS 0.25F // share of its speed by which a steady velocity may change
#define PREFETCHED_CRUMBS 24

// False if there is nothing to follow.
static bool find_lead(const cai_sim *sim, const cai_herd_state *herd, cai_lead *lead) {
    if (cai_herd_is_sent(herd)) {
        return cai_find_mission_lead(herd, lead);
    }
    const cai_actor_state *actor = cai_find_actor(&sim->bodies, herd->settings.target);
    if (actor) {
        cai_vec2 floor = cai_drift_velocity(&sim->bodies, herd->rows[0]);
        *lead = (cai_lead){.feet = actor->feet,
                           .velocity = cai_sub(actor->steady_velocity, floor),
                           .distance = herd->settings.distance,
                           .top_speed = INFINITY,
                           .jumps = actor->jumps};
    }
    return actor != NULL;
}

static bool has_left_mark(const cai_herd_state *herd, cai_point feet) {
    cai_point offset = cai_point_sub(feet, cai_lift(herd->mark, herd->target_z));
    return cai_point_dot(offset, offset) > cai_square(ROUSING_DISTANCE * herd->spacing);
}

static bool is_calm(const cai_herd_state *herd) {
    return herd->still_time > CALMING_TIME && !cai_herd_retreats(herd) && !herd->moving &&
           (herd->side == 0 || herd->trail.measured == CAI_COUNT(herd->trail.crumbs));
}

static void plan_move(cai_sim *sim, cai_herd_state *herd, cai_lead lead, float seconds) {
    lead.feet = cai_ground_lead(sim, herd, lead.feet);
    herd->centre = cai_planned_centre(herd);
    cai_lay_trail(herd, lead.feet);
    cai_cut_detour(sim, herd, lead.feet, cai_leash_of(herd, &lead));
    cai_survey_trail(sim, herd);
    cai_move_centre(sim, herd, &lead, seconds);
    if (!is_calm(herd)) {
        return;
    }
    if (cai_is_cut_off(sim, herd, lead.feet)) {
        cai_drop_trail(herd);
    } else {
        herd->roused = false;
        herd->mark = cai_plan(lead.feet);
    }
}

static bool has_lost(const cai_sim *sim, const cai_herd_state *herd) {
    bool found = false;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        found |= sim->states[herd->rows[place]] == CAI_STATE_LOST;
    }
    return found;
}

static void follow_lead(cai_sim *sim, cai_herd_state *herd, const cai_lead *lead, float seconds) {
    if (herd->target_jumps != lead->jumps) {
        cai_drop_trail(herd);
    }
    if (!cai_has_trail(herd) && !cai_begin_trail(sim, herd, lead)) {
        return;
    }
    herd->roused = herd->roused || has_left_mark(herd, lead->feet);
    if (herd->roused) {
        plan_move(sim, herd, *lead, seconds);
    } else if (!herd->open) {
        cai_watch_places(sim, herd, seconds);
    }
    bool stands = !herd->moving && !cai_herd_retreats(herd);
    herd->still_time = stands ? cai_min(herd->still_time + seconds, LONGEST_STILL_TIME) : 0;
    herd->has_lost = has_lost(sim, herd);
    if (herd->has_lost && herd->settings.teleport_lost && cai_has_trail(herd)) {
        cai_fetch_lost(sim, herd);
    }
}

static void stand(cai_herd_state *herd) {
    cai_drop_trail(herd);
    herd->velocity = (cai_vec2){0, 0};
    herd->speed = 0;
    herd->moving = false;
}

// Whether it goes on much as before its last thought, and so does its target.
static bool is_steady(const cai_sim *sim, const cai_herd_state *herd, cai_vec2 former, uint8_t former_cue) {
    const cai_actor_state *target = cai_find_actor(&sim->bodies, herd->settings.target);
    const float leeway = cai_square(STEADINESS * herd->speed);
    return herd->moving && herd->cue == former_cue && herd->cue_kind != CAI_CUE_STOP &&
           cai_distance_squared(herd->velocity, former) < leeway &&
           (!target || cai_distance_squared(target->velocity, target->steady_velocity) <= leeway);
}

static void think(cai_sim *sim, cai_herd_state *herd) {
    const cai_vec2 former = herd->velocity;
    const uint8_t former_cue = herd->cue;
    float seconds = cai_thought_seconds(&sim->bodies);
    if (cai_herd_is_sent(herd)) {
        cai_advance_mission(sim, herd, seconds);
    }
    cai_lead lead;
    if (find_lead(sim, herd, &lead)) {
        follow_lead(sim, herd, &lead, seconds);
    } else {
        stand(herd);
    }
    const bool steady = is_steady(sim, herd, former, former_cue);
    herd->members_woken &= steady || !herd->steady;
    herd->steady = steady;
}

// The centre goes on to where the last thought planned.
static void glide(cai_sim *sim, cai_herd_state *herd) {
    const cai_bodies *bodies = &sim->bodies;
    herd->centre = cai_point_add(herd->centre, cai_lift(cai_scale(herd->velocity, bodies->step_seconds), 0));
    // Between two thoughts a fast target could turn a corner that the trail would then cut.
    float travel = herd->speed * cai_thought_seconds(bodies);
    cai_lead lead;
    if (travel > FAST_TRAVEL * herd->trail.stride && cai_has_trail(herd) && find_lead(sim, herd, &lead) &&
        herd->target_jumps == lead.jumps) {
        cai_lay_trail(herd, cai_ground_lead(sim, herd, lead.feet));
    }
}

// The crumbs from the back of the pattern to the lead, which a thought reads.
static CAI_INLINED void prefetch_trail(const cai_herd_state *herd) {
    const cai_trail *trail = &herd->trail;
    if (herd->moving && trail->crumbs) {
        cai_prefetch(stbds_header(trail->crumbs), 1);
        uint32_t count = cai_min_u32(trail->measured, PREFETCHED_CRUMBS);
        cai_prefetch(trail->crumbs + (trail->measured - count), count * sizeof *trail->crumbs + 1);
    }
}

// Members that doze or coast would not see that the herd has been roused, or has changed its course.
static void wake_members(cai_sim *sim, cai_herd_state *herd) {
    for (uint32_t place = 0; herd->roused && !herd->members_woken && place < CAI_COUNT(herd->rows); place++) {
        cai_rouse(&sim->bodies, herd->rows[place]);
    }
    herd->members_woken = herd->roused;
}

void cai_herds_advance(cai_sim *sim, uint32_t first, uint32_t end) {
    uint32_t period = sim->bodies.think_steps;
    uint32_t phase = (uint32_t)((sim->bodies.step + first) % period);
    for (uint32_t index = first; index < end; index++, phase = phase + 1 < period ? phase + 1 : 0) {
        cai_herd_state *herd = &sim->herds[index];
        if (sim->bodies.level_moves) {
            cai_carry_herd(sim, herd, phase == 0);
        }
        if (phase != 0 && !herd->roused && !herd->misshapen) {
            continue;
        }
        if (herd->misshapen) {
            cai_herd_reshape(sim, herd);
        }
        if (herd->widest == 0) {
            stand(herd);
        } else if (phase == 0) {
            if (index + period < end) {
                prefetch_trail(&sim->herds[index + period]);
            }
            think(sim, herd);
        } else if (!cai_equal(herd->velocity, (cai_vec2){0, 0})) {
            glide(sim, herd);
        }
        wake_members(sim, herd);
    }
}
