/* Stands in for mesh.c in a build without Assimp or Embree. */
#include "mesh.h"

bool mesh_load(sandbox_level *level, const char *path, failure *why) {
    *level = (sandbox_level){0};
    return FAIL(why, "%s: this sandbox reads only .map levels; build it with Assimp and Embree for meshes",
                path);
}
