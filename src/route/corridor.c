#include "route/corridor.h"

#include "route/barriers.h"
#include "route/lines.h"

#include <stdlib.h>

// In radii.
#define NEAR 3.0F       // from its aim, within which it settles for the least clearance
#define TOUCHING 1.5F   // and within which it moves its aim on unseen
#define ASTRAY 0.4F     // the clearance below which its aim is out of sight
#define LANE_REACH 8.0F // the least distance at which it aims into its lane
#define LOOK_STRIDE 0.7F

#define LOOK_SHARE 0.15F // of the distance to its aim that it goes between looks
#define CELLS_CHECKED 10
#define MOST_CORNERS_PASSED 3
#define SLIDES 3
#define WIDEST_LANE 9

static cai_point corner_at(const cai_corridor *corridor, uint32_t index) {
    return corridor->corners[index].point;
}

static float leg_length(const cai_corridor *corridor, uint32_t from) {
    return cai_distance(cai_plan(corner_at(corridor, from)), cai_plan(corner_at(corridor, from + 1)));
}

static inline cai_point point_along(const cai_corridor *corridor, float along) {
    if (along == 0 || corridor->next + 1 == corridor->count) {
        return corner_at(corridor, corridor->next);
    }
    return cai_point_lerp(corner_at(corridor, corridor->next), corner_at(corridor, corridor->next + 1),
                          along / cai_max(leg_length(corridor, corridor->next), along));
}

cai_point cai_corridor_aim(const cai_corridor *corridor) {
    return point_along(corridor, corridor->along);
}

cai_point cai_corridor_beyond(const cai_corridor *corridor, cai_point feet, float distance) {
    cai_point point = cai_corridor_aim(corridor);
    for (uint32_t i = corridor->next + 1; i < corridor->count && corridor->corners[i].move == CAI_MOVE_WALK &&
                                          cai_distance(cai_plan(point), cai_plan(feet)) < distance;
         i++) {
        cai_vec2 leg = cai_plan(cai_point_sub(corner_at(corridor, i), point));
        point = cai_point_add(point, cai_lift(cai_limit(leg, distance), 0));
    }
    return point;
}

static float left_by(const cai_corridor *corridor, cai_vec2 at, cai_point aim) {
    return cai_distance(at, cai_plan(aim)) + cai_max(corridor->rest - corridor->along, 0) + corridor->beyond;
}

float cai_corridor_left(const cai_corridor *corridor, cai_point feet) {
    return left_by(corridor, cai_plan(feet), cai_corridor_aim(corridor));
}

static void measure_rest(cai_corridor *corridor) {
    corridor->rest = 0;
    for (uint32_t i = corridor->next; i + 1 < corridor->count; i++) {
        corridor->rest += corridor->corners[i + 1].move == CAI_MOVE_WALK
                              ? leg_length(corridor, i)
                              : cai_point_distance(corner_at(corridor, i), corner_at(corridor, i + 1));
    }
}

void cai_head_for_corner(cai_corridor *corridor, uint32_t index) {
    corridor->next = index;
    corridor->along = 0;
    corridor->is_blocked = false;
    measure_rest(corridor);
}

void cai_shorten_corridor(cai_corridor *corridor, uint32_t count, float beyond) {
    corridor->count = count;
    corridor->beyond = beyond;
    measure_rest(corridor);
}

bool cai_is_time_to_look(const cai_corridor *corridor, float radius, cai_vec2 at) {
    const float gone = cai_distance_squared(at, corridor->looked_from);
    return gone > cai_square(LOOK_STRIDE * radius) &&
           gone > cai_square(LOOK_SHARE) * cai_distance_squared(at, cai_plan(cai_corridor_aim(corridor)));
}

typedef struct view {
    cai_corridor *corridor;
    const cai_lattice *lattice;
    const cai_tolls *tolls;
    cai_point feet;
} view;

static bool can_cut_to(const view *from, cai_point to) {
    const cai_limits *limits = &from->lattice->limits;
    cai_corridor *corridor = from->corridor;
    cai_point aim = cai_corridor_aim(corridor);
    bool near = cai_distance(cai_plan(from->feet), cai_plan(aim)) < NEAR * limits->radius;
    cai_barrier blocker = {.from = corridor->blocker[0], .to = corridor->blocker[1]};
    const cai_line_walk walk = {.clearance = (near ? CAI_FIT : CAI_COMFORT) * limits->radius,
                                .blocker = &blocker};
    // That is most often still in the way, which saves the walk.
    if (corridor->is_blocked &&
        cai_is_barred_by(&blocker, cai_plan(from->feet), cai_plan(to), walk.clearance)) {
        return false;
    }
    const enum cai_line_result result = cai_walk_line(from->lattice, from->feet, to, walk);
    if (result == CAI_LINE_BARRED) {
        corridor->is_blocked = fabsf(to.z - from->feet.z) < from->lattice->knee; // stairs may lead over it
        corridor->blocker[0] = blocker.from;
        corridor->blocker[1] = blocker.to;
    }
    if (result != CAI_LINE_CLEAR) {
        return false;
    }
    float toll = cai_toll(from->tolls, limits, from->feet, to);
    return toll == 0 || (toll < INFINITY && toll <= cai_toll(from->tolls, limits, from->feet, aim) +
                                                        cai_toll(from->tolls, limits, aim, to));
}

static bool walks_on(const cai_corridor *corridor) {
    return corridor->next + 1 < corridor->count && cai_coming_move(corridor) == CAI_MOVE_WALK;
}

