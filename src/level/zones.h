// All of a world's zones.
#ifndef CAI_LEVEL_ZONES_H
#define CAI_LEVEL_ZONES_H

#include "base/pool.h"
#include "level/effect.h"
#include "level/zone_tree.h"

typedef struct cai_zone_state {
    cai_zone_desc desc;    // as the host gave it
    cai_modifier modifier; // likewise
    cai_volume volume;
    cai_effect effect;
} cai_zone_state;

typedef struct cai_zones {
    cai_pool pool;
    cai_zone_state *items;
    cai_zone_tree tree;  // of those that are enabled
    uint64_t calm_after; // the step by whose end every creature has seen the latest change
    uint32_t routed;     // how many of them routes must heed
    bool exits_due;      // a zone was destroyed since the last tick began
    uint64_t overflows;  // for the statistics
} cai_zones;

static inline bool cai_zone_affects_routes(const cai_zone_desc *desc) {
    return desc->enabled && (desc->route_cost > 1 || desc->closed_to_routes);
}

// Makes room for this many slots.
bool cai_reserve_zones(cai_memory *memory, cai_zones *zones, uint32_t count);
void cai_free_zones(cai_zones *zones);

#endif
