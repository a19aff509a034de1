/* Draws a swarm's creatures through one MultiMesh. */
#ifndef CLASSES_INSTANCES_H
#define CLASSES_INSTANCES_H

#include "simulation/simulation.h"

typedef struct instances {
    gd_value mesh;
    gd_value texture; /* In 2D. */
    gd_value multimesh;
    gd_value buffer;
    gd_id drawer;
    float *floats;    /* The buffer's, while poses are being shown. */
    uint32_t *jumped; /* Indices that must not be interpolated in this frame. */
    gd_box bounds;
} instances;

/* Adds the hidden child that draws. */
void instances_attach(instances *self, const member *owner);
void instances_set_look(instances *self, const member *owner);

/* One frame. An instance whose transform is all zero is invisible. */
void instances_begin(instances *self, const member *owner);
void instances_show(instances *self, const member *owner, uint32_t index, const gd_transform *at,
                    const float custom[4], bool jumped);
void instances_end(instances *self, const member *owner);

void instances_free(instances *self);

#endif
