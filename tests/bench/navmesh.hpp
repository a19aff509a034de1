// Detour's meshes for the workloads' levels.
#ifndef BENCH_NAVMESH_HPP
#define BENCH_NAVMESH_HPP

#include "building.h"
#include "workload.h"

#include <recastnavigation/DetourNavMesh.h>

// Ends the program if Recast or Detour has failed.
void require(bool done);

// One polygon.
void build_open_ground(dtNavMesh &mesh);
void bake_tiles(dtNavMesh &mesh, const tile_map &level);
void bake_building(dtNavMesh &mesh, const building &level);

#endif
