/* The library's objects for species resources, and for the plain nodes that are targets. */
#ifndef SIMULATION_PROXIES_H
#define SIMULATION_PROXIES_H

#include "simulation/simulation.h"

/* A CreatureSpecies. It is in no simulation itself, so each notices its changes by the revision. */
typedef struct species_resource {
    gd_instance instance;
    cai_species_desc desc;
    uint64_t revision;
} species_resource;

cai_species species_of(simulation *sim, gd_value resource);

/* The actor that a node is, has as a child, or is given. Null for a node outside the tree. */
cai_actor actor_of(simulation *sim, gd_id node);

/* The id of the creature that a node is, or else of its actor. */
uint64_t body_of(simulation *sim, gd_id node);
uint64_t recent_body_of(simulation *sim, gd_id node); /* May be a tick old. Cheap when many ask in a row. */
uint64_t pinned_body_of(simulation *sim, gd_id node);
uint64_t existing_id_of(simulation *sim, gd_id node); /* Of the object that serves a node. It makes none. */
gd_id node_of_body(simulation *sim, uint64_t id); /* Or 0. An actor under a physics body stands for that. */

/* After a restore: the snapshot's object serves this owner, unless either is taken. */
void adopt_species(simulation *sim, gd_value resource, cai_species species);
void adopt_target(simulation *sim, gd_id node, cai_actor actor);

void update_proxies(simulation *sim);
void drop_unused_targets(simulation *sim);

#endif
