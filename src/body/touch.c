#include "body/touch.h"

#include "body/breed.h"
#include "body/ground.h"
#include "body/sharing.h"
#include "body/strip.h"
#include "body/surfaces.h"
#include "body/walls.h"

// In radii.
#define BACKOFF 0.1F // before a hit, where the floor under it is sounded
#define CHARTED 0.7F // and where the chart may know that floor
#define NEAR 2.5F    // a hit this near is judged even if it seems to be a slope, or has no floor under it
#define LEDGE_DEPTH 0.15F // how far behind a ledge's line the floor is tested
#define TRACKING 2.0F     // how far a wall may have drawn back, and still be found again
#define WITHIN_BODY 1.3F

#define ROUND_CORNER 0.8F // sine between the normals of a wall and of a hit that is on its next face
#define PARALLEL 0.9F     // cosine between the normals of a wall and of a hit that is taken to be on it

cai_beam cai_beam_from(const cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                       float range, float height) {
    cai_floor floor = cai_floor_under(bodies, row);
    return (cai_beam){cai_lift(origin, cai_floor_z(&floor, origin)), direction,
                      cai_dot(floor.slope, direction), range, height};
}

// A slope is a wall to a body that would brush it from a floor more than a step lower, as beside a ramp.
static void judge_slope(cai_bodies *bodies, uint32_t row, const cai_beam *beam, cai_view *view) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_species_desc *tuning = &breed->tuning;
    const cai_point hit = cai_beam_point(beam, view->distance);
    const cai_vec2 at = bodies->before[row].at;
    float travel =
        cai_travel_to_point(cai_sub(cai_plan(hit), at), beam->direction, tuning->radius, view->distance);
    float most = cai_max(tuning->step_height, breed->max_rise * tuning->radius) + CAI_STEP_TOLERANCE;
    // The highest floor that it could be on by then.
    float top = cai_floor_under(bodies, row).point.z + breed->lowest + breed->max_rise * travel;
    cai_point from = cai_lift(cai_advance(at, beam->direction, travel), top);
    cai_sounding below = cai_sound(bodies, row, from, cai_max(top - hit.z, 0) + tuning->height);
    view->known = below.going != CAI_GOING_UNKNOWN;
    view->blocked = below.going == CAI_GOING_GOOD && hit.z - below.floor.point.z > most;
}

bool cai_is_overhang(cai_bodies *bodies, uint32_t row, const cai_beam *beam, float distance) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    return beam->height > breed->lowest &&
           cai_passes_at(bodies, row, *beam, breed->lowest, distance + CAI_GRAIN * breed->tuning.radius);
}

// A table may be a step from a kerb under it, and yet jut out over the floor that the body walks on.
static void judge_overhang(cai_bodies *bodies, uint32_t row, const cai_beam *beam, cai_view *view) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    if (!cai_is_overhang(bodies, row, beam, view->distance)) {
        return;
    }
    const cai_point hit = cai_beam_point(beam, view->distance - BACKOFF * breed->tuning.radius);
    const cai_vec2 at = bodies->before[row].at;
    cai_vec2 abreast = cai_advance(at, beam->direction, cai_dot(cai_sub(cai_plan(hit), at), beam->direction));
    cai_sounding below = cai_sound(bodies, row, cai_lift(abreast, hit.z), breed->tuning.height);
    view->known = below.going != CAI_GOING_UNKNOWN;
    view->blocked = below.going == CAI_GOING_GOOD &&
                    hit.z - below.floor.point.z > breed->tuning.step_height + CAI_STEP_TOLERANCE;
}

// A hit is on a wall if the floor just before it is more than a step below it, and less than the body's
// height. The beam alone cannot tell, as the floor may have risen or fallen on the way.
static void judge_hit(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_echo *echo,
                      cai_view *view) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    bool near = view->distance < NEAR * breed->tuning.radius;
    if (bodies->flat || cai_has_flag(bodies, row, CAI_FALLING)) {
        return;
    }
    if (cai_is_walkable(breed, echo->normal)) {
        view->blocked = false;
        if (near) {
            judge_slope(bodies, row, beam, view);
        }
        return;
    }
    cai_vec2 before = cai_advance(cai_plan(cai_beam_point(beam, view->distance)), view->normal,
                                  CHARTED * breed->tuning.radius);
    if (beam->rise == 0 && cai_is_known_floor(bodies, row, cai_lift(before, beam->feet.z))) {
        return;
    }
    cai_point from = cai_beam_point(beam, view->distance - BACKOFF * breed->tuning.radius);
    cai_sounding below = cai_sound(bodies, row, from, breed->tuning.height);
    view->known = below.going != CAI_GOING_UNKNOWN;
    if (below.going == CAI_GOING_GOOD) {
        float above = from.z - below.floor.point.z;
        view->blocked = below.steep || above > breed->tuning.step_height + CAI_STEP_TOLERANCE;
        if (!view->blocked && near && bodies->lanes[row].clutter > 0) {
            judge_overhang(bodies, row, beam, view);
        }
    } else {
        view->blocked = view->known && near;
    }
}

