#include "level.h"

#include <stdio.h>
#include <stdlib.h>

#define MISS INFINITY
/* Keeps rounding from opening a crack where two surfaces meet, in metres. */
#define SEAM 1e-5F

static void add(test_level *level, level_surface surface) {
    if (level->count == LEVEL_MAX_SURFACES) {
        (void)fputs("The test level has more than LEVEL_MAX_SURFACES surfaces.\n", stderr);
        abort();
    }
    surface.piece = level->last_piece;
    level->surfaces[level->count++] = surface;
}

static level_piece add_walls(test_level *level, const cai_vec3 *corners, size_t count, float height) {
    level->last_piece++;
    for (size_t i = 1; i < count; i++) {
        cai_vec3 a = corners[i - 1];
        cai_vec3 b = xyz(corners[i].x, a.y + height, corners[i].z);
        add(level,
            (level_surface){.kind = SURFACE_WALL, .a = a, .b = b, .normal = unit(xz(a.z - b.z, b.x - a.x))});
    }
    return level->last_piece;
}

static level_piece add_sides(test_level *level, cai_vec3 low, cai_vec3 high, float height) {
    const cai_vec3 corners[] = {low, xyz(high.x, low.y, low.z), xyz(high.x, low.y, high.z),
                                xyz(low.x, low.y, high.z), low};
    return add_walls(level, corners, COUNT_OF(corners), height);
}

static void add_floor(test_level *level, cai_vec3 from, cai_vec3 to) {
    cai_vec3 normal = unit(xyz((from.y - to.y) / (to.x - from.x), 1, 0));
    add(level, (level_surface){.kind = SURFACE_FLOOR, .a = from, .b = to, .normal = normal});
}

level_piece level_walls(test_level *level, const cai_vec3 *corners, size_t count) {
    return add_walls(level, corners, count, LEVEL_WALL_HEIGHT);
}

level_piece level_wall(test_level *level, cai_vec3 from, cai_vec3 to) {
    return level_walls(level, (const cai_vec3[]){from, to}, 2);
}

level_piece level_room(test_level *level, cai_vec3 low, cai_vec3 high) {
    return add_sides(level, low, high, LEVEL_WALL_HEIGHT);
}

level_piece level_post(test_level *level, cai_vec3 foot, float radius) {
    level->last_piece++;
    cai_vec3 top = plus(foot, xyz(0, LEVEL_WALL_HEIGHT, 0));
    add(level, (level_surface){.kind = SURFACE_POST, .a = foot, .b = top, .radius = radius});
    return level->last_piece;
}

level_piece level_box(test_level *level, cai_vec3 low, cai_vec3 high) {
    level_piece piece = add_sides(level, low, high, high.y - low.y);
    add_floor(level, xyz(low.x, high.y, low.z), high);
    return piece;
}

level_piece level_ramp(test_level *level, cai_vec3 from, cai_vec3 to) {
    level->last_piece++;
    add_floor(level, from, to);
    return level->last_piece;
}

level_piece level_floor(test_level *level, cai_vec3 from, cai_vec3 to) {
    return level_ramp(level, from, xyz(to.x, from.y, to.z));
}

level_piece level_solid(test_level *level, cai_vec3 low, cai_vec3 high) {
    level->last_piece++;
    add(level, (level_surface){.kind = SURFACE_SOLID, .solid = solid_between(low, high)});
    return level->last_piece;
}

level_piece level_beam(test_level *level, cai_vec3 from, cai_vec3 to, float width, float thickness) {
    cai_vec3 along = unit(minus(to, from));
    cai_vec3 across = unit(cross(along, xyz(0, 1, 0)));
    cai_vec3 up = cross(across, along);
    test_solid beam = {.centre = minus(times(plus(from, to), 0.5F), times(up, thickness / 2)),
                       .axes = {along, up, across},
                       .half = {distance_between(from, to) / 2, thickness / 2, width / 2}};
    level->last_piece++;
    add(level, (level_surface){.kind = SURFACE_SOLID, .solid = beam});
    return level->last_piece;
}

