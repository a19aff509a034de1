// One decision of one member of a herd, and the ways in which it can end.
#ifndef CAI_BEHAVIOUR_HERD_THOUGHT_H
#define CAI_BEHAVIOUR_HERD_THOUGHT_H

#include "behaviour/herd/member.h"
#include "body/motion.h"
#include "body/senses.h"
#include "crowd/avoidance.h"

#define CAI_PATIENCE 3.0F   // seconds stalled, after which it settles where it is, or is lost
#define CAI_FAR_BEHIND 3.0F // spacings

typedef struct cai_thought {
    cai_sim *sim;
    float seconds; // until the next
    uint32_t row;
    cai_member *member;
    const cai_herd_state *herd;
    const cai_stance *self;
    const cai_actor_state *target;
} cai_thought;

// In a crowd it would never rest if it heeded every slight wish.
static inline void cai_want_unless_slight(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float speed) {
    if (speed > 0.1F * bodies->before[row].radius) {
        cai_want(bodies, row, direction, speed);
    } else {
        cai_want_to_stand(bodies, row);
    }
}

// An `insistent` member shoulders through those who yield.
static inline void cai_go(const cai_thought *now, cai_vec2 direction, float speed, bool insistent) {
    cai_bodies *bodies = &now->sim->bodies;
    if (cai_has_flag(bodies, now->row, CAI_HAS_WALLS)) {
        // So that it does not swerve round a wall that is only a guess.
        cai_room_ahead(bodies, now->row, speed > 0 ? direction : now->self->heading,
                       0.2F * speed + 0.3F * now->self->radius);
    }
    if (cai_has_flag(bodies, now->row, CAI_HAS_WALLS | CAI_HAS_NEIGHBOURS)) {
        cai_vec2 v = cai_avoid(bodies, now->row, cai_scale(direction, speed), insistent);
        cai_want_unless_slight(bodies, now->row, cai_unit_or(v, direction), cai_length(v));
    } else {
        cai_want_unless_slight(bodies, now->row, direction, speed);
    }
}

// Returns the state that it is given.
static inline uint8_t cai_stand(const cai_thought *now, uint8_t state) {
    cai_want_to_stand(&now->sim->bodies, now->row);
    return state;
}

#endif
