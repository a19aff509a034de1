#include "body/heights.h"

#include "body/flight.h"
#include "body/ground.h"
#include "body/placing.h"
#include "body/rows.h"
#include "body/walls.h"

#define STRIDING 1.0F // radii a second
#define EASING 0.08F  // seconds, for heights and tilts

static void follow_floor(cai_bodies *bodies, uint32_t row) {
    cai_footing *footing = &bodies->footings[row];
    cai_stance *now = &bodies->now[row];
    const cai_floor *floor = cai_floor_for(footing, now->at);
    float dt = bodies->step_seconds;
    if (!(bodies->traits[row].presence & CAI_IS_STEER_ONLY)) {
        float goal = cai_clamp(cai_floor_z(floor, now->at), -(float)CAI_MAX_COORDINATE, CAI_MAX_COORDINATE);
        // Going down a step, it keeps its rear clear of the edge.
        bool strides_down = goal < now->z && now->speed > STRIDING * now->radius;
        float easing = strides_down ? 0 : fabsf(goal - now->z) / EASING;
        float climb_speed = now->speed * cai_max(cai_length(floor->slope), 1) + cai_max(easing, 0.3F);
        now->z = cai_approach(now->z, goal, climb_speed * dt);
    }
    cai_vec2 off = cai_sub(floor->slope, footing->tilt);
    bool settled = cai_dot(off, off) < 1e-5F;
    footing->tilt = settled ? floor->slope : cai_advance(footing->tilt, off, dt / (EASING + dt));
    bool settling = !settled || now->z != bodies->before[row].z;
    cai_set_flag(bodies, row, CAI_SETTLING, settling);
    if (settling) {
        cai_set_flag(bodies, row, CAI_AWAKE, true);
    }
}

// Then its height and tilt are already right.
static inline bool is_on_the_level(const cai_footing *footing, float z) {
    const cai_floor *under = &footing->under;
    const cai_floor *ahead = &footing->ahead;
    float leaning = cai_dot(under->slope, under->slope) + cai_dot(ahead->slope, ahead->slope) +
                    cai_dot(footing->tilt, footing->tilt);
    return leaning == 0 && under->point.z == z && ahead->point.z == z;
}

static void ground_body(cai_bodies *bodies, uint32_t row) {
    cai_footing *footing = &bodies->footings[row];
    bodies->level_marks[row] = 0;
    if (!footing->bits || (bodies->traits[row].presence & CAI_IS_ABSENT)) {
        return;
    }
    bool level = false;
    if (cai_has_flag(bodies, row, CAI_FALLING)) {
        cai_fly_body(bodies, row);
    } else if (bodies->flat) {
        return;
    } else if (cai_has_flag(bodies, row, CAI_SETTLING) || !is_on_the_level(footing, bodies->now[row].z)) {
        follow_floor(bodies, row);
        level = !cai_has_flag(bodies, row, CAI_SETTLING) && is_on_the_level(footing, bodies->now[row].z);
    } else {
        level = true;
    }
    if (bodies->now[row].z < bodies->kill_z) {
        cai_report_lost_body(bodies, row);
    } else if (!cai_has_flag(bodies, row, CAI_FALLING)) {
        footing->bits &= ~(uint32_t)CAI_FOOTING_REPORTED;
    }
    if (cai_needs_footing(footing)) {
        cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
    }
    // What was a wall from lower down may be a stair.
    if (fabsf(bodies->now[row].z - footing->walls_z) > 0.15F * bodies->traits[row].height) {
        bool sinks = bodies->now[row].z < footing->walls_z &&
                     bodies->now[row].speed <= STRIDING * bodies->now[row].radius &&
                     !cai_has_flag(bodies, row, CAI_FALLING | CAI_WATCHFUL);
        footing->walls_z = bodies->now[row].z;
        cai_doubt_walls(&bodies->walls[row]);
        if (sinks) {
            cai_feel_anew(bodies, row);
        }
    }
    if (level && !cai_needs_footing(footing)) {
        bodies->level_marks[row] = cai_level_mark(bodies->now[row].z);
    }
}

// The lanes of four rows that are marked as on level floor, above the kill height.
static inline uint32_t level_lanes(const cai_stance *now, const uint32_t *marks, cai_f4 kill_z) {
    cai_u4 expected = cai_u4_of(cai_level_mark(now[0].z), cai_level_mark(now[1].z), cai_level_mark(now[2].z),
                                cai_level_mark(now[3].z));
    return cai_lane_bits(cai_unless(cai_u4_are(marks, expected),
                                    cai_f4_less(cai_f4_of(now[0].z, now[1].z, now[2].z, now[3].z), kill_z)));
}

// A body on level floor needs nothing until it feels its way again, which clears its mark.
void cai_ground_bodies(cai_bodies *bodies, uint32_t first, uint32_t end) {
    const uint32_t unsteady = CAI_FALLING | CAI_SETTLING;
    const cai_f4 kill_z = cai_f4_all(bodies->kill_z);
    const uint16_t *all_flags = bodies->flags;
    const uint32_t *marks = bodies->level_marks;
    const cai_stance *now = bodies->now;
    cai_row_list list;
    cai_start_list(&list, first);
    uint16_t *listed = list.offsets;
    for (size_t row = first - first % 4; row < end; row += 4) {
        const uint64_t flags = cai_load_flags(all_flags + row) & (CAI_AWAKE | unsteady) * CAI_EACH_ROW;
        if (flags != 0) {
            uint64_t excused = cai_flag_lanes(level_lanes(now + row, marks + row, kill_z), CAI_AWAKE);
            listed = cai_append_lanes(listed, row - list.chunk_start,
                                      cai_lanes_with(flags & ~excused, CAI_AWAKE | unsteady));
        }
    }
    for (const uint16_t *offset = list.offsets; offset < listed; offset++) {
        uint32_t row = list.chunk_start + *offset;
        if (row >= first && row < end) {
            ground_body(bodies, row);
        }
    }
}
