// Gets a body out of a solid, or from between walls that close on it, to the nearest free floor. One that has
// nowhere to go is reported as crushed, and tries again twice a second.
#ifndef CAI_BODY_ESCAPE_H
#define CAI_BODY_ESCAPE_H

#include "body/terrain.h"

// For a body with no floor to sound: sets or clears CAI_BURIED, and the going is too high if it is.
cai_sounding cai_test_burial(cai_bodies *bodies, uint32_t row);

// `solid` is what showed it to be buried. Returns false once it has given up.
bool cai_leave_solid(cai_bodies *bodies, uint32_t row, const cai_sounding *solid);

// `normal` is that of the wall that presses on it.
void cai_leave_squeeze(cai_bodies *bodies, uint32_t row, cai_vec2 normal);

// Takes a body that is CAI_ESCAPING one step along its way out.
void cai_escape(cai_bodies *bodies, uint32_t row);

#endif
