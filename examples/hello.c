/* One walker in a round room. Build with: cc hello.c $(pkg-config --cflags --libs creatureai) -lm */
#include <creatureai/creatureai.h>
#include <math.h>
#include <stdio.h>

#define ROOM_RADIUS 4.0F

/* All that the library knows of the level. A game asks its physics engine here. */
static void CAI_CALL cast_at_wall(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    cai_vec3 from = ray->origin;
    cai_vec3 way = ray->direction; /* Level, because the world is flat. */
    float along = from.x * way.x + from.z * way.z;
    float distance =
        sqrtf(along * along + ROOM_RADIUS * ROOM_RADIUS - from.x * from.x - from.z * from.z) - along;
    if (distance <= ray->length) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = distance;
        hit->normal = (cai_vec3){from.x + way.x * distance, 0, from.z + way.z * distance};
    }
}

int main(void) {
    cai_world_desc setup = cai_default_world_desc();
    setup.raycast = cast_at_wall;
    setup.flat = 1;
    cai_world *world;
    if (cai_world_create(&setup, &world) != CAI_OK)
        return 1;

    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.bias = CAI_BIAS_LEFT;
    cai_creature walker;
    cai_result result = cai_creature_create(world, &desc, &walker);

    for (int frame = 1; frame <= 600 && result == CAI_OK; frame++) {
        result = cai_tick(world, 1.0F / 60);
        cai_pose pose;
        if (frame % 60 == 0 && cai_creature_get_pose(world, walker, &pose) == CAI_OK)
            printf("%2d s: x %5.2f  z %5.2f\n", frame / 60, pose.position.x, pose.position.z);
    }
    if (result != CAI_OK)
        puts(cai_world_get_error(world));
    cai_world_destroy(world);
    return result != CAI_OK;
}
