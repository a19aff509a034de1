#include "api/modifier.h"
#include "api/path.h"
#include "behaviour/herd/herd.h"
#include "behaviour/influence.h"
#include "snapshot/revive.h"
#include "world/objects.h"

#include <string.h>

static cai_result revive_pool(cai_world *world, uint32_t kind) {
    cai_pool *pool = (cai_pool *)cai_pool_of(&world->sim, kind);
    const uint32_t size = cai_pool_size(pool);
    CAI_INSIST(world, pool->issued <= CAI_MOST_IDS, "an id is too large");
    CAI_TRY(cai_check_memory(world, cai_pool_reserve_slots(world->sim.memory, pool, size)));
    cai_pool_rehash(pool);
    for (uint32_t i = 0; i < size; i++) {
        uint64_t id = pool->ids[i];
        if (cai_pool_is_live(pool, i)) {
            bool hidden = kind == CAI_KIND_SPECIES
                              ? i == CAI_DEFAULT_SPECIES
                              : kind == CAI_KIND_CREATURE && cai_id_kind(id) == CAI_KIND_HIDDEN;
            CAI_INSIST(world, cai_id_kind(id) == (hidden ? CAI_KIND_HIDDEN : kind),
                       "an id is of the wrong kind");
            CAI_INSIST(world, cai_id_serial(id) < pool->issued && cai_pool_find(pool, id) == i,
                       "an id is used twice, or was never given out");
            pool->live++;
        }
    }
    uint32_t left = size - pool->live;
    for (uint64_t next = pool->first_free; next > 0; next = pool->ids[next - 1], left--) {
        CAI_INSIST(world, left > 0 && next <= size && !cai_pool_is_live(pool, (uint32_t)next - 1),
                   "a list of free slots is broken");
    }
    return CAI_OK;
}

// The API's own checks, but that the object of a handle may since have been destroyed.
static cai_result check_desc(cai_world *world, const cai_layout *layout, const void *desc) {
    uint64_t copy[64];
    memcpy(copy, desc, layout->size);
    cai_drop_dead_handles(world, layout, copy);
    return cai_check_desc(world, layout, copy) == CAI_OK ? CAI_OK : CAI_ERROR_CORRUPT;
}

static cai_result read_settings(cai_world *world, const cai_layout *layout, const void *desc,
                                void *in_metres) {
    CAI_TRY(check_desc(world, layout, desc));
    memcpy(in_metres, desc, layout->size);
    cai_convert_desc(layout, world->desc.units_per_metre, in_metres);
    return CAI_OK;
}

static cai_result revive_species(cai_world *world, uint32_t index) {
    cai_species_desc desc = world->sim.bodies.breeds[index].desc;
    cai_species_desc tuning;
    CAI_TRY(read_settings(world, &cai_species_layout, &desc, &tuning));
    cai_tune_species(&world->sim, index, &desc, &tuning);
    return CAI_OK;
}

static cai_result revive_actor(cai_world *world, uint32_t index) {
    const cai_bodies *bodies = &world->sim.bodies;
    uint32_t row = bodies->actors[index].row;
    CAI_INSIST(world,
               row < cai_row_count(bodies) && cai_id_is(bodies->pool.ids[row], CAI_KIND_HIDDEN) &&
                   bodies->traits[row].presence == CAI_IS_ACTOR,
               "an actor has no body of its own");
    bodies->traits[row].presence = 0; // until cai_revive() comes to the row, so that no other claims it
    return CAI_OK;
}

static cai_result revive_herd(cai_world *world, uint32_t index) {
    cai_herd_state *herd = &world->sim.herds[index];
    CAI_TRY(read_settings(world, &cai_herd_layout, &herd->desc, &herd->settings));
    herd->followed = herd->settings.target.id;
    CAI_INSIST(world, herd->desc.min_delay <= herd->desc.max_delay && herd->trail.stride >= 0.01F,
               "a herd's delays or trail are impossible");
    uint32_t crumbs = CAI_COUNT(herd->trail.crumbs);
    CAI_INSIST(world, crumbs == 0 || herd->trail.measured <= crumbs, "a herd has measured beyond its trail");
    return CAI_OK;
}

