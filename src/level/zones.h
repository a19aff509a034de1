// All of a world's zones: where they are, and how they move.
#ifndef CAI_LEVEL_ZONES_H
#define CAI_LEVEL_ZONES_H

#include "base/heap.h"
#include "base/pool.h"
#include "level/zone.h"

typedef struct cai_zones {
    cai_pool pool;
    cai_zone_state *items;
    cai_box_tree tree;   // of those that are enabled
    uint32_t *moving;    // slots; all that are not still are among them
    cai_ranked *touches; // scratch, with room for all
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

// Works out all that follows from a zone's desc and motion.
void cai_refresh_zone(cai_zones *zones, const cai_frame *frame, uint32_t index);

// Gives a zone, which may be new, its settings. One that was enabled and stays so will sweep its way there.
void cai_set_zone(cai_zones *zones, const cai_frame *frame, uint32_t index, const cai_zone_desc *desc);
void cai_delete_zone(cai_zones *zones, uint32_t index);

// Moves the zones to the first slots, and gives back spare room.
void cai_compact_zones(cai_memory *memory, cai_zones *zones, const cai_frame *frame);

// Before a step: starts the sweeps of the zones that have moved. One that has gone further than `longest`
// metres, or has turned abruptly, has jumped instead.
void cai_start_zone_sweeps(cai_zones *zones, const cai_frame *frame, float longest);

// After that step's report.
void cai_end_zone_sweeps(cai_zones *zones);

#endif
