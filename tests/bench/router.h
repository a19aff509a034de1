/* One library at finding routes in the building. Each starts out knowing nothing of it. */
#ifndef BENCH_ROUTER_H
#define BENCH_ROUTER_H

#include "building.h"

CAI_BEGIN_DECLS

typedef struct router router;

struct router {
    /* Lists the corners of a route, and returns its length. That is 0 unless it joins the very points. */
    float (*find)(router *self, cai_vec3 from, cai_vec3 to);
    void (*destroy)(router *self);
    cai_world *world; /* NULL for the peer. */
};

/* The host's physics, which it has whether or not it finds routes. */
typedef struct physics physics;

physics *physics_create(const building *level);
void physics_destroy(physics *self);

router *our_router_create(physics *level);
/* Learns all that can be reached from a point. */
void our_router_learn(router *base, cai_vec3 from);

/* Bakes a navmesh. */
router *peer_router_create(const building *level);

CAI_END_DECLS

#endif
