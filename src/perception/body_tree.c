#include "perception/body_tree.h"

#define LEAF_BODIES 8
#define KEY_CELLS 65535.0F // along each axis
#define DEEPEST 32

void cai_add_to_tree(cai_body_tree *tree, const cai_bodies *bodies, uint32_t row, uint64_t id, cai_point feet,
                     uint64_t marks) {
    bool is_creature = cai_is_creature(bodies, row);
    tree->bodies[tree->count++] = (cai_tree_body){
        .id = id,
        .marks = marks | bodies->traits[row].layers | (is_creature ? CAI_MARK_CREATURE : 0),
        .feet = feet,
        .row = row,
        .species = is_creature ? bodies->traits[row].species : CAI_NO_SPECIES,
    };
}

static cai_tree_node join(cai_tree_node a, cai_tree_node b) {
    if (!a.marks || !b.marks) {
        return a.marks ? a : b;
    }
    return (cai_tree_node){
        a.marks | b.marks,
        {cai_min(a.low.x, b.low.x), cai_min(a.low.y, b.low.y), cai_min(a.low.z, b.low.z)},
        {cai_max(a.high.x, b.high.x), cai_max(a.high.y, b.high.y), cai_max(a.high.z, b.high.z)},
        cai_min_u32(a.low_species, b.low_species),
        cai_max_u32(a.high_species, b.high_species),
    };
}

static cai_tree_node node_of(const cai_tree_body *body) {
    return (cai_tree_node){body->marks, body->feet, body->feet, body->species, body->species};
}

static cai_tree_node bound(const cai_body_tree *tree, uint32_t first, uint32_t end) {
    cai_tree_node node = {0};
    for (uint32_t i = first; i < cai_min_u32(end, tree->count); i++) {
        node = join(node, node_of(&tree->bodies[i]));
    }
    return node;
}

// Puts a zero between each two of the low 16 bits.
static uint32_t spread_bits(uint32_t bits) {
    bits = (bits | bits << 8) & 0x00FF00FFU;
    bits = (bits | bits << 4) & 0x0F0F0F0FU;
    bits = (bits | bits << 2) & 0x33333333U;
    return (bits | bits << 1) & 0x55555555U;
}

static void give_keys(cai_body_tree *tree) {
    cai_tree_node all = bound(tree, 0, tree->count);
    float scale = KEY_CELLS / cai_max(cai_max(all.high.x - all.low.x, all.high.y - all.low.y), 1);
    for (cai_tree_body *body = tree->bodies; body < tree->bodies + tree->count; body++) {
        body->key = spread_bits((uint32_t)((body->feet.x - all.low.x) * scale)) |
                    spread_bits((uint32_t)((body->feet.y - all.low.y) * scale)) << 1;
    }
}

// One pass of a radix sort.
static void sort_by_byte(const cai_tree_body *from, cai_tree_body *to, uint32_t count, uint32_t shift) {
    uint32_t starts[UINT8_MAX + 2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        starts[(uint8_t)(from[i].key >> shift) + 1]++;
    }
    for (uint32_t byte = 0; byte < UINT8_MAX; byte++) {
        starts[byte + 1] += starts[byte];
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[(uint8_t)(from[i].key >> shift)]++] = from[i];
    }
}

void cai_build_tree(cai_body_tree *tree) {
    give_keys(tree);
    for (uint32_t shift = 0; shift < 32 && tree->count > LEAF_BODIES; shift += 16) {
        sort_by_byte(tree->bodies, tree->spare, tree->count, shift);
        sort_by_byte(tree->spare, tree->bodies, tree->count, shift + 8);
    }
    tree->leaves = 1;
    while (tree->leaves * LEAF_BODIES < tree->count) {
        tree->leaves *= 2;
    }
    for (uint32_t leaf = 0; leaf < tree->leaves; leaf++) {
        tree->nodes[tree->leaves + leaf] = bound(tree, leaf * LEAF_BODIES, (leaf + 1) * LEAF_BODIES);
    }
    for (size_t node = tree->leaves - 1; node > 0; node--) {
        tree->nodes[node] = join(tree->nodes[2 * node], tree->nodes[2 * node + 1]);
    }
}

static bool holds_kind(const cai_tree_search *search, uint64_t marks, uint32_t low_species,
                       uint32_t high_species) {
    switch (search->kinship) {
    case CAI_SAME_SPECIES:
        return (marks & search->marks) && low_species <= search->species && search->species <= high_species;
    case CAI_OTHER_SPECIES:
        return (marks & search->marks) && (low_species != search->species || high_species != search->species);
    default:
        return (marks & search->marks) != 0;
    }
}

// Infinite if nothing below it fits.
static float distance_to(const cai_tree_node *node, const cai_tree_search *search) {
    if (!holds_kind(search, node->marks, node->low_species, node->high_species)) {
        return INFINITY;
    }
    cai_point at = search->centre;
    return cai_point_distance(at, (cai_point){cai_clamp(at.x, node->low.x, node->high.x),
                                              cai_clamp(at.y, node->low.y, node->high.y),
                                              cai_clamp(at.z, node->low.z, node->high.z)});
}

static void search_leaf(const cai_body_tree *tree, uint32_t leaf, cai_tree_search *search) {
    for (uint32_t i = leaf * LEAF_BODIES; i < cai_min_u32((leaf + 1) * LEAF_BODIES, tree->count); i++) {
        const cai_tree_body *body = &tree->bodies[i];
        if (holds_kind(search, body->marks, body->species, body->species)) {
            float distance = cai_point_distance(search->centre, body->feet);
            if (distance <= search->range) {
                search->visit(search, body, distance);
            }
        }
    }
}

void cai_search_tree(const cai_body_tree *tree, cai_tree_search *search) {
    struct branch {
        uint32_t node;
        float distance;
    } stack[DEEPEST];
    stack[0] = (struct branch){1, distance_to(&tree->nodes[1], search)};
    for (uint32_t depth = 1; depth > 0;) {
        struct branch branch = stack[--depth];
        if (branch.distance > search->range) {
            continue;
        }
        if (branch.node >= tree->leaves) {
            search_leaf(tree, branch.node - tree->leaves, search);
            continue;
        }
        uint32_t child = 2 * branch.node;
        struct branch left = {child, distance_to(&tree->nodes[child], search)};
        struct branch right = {child + 1, distance_to(&tree->nodes[child + 1], search)};
        stack[depth++] = left.distance <= right.distance ? right : left;
        stack[depth++] = left.distance <= right.distance ? left : right;
    }
}

void cai_keep_nearest(cai_nearest *nearest, cai_tree_search *search, const cai_tree_body *body,
                      float distance) {
    uint32_t at = nearest->count < nearest->most ? nearest->count++ : nearest->count - 1;
    for (; at > 0 && nearest->distances[at - 1] > distance; at--) {
        nearest->bodies[at] = nearest->bodies[at - 1];
        nearest->distances[at] = nearest->distances[at - 1];
    }
    nearest->bodies[at] = body;
    nearest->distances[at] = distance;
    if (nearest->count == nearest->most) {
        // Just short of the last, or a pile of bodies on one spot would all be visited.
        const float millimetre = 0.001F;
        search->range = nearest->distances[nearest->count - 1] - millimetre;
    }
}
