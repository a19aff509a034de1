#include "simulation/tick.h"

#include "simulation/proxies.h"
#include "simulation/signals.h"

#include <stb_ds.h>

static void read_node(member *each) {
    member_id(each);
    if (traits_of(each)->before_tick) {
        traits_of(each)->before_tick(each);
    }
}

/* Creatures come last, so that they find the paths and herds that this frame has brought. */
void simulation_read_nodes(simulation *sim) {
    simulation_drop_absent(sim);
    update_proxies(sim);
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->kind != CAI_KIND_CREATURE) {
            read_node(sim->members[slot]);
        }
    }
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->kind == CAI_KIND_CREATURE) {
            sim->members[slot]->stale |= sim->leaders_changed;
            read_node(sim->members[slot]);
        }
    }
    sim->leaders_changed = false;
    drop_unused_targets(sim);
}

void simulation_show_poses(simulation *sim) {
    uint32_t count = 0;
    cai_world_get_poses(sim->world, NULL, sizeof(cai_pose), 0, &count);
    arrsetlen(sim->poses, count);
    cai_world_get_poses(sim->world, sim->poses, sizeof(cai_pose), count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        const cai_pose *pose = &sim->poses[i];
        member *owner = member_of_object(sim, pose->creature.id, pose->user_data);
        if (owner) {
            traits_of(owner)->show(owner, index_in(pose->user_data), pose);
        }
    }
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->after_tick) {
            sim->traits[slot]->after_tick(sim->members[slot]);
        }
    }
}

void simulation_displace(simulation *sim) {
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->members[slot]) {
            sim->members[slot]->displaced = arrlenu(sim->members[slot]->ids) > 0;
        }
    }
}

void simulation_tick(simulation *sim, float seconds, gd_object ray_node, uint32_t mask) {
    simulation_read_nodes(sim);
    if (sim->ticks >= SETTLING_TICKS) {
        prepare_rays(sim, ray_node, mask);
        member_check(sim->driver, cai_tick(sim->world, seconds));
        queue_events(sim);
    }
    sim->ticks++;
    simulation_show_poses(sim);
}