static cai_result revive_zone(cai_world *world, uint32_t index) {
    cai_zone_state *zone = &world->sim.zones.items[index];
    CAI_TRY(check_desc(world, &cai_zone_layout, &zone->desc));
    CAI_TRY(check_desc(world, &cai_modifier_layout, &zone->modifier));
    if (zone->motion != CAI_ZONE_STILL) {
        cai_zone_desc start = zone->desc;
        start.rotation = zone->start_rotation;
        CAI_TRY(check_desc(world, &cai_zone_layout, &start));
        CAI_INSIST(world, zone->desc.enabled, "a zone that is off moves");
        // A shift of the origin may have left the start of its move beyond the range.
        cai_point from = cai_point_from_host(&world->sim.bodies.frame, zone->start_position);
        CAI_INSIST(world, cai_is_within_world(cai_point_scale(from, 0.25F)), "a zone moves from nowhere");
    }
    world->sim.zones.routed += cai_zone_affects_routes(&zone->desc);
    cai_refresh_zone(&world->sim.zones, &world->sim.bodies.frame, index);
    cai_note_zone_change(&world->sim);
    zone->effect = cai_effect_of(world, &zone->modifier);
    return CAI_OK;
}

static cai_result revive_path(cai_world *world, uint32_t index) {
    cai_path_state *path = &world->sim.paths.items[index];
    CAI_TRY(read_settings(world, &cai_path_layout, &path->desc, &path->settings));
    CAI_INSIST(world, CAI_COUNT(path->nodes) > 0, "a path has no nodes");
    if (cai_check_wiring(world, &path->desc, CAI_COUNT(path->nodes), path->links, CAI_COUNT(path->links)) !=
        CAI_OK) {
        return CAI_ERROR_CORRUPT;
    }
    CAI_TRY(cai_check_memory(world, cai_chart_path(world->sim.memory, path)));
    cai_refresh_path(path);
    return CAI_OK;
}

// Free slots are made zero, as the rest of the library expects.
static cai_result revive_each(cai_world *world, uint32_t kind, void *items, size_t item_size,
                              cai_result (*revive)(cai_world *world, uint32_t index)) {
    const cai_pool *pool = cai_pool_of(&world->sim, kind);
    for (uint32_t i = 0; i < cai_pool_size(pool); i++) {
        if (cai_pool_is_live(pool, i)) {
            CAI_TRY(revive(world, i));
        } else {
            memset((char *)items + i * item_size, 0, item_size);
        }
    }
    return CAI_OK;
}

#define REVIVE_EACH(kind, items, revive) CAI_TRY(revive_each(world, kind, items, sizeof *(items), revive))

cai_result cai_revive_objects(cai_world *world) {
    cai_sim *sim = &world->sim;
    for (uint32_t kind = CAI_KIND_CREATURE; kind <= CAI_KIND_HERD; kind++) {
        CAI_TRY(revive_pool(world, kind));
    }
    const cai_pool *breeds = &sim->bodies.breed_pool;
    CAI_INSIST(world, breeds->live > 0 && cai_pool_is_live(breeds, CAI_DEFAULT_SPECIES),
               "the default species is missing");
    REVIVE_EACH(CAI_KIND_SPECIES, sim->bodies.breeds, revive_species);
    REVIVE_EACH(CAI_KIND_ACTOR, sim->bodies.actors, revive_actor);
    REVIVE_EACH(CAI_KIND_HERD, sim->herds, revive_herd);
    REVIVE_EACH(CAI_KIND_PATH, sim->paths.items, revive_path);
    CAI_TRY(cai_check_memory(world,
                             cai_reserve_zones(sim->memory, &sim->zones, cai_pool_size(&sim->zones.pool))));
    sim->zones.exits_due = true;
    REVIVE_EACH(CAI_KIND_ZONE, sim->zones.items, revive_zone);
    return CAI_OK;
}
