// Bodies that the host moves. An actor's stance is where it will be at the end of the step.
#ifndef CAI_BODY_ACTORS_H
#define CAI_BODY_ACTORS_H

#include "body/bodies.h"

// True for an actor that nothing can meet. Its row does not follow it, as with threads each such write would
// take a line of creatures' stances from another core's cache.
static inline bool cai_is_bodiless(const cai_bodies *bodies, uint32_t row) {
    return bodies->traits[row].layers == 0 && (bodies->traits[row].presence & CAI_IS_ACTOR);
}

// NULL if the handle is null or dead.
static inline const cai_actor_state *cai_find_actor(const cai_bodies *bodies, cai_actor actor) {
    uint32_t index = cai_pool_find(&bodies->actor_pool, actor.id);
    return index == CAI_NO_INDEX ? NULL : &bodies->actors[index];
}

void cai_teleport_actor(cai_bodies *bodies, uint32_t index, cai_point feet);

// Also call it when its layers have changed.
void cai_reshape_actor(cai_bodies *bodies, uint32_t index, float radius);

// Around the steps of a tick that is `seconds` long; `fraction` is how much of it the step completes.
void cai_launch_actors(cai_bodies *bodies, float seconds);
void cai_move_actors(cai_bodies *bodies, float fraction);
void cai_land_actors(cai_bodies *bodies);

#endif
