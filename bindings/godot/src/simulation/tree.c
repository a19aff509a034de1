#include "simulation/tree.h"

#include <stb_ds.h>

enum {
    CONNECTION_CONNECTED = 2
};

static simulation **watchers;
static gd_id watched_tree;

static bool carries_position(gd_value path) {
    static const char *const properties[] = {"position", "global_position", "transform", "global_transform"};
    const char *property = gd_to_int(gd_ask(path, "get_subname_count")) > 0
                               ? gd_to_text(GD_CALL(path, "get_subname", gd_int(0)))
                               : "";
    for (size_t i = 0; i < GD_COUNT(properties); i++) {
        if (strcmp(property, properties[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Only a peer without authority hears this, right after the synchronizer has set its properties. */
static void on_synchronized(const gd_value *arguments) {
    const gd_value synchronizer = arguments[0];
    const gd_value root = GD_CALL(synchronizer, "get_node_or_null", gd_get(synchronizer, "root_path"));
    const gd_value config = gd_get(synchronizer, "replication_config");
    const gd_value paths = gd_to_id(root) && gd_to_id(config) ? gd_ask(config, "get_properties") : GD_NIL;
    for (size_t i = 0, count = gd_size(paths); i < count; i++) {
        const gd_value path = gd_at(paths, i);
        const bool is_sent = gd_to_int(GD_CALL(config, "property_get_replication_mode", path)) != 0;
        member *node = is_sent && carries_position(path)
                           ? gd_instance_of(gd_to_object(GD_CALL(root, "get_node_or_null", path)), NULL)
                           : NULL;
        if (node && traits_of(node) && traits_of(node)->receive && node->present) {
            traits_of(node)->receive(node, gd_to_id(synchronizer));
        }
    }
}

bool is_receiving(gd_id synchronizer) {
    const gd_value node = gd_ref(gd_find_in_tree(synchronizer));
    const gd_value peer = gd_get(gd_get(node, "multiplayer"), "multiplayer_peer");
    return gd_to_id(peer) && gd_to_int(gd_ask(peer, "get_connection_status")) == CONNECTION_CONNECTED &&
           !gd_to_bool(gd_ask(node, "is_multiplayer_authority"));
}

static void listen(gd_value emitter, const char *signal, gd_value callable) {
    if (!gd_to_bool(GD_CALL(emitter, "is_connected", gd_text(signal), callable))) {
        GD_CALL(emitter, "connect", gd_text(signal), callable);
    }
}

static bool is_under_creature(const simulation *sim, gd_object node) {
    while ((node = gd_parent(node))) {
        const member *owner = gd_instance_of(node, NULL);
        if (owner && space_of(owner) == sim->space && traits_of(owner) &&
            traits_of(owner)->kind == CAI_KIND_CREATURE) {
            return !traits_of(owner)->is_swarm;
        }
    }
    return false;
}

static void meet(simulation *sim, gd_object node) {
    if (gd_is(node, "MultiplayerSynchronizer")) {
        const gd_value callable = GD_CALL(gd_callable(on_synchronized), "bind", gd_ref(node));
        listen(gd_ref(node), "synchronized", callable);
        listen(gd_ref(node), "delta_synchronized", callable);
    } else if (gd_is(node, gd_is_2d(sim->space) ? "AnimatableBody2D" : "AnimatableBody3D") &&
               is_under_creature(sim, node)) {
        /* With it on, the body does not go along with its parent. */
        gd_set(gd_ref(node), "sync_to_physics", gd_bool(false));
    } else {
        level_add_node(sim, node);
    }
}

static void on_node_added(const gd_value *arguments) {
    for (size_t i = 0; i < arrlenu(watchers); i++) {
        meet(watchers[i], gd_to_object(arguments[0]));
    }
}

static void meet_all(simulation *sim, gd_object node) {
    gd_scope scope = gd_begin_scope();
    meet(sim, node);
    const gd_value children = GD_CALL(gd_ref(node), "get_children", gd_bool(true));
    for (size_t i = 0, count = gd_size(children); i < count; i++) {
        meet_all(sim, gd_to_object(gd_at(children, i)));
    }
    gd_end_scope(scope);
}

void watch_tree(simulation *sim, gd_object node) {
    const gd_value tree = gd_ask(gd_ref(node), "get_tree");
    watched_tree = gd_to_id(tree);
    listen(tree, "node_added", gd_callable(on_node_added));
    arrput(watchers, sim);
    meet_all(sim, gd_to_object(gd_get(tree, "root")));
}

void unwatch_tree(simulation *sim) {
    for (size_t i = arrlenu(watchers); i-- > 0;) {
        if (watchers[i] == sim) {
            arrdel(watchers, i);
            if (arrlenu(watchers) == 0) {
                arrfree(watchers);
                GD_CALL(gd_ref(gd_find(watched_tree)), "disconnect", gd_text("node_added"),
                        gd_callable(on_node_added));
            }
        }
    }
}
