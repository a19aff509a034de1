// Space that rays have shown to be empty, from a body's step to its head, for all bodies of one size.
//
// It is a lattice of points over level floor, kept in square patches. A point is free once rays have run
// through it along both axes, as a thin wall may lie between the rays of one.
#ifndef CAI_LEVEL_FREE_SPACE_H
#define CAI_LEVEL_FREE_SPACE_H

#include "base/array.h"
#include "level/volume.h"

#define CAI_PATCH_SIDE 32     // points
#define CAI_SITE_SHIFT 0.382F // of a pitch, so that rays do not run in the faces of a level of round measures
#define CAI_MAX_PATCHES 4096
#define CAI_MAX_HOT_SPOTS 4096
#define CAI_DISC_SIZE 10 // points

// The lattice of one kind of body on one floor.
typedef struct cai_sheet {
    uint32_t id; // a hash of the body's size, its ray mask and the floor's height
    float pitch; // metres between points
    float z, height;
} cai_sheet;

// A point of a sheet; index 0 is along X.
typedef struct cai_site {
    int32_t at[2];
} cai_site;

typedef struct cai_patch {
    cai_sheet sheet;
    cai_site place; // in patches
    uint32_t used_step;
    uint16_t traffic;  // lanes that bodies have scanned in it, for want of a chart
    uint8_t uneven;    // some of its floor is not at the sheet's height, or may move
    uint8_t cluttered; // something in it is clear of both the floor and the head
    // A word for each Y. Its low half has a bit for each X that rays along X have passed, its high half those
    // along Y.
    uint64_t passed[CAI_PATCH_SIDE];
} cai_patch;

// A slot in a table of the places that bodies have most to say about.
typedef struct cai_hot_spot {
    uint16_t tag; // of the place that holds the slot
    uint16_t heat;
} cai_hot_spot;

typedef struct cai_free_space {
    cai_patch *patches;
    uint16_t *table; // open addressing: a patch's index plus 1, and above that some bits of its hash
    cai_hot_spot *hot_spots;
    uint32_t kept_room; // in patches, that the host has reserved
} cai_free_space;

enum cai_freedom {
    CAI_SPACE_UNKNOWN,
    CAI_SPACE_DOUBTFUL,  // not known to be free, though it is being charted
    CAI_SPACE_CLUTTERED, // the same, and in a cluttered patch
    CAI_SPACE_FREE,
    CAI_SPACE_EVEN, // free, and over even floor
};

static inline bool cai_is_free(enum cai_freedom freedom) {
    return freedom >= CAI_SPACE_FREE;
}

// The point at or before a position on both axes.
static inline cai_site cai_site_before(const cai_sheet *sheet, cai_vec2 at) {
    return (cai_site){{cai_floor_int(at.x / sheet->pitch - CAI_SITE_SHIFT),
                       cai_floor_int(at.y / sheet->pitch - CAI_SITE_SHIFT)}};
}

static inline cai_vec2 cai_site_position(const cai_sheet *sheet, cai_site site) {
    return (cai_vec2){((float)site.at[0] + CAI_SITE_SHIFT) * sheet->pitch,
                      ((float)site.at[1] + CAI_SITE_SHIFT) * sheet->pitch};
}

// Of a coordinate, within its patch.
static inline int32_t cai_patch_offset(int32_t coordinate) {
    return coordinate & (CAI_PATCH_SIDE - 1);
}

static inline cai_site cai_patch_place(cai_site site) {
    return (cai_site){{(site.at[0] - cai_patch_offset(site.at[0])) / CAI_PATCH_SIDE,
                       (site.at[1] - cai_patch_offset(site.at[1])) / CAI_PATCH_SIDE}};
}

uint32_t cai_hash_place(uint32_t id, cai_site place);

// Makes room, for good, for as many patches as this many bodies commonly use.
bool cai_reserve_patches(cai_memory *memory, cai_free_space *space, uint32_t bodies);

// The patch that holds a point, or NULL.
cai_patch *cai_find_patch(const cai_free_space *space, const cai_sheet *sheet, cai_site site);

// The same, but NULL only if there is no room for a new one. It may move all patches.
cai_patch *cai_need_patch(cai_memory *memory, cai_free_space *space, const cai_sheet *sheet, cai_site site);

// Bit n is set if rays along axis n have passed the point.
uint32_t cai_axes_passed(const cai_free_space *space, const cai_sheet *sheet, cai_site site);

static inline void cai_pass_site(cai_patch *patch, cai_site site, uint32_t axis) {
    patch->passed[cai_patch_offset(site.at[1])] |=
        UINT64_C(1) << (CAI_PATCH_SIDE * axis + (uint32_t)cai_patch_offset(site.at[0]));
}

// The least that is known of the points in a disc, CAI_DISC_SIZE across, round a position.
enum cai_freedom cai_freedom_round(const cai_free_space *space, const cai_sheet *sheet, cai_vec2 at);

// The same of the four points round a position.
enum cai_freedom cai_freedom_at(const cai_free_space *space, const cai_sheet *sheet, cai_vec2 at);

// With the floor under it.
cai_extent cai_patch_extent(const cai_patch *patch);

// Forgets the points within a box, and those next to it.
void cai_clear_patch(cai_patch *patch, cai_extent box);

// Drops those that have not been used in the last `steps`, and gives memory back.
void cai_drop_idle_patches(cai_memory *memory, cai_free_space *space, uint32_t now, uint32_t steps);

// Adds to the heat of a place, up to `most`, and returns it. Where two places want one slot, the hotter keeps
// it (Misra and Gries).
uint32_t cai_heat_spot(cai_free_space *space, uint32_t hash, uint32_t heat, uint32_t most);
uint32_t cai_heat_of(const cai_free_space *space, uint32_t hash);
void cai_cool_spots(cai_free_space *space);

void cai_forget_free_space(cai_free_space *space);
void cai_release_free_space(cai_free_space *space);

#endif
