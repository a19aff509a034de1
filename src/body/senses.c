#include "body/senses.h"

#include "body/ground.h"
#include "body/sharing.h"
#include "body/touch.h"
#include "body/walls.h"

#define MAX_STRETCHES 4        // wall rays in one look, over rising ground
#define WORTH_REMEMBERING 5.0F // radii
#define MAX_STRIDES 24
#define MAX_CONFIRMATIONS 12
#define CEILING (-0.95F) // the upward part of a normal

static cai_floor floor_at(const cai_bodies *bodies, uint32_t row, cai_point feet) {
    cai_floor floor = cai_level_floor(feet);
    if (cai_equal(cai_plan(feet), bodies->before[row].at)) {
        floor.slope = cai_slope_under(bodies, row);
    }
    return floor;
}

// One ray at eye height. Where it meets a ceiling, or a floor that can be walked up, the view ends unblocked.
static cai_view look_once(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet,
                          cai_vec2 direction, float rise, float range) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    cai_beam beam = {feet, direction, rise, range, breed->eye_height};
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, purpose, &beam, &echo);
    if (view.blocked && !bodies->flat && view.distance > 0) {
        view.blocked = echo.normal.z >= CEILING && !cai_is_walkable(breed, echo.normal);
    }
    if (view.blocked && cai_equal(view.normal, (cai_vec2){0, 0})) {
        view.normal = cai_guess_normal(bodies, row, purpose, &beam, view.distance);
    }
    return view;
}

// A ray that ends on a slope, or on a stair some steps up, goes on from the floor just before there.
static cai_view look_over_ground(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet,
                                 cai_vec2 direction, float range) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    float radius = breed->tuning.radius;
    cai_floor floor = floor_at(bodies, row, feet);
    float done = 0;
    for (int stretch = 1;; stretch++) {
        float rise = cai_dot(floor.slope, direction);
        cai_view view = look_once(bodies, row, purpose, floor.point, direction, rise, range - done);
        float length = view.distance - 0.2F * radius;
        bool ended = view.distance < range - done;
        view.distance = ended ? view.distance + done : range;
        if (!ended || length < radius || stretch == MAX_STRETCHES) {
            return view;
        }
        float ray_z = floor.point.z + rise * length + breed->eye_height;
        cai_point end = cai_lift(cai_advance(cai_plan(floor.point), direction, length), ray_z);
        float tread = 0.5F * (breed->eye_height + breed->tuning.step_height);
        cai_sounding below = cai_sound(bodies, row, end, tread);
        if (below.going != CAI_GOING_GOOD) {
            view.known = below.going != CAI_GOING_UNKNOWN;
            return view;
        }
        floor = below.floor;
        done += length;
    }
}

// What the body's lanes have found above or below its eyes, or between the pickets of a fence, where that is
// on its line and nearer than `view` ends. One ray at that height settles a doubt.
static cai_view look_at_felt_walls(cai_bodies *bodies, uint32_t row, cai_vec2 direction, cai_view view) {
    const cai_stance *stance = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    float range = view.distance - (view.blocked ? stance->radius : 0);
    for (uint32_t i = 0; i < walls->count && range > 0; i++) {
        const cai_wall *wall = &walls->items[i];
        float fraction = cai_cross_wall(wall, stance->at, cai_advance(stance->at, direction, range), 0);
        if (fraction < 0 || (walls->ledges >> i & 1)) {
            continue;
        }
        cai_view felt = {true, true, cai_distance(cai_lerp(wall->from, wall->to, fraction), stance->at),
                         cai_wall_normal(wall), stance->z};
        float at = fraction * cai_distance(wall->from, wall->to);
        if ((walls->stale >> i & 1) || at < wall->seen_from || at > wall->seen_to) {
            cai_beam beam =
                cai_beam_from(bodies, row, stance->at, direction, range, cai_wall_height(bodies, row, i));
            felt = cai_feel_beam(bodies, row, &beam);
        }
        if (felt.blocked || !felt.known) {
            return felt;
        }
    }
    return view;
}

