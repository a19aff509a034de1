#include "body/placing.h"

#include "base/trig.h"
#include "body/neighbours.h"
#include "body/strip.h"
#include "body/walls.h"

#define TOP_KNOCK_SPEED 100.0F // m/s

static void wake(cai_bodies *bodies, uint32_t row, uint32_t flags) {
    if (!(bodies->traits[row].presence & CAI_IS_ABSENT)) {
        cai_set_flag(bodies, row, CAI_AWAKE | flags, true);
    }
    bodies->coasts[row].left = 0;
    bodies->stirred = true;
}

static void drop_neighbours(cai_bodies *bodies, uint32_t row) {
    bodies->neighbours[row] = (cai_neighbours){0};
    cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, false);
}

void cai_retune_body(cai_bodies *bodies, uint32_t row) {
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    bodies->roles_changed = true;
    bool resized = bodies->now[row].radius != tuning->radius || bodies->traits[row].height != tuning->height;
    bodies->before[row].radius = bodies->now[row].radius = tuning->radius;
    bodies->traits[row].height = tuning->height;
    bodies->motion.acceleration[row] = tuning->acceleration * bodies->step_seconds;
    bodies->motion.turn_sine[row] =
        cai_direction(cai_min(tuning->turn_rate * bodies->step_seconds, CAI_PI / 2)).y;
    if (bodies->traits[row].collides_with == 0) {
        drop_neighbours(bodies, row);
    }
    if (bodies->traits[row].presence & CAI_IS_STEER_ONLY) {
        cai_set_flag(bodies, row, CAI_FALLING, false);
    }
    if (resized) {
        cai_alert_body(bodies, row);
    }
    wake(bodies, row, CAI_MUST_FEEL);
}

void cai_halt_body(cai_bodies *bodies, uint32_t row) {
    cai_stance *now = &bodies->now[row];
    now->speed = now->wanted_speed = 0;
    bodies->before[row] = *now;
    cai_motion *motion = &bodies->motion;
    motion->want_x[row] = now->heading.x;
    motion->want_y[row] = now->heading.y;
    motion->want_speed[row] = motion->drive[row] = 0;
    cai_close_lane(bodies, row);
    bodies->gaits[row] = CAI_GAIT_IDLE;
    bodies->coasts[row] = (cai_coast){0};
    if (bodies->handling) {
        bodies->handling[row] = (cai_handling){0};
    }
    drop_neighbours(bodies, row);
    cai_set_flag(bodies, row, CAI_AWAKE | CAI_KNOCKED | CAI_MUST_FEEL | CAI_HELD | CAI_WAITS_FOR_RAYS, false);
    bodies->stirred = bodies->roles_changed = true;
}

void cai_place_body(cai_bodies *bodies, uint32_t row, cai_point feet, cai_vec2 heading) {
    cai_stance *now = &bodies->now[row];
    now->at = cai_plan(feet);
    now->z = feet.z;
    now->heading = heading;
    cai_halt_body(bodies, row);
    if (bodies->footings) {
        bodies->footings[row] = (cai_footing){0};
    }
    if (bodies->level_moves) {
        bodies->rides[row] = (cai_ride){0};
    }
    bodies->lanes[row] = (cai_lane){0};
    cai_forget_walls(bodies, row);
    cai_set_flag(bodies, row, CAI_FALLING, false);
    cai_alert_body(bodies, row);
}

void cai_feel_anew(cai_bodies *bodies, uint32_t row) {
    cai_doubt_walls(&bodies->walls[row]);
    cai_close_lane(bodies, row);
    bodies->lanes[row].spokes = 0;
    if (bodies->footings && bodies->footings[row].bits) {
        bodies->footings[row].bits |= CAI_FOOTING_IN_DOUBT;
    }
    cai_set_flag(bodies, row, CAI_NEW_HERE | CAI_LEVEL_CHANGED, true);
    bodies->coasts[row].left = 0;
    if (!(bodies->traits[row].presence & CAI_IS_ABSENT)) {
        cai_set_flag(bodies, row, CAI_AWAKE | CAI_MUST_FEEL, true);
    }
}

void cai_alert_body(cai_bodies *bodies, uint32_t row) {
    cai_feel_anew(bodies, row);
    bodies->stirred = true;
}

static cai_point within_world(cai_point p) {
    const float most = CAI_MAX_COORDINATE;
    return (cai_point){cai_clamp(p.x, -most, most), cai_clamp(p.y, -most, most), cai_clamp(p.z, -most, most)};
}

static void shift_stance(cai_stance *stance, cai_point offset) {
    cai_point feet = within_world(cai_point_add(cai_feet(stance), offset));
    stance->at = cai_plan(feet);
    stance->z = feet.z;
}

