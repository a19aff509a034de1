/* Creature3D as scripts and the editor see it. */
#include "classes/creature.h"

static void record(void *self, cai_result result, uint32_t behaviour) {
    if (member_check(self, result)) {
        orders_record(self, behaviour, 0);
        ((creature_node *)self)->trip = TRIP_NONE;
    }
}

COMMAND(walk) {
    record(self, cai_creature_walk(library_of(self), creature), CAI_BEHAVIOUR_WALKER);
    return GD_NIL;
}

COMMAND(stop) {
    record(self, cai_creature_stop(library_of(self), creature), CAI_BEHAVIOUR_DIRECTED);
    return GD_NIL;
}

COMMAND(go_to) {
    const cai_vec3 point = gd_to_vector3(arguments[0]);
    const cai_result result = cai_creature_go_near(library_of(self), creature, &point, to_small(arguments[1]),
                                                   (float)gd_to_float(arguments[2]));
    record(self, result, CAI_BEHAVIOUR_DIRECTED);
    if (result == CAI_OK) {
        ((creature_node *)self)->target_position = point;
        ((creature_node *)self)->trip = TRIP_UNDER_WAY;
    }
    return GD_NIL;
}

static void write_target_position(void *self, gd_value point) {
    const orders *told = &((crowd *)self)->orders;
    go_to(self,
          (const gd_value[]){point, gd_int(told->travel_gait), gd_float(told->target_desired_distance)});
}

COMMAND(teleport) {
    const cai_vec3 position = gd_to_vector3(arguments[0]);
    const cai_vec3 heading = gd_to_vector3(arguments[1]);
    const bool turns = !is_zero(heading);
    if (member_check(self, crowd_teleport(self, creature, &position, turns ? &heading : NULL))) {
        creature_refresh(self);
    }
    return GD_NIL;
}

COMMAND(push) {
    const cai_vec3 velocity = gd_to_vector3(arguments[0]);
    member_check(self, cai_creature_push(library_of(self), creature, &velocity));
    return GD_NIL;
}

COMMAND(launch) {
    const cai_vec3 velocity = launch_velocity(space_of(self), arguments);
    member_check(self, cai_creature_throw(library_of(self), creature, &velocity));
    return GD_NIL;
}

COMMAND(carry) {
    const cai_vec3 offset = gd_to_vector3(arguments[0]);
    member_check(self,
                 cai_creature_carry(library_of(self), creature, &offset, (float)gd_to_float(arguments[1])));
    return GD_NIL;
}

COMMAND(set_modifier) {
    const cai_modifier *modifier = modifier_of(arguments[1]);
    const uint32_t slot = to_small(arguments[0]);
    member_check(self, modifier ? cai_creature_set_modifier(library_of(self), creature, slot, modifier,
                                                            (float)gd_to_float(arguments[2]))
                                : cai_creature_remove_modifier(library_of(self), creature, slot));
    return GD_NIL;
}

COMMAND(get_modifier) {
    cai_modifier modifier = defaults_of(self)->modifier;
    member_check(
        self, cai_creature_get_modifier(library_of(self), creature, to_small(arguments[0]), &modifier, NULL));
    return modifier.overrides ? new_modifier(space_of(self), &modifier) : GD_NIL;
}

COMMAND(get_modifier_time_left) {
    cai_modifier modifier = defaults_of(self)->modifier;
    float seconds = 0;
    member_check(self, cai_creature_get_modifier(library_of(self), creature, to_small(arguments[0]),
                                                 &modifier, &seconds));
    return gd_float(modifier.overrides ? seconds : 0);
}

COMMAND(clear_modifiers) {
    member_check(self, cai_creature_clear_modifiers(library_of(self), creature));
    return GD_NIL;
}

static cai_creature_status status_of(member *self) {
    cai_creature_status status = {.struct_size = sizeof status, .link = CAI_NO_INDEX, .place = CAI_NO_INDEX};
    if (self->present && member_id(self)) {
        cai_creature_get_status(library_of(self), (cai_creature){self->ids[0]}, &status);
    }
    return status;
}

static cai_ground_status ground_of(member *self) {
    cai_ground_status ground = {.struct_size = sizeof ground};
    if (creature_if_any(self).id) {
        cai_creature_get_ground(library_of(self), creature_if_any(self), &ground);
    }
    return ground;
}

static gd_value floor_node_of(member *self) {
    const uint64_t name = ground_of(self).collider;
    return name ? gd_ref(gd_find(level_collider_named(&self->simulation->level, name))) : GD_NIL;
}

