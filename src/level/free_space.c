#include "level/free_space.h"

#include "base/random.h"
#include "base/simd.h"

#include <string.h>

#define FEWEST_SLOTS 64U
#define MOST_PROBES 16
#define SPARE_PATCHES 96U
#define INDEX_BITS (2U * CAI_MAX_PATCHES - 1) // of a slot

// Some points of a row of a patch, marked for both axes.
#define ROW(points) ((points)*UINT64_C(0x100000001))

// A shape of `size` by `size` points.
typedef struct cai_stencil {
    int32_t size; // even, and at most half a patch's side
    const uint64_t *rows;
} cai_stencil;

uint32_t cai_hash_place(uint32_t id, cai_site place) {
    return cai_scramble(id + (uint32_t)place.at[0] * CAI_GOLDEN + ((uint32_t)place.at[1] << 16));
}

// It spares a look at most other patches, which are seldom in the cache.
static inline uint32_t tag_of(uint32_t hash) {
    return hash >> 16 & ~INDEX_BITS;
}

// The slot that holds a patch, or the free one that would; else NULL. A table from a snapshot may hold
// anything.
static inline uint16_t *slot_for(const cai_free_space *space, uint32_t id, cai_site place) {
    const uint32_t slots = CAI_COUNT(space->table);
    const uint32_t hash = cai_hash_place(id, place);
    for (uint32_t probe = 0; slots > 0 && probe < MOST_PROBES; probe++) {
        uint16_t *slot = &space->table[(hash + probe) & (slots - 1)];
        if (*slot == 0) {
            return slot;
        }
        const uint32_t index = (*slot ^ tag_of(hash)) - 1;
        if (index < CAI_COUNT(space->patches)) {
            const cai_patch *patch = &space->patches[index];
            if (patch->sheet.id == id && patch->place.at[0] == place.at[0] &&
                patch->place.at[1] == place.at[1]) {
                return slot;
            }
        }
    }
    return NULL;
}

static void fill_slot(const cai_free_space *space, uint16_t *slot, uint32_t index) {
    const cai_patch *patch = &space->patches[index];
    *slot = (uint16_t)(tag_of(cai_hash_place(patch->sheet.id, patch->place)) | (index + 1));
}

static inline cai_patch *find_patch(const cai_free_space *space, const cai_sheet *sheet, cai_site site) {
    const uint16_t *slot = slot_for(space, sheet->id, cai_patch_place(site));
    return slot && *slot != 0 ? &space->patches[(*slot & INDEX_BITS) - 1] : NULL;
}

cai_patch *cai_find_patch(const cai_free_space *space, const cai_sheet *sheet, cai_site site) {
    return find_patch(space, sheet, site);
}

static uint32_t slots_for(uint32_t patches) {
    uint32_t slots = FEWEST_SLOTS;
    while (slots < 2 * patches) {
        slots *= 2;
    }
    return slots;
}

bool cai_reserve_patches(cai_memory *memory, cai_free_space *space, uint32_t bodies) {
    const uint32_t room = cai_max_u32(space->kept_room, cai_min_u32(SPARE_PATCHES + bodies, CAI_MAX_PATCHES));
    if (!CAI_RESERVE(memory, space->patches, room) || !CAI_RESERVE(memory, space->table, slots_for(room)) ||
        !CAI_RESERVE(memory, space->hot_spots, CAI_MAX_HOT_SPOTS)) {
        return false;
    }
    space->kept_room = room;
    return true;
}

static void fill_table(cai_free_space *space) {
    memset(space->table, 0, CAI_COUNT(space->table) * sizeof *space->table);
    for (uint32_t i = 0; i < CAI_COUNT(space->patches); i++) {
        uint16_t *slot = slot_for(space, space->patches[i].sheet.id, space->patches[i].place);
        if (slot) {
            fill_slot(space, slot, i);
        }
    }
}

