// Checks what a snapshot or a saved map holds of routes, and works out what is not saved.
#ifndef CAI_SNAPSHOT_ROUTE_REVIVE_H
#define CAI_SNAPSHOT_ROUTE_REVIVE_H

#include "snapshot/insist.h"

cai_result cai_revive_atlas(cai_world *world, cai_atlas *atlas);
cai_result cai_revive_routes(cai_world *world);

#endif
