#include "behaviour/herd/precedence.h"

#include "body/actors.h"

#include "behaviour/herd/wayfinding.h"

#define RESHUFFLING_TIME 2.0F // seconds stalled, after which its precedence is left to chance

float cai_member_precedence(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_member *member = cai_member_of(sim, row);
    const cai_herd_state *herd = &sim->herds[member->herd];
    const cai_trail *trail = &herd->trail;
    if ((member->bits & CAI_SETTLED) || sim->states[row] == CAI_STATE_LOST) {
        return 0;
    }
    cai_vec2 from = bodies->before[row].at;
    cai_vec2 next = cai_plan(cai_find_actor(bodies, (cai_actor){herd->followed})->feet);
    float beyond = 0;
    uint32_t mode = member->bits & (CAI_SEES_PLACE | CAI_ON_TRAIL | CAI_DODGES_LEFT | CAI_DODGES_RIGHT);
    if (mode == CAI_ON_TRAIL || (mode == 0 && member->crumb - trail->dropped < CAI_COUNT(trail->crumbs))) {
        float where = (float)(member->crumb - trail->dropped + 2) * trail->stride;
        next = cai_plan(cai_trail_point(trail, where));
        beyond = cai_max(cai_trail_length(trail) - where, 0) + (mode == 0 ? 0.5F * herd->spacing : 0);
    } else if (mode == CAI_SEES_PLACE) {
        from = cai_plan(cai_open_place(herd, member)); // which does not change as they jostle
    }
    // One that runs straight back to its place comes first, or another herd could carry it off.
    bool runs_back = (mode == CAI_SEES_PLACE) & (sim->states[row] == CAI_STATE_CATCHING_UP);
    float precedence = 1 / (1 + beyond + cai_distance(from, next) * (float)!runs_back);
    if (member->stalled_time > RESHUFFLING_TIME) {
        // The order has not cleared this knot, so try another.
        uint32_t draw = bodies->traits[row].seed + (uint32_t)(bodies->step / (12 * bodies->think_steps));
        precedence *= 0.5F + 0.5F * cai_fraction_of(cai_scramble(draw * CAI_GOLDEN));
    }
    return precedence;
}
