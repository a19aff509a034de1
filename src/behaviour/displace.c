#include "behaviour/displace.h"

#include "behaviour/influence.h"
#include "body/placing.h"

void cai_put_down(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading) {
    sim->bodies.traits[row].presence &= (uint8_t)~CAI_IS_STOPPED;
    cai_place_body(&sim->bodies, row, feet, heading);
    cai_set_flag(&sim->bodies, row, CAI_JUMPED, true);
    sim->bodies.jumps_to_show = true;
    if (sim->influences) {
        cai_influence_displaced(sim, row);
    }
    cai_start_afresh(sim, row);
}
