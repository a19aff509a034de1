// Species, zones and herds come and go, and the creatures that depend on them must follow.
#ifndef CAI_WORLD_OBJECTS_H
#define CAI_WORLD_OBJECTS_H

#include "behaviour/sim.h"

// Makes room for one more in the pool.
bool cai_reserve_species(cai_sim *sim);

// `tuning` is `desc` in metres.
void cai_tune_species(cai_sim *sim, uint32_t index, const cai_species_desc *desc,
                      const cai_species_desc *tuning);

// Call before the first zone or modifier.
bool cai_reserve_influences(cai_sim *sim);

void cai_shape_zone(cai_sim *sim, uint32_t index, const cai_zone_desc *desc);

void cai_remove_species(cai_sim *sim, uint32_t index);

void cai_remove_zone(cai_sim *sim, uint32_t index);
void cai_remove_herd(cai_sim *sim, uint32_t index);

#endif
