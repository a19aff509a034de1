// Finds where a body can step off a ledge, or jump up, down or across, by looking over the barriers near a
// node.
#ifndef CAI_ROUTE_HOPS_H
#define CAI_ROUTE_HOPS_H

#include "route/surveyor.h"

// How a body gets from one point of a way to the next.
enum cai_move {
    CAI_MOVE_WALK, // in a cai_hop: not at all
    CAI_MOVE_STEP, // over a ledge that it can walk down but not up, or the reverse
    CAI_MOVE_JUMP,
    CAI_MOVE_LINK, // plus the id of a link that the host declared
};

bool cai_can_jump(const cai_limits *limits);

// False if there is nothing to hop over from any floor that is level with a node, in its tile.
bool cai_may_have_hops(const cai_surveyor *surveyor, uint32_t node);

// Brings the hops of a settled node up to date. False if the surveyor halts.
bool cai_find_hops(cai_surveyor *surveyor, uint32_t node);

// Closes the hops that lead from near one point to near another, until their tiles are learned anew.
void cai_bar_hops(cai_surveyor *surveyor, cai_point from, cai_point to);

// The node at a hop's far end, or CAI_NO_NODE if it has been forgotten.
uint32_t cai_hop_end(const cai_lattice *lattice, uint32_t node, const cai_hop *hop);

// How far the middle of a jump's arc lies above the straight line, so that it clears the brink.
float cai_arc_height(float radius, cai_point from, cai_point to);

// How much further from a ledge a jump should touch the lower floor than a node at its foot does.
static inline float cai_run_up(cai_point from, cai_point to) {
    return 0.5F * fabsf(to.z - from.z);
}

#endif
