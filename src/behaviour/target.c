#include "behaviour/target.h"

#include "body/actors.h"

bool cai_find_target(const cai_sim *sim, uint64_t id, cai_target *target) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_actor_state *actor = cai_find_actor(bodies, (cai_actor){id});
    if (actor) {
        *target = (cai_target){actor->row, actor->feet, actor->steady_velocity};
        return true;
    }
    if (!cai_pool_has(&bodies->pool, id, CAI_KIND_CREATURE)) {
        return false;
    }
    uint32_t row = cai_pool_find(&bodies->pool, id);
    const cai_stance *stance = &bodies->before[row];
    *target = (cai_target){row, cai_feet(stance), cai_scale(stance->heading, stance->speed)};
    return true;
}
