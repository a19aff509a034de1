// The walker as the world sees it.
#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/walker/machine.h"

// clang-format off
#define ITEM cai_walker
FIELDS_OF(cai_walker, 80);
static const cai_stored_field saved[] = {
    UNIT(1, course),
    UNIT(2, goal),
    ANY(3, random),
};
static const cai_stored_field cached[] = {
    FINITE(1, timer),
    FINITE(2, leg),
    FINITE(3, look_in),
    FINITE(4, wall_in),
    FINITE(5, goal_in),
    FINITE(6, measure_in),
    FINITE(7, shift),
    FINITE(8, error),
    FLOATS(9, best_cost, -HUGE_VAL, HUGE_VAL),
    ANY(10, waits),
    ANY(11, candidate),
    ANY(12, best),
    SWITCH(13, favours_left),
    ANY(14, setbacks),
    ANY(15, bits),
    ANY(16, measures),
    FLOATS(17, wall, -2, 2),
    FINITE(18, graze_in),
    WHOLE(19, rule, U8, CAI_CENTERING_CLEAR),
    SWITCH(22, turned_back),
};
#undef ITEM
// clang-format on

static void start(cai_sim *sim, uint32_t row, uint32_t owner) {
    (void)owner;
    cai_walker_of(sim, row)->random = sim->bodies.traits[row].seed;
    cai_reset_walker(sim, row);
}

static void turn(cai_sim *sim, uint32_t row, cai_vec2 rotation) {
    cai_walker *walker = cai_walker_of(sim, row);
    walker->course = cai_unit_or(cai_rotate(walker->course, rotation), rotation);
    walker->goal = cai_unit_or(cai_rotate(walker->goal, rotation), rotation);
    walker->wall = cai_unit_or(cai_rotate(walker->wall, rotation), (cai_vec2){0, 0});
}

const cai_behaviour_type cai_walker_type = {
    .name = "walkers",
    .colour = 0xE8D040,
    .states =
        CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(WALKING) | CAI_STATE_BIT(ROTATING) | CAI_STATE_BIT(CENTERING),
    .every_step = true,
    .upsets = CAI_HAS_NEIGHBOURS | CAI_LEVEL_CHANGED,
    .mind_size = sizeof(cai_walker),
    .tag = 110,
    .saved = {TABLE(saved)},
    .cached = {TABLE(cached)},
    .think = cai_walker_think,
    .start = start,
    .displace = cai_reset_walker,
    .turn = turn,
};
