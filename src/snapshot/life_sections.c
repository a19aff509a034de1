// What a snapshot holds of senses, reactions, facing, flocks and patrols' points, and how that is checked.
#include "behaviour/facing.h"
#include "behaviour/flock.h"
#include "behaviour/patrol/patrol.h"
#include "behaviour/response.h"
#include "perception/percepts.h"
#include "snapshot/revive.h"
#include "snapshot/tables.h"
#include "world/behaviours.h"
#include "world/life.h"

// clang-format off
#define ITEM cai_facing
FIELDS_OF(cai_facing, 48);
static const cai_stored_field facing[] = {
    ANY(1, target),
    FINITE(2, point),
    FINITE(3, focus),
    UNIT(4, gaze),
    WHOLE(5, bits, U32, CAI_FACES_POINT | CAI_FACES_FOCUS),
};
#undef ITEM

#define ITEM cai_flock
FIELDS_OF(cai_flock, 32);
static const cai_stored_field flock[] = {
    FINITE(1, cohesion),
    FINITE(2, alignment),
    FINITE(3, separation),
    FINITE(4, huddle),
};
#undef ITEM

#define ITEM cai_awareness
#define TRACE(slot) \
    ANY(10 * (slot) + 10, traces[slot].subject), \
    FINITE(10 * (slot) + 11, traces[slot].place), \
    FLOATS(10 * (slot) + 12, traces[slot].age, 0, EDGE), \
    ANY(10 * (slot) + 13, traces[slot].misses), \
    WHOLE(10 * (slot) + 14, traces[slot].reaction, U16, CAI_REACTION_FLEE), \
    ANY(10 * (slot) + 15, traces[slot].bits)
FIELDS_OF(cai_awareness, 232);
static const cai_stored_field awareness[] = {
    TRACE(0), TRACE(1), TRACE(2), TRACE(3), TRACE(4),
    ANY(1, candidates),
    WHOLE(2, candidate_count, U16, CAI_MAX_CANDIDATES),
    ANY(3, next_candidate),
    ANY(4, visible),
};
#undef ITEM

#define ITEM cai_response
FIELDS_OF(cai_response, 72);
static const cai_stored_field response[] = {
    ANY(1, subject),
    FINITE(2, place),
    FLOATS(3, age, 0, EDGE),
    FINITE(4, goal),
    FINITE(5, post),
    UNIT(6, post_heading),
    UNIT(7, bearing),
    FLOATS(8, timer, 0, EDGE),
    WHOLE(9, reaction, U8, CAI_REACTION_FLEE),
    WHOLE(10, state, U8, CAI_STATE_RETURNING),
    ANY(11, bits),
};
#undef ITEM

#define ITEM cai_patrol_point
FIELDS_OF(cai_patrol_point, 32);
static const cai_stored_field patrol_point[] = {
    ANY(1, owner),
    FINITE(2, place),
    FLOATS(3, wait, 0, EDGE),
    UNIT(4, heading),
};
#undef ITEM

#define ITEM cai_world
static const cai_stored_field world[] = {
    ANY(1, sim.life.patrol_points_kept),
};
#undef ITEM

const cai_section cai_life_sections[] = {
    LIST(80, life.patrol_points, UINT32_MAX / 4, TABLE(patrol_point)),
    SINGLE(81, TABLE(world)),
    COLUMN(120, life.facings, TABLE(facing)),
    COLUMN(121, life.awareness, TABLE(awareness)),
    COLUMN(122, life.responses, TABLE(response)),
    COLUMN(1170, life.flocks, TABLE(flock)),
    {0},
};
// clang-format on

static bool owns_its_points(const cai_sim *sim, uint32_t row) {
    const cai_patrol *patrol = cai_patrol_of(sim, row);
    bool owns = patrol->first + patrol->count <= CAI_COUNT(sim->life.patrol_points);
    for (uint32_t i = 0; owns && i < patrol->count; i++) {
        owns = sim->life.patrol_points[patrol->first + i].owner == sim->bodies.pool.ids[row];
    }
    return owns;
}

static bool fits_its_reaction(const cai_response *its) {
    const uint32_t pursuit = CAI_STATE_BIT(ALERT) | CAI_STATE_BIT(INVESTIGATING) | CAI_STATE_BIT(SEARCHING) |
                             CAI_STATE_BIT(RETURNING);
    const uint32_t states[] = {
        [CAI_REACTION_NONE] = CAI_STATE_BIT(IDLE),
        [CAI_REACTION_INVESTIGATE] = pursuit,
        [CAI_REACTION_CHASE] = pursuit | CAI_STATE_BIT(CHASING),
        [CAI_REACTION_FLEE] = CAI_STATE_BIT(ALERT) | CAI_STATE_BIT(FLEEING) | CAI_STATE_BIT(CORNERED),
    };
    return states[its->reaction] >> its->state & 1;
}

// A column that was all zero is not in the snapshot.
static bool reserve_columns(cai_sim *sim) {
    bool reserved = (!(sim->life.awareness || sim->life.responses) || cai_reserve_senses(sim)) &&
                    (sim->population[CAI_BEHAVIOUR_ROAM] == 0 || cai_reserve_flocks(sim));
    for (uint32_t i = 0; i < cai_pool_size(&sim->bodies.breed_pool); i++) {
        reserved = reserved && cai_reserve_senses_for(sim, &sim->bodies.breeds[i].desc);
    }
    return reserved;
}

cai_result cai_revive_life(cai_world *trial) {
    cai_sim *sim = &trial->sim;
    CAI_TRY(cai_check_memory(trial, reserve_columns(sim)));
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        CAI_INSIST(trial, !cai_behaves_as(sim, row, CAI_BEHAVIOUR_PATROL) || owns_its_points(sim, row),
                   "a patrol's points are missing");
        CAI_INSIST(trial, !sim->life.responses || fits_its_reaction(&sim->life.responses[row]),
                   "a creature's state is not of its reaction");
    }
    return CAI_OK;
}
