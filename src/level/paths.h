#ifndef CAI_LEVEL_PATHS_H
#define CAI_LEVEL_PATHS_H

#include "base/pool.h"
#include "base/vector.h"
#include <creatureai/path.h>

typedef struct cai_path_state {
    cai_path_desc desc;     // as the host gave it
    cai_path_desc settings; // in metres
} cai_path_state;

typedef struct cai_paths {
    cai_pool pool;
    cai_path_state *items;
} cai_paths;

#endif
