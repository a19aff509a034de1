#include "api/desc.h"
#include "base/trig.h"
#include "world/life.h"
#include "world/objects.h"

#define PI ((double)CAI_PI)

#define FIELD(...) CAI_FIELD(cai_species_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(radius, LENGTH, 0.02, 20, 0.3),
    FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(height, LENGTH, 0.02, 100, 1.1),
    FIELD(walk_speed, LENGTH, 0.01, 100, 2),
    FIELD(run_speed, LENGTH, 0.01, 100, 5),
    FIELD(acceleration, LENGTH, 0.1, 1000, 10),
    FIELD(turn_rate, NUMBER, 0.1, 100, 3 * PI),
    FIELD(step_height, LENGTH, 0, 100, 0.3),
    FIELD(max_drop, LENGTH, 0, 100, 0.5),
    FIELD(max_slope, NUMBER, 0, 1.4, PI / 4),
    FIELD(gravity, LENGTH, 0.1, 1000, 9.81),
    FIELD(avoid_ledges, WHOLE, 0, 1, 1),
    FIELD(personality, NUMBER, 0, 1, 1),
    FIELD(steering, WHOLE, 0, CAI_STEERING_SCORED, CAI_STEERING_FAN),
    FIELD(look_ahead, LENGTH, 0.01, 50, 0.3),
    FIELD(fan_rays, WHOLE, 1, 8, 3),
    FIELD(fan_range, LENGTH, 0.05, 100, 1.4),
    FIELD(turn_snap, NUMBER, 0, PI / 2, 0),
    FIELD(same_way_angle, NUMBER, 0, PI, PI / 4),
    FIELD(wait_time, NUMBER, 0, 600, 0.75),
    FIELD(wait_retries, WHOLE, 0, 1000, 3),
    FIELD(centering, WHOLE, 0, CAI_CENTERING_CLEAR, CAI_CENTERING_OFF),
    FIELD(centering_distance, LENGTH, 0, 100, 0.75),
    FIELD(centering_dead_band, LENGTH, 0.001, 10, 0.04),
    FIELD(centering_range, LENGTH, 0.1, 100, 3),
    FIELD(obstacle_weight, NUMBER, 0, 1000, 4),
    FIELD(creature_weight, NUMBER, 0, 1000, 2),
    FIELD(goal_weight, NUMBER, 0, 1000, 1),
    FIELD(jump_distance, LENGTH, 0, 100, 0),
    FIELD(jump_height, LENGTH, 0, 100, 0),
    FIELD(jump_drop, LENGTH, 0, 100, 0),
    FIELD(notices, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(flees_from, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(chases, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(investigates, WHOLE, 0, CAI_ANY_BITS, 0),
    FIELD(sight_mask, WHOLE, 0, CAI_ANY_BITS, CAI_ANY_BITS),
    FIELD(sight_range, LENGTH, 0, 10000, 15),
    FIELD(sight_angle, NUMBER, 0, 2 * PI, 2 * PI / 3),
    FIELD(hearing_range, LENGTH, 0, 10000, 30),
    FIELD(alarm_range, LENGTH, 0, 10000, 5),
    FIELD(flee_distance, LENGTH, 0, 10000, 6),
    FIELD(calm_time, NUMBER, 0, 600, 4),
    FIELD(search_time, NUMBER, 0, 600, 4),
    FIELD(neck_angle, NUMBER, 0, PI, 2),
    FIELD(glance_angle, NUMBER, 0, PI, 0.9),
    FIELD(reserved, WHOLE, 0, 0, 0),
};
const cai_layout cai_species_layout = CAI_LAYOUT(cai_species_desc, 120, fields);

cai_result cai_species_desc_init(cai_world *world, cai_species_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_species_layout, desc, size);
}

static void tune(cai_world *world, cai_species species, const cai_species_desc *desc) {
    cai_species_desc tuning = *desc;
    cai_convert_desc(&cai_species_layout, world->desc.units_per_metre, &tuning);
    cai_tune_species(&world->sim, cai_slot_of(world, species.id), desc, &tuning);
}

cai_result cai_species_create(cai_world *world, const cai_species_desc *desc, cai_species *species) {
    CAI_ENTER(world);
    CAI_NEED(world, species);
    cai_species_desc read;
    CAI_TRY(cai_read_desc(world, &cai_species_layout, desc, &read));
    cai_pool *pool = &world->sim.bodies.breed_pool;
    CAI_TRY(cai_check_count(world, pool, CAI_MAX_OBJECTS + 1, "species, with the default one"));
    CAI_TRY(cai_check_memory(world,
                             cai_reserve_species(&world->sim) && cai_reserve_senses_for(&world->sim, &read)));
    species->id = cai_pool_add(pool, CAI_KIND_SPECIES);
    tune(world, *species, &read);
    return CAI_OK;
}

cai_result cai_species_destroy(cai_world *world, cai_species species) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "species", species.id, CAI_KIND_SPECIES));
    cai_remove_species(&world->sim, cai_slot_of(world, species.id));
    return CAI_OK;
}

cai_result cai_species_get_desc(cai_world *world, cai_species species, cai_species_desc *desc) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "species", species.id, CAI_KIND_SPECIES));
    return cai_give_desc(world, &cai_species_layout,
                         &world->sim.bodies.breeds[cai_slot_of(world, species.id)].desc, desc);
}

cai_result cai_species_set_desc(cai_world *world, cai_species species, const cai_species_desc *desc) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_handle(world, "species", species.id, CAI_KIND_SPECIES));
    cai_species_desc read;
    CAI_TRY(cai_read_desc(world, &cai_species_layout, desc, &read));
    CAI_TRY(cai_check_memory(world, cai_reserve_senses_for(&world->sim, &read)));
    tune(world, species, &read);
    return CAI_OK;
}
