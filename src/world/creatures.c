#include "world/creatures.h"

#include "behaviour/herd/member.h"
#include "behaviour/reaction/reaction.h"
#include "behaviour/visits.h"
#include "body/actors.h"
#include "body/motion.h"
#include "body/placing.h"
#include "world/behaviours.h"
#include "world/columns.h"
#include "world/targets.h"

#include <string.h>

bool cai_reserve_creature(cai_sim *sim) {
    return cai_pool_reserve(sim->memory, &sim->bodies.pool) &&
           cai_reserve_columns(sim, cai_pool_next(&sim->bodies.pool) + 1);
}

bool cai_reserve_actor(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    return cai_reserve_creature(sim) && cai_pool_reserve(sim->memory, &bodies->actor_pool) &&
           CAI_EXTEND(sim->memory, bodies->actors, cai_pool_next(&bodies->actor_pool) + 1);
}

void cai_count_traits(cai_bodies *bodies, uint32_t row) {
    cai_breed *breed = &bodies->breeds[bodies->traits[row].species];
    breed->first_row = breed->creatures++ > 0 ? cai_min_u32(breed->first_row, row) : row;
    bodies->suspended += (bodies->traits[row].presence & CAI_IS_SUSPENDED) != 0;
}

static void uncount_traits(cai_bodies *bodies, uint32_t row) {
    bodies->breeds[bodies->traits[row].species].creatures--;
    bodies->suspended -= (bodies->traits[row].presence & CAI_IS_SUSPENDED) != 0;
}

uint32_t cai_add_creature(cai_sim *sim, cai_traits traits, cai_point feet, cai_vec2 heading) {
    cai_bodies *bodies = &sim->bodies;
    uint32_t row = cai_pool_next(&bodies->pool);
    cai_pool_add(&bodies->pool, CAI_KIND_CREATURE);
    bodies->traits[row] = traits;
    bodies->traits[row].speed_scale = 1;
    cai_count_traits(bodies, row);
    bodies->chunk_creatures[row / CAI_CHUNK_ROWS]++;
    cai_retune_body(bodies, row);
    cai_place_body(bodies, row, feet, heading);
    cai_outdate_nearby(&sim->life.nearby);
    sim->behaviours[row] = CAI_BEHAVIOUR_DIRECTED;
    sim->population[CAI_BEHAVIOUR_DIRECTED]++;
    if (sim->influences) {
        cai_influence_displaced(sim, row);
    }
    return row;
}

static void leave_behaviour(cai_sim *sim, uint32_t row) {
    sim->population[sim->behaviours[row]]--;
    cai_set_flag(&sim->bodies, row, CAI_HEMMED_IN, false);
    sim->crowd.walker_ranks[row] = 0;
    if (cai_type_of(sim, row)->leave) {
        cai_type_of(sim, row)->leave(sim, row);
    }
    cai_clear_mind(sim, row, sim->behaviours[row]);
}

static void remove_row(cai_sim *sim, uint32_t row) {
    cai_clear_row(sim, row);
    cai_pool_remove(&sim->bodies.pool, row);
    sim->bodies.stirred = sim->bodies.roles_changed = true;
}

void cai_remove_creature(cai_sim *sim, uint32_t row) {
    if (sim->influences) {
        cai_end_all_visits(sim, row);
    }
    leave_behaviour(sim, row);
    uncount_traits(&sim->bodies, row);
    sim->bodies.chunk_creatures[row / CAI_CHUNK_ROWS]--;
    remove_row(sim, row);
}

uint64_t cai_add_actor(cai_sim *sim, cai_traits traits, uint64_t user_data, float radius, cai_point feet) {
    cai_bodies *bodies = &sim->bodies;
    uint32_t row = cai_pool_next(&bodies->pool);
    uint32_t index = cai_pool_next(&bodies->actor_pool);
    cai_pool_add(&bodies->pool, CAI_KIND_HIDDEN);
    uint64_t id = cai_pool_add(&bodies->actor_pool, CAI_KIND_ACTOR);
    bodies->traits[row] = traits;
    bodies->user_data[row] = user_data;
    bodies->before[row] = bodies->now[row] = (cai_stance){.radius = radius, .heading = {1, 0}};
    bodies->actors[index] = (cai_actor_state){.row = row};
    cai_teleport_actor(bodies, index, feet);
    bodies->stirred = true;
    return id;
}

