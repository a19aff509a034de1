#include "solid.h"

#define CORNERS 8
/* Points of an outline that are nearer than this, in metres, are one. */
#define SAME_POINT 1e-4F
#define PROJECTIONS 200
#define ADVANCES 50

test_solid solid_between(cai_vec3 low, cai_vec3 high) {
    cai_vec3 half = times(minus(high, low), 0.5F);
    return (test_solid){.centre = plus(low, half),
                        .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        .half = {fabsf(half.x), fabsf(half.y), fabsf(half.z)}};
}

void solid_turn(test_solid *solid, cai_vec3 axis, float angle) {
    for (int i = 0; i < 3; i++) {
        solid->axes[i] = turned_about(solid->axes[i], axis, angle);
    }
}

cai_vec3 solid_reach(const test_solid *solid) {
    cai_vec3 reach = {0};
    for (int i = 0; i < 3; i++) {
        cai_vec3 arm = times(solid->axes[i], solid->half[i]);
        reach = plus(reach, xyz(fabsf(arm.x), fabsf(arm.y), fabsf(arm.z)));
    }
    return reach;
}

cai_vec3 solid_velocity_at(const test_solid *solid, cai_vec3 point) {
    return plus(plus(solid->velocity, solid->belt),
                cross(xyz(0, solid->spin, 0), minus(point, solid->centre)));
}

/* The slab method. */
float solid_cast(const test_solid *solid, const cai_ray *ray, cai_vec3 *normal) {
    cai_vec3 start = minus(ray->origin, solid->centre);
    float enter = 0;
    float leave = INFINITY;
    *normal = xz(0, 0);
    for (int i = 0; i < 3; i++) {
        float from = dot(start, solid->axes[i]);
        float rate = dot(ray->direction, solid->axes[i]);
        float to = from + rate * ray->length;
        float half = solid->half[i];
        if ((from > half && to > half) || (from < -half && to < -half)) {
            return INFINITY;
        }
        if (rate != 0) {
            float side = rate > 0 ? -1.0F : 1.0F;
            float first = (side * half - from) / rate;
            float last = (-side * half - from) / rate;
            if (first >= enter) {
                enter = first;
                *normal = times(solid->axes[i], side);
            }
            leave = last < leave ? last : leave;
        }
    }
    return enter <= leave && leave > 0 ? enter : INFINITY;
}

static cai_vec3 corner(const test_solid *solid, int bits) {
    cai_vec3 point = solid->centre;
    for (int i = 0; i < 3; i++) {
        point = plus(point, times(solid->axes[i], bits >> i & 1 ? solid->half[i] : -solid->half[i]));
    }
    return point;
}

static size_t add_point(cai_vec3 *points, size_t count, cai_vec3 point) {
    for (size_t i = 0; i < count; i++) {
        if (fabsf(points[i].x - point.x) + fabsf(points[i].z - point.z) < SAME_POINT) {
            return count;
        }
    }
    points[count] = xz(point.x, point.z);
    return count + 1;
}

/* The corners between the heights, and the points where edges cross them. */
static size_t clip(const test_solid *solid, const float heights[2], cai_vec3 *points) {
    cai_vec3 corners[CORNERS];
    size_t count = 0;
    for (int bits = 0; bits < CORNERS; bits++) {
        cai_vec3 a = corners[bits] = corner(solid, bits);
        if (a.y >= heights[0] && a.y <= heights[1]) {
            count = add_point(points, count, a);
        }
        for (int i = 0; i < 3; i++) {
            cai_vec3 b = corners[bits & ~(1 << i)];
            for (int h = 0; h < 2; h++) {
                if ((a.y < heights[h]) != (b.y < heights[h])) {
                    count = add_point(points, count,
                                      plus(a, times(minus(b, a), (heights[h] - a.y) / (b.y - a.y))));
                }
            }
        }
    }
    return count;
}

/* Positive if the point lies to the left of the line from a to b. */
static float side_of(cai_vec3 a, cai_vec3 b, cai_vec3 point) {
    return cross(minus(b, a), minus(point, a)).y;
}

/* Andrew's monotone chain. The inside is on the left of each edge. */
size_t solid_outline(const test_solid *solid, float low, float high, cai_vec3 outline[SOLID_MAX_OUTLINE]) {
    cai_vec3 points[SOLID_MAX_OUTLINE];
    size_t count = clip(solid, (const float[]){low, high}, points);
    for (size_t i = 1; i < count; i++) {
        cai_vec3 point = points[i];
        size_t j = i;
        for (; j > 0 &&
               (points[j - 1].x > point.x || (points[j - 1].x == point.x && points[j - 1].z > point.z));
             j--) {
            points[j] = points[j - 1];
        }
        points[j] = point;
    }
    size_t kept = 0;
    for (int half = 0; half < 2 && count > 1; half++) {
        size_t first = kept;
        for (size_t i = 0; i < count; i++) {
            cai_vec3 point = points[half ? count - 1 - i : i];
            while (kept >= first + 2 && side_of(outline[kept - 2], outline[kept - 1], point) <= 0) {
                kept--;
            }
            outline[kept++] = point;
        }
        kept--;
    }
    return kept;
}

