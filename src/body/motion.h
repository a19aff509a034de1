// From intent to movement. A body turns and speeds up within its limits, and moves the way it faces.
#ifndef CAI_BODY_MOTION_H
#define CAI_BODY_MOTION_H

#include "body/bodies.h"

// Holds until replaced. `direction` is a unit vector; at speed 0 the body turns on the spot.
// It turns the shorter way, eases out of the turn, and ends on exactly `direction`. While it faces
// elsewhere its speed is cut by the squared cosine, so it stands to turn round.
static inline void cai_want(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float speed) {
    bodies->motion.want_x[row] = direction.x;
    bodies->motion.want_y[row] = direction.y;
    bodies->motion.want_speed[row] = speed;
    if (speed > 0 || !cai_equal(direction, bodies->before[row].heading)) {
        cai_set_flag(bodies, row, CAI_AWAKE, true);
    }
}

static inline cai_vec2 cai_wanted_direction(const cai_bodies *bodies, uint32_t row) {
    return (cai_vec2){bodies->motion.want_x[row], bodies->motion.want_y[row]};
}

static inline cai_vec2 cai_wanted_velocity(const cai_bodies *bodies, uint32_t row) {
    return cai_scale(cai_wanted_direction(bodies, row), bodies->motion.want_speed[row]);
}

// Brakes, and finishes the turn that it is in.
static inline void cai_want_to_stand(cai_bodies *bodies, uint32_t row) {
    bodies->motion.want_speed[row] = 0;
}

static inline float cai_gait_speed(const cai_bodies *bodies, uint32_t row, uint32_t gait) {
    return gait == CAI_GAIT_RUN ? cai_run_speed(bodies, row) : cai_walk_speed(bodies, row);
}

// The top speed from which it can still brake to `end_speed` within `distance`.
float cai_braking_speed(const cai_bodies *bodies, uint32_t row, float distance, float end_speed);

// The top speed at which it can curve to a point at `offset` without orbiting it.
float cai_curving_speed(const cai_bodies *bodies, uint32_t row, cai_vec2 offset);

// Passes. The rows have no flags but those `present`.
void cai_move_bodies(cai_bodies *bodies, uint32_t first, uint32_t end, uint32_t present);
void cai_note_wanted_velocities(cai_bodies *bodies, uint32_t first, uint32_t end);
void cai_choose_gaits(cai_bodies *bodies, uint32_t first, uint32_t end);

#define CAI_GAIT_BITS 3 // of a row of `gaits`; the others count how long it has wanted to change

#endif
