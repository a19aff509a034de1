#include "behaviour/flock.h"

#define FLOCK_RANGE 100.0F // radii
#define ELBOW_ROOM 6.0F    // radii between centres, within which a fellow is too near
#define MOST_STRANGERS 64  // of other groups, that it looks past

typedef struct gathering {
    const cai_sim *sim;
    uint32_t row, strangers;
    cai_fellowship_fn are_fellows;
    cai_nearest found;
} gathering;

static void consider(cai_tree_search *search, const cai_tree_body *body, float distance) {
    gathering *fellows = search->user;
    if (body->row == fellows->row) {
        return;
    }
    if (fellows->are_fellows(fellows->sim, fellows->row, body->row)) {
        cai_keep_nearest(&fellows->found, search, body, distance);
    } else if (++fellows->strangers == MOST_STRANGERS) {
        search->range = -1;
    }
}

cai_nearest cai_sense_flock(cai_sim *sim, uint32_t row, cai_fellowship_fn are_fellows) {
    const cai_stance *self = &sim->bodies.before[row];
    gathering fellows = {sim, row, 0, are_fellows, {.most = CAI_MOST_FOUND}};
    cai_search_tree(&sim->life.nearby.tree,
                    &(cai_tree_search){cai_feet(self), FLOCK_RANGE * self->radius, CAI_MARK_CREATURE,
                                       CAI_SAME_SPECIES, sim->bodies.traits[row].species, consider,
                                       &fellows});
    cai_flock flock = {0};
    for (uint32_t i = 0; i < fellows.found.count; i++) {
        const cai_stance *other = &sim->bodies.before[fellows.found.bodies[i]->row];
        cai_vec2 offset = cai_sub(other->at, self->at);
        float share = 1 / (float)fellows.found.count;
        float crowding = (ELBOW_ROOM - fellows.found.distances[i] / self->radius) / (ELBOW_ROOM - 2);
        flock.cohesion = cai_advance(flock.cohesion, offset, share);
        flock.alignment = cai_advance(flock.alignment, other->heading, share);
        flock.separation =
            cai_advance(flock.separation, cai_unit_or(offset, self->heading), -cai_max(crowding, 0));
    }
    sim->life.flocks[row] = flock;
    return fellows.found;
}
