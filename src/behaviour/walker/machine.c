// Each function that returns a uint8_t gives the next cai_state.
#include "behaviour/walker/machine.h"

#include "base/trig.h"
#include "behaviour/influence.h"
#include "behaviour/walker/centering.h"
#include "behaviour/walker/fan.h"
#include "behaviour/walker/lookout.h"
#include "behaviour/walker/stride.h"
#include "body/motion.h"
#include "body/neighbours.h"
#include "body/walls.h"

// In radii.
#define SQUEEZE 0.1F     // its look-ahead when it is cramped
#define GOAL_EVERY 2.0F  // between tries of its goal direction
#define ROUND_EVERY 0.7F // the same, when rounding
#define OFF_CENTRE 0.1F  // of an obstacle, beyond which one side is the shorter way round

#define REACTION_SECONDS 0.08F // on average, to the first of several obstacles
#define COURTESY_SECONDS 0.6F  // for one that crosses its way to pass
#define RETRY_SECONDS 0.4F     // when it is boxed in
#define HEMMED_IN 2            // setbacks after which walkers with fewer step aside for it
#define STUCK_SETBACKS 12

static uint8_t start_walking(cai_walker *walker) {
    walker->timer = walker->leg = walker->look_in = walker->graze_in = 0;
    walker->wall_in = CAI_NO_WALL;
    cai_forget_line(walker);
    cai_set_walker_bits(walker, CAI_SWEEPS | CAI_CHOOSING, false);
    return CAI_STATE_WALKING;
}

static uint8_t start_waiting(const cai_walk *now, float seconds, bool boxed_in) {
    now->walker->timer = seconds;
    cai_set_walker_bits(now->walker, CAI_BOXED_IN, boxed_in);
    cai_want_to_stand(now->bodies, now->row);
    return CAI_STATE_IDLE;
}

// The fan spreads from the direction that it had before any sidestep.
static uint8_t start_choosing(const cai_walk *now, bool favours_left, bool rounding) {
    cai_walker *walker = now->walker;
    if (now->tuning->steering == CAI_STEERING_FAN) {
        walker->goal = walker->bits & CAI_ROUNDING ? walker->goal : walker->course;
        walker->course = walker->goal;
    }
    cai_set_walker_bits(walker, CAI_ROUNDING, rounding);
    cai_begin_choice(walker, favours_left);
    float slowness = now->tuning->personality + cai_quirk(now->bodies, now->row, CAI_QUIRK_REACTION);
    walker->timer = walker->setbacks == 0 ? REACTION_SECONDS * slowness : 0;
    cai_want_to_stand(now->bodies, now->row);
    return CAI_STATE_ROTATING;
}

static uint8_t start_turning(const cai_walk *now, cai_vec2 direction, bool sweeps) {
    cai_walker *walker = now->walker;
    cai_vec2 course = walker->course;
    if (!(walker->bits & CAI_ROUNDING) && cai_dot(course, direction) < 0.999F) {
        uint32_t aside = cai_cross(course, direction) > 0 ? CAI_NOTICE_TURNED_LEFT : CAI_NOTICE_TURNED_RIGHT;
        cai_notify(now->bodies, now->row,
                   cai_dot(course, direction) < -0.6F ? CAI_NOTICE_TURNED_BACK : aside);
    }
    walker->course = direction;
    walker->goal_in = (walker->bits & CAI_ROUNDING ? ROUND_EVERY : GOAL_EVERY) * now->self->radius;
    walker->timer = 0;
    cai_set_walker_bits(walker, CAI_CHOOSING, false);
    cai_set_walker_bits(walker, CAI_SWEEPS, sweeps);
    return CAI_STATE_ROTATING;
}

static bool leans_left(const cai_walk *now) {
    uint32_t bias = cai_bias_in_effect(now->sim, now->row);
    return bias == CAI_BIAS_NONE ? cai_random_bits(&now->walker->random) & 1 : bias == CAI_BIAS_LEFT;
}

// There is no getting round one that goes along with it.
static bool is_past_creature(const cai_walk *now, float range) {
    uint32_t row = cai_body_ahead(now->bodies, now->row, now->walker->goal, range).row;
    const cai_stance *other = row == CAI_NO_INDEX ? NULL : &now->bodies->before[row];
    return !other || (other->speed > 0 && cai_dot(other->heading, now->walker->course) > 0.9F);
}