cai_view cai_look(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet, cai_vec2 direction,
                  float range) {
    cai_view view = bodies->flat ? look_once(bodies, row, purpose, feet, direction, 0, range)
                                 : look_over_ground(bodies, row, purpose, feet, direction, range);
    const cai_stance *stance = &bodies->before[row];
    if (!view.known || feet.z != stance->z || !cai_equal(cai_plan(feet), stance->at)) {
        return view;
    }
    if (view.blocked && view.distance > 0 && view.distance < WORTH_REMEMBERING * stance->radius &&
        view.z == stance->z) {
        cai_beam beam = {feet, direction, 0, range, cai_breed_of(bodies, row)->eye_height};
        cai_learn_walls(bodies, row, &beam, &view, &(cai_surface){0});
    }
    return cai_has_flag(bodies, row, CAI_HAS_WALLS) ? look_at_felt_walls(bodies, row, direction, view) : view;
}

// `stride` is in radii.
static cai_view probe(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet, cai_vec2 direction,
                      float range, float stride) {
    cai_view view = cai_look(bodies, row, purpose, feet, direction, range);
    if (bodies->flat || !view.known) {
        return view;
    }
    float radius = bodies->before[row].radius;
    float length = view.blocked ? view.distance - 0.5F * radius : view.distance;
    float strides = cai_min(floorf(length / (stride * radius)) + 1, MAX_STRIDES);
    cai_floor floor = floor_at(bodies, row, feet);
    for (uint32_t i = 1; length > 0 && i <= (uint32_t)strides; i++) {
        float distance = length * (float)i / strides;
        cai_point next = cai_lift(cai_advance(cai_plan(feet), direction, distance), floor.point.z);
        if (cai_is_known_floor(bodies, row, next)) {
            floor = cai_level_floor(next);
            continue;
        }
        enum cai_going going = cai_step_to(bodies, row, &floor, cai_plan(next), CAI_SPAN_CRACKS);
        if (going != CAI_GOING_GOOD) {
            view.known = going != CAI_GOING_UNKNOWN;
            if (cai_going_blocks(bodies, row, going)) {
                view.blocked = true;
                view.distance = distance - 0.5F * length / strides;
                view.normal = cai_negate(direction);
            }
            break;
        }
    }
    view.z = floor.point.z;
    return view;
}

cai_view cai_probe(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet, cai_vec2 direction,
                   float range) {
    return probe(bodies, row, purpose, feet, direction, range, 2.5F);
}

cai_view cai_probe_closely(cai_bodies *bodies, uint32_t row, uint32_t purpose, cai_point feet,
                           cai_vec2 direction, float range) {
    return probe(bodies, row, purpose, feet, direction, range, 0.9F);
}

static float travel_to_wall(const cai_wall *wall, cai_vec2 at, cai_vec2 direction, float radius, float most) {
    cai_vec2 along = cai_unit_or(cai_sub(wall->to, wall->from), direction);
    float side = cai_cross(along, cai_sub(at, wall->from));
    float approach = -cai_sign(side) * cai_cross(along, direction);
    if (approach > 0.01F) {
        float travel = cai_max(fabsf(side) - radius, 0) / approach;
        cai_vec2 end = cai_advance(at, direction, travel);
        if (cai_dot(cai_sub(end, wall->from), along) >= 0 && cai_dot(cai_sub(end, wall->to), along) <= 0) {
            return cai_min(travel, most);
        }
    }
    most = cai_travel_to_point(cai_sub(wall->from, at), direction, radius, most);
    return cai_travel_to_point(cai_sub(wall->to, at), direction, radius, most);
}

cai_view cai_room_ahead(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range) {
    const cai_stance *stance = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    for (int confirmations = 0;; confirmations++) {
        cai_view view = {.known = true, .distance = range, .z = stance->z};
        uint32_t first = 0;
        cai_wall_distances distances = cai_measure_walls(walls, stance->at);
        for (uint32_t near = cai_walls_within(&distances, stance->radius + range); near != 0;
             near &= near - 1) {
            uint32_t i = cai_lowest_bit(near);
            float travel =
                travel_to_wall(&walls->items[i], stance->at, direction, stance->radius, view.distance);
            if (travel < view.distance) {
                view.blocked = true;
                view.distance = travel;
                first = i;
            }
        }
        if (!view.blocked) {
            return view;
        }
        cai_touch touch =
            cai_touch_wall(&walls->items[first], cai_advance(stance->at, direction, view.distance));
        view.normal = touch.normal;
        // The two faces of a corner can push each other out of a full memory for ever.
        if (cai_is_confirmed(bodies, row, first, touch.fraction) || confirmations == MAX_CONFIRMATIONS) {
            return view;
        }
        if (!cai_confirm_wall(bodies, row, first, touch.fraction)) {
            view.known = false;
            return view;
        }
    }
}
