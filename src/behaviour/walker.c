#include "behaviour/walker.h"

#include "base/trig.h"
#include "behaviour/centering.h"
#include "behaviour/fan.h"
#include "behaviour/influence.h"
#include "body/motion.h"
#include "body/neighbours.h"
#include "body/senses.h"

// In radii.
#define LOOK_EVERY 3.0F
#define ARRIVED 0.05F       // from where it means to stop
#define PROGRESS 2.0F       // a leg this long counts as getting somewhere
#define SQUEEZE 0.1F        // its look-ahead when it is cramped
#define GOAL_EVERY 0.7F     // between tries of its goal direction, when rounding
#define LONGEST_ROUND 10.0F // after which it gives up its former direction
#define SWAY_LENGTH 11.0F

#define SWAY 0.04F         // radians to each side
#define GLANCING 0.5F      // cosine: a wall met more squarely than this is not slid along
#define HELD_SECONDS 0.2F  // for which something that it did not foresee may stop it
#define RETRY_SECONDS 0.5F // when it is boxed in
#define STUCK_SETBACKS 6
#define NO_WALL 1e6F

typedef struct turn {
    cai_sim *sim;
    cai_bodies *bodies;
    uint32_t row;
    cai_walker *walker;
    const cai_stance *self;
    const cai_species_desc *tuning;
} turn;

static void set_bits(cai_walker *walker, uint32_t bits, bool on) {
    walker->bits = (uint8_t)(on ? walker->bits | bits : walker->bits & ~bits);
}

static uint8_t start_walking(cai_walker *walker) {
    walker->timer = walker->leg = walker->look_in = walker->measure_in = walker->shift = 0;
    walker->wall_in = NO_WALL;
    walker->measures = 0;
    set_bits(walker, CAI_ON_ITS_LINE | CAI_SWEEPS, false);
    return CAI_STATE_WALKING;
}

void cai_walker_start(cai_sim *sim, uint32_t row) {
    sim->walkers[row].random = sim->bodies.traits[row].seed;
    cai_walker_displaced(sim, row);
}

void cai_walker_displaced(cai_sim *sim, uint32_t row) {
    cai_walker *walker = &sim->walkers[row];
    cai_vec2 heading = sim->bodies.now[row].heading;
    *walker = (cai_walker){.course = heading, .goal = heading, .random = walker->random};
    sim->states[row] = start_walking(walker);
}

void cai_walker_carried(cai_sim *sim, uint32_t row, cai_vec2 by) {
    cai_walker *walker = &sim->walkers[row];
    if (by.x != 1 || by.y != 0) {
        walker->course = cai_unit_or(cai_rotate(walker->course, by), by);
        walker->goal = cai_unit_or(cai_rotate(walker->goal, by), by);
    }
}

static float reaction_time(const turn *now) {
    return 0.08F * (now->tuning->personality + cai_quirk(now->bodies, now->row, CAI_QUIRK_REACTION));
}

static uint8_t start_choosing(const turn *now, bool favours_left, bool rounding) {
    cai_walker *walker = now->walker;
    if (now->tuning->steering == CAI_STEERING_FAN && !(walker->bits & CAI_ROUNDING)) {
        walker->goal = walker->course;
    }
    walker->course = rounding && now->tuning->steering == CAI_STEERING_FAN ? walker->goal : walker->course;
    set_bits(walker, CAI_ROUNDING, rounding);
    cai_begin_choice(walker, favours_left);
    walker->timer = reaction_time(now);
    cai_want_to_stand(now->bodies, now->row);
    return CAI_STATE_ROTATING;
}

static uint8_t turn_at_wall(const turn *now) {
    uint32_t bias = cai_bias_in_effect(now->sim, now->row);
    bool left = bias == CAI_BIAS_NONE ? cai_random_bits(&now->walker->random) & 1 : bias == CAI_BIAS_LEFT;
    set_bits(now->walker, CAI_SHOULDERED, false);
    return start_choosing(now, left, false);
}

// On the side that is nearer to clear. Head on it keeps to its right whatever its bias, as the other does.
static uint8_t go_round(const turn *now, cai_vec2 to_obstacle) {
    cai_vec2 course = now->walker->bits & CAI_ROUNDING ? now->walker->goal : now->walker->course;
    return start_choosing(now, cai_cross(course, to_obstacle) < -0.1F * now->self->radius, true);
}

static uint8_t start_waiting(const turn *now, float seconds, bool boxed_in) {
    now->walker->timer = seconds;
    set_bits(now->walker, CAI_BOXED_IN, boxed_in);
    cai_want_to_stand(now->bodies, now->row);
    return CAI_STATE_IDLE;
}