// Returns whether it sees a further point.
static bool look_ahead(const view *from) {
    cai_corridor *corridor = from->corridor;
    bool sees = false;
    for (int i = 0; i < MOST_CORNERS_PASSED && walks_on(corridor) &&
                    can_cut_to(from, corner_at(corridor, corridor->next + 1));
         i++) {
        cai_head_for_corner(corridor, corridor->next + 1);
        sees = true;
    }
    if (!walks_on(corridor)) {
        return sees;
    }
    float pitch = from->lattice->pitch;
    float length = leg_length(corridor, corridor->next);
    for (int i = 0; i < SLIDES; i++) {
        float along = corridor->along + pitch * (float)(1 << i);
        if (along >= length || !can_cut_to(from, point_along(corridor, along))) {
            break;
        }
        corridor->along = along;
        sees = true;
    }
    cai_point aim = cai_corridor_aim(corridor);
    if (cai_distance(cai_plan(from->feet), cai_plan(aim)) < TOUCHING * from->lattice->limits.radius) {
        corridor->along += pitch / 2;
        if (corridor->along >= length) {
            cai_head_for_corner(corridor, corridor->next + 1);
        }
        return true;
    }
    return sees;
}

static bool is_hidden(const view *from) {
    cai_line_walk walk = {.clearance = ASTRAY * from->lattice->limits.radius, .most_cells = CELLS_CHECKED};
    cai_point aim = cai_corridor_aim(from->corridor);
    return cai_walk_line(from->lattice, from->feet, aim, walk) == CAI_LINE_BARRED;
}

bool cai_look_along(cai_corridor *corridor, const cai_lattice *lattice, const cai_tolls *tolls,
                    cai_point feet) {
    view from = {corridor, lattice, tolls, feet};
    corridor->looked_from = cai_plan(feet);
    if (look_ahead(&from)) {
        return true;
    }
    cai_point aim = cai_corridor_aim(corridor);
    float climb = cai_distance(cai_plan(feet), cai_plan(aim)) * cai_max(lattice->limits.max_rise, 2);
    if (fabsf(aim.z - feet.z) > climb + lattice->head) {
        return false; // it is on another storey
    }
    if (!is_hidden(&from)) {
        return true;
    }
    corridor->along = 0;
    return !is_hidden(&from);
}

// The corner that it is going round, which it may already see past.
static uint32_t pivot_of(const cai_corridor *corridor, cai_vec2 at) {
    uint32_t last = corridor->next - 1;
    cai_vec2 corner = cai_plan(corner_at(corridor, last));
    bool ahead = last > 0 && corridor->corners[last + 1].move == CAI_MOVE_WALK &&
                 cai_dot(cai_sub(corner, at), cai_sub(cai_plan(corner_at(corridor, last + 1)), corner)) > 0;
    return ahead ? last : corridor->next;
}

static inline cai_point move_to_lane(const cai_corridor *corridor, float radius, cai_vec2 at, cai_point aim) {
    if (abs(corridor->lane) <= 1) {
        return aim;
    }
    // The lane lies beside the corner, however far beyond that it can see.
    float far = cai_distance(at, cai_plan(aim));
    float near =
        cai_max(cai_distance(at, cai_plan(corner_at(corridor, pivot_of(corridor, at)))), LANE_REACH * radius);
    aim = cai_lift(cai_lerp(at, cai_plan(aim), near / cai_max(far, near)), aim.z);
    cai_vec2 left = cai_left(cai_unit_or(cai_sub(cai_plan(aim), at), (cai_vec2){0, 0}));
    float lanes = (float)corridor->lane - cai_sign((float)corridor->lane);
    return cai_point_add(aim, cai_lift(cai_scale(left, lanes * radius), 0));
}

cai_vec2 cai_corridor_waypoint(const cai_corridor *corridor, float radius, cai_vec2 at, float *left) {
    const cai_point aim = cai_corridor_aim(corridor);
    *left = left_by(corridor, at, aim);
    return cai_plan(move_to_lane(corridor, radius, at, aim));
}

void cai_choose_lane(cai_corridor *corridor, const cai_lattice *lattice, const cai_tolls *tolls,
                     cai_point feet, uint32_t wanted) {
    corridor->lane = 0;
    uint32_t pivot = pivot_of(corridor, cai_plan(feet));
    if (pivot == corridor->next && !walks_on(corridor)) {
        return;
    }
    // Past a jamb come a few corners in a row, of which one alone may turn either way.
    uint32_t after = pivot + 1;
    while (after + 1 < corridor->count && corridor->corners[after + 1].move == CAI_MOVE_WALK &&
           cai_point_distance(corner_at(corridor, pivot), corner_at(corridor, after)) <
               LANE_REACH * lattice->limits.radius) {
        after++;
    }
    cai_vec2 in = cai_plan(cai_point_sub(corner_at(corridor, pivot), corner_at(corridor, pivot - 1)));
    cai_vec2 out = cai_plan(cai_point_sub(corner_at(corridor, after), corner_at(corridor, pivot)));
    int side = cai_cross(in, out) < 0 ? 1 : -1;
    for (int lane = (int)cai_min_u32(wanted, WIDEST_LANE); lane > 1; lane = lane * 2 / 3) {
        corridor->lane = (int8_t)(side * lane);
        cai_point to =
            move_to_lane(corridor, lattice->limits.radius, cai_plan(feet), cai_corridor_aim(corridor));
        if (cai_walk_line(lattice, feet, to,
                          (cai_line_walk){.clearance = CAI_FIT * lattice->limits.radius}) == CAI_LINE_CLEAR &&
            cai_toll(tolls, &lattice->limits, feet, to) == 0) {
            return;
        }
    }
    corridor->lane = (int8_t)side;
}
