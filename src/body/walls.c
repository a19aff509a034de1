#include "body/walls.h"

#include "body/strip.h"

// All in radii.
#define GUESSED 2.2F    // how far a wall is taken to go on past the last hit
#define TOO_NARROW 1.9F // hits no further apart are one wall, as the body would not fit between them
#define END_ERROR 0.15F // how exactly a wall's end is found
#define LONGEST 16.0F
#define NEARBY 5.0F     // a hit further off takes no other wall's place
#define FORGETTING 9.0F // a wall further off is forgotten, unless it is in the body's lane
#define SAME_HEIGHT 0.1F
#define STRIP_MIDDLE 0.35F // from its start
#define CLOSE 2.05F        // from there: a body on the strip takes no notice of a wall that is further off

#define HEIGHT_UNITS 127.0F // in a body's height

// A wall as distances along its line, which is handier for editing.
typedef struct span {
    cai_vec2 origin, along;
    float from, to, seen_from, seen_to;
} span;

static inline span span_of(const cai_wall *wall) {
    cai_vec2 along = cai_sub(wall->to, wall->from);
    return (span){wall->from,   cai_unit_or(along, (cai_vec2){1, 0}), 0, cai_length(along), wall->seen_from,
                  wall->seen_to};
}

static cai_wall wall_of(const span *line) {
    return (cai_wall){cai_advance(line->origin, line->along, line->from),
                      cai_advance(line->origin, line->along, line->to), line->seen_from - line->from,
                      line->seen_to - line->from};
}

// An end that a ray has cut short stays where it is, unless the hit lies beyond it.
static void mark_seen(span *line, float at, float radius) {
    float guessed = GUESSED * radius;
    if (at > line->seen_to) {
        if (at > line->to || line->to - line->seen_to > 0.98F * guessed) {
            line->to = at + guessed;
        }
        line->seen_to = at;
        line->from = cai_max(line->from, at - LONGEST * radius);
        line->seen_from = cai_max(line->seen_from, line->from);
    } else if (at < line->seen_from) {
        if (at < line->from || line->seen_from - line->from > 0.98F * guessed) {
            line->from = at - guessed;
        }
        line->seen_from = at;
        line->to = cai_min(line->to, at + LONGEST * radius);
        line->seen_to = cai_min(line->seen_to, line->to);
    }
}

static void mark_absent(span *line, float at, float radius) {
    // A wall keeps some length, or it would lose its direction.
    float stub = 0.5F * END_ERROR * radius;
    if (at > line->seen_to) {
        line->to = cai_min(line->to, cai_max(at, line->seen_to + stub));
    } else {
        line->from = cai_max(line->from, cai_min(at, line->seen_from - stub));
    }
}

static uint8_t with_bit(uint8_t bits, uint32_t index, bool on) {
    return (uint8_t)((bits & ~(1U << index)) | (uint32_t)on << index);
}

static bool has_bit(uint8_t bits, uint32_t index) {
    return (bits >> index & 1) != 0;
}

cai_wall cai_seen_part(const cai_wall *wall) {
    span seen = span_of(wall);
    seen.from = seen.seen_from;
    seen.to = seen.seen_to;
    return wall_of(&seen);
}

static void drop_wall(cai_bodies *bodies, uint32_t row, uint32_t index) {
    cai_walls *walls = &bodies->walls[row];
    uint32_t last = --walls->count;
    walls->items[index] = walls->items[last];
    walls->items[last] = (cai_wall){0};
    walls->heights[index] = walls->heights[last];
    walls->heights[last] = 0;
    uint8_t *masks[] = {&walls->ledges, &walls->stale, &walls->movable, &walls->low,
                        &walls->plain,  &walls->named, &walls->close};
    for (size_t i = 0; i < sizeof masks / sizeof *masks; i++) {
        *masks[i] = with_bit(with_bit(*masks[i], index, has_bit(*masks[i], last)), last, false);
    }
    if (last == 0) {
        cai_set_flag(bodies, row, CAI_HAS_WALLS, false);
    }
}

