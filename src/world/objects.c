#include "world/objects.h"

#include "behaviour/herd/herd.h"
#include "behaviour/influence.h"
#include "body/breed.h"
#include "body/placing.h"
#include "world/columns.h"
#include "world/creatures.h"

bool cai_reserve_species(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    return cai_pool_reserve(sim->memory, &bodies->breed_pool) &&
           CAI_EXTEND(sim->memory, bodies->breeds, cai_pool_next(&bodies->breed_pool) + 1);
}

static bool is_of_species(const cai_bodies *bodies, uint32_t row, uint32_t index) {
    return bodies->traits[row].species == index && cai_is_creature(bodies, row);
}

void cai_tune_species(cai_sim *sim, uint32_t index, const cai_species_desc *desc,
                      const cai_species_desc *tuning) {
    cai_breed *breed = &sim->bodies.breeds[index];
    breed->desc = *desc;
    breed->tuning = *tuning;
    cai_finish_breed(breed);
    for (uint32_t row = breed->first_row, left = breed->creatures; left > 0; row++) {
        if (is_of_species(&sim->bodies, row, index)) {
            cai_retune_creature(sim, row);
            left--;
        }
    }
}

bool cai_reserve_influences(cai_sim *sim) {
    if (sim->influences) {
        return true;
    }
    bool reserved = CAI_NEED_COLUMN(sim, sim->influences);
    for (uint32_t row = 0; sim->influences && row < cai_row_count(&sim->bodies); row++) {
        if (cai_is_creature(&sim->bodies, row)) {
            cai_influence_displaced(sim, row);
        }
    }
    return reserved;
}

void cai_shape_zone(cai_sim *sim, uint32_t index, const cai_zone_desc *desc) {
    cai_set_zone(&sim->zones, &sim->bodies.frame, index, desc);
    cai_note_zone_change(sim);
}

void cai_remove_zone(cai_sim *sim, uint32_t index) {
    cai_delete_zone(&sim->zones, index);
    cai_note_zone_change(sim);
}

void cai_remove_species(cai_sim *sim, uint32_t index) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = bodies->breeds[index].first_row; bodies->breeds[index].creatures > 0; row++) {
        if (is_of_species(bodies, row, index)) {
            cai_traits traits = bodies->traits[row];
            traits.species = CAI_DEFAULT_SPECIES;
            cai_change_traits(sim, row, traits);
            cai_orphan_creature(sim, row, CAI_NOTICE_SPECIES_GONE);
        }
    }
    bodies->breeds[index] = (cai_breed){0};
    cai_pool_remove(&bodies->breed_pool, index);
}

void cai_remove_herd(cai_sim *sim, uint32_t index) {
    cai_herd_state *herd = &sim->herds[index];
    while (CAI_COUNT(herd->rows) > 0) {
        cai_orphan_creature(sim, arrlast(herd->rows), CAI_NOTICE_HERD_GONE);
    }
    cai_herd_free(herd);
    cai_pool_remove(&sim->herd_pool, index);
}
