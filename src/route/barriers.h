// The map's walls and ledges, as line segments, and the room that they leave.
#ifndef CAI_ROUTE_BARRIERS_H
#define CAI_ROUTE_BARRIERS_H

#include "route/segments.h"
#include "route/surveyor.h"

#define CAI_NEARBY_BARRIERS 64
#define CAI_TILE_UNITS 255.0F     // of a packed barrier, in the side and in the height of a tile
#define CAI_OPEN_RANGE 1.6F       // pitches from an open cell to the nearest barrier
#define CAI_LEVEL_TOLERANCE 0.01F // of the height, for the packing of levels

// In radii.
#define CAI_FIT 0.97F    // the least clearance at which a body passes
#define CAI_COMFORT 1.2F // the clearance that ways keep where they can

enum cai_barrier_kind {
    CAI_BARRIER_WALL,
    CAI_BARRIER_LEDGE,
    CAI_BARRIER_SNAG, // a body was held here by something that the map's rays do not explain
};

// A wall's free side is on its left.
typedef struct cai_barrier {
    cai_vec2 from, to;
    float level; // the middle of the heights at which feet are stopped by it
    enum cai_barrier_kind kind;
} cai_barrier;

typedef struct cai_barriers {
    uint32_t count;
    cai_barrier items[CAI_NEARBY_BARRIERS];
} cai_barriers;

cai_barrier cai_unpack_barrier(const cai_lattice *lattice, const cai_tile *tile, uint32_t index);

// The height above a wall's level at which a ray has met it.
static inline float cai_waist(const cai_lattice *lattice) {
    return (lattice->knee + lattice->head) / 2;
}

// How far from a barrier's level feet are stopped by it.
static inline float cai_level_reach(const cai_lattice *lattice) {
    return (lattice->head - lattice->knee) / 2 + CAI_LEVEL_TOLERANCE * lattice->limits.height;
}

// Those that stop feet at this height, within `range` metres.
void cai_gather_barriers(const cai_lattice *lattice, cai_point feet, float range, cai_barriers *nearby);

// The same, for feet anywhere in a level extent.
void cai_gather_in_extent(const cai_lattice *lattice, cai_extent feet, float range, cai_barriers *nearby);

static inline cai_vec2 cai_nearest_on_barrier(const cai_barrier *barrier, cai_vec2 point) {
    return cai_nearest_on_segment(barrier->from, barrier->to, point);
}

// The distance to the nearest barrier, or `most`.
float cai_clearance(const cai_barriers *nearby, cai_vec2 point, float most);

// The same from four points, with no most.
cai_f4 cai_clearances(const cai_barriers *nearby, cai_v4 points);

// Moves a point straight out from each barrier that is nearer than `clearance`, in turn.
cai_vec2 cai_ease_from_barriers(const cai_barriers *nearby, cai_vec2 point, float clearance);

// Whether a line passes nearer to a barrier than `clearance`, and than both of its own ends.
static inline bool cai_is_barred_by(const cai_barrier *barrier, cai_vec2 from, cai_vec2 to, float clearance) {
    return cai_bars(cai_sub(barrier->from, from), cai_sub(barrier->to, from), cai_sub(to, from), clearance);
}

bool cai_is_barred(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance);

// For a line that only grazes a corner: finds a point by way of which it passes with a little more than
// its clearance, as a body cannot be relied on to turn in a gap that it only just fits.
bool cai_find_bend(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance, cai_vec2 *bend);

// Whether a line passes, straight or with such a bend.
bool cai_has_passage(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance);

// Whether a line crosses a wall.
bool cai_is_walled(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to);

// The same for one tile, and only from a wall's free side: the other face of a thin wall may not be known
// yet.
bool cai_faces_wall_in(const cai_lattice *lattice, const cai_tile *tile, cai_point from, cai_vec2 to);

void cai_add_barrier(cai_surveyor *surveyor, cai_barrier barrier);

#endif
