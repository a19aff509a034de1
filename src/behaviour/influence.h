// What modifiers and zones do to creatures.
#ifndef CAI_BEHAVIOUR_INFLUENCE_H
#define CAI_BEHAVIOUR_INFLUENCE_H

#include "behaviour/sim.h"

struct cai_influence {
    uint32_t zone_count;
};

// These need the `influences` column, and run on the ticking thread.

// Once before a step's rows. False when out of memory.
bool cai_prepare_influences(cai_sim *sim);

// After a creature has moved: times its modifiers, tests zones, adds events, and writes the outcome
// to its traits. False when out of memory, with nothing changed; it is then called again.
bool cai_influence_creature(cai_sim *sim, uint32_t row);

// It is about to be destroyed: adds the exits that it owes.
void cai_influence_leave(cai_sim *sim, uint32_t row);

// It is new, or was teleported: the way there crosses no zones.
void cai_influence_displaced(cai_sim *sim, uint32_t row);

// The origin shifted: moves all zones, and the positions that creatures' influences hold.
void cai_shift_influences(cai_sim *sim, cai_point offset);

// Frees all that `sim->zones` holds.
void cai_free_zones(cai_zones *zones);

// With modifiers. These work without the column too.
uint32_t cai_bias_in_effect(const cai_sim *sim, uint32_t row);
uint32_t cai_centering_in_effect(const cai_sim *sim, uint32_t row);

#endif
