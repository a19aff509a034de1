#include "body/walls.h"

#include "body/ground.h"
#include "body/terrain.h"

// All in radii.
#define GUESSED 2.2F    // how far a wall is taken to go on past the last hit
#define TOO_NARROW 1.9F // hits no further apart are one wall, as the body would not fit between them
#define FLATNESS 0.08F  // how far off its line a hit may lie
#define END_ERROR 0.15F // how exactly a wall's end is found
#define LONGEST 16.0F
#define LEDGE_DEPTH 0.15F // how far behind a ledge's line the floor is tested

// A wall as distances along its line, which is handier for editing.
typedef struct span {
    cai_vec2 origin, along;
    float from, to, seen_from, seen_to;
} span;

static span span_of(const cai_wall *wall) {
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

void cai_forget_wall(cai_bodies *bodies, uint32_t row, uint32_t index) {
    cai_walls *walls = &bodies->walls[row];
    uint32_t last = --walls->count;
    walls->items[index] = walls->items[last];
    walls->items[last] = (cai_wall){0};
    walls->ledges = with_bit(with_bit(walls->ledges, index, has_bit(walls->ledges, last)), last, false);
    walls->stale = with_bit(with_bit(walls->stale, index, has_bit(walls->stale, last)), last, false);
    cai_set_flag(bodies, row, CAI_HAS_WALLS, last > 0);
}

void cai_forget_walls(cai_bodies *bodies, uint32_t row) {
    while (bodies->walls[row].count > 0) {
        cai_forget_wall(bodies, row, 0);
    }
}

// Whether one wall takes in all that was seen of another. Two hits far apart on one wall come to that.
static bool takes_in(const span *line, const span *other, float radius) {
    cai_vec2 offset = cai_sub(cai_advance(other->origin, other->along, other->seen_from), line->origin);
    float at = cai_dot(offset, line->along);
    return cai_dot(line->along, other->along) > 0.999F &&
           fabsf(cai_cross(line->along, offset)) < FLATNESS * radius && at >= line->from &&
           at + other->seen_to - other->seen_from <= line->to;
}

// One that another takes in, or else the furthest. What lies behind the body, or is a mere guess, counts as
// further away.
static uint32_t least_needed(const cai_walls *walls, const cai_stance *stance) {
    span lines[CAI_MAX_WALLS];
    for (uint32_t i = 0; i < CAI_MAX_WALLS; i++) {
        lines[i] = span_of(&walls->items[i]);
    }
    uint32_t furthest = 0;
    float most = -1;
    for (uint32_t i = 0; i < CAI_MAX_WALLS; i++) {
        for (uint32_t other = 0; other < CAI_MAX_WALLS; other++) {
            if (other != i && has_bit(walls->ledges, other) == has_bit(walls->ledges, i) &&
                takes_in(&lines[other], &lines[i], stance->radius)) {
                return i;
            }
        }
        span seen = lines[i];
        seen.from = seen.seen_from;
        seen.to = seen.seen_to;
        cai_wall part = wall_of(&seen);
        cai_touch touch = cai_touch_wall(&part, stance->at);
        float remoteness = touch.distance * (1 + 0.4F * cai_dot(touch.normal, stance->heading));
        if (remoteness > most) {
            most = remoteness;
            furthest = i;
        }
    }
    return furthest;
}

static void remember(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal, bool ledge) {
    cai_walls *walls = &bodies->walls[row];
    float radius = bodies->before[row].radius;
    cai_vec2 along = {normal.y, -normal.x};
    for (uint32_t i = 0; i < walls->count; i++) {
        span line = span_of(&walls->items[i]);
        cai_vec2 offset = cai_sub(point, line.origin);
        float at = cai_dot(offset, line.along);
        if (has_bit(walls->ledges, i) == ledge && cai_dot(line.along, along) > 0.98F &&
            fabsf(cai_cross(line.along, offset)) < FLATNESS * radius &&
            at > line.seen_from - TOO_NARROW * radius && at < line.seen_to + TOO_NARROW * radius) {
            mark_seen(&line, at, radius);
            walls->items[i] = wall_of(&line);
            return;
        }
    }
    if (walls->count == CAI_MAX_WALLS) {
        cai_forget_wall(bodies, row, least_needed(walls, &bodies->before[row]));
    }
    span line = {point, along, -GUESSED * radius, GUESSED * radius, 0, 0};
    walls->ledges = with_bit(walls->ledges, walls->count, ledge);
    walls->items[walls->count++] = wall_of(&line);
    cai_set_flag(bodies, row, CAI_HAS_WALLS, true);
}

void cai_remember_ledge(cai_bodies *bodies, uint32_t row, cai_vec2 point, cai_vec2 normal) {
    remember(bodies, row, point, normal, true);
}

// Where a line from `from` to `to` passes through a wall, as a fraction of the wall; else negative.
// It must end at least `depth` beyond.
static float crossing(const cai_wall *wall, cai_vec2 from, cai_vec2 to, float depth) {
    cai_vec2 along = cai_sub(wall->to, wall->from);
    float start = cai_cross(along, cai_sub(from, wall->from));
    float end = cai_cross(along, cai_sub(to, wall->from));
    if (start * end >= 0 || end * end < depth * depth * cai_dot(along, along)) {
        return -1;
    }
    float fraction = cai_cross(cai_sub(to, from), cai_sub(from, wall->from)) / (start - end);
    return fraction <= 1 ? fraction : -1;
}

bool cai_wall_between(const cai_bodies *bodies, uint32_t row, cai_vec2 from, cai_vec2 to) {
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        return false; // the flag is in the cache, and the walls seldom are
    }
    const cai_walls *walls = &bodies->walls[row];
    for (uint32_t i = 0; i < walls->count; i++) {
        if (crossing(&walls->items[i], from, to, 0) >= 0) {
            return true;
        }
    }
    return false;
}

