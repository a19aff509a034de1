#include "body/escape.h"

#include "base/trig.h"
#include "body/ground.h"
#include "body/placing.h"
#include "body/strip.h"
#include "body/touch.h"
#include "body/walls.h"

// It tries places on rings round its centre, the nearest first. These are in radii.
static const float rings[] = {1.2F, 1.7F, 2.4F, 3.3F, 4.6F, 6.5F, 9, 12.7F, 18, 25};
#define PLACES 8 // on each ring
#define ALL_RINGS ((uint32_t)(sizeof rings / sizeof *rings))
#define SQUEEZE_RINGS 5  // for one that walls close on
#define CLIMBING_RINGS 7 // for one that could climb on top instead
#define SEARCHED UINT8_MAX

// In radii.
#define ROOM 1.05F // between its centre and the solid that it has left
#define ELBOW_ROOM 0.95F
#define LEANING 0.7F // of that room: the solid may lean over the rest
#define BESIDE 1.5F  // a wall this near is taken to go on for ever
#define SPEED 10.0F  // per second

#define TOP_SPEED 4.5F // m/s
#define RISE 0.3F      // of the floor, per metre of the way out

enum outcome {
    OUTCOME_WAIT, // for want of a ray
    OUTCOME_NONE,
    OUTCOME_FOUND
};

typedef struct attempt {
    cai_bodies *bodies;
    uint32_t row;
    const cai_sounding *solid; // NULL if its centre is free
    bool known;
    float rise; // above the body's step, of the last ray back to the solid
} attempt;

// At the body's step, if `feet` are on the floor.
static cai_view look(attempt *self, cai_point feet, cai_vec2 direction, float range, cai_echo *echo) {
    cai_beam beam = {feet, direction, 0, range, cai_breed_of(self->bodies, self->row)->lowest};
    cai_view view = cai_cast_beam(self->bodies, self->row, CAI_RAY_WALL, &beam, echo);
    self->known = self->known && view.known;
    return view;
}

// At all heights from its step to its head, or it could be eased out through a fence of rails.
static bool is_open(attempt *self, cai_point feet, cai_vec2 direction, float range) {
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    // A ray budget allows too few for that.
    const bool thorough = !self->bodies->frame.planar && !self->bodies->caster.rationed;
    for (uint32_t i = 0; i < (thorough ? breed->rows : 1U); i++) {
        cai_echo echo;
        if (look(self, cai_lift(cai_plan(feet), feet.z + breed->row_spacing * (float)i), direction, range,
                 &echo)
                .blocked) {
            return false;
        }
    }
    return true;
}

cai_sounding cai_test_burial(cai_bodies *bodies, uint32_t row) {
    const cai_stance *now = &bodies->now[row];
    attempt self = {bodies, row, NULL, true, 0};
    cai_echo echo;
    cai_view view = look(&self, cai_feet(now), now->heading, 0, &echo);
    if (!view.known) {
        return (cai_sounding){.going = CAI_GOING_UNKNOWN};
    }
    bool buried = echo.hit && echo.distance == 0;
    bodies->lanes[row].bits &= (uint8_t) ~(buried ? 0 : CAI_BURIED);
    return (cai_sounding){.going = buried ? CAI_GOING_TOO_HIGH : CAI_GOING_GOOD,
                          .floor = cai_level_floor(cai_feet(now)),
                          .surface = echo.surface};
}

// Whether the way to a place passes into a wall that the body knew.
static bool is_walled_off(const cai_bodies *bodies, uint32_t row, cai_vec2 place) {
    const cai_walls *walls = &bodies->walls[row];
    const cai_stance *now = &bodies->now[row];
    for (uint32_t i = 0; i < walls->count; i++) {
        const cai_wall *wall = &walls->items[i];
        cai_vec2 normal = cai_wall_normal(wall);
        float here = cai_dot(cai_sub(now->at, wall->from), normal);
        float there = cai_dot(cai_sub(place, wall->from), normal);
        if ((walls->ledges | walls->movable) >> i & 1 || here <= 0 || there >= 0) {
            continue;
        }
        cai_vec2 crossing = cai_lerp(now->at, place, here / (here - there));
        bool beside =
            here > ELBOW_ROOM * now->radius && cai_touch_wall(wall, now->at).distance < BESIDE * now->radius;
        if (beside || cai_touch_wall(wall, crossing).distance < now->radius) {
            return true;
        }
    }
    return false;
}

