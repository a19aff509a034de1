// The passes in which creatures perceive, react and face, and the upkeep of their columns.
#ifndef CAI_WORLD_LIFE_H
#define CAI_WORLD_LIFE_H

#include "world/world.h"

extern const cai_column cai_life_columns[];

// These bring columns into being. False when memory runs out.
bool cai_reserve_facings(cai_sim *sim);
bool cai_reserve_flocks(cai_sim *sim);
bool cai_reserve_senses(cai_sim *sim);

// What creatures of a species need.
bool cai_reserve_senses_for(cai_sim *sim, const cai_species_desc *species);

// Before cai_find_nearby().
bool cai_reserve_nearby(cai_sim *sim);

// Before creatures think: files bodies in the tree, and lets them find each other and look.
void cai_perceive(cai_world *world);

// Pass, in place of cai_think(): reactions, then behaviours, then facing.
void cai_live(cai_sim *sim, uint32_t first, uint32_t end);

// Between steps: ends its reaction, if any, and hands it back to its behaviour.
void cai_resume_behaviour(cai_sim *sim, uint32_t row);

// The most events that cai_report_life() adds.
#define CAI_MOST_LIFE_EVENTS (2 * CAI_MAX_PERCEPTS + 3)

// In the report pass: adds the events of its senses and its reaction.
void cai_report_life(cai_sim *sim, uint32_t row);

void cai_shift_life(cai_sim *sim, uint32_t row, cai_point offset);

#endif
