#include "behaviour/walker/lookout.h"

#include "body/motion.h"
#include "body/neighbours.h"
#include "body/senses.h"

// In radii.
#define LOOK_EVERY 4.0F
#define ARRIVED 0.05F      // from where it means to stop
#define GRAZE_EVERY 3.0F   // between questions about what it brushes
#define LONGEST_LINE 12.0F // of such a question: a wall that its line meets later is slid along
#define LONGEST_COAST 0.9F

#define GLANCING 0.5F     // cosine: it does not brake for what it meets less squarely
#define HELD_SECONDS 0.2F // for which something that it did not foresee may stop it

// One ray for every few radii, and one more where it means to stop, in case the wall has gone.
static bool look_ahead(const cai_walk *now, float stop_gap, float range, float reached) {
    cai_walker *walker = now->walker;
    float radius = now->self->radius;
    if (walker->look_in > 0 && walker->wall_in > reached &&
        !cai_has_flag(now->bodies, now->row, CAI_LEVEL_CHANGED)) {
        return true;
    }
    cai_view view = cai_look(now->bodies, now->row, CAI_RAY_STEER, cai_feet(now->self), walker->course,
                             radius + range + LOOK_EVERY * radius);
    if (view.known) {
        cai_set_flag(now->bodies, now->row, CAI_LEVEL_CHANGED, false);
        walker->wall_in = view.blocked ? view.distance - radius : CAI_NO_WALL;
        walker->wall = view.blocked ? view.normal : (cai_vec2){0, 0};
        float until_braking = walker->wall_in - range;
        walker->look_in =
            cai_min(LOOK_EVERY * radius, until_braking > stop_gap ? until_braking : CAI_NO_WALL);
    }
    return view.known;
}

// Whether its own line meets the thing that its body is about to touch.
static enum cai_obstacle examine(const cai_walk *now, const cai_view *room, float approach) {
    float radius = now->self->radius;
    float range = room->distance + radius * cai_min(1.5F + 1 / cai_max(approach, 0.01F), LONGEST_LINE);
    cai_view line =
        cai_probe(now->bodies, now->row, CAI_RAY_STEER, cai_feet(now->self), now->walker->course, range);
    if (!line.known) {
        return CAI_OBSTACLE_UNKNOWN;
    }
    now->walker->graze_in = GRAZE_EVERY * radius;
    if (!line.blocked && approach <= GLANCING) {
        return CAI_OBSTACLE_NONE;
    }
    bool has_normal = line.blocked && cai_dot(line.normal, now->walker->course) > -0.99999F;
    now->walker->wall = has_normal ? line.normal : room->normal;
    return line.blocked ? CAI_OBSTACLE_WALL : CAI_OBSTACLE_CORNER;
}

// Walls and ledges that the body has felt, where they come before what the look-ahead ray met.
static enum cai_obstacle feel_ahead(const cai_walk *now, float range, float reached, float *gap) {
    cai_walker *walker = now->walker;
    float limit = cai_min(range, walker->wall_in - 0.25F * now->self->radius);
    if (!cai_has_flag(now->bodies, now->row, CAI_HAS_WALLS) || limit <= 0 ||
        walker->setbacks > CAI_DESPERATE) {
        return CAI_OBSTACLE_NONE;
    }
    cai_view room = cai_room_ahead(now->bodies, now->row, walker->course, limit);
    if (!room.known || !room.blocked) {
        return room.known ? CAI_OBSTACLE_NONE : CAI_OBSTACLE_UNKNOWN;
    }
    float approach = -cai_dot(room.normal, walker->course);
    *gap = approach > GLANCING ? room.distance : *gap;
    bool asks = room.distance <= reached && (approach > GLANCING || walker->graze_in <= 0);
    return asks ? examine(now, &room, approach) : CAI_OBSTACLE_NONE;
}

static bool is_held_too_long(const cai_walk *now) {
    bool edges_along = now->walker->setbacks > CAI_DESPERATE && now->self->speed > 0.1F * now->self->radius;
    bool held = cai_has_flag(now->bodies, now->row, CAI_HELD);
    now->walker->timer = held ? now->walker->timer + (edges_along ? 0.3F : 1) * now->bodies->step_seconds : 0;
    return now->walker->timer > HELD_SECONDS;
}

static void mind_creatures(const cai_walk *now, float stop_gap, float range, float reached,
                           cai_outlook *outlook) {
    cai_body_hit other = cai_body_ahead(now->bodies, now->row, now->walker->course, range);
    if (other.row == CAI_NO_INDEX) {
        return;
    }
    const cai_stance *stance = &now->bodies->before[other.row];
    float away = cai_max(cai_dot(stance->heading, now->walker->course) * stance->speed, 0);
    outlook->speed =
        cai_min(outlook->speed, cai_braking_speed(now->bodies, now->row, other.distance - stop_gap, away));
    outlook->other = other.row;
    outlook->reached = other.distance <= reached ? CAI_OBSTACLE_CREATURE : CAI_OBSTACLE_NONE;
}

cai_outlook cai_look_out(const cai_walk *now, float speed, float stop_gap) {
    cai_bodies *bodies = now->bodies;
    float radius = now->self->radius;
    float range = stop_gap + speed * (0.5F * speed / now->tuning->acceleration + 2 * bodies->step_seconds);
    float reached = stop_gap + ARRIVED * radius + now->self->speed * bodies->step_seconds;
    cai_outlook outlook = {CAI_OBSTACLE_UNKNOWN, CAI_NO_INDEX, speed, 0};
    if (!look_ahead(now, stop_gap, range, reached)) {
        return outlook;
    }
    float gap = now->walker->wall_in;
    outlook.reached = feel_ahead(now, range + LONGEST_COAST * radius, reached, &gap);
    if (outlook.reached == CAI_OBSTACLE_NONE && (gap <= reached || is_held_too_long(now))) {
        outlook.reached = CAI_OBSTACLE_WALL;
    }
    if (gap < range) {
        outlook.speed = cai_min(speed, cai_braking_speed(bodies, now->row, gap - stop_gap, 0));
    }
    if (outlook.reached == CAI_OBSTACLE_NONE && cai_has_flag(bodies, now->row, CAI_HAS_NEIGHBOURS) &&
        now->walker->setbacks <= CAI_DESPERATE) {
        mind_creatures(now, stop_gap, range, reached, &outlook);
    }
    outlook.clear = cai_min(cai_min(gap - range, now->walker->look_in), LONGEST_COAST * radius);
    return outlook;
}
