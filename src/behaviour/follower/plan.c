#include "behaviour/follower/plan.h"

#include "body/motion.h"
#include "body/neighbours.h"
#include "level/path_route.h"

#define GAIN 3.0F     // speed for each metre still to go
#define TRAILING 0.4F // share of a departing target's pace that it adopts; lagging makes up the rest
// In radii.
#define SAFE 0.5F // inside the safe offset, up to which it is not cornered
#define ROUSED 1.5F
#define ON_PATH 1.0F
#define STRAYING 0.9F        // from the path, where it starts to make for that
#define EXACTLY_THERE 0.375F // for one that has yet to find its spot, or is on a closed link
#define EXIT_CROWD 16.0F     // this near, it is released even if others keep it from the exit
#define FAR 100.0F           // from here the destination is worked out only now and then

#define FAR_PERIOD 32     // steps
#define DRAWING_PACE 0.3F // m/s of the target, at which it is roused twice as easily

#define BEND_SAMPLES 24
#define WHOLE_STRIDE 0.99F
#define SLIGHTEST_BEND 1e-3F     // radians
#define SWIFTEST_CORNERING 12.0F // radians a second

typedef struct plan {
    cai_sim *sim;
    uint32_t row;
    cai_follower *follower;
    const cai_stance *self;
    cai_path_state *path;
    const cai_orders *orders;
    cai_bearing bearing;
    float error;   // along the path to its destination; negative if that lies away from the source
    float lacking; // room that a dead end denies it
    float stray;   // from the path
} plan;

static cai_cursor setting_out(const plan *job, bool away) {
    return away ? cai_turned_round(&job->path->chart, job->bearing.back) : job->bearing.back;
}

static float walk(const plan *job, cai_cursor *cursor, bool away, float distance) {
    return away ? cai_walk_away(&job->path->chart, cursor, distance)
                : cai_walk_back(&job->path->chart, cursor, distance);
}

static bool is_on_open_link(const plan *job) {
    return cai_stretch_of(&job->path->chart, job->follower->spot)->open;
}

// Up to `wanted`. Its whole body stays off a closed link.
static float room_to_retreat(const plan *job, float wanted) {
    float radius = job->self->radius;
    cai_cursor cursor = setting_out(job, true);
    float room = walk(job, &cursor, true, wanted + 2 * radius);
    return cai_clamp(cai_faces_closed_link(&job->path->chart, cursor) ? room - radius : room, 0, wanted);
}

static void find_destination(plan *job) {
    float error = job->bearing.distance - job->orders->keep;
    if (!is_on_open_link(job)) {
        error = cai_max(error, cai_turned_round(&job->path->chart, job->bearing.back).gone);
    }
    job->error = error;
    if (error > FAR * job->self->radius && cai_follower_is(job->follower, CAI_FOLLOWER_HAS_PLAN) &&
        (job->sim->bodies.step + job->row) % FAR_PERIOD != 0) {
        return;
    }
    if (error < 0) {
        job->error = -room_to_retreat(job, -error);
        job->lacking = job->error - error;
    }
    cai_cursor cursor = setting_out(job, error < 0);
    walk(job, &cursor, error < 0, fabsf(job->error));
    job->follower->destination = cai_cursor_point(job->path, cursor);
}

// Towards the source.
static float wanted_velocity(const plan *job) {
    float pace = job->follower->pace;
    float distance = fabsf(job->error);
    float closing = cai_min(GAIN * distance, cai_braking_speed(&job->sim->bodies, job->row, distance, 0));
    bool hemmed_in = cai_follower_is(job->follower, CAI_FOLLOWER_HEMMED_IN);
    return cai_sign(job->error) * closing + (hemmed_in ? 0 : cai_min(pace, TRAILING * pace));
}

static bool is_crowded(const plan *job) {
    cai_vec2 direction = cai_unit_or(cai_sub(job->follower->waypoint, job->self->at), job->self->heading);
    return cai_body_ahead(&job->sim->bodies, job->row, direction, 2 * job->self->radius).row != CAI_NO_INDEX;
}

static bool is_roused(const plan *job) {
    const cai_follower *follower = job->follower;
    float radius = job->self->radius;
    if (cai_follower_is(follower, CAI_FOLLOWER_GAVE_UP)) {
        return fabsf(job->error - follower->rest_error) > ROUSED * radius || !is_crowded(job);
    }
    bool drawn = fabsf(follower->pace) > DRAWING_PACE && job->error * follower->pace > 0;
    bool exact = !is_on_open_link(job) || !cai_follower_is(follower, CAI_FOLLOWER_HAS_PLAN);
    float tolerated = drawn ? ROUSED / 2 : ROUSED;
    return fabsf(job->error) > (exact ? EXACTLY_THERE : tolerated) * radius ||
           job->stray > (exact ? 1 : 2) * ON_PATH * radius;
}

