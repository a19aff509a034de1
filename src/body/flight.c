#include "body/flight.h"

#include "body/walls.h"

#define TOP_FALL_SPEED 50.0F // m/s
#define LONG_FALL 40.0F      // metres, after which it casts few rays, and may be falling for ever
#define FALL_SIGHT 1000.0F   // metres

// In radii.
#define NEW_HEIGHT 0.35F // a rise or fall after which it must feel for walls anew
#define CROWN 0.7F       // from its centre: where it feels for a ceiling
#define SLIDE_STEP 0.2F  // the most that it slides in one step

#define BLOCKED 0.9F // of its glide: a shorter move has met something
#define JAMMED 0.2F  // and one this short has come to the bottom of a slide

void cai_launch_body(cai_bodies *bodies, uint32_t row, cai_point velocity) {
    if (bodies->traits[row].presence & (CAI_IS_ABSENT | CAI_IS_STEER_ONLY)) {
        return;
    }
    cai_footing *footing = &bodies->footings[row];
    if (!cai_has_flag(bodies, row, CAI_FALLING)) {
        footing->under = footing->ahead = cai_level_floor(cai_feet(&bodies->now[row]));
    }
    footing->bits = CAI_FOOTING_FOUND | (footing->bits & CAI_FOOTING_REPORTED);
    footing->glide = cai_plan(velocity);
    footing->fall_speed = -velocity.z;
    footing->clear_to_z = footing->walls_z = bodies->now[row].z;
    bodies->motion.want_speed[row] = bodies->motion.drive[row] = 0;
    if (bodies->level_moves) {
        cai_ride *ride = &bodies->rides[row];
        ride->floor = 0;
        ride->velocity = (cai_point){0, 0, 0};
        ride->turn_rate = 0;
    }
    cai_forget_walls(bodies, row);
    cai_set_flag(bodies, row, CAI_FALLING | CAI_AWAKE, true);
}

void cai_report_lost_body(cai_bodies *bodies, uint32_t row) {
    if (!(bodies->footings[row].bits & CAI_FOOTING_REPORTED)) {
        bodies->footings[row].bits |= CAI_FOOTING_REPORTED;
        cai_notify(bodies, row, CAI_NOTICE_OUT_OF_WORLD);
    }
}

// It runs on with some of its speed, until its behaviour says otherwise.
static void land(cai_bodies *bodies, uint32_t row, cai_floor floor, bool wedged) {
    cai_footing *footing = &bodies->footings[row];
    cai_stance *now = &bodies->now[row];
    float onward = wedged ? 0 : cai_dot(footing->glide, now->heading);
    bodies->motion.drive[row] = cai_clamp(onward, 0, cai_walk_speed(bodies, row));
    now->z = floor.point.z;
    footing->under = footing->ahead = floor;
    footing->glide = (cai_vec2){0, 0};
    footing->fall_speed = 0;
    footing->bits =
        CAI_FOOTING_FOUND | (wedged ? CAI_FOOTING_WEDGED : 0) | (footing->bits & CAI_FOOTING_REPORTED);
    bodies->lanes[row].spokes = 0;
    cai_forget_walls(bodies, row);
    cai_set_flag(bodies, row, CAI_FALLING, false);
    cai_set_flag(bodies, row, CAI_NEW_HERE | CAI_MUST_FEEL, true);
    cai_notify(bodies, row, CAI_NOTICE_LANDED);
}

// Down a steep face, until another one or a wall stops it.
static void slide(cai_bodies *bodies, uint32_t row, const cai_sounding *face, float progress) {
    cai_footing *footing = &bodies->footings[row];
    cai_stance *now = &bodies->now[row];
    cai_vec2 downhill = cai_unit_or(cai_plan(face->normal), (cai_vec2){0, 0});
    if ((footing->bits & CAI_FOOTING_SLIDING) &&
        (cai_dot(downhill, footing->glide) <= 0 || progress < JAMMED)) {
        land(bodies, row, face->floor, true);
        return;
    }
    float run = cai_max(face->normal.z, 0.1F) / cai_max(cai_length(cai_plan(face->normal)), 0.1F); // per drop
    float speed =
        cai_clamp(footing->fall_speed * run, now->radius, SLIDE_STEP * now->radius / bodies->step_seconds);
    footing->glide = cai_scale(downhill, speed);
    footing->fall_speed = cai_min(speed / run, TOP_FALL_SPEED);
    footing->bits |= CAI_FOOTING_SLIDING;
    now->z = face->floor.point.z;
}

