#include "api/modifier.h"

#include "behaviour/influence.h"
#include "world/objects.h"

#include <float.h>

#define LONGEST_SECONDS 1e6

#define FIELD(...) CAI_FIELD(cai_modifier, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(overrides, WHOLE, 0, 2 * CAI_OVERRIDE_TAG - 1, 0),
    FIELD(priority, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(bias, WHOLE, 0, CAI_BIAS_RIGHT, CAI_BIAS_NONE),
    FIELD(centering, WHOLE, 0, CAI_CENTERING_CLEAR, CAI_CENTERING_OFF),
    FIELD(centering_distance, LENGTH, 0, 100, 0.75),
    FIELD(speed_scale, NUMBER, 0.01, 20, 1),
    FIELD(direction, HEADING, 0, 0, 0),
    FIELD(stand_still, WHOLE, 0, 1, 1),
    FIELD(avoid_ledges, WHOLE, 0, 1, 1),
    FIELD(tag, WHOLE, CAI_STATE_FIRST_TAG, UINT16_MAX, CAI_STATE_FIRST_TAG),
};
const cai_layout cai_modifier_layout = CAI_LAYOUT(cai_modifier, 52, fields);

cai_result cai_modifier_init(cai_world *world, cai_modifier *modifier, uint32_t size) {
    return cai_init_desc(world, &cai_modifier_layout, modifier, size);
}

cai_effect cai_effect_of(cai_world *world, const cai_modifier *modifier) {
    cai_effect effect = {
        .priority = modifier->priority,
        .centering_distance = modifier->centering_distance / world->desc.units_per_metre,
        .speed_scale = modifier->speed_scale,
        .overrides = (uint16_t)modifier->overrides,
        .tag = (uint16_t)modifier->tag,
        .bias = (uint8_t)modifier->bias,
        .centering = (uint8_t)modifier->centering,
        .stand_still = (uint8_t)modifier->stand_still,
        .avoid_ledges = (uint8_t)modifier->avoid_ledges,
    };
    cai_read_heading(world, "direction", &modifier->direction, &effect.direction);
    return effect;
}

static cai_modifier modifier_of(const cai_frame *frame, const cai_effect *effect) {
    return (cai_modifier){
        .struct_size = sizeof(cai_modifier),
        .overrides = effect->overrides,
        .priority = effect->priority,
        .bias = effect->bias,
        .centering = effect->centering,
        .centering_distance = effect->centering_distance * frame->units_per_metre,
        .speed_scale = effect->speed_scale,
        .direction = cai_direction_to_host(frame, cai_lift(effect->direction, 0)),
        .stand_still = effect->stand_still,
        .avoid_ledges = effect->avoid_ledges,
        .tag = effect->tag,
    };
}

static void fill_slot(cai_sim *sim, uint32_t row, uint32_t slot, cai_effect effect, float seconds) {
    sim->influences[row].given[slot] = effect;
    sim->influences[row].seconds_left[slot] = (double)seconds;
    cai_resolve_influence(sim, row);
}

cai_result cai_creature_set_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                     const cai_modifier *modifier, float seconds) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_NEED(world, modifier);
    cai_modifier read;
    CAI_TRY(cai_check_range(world, "slot", slot, 0, CAI_MAX_MODIFIERS - 1));
    CAI_TRY(cai_read_desc(world, &cai_modifier_layout, modifier, &read));
    if (seconds != CAI_UNTIL_REMOVED) {
        CAI_TRY(cai_check_range(world, "seconds", (double)seconds, 0, LONGEST_SECONDS));
        seconds = cai_max(seconds, FLT_EPSILON); // 0 marks an empty slot
    }
    CAI_TRY(cai_check_memory(world, cai_reserve_influences(&world->sim)));
    fill_slot(&world->sim, cai_slot_of(world, creature.id), slot, cai_effect_of(world, &read), seconds);
    return CAI_OK;
}

cai_result cai_creature_get_modifier(cai_world *world, cai_creature creature, uint32_t slot,
                                     cai_modifier *modifier, float *seconds) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_range(world, "slot", slot, 0, CAI_MAX_MODIFIERS - 1));
    const cai_influence *influence =
        world->sim.influences ? &world->sim.influences[cai_slot_of(world, creature.id)] : NULL;
    double left = influence ? influence->seconds_left[slot] : 0;
    cai_modifier present;
    cai_fill_defaults(&cai_modifier_layout, world->desc.units_per_metre, &present);
    if (influence && left != 0) {
        present = modifier_of(&world->sim.bodies.frame, &influence->given[slot]);
    }
    CAI_TRY(cai_give_desc(world, &cai_modifier_layout, &present, modifier));
    if (seconds) {
        *seconds = (float)left;
    }
    return CAI_OK;
}

cai_result cai_creature_remove_modifier(cai_world *world, cai_creature creature, uint32_t slot) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_range(world, "slot", slot, 0, CAI_MAX_MODIFIERS - 1));
    if (world->sim.influences) {
        fill_slot(&world->sim, cai_slot_of(world, creature.id), slot, (cai_effect){0}, 0);
    }
    return CAI_OK;
}

cai_result cai_creature_clear_modifiers(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    for (uint32_t slot = 0; world->sim.influences && slot < CAI_MAX_MODIFIERS; slot++) {
        world->sim.influences[cai_slot_of(world, creature.id)].lasting = (cai_effect){0};
        fill_slot(&world->sim, cai_slot_of(world, creature.id), slot, (cai_effect){0}, 0);
    }
    return CAI_OK;
}
