/* libcreatureai at a crowd's workload, with default settings. */
#include "contender.h"
#include "host.h"
#include "pool.h"

#include <math.h>
#include <stdlib.h>

#define WALKERS_PER_CHANGE 10

typedef struct ours {
    contender base;
    const workload *work;
    tile_map level;
    int target_count;
    cai_actor *actors;
    cai_vec3 *targets;
    cai_pose *poses;
    uint64_t random;
} ours;

static void CAI_CALL cast_at_open_ground(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user;
    if (ray->origin.y >= 0 && ray->direction.y < 0 && ray->origin.y <= -ray->direction.y * ray->length) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = ray->origin.y / -ray->direction.y;
        hit->normal = (cai_vec3){0, 1, 0};
    }
}

/* Every storey has the same tiles. */
static void CAI_CALL cast_at_storeys(void *user, const cai_ray *ray, cai_hit *hit) {
    cai_ray lowered = *ray;
    lowered.origin.y -= STOREY_HEIGHT * (float)(int)(ray->origin.y / STOREY_HEIGHT);
    tiles_raycast(user, &lowered, hit);
}

/* Cubes of 1 m, anywhere in the level. */
static void announce_changes(ours *self) {
    float side = (float)self->level.width;
    for (int i = 0; i < self->work->creatures / WALKERS_PER_CHANGE; i++) {
        cai_vec3 low = {side * random_share(&self->random), 0, 0};
        low.z = side * random_share(&self->random);
        cai_vec3 high = {low.x + 1, 1, low.z + 1};
        must(self->base.world, cai_world_announce_change(self->base.world, &low, &high));
    }
}

static void tick(contender *base, float seconds) {
    ours *self = (ours *)base;
    cai_world *world = base->world;
    for (int target = 0; self->work->kind != LAYOUT_RESTING && target < self->target_count; target++) {
        self->targets[target] = workload_target(self->work, target, seconds);
    }
    must(world, cai_actors_move(world, self->actors, self->targets, self->target_count));
    if (self->work->kind == LAYOUT_CHANGES) {
        announce_changes(self);
    }
    must(world, cai_tick(world, TICK));
    must(world, cai_world_get_poses(world, self->poses, sizeof(cai_pose), self->work->creatures, NULL));
}

static cai_vec3 position(contender *base, int creature) {
    return ((ours *)base)->poses[creature].position;
}

static int place(contender *base, int creature) {
    cai_creature_status status = {.struct_size = sizeof status};
    must(base->world,
         cai_creature_get_status(base->world, ((ours *)base)->poses[creature].creature, &status));
    return status.place == CAI_NO_INDEX ? 0 : (int)status.place;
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

static cai_actor actor_for(ours *self, int target) {
    cai_world *world = self->base.world;
    if (self->actors[target].id == 0) {
        cai_actor_desc desc = cai_default_actor_desc(world);
        desc.position = self->targets[target] = workload_target(self->work, target, 0);
        desc.layers = 0; /* The peer's targets have no body either. */
        must(world, cai_actor_create(world, &desc, &self->actors[target]));
    }
    return self->actors[target];
}

static cai_herd add_herd(cai_world *world, cai_actor target) {
    cai_herd_desc desc = cai_default_herd_desc(world);
    desc.target = target;
    desc.spacing = SPACING;
    cai_herd herd;
    must(world, cai_herd_create(world, &desc, &herd));
    return herd;
}

static void populate(ours *self) {
    cai_world *world = self->base.world;
    const workload *work = self->work;
    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.species = add_species(world);
    for (int i = 0; i < work->creatures; i++) {
        if (workload_has_walkers(work)) {
            desc.heading = (cai_vec3){cosf((float)i), 0, sinf((float)i)};
        } else if (work->kind != LAYOUT_HORDE && i % HERD_SIZE == 0) {
            desc.herd = add_herd(world, actor_for(self, workload_target_of(work, i)));
        }
        desc.position = workload_start(work, i);
        desc.seed = i + 1;
        cai_creature creature;
        must(world, cai_creature_create(world, &desc, &creature));
        if (work->kind == LAYOUT_HORDE) {
            cai_actor target = actor_for(self, workload_target_of(work, i));
            must(world, cai_creature_chase(world, creature, target.id, CAI_GAIT_RUN, 0));
        }
    }
}

static cai_raycast_fn raycast_for(const ours *self) {
    if (self->work->kind == LAYOUT_STOREYS) {
        return cast_at_storeys;
    }
    return self->level.cells ? tiles_raycast : cast_at_open_ground;
}

contender *ours_create(const workload *work, variant kind) {
    ours *self = new_array(1, sizeof *self);
    *self = (ours){.base = {tick, position, place, destroy, NULL},
                   .work = work,
                   .level = workload_level(work),
                   .target_count = workload_target_count(work)};
    self->actors = new_array(self->target_count + 1, sizeof *self->actors);
    self->targets = new_array(self->target_count + 1, sizeof *self->targets);
    self->poses = new_array(work->creatures, sizeof *self->poses);

    cai_world_desc desc = cai_default_world_desc();
    desc.flat = kind == OURS_FLAT;
    desc.raycast = raycast_for(self);
    desc.raycast_user = &self->level;
    desc.raycast_thread_safe = kind == OURS_TWO_THREADS;
    desc.parallel_for = kind == OURS_TWO_THREADS ? pool_parallel_for : NULL;
    must(NULL, cai_world_create(&desc, &self->base.world));
    must(self->base.world, cai_world_reserve(self->base.world, work->creatures + self->target_count, 0));
    populate(self);
    return &self->base;
}
