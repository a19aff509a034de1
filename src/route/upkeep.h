// Keeps the map true and bounded: forgets what has changed, checks old barriers, and frees the oldest tiles.
#ifndef CAI_ROUTE_UPKEEP_H
#define CAI_ROUTE_UPKEEP_H

#include "route/surveyor.h"

#define CAI_TRUSTED_SECONDS 10.0F   // after which a search that enters a tile checks its barriers
#define CAI_CHANGEABLE_SECONDS 1.0F // the same, where the level has been seen to change

// Forgets the tiles that a change touches, in all maps. False if there were none.
bool cai_forget_extent(cai_atlas *atlas, cai_extent extent, uint32_t step);

// Has the tiles near a point checked often from now on.
void cai_suspect_point(const cai_lattice *lattice, cai_point point);

// Casts a ray at each wall and ledge of the tiles near a point, unless that was done in the last `seconds`.
// If one has gone, it forgets that tile and returns true.
bool cai_audit_near(cai_surveyor *surveyor, cai_point point, float seconds);

// The same, for all that bounds the floor of a tile.
bool cai_audit_round_tile(cai_surveyor *surveyor, cai_tile *tile, float seconds);

// Frees the tiles that were used longest ago, until at most `keep` are left.
void cai_evict_tiles(cai_memory *memory, cai_atlas *atlas, uint32_t keep, uint32_t step);

void cai_evict_map(cai_memory *memory, cai_atlas *atlas, uint32_t map);

#endif
