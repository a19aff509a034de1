#include "route/surveyor.h"

#include "body/terrain.h"

#define STEP_TOLERANCE 0.005F // metres, for rounding in the level and in the rays
#define LEAST_DEPTH 1.5F    // metres below a goal, which may be a person's chest, that even the smallest look
#define SHORTEST_CAST 1e-4F // metres
#define HALVINGS 3          // that place a ledge

bool cai_make_room(cai_surveyor *surveyor, void *array, size_t item_size, size_t count) {
    if (!cai_array_reserve(surveyor->memory, array, item_size, count)) {
        surveyor->halt = CAI_HALT_MEMORY;
    }
    return surveyor->halt != CAI_HALT_MEMORY;
}

// By a quarter at a time, as each time moves all tiles.
static bool make_room_for_tile(cai_surveyor *surveyor) {
    cai_atlas *atlas = surveyor->atlas;
    uint32_t room = cai_min_u32(atlas->live + atlas->live / 4 + 1, surveyor->most_tiles);
    return atlas->live < arrcap(atlas->tiles) ||
           cai_make_room(surveyor, &atlas->tiles, sizeof(cai_tile), room);
}

uint32_t cai_claim_tile(cai_surveyor *surveyor, cai_key key) {
    if (surveyor->halt) {
        return CAI_NO_TILE;
    }
    uint32_t map = surveyor->lattice.map;
    uint32_t tile = cai_find_tile(surveyor->atlas, map, key);
    if (tile == CAI_NO_TILE && surveyor->atlas->live >= surveyor->most_tiles) {
        surveyor->halt = CAI_HALT_BUDGET; // room is made before the next turn
    } else if (tile == CAI_NO_TILE && make_room_for_tile(surveyor)) {
        tile = cai_add_tile(surveyor->memory, surveyor->atlas, map, key, cai_step_now(surveyor->bodies));
        surveyor->halt = tile == CAI_NO_TILE ? CAI_HALT_MEMORY : CAI_RUNNING;
    }
    return tile;
}

// Whether it hit.
static CAI_INLINED bool cast(cai_surveyor *surveyor, cai_line line, cai_echo *echo) {
    if (surveyor->halt || line.length < SHORTEST_CAST) {
        return false;
    }
    const cai_caster *caster = &surveyor->bodies->caster;
    surveyor->rays_left--;
    if (!cai_cast_masked(surveyor->bodies, surveyor->row, surveyor->lattice.limits.mask, CAI_RAY_ROUTE, &line,
                         echo)) {
        bool refused = surveyor->row != CAI_NO_INDEX && caster->rationed && caster->rays_left == 0;
        surveyor->halt = refused ? CAI_HALT_BUDGET : CAI_HALT_UNANSWERED;
        return false;
    }
    return echo->hit;
}

cai_strike cai_survey_ray(cai_surveyor *surveyor, cai_point from, cai_point to) {
    const cai_point offset = cai_point_sub(to, from);
    const float length = cai_point_length(offset);
    const float divisor = cai_max(length, SHORTEST_CAST);
    const cai_line line = {from, {offset.x / divisor, offset.y / divisor, offset.z / divisor}, length};
    cai_echo echo;
    if (!cast(surveyor, line, &echo)) {
        return (cai_strike){.distance = length, .point = to};
    }
    return (cai_strike){true, echo.distance,
                        cai_point_add(from, cai_point_scale(line.direction, echo.distance)), echo.normal,
                        cai_unit_or(cai_plan(offset), (cai_vec2){1, 0})};
}

static bool is_walkable(const cai_limits *limits, cai_point normal) {
    return normal.z > 0.1F && cai_length(cai_plan(normal)) <= normal.z * limits->max_rise;
}

cai_strike cai_survey_wall(cai_surveyor *surveyor, cai_point from, cai_point to) {
    const cai_limits *limits = &surveyor->lattice.limits;
    cai_strike strike = cai_survey_ray(surveyor, from, to);
    strike.hit = strike.hit && (limits->flat || strike.distance == 0 || !is_walkable(limits, strike.normal));
    return strike;
}

cai_plumb cai_plumb_floor(cai_surveyor *surveyor, cai_point level, float above, float below) {
    const cai_limits *limits = &surveyor->lattice.limits;
    if (limits->flat) {
        return (cai_plumb){.found = true, .walkable = true, .point = level};
    }
    const cai_line line = {cai_raise(level, above), {0, 0, -1}, above + below};
    cai_echo echo;
    const bool hit = cast(surveyor, line, &echo);
    if (!hit || echo.distance == 0) {
        return (cai_plumb){.buried = hit, .point = level};
    }
    cai_plumb plumb = {.found = true, .point = cai_raise(line.origin, -echo.distance)};
    plumb.walkable = echo.normal.x == 0 && echo.normal.y == 0 && echo.normal.z >= 0; // level, or no normal
    if (!plumb.walkable && is_walkable(limits, echo.normal)) {
        plumb.walkable = true;
        plumb.slope = cai_scale(cai_plan(echo.normal), -1 / echo.normal.z);
    }
    return plumb;
}

