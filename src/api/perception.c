// Noises, queries, percepts, and reactions on demand.
#include "api/desc.h"
#include "behaviour/reaction/reaction.h"
#include "perception/hearing.h"
#include "world/life.h"

#define FIRST_PERCEPT_SIZE 32

#define FIELD(...) CAI_FIELD(cai_noise_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(layers, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(source, WIDE, 0, 0, 0),
    FIELD(position, POINT, 0, 0, 0),
    FIELD(range, LENGTH, 0, 10000, 10),
};
static const cai_layout layout = CAI_LAYOUT(cai_noise_desc, 32, fields);

cai_result cai_noise_desc_init(cai_world *world, cai_noise_desc *desc, uint32_t size) {
    return cai_init_desc(world, &layout, desc, size);
}

cai_result cai_world_make_noise(cai_world *world, const cai_noise_desc *desc) {
    CAI_ENTER(world);
    cai_noise_desc noise;
    CAI_TRY(cai_read_desc(world, &layout, desc, &noise));
    if (noise.source) {
        CAI_TRY(cai_check_target(world, "cai_noise_desc.source", noise.source));
    }
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;
    if (!sim->life.responses) {
        return CAI_OK;
    }
    CAI_TRY(cai_check_memory(world, cai_reserve_nearby(sim)));
    cai_convert_desc(&layout, world->desc.units_per_metre, &noise);
    cai_point place = cai_point_from_host(&bodies->frame, noise.position);
    uint32_t own_species = cai_id_is(noise.source, CAI_KIND_CREATURE)
                               ? bodies->traits[cai_slot_of(world, noise.source)].species
                               : CAI_NO_SPECIES;
    cai_find_nearby(&sim->life.nearby, bodies, place, noise.range, CAI_MARK_CREATURE);
    const cai_ranked *found = sim->life.nearby.found;
    for (uint32_t i = 0; i < CAI_COUNT(found); i++) {
        uint32_t row = found[i].item;
        const cai_species_desc *species = cai_tuning(bodies, row);
        if ((noise.layers & cai_layers_sensed(species)) && found[i].rank < species->hearing_range &&
            bodies->traits[row].species != own_species && !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            cai_hear(bodies, row, &sim->life.awareness[row],
                     &(cai_sound){noise.source, place, 0, cai_reaction_to(species, noise.layers), false});
        }
    }
    return CAI_OK;
}

cai_result cai_world_find_creatures(cai_world *world, const cai_vec3 *point, float radius, uint32_t layers,
                                    cai_creature *creatures, uint32_t capacity, uint32_t *total) {
    CAI_ENTER(world);
    cai_sim *sim = &world->sim;
    float units = world->desc.units_per_metre;
    cai_point centre;
    CAI_TRY(cai_read_point(world, "point", point, &centre));
    CAI_TRY(cai_check_range(world, "radius", (double)radius, 0, 4.0 * CAI_MAX_COORDINATE * (double)units));
    CAI_TRY(cai_check_list(world, "creatures", creatures, sizeof *creatures, sizeof *creatures, capacity));
    CAI_TRY(cai_check_memory(world, cai_reserve_nearby(sim)));
    cai_find_nearby(&sim->life.nearby, &sim->bodies, centre, radius / units, layers);
    uint32_t count = CAI_COUNT(sim->life.nearby.found);
    for (uint32_t i = 0; i < cai_min_u32(count, capacity); i++) {
        creatures[i].id = sim->bodies.pool.ids[cai_heap_pop(sim->life.nearby.found).item];
    }
    return cai_give_total(total, count);
}

cai_result cai_creature_get_percepts(cai_world *world, cai_creature creature, cai_percept *percepts,
                                     uint32_t stride, uint32_t capacity, uint32_t *total) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_list(world, "percepts", percepts, stride, FIRST_PERCEPT_SIZE, capacity));
    const cai_sim *sim = &world->sim;
    uint32_t count = 0;
    for (uint32_t slot = 0; sim->life.responses && slot < CAI_MAX_PERCEPTS; slot++) {
        const cai_awareness *awareness = &sim->life.awareness[cai_slot_of(world, creature.id)];
        const cai_trace *trace = &awareness->traces[slot];
        if (cai_is_percept(awareness, slot) && count++ < capacity) {
            cai_percept percept = {trace->subject, cai_point_to_host(&sim->bodies.frame, trace->place),
                                   trace->age, cai_sense_of(awareness, slot),
                                   (trace->bits & CAI_TRACE_IN_SIGHT) != 0};
            cai_copy_out((char *)percepts + (size_t)(count - 1) * stride, stride, &percept, sizeof percept);
        }
    }
    return cai_give_total(total, count);
}

cai_result cai_creature_flee(cai_world *world, cai_creature creature, uint64_t threat) {
    CAI_ENTER_CREATURE(world, creature);
    CAI_TRY(cai_check_target(world, "threat", threat));
    if (threat == creature.id) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "threat is the creature itself");
    }
    cai_sim *sim = &world->sim;
    CAI_TRY(cai_check_memory(world, cai_reserve_senses(sim)));
    uint32_t slot = cai_slot_of(world, threat);
    cai_point place =
        cai_id_is(threat, CAI_KIND_ACTOR) ? sim->bodies.actors[slot].goal : cai_feet(&sim->bodies.now[slot]);
    cai_order_reaction(sim, cai_slot_of(world, creature.id), CAI_REACTION_FLEE, threat, place);
    return CAI_OK;
}

cai_result cai_creature_investigate(cai_world *world, cai_creature creature, const cai_vec3 *point) {
    CAI_ENTER_CREATURE(world, creature);
    cai_point place;
    CAI_TRY(cai_read_point(world, "point", point, &place));
    CAI_TRY(cai_check_memory(world, cai_reserve_senses(&world->sim)));
    cai_order_reaction(&world->sim, cai_slot_of(world, creature.id), CAI_REACTION_INVESTIGATE, 0, place);
    return CAI_OK;
}

cai_result cai_creature_calm(cai_world *world, cai_creature creature) {
    CAI_ENTER_CREATURE(world, creature);
    cai_sim *sim = &world->sim;
    uint32_t row = cai_slot_of(world, creature.id);
    if (sim->life.responses) {
        cai_forget_traces(&sim->bodies, row, &sim->life.awareness[row]);
        cai_resume_behaviour(sim, row);
    }
    return CAI_OK;
}