// `feet` is put on it.
static bool has_floor(attempt *self, cai_point *feet, float distance) {
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    const cai_species_desc *tuning = &breed->tuning;
    if (self->bodies->flat || cai_has_flag(self->bodies, self->row, CAI_FALLING)) {
        return true;
    }
    float top = CAI_HEADROOM * tuning->height;
    cai_sounding below = cai_sound(self->bodies, self->row, (cai_point){feet->x, feet->y, feet->z + top},
                                   top + tuning->max_drop + RISE * distance);
    self->known = self->known && below.going != CAI_GOING_UNKNOWN;
    float climb = below.floor.point.z - feet->z;
    feet->z = below.floor.point.z;
    // The top of the solid is no way out, however far off.
    bool sloping = !cai_equal(below.floor.slope, (cai_vec2){0, 0});
    float most = cai_min(tuning->step_height + (sloping ? RISE * distance : 0), breed->eye_height);
    return below.going == CAI_GOING_GOOD && !below.steep && climb <= most + CAI_STEP_TOLERANCE;
}

// How far above the body's step a ray must run to meet its solid, which may be a bar.
static float rise_to_solid(const attempt *self) {
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    const float feet = self->bodies->now[self->row].z;
    if (!self->solid || self->bodies->flat) {
        return 0;
    }
    // Its top is unknown if the ray that looked down for the floor began in it.
    const float top = self->solid->floor.point.z - feet;
    const float height = top > 0 ? top - 0.5F * breed->row_spacing : CAI_HEADROOM * breed->tuning.height;
    return cai_max(height - breed->lowest, 0);
}

// Where its head is above the solid, it can see a wall that stands against that.
static bool sees_wall(attempt *self, cai_vec2 direction, float range) {
    const cai_stance *now = &self->bodies->now[self->row];
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    const cai_point feet = cai_lift(now->at, now->z + CAI_HEADROOM * breed->tuning.height - breed->lowest);
    cai_echo echo;
    return self->solid && self->solid->floor.point.z > now->z &&
           look(self, feet, direction, range, &echo).blocked && !cai_is_walkable(breed, echo.normal);
}

// How far it must go in a direction to be free, judged from a place at `distance`; else 0.
static float way_out(attempt *self, cai_vec2 direction, float distance) {
    const cai_stance *now = &self->bodies->now[self->row];
    cai_point place = cai_lift(cai_advance(now->at, direction, distance), now->z);
    if (is_walled_off(self->bodies, self->row, cai_plan(place)) || !has_floor(self, &place, distance)) {
        return 0;
    }
    cai_echo echo;
    float z = place.z;
    cai_view back = look(self, place, cai_negate(direction), distance, &echo);
    if (!back.blocked && rise_to_solid(self) > 0) {
        z = now->z + rise_to_solid(self);
        back = look(self, cai_lift(cai_plan(place), z), cai_negate(direction), distance, &echo);
    }
    self->rise = z - place.z;
    if (back.blocked &&
        (!self->solid || back.distance == 0 || echo.surface.collider != self->solid->surface.collider)) {
        return 0;
    }
    // A host may miss a wall that `place` is in, as it does not answer from inside.
    cai_view out = look(self, cai_lift(now->at, z), direction, distance, &echo);
    // Only a solid whose top it has seen can be hollow, and show its face to a ray from within.
    bool same_face = back.blocked && self->solid->floor.point.z > now->z &&
                     echo.surface.collider == self->solid->surface.collider &&
                     fabsf(out.distance + back.distance - distance) < CAI_WALL_FLATNESS * now->radius;
    if (out.blocked && out.distance > 0 && !same_face) {
        return 0;
    }
    float length = back.blocked ? distance - back.distance + ROOM * now->radius : distance;
    cai_point end = cai_lift(cai_advance(now->at, direction, length), place.z);
    float elbow = ELBOW_ROOM * now->radius;
    bool fits =
        is_open(self, length > distance ? place : end, direction, cai_max(length - distance, 0) + elbow) &&
        is_open(self, end, cai_left(direction), elbow) &&
        is_open(self, end, cai_negate(cai_left(direction)), elbow) &&
        is_open(self, end, cai_negate(direction), back.blocked ? LEANING * now->radius : length);
    return fits && !sees_wall(self, direction, length) ? length : 0;
}

