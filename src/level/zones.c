#include "level/zones.h"

bool cai_reserve_zones(cai_memory *memory, cai_zones *zones, uint32_t count) {
    return cai_reserve_zone_tree(memory, &zones->tree, count) && CAI_EXTEND(memory, zones->items, count);
}

void cai_free_zones(cai_zones *zones) {
    arrfree(zones->pool.ids);
    arrfree(zones->items);
    arrfree(zones->tree.nodes);
}