static uint8_t meet_creature(const turn *now, uint32_t other_row) {
    const cai_stance *other = &now->bodies->before[other_row];
    bool is_actor = now->bodies->traits[other_row].presence & CAI_IS_ACTOR;
    bool same_way =
        cai_dot(other->heading, now->walker->course) >= cai_direction(now->tuning->same_way_angle).x &&
        (!is_actor || other->speed > 0);
    if (same_way && now->walker->waits < now->tuning->wait_retries) {
        now->walker->waits++;
        cai_notify(now->bodies, now->row, CAI_NOTICE_WAITING);
        return start_waiting(
            now, now->tuning->wait_time * (1 + 0.15F * cai_quirk(now->bodies, now->row, CAI_QUIRK_PAUSE)),
            false);
    }
    set_bits(now->walker, CAI_SHOULDERED, false);
    return go_round(now, cai_sub(other->at, now->self->at));
}

// A post or corner that only its shoulder would hit is gone round. A second one soon after is a wall.
static uint8_t meet_felt_wall(const turn *now, const cai_view *room) {
    cai_walker *walker = now->walker;
    float range = now->self->radius * 2.5F + room->distance;
    cai_view line =
        cai_probe(now->bodies, now->row, CAI_RAY_STEER, cai_feet(now->self), walker->course, range);
    if (!line.known) {
        cai_want_to_stand(now->bodies, now->row);
        return CAI_STATE_WALKING;
    }
    if (line.blocked || (walker->bits & CAI_SHOULDERED)) {
        return turn_at_wall(now);
    }
    set_bits(walker, CAI_SHOULDERED, true);
    return go_round(now, cai_scale(room->normal, -now->self->radius));
}

static uint8_t start_turning(const turn *now, cai_vec2 direction, bool sweeps) {
    now->walker->course = direction;
    now->walker->goal_in = (now->walker->bits & CAI_ROUNDING ? GOAL_EVERY : PROGRESS) * now->self->radius;
    now->walker->timer = 0;
    set_bits(now->walker, CAI_CHOOSING, false);
    set_bits(now->walker, CAI_SWEEPS, sweeps);
    return CAI_STATE_ROTATING;
}

static void notify_turn(const turn *now, cai_vec2 direction) {
    cai_vec2 course = now->walker->course;
    uint32_t aside = cai_cross(course, direction) > 0 ? CAI_NOTICE_TURNED_LEFT : CAI_NOTICE_TURNED_RIGHT;
    cai_notify(now->bodies, now->row, cai_dot(course, direction) < -0.6F ? CAI_NOTICE_TURNED_BACK : aside);
}

// The direction that it would rather go: a modifier's, the one before a sidestep, or its scored goal.
static bool turns_to_goal(const turn *now, float range) {
    cai_walker *walker = now->walker;
    const cai_effect *ordered = cai_override_of(now->sim, now->row, CAI_OVERRIDE_DIRECTION);
    bool rounding = walker->bits & CAI_ROUNDING;
    walker->goal = ordered ? ordered->direction : walker->goal;
    if (!(ordered || rounding || now->tuning->steering == CAI_STEERING_SCORED) ||
        cai_equal(walker->goal, walker->course)) {
        return false;
    }
    walker->goal_in = (rounding ? GOAL_EVERY : PROGRESS) * now->self->radius;
    if (!cai_way_is_open(now->bodies, now->row, walker->goal, range)) {
        set_bits(walker, CAI_ROUNDING, rounding && walker->leg < LONGEST_ROUND * now->self->radius);
        return false;
    }
    if (!rounding && cai_dot(walker->goal, walker->course) < 0.99F) {
        notify_turn(now, walker->goal);
    }
    set_bits(walker, CAI_ROUNDING | CAI_SQUEEZING, false);
    start_turning(now, walker->goal, !ordered);
    return true;
}

