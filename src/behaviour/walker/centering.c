#include "behaviour/walker/centering.h"

#include "behaviour/influence.h"
#include "body/senses.h"

#define MEASURE_EVERY 1.8F // radii travelled
#define CHECK_EVERY 3.0F   // the same, while it holds its line
#define LASTING 5          // measures in a row, by which a niche or a doorway is past
#define AGREEMENT 0.5F     // radii by which two measures of the same walls may differ
#define ALONGSIDE 0.9F     // cosine of the widest angle between its course and a wall that it keeps to

// A wall beside it, and not one that stands across its way.
static cai_view look_aside(cai_bodies *bodies, uint32_t row, cai_vec2 aside, bool needed) {
    cai_view view = {.known = true};
    if (needed) {
        view = cai_look(bodies, row, CAI_RAY_STEER, cai_feet(&bodies->before[row]), aside,
                        cai_tuning(bodies, row)->centering_range);
    }
    float squareness = -cai_dot(view.normal, aside);
    view.blocked = view.blocked && squareness > ALONGSIDE;
    view.distance *= squareness;
    return view;
}

// How far to the left its line is. False at an opening, where the rule has no wall to go by.
static bool find_line(uint32_t rule, float distance, const cai_view *left, const cai_view *right,
                      float *error) {
    float off_left = left->blocked ? cai_min(left->distance - distance, 0) : 0;
    float off_right = right->blocked ? cai_max(distance - right->distance, 0) : 0;
    float middle = 0.5F * (left->distance - right->distance);
    bool both = left->blocked && right->blocked;
    switch (rule) {
    case CAI_CENTERING_MIDDLE:
        *error = middle;
        return both;
    case CAI_CENTERING_LEFT_WALL:
        *error = left->distance - distance;
        return left->blocked;
    case CAI_CENTERING_RIGHT_WALL:
        *error = distance - right->distance;
        return right->blocked;
    default:
        *error = both && left->distance + right->distance < 2 * distance ? middle : off_left + off_right;
        return left->blocked || right->blocked;
    }
}

static void square_with_walls(cai_walker *walker, const cai_view *left, const cai_view *right) {
    cai_vec2 none = {0, 0};
    cai_vec2 leftward = cai_sub(right->blocked ? right->normal : none, left->blocked ? left->normal : none);
    walker->course = cai_unit_or(cai_negate(cai_left(leftward)), walker->course);
}

// A new line counts when it has lasted: for two measures if it has none yet.
static bool has_lasted(cai_walker *walker, float error, float radius) {
    bool agrees = walker->measures > 0 && fabsf(error - walker->error) < AGREEMENT * radius;
    walker->measures = agrees ? (uint8_t)cai_min_u32(walker->measures + 1U, LASTING) : 1;
    walker->error = error;
    if (!(walker->bits & CAI_ON_ITS_LINE) && walker->measures == 2) {
        walker->bits |= CAI_ON_ITS_LINE;
        walker->measures = LASTING;
    }
    return walker->measures == LASTING;
}

static void measure_sides(const cai_walk *now) {
    cai_walker *walker = now->walker;
    const cai_species_desc *tuning = now->tuning;
    cai_vec2 leftward = cai_left(walker->course);
    cai_view left = look_aside(now->bodies, now->row, leftward, walker->rule != CAI_CENTERING_RIGHT_WALL);
    cai_view right =
        look_aside(now->bodies, now->row, cai_negate(leftward), walker->rule != CAI_CENTERING_LEFT_WALL);
    if (!left.known || !right.known) {
        return;
    }
    bool has_line = walker->bits & CAI_ON_ITS_LINE;
    walker->measure_in = (has_line && walker->shift == 0 ? CHECK_EVERY : MEASURE_EVERY) * tuning->radius;
    const cai_effect *effect = cai_override_of(now->sim, now->row, CAI_OVERRIDE_CENTERING);
    float distance =
        cai_max(effect ? effect->centering_distance : tuning->centering_distance, 1.1F * tuning->radius);
    float error = 0;
    if (!find_line(walker->rule, distance, &left, &right, &error)) {
        walker->measures = 0;
        return;
    }
    bool lasted = has_lasted(walker, error, tuning->radius);
    if (lasted && (fabsf(error) > tuning->centering_dead_band || walker->shift != 0)) {
        walker->shift = error;
    }
    bool keeps_to_walls = walker->rule != CAI_CENTERING_CLEAR || error != 0;
    bool has_own_course = tuning->turn_snap > 0 || tuning->steering == CAI_STEERING_SCORED ||
                          cai_override_of(now->sim, now->row, CAI_OVERRIDE_DIRECTION);
    if ((lasted || !has_line) && keeps_to_walls && !has_own_course) {
        square_with_walls(walker, &left, &right);
    }
}

void cai_keep_line(const cai_walk *now, uint32_t rule) {
    cai_walker *walker = now->walker;
    if (rule != walker->rule) {
        walker->rule = (uint8_t)rule;
        cai_forget_line(walker);
    }
    if (rule != CAI_CENTERING_OFF && walker->measure_in <= 0) {
        measure_sides(now);
    }
}

void cai_forget_line(cai_walker *walker) {
    walker->measure_in = walker->shift = 0;
    walker->measures = 0;
    cai_set_walker_bits(walker, CAI_ON_ITS_LINE, false);
}