test_solid *level_solid_of(test_level *level, level_piece piece) {
    for (level_surface *surface = level->surfaces; surface < level->surfaces + level->count; surface++) {
        if (surface->piece == piece && surface->kind == SURFACE_SOLID) {
            return &surface->solid;
        }
    }
    (void)fputs("That piece of the test level is no solid.\n", stderr);
    abort();
}

void level_turn_solids(test_level *level, float angle) {
    for (level_surface *surface = level->surfaces; surface < level->surfaces + level->count; surface++) {
        surface->solid.centre = turned_left(surface->solid.centre, angle);
        surface->solid.velocity = turned_left(surface->solid.velocity, angle);
        solid_turn(&surface->solid, xyz(0, 1, 0), angle);
    }
}

void level_advance(test_level *level, float seconds) {
    for (level_surface *surface = level->surfaces; surface < level->surfaces + level->count; surface++) {
        test_solid *solid = &surface->solid;
        solid->centre = plus(solid->centre, times(solid->velocity, seconds));
        if (solid->spin != 0) {
            solid_turn(solid, xyz(0, 1, 0), solid->spin * seconds);
        }
    }
}

void level_move(test_level *level, level_piece piece, cai_vec3 offset) {
    for (level_surface *surface = level->surfaces; surface < level->surfaces + level->count; surface++) {
        if (surface->piece == piece) {
            surface->a = plus(surface->a, offset);
            surface->b = plus(surface->b, offset);
            surface->solid.centre = plus(surface->solid.centre, offset);
        }
    }
}

void level_move_all(test_level *level, cai_vec3 offset) {
    for (level_piece piece = 1; piece <= level->last_piece; piece++) {
        level_move(level, piece, offset);
    }
}

void level_remove(test_level *level, level_piece piece) {
    size_t kept = 0;
    for (size_t i = 0; i < level->count; i++) {
        if (level->surfaces[i].piece != piece) {
            level->surfaces[kept++] = level->surfaces[i];
        }
    }
    level->count = kept;
}

static bool within(float value, float a, float b) {
    return a < b ? value >= a - SEAM && value <= b + SEAM : value >= b - SEAM && value <= a + SEAM;
}

/* These return how many times `way` leads from `origin` to the surface, or MISS. */
static float meet_plane(const level_surface *surface, cai_vec3 origin, cai_vec3 way) {
    float approach = dot(way, surface->normal);
    if (approach == 0) {
        return MISS;
    }
    cai_vec3 start = minus(origin, surface->a);
    cai_vec3 span = minus(surface->b, surface->a);
    float t = -dot(start, surface->normal) / approach;
    cai_vec3 point = plus(start, times(way, t));
    if (surface->kind == SURFACE_FLOOR) {
        return t >= 0 && within(point.x, 0, span.x) && within(point.z, 0, span.z) ? t : MISS;
    }
    cai_vec3 along = xz(surface->normal.z, -surface->normal.x);
    return t >= 0 && within(point.y, 0, span.y) && within(dot(point, along), 0, dot(span, along)) ? t : MISS;
}

static float meet_post(const level_surface *post, cai_vec3 origin, cai_vec3 way) {
    cai_vec3 start = xz(origin.x - post->a.x, origin.z - post->a.z);
    float squared_way = way.x * way.x + way.z * way.z;
    float approach = -dot(start, way);
    float discriminant =
        approach * approach - squared_way * (dot(start, start) - post->radius * post->radius);
    if (squared_way == 0 || discriminant < 0) {
        return MISS;
    }
    float t = (approach - sqrtf(discriminant)) / squared_way;
    return t >= 0 && within(origin.y + way.y * t, post->a.y, post->b.y) ? t : MISS;
}

static float meet(const level_surface *surface, cai_vec3 origin, cai_vec3 way) {
    return surface->kind == SURFACE_POST ? meet_post(surface, origin, way) : meet_plane(surface, origin, way);
}

