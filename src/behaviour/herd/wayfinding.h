// How a member finds its way without a map: straight to its place where it can, else by the trail.
#ifndef CAI_BEHAVIOUR_HERD_WAYFINDING_H
#define CAI_BEHAVIOUR_HERD_WAYFINDING_H

#include "behaviour/herd/member.h"

typedef struct cai_trail_way {
    cai_vec2 direction; // in which to go now
    float distance;     // still to go; negative when it is past its place on the trail
    bool single_file;   // there is no room for two abreast, here or just ahead
} cai_trail_way;

cai_point cai_column_place(const cai_herd_state *herd, const cai_member *member);

// Its place where there is room for the whole pattern.
static inline cai_point cai_open_place(const cai_herd_state *herd, const cai_member *member) {
    if (herd->settings.pattern == CAI_PATTERN_COLUMN) {
        return cai_column_place(herd, member);
    }
    return cai_lift(cai_add(cai_plan(herd->centre), cai_place_offset(herd, member)), herd->centre.z);
}

// Its place in the pattern as that is bent along the trail, and narrowed to the room there.
cai_point cai_trail_place(const cai_herd_state *herd, const cai_member *member, float radius);

// Whether its open place can be walked to from the centre.
bool cai_place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Whether it should make sure that it can walk to its place, which is `distance` away.
static inline bool cai_is_due_to_look(const cai_herd_state *herd, const cai_member *member, float distance) {
    // The further off, the more rays a look takes, and the less it changes.
    uint32_t turn = member->thoughts & (distance < 4 * herd->spacing ? 3 : 7);
    if (turn != 0 && (member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL))) {
        return false;
    }
    return !((member->bits & CAI_SEES_PLACE) && distance < 2 * herd->spacing && member->stalled_time < 0.5F &&
             (herd->moving || (member->bits & CAI_PLACE_TESTED)));
}

// Updates CAI_SEES_PLACE, with a few rays now and then.
void cai_look_for_place(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Sets CAI_ON_TRAIL if it can walk to a crumb. Else returns the likeliest way to where it can.
cai_trail_way cai_look_for_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Whether something now stands across the trail just after its crumb, such as a door that has shut.
bool cai_trail_is_barred(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

// Moves its crumb on. Clears CAI_ON_TRAIL if it has lost the trail.
cai_trail_way cai_follow_trail(cai_sim *sim, uint32_t row, const cai_herd_state *herd);

#endif