static cai_vec3 wanted_velocity_of(creature_node *self) {
    member *node = &self->crowd.member;
    cai_vec3 velocity = {0, 0, 0};
    if (node->present && self->crowd.desc.steer_only && member_id(node)) {
        cai_creatures_get_wanted_velocities(library_of(node), &(cai_creature){node->ids[0]}, &velocity, 1);
    }
    return velocity;
}

#define POSE (((const creature_node *)self)->pose)

READER(state, gd_int(POSE.state))
READER(gait, gd_int(POSE.gait))
READER(speed, gd_float(POSE.speed))
READER(turn_rate, gd_float(POSE.turn_rate))
READER(heading, gd_vector3(POSE.heading))
READER(floor_normal, gd_vector3(POSE.floor_normal))
READER(resting, gd_bool(POSE.flags &CAI_POSE_RESTING))
READER(wanted_velocity, gd_vector3(wanted_velocity_of(self)))
READER(target_position, gd_vector3(((creature_node *)self)->target_position))
READER(destination, gd_vector3(status_of(self).destination))
READER(own_velocity, gd_vector3(POSE.velocity))
READER(on_floor, gd_bool(ground_of(self).grounded))
READER(floor_collider, floor_node_of(self))
READER(platform_velocity, gd_vector3(ground_of(self).velocity))
READER(link, gd_int((int32_t)status_of(self).link))
READER(place, gd_int((int32_t)status_of(self).place))
READER(bias, gd_int(status_of(self).bias))
READER(centering, gd_int(status_of(self).centering))
READER(speed_scale, gd_float(status_of(self).speed_scale))

/* A MultiplayerSynchronizer may set these. */
#define WRITER(name, value)                                                                                  \
    static void write_##name(void *self, gd_value sent) {                                                    \
        remote *received = &((creature_node *)self)->remote;                                                 \
        received->pose.name = value;                                                                         \
        received->told_##name = true;                                                                        \
    }

WRITER(state, (uint16_t)gd_to_int(sent))
WRITER(gait, (uint8_t)gd_to_int(sent))
WRITER(speed, (float)gd_to_float(sent))

static const char *warning(void *self) {
    const crowd *node = self;
    const bool under_body = moving_parent(&node->member) != 0;
    if (node->desc.steer_only != under_body) {
        return under_body ? "It will walk away from the body above it. Turn Steer Only on, and let the "
                            "body's script move by wanted_velocity."
                          : "With Steer Only it does not move by itself. Make it the child of a body that a "
                            "script moves by wanted_velocity.";
    }
    return crowd_warning(node);
}

static const gd_property properties[] = {
    {"steer_only", GD_SWITCH, offsetof(crowd, desc.steer_only),
     "While on, it turns but does not move. Put it at the {feet|middle} of a [CharacterBody3D], and move "
     "that by "
     "[member wanted_velocity].",
     .group = "Character Body"},
    {"wanted_velocity", GD_VECTOR3,
     .help = "With [member steer_only], the level velocity that it wants. Read-only.",
     .read = read_wanted_velocity},
    {"state", GD_CHOICE,
     .help = "What it is doing, or the [member CreatureModifier.tag] in effect. Only a "
             "[MultiplayerSynchronizer] may set it.",
     .choices = &state_enum, .read = read_state, .write = write_state},
    {"gait", GD_CHOICE,
     .help = "Which animation fits. It does not flicker, so it suits an [AnimationTree]'s advance "
             "expressions. Only a [MultiplayerSynchronizer] may set it.",
     .choices = &gait_enum, .read = read_gait, .write = write_gait},
    {"speed", GD_NUMBER,
     .help = "Its speed over the ground, in metres per second. Only a [MultiplayerSynchronizer] may set it.",
     .read = read_speed, .write = write_speed},
    {"turn_rate", GD_NUMBER, .help = "Radians per second, positive to its left. Read-only.",
     .read = read_turn_rate},
    {"heading", GD_VECTOR3, .help = "The level direction that it faces. Read-only.", .read = read_heading},
    {"floor_normal", GD_VECTOR3, .help = "The normal of the floor under it. Read-only.",
     .read = read_floor_normal, .only = GD_3D},
    {"own_velocity", GD_VECTOR3, .help = "Its velocity, without that of its floor. Read-only.",
     .read = read_own_velocity},
    {"on_floor", GD_SWITCH, .help = "Whether it stands on something, rather than fly or fall. Read-only.",
     .read = read_on_floor},
    {"floor_collider", GD_NODE, .help = "What it stands on, or [code]null[/code]. Read-only.",
     .class_name = "Node3D", .read = read_floor_collider, .only = GD_3D},
    {"platform_velocity", GD_VECTOR3, .help = "The velocity of the floor under its feet. Read-only.",
     .read = read_platform_velocity, .only = GD_3D},
    {"resting", GD_SWITCH, .help = "Whether it is exactly still. Read-only.", .read = read_resting},
    {"target_position", GD_VECTOR3,
     .help = "The global point that it was last sent to. Setting it sends it there, with [member "
             "travel_gait] and [member target_desired_distance].",
     .read = read_target_position, .write = write_target_position},
    {"destination", GD_VECTOR3,
     .help = "Its spot on the path, its place in the herd, the point that it was sent to, or else its "
             "position. Read-only.",
     .read = read_destination},
    {"path_link", GD_INTEGER,
     .help = "Index in [method CreaturePath3D.get_links] of the link that it is on, or -1. Read-only.",
     .read = read_link},
    {"herd_place", GD_INTEGER, .help = "Index of its place in the herd's pattern, or -1. Read-only.",
     .read = read_place},
    {"effective_bias", GD_CHOICE, .help = "Its bias, after modifiers. Read-only.", .choices = &bias_enum,
     .read = read_bias},
    {"effective_centering", GD_CHOICE, .help = "Its centering rule, after modifiers. Read-only.",
     .choices = &centering_enum, .read = read_centering},
    {"effective_speed_scale", GD_NUMBER,
     .help = "The factor that modifiers put on its speed: 0 while one makes it stand still. Read-only.",
     .read = read_speed_scale},
    {0},
};

