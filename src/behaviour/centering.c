#include "behaviour/centering.h"

#include "behaviour/influence.h"
#include "body/senses.h"

#define MEASURE_EVERY 1.8F // radii travelled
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

void cai_measure_sides(cai_sim *sim, uint32_t row, uint32_t rule) {
    cai_bodies *bodies = &sim->bodies;
    cai_walker *walker = &sim->walkers[row];
    if (walker->measure_in > 0) {
        return;
    }
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    cai_view left = look_aside(bodies, row, cai_left(walker->course), rule != CAI_CENTERING_RIGHT_WALL);
    cai_view right =
        look_aside(bodies, row, cai_negate(cai_left(walker->course)), rule != CAI_CENTERING_LEFT_WALL);
    if (!left.known || !right.known) {
        return;
    }
    walker->measure_in = MEASURE_EVERY * tuning->radius;
    const cai_effect *effect = cai_override_of(sim, row, CAI_OVERRIDE_CENTERING);
    float distance =
        cai_max(effect ? effect->centering_distance : tuning->centering_distance, 1.1F * tuning->radius);
    float error = 0;
    if (!find_line(rule, distance, &left, &right, &error)) {
        walker->measures = 0;
        return;
    }
    // A sudden change is a niche or a doorway until it has lasted: four measures from a line that it
    // holds, two when it has none.
    bool agrees = walker->measures > 0 && fabsf(error - walker->error) < AGREEMENT * tuning->radius;
    bool settled = walker->bits & CAI_ON_ITS_LINE;
    walker->measures = agrees ? (uint8_t)cai_min_u32(walker->measures + 1U, 4) : 1;
    walker->error = error;
    if (walker->measures < (settled ? 4 : 2)) {
        return;
    }
    if (fabsf(error) > tuning->centering_dead_band || walker->shift != 0) {
        walker->shift = error;
    }
    walker->bits |= CAI_ON_ITS_LINE;
    bool keeps_to_walls = rule != CAI_CENTERING_CLEAR || walker->shift != 0;
    if (keeps_to_walls && tuning->turn_snap == 0 && !cai_override_of(sim, row, CAI_OVERRIDE_DIRECTION)) {
        cai_vec2 leftward = cai_sub(right.blocked ? right.normal : (cai_vec2){0, 0},
                                    left.blocked ? left.normal : (cai_vec2){0, 0});
        walker->course = cai_unit_or(cai_negate(cai_left(leftward)), walker->course);
    }
}
