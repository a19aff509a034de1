#include "world/life.h"

#include "behaviour/events.h"
#include "behaviour/facing.h"
#include "behaviour/flock.h"
#include "behaviour/reaction/alarm.h"
#include "behaviour/reaction/flee.h"
#include "behaviour/reaction/reaction.h"
#include "behaviour/roam/roam.h"
#include "body/actors.h"
#include "perception/sight.h"
#include "world/behaviours.h"
#include "world/passes.h"

const cai_column cai_life_columns[] = {
    CAI_LAZY_COLUMN(cai_life, facings),
    CAI_LAZY_COLUMN(cai_life, nearby.tree.bodies),
    CAI_LAZY_COLUMN(cai_life, nearby.tree.spare),
    CAI_LAZY_COLUMN(cai_life, nearby.tree.nodes),
    CAI_LAZY_COLUMN(cai_life, flocks),
    CAI_LAZY_COLUMN(cai_life, awareness),
    CAI_LAZY_COLUMN(cai_life, responses),
    {0},
};

static bool reserve_tree(cai_sim *sim) {
    cai_body_tree *tree = &sim->life.nearby.tree;
    return CAI_NEED_COLUMN(sim, tree->bodies) && CAI_NEED_COLUMN(sim, tree->spare) &&
           CAI_NEED_COLUMN(sim, tree->nodes);
}

bool cai_reserve_facings(cai_sim *sim) {
    return CAI_NEED_COLUMN(sim, sim->life.facings);
}

bool cai_reserve_flocks(cai_sim *sim) {
    return reserve_tree(sim) && CAI_NEED_COLUMN(sim, sim->life.flocks);
}

bool cai_reserve_senses(cai_sim *sim) {
    return cai_reserve_travel(sim) && cai_reserve_facings(sim) && cai_reserve_flocks(sim) &&
           CAI_NEED_COLUMN(sim, sim->life.awareness) && CAI_NEED_COLUMN(sim, sim->life.responses);
}

bool cai_reserve_senses_for(cai_sim *sim, const cai_species_desc *species) {
    return cai_layers_sensed(species) == 0 || cai_reserve_senses(sim);
}

bool cai_reserve_nearby(cai_sim *sim) {
    return reserve_tree(sim) && CAI_RESERVE(sim->memory, sim->life.nearby.found, CAI_COUNT(sim->states));
}

static bool is_present(const cai_bodies *bodies, uint32_t row) {
    return cai_is_creature(bodies, row) && !(bodies->traits[row].presence & CAI_IS_ABSENT);
}

static void file_bodies(cai_sim *sim) {
    const cai_bodies *bodies = &sim->bodies;
    cai_body_tree *tree = &sim->life.nearby.tree;
    tree->count = 0;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (is_present(bodies, row)) {
            bool alarms = cai_is_reacting(sim, row) && cai_raises_alarm(&sim->life.responses[row]);
            cai_add_to_tree(tree, bodies, row, bodies->pool.ids[row], cai_feet(&bodies->before[row]),
                            alarms ? CAI_MARK_ALARM : 0);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&bodies->actor_pool); i++) {
        const cai_actor_state *actor = &bodies->actors[i];
        if (cai_pool_is_live(&bodies->actor_pool, i) && !cai_is_bodiless(bodies, actor->row)) {
            cai_add_to_tree(tree, bodies, actor->row, bodies->actor_pool.ids[i], actor->feet, 0);
        }
    }
    cai_build_tree(tree);
}

static void use_senses(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    cai_awareness *awareness = &sim->life.awareness[row];
    const cai_species_desc *species = cai_tuning(bodies, row);
    cai_age_traces(awareness, cai_thought_seconds(bodies));
    if (!cai_is_looking(awareness) && cai_layers_sensed(species) == 0) {
        cai_end_look(bodies, row, awareness);
    } else if (!cai_is_looking(awareness)) {
        cai_begin_look(bodies, row, awareness, &sim->life.nearby.tree,
                       cai_look_in_step(bodies, row, &sim->life.facings[row].gaze));
    }
    if (species->flees_from | species->chases) {
        cai_listen_for_alarm(sim, row);
    }
}

// It changes no response and no mind, so it may read those of others.
static void search(cai_sim *sim, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (!is_present(&sim->bodies, row)) {
            continue;
        }
        if (sim->life.responses) {
            use_senses(sim, row);
        }
        if (cai_is_reacting(sim, row) && sim->life.responses[row].reaction == CAI_REACTION_FLEE) {
            cai_sense_in_flight(sim, row);
        } else if (sim->behaviours[row] == CAI_BEHAVIOUR_ROAM) {
            cai_sense_as_roamer(sim, row, cai_thought_seconds(&sim->bodies));
        }
    }
}

// Each takes its turn just before it thinks, which spreads the rays over the steps. Under a budget the turns
// come from that instead.
static void look(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = first; row < end; row++) {
        if ((bodies->caster.rationed || cai_thinks_now(bodies, row)) && is_present(bodies, row) &&
            cai_is_looking(&sim->life.awareness[row])) {
            cai_continue_look(bodies, row, &sim->life.awareness[row]);
        }
    }
}

