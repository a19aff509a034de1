// The boxes in which the host has announced that the level changed. They wait for the next step, so that all
// of them take one pass over the creatures.
#ifndef CAI_LEVEL_CHANGES_H
#define CAI_LEVEL_CHANGES_H

#include "level/box_tree.h"

#define CAI_ROWS_PER_CHANGE 16
#define CAI_FEWEST_CHANGES 8

typedef struct cai_changes {
    cai_extent *boxes;
    cai_box_tree tree; // scratch
} cai_changes;

// When this many wait, they are dealt with at once. So announcing never allocates, and the pass costs each
// change no more than a few rows.
static inline uint32_t cai_most_changes(uint32_t rows) {
    return CAI_FEWEST_CHANGES + rows / CAI_ROWS_PER_CHANGE;
}

static inline bool cai_reserve_changes(cai_memory *memory, cai_changes *changes, uint32_t rows) {
    return CAI_RESERVE(memory, changes->boxes, cai_most_changes(rows)) &&
           cai_reserve_box_tree(memory, &changes->tree, cai_most_changes(rows));
}

static inline void cai_shrink_changes(cai_memory *memory, cai_changes *changes, uint32_t rows) {
    CAI_SHRINK(memory, changes->boxes, cai_most_changes(rows));
    cai_shrink_box_tree(memory, &changes->tree, cai_most_changes(rows));
}

static inline void cai_free_changes(cai_changes *changes) {
    arrfree(changes->boxes);
    arrfree(changes->tree.nodes);
}

#endif
