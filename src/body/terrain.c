#include "body/terrain.h"

#include "body/rays.h"

// Samples that one cai_step_to() may take to tell stairs from a cliff.
#define MAX_SAMPLES 6
// Metres by which a step may exceed its limit, for rounding in the level and in the rays.
#define STEP_TOLERANCE 0.005F

static bool is_walkable(const cai_breed *breed, cai_point normal) {
    return normal.z > 0.1F && cai_length(cai_plan(normal)) <= normal.z * breed->max_rise;
}

// For a host without normals: a second ray, slightly to the left, shows how the wall runs.
static cai_vec2 guess_normal(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point eye,
                             cai_vec2 direction, float distance) {
    float radius = bodies->before[row].radius;
    cai_vec2 aside = cai_advance(direction, cai_left(direction), 0.1F * radius / cai_max(distance, radius));
    aside = cai_unit_or(aside, direction);
    cai_echo echo;
    cai_cast(bodies, row, purpose, &(cai_line){eye, cai_lift(aside, 0), distance + radius}, &echo);
    cai_vec2 along = cai_sub(cai_scale(aside, echo.distance), cai_scale(direction, distance));
    cai_vec2 back = cai_negate(direction);
    return echo.hit && cai_length(along) < radius ? cai_unit_or(cai_left(along), back) : back;
}

cai_view cai_read_wall_hit(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_line *line,
                           const cai_echo *echo) {
    float level = line->direction.z == 0 ? 1 : cai_length(cai_plan(line->direction));
    cai_vec2 direction = cai_scale(cai_plan(line->direction), 1 / level);
    bool ceiling = echo->normal.z < -0.95F;
    cai_view view = {.known = true, .distance = echo->distance * level};
    view.blocked = bodies->flat || view.distance == 0 ||
                   !(ceiling || is_walkable(cai_breed_of(bodies, row), echo->normal));
    if (cai_point_dot(echo->normal, echo->normal) > 0 || view.distance == 0) {
        view.normal = cai_unit_or(cai_plan(echo->normal), cai_negate(direction));
    } else {
        view.normal = guess_normal(bodies, row, purpose, line->origin, direction, view.distance);
    }
    return view;
}

static enum cai_going sound(cai_bodies *bodies, uint32_t row, cai_point from, float depth, cai_floor *found,
                            bool *steep) {
    cai_echo echo;
    bool known = cai_cast(bodies, row, CAI_RAY_GROUND, &(cai_line){from, {0, 0, -1}, depth}, &echo);
    if (!echo.hit) {
        return known ? CAI_GOING_TOO_LOW : CAI_GOING_UNKNOWN;
    }
    if (echo.distance == 0) {
        return CAI_GOING_TOO_HIGH; // it started inside a solid
    }
    *found = cai_level_floor((cai_point){from.x, from.y, from.z - echo.distance});
    bool walkable = is_walkable(cai_breed_of(bodies, row), echo.normal);
    *steep = !walkable && cai_point_dot(echo.normal, echo.normal) > 0;
    if (walkable) {
        found->slope = cai_scale(cai_plan(echo.normal), -1 / echo.normal.z);
    }
    return CAI_GOING_GOOD;
}

enum cai_going cai_find_floor(cai_bodies *bodies, uint32_t row, cai_point from, float depth,
                              cai_floor *found) {
    bool steep = false;
    return sound(bodies, row, from, depth, found, &steep);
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
    if (cai_min(at_start, at_end) > tuning->step_height + STEP_TOLERANCE) {
        return CAI_GOING_TOO_HIGH;
    }
    return cai_max(at_start, at_end) < -tuning->max_drop - STEP_TOLERANCE ? CAI_GOING_TOO_LOW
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
    float top = from->base_z + 0.95F * tuning->height;
    cai_floor found = *face;
    bool steep = false;
    enum cai_going going =
        sound(bodies, row, cai_lift(cai_advance(cai_plan(face->point), onward, run), top),
              top - from->base_z + tuning->max_drop + run * breed->max_rise, &found, &steep);
    if (going == CAI_GOING_GOOD && steep) {
        return rises ? CAI_GOING_TOO_HIGH : CAI_GOING_TOO_LOW;
    }
    return going == CAI_GOING_GOOD ? judge(tuning, from, &found, false) : going;
}

enum cai_going cai_step_to(cai_bodies *bodies, uint32_t row, cai_floor *floor, cai_vec2 to) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_species_desc *tuning = &breed->tuning;
    cai_floor from = *floor;
    float headroom = 0.95F * tuning->height;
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
        cai_floor found = from;
        bool steep = false;
        going = sound(bodies, row, cai_lift(at, top), top - bottom, &found, &steep);
        if (going != CAI_GOING_GOOD) {
            return going;
        }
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
