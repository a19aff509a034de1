// What creatures face, and where they look.
#include "behaviour/facing.h"
#include "api/call.h"
#include "world/life.h"

static cai_result face(cai_world *world, cai_creature creature, uint64_t target, const cai_point *point) {
    cai_life *life = &world->sim.life;
    if (!life->facings && !target && !point) {
        return CAI_OK;
    }
    CAI_TRY(cai_check_memory(world, cai_reserve_facings(&world->sim)));
    cai_facing *facing = &life->facings[cai_slot_of(world, creature.id)];
    facing->target = target;
    facing->point = point ? *point : (cai_point){0, 0, 0};
    facing->bits = (facing->bits & CAI_FACES_FOCUS) | (point ? CAI_FACES_POINT : 0);
    return CAI_OK;
}

cai_result cai_creature_face(cai_world *world, cai_creature creature, const cai_vec3 *point) {
    CAI_ENTER_CREATURE(world, creature);
    cai_point place;
    if (point) {
        CAI_TRY(cai_read_point(world, "point", point, &place));
    }
    return face(world, creature, 0, point ? &place : NULL);
}

cai_result cai_creature_watch(cai_world *world, cai_creature creature, uint64_t target) {
    CAI_ENTER_CREATURE(world, creature);
    if (target) {
        CAI_TRY(cai_check_target(world, "target", target));
    }
    if (target == creature.id) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "target is the creature itself");
    }
    return face(world, creature, target, NULL);
}

cai_result cai_creatures_get_looks(cai_world *world, const cai_creature *creatures, cai_vec3 *looks,
                                   uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_creatures(world, creatures, count));
    CAI_TRY(cai_check_list(world, "looks", looks, sizeof *looks, sizeof *looks, count));
    const cai_sim *sim = &world->sim;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = cai_slot_of(world, creatures[i].id);
        const cai_gaze *gaze = sim->life.facings ? &sim->life.facings[row].gaze : NULL;
        cai_vec2 look = cai_look_in_pose(&sim->bodies, row, gaze, cai_pose_blend(world));
        looks[i] = cai_direction_to_host(&sim->bodies.frame, cai_lift(look, 0));
    }
    return CAI_OK;
}
