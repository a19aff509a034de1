// The life of creatures and actors: what must happen in every layer when one comes, changes or goes.
#ifndef CAI_WORLD_CREATURES_H
#define CAI_WORLD_CREATURES_H

#include "behaviour/displace.h"

// Makes room for one cai_add_creature() or cai_add_actor().
bool cai_reserve_creature(cai_sim *sim);
bool cai_reserve_actor(cai_sim *sim);

// Enters a creature in the counts that depend on its traits.
void cai_count_traits(cai_bodies *bodies, uint32_t row);

// Returns the row of a new creature, which stands. `traits.height` and `.speed_scale` are filled in.
uint32_t cai_add_creature(cai_sim *sim, cai_traits traits, cai_point feet, cai_vec2 heading);
void cai_remove_creature(cai_sim *sim, uint32_t row);

// Returns the actor's id.
uint64_t cai_add_actor(cai_sim *sim, cai_traits traits, uint64_t user_data, float radius, cai_point feet);
void cai_remove_actor(cai_sim *sim, uint32_t index);

// `owner` is the index of a follower's path or a member's herd. Standing needs no reserving; for
// CAI_BEHAVIOUR_DIRECTED it makes room for an errand.
bool cai_reserve_behaviour(cai_sim *sim, uint32_t behaviour, uint32_t owner);
void cai_set_behaviour(cai_sim *sim, uint32_t row, uint32_t behaviour, uint32_t owner);

void cai_teleport_creature(cai_sim *sim, uint32_t row, cai_point feet, cai_vec2 heading);
// `turn` is (cosine, sine).
void cai_carry_creature(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn);

// The same, once its body has been carried. It writes only its own row.
void cai_carry_mind(cai_sim *sim, uint32_t row, cai_point offset, cai_vec2 turn);

// Makes it stand, as something that it depended on is gone.
void cai_orphan_creature(cai_sim *sim, uint32_t row, uint32_t notice);

void cai_change_traits(cai_sim *sim, uint32_t row, cai_traits traits);

// Call when its species has changed.
void cai_retune_creature(cai_sim *sim, uint32_t row);

#endif
