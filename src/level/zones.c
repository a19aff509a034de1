#include "level/zones.h"

#include "level/zone_sweep.h"

bool cai_reserve_zones(cai_memory *memory, cai_zones *zones, uint32_t count) {
    return cai_reserve_box_tree(memory, &zones->tree, count) && CAI_RESERVE(memory, zones->moving, count) &&
           CAI_RESERVE(memory, zones->touches, count) && CAI_EXTEND(memory, zones->items, count);
}

void cai_free_zones(cai_zones *zones) {
    cai_pool_free(&zones->pool);
    arrfree(zones->items);
    arrfree(zones->tree.nodes);
    arrfree(zones->moving);
    arrfree(zones->touches);
}

static void make_still(cai_zone_state *zone) {
    zone->motion = CAI_ZONE_STILL;
    zone->start_position = (cai_vec3){0};
    zone->start_rotation = (cai_quat){0};
}

void cai_refresh_zone(cai_zones *zones, const cai_frame *frame, uint32_t index) {
    cai_zone_state *zone = &zones->items[index];
    zone->volume = cai_volume_of(frame, &zone->desc);
    if (zone->desc.enabled) {
        cai_set_box(&zones->tree, index, cai_swept_extent(frame, zone));
    } else {
        cai_remove_box(&zones->tree, index);
    }
    if (zone->motion != CAI_ZONE_STILL && !zone->listed) {
        zone->listed = true;
        arrput(zones->moving, index);
    }
}

void cai_set_zone(cai_zones *zones, const cai_frame *frame, uint32_t index, const cai_zone_desc *desc) {
    cai_zone_state *zone = &zones->items[index];
    if (!zone->desc.enabled || !desc->enabled || zone->desc.shape != desc->shape) {
        make_still(zone);
    } else if (zone->motion != CAI_ZONE_MOVED) {
        zone->motion = CAI_ZONE_MOVED;
        zone->start_position = zone->desc.position;
        zone->start_rotation = zone->desc.rotation;
    }
    zones->routed -= cai_zone_affects_routes(&zone->desc);
    zones->routed += cai_zone_affects_routes(desc);
    zone->desc = *desc;
    cai_refresh_zone(zones, frame, index);
}

void cai_delete_zone(cai_zones *zones, uint32_t index) {
    zones->routed -= cai_zone_affects_routes(&zones->items[index].desc);
    zones->items[index] = (cai_zone_state){.listed = zones->items[index].listed};
    cai_remove_box(&zones->tree, index);
    cai_pool_remove(&zones->pool, index);
    zones->exits_due = true;
}

void cai_compact_zones(cai_memory *memory, cai_zones *zones, const cai_frame *frame) {
    const uint32_t count = zones->pool.live;
    cai_clear_box_tree(&zones->tree, cai_pool_size(&zones->pool));
    cai_array_set_count(zones->moving, 0);
    cai_pool_begin_compacting(&zones->pool);
    cai_pool_move_items(&zones->pool, zones->items, sizeof *zones->items);
    cai_pool_end_compacting(&zones->pool);
    cai_pool_shrink(memory, &zones->pool, count);
    cai_shrink_box_tree(memory, &zones->tree, count);
    CAI_SHRINK(memory, zones->items, count);
    CAI_SHRINK(memory, zones->moving, count);
    CAI_SHRINK(memory, zones->touches, count);
    for (uint32_t i = 0; i < count; i++) {
        zones->items[i].listed = false;
        cai_refresh_zone(zones, frame, i);
    }
}

void cai_start_zone_sweeps(cai_zones *zones, const cai_frame *frame, float longest) {
    for (uint32_t i = 0; i < CAI_COUNT(zones->moving); i++) {
        cai_zone_state *zone = &zones->items[zones->moving[i]];
        if (zone->motion == CAI_ZONE_MOVED && cai_zone_can_sweep(frame, zone, longest)) {
            zone->motion = CAI_ZONE_SWEEPING;
            cai_set_box(&zones->tree, zones->moving[i], cai_swept_extent(frame, zone));
        } else {
            make_still(zone);
        }
    }
}

// Swept boxes leave the tree, as a restore would not bring them back, and routes can tell.
void cai_end_zone_sweeps(cai_zones *zones) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < CAI_COUNT(zones->moving); i++) {
        cai_zone_state *zone = &zones->items[zones->moving[i]];
        if (zone->motion == CAI_ZONE_SWEEPING) {
            cai_set_box(&zones->tree, zones->moving[i], cai_extent_of(&zone->volume));
        }
        zone->listed = zone->motion == CAI_ZONE_MOVED;
        if (zone->listed) {
            zones->moving[kept++] = zones->moving[i];
        } else {
            make_still(zone);
        }
    }
    cai_array_set_count(zones->moving, kept);
}