static const gd_method methods[] = {
    {"walk", walk,
     .help = "Makes it a walker, going the way it faces. Like any new behaviour, this frees it from a trap "
             "or goal."},
    {"stop", stop, .help = "Makes it give up its behaviour, and stand."},
    {"go_to", go_to,
     "Sends it to a global point, or to within [param stopping_distance] of it. It ends with [signal "
     "arrived] or [signal stuck]. It may be sent anew in every frame.",
     .arguments = {PLAIN("point", VECTOR3), GAIT_ARGUMENT, OPTIONAL("stopping_distance", FLOAT, 0)}},
    {"teleport", teleport,
     "Puts it at a global position, free of any trap or goal. A zero [param heading] keeps the present one. "
     "Setting the node's position does the same, except with [member steer_only].",
     .arguments = {PLAIN("position", VECTOR3), OPTIONAL("heading", VECTOR3, 0)}},
    {"push", push, "Shoves it with a velocity{ of up to 100 m/s|}, which dies away. Walls still hold.",
     .arguments = {PLAIN("velocity", VECTOR3)}},
    {"launch", launch,
     "Throws it on an arc that walls and ceilings stop, from [signal fell] to [signal landed]. Then it goes "
     "on as before. [param upward_speed] adds to the velocity{|, and decides how long it flies}.",
     .arguments = {PLAIN("velocity", VECTOR3), OPTIONAL("upward_speed", FLOAT, 0)}},
    {"carry", carry,
     "Moves it along by an offset, and turns it left by [param turn] radians. It rides moving {bodies|walls} "
     "without this.",
     .arguments = {PLAIN("offset", VECTOR3), OPTIONAL("turn", FLOAT, 0)}},
    {"set_modifier", set_modifier,
     "Puts a copy of a modifier in a slot from 0 to 3, for [param seconds] or, with -1, until replaced. "
     "[code]null[/code] empties the slot.",
     .arguments = {PLAIN("slot", INT), NODE("modifier", "CreatureModifier"),
                   OPTIONAL("seconds", FLOAT, CAI_UNTIL_REMOVED)}},
    {"get_modifier", get_modifier, "A copy of the modifier in a slot, or [code]null[/code].",
     NODE(NULL, "CreatureModifier"), .arguments = {PLAIN("slot", INT)}},
    {"get_modifier_time_left", get_modifier_time_left,
     "Seconds until the modifier in a slot ends: -1 if it has no end, and 0 if the slot is empty.",
     PLAIN(NULL, FLOAT), .arguments = {PLAIN("slot", INT)}},
    {"clear_modifiers", clear_modifiers,
     .help = "Empties all slots, and ends the effects that lasting zones left on it."},
    GET_CREATURE_WORLD,
    {0},
};

#define SUBJECT NODE("subject", "Node3D")
#define ZONE .arguments = {NODE("zone", "CreatureZone3D")}