static void read_hit(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_echo *echo,
                     cai_view *view) {
    bool has_normal = !cai_equal(view->normal, (cai_vec2){0, 0});
    uint32_t known = cai_wall_at(bodies, row, cai_plan(cai_beam_point(beam, view->distance)));
    if (known == CAI_NO_INDEX || cai_is_walkable(cai_breed_of(bodies, row), echo->normal)) {
        judge_hit(bodies, row, beam, echo, view);
    }
    if (view->blocked && !has_normal) {
        view->normal = known == CAI_NO_INDEX
                           ? cai_guess_normal(bodies, row, CAI_RAY_WALL, beam, view->distance)
                           : cai_wall_normal(&bodies->walls[row].items[known]);
    }
}

static void learn(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_echo *echo,
                  cai_view *view) {
    if (view->blocked) {
        read_hit(bodies, row, beam, echo, view);
        cai_heed_surface(bodies, row, &echo->surface, false);
    }
    if (view->known) {
        cai_learn_walls(bodies, row, beam, view, &echo->surface);
    }
}

// A ray from inside a solid says nothing of its surface. One from the body's centre to that point may.
static bool feel_intruder(cai_bodies *bodies, uint32_t row, const cai_beam *beam) {
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 offset = cai_sub(cai_plan(beam->feet), stance->at);
    cai_beam spoke = cai_beam_from(bodies, row, stance->at, cai_unit_or(offset, stance->heading),
                                   cai_length(offset) + BACKOFF * stance->radius, beam->height);
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, CAI_RAY_WALL, &spoke, &echo);
    if (view.blocked && view.distance == 0) {
        cai_heed_surface(bodies, row, &echo.surface, false);
        bodies->lanes[row].bits |= beam->height < CAI_HEADROOM * bodies->traits[row].height ? CAI_BURIED : 0;
        cai_set_flag(bodies, row, CAI_WATCHFUL, true);
    } else {
        learn(bodies, row, &spoke, &echo, &view);
    }
    return view.known;
}

void cai_take_in_view(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_echo *echo,
                      cai_view *view) {
    if (view->blocked && view->distance == 0) {
        view->known = feel_intruder(bodies, row, beam);
        view->blocked = false;
    } else {
        learn(bodies, row, beam, echo, view);
    }
}

cai_view cai_feel_sweep(cai_bodies *bodies, uint32_t row, const cai_beam *beam) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    float radius = breed->tuning.radius;
    float stretch = sqrtf(1 + beam->rise * beam->rise);
    cai_question question = cai_question_of(bodies, row, CAI_RAY_WALL);
    question.radius = radius;
    question.height = breed->row_spacing * (float)(breed->rows - 1);
    cai_line line = {cai_beam_point(beam, 0),
                     cai_point_scale(cai_lift(beam->direction, beam->rise), 1 / stretch),
                     beam->range * stretch};
    cai_echo echo;
    cai_view view = {.known = cai_ask_host(&bodies->caster, &question, &line, &echo),
                     .distance = beam->range};
    if (!echo.hit) {
        return view;
    }
    view.distance = echo.distance / stretch;
    cai_point base = cai_beam_point(beam, view.distance);
    cai_vec2 normal = cai_unit_or(cai_plan(echo.normal), cai_negate(beam->direction));
    bool has_point = cai_distance(cai_plan(echo.point), cai_plan(base)) < WITHIN_BODY * radius &&
                     fabsf(echo.point.z - base.z) < WITHIN_BODY * breed->tuning.height;
    cai_vec2 contact = has_point ? cai_plan(echo.point) : cai_advance(cai_plan(base), normal, -radius);
    float above = has_point ? cai_clamp(echo.point.z - base.z, 0, question.height) : 0.5F * question.height;

    // The contact is learned as the hit of a ray.
    cai_vec2 at = cai_along_strip(bodies, row, contact);
    cai_beam ray = *beam;
    ray.feet = cai_lift(cai_advance(cai_plan(beam->feet), cai_left(beam->direction), at.y), beam->feet.z);
    ray.height += above;
    cai_view seen = {.known = true, .blocked = view.distance > 0, .distance = at.x, .normal = normal};
    if (seen.blocked) {
        learn(bodies, row, &ray, &echo, &seen);
    }
    view.known = seen.known;
    view.blocked = seen.blocked;
    return view;
}

