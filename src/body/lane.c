#include "body/lane.h"

#include "body/ground.h"
#include "body/motion.h"
#include "body/strip.h"
#include "body/touch.h"
#include "body/walls.h"

// In radii.
#define LANE_RANGE 64.0F                  // of a lane
#define CHARTED_RANGE 22.0F               // in free space, where a new one takes one ray
#define RENEWAL 10.0F                     // a lane that nothing blocks is renewed this far from its end
#define OFF_PLANE 0.45F                   // by which the floor may leave the plane that a lane follows
#define HILLY 3.5F                        // the same, with rows added for it, where no clutter is expected
#define NEEDED (CAI_STRIP_LENGTH + 1.05F) // of a lane, for one more strip

// The ration: the nth ray of a lane is cast while the debt is less than CREDIT - n. So short lanes get their
// most useful rays, and long ones all.
#define CREDIT 140
#define REPAYMENT 12       // for each doubt, which is twice a second
#define OPEN_REPAYMENT 10  // the same where it knows of no wall: enough for whole patterns at a straight walk
#define GROUND_REPAYMENT 1 // more, in a world that is not flat
#define MOST_AT_ONCE 14    // for each strip

#define CHARTED_RAYS 1 // of a lane in free space, for steering to see walls ahead

#define CLUTTER_DOUBTS 8
#define LEAN 1.0F       // per metre of height: how far a plain wall may lean back
#define LIFETIME 20     // doubts, as the level may change unannounced
#define RESTING_AGE 4   // doubts by which a lane ages in one, while its body stands
#define MOST_LEAD 0.25F // sine of the angle by which a new lane is aimed into a turn
#define SWAY 0.998F     // cosine: a body that heads within this of its mean course is taken to keep it
#define SWAY_STRIPS 4
#define CURVE_STRIPS 2
#define CHORD_LEAD 0.6F // of the angle at which it left two lanes running on one side

// One body, at the start of a strip.
typedef struct scan {
    cai_bodies *bodies;
    uint32_t row;
    cai_lane *lane;
    const cai_breed *breed;
    float floor_z;
    cai_vec2 slope;
    float needed; // metres of lane, for this strip and its move
} scan;

// Its footing must have been renewed for the strip.
static inline scan begin_scan(cai_bodies *bodies, uint32_t row, float length) {
    const cai_stance *stance = &bodies->before[row];
    scan self = {bodies,
                 row,
                 &bodies->lanes[row],
                 cai_breed_of(bodies, row),
                 stance->z,
                 {0, 0},
                 NEEDED * stance->radius + length};
    if (!cai_is_floorless(bodies, row)) {
        self.floor_z = cai_floor_z(&bodies->footings[row].under, stance->at);
        self.slope = bodies->footings[row].under.slope;
    }
    return self;
}

// How far the floor under the body is above the plane of its lane, at a distance along the strip.
static inline float off_plane(const scan *self, float along) {
    return self->floor_z - self->lane->z - self->lane->rise * along;
}

// Moves the strip's start along the lane to where the body is, if the lane still serves.
static inline bool keep_lane(const scan *self) {
    cai_bodies *bodies = self->bodies;
    const uint32_t row = self->row;
    cai_lane *lane = self->lane;
    const cai_stance *stance = &bodies->before[row];
    float width = cai_strip_width(bodies) * cai_strip_length(bodies, row);
    cai_vec2 start = cai_along_strip(bodies, row, stance->at);
    cai_vec2 end = cai_along_strip(bodies, row, bodies->now[row].at);
    float needed = cai_max(self->needed, lane->bits & CAI_LANE_BLOCKED ? 0 : RENEWAL * stance->radius);
    float leeway = lane->clutter > 0 || lane->litter > 0 || bodies->caster.shape_cast ? OFF_PLANE : HILLY;
    if (lane->clear <= 0 || fabsf(end.y) >= width || end.x <= cai_max(start.x, -width) ||
        start.x + needed > lane->clear || fabsf(off_plane(self, start.x)) > leeway * stance->radius) {
        return false;
    }
    cai_vec2 direction = cai_strip_direction(bodies, row);
    float along = cai_max(start.x, 0);
    cai_lay_strip(bodies, row, cai_advance(cai_strip_start(bodies, row), direction, along), direction);
    lane->clear -= along;
    lane->z += lane->rise * along;
    lane->strips = (uint8_t)cai_min_u32(lane->strips + 1U, UINT8_MAX);
    return true;
}