// The direction that it would rather go: a modifier's, the one before a sidestep, or its scored goal.
// Once past a creature it faces its old way whatever the walls, so that a meeting changes no puzzle.
static bool turns_to_goal(const cai_walk *now, float range) {
    cai_walker *walker = now->walker;
    const cai_effect *ordered = cai_override_of(now->sim, now->row, CAI_OVERRIDE_DIRECTION);
    // A sidestep that leads against its orders ends at once.
    bool disobeys = ordered && cai_dot(ordered->direction, walker->course) < -0.1F &&
                    cai_way_is_open(now, ordered->direction, range, true);
    bool rounding = (walker->bits & CAI_ROUNDING) && !disobeys;
    bool scored = now->tuning->steering == CAI_STEERING_SCORED;
    walker->goal = ordered && (scored || !rounding) ? ordered->direction : walker->goal;
    if (!(ordered || rounding || scored) || cai_equal(walker->goal, walker->course)) {
        return false;
    }
    walker->goal_in = (rounding || ordered ? ROUND_EVERY : GOAL_EVERY) * now->self->radius;
    bool open = rounding && !scored && !(walker->bits & CAI_SHOULDERED)
                    ? is_past_creature(now, range)
                    : disobeys || cai_way_is_open(now, walker->goal, range, ordered && !rounding);
    if (open) {
        start_turning(now, walker->goal, !ordered && cai_dot(walker->goal, walker->course) > 0.3F);
        cai_set_walker_bits(walker, CAI_ROUNDING | CAI_SQUEEZING, false);
    }
    return open;
}

static uint8_t meet_wall(const cai_walk *now) {
    cai_walker *walker = now->walker;
    if (walker->bits & CAI_ROUNDING) {
        if (turns_to_goal(now, now->self->radius)) {
            return CAI_STATE_ROTATING;
        }
        if (!(walker->bits & CAI_SHOULDERED)) {
            walker->wall = (cai_vec2){0, 0};
            return start_choosing(now, !walker->favours_left, true);
        }
    }
    cai_set_walker_bits(walker, CAI_SHOULDERED, false);
    return start_choosing(now, leans_left(now), false);
}

// One that it meets again and again without getting anywhere is a wall.
static uint8_t meet_corner(const cai_walk *now) {
    cai_walker *walker = now->walker;
    if (walker->setbacks > 1 || (walker->bits & CAI_ROUNDING)) {
        return meet_wall(now);
    }
    bool left = cai_cross(walker->course, walker->wall) > 0;
    walker->wall = (cai_vec2){0, 0};
    cai_set_walker_bits(walker, CAI_SHOULDERED, true);
    return start_choosing(now, left, true);
}

// The shorter way, judged by where the other will be. If that is even, its bias decides; but two
// walkers that meet head on both keep right, or they could mirror each other for ever.
static bool passes_on_left(const cai_walk *now, uint32_t other_row) {
    const cai_stance *other = &now->bodies->before[other_row];
    cai_vec2 course = now->walker->bits & CAI_ROUNDING ? now->walker->goal : now->walker->course;
    bool crossing = cai_is_roaming(now, other_row) && fabsf(cai_cross(course, other->heading)) > 0.5F;
    cai_vec2 soon = cai_advance(other->at, other->heading, crossing ? other->radius : 0.2F * other->speed);
    float aside = cai_cross(course, cai_sub(soon, now->self->at));
    bool oncoming = cai_is_oncoming(now, other_row, course);
    if (fabsf(aside) > (oncoming ? 3 : 1) * OFF_CENTRE * now->self->radius) {
        return aside < 0;
    }
    return !oncoming && leans_left(now);
}

