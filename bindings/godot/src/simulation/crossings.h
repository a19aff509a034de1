/* Takes creatures over route links with no script. The library holds a rider suspended at the entry, while it
 * is drawn on its way to the exit. */
#ifndef SIMULATION_CROSSINGS_H
#define SIMULATION_CROSSINGS_H

#include "glue/space.h"

typedef struct crossing {
    cai_creature rider;
    cai_vec3 way; /* From its feet to the exit. */
    float speed;
    float travelled;
} crossing;

struct simulation;

void begin_crossing(struct simulation *sim, cai_creature rider, cai_vec3 exit, float speed);

/* Call it before each tick of the library. */
void advance_crossings(struct simulation *sim, float seconds);

/* For a creature that the game has put somewhere else. Call it before telling the library. */
void cancel_crossing(struct simulation *sim, cai_creature rider);

const crossing *crossing_of(const struct simulation *sim, cai_creature rider); /* Or NULL. */

/* Changes a rider's pose to the one that is drawn. Any other stays. */
void pose_on_crossing(const struct simulation *sim, cai_pose *pose);

gd_value save_crossings(const struct simulation *sim);
void load_crossings(struct simulation *sim, gd_value saved);

#endif
