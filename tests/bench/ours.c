#include "contender.h"
#include "pool.h"

#include <math.h>
#include <stdlib.h>

typedef struct ours {
    contender base;
    const workload *work;
    tile_map level;
    int herds;
    cai_actor *actors;
    cai_vec3 *targets;
    cai_pose *poses;
} ours;

void must(const cai_world *world, cai_result result) {
    if (result != CAI_OK) {
        (void)fprintf(stderr, "%s: %s\n", cai_result_name(result), cai_world_get_error(world));
        exit(EXIT_FAILURE);
    }
}

static void CAI_CALL cast_at_open_ground(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    if (ray->origin.y >= 0 && ray->direction.y < 0 && ray->origin.y <= -ray->direction.y * ray->length) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = ray->origin.y / -ray->direction.y;
        hit->normal = (cai_vec3){0, 1, 0};
    }
}

static void tick(contender *base, float seconds) {
    ours *self = (ours *)base;
    cai_world *world = base->world;
    for (int herd = 0; self->work->kind != LAYOUT_RESTING && herd < self->herds; herd++) {
        self->targets[herd] = workload_target(self->work, herd, seconds);
    }
    must(world, cai_actors_move(world, self->actors, self->targets, self->herds));
    must(world, cai_tick(world, TICK));
    must(world, cai_world_get_poses(world, self->poses, sizeof(cai_pose), self->work->creatures, NULL));
}

static cai_vec3 position(contender *base, int creature) {
    return ((ours *)base)->poses[creature].position;
}

static cai_vec3 place(contender *base, int creature) {
    cai_creature_status status = {.struct_size = sizeof status};
    must(base->world,
         cai_creature_get_status(base->world, ((ours *)base)->poses[creature].creature, &status));
    return status.destination;
}

static void destroy(contender *base) {
    ours *self = (ours *)base;
    cai_world_destroy(base->world);
    tiles_free(&self->level);
    free(self->actors);
    free(self->targets);
    free(self->poses);
    free(self);
}

static cai_herd add_herd(ours *self, int index) {
    cai_world *world = self->base.world;
    cai_actor_desc actor = cai_default_actor_desc(world);
    actor.position = self->targets[index] = workload_target(self->work, index, 0);
    actor.layers = 0; /* The peer's targets have no body either. */
    must(world, cai_actor_create(world, &actor, &self->actors[index]));
    cai_herd_desc desc = cai_default_herd_desc(world);
    desc.target = self->actors[index];
    desc.spacing = SPACING;
    cai_herd herd;
    must(world, cai_herd_create(world, &desc, &herd));
    return herd;
}

static void populate(ours *self) {
    cai_world *world = self->base.world;
    cai_species_desc species = cai_default_species_desc(world);
    species.radius = RADIUS;
    species.run_speed = TOP_SPEED;
    cai_creature_desc desc = cai_default_creature_desc(world);
    must(world, cai_species_create(world, &species, &desc.species));
    for (int i = 0; i < self->work->creatures; i++) {
        if (self->herds == 0) {
            desc.heading = (cai_vec3){cosf((float)i), 0, sinf((float)i)};
        } else if (i % HERD_SIZE == 0) {
            desc.herd = add_herd(self, i / HERD_SIZE);
        }
        desc.position = workload_start(self->work, i);
        desc.seed = i + 1;
        must(world, cai_creature_create(world, &desc, &(cai_creature){0}));
    }
}

contender *ours_create(const workload *work, variant kind) {
    ours *self = new_array(1, sizeof *self);
    *self =
        (ours){.base = {tick, position, place, destroy, NULL}, .work = work, .level = workload_level(work)};
    self->herds = work->kind == LAYOUT_WALKERS ? 0 : work->creatures / HERD_SIZE;
    self->actors = new_array(self->herds + 1, sizeof *self->actors);
    self->targets = new_array(self->herds + 1, sizeof *self->targets);
    self->poses = new_array(work->creatures, sizeof *self->poses);

    cai_world_desc desc = cai_default_world_desc();
    desc.flat = kind != OURS_GROUND;
    desc.raycast = self->level.cells ? tiles_raycast : cast_at_open_ground;
    desc.raycast_user = &self->level;
    desc.raycast_thread_safe = kind == OURS_TWO_THREADS;
    desc.parallel_for = kind == OURS_TWO_THREADS ? pool_parallel_for : NULL;
    must(NULL, cai_world_create(&desc, &self->base.world));
    must(self->base.world, cai_world_reserve(self->base.world, work->creatures + self->herds, 0));
    populate(self);
    return &self->base;
}
