#include "behaviour/displace.h"

#include "behaviour/errand.h"
#include "behaviour/follower.h"
#include "behaviour/influence.h"
#include "behaviour/member.h"
#include "behaviour/walker.h"
#include "body/placing.h"

void cai_teleport_creature(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading) {
    sim->bodies.traits[row].presence &= (uint8_t)~CAI_IS_STOPPED;
    cai_place_body(&sim->bodies, row, feet, heading);
    cai_set_flag(&sim->bodies, row, CAI_JUMPED, true);
    sim->bodies.jumps_to_show = true;
    if (sim->influences) {
        cai_influence_displaced(sim, row);
    }
    switch (sim->behaviours[row]) {
    case CAI_BEHAVIOUR_WALKER:
        cai_walker_displaced(sim, row);
        break;
    case CAI_BEHAVIOUR_FOLLOWER:
        cai_follower_displaced(sim, row);
        break;
    case CAI_BEHAVIOUR_HERD:
        cai_member_displaced(sim, row);
        break;
    default:
        if (sim->states[row] == CAI_STATE_WALKING) {
            cai_errand_start(sim, row, sim->errands[row].goal, sim->errands[row].gait);
        }
    }
}

void cai_carry_creature(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn) {
    cai_carry_body(&sim->bodies, row, offset, turn);
    if (sim->behaviours[row] == CAI_BEHAVIOUR_WALKER) {
        cai_walker_carried(sim, row, turn);
    }
}
