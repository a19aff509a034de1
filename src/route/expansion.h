// One step of a search: offers all that can be reached from a visit, with its cost and an estimate of what is
// left.
#ifndef CAI_ROUTE_EXPANSION_H
#define CAI_ROUTE_EXPANSION_H

#include "route/links.h"
#include "route/regions.h"
#include "route/tolls.h"
#include "route/visits.h"

#define CAI_ROOT_2 1.41421356F

// All that a search needs from outside.
typedef struct cai_searcher {
    cai_surveyor *surveyor;
    const cai_route_link *links;
    uint32_t layers;
    cai_tolls tolls;
} cai_searcher;

// A search, with what its steps share while it keeps its aim.
typedef struct cai_expander {
    cai_searcher *searcher;
    cai_route_search *search;
    cai_point aim;              // in columns and bands
    float per_column, per_band; // of the estimate
    float furthest;             // cost
    bool by_regions;            // wherever the map has them
} cai_expander;

cai_expander cai_expander_of(cai_searcher *searcher, cai_route_search *search);

// Opens all visits that are not closed, and ranks them for the present aim. Returns how many there are.
uint32_t cai_rank_anew(const cai_expander *job);

// Adds a visit, or improves the open one of its place.
void cai_offer_visit(const cai_expander *job, cai_search_visit visit);

// Returns the visit of the floor that it adds to the search, if any. One whose place turns out to be another
// is offered anew, under that name.
uint32_t cai_expand_visit(const cai_expander *job, uint32_t index, uint32_t wanted);

static inline bool cai_place_holds(const cai_atlas *atlas, uint32_t place, uint32_t node) {
    return place / 2 == (place % 2 ? cai_region_of(atlas, node) : node);
}

#endif