static void shift_floor(cai_floor *floor, cai_point offset) {
    floor->point = cai_point_add(floor->point, offset);
    floor->base_z += offset.z;
}

void cai_nudge_body(cai_bodies *bodies, uint32_t row, cai_vec2 offset) {
    shift_stance(&bodies->now[row], cai_lift(offset, 0));
    cai_set_flag(bodies, row, CAI_AWAKE, true);
}

static void shift_knowledge(cai_bodies *bodies, uint32_t row, cai_point offset) {
    if (bodies->footings && bodies->footings[row].bits) {
        cai_footing *footing = &bodies->footings[row];
        shift_floor(&footing->under, offset);
        shift_floor(&footing->ahead, offset);
        footing->clear_to_z += offset.z;
    }
    bodies->motion.felt_x[row] += offset.x;
    bodies->motion.felt_y[row] += offset.y;
    cai_walls *walls = &bodies->walls[row];
    for (uint32_t i = 0; i < walls->count; i++) {
        walls->items[i].from = cai_add(walls->items[i].from, cai_plan(offset));
        walls->items[i].to = cai_add(walls->items[i].to, cai_plan(offset));
    }
}

void cai_shift_body(cai_bodies *bodies, uint32_t row, cai_point offset) {
    shift_stance(&bodies->before[row], offset);
    shift_stance(&bodies->now[row], offset);
    shift_knowledge(bodies, row, offset);
    bodies->lanes[row].z += offset.z;
    if (bodies->footings && bodies->footings[row].bits) {
        bodies->footings[row].walls_z += offset.z;
    }
}

static cai_vec2 turned_about(cai_vec2 point, cai_vec2 centre, cai_vec2 turn) {
    return cai_add(centre, cai_rotate(cai_sub(point, centre), turn));
}

static cai_vec2 turned(cai_vec2 direction, cai_vec2 turn) {
    return cai_unit_or(cai_rotate(direction, turn), turn);
}

// The walls that it knows are taken to ride along, until they are next measured.
void cai_move_with_floor(cai_bodies *bodies, uint32_t row, cai_point offset, cai_vec2 turn) {
    cai_stance *now = &bodies->now[row];
    cai_walls *walls = &bodies->walls[row];
    shift_stance(now, offset);
    shift_knowledge(bodies, row, offset);
    cai_doubt_walls(walls);
    if (turn.y == 0 && turn.x == 1) {
        return;
    }
    cai_motion *motion = &bodies->motion;
    cai_vec2 want = turned((cai_vec2){motion->want_x[row], motion->want_y[row]}, turn);
    now->heading = turned(now->heading, turn);
    motion->want_x[row] = want.x;
    motion->want_y[row] = want.y;
    cai_lay_strip(bodies, row, turned_about(cai_strip_start(bodies, row), now->at, turn),
                  turned(cai_strip_direction(bodies, row), turn));
    for (uint32_t i = 0; i < walls->count; i++) {
        walls->items[i].from = turned_about(walls->items[i].from, now->at, turn);
        walls->items[i].to = turned_about(walls->items[i].to, now->at, turn);
    }
}

void cai_carry_body(cai_bodies *bodies, uint32_t row, cai_point offset, cai_vec2 turn) {
    cai_stance *before = &bodies->before[row];
    cai_ride *ride = &bodies->rides[row];
    cai_move_with_floor(bodies, row, offset, turn);
    shift_stance(before, offset);
    if (turn.y != 0 || turn.x != 1) {
        before->heading = turned(before->heading, turn);
    }
    ride->carried = within_world(cai_point_add(ride->carried, offset));
    ride->carried_at = (uint32_t)bodies->step + 1;
    wake(bodies, row, CAI_WATCHFUL);
}

void cai_correct_body(cai_bodies *bodies, uint32_t row, cai_point feet) {
    cai_stance *now = &bodies->now[row];
    cai_point error = cai_point_sub(feet, cai_feet(now));
    if (cai_point_dot(error, error) == 0) {
        return;
    }
    float stride = now->speed * bodies->step_seconds;
    shift_stance(&bodies->before[row], error);
    now->at = cai_plan(feet);
    now->z = feet.z;
    if (cai_point_length(error) > 2 * (now->radius + stride)) {
        cai_alert_body(bodies, row);
    }
    wake(bodies, row, 0);
}

void cai_knock_body(cai_bodies *bodies, uint32_t row, cai_vec2 velocity) {
    if (!(bodies->traits[row].presence & CAI_IS_ABSENT)) {
        cai_vec2 *knock = &bodies->handling[row].knock;
        *knock = cai_limit(cai_add(*knock, velocity), TOP_KNOCK_SPEED);
        wake(bodies, row, CAI_KNOCKED);
    }
}
