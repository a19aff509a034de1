#include "level/zones.h"

#include "base/random.h"

#include <string.h>

#define SCALES 10        // each has cells four times as wide as the last
#define SMALLEST_CELL 4  // metres
#define LONGEST_SWEEP 64 // cells; a longer move looks at every zone instead

bool cai_reserve_zones(cai_memory *memory, cai_zones *zones, uint32_t count) {
    return CAI_EXTEND(memory, zones->buckets, 2 * (size_t)count) && CAI_EXTEND(memory, zones->items, count);
}

void cai_free_zones(cai_zones *zones) {
    arrfree(zones->pool.ids);
    arrfree(zones->items);
    arrfree(zones->buckets);
}

static float cell_size(uint32_t scale) {
    return (float)(SMALLEST_CELL << 2 * scale);
}

static int32_t cell_of(float coordinate, uint32_t scale) {
    return (int32_t)floorf(coordinate / cell_size(scale));
}

static uint32_t *bucket_of(const cai_zones *zones, uint32_t scale, int32_t x, int32_t y) {
    uint32_t hash = cai_scramble(((uint32_t)x * CAI_GOLDEN + (uint32_t)y) * SCALES + scale);
    return &zones->buckets[(uint64_t)hash * 2 * cai_pool_size(&zones->pool) >> 32];
}

static bool is_active(const cai_zones *zones, uint32_t index) {
    return cai_pool_is_live(&zones->pool, index) && zones->items[index].desc.enabled;
}

// A zone is filed once, by its centre, at the first scale at which it is no wider than a cell.
void cai_file_zones(cai_zones *zones) {
    uint32_t count = cai_pool_size(&zones->pool);
    if (zones->filed || count == 0) {
        return;
    }
    memset(zones->buckets, 0, 2 * (size_t)count * sizeof *zones->buckets);
    zones->scales = 0;
    for (uint32_t index = count; index-- > 0;) {
        cai_zone_state *zone = &zones->items[index];
        if (is_active(zones, index)) {
            uint32_t scale = 0;
            while (2 * zone->volume.reach > cell_size(scale) && scale + 1 < SCALES) {
                scale++;
            }
            uint32_t *bucket = bucket_of(zones, scale, cell_of(zone->volume.centre.x, scale),
                                         cell_of(zone->volume.centre.y, scale));
            zone->next = *bucket;
            *bucket = index + 1;
            zones->scales |= 1U << scale;
        }
    }
    zones->filed = true;
}

static uint32_t list_by_scanning(const cai_zones *zones, cai_vec2 start, cai_vec2 end, uint32_t *indices) {
    cai_vec2 move = cai_sub(end, start);
    uint32_t count = 0;
    for (uint32_t i = 0; i < cai_pool_size(&zones->pool) && count < CAI_MAX_NEARBY_ZONES; i++) {
        const cai_volume *volume = &zones->items[i].volume;
        cai_vec2 offset = cai_sub(cai_plan(volume->centre), start);
        offset = cai_advance(offset, move, -cai_clamp(cai_dot(offset, move) / cai_dot(move, move), 0, 1));
        if (is_active(zones, i) && cai_length(offset) < 1.5F * volume->reach + 1) {
            indices[count++] = i;
        }
    }
    return count;
}

static uint32_t list_by_cells(const cai_zones *zones, cai_vec2 start, cai_vec2 end, uint32_t *indices) {
    uint32_t count = 0;
    for (uint32_t scale = 0; zones->scales >> scale; scale++) {
        if (!(zones->scales >> scale & 1)) {
            continue;
        }
        float half = 0.5F * cell_size(scale);
        int32_t right = cell_of(cai_max(start.x, end.x) + half, scale);
        int32_t top = cell_of(cai_max(start.y, end.y) + half, scale);
        for (int32_t x = cell_of(cai_min(start.x, end.x) - half, scale); x <= right; x++) {
            for (int32_t y = cell_of(cai_min(start.y, end.y) - half, scale); y <= top; y++) {
                for (uint32_t at = *bucket_of(zones, scale, x, y); at && count < CAI_MAX_NEARBY_ZONES;
                     at = zones->items[at - 1].next) {
                    indices[count++] = at - 1;
                }
            }
        }
    }
    return count;
}

uint32_t cai_zones_near(cai_zones *zones, cai_vec2 start, cai_vec2 end,
                        uint32_t indices[CAI_MAX_NEARBY_ZONES]) {
    bool long_move = cai_square(cai_distance(start, end) / SMALLEST_CELL) > LONGEST_SWEEP;
    uint32_t count = (long_move ? list_by_scanning : list_by_cells)(zones, start, end, indices);
    zones->overflows += count == CAI_MAX_NEARBY_ZONES;
    return count;
}