static void count_travel(const turn *now) {
    cai_walker *walker = now->walker;
    float travel = now->self->speed * now->bodies->step_seconds;
    float ahead = travel * cai_dot(now->self->heading, walker->course);
    float aside = travel * cai_cross(walker->course, now->self->heading);
    walker->leg = walker->leg < 64 * SWAY_LENGTH * now->self->radius
                      ? walker->leg + travel
                      : walker->leg - 32 * SWAY_LENGTH * now->self->radius;
    walker->look_in -= travel;
    walker->wall_in -= ahead;
    walker->goal_in = cai_max(walker->goal_in - travel, 0);
    walker->measure_in = cai_max(walker->measure_in - travel, 0);
    walker->error -= walker->measures > 0 ? aside : 0;
    walker->shift =
        fabsf(walker->shift) > 0.25F * now->tuning->centering_dead_band ? walker->shift - aside : 0;
    if (walker->leg > PROGRESS * now->self->radius) {
        walker->waits = walker->setbacks = 0;
        set_bits(walker,
                 CAI_SQUEEZING | CAI_WAS_STUCK |
                     (walker->leg > LONGEST_ROUND * now->self->radius ? CAI_SHOULDERED : 0),
                 false);
    }
}

// One ray for every few radii, and one more where it means to stop, in case the wall has gone.
static bool look_ahead(const turn *now, float stop_gap, float braking_range) {
    cai_walker *walker = now->walker;
    float radius = now->self->radius;
    if (walker->look_in > 0 && !cai_has_flag(now->bodies, now->row, CAI_LEVEL_CHANGED)) {
        return true;
    }
    cai_view view = cai_look(now->bodies, now->row, CAI_RAY_STEER, cai_feet(now->self), walker->course,
                             radius + braking_range + LOOK_EVERY * radius);
    if (view.known) {
        cai_set_flag(now->bodies, now->row, CAI_LEVEL_CHANGED, false);
        walker->wall_in = view.blocked ? view.distance - radius : NO_WALL;
        walker->look_in = cai_min(LOOK_EVERY * radius, walker->wall_in - stop_gap - 2 * ARRIVED * radius);
    }
    return view.known;
}

// Its course, bent towards its line between the walls or by its sway.
static cai_vec2 bearing(const turn *now, bool centred) {
    const cai_walker *walker = now->walker;
    float aside = cai_clamp(walker->shift / (2 * now->self->radius), -0.6F, 0.6F);
    if (!centred && now->tuning->personality > 0) {
        float phase = walker->leg / (SWAY_LENGTH * now->self->radius);
        aside = SWAY * cai_quirk(now->bodies, now->row, CAI_QUIRK_SWAY) *
                (4 * fabsf(phase - floorf(phase) - 0.5F) - 1);
    }
    return aside == 0
               ? walker->course
               : cai_unit_or(cai_advance(walker->course, cai_left(walker->course), aside), walker->course);
}

// Walking and centering.
static uint8_t walk(const turn *now, float speed) {
    cai_bodies *bodies = now->bodies;
    cai_walker *walker = now->walker;
    float radius = now->self->radius;
    count_travel(now);
    bool close_quarters = walker->bits & (CAI_SQUEEZING | CAI_ROUNDING);
    float stop_gap =
        close_quarters ? cai_min(SQUEEZE * radius, now->tuning->look_ahead) : now->tuning->look_ahead;
    float range = stop_gap + speed * (0.5F * speed / now->tuning->acceleration + 2 * bodies->step_seconds);
    float goal_range = now->tuning->look_ahead + (walker->bits & CAI_ROUNDING ? 1 : 2) * radius;
    if (walker->goal_in <= 0 && turns_to_goal(now, goal_range)) {
        return CAI_STATE_ROTATING;
    }
    cai_view room = {.known = true};
    if (cai_has_flag(bodies, now->row, CAI_HAS_WALLS)) {
        room = cai_room_ahead(bodies, now->row, walker->course, cai_min(range, walker->wall_in));
    }
    if (!look_ahead(now, stop_gap, range) || !room.known) {
        cai_want_to_stand(bodies, now->row);
        return now->sim->states[now->row];
    }
    bool felt = room.blocked && -cai_dot(room.normal, walker->course) > GLANCING &&
                room.distance < walker->wall_in - 0.5F * radius;
    float wall_gap = felt ? room.distance : walker->wall_in;
    cai_encounter other = cai_body_ahead(bodies, now->row, walker->course, range);
    float reached = stop_gap + ARRIVED * radius + now->self->speed * bodies->step_seconds;
    walker->timer = cai_has_flag(bodies, now->row, CAI_HELD) ? walker->timer + bodies->step_seconds : 0;

    if (wall_gap <= reached || walker->timer > HELD_SECONDS) {
        if ((walker->bits & CAI_ROUNDING) && turns_to_goal(now, SQUEEZE * radius + radius)) {
            return CAI_STATE_ROTATING;
        }
        return felt ? meet_felt_wall(now, &room) : turn_at_wall(now);
    }
    if (other.row != CAI_NO_INDEX && other.distance <= reached) {
        return meet_creature(now, other.row);
    }

    uint32_t rule = cai_centering_in_effect(now->sim, now->row);
    if (rule != CAI_CENTERING_OFF && !close_quarters) {
        cai_measure_sides(now->sim, now->row, rule);
    } else {
        walker->shift = 0;
    }
    if (wall_gap < range) {
        speed = cai_min(speed, cai_braking_speed(bodies, now->row, wall_gap - stop_gap, 0));
    }
    if (other.row != CAI_NO_INDEX) {
        const cai_stance *stance = &bodies->before[other.row];
        float away = cai_max(cai_dot(stance->heading, walker->course) * stance->speed, 0);
        speed = cai_min(speed, cai_braking_speed(bodies, now->row, other.distance - stop_gap, away));
    }
    cai_want(bodies, now->row, bearing(now, rule != CAI_CENTERING_OFF), speed);
    return walker->shift != 0 ? CAI_STATE_CENTERING : CAI_STATE_WALKING;
}