static bool confirm_ledge(cai_bodies *bodies, uint32_t row, uint32_t index, cai_vec2 aim) {
    cai_vec2 normal = cai_wall_normal(&bodies->walls[row].items[index]);
    cai_vec2 beyond = cai_advance(aim, normal, -LEDGE_DEPTH * bodies->before[row].radius);
    // A part that was seen before is no mere crack.
    const bool seen = bodies->walls[row].stale >> index & 1;
    enum cai_going going = cai_going_to(bodies, row, beyond, seen ? CAI_SPAN_NONE : CAI_SPAN_CRACKS);
    if (going != CAI_GOING_UNKNOWN) {
        cai_revise_wall(bodies, row, index, aim, cai_going_blocks(bodies, row, going));
    }
    return going != CAI_GOING_UNKNOWN;
}

bool cai_confirm_wall(cai_bodies *bodies, uint32_t row, uint32_t index, float fraction) {
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 aim = cai_test_point(bodies, row, index, fraction);
    if (bodies->walls[row].ledges >> index & 1) {
        return confirm_ledge(bodies, row, index, aim);
    }
    float distance = cai_distance(aim, stance->at);
    cai_beam beam =
        cai_beam_from(bodies, row, stance->at, cai_unit_or(cai_sub(aim, stance->at), stance->heading),
                      distance + stance->radius, cai_wall_height(bodies, row, index));
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, CAI_RAY_WALL, &beam, &echo);
    if (!view.known) {
        return false;
    }
    // A hit just round its corner would lengthen it, and so narrow a door.
    const bool across =
        fabsf(cai_cross(view.normal, cai_wall_normal(&bodies->walls[row].items[index]))) > ROUND_CORNER;
    bool there =
        view.blocked && !across && fabsf(view.distance - distance) < 2 * CAI_WALL_FLATNESS * stance->radius;
    // What was a wall from the side of a stair or ramp may be none from here.
    const cai_breed *breed = cai_breed_of(bodies, row);
    if (there && (beam.height < breed->eye_height || cai_is_walkable(breed, echo.normal))) {
        judge_hit(bodies, row, &beam, &echo, &view);
        there = view.blocked;
    }
    if (!view.known) {
        return false;
    }
    // From inside a solid it cannot tell, and must not forget a wall that it could escape through.
    there = there || (view.distance == 0 && (bodies->lanes[row].bits & CAI_BURIED));
    cai_revise_wall(bodies, row, index, aim, there);
    if (!there && view.blocked && view.distance > 0) {
        learn(bodies, row, &beam, &echo, &view);
    }
    return view.known;
}

bool cai_track_wall(cai_bodies *bodies, uint32_t row, uint32_t index, cai_surface *surface) {
    const cai_stance *stance = &bodies->now[row];
    cai_walls *walls = &bodies->walls[row];
    cai_wall *wall = &walls->items[index];
    cai_touch touch = cai_touch_wall(wall, stance->at);
    cai_vec2 normal = cai_wall_normal(wall);
    // Only where it touches the body does a guess need a test.
    if (touch.distance > WITHIN_BODY * stance->radius || cai_was_seen(bodies, row, index, touch.fraction)) {
        walls->stale |= (uint8_t)(1U << index);
    } else {
        walls->stale &= (uint8_t) ~(1U << index);
    }
    cai_vec2 aim = cai_test_point(bodies, row, index, touch.fraction);
    float distance = cai_max(cai_dot(cai_sub(stance->at, aim), normal), 0);
    cai_beam beam = cai_beam_from(bodies, row, cai_advance(aim, normal, distance), cai_negate(normal),
                                  distance + TRACKING * stance->radius, cai_wall_height(bodies, row, index));
    cai_echo echo;
    cai_view view = cai_cast_beam(bodies, row, CAI_RAY_WALL, &beam, &echo);
    if (!view.known) {
        return false;
    }
    bool has_normal = !cai_equal(view.normal, (cai_vec2){0, 0});
    bool there =
        view.blocked && view.distance > 0 && (!has_normal || cai_dot(view.normal, normal) > PARALLEL);
    if (there) {
        cai_vec2 found = cai_plan(cai_beam_point(&beam, view.distance));
        cai_move_wall(wall, aim, found, has_normal ? view.normal : normal);
        aim = found;
        *surface = echo.surface;
        cai_heed_surface(bodies, row, surface, false);
    }
    cai_revise_wall(bodies, row, index, aim, there);
    return true;
}
