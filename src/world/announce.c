#include "world/announce.h"

#include "behaviour/herd/herd.h"
#include "body/lane.h"
#include "body/placing.h"
#include "body/strip.h"
#include "body/walls.h"

// In radii.
#define MEMORY_RANGE 10.0F // round a body, within which it may remember something of the level
#define AT_HAND 1.5F       // from a body's centre or its lane's, within which a change may touch it

typedef struct surroundings {
    const cai_extent *boxes;
    cai_point feet;
    float range;
} surroundings;

static bool is_in_range(void *context, uint32_t index) {
    const surroundings *around = context;
    const cai_extent *box = &around->boxes[index];
    cai_point nearest = {cai_clamp(around->feet.x, box->low.x, box->high.x),
                         cai_clamp(around->feet.y, box->low.y, box->high.y),
                         cai_clamp(around->feet.z, box->low.z, box->high.z)};
    return cai_point_distance(nearest, around->feet) < around->range;
}

static bool is_change_within(const cai_sim *sim, uint32_t row, float range) {
    surroundings around = {sim->changes.boxes, cai_feet(&sim->bodies.now[row]), range};
    cai_extent bounds = cai_widen_extent((cai_extent){around.feet, around.feet}, around.range);
    return cai_search_boxes(&sim->changes.tree, bounds, is_in_range, &around);
}

static bool is_any(void *context, uint32_t index) {
    (void)context;
    (void)index;
    return true;
}

static bool is_change_at_hand(const cai_sim *sim, uint32_t row) {
    const cai_stance *now = &sim->bodies.now[row];
    const cai_extent axis = {cai_feet(now), cai_lift(now->at, now->z + sim->bodies.traits[row].height)};
    return cai_search_boxes(&sim->changes.tree, cai_widen_extent(axis, AT_HAND * now->radius), is_any, NULL);
}

typedef struct lane_check {
    const cai_extent *boxes;
    cai_vec2 start, direction;
    float half_width;
} lane_check;

static bool is_across_lane(void *context, uint32_t index) {
    const lane_check *lane = context;
    const cai_vec2 low = cai_plan(lane->boxes[index].low);
    const cai_vec2 half = cai_scale(cai_sub(cai_plan(lane->boxes[index].high), low), 0.5F);
    const float reach = fabsf(half.x * lane->direction.y) + fabsf(half.y * lane->direction.x);
    return fabsf(cai_cross(lane->direction, cai_sub(cai_add(low, half), lane->start))) <
           reach + lane->half_width;
}

// A body has scanned its lane much further ahead than it remembers anything else.
static bool is_change_ahead(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    const cai_point a = cai_feet(&bodies->now[row]);
    const cai_point b = cai_lane_end(bodies, row);
    const cai_extent bounds = {{cai_min(a.x, b.x), cai_min(a.y, b.y), cai_min(a.z, b.z)},
                               {cai_max(a.x, b.x), cai_max(a.y, b.y), cai_max(a.z, b.z) + tuning->height}};
    lane_check lane = {sim->changes.boxes, cai_strip_start(bodies, row), cai_strip_direction(bodies, row),
                       AT_HAND * tuning->radius};
    return cai_search_boxes(&sim->changes.tree, cai_widen_extent(bounds, lane.half_width), is_across_lane,
                            &lane);
}

// One that is on the move, and clear of all changes, will feel them as it comes to them.
static void tell_creature(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    if (is_change_within(sim, row,
                         MEMORY_RANGE * tuning->radius + cai_max(tuning->look_ahead, tuning->height))) {
        if (bodies->now[row].speed == 0 || is_change_at_hand(sim, row)) {
            cai_alert_body(bodies, row);
        } else {
            cai_doubt_walls(&bodies->walls[row]);
            cai_set_flag(bodies, row, CAI_LEVEL_CHANGED, true);
            cai_rouse(bodies, row);
        }
        if (sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
            cai_herd_resurvey(&sim->herds[cai_member_of(sim, row)->herd]);
        }
    }
    if (bodies->lanes[row].clear > 0 && is_change_ahead(sim, row)) {
        cai_close_lane(bodies, row);
    }
}

typedef struct clearing {
    const cai_extent *boxes;
    cai_patch *patch;
} clearing;

static bool clear_box(void *context, uint32_t index) {
    const clearing *work = context;
    cai_clear_patch(work->patch, work->boxes[index]);
    return false;
}

void cai_deliver_changes(cai_sim *sim) {
    cai_changes *changes = &sim->changes;
    const uint32_t count = CAI_COUNT(changes->boxes);
    if (count == 0) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        cai_set_box(&changes->tree, i, changes->boxes[i]);
    }
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        if (cai_is_creature(&sim->bodies, row)) {
            tell_creature(sim, row);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(sim->bodies.free_space.patches); i++) {
        clearing work = {changes->boxes, &sim->bodies.free_space.patches[i]};
        cai_search_boxes(&changes->tree, cai_patch_extent(work.patch), clear_box, &work);
    }
    cai_clear_box_tree(&changes->tree, count);
    cai_array_set_count(changes->boxes, 0);
}

void cai_announce_change(cai_sim *sim, cai_extent box) {
    cai_change_routes(&sim->routes, box, cai_step_now(&sim->bodies));
    arrput(sim->changes.boxes, box);
    if (CAI_COUNT(sim->changes.boxes) >= cai_most_changes(cai_row_count(&sim->bodies))) {
        cai_deliver_changes(sim);
    }
}