// How far along the body's lane the line between two points first comes into it; else negative.
static float place_in_lane(const cai_bodies *bodies, uint32_t row, cai_vec2 from, cai_vec2 to) {
    float radius = bodies->before[row].radius;
    cai_vec2 a = cai_along_strip(bodies, row, from);
    cai_vec2 b = cai_along_strip(bodies, row, to);
    float nearest = cai_max(cai_min(a.x, b.x), 0);
    bool outside = cai_min(a.y, b.y) > radius || cai_max(a.y, b.y) < -radius || cai_max(a.x, b.x) < 0;
    return outside || nearest >= bodies->lanes[row].clear ? -1 : nearest;
}

// A lane is good only as far as all that its rays met is remembered.
static void cut_lane(cai_bodies *bodies, uint32_t row, cai_vec2 from, cai_vec2 to) {
    cai_lane *lane = &bodies->lanes[row];
    float place = place_in_lane(bodies, row, from, to);
    if (place >= (CAI_STRIP_LENGTH + 1) * bodies->before[row].radius) {
        lane->clear = place;
    } else if (place >= 0) {
        cai_close_lane(bodies, row);
    }
}

void cai_forget_wall(cai_bodies *bodies, uint32_t row, uint32_t index) {
    cai_wall seen = cai_seen_part(&bodies->walls[row].items[index]);
    if (!has_bit(bodies->walls[row].ledges, index)) {
        cut_lane(bodies, row, seen.from, seen.to);
    }
    drop_wall(bodies, row, index);
}

void cai_forget_walls(cai_bodies *bodies, uint32_t row) {
    bodies->walls[row] = (cai_walls){0};
    cai_set_flag(bodies, row, CAI_HAS_WALLS, false);
    cai_close_lane(bodies, row);
}

void cai_forget_all_but_overhangs(cai_bodies *bodies, uint32_t row, float range) {
    const cai_walls *walls = &bodies->walls[row];
    cai_wall_distances distances = cai_measure_walls(walls, bodies->before[row].at);
    const uint32_t kept =
        cai_walls_within(&distances, range) & ~(uint32_t)(walls->low | walls->ledges | walls->plain);
    for (uint32_t i = walls->count; i-- > 0;) {
        if (!(kept >> i & 1)) {
            drop_wall(bodies, row, i);
        }
    }
    cai_close_lane(bodies, row);
}

static float near_range(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    return FORGETTING * stance->radius + 2 * cai_distance(bodies->now[row].at, stance->at);
}

void cai_prune_walls(cai_bodies *bodies, uint32_t row) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_stance *stance = &bodies->before[row];
    cai_wall_distances distances = cai_measure_walls(walls, stance->at);
    uint32_t near = cai_walls_within(&distances, near_range(bodies, row));
    cai_set_flag(bodies, row, CAI_HAS_WALLS, near != 0);
    for (uint32_t far = distances.in_use & ~near; far != 0; far &= far - 1) {
        cai_wall seen = cai_seen_part(&walls->items[cai_lowest_bit(far)]);
        if (place_in_lane(bodies, row, seen.from, seen.to) < 0) {
            drop_wall(bodies, row, cai_lowest_bit(far));
            return;
        }
    }
}

void cai_mark_close_walls(cai_bodies *bodies, uint32_t row) {
    cai_walls *walls = &bodies->walls[row];
    const cai_stance *stance = &bodies->before[row];
    const cai_vec2 middle = cai_advance(cai_strip_start(bodies, row), cai_strip_direction(bodies, row),
                                        STRIP_MIDDLE * stance->radius);
    const cai_wall_distances distances = cai_measure_walls(walls, middle);
    const float range = CLOSE * stance->radius + 2 * cai_distance(bodies->now[row].at, stance->at);
    walls->close = (uint8_t)(cai_walls_within(&distances, range) | walls->movable);
}

// Whether one wall takes in all that was seen of another. Two hits far apart on one wall come to that.
static bool takes_in(const span *line, const span *other, float radius) {
    cai_vec2 offset = cai_sub(cai_advance(other->origin, other->along, other->seen_from), line->origin);
    float at = cai_dot(offset, line->along);
    return cai_dot(line->along, other->along) > 0.999F &&
           fabsf(cai_cross(line->along, offset)) < CAI_WALL_FLATNESS * radius && at >= line->from &&
           at + other->seen_to - other->seen_from <= line->to;
}

