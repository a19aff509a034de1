#include "scene.h"

const scene_script *const scene_scripts[] = {NULL};
const size_t scene_script_count = 0;
