// The corners of one creature's way, and how it moves along them. It heads for the furthest point that it can
// see, so that it need touch no corner, and a crowd does not funnel through one point.
#ifndef CAI_ROUTE_CORRIDOR_H
#define CAI_ROUTE_CORRIDOR_H

#include "route/hops.h"
#include "route/tolls.h"

#define CAI_CORRIDOR_CORNERS 20
#define CAI_FEW_CORNERS 8  // that are worth planning towards a goal that moves
#define CAI_CORNERS_LEFT 2 // of a corridor that holds only the start of its way, when it asks for more

typedef struct cai_corner {
    cai_point point;
    uint32_t move; // the cai_move that leads to it
} cai_corner;

typedef struct cai_corridor {
    uint64_t creature;
    uint32_t map;
    uint32_t count, next; // corners, and the one that it heads for or has last seen past
    uint32_t crossing;    // it is on the hop or link that leads to `next`
    float along;          // metres past that corner of the point that it heads for
    float rest;           // metres from that corner to the last
    float beyond;         // metres of the way for which there was no room here
    int8_t lane; // round the corner, to the left if positive: 1 is the innermost, and each more lies a radius
                 // further out. 0 for no corner
    uint8_t is_blocked;
    cai_vec2 blocker[2]; // if so, the ends of the barrier that last hid the way beyond its aim
    cai_vec2 looked_from;
    uint32_t looked_step;
    cai_corner corners[CAI_CORRIDOR_CORNERS]; // the first is where it set out
} cai_corridor;

cai_point cai_corridor_aim(const cai_corridor *corridor);

// Its aim, or a point further on if that is within `distance` of the feet.
cai_point cai_corridor_beyond(const cai_corridor *corridor, cai_point feet, float distance);

float cai_corridor_left(const cai_corridor *corridor, cai_point feet);

void cai_head_for_corner(cai_corridor *corridor, uint32_t index);

// Keeps its first `count` corners, from the last of which the goal is `beyond` metres off.
void cai_shorten_corridor(cai_corridor *corridor, uint32_t count, float beyond);

// The move that begins at the corner that it heads for.
static inline uint32_t cai_coming_move(const cai_corridor *corridor) {
    return corridor->next + 1 < corridor->count ? corridor->corners[corridor->next + 1].move : CAI_MOVE_WALK;
}

// Moves its aim on, or back if it was pushed out of sight. False if it has lost its way. It only reads the
// map.
bool cai_look_along(cai_corridor *corridor, const cai_lattice *lattice, const cai_tolls *tolls,
                    cai_point feet);

// Takes the outermost lane up to `wanted` that it can walk straight to.
void cai_choose_lane(cai_corridor *corridor, const cai_lattice *lattice, const cai_tolls *tolls,
                     cai_point feet, uint32_t wanted);

// Its aim, moved out to its lane. `*left` receives what cai_corridor_left() gives.
cai_vec2 cai_corridor_waypoint(const cai_corridor *corridor, float radius, cai_vec2 at, float *left);

// Whether it has gone far enough since it last looked to look again.
bool cai_is_time_to_look(const cai_corridor *corridor, float radius, cai_vec2 at);

#endif
