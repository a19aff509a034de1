/* CreatureActor3D. */
#include "classes/classes.h"

#include <stb_ds.h>

typedef struct actor_node {
    member member;
    cai_actor_desc desc;
} actor_node;

static cai_result sync(member *self) {
    cai_world *world = self->simulation->world;
    cai_actor_desc desc = ((actor_node *)self)->desc;
    desc.position = member_transform(self).origin;
    desc.user_data = user_data_of(self, 0);
    member_set_body(self, self->body ? self->body : self->instance.id);
    if (arrlenu(self->ids) > 0) {
        return cai_actor_set_desc(world, (cai_actor){self->ids[0]}, &desc);
    }
    cai_actor actor;
    cai_result result = cai_actor_create(world, &desc, &actor);
    if (result == CAI_OK) {
        arrput(self->ids, actor.id);
    }
    return result;
}

static void notify(void *self, int32_t notification) {
    member *actor = self;
    member_notify(self, notification);
    if (notification == GD_ENTER_TREE && actor->present) {
        member_set_body(actor, moving_parent(actor));
    }
}

static gd_value mark_teleported(void *self, const gd_value *arguments) {
    (void)arguments;
    member *actor = self;
    if (member_is_running(actor) && member_id(actor)) {
        const cai_vec3 position = member_transform(actor).origin;
        member_check(actor,
                     cai_actor_teleport(actor->simulation->world, (cai_actor){actor->ids[0]}, &position));
    }
    return GD_NIL;
}

static gd_value make_own_noise(void *self, const gd_value *arguments) {
    member *actor = self;
    if (member_is_running(actor) && member_id(actor)) {
        cai_noise_desc noise = defaults_of(self)->noise;
        noise.layers = ((actor_node *)self)->desc.layers;
        noise.source = actor->ids[0];
        noise.position = member_transform(actor).origin;
        make_noise(actor, noise, arguments[0]);
    }
    return GD_NIL;
}

static void create(void *self) {
    ((actor_node *)self)->desc = defaults_of(self)->actor;
}

#define FIELD(name, field) #name, field, offsetof(actor_node, desc.name)

static const gd_property properties[] = {
    {FIELD(radius, GD_NUMBER), "Radius of the {upright cylinder|circle} that is its body.", 0.02, 20,
     .unit = "m"},
    {FIELD(height, GD_NUMBER), "Height of its body, from this node up.", 0.02, 100, .unit = "m",
     .only = GD_3D},
    {FIELD(layers, GD_LAYERS), .help = "The layers that it is on, for [member Creature3D.collides_with] and "
                                       "[member CreatureSpecies.notices]. "
                                       "With none, it is a target without a body."},
    {0},
};

static const gd_method methods[] = {
    {"make_noise", make_own_noise,
     "Makes a noise here, for species that attend to its [member layers]. It carries [param reach] through "
     "any wall, or with 0, a default distance.",
     .arguments = {OPTIONAL("reach", FLOAT, 0)}},
    {"mark_teleported", mark_teleported,
     .help = "Call this after putting it somewhere that it did not walk to, so that herds do not take the "
             "jump for a way. A move faster than 100 m/s needs no call."},
    {0},
};

static const member_traits traits = {.kind = CAI_KIND_ACTOR, .sync = sync, .before_tick = sync_always};

const gd_class actor_class = {
    .name = "CreatureActor3D",
    .parent = "Node3D",
    .brief = "A body that your game moves, and that creatures keep clear of.",
    .help = "Put it at the {feet|middle} of a character. Creatures then step aside for that character, can "
            "notice it, and "
            "do not "
            "take its colliders for walls.\nThe target of a path or herd needs none: it gets one behind the "
            "scenes, the size of its first [CollisionShape3D]. Give it one as a child to choose the size and "
            "layers yourself.",
    .size = sizeof(actor_node),
    .properties = {properties},
    .methods = {methods},
    .traits = &traits,
    .create = create,
    .destroy = member_destroy,
    .notify = notify,
    .changed = member_changed,
};
