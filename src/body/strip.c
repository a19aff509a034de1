#include "body/strip.h"

#include "body/rows.h"
#include "body/stances.h"

// In radii.
#define CENTRE_RANGE 3.5F
#define WHISKER_ROOT 0.7F
#define SHOULDER 0.88F
#define SIDE_RANGE 7.0F
#define HOOK_RANGE 2.5F

// As (cosine, sine).
static const cai_vec2 whisker_angle = {0.9271839F, 0.3746066F};  // 22 degrees
static const cai_vec2 shoulder_angle = {0.9781476F, 0.2079117F}; // 12 degrees
static const cai_vec2 hook_angle = {0.4226183F, 0.9063078F};     // 65 degrees

// Cosines of the turn since the last strip.
#define SLIGHT_TURN 0.9988F
#define TIGHT_TURN 0.985F

static inline void store(cai_four_rays *rays, cai_v4 origin, cai_v4 direction, cai_f4 range) {
    cai_f4_store(rays->origin_x, origin.x);
    cai_f4_store(rays->origin_y, origin.y);
    cai_f4_store(rays->direction_x, direction.x);
    cai_f4_store(rays->direction_y, direction.y);
    cai_f4_store(rays->range, range);
}

static inline cai_v4 turned(cai_v4 direction, cai_v4 angle) {
    return cai_v4_sidestep(cai_v4_scale(direction, angle.x), direction, angle.y);
}

// Going straight, one whisker will do: left and right in turn, from across the body, they sweep the whole way
// ahead. A turn brings in floor that they have not swept, so it takes a ray from each shoulder, and a tight
// one another for the corner that it is turning round.
void cai_aim_strips(const cai_bodies *bodies, const uint32_t rows[4], cai_aims *aims) {
    const cai_motion *motion = &bodies->motion;
    const cai_places self = cai_load_places(bodies->before, rows);
    cai_v4 move = cai_v4_sub(cai_load_places(bodies->now, rows).at, self.at);
    cai_f4 length = cai_v4_length(move);
    cai_v4 direction = cai_v4_scale(move, cai_f4_div(cai_f4_all(1), cai_f4_max(length, cai_f4_all(1e-20F))));
    cai_f4_store(aims->length, length);
    store(&aims->rays[0], self.at, direction, cai_f4_add(cai_f4_times(self.radius, CENTRE_RANGE), length));

    cai_v4 former = {cai_load_column(motion->felt_dx, rows), cai_load_column(motion->felt_dy, rows)};
    cai_f4 cosine = cai_f4_only(cai_f4_above(cai_load_column(motion->felt_reach, rows), 0),
                                cai_v4_dot(former, direction));
    cai_mask4 straight = cai_both(cai_f4_above(cosine, SLIGHT_TURN), cai_f4_less(length, self.radius));
    cai_mask4 sweeps_left = cai_lane_mask(cai_lanes_with(cai_gather_flags(bodies, rows), CAI_SWEEPS_LEFT));
    cai_mask4 rightwards = cai_unless(straight, sweeps_left);
    cai_f4 root =
        cai_f4_flip(rightwards, cai_f4_select(straight, cai_f4_all(-WHISKER_ROOT), cai_f4_all(SHOULDER)));
    cai_v4 angle = cai_v4_select(straight, cai_v4_all(whisker_angle), cai_v4_all(shoulder_angle));
    angle.y = cai_f4_flip(rightwards, angle.y);
    cai_f4 range = cai_f4_add(cai_f4_times(self.radius, SIDE_RANGE), length);
    store(&aims->rays[1], cai_v4_sidestep(self.at, direction, cai_f4_mul(root, self.radius)),
          turned(direction, angle), range);

    aims->far_out = cai_lane_bits(cai_f4_above(cai_f4_max(cai_f4_abs(self.at.x), cai_f4_abs(self.at.y)),
                                               0.5F * CAI_MAX_COORDINATE)) != 0;
    aims->turning = ~cai_lane_bits(straight) & 15;
    aims->tight = cai_lane_bits(cai_f4_below(cosine, TIGHT_TURN));
    if (aims->turning != 0) {
        cai_v4 right = cai_v4_all((cai_vec2){shoulder_angle.x, -shoulder_angle.y});
        store(&aims->rays[2], cai_v4_sidestep(self.at, direction, cai_f4_times(self.radius, -SHOULDER)),
              turned(direction, right), range);
        cai_v4 hook = cai_v4_all(hook_angle);
        hook.y = cai_f4_flip(cai_f4_below(cai_v4_cross(former, direction), 0), hook.y);
        store(&aims->rays[3], self.at, turned(direction, hook), cai_f4_times(self.radius, HOOK_RANGE));
    }
}
