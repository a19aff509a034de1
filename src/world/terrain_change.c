#include "world/terrain_change.h"

#include "behaviour/follower/follower.h"
#include "behaviour/herd/herd.h"
#include "behaviour/influence.h"
#include "body/actors.h"
#include "body/placing.h"
#include "world/behaviours.h"
#include "world/objects.h"

// Radii round a body within which it may remember something of the level.
#define MEMORY_RANGE 10.0F

static bool stays_within(cai_point point, cai_point offset) {
    return cai_is_within_world(cai_point_add(point, offset));
}

static bool has_place(const cai_bodies *bodies, uint32_t row) {
    return cai_pool_is_live(&bodies->pool, row) && !cai_is_bodiless(bodies, row);
}

static cai_zone_desc shifted_zone(const cai_sim *sim, uint32_t index, cai_point offset) {
    cai_zone_desc desc = sim->zones.items[index].desc;
    cai_vec3 by = cai_point_to_host(&sim->bodies.frame, offset);
    desc.position = (cai_vec3){desc.position.x + by.x, desc.position.y + by.y, desc.position.z + by.z};
    return desc;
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
        can =
            can &&
            (!cai_pool_is_live(&sim->zones.pool, i) ||
             cai_is_within_world(cai_point_from_host(&bodies->frame, shifted_zone(sim, i, offset).position)));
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
        cai_shift_trip(&sim->travel.trips[row], offset);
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
        if (CAI_COUNT(sim->herds[i].trail.crumbs) > 0) {
            cai_herd_shift(&sim->herds[i], offset);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->zones.pool); i++) {
        if (cai_pool_is_live(&sim->zones.pool, i)) {
            cai_zone_desc desc = shifted_zone(sim, i, offset);
            cai_shape_zone(sim, i, &desc);
        }
    }
    cai_shift_paths(sim, offset);
    for (uint32_t i = 0; i < CAI_COUNT(sim->events.items); i++) {
        cai_vec3 *at = &sim->events.items[i].position;
        *at = (cai_vec3){at->x + offset.x, at->y + offset.y, at->z + offset.z};
    }
    cai_array_set_count(bodies->caster.records, 0);
}

void cai_announce_change(cai_sim *sim, cai_point low, cai_point high) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        const cai_stance *stance = &bodies->now[row];
        if (!cai_is_creature(bodies, row)) {
            continue;
        }
        const cai_species_desc *tuning = cai_tuning(bodies, row);
        cai_point nearest = {cai_clamp(stance->at.x, low.x, high.x), cai_clamp(stance->at.y, low.y, high.y),
                             cai_clamp(stance->z, low.z, high.z)};
        float range = MEMORY_RANGE * stance->radius + cai_max(tuning->look_ahead, tuning->height);
        if (cai_point_distance(nearest, cai_feet(stance)) < range) {
            cai_alert_body(bodies, row);
            if (sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
                cai_herd_resurvey(&sim->herds[cai_member_of(sim, row)->herd]);
            }
        }
    }
}