// It does not turn round for a small error, but rests until that has grown.
static bool would_turn_round(const plan *job) {
    return job->stray < ON_PATH * job->self->radius &&
           (wanted_velocity(job) < 0) != cai_follower_is(job->follower, CAI_FOLLOWER_RETREATS);
}

static void tell_once(const plan *job, uint32_t told, uint32_t notice) {
    if (!cai_follower_is(job->follower, told)) {
        cai_follower_mark(job->follower, told, true);
        cai_notify(&job->sim->bodies, job->row, notice);
    }
}

static void rest_or_move(const plan *job) {
    cai_follower *follower = job->follower;
    if (!cai_follower_is(follower, CAI_FOLLOWER_RESTS)) {
        bool arrived = cai_follower_is(follower, CAI_FOLLOWER_ARRIVED);
        cai_follower_mark(follower, CAI_FOLLOWER_RESTS, arrived || would_turn_round(job));
        cai_follower_mark(follower, CAI_FOLLOWER_GAVE_UP,
                          arrived && !(job->sim->travel.trips[job->row].bits & CAI_TRIP_AT_GOAL));
        follower->rest_error = job->error;
    }
    if (cai_follower_is(follower, CAI_FOLLOWER_RESTS) && is_roused(job)) {
        cai_follower_mark(follower, CAI_FOLLOWER_RESTS | CAI_FOLLOWER_GAVE_UP, false);
        cai_traveller who = cai_traveller_of(job->sim, job->row, 0);
        cai_forget_trip(&who);
    }
    cai_follower_mark(follower, CAI_FOLLOWER_RETREATS, wanted_velocity(job) < 0);
}

// The top speed from which it can brake for each bend ahead, and for an end. Chords smooth over noisy nodes.
static float speed_for_bends(const plan *job, bool away, float speed) {
    const cai_bodies *bodies = &job->sim->bodies;
    const cai_species_desc *tuning = cai_tuning(bodies, job->row);
    float width = CAI_LOOK_AHEAD_RADII * job->self->radius;
    float range = cai_square(speed) / (2 * tuning->acceleration) + 2 * width;
    float stride = cai_max(width, range / BEND_SAMPLES);
    cai_cursor cursor = setting_out(job, away);
    cai_vec2 from = cai_plan(cai_cursor_point(job->path, cursor));
    cai_vec2 chords[2] = {0};
    for (int i = 0; (float)(i - 1) * stride < range; i++) {
        float walked = walk(job, &cursor, away, stride);
        if (walked < WHOLE_STRIDE * stride) {
            float room = cai_max((float)i * stride + walked, job->stray);
            return cai_min(speed, cai_braking_speed(bodies, job->row, room, 0));
        }
        cai_vec2 to = cai_plan(cai_cursor_point(job->path, cursor));
        cai_vec2 chord = cai_unit_or(cai_sub(to, from), job->self->heading);
        if (i == 0) {
            chords[0] = chords[1] = chord;
        }
        float bend = cai_distance(chord, chords[i % 2]) + SLIGHTEST_BEND;
        float cornering = cai_min(tuning->turn_rate, SWIFTEST_CORNERING) * width / bend;
        speed = cai_min(speed, cai_braking_speed(bodies, job->row, (float)(i - 2) * stride, cornering));
        chords[i % 2] = chord;
        from = to;
    }
    return speed;
}

static void steer(const plan *job) {
    const cai_bodies *bodies = &job->sim->bodies;
    cai_follower *follower = job->follower;
    bool away = cai_follower_is(follower, CAI_FOLLOWER_RETREATS);
    float speed = fabsf(wanted_velocity(job));
    float ahead = cai_look_ahead_distance(job->self);
    bool strays = job->stray > STRAYING * job->self->radius;
    if (strays) {
        speed =
            cai_max(speed, cai_min(GAIN * job->stray, cai_braking_speed(bodies, job->row, job->stray, 0)));
        ahead = cai_min(ahead, fabsf(job->error) + fabsf(follower->pace));
    }
    cai_cursor cursor = setting_out(job, away);
    walk(job, &cursor, away, ahead);
    follower->waypoint = cai_plan(cai_cursor_point(job->path, cursor));
    follower->error = fabsf(job->error) + (strays ? job->stray : 0);
    float top =
        job->orders->aim == CAI_AIM_HOME ? cai_walk_speed(bodies, job->row) : cai_run_speed(bodies, job->row);
    follower->speed = speed_for_bends(job, away, cai_min(speed, top));
}

