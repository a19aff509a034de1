// A column is an array with one item for each row. Each layer lists its own, and the world keeps them all
// equally long.
#ifndef CAI_BASE_COLUMN_H
#define CAI_BASE_COLUMN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cai_column {
    size_t offset;    // of its pointer in the layer's state
    size_t item_size; // 0 ends a list
    bool lazy;        // NULL until first needed
} cai_column;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CAI_COLUMN(layer, field)                                                                             \
    { offsetof(layer, field), sizeof *((layer *)0)->field, false }
#define CAI_LAZY_COLUMN(layer, field)                                                                        \
    { offsetof(layer, field), sizeof *((layer *)0)->field, true }
// NOLINTEND(bugprone-macro-parentheses)

#endif
