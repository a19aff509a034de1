// All zones, and a hashed grid of many scales that finds those near a move.
#ifndef CAI_LEVEL_ZONES_H
#define CAI_LEVEL_ZONES_H

#include "base/pool.h"
#include "level/effect.h"
#include "level/volume.h"

typedef struct cai_zone_state {
    cai_zone_desc desc;    // as the host gave it
    cai_modifier modifier; // likewise
    cai_volume volume;
    cai_effect effect;
    uint32_t next; // the zone after it in its bucket, plus 1
} cai_zone_state;

typedef struct cai_zones {
    cai_pool pool;
    cai_zone_state *items;
    uint32_t *buckets;  // the first zone in each, plus 1; twice as many as `items`
    uint32_t scales;    // bit n: some zone is filed at scale n
    bool filed;         // the grid is up to date
    uint64_t overflows; // for the statistics
} cai_zones;

// Makes room for this many slots.
bool cai_reserve_zones(cai_memory *memory, cai_zones *zones, uint32_t count);
void cai_free_zones(cai_zones *zones);

// Brings the grid up to date.
void cai_file_zones(cai_zones *zones);

#define CAI_MAX_NEARBY_ZONES 512

// Lists the enabled zones that a move may touch, some perhaps twice. Returns how many.
uint32_t cai_zones_near(cai_zones *zones, cai_vec2 start, cai_vec2 end,
                        uint32_t indices[CAI_MAX_NEARBY_ZONES]);

#endif