static uint8_t meet_creature(const cai_walk *now, uint32_t other_row) {
    cai_walker *walker = now->walker;
    const cai_stance *other = &now->bodies->before[other_row];
    bool has_heading = !(now->bodies->traits[other_row].presence & CAI_IS_ACTOR) || other->speed > 0;
    bool same_way = has_heading &&
                    cai_dot(other->heading, walker->course) >= cai_direction(now->tuning->same_way_angle).x;
    bool jammed = walker->setbacks >= HEMMED_IN || now->bodies->neighbours[now->row].superiors != 0;
    if (same_way && !jammed && walker->waits < now->tuning->wait_retries) {
        walker->waits++;
        cai_notify(now->bodies, now->row, CAI_NOTICE_WAITING);
        float patience = 1 + 0.15F * cai_quirk(now->bodies, now->row, CAI_QUIRK_PAUSE);
        return start_waiting(now, now->tuning->wait_time * patience, false);
    }
    walker->wall = (cai_vec2){0, 0};
    cai_set_walker_bits(walker, CAI_SHOULDERED, false);
    uint8_t state = start_choosing(now, passes_on_left(now, other_row), true);
    // One that has turned a corner just ahead is about to be gone.
    bool lets_pass = walker->setbacks == 0 && cai_is_roaming(now, other_row) &&
                     cai_dot(other->heading, walker->course) > -0.3F && !same_way;
    walker->timer += lets_pass ? COURTESY_SECONDS : 0;
    return state;
}

// Walking and centering.
static uint8_t walk(const cai_walk *now, float speed) {
    cai_walker *walker = now->walker;
    float radius = now->self->radius;
    float look_ahead = now->tuning->look_ahead;
    cai_count_travel(now);
    // One that has just turned heeds an order at once, or it could cross a thin zone first.
    bool new_order =
        walker->goal_in > ROUND_EVERY * radius && cai_override_of(now->sim, now->row, CAI_OVERRIDE_DIRECTION);
    if ((walker->goal_in <= 0 || new_order) &&
        turns_to_goal(now, look_ahead + (walker->bits & CAI_ROUNDING ? 1 : 2) * radius)) {
        return CAI_STATE_ROTATING;
    }
    bool cramped = walker->bits & (CAI_SQUEEZING | CAI_ROUNDING);
    cai_outlook outlook =
        cai_look_out(now, speed, cramped ? cai_min(SQUEEZE * radius, look_ahead) : look_ahead);
    switch (outlook.reached) {
    case CAI_OBSTACLE_WALL:
        return meet_wall(now);
    case CAI_OBSTACLE_CORNER:
        return meet_corner(now);
    case CAI_OBSTACLE_CREATURE:
        return meet_creature(now, outlook.other);
    case CAI_OBSTACLE_UNKNOWN:
        cai_want_to_stand(now->bodies, now->row);
        break;
    default:
        cai_keep_line(now, cramped ? CAI_CENTERING_OFF : cai_centering_in_effect(now->sim, now->row));
        cai_stride(now, outlook.speed, cramped ? 0 : outlook.clear);
    }
    return walker->shift != 0 ? CAI_STATE_CENTERING : CAI_STATE_WALKING;
}

// Walls alone leave it no hope, while a crowd may yet thin out.
static void note_setback(const cai_walk *now, enum cai_choice choice) {
    cai_walker *walker = now->walker;
    bool walled_in = choice == CAI_CHOICE_NONE && !cai_has_flag(now->bodies, now->row, CAI_HAS_NEIGHBOURS);
    walker->setbacks =
        (uint8_t)cai_min_u32(walker->setbacks + (walled_in ? STUCK_SETBACKS / 2U : 1U), STUCK_SETBACKS);
    if (walker->setbacks == STUCK_SETBACKS && !(walker->bits & CAI_WAS_STUCK)) {
        cai_set_walker_bits(walker, CAI_WAS_STUCK, true);
        cai_notify(now->bodies, now->row, CAI_NOTICE_STUCK);
    }
}