void cai_remove_actor(cai_sim *sim, uint32_t index) {
    cai_bodies *bodies = &sim->bodies;
    cai_forsake_target(sim, index);
    remove_row(sim, bodies->actors[index].row);
    bodies->actors[index] = (cai_actor_state){0};
    cai_pool_remove(&bodies->actor_pool, index);
}

bool cai_reserve_behaviour(cai_sim *sim, uint32_t behaviour, uint32_t owner) {
    const cai_behaviour_type *type = cai_behaviour_types[behaviour];
    return cai_reserve_minds(sim, behaviour) && (!type->reserve || type->reserve(sim, owner));
}

void cai_set_behaviour(cai_sim *sim, uint32_t row, uint32_t behaviour, uint32_t owner) {
    cai_bodies *bodies = &sim->bodies;
    if (cai_reacts_on_orders(sim, row)) {
        cai_end_reaction(sim, row);
    }
    leave_behaviour(sim, row);
    sim->behaviours[row] = (uint8_t)behaviour;
    sim->population[behaviour]++;
    sim->states[row] = CAI_STATE_IDLE;
    bodies->traits[row].presence &= (uint8_t)~CAI_IS_STOPPED;
    cai_want(bodies, row, bodies->now[row].heading, 0);
    cai_retune_body(bodies, row);
    cai_start_afresh(sim, row);
    if (cai_behaviour_types[behaviour]->start) {
        cai_behaviour_types[behaviour]->start(sim, row, owner);
    }
}

void cai_teleport_creature(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading) {
    cai_put_down(sim, row, feet, heading);
    cai_outdate_nearby(&sim->life.nearby);
    if (cai_type_of(sim, row)->displace) {
        cai_type_of(sim, row)->displace(sim, row);
    }
}

void cai_carry_creature(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn) {
    cai_carry_body(&sim->bodies, row, offset, turn);
    cai_outdate_nearby(&sim->life.nearby);
    cai_carry_mind(sim, row, offset, turn);
}

void cai_carry_mind(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn) {
    if (cai_travels_now(sim, row)) {
        cai_carry_trip(&sim->travel.trips[row], offset);
    }
    if (cai_type_of(sim, row)->turn && (turn.x != 1 || turn.y != 0)) {
        cai_type_of(sim, row)->turn(sim, row, turn);
    }
}

void cai_orphan_creature(cai_sim *sim, uint32_t row, uint32_t notice) {
    uint8_t stopped = sim->bodies.traits[row].presence & CAI_IS_STOPPED;
    cai_set_behaviour(sim, row, CAI_BEHAVIOUR_DIRECTED, 0);
    if (stopped) {
        sim->bodies.traits[row].presence |= stopped;
        cai_halt_body(&sim->bodies, row);
    }
    cai_notify(&sim->bodies, row, notice);
}

void cai_retune_creature(cai_sim *sim, uint32_t row) {
    cai_retune_body(&sim->bodies, row);
    if (sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
        sim->herds[cai_member_of(sim, row)->herd].misshapen = true;
    }
}

void cai_change_traits(cai_sim *sim, uint32_t row, cai_traits traits) {
    cai_bodies *bodies = &sim->bodies;
    cai_traits old = bodies->traits[row];
    cai_outdate_nearby(&sim->life.nearby);
    uncount_traits(bodies, row);
    bodies->traits[row] = traits;
    cai_count_traits(bodies, row);
    if (traits.species != old.species) {
        cai_retune_creature(sim, row);
    } else {
        cai_retune_body(bodies, row);
    }
    uint32_t switched = traits.presence ^ old.presence;
    if (switched & traits.presence & CAI_IS_SUSPENDED) {
        cai_halt_body(bodies, row);
    } else if ((switched & (CAI_IS_SUSPENDED | CAI_IS_STEER_ONLY)) || traits.ray_mask != old.ray_mask) {
        cai_alert_body(bodies, row);
    }
}
