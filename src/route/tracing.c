#include "route/tracing.h"

// In radii.
#define FLATNESS 0.15F   // a wall ends where it leaves its plane by this much
#define SAME_WALL 0.2F   // a hit this near to a barrier is known
#define NORMAL_BASE 0.1F // between the two hits that stand in for a normal

#define STRIDES 4 // of a pitch each, to each side. A gap that a body fits cannot lie between two
#define HALVINGS 4

typedef struct face {
    cai_point point;
    cai_vec2 normal;
} face;

static cai_strike touch(cai_surveyor *surveyor, face plane, float aside, float depth) {
    cai_vec2 at = cai_advance(cai_plan(plane.point), cai_left(plane.normal), aside);
    return cai_survey_wall(surveyor, cai_lift(cai_advance(at, plane.normal, depth), plane.point.z),
                           cai_lift(cai_advance(at, plane.normal, -depth), plane.point.z));
}

static bool is_on_face(const cai_strike *strike) {
    return strike->hit && strike->distance > 0;
}

static bool is_known(const cai_lattice *lattice, cai_vec2 at, float floor_z, float within) {
    cai_nearby nearby;
    cai_gather_barriers(lattice, cai_lift(at, floor_z), within * lattice->limits.radius, &nearby);
    for (uint32_t i = 0; i < nearby.count; i++) {
        if (nearby.items[i].kind == CAI_BARRIER_WALL) {
            return true;
        }
    }
    return false;
}

// Without a normal from the host, a second ray just beside the first shows how the wall runs.
static cai_vec2 normal_of(cai_surveyor *surveyor, const cai_strike *strike) {
    float radius = surveyor->lattice.limits.radius;
    face facing = {strike->point, cai_negate(strike->heading)};
    if (cai_point_dot(strike->normal, strike->normal) > 0 || strike->distance == 0) {
        return fabsf(strike->normal.z) > 0.95F ? facing.normal
                                               : cai_unit_or(cai_plan(strike->normal), facing.normal);
    }
    for (int side = -1; side <= 1; side += 2) {
        cai_strike beside = touch(surveyor, facing, (float)side * NORMAL_BASE * radius, radius);
        if (is_on_face(&beside)) {
            cai_vec2 along = cai_plan(cai_point_sub(beside.point, strike->point));
            return cai_unit_or(cai_scale(cai_left(along), (float)-side), facing.normal);
        }
    }
    return facing.normal;
}

static cai_vec2 find_end(cai_surveyor *surveyor, face plane, float side, float floor_z) {
    const cai_lattice *lattice = &surveyor->lattice;
    float depth = FLATNESS * lattice->limits.radius;
    cai_vec2 end = cai_plan(plane.point);
    float reached = 0;
    float stride = side * lattice->pitch;
    for (int strides = 0;; strides++) {
        if (strides == STRIDES || (strides > 0 && is_known(lattice, end, floor_z, FLATNESS / 2))) {
            return end;
        }
        cai_strike strike = touch(surveyor, plane, reached + stride, depth);
        if (!is_on_face(&strike)) {
            break;
        }
        reached += stride;
        end = cai_plan(strike.point);
    }
    for (int i = 0; i < HALVINGS; i++) {
        stride /= 2;
        cai_strike strike = touch(surveyor, plane, reached + stride, depth);
        if (is_on_face(&strike)) {
            reached += stride;
            end = cai_plan(strike.point);
        }
    }
    return cai_advance(end, cai_left(plane.normal), stride / 2);
}

bool cai_trace_wall(cai_surveyor *surveyor, const cai_strike *strike, float floor_z) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (surveyor->halt || is_known(lattice, cai_plan(strike->point), floor_z, SAME_WALL)) {
        return false;
    }
    face plane = {strike->point, normal_of(surveyor, strike)};
    // A wall that is met at the waist stops feet somewhat higher and lower too, which saves rays on slopes.
    face waist = {cai_lift(cai_plan(plane.point), floor_z + cai_waist(lattice)), plane.normal};
    if (!surveyor->bodies->frame.planar) {
        cai_strike higher = touch(surveyor, waist, 0, FLATNESS * lattice->limits.radius);
        plane = is_on_face(&higher) ? waist : plane;
    }
    float reach = (lattice->head - lattice->knee) / 2;
    cai_barrier wall = {.level =
                            cai_clamp(plane.point.z - cai_waist(lattice), floor_z - reach, floor_z + reach)};
    wall.level = surveyor->bodies->frame.planar ? floor_z : wall.level;
    wall.from = find_end(surveyor, plane, 1, floor_z);
    wall.to = find_end(surveyor, plane, -1, floor_z);
    cai_add_barrier(surveyor, wall);
    if (!is_known(lattice, cai_plan(strike->point), floor_z, SAME_WALL)) { // or it would be news for ever
        cai_add_barrier(surveyor, (cai_barrier){cai_plan(strike->point), cai_plan(strike->point), floor_z,
                                                CAI_BARRIER_WALL});
    }
    return !surveyor->halt;
}

bool cai_wall_stands(cai_surveyor *surveyor, const cai_barrier *wall, float share) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_vec2 along = cai_sub(wall->to, wall->from);
    // What is too short to be sure of hitting is left to its neighbours, or to a body that finds it gone.
    if (cai_length(along) < SAME_WALL * lattice->limits.radius) {
        return true;
    }
    face plane = {cai_lift(cai_lerp(wall->from, wall->to, share), wall->level + cai_waist(lattice)),
                  cai_left(cai_unit_or(along, along))};
    cai_vec2 reach = cai_scale(plane.normal, 3 * FLATNESS * lattice->limits.radius);
    return cai_survey_ray(surveyor, cai_point_add(plane.point, cai_lift(reach, 0)),
                          cai_point_sub(plane.point, cai_lift(reach, 0)))
        .hit;
}
