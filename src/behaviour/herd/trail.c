#include "behaviour/herd/trail.h"

#include "body/senses.h"

#define MOST_SAMPLES 128
#define WALL_BERTH 1.25F   // radii between a wall and the centre of a body beside the trail
#define WIDEST_CUT 0.3F    // cosine of the angle between the trail and a line across its bend
#define SMOOTHING 1.5F     // crumbs to each side, over which its direction is taken
#define CENTIMETRES 100.0F // in a metre
#define NARROWER 0.9F      // share of the room so far, below which a slanting ray counts
#define SURPLUS 16         // a full trail drops one crumb in this many at once
#define SLANT_MARGIN 0.15F // metres: a slanting ray meets a door's frame some way from its edge

// A ray straight to the side misses a thin wall that stands across the trail. This one, as cosine
// and sine, slants back.
static const cai_vec2 slant = {-0.7660444F, 0.6427876F};

cai_vec2 cai_trail_direction(const cai_trail *trail, float distance, cai_vec2 fallback) {
    const float strides = distance / trail->stride;
    cai_point behind = cai_trail_point_after(trail, strides - SMOOTHING);
    cai_point ahead = cai_trail_point_after(trail, strides + SMOOTHING);
    return cai_unit_or(cai_plan(cai_point_sub(ahead, behind)), fallback);
}

void cai_trail_room(const cai_trail *trail, float from, float to, float room[2]) {
    uint32_t least[2] = {UINT16_MAX, UINT16_MAX};
    for (uint32_t i = cai_crumb_at(trail, from), last = cai_crumb_at(trail, to); i <= last; i++) {
        least[0] = cai_min_u32(least[0], trail->crumbs[i].room[0]);
        least[1] = cai_min_u32(least[1], trail->crumbs[i].room[1]);
    }
    room[0] = (float)least[0] / CENTIMETRES;
    room[1] = (float)least[1] / CENTIMETRES;
}

cai_point cai_beside_trail(const cai_trail *trail, float distance, float from, float to, float left,
                           float radius) {
    if (left == 0) {
        return cai_trail_point(trail, distance);
    }
    float room[2];
    cai_trail_room(trail, from, to, room);
    left = cai_clamp(left, -cai_max(room[1] - WALL_BERTH * radius, 0),
                     cai_max(room[0] - WALL_BERTH * radius, 0));
    cai_vec2 across = cai_left(cai_trail_direction(trail, distance, (cai_vec2){0, 0}));
    return cai_point_add(cai_trail_point(trail, distance), cai_lift(cai_scale(across, left), 0));
}

bool cai_line_has_room(const cai_trail *trail, cai_vec2 from, uint32_t first, uint32_t last, float radius) {
    cai_vec2 direction = cai_unit_or(cai_sub(cai_plan(trail->crumbs[last].point), from), (cai_vec2){0, 0});
    for (uint32_t i = first; i < last && last < trail->measured; i++) {
        const cai_crumb *crumb = &trail->crumbs[i];
        cai_vec2 stride = cai_plan(cai_point_sub(crumb[1].point, crumb->point));
        float cosine = cai_dot(stride, direction) / trail->stride;
        float aside = cai_cross(direction, cai_sub(from, cai_plan(crumb->point)));
        float room = (float)crumb->room[aside < 0] / CENTIMETRES;
        if (cosine < WIDEST_CUT || fabsf(aside) + radius > room * cosine) {
            return false;
        }
    }
    return last < trail->measured;
}

