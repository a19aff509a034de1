// Finds the spot of a path that goes with a point.
#ifndef CAI_LEVEL_PATH_SEARCH_H
#define CAI_LEVEL_PATH_SEARCH_H

#include "level/paths.h"

typedef struct cai_fix {
    cai_spot spot;
    float distance; // from the point
} cai_fix;

cai_fix cai_project_on_leg(const cai_path_state *path, uint32_t leg, cai_point point);

// On the open links of a part; on any link if `part` is CAI_NO_INDEX.
cai_fix cai_nearest_spot(cai_path_state *path, uint32_t part, cai_point point);

// The same in the part of an open spot `from`. What is more than `window` metres along the path from
// there must be nearer by `margin` to win. It starts a spread.
cai_fix cai_track_spot(cai_path_state *path, cai_spot from, cai_point point, float window, float margin);

// Where the path runs over itself: a spot of the same part, within `radius` of `from`, that is
// much nearer to the spread's source than that is. Else `from`.
cai_spot cai_short_cut(cai_path_state *path, cai_spot from, float radius);

#endif
