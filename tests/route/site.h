/* Builds in coordinates that each seed turns by another angle, so that walls meet the lattice in every way.
 */
#ifndef TESTS_SITE_H
#define TESTS_SITE_H

#include "cast.h"

#define WALL_TOP 4.0F
#define MAX_CORNERS 64

/* From the site's coordinates to the world's, and back. */
cai_vec3 on_site(const test_rig *rig, cai_vec3 point);
cai_vec3 off_site(const test_rig *rig, cai_vec3 point);
cai_vec3 site_position(const test_rig *rig, cai_creature creature);

/* All of these take the site's coordinates. */
level_piece site_solid(test_rig *rig, cai_vec3 low, cai_vec3 high);
/* Along X or along Z, from the floor to WALL_TOP. */
level_piece site_wall(test_rig *rig, cai_vec3 from, cai_vec3 to);
void site_room(test_rig *rig, cai_vec3 low, cai_vec3 high);
/* Square rooms from the origin on, with a door somewhere in each inner wall. */
void site_rooms(test_rig *rig, int per_side, float size, float door);
cai_creature site_creature(test_rig *rig, cai_vec3 position);
cai_creature site_trip(test_rig *rig, cai_vec3 from, cai_vec3 to);
cai_zone site_zone(test_rig *rig, cai_zone_desc desc);

void announce_piece(test_rig *rig, const test_solid *solid);
cai_world_desc world_desc(const test_rig *rig);
uint64_t route_rays(const test_rig *rig);
/* For test_rig::after_ray. */
void drop_normals(test_rig *rig, const cai_ray *ray, cai_hit *hit);

/* Runs until it reports, and asserts that it has arrived, once and without a fall. Returns how far it walked.
 */
float finish_trip(test_rig *rig, cai_creature creature, cai_vec3 goal, float seconds);
/* The same, but it must report once that there is no way, and then stand. Returns where, on the site. */
cai_vec3 fail_trip(test_rig *rig, cai_creature creature, float seconds);

typedef struct test_route {
    cai_route_info info;
    cai_route_point points[MAX_CORNERS];
    uint32_t count;
} test_route;

/* For the rig's species. The ends are on the site, and the answer is in the world's coordinates. */
test_route site_route(test_rig *rig, cai_vec3 from, cai_vec3 to);

#endif
