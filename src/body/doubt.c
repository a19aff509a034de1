#include "body/doubt.h"

#include "body/lane.h"
#include "body/walls.h"

#define CALM_THINKS 3 // tenths of a second between the lookouts of one that has seen nothing movable
#define STILL 0.1F    // m/s

// Rows take turns, so that each step has as much to do.
static uint32_t first_due(const cai_bodies *bodies, uint32_t first, uint32_t period) {
    return first + (uint32_t)((bodies->step + period - first % period) % period);
}

static void count_down(uint8_t *doubts) {
    if (*doubts > 0) {
        --*doubts;
    }
}

static void doubt(cai_bodies *bodies, uint32_t row) {
    cai_lane *lane = &bodies->lanes[row];
    cai_age_lane(bodies, row);
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS) || (lane->bits & CAI_LANE_BLOCKED)) {
        cai_doubt_walls(&bodies->walls[row]);
    }
    // A body on the move samples its floor anyway.
    if (!bodies->flat && bodies->before[row].speed < STILL && bodies->footings[row].bits &&
        !cai_has_flag(bodies, row, CAI_FALLING)) {
        bodies->footings[row].bits |= CAI_FOOTING_IN_DOUBT;
        cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
    }
    if ((lane->bits & CAI_CRUSHED) && !(lane->bits & CAI_ESCAPING)) {
        lane->search = lane->search == UINT8_MAX ? 0 : lane->search;
        cai_set_flag(bodies, row, CAI_WATCHFUL, true);
    }
    if (bodies->level_moves) {
        cai_ride *ride = &bodies->rides[row];
        count_down(&ride->aboard);
        count_down(&ride->wary);
        count_down(&ride->touching);
    }
}

static bool is_present(const cai_bodies *bodies, uint32_t row) {
    return cai_is_creature(bodies, row) && !(bodies->traits[row].presence & CAI_IS_ABSENT);
}

void cai_age_knowledge(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t period = cai_doubt_period(bodies);
    for (uint32_t row = first_due(bodies, first, period); row < end; row += period) {
        // Doubts would only use up the rays that one is waiting for.
        if (is_present(bodies, row) && !cai_has_flag(bodies, row, CAI_WAITS_FOR_RAYS)) {
            doubt(bodies, row);
        }
    }
    period = bodies->think_steps;
    for (uint32_t row = first_due(bodies, first, period); bodies->level_moves && row < end; row += period) {
        bool calm_turn =
            (bodies->step + row) / period % CALM_THINKS == 0 && bodies->before[row].speed < STILL;
        if ((calm_turn || bodies->rides[row].wary > 0) && is_present(bodies, row)) {
            bodies->lanes[row].bits |= CAI_LOOKOUT_DUE;
        }
    }
}