static uint8_t come_to_rest(const plan *job) {
    cai_follower *follower = job->follower;
    const cai_orders *orders = job->orders;
    if (orders->barrier != CAI_NO_INDEX) {
        follower->blocking_link = orders->barrier;
        tell_once(job, CAI_FOLLOWER_TOLD_BLOCKED, CAI_NOTICE_BLOCKED);
        return CAI_STATE_BLOCKED;
    }
    if (orders->aim == CAI_AIM_HOME) {
        tell_once(job, CAI_FOLLOWER_TOLD_HOME, CAI_NOTICE_ARRIVED);
    } else if (orders->aim == CAI_AIM_EXIT && job->error < EXIT_CROWD * job->self->radius) {
        cai_notify(&job->sim->bodies, job->row, CAI_NOTICE_RELEASED);
    }
    return CAI_STATE_IDLE;
}

static void rearm_events(const plan *job) {
    cai_follower *follower = job->follower;
    if (job->orders->barrier != follower->blocking_link) {
        cai_follower_mark(follower, CAI_FOLLOWER_TOLD_BLOCKED, false);
    }
    if (job->orders->aim != CAI_AIM_HOME) {
        cai_follower_mark(follower, CAI_FOLLOWER_TOLD_HOME, false);
    }
}

static void watch_room(const plan *job) {
    float radius = job->self->radius;
    float intrusion = job->path->settings.safe_offset - job->bearing.distance;
    bool at_end = job->lacking > 0 && -job->error < radius;
    if (intrusion < SAFE * radius) {
        cai_follower_mark(job->follower, CAI_FOLLOWER_TOLD_CORNERED, false);
    } else if (job->orders->aim == CAI_AIM_TARGET && intrusion > ROUSED * radius &&
               (at_end || cai_follower_is(job->follower, CAI_FOLLOWER_GAVE_UP))) {
        tell_once(job, CAI_FOLLOWER_TOLD_CORNERED, CAI_NOTICE_CORNERED);
    }
}

void cai_plan_follower(cai_sim *sim, uint32_t row, const cai_orders *orders) {
    static const uint8_t moving[CAI_AIMS] = {CAI_STATE_GOING_HOME, CAI_STATE_LEAVING, CAI_STATE_FOLLOWING};
    cai_follower *follower = cai_follower_of(sim, row);
    cai_path_state *path = &sim->paths.items[follower->path];
    const cai_stance *self = &sim->bodies.before[row];
    plan job = {
        .sim = sim,
        .row = row,
        .follower = follower,
        .self = self,
        .path = path,
        .orders = orders,
        .bearing = cai_bearing_at(&path->chart, follower->spot, INFINITY),
        .stray = cai_distance(self->at, cai_plan(cai_spot_point(path, follower->spot))),
    };
    find_destination(&job);
    cai_follower_mark(follower, CAI_FOLLOWER_HEMMED_IN, job.lacking > 0 || !is_on_open_link(&job));
    rearm_events(&job);
    rest_or_move(&job);
    watch_room(&job);
    if (cai_follower_is(follower, CAI_FOLLOWER_RESTS)) {
        follower->speed = 0;
        // It may only be about to turn round, so the state waits until the body has stopped.
        bool braking = sim->states[row] == moving[orders->aim] && self->speed > CAI_SLOWEST_PACE;
        sim->states[row] = braking ? moving[orders->aim] : come_to_rest(&job);
    } else {
        steer(&job);
        sim->states[row] = moving[orders->aim];
    }
    cai_follower_mark(follower, CAI_FOLLOWER_HAS_PLAN, true);
}

void cai_stand_follower(cai_sim *sim, uint32_t row) {
    cai_follower *follower = cai_follower_of(sim, row);
    follower->speed = follower->pace = 0;
    follower->destination = cai_feet(&sim->bodies.before[row]);
    cai_follower_mark(follower, CAI_FOLLOWER_RESTS, true);
    cai_follower_mark(follower, CAI_FOLLOWER_GAVE_UP | CAI_FOLLOWER_HAS_PLAN | CAI_FOLLOWER_HEMMED_IN, false);
    sim->states[row] = CAI_STATE_IDLE;
}
