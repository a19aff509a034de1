/* What a Creature3D notices, how a script makes it react, and where it looks. */
#include "classes/creature.h"

COMMAND(flee_from) {
    const uint64_t threat = pinned_body_of(((member *)self)->simulation, gd_to_id(arguments[0]));
    if (threat) {
        member_check(self, cai_creature_flee(library_of(self), creature, threat));
    } else {
        gd_report_error(self, "the threat must be a node in the scene");
    }
    return GD_NIL;
}

COMMAND(investigate_point) {
    const cai_vec3 point = gd_to_vector3(arguments[0]);
    member_check(self, cai_creature_investigate(library_of(self), creature, &point));
    return GD_NIL;
}

COMMAND(calm_down) {
    member_check(self, cai_creature_calm(library_of(self), creature));
    return GD_NIL;
}

static void face(crowd *self, cai_creature creature, const cai_vec3 *point) {
    if (member_check(&self->member, cai_creature_face(library_of(self), creature, point))) {
        self->look_target = self->told_look_target = 0;
    }
}

COMMAND(face_point) {
    face(self, creature, (cai_vec3[]){gd_to_vector3(arguments[0])});
    return GD_NIL;
}

COMMAND(stop_facing) {
    face(self, creature, NULL);
    return GD_NIL;
}

COMMAND(get_percepts) {
    const gd_value records = gd_array_of("Dictionary");
    cai_percept percepts[CAI_MAX_PERCEPTS];
    uint32_t count = 0;
    cai_creature_get_percepts(library_of(self), creature, percepts, sizeof *percepts, CAI_MAX_PERCEPTS,
                              &count);
    for (uint32_t i = 0; i < count && i < CAI_MAX_PERCEPTS; i++) {
        const cai_percept *percept = &percepts[i];
        const gd_value record = gd_empty(GD_TYPE(DICTIONARY));
        gd_set(record, "subject",
               gd_ref(gd_find(node_of_body(((member *)self)->simulation, percept->subject))));
        gd_set(record, "position", gd_vector(space_of(self), percept->position));
        gd_set(record, "age", gd_float(percept->age));
        gd_set(record, "sense", gd_int(percept->sense));
        gd_set(record, "in_sight", gd_bool(percept->in_sight));
        GD_CALL(records, "append", record);
    }
    return records;
}

static cai_vec3 look_of(creature_node *self) {
    const cai_creature creature = creature_if_any(&self->crowd.member);
    cai_vec3 look = self->pose.heading;
    if (creature.id && !self->crowd.is_remote) {
        cai_creatures_get_looks(library_of(self), &creature, &look, 1);
    }
    return look;
}

READER(look_direction, gd_vector3(look_of(self)))

const gd_property sense_properties[] = {
    {"look_direction", GD_VECTOR3,
     .help =
         "The global, level direction in which its head looks. Its cone of sight turns with it. Read-only.",
     .read = read_look_direction},
    {0},
};

const gd_method sense_methods[] = {
    {"flee_from", flee_from,
     "Makes it flee a node, seen or not, until it is safe and calm. A plain node counts as a "
     "[CreatureActor3D] from then on.",
     .arguments = {NODE("threat", "Node3D")}},
    {"investigate_point", investigate_point,
     "Makes it walk to a global point, look round, and go back to what it did.",
     .arguments = {PLAIN("point", VECTOR3)}},
    {"calm_down", calm_down, .help = "Ends any reaction, and makes it forget all that it has noticed."},
    {"face_point", face_point, "As [member look_target], for a global point.",
     .arguments = {PLAIN("point", VECTOR3)}},
    {"stop_facing", stop_facing, .help = "Ends [method face_point], and clears [member look_target]."},
    {"get_percepts", get_percepts,
     "What it has in mind. The keys are [code]subject[/code] (a node, or [code]null[/code]), its last known "
     "[code]position[/code], the [code]age[/code] of that in seconds, [code]sense[/code] and "
     "[code]in_sight[/code].",
     .result = {.type = GD_TYPE(ARRAY), .class_name = "Dictionary"}},
    {0},
};
