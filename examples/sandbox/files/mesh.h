/* Mesh levels: read by Assimp, ray-cast by Embree. Both faces of a triangle are solid. */
#ifndef SANDBOX_MESH_H
#define SANDBOX_MESH_H

#include "scenes/level.h"

bool mesh_load(sandbox_level *level, const char *path, failure *why);

#endif
