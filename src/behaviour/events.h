// The list of events. Passes that run in parallel raise notices instead: see cai_notify().
#ifndef CAI_BEHAVIOUR_EVENTS_H
#define CAI_BEHAVIOUR_EVENTS_H

#include "behaviour/sim.h"

// Makes room for `count` more events, on top of those that are owed.
bool cai_reserve_events(cai_sim *sim, uint32_t count);

// Appends an event, for which there must be room, with the creature and its position filled in.
cai_event *cai_add_event(cai_sim *sim, uint32_t row, uint32_t type, uint32_t value);

#endif
