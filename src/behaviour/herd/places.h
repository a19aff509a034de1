// Where a member belongs: in the open pattern, or in the pattern as it is bent along the trail and narrowed.
#ifndef CAI_BEHAVIOUR_HERD_PLACES_H
#define CAI_BEHAVIOUR_HERD_PLACES_H

#include "behaviour/herd/herd.h"

// A column that is longer than the trail goes on straight behind it.
cai_point cai_column_place(const cai_herd_state *herd, const cai_member *member);

// Its place where there is room for the whole pattern.
static inline cai_point cai_open_place(const cai_herd_state *herd, const cai_member *member) {
    if (herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return cai_column_place(herd, member);
    }
    return cai_lift(cai_add(cai_plan(herd->centre), cai_place_offset(herd, member)), herd->centre.z);
}

// Forward and left of the centre, by the way that the herd is going.
cai_vec2 cai_offset_on_trail(const cai_herd_state *herd, const cai_member *member);

// How far along the trail it belongs.
float cai_station(const cai_herd_state *herd, const cai_member *member);

// Its place beside the trail. In a tight spot all have the same one, and gather behind it.
cai_point cai_trail_place(const cai_herd_state *herd, const cai_member *member, float radius);

// Whether its open place can be walked to from the centre.
bool cai_place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

#endif