static enum outcome search(cai_bodies *bodies, uint32_t row, const cai_sounding *solid, cai_vec2 first,
                           uint32_t ring_count) {
    cai_lane *lane = &bodies->lanes[row];
    const cai_stance *now = &bodies->now[row];
    attempt self = {bodies, row, solid, true, 0};
    for (; lane->search < ring_count * PLACES; lane->search++) {
        cai_vec2 direction =
            cai_rotate(first, cai_direction(2 * CAI_PI * (float)(lane->search % PLACES) / PLACES));
        float length = way_out(&self, direction, rings[lane->search / PLACES] * now->radius);
        if (!self.known) {
            return OUTCOME_WAIT;
        }
        if (length > 0) {
            cai_close_lane(bodies, row);
            cai_lay_strip(bodies, row, now->at, direction);
            lane->clear = length;
            lane->z = now->z + cai_max(self.rise, 0);
            lane->bits |= CAI_ESCAPING;
            lane->search = 0;
            return OUTCOME_FOUND;
        }
    }
    lane->search = SEARCHED;
    return OUTCOME_NONE;
}

static void give_up(cai_bodies *bodies, uint32_t row) {
    if (!(bodies->lanes[row].bits & CAI_CRUSHED)) {
        bodies->lanes[row].bits |= CAI_CRUSHED;
        cai_notify(bodies, row, CAI_NOTICE_CRUSHED);
    }
}

bool cai_leave_solid(cai_bodies *bodies, uint32_t row, const cai_sounding *solid) {
    const cai_stance *now = &bodies->now[row];
    // What has come at it from the side is no floor.
    bool sideways =
        (bodies->lanes[row].bits & CAI_CRUSHED) || cai_length(cai_plan(solid->surface.velocity)) > 0;
    bool has_top = solid->floor.point.z > now->z && !solid->steep && !sideways;
    if (search(bodies, row, solid, now->heading, has_top ? CLIMBING_RINGS : ALL_RINGS) != OUTCOME_NONE) {
        return true;
    }
    if (has_top) { // it is so wide that it must be the floor that has risen
        cai_sounding top = *solid;
        top.going = CAI_GOING_GOOD;
        cai_take_footing(bodies, row, &top);
        bodies->lanes[row].search = 0;
        return true;
    }
    give_up(bodies, row);
    return false;
}

void cai_leave_squeeze(cai_bodies *bodies, uint32_t row, cai_vec2 normal) {
    if (search(bodies, row, NULL, normal, SQUEEZE_RINGS) == OUTCOME_NONE) {
        give_up(bodies, row);
    }
}

void cai_escape(cai_bodies *bodies, uint32_t row) {
    cai_lane *lane = &bodies->lanes[row];
    float speed = cai_min(SPEED * bodies->now[row].radius, TOP_SPEED);
    float length = cai_min(lane->clear, speed * bodies->step_seconds);
    bodies->now[row].at = bodies->before[row].at;
    cai_nudge_body(bodies, row, cai_scale(cai_strip_direction(bodies, row), length));
    lane->clear -= length;
    if (lane->clear <= 0) {
        lane->bits &= (uint8_t) ~(CAI_ESCAPING | CAI_BURIED);
        // The solid may come after it, at a height that feeling all round would miss.
        const cai_stance *now = &bodies->now[row];
        cai_beam back = cai_beam_from(bodies, row, now->at, cai_negate(cai_strip_direction(bodies, row)),
                                      BESIDE * now->radius,
                                      cai_breed_of(bodies, row)->lowest + cai_max(lane->z - now->z, 0));
        cai_feel_beam(bodies, row, &back);
        cai_feel_anew(bodies, row);
    }
}
