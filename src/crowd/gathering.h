// Many that go to one goal come to surround it, rather than trail off from it. The first of a stream walk on
// to the far side. A latecomer that would settle far out walks round the edge of its fellows, by the tangent
// as in TangentBug, until it finds a place nearer in.
#ifndef CAI_CROWD_GATHERING_H
#define CAI_CROWD_GATHERING_H

#include "crowd/encounter.h"
#include "crowd/search.h"

// The company of one creature: those that go to its goal, or have settled for it. Areas are over pi.
typedef struct cai_gathering {
    float area, settled_area;
    cai_vec2 moment; // the sum of their offsets from the goal, each times its area
    bool begun;      // one of them has got there
    float outermost; // the distance from the goal at which a straight walk would end; 0 if none is in the way
    float left, right; // radians from straight on that clear the fellows near it; neither is negative
} cai_gathering;

// Makes the query find its whole company.
void cai_seek_company(const cai_party *self, cai_query *query);

cai_gathering cai_find_company(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                               const cai_finds *finds);

// For one that has company. Sets the `place` of the next traffic, and its bits about gathering. `in_the_open`
// is about walls near it.
void cai_choose_place(const cai_gathering *gathering, const cai_party *self, bool in_the_open,
                      uint32_t former_bits, cai_traffic *next);

#endif
