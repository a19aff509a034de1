// The host sends a creature on a patrol.
#include "behaviour/patrol/patrol.h"
#include "api/desc.h"

#define LONGEST_WAIT 100000

#define FIELD(...) CAI_FIELD(cai_patrol_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(mode, WHOLE, 0, CAI_PATROL_ONCE, CAI_PATROL_LOOP),
    FIELD(path, HANDLE, 0, CAI_KIND_PATH, 0),
    FIELD(gait, WHOLE, CAI_GAIT_WALK, CAI_GAIT_RUN, CAI_GAIT_WALK),
    FIELD(first, WHOLE, 0, CAI_ANY_BITS, CAI_NO_INDEX),
    FIELD(end_wait_time, NUMBER, 0, LONGEST_WAIT, 0),
    FIELD(reserved, WHOLE, 0, 0, 0),
};
static const cai_layout layout = CAI_LAYOUT(cai_patrol_desc, 32, fields);

cai_result cai_patrol_desc_init(cai_world *world, cai_patrol_desc *desc, uint32_t size) {
    return cai_init_desc(world, &layout, desc, size);
}

static cai_result read_waypoint(cai_world *world, const cai_waypoint *given, cai_patrol_point *point) {
    *point = (cai_patrol_point){.wait = given->wait_time};
    CAI_TRY(cai_read_point(world, "position", &given->position, &point->place));
    CAI_TRY(cai_check_range(world, "wait_time", (double)given->wait_time, 0, LONGEST_WAIT));
    bool has_heading = given->heading.x != 0 || given->heading.y != 0 || given->heading.z != 0;
    return has_heading ? cai_read_heading(world, "heading", &given->heading, &point->heading) : CAI_OK;
}

static cai_result check_points(cai_world *world, const cai_waypoint *waypoints, uint32_t count,
                               const cai_patrol_desc *desc) {
    if ((count > 0) == (desc->path.id != 0)) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "count is %u, and a patrol needs either waypoints or desc.path", count);
    }
    if (count > CAI_MAX_PATH_NODES) {
        return cai_fail(world, CAI_ERROR_LIMIT, "count is %u, and the limit is %d", count,
                        CAI_MAX_PATH_NODES);
    }
    if (count > 0) {
        CAI_NEED(world, waypoints);
    }
    for (uint32_t i = 0; i < count; i++) {
        cai_patrol_point point;
        if (read_waypoint(world, &waypoints[i], &point) != CAI_OK) {
            cai_message cause = world->error;
            return cai_fail(world, CAI_ERROR_ARGUMENT, "waypoints[%u].%.200s", i, cause.text);
        }
    }
    uint32_t points =
        count > 0 ? count : CAI_COUNT(world->sim.paths.items[cai_slot_of(world, desc->path.id)].nodes);
    return desc->first == CAI_NO_INDEX
               ? CAI_OK
               : cai_check_range(world, "cai_patrol_desc.first", desc->first, 0, points - 1);
}

cai_result cai_creature_patrol(cai_world *world, cai_creature creature, const cai_waypoint *waypoints,
                               uint32_t count, const cai_patrol_desc *desc) {
    CAI_ENTER_CREATURE(world, creature);
    cai_sim *sim = &world->sim;
    cai_patrol_desc read = cai_default_patrol_desc(world);
    if (desc) {
        CAI_TRY(cai_read_desc(world, &layout, desc, &read));
    }
    CAI_TRY(check_points(world, waypoints, count, &read));
    CAI_TRY(cai_check_memory(world, cai_reserve_patrol_points(sim, count)));
    CAI_TRY(cai_behave(world, creature, CAI_BEHAVIOUR_PATROL, 0));
    cai_sweep_patrol_points(sim);
    uint32_t row = cai_slot_of(world, creature.id);
    *cai_patrol_of(sim, row) = (cai_patrol){.path = read.path.id,
                                            .first = count > 0 ? CAI_COUNT(sim->life.patrol_points) : 0,
                                            .count = count,
                                            .mode = read.mode,
                                            .gait = read.gait,
                                            .end_wait = read.end_wait_time,
                                            .next = read.first == CAI_NO_INDEX ? 0 : read.first};
    for (uint32_t i = 0; i < count; i++) {
        cai_patrol_point point;
        read_waypoint(world, &waypoints[i], &point);
        point.owner = creature.id;
        arrput(sim->life.patrol_points, point);
    }
    if (read.first == CAI_NO_INDEX && read.mode != CAI_PATROL_ONCE) {
        cai_resume_patrol(sim, row);
    }
    return CAI_OK;
}
