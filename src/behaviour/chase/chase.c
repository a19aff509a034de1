#include "behaviour/chase/chase.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/target.h"
#include "body/motion.h"

#define LEAPING_SPEED 1.0F // metres a second, up or down
#define LANDING_TIME 0.5F

static void tell_once(cai_sim *sim, uint32_t row, uint32_t notice) {
    cai_chase *chase = cai_chase_of(sim, row);
    if (chase->told != notice) {
        cai_notify(&sim->bodies, row, notice);
    }
    chase->told = notice;
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    cai_chase *chase = cai_chase_of(sim, row);
    cai_target target;
    if (!cai_find_target(sim, chase->target, &target)) {
        tell_once(sim, row,
                  cai_id_is(chase->target, CAI_KIND_ACTOR) ? CAI_NOTICE_TARGET_GONE
                                                           : CAI_NOTICE_CREATURE_GONE);
        chase->goal = cai_feet(&sim->bodies.before[row]);
        cai_rest(&who);
        cai_doze(&who);
        return CAI_STATE_IDLE;
    }
    bool leaps = fabsf(target.feet.z - chase->goal.z) > LEAPING_SPEED * seconds;
    chase->landing_time = leaps ? LANDING_TIME : cai_max(chase->landing_time - seconds, 0);
    chase->goal = target.feet;
    cai_goal goal = {.point = target.feet,
                     .speed = cai_gait_speed(&sim->bodies, row, chase->gait),
                     .tolerance = chase->stopping_distance};
    switch (cai_travel_to(&who, &goal)) {
    case CAI_UNDER_WAY:
        chase->told = 0;
        return CAI_STATE_CHASING;
    case CAI_ARRIVED:
        tell_once(sim, row, CAI_NOTICE_ARRIVED);
        return CAI_STATE_IDLE;
    default:
        if (chase->landing_time > 0 && chase->told != CAI_NOTICE_STUCK) {
            return CAI_STATE_CHASING;
        }
        tell_once(sim, row, CAI_NOTICE_STUCK);
        return CAI_STATE_LOST;
    }
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_chase_of(sim, row)->goal = cai_point_add(cai_chase_of(sim, row)->goal, offset);
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    return cai_chase_of(sim, row)->goal;
}

#define ITEM cai_chase
FIELDS_OF(cai_chase, 40);
static const cai_stored_field saved[] = {
    ANY(1, target), WHOLE(2, gait, U32, CAI_GAIT_RUN), FLOATS(3, stopping_distance, 0, EDGE), FINITE(4, goal),
    ANY(5, told),   FLOATS(6, landing_time, 0, EDGE),
};

const cai_behaviour_type cai_chase_type = {
    .name = "chasers",
    .colour = 0xE04040,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(CHASING) | CAI_STATE_BIT(LOST),
    .mind_size = sizeof(cai_chase),
    .tag = 115,
    .saved = {TABLE(saved)},
    .think = think,
    .shift = shift,
    .destination = destination,
};
