#include "world/announce.h"

#include "behaviour/herd/herd.h"
#include "body/lane.h"
#include "body/placing.h"
#include "body/strip.h"

#define MEMORY_RANGE 10.0F // radii round a body within which it may remember something of the level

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

static bool is_near_change(const cai_sim *sim, uint32_t row) {
    const cai_species_desc *tuning = cai_tuning(&sim->bodies, row);
    surroundings around = {sim->changes.boxes, cai_feet(&sim->bodies.now[row]),
                           MEMORY_RANGE * tuning->radius + cai_max(tuning->look_ahead, tuning->height)};
    cai_extent bounds = cai_widen_extent((cai_extent){around.feet, around.feet}, around.range);
    return cai_search_boxes(&sim->changes.tree, bounds, is_in_range, &around);
}

static bool is_any(void *context, uint32_t index) {
    (void)context;
    (void)index;
    return true;
}

// A body has scanned its lane much further ahead than it remembers anything else.
static bool is_change_ahead(const cai_sim *sim, uint32_t row) {
    const cai_species_desc *tuning = cai_tuning(&sim->bodies, row);
    cai_point a = cai_feet(&sim->bodies.now[row]);
    cai_point b = cai_lane_end(&sim->bodies, row);
    cai_extent lane = {{cai_min(a.x, b.x), cai_min(a.y, b.y), cai_min(a.z, b.z)},
                       {cai_max(a.x, b.x), cai_max(a.y, b.y), cai_max(a.z, b.z) + tuning->height}};
    return cai_search_boxes(&sim->changes.tree, cai_widen_extent(lane, 2 * tuning->radius), is_any, NULL);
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
        if (cai_is_creature(&sim->bodies, row) && is_near_change(sim, row)) {
            cai_alert_body(&sim->bodies, row);
            if (sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
                cai_herd_resurvey(&sim->herds[cai_member_of(sim, row)->herd]);
            }
        } else if (sim->bodies.lanes[row].clear > 0 && is_change_ahead(sim, row)) {
            cai_close_lane(&sim->bodies, row);
        }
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
