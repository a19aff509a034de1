#include "classes/orders.h"

#include "classes/waypoints.h"

#include <stb_ds.h>

#define IN(behaviour) (1U << CAI_BEHAVIOUR_##behaviour)

enum {
    WATCH_INTERVAL = 16 /* Ticks between readings of a patrol's points. */
};

static const float DEFAULT_DESIRED_METRES = 1;

static cai_result walk(crowd *self, cai_creature creature) {
    return cai_creature_walk(library_of(self), creature);
}

static cai_result stand(crowd *self, cai_creature creature) {
    return cai_creature_stop(library_of(self), creature);
}

static cai_result follow(crowd *self, cai_creature creature) {
    return cai_creature_follow(library_of(self), creature, (cai_path){self->told_leader});
}

static cai_result join(crowd *self, cai_creature creature) {
    return cai_creature_join(library_of(self), creature, (cai_herd){self->told_leader});
}

static cai_result chase(crowd *self, cai_creature creature) {
    return cai_creature_chase(library_of(self), creature, self->told_leader, self->orders.travel_gait,
                              self->orders.target_desired_distance);
}

static cai_result roam(crowd *self, cai_creature creature) {
    cai_roam_desc desc = self->orders.roam;
    desc.zone.id = self->orders.roam_zone ? self->told_leader : 0;
    const cai_vec3 home = member_transform(&self->member).origin;
    return cai_creature_roam(library_of(self), creature, &home, &desc);
}

static cai_result patrol(crowd *self, cai_creature creature) {
    cai_waypoint *points = read_waypoints(space_of(self), gd_find_in_tree(self->orders.patrol_path));
    const cai_result result = points ? cai_creature_patrol(library_of(self), creature, points,
                                                           (uint32_t)arrlenu(points), &self->orders.patrol)
                                     : stand(self, creature);
    arrfree(points);
    return result;
}

static uint64_t find_member(const crowd *self, gd_id node) {
    return member_id(member_of_node(self->member.simulation, gd_find(node)));
}

static uint64_t find_body(const crowd *self, gd_id node) {
    return body_of(self->member.simulation, node);
}

static uint64_t find_home(const crowd *self, gd_id unused) {
    (void)unused;
    return self->orders.roam_zone ? find_member(self, self->orders.roam_zone) : 1;
}

/* FNV-1a. That of stb_ds shifts into the sign bit, which is undefined. */
static uint64_t hash_of(const uint8_t *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    }
    return hash;
}

/* The library copies the points, so their hash stands for them. */
static uint64_t find_points(const crowd *self, gd_id node) {
    cai_waypoint *points = read_waypoints(space_of(self), gd_find_in_tree(node));
    const uint64_t hash = points ? hash_of((const uint8_t *)points, arrlenu(points) * sizeof *points) | 1 : 0;
    arrfree(points);
    return hash;
}

#define AT(field) offsetof(crowd, orders.field)

static const struct choice {
    cai_result (*give)(crowd *self, cai_creature creature);
    /* What it needs, if anything. Creatures stand while that is 0, and are told anew when it changes. */
    uint64_t (*find)(const crowd *self, gd_id leader);
    size_t leader;
    const char *without_leader;
} choices[] = {
    [CAI_BEHAVIOUR_WALKER] = {.give = walk},
    [CAI_BEHAVIOUR_FOLLOWER] = {follow, find_member, AT(path), "It will stand still. Set Path."},
    [CAI_BEHAVIOUR_HERD] = {join, find_member, AT(herd), "It will stand still. Set Herd."},
    [CAI_BEHAVIOUR_DIRECTED] = {.give = stand},
    [CAI_BEHAVIOUR_CHASE] = {chase, find_body, AT(chase_target), "It will stand still. Set Chase Target."},
    [CAI_BEHAVIOUR_ROAM] = {roam, .find = find_home},
    [CAI_BEHAVIOUR_PATROL] = {patrol, find_points, AT(patrol_path), "It will stand still. Set Patrol Path."},
};

