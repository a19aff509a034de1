#include "body/ground.h"

#include "base/trig.h"
#include "body/flight.h"
#include "body/placing.h"
#include "body/walls.h"

// In radii.
#define SCOUT_AHEAD 2.4F // more than two strips, as each side is scouted on every other one
#define SCOUT_ASIDE 1.4F // so that a corner which reaches its line is too wide there to be missed
#define SAMPLE_AHEAD 1.2F
#define SAMPLE_ASIDE 0.85F
#define EVEN 0.05F         // off the plane that it stands on, within which a sample is the same floor
#define SAME_PLANE 0.0005F // and within which it differs only by rounding
#define FOOTPRINT 0.7F     // a body stands while there is floor this near its centre
#define SAGGING 0.25F      // below its feet, a floor may be that of a gap
#define SAMPLE_GAP 0.6F    // the furthest that it gets from a sample
#define OVERHANG 0.1F      // of its body over a drop that it avoids
#define BOLD_OVERHANG 0.4F // and over any ledge, when it is hemmed in

// Of the way to its aim: between these a glance may meet the floor.
#define SHORTEST_GLANCE 0.75F
#define LONGEST_GLANCE 1.3F

#define WARY_STRIPS 4
#define ARC_STEP (CAI_PI / 8)
#define ARC_STEPS 4

enum cai_going cai_going_to(cai_bodies *bodies, uint32_t row, cai_vec2 to, enum cai_spans spans) {
    cai_floor floor = bodies->footings[row].under;
    return cai_step_to(bodies, row, &floor, to, spans);
}

cai_floor cai_floor_under(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    if (bodies->flat || !bodies->footings[row].bits || cai_has_flag(bodies, row, CAI_FALLING)) {
        return cai_level_floor(cai_feet(stance));
    }
    cai_floor floor = *cai_floor_for(&bodies->footings[row], stance->at);
    floor.point = cai_lift(stance->at, cai_floor_z(&floor, stance->at));
    return floor;
}

static bool is_floor(const cai_sounding *sounding) {
    return sounding->going == CAI_GOING_GOOD && !sounding->steep;
}