// The line that the body is likely to keep to for longest.
static cai_vec2 foresee_course(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length) {
    const cai_stance *stance = &bodies->before[row];
    cai_lane *lane = &bodies->lanes[row];
    float width = cai_strip_width(bodies) * cai_strip_length(bodies, row);
    if (length * MOST_LEAD >= width || cai_dot(direction, bodies->now[row].heading) < SWAY) {
        return direction;
    }
    const float turn = cai_cross(cai_strip_direction(bodies, row), direction);
    const bool curves =
        lane->clear > 0 && lane->strips >= CURVE_STRIPS && (turn > 0) == ((lane->news & CAI_BORE_LEFT) != 0);
    lane->news = (uint8_t)((lane->news & ~CAI_BORE_LEFT) | (turn > 0 ? CAI_BORE_LEFT : 0));
    if (curves) { // a chord serves over twice as long as a tangent
        return cai_unit_or(
            cai_advance(direction, cai_left(direction), cai_clamp(CHORD_LEAD * turn, -MOST_LEAD, MOST_LEAD)),
            direction);
    }
    if (lane->clear > 0 && lane->strips >= SWAY_STRIPS) {
        cai_vec2 former = cai_strip_direction(bodies, row);
        cai_vec2 at = cai_along_strip(bodies, row, stance->at);
        at.x += (float)lane->strips * CAI_STRIP_LENGTH * stance->radius;
        cai_vec2 mean = cai_unit_or(cai_rotate(at, former), former);
        if (cai_dot(mean, direction) > SWAY) {
            return mean;
        }
    }
    float lead = cai_clamp(cai_cross(direction, cai_wanted_direction(bodies, row)), -MOST_LEAD, MOST_LEAD);
    return cai_unit_or(cai_advance(direction, cai_left(direction), lead), direction);
}

static void end_lane(cai_lane *lane, float distance) {
    lane->clear = cai_min(lane->clear, distance);
    lane->bits |= CAI_LANE_BLOCKED;
}

// A shape cast stands in for the whole pattern, unless something is within the next strip.
static bool sweep_lane(const scan *self) {
    cai_bodies *bodies = self->bodies;
    const uint32_t row = self->row;
    cai_lane *lane = self->lane;
    const cai_breed *breed = self->breed;
    cai_beam beam = {cai_lift(cai_strip_start(bodies, row), lane->z), cai_strip_direction(bodies, row),
                     lane->rise, lane->clear, breed->lowest};
    cai_view view = cai_feel_sweep(bodies, row, &beam);
    float needed = self->needed;
    float radius = breed->tuning.radius;
    if (view.known && view.distance < beam.range) {
        end_lane(lane, cai_max(view.distance + radius, needed));
    }
    if (view.known && view.distance + radius >= needed) {
        lane->cast = breed->rays;
    }
    return view.known;
}

static bool open_lane(const scan *self, cai_vec2 direction, float length, bool charted) {
    cai_bodies *bodies = self->bodies;
    const uint32_t row = self->row;
    cai_lane *lane = self->lane;
    direction = foresee_course(bodies, row, direction, length);
    cai_lay_strip(bodies, row, bodies->before[row].at, direction);
    lane->clear = (charted ? CHARTED_RANGE : LANE_RANGE) * bodies->before[row].radius + length;
    lane->z = self->floor_z;
    lane->rise = cai_dot(self->slope, direction);
    lane->cast = lane->below = lane->above = lane->age = lane->strips = 0;
    lane->bits &= (uint8_t) ~(CAI_LANE_BLOCKED | CAI_LANE_CLUTTERED | CAI_LANE_LITTERED);
    if (bodies->caster.shape_cast && !sweep_lane(self)) {
        lane->clear = 0;
        return false;
    }
    return true;
}

