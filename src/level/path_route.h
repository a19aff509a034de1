// Distances and routes along the open links of a path. A chart holds one spread at a time.
#ifndef CAI_LEVEL_PATH_ROUTE_H
#define CAI_LEVEL_PATH_ROUTE_H

#include "level/paths.h"

void cai_clear_spread(cai_chart *chart);

// Routes that part before `horizon` metres from the source count as different branches.
void cai_start_spread(cai_chart *chart, cai_spot source, float horizon);

// Goes on from the nearest junction of the frontier, and returns that.
uint32_t cai_widen_spread(cai_chart *chart);

// A place on a stretch, and a direction of travel.
typedef struct cai_cursor {
    uint32_t way;
    float gone; // from the start of that way
} cai_cursor;

typedef struct cai_bearing {
    float distance;  // to the source; beyond the limit it is only known to be that
    cai_cursor back; // facing the source
} cai_bearing;

cai_bearing cai_bearing_at(cai_chart *chart, cai_spot spot, float limit);

// Spots with the same branch share the first `horizon` metres of their routes from the source.
uint32_t cai_branch_of(const cai_chart *chart, cai_bearing bearing);

cai_cursor cai_turned_round(const cai_chart *chart, cai_cursor cursor);
cai_point cai_cursor_point(const cai_path_state *path, cai_cursor cursor);

// Whether a closed link starts at the end of its way.
bool cai_faces_closed_link(const cai_chart *chart, cai_cursor cursor);

// These move a cursor, and return how far it got: the source stops the first, a dead end the second.
float cai_walk_back(const cai_chart *chart, cai_cursor *cursor, float distance);
float cai_walk_away(const cai_chart *chart, cai_cursor *cursor, float distance);

#endif
