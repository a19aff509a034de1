/* What a Creature3D tells of its trip, in the words of NavigationAgent3D. */
#include "classes/creature.h"

static bool chases(const creature_node *self) {
    return self->crowd.orders.behaviour == CAI_BEHAVIOUR_CHASE;
}

static gd_value is_navigation_finished(void *self, const gd_value *arguments) {
    (void)arguments;
    const creature_node *node = self;
    const bool is_sent =
        node->crowd.orders.behaviour == CAI_BEHAVIOUR_DIRECTED && node->trip == TRIP_UNDER_WAY;
    return gd_bool(chases(node) ? node->pose.state != CAI_STATE_CHASING : !is_sent);
}

static gd_value is_target_reached(void *self, const gd_value *arguments) {
    (void)arguments;
    const creature_node *node = self;
    return gd_bool(node->trip == TRIP_ARRIVED && (!chases(node) || node->pose.state == CAI_STATE_IDLE));
}

COMMAND(distance_to_target) {
    const creature_node *node = self;
    cai_creature_status status = {.struct_size = sizeof status};
    cai_creature_get_status(library_of(self), creature, &status);
    return gd_float(
        length_of(minus(chases(node) ? status.destination : node->target_position, node->shown.origin)));
}

const gd_method navigation_methods[] = {
    {"is_navigation_finished", is_navigation_finished,
     "Whether it is not on its way to [member target_position] or [member chase_target].",
     .result = PLAIN(NULL, BOOL)},
    {"is_target_reached", is_target_reached, "Whether it has reached that target.",
     .result = PLAIN(NULL, BOOL)},
    {"distance_to_target", distance_to_target, "The straight distance to that target.",
     .result = PLAIN(NULL, FLOAT)},
    {0},
};
