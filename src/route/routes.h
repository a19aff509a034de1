// All that the world knows of routes: the learned map, the searches on it, and who is going where.
//
// A creature asks in its own row while it thinks, and reads the answer there. Only the serial pass at the end
// of a step, and the host's calls, change the map.
#ifndef CAI_ROUTE_ROUTES_H
#define CAI_ROUTE_ROUTES_H

#include "base/column.h"
#include "base/heap.h"
#include "route/smoothing.h"

#define CAI_MAX_SEARCHES 16
#define CAI_CHANGES_KEPT 16

enum cai_answer {
    CAI_ANSWER_NONE,
    CAI_ANSWER_PRESUMED, // to be in plain sight, until it has had its turn
    CAI_ANSWER_PENDING,
    CAI_ANSWER_IN_SIGHT,
    CAI_ANSWER_COMPLETE,
    CAI_ANSWER_PARTIAL,
};

// What the serial pass is to do next for a creature.
enum cai_task {
    CAI_TASK_NONE,
    CAI_TASK_INSPECT, // it is held up: look closely at what is ahead
    CAI_TASK_BAR_HOP, // its body could not make the hop that the map offered
    CAI_TASK_SIGHT,   // see whether the goal is in plain sight
    CAI_TASK_GLANCE,  // the same, more cheaply, for a goal that has moved a little
    CAI_TASK_SEARCH,
    CAI_TASK_PURSUE, // the same, for a goal that has moved: the start of its way may still be good
};

// A creature's question for a place to flee to. It may ask while it follows a way.
typedef struct cai_inquiry {
    cai_point point;        // of the threat; once answered, the place
    float range;            // metres that it will walk; once answered, that it must
    uint32_t step, changes; // as below
    uint32_t answer;
} cai_inquiry;

typedef struct cai_wayfarer {
    cai_point goal;    // the latest
    cai_point asked;   // the goal of its task
    cai_point planned; // the goal of its answer
    cai_point end;
    uint32_t corridor; // index plus 1, or 0
    uint32_t step;     // at which it asked or, with no task, was answered
    uint32_t changes;  // to the level that its task or answer allows for
    uint32_t link;     // id of the one that it took last, for the event
    uint8_t answer, task;
    uint8_t stalls; // inspections since it last made progress
    cai_inquiry refuge;
} cai_wayfarer;

typedef struct cai_routes {
    cai_atlas atlas;
    cai_route_search *searches; // none, or CAI_MAX_SEARCHES. A free one has no visits
    cai_corridor *corridors;
    cai_route_link *links; // in the order of their ids

    // Columns.
    uint8_t *asks;           // 1 while it has a task or an inquiry, or needs the next column
    cai_wayfarer *wayfarers; // NULL until someone needs a way

    uint32_t changes;                    // to the level so far
    cai_extent recent[CAI_CHANGES_KEPT]; // the latest of them, by their number
    uint32_t turns;                      // at searches so far
    uint32_t next_corridor;              // to check for an owner

    cai_scratch scratch;
    cai_ranked *queue; // scratch too
} cai_routes;

extern const cai_column cai_route_columns[];

// The level changed within an extent. Never allocates.
void cai_change_routes(cai_routes *routes, cai_extent extent, uint32_t step);

// Only costs changed there, so the map stands.
void cai_routes_note_change(cai_routes *routes, cai_extent extent);

void cai_drop_searches(cai_routes *routes);

// Forgets all maps. Creatures plan anew.
void cai_clear_routes(cai_routes *routes);

// Has all creatures plan anew, wherever they are.
void cai_outdate_ways(cai_routes *routes);

void cai_shift_routes(cai_routes *routes, cai_point offset);

// All but the columns.
void cai_free_routes(cai_routes *routes);

// Lists what is left of a creature's way, from its feet on, and returns how many corners that is.
uint32_t cai_read_way(const cai_routes *routes, uint32_t row, cai_point feet,
                      cai_corner corners[CAI_CORRIDOR_CORNERS + 1]);

// Where a creature's way ends. That of a complete one moves with the goal until it is planned anew.
static inline cai_point cai_way_end(const cai_wayfarer *wayfarer) {
    cai_vec2 aside = cai_plan(cai_point_sub(wayfarer->end, wayfarer->planned));
    return wayfarer->answer == CAI_ANSWER_PARTIAL
               ? wayfarer->end
               : cai_lift(cai_add(cai_plan(wayfarer->goal), aside), wayfarer->end.z);
}

// The row that uses a corridor, or CAI_NO_INDEX.
static inline uint32_t cai_corridor_owner(const cai_routes *routes, const cai_bodies *bodies,
                                          uint32_t index) {
    uint32_t row = cai_pool_find(&bodies->pool, routes->corridors[index].creature);
    return row != CAI_NO_INDEX && routes->wayfarers[row].corridor == index + 1 ? row : CAI_NO_INDEX;
}

// NULL if it has none. Any thread may ask for its own row's.
static inline cai_corridor *cai_corridor_of(const cai_routes *routes, uint32_t row) {
    uint32_t number = routes->wayfarers ? routes->wayfarers[row].corridor : 0;
    return number ? &routes->corridors[number - 1] : NULL;
}

#endif
