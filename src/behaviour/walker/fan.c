#include "behaviour/walker/fan.h"

#include "base/trig.h"
#include "behaviour/influence.h"
#include "body/neighbours.h"
#include "body/senses.h"

#define CANDIDATES_PER_STEP 2
#define FOILED 2 // setbacks after which it stops trusting the first direction that looks open
#define NO_CANDIDATE UINT8_MAX
#define UNUSABLE 1e9F
#define ROOMY_BONUS 4000 // above any score: a roomy direction costs less than 0, and a cramped one more
// Sines of the angles, into a wall and away from it, within which a direction becomes the wall's own.
#define NEARLY_INTO 0.42F
#define NEARLY_AWAY 0.27F
#define AGAINST (-0.1F) // cosine
// In radii.
#define SIDESTEP_ROOM 1.0F // that it needs to go round something
#define LEAST_ROOM 0.4F
#define FELT_RANGE 2.0F // beyond which remembered walls are left to the ray

void cai_begin_choice(cai_walker *walker, bool favours_left) {
    walker->bits |= CAI_CHOOSING;
    walker->favours_left = favours_left;
    walker->random += walker->setbacks >= CAI_DESPERATE ? CAI_GOLDEN : 0;
    walker->candidate = 0;
    walker->best = NO_CANDIDATE;
    walker->best_cost = UNUSABLE;
}

// How far the body can go. What it has felt is asked first, as that is mostly free. That and a probe
// of the floor err on the safe side, so one that is desperate rules out only what a wall ray meets.
static cai_view room_along(const cai_walk *now, cai_vec2 direction, float range) {
    float radius = now->self->radius;
    bool desperate = now->walker->setbacks > CAI_DESPERATE;
    cai_view felt = cai_room_ahead(now->bodies, now->row, direction, cai_min(range, FELT_RANGE * radius));
    if (!felt.known || (felt.blocked && !desperate)) {
        return felt;
    }
    cai_view view = (desperate ? cai_look : cai_probe)(now->bodies, now->row, CAI_RAY_STEER,
                                                       cai_feet(now->self), direction, radius + range);
    view.distance = view.blocked ? cai_max(view.distance - radius, 0) : range;
    if (felt.blocked) {
        view.blocked = true;
        view.distance = cai_min(view.distance, felt.distance + LEAST_ROOM * radius);
    }
    return view;
}

static bool is_ordered_against(const cai_walk *now, uint32_t row, cai_vec2 direction) {
    const cai_effect *order = cai_override_of(now->sim, row, CAI_OVERRIDE_DIRECTION);
    return order && cai_dot(order->direction, direction) < AGAINST;
}

// A walker will move out of the way of one under orders, unless it has contrary orders itself.
static bool will_give_way(const cai_walk *now, uint32_t other, cai_vec2 direction) {
    return cai_is_roaming(now, other) && !is_ordered_against(now, other, direction);
}

// Walkers in its way are no reason to go against its orders.
static bool is_forbidden(const cai_walk *now, cai_vec2 direction) {
    if (!(now->walker->bits & CAI_ROUNDING) || !is_ordered_against(now, now->row, direction)) {
        return false;
    }
    cai_vec2 order = cai_override_of(now->sim, now->row, CAI_OVERRIDE_DIRECTION)->direction;
    return cai_way_is_open(now, order, now->tuning->look_ahead + now->self->radius, true);
}

bool cai_way_is_open(const cai_walk *now, cai_vec2 direction, float range, bool ordered) {
    uint32_t other = cai_body_ahead(now->bodies, now->row, direction, range).row;
    if (other != CAI_NO_INDEX && !(ordered && will_give_way(now, other, direction))) {
        return false;
    }
    cai_view view = room_along(now, direction, range);
    return view.known && !view.blocked;
}

static bool is_scored(const cai_species_desc *tuning) {
    return tuning->steering == CAI_STEERING_SCORED;
}

static uint32_t candidate_count(const cai_species_desc *tuning) {
    return is_scored(tuning) ? 4 * tuning->fan_rays : 2 * tuning->fan_rays + 3;
}

// Towards the favoured side. The fan tries that side, the other, straight back, and half back.
// Scores go round the whole circle from the goal, to each side in turn.
static float candidate_angle(const cai_species_desc *tuning, uint32_t index) {
    uint32_t rays = tuning->fan_rays;
    float step = CAI_PI / 2 / (float)rays;
    if (is_scored(tuning)) {
        uint32_t steps = (index + 1) / 2;
        return (float)steps * (index % 2 ? step : -step);
    }
    if (index < 2 * rays) {
        return (float)(index % rays + 1) * (index < rays ? step : -step);
    }
    const float backwards[] = {CAI_PI, 0.75F * CAI_PI, -0.75F * CAI_PI};
    return backwards[cai_min_u32(index - 2 * rays, 2)];
}

