// The host lets a creature roam.
#include "behaviour/roam/roam.h"
#include "api/desc.h"
#include "world/life.h"

#define FIELD(...) CAI_FIELD(cai_roam_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(radius, LENGTH, 0, 10000, 10),  FIELD(zone, HANDLE, 0, CAI_KIND_ZONE, 0),
    FIELD(pause_time, NUMBER, 0, 600, 4), FIELD(speed_scale, NUMBER, 0.05, 1, 0.5),
    FIELD(flocking, NUMBER, 0, 1, 0.5),   FIELD(group, WHOLE, 0, CAI_ANY_BITS, 0),
};
static const cai_layout layout = CAI_LAYOUT(cai_roam_desc, 32, fields);

cai_result cai_roam_desc_init(cai_world *world, cai_roam_desc *desc, uint32_t size) {
    return cai_init_desc(world, &layout, desc, size);
}

cai_result cai_creature_roam(cai_world *world, cai_creature creature, const cai_vec3 *home,
                             const cai_roam_desc *desc) {
    CAI_ENTER_CREATURE(world, creature);
    cai_sim *sim = &world->sim;
    uint32_t row = cai_slot_of(world, creature.id);
    cai_point centre = cai_feet(&sim->bodies.now[row]);
    if (home) {
        CAI_TRY(cai_read_point(world, "home", home, &centre));
    }
    cai_roam_desc read = cai_default_roam_desc(world);
    if (desc) {
        CAI_TRY(cai_read_desc(world, &layout, desc, &read));
    }
    cai_convert_desc(&layout, world->desc.units_per_metre, &read);
    CAI_TRY(cai_check_memory(world, cai_reserve_flocks(sim)));
    CAI_TRY(cai_keep_behaving(world, creature, CAI_BEHAVIOUR_ROAM));
    cai_roamer *roamer = cai_roamer_of(sim, row);
    *roamer = (cai_roamer){read.zone.id,     centre,        read.radius, read.pause_time,
                           read.speed_scale, read.flocking, read.group,  roamer->grazing};
    return CAI_OK;
}
