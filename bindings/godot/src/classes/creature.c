#include "classes/creature.h"

#include "simulation/signals.h"
#include "simulation/tree.h"

#include <stb_ds.h>

/* A parent that moves further in one frame teleports its creature. */
static const float LONGEST_CARRY_METRES = 0.5F;

static cai_creature handle_of(const creature_node *node) {
    return (cai_creature){node->crowd.member.ids[0]};
}

static gd_transform parent_transform(const member *self) {
    gd_object parent = gd_parent(self->instance.object);
    const bool is_placed = gd_is(parent, gd_is_2d(space_of(self)) ? "CanvasItem" : "Node3D");
    return is_placed ? gd_global_transform(space_of(self), parent) : GD_IDENTITY;
}

/* The heading holds the sign of the forward axis, so a mirroring belongs to one of the others. */
static void take_scale(creature_node *node, const gd_transform *at) {
    const gd_space *space = space_of(node);
    cai_vec3 scale = scale_of(at);
    if (gd_is_2d(space) ? determinant(at) < 0 : at->rows[1].y < 0) {
        scale.y = -scale.y;
    }
    if (determinant(at) * scale.y < 0) {
        scale.x = -scale.x;
    }
    if (!is_near(scale, node->scale) && isfinite(scale.x + scale.y + scale.z)) {
        node->scale = scale;
    }
    node->own_scale = gd_to_vector3(gd_get(gd_ref(node->crowd.member.instance.object), "scale"));
}

static void start_from_node(creature_node *node) {
    node->shown = member_transform(&node->crowd.member);
    node->parent = parent_transform(&node->crowd.member);
    take_scale(node, &node->shown);
}

static cai_result sync(member *self) {
    creature_node *node = (creature_node *)self;
    member_set_body(self, node->crowd.desc.steer_only ? moving_parent(self) : 0);
    node->needs_showing = true;
    if (arrlenu(self->ids) > 0) {
        return crowd_update(&node->crowd);
    }
    start_from_node(node);
    self->displaced = false;
    node->trip = TRIP_NONE;
    const cai_result result = crowd_update(&node->crowd);
    return result == CAI_OK && arrlenu(self->ids) == 0
               ? crowd_add(&node->crowd, 0, node->shown.origin, gd_heading_of(space_of(self), &node->shown))
               : result;
}

static void teleport(creature_node *node, cai_vec3 position, cai_vec3 heading) {
    member_check(&node->crowd.member, crowd_teleport(&node->crowd, handle_of(node), &position,
                                                     is_zero(heading) ? NULL : &heading));
}

static void carry(creature_node *node, cai_vec3 offset, cai_vec3 heading) {
    cai_creature_desc now = {.struct_size = sizeof now};
    cai_creature_get_desc(library_of(node), handle_of(node), &now);
    const float turn = is_zero(heading) ? 0 : gd_turn_between(space_of(node), now.heading, heading);
    member_check(&node->crowd.member, cai_creature_carry(library_of(node), handle_of(node), &offset, turn));
}

/* One that is on its way somewhere chooses its own heading. */
static bool takes_turns(const creature_node *node) {
    const uint32_t state = node->pose.state;
    return node->crowd.orders.behaviour == CAI_BEHAVIOUR_WALKER || state == CAI_STATE_IDLE ||
           state == CAI_STATE_SUSPENDED || (node->pose.flags & CAI_POSE_RESTING);
}

static void follow_node(creature_node *node, const gd_transform *at, const gd_transform *parent) {
    const gd_space *space = space_of(node);
    const cai_vec3 offset = minus(at->origin, node->shown.origin);
    const cai_vec3 facing = gd_heading_of(space, at);
    const bool turned =
        node->crowd.rotates && !is_zero(facing) && !is_near(facing, gd_heading_of(space, &node->shown));
    const cai_vec3 heading = turned ? facing : GD_ZERO;
    if (is_near(at->origin, node->shown.origin)) {
        node->keeps_rotation = turned && !takes_turns(node);
        if (turned && !node->keeps_rotation) {
            carry(node, GD_ZERO, heading);
        }
    } else if (is_near(at->origin, to_global(parent, to_local(&node->parent, node->shown.origin))) &&
               length_of(offset) < LONGEST_CARRY_METRES * space->units_per_metre) {
        carry(node, offset, heading);
    } else {
        teleport(node, at->origin, heading);
    }
}