static gd_id node_at(const crowd *self, size_t offset) {
    return offset ? *(const gd_id *)((const char *)self + offset) : 0;
}

static gd_id leader_node(const crowd *self) {
    return node_at(self, choices[self->orders.behaviour].leader);
}

static uint64_t find_leader(const crowd *self) {
    const struct choice *chosen = &choices[self->orders.behaviour];
    return chosen->find ? chosen->find(self, leader_node(self)) : 0;
}

static bool lacks_leader(const crowd *self) {
    return choices[self->orders.behaviour].find && !self->told_leader;
}

static uint32_t without_orders(const crowd *self) {
    return self->orders.autostart ? CAI_BEHAVIOUR_WALKER : CAI_BEHAVIOUR_DIRECTED;
}

static bool follows_autostart(uint32_t behaviour) {
    return behaviour == CAI_BEHAVIOUR_WALKER || behaviour == CAI_BEHAVIOUR_DIRECTED;
}

/* Lets go of the leaders of all other behaviours. */
static void switch_to(crowd *self, uint32_t behaviour) {
    for (size_t i = 0; i < GD_COUNT(choices); i++) {
        if (choices[i].leader && i != behaviour) {
            *(gd_id *)((char *)self + choices[i].leader) = 0;
        }
    }
    self->orders.behaviour = behaviour;
    self->orders.named_leader = leader_node(self);
}

static void choose(crowd *self, uint32_t behaviour) {
    switch_to(self, behaviour);
    self->orders.restart_behaviour = behaviour;
    self->orders_changed = true;
}

cai_result orders_give(crowd *self, cai_creature creature) {
    return lacks_leader(self) ? stand(self, creature) : choices[self->orders.behaviour].give(self, creature);
}

cai_result orders_update(crowd *self) {
    if (arrlenu(self->member.ids) == 0) {
        switch_to(self, self->orders.restart_behaviour);
    }
    const uint64_t former = self->told_leader;
    self->told_leader = find_leader(self);
    /* The library itself stops those whose leader it has lost, and says so. It cannot lose a patrol's. */
    const bool tells =
        self->orders_changed || (self->told_leader != former &&
                                 (self->told_leader || self->orders.behaviour == CAI_BEHAVIOUR_PATROL));
    cai_result result = CAI_OK;
    for (size_t i = 0; tells && result == CAI_OK && i < arrlenu(self->member.ids); i++) {
        result = self->member.ids[i] ? orders_give(self, (cai_creature){self->member.ids[i]}) : CAI_OK;
    }
    self->orders_changed = result != CAI_OK;
    self->told_leader = result == CAI_OK ? self->told_leader : former;
    return result;
}

void orders_watch(crowd *self) {
    simulation *sim = self->member.simulation;
    const orders *told = &self->orders;
    const bool is_due =
        (told->patrol_path || told->roam_zone) && (sim->ticks + self->member.slot) % WATCH_INTERVAL == 0;
    if (told->chase_target ? recent_body_of(sim, told->chase_target) != self->told_leader
                           : is_due && find_leader(self) != self->told_leader) {
        sync_always(&self->member);
    }
}

void orders_record(crowd *self, uint32_t behaviour, gd_id herd) {
    self->orders.herd = herd;
    switch_to(self, behaviour);
    if (herd || choices[self->orders.restart_behaviour].leader) {
        self->orders.restart_behaviour = herd ? behaviour : without_orders(self);
    }
    self->told_leader = find_leader(self);
}

/* Naming a leader chooses its behaviour. Clearing it ends that behaviour. */
static void name_leader(crowd *self, uint32_t behaviour) {
    const gd_id node = node_at(self, choices[behaviour].leader);
    if (node && (node != self->orders.named_leader || behaviour != self->orders.behaviour)) {
        choose(self, behaviour);
    } else if (!node && self->orders.named_leader && behaviour == self->orders.behaviour) {
        choose(self, without_orders(self));
    }
}