static uint32_t known_twice(const cai_walls *walls, float radius) {
    span lines[CAI_MAX_WALLS];
    for (uint32_t i = 0; i < CAI_MAX_WALLS; i++) {
        lines[i] = span_of(&walls->items[i]);
    }
    for (uint32_t i = 0; i < CAI_MAX_WALLS; i++) {
        for (uint32_t other = 0; other < CAI_MAX_WALLS; other++) {
            if (other != i && has_bit(walls->ledges, other) == has_bit(walls->ledges, i) &&
                takes_in(&lines[other], &lines[i], radius)) {
                return i;
            }
        }
    }
    return CAI_NO_INDEX;
}

// Drops a wall that another takes in, or else the furthest. What lies behind the body, or is a mere guess,
// counts as further away. False if the new hit at `point` is the one that matters least.
static bool make_room(cai_bodies *bodies, uint32_t row, cai_vec2 point) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_stance *stance = &bodies->before[row];
    uint32_t twin = known_twice(walls, stance->radius);
    if (twin != CAI_NO_INDEX) {
        drop_wall(bodies, row, twin);
        return true;
    }
    uint32_t furthest = 0;
    float most = -1;
    for (uint32_t i = 0; i < CAI_MAX_WALLS; i++) {
        cai_wall part = cai_seen_part(&walls->items[i]);
        cai_touch touch = cai_touch_wall(&part, stance->at);
        float remoteness = touch.distance * (1 + 0.4F * cai_dot(touch.normal, stance->heading));
        if (remoteness > most) {
            most = remoteness;
            furthest = i;
        }
    }
    if (cai_distance(point, stance->at) > cai_max(most, NEARBY * stance->radius)) {
        cut_lane(bodies, row, point, point);
        return false;
    }
    cai_forget_wall(bodies, row, furthest);
    return true;
}

// It takes no square root, so it is a quick way to rule a wall out.
static inline bool is_off_line(const cai_wall *wall, cai_vec2 point, float distance) {
    cai_vec2 along = cai_sub(wall->to, wall->from);
    return cai_square(cai_cross(along, cai_sub(point, wall->from))) >
           distance * distance * cai_dot(along, along);
}

// Returns the wall that it became part of, or CAI_NO_INDEX.
static uint32_t remember(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal, bool ledge) {
    cai_walls *walls = &bodies->walls[row];
    float radius = bodies->before[row].radius;
    cai_vec2 along = {normal.y, -normal.x};
    bool near = cai_distance(point, bodies->before[row].at) < near_range(bodies, row);
    for (uint32_t i = 0; i < walls->count; i++) {
        if (is_off_line(&walls->items[i], point, 2 * CAI_WALL_FLATNESS * radius)) {
            continue;
        }
        span line = span_of(&walls->items[i]);
        cai_vec2 offset = cai_sub(point, line.origin);
        float at = cai_dot(offset, line.along);
        if (has_bit(walls->ledges, i) == ledge && cai_dot(line.along, along) > 0.98F &&
            fabsf(cai_cross(line.along, offset)) < CAI_WALL_FLATNESS * radius &&
            at > line.seen_from - TOO_NARROW * radius && at < line.seen_to + TOO_NARROW * radius) {
            mark_seen(&line, at, radius);
            walls->items[i] = wall_of(&line);
            walls->close = with_bit(walls->close, i, true);
            bodies->flags[row] |= near ? CAI_HAS_WALLS : 0;
            return i;
        }
    }
    if (walls->count == CAI_MAX_WALLS && !make_room(bodies, row, point)) {
        return CAI_NO_INDEX;
    }
    span line = {point, along, -GUESSED * radius, GUESSED * radius, 0, 0};
    walls->ledges = with_bit(walls->ledges, walls->count, ledge);
    walls->close = with_bit(walls->close, walls->count, true);
    walls->heights[walls->count] = INT8_MIN;
    walls->items[walls->count] = wall_of(&line);
    bodies->flags[row] |= near ? CAI_HAS_WALLS : 0;
    return walls->count++;
}

void cai_remember_ledge(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal) {
    remember(bodies, row, point, normal, true);
}