static uint8_t choose(const turn *now) {
    cai_walker *walker = now->walker;
    cai_vec2 direction = walker->course;
    enum cai_choice choice = cai_choose_direction(now->sim, now->row, &direction);
    if (choice == CAI_CHOICE_PENDING) {
        return CAI_STATE_ROTATING;
    }
    walker->setbacks =
        (uint8_t)cai_min_u32(walker->setbacks + (choice == CAI_CHOICE_NONE ? 2U : 1U), STUCK_SETBACKS);
    if (walker->setbacks == STUCK_SETBACKS && !(walker->bits & CAI_WAS_STUCK)) {
        set_bits(walker, CAI_WAS_STUCK, true);
        cai_notify(now->bodies, now->row, CAI_NOTICE_STUCK);
    }
    if (choice == CAI_CHOICE_NONE) {
        return start_waiting(now, RETRY_SECONDS, true);
    }
    set_bits(walker, CAI_ROUNDING,
             (walker->bits & CAI_ROUNDING) && cai_dot(direction, walker->course) > -0.3F);
    set_bits(walker, CAI_SQUEEZING, choice == CAI_CHOICE_CRAMPED);
    walker->waits = 0;
    if (!(walker->bits & CAI_ROUNDING)) {
        notify_turn(now, direction);
    }
    return start_turning(now, direction, false);
}

static uint8_t rotate(const turn *now, float speed) {
    cai_walker *walker = now->walker;
    if (walker->timer > 0) {
        walker->timer -= now->bodies->step_seconds;
        return CAI_STATE_ROTATING;
    }
    if (walker->bits & CAI_CHOOSING) {
        return choose(now);
    }
    // Straight back is as far either way, so the favoured side settles it.
    float alignment = cai_dot(now->self->heading, walker->course);
    cai_vec2 aim = alignment < -0.98F ? cai_scale(cai_left(now->self->heading), walker->favours_left ? 1 : -1)
                                      : walker->course;
    cai_want(now->bodies, now->row, aim, walker->bits & CAI_SWEEPS ? 0.5F * speed : 0);
    return alignment > 0.98F ? start_walking(walker) : CAI_STATE_ROTATING;
}

static uint8_t idle(const turn *now, float speed) {
    cai_walker *walker = now->walker;
    walker->timer -= now->bodies->step_seconds;
    bool told = (walker->bits & CAI_BOXED_IN) && cai_has_flag(now->bodies, now->row, CAI_LEVEL_CHANGED);
    if (walker->timer > 0.5F * now->bodies->step_seconds && !told) {
        return CAI_STATE_IDLE;
    }
    now->sim->states[now->row] = start_walking(walker);
    return walk(now, speed);
}

static uint8_t decide(const turn *now, uint8_t state) {
    float speed = cai_walk_speed(now->bodies, now->row);
    if (speed == 0) {
        return start_waiting(now, 0, false);
    }
    switch (state) {
    case CAI_STATE_ROTATING:
        return rotate(now, speed);
    case CAI_STATE_IDLE:
        return idle(now, speed);
    default:
        return walk(now, speed);
    }
}

void cai_walkers_decide(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = first; row < end; row++) {
        if (cai_behaves_as(sim, row, CAI_BEHAVIOUR_WALKER) && cai_can_act(bodies, row)) {
            turn now = {sim, bodies, row, &sim->walkers[row], &bodies->before[row], cai_tuning(bodies, row)};
            sim->states[row] = decide(&now, sim->states[row]);
        }
    }
}
