/* Kinematic bodies that let the engine's physics meet creatures. They belong to the node itself, so rays and
 * areas report that. */
#ifndef CLASSES_PRESENCE_H
#define CLASSES_PRESENCE_H

#include "simulation/simulation.h"

typedef struct presence {
    uint32_t enabled;
    uint32_t layers;
    uint64_t *bodies; /* RIDs by index, or 0. */
    gd_value shape;
    /* As the bodies have them. */
    float radius, height;
    uint32_t sent_layers;
} presence;

void presence_place(presence *self, const member *owner, size_t index, cai_vec3 feet, bool jumped);

/* Drops the bodies if they no longer fit the settings. Returns whether they must be placed anew. */
bool presence_update(presence *self, const member *owner, const cai_species_desc *species);

void presence_remove(presence *self, const member *owner, size_t index);
void presence_clear(presence *self, const member *owner);

#endif
