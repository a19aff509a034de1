// What a snapshot holds of paths.
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_path_state
FIELDS_OF(cai_path_state, 288);
static const cai_stored_field path_cache[] = {
    FINITE(1, target_at),
    FINITE(2, mark),
    FINITE(3, mark_time),
    SWITCH(4, surveyed),
    SWITCH(5, calm),
};
#undef ITEM

#define ITEM cai_point
static const cai_stored_field path_node[] = {
    INSIDE(1, x),
    INSIDE(2, y),
    INSIDE(3, z),
};
#undef ITEM

#define ITEM cai_link
static const cai_stored_field path_link[] = {
    ANY(1, from),
    ANY(2, to),
    ANY(3, needs_on),
    ANY(4, needs_off),
};
#undef ITEM

const cai_section cai_path_sections[] = {
    IDS(50, paths.pool, CAI_MAX_OBJECTS),
    SLOTS(51, paths.items, paths.pool, DESC(cai_path_state, desc, cai_path_layout)),
    NESTED(52, paths.items, paths.pool, cai_path_state, nodes, CAI_MAX_PATH_NODES, TABLE(path_node)),
    NESTED(53, paths.items, paths.pool, cai_path_state, links, CAI_MAX_PATH_LINKS, TABLE(path_link)),
    SLOTS(1050, paths.items, paths.pool, TABLE(path_cache)),
    {0},
};
// clang-format on
