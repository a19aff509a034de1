// Finds the nearest bodies of some kind at any range: a tree of boxes over bodies in Morton order. Each node
// knows what kinds are below it, so a crowd that looks for one player does not wade through itself.
#ifndef CAI_PERCEPTION_BODY_TREE_H
#define CAI_PERCEPTION_BODY_TREE_H

#include "body/bodies.h"

// A body's marks are its layers, and these.
#define CAI_MARK_CREATURE (UINT64_C(1) << 32)
#define CAI_MARK_ALARM (UINT64_C(1) << 33)

#define CAI_NO_SPECIES CAI_NO_INDEX // that of actors
#define CAI_MOST_FOUND 12

typedef struct cai_tree_body {
    uint64_t id, marks;
    cai_point feet;
    uint32_t row, species;
    uint32_t key; // its place on the Morton curve
} cai_tree_body;

typedef struct cai_tree_node {
    uint64_t marks; // of any body below it
    cai_point low, high;
    uint32_t low_species, high_species;
} cai_tree_node;

// Scratch, never saved. The arrays are lazy columns, so they have room for every row.
typedef struct cai_body_tree {
    cai_tree_body *bodies, *spare;
    cai_tree_node *nodes; // node n has the children 2n and 2n + 1
    uint32_t count;
    uint32_t leaves; // a power of 2, and the index of the first
} cai_body_tree;

// To fill it: set `count` to 0, add bodies, and build.
void cai_add_to_tree(cai_body_tree *tree, const cai_bodies *bodies, uint32_t row, uint64_t id, cai_point feet,
                     uint64_t marks);
void cai_build_tree(cai_body_tree *tree);

enum cai_kinship {
    CAI_ANY_SPECIES,
    CAI_SAME_SPECIES,
    CAI_OTHER_SPECIES,
};

typedef struct cai_tree_search cai_tree_search;
struct cai_tree_search {
    cai_point centre;
    float range;    // `visit` may shorten it
    uint64_t marks; // a body needs any of them
    enum cai_kinship kinship;
    uint32_t species;
    void (*visit)(cai_tree_search *search, const cai_tree_body *body, float distance);
    void *user;
};

// Visits every body that fits, roughly nearest first.
void cai_search_tree(const cai_body_tree *tree, cai_tree_search *search);

typedef struct cai_nearest {
    uint32_t most; // wanted, up to CAI_MOST_FOUND
    uint32_t count;
    const cai_tree_body *bodies[CAI_MOST_FOUND]; // nearest first
    float distances[CAI_MOST_FOUND];
} cai_nearest;

// For a `visit` that has accepted a body. Once the list is full, it narrows the search.
void cai_keep_nearest(cai_nearest *nearest, cai_tree_search *search, const cai_tree_body *body,
                      float distance);

#endif
