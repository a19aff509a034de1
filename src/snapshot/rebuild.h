// Stands in for the caches of a snapshot whose cache layout is foreign: each creature starts from a
// standstill.
#ifndef CAI_SNAPSHOT_REBUILD_H
#define CAI_SNAPSHOT_REBUILD_H

#include "behaviour/sim.h"

void cai_rebuild_caches(cai_sim *sim);

#endif
