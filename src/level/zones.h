#ifndef CAI_LEVEL_ZONES_H
#define CAI_LEVEL_ZONES_H

#include "base/pool.h"
#include "base/vector.h"
#include <creatureai/zone.h>

typedef struct cai_zone_state {
    cai_zone_desc desc; // as the host gave it
} cai_zone_state;

typedef struct cai_zones {
    cai_pool pool;
    cai_zone_state *items;
    uint64_t overflows; // for the statistics
} cai_zones;

#endif