static void learn_free_line(cai_walls *walls, cai_vec2 from, cai_vec2 to, float radius) {
    for (uint32_t i = 0; i < walls->count; i++) {
        float fraction =
            has_bit(walls->ledges, i) ? -1 : crossing(&walls->items[i], from, to, 2 * FLATNESS * radius);
        if (fraction < 0) {
            continue;
        }
        span line = span_of(&walls->items[i]);
        float at = fraction * line.to;
        if (at >= line.seen_from && at <= line.seen_to) {
            walls->stale = with_bit(walls->stale, i, true); // gone, or it has a slit
        } else {
            mark_absent(&line, at, radius);
            walls->items[i] = wall_of(&line);
        }
    }
}

void cai_learn_walls(cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                     const cai_view *view) {
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 end = cai_advance(origin, direction, view->distance);
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        learn_free_line(&bodies->walls[row], origin, end, stance->radius);
    }
    if (view->blocked) {
        float side = cai_sign(cai_dot(view->normal, cai_sub(stance->at, end)));
        remember(bodies, row, end, cai_scale(view->normal, side), false);
    }
}

bool cai_is_confirmed(const cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_wall *wall = &walls->items[index];
    float at = fraction * cai_distance(wall->from, wall->to);
    float error = END_ERROR * bodies->before[row].radius;
    return !has_bit(walls->stale, index) && at > wall->seen_from - error && at < wall->seen_to + error;
}

// In the seen part if that is in doubt. Else a little further on, to last while the body slides,
// but short of half way to a guessed end, so that the true end is found by halving.
static float where_to_test(const span *line, float at, float radius, bool stale) {
    if (stale) {
        float inset = cai_min(END_ERROR * radius, 0.5F * (line->seen_to - line->seen_from));
        return cai_clamp(at, line->seen_from + inset, line->seen_to - inset);
    }
    return at > line->seen_to ? cai_min(at + radius, 0.5F * (line->seen_to + line->to))
                              : cai_max(at - radius, 0.5F * (line->seen_from + line->from));
}

bool cai_confirm_wall(cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    cai_walls *walls = &bodies->walls[row];
    const cai_stance *stance = &bodies->before[row];
    float radius = stance->radius;
    bool stale = has_bit(walls->stale, index);
    span line = span_of(&walls->items[index]);
    float at = where_to_test(&line, fraction * line.to, radius, stale);
    cai_vec2 aim = cai_advance(line.origin, line.along, at);
    cai_vec2 direction = cai_unit_or(cai_sub(aim, stance->at), stance->heading);
    cai_view view = {0};
    bool there = false;
    if (has_bit(walls->ledges, index)) {
        enum cai_going going =
            cai_going_to(bodies, row, cai_advance(aim, cai_left(line.along), -LEDGE_DEPTH * radius));
        view.known = going != CAI_GOING_UNKNOWN;
        there = cai_going_blocks(bodies, row, going);
    } else {
        float distance = cai_distance(aim, stance->at);
        view = cai_cast_at_walls(bodies, row, stance->at, direction, distance + radius);
        there = view.blocked && fabsf(view.distance - distance) < 2 * FLATNESS * radius;
    }
    if (!view.known) {
        return false;
    }
    if (stale && !there) {
        cai_forget_wall(bodies, row, index);
        bodies->motion.felt_reach[row] = 0;
    } else if (stale) {
        walls->stale = with_bit(walls->stale, index, false);
    } else {
        (there ? mark_seen : mark_absent)(&line, at, radius);
        walls->items[index] = wall_of(&line);
    }
    if (!there && view.blocked && view.distance > 0) {
        cai_learn_walls(bodies, row, stance->at, direction, &view);
    }
    return true;
}