static const gd_method signals[] = {
    {"state_changed", .help = "Its [member state] changed.", .arguments = {CHOICE("state", state_enum)}},
    {"gait_changed", .help = "Its [member gait] changed.", .arguments = {CHOICE("gait", gait_enum)}},
    {"zone_entered", .help = "It entered a zone.", ZONE},
    {"zone_exited", .help = "It left a zone. [param zone] is [code]null[/code] if that was freed or removed.",
     ZONE},
    {"trapped", .help = "A trap stopped it.", ZONE},
    {"goal_reached", .help = "A goal stopped it.", ZONE},
    {"modifier_ended", .help = "The time of a modifier ran out.", .arguments = {PLAIN("slot", INT)}},
    {"turned", .help = "As a walker, it chose a new direction.", .arguments = {CHOICE("turn", turn_enum)}},
    {"waiting", .help = "As a walker, it began a wait behind another creature."},
    {"stuck", .help = "It cannot move on. Emitted once, until it has moved again."},
    {"fell", .help = "It lost the floor."},
    {"landed", .help = "It found the floor again."},
    {"blocked", .help = "As a follower, it stopped at a closed link. See [method CreaturePath3D.get_links].",
     .arguments = {PLAIN("link", INT)}},
    {"cornered", .help = "As a follower or in flight, it has no room left to give way."},
    {"out_of_reach", .help = "The target of its path went out of reach."},
    {"in_reach", .help = "The target of its path came back."},
    {"released", .help = "It left its path by the exit, into [param herd] unless that is [code]null[/code].",
     .arguments = {NODE("herd", "CreatureHerd3D")}},
    {"lost", .help = "It knows no way back to its herd."},
    {"found", .help = "It is with its herd again.", .arguments = {PLAIN("teleported", BOOL)}},
    {"arrived", .help = "It reached the point that it was sent to or, as a follower, is home."},
    {"target_reached",
     .help = "It reached its [member target_position], or caught up with its [member chase_target]."},
    {"navigation_finished", .help = "It reached that target, or has got as near as it can."},
    {"took_off", .help = "It began a jump on its route. [signal landed] ends it.", .only = GD_3D},
    {"link_reached",
     .help =
         "It is its turn on a [CreatureRouteLink3D]. The keys are that node as [code]owner[/code], and the "
         "global [code]link_entry_position[/code] and [code]link_exit_position[/code].",
     .arguments = {PLAIN("details", DICTIONARY)}},
    {"patrol_point_reached", .help = "On patrol, it reached the point with this index.",
     .arguments = {PLAIN("index", INT)}},
    {"bumped", .help = "Its body has come to touch a collider.", .arguments = {NODE("collider", "Node3D")}},
    {"crushed",
     .help = "The level is in its body, and it has nowhere to go. Emitted once, until it is free."},
    {"fell_out_of_world",
     .help = "It fell below [member CreatureWorld3D.kill_height], or has no floor at all below it. Free it "
             "or put it back.",
     .only = GD_3D},
    {"noticed",
     .help =
         "It became aware of something. [param subject] is [code]null[/code] for a noise without a source.",
     .arguments = {SUBJECT, CHOICE("sense", sense_enum)}},
    {"lost_sight", .help = "It no longer sees what it noticed.", .arguments = {SUBJECT}},
    {"reacted", .help = "A reaction interrupted its behaviour.",
     .arguments = {SUBJECT, CHOICE("reaction", reaction_enum)}},
    {"calmed", .help = "Its reaction is over, and its behaviour goes on."},
    {"caught", .help = "It chased something as a reaction, and has it within reach.", .arguments = {SUBJECT}},
    {"orphaned", .help = "Something that it depended on left the scene, so it stands.",
     .arguments = {CHOICE("kind", kind_enum)}},
    {0},
};

const gd_class creature_class = {
    .name = "Creature3D",
    .parent = "Node3D",
    .brief = "A creature that moves itself through the level's colliders.",
    .help =
        "Put a {model under it, facing -Z with its feet at the origin|sprite under it, facing right}, and "
        "choose a [member behaviour]. It needs no navigation mesh and no collider. Any collider under it is "
        "left out of what creatures see.\nSetting its position teleports it. Setting its rotation turns a "
        "walker, or one that stands. One that is on its way keeps going, and is only drawn turned. Signals "
        "come after all creatures have moved, so a handler may free, move or add nodes.",
    .size = sizeof(creature_node),
    .properties = {order_properties, crowd_properties, properties, sense_properties},
    .methods = {methods, sense_methods, navigation_methods},
    .signals = signals,
    .enums = (const gd_enum *const[]){&behaviour_enum, &bias_enum, &state_enum, &gait_enum, &turn_enum,
                                      &kind_enum, &sense_enum, &reaction_enum, &patrol_mode_enum, NULL},
    .traits = &creature_traits,
    .create = crowd_create,
    .destroy = crowd_destroy,
    .notify = crowd_notify,
    .changed = orders_changed,
    .mode = orders_mode,
    .warning = warning,
};