// Keeps `found` unless the rim of its feet has a floor.
static void sound_rim(cai_bodies *bodies, uint32_t row, cai_point feet, cai_sounding *found) {
    static const cai_vec2 spots[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const cai_breed *breed = cai_breed_of(bodies, row);
    float depth = breed->lowest + breed->tuning.max_drop + 0.1F * breed->tuning.radius;
    for (size_t i = 0; i < sizeof spots / sizeof *spots; i++) {
        cai_vec2 at = cai_advance(cai_plan(feet), spots[i], FOOTPRINT * breed->tuning.radius);
        cai_sounding rim = cai_sound(bodies, row, cai_lift(at, feet.z + breed->lowest), depth);
        if (is_floor(&rim) || rim.going == CAI_GOING_UNKNOWN) {
            *found = rim;
            return;
        }
    }
}

// A steep face that it has not walked or slid on to, but was put on, or that has come under it.
static bool is_new_face(const cai_footing *footing, const cai_sounding *found, float radius) {
    bool stood_here = cai_equal(cai_plan(footing->under.point), cai_plan(found->floor.point));
    bool was_floor = footing->under.base_z == footing->under.point.z && !(footing->bits & CAI_FOOTING_WEDGED);
    return found->steep && (!footing->bits || (stood_here && was_floor) ||
                            fabsf(found->floor.point.z - footing->under.point.z) > 2 * radius);
}

cai_sounding cai_sound_footing(cai_bodies *bodies, uint32_t row, cai_point feet) {
    const cai_footing *footing = &bodies->footings[row];
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_species_desc *tuning = &breed->tuning;
    // One that has just been put down rises to a floor that is anywhere below its eyes.
    float top = footing->bits ? CAI_HEADROOM * tuning->height : breed->eye_height;
    float depth = top + tuning->max_drop + 0.1F * tuning->radius;
    cai_point from = {feet.x, feet.y, feet.z + top};
    cai_sounding found = cai_sound(bodies, row, from, depth);
    if (found.going == CAI_GOING_TOO_LOW ||
        (found.going == CAI_GOING_GOOD && found.floor.point.z < feet.z - SAGGING * tuning->radius)) {
        cai_span_gap(bodies, row, from, depth,
                     found.going == CAI_GOING_GOOD ? CAI_SPAN_CRACKS : CAI_SPAN_SLOTS, &found);
    }
    if ((found.going == CAI_GOING_TOO_LOW && !(footing->bits & CAI_FOOTING_AT_EDGE)) ||
        is_new_face(footing, &found, tuning->radius)) {
        sound_rim(bodies, row, feet, &found);
    }
    if (found.going == CAI_GOING_TOO_HIGH) {
        found.floor = cai_level_floor(feet);
    } else if (found.going == CAI_GOING_GOOD && footing->bits) {
        float expected = cai_max(cai_floor_z(cai_floor_for(footing, cai_plan(feet)), cai_plan(feet)), feet.z);
        // The floor may have sloped up since its last sample. But in a level that changes, a thing may have
        // come.
        bool unsampled =
            bodies->before[row].speed > 0 && !cai_has_flag(bodies, row, CAI_WATCHFUL | CAI_NEW_HERE);
        float walked = unsampled ? SAMPLE_GAP * tuning->radius * breed->max_rise : 0;
        float most = tuning->step_height + CAI_STEP_TOLERANCE + cai_min(walked, 0.5F * tuning->step_height);
        // Its own floor may have risen or tipped, but a crate that tumbles into it is no floor.
        bool intrudes = found.surface.movable && bodies->level_moves &&
                        found.surface.collider != bodies->rides[row].floor;
        bool lifts = (found.surface.velocity.z > 0 || found.steep) && !intrudes;
        found.going = found.floor.point.z - expected > most && !lifts ? CAI_GOING_TOO_HIGH : CAI_GOING_GOOD;
    }
    return found;
}

static void stand_on(cai_footing *footing, cai_floor floor) {
    footing->under = footing->ahead = floor;
    footing->bits = (footing->bits | CAI_FOOTING_FOUND) & ~(uint32_t)CAI_FOOTING_IN_DOUBT;
}

// It keeps its own speed, and that of the floor that it has left.
static void start_falling(cai_bodies *bodies, uint32_t row) {
    cai_footing *footing = &bodies->footings[row];
    stand_on(footing, cai_level_floor(cai_feet(&bodies->before[row])));
    footing->bits &= ~(uint32_t)CAI_FOOTING_AT_EDGE;
    cai_vec2 velocity = cai_scale(bodies->now[row].heading, bodies->motion.drive[row]);
    if (bodies->level_moves) {
        velocity = cai_add(velocity, cai_plan(bodies->rides[row].velocity));
    }
    cai_launch_body(bodies, row, cai_lift(velocity, 0));
    if (cai_has_flag(bodies, row, CAI_FALLING)) {
        cai_notify(bodies, row, CAI_NOTICE_FELL);
    }
}

void cai_take_footing(cai_bodies *bodies, uint32_t row, const cai_sounding *support) {
    cai_footing *footing = &bodies->footings[row];
    cai_lane *lane = &bodies->lanes[row];
    lane->bits &= (uint8_t)~CAI_BURIED;
    if (support->going == CAI_GOING_TOO_HIGH) {
        stand_on(footing, cai_level_floor(cai_feet(&bodies->before[row])));
        if (!(bodies->traits[row].presence & CAI_IS_STEER_ONLY)) {
            lane->bits |= CAI_BURIED;
            bodies->motion.felt_reach[row] = 0;
            cai_set_flag(bodies, row, CAI_WATCHFUL, true);
        }
    } else if (support->going == CAI_GOING_TOO_LOW ||
               is_new_face(footing, support, bodies->now[row].radius)) {
        start_falling(bodies, row);
    } else {
        // Looking again must not let it climb a cliff a step at a time.
        cai_floor floor = support->floor;
        bool on_cliff =
            footing->under.point.z > footing->under.base_z && cai_equal(floor.slope, (cai_vec2){0, 0});
        floor.base_z = on_cliff ? cai_min(footing->under.base_z, floor.base_z) : floor.base_z;
        footing->bits =
            (footing->bits & ~(uint32_t)CAI_FOOTING_WEDGED) | (support->steep ? CAI_FOOTING_WEDGED : 0);
        stand_on(footing, floor);
        cai_set_flag(bodies, row, CAI_SETTLING, true);
    }
}

bool cai_check_footing(cai_bodies *bodies, uint32_t row) {
    if (!cai_needs_footing(&bodies->footings[row]) || cai_has_flag(bodies, row, CAI_FALLING)) {
        return true;
    }
    cai_sounding support = cai_sound_footing(bodies, row, cai_feet(&bodies->before[row]));
    if (support.going != CAI_GOING_UNKNOWN) {
        cai_take_footing(bodies, row, &support);
    }
    return support.going != CAI_GOING_UNKNOWN;
}

// How far round from `spoke` the floor stays bad, as an angle; negative for want of a ray.
static float bad_arc(cai_bodies *bodies, uint32_t row, cai_vec2 spoke, float side) {
    int steps = 0;
    for (; steps < ARC_STEPS; steps++) {
        cai_vec2 turned = cai_rotate(spoke, cai_direction(side * ARC_STEP * (float)(steps + 1)));
        enum cai_going going =
            cai_going_to(bodies, row, cai_add(bodies->before[row].at, turned), CAI_SPAN_NONE);
        if (going == CAI_GOING_UNKNOWN) {
            return -1;
        }
        if (!cai_going_blocks(bodies, row, going)) {
            break;
        }
    }
    return ARC_STEP * ((float)steps + 0.5F);
}

// The edge is the chord of the arc, round the body, that has bad floor under it.
static void trace_edge(cai_bodies *bodies, uint32_t row, cai_vec2 spoke, enum cai_going going) {
    float left = bad_arc(bodies, row, spoke, 1);
    float right = left < 0 ? left : bad_arc(bodies, row, spoke, -1);
    if (right < 0) {
        // Too few rays to trace it, but it is there.
        left = right = 2 * ARC_STEP;
    }
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 outward = cai_rotate(cai_unit_or(spoke, stance->heading), cai_direction((left - right) / 2));
    float distance = cai_length(spoke) * cai_direction((left + right) / 2).x;
    if (distance < 0.3F * stance->radius) {
        bodies->footings[row].bits |= CAI_FOOTING_IN_DOUBT;
    }
    // On a narrow ridge its guesses can hem in a walker that came that way.
    bool bold = cai_has_flag(bodies, row, CAI_HEMMED_IN) && !cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS);
    float overhang = bold ? BOLD_OVERHANG : OVERHANG * (float)(going == CAI_GOING_TOO_LOW);
    distance = cai_max(distance, 0.1F * stance->radius) + overhang * stance->radius;
    cai_remember_ledge(bodies, row, cai_advance(stance->at, outward, distance), cai_negate(outward));
}

