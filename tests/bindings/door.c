/* A herd follows the player through a door. The C# and JavaScript tests play the same game, and must print
 * the same line. Rays are worked out in doubles, which all three languages round alike. */
#include <creatureai/creatureai.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    MEMBERS = 12,
    FRAMES = 1200,
    WALKING_FRAMES = 600
};

/* Least and greatest x, then z. The door is between them, at the origin. */
static const double walls[2][2][2] = {{{-0.25, 0.25}, {-50, -0.75}}, {{-0.25, 0.25}, {0.75, 50}}};

static void cast_at_wall(const double wall[2][2], const cai_ray *ray, cai_hit *hit) {
    const double from[] = {ray->origin.x, ray->origin.z};
    const double way[] = {ray->direction.x, ray->direction.z};
    for (int axis = 0; axis < 2; axis++) {
        if (way[axis] == 0)
            continue;
        double distance = (wall[axis][way[axis] < 0] - from[axis]) / way[axis];
        double across = from[1 - axis] + way[1 - axis] * distance;
        if (distance >= 0 && distance <= ray->length && across >= wall[1 - axis][0] &&
            across <= wall[1 - axis][1] && (hit->status == CAI_HIT_NONE || distance < hit->distance)) {
            hit->status = CAI_HIT_SURFACE;
            hit->distance = (float)distance;
            hit->normal = axis == 0 ? (cai_vec3){1, 0, 0} : (cai_vec3){0, 0, 1};
        }
    }
}

static void CAI_CALL cast(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    cast_at_wall(walls[0], ray, hit);
    cast_at_wall(walls[1], ray, hit);
}

static cai_vec3 player_at(int frame) {
    return (cai_vec3){(float)(frame < WALKING_FRAMES ? frame : WALKING_FRAMES) / 32 - 4, 0, 0};
}

static cai_actor populate(cai_world *world) {
    cai_actor_desc actor = cai_default_actor_desc(world);
    cai_herd_desc herd = cai_default_herd_desc(world);
    cai_creature_desc member = cai_default_creature_desc(world);
    actor.position = player_at(0);
    cai_actor_create(world, &actor, &herd.target);
    cai_herd_create(world, &herd, &member.herd);
    for (int i = 0; i < MEMBERS; i++) {
        int row = i / 4;
        cai_creature made;
        member.position = (cai_vec3){(float)(-6 - row), 0, (float)(i % 4) - 1.5F};
        cai_creature_create(world, &member, &made);
    }
    return herd.target;
}

int main(void) {
    cai_message failure;
    cai_world_desc desc = cai_default_world_desc();
    desc.flat = 1;
    desc.raycast = cast;
    desc.failure = &failure;
    cai_world *world;
    if (cai_world_create(&desc, &world) != CAI_OK) {
        puts(failure.text);
        return 1;
    }
    cai_actor player = populate(world);
    for (int frame = 1; frame <= FRAMES; frame++) {
        cai_vec3 position = player_at(frame);
        cai_actor_move(world, player, &position);
        cai_tick(world, 1.0F / 60);
    }
    cai_pose poses[MEMBERS] = {0};
    uint64_t hash = 0;
    int through = 0;
    cai_world_get_poses(world, poses, sizeof *poses, MEMBERS, NULL);
    cai_world_get_hash(world, &hash);
    cai_world_destroy(world);
    for (int i = 0; i < MEMBERS; i++)
        through += poses[i].position.x > 0;
    printf("%d through the door, hash %016" PRIx64 "\n", through, hash);
    return through != MEMBERS;
}
