/* The valley's lie of the land: six puzzle areas along a trail, three on each bank of a river. */
#ifndef SANDBOX_VALLEY_MAP_H
#define SANDBOX_VALLEY_MAP_H

#include "scene.h"

enum {
    VALLEY_AREAS = 6,
    VALLEY_MAX_NODES = 13
};

/* In its area's own metres: 20 along the trail, which passes at z = 15. */
typedef struct valley_node {
    float x;
    float z;
    uint32_t parent;  /* The earlier node that it is linked to. */
    const char *gate; /* Name of the level event which that link needs, or NULL. */
} valley_node;

typedef struct valley_area {
    const char *name;
    uint8_t ground;
    uint8_t surround;
    uint8_t under_gates;
    enum prop_kind gates;
    cai_vec3 den; /* The middle of an open space. */
    float den_radius;
    uint32_t node_count;
    valley_node nodes[VALLEY_MAX_NODES]; /* From the creature's home to the exit. */
} valley_area;

extern const valley_area valley_areas[VALLEY_AREAS];

/* From an area's own metres to the level's. */
cai_vec3 valley_point(uint32_t area, float x, float z);

/* The middle of the 2 by 2 tiles that shut the link to a node. */
cai_vec3 valley_gate_point(uint32_t area, uint32_t node);

tile_map valley_make_level(void);

#endif