cai_patch *cai_need_patch(cai_memory *memory, cai_free_space *space, const cai_sheet *sheet, cai_site site) {
    cai_patch *found = cai_find_patch(space, sheet, site);
    const uint32_t count = CAI_COUNT(space->patches);
    if (found || count >= CAI_MAX_PATCHES) {
        return found;
    }
    if (CAI_COUNT(space->table) < slots_for(count + 1)) {
        if (!CAI_EXTEND(memory, space->table, slots_for(count + 1))) {
            return NULL;
        }
        fill_table(space);
    }
    uint16_t *slot = slot_for(space, sheet->id, cai_patch_place(site));
    if (!slot || !CAI_RESERVE(memory, space->patches, slots_for(count + 1) / 2) ||
        !CAI_EXTEND(memory, space->patches, count + 1)) {
        return NULL;
    }
    space->patches[count] = (cai_patch){.sheet = *sheet, .place = cai_patch_place(site)};
    fill_slot(space, slot, count);
    return &space->patches[count];
}

uint32_t cai_axes_passed(const cai_free_space *space, const cai_sheet *sheet, cai_site site) {
    const cai_patch *patch = cai_find_patch(space, sheet, site);
    const uint64_t both =
        patch ? patch->passed[cai_patch_offset(site.at[1])] >> cai_patch_offset(site.at[0]) : 0;
    return (uint32_t)((both & 1) | (both >> CAI_PATCH_SIDE & 1) << 1);
}

// Of the part of a stencil that lies in one patch. Its corner is at `x` and `y` from the patch's.
static inline bool is_free_under(const cai_patch *patch, cai_stencil stencil, int32_t x, int32_t y) {
    const int32_t end = y + stencil.size < CAI_PATCH_SIDE ? y + stencil.size : CAI_PATCH_SIDE;
    // A turn by any number of bits serves for a shift either way. What comes round is masked off.
    const uint32_t turn = (uint32_t)x % 64;
    uint64_t unknown = 0;
    for (int32_t row = y > 0 ? y : 0; row < end; row++) {
        const uint64_t wanted = stencil.rows[row - y];
        unknown |= (wanted << turn | wanted >> (64 - turn) % 64) & ~patch->passed[row];
    }
    const uint32_t columns =
        (uint32_t)(((UINT64_C(1) << stencil.size) - 1) << (x + stencil.size) >> stencil.size);
    return (unknown & ROW(columns)) == 0;
}

static CAI_INLINED enum cai_freedom freedom_under(const cai_free_space *space, const cai_sheet *sheet,
                                                  cai_vec2 at, cai_stencil stencil) {
    const cai_site before = cai_site_before(sheet, at);
    const cai_site corner = {{before.at[0] + 1 - stencil.size / 2, before.at[1] + 1 - stencil.size / 2}};
    bool even = true;
    bool free = true;
    for (int32_t y = cai_patch_offset(corner.at[1]); y > -stencil.size; y -= CAI_PATCH_SIDE) {
        for (int32_t x = cai_patch_offset(corner.at[0]); x > -stencil.size; x -= CAI_PATCH_SIDE) {
            const cai_patch *patch =
                find_patch(space, sheet, (cai_site){{corner.at[0] - x, corner.at[1] - y}});
            if (!patch) {
                return CAI_SPACE_UNKNOWN;
            }
            if (is_free_under(patch, stencil, x, y)) {
                even = even && !patch->uneven;
            } else if (patch->cluttered) {
                return CAI_SPACE_CLUTTERED;
            } else {
                free = false;
            }
        }
    }
    if (!free) {
        return CAI_SPACE_DOUBTFUL;
    }
    return even ? CAI_SPACE_EVEN : CAI_SPACE_FREE;
}

enum cai_freedom cai_freedom_round(const cai_free_space *space, const cai_sheet *sheet, cai_vec2 at) {
    static const uint64_t disc[CAI_DISC_SIZE] = {ROW(0x0FC), ROW(0x1FE), ROW(0x3FF), ROW(0x3FF), ROW(0x3FF),
                                                 ROW(0x3FF), ROW(0x3FF), ROW(0x3FF), ROW(0x1FE), ROW(0x0FC)};
    return freedom_under(space, sheet, at, (cai_stencil){CAI_DISC_SIZE, disc});
}

enum cai_freedom cai_freedom_at(const cai_free_space *space, const cai_sheet *sheet, cai_vec2 at) {
    static const uint64_t square[] = {ROW(3), ROW(3)};
    return freedom_under(space, sheet, at, (cai_stencil){2, square});
}

