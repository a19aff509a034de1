/* CreatureSpecies. */
#include "classes/classes.h"

#define PI 3.14159265358979
#define FIELD(name, field) #name, field, offsetof(species_resource, desc.name)

static const gd_constant steerings[] = {
    {"FAN", CAI_STEERING_FAN, "Turns by which rays of a fan are open, and by its bias. It is predictable."},
    {"SCORED", CAI_STEERING_SCORED, "Takes the cheapest direction, and returns to its first one when free."},
    {0},
};
static const gd_enum steering_enum = {"CreatureSpecies", "Steering", "STEERING_", false,
                                      .constants = steerings};

static const gd_property properties[] = {
    {FIELD(personality, GD_NUMBER), "How much pace, pauses, reaction time and sway differ between creatures.",
     .max = 1},
    {FIELD(radius, GD_NUMBER), "Radius of the {upright cylinder|circle} that is the body.", 0.02, 20,
     .unit = "m", .group = "Body"},
    {FIELD(height, GD_NUMBER), "Height of the body.", 0.02, 100, .unit = "m", .only = GD_3D},
    {FIELD(walk_speed, GD_NUMBER), "Its ordinary speed.", 0.01, 100, .unit = "m/s", .group = "Motion"},
    {FIELD(run_speed, GD_NUMBER), "Top speed when catching up. It acts as at least [member walk_speed].",
     0.01, 100, .unit = "m/s"},
    {FIELD(acceleration, GD_NUMBER), "How fast it speeds up. Braking is twice as strong.", 0.1, 1000,
     .unit = "m/s²"},
    {FIELD(turn_rate, GD_ANGLE), "Fastest turn, in radians per second.", 0.1, 100, .unit = "/s"},
    {FIELD(gravity, GD_NUMBER), "Acceleration while it {falls|is thrown}.", 0.1, 1000, .unit = "m/s²"},
    {FIELD(step_height, GD_NUMBER), "Highest step that it climbs. It acts as at most 0.8 of [member height].",
     0, 100, .unit = "m", .group = "Ground", .only = GD_3D},
    {FIELD(max_drop, GD_NUMBER), "Deepest step that it walks down. More is a ledge.", 0, 100, .unit = "m",
     .only = GD_3D},
    {FIELD(max_slope, GD_ANGLE), "Steepest floor that it walks on, in radians.", .max = 1.4, .only = GD_3D},
    {FIELD(avoid_ledges, GD_SWITCH), .help = "Whether it treats ledges as walls, rather than fall.",
     .only = GD_3D},
    {FIELD(jump_distance, GD_NUMBER), "Widest gap that it jumps on a route.", 0, 100, .unit = "m",
     .group = "Jumps", .only = GD_3D},
    {FIELD(jump_height, GD_NUMBER), "Highest ledge that it jumps up on a route.", 0, 100, .unit = "m",
     .only = GD_3D},
    {FIELD(jump_drop, GD_NUMBER), "Deepest ledge that it jumps down on a route.", 0, 100, .unit = "m",
     .only = GD_3D},
    {FIELD(flees_from, GD_LAYERS),
     "It flees the actors and creatures on these layers, once they are within [member flee_distance].",
     .group = "Reactions"},
    {FIELD(chases, GD_LAYERS),
     .help = "It chases those that it sees on these layers, and investigates their noises."},
    {FIELD(investigates, GD_LAYERS),
     .help = "It goes to have a look at those that it sees or hears on these layers."},
    {FIELD(notices, GD_LAYERS),
     .help = "It notices those on these layers, without reacting. It never notices its own species."},
    {FIELD(flee_distance, GD_NUMBER), "It flees a threat this near, which it sees even behind it.", 0, 10000,
     .unit = "m"},
    {FIELD(alarm_range, GD_NUMBER), "It joins in when another of its species flees or chases this near.", 0,
     10000, .unit = "m"},
    {FIELD(calm_time, GD_NUMBER), "Mean time that it watches after it has fled.", 0, 600, .unit = "s"},
    {FIELD(search_time, GD_NUMBER), "For which it looks round at a last known place.", 0, 600, .unit = "s"},
    {FIELD(sight_range, GD_NUMBER), "How far it sees.", 0, 10000, .unit = "m", .group = "Senses"},
    {FIELD(sight_angle, GD_ANGLE), "Of the whole cone of sight, in radians.", .max = 2 * PI},
    {FIELD(sight_mask, GD_MASK),
     .help = "The physics layers of the level that block its sight. Clear those of glass."},
    {FIELD(hearing_range, GD_NUMBER), "It hears no noise from further off.", 0, 10000, .unit = "m"},
    {FIELD(neck_angle, GD_ANGLE), "How far its head turns to each side, in radians.", .max = PI},
    {FIELD(glance_angle, GD_ANGLE), "Of its widest idle glance, in radians, times [member personality].",
     .max = PI},
    {FIELD(steering, GD_CHOICE), "How a walker chooses a direction at an obstacle.",
     .choices = &steering_enum, .group = "Walker Turns"},
    {FIELD(look_ahead, GD_NUMBER), "Gap between body and obstacle at which a walker turns.", 0.01, 50,
     .unit = "m"},
    {FIELD(fan_rays, GD_INTEGER), "Directions tried on each side, spread over a right angle.", 1, .max = 8},
    {FIELD(fan_range, GD_NUMBER), "Room beyond the body that makes a direction open.", 0.05, 100,
     .unit = "m"},
    {FIELD(turn_snap, GD_ANGLE),
     "Turns end on a multiple of this angle, in radians. Use 90° in levels built on a grid, and 0 for any "
     "angle.",
     .max = PI / 2},
    {FIELD(same_way_angle, GD_ANGLE),
     "A walker waits behind a creature that faces within this angle of its own heading, and goes round any "
     "other.",
     .max = PI, .group = "Walker Queues"},
    {FIELD(wait_time, GD_NUMBER), "Length of one wait.", 0, 600, .unit = "s"},
    {FIELD(wait_retries, GD_INTEGER), "Waits in a row before it goes round or back.", .max = 1000},
    {FIELD(centering, GD_CHOICE), "Where a walker keeps between the walls.", .choices = &centering_enum,
     .group = "Walker Centering"},
    {FIELD(centering_distance, GD_NUMBER), "From a wall to the body's centre.", 0, 100, .unit = "m"},
    {FIELD(centering_dead_band, GD_NUMBER), "Error that it lets pass.", 0.001, 10, .unit = "m"},
    {FIELD(centering_range, GD_NUMBER), "A wall further away counts as an opening.", 0.1, 100, .unit = "m"},
    {FIELD(obstacle_weight, GD_NUMBER), "With [constant STEERING_SCORED], the cost of a wall close by.",
     .max = 1000, .group = "Scored Steering"},
    {FIELD(creature_weight, GD_NUMBER), "With [constant STEERING_SCORED], the cost of a creature close by.",
     .max = 1000},
    {FIELD(goal_weight, GD_NUMBER),
     "With [constant STEERING_SCORED], the cost of facing away from its first direction.", .max = 1000},
    {0},
};

static void create(void *self) {
    ((species_resource *)self)->desc = defaults_of(self)->species;
}

static const char *changed(void *self, const gd_property *property) {
    (void)property;
    ((species_resource *)self)->revision++;
    return NULL;
}

const gd_class species_class = {
    .name = "CreatureSpecies",
    .parent = "Resource",
    .brief = "The size, speed and habits that creatures share.",
    .help = "Give one to each [Creature3D] or [CreatureSwarm3D] of a kind. A change reaches them all in the "
            "next physics frame, also from the inspector while the game runs.",
    .size = sizeof(species_resource),
    .properties = {properties},
    .enums = (const gd_enum *const[]){&steering_enum, &centering_enum, NULL},
    .create = create,
    .changed = changed,
};
