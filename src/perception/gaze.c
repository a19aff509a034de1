#include "perception/gaze.h"

#include "base/trig.h"

#define GLANCE_PERIOD 2.4   // seconds, in each of which the head moves once
#define GLANCE_TURN 0.15F   // of a period, that the move takes
#define AHEAD_SHARE 0.35F   // of glances, that go straight ahead
#define WALKING_GLANCE 0.3F // share of their width that is left at walking speed
#define HEAD_EASING 14.0F   // 1/s
#define HEAD_THERE 0.02F    // radians

static float draw(uint32_t seed, uint32_t period, uint32_t which) {
    return cai_fraction_of(cai_scramble(cai_scramble(seed + which) + period * CAI_GOLDEN));
}

// From -1 to 1.
static float glance_of(uint32_t seed, uint32_t period) {
    return draw(seed, period, 0) < AHEAD_SHARE ? 0 : 2 * draw(seed, period, 1) - 1;
}

// `steps` is the time since the world began.
static cai_vec2 idle_look(const cai_bodies *bodies, uint32_t row, cai_vec2 heading, double steps) {
    const cai_species_desc *species = cai_tuning(bodies, row);
    float width = cai_min(species->glance_angle, species->neck_angle) * species->personality;
    if (width == 0 || (bodies->traits[row].presence & CAI_IS_SUSPENDED)) {
        return heading;
    }
    uint32_t seed = bodies->traits[row].seed;
    double periods = steps * (double)bodies->step_seconds / GLANCE_PERIOD + 1 + (double)draw(seed, 0, 2);
    uint32_t period = (uint32_t)(uint64_t)periods;
    float start = draw(seed, period, 3) * (1 - GLANCE_TURN);
    float done = cai_clamp(((float)(periods - (double)(uint64_t)periods) - start) / GLANCE_TURN, 0, 1);
    float from = glance_of(seed, period - 1);
    float glance = from + (glance_of(seed, period) - from) * done * done * (3 - 2 * done);
    float pace = cai_min(bodies->motion.drive[row] / species->walk_speed, 1);
    return cai_rotate(heading, cai_direction(glance * width * (1 - (1 - WALKING_GLANCE) * pace)));
}

cai_vec2 cai_look_in_step(const cai_bodies *bodies, uint32_t row, const cai_gaze *gaze) {
    return cai_is_gazing(gaze) ? gaze->now
                               : idle_look(bodies, row, bodies->before[row].heading, (double)bodies->step);
}

static float yaw_of(cai_vec2 heading, cai_vec2 direction) {
    return cai_angle((cai_vec2){cai_dot(heading, direction), cai_cross(heading, direction)});
}

// Returns the angle that is left.
static float turn(const cai_bodies *bodies, uint32_t row, cai_gaze *gaze, cai_vec2 direction) {
    const cai_species_desc *species = cai_tuning(bodies, row);
    cai_vec2 heading = bodies->before[row].heading;
    float neck = species->neck_angle;
    gaze->before = cai_look_in_step(bodies, row, gaze);
    float yaw = cai_clamp(yaw_of(heading, gaze->before), -neck, neck);
    float goal = yaw_of(heading, direction);
    // For something behind it, the head stays on the side where it is.
    goal = fabsf(goal) > neck && fabsf(yaw) > neck / 2 && neck > CAI_PI / 2 ? cai_sign(yaw) * neck
                                                                            : cai_clamp(goal, -neck, neck);
    float eased = cai_max(fabsf(goal - yaw), HEAD_THERE) * HEAD_EASING;
    yaw = cai_approach(yaw, goal, cai_min(eased, species->turn_rate) * bodies->step_seconds);
    gaze->now = cai_unit_or(cai_rotate(heading, cai_direction(yaw)), heading);
    return fabsf(goal - yaw);
}

void cai_turn_head(const cai_bodies *bodies, uint32_t row, cai_gaze *gaze, cai_vec2 direction) {
    turn(bodies, row, gaze, direction);
}

void cai_release_head(const cai_bodies *bodies, uint32_t row, cai_gaze *gaze) {
    if (cai_is_gazing(gaze) &&
        turn(bodies, row, gaze,
             idle_look(bodies, row, bodies->before[row].heading, (double)bodies->step + 1)) < HEAD_THERE) {
        *gaze = (cai_gaze){0};
    }
}

cai_vec2 cai_look_in_pose(const cai_bodies *bodies, uint32_t row, const cai_gaze *gaze, float blend) {
    if (gaze && cai_is_gazing(gaze)) {
        return cai_unit_or(cai_lerp(gaze->before, gaze->now, blend), gaze->now);
    }
    cai_vec2 heading = bodies->now[row].heading;
    heading = cai_unit_or(cai_lerp(bodies->before[row].heading, heading, blend), heading);
    return idle_look(bodies, row, heading, (double)bodies->step - 1 + (double)blend);
}
