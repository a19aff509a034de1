#include "behaviour/herd/carry.h"

#include "base/trig.h"
#include "body/riding.h"

#define LEAST_TURN 1e-5F // radians in a step; less is rounding

// A turn about a pivot, and then a shift.
typedef struct rigid_motion {
    cai_vec2 pivot;
    cai_vec2 turn; // cosine and sine
    cai_point offset;
} rigid_motion;

static cai_point moved(const rigid_motion *motion, cai_point point) {
    cai_vec2 arm = cai_sub(cai_plan(point), motion->pivot);
    cai_vec2 swing = cai_sub(cai_rotate(arm, motion->turn), arm);
    return cai_point_add(point, cai_point_add(motion->offset, cai_lift(swing, 0)));
}

static void move_herd(cai_herd_state *herd, const rigid_motion *motion) {
    for (uint32_t i = 0; i < CAI_COUNT(herd->trail.crumbs); i++) {
        herd->trail.crumbs[i].point = moved(motion, herd->trail.crumbs[i].point);
    }
    for (uint32_t i = 0; i < CAI_COUNT(herd->grazers); i++) {
        herd->grazers[i].home = moved(motion, herd->grazers[i].home);
        herd->grazers[i].grazing.goal = moved(motion, herd->grazers[i].grazing.goal);
    }
    herd->centre = moved(motion, herd->centre);
    herd->mission.lead = moved(motion, herd->mission.lead);
    herd->mark = cai_plan(moved(motion, cai_lift(herd->mark, 0)));
    herd->target_z += motion->offset.z;
    herd->target_floor += motion->offset.z;
}

static void turn_herd(cai_herd_state *herd, cai_vec2 turn) {
    herd->heading = cai_unit_or(cai_rotate(herd->heading, turn), herd->heading);
    herd->facing = cai_unit_or(cai_rotate(herd->facing, turn), herd->facing);
    herd->course = cai_unit_or(cai_rotate(herd->course, turn), herd->course);
    herd->shift = cai_rotate(herd->shift, turn);
}

static bool rides(const cai_sim *sim, uint32_t row) {
    const cai_ride *ride = &sim->bodies.rides[row];
    return cai_has_flag(&sim->bodies, row, CAI_WATCHFUL) && sim->states[row] != CAI_STATE_LOST &&
           (cai_point_dot(ride->drift, ride->drift) > 0 || ride->turn != 0);
}

static bool most_ride(const cai_sim *sim, const cai_herd_state *herd) {
    uint32_t riders = 0;
    uint32_t present = 0;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        uint32_t row = herd->rows[place];
        riders += rides(sim, row);
        present += sim->states[row] != CAI_STATE_LOST && cai_can_act(&sim->bodies, row);
    }
    return 2 * riders > present;
}

// The motion that best fits the riders' last step, by least squares. The host does not say how it turned
// those that it carried, but their offsets show it.
static rigid_motion fit_motion(const cai_sim *sim, const cai_herd_state *herd) {
    cai_vec2 origin = cai_plan(herd->centre);
    cai_vec2 arms = {0, 0};
    cai_point drifts = {0, 0, 0};
    float count = 0;
    float moment = 0;
    float inertia = 0;
    float angle = 0;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        uint32_t row = herd->rows[place];
        if (rides(sim, row)) {
            cai_point drift = cai_drift_of(&sim->bodies, row);
            cai_vec2 arm = cai_sub(cai_sub(sim->bodies.before[row].at, origin), cai_plan(drift));
            arms = cai_add(arms, arm);
            drifts = cai_point_add(drifts, drift);
            count += 1;
            moment += cai_cross(arm, cai_plan(drift));
            inertia += cai_dot(arm, arm);
            angle = sim->bodies.rides[row].turn;
        }
    }
    cai_vec2 mean_arm = cai_scale(arms, 1 / count);
    inertia -= cai_dot(arms, mean_arm);
    if (inertia > cai_square(herd->widest)) {
        angle = cai_clamp((moment - cai_cross(mean_arm, cai_plan(drifts))) / inertia, -1, 1);
    }
    return (rigid_motion){cai_add(origin, mean_arm), cai_direction(fabsf(angle) < LEAST_TURN ? 0 : angle),
                          cai_point_scale(drifts, 1 / count)};
}

void cai_carry_herd(cai_sim *sim, cai_herd_state *herd, bool thinks) {
    herd->carried =
        cai_has_trail(herd) && (thinks || herd->carried || rides(sim, herd->rows[0])) && most_ride(sim, herd);
    if (!herd->carried) {
        return;
    }
    rigid_motion motion = fit_motion(sim, herd);
    move_herd(herd, &motion);
    if (motion.turn.y != 0) {
        turn_herd(herd, motion.turn);
    }
    // Else those that rest would take it that their places had moved.
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        cai_trip *trip = &sim->travel.trips[herd->rows[place]];
        trip->goal = moved(&motion, trip->goal);
    }
}

void cai_herd_shift(cai_herd_state *herd, cai_point offset) {
    if (cai_has_trail(herd) || cai_herd_is_sent(herd)) {
        move_herd(herd, &(rigid_motion){.turn = {1, 0}, .offset = offset});
        herd->mission.point = cai_point_add(herd->mission.point, offset);
        herd->mission.end = cai_point_add(herd->mission.end, offset);
    }
}
