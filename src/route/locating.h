// Finds the node from which a body at some point sets out.
#ifndef CAI_ROUTE_LOCATING_H
#define CAI_ROUTE_LOCATING_H

#include "route/surveyor.h"

// The nearest node with room for the body, that can be walked to from feet on a floor. CAI_NO_NODE if none.
uint32_t cai_locate(cai_surveyor *surveyor, cai_point feet);

// The same, for the floor of any point.
uint32_t cai_locate_point(cai_surveyor *surveyor, cai_point point);

#endif
