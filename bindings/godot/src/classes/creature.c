#include "classes/creature.h"

#include "simulation/signals.h"

#include <math.h>
#include <stb_ds.h>

static cai_result sync(member *self) {
    creature_node *node = (creature_node *)self;
    member_set_body(self, node->crowd.desc.steer_only ? moving_parent(self->instance.object) : 0);
    node->needs_showing = true;
    cai_result result = crowd_update(&node->crowd);
    if (result != CAI_OK || arrlenu(self->ids) > 0) {
        return result;
    }
    node->shown = gd_global_transform(self->instance.object);
    node->scale = scale_of(&node->shown);
    self->displaced = false;
    return crowd_add(&node->crowd, node->shown.origin, heading_of(&node->shown));
}

/* The engine stores transforms relative to the parent, so a global one comes back slightly rounded. */
static bool is_near(cai_vec3 a, cai_vec3 b) {
    const float error = fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.z - b.z);
    return error <= 2e-4F + 2e-6F * (fabsf(b.x) + fabsf(b.y) + fabsf(b.z));
}

static void take_transform(creature_node *node, const gd_transform *at) {
    member *self = &node->crowd.member;
    const cai_vec3 heading = heading_of(at);
    const cai_vec3 scale = scale_of(at);
    const bool has_heading = heading.x != 0 || heading.z != 0;
    const bool moved = !is_near(at->origin, node->shown.origin) ||
                       (has_heading && !is_near(heading, heading_of(&node->shown)));
    if (moved && !self->displaced && !node->crowd.desc.steer_only) {
        member_check(self, cai_creature_teleport(self->simulation->world, (cai_creature){self->ids[0]},
                                                 &at->origin, has_heading ? &heading : NULL));
    }
    if (!is_near(scale, node->scale) && isfinite(scale.x + scale.y + scale.z)) {
        node->scale = scale;
    }
    node->shown = *at;
    node->needs_showing = true;
}

static void before_tick(member *self) {
    creature_node *node = (creature_node *)self;
    const gd_transform at = gd_global_transform(self->instance.object);
    const gd_transform *shown = &node->shown;
    if (arrlenu(self->ids) == 0) {
        self->stale = differ(&at, shown, sizeof at); /* Its position was refused, but another may do. */
        return;
    }
    if (!is_near(at.origin, shown->origin) || !is_near(at.rows[0], shown->rows[0]) ||
        !is_near(at.rows[1], shown->rows[1]) || !is_near(at.rows[2], shown->rows[2])) {
        take_transform(node, &at);
    }
    if (node->crowd.desc.steer_only && !self->displaced) {
        node->shown.origin = at.origin;
        member_check(self, cai_creatures_report_positions(self->simulation->world,
                                                          &(cai_creature){self->ids[0]}, &at.origin, 1));
    }
}

static void move_node(creature_node *node, const cai_pose *pose) {
    member *self = &node->crowd.member;
    const cai_vec3 own_position = node->shown.origin;
    node->shown = crowd_transform(&node->crowd, pose, node->scale);
    if (node->crowd.desc.steer_only) {
        node->shown.origin = own_position;
    }
    gd_fast_call(gd.methods.set_global_transform, self->instance.object, &node->shown, NULL);
    if (self->displaced || (pose->flags & CAI_POSE_TELEPORTED)) {
        gd_ask(gd_ref(self->instance.object), "reset_physics_interpolation");
    }
}

static void show(member *self, uint32_t index, const cai_pose *pose) {
    (void)index;
    creature_node *node = (creature_node *)self;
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
    node->needs_showing = self->displaced = false;
}

static void release(member *self, gd_id herd) {
    crowd_set_leader((crowd *)self, herd);
}

static void adopt(member *self) {
    creature_node *node = (creature_node *)self;
    node->shown = gd_global_transform(self->instance.object);
    node->scale = scale_of(&node->shown);
    crowd_adopt(self);
}

const member_traits creature_traits = {
    .kind = CAI_KIND_CREATURE,
    .sync = sync,
    .before_tick = before_tick,
    .show = show,
    .release = release,
    .adopt = adopt,
};

cai_creature creature_of(creature_node *self) {
    member *node = &self->crowd.member;
    if (!member_is_running(node) || !member_id(node)) {
        return (cai_creature){0};
    }
    before_tick(node);
    return (cai_creature){node->ids[0]};
}

void creature_refresh(creature_node *self) {
    member *node = &self->crowd.member;
    cai_pose pose;
    if (cai_creature_get_pose(node->simulation->world, (cai_creature){node->ids[0]}, &pose) == CAI_OK) {
        show(node, 0, &pose);
    }
}
