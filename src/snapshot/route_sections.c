// What a snapshot holds of routes. The links are the host's; all else is a cache. route_revive.c checks the
// rest.
#include "snapshot/tables.h"

// clang-format off
#define ITEM cai_route_link
FIELDS_OF(cai_route_link, 64);
static const cai_stored_field link[] = {
    ANY(1, rider),
    WHOLE(2, id, U32, CAI_MAX_ROUTE_LINK_ID),
    FINITE(3, ends),
    FLOATS(4, cost, 0, EDGE),
    ANY(5, layers),
    WHOLE(6, two_way, U32, 1),
    WHOLE(7, teleports, U32, 1),
    ANY(8, left_step),
    ANY(9, wanted_step),
};
#undef ITEM

#define ITEM cai_world
static const cai_stored_field counters[] = {
    ANY(1, sim.routes.changes),
    FINITE(2, sim.routes.recent),
    ANY(3, sim.routes.turns),
    ANY(4, sim.routes.next_corridor),
    ANY(5, sim.routes.atlas.edition),
    ANY(6, sim.routes.atlas.renamings),
};
#undef ITEM

// These two are saved whole, as in a map's own file. A change to either needs a new tag.
FIELDS_OF(cai_map, 56);
FIELDS_OF(cai_tile, 1176);

#define ITEM cai_route_search
FIELDS_OF(cai_route_search, 136);
static const cai_stored_field search[] = {
    WHOLE(1, kind, U32, CAI_SEARCH_LEARN),
    WHOLE(2, outcome, U32, CAI_SEARCH_ABANDONED),
    ANY(3, map),
    ANY(4, layers),
    WHOLE(5, escapes, U32, 1),
    FINITE(6, source),
    FINITE(7, aim),
    FINITE(8, range),
    ANY(9, nearest),
    ANY(10, nearest_cells),
    ANY(11, tiles_made),
    ANY(12, aimed_effort),
    ANY(19, edition),
    ANY(13, outdated),
    ANY(14, used_step),
    ANY(15, used_turn),
    ANY(16, deferred_step),
    ANY(17, vouched_step),
    ANY(18, vouched_visits),
    ANY(20, cells),
    ANY(21, renamings),
    ANY(22, checked_step),
    ANY(23, checked_visits),
};
#undef ITEM

#define ITEM cai_search_visit
FIELDS_OF(cai_search_visit, 28);
static const cai_stored_field visit[] = {
    ANY(1, node),
    ANY(2, parent),
    FLOATS(3, cost, 0, VAST * VAST),
    ANY(4, bits),
    ANY(5, place),
    ANY(6, via),
    FLOATS(7, rank, 0, VAST * VAST),
};
#undef ITEM

#define ITEM cai_corridor
FIELDS_OF(cai_corridor, 392);
static const cai_stored_field corridor[] = {
    ANY(1, creature),
    ANY(2, map),
    WHOLE(3, count, U32, CAI_CORRIDOR_CORNERS),
    ANY(4, next),
    ANY(5, crossing),
    FLOATS(6, along, 0, VAST),
    FLOATS(7, rest, 0, VAST),
    FLOATS(8, beyond, 0, VAST),
    FINITE(9, looked_from),
    ANY(10, looked_step),
    ANY(11, corners),
    ANY(12, lane),
    WHOLE(13, is_blocked, U8, 1),
    FINITE(14, blocker),
};
#undef ITEM

#define ITEM cai_wayfarer
FIELDS_OF(cai_wayfarer, 96);
static const cai_stored_field wayfarer[] = {
    FINITE(1, goal),
    FINITE(2, asked),
    FINITE(3, planned),
    FINITE(4, end),
    ANY(5, corridor),
    ANY(6, step),
    ANY(7, changes),
    ANY(16, link),
    WHOLE(8, answer, U8, CAI_ANSWER_PARTIAL),
    WHOLE(9, task, U8, CAI_TASK_PURSUE),
    ANY(10, stalls),
    FINITE(11, refuge.point),
    FLOATS(12, refuge.range, 0, VAST),
    ANY(13, refuge.step),
    ANY(14, refuge.changes),
    WHOLE(15, refuge.answer, U32, CAI_ANSWER_PARTIAL),
};
#undef ITEM

const cai_section cai_route_sections[] = {
    LIST(60, routes.links, CAI_MAX_ROUTE_LINKS, TABLE(link)),
    SINGLE(1150, TABLE(counters)),
    LIST(1151, routes.atlas.maps, CAI_MAX_MAPS, PLAIN(cai_map, ANY, 0, 0)),
    LIST(1152, routes.atlas.tiles, CAI_MAX_TILES, PLAIN(cai_tile, ANY, 0, 0)),
    LIST(1153, routes.searches, CAI_MAX_SEARCHES, TABLE(search)),
    {ARRAY_SECTION(1154, NESTED, routes.searches), .item_size = sizeof(cai_search_visit), .owner_size = sizeof(cai_route_search),
     .inner = offsetof(cai_route_search, visits), .most = UINT32_MAX / 8, TABLE(visit)},
    LIST(1155, routes.corridors, 2 * CAI_MAX_CREATURES, TABLE(corridor)),
    COLUMN(1156, routes.asks, PLAIN(uint8_t, U8, 0, 1)),
    COLUMN(1157, routes.wayfarers, TABLE(wayfarer), .keeps_zeros = true),
    {0},
};
// clang-format on
