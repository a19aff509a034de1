#include "body/terrain.h"

// Samples that one cai_step_to() may take to tell stairs from a cliff.
#define MAX_SAMPLES 6

#define DIP 0.25F // radii: a floor that is no lower than this may not be a gap's

const cai_vec2 cai_gap_spans[CAI_SPAN_SLOTS] = {{0.32F, 0.15F}, {-0.2F, 0.56F}, {0.58F, -0.12F},
                                                {0.4F, 0.44F},  {0.95F, 0},     {0, 0.95F}};

cai_view cai_cast_beam(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_beam *beam,
                       cai_echo *echo) {
    bool known = cai_send_beam(bodies, row, purpose, beam, echo);
    return cai_view_of(beam, echo, known);
}

bool cai_passes_at(cai_bodies *bodies, uint32_t row, cai_beam beam, float height, float range) {
    beam.height = height;
    beam.range = range;
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, CAI_RAY_WALL, &beam, &echo);
    return view.known && !view.blocked;
}

cai_vec2 cai_guess_normal(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_beam *beam,
                          float distance) {
    float radius = bodies->before[row].radius;
    cai_vec2 direction = beam->direction;
    cai_beam aside = *beam;
    aside.direction = cai_unit_or(
        cai_advance(direction, cai_left(direction), 0.1F * radius / cai_max(distance, radius)), direction);
    aside.range = distance + radius;
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, purpose, &aside, &echo);
    cai_vec2 along = cai_sub(cai_scale(aside.direction, view.distance), cai_scale(direction, distance));
    cai_vec2 back = cai_negate(direction);
    return echo.hit && cai_length(along) < radius ? cai_unit_or(cai_left(along), back) : back;
}

cai_sounding cai_sound(cai_bodies *bodies, uint32_t row, cai_point from, float depth) {
    const cai_line line = {from, {0, 0, -1}, depth};
    cai_echo echo;
    bool known = cai_cast(bodies, row, CAI_RAY_GROUND, &line, &echo);
    if (!echo.hit) {
        return (cai_sounding){.going = known ? CAI_GOING_TOO_LOW : CAI_GOING_UNKNOWN};
    }
    if (echo.distance == 0) {
        return (cai_sounding){.going = CAI_GOING_TOO_HIGH, .surface = echo.surface};
    }
    return cai_read_floor(bodies, row, &line, &echo);
}

void cai_span_gap(cai_bodies *bodies, uint32_t row, cai_point from, float depth, enum cai_spans spans,
                  cai_sounding *sounding) {
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    cai_vec2 at = cai_plan(from);
    float least =
        sounding->going == CAI_GOING_GOOD ? sounding->floor.point.z + DIP * tuning->radius : from.z - depth;
    for (uint32_t i = 0; i < (uint32_t)spans; i++) {
        cai_sounding sides[2];
        float heights[2];
        uint32_t found = 0;
        // The far side first, as at a ledge that settles it.
        float far = cai_sign(cai_dot(cai_gap_spans[i], cai_sub(at, bodies->before[row].at))) * tuning->radius;
        for (; found < 2; found++) {
            cai_vec2 side = cai_advance(at, cai_gap_spans[i], found == 0 ? far : -far);
            sides[found] = cai_sound(bodies, row, cai_lift(side, from.z), depth);
            if (sides[found].going == CAI_GOING_UNKNOWN) {
                sounding->going = CAI_GOING_UNKNOWN;
                return;
            }
            heights[found] = cai_floor_z(&sides[found].floor, at);
            if (sides[found].going != CAI_GOING_GOOD || sides[found].steep || heights[found] < least) {
                break;
            }
        }
        if (found == 2 && fabsf(heights[0] - heights[1]) <= tuning->step_height + CAI_STEP_TOLERANCE) {
            uint32_t lower = heights[1] < heights[0];
            *sounding = sides[lower];
            sounding->floor.point = cai_lift(at, heights[lower]);
            sounding->floor.base_z = heights[lower];
            return;
        }
    }
}

// Whether a sounding went down past the floor that it set out from, rather than along a slope.
static bool went_down(const cai_floor *from, const cai_sounding *found, float radius) {
    if (found->going != CAI_GOING_GOOD) {
        return found->going == CAI_GOING_TOO_LOW;
    }
    float at_start = cai_floor_z(&found->floor, cai_plan(from->point)) - from->point.z;
    float at_end = found->floor.point.z - cai_floor_z(from, cai_plan(found->floor.point));
    return cai_max(at_start, at_end) < -DIP * radius;
}