// From 0 up to 1, and fixed for each candidate of one choice.
static float whim(const cai_walker *walker, uint32_t index) {
    return walker->setbacks >= CAI_DESPERATE ? cai_fraction_of(cai_scramble(~walker->random + index)) : 0.5F;
}

static cai_vec2 square_with_wall(cai_vec2 direction, cai_vec2 normal) {
    float away = cai_dot(direction, normal);
    return away > -NEARLY_INTO && away < NEARLY_AWAY ? cai_advance(direction, normal, -away) : direction;
}

// A sidestep is no turn of the puzzle's, so it is not snapped.
static cai_vec2 candidate_direction(const cai_walker *walker, const cai_species_desc *tuning,
                                    uint32_t index) {
    float stray = (whim(walker, index) - 0.5F) * CAI_PI / (index < 2 * tuning->fan_rays ? 6 : 3);
    stray = index == 2 * tuning->fan_rays && (walker->bits & CAI_ROUNDING) ? 0 : stray;
    float angle = (candidate_angle(tuning, index) + stray) * (walker->favours_left ? 1 : -1);
    cai_vec2 direction = cai_rotate(is_scored(tuning) ? walker->goal : walker->course, cai_direction(angle));
    if (fabsf(angle) < 0.6F * CAI_PI) {
        direction = square_with_wall(direction, walker->wall);
    }
    bool sidestep = (walker->bits & CAI_ROUNDING) && fabsf(angle) < 0.6F * CAI_PI;
    if (tuning->turn_snap > 0.001F && !sidestep) {
        return cai_direction(floorf(cai_angle(direction) / tuning->turn_snap + 0.5F) * tuning->turn_snap);
    }
    return cai_unit_or(direction, walker->course);
}

static float score(const cai_species_desc *tuning, uint32_t index, float wall_room, float body_room) {
    return tuning->obstacle_weight * (1 - wall_room / tuning->fan_range) +
           tuning->creature_weight * (1 - body_room / tuning->fan_range) +
           tuning->goal_weight * fabsf(candidate_angle(tuning, index)) / CAI_PI;
}

// How far it must go in this direction to get clear of the creature ahead. One that comes towards it
// is expected to do half, the first time.
static float way_round(const cai_walk *now, cai_vec2 direction) {
    const cai_walker *walker = now->walker;
    float radius = now->self->radius;
    uint32_t row = cai_body_ahead(now->bodies, now->row, walker->goal, now->tuning->look_ahead + radius).row;
    float sine = cai_cross(walker->goal, direction);
    if (row == CAI_NO_INDEX || fabsf(sine) < 0.1F) {
        return SIDESTEP_ROOM * radius;
    }
    const cai_stance *other = &now->bodies->before[row];
    float aside = cai_sign(sine) * cai_cross(walker->goal, cai_sub(other->at, now->self->at));
    float share = walker->setbacks == 0 && cai_is_oncoming(now, row, walker->goal) ? 0.5F : 1;
    return cai_max(share * (radius + other->radius + aside) / fabsf(sine), SIDESTEP_ROOM * radius);
}

static void keep_if_best(cai_walker *walker, float cost) {
    if (cost < walker->best_cost - 0.001F) {
        walker->best_cost = cost;
        walker->best = walker->candidate;
    }
}

static float cramped_cost(const cai_walker *walker, float room) {
    return 1 / (1 + room * (0.25F + whim(walker, 64U + walker->candidate)));
}

