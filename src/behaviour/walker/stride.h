// A walker's going while nothing is in its way. All that it does at intervals goes by distance travelled.
#ifndef CAI_BEHAVIOUR_WALKER_STRIDE_H
#define CAI_BEHAVIOUR_WALKER_STRIDE_H

#include "behaviour/walker/state.h"

// Books the way that it has come since it last decided.
void cai_count_travel(const cai_walk *now);

// Sets its intent. It may then coast over the `clear` metres ahead.
void cai_stride(const cai_walk *now, float speed, float clear);

#endif