uint32_t cai_wall_at(const cai_bodies *bodies, uint32_t row, cai_vec2 point) {
    const cai_walls *walls = &bodies->walls[row];
    cai_wall_distances distances = cai_measure_walls(walls, point);
    uint32_t found = cai_walls_within(&distances, CAI_WALL_FLATNESS * bodies->before[row].radius) &
                     ~(uint32_t)walls->ledges;
    return found != 0 ? cai_lowest_bit(found) : CAI_NO_INDEX;
}

float cai_wall_height(const cai_bodies *bodies, uint32_t row, uint32_t index) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    float height =
        breed->eye_height + (float)bodies->walls[row].heights[index] * breed->tuning.height / HEIGHT_UNITS;
    return cai_max(height, breed->lowest);
}

float cai_cross_wall(const cai_wall *wall, cai_vec2 from, cai_vec2 to, float depth) {
    cai_vec2 along = cai_sub(wall->to, wall->from);
    float start = cai_cross(along, cai_sub(from, wall->from));
    float end = cai_cross(along, cai_sub(to, wall->from));
    if (start * end >= 0 || end * end < depth * depth * cai_dot(along, along)) {
        return -1;
    }
    float fraction = cai_cross(cai_sub(to, from), cai_sub(from, wall->from)) / (start - end);
    return fraction <= 1 ? fraction : -1;
}

// Marks those of four walls for which cai_cross_wall() is not negative.
static inline uint32_t cross_four_walls(const cai_wall *walls, cai_vec2 from, cai_vec2 to, float depth) {
    cai_f4 ends[4] = {cai_f4_load(walls), cai_f4_load(walls + 1), cai_f4_load(walls + 2),
                      cai_f4_load(walls + 3)};
    cai_f4_transpose(ends);
    cai_v4 origin = {ends[0], ends[1]};
    cai_v4 along = cai_v4_sub((cai_v4){ends[2], ends[3]}, origin);
    cai_v4 offset = cai_v4_sub(cai_v4_all(from), origin);
    cai_f4 start = cai_v4_cross(along, offset);
    cai_f4 end = cai_v4_cross(along, cai_v4_sub(cai_v4_all(to), origin));
    cai_mask4 crosses =
        cai_unless(cai_f4_below(cai_f4_mul(start, end), 0),
                   cai_f4_less(cai_f4_mul(end, end), cai_f4_times(cai_v4_dot(along, along), depth * depth)));
    cai_f4 fraction = cai_f4_div(cai_v4_cross(cai_v4_all(cai_sub(to, from)), offset),
                                 cai_f4_select(crosses, cai_f4_sub(start, end), cai_f4_all(1)));
    return cai_lane_bits(
        cai_unless(crosses, cai_either(cai_f4_below(fraction, 0), cai_f4_above(fraction, 1))));
}

// Bits of the walls that a line passes through.
static inline uint32_t walls_crossed(const cai_walls *walls, cai_vec2 from, cai_vec2 to, float depth) {
    uint32_t crossed = cross_four_walls(walls->items, from, to, depth) & ((1U << walls->count) - 1);
    for (uint32_t i = 4; i < walls->count; i++) {
        crossed |= (uint32_t)(cai_cross_wall(&walls->items[i], from, to, depth) >= 0) << i;
    }
    return crossed;
}

bool cai_wall_between(const cai_bodies *bodies, uint32_t row, cai_vec2 from, cai_vec2 to) {
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS) || cai_has_flag(bodies, row, CAI_NEW_HERE)) {
        return false; // the flag is in the cache, and the walls seldom are
    }
    return walls_crossed(&bodies->walls[row], from, to, 0) != 0;
}