// Remembers a ledge if there is one. `floor` is left as it was unless the going is good.
static enum cai_going sample(cai_bodies *bodies, uint32_t row, cai_vec2 spoke, cai_floor *floor) {
    enum cai_going going =
        cai_step_to(bodies, row, floor, cai_add(bodies->before[row].at, spoke), CAI_SPAN_CRACKS);
    if (cai_going_blocks(bodies, row, going)) {
        trace_edge(bodies, row, spoke, going);
    }
    return going;
}

static bool is_walled_off(const cai_bodies *bodies, uint32_t row, cai_vec2 spoke) {
    cai_vec2 at = bodies->before[row].at;
    return cai_wall_between(bodies, row, at, cai_advance(at, spoke, 1.25F));
}

static cai_vec2 scout_spoke(float radius, cai_vec2 direction, float side) {
    return cai_scale(cai_advance(cai_scale(direction, SCOUT_AHEAD), cai_left(direction), side * SCOUT_ASIDE),
                     radius);
}

// Whether a floor that was scouted is the plane that the body stands on. If so, it serves as a sample.
static inline bool goes_on_evenly(cai_bodies *bodies, uint32_t row, cai_vec2 direction,
                                  const cai_floor *floor) {
    cai_footing *footing = &bodies->footings[row];
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 at = cai_advance(stance->at, direction, SAMPLE_AHEAD * stance->radius);
    // At two points, as the foot of a ramp lies on the plane before it.
    float off_there = floor->point.z - cai_floor_z(&footing->under, cai_plan(floor->point));
    float off_ahead = cai_floor_z(floor, at) - cai_floor_z(&footing->under, at);
    const float off = cai_max(fabsf(off_there), fabsf(off_ahead));
    if (floor->base_z != floor->point.z || off >= EVEN * stance->radius) {
        return false;
    }
    // Rounding in the rays would keep its height from ever settling.
    const cai_floor *plane = off < SAME_PLANE * stance->radius ? &footing->under : floor;
    const float z = cai_floor_z(plane, at);
    footing->ahead = (cai_floor){cai_lift(at, z), plane->slope, z};
    return true;
}

// One ray, well ahead and to the side. Where it finds the plane that the body stands on, no more are needed.
static enum cai_going scout(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float side, bool *even) {
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 spoke = scout_spoke(stance->radius, direction, side);
    *even = false;
    if (is_walled_off(bodies, row, spoke)) {
        return CAI_GOING_GOOD;
    }
    cai_floor floor = bodies->footings[row].under;
    enum cai_going going = cai_step_to(bodies, row, &floor, cai_add(stance->at, spoke), CAI_SPAN_NONE);
    *even = going == CAI_GOING_GOOD && goes_on_evenly(bodies, row, direction, &floor);
    return going;
}