static cai_vec3 normal_facing(const level_surface *surface, const cai_ray *ray, float distance) {
    if (surface->kind == SURFACE_POST) {
        cai_vec3 outward = minus(plus(ray->origin, times(ray->direction, distance)), surface->a);
        return unit(xz(outward.x, outward.z));
    }
    return times(surface->normal, dot(surface->normal, ray->direction) > 0 ? -1.0F : 1.0F);
}

static void name_collider(const test_level *level, const level_surface *met, cai_vec3 point, cai_hit *hit) {
    hit->collider = (uint64_t)met->piece;
    hit->velocity = solid_velocity_at(&met->solid, point);
    hit->turn_rate = met->solid.spin;
    hit->is_static =
        level->tells_what_is_fixed && dot(hit->velocity, hit->velocity) == 0 && hit->turn_rate == 0;
}

const level_surface *level_find_hit(const test_level *level, const cai_ray *ray, cai_hit *hit) {
    const level_surface *met = NULL;
    float nearest = ray->length;
    for (const level_surface *surface = level->surfaces; surface < level->surfaces + level->count;
         surface++) {
        bool solid = surface->kind == SURFACE_SOLID;
        cai_vec3 normal = {0};
        float distance =
            solid ? solid_cast(&surface->solid, ray, &normal) : meet(surface, ray->origin, ray->direction);
        if (distance <= nearest && !(solid && level->misses_from_inside && dot(normal, normal) == 0)) {
            met = surface;
            nearest = distance;
            hit->status = CAI_HIT_SURFACE;
            hit->distance = distance;
            hit->normal = solid ? normal : normal_facing(surface, ray, distance);
        }
    }
    if (met && level->names_colliders) {
        name_collider(level, met, plus(ray->origin, times(ray->direction, nearest)), hit);
    }
    return met;
}

void CAI_CALL level_raycast(void *level, const cai_ray *ray, cai_hit *hit) {
    level_find_hit(level, ray, hit);
}

void CAI_CALL level_shape_cast(void *user, const cai_ray *ray, cai_hit *hit) {
    const test_level *level = user;
    cai_ray rest = *ray;
    for (const level_surface *surface = level->surfaces; surface < level->surfaces + level->count;
         surface++) {
        if (surface->kind == SURFACE_SOLID && solid_sweep(&surface->solid, &rest, hit)) {
            rest.length = hit->distance;
            if (level->names_colliders) {
                name_collider(level, surface, hit->point, hit);
            }
        }
    }
}

float level_depth(const test_level *level, cai_vec3 base, float radius, float height) {
    float deepest = 0;
    for (const level_surface *surface = level->surfaces; surface < level->surfaces + level->count;
         surface++) {
        if (surface->kind == SURFACE_SOLID) {
            float depth = solid_depth(&surface->solid, base, radius, height);
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return deepest;
}

static bool is_wall_or_post(const level_surface *surface) {
    return surface->kind == SURFACE_WALL || surface->kind == SURFACE_POST;
}

static float distance_to(const level_surface *surface, cai_vec3 point) {
    if (surface->kind == SURFACE_POST) {
        return apart(point, surface->a) - surface->radius;
    }
    cai_vec3 span = xz(surface->b.x - surface->a.x, surface->b.z - surface->a.z);
    float t = dot(minus(point, surface->a), span) / dot(span, span);
    return apart(point, plus(surface->a, times(span, fminf(fmaxf(t, 0), 1))));
}

float level_wall_distance(const test_level *level, cai_vec3 point) {
    float nearest = INFINITY;
    for (const level_surface *surface = level->surfaces; surface < level->surfaces + level->count;
         surface++) {
        if (is_wall_or_post(surface) && within(point.y, surface->a.y, surface->b.y)) {
            nearest = fminf(nearest, distance_to(surface, point));
        }
    }
    return nearest;
}

bool level_crosses_wall(const test_level *level, cai_vec3 from, cai_vec3 to) {
    for (const level_surface *surface = level->surfaces; surface < level->surfaces + level->count;
         surface++) {
        if (is_wall_or_post(surface) && meet(surface, from, minus(to, from)) <= 1) {
            return true;
        }
    }
    return false;
}
