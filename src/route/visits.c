#include "route/visits.h"

#include "route/regions.h"

#define FIRST_VISITS 128U // for which it has room
#define KEPT_VISITS 1400U // the most for which a search that has ended keeps its room

static bool fill_table(cai_memory *memory, cai_route_search *search) {
    uint32_t size = cai_max_u32(CAI_COUNT(search->table), 8 * FIRST_VISITS);
    while (size < 3 * CAI_COUNT(search->visits)) {
        size *= 2;
    }
    if (!CAI_RESERVE(memory, search->table, size)) {
        return false;
    }
    cai_array_set_count(search->table, size);
    memset(search->table, 0, size * sizeof *search->table);
    for (uint32_t i = 0; i < CAI_COUNT(search->visits); i++) {
        *cai_visit_slot(search, search->visits[i].place) = i + 1;
    }
    return true;
}

bool cai_index_search(cai_memory *memory, cai_route_search *search) {
    for (uint32_t i = 0; i < CAI_COUNT(search->visits); i++) {
        if (cai_visit_state(&search->visits[i]) != CAI_VISIT_CLOSED) {
            if (!CAI_RESERVE(memory, search->heap, CAI_COUNT(search->heap) + 1)) {
                return false;
            }
            cai_queue_visit(search, i);
        }
    }
    return fill_table(memory, search);
}

// It doubles, as a search grows fast and does not last.
bool cai_grow_search(cai_surveyor *surveyor, cai_route_search *search, uint32_t more) {
    uint32_t visits = CAI_COUNT(search->visits) + more;
    uint32_t open = CAI_COUNT(search->heap) + more + 1; // one more, to put back the visit being expanded
    if ((visits > arrcap(search->visits) &&
         !cai_make_room(surveyor, &search->visits, sizeof(cai_search_visit),
                        cai_max_u32(2 * visits, FIRST_VISITS))) ||
        (open > arrcap(search->heap) && !cai_make_room(surveyor, &search->heap, sizeof *search->heap,
                                                       cai_max_u32(2 * open, FIRST_VISITS)))) {
        return false;
    }
    if (2 * visits > CAI_COUNT(search->table) && !fill_table(surveyor->memory, search)) {
        surveyor->halt = CAI_HALT_MEMORY;
    }
    return surveyor->halt != CAI_HALT_MEMORY;
}

void cai_end_search(cai_route_search *search) {
    if (arrcap(search->visits) > KEPT_VISITS) {
        cai_free_search(search);
    }
    *search = (cai_route_search){.visits = search->visits, .heap = search->heap, .table = search->table};
    cai_array_set_count(search->visits, 0);
    cai_array_set_count(search->heap, 0);
    cai_array_set_count(search->table, 0);
}

void cai_free_search(cai_route_search *search) {
    arrfree(search->visits);
    arrfree(search->heap);
    arrfree(search->table);
    *search = (cai_route_search){0};
}

static uint32_t closed_place(const cai_route_search *search, uint32_t place) {
    uint32_t entry = *cai_visit_slot(search, place);
    return entry && cai_visit_state(&search->visits[entry - 1]) == CAI_VISIT_CLOSED ? entry - 1
                                                                                    : CAI_NO_VISIT;
}

uint32_t cai_closed_visit(const cai_atlas *atlas, const cai_route_search *search, uint32_t node) {
    uint32_t visit = closed_place(search, 2 * node);
    uint32_t region = cai_region_of(atlas, node);
    return visit != CAI_NO_VISIT || region == CAI_NO_NODE ? visit : closed_place(search, 2 * region + 1);
}