// Somewhere between two samples their planes must lie within a step or a drop of each other.
// A steep sample has no plane: it counts as part of a step from the last walkable floor.
static enum cai_going judge(const cai_species_desc *tuning, const cai_floor *from, cai_floor *to,
                            bool steep) {
    float at_start = cai_floor_z(to, cai_plan(from->point)) - from->base_z;
    float at_end = to->point.z - (cai_floor_z(from, cai_plan(to->point)) - from->point.z + from->base_z);
    if (steep) {
        at_end = at_start;
        to->base_z = from->base_z;
    }
    if (cai_min(at_start, at_end) > tuning->step_height + CAI_STEP_TOLERANCE) {
        return CAI_GOING_TOO_HIGH;
    }
    return cai_max(at_start, at_end) < -tuning->max_drop - CAI_STEP_TOLERANCE ? CAI_GOING_TOO_LOW
                                                                              : CAI_GOING_GOOD;
}

// A steep face is a step only if it ends within the height of one.
static enum cai_going judge_beyond(cai_bodies *bodies, uint32_t row, const cai_floor *from,
                                   const cai_floor *face) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_species_desc *tuning = &breed->tuning;
    bool rises = face->point.z > from->base_z;
    float rest = (rises ? tuning->step_height : tuning->max_drop) - fabsf(face->point.z - from->base_z);
    float run = cai_min((rest + 0.1F * tuning->radius) / cai_max(breed->max_rise, 0.1F), 2 * tuning->radius);
    cai_vec2 onward = cai_unit_or(cai_plan(cai_point_sub(face->point, from->point)), (cai_vec2){0, 0});
    float top = from->base_z + CAI_HEADROOM * tuning->height;
    cai_sounding found =
        cai_sound(bodies, row, cai_lift(cai_advance(cai_plan(face->point), onward, run), top),
                  top - from->base_z + tuning->max_drop + run * breed->max_rise);
    if (found.steep) {
        return rises ? CAI_GOING_TOO_HIGH : CAI_GOING_TOO_LOW;
    }
    return found.going == CAI_GOING_GOOD ? judge(tuning, from, &found.floor, false) : found.going;
}

enum cai_going cai_step_to(cai_bodies *bodies, uint32_t row, cai_floor *floor, cai_vec2 to,
                           enum cai_spans spans) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_species_desc *tuning = &breed->tuning;
    cai_floor from = *floor;
    float headroom = CAI_HEADROOM * tuning->height;
    // Beyond this stride a slope could rise above the start of the ray.
    float stride =
        cai_max(headroom / cai_max(breed->max_rise, 0.1F), cai_distance(cai_plan(from.point), to) / 3);
    enum cai_going going = CAI_GOING_GOOD;
    for (int sample = 0; sample < MAX_SAMPLES; sample++) {
        float left = cai_distance(cai_plan(from.point), to);
        float length = cai_min(left, stride);
        cai_vec2 at = left <= stride ? to : cai_lerp(cai_plan(from.point), to, stride / left);
        float top = cai_floor_z(&from, at) + headroom;
        float climb = length * breed->max_rise;
        float bottom = from.point.z - climb - tuning->max_drop - 0.05F;
        cai_sounding sounding = cai_sound(bodies, row, cai_lift(at, top), top - bottom);
        if (went_down(&from, &sounding, tuning->radius)) {
            cai_span_gap(bodies, row, cai_lift(at, top), top - bottom, spans, &sounding);
        }
        if (sounding.going != CAI_GOING_GOOD) {
            return sounding.going;
        }
        cai_floor found = sounding.floor;
        bool steep = sounding.steep;
        going = judge(tuning, &from, &found, steep);
        if (going == CAI_GOING_GOOD && left <= stride) {
            going = steep ? judge_beyond(bodies, row, &from, &found) : going;
            *floor = going == CAI_GOING_GOOD ? found : *floor;
            return going;
        }
        if (going == CAI_GOING_GOOD) {
            from = found;
        } else if (steep || climb < 0.5F * tuning->step_height ||
                   found.point.z - from.point.z > climb + tuning->step_height) {
            return going;
        } else {
            stride = length / 2; // it may be several stairs
        }
    }
    return going == CAI_GOING_GOOD ? CAI_GOING_TOO_HIGH : going;
}
