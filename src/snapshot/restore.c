// A snapshot is read into a second world, which takes the first one's place only when all is sound.
#include "behaviour/events.h"
#include "snapshot/read.h"
#include "snapshot/rebuild.h"
#include "snapshot/revive.h"
#include "snapshot/upgrade.h"
#include "world/columns.h"

#include <string.h>

static cai_result adopt_settings(const cai_world *world, cai_world *trial) {
    const cai_world_desc *saved = &trial->desc;
    if (saved->axes != world->desc.axes || saved->units_per_metre != world->desc.units_per_metre) {
        return cai_fail(trial, CAI_ERROR_ARGUMENT,
                        "its axes are %u with %g units_per_metre, and the world's are %u with %g",
                        saved->axes, (double)saved->units_per_metre, world->desc.axes,
                        (double)world->desc.units_per_metre);
    }
    cai_world_desc checked;
    if (cai_read_world_desc(trial, saved, &checked) != CAI_OK) {
        return CAI_ERROR_CORRUPT;
    }
    cai_apply_world_desc(trial);
    return CAI_OK;
}

// The world keeps the room that it had, so that ticks still do not allocate.
static cai_result build(const cai_world *world, cai_world *trial, const void *buffer, uint64_t size) {
    cai_reader reader = {0};
    cai_section_list sections;
    cai_list_sections(&sections);
    CAI_TRY(cai_open_snapshot(trial, buffer, size, &reader));
    CAI_TRY(cai_read_section(trial, &reader, sections.items[0]));
    CAI_TRY(adopt_settings(world, trial));
    cai_sim *sim = &trial->sim;
    CAI_TRY(cai_check_memory(
        trial, cai_reserve_columns(sim, CAI_COUNT(world->sim.states)) &&
                   CAI_RESERVE(sim->memory, sim->events.items, arrcap(world->sim.events.items))));
    const bool reserved = world->sim.bodies.free_space.kept_room > 0;
    CAI_TRY(cai_check_memory(
        trial, !reserved || cai_reserve_patches(sim->memory, &sim->bodies.free_space, world->reserved_rows)));
    for (uint32_t i = 1; i < sections.count; i++) {
        CAI_TRY(cai_read_section(trial, &reader, sections.items[i]));
    }
    CAI_TRY(cai_close_snapshot(trial, &reader));
    cai_upgrade_ids(sim, reader.version);
    CAI_TRY(cai_revive(trial));
    cai_upgrade(sim, reader.version);
    if (reader.foreign_caches) {
        cai_rebuild_caches(sim);
    }
    return CAI_OK;
}

// Statistics, and the room for recorded rays, are the host's and no part of a snapshot.
static void carry_over(cai_sim *old, cai_sim *sim) {
    memcpy(sim->bodies.tallies, old->bodies.tallies,
           cai_min_u32(CAI_COUNT(old->bodies.tallies), CAI_COUNT(sim->bodies.tallies)) * sizeof(cai_tally));
    sim->zones.overflows = old->zones.overflows;
    sim->bodies.caster.records = old->bodies.caster.records;
    old->bodies.caster.records = NULL;
    cai_array_set_count(sim->bodies.caster.records, 0);
}

cai_result cai_world_restore(cai_world *world, const void *buffer, uint64_t size) {
    CAI_ENTER(world);
    CAI_NEED(world, buffer);
    cai_world trial = {.sim.memory = &world->memory, .desc = world->desc};
    cai_result result = build(world, &trial, buffer, size);
    if (result != CAI_OK) {
        cai_free_sim(&trial.sim);
        return cai_fail(world, result, "cannot restore the snapshot: %.220s", trial.error.text);
    }
    carry_over(&world->sim, &trial.sim);
    cai_free_sim(&world->sim);
    world->sim = trial.sim;
    world->schedule = trial.schedule;
    world->desc = trial.desc;
    return CAI_OK;
}
