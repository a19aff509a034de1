/* What a Creature3D tells of its trip, in the words of NavigationAgent3D. */
#include "classes/creature.h"

static bool chases(const creature_node *self) {
    return self->crowd.orders.behaviour == CAI_BEHAVIOUR_CHASE;
}

/* A jump or a link is part of the way. */
static bool is_under_way(const creature_node *self) {
    if (chases(self)) {
        return self->pose.state != CAI_STATE_IDLE && self->pose.state != CAI_STATE_LOST;
    }
    return self->crowd.orders.behaviour == CAI_BEHAVIOUR_DIRECTED && self->trip == TRIP_UNDER_WAY;
}

static cai_vec3 target_of(const creature_node *self, cai_creature creature) {
    cai_creature_status status = {.struct_size = sizeof status};
    cai_creature_get_status(library_of(self), creature, &status);
    return chases(self) ? status.destination : self->target_position;
}

static gd_value is_navigation_finished(void *self, const gd_value *arguments) {
    (void)arguments;
    return gd_bool(!is_under_way(self));
}

static gd_value is_target_reached(void *self, const gd_value *arguments) {
    (void)arguments;
    const creature_node *node = self;
    return gd_bool(node->trip == TRIP_ARRIVED && (!chases(node) || node->pose.state == CAI_STATE_IDLE));
}

COMMAND(distance_to_target) {
    const creature_node *node = self;
    return gd_float(length_of(minus(target_of(node, creature), node->shown.origin)));
}

typedef struct way {
    cai_route_info info;
    cai_route_point *points;
    uint32_t count;
} way;

static way way_of(const void *self, cai_creature creature) {
    way found = {.info.struct_size = sizeof found.info};
    cai_creature_get_route(library_of(self), creature, &found.info, NULL, sizeof *found.points, 0,
                           &found.count);
    found.points = gd_scratch(found.count * sizeof *found.points);
    cai_creature_get_route(library_of(self), creature, &found.info, found.points, sizeof *found.points,
                           found.count, NULL);
    return found;
}

COMMAND(is_target_reachable) {
    const creature_node *node = self;
    const bool gave_up = chases(node) ? node->pose.state == CAI_STATE_LOST : node->trip == TRIP_NONE;
    return gd_bool(!gave_up && way_of(self, creature).info.status != CAI_ROUTE_PARTIAL);
}

COMMAND(get_final_position) {
    const creature_node *node = self;
    const cai_route_info info = way_of(self, creature).info;
    if (info.status >= CAI_ROUTE_COMPLETE) {
        return gd_vector3(info.end);
    }
    return gd_vector3(is_under_way(node) ? target_of(node, creature) : node->shown.origin);
}

COMMAND(get_next_path_position) {
    const way ahead = way_of(self, creature);
    return gd_vector3(ahead.count > 1 ? ahead.points[1].position : ((creature_node *)self)->shown.origin);
}

COMMAND(get_current_navigation_path) {
    const way ahead = way_of(self, creature);
    return positions_of(ahead.points, ahead.count);
}

COMMAND(get_remaining_distance) {
    return gd_float(way_of(self, creature).info.length);
}

COMMAND(finish_link) {
    if (member_check(self, cai_creature_finish_link(library_of(self), creature))) {
        creature_refresh(self);
    }
    return GD_NIL;
}

const gd_method navigation_methods[] = {
    {"is_navigation_finished", is_navigation_finished,
     "Whether it is not on its way to [member target_position] or [member chase_target].",
     .result = PLAIN(NULL, BOOL)},
    {"is_target_reached", is_target_reached, "Whether it has reached that target.",
     .result = PLAIN(NULL, BOOL)},
    {"distance_to_target", distance_to_target, "The straight distance to that target.",
     .result = PLAIN(NULL, FLOAT)},
    {"is_target_reachable", is_target_reachable,
     "False once it has found that no way leads to that target. The level is learned over several frames: to "
     "know at once, use [method CreatureWorld3D.find_route].",
     .result = PLAIN(NULL, BOOL)},
    {"get_final_position", get_final_position,
     "The global point at which its way ends: the target, or the nearest point that it can reach.",
     .result = PLAIN(NULL, VECTOR3)},
    {"get_next_path_position", get_next_path_position,
     "The global corner that it makes for, or else its position. It moves there by itself.",
     .result = PLAIN(NULL, VECTOR3)},
    {"get_current_navigation_path", get_current_navigation_path,
     "Its position, and up to 20 of the next corners of its way. All are global.",
     .result = PLAIN(NULL, PACKED_VECTOR3_ARRAY)},
    {"get_remaining_distance", get_remaining_distance,
     "The length of the way that is left, or 0 if none is known.", .result = PLAIN(NULL, FLOAT)},
    {"finish_link", finish_link,
     .help =
         "With [constant CreatureRouteLink3D.CROSSING_SCRIPT], puts it down at the link's far end, and lets "
         "the next one on."},
    {0},
};
