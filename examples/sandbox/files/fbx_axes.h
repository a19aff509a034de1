/* An FBX file names its own unit and axes, which Assimp applies in some versions and not in others. */
#ifndef SANDBOX_FBX_AXES_H
#define SANDBOX_FBX_AXES_H

#include "scenes/support.h"

#include <assimp/scene.h>

/* Sets the transform of the root node, so that it gives metres with Y up. Other formats are left alone. */
bool fbx_convert_axes(const struct aiScene *model, const char *path, failure *why);

#endif