cai_plumb cai_plumb_footing(cai_surveyor *surveyor, cai_point level, float above, float below) {
    const cai_limits *limits = &surveyor->lattice.limits;
    cai_plumb centre = cai_plumb_floor(surveyor, level, above, below);
    bool sunken = centre.point.z < level.z - limits->step - STEP_TOLERANCE && cai_length(centre.slope) == 0;
    for (int i = 0; i < CAI_SPAN_CRACKS && (!centre.walkable || sunken) && !centre.buried; i++) {
        cai_point span = cai_lift(cai_scale(cai_gap_spans[i], limits->radius), 0);
        cai_plumb one = cai_plumb_floor(surveyor, cai_point_add(level, span), above, below);
        if (!one.walkable || (centre.walkable && one.point.z <= centre.point.z + limits->step)) {
            continue;
        }
        cai_plumb other = cai_plumb_floor(surveyor, cai_point_sub(level, span), above, below);
        if (other.walkable && cai_is_one_step(&surveyor->lattice, one.point, &other)) {
            one.point = cai_lift(cai_plan(level), (one.point.z + other.point.z) / 2);
            return one;
        }
    }
    return centre;
}

cai_plumb cai_floor_of(cai_surveyor *surveyor, cai_point point) {
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_limits *limits = &lattice->limits;
    if (limits->flat) {
        return cai_plumb_floor(surveyor, cai_lift(cai_plan(point), cai_band_z(lattice, 0, 0.5F)), 0, 0);
    }
    cai_plumb floor = cai_plumb_footing(surveyor, point, lattice->knee,
                                        cai_max(limits->height + limits->drop, LEAST_DEPTH));
    return floor.found ? floor : cai_plumb_floor(surveyor, point, limits->height, 0);
}

static float level_step(const cai_limits *limits) {
    return cai_min(limits->step, limits->drop) + STEP_TOLERANCE;
}

static float deepest_from(const cai_lattice *lattice, cai_point from, cai_vec2 at) {
    const cai_limits *limits = &lattice->limits;
    return 2 * level_step(limits) + cai_distance(cai_plan(from), at) * limits->max_rise;
}

cai_plumb cai_plumb_from(cai_surveyor *surveyor, cai_point from, cai_vec2 at) {
    const cai_lattice *lattice = &surveyor->lattice;
    return cai_plumb_footing(surveyor, cai_lift(at, from.z), lattice->head, deepest_from(lattice, from, at));
}

bool cai_is_one_step(const cai_lattice *lattice, cai_point from, const cai_plumb *to) {
    float rise = to->point.z - from.z;
    float sloping = cai_dot(to->slope, cai_plan(cai_point_sub(to->point, from)));
    return to->walkable && cai_min(fabsf(rise), fabsf(rise - sloping)) <= level_step(&lattice->limits);
}

bool cai_follow_floor(cai_surveyor *surveyor, cai_point *at, cai_plumb to) {
    const cai_lattice *lattice = &surveyor->lattice;
    if (cai_is_one_step(lattice, *at, &to)) {
        *at = to.point;
        return true;
    }
    // The floors yet to be reached, each half way to the one before.
    cai_plumb ahead[HALVINGS + 1] = {to};
    uint32_t halvings[HALVINGS + 1] = {0};
    for (uint32_t count = 1; count > 0;) {
        cai_plumb *next = &ahead[count - 1];
        if (cai_is_one_step(lattice, *at, next)) {
            float climbed = next->point.z - at->z;
            *at = next->point;
            count--;
            // What was out of reach from further back may be within it now.
            if (count > 0 && !ahead[count - 1].found && fabsf(climbed) > lattice->head / 4) {
                ahead[count - 1] = cai_plumb_from(surveyor, *at, cai_plan(ahead[count - 1].point));
            }
            continue;
        }
        cai_vec2 middle = cai_lerp(cai_plan(*at), cai_plan(next->point), 0.5F);
        if (halvings[count - 1] == HALVINGS) {
            *at = cai_lift(middle, at->z);
            return false;
        }
        halvings[count] = ++halvings[count - 1];
        ahead[count++] = cai_plumb_floor(surveyor, cai_lift(middle, at->z), lattice->head,
                                         deepest_from(lattice, *at, middle));
    }
    return true;
}
