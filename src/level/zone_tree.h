// A balanced tree of bounding boxes, which finds the zones near a body whatever their sizes.
// Its shape depends on its history, so nothing may depend on the order in which it finds them.
#ifndef CAI_LEVEL_ZONE_TREE_H
#define CAI_LEVEL_ZONE_TREE_H

#include "base/array.h"
#include "level/volume.h"

// Node 0 stands for none. Zone n has leaf 2n + 1, and brings fork 2n + 2 into the common stock.
typedef struct cai_zone_node {
    cai_extent bounds;
    uint32_t parent; // of a spare fork: the next spare one
    uint32_t children[2];
    uint32_t height; // 1 for a leaf; 0 while it is not in the tree
    bool stops;      // it is, or holds, a trap or goal
} cai_zone_node;

typedef struct cai_zone_tree {
    cai_zone_node *nodes;
    uint32_t root;
    uint32_t first_spare;
    uint32_t forks_used;
} cai_zone_tree;

bool cai_reserve_zone_tree(cai_memory *memory, cai_zone_tree *tree, uint32_t zones);

static inline bool cai_is_zone_filed(const cai_zone_tree *tree, uint32_t zone) {
    return tree->nodes[2 * zone + 1].height > 0;
}

// These never allocate, and accept a zone whether or not it is in the tree.
void cai_file_zone(cai_zone_tree *tree, uint32_t zone, cai_extent bounds, bool stops);
void cai_unfile_zone(cai_zone_tree *tree, uint32_t zone);

typedef void (*cai_zone_visitor)(void *context, uint32_t zone);

void cai_visit_zones(const cai_zone_tree *tree, cai_extent bounds, bool only_stopping, cai_zone_visitor visit,
                     void *context);

#endif