// A plane has no heights, so its pattern is one ray in each column.
static uint32_t up_to(const cai_bodies *bodies, uint32_t rays) {
    return bodies->frame.planar ? CAI_LANE_COLUMNS : rays;
}

// Tests, once, whether a wall that a ray has hit is the same at other heights. Where one is not, more may
// lie between the rays than the essential ones would meet.
static void judge_wall(cai_bodies *bodies, uint32_t row, const cai_beam *beam, float distance) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    cai_walls *walls = &bodies->walls[row];
    cai_lane *lane = &bodies->lanes[row];
    uint32_t index = cai_wall_at(bodies, row, cai_plan(cai_beam_point(beam, distance)));
    uint8_t bit = index == CAI_NO_INDEX ? 0 : (uint8_t)(1U << index);
    if ((walls->plain & bit) || (lane->bits & CAI_LANE_CLUTTERED) || bodies->frame.planar) {
        return;
    }
    float lean = LEAN * (breed->tuning.height - breed->lowest);
    if (cai_is_overhang(bodies, row, beam, distance)) {
        lane->bits |= CAI_LANE_CLUTTERED;
        lane->news |= CAI_SAW_CLUTTER;
        lane->clutter = CLUTTER_DOUBTS;
    } else if (beam->height < breed->eye_height && (lane->bits & CAI_LANE_LITTERED)) {
        return;
    } else if (beam->height < breed->eye_height &&
               cai_passes_at(bodies, row, *beam, cai_highest_row(breed), distance + lean)) {
        lane->bits |= CAI_LANE_LITTERED;
        lane->news |= CAI_SAW_LITTER;
        lane->litter = CLUTTER_DOUBTS;
    } else {
        walls->plain |= bit;
    }
}

// Casts the nth ray of the pattern, moved up by `lift`. If it is `wary`, what that meets may call for more
// rays.
static CAI_INLINED bool cast_ray(const scan *self, uint32_t n, float lift, bool wary) {
    cai_bodies *bodies = self->bodies;
    cai_lane *lane = self->lane;
    const cai_vec2 start = cai_strip_start(bodies, self->row);
    cai_beam beam =
        cai_lane_beam(self->breed, n, cai_lift(start, lane->z + lift), cai_strip_direction(bodies, self->row),
                      lane->rise, cai_max(lane->clear, self->needed));
    beam.feet.z += cai_dot(self->slope, cai_sub(cai_plan(beam.feet), start));
    const cai_view view = cai_feel_beam(bodies, self->row, &beam);
    if (!view.known) {
        return false;
    }
    // The body may come up to a wall that it remembers. Anything else is looked at again from nearer.
    if (view.distance < beam.range) {
        end_lane(lane, view.blocked ? view.distance + self->needed : cai_max(view.distance, self->needed));
    }
    if (view.blocked && wary) {
        judge_wall(bodies, self->row, &beam, view.distance);
    }
    return true;
}

// Goes on with the pattern up to ray `end`.
static bool cast_up_to(const scan *self, uint32_t end, bool wary) {
    cai_lane *lane = self->lane;
    for (; lane->cast < end; lane->cast++) {
        if (!cast_ray(self, lane->cast, 0, wary)) {
            return false;
        }
    }
    return true;
}

// One more row for each that the floor has fallen or risen. The pattern's first rays go up row by row.
static bool add_rows(const scan *self) {
    const cai_breed *breed = self->breed;
    const float lift = off_plane(self, 0);
    uint8_t *added = lift < 0 ? &self->lane->below : &self->lane->above;
    while (fabsf(lift) > (float)(*added + 1) * breed->row_spacing && *added < breed->rows) {
        const float rows = (float)(*added + 1) * breed->row_spacing;
        if (!cast_ray(self, lift < 0 ? 0 : breed->rows - 1U, lift < 0 ? -rows : rows, true)) {
            return false;
        }
        ++*added;
    }
    return true;
}