void cai_perceive(cai_world *world) {
    cai_sim *sim = &world->sim;
    cai_outdate_nearby(&sim->life.nearby);
    bool searches = sim->life.responses || sim->population[CAI_BEHAVIOUR_ROAM] > 0;
    if (searches && sim->bodies.step % sim->bodies.think_steps == 0) {
        file_bodies(sim);
        cai_run_passes(world, &(cai_row_pass){search, CAI_NO_RAYS}, 1);
    }
    if (sim->life.responses) {
        cai_run_passes(world, &(cai_row_pass){look, CAI_PASS_SIGHT}, 1);
    }
}

static bool is_idle(const cai_sim *sim, uint32_t row) {
    if (cai_is_reacting(sim, row)) {
        return true;
    }
    // A walker that stands is choosing its way by the way that it faces.
    return sim->behaviours[row] != CAI_BEHAVIOUR_WALKER &&
           ((CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(GRAZING) | CAI_STATE_BIT(BLOCKED)) >> sim->states[row] & 1);
}

void cai_live(cai_sim *sim, uint32_t first, uint32_t end) {
    cai_bodies *bodies = &sim->bodies;
    for (uint32_t row = first; sim->life.responses && row < end; row++) {
        if (cai_thinks_now(bodies, row) && cai_is_creature(bodies, row) && cai_can_act(bodies, row)) {
            cai_react(sim, row, cai_thought_seconds(bodies));
        }
    }
    cai_think(sim, first, end);
    for (uint32_t row = first; sim->life.facings && row < end; row++) {
        if (cai_has_facing(&sim->life.facings[row]) && is_present(bodies, row)) {
            cai_face(sim, row, cai_can_act(bodies, row) && is_idle(sim, row));
        }
    }
}

void cai_resume_behaviour(cai_sim *sim, uint32_t row) {
    if (!cai_is_reacting(sim, row)) {
        return;
    }
    cai_end_reaction(sim, row);
    cai_traveller who = cai_traveller_of(sim, row, 0);
    cai_forget_trip(&who);
    cai_rest(&who);
    if (cai_type_of(sim, row)->displace) {
        cai_type_of(sim, row)->displace(sim, row);
    }
}

static void report_traces(cai_sim *sim, uint32_t row) {
    cai_awareness *awareness = &sim->life.awareness[row];
    for (uint32_t slot = 0; slot < CAI_MAX_PERCEPTS; slot++) {
        cai_trace *trace = &awareness->traces[slot];
        if (trace->bits & CAI_TRACE_TELL_LOST) {
            cai_add_event(sim, row, CAI_EVENT_LOST_SIGHT, 0)->subject = trace->subject;
        }
        if (trace->bits & CAI_TRACE_TELL_NOTICED) {
            cai_add_event(sim, row, CAI_EVENT_NOTICED, cai_sense_of(awareness, slot))->subject =
                trace->subject;
        }
        trace->bits &= ~(uint32_t)(CAI_TRACE_TELL_LOST | CAI_TRACE_TELL_NOTICED);
        trace->subject = trace->bits ? trace->subject : 0;
    }
}

static void report_response(cai_sim *sim, uint32_t row) {
    cai_response *response = &sim->life.responses[row];
    if (cai_response_is(response, CAI_RESPONSE_TELL_CALMED)) {
        cai_add_event(sim, row, CAI_EVENT_CALMED, 0);
    }
    if (cai_response_is(response, CAI_RESPONSE_TELL_REACTED)) {
        cai_add_event(sim, row, CAI_EVENT_REACTED, response->reaction)->subject = response->subject;
    }
    if (cai_response_is(response, CAI_RESPONSE_TELL_CAUGHT)) {
        cai_add_event(sim, row, CAI_EVENT_CAUGHT, 0)->subject = response->subject;
    }
    cai_mark_response(response,
                      CAI_RESPONSE_TELL_CALMED | CAI_RESPONSE_TELL_REACTED | CAI_RESPONSE_TELL_CAUGHT, false);
}

void cai_report_life(cai_sim *sim, uint32_t row) {
    if (!sim->life.responses) {
        return;
    }
    report_traces(sim, row);
    report_response(sim, row);
    if (cai_response_is(&sim->life.responses[row], CAI_RESPONSE_IS_OVER)) {
        cai_resume_behaviour(sim, row);
        report_response(sim, row);
    }
}

void cai_shift_life(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_life *life = &sim->life;
    cai_outdate_nearby(&life->nearby);
    if (life->facings && (life->facings[row].bits & CAI_FACES_POINT)) {
        life->facings[row].point = cai_point_add(life->facings[row].point, offset);
    }
    for (uint32_t slot = 0; life->responses && slot < CAI_MAX_PERCEPTS; slot++) {
        cai_trace *trace = &life->awareness[row].traces[slot];
        trace->place = trace->bits & CAI_TRACE_USED ? cai_point_add(trace->place, offset) : trace->place;
    }
    if (cai_is_reacting(sim, row)) {
        cai_response *response = &life->responses[row];
        response->place = cai_point_add(response->place, offset);
        response->goal = cai_point_add(response->goal, offset);
        response->post = cai_point_add(response->post, offset);
        life->facings[row].focus = cai_add(life->facings[row].focus, cai_plan(offset));
    }
}