static void take_transform(creature_node *node, const gd_transform *at) {
    member *self = &node->crowd.member;
    const gd_transform parent = parent_transform(self);
    if (!self->displaced && !node->crowd.desc.steer_only && !node->crowd.is_remote) {
        follow_node(node, at, &parent);
    }
    take_scale(node, at);
    node->shown = *at;
    node->parent = parent;
    node->needs_showing = true;
}

static void set_remote(creature_node *node, bool is_remote) {
    node->crowd.is_remote = is_remote;
    sync_always(&node->crowd.member);
}

static void before_tick(member *self) {
    creature_node *node = (creature_node *)self;
    const gd_transform at = member_transform(self);
    if (arrlenu(self->ids) == 0) {
        self->stale =
            differ(&at, &node->shown, sizeof at); /* Its position was refused, but another may do. */
        return;
    }
    node->needs_showing |= crowd_prepare(&node->crowd);
    if (node->crowd.is_remote && !is_receiving(node->remote.synchronizer)) {
        set_remote(node, false);
        teleport(node, node->remote.goal, node->remote.pose.heading);
        node->remote = (remote){0};
    }
    if (!is_near_transform(&at, &node->shown)) {
        take_transform(node, &at);
    }
    if (node->crowd.desc.steer_only && !self->displaced) {
        node->shown.origin = at.origin;
        member_check(self, cai_creatures_report_positions(library_of(self), &(cai_creature){self->ids[0]},
                                                          &at.origin, 1));
    }
}

/* The engine reads a mirrored basis as a scale of -1 on all axes. This puts back the scale that the game set.
 */
static void restore_mirrored_scale(const creature_node *node) {
    const gd_value object = gd_ref(node->crowd.member.instance.object);
    const cai_vec3 scale = node->own_scale;
    const gd_transform unscale = {{{1 / scale.x, 0, 0}, {0, 1 / scale.y, 0}, {0, 0, 1 / scale.z}}, GD_ZERO};
    const gd_transform local = gd_to_transform(gd_get(object, "transform"));
    const gd_transform rotation = composed(&local, &unscale);
    gd_set(object, "scale", gd_vector3(scale));
    gd_set(object, "rotation",
           GD_CALL(gd_ask(gd_wrap(GD_TYPE(BASIS), rotation.rows), "orthonormalized"), "get_euler",
                   gd_get(object, "rotation_order")));
}

static void move_node(creature_node *node, const cai_pose *pose) {
    member *self = &node->crowd.member;
    const cai_vec3 position = node->crowd.desc.steer_only ? node->shown.origin : pose->position;
    const cai_vec3 own = node->own_scale;
    if (node->crowd.rotates && !node->keeps_rotation) {
        node->shown = crowd_transform(&node->crowd, pose, node->scale);
        node->shown.origin = position;
        gd_set_global_transform(space_of(self), self->instance.object, &node->shown);
        if ((own.x < 0 || own.y < 0 || own.z < 0) && own.x * own.y * own.z != 0) {
            restore_mirrored_scale(node);
        }
    } else {
        node->shown.origin = position;
        gd_fast_call(space_of(self)->methods.set_global_position, self->instance.object, &position, NULL);
    }
    const bool jumped = self->displaced || (pose->flags & CAI_POSE_TELEPORTED);
    if (jumped) {
        gd_ask(gd_ref(self->instance.object), "reset_physics_interpolation");
    }
    if (!node->crowd.desc.steer_only) {
        crowd_place_body(&node->crowd, 0, position, jumped);
    }
}

