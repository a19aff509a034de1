#include "world/origin.h"

#include "behaviour/follower/follower.h"
#include "behaviour/herd/carry.h"
#include "behaviour/influence.h"
#include "body/actors.h"
#include "body/placing.h"
#include "world/behaviours.h"
#include "world/life.h"

static bool stays_within(cai_point point, cai_point offset) {
    return cai_is_within_world(cai_point_add(point, offset));
}

static bool has_place(const cai_bodies *bodies, uint32_t row) {
    return cai_pool_is_live(&bodies->pool, row) && !cai_is_bodiless(bodies, row);
}

static cai_vec3 shifted(const cai_frame *frame, cai_vec3 position, cai_point offset) {
    cai_vec3 by = cai_point_to_host(frame, offset);
    return (cai_vec3){position.x + by.x, position.y + by.y, position.z + by.z};
}

static void shift_zone(cai_sim *sim, uint32_t index, cai_point offset) {
    const cai_frame *frame = &sim->bodies.frame;
    cai_zone_state *zone = &sim->zones.items[index];
    zone->desc.position = shifted(frame, zone->desc.position, offset);
    if (zone->motion != CAI_ZONE_STILL) {
        zone->start_position = shifted(frame, zone->start_position, offset);
    }
    cai_refresh_zone(&sim->zones, frame, index);
    cai_note_zone_change(sim);
}

bool cai_can_shift(const cai_sim *sim, cai_point offset) {
    const cai_bodies *bodies = &sim->bodies;
    bool can = true;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        // One that falls for ever stops at the bottom of the range, and must not prevent a shift.
        bool exempt = !has_place(bodies, row) || cai_has_flag(bodies, row, CAI_FALLING);
        can = can && (exempt || stays_within(cai_feet(&bodies->now[row]), offset));
        can = can && (!cai_is_creature(bodies, row) || !cai_type_of(sim, row)->shift ||
                      cai_stands_by(sim, row) || stays_within(cai_destination_of(sim, row), offset));
    }
    for (uint32_t i = 0; i < cai_pool_size(&bodies->actor_pool); i++) {
        can = can &&
              (!cai_pool_is_live(&bodies->actor_pool, i) || stays_within(bodies->actors[i].goal, offset));
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->zones.pool); i++) {
        cai_vec3 position = shifted(&bodies->frame, sim->zones.items[i].desc.position, offset);
        can = can && (!cai_pool_is_live(&sim->zones.pool, i) ||
                      cai_is_within_world(cai_point_from_host(&bodies->frame, position)));
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        const cai_point *nodes = sim->paths.items[i].nodes;
        for (uint32_t node = 0; node < CAI_COUNT(nodes); node++) {
            can = can && stays_within(nodes[node], offset);
        }
    }
    return can;
}

static void shift_row(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_shift_body(&sim->bodies, row, offset);
    if (cai_is_creature(&sim->bodies, row)) {
        cai_shift_life(sim, row, offset);
        if (cai_travels_now(sim, row)) {
            cai_shift_trip(&sim->travel.trips[row], offset);
            cai_shift_intent(&sim->crowd.intents[row], cai_plan(offset));
        }
        if (cai_type_of(sim, row)->shift) {
            cai_type_of(sim, row)->shift(sim, row, offset);
        }
    }
    if (sim->influences && cai_is_creature(&sim->bodies, row)) {
        sim->influences[row].tested = cai_point_add(sim->influences[row].tested, offset);
    }
}

void cai_shift_sim(cai_sim *sim, cai_point offset) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (has_place(bodies, row)) {
            shift_row(sim, row, offset);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&bodies->actor_pool); i++) {
        if (cai_pool_is_live(&bodies->actor_pool, i)) {
            bodies->actors[i].goal = cai_point_add(bodies->actors[i].goal, offset);
            bodies->actors[i].start = cai_point_add(bodies->actors[i].start, offset);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        cai_herd_shift(&sim->herds[i], offset);
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->zones.pool); i++) {
        if (cai_pool_is_live(&sim->zones.pool, i)) {
            shift_zone(sim, i, offset);
        }
    }
    cai_shift_paths(sim, offset);
    cai_shift_routes(&sim->routes, offset);
    cai_forget_free_space(&bodies->free_space);
    for (uint32_t i = 0; i < CAI_COUNT(sim->events.items); i++) {
        cai_vec3 *at = &sim->events.items[i].position;
        *at = (cai_vec3){at->x + offset.x, at->y + offset.y, at->z + offset.z};
    }
    cai_array_set_count(bodies->caster.records, 0);
}