cai_extent cai_patch_extent(const cai_patch *patch) {
    const cai_sheet *sheet = &patch->sheet;
    const float side = CAI_PATCH_SIDE * sheet->pitch;
    const cai_vec2 corner =
        cai_advance(cai_site_position(sheet, (cai_site){{0, 0}}),
                    (cai_vec2){(float)patch->place.at[0], (float)patch->place.at[1]}, side);
    const cai_extent points = {cai_lift(corner, sheet->z),
                               {corner.x + side, corner.y + side, sheet->z + sheet->height}};
    return cai_widen_extent(points, sheet->pitch);
}

void cai_clear_patch(cai_patch *patch, cai_extent box) {
    const cai_point low = cai_patch_extent(patch).low;
    const float pitch = patch->sheet.pitch;
    uint32_t columns = 0;
    // `low` is one pitch before the first point.
    for (uint32_t i = 0; i < CAI_PATCH_SIDE; i++) {
        float before = low.x + (float)i * pitch;
        columns |= (uint32_t)(before <= box.high.x && before + 2 * pitch >= box.low.x) << i;
    }
    for (uint32_t i = 0; i < CAI_PATCH_SIDE; i++) {
        float before = low.y + (float)i * pitch;
        if (before <= box.high.y && before + 2 * pitch >= box.low.y) {
            patch->passed[i] &= ~ROW(columns);
        }
    }
}

void cai_drop_idle_patches(cai_memory *memory, cai_free_space *space, uint32_t now, uint32_t steps) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < CAI_COUNT(space->patches); i++) {
        if (now - space->patches[i].used_step < steps) {
            space->patches[kept++] = space->patches[i];
        }
    }
    if (kept == CAI_COUNT(space->patches)) {
        return;
    }
    cai_array_set_count(space->patches, kept);
    cai_array_set_count(space->table, cai_min_u32(CAI_COUNT(space->table), slots_for(kept)));
    const uint32_t room = cai_max_u32(kept, cai_max_u32(space->kept_room, SPARE_PATCHES));
    CAI_SHRINK(memory, space->patches, room);
    CAI_SHRINK(memory, space->table, slots_for(room));
    if (space->table) {
        fill_table(space);
    }
}

static cai_hot_spot *spot_for(const cai_free_space *space, uint32_t hash) {
    const uint32_t count = CAI_COUNT(space->hot_spots);
    return count > 0 ? &space->hot_spots[hash & (count - 1)] : NULL;
}

uint32_t cai_heat_spot(cai_free_space *space, uint32_t hash, uint32_t heat, uint32_t most) {
    cai_hot_spot *spot = spot_for(space, hash);
    if (!spot) {
        return 0;
    }
    if (spot->tag != hash >> 16 && spot->heat >= heat) {
        spot->heat = (uint16_t)(spot->heat - heat);
        return 0;
    }
    *spot =
        (cai_hot_spot){(uint16_t)(hash >> 16), (uint16_t)cai_min_u32(cai_heat_of(space, hash) + heat, most)};
    return spot->heat;
}

uint32_t cai_heat_of(const cai_free_space *space, uint32_t hash) {
    const cai_hot_spot *spot = spot_for(space, hash);
    return spot && spot->tag == hash >> 16 ? spot->heat : 0;
}

void cai_cool_spots(cai_free_space *space) {
    for (uint32_t i = 0; i < CAI_COUNT(space->hot_spots); i++) {
        cai_hot_spot *spot = &space->hot_spots[i];
        *spot = spot->heat > 1 ? (cai_hot_spot){spot->tag, (uint16_t)(spot->heat - 1)} : (cai_hot_spot){0};
    }
}

void cai_forget_free_space(cai_free_space *space) {
    cai_array_set_count(space->patches, 0);
    cai_array_set_count(space->table, 0);
    cai_array_set_count(space->hot_spots, 0);
}

void cai_release_free_space(cai_free_space *space) {
    arrfree(space->patches);
    arrfree(space->table);
    arrfree(space->hot_spots);
}
