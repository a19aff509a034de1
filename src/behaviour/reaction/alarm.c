#include "behaviour/reaction/alarm.h"

#include "perception/hearing.h"

#define CALLERS 4        // the nearest, of which it heeds the one with the freshest cause
#define PASSING_ON 0.15F // seconds by which the cause ages each time

typedef struct listener {
    uint32_t row;
    cai_nearest found;
} listener;

bool cai_raises_alarm(const cai_response *response) {
    bool is_urgent = response->reaction == CAI_REACTION_FLEE ||
                     (response->state == CAI_STATE_CHASING && cai_response_is(response, CAI_RESPONSE_SEES));
    return is_urgent && response->age + PASSING_ON < CAI_ALARM_SECONDS &&
           !cai_response_is(response, CAI_RESPONSE_STARTLED);
}

static void consider(cai_tree_search *search, const cai_tree_body *body, float distance) {
    listener *ear = search->user;
    if (body->row != ear->row) {
        cai_keep_nearest(&ear->found, search, body, distance);
    }
}

void cai_listen_for_alarm(cai_sim *sim, uint32_t row) {
    cai_bodies *bodies = &sim->bodies;
    float range = cai_tuning(bodies, row)->alarm_range;
    listener ear = {row, {.most = CALLERS}};
    if (range > 0) {
        cai_search_tree(&sim->life.nearby.tree,
                        &(cai_tree_search){cai_feet(&bodies->before[row]), range, CAI_MARK_ALARM,
                                           CAI_SAME_SPECIES, bodies->traits[row].species, consider, &ear});
    }
    const cai_response *freshest = NULL;
    for (uint32_t i = 0; i < ear.found.count; i++) {
        const cai_response *caller = &sim->life.responses[ear.found.bodies[i]->row];
        if (caller->subject != bodies->pool.ids[row] && (!freshest || caller->age < freshest->age)) {
            freshest = caller;
        }
    }
    if (freshest) {
        cai_sound alarm = {freshest->subject, freshest->place, freshest->age + PASSING_ON, freshest->reaction,
                           true};
        cai_hear(bodies, row, &sim->life.awareness[row], &alarm);
    }
}
