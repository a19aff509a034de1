#include "route/tracing.h"

// In radii.
#define STRIDE 1.8F       // between rays along a wall. A gap that a body fits cannot lie between two
#define FLATNESS 0.15F    // a wall ends where it leaves its plane by this much
#define SAME_WALL 0.2F    // a hit this near to a barrier is known
#define POST 0.6F         // the widest
#define POST_SPACING 4.5F // the furthest apart that two posts are taken for a row
#define POST_DEPTH 0.08F  // behind a face, at which a ray along it meets a thin post
#define NORMAL_BASE 0.1F  // between the two hits that stand in for a normal

#define STRIDES 7 // to each side
#define LEFT_OVER                                                                                            \
    2 // strides of a longer wall that it leaves out, so that another ray is sure to meet the rest
#define HALVINGS 4
#define MOST_POSTS 8 // of a row, that one hit leads to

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

static bool is_on_wall(const cai_barriers *nearby, cai_vec2 at, float metres) {
    for (const cai_barrier *wall = nearby->items; wall < nearby->items + nearby->count; wall++) {
        if (wall->kind == CAI_BARRIER_WALL &&
            cai_squared_gap(wall->from, wall->to, at) <= cai_square(metres)) {
            return true;
        }
    }
    return false;
}

static bool is_known(const cai_lattice *lattice, cai_vec2 at, float floor_z) {
    const cai_point feet = cai_lift(at, floor_z);
    cai_barriers nearby;
    cai_gather_in_extent(lattice, (cai_extent){feet, feet}, SAME_WALL * lattice->limits.radius, &nearby);
    return is_on_wall(&nearby, at, SAME_WALL * lattice->limits.radius);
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

static cai_vec2 find_end(cai_surveyor *surveyor, face plane, float side, const cai_barriers *known) {
    const cai_lattice *lattice = &surveyor->lattice;
    float depth = FLATNESS * lattice->limits.radius;
    cai_vec2 end = cai_plan(plane.point);
    float reached = 0;
    float stride = side * STRIDE * lattice->limits.radius;
    for (int strides = 0;; strides++) {
        if (strides > 0 && is_on_wall(known, end, depth / 2)) {
            return end;
        }
        if (strides == STRIDES) {
            return cai_lerp(end, cai_plan(plane.point), (float)LEFT_OVER / STRIDES);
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

static bool is_post(const cai_lattice *lattice, const cai_barrier *barrier) {
    return barrier->kind == CAI_BARRIER_WALL &&
           cai_distance(barrier->from, barrier->to) < POST * lattice->limits.radius;
}

static cai_strike find_next_post(cai_surveyor *surveyor, cai_point post, cai_vec2 along) {
    static const float asides[] = {0, POST_DEPTH, -POST_DEPTH};
    const float radius = surveyor->lattice.limits.radius;
    cai_strike strike = {0};
    for (int i = 0; i < 3 && !is_on_face(&strike); i++) {
        cai_vec2 start = cai_advance(cai_plan(post), cai_left(along), asides[i] * radius);
        strike = cai_survey_wall(surveyor, cai_lift(cai_advance(start, along, POST * radius), post.z),
                                 cai_lift(cai_advance(start, along, 2 * radius), post.z));
    }
    return strike;
}

// Most rays slip through a fence, but one along two of its posts meets the next.
static void trace_row(cai_surveyor *surveyor, const cai_barrier *first, float z) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_vec2 start = cai_lerp(first->from, first->to, 0.5F);
    cai_barriers nearby;
    cai_gather_barriers(lattice, cai_lift(start, first->level), POST_SPACING * lattice->limits.radius,
                        &nearby);
    cai_vec2 other = start;
    for (const cai_barrier *post = nearby.items; post < nearby.items + nearby.count; post++) {
        cai_vec2 middle = cai_lerp(post->from, post->to, 0.5F);
        if (is_post(lattice, post) && cai_distance(middle, start) > cai_distance(other, start)) {
            other = middle;
        }
    }
    if (cai_distance(other, start) < POST * lattice->limits.radius) {
        return;
    }
    cai_vec2 ends[] = {start, other};
    for (uint32_t side = 0, posts = 0; side < 2 && posts < MOST_POSTS;) {
        cai_vec2 along = cai_unit_or(cai_sub(ends[side], ends[1 - side]), (cai_vec2){1, 0});
        cai_strike strike = find_next_post(surveyor, cai_lift(ends[side], z), along);
        if (!is_on_face(&strike) || is_known(lattice, cai_plan(strike.point), first->level)) {
            side++;
            continue;
        }
        ends[side] = cai_plan(strike.point);
        cai_add_barrier(surveyor, (cai_barrier){ends[side], ends[side], first->level, CAI_BARRIER_WALL});
        posts++;
    }
}

bool cai_trace_wall(cai_surveyor *surveyor, const cai_strike *strike, float floor_z) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (surveyor->halt || is_known(lattice, cai_plan(strike->point), floor_z)) {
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
    const cai_vec2 furthest = cai_scale(cai_left(plane.normal), STRIDES * STRIDE * lattice->limits.radius);
    const cai_point left = cai_lift(cai_add(cai_plan(plane.point), furthest), floor_z);
    const cai_point right = cai_lift(cai_sub(cai_plan(plane.point), furthest), floor_z);
    cai_barriers known;
    cai_gather_in_extent(lattice, cai_join_extents((cai_extent){left, left}, (cai_extent){right, right}),
                         2 * FLATNESS * lattice->limits.radius, &known);
    wall.from = find_end(surveyor, plane, 1, &known);
    wall.to = find_end(surveyor, plane, -1, &known);
    cai_add_barrier(surveyor, wall);
    if (!is_known(lattice, cai_plan(strike->point), floor_z)) { // or it would be news for ever
        cai_add_barrier(surveyor, (cai_barrier){cai_plan(strike->point), cai_plan(strike->point), floor_z,
                                                CAI_BARRIER_WALL});
    }
    if (is_post(lattice, &wall) && !surveyor->halt) {
        trace_row(surveyor, &wall, plane.point.z);
    }
    return !surveyor->halt;
}

bool cai_is_riser(cai_surveyor *surveyor, const cai_strike *strike) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (lattice->limits.flat || strike->distance == 0) {
        return false;
    }
    cai_vec2 outward = cai_unit_or(cai_plan(strike->normal), cai_negate(strike->heading));
    cai_point aside = cai_lift(cai_scale(outward, POST_DEPTH * lattice->limits.radius), 0);
    cai_plumb top = cai_plumb_floor(surveyor, cai_point_sub(strike->point, aside), lattice->knee, 0);
    if (!top.walkable) {
        return false;
    }
    cai_plumb foot = cai_plumb_floor(surveyor, cai_point_add(strike->point, aside), 0, lattice->knee);
    return foot.walkable && cai_is_one_step(lattice, foot.point, &top);
}

bool cai_wall_stands(cai_surveyor *surveyor, const cai_barrier *wall, float share) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_vec2 along = cai_sub(wall->to, wall->from);
    // What is too short to be sure of hitting is left to its neighbours.
    if (cai_length(along) < SAME_WALL * lattice->limits.radius) {
        return true;
    }
    face plane = {cai_lift(cai_lerp(wall->from, wall->to, share), wall->level + cai_waist(lattice)),
                  cai_left(cai_unit_or(along, along))};
    cai_vec2 reach = cai_scale(plane.normal, 3 * FLATNESS * lattice->limits.radius);
    if (cai_survey_ray(surveyor, cai_point_add(plane.point, cai_lift(reach, 0)),
                       cai_point_sub(plane.point, cai_lift(reach, 0)))
            .hit) {
        return true;
    }
    // A chink is no change: the body must fit between what stands to the left and to the right.
    const float width = 2 * CAI_FIT * lattice->limits.radius;
    cai_point chink = cai_point_add(
        plane.point, cai_lift(cai_scale(plane.normal, -POST_DEPTH * lattice->limits.radius), 0));
    cai_point aside = cai_lift(cai_scale(cai_left(plane.normal), width), 0);
    float left = cai_survey_ray(surveyor, chink, cai_point_add(chink, aside)).distance;
    return left + cai_survey_ray(surveyor, chink, cai_point_sub(chink, aside)).distance < width;
}