enum cai_glance cai_glance_ahead(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float side) {
    cai_footing *footing = &bodies->footings[row];
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 spoke = scout_spoke(stance->radius, direction, side);
    if (footing->wary > 1 || is_walled_off(bodies, row, spoke)) {
        return CAI_GLANCE_BLIND;
    }
    cai_vec2 root = cai_advance(stance->at, cai_left(direction), -side * CAI_WHISKER_ROOT * stance->radius);
    cai_vec2 aim = cai_add(stance->at, spoke);
    cai_point origin = cai_lift(root, cai_floor_z(&footing->under, root) + cai_breed_of(bodies, row)->lowest);
    cai_point way = cai_point_sub(cai_lift(aim, cai_floor_z(&footing->under, aim)), origin);
    float length = cai_point_length(way);
    cai_line line = {origin, cai_point_scale(way, 1 / length), LONGEST_GLANCE * length};
    cai_echo echo;
    if (!cai_cast(bodies, row, CAI_RAY_WALL, &line, &echo) || echo.distance < SHORTEST_GLANCE * length) {
        return CAI_GLANCE_BLIND;
    }
    if (!echo.hit) {
        return CAI_GLANCE_CLEAR;
    }
    cai_sounding found = cai_read_floor(bodies, row, &line, &echo);
    if (found.steep) {
        return CAI_GLANCE_BLIND;
    }
    if (goes_on_evenly(bodies, row, direction, &found.floor)) {
        return footing->wary == 0 ? CAI_GLANCE_EVEN : CAI_GLANCE_FLOOR;
    }
    // Without a normal it may have met a wall.
    return cai_point_dot(echo.normal, echo.normal) > 0 ? CAI_GLANCE_FLOOR : CAI_GLANCE_BLIND;
}

static bool sample_ahead(cai_bodies *bodies, uint32_t row, cai_vec2 ahead) {
    cai_footing *footing = &bodies->footings[row];
    float radius = bodies->before[row].radius;
    cai_floor floor = footing->under;
    enum cai_going going = sample(
        bodies, row, is_walled_off(bodies, row, ahead) ? cai_limit(ahead, 0.75F * radius) : ahead, &floor);
    bool at_edge = going == CAI_GOING_TOO_LOW && !cai_avoids_ledges(bodies, row);
    footing->bits = (footing->bits & ~(uint32_t)CAI_FOOTING_AT_EDGE) | (at_edge ? CAI_FOOTING_AT_EDGE : 0);
    footing->ahead = floor;
    return going != CAI_GOING_UNKNOWN;
}

bool cai_begin_strip_on_floor(cai_bodies *bodies, uint32_t row, float length) {
    cai_footing *footing = &bodies->footings[row];
    const cai_stance *stance = &bodies->before[row];
    float radius = stance->radius;
    footing->under = *cai_floor_for(footing, stance->at);
    if (cai_distance_squared(cai_plan(footing->under.point), stance->at) > cai_square(1.1F * radius)) {
        footing->bits |= CAI_FOOTING_IN_DOUBT;
        if (!cai_check_footing(bodies, row)) {
            return false;
        }
    }
    // The flag is in the cache, and the walls seldom are.
    bool near_ledge = cai_has_flag(bodies, row, CAI_HAS_WALLS) && bodies->walls[row].ledges;
    if (length > 0.5F * radius || near_ledge || (footing->bits & CAI_FOOTING_AT_EDGE)) {
        cai_tread_warily(footing);
    }
    return true;
}

bool cai_feel_floor(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length, float side,
                    enum cai_glance glance) {
    cai_footing *footing = &bodies->footings[row];
    float radius = bodies->before[row].radius;
    bool closely = footing->wary > 1;
    if (glance == CAI_GLANCE_FLOOR) {
        footing->wary = 1;
    } else if (!closely) {
        bool even = false;
        enum cai_going going = scout(bodies, row, direction, side, &even);
        if ((even && footing->wary == 0) || going == CAI_GOING_UNKNOWN) {
            return even;
        }
        closely = going != CAI_GOING_GOOD;
        footing->wary = closely ? WARY_STRIPS : 1;
    }
    cai_vec2 ahead = cai_scale(direction, cai_max(SAMPLE_AHEAD * radius, length + 0.4F * radius));
    // Both sides, or the tip of a corner would fit between the samples of one.
    for (int i = 0; closely && i < 2; i++) {
        cai_vec2 spoke =
            cai_advance(ahead, cai_left(direction), (i == 0 ? side : -side) * SAMPLE_ASIDE * radius);
        cai_floor floor = footing->under;
        if (!is_walled_off(bodies, row, spoke) && sample(bodies, row, spoke, &floor) == CAI_GOING_UNKNOWN) {
            return false;
        }
    }
    bool known = sample_ahead(bodies, row, ahead);
    footing->wary -= known;
    return known;
}