/* Negative inside. */
static float distance_to_outline(const cai_vec3 *outline, size_t count, cai_vec3 point) {
    float nearest = INFINITY;
    bool inside = count > 2;
    for (size_t i = 0; i < count; i++) {
        cai_vec3 a = outline[i];
        cai_vec3 edge = minus(outline[(i + 1) % count], a);
        float along = fminf(fmaxf(dot(minus(point, a), edge) / dot(edge, edge), 0), 1);
        nearest = fminf(nearest, apart(point, plus(a, times(edge, along))));
        inside = inside && side_of(a, plus(a, edge), point) > 0;
    }
    return inside ? -nearest : nearest;
}

float solid_depth(const test_solid *solid, cai_vec3 base, float radius, float height) {
    cai_vec3 middle = minus(plus(base, xyz(0, height / 2, 0)), solid->centre);
    float depth = INFINITY;
    for (int i = 0; i < 3; i++) {
        cai_vec3 axis = solid->axes[i];
        float reach = radius * sqrtf(axis.x * axis.x + axis.z * axis.z) + height / 2 * fabsf(axis.y);
        float overlap = solid->half[i] + reach - fabsf(dot(middle, axis));
        if (overlap <= SAME_POINT) {
            return 0;
        }
        depth = overlap < depth ? overlap : depth;
    }
    cai_vec3 outline[SOLID_MAX_OUTLINE];
    size_t count = solid_outline(solid, base.y, base.y + height, outline);
    float sideways = radius - distance_to_outline(outline, count, base);
    float upright = solid_reach(solid).y + height / 2 - fabsf(middle.y);
    return fmaxf(fminf(depth, fminf(sideways, upright)), 0);
}

static float clamped(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static cai_vec3 nearest_in_solid(const test_solid *solid, cai_vec3 point) {
    cai_vec3 nearest = solid->centre;
    for (int i = 0; i < 3; i++) {
        float along = dot(minus(point, solid->centre), solid->axes[i]);
        nearest = plus(nearest, times(solid->axes[i], clamped(along, -solid->half[i], solid->half[i])));
    }
    return nearest;
}

static cai_vec3 nearest_in_cylinder(cai_vec3 base, const cai_ray *size, cai_vec3 point) {
    cai_vec3 out = times(xz(point.x - base.x, point.z - base.z), fminf(size->radius / apart(point, base), 1));
    return xyz(base.x + out.x, clamped(point.y, base.y, base.y + size->height), base.z + out.z);
}

/* Half the width of the solid and of the cylinder together, along a unit vector. */
static float joint_reach(const test_solid *solid, const cai_ray *size, cai_vec3 way) {
    float reach = size->radius * sqrtf(way.x * way.x + way.z * way.z) + size->height / 2 * fabsf(way.y);
    for (int i = 0; i < 3; i++) {
        reach += solid->half[i] * fabsf(dot(way, solid->axes[i]));
    }
    return reach;
}

/* Conservative advancement (Mirtich). Alternating projections find the nearest points. */
bool solid_sweep(const test_solid *solid, const cai_ray *ray, cai_hit *hit) {
    const float touching = 0.003F * ray->radius;
    cai_vec3 normal = {0};
    cai_vec3 point = ray->origin;
    float travel = 0;
    for (int advance = 0; advance < ADVANCES; advance++) {
        cai_vec3 base = plus(ray->origin, times(ray->direction, travel));
        cai_vec3 own = nearest_in_cylinder(base, ray, point);
        float change = INFINITY;
        for (int i = 0; i < PROJECTIONS && change > SAME_POINT / 10; i++) {
            cai_vec3 former = own;
            point = nearest_in_solid(solid, own);
            own = nearest_in_cylinder(base, ray, point);
            change = distance_between(former, own);
        }
        if (distance_between(own, point) < touching) {
            break;
        }
        normal = unit(minus(own, point));
        float gap = dot(minus(plus(base, xyz(0, ray->height / 2, 0)), solid->centre), normal) -
                    joint_reach(solid, ray, normal);
        float approach = -dot(ray->direction, normal);
        if (gap > 0 && gap >= approach * (ray->length - travel)) {
            return false;
        }
        travel += gap > 0 ? (gap - touching / 2) / approach : distance_between(own, point);
    }
    if (travel > ray->length) {
        return false;
    }
    hit->status = CAI_HIT_SURFACE;
    hit->distance = fmaxf(travel, 0);
    hit->normal = normal;
    hit->point = point;
    return true;
}
