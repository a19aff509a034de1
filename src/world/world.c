#include "world/world.h"

#include "body/placing.h"

#include <float.h>

void cai_apply_world_desc(cai_world *world) {
    const cai_world_desc *desc = &world->desc;
    cai_bodies *bodies = &world->sim.bodies;
    bodies->frame = cai_frame_of(desc->axes, desc->units_per_metre);
    bodies->caster.raycast = desc->raycast;
    bodies->caster.user = desc->raycast_user;
    bodies->caster.shape_cast = desc->shape_cast;
    bodies->caster.shape_user = desc->shape_cast_user;
    bodies->kill_z = desc->has_kill_height ? desc->kill_height / desc->units_per_metre : -FLT_MAX;
    if (!desc->record_rays) {
        arrfree(bodies->caster.records);
    }
    bool flat = desc->flat || bodies->frame.planar;
    bool floor_changed = flat != bodies->flat;
    bool rate_changed = bodies->step_seconds != 1 / desc->step_rate;
    bodies->flat = flat;
    bodies->step_seconds = 1 / desc->step_rate;
    bodies->think_steps = (uint32_t)(desc->step_rate / 10);
    for (uint32_t row = 0; (floor_changed || rate_changed) && row < cai_row_count(bodies); row++) {
        if (cai_is_creature(bodies, row)) {
            cai_retune_body(bodies, row);
        }
        if (cai_is_creature(bodies, row) && floor_changed) {
            cai_place_body(bodies, row, cai_feet(&bodies->now[row]), bodies->now[row].heading);
        }
    }
}

float cai_pose_blend(const cai_world *world) {
    return cai_clamp(1 - (float)(world->schedule.lead * (double)world->desc.step_rate), 0, 1);
}
