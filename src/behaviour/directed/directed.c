#include "behaviour/directed/directed.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "body/motion.h"

#define REPEAT_SECONDS 0.6F

static cai_errand *errand_of(const cai_sim *sim, uint32_t row) {
    return (cai_errand *)sim->minds[CAI_BEHAVIOUR_DIRECTED] + row;
}

static bool has_errand(const cai_sim *sim, uint32_t row) {
    return sim->states[row] == CAI_STATE_WALKING;
}

void cai_start_errand(cai_sim *sim, uint32_t row, cai_errand errand) {
    cai_errand *former = errand_of(sim, row);
    errand.step = cai_step_now(&sim->bodies);
    errand.repeated = (has_errand(sim, row) || former->repeated) &&
                      cai_seconds_since(&sim->bodies, former->step) < REPEAT_SECONDS;
    bool same = cai_point_distance(errand.goal, former->goal) < sim->bodies.now[row].radius;
    errand.told = errand.repeated && same ? former->told : 0;
    *former = errand;
    sim->states[row] = CAI_STATE_WALKING;
    cai_rouse(&sim->bodies, row);
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    if (!has_errand(sim, row)) {
        cai_rest(&who);
        cai_doze(&who);
        return CAI_STATE_IDLE;
    }
    cai_errand *errand = errand_of(sim, row);
    cai_goal goal = {.point = errand->goal,
                     .speed = cai_gait_speed(&sim->bodies, row, errand->gait),
                     .tolerance = errand->stopping_distance};
    enum cai_progress progress = cai_travel_to(&who, &goal);
    if (progress == CAI_UNDER_WAY) {
        errand->told = cai_stance_of(&who)->speed > 0.5F * goal.speed ? 0 : errand->told;
        return CAI_STATE_WALKING;
    }
    if (progress != CAI_ARRIVED) {
        cai_forget_trip(&who);
        cai_rest(&who);
    }
    uint32_t notice = progress == CAI_ARRIVED ? CAI_NOTICE_ARRIVED : CAI_NOTICE_STUCK;
    if (notice != errand->told) {
        cai_notify(&sim->bodies, row, notice);
    }
    errand->told = notice;
    return CAI_STATE_IDLE;
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    if (has_errand(sim, row)) {
        errand_of(sim, row)->goal = cai_point_add(errand_of(sim, row)->goal, offset);
    }
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    return has_errand(sim, row) ? errand_of(sim, row)->goal : cai_feet(&sim->bodies.now[row]);
}

#define ITEM cai_errand
FIELDS_OF(cai_errand, 32);
static const cai_stored_field saved[] = {
    INSIDE(1, goal),
    WHOLE(2, gait, U32, CAI_GAIT_RUN),
    FLOATS(3, stopping_distance, 0, EDGE),
    ANY(4, step),
    ANY(5, told),
    SWITCH(6, repeated),
};

const cai_behaviour_type cai_directed_type = {
    .name = "errands",
    .colour = 0xB070E8,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(WALKING),
    .every_step = true,
    .mind_size = sizeof(cai_errand),
    .tag = 113,
    .saved = {TABLE(saved)},
    .think = think,
    .shift = shift,
    .destination = destination,
};