// The rays that must be cast before it moves on.
static uint32_t rays_due(const cai_bodies *bodies, uint32_t row, bool charted) {
    const cai_breed *breed = cai_breed_of(bodies, row);
    const cai_lane *lane = &bodies->lanes[row];
    if (charted && !(lane->news & CAI_REVIEW_DUE) && lane->cast < breed->essential) {
        return CHARTED_RAYS;
    }
    if (lane->bits & CAI_LANE_CLUTTERED) {
        return breed->rays;
    }
    if (charted) {
        return breed->essential;
    }
    if (lane->clutter > 0) {
        return breed->rim;
    }
    return lane->litter > 0 ? breed->sole : breed->essential;
}

bool cai_enter_lane(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length,
                    enum cai_freedom freedom) {
    const bool charted = cai_is_free(freedom);
    cai_lane *lane = &bodies->lanes[row];
    const uint32_t essential = up_to(bodies, cai_breed_of(bodies, row)->essential);
    const scan self = begin_scan(bodies, row, length);
    bool known =
        keep_lane(&self) || open_lane(&self, direction, length, charted && !(lane->news & CAI_REVIEW_DUE));
    lane->bits |= freedom == CAI_SPACE_CLUTTERED ? CAI_LANE_CLUTTERED : 0;
    const bool unscanned = lane->cast < essential;
    bodies->motion.felt_reach[row] = 0;
    known = known && (bodies->flat || add_rows(&self));
    // What the rays meet may make more of them due.
    for (uint32_t due = 0; known && lane->cast < (due = up_to(bodies, rays_due(bodies, row, charted)));) {
        known = cast_up_to(&self, due, due > CHARTED_RAYS);
    }
    if (unscanned && lane->cast >= essential) {
        lane->news &= (uint8_t)~CAI_REVIEW_DUE;
        lane->opened = (uint8_t)cai_min_u32(lane->opened + (charted ? 0U : 1U), UINT8_MAX);
    }
    return known;
}

void cai_fill_lane(cai_bodies *bodies, uint32_t row, float length) {
    cai_lane *lane = &bodies->lanes[row];
    uint32_t end = cai_min_u32(lane->cast + MOST_AT_ONCE, up_to(bodies, cai_breed_of(bodies, row)->rays));
    bool known = lane->below == 0 && lane->above == 0; // else the pattern would start off the body
    while (known && lane->cast < end && lane->debt + lane->cast < CREDIT) {
        const scan self = begin_scan(bodies, row, length);
        known = cast_up_to(&self, lane->cast + 1U, true);
    }
}

cai_point cai_lane_end(const cai_bodies *bodies, uint32_t row) {
    const cai_lane *lane = &bodies->lanes[row];
    cai_vec2 end = cai_advance(cai_strip_start(bodies, row), cai_strip_direction(bodies, row), lane->clear);
    return lane->clear > 0 ? cai_lift(end, lane->z + lane->rise * lane->clear) : cai_feet(&bodies->now[row]);
}

void cai_age_lane(cai_bodies *bodies, uint32_t row) {
    cai_lane *lane = &bodies->lanes[row];
    const bool open = !cai_has_flag(bodies, row, CAI_HAS_WALLS) && !(lane->bits & CAI_LANE_BLOCKED);
    const uint32_t repayment = (open ? OPEN_REPAYMENT : REPAYMENT) + (bodies->flat ? 0U : GROUND_REPAYMENT);
    lane->debt -= (uint16_t)cai_min_u32(lane->debt, repayment);
    // The debt that clutter has run up would else leave it blindest just where it comes out.
    lane->debt = lane->clutter == 1 ? 0 : lane->debt;
    lane->clutter -= (uint8_t)cai_min_u32(lane->clutter, 1);
    lane->litter -= (uint8_t)cai_min_u32(lane->litter, 1);
    if (lane->age < LIFETIME) {
        lane->age = (uint8_t)(lane->age + (bodies->before[row].speed > 0 ? 1 : RESTING_AGE));
    } else {
        cai_close_lane(bodies, row);
    }
}

void cai_forgo_rays(cai_lane *lane) {
    lane->debt = (uint16_t)cai_max_u32(lane->debt, CREDIT);
}