static void show(member *self, uint32_t index, const cai_pose *pose) {
    (void)index;
    creature_node *node = (creature_node *)self;
    if (node->crowd.is_remote && self->simulation->seconds > 0) {
        remote_advance(&node->remote, space_of(self), crowd_species(&node->crowd), self->simulation->seconds);
    }
    pose = node->crowd.is_remote ? &node->remote.pose : pose;
    const size_t placement = offsetof(cai_pose, speed) - offsetof(cai_pose, position);
    if (node->needs_showing || self->displaced || differ(&pose->position, &node->pose.position, placement)) {
        move_node(node, pose);
    }
    if (pose->state != node->pose.state) {
        queue_signal(self, "state_changed", pose->state);
    }
    if (pose->gait != node->pose.gait) {
        queue_signal(self, "gait_changed", pose->gait);
    }
    node->pose = *pose;
    if (node->crowd.is_remote) {
        node->remote.pose.flags &= (uint8_t)~CAI_POSE_TELEPORTED;
    }
    node->needs_showing = node->keeps_rotation;
    node->keeps_rotation = self->displaced = false;
}

/* Takes what the synchronizer has set as a goal, and puts the node back before it is drawn there. */
static void receive(member *self, gd_id synchronizer) {
    creature_node *node = (creature_node *)self;
    const gd_space *space = space_of(self);
    const gd_transform at = member_transform(self);
    const cai_vec3 facing = gd_heading_of(space, &at);
    if (node->crowd.desc.steer_only || !member_id(self) || !isfinite(length_of(at.origin))) {
        return;
    }
    if (!node->crowd.is_remote) {
        cai_pose pose;
        cai_creature_get_pose(library_of(self), handle_of(node), &pose);
        remote_begin(&node->remote, &pose, at.origin);
        set_remote(node, true);
    } else if (!is_near(at.origin, node->shown.origin)) {
        remote_aim(&node->remote, crowd_species(&node->crowd), at.origin);
    }
    if (node->crowd.rotates && !is_near(facing, gd_heading_of(space, &node->shown))) {
        node->remote.facing = facing;
    }
    node->remote.synchronizer = synchronizer;
    take_scale(node, &at);
    move_node(node, &node->remote.pose);
}

static void hear(member *self, const cai_event *event, gd_id herd) {
    creature_node *node = (creature_node *)self;
    if (event->type == CAI_EVENT_RELEASED) {
        orders_record(&node->crowd, herd ? CAI_BEHAVIOUR_HERD : CAI_BEHAVIOUR_DIRECTED, herd);
    }
    const uint32_t behaviour = node->crowd.orders.behaviour;
    const bool has_target = behaviour == CAI_BEHAVIOUR_CHASE ||
                            (behaviour == CAI_BEHAVIOUR_DIRECTED && node->trip == TRIP_UNDER_WAY);
    if (has_target && (event->type == CAI_EVENT_ARRIVED || event->type == CAI_EVENT_STUCK)) {
        node->trip = event->type == CAI_EVENT_ARRIVED ? TRIP_ARRIVED : TRIP_NONE;
        if (node->trip == TRIP_ARRIVED) {
            queue_plain_signal(self, "target_reached");
        }
        queue_plain_signal(self, "navigation_finished");
    }
}

static void adopt(member *self) {
    creature_node *node = (creature_node *)self;
    cai_pose pose = {0};
    cai_creature_status status = {.struct_size = sizeof status};
    cai_creature_get_pose(library_of(self), handle_of(node), &pose);
    cai_creature_get_status(library_of(self), handle_of(node), &status);
    node->trip = status.behaviour == CAI_BEHAVIOUR_DIRECTED && pose.state == CAI_STATE_WALKING
                     ? TRIP_UNDER_WAY
                     : TRIP_NONE;
    node->target_position = status.destination;
    start_from_node(node);
    crowd_adopt(self);
}

const member_traits creature_traits = {
    .kind = CAI_KIND_CREATURE,
    .sync = sync,
    .before_tick = before_tick,
    .show = show,
    .hear = hear,
    .adopt = adopt,
    .receive = receive,
};

cai_creature creature_of(creature_node *self) {
    member *node = &self->crowd.member;
    if (!member_is_running(node) || !member_id(node)) {
        return (cai_creature){0};
    }
    before_tick(node);
    return handle_of(self);
}

void creature_refresh(creature_node *self) {
    cai_pose pose;
    if (cai_creature_get_pose(library_of(self), handle_of(self), &pose) == CAI_OK) {
        show(&self->crowd.member, 0, &pose);
    }
}
