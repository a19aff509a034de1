// The rays that find walls and test them, and what a body learns from each.
#ifndef CAI_BODY_TOUCH_H
#define CAI_BODY_TOUCH_H

#include "body/terrain.h"

#define CAI_LOOKOUT_RANGE 16.0F // radii: of a ray that looks for things that move

// The part of cai_feel_beam() that a miss in the open does not need.
void cai_take_in_view(cai_bodies *bodies, uint32_t row, const cai_beam *beam, const cai_echo *echo,
                      cai_view *view);

// Casts a beam from within the body, and remembers a wall that it meets. At a slope, a stair or anything that
// is above the head where it is, the view ends unblocked.
static CAI_INLINED cai_view cai_feel_beam(cai_bodies *bodies, uint32_t row, const cai_beam *beam) {
    cai_echo echo;
    const bool known = cai_send_beam(bodies, row, CAI_RAY_WALL, beam, &echo);
    if (!echo.hit && !cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        return cai_view_of(beam, &echo, known);
    }
    cai_view view = cai_view_of(beam, &echo, known);
    cai_take_in_view(bodies, row, beam, &echo, &view);
    // Field by field, as the processor stalls on a whole copy of what has just been written.
    return (cai_view){view.known, view.blocked, view.distance, {view.normal.x, view.normal.y}, view.z};
}

// The same with the host's shape cast, for all of the body above the beam. The distance is the body's travel.
cai_view cai_feel_sweep(cai_bodies *bodies, uint32_t row, const cai_beam *beam);

// From a point near the body's centre, along the floor that it stands on.
cai_beam cai_beam_from(const cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                       float range, float height);

// Whether what a beam has hit at `distance` is clear of the floor: the same beam at the body's step passes
// it.
bool cai_is_overhang(cai_bodies *bodies, uint32_t row, const cai_beam *beam, float distance);

// These return false for want of a ray.

// Tests a wall at a fraction of its length with one ray, and lengthens, shortens or forgets it.
bool cai_confirm_wall(cai_bodies *bodies, uint32_t row, uint32_t index, float fraction);

// The same for one that may have moved, from where the body now is. `surface` is set if it is found.
bool cai_track_wall(cai_bodies *bodies, uint32_t row, uint32_t index, cai_surface *surface);

#endif
