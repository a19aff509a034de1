// Shorthand for the tables of sections.
#ifndef CAI_SNAPSHOT_TABLES_H
#define CAI_SNAPSHOT_TABLES_H

#include "base/field_tables.h"
#include "snapshot/schema.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
// One that is saved with a column's items, but has a column of its own in memory.
#define APART(number, path)                                                                                  \
    { #path, {number, sizeof *((cai_sim *)0)->path }, 0, CAI_STORED_ANY, 0, 0, offsetof(cai_world, sim.path) }

// The table of an array of plain numbers.
#define PLAIN(ctype, type, low, high)                                                                        \
    .fields = (const cai_stored_field[]){{"value", {1, sizeof(ctype)}, 0, CAI_STORED_##type, low, high, 0}}, \
    .field_count = 1
#define DESC(type, member, its_layout) .inner = offsetof(type, member), .layout = &its_layout

#define ARRAY_SECTION(its_tag, its_shape, path)                                                              \
    .tag = its_tag, .shape = CAI_SECTION_##its_shape, .name = #path, .array = offsetof(cai_world, sim.path)
#define ITEMS_OF(path) .item_size = sizeof *((cai_sim *)0)->path
#define POOL(path) .pool = offsetof(cai_world, sim.path)

#define SINGLE(its_tag, ...)                                                                                 \
    {                                                                                                        \
        .tag = its_tag, .shape = CAI_SECTION_SINGLE, .name = "world", .item_size = sizeof(cai_world),        \
        __VA_ARGS__                                                                                          \
    }
#define LIST(tag, path, its_most, ...)                                                                       \
    { ARRAY_SECTION(tag, LIST, path), ITEMS_OF(path), .most = its_most, __VA_ARGS__ }
// Format 1 may have a few retired slots, on top of the most that can be live.
#define IDS(tag, pool, most) LIST(tag, pool.ids, (most) + 4096, PLAIN(uint64_t, ANY, 0, 0))
#define SLOTS(tag, path, pool, ...)                                                                          \
    { ARRAY_SECTION(tag, SLOTS, path), ITEMS_OF(path), POOL(pool), __VA_ARGS__ }
#define COLUMN(tag, path, ...)                                                                               \
    { ARRAY_SECTION(tag, COLUMN, path), ITEMS_OF(path), POOL(bodies.pool), __VA_ARGS__ }
#define NESTED(tag, path, pool, owner, list, its_most, ...)                                                  \
    {                                                                                                        \
        ARRAY_SECTION(tag, NESTED, path), POOL(pool),                                                        \
            .item_size = sizeof *((owner *)0)->list, .owner_size = sizeof(owner),                            \
            .inner = offsetof(owner, list), .most = its_most, __VA_ARGS__                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

#endif
