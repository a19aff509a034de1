// A formation stands in for its members in the neighbour search, for as long as nothing comes near it.
// They get the same empty lists as if each had searched.
#ifndef CAI_BODY_FORMATIONS_H
#define CAI_BODY_FORMATIONS_H

#include "body/bodies.h"

// Call when the grid's list of them is made. None of their members may have neighbours.
void cai_flag_formations(cai_bodies *bodies);

// Pass, on one thread, after filing. Breaks up those that something is near, and returns whether there were
// any: all must then be filed anew. `watchers` says that some creatures do not yield, and so look further.
bool cai_break_formations(cai_bodies *bodies, bool watchers);

#endif
