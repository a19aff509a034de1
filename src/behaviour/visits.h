// Takes creatures into and out of zones, and stops them in traps and goals. It runs on the ticking thread.
#ifndef CAI_BEHAVIOUR_VISITS_H
#define CAI_BEHAVIOUR_VISITS_H

#include "behaviour/influence.h"

// After a creature has moved: times its modifiers, tests zones, adds events, and resolves. False when
// out of memory, with nothing changed. It needs the `influences` column.
bool cai_influence_creature(cai_sim *sim, uint32_t row);

// It is about to be destroyed: adds the exits that it owes. It needs the column too.
void cai_end_all_visits(cai_sim *sim, uint32_t row);

// Adds the exits from zones that were destroyed, for which there is always room.
void cai_end_orphaned_visits(cai_sim *sim);

#endif
