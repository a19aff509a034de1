#include "behaviour/herd/places.h"

#include "body/senses.h"

#define PLACE_CLEARANCE 1.1F // radii
#define SAME_POINT 0.01F     // metres

cai_point cai_column_place(const cai_herd_state *herd, const cai_member *member) {
    float where = herd->progress + member->offset.x * herd->spacing;
    cai_vec2 overhang = cai_scale(cai_trail_direction(&herd->trail, 0, herd->heading), cai_min(where, 0));
    return cai_point_add(cai_trail_point(&herd->trail, where), cai_lift(overhang, 0));
}

cai_vec2 cai_offset_on_trail(const cai_herd_state *herd, const cai_member *member) {
    if (herd->settings.pattern != CAI_PATTERN_RINGS) {
        return cai_scale(member->offset, herd->spacing);
    }
    cai_vec2 offset = cai_place_offset(herd, member);
    return (cai_vec2){cai_dot(herd->course, offset), cai_cross(herd->course, offset)};
}

// In a tight spot all close up to the front, in the order in which they come. The trail of a herd that was
// sent ends at its centre.
float cai_station(const cai_herd_state *herd, const cai_member *member) {
    float station = herd->progress + (herd->tight ? herd->front : cai_offset_on_trail(herd, member).x);
    return cai_min(station, cai_trail_length(&herd->trail));
}

cai_point cai_trail_place(const cai_herd_state *herd, const cai_member *member, float radius) {
    float where = cai_station(herd, member);
    float left = herd->tight ? 0 : cai_offset_on_trail(herd, member).y;
    return cai_beside_trail(&herd->trail, where, where - herd->trail.stride, where + herd->trail.stride, left,
                            radius);
}

bool cai_place_fits(cai_sim *sim, uint32_t row, const cai_herd_state *herd) {
    const cai_member *member = cai_member_of(sim, row);
    bool column = herd->settings.pattern == CAI_PATTERN_COLUMN;
    cai_point from = column ? cai_trail_point(&herd->trail, cai_station(herd, member)) : herd->centre;
    cai_vec2 offset = cai_plan(cai_point_sub(cai_open_place(herd, member), from));
    if (cai_dot(offset, offset) < cai_square(SAME_POINT)) {
        return true;
    }
    cai_view view = cai_probe(&sim->bodies, row, CAI_RAY_HERD, from, cai_unit_or(offset, herd->heading),
                              cai_length(offset) + PLACE_CLEARANCE * sim->bodies.before[row].radius);
    return view.known && !view.blocked;
}