static void read_change(crowd *self, const gd_property *property) {
    orders *told = &self->orders;
    const bool loading = self->member.simulation && self->member.simulation->loading;
    for (uint32_t behaviour = 0; behaviour < GD_COUNT(choices); behaviour++) {
        if (property->offset == choices[behaviour].leader) {
            name_leader(self, behaviour);
            return;
        }
    }
    if (property->offset == AT(behaviour)) {
        told->autostart =
            follows_autostart(told->behaviour) ? told->behaviour == CAI_BEHAVIOUR_WALKER : told->autostart;
        choose(self, told->behaviour);
    } else if (property->offset == AT(autostart) && follows_autostart(told->restart_behaviour)) {
        told->restart_behaviour = without_orders(self);
        told->behaviour =
            arrlenu(self->member.ids) == 0 && !loading ? told->restart_behaviour : told->behaviour;
    } else if (property->offset >= AT(travel_gait) && property->offset < offsetof(crowd, told_leader)) {
        self->orders_changed |= !follows_autostart(told->behaviour) && (property->modes & orders_mode(self));
    }
}

const char *orders_changed(void *self, const gd_property *property) {
    crowd *node = self;
    const orders former = node->orders;
    if (former.travel_gait == CAI_GAIT_IDLE || former.patrol.gait == CAI_GAIT_IDLE) {
        return "it must be GAIT_WALK or GAIT_RUN";
    }
    if (former.chase_target == node->member.instance.id) {
        return "a creature cannot chase itself";
    }
    read_change(node, property);
    const char *refusal = member_changed(self, property);
    if (refusal) {
        node->orders = former;
    }
    return refusal;
}

uint32_t orders_mode(void *self) {
    return 1U << ((crowd *)self)->orders.behaviour;
}

void orders_create(crowd *self) {
    self->orders =
        (orders){.autostart = 1,
                 .travel_gait = CAI_GAIT_RUN,
                 .target_desired_distance = DEFAULT_DESIRED_METRES * space_of(self)->units_per_metre,
                 .roam = defaults_of(self)->roam,
                 .patrol = defaults_of(self)->patrol};
}

void orders_adopt(crowd *self) {
    simulation *sim = self->member.simulation;
    cai_creature_status status = {.struct_size = sizeof status};
    cai_creature_get_status(sim->world, (cai_creature){self->member.ids[0]}, &status);
    if (follows_autostart(self->orders.behaviour)) {
        self->orders.restart_behaviour = without_orders(self);
        /* The states of 1.0 do not name the behaviour. */
        const bool knows = follows_autostart(status.behaviour) && !traits_of(&self->member)->is_swarm;
        self->orders.behaviour = knows ? status.behaviour : self->orders.behaviour;
    }
    const bool is_object = self->orders.path || self->orders.herd || self->orders.chase_target;
    const gd_id needed = self->orders.behaviour == CAI_BEHAVIOUR_ROAM ? self->orders.roam_zone : 0;
    self->told_leader =
        is_object || needed ? existing_id_of(sim, needed ? needed : leader_node(self)) : find_leader(self);
    self->orders_changed = false;
}

const char *orders_warning(const crowd *self) {
    return gd_find(leader_node(self)) ? NULL : choices[self->orders.behaviour].without_leader;
}

static gd_value read_behaviour(void *self, const gd_value *unused) {
    (void)unused;
    const crowd *node = self;
    const bool stands = node->member.present && arrlenu(node->member.ids) > 0 && node->orders.named_leader &&
                        !gd_find_in_tree(node->orders.named_leader);
    return gd_int(stands ? CAI_BEHAVIOUR_DIRECTED : node->orders.behaviour);
}

#define FIELD(name, field) #name, field, AT(name)

