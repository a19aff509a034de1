/* A game built against the frozen 1.0 header, which must run on every later library.
 *
 * Each struct that the library fills is a heap block of exactly its 1.0 size, so AddressSanitizer
 * sees a copy that goes past it.
 */
#include <creatureai/creatureai.h>

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) require(condition, #condition)
#define CALL(call) require((call) == CAI_OK, #call)

enum {
    CREATURES = 3,
    TRAPPED_TAG = 77
};
static const float WALL_X = 6;
static cai_world *world;

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "%s failed. %s\n", what, world ? cai_world_get_error(world) : "");
        exit(EXIT_FAILURE);
    }
}

static void *sized_block(uint32_t size) {
    uint32_t *block = calloc(1, size);
    REQUIRE(block != NULL);
    *block = size;
    return block;
}

static void CAI_CALL cast_at_wall(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    REQUIRE(ray->struct_size >= sizeof *ray && hit->struct_size >= sizeof *hit);
    float distance = ray->direction.x > 0 ? (WALL_X - ray->origin.x) / ray->direction.x : -1;
    if (distance >= 0 && distance <= ray->length) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = distance;
        hit->normal = (cai_vec3){-1, 0, 0};
    }
}

static void create_world(void) {
    cai_world_desc *desc = sized_block(sizeof *desc);
    CALL(cai_world_desc_init(desc, sizeof *desc));
    desc->flat = 1;
    desc->raycast = cast_at_wall;
    CALL(cai_world_create(desc, &world));
    CALL(cai_world_get_desc(world, desc));
    REQUIRE(desc->struct_size == sizeof *desc && desc->raycast == cast_at_wall && desc->step_rate == 60);
    free(desc);
}

/* Makes an object from `settings`, changed by `change`, and reads it back. */
#define CREATE(kind, handle, change, ...)                                                                    \
    do {                                                                                                     \
        cai_##kind##_desc *settings = sized_block(sizeof *settings);                                         \
        CALL(cai_##kind##_desc_init(world, settings, sizeof *settings));                                     \
        (void)(change);                                                                                      \
        CALL(cai_##kind##_create(world, settings, __VA_ARGS__));                                             \
        CALL(cai_##kind##_get_desc(world, handle, settings));                                                \
        REQUIRE(settings->struct_size == sizeof *settings);                                                  \
        free(settings);                                                                                      \
    } while (0)

/* One walker heads for a trap, a follower and a herd member keep a player company. */
static void populate(cai_creature creatures[CREATURES]) {
    cai_actor player;
    cai_species species;
    cai_zone trap;
    cai_path path;
    cai_herd herd;
    const cai_vec3 nodes[] = {{0, 0, 20}, {-20, 0, 20}};
    CREATE(actor, player, (settings->position = (cai_vec3){-6, 0, 22}), &player);
    CREATE(species, species, settings->personality = 0, &species);
    CREATE(zone, trap, (settings->role = CAI_ZONE_TRAP, settings->position.x = 4), NULL, &trap);
    CREATE(path, path, settings->target = player, nodes, 2, NULL, 0, &path);
    CREATE(herd, herd, settings->target = player, &herd);
    CREATE(creature, creatures[0], (settings->species = species, settings->user_data = TRAPPED_TAG),
           &creatures[0]);
    CREATE(creature, creatures[1], (settings->path = path, settings->position = nodes[0]), &creatures[1]);
    CREATE(creature, creatures[2], (settings->herd = herd, settings->position = (cai_vec3){-6, 0, 26}),
           &creatures[2]);
}

static int play_and_count_trappings(void) {
    int trappings = 0;
    cai_event *event = sized_block(sizeof *event);
    for (int frame = 0; frame < 300; frame++) {
        CALL(cai_tick(world, 1.0F / 60));
        uint32_t total = 0;
        CALL(cai_world_get_events(world, 0, NULL, sizeof *event, 0, &total));
        for (uint32_t i = 0; i < total; i++) {
            CALL(cai_world_get_events(world, i, event, sizeof *event, 1, NULL));
            trappings += event->type == CAI_EVENT_TRAPPED && event->user_data == TRAPPED_TAG;
        }
    }
    free(event);
    return trappings;
}

static void check_outcome(const cai_creature creatures[CREATURES]) {
    cai_pose *poses = sized_block(CREATURES * sizeof *poses);
    CALL(cai_creatures_get_poses(world, creatures, poses, sizeof *poses, CREATURES));
    REQUIRE(poses[0].state == CAI_STATE_TRAPPED && poses[0].position.x > 2 && poses[0].position.x < WALL_X);
    REQUIRE(poses[1].creature.id == creatures[1].id && poses[1].position.x < -2);
    free(poses);

    cai_creature_status *status = sized_block(sizeof *status);
    CALL(cai_creature_get_status(world, creatures[2], status));
    REQUIRE(status->behaviour == CAI_BEHAVIOUR_HERD);
    free(status);

    cai_stats *stats = sized_block(sizeof *stats);
    CALL(cai_world_get_stats(world, stats));
    REQUIRE(stats->creatures == CREATURES && stats->steps == 300);
    free(stats);
}

int main(void) {
    REQUIRE(cai_version() >= CAI_VERSION && cai_version() / 10000 == CAI_VERSION_MAJOR);
    cai_creature creatures[CREATURES];
    create_world();
    populate(creatures);
    REQUIRE(play_and_count_trappings() == 1);
    check_outcome(creatures);
    CALL(cai_world_destroy(world));
    return EXIT_SUCCESS;
}
