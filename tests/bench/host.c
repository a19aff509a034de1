#include "host.h"

#include "workload.h"

#include <stdlib.h>

void must(const cai_world *world, cai_result result) {
    if (result != CAI_OK) {
        (void)fprintf(stderr, "%s: %s\n", cai_result_name(result), cai_world_get_error(world));
        exit(EXIT_FAILURE);
    }
}

cai_species add_species(cai_world *world) {
    cai_species_desc desc = cai_default_species_desc(world);
    desc.radius = RADIUS;
    desc.run_speed = TOP_SPEED;
    cai_species species;
    must(world, cai_species_create(world, &desc, &species));
    return species;
}

cai_stats stats_of(cai_world *world) {
    cai_stats stats = {.struct_size = sizeof stats};
    if (world) {
        must(world, cai_world_get_stats(world, &stats));
    }
    return stats;
}

double rays_in(cai_stats stats) {
    return (double)(stats.wall_rays + stats.ground_rays + stats.steer_rays + stats.herd_rays +
                    stats.route_rays + stats.sight_rays);
}