const gd_property order_properties[] = {
    {FIELD(behaviour, GD_CHOICE),
     "What it does. Naming a path, a herd, a chase target or a patrol path sets it, and so do the methods "
     "that give orders. "
     "While that node is out of the scene, this reads as [constant Creature3D.BEHAVIOUR_DIRECTED].",
     .choices = &behaviour_enum, .read = read_behaviour},
    {FIELD(autostart, GD_SWITCH), "Whether it is a walker, rather than stand, when it has no other orders.",
     .modes = GD_NO_MODE},
    {FIELD(path, GD_NODE), "Makes it a follower on this path.", .class_name = "CreaturePath3D",
     .accessor = "creature_path", .modes = IN(FOLLOWER)},
    {FIELD(herd, GD_NODE), "Makes it a member of this herd.", .class_name = "CreatureHerd3D",
     .modes = IN(HERD)},
    {FIELD(chase_target, GD_NODE), "Makes it chase this node, round any walls. See also [CreatureActor3D].",
     .class_name = "Node3D", .modes = IN(CHASE)},
    {FIELD(target_desired_distance, GD_NUMBER),
     "How near it comes to its chase target, or to [member Creature3D.target_position].", 0,
     CAI_MAX_COORDINATE, .unit = "m", .modes = IN(CHASE) | IN(DIRECTED)},
    {FIELD(travel_gait, GD_CHOICE),
     "Whether it walks or runs to its chase target, or to [member Creature3D.target_position].",
     .choices = &gait_enum, .modes = IN(CHASE) | IN(DIRECTED)},
    {FIELD(patrol_path, GD_NODE),
     "Makes it patrol the curve of this [Path3D], or else this node's [Marker3D] children. It waits at each "
     "[CreatureWaypoint3D].",
     .class_name = "Node3D", .modes = IN(PATROL)},
    {"patrol_mode", GD_CHOICE, AT(patrol.mode), "What it does after the last point.",
     .choices = &patrol_mode_enum, .modes = IN(PATROL)},
    {"patrol_gait", GD_CHOICE, AT(patrol.gait), "Whether it walks or runs on patrol.", .choices = &gait_enum,
     .modes = IN(PATROL)},
    {"patrol_start", GD_INTEGER, AT(patrol.first),
     "Index of the point to go to first. With -1 the nearest, or the first if it patrols once.", -1,
     CAI_MAX_PATH_NODES, .modes = IN(PATROL)},
    {"patrol_end_wait_time", GD_NUMBER, AT(patrol.end_wait_time),
     "Least wait at the first and the last point.", 0, 100000, .unit = "s", .modes = IN(PATROL)},
    {"roam_radius", GD_NUMBER, AT(roam.radius),
     "How far it roams from where this node was when a roam setting or the behaviour last changed.", 0, 10000,
     .unit = "m", .modes = IN(ROAM)},
    {FIELD(roam_zone, GD_NODE), "Its home, in place of [member roam_radius].", .class_name = "CreatureZone3D",
     .modes = IN(ROAM)},
    {"roam_pause_time", GD_NUMBER, AT(roam.pause_time), "Mean time that it grazes between walks.", 0, 600,
     .unit = "s", .modes = IN(ROAM)},
    {"roam_speed_scale", GD_NUMBER, AT(roam.speed_scale),
     "Speed of its walks, as a share of its walking speed.", 0.05, 1, .modes = IN(ROAM)},
    {"roam_flocking", GD_NUMBER, AT(roam.flocking), "How much it keeps with its group.", 0, 1,
     .modes = IN(ROAM)},
    {"roam_group", GD_INTEGER, AT(roam.group), "Roamers of one species with the same number are a group.", 0,
     INT32_MAX, .modes = IN(ROAM)},
    {"bias", GD_CHOICE, offsetof(crowd, desc.bias),
     "Which way it turns as a walker, when both sides are open.", .choices = &bias_enum, .modes = IN(WALKER)},
    {0},
};
