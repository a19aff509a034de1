// A dynamic tree of bounding boxes, balanced by rotations. It finds the items near a place, whatever their
// sizes. Its shape depends on its history, so nothing may depend on the order in which it finds them.
#ifndef CAI_LEVEL_BOX_TREE_H
#define CAI_LEVEL_BOX_TREE_H

#include "base/array.h"
#include "level/volume.h"

// Node 0 stands for none. Item n has leaf 2n + 1, and brings fork 2n + 2 into the common stock.
typedef struct cai_box_node {
    cai_extent bounds;
    uint32_t parent; // of a spare fork: the next spare one
    uint32_t children[2];
    uint32_t height; // 1 for a leaf; 0 while it is not in the tree
} cai_box_node;

typedef struct cai_box_tree {
    cai_box_node *nodes;
    uint32_t root;
    uint32_t first_spare;
    uint32_t forks_used;
} cai_box_tree;

bool cai_reserve_box_tree(cai_memory *memory, cai_box_tree *tree, uint32_t items);

// These never allocate, and accept an item whether or not it is in the tree.
void cai_set_box(cai_box_tree *tree, uint32_t item, cai_extent bounds);
void cai_remove_box(cai_box_tree *tree, uint32_t item);

// Empties a tree whose items are all below `items`.
void cai_clear_box_tree(cai_box_tree *tree, uint32_t items);

// Gives back the room of an empty tree beyond this many items.
void cai_shrink_box_tree(cai_memory *memory, cai_box_tree *tree, uint32_t items);

// Returns true to end the search.
typedef bool (*cai_box_visitor)(void *context, uint32_t item);

// Visits each item whose box overlaps `bounds`. True if the visitor ended the search.
bool cai_search_boxes(const cai_box_tree *tree, cai_extent bounds, cai_box_visitor visit, void *context);

#endif
