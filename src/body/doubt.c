#include "body/doubt.h"

#include "body/ground.h"
#include "body/walls.h"

void cai_age_knowledge(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t period = 5 * bodies->think_steps;
    for (uint32_t row = first + (uint32_t)((bodies->step + period - first % period) % period); row < end;
         row += period) {
        if (cai_has_flag(bodies, row, CAI_WAITS_FOR_RAYS)) {
            continue; // doubts would only use up the rays that it is waiting for
        }
        if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
            cai_doubt_walls(&bodies->walls[row]);
        }
        // A body on the move samples its floor anyway.
        if (!bodies->flat && bodies->before[row].speed < 0.1F && bodies->footings[row].bits &&
            !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            bodies->footings[row].bits |= CAI_FOOTING_IN_DOUBT;
            cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
        }
    }
}
