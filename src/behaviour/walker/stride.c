#include "behaviour/walker/stride.h"

#include "body/motion.h"

// In radii.
#define PROGRESS 2.0F       // a leg this long counts as getting somewhere
#define PROGRESS_BACK 3.5F  // the same, after turning back
#define LONGEST_ROUND 10.0F // after which it gives up its former direction
#define SWAY_LENGTH 11.0F

#define SWAY 0.04F          // radians to each side
#define STEEPEST_SHIFT 0.6F // tangent of the angle at which it makes for its line

void cai_count_travel(const cai_walk *now) {
    cai_walker *walker = now->walker;
    float radius = now->self->radius;
    float travel = now->self->speed * now->seconds;
    float aside = travel * cai_cross(walker->course, now->self->heading);
    // Whole sways are taken off a long leg, before it loses precision.
    walker->leg += travel - (walker->leg > 64 * SWAY_LENGTH * radius ? 32 * SWAY_LENGTH * radius : 0);
    walker->look_in -= travel;
    walker->wall_in -= travel * cai_dot(now->self->heading, walker->course);
    walker->graze_in = cai_max(walker->graze_in - travel, 0);
    walker->goal_in = cai_max(walker->goal_in - travel, 0);
    walker->measure_in = cai_max(walker->measure_in - travel, 0);
    walker->error -= walker->measures > 0 ? aside : 0;
    bool shifting = fabsf(walker->shift) > 0.25F * now->tuning->centering_dead_band;
    walker->shift = shifting ? walker->shift - aside : 0;
    if (walker->leg > (walker->turned_back ? PROGRESS_BACK : PROGRESS) * radius) {
        walker->waits = walker->setbacks = 0;
        uint32_t outworn = walker->leg > LONGEST_ROUND * radius ? CAI_ROUNDING | CAI_SHOULDERED : 0;
        cai_set_walker_bits(walker, CAI_SQUEEZING | CAI_WAS_STUCK | outworn, false);
    }
}

// Its course, bent towards its line between the walls or by its sway.
static cai_vec2 bearing(const cai_walk *now) {
    const cai_walker *walker = now->walker;
    float radius = now->self->radius;
    float aside = cai_clamp(walker->shift / (2 * radius), -STEEPEST_SHIFT, STEEPEST_SHIFT);
    if (walker->rule == CAI_CENTERING_OFF && now->tuning->personality > 0) {
        float phase = walker->leg / (SWAY_LENGTH * radius);
        float swing = 4 * fabsf(phase - floorf(phase) - 0.5F) - 1;
        aside = SWAY * cai_quirk(now->bodies, now->row, CAI_QUIRK_SWAY) * swing;
    }
    cai_vec2 bent = cai_advance(walker->course, cai_left(walker->course), aside);
    return aside == 0 ? walker->course : cai_unit_or(bent, walker->course);
}

void cai_stride(const cai_walk *now, float speed, float clear) {
    cai_bodies *bodies = now->bodies;
    cai_want(bodies, now->row, bearing(now), speed);
    if (now->self->speed > 0.99F * speed && speed > 0 && now->walker->shift == 0 &&
        bodies->traits[now->row].speed_scale == 1) {
        float steps = clear / (speed * bodies->step_seconds);
        bodies->coasts[now->row].left = (uint8_t)cai_clamp(steps, 0, (float)bodies->think_steps - 1);
    }
}
