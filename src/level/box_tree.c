#include "level/box_tree.h"

#define DEEPEST 64 // a balanced tree of CAI_MAX_OBJECTS leaves is under half as high

bool cai_reserve_box_tree(cai_memory *memory, cai_box_tree *tree, uint32_t items) {
    return CAI_EXTEND(memory, tree->nodes, 2 * (size_t)items + 1);
}

void cai_shrink_box_tree(cai_memory *memory, cai_box_tree *tree, uint32_t items) {
    CAI_SHRINK(memory, tree->nodes, 2 * (size_t)items + 1);
}

void cai_clear_box_tree(cai_box_tree *tree, uint32_t items) {
    for (uint32_t item = 0; item < items; item++) {
        tree->nodes[2 * item + 1] = (cai_box_node){0};
    }
    *tree = (cai_box_tree){.nodes = tree->nodes};
}

static uint32_t take_fork(cai_box_tree *tree) {
    uint32_t fork = tree->first_spare;
    if (!fork) {
        return 2 * ++tree->forks_used;
    }
    tree->first_spare = tree->nodes[fork].parent;
    return fork;
}

// Hangs `node` where `old` hangs.
static void replace(cai_box_tree *tree, uint32_t old, uint32_t node) {
    uint32_t parent = tree->nodes[node].parent = tree->nodes[old].parent;
    uint32_t *siblings = tree->nodes[parent].children;
    *(parent ? &siblings[siblings[1] == old] : &tree->root) = node;
}

static void join(cai_box_node *nodes, uint32_t fork, uint32_t a, uint32_t b) {
    nodes[fork].children[0] = a;
    nodes[fork].children[1] = b;
    nodes[fork].bounds = cai_join_extents(nodes[a].bounds, nodes[b].bounds);
    nodes[fork].height = cai_max_u32(nodes[a].height, nodes[b].height) + 1;
    nodes[a].parent = nodes[b].parent = fork;
}

static uint32_t child_of(const cai_box_node *nodes, uint32_t fork, bool taller) {
    const uint32_t *children = nodes[fork].children;
    return children[(nodes[children[1]].height > nodes[children[0]].height) == taller];
}

// Refits the forks from here up. A child that is two taller than its sibling takes its parent's place.
static void refit_upwards(cai_box_tree *tree, uint32_t fork) {
    cai_box_node *nodes = tree->nodes;
    for (; fork; fork = nodes[fork].parent) {
        uint32_t tall = child_of(nodes, fork, true);
        uint32_t low = child_of(nodes, fork, false);
        if (nodes[tall].height <= nodes[low].height + 1) {
            join(nodes, fork, tall, low);
            continue;
        }
        uint32_t kept = child_of(nodes, tall, true);
        replace(tree, fork, tall);
        join(nodes, fork, low, child_of(nodes, tall, false));
        join(nodes, tall, kept, fork);
        fork = tall;
    }
}

static float half_perimeter(cai_extent bounds) {
    cai_point size = cai_point_sub(bounds.high, bounds.low);
    return size.x + size.y + size.z;
}

// How much a node would grow; among those that need not, the smaller is the better home.
static float cost_of(const cai_box_node *node, cai_extent added) {
    return half_perimeter(cai_join_extents(node->bounds, added)) - 0.9F * half_perimeter(node->bounds);
}

void cai_remove_box(cai_box_tree *tree, uint32_t item) {
    cai_box_node *nodes = tree->nodes;
    uint32_t leaf = 2 * item + 1;
    uint32_t fork = nodes[leaf].parent;
    if (fork) {
        uint32_t sibling = nodes[fork].children[nodes[fork].children[0] == leaf];
        replace(tree, fork, sibling);
        refit_upwards(tree, nodes[sibling].parent);
        nodes[fork].parent = tree->first_spare;
        tree->first_spare = fork;
    } else if (tree->root == leaf) {
        tree->root = 0;
    }
    nodes[leaf] = (cai_box_node){0};
}

void cai_set_box(cai_box_tree *tree, uint32_t item, cai_extent bounds) {
    cai_remove_box(tree, item);
    cai_box_node *nodes = tree->nodes;
    uint32_t leaf = 2 * item + 1;
    nodes[leaf] = (cai_box_node){.bounds = bounds, .height = 1};
    uint32_t sibling = tree->root;
    if (!sibling) {
        tree->root = leaf;
        return;
    }
    while (nodes[sibling].height > 1) {
        const uint32_t *children = nodes[sibling].children;
        sibling = children[cost_of(&nodes[children[1]], bounds) < cost_of(&nodes[children[0]], bounds)];
    }
    uint32_t fork = take_fork(tree);
    replace(tree, sibling, fork);
    join(nodes, fork, sibling, leaf);
    refit_upwards(tree, nodes[fork].parent);
}

static bool overlap(const cai_extent *a, const cai_extent *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y && b->low.y <= a->high.y &&
           a->low.z <= b->high.z && b->low.z <= a->high.z;
}

bool cai_search_boxes(const cai_box_tree *tree, cai_extent bounds, cai_box_visitor visit, void *context) {
    uint32_t pending[DEEPEST];
    pending[0] = tree->root;
    for (uint32_t count = tree->root != 0; count > 0;) {
        uint32_t index = pending[--count];
        const cai_box_node *node = &tree->nodes[index];
        if (!overlap(&node->bounds, &bounds)) {
            continue;
        }
        if (node->height > 1) {
            pending[count++] = node->children[0];
            pending[count++] = node->children[1];
        } else if (visit(context, index / 2)) {
            return true;
        }
    }
    return false;
}