// A turn at a wall takes no notice of creatures at first, so that they cannot change a puzzle's outcome.
static enum cai_choice try_in_fan(const cai_walk *now, cai_vec2 direction) {
    cai_walker *walker = now->walker;
    const cai_species_desc *tuning = now->tuning;
    bool rounding = walker->bits & CAI_ROUNDING;
    bool backwards = walker->candidate >= 2 * tuning->fan_rays;
    float near = tuning->look_ahead + SIDESTEP_ROOM * tuning->radius;
    float range =
        rounding ? way_round(now, direction) : cai_min(tuning->fan_range, backwards ? near : UNUSABLE);
    bool minds_bodies = rounding || walker->setbacks > FOILED;
    float body_room = minds_bodies ? cai_body_ahead(now->bodies, now->row, direction, near).distance : near;
    if (body_room < LEAST_ROOM * tuning->radius) {
        return CAI_CHOICE_NONE;
    }
    cai_view view = room_along(now, direction, range);
    if (!view.known) {
        return CAI_CHOICE_PENDING;
    }
    // Sidesteps that lead nowhere end in going back, and going to and fro ends in a way out to the side.
    bool distrusted = walker->setbacks >= FOILED && rounding != backwards;
    if (!distrusted && !view.blocked && body_room >= near) {
        return CAI_CHOICE_OPEN;
    }
    float room = body_room < near ? cai_min(view.distance, body_room) : view.distance;
    bool futile = rounding && view.blocked && !(walker->bits & CAI_SHOULDERED);
    if (room >= LEAST_ROOM * tuning->radius && !futile) {
        keep_if_best(walker, cramped_cost(walker, room));
    }
    return CAI_CHOICE_NONE;
}

static enum cai_choice try_by_score(const cai_walk *now, cai_vec2 direction) {
    cai_walker *walker = now->walker;
    const cai_species_desc *tuning = now->tuning;
    cai_view view = room_along(now, direction, tuning->fan_range);
    if (!view.known) {
        return CAI_CHOICE_PENDING;
    }
    float body_room = cai_body_ahead(now->bodies, now->row, direction, tuning->fan_range).distance;
    float room = cai_min(view.distance, body_room);
    float least = LEAST_ROOM * tuning->radius;
    if (walker->setbacks < CAI_DESPERATE && room >= cai_min(tuning->look_ahead + least, tuning->fan_range)) {
        keep_if_best(walker, score(tuning, walker->candidate, view.distance, body_room) - ROOMY_BONUS);
    } else if (room >= least) {
        keep_if_best(walker, cramped_cost(walker, room));
    }
    return CAI_CHOICE_NONE;
}

// It has met an oncoming walker, with no room to pass or to go back.
static bool is_in_single_file(const cai_walk *now) {
    const cai_walker *walker = now->walker;
    float near = now->tuning->look_ahead + now->self->radius;
    uint32_t ahead = cai_body_ahead(now->bodies, now->row, walker->course, near).row;
    bool behind_only = walker->best == NO_CANDIDATE || walker->best == 2 * now->tuning->fan_rays;
    return !is_scored(now->tuning) && (walker->bits & CAI_ROUNDING) && behind_only && ahead != CAI_NO_INDEX &&
           cai_is_oncoming(now, ahead, walker->course);
}

// Orders come first. Else any rule that all agree on will do: it gets a whole file facing one way. No level
// is built at this angle.
static bool has_right_of_way(const cai_walk *now) {
    cai_vec2 course = now->walker->course;
    if (is_forbidden(now, cai_negate(course))) {
        return true;
    }
    uint32_t ahead =
        cai_body_ahead(now->bodies, now->row, course, now->tuning->look_ahead + now->self->radius).row;
    return (!is_ordered_against(now, ahead, course) ||
            is_ordered_against(now, now->row, cai_negate(course))) &&
           cai_dot(course, (cai_vec2){1, 0.37F}) > 0;
}

enum cai_choice cai_choose_direction(const cai_walk *now, cai_vec2 *direction) {
    cai_walker *walker = now->walker;
    const cai_species_desc *tuning = now->tuning;
    for (int tried = 0; walker->candidate < candidate_count(tuning); walker->candidate++) {
        *direction = candidate_direction(walker, tuning, walker->candidate);
        if (cai_dot(*direction, walker->course) > 0.999F || is_forbidden(now, *direction)) {
            continue;
        }
        if (tried++ == CANDIDATES_PER_STEP) {
            return CAI_CHOICE_PENDING;
        }
        enum cai_choice choice = (is_scored(tuning) ? try_by_score : try_in_fan)(now, *direction);
        if (choice != CAI_CHOICE_NONE) {
            return choice;
        }
    }
    if (is_in_single_file(now) && !has_right_of_way(now)) {
        *direction = cai_negate(walker->course);
        return CAI_CHOICE_CRAMPED;
    }
    if (walker->best == NO_CANDIDATE || (is_in_single_file(now) && walker->setbacks < 2 * CAI_DESPERATE)) {
        return CAI_CHOICE_NONE;
    }
    *direction = candidate_direction(walker, tuning, walker->best);
    return walker->best_cost < 0 ? CAI_CHOICE_OPEN : CAI_CHOICE_CRAMPED;
}