static uint8_t choose(const cai_walk *now) {
    cai_walker *walker = now->walker;
    cai_vec2 direction = walker->course;
    enum cai_choice choice = cai_choose_direction(now, &direction);
    if (choice == CAI_CHOICE_PENDING) {
        return CAI_STATE_ROTATING;
    }
    note_setback(now, choice);
    if (choice == CAI_CHOICE_NONE) {
        return start_waiting(now, RETRY_SECONDS, true);
    }
    // On rough ground its guesses at ledges can fence in a body that walked there. It feels for them anew.
    if (walker->setbacks > CAI_DESPERATE && now->bodies->walls[now->row].ledges) {
        cai_forget_walls(now->bodies, now->row);
        now->bodies->motion.felt_reach[now->row] = 0;
    }
    float onward = cai_dot(direction, walker->course);
    cai_set_walker_bits(walker, CAI_ROUNDING, (walker->bits & CAI_ROUNDING) && onward > -0.3F);
    cai_set_walker_bits(walker, CAI_SQUEEZING, choice == CAI_CHOICE_CRAMPED);
    walker->waits = 0;
    walker->turned_back = onward < -0.6F;
    return start_turning(now, direction, choice == CAI_CHOICE_OPEN && onward > 0.8F);
}

// Whether the creature that it has just stopped for has gone before it chose a way round.
static bool way_has_cleared(const cai_walk *now) {
    const cai_walker *walker = now->walker;
    float near = now->tuning->look_ahead + now->self->radius;
    return (walker->bits & (CAI_CHOOSING | CAI_ROUNDING | CAI_SHOULDERED)) == (CAI_CHOOSING | CAI_ROUNDING) &&
           walker->setbacks == 0 &&
           cai_body_ahead(now->bodies, now->row, walker->course, near).row == CAI_NO_INDEX;
}

static uint8_t rotate(const cai_walk *now, float speed) {
    cai_walker *walker = now->walker;
    if (way_has_cleared(now)) {
        cai_set_walker_bits(walker, CAI_ROUNDING, false);
        start_turning(now, walker->course, true);
    }
    if (walker->timer > 0) {
        walker->timer -= now->bodies->step_seconds;
        return CAI_STATE_ROTATING;
    }
    if (walker->bits & CAI_CHOOSING) {
        return choose(now);
    }
    // Straight back is as far either way, so the favoured side settles it.
    float alignment = cai_dot(now->self->heading, walker->course);
    cai_vec2 aim = alignment < -0.995F
                       ? cai_scale(cai_left(now->self->heading), walker->favours_left ? 1 : -1)
                       : walker->course;
    cai_want(now->bodies, now->row, aim, walker->bits & CAI_SWEEPS ? 0.5F * speed : 0);
    return alignment > 0.98F ? start_walking(walker) : CAI_STATE_ROTATING;
}

static uint8_t idle(const cai_walk *now, float speed) {
    cai_walker *walker = now->walker;
    walker->timer -= now->bodies->step_seconds;
    bool told = (walker->bits & CAI_BOXED_IN) && cai_has_flag(now->bodies, now->row, CAI_LEVEL_CHANGED);
    if (walker->timer > 0.5F * now->bodies->step_seconds && !told) {
        return CAI_STATE_IDLE;
    }
    start_walking(walker);
    return walk(now, speed);
}

static uint8_t decide(const cai_walk *now, uint8_t state) {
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

uint8_t cai_walker_think(cai_sim *sim, uint32_t row, float seconds) {
    cai_bodies *bodies = &sim->bodies;
    cai_walk now = {
        sim, bodies, row, cai_walker_of(sim, row), &bodies->before[row], cai_tuning(bodies, row), seconds};
    uint8_t state = decide(&now, sim->states[row]);
    bool hemmed_in = now.walker->setbacks >= HEMMED_IN && bodies->traits[row].speed_scale > 0;
    int rank =
        now.walker->setbacks + (cai_override_of(sim, row, CAI_OVERRIDE_DIRECTION) ? STUCK_SETBACKS : 0);
    sim->crowd.walker_ranks[row] = (uint8_t)(hemmed_in ? 1 + rank : 1);
    cai_set_flag(bodies, row, CAI_HEMMED_IN, hemmed_in);
    return state;
}

void cai_reset_walker(cai_sim *sim, uint32_t row) {
    cai_walker *walker = cai_walker_of(sim, row);
    cai_vec2 heading = sim->bodies.now[row].heading;
    *walker = (cai_walker){.course = heading, .goal = heading, .random = walker->random};
    sim->states[row] = start_walking(walker);
    sim->crowd.walker_ranks[row] = 1;
}
