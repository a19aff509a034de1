/* A generated mesh: two storeys of rooms, with doors, crates and stairs. */
#ifndef BENCH_BUILDING_H
#define BENCH_BUILDING_H

#include <creatureai/creatureai.h>

CAI_BEGIN_DECLS

typedef struct building {
    cai_vec3 *vertices;
    int vertex_count;
    int *triangles; /* Three vertices each, anticlockwise from outside. */
    int triangle_count;
    float floor_area; /* In square metres, of all storeys, less walls and stairwells. */
} building;

building building_create(void);
void building_free(building *self);

/* At the height of a floor, though perhaps in a wall or a stairwell. */
cai_vec3 building_random_point(uint64_t *random);

CAI_END_DECLS

#endif
