#include "perception/nearby.h"

// Building the tree costs about as much as this many scans of all rows.
#define SCANS_BEFORE_TREE 16

static void keep(cai_tree_search *search, const cai_tree_body *body, float distance) {
    cai_heap_push(search->user, (cai_ranked){.rank = distance, .item = body->row});
}

static void scan(const cai_bodies *bodies, cai_tree_search *search) {
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (cai_is_creature(bodies, row) &&
            ((bodies->traits[row].layers | CAI_MARK_CREATURE) & search->marks)) {
            float distance = cai_point_distance(search->centre, cai_feet(&bodies->now[row]));
            if (distance <= search->range) {
                keep(search, &(cai_tree_body){.row = row}, distance);
            }
        }
    }
}

static void file_creatures(cai_body_tree *tree, const cai_bodies *bodies) {
    tree->count = 0;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (cai_is_creature(bodies, row)) {
            cai_add_to_tree(tree, bodies, row, bodies->pool.ids[row], cai_feet(&bodies->now[row]), 0);
        }
    }
    cai_build_tree(tree);
}

void cai_find_nearby(cai_nearby *nearby, const cai_bodies *bodies, cai_point centre, float range,
                     uint64_t marks) {
    cai_tree_search search = {
        .centre = centre, .range = range, .marks = marks, .visit = keep, .user = nearby->found};
    cai_array_set_count(nearby->found, 0);
    if (nearby->queries < SCANS_BEFORE_TREE) {
        nearby->queries++;
        scan(bodies, &search);
        return;
    }
    if (nearby->queries == SCANS_BEFORE_TREE) {
        nearby->queries++;
        file_creatures(&nearby->tree, bodies);
    }
    cai_search_tree(&nearby->tree, &search);
}