// A beam that passes over or under a wall says nothing against it.
static void learn_free_line(cai_bodies *bodies, uint32_t row, const cai_beam *beam, cai_vec2 end) {
    cai_walls *walls = &bodies->walls[row];
    float radius = bodies->before[row].radius;
    const float depth = 2 * CAI_WALL_FLATNESS * radius;
    for (uint32_t crossed = walls_crossed(walls, cai_plan(beam->feet), end, depth) & ~(uint32_t)walls->ledges;
         crossed != 0; crossed &= crossed - 1) {
        const uint32_t i = cai_lowest_bit(crossed);
        float fraction = cai_cross_wall(&walls->items[i], cai_plan(beam->feet), end, depth);
        float above = beam->height - cai_wall_height(bodies, row, i);
        if (above > SAME_HEIGHT * radius || (above < -SAME_HEIGHT * radius && !has_bit(walls->low, i))) {
            continue;
        }
        span line = span_of(&walls->items[i]);
        float at = fraction * line.to;
        if (at < line.seen_from || at > line.seen_to) {
            mark_absent(&line, at, radius);
            walls->items[i] = wall_of(&line);
        }
    }
}

void cai_learn_walls(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_view *view,
                     const cai_surface *surface) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    cai_walls *walls = &bodies->walls[row];
    cai_vec2 end = cai_plan(cai_beam_point(beam, view->distance));
    learn_free_line(bodies, row, beam, end);
    if (!view->blocked) {
        return;
    }
    cai_vec2 offset = cai_sub(bodies->before[row].at, end);
    uint32_t index =
        remember(bodies, row, end, cai_scale(view->normal, cai_sign(cai_dot(view->normal, offset))), false);
    if (index == CAI_NO_INDEX) {
        return;
    }
    // A ray near the eyes is the least likely to be led astray by uneven ground.
    float above = cai_clamp((beam->height - breed->eye_height) / breed->tuning.height, -1, 1) * HEIGHT_UNITS;
    if (fabsf(above) < fabsf((float)walls->heights[index])) {
        walls->heights[index] = (int8_t)floorf(above + 0.5F);
    }
    uint8_t bit = (uint8_t)(1U << index);
    walls->low |= beam->height <= breed->lowest ? bit : 0;
    walls->movable |= surface->movable ? bit : 0;
    walls->named |= surface->collider != 0 ? bit : 0;
}

bool cai_was_seen(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    const cai_wall *wall = &bodies->walls[row].items[index];
    float at = fraction * cai_distance(wall->from, wall->to);
    float error = END_ERROR * bodies->before[row].radius;
    return at > wall->seen_from - error && at < wall->seen_to + error;
}

// In the seen part if that is in doubt. Else a little further on, to last while the body slides,
// but short of half way to a guessed end, so that the true end is found by halving.
cai_vec2 cai_test_point(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    const cai_walls *walls = &bodies->walls[row];
    float radius = bodies->before[row].radius;
    span line = span_of(&walls->items[index]);
    float at = fraction * line.to;
    if (has_bit(walls->stale, index)) {
        float inset = cai_min(END_ERROR * radius, 0.5F * (line.seen_to - line.seen_from));
        at = cai_clamp(at, line.seen_from + inset, line.seen_to - inset);
    } else if (at > line.seen_to) {
        at = cai_min(at + radius, 0.5F * (line.seen_to + line.to));
    } else {
        at = cai_max(at - radius, 0.5F * (line.seen_from + line.from));
    }
    return cai_advance(line.origin, line.along, at);
}

void cai_revise_wall(cai_bodies *bodies, uint32_t row, uint32_t index, cai_vec2 point, bool there) {
    cai_walls *walls = &bodies->walls[row];
    walls->close = with_bit(walls->close, index, true);
    if (!has_bit(walls->stale, index)) {
        span line = span_of(&walls->items[index]);
        float at = cai_dot(cai_sub(point, line.origin), line.along);
        (there ? mark_seen : mark_absent)(&line, at, bodies->before[row].radius);
        walls->items[index] = wall_of(&line);
    } else if (there) {
        walls->stale = with_bit(walls->stale, index, false);
    } else {
        cai_forget_wall(bodies, row, index);
        bodies->motion.felt_reach[row] = 0;
    }
}

void cai_move_wall(cai_wall *wall, cai_vec2 from, cai_vec2 to, cai_vec2 normal) {
    span line = span_of(wall);
    float at = cai_dot(cai_sub(from, line.origin), line.along);
    line.along = (cai_vec2){normal.y, -normal.x};
    line.origin = cai_advance(to, line.along, -at);
    *wall = wall_of(&line);
}
