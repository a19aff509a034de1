// Many that go to one goal come to surround it, rather than trail off from it. They are to fill a disc. The
// first of a stream walk on to its far side, and those that find the near side full walk round.
#ifndef CAI_CROWD_GATHERING_H
#define CAI_CROWD_GATHERING_H

#include "crowd/encounter.h"

// Whether the other is company that stands, or hardly moves, between this one and their goal.
bool cai_bars_goal(const cai_bodies *bodies, const cai_encounter *meeting);

// Sets the `place` of the next traffic, and the bits about it.
void cai_choose_place(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                      cai_traffic *next);

#endif
