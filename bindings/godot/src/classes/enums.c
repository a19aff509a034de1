/* The enums that several classes use. */
#include "classes/classes.h"

#define ROW(prefix, name, help)                                                                              \
    { #name, CAI_##prefix##_##name, help }

static const gd_constant behaviours[] = {
    ROW(BEHAVIOUR, WALKER, "Goes straight, and turns at obstacles."),
    ROW(BEHAVIOUR, FOLLOWER, "Keeps the target of its [member path] company."),
    ROW(BEHAVIOUR, HERD, "Keeps its place in its [member herd]."),
    ROW(BEHAVIOUR, DIRECTED, "Stands, or goes where [method go_to] sent it."),
    ROW(BEHAVIOUR, CHASE, "Keeps near its [member chase_target]."),
    ROW(BEHAVIOUR, ROAM, "Wanders and grazes near its home, in a loose flock."),
    ROW(BEHAVIOUR, PATROL, "Visits the points of its [member patrol_path] in turn."),
    {0},
};
const gd_enum behaviour_enum = {"Creature3D", "Behaviour", "BEHAVIOUR_", false, .constants = behaviours};

static const gd_constant biases[] = {
    ROW(BIAS, NONE, "Its seed chooses the side."),
    ROW(BIAS, LEFT, "Turns to its own left."),
    ROW(BIAS, RIGHT, "Turns to its own right."),
    {0},
};
const gd_enum bias_enum = {"Creature3D", "Bias", "BIAS_", false, .constants = biases};

static const gd_constant states[] = {
    ROW(STATE, IDLE, "Stands: waiting, arrived, at rest, or told to."),
    ROW(STATE, WALKING, "Goes straight as a walker, or is on its way to a point."),
    ROW(STATE, ROTATING, "Turns at an obstacle."),
    ROW(STATE, CENTERING, "Shifts towards its line between the walls."),
    ROW(STATE, FOLLOWING, "Makes for its spot on the path, or its place in the herd."),
    ROW(STATE, GOING_HOME, "Returns to the start of its path."),
    ROW(STATE, LEAVING, "Makes for the exit of its solved path."),
    ROW(STATE, BLOCKED, "Waits at a closed link."),
    ROW(STATE, CATCHING_UP, "Runs, far behind its place in the herd."),
    ROW(STATE, LOST, "Has no way to its herd, or to its chase target."),
    ROW(STATE, FALLING, "Has no floor under it."),
    ROW(STATE, TRAPPED, "Was stopped by a trap zone."),
    ROW(STATE, AT_GOAL, "Was stopped by a goal zone."),
    ROW(STATE, SUSPENDED, "Is [member suspended]."),
    ROW(STATE, CHASING, "Makes for its chase target, or for what it has seen."),
    ROW(STATE, ROAMING, "Walks, as a roamer or a grazing member."),
    ROW(STATE, GRAZING, "Pauses, as a roamer or a grazing member."),
    ROW(STATE, PATROLLING, "Makes for the next point of its patrol."),
    ROW(STATE, FLEEING, "Gets away from a threat."),
    ROW(STATE, CORNERED, "Faces a threat from which no way leads."),
    ROW(STATE, ALERT, "Stands and watches: it is startled, or not yet calm."),
    ROW(STATE, INVESTIGATING, "Makes for a last known place."),
    ROW(STATE, SEARCHING, "Looks round there."),
    ROW(STATE, RETURNING, "Walks back to where it stood."),
    ROW(STATE, FIRST_TAG, "From here on, states are your own: see [member CreatureModifier.tag]."),
    {0},
};
const gd_enum state_enum = {"Creature3D", "State", "STATE_", false, states, true};

static const gd_constant gaits[] = {
    ROW(GAIT, IDLE, "Standing, or turning on the spot."),
    ROW(GAIT, WALK, "Up to a little over walking speed."),
    ROW(GAIT, RUN, "Faster."),
    {0},
};
const gd_enum gait_enum = {"Creature3D", "Gait", "GAIT_", false, .constants = gaits};

static const gd_constant turns[] = {
    ROW(TURN, LEFT, "To its own left."),
    ROW(TURN, RIGHT, "To its own right."),
    ROW(TURN, BACK, "Back the way it came."),
    {0},
};
const gd_enum turn_enum = {"Creature3D", "Turn", "TURN_", false, .constants = turns};

static const gd_constant kinds[] = {
    ROW(KIND, CREATURE, "The creature that it chased."),
    ROW(KIND, ACTOR, "Its chase target, or that of its path or herd."),
    ROW(KIND, SPECIES, "Its species."),
    ROW(KIND, PATH, "Its path."),
    ROW(KIND, HERD, "Its herd."),
    ROW(KIND, ZONE, "The zone that it roamed."),
    {0},
};
const gd_enum kind_enum = {"Creature3D", "Kind", "KIND_", false, .constants = kinds};

static const gd_constant centerings[] = {
    ROW(CENTERING, OFF, "Walks anywhere between the walls."),
    ROW(CENTERING, MIDDLE, "Keeps half way between both walls."),
    ROW(CENTERING, LEFT_WALL, "Keeps the centering distance from its left wall."),
    ROW(CENTERING, RIGHT_WALL, "Keeps the centering distance from its right wall."),
    ROW(CENTERING, CLEAR, "Keeps at least the centering distance from both walls."),
    {0},
};
const gd_enum centering_enum = {"CreatureSpecies", "Centering", "CENTERING_", false, .constants = centerings};

static const gd_constant senses[] = {
    ROW(SENSE, SIGHT, "It saw it."),
    ROW(SENSE, HEARING, "It heard a noise."),
    ROW(SENSE, ALARM, "Another of its species, or a script, told it."),
    {0},
};
const gd_enum sense_enum = {"Creature3D", "Sense", "SENSE_", false, .constants = senses};

static const gd_constant reactions[] = {
    ROW(REACTION, INVESTIGATE, "It goes to a place, and looks round."),
    ROW(REACTION, CHASE, "It runs after what it sees, and then searches for it."),
    ROW(REACTION, FLEE, "It gets away, and watches until it is calm."),
    {0},
};
const gd_enum reaction_enum = {"Creature3D", "Reaction", "REACTION_", false, .constants = reactions};

static const gd_constant patrol_modes[] = {
    ROW(PATROL, LOOP, "Goes on to the first point."),
    ROW(PATROL, BACK_AND_FORTH, "Turns round."),
    ROW(PATROL, ONCE, "Stands there, and emits [signal arrived]."),
    {0},
};
const gd_enum patrol_mode_enum = {"Creature3D", "PatrolMode", "PATROL_", false, .constants = patrol_modes};

static const gd_constant route_statuses[] = {
    ROW(ROUTE, NONE, "There is no answer."),
    ROW(ROUTE, PENDING, "Not known yet. Ask again: the work so far is kept."),
    ROW(ROUTE, COMPLETE, "It leads to the goal."),
    ROW(ROUTE, PARTIAL, "There is no way to the goal, and it leads as near as it can."),
    {0},
};
const gd_enum route_status_enum = {"CreatureWorld3D", "RouteStatus", "ROUTE_", false,
                                   .constants = route_statuses};

static const gd_constant moves[] = {
    ROW(ROUTE, WALK, "In a straight line{, seen from above|}."),
    ROW(ROUTE, JUMP, "{By a jump|Does not occur in 2D}."),
    ROW(ROUTE, LINK, "By a [CreatureRouteLink3D]."),
    {0},
};
const gd_enum move_enum = {"CreatureWorld3D", "Move", "MOVE_", false, .constants = moves};

const gd_enum error_enum = {.name = "Error"};

#define EVENT(name, signal) ROW(EVENT, name, "As [signal Creature3D." signal "].")

static const gd_constant events[] = {
    EVENT(ZONE_ENTERED, "zone_entered"),
    EVENT(ZONE_EXITED, "zone_exited"),
    EVENT(TRAPPED, "trapped"),
    EVENT(GOAL_REACHED, "goal_reached"),
    EVENT(MODIFIER_ENDED, "modifier_ended"),
    EVENT(TURNED, "turned"),
    EVENT(WAITING, "waiting"),
    EVENT(STUCK, "stuck"),
    EVENT(FELL, "fell"),
    EVENT(LANDED, "landed"),
    EVENT(BLOCKED, "blocked"),
    EVENT(CORNERED, "cornered"),
    EVENT(OUT_OF_REACH, "out_of_reach"),
    EVENT(IN_REACH, "in_reach"),
    EVENT(RELEASED, "released"),
    EVENT(LOST, "lost"),
    EVENT(FOUND, "found"),
    EVENT(ARRIVED, "arrived"),
    EVENT(ORPHANED, "orphaned"),
    EVENT(BUMPED, "bumped"),
    EVENT(CRUSHED, "crushed"),
    ROW(EVENT, OUT_OF_WORLD, "{As [signal Creature3D.fell_out_of_world]|Does not occur in 2D}."),
    ROW(EVENT, TOOK_OFF, "{As [signal Creature3D.took_off]|Does not occur in 2D}."),
    EVENT(LINK_REACHED, "link_reached"),
    EVENT(NOTICED, "noticed"),
    EVENT(LOST_SIGHT, "lost_sight"),
    EVENT(REACTED, "reacted"),
    EVENT(CALMED, "calmed"),
    EVENT(CAUGHT, "caught"),
    EVENT(WAYPOINT_REACHED, "patrol_point_reached"),
    {0},
};
const gd_enum event_enum = {"CreatureWorld3D", "Event", "EVENT_", false, .constants = events};