// Shortens a rise to what the ceiling allows. False for want of a ray.
static bool mind_ceiling(cai_bodies *bodies, uint32_t row, float *rise) {
    static const cai_vec2 spots[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const cai_stance *now = &bodies->now[row];
    const cai_breed *breed = cai_breed_of(bodies, row);
    float head = breed->tuning.height - breed->eye_height;
    for (size_t i = 0; i < sizeof spots / sizeof *spots; i++) {
        cai_vec2 at = cai_advance(now->at, spots[i], CROWN * now->radius);
        cai_line line = {cai_lift(at, now->z + breed->eye_height), {0, 0, 1}, head + *rise};
        cai_echo echo;
        if (!cai_cast(bodies, row, CAI_RAY_WALL, &line, &echo)) {
            return false;
        }
        if (echo.hit && echo.distance > 0) {
            *rise = cai_max(echo.distance - head, 0);
        }
    }
    return true;
}

// The floor that it would pass in falling to `z`, if any.
static cai_sounding sound_fall(cai_bodies *bodies, uint32_t row, float z) {
    cai_footing *footing = &bodies->footings[row];
    const cai_stance *now = &bodies->now[row];
    float eye = cai_breed_of(bodies, row)->eye_height;
    cai_point from = cai_lift(now->at, now->z + eye);
    if (bodies->flat) {
        return (cai_sounding){.going = CAI_GOING_GOOD,
                              .floor = cai_level_floor(cai_lift(now->at, footing->under.point.z))};
    }
    if (z > footing->under.point.z - LONG_FALL || z <= footing->clear_to_z + now->radius ||
        (footing->bits & CAI_FOOTING_IN_DOUBT)) {
        float depth = eye + cai_max(now->z - z, 0) + CAI_STEP_TOLERANCE;
        cai_sounding found = cai_sound(bodies, row, from, depth);
        if (found.going == CAI_GOING_TOO_LOW && z < now->z) {
            cai_span_gap(bodies, row, from, depth, CAI_SPAN_SLOTS, &found);
        }
        if (found.going != CAI_GOING_TOO_LOW || z > footing->under.point.z - LONG_FALL) {
            return found;
        }
        found = cai_sound(bodies, row, from, FALL_SIGHT);
        if (found.going == CAI_GOING_TOO_LOW) {
            cai_report_lost_body(bodies, row);
        }
        footing->clear_to_z = found.going == CAI_GOING_GOOD      ? found.floor.point.z
                              : found.going == CAI_GOING_TOO_LOW ? from.z - FALL_SIGHT
                                                                 : now->z;
        footing->glide = (cai_vec2){0, 0};
        return found;
    }
    return (cai_sounding){.going = CAI_GOING_TOO_LOW};
}

// The share of its glide that it has moved. What stops it on the way down takes its speed. On the way up it
// presses on, and so clears a ledge that it brushes.
static float check_glide(cai_bodies *bodies, uint32_t row) {
    cai_footing *footing = &bodies->footings[row];
    cai_vec2 moved =
        cai_scale(cai_sub(bodies->now[row].at, bodies->before[row].at), 1 / bodies->step_seconds);
    float speed = cai_length(footing->glide);
    float progress = speed > 0 ? cai_length(moved) / speed : 0;
    if (progress < BLOCKED && speed > 0 && footing->fall_speed > 0 &&
        !(footing->bits & CAI_FOOTING_SLIDING)) {
        footing->glide = moved;
    }
    return progress;
}

void cai_fly_body(cai_bodies *bodies, uint32_t row) {
    cai_footing *footing = &bodies->footings[row];
    cai_stance *now = &bodies->now[row];
    const float dt = bodies->step_seconds;
    cai_set_flag(bodies, row, CAI_AWAKE, true);
    if (cai_has_flag(bodies, row, CAI_WAITS_FOR_RAYS) || (bodies->lanes[row].bits & CAI_ESCAPING)) {
        return;
    }
    float speed = cai_min(footing->fall_speed + cai_tuning(bodies, row)->gravity * dt, TOP_FALL_SPEED);
    const float wanted = -0.5F * (footing->fall_speed + speed) * dt;
    float rise = wanted;
    if (rise > 0 && !bodies->flat && !mind_ceiling(bodies, row, &rise)) {
        return;
    }
    float z = cai_clamp(now->z + rise, -(float)CAI_MAX_COORDINATE, CAI_MAX_COORDINATE);
    cai_sounding below = sound_fall(bodies, row, z);
    if (below.going == CAI_GOING_UNKNOWN) {
        return;
    }
    float progress = check_glide(bodies, row);
    footing->bits &= ~(uint32_t)CAI_FOOTING_IN_DOUBT;
    footing->fall_speed = rise < wanted ? 0 : speed;
    if (below.going != CAI_GOING_GOOD || z > below.floor.point.z) {
        now->z = z;
    } else if (rise > 0) {
        now->z = below.floor.point.z;
    } else if (below.steep) {
        slide(bodies, row, &below, progress);
    } else {
        land(bodies, row, below.floor, false);
    }
    if (fabsf(now->z - footing->walls_z) > NEW_HEIGHT * now->radius) {
        footing->walls_z = now->z;
        cai_forget_walls(bodies, row);
    }
}