uint32_t cai_nearest_crumb(const cai_trail *trail, uint32_t first, cai_point point) {
    uint32_t count = CAI_COUNT(trail->crumbs);
    uint32_t nearest = count - 1;
    float least = INFINITY;
    for (uint32_t i = first, step = 1 + (count - first) / MOST_SAMPLES; i < count; i += step) {
        cai_point offset = cai_point_sub(trail->crumbs[i].point, point);
        offset.z *= 2; // another storey is further than it looks
        if (cai_point_dot(offset, offset) <= least) {
            least = cai_point_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

static void lay(cai_trail *trail, cai_point point) {
    arrput(trail->crumbs, ((cai_crumb){point, {UINT16_MAX, UINT16_MAX}}));
}

void cai_start_trail(cai_trail *trail, cai_point start) {
    cai_array_set_count(trail->crumbs, 0);
    trail->measured = 0;
    lay(trail, start);
}

float cai_extend_trail(cai_trail *trail, cai_point to) {
    uint32_t dropped = 0;
    for (uint32_t laid = 0; laid < trail->limit; laid++) {
        cai_point last = arrlast(trail->crumbs).point;
        float squared = cai_distance_squared(cai_plan(last), cai_plan(to));
        if (squared < cai_square(trail->stride)) {
            break;
        }
        if (CAI_COUNT(trail->crumbs) >= trail->limit) {
            uint32_t surplus = CAI_COUNT(trail->crumbs) - trail->limit + trail->limit / SURPLUS + 1;
            arrdeln(trail->crumbs, 0, surplus);
            trail->measured -= cai_min_u32(surplus, trail->measured);
            dropped += surplus;
        }
        lay(trail, cai_point_lerp(last, to, trail->stride / sqrtf(squared)));
    }
    trail->dropped += dropped;
    return (float)dropped * trail->stride;
}

void cai_cut_trail(cai_trail *trail, uint32_t last) {
    cai_array_set_count(trail->crumbs, last + 1);
    trail->measured = cai_min_u32(trail->measured, last + 1);
}

void cai_unmeasure_trail(cai_trail *trail, float from) {
    trail->half_measured = false;
    for (uint32_t first = cai_crumb_at(trail, from); trail->measured > first;) {
        cai_crumb *crumb = &trail->crumbs[--trail->measured];
        crumb->room[0] = crumb->room[1] = UINT16_MAX;
    }
}

static void narrow(cai_crumb *crumb, int side, float room) {
    crumb->room[side] = (uint16_t)cai_clamp(CENTIMETRES * room, 0, crumb->room[side]);
}

static bool measure_side(cai_trail *trail, cai_bodies *bodies, uint32_t row, float range, int side) {
    uint32_t index = trail->measured;
    cai_point point = trail->crumbs[index].point;
    float sign = side == 0 ? 1 : -1;
    cai_vec2 forward = cai_trail_direction(trail, (float)index * trail->stride, (cai_vec2){1, 0});
    cai_view across = cai_probe(bodies, row, CAI_RAY_HERD, point, cai_scale(cai_left(forward), sign), range);
    if (!across.known) {
        return false;
    }
    if (across.blocked) {
        narrow(&trail->crumbs[index], side, across.distance);
    }
    cai_vec2 slanted = cai_rotate(forward, (cai_vec2){slant.x, slant.y * sign});
    cai_view back = cai_look(bodies, row, CAI_RAY_HERD, point, slanted, across.distance / slant.y);
    float where = (float)index * trail->stride + back.distance * slant.x;
    if (back.blocked && where >= 0) {
        cai_crumb *crumb = &trail->crumbs[cai_crumb_at(trail, where)];
        float distance =
            cai_distance(cai_plan(crumb->point), cai_advance(cai_plan(point), slanted, back.distance));
        if (distance < range && CENTIMETRES * distance < NARROWER * (float)crumb->room[side]) {
            narrow(crumb, side, distance - SLANT_MARGIN);
        }
    }
    return back.known;
}

bool cai_measure_trail(cai_trail *trail, cai_bodies *bodies, uint32_t row, float range) {
    // Under a tight ray budget each side gets a turn of its own.
    for (int side = trail->half_measured; side < 2; side++) {
        if (!measure_side(trail, bodies, row, range, side)) {
            return false;
        }
        trail->half_measured = side == 0;
    }
    trail->measured++;
    return true;
}
