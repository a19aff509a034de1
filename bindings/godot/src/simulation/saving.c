#include "simulation/saving.h"

#include "simulation/proxies.h"
#include "simulation/tick.h"

#include <stb_ds.h>
#include <stdlib.h>

enum {
    STATE_VERSION = 1
};

static const char *path_of(gd_object node) {
    return node ? gd_to_text(gd_ask(gd_ref(node), "get_path")) : "";
}

static bool is_saved(const gd_property *property) {
    return gd_is_stored(property) && property->field != GD_RESOURCE;
}

static bool has_record(const member *each) {
    return each && each->present && traits_of(each)->kind != CAI_KIND_NONE;
}

static gd_value save_member(member *each) {
    const gd_twin twin = twin_of(each);
    gd_value properties = gd_empty(GD_TYPE(DICTIONARY));
    for (const gd_property *property = NULL; (property = gd_next_property(twin, property));) {
        if (is_saved(property)) {
            gd_value value = gd_property_get(each, property);
            gd_set(properties, property->name,
                   property->field == GD_NODE ? gd_text(path_of(gd_find_in_tree(gd_to_id(value)))) : value);
        }
    }
    gd_value ids = gd_packed(GD_TYPE(PACKED_INT64_ARRAY), arrlenu(each->ids));
    if (arrlenu(each->ids) > 0) {
        memcpy(gd_elements(ids), each->ids, arrlenu(each->ids) * sizeof(uint64_t));
    }
    gd_value record = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(record, "class", gd_text(gd_class_name(twin)));
    gd_set(record, "ids", ids);
    gd_set(record, "properties", properties);
    return record;
}

static gd_value save_targets(const simulation *sim) {
    gd_value targets = gd_empty(GD_TYPE(DICTIONARY));
    for (size_t i = 0; i < arrlenu(sim->targets); i++) {
        const gd_value record = gd_empty(GD_TYPE(DICTIONARY));
        gd_set(record, "id", gd_int((int64_t)sim->targets[i].id));
        gd_set(record, "pinned", gd_bool(sim->targets[i].pinned));
        gd_set(targets, path_of(gd_find_in_tree(sim->targets[i].owner)), record);
    }
    return targets;
}

gd_value simulation_save(simulation *sim) {
    simulation_set_step_factor(sim, 1); /* So that the snapshot holds the world's own settings. */
    simulation_read_nodes(sim);
    uint64_t size = 0;
    cai_world_save(sim->world, NULL, 0, &size);
    gd_value snapshot = gd_packed(GD_TYPE(PACKED_BYTE_ARRAY), size);
    gd_value state = gd_empty(GD_TYPE(DICTIONARY));
    if (!member_check(sim->driver, cai_world_save(sim->world, gd_elements(snapshot), size, &size))) {
        return state;
    }
    gd_value nodes = gd_empty(GD_TYPE(DICTIONARY));
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (has_record(sim->members[slot])) {
            gd_scope scope = gd_begin_scope();
            gd_set(nodes, path_of(sim->members[slot]->instance.object), save_member(sim->members[slot]));
            gd_end_scope(scope);
        }
    }
    gd_set(state, "version", gd_int(STATE_VERSION));
    gd_set(state, "snapshot", snapshot);
    gd_set(state, "nodes", nodes);
    gd_set(state, "targets", save_targets(sim));
    gd_set(state, "crossings", save_crossings(sim));
    return state;
}

static void load_property(member *each, const gd_property *property, gd_value value) {
    if (property->field == GD_NODE && gd_type_of(value) == GD_TYPE(STRING)) {
        value = GD_CALL(gd_ref(each->instance.object), "get_node_or_null", value);
    }
    const gd_argument expected = gd_property_argument(property);
    if (gd_accepts(space_of(each), &expected, value)) {
        gd_property_set(each, property, gd_convert(gd_type_in(space_of(each), expected.type), value));
    }
}

/* A node that the state does not know is left without objects, and so starts afresh. */
static void load_member(member *each, gd_value record) {
    const gd_twin twin = twin_of(each);
    gd_value ids = gd_get(record, "ids");
    if (strcmp(gd_to_text(gd_get(record, "class")), gd_class_name(twin)) != 0 ||
        gd_type_of(ids) != GD_TYPE(PACKED_INT64_ARRAY)) {
        return;
    }
    gd_value properties = gd_get(record, "properties");
    for (const gd_property *property = NULL; (property = gd_next_property(twin, property));) {
        gd_value value = gd_get(properties, property->name);
        if (is_saved(property) && gd_type_of(value) != GD_TYPE(NIL)) {
            load_property(each, property, value);
        }
    }
    const uint64_t *saved = gd_elements(ids);
    for (size_t i = 0, count = gd_size(ids); i < count; i++) {
        const bool exists = simulation_kind_of(each->simulation, saved[i]) == traits_of(each)->kind;
        if (exists || traits_of(each)->is_swarm) {
            arrput(each->ids, exists ? saved[i] : 0);
        }
    }
    each->first_sighted_tick = 0;
}

static void load_targets(simulation *sim, gd_value targets) {
    if (gd_type_of(targets) != GD_TYPE(DICTIONARY)) {
        return;
    }
    const gd_value root = gd_get(gd_ask(gd_singleton("Engine"), "get_main_loop"), "root");
    const gd_value paths = gd_ask(targets, "keys");
    for (size_t i = 0, count = gd_size(paths); i < count; i++) {
        const char *path = gd_to_text(gd_at(paths, i));
        const gd_value node = GD_CALL(root, "get_node_or_null", gd_text(path));
        const uint64_t id = (uint64_t)gd_to_int(gd_get(gd_get(targets, path), "id"));
        if (gd_is(gd_to_object(node), gd_spell(sim->space, "Node3D")) &&
            cai_world_get_kind(sim->world, id) == CAI_KIND_ACTOR) {
            adopt_target(sim, gd_to_id(node), (cai_actor){id});
            if (gd_to_bool(gd_get(gd_get(targets, path), "pinned"))) {
                pinned_body_of(sim, gd_to_id(node));
            }
        }
    }
}

static void load_members(simulation *sim, gd_value state) {
    const gd_value nodes = gd_get(state, "nodes");
    arrfree(sim->species);
    arrfree(sim->targets);
    sim->bodies_changed = true;
    sim->loading = true;
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        member *each = sim->members[slot];
        if (has_record(each)) {
            gd_scope scope = gd_begin_scope();
            arrfree(each->ids);
            load_member(each, gd_get(nodes, path_of(each->instance.object)));
            each->stale = true;
            if (each->attached_tick + SETTLING_TICKS > sim->first_stepped_tick) {
                sim->first_stepped_tick = each->attached_tick + SETTLING_TICKS;
            }
            gd_end_scope(scope);
        }
    }
    sim->loading = false;
    load_targets(sim, gd_get(state, "targets"));
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        member *each = sim->members[slot];
        if (each && traits_of(each)->adopt && (arrlenu(each->ids) > 0 || each == sim->driver)) {
            traits_of(each)->adopt(each);
        }
    }
}

static uint64_t *list_claimed(simulation *sim) {
    uint64_t *claimed = NULL;
    arrput(claimed, 0);
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        for (size_t i = 0; sim->members[slot] && i < arrlenu(sim->members[slot]->ids); i++) {
            arrput(claimed, sim->members[slot]->ids[i]);
        }
    }
    for (size_t i = 0; i < arrlenu(sim->species); i++) {
        arrput(claimed, sim->species[i].id);
    }
    for (size_t i = 0; i < arrlenu(sim->targets); i++) {
        arrput(claimed, sim->targets[i].id);
    }
    qsort(claimed, arrlenu(claimed), sizeof *claimed, compare_ids);
    return claimed;
}

static uint64_t *list_objects(simulation *sim, uint32_t kind) {
    uint64_t *ids = NULL;
    if (kind == KIND_ROUTE_LINK) { /* The library has no list of them. */
        for (uint64_t id = 1; id <= CAI_MAX_ROUTE_LINKS; id++) {
            arrput(ids, id);
        }
        return ids;
    }
    uint32_t count = 0;
    cai_world_get_ids(sim->world, kind, NULL, 0, &count);
    arrsetlen(ids, count);
    cai_world_get_ids(sim->world, kind, ids, count, NULL);
    return ids;
}

static void destroy_unclaimed(simulation *sim, uint32_t kind) {
    uint64_t *claimed = list_claimed(sim);
    uint64_t *ids = list_objects(sim, kind);
    for (size_t i = 0; i < arrlenu(ids); i++) {
        if (!bsearch(&ids[i], claimed, arrlenu(claimed), sizeof *claimed, compare_ids)) {
            simulation_destroy_object(sim, ids[i]);
        }
    }
    arrfree(ids);
    arrfree(claimed);
}

int64_t error_of_load(member *self, cai_result result) {
    if (member_check(self, result)) {
        return 0;
    }
    return result == CAI_ERROR_NEWER_VERSION ? ERR_FILE_UNRECOGNIZED : ERR_FILE_CORRUPT;
}

static int64_t restore_snapshot(simulation *sim, gd_value state) {
    gd_value snapshot = gd_get(state, "snapshot");
    int64_t version = gd_to_int(gd_get(state, "version"));
    if (version > STATE_VERSION) {
        gd_report_error(sim->driver, "the state was saved by a later version of CreatureAI");
        return ERR_FILE_UNRECOGNIZED;
    }
    if (version < 1 || gd_type_of(snapshot) != GD_TYPE(PACKED_BYTE_ARRAY) ||
        gd_type_of(gd_get(state, "nodes")) != GD_TYPE(DICTIONARY)) {
        gd_report_error(sim->driver,
                        "the state is not from save_state(): it needs a version, a snapshot and nodes");
        return ERR_INVALID_DATA;
    }
    return error_of_load(sim->driver,
                         cai_world_restore(sim->world, gd_elements(snapshot), gd_size(snapshot)));
}

int64_t simulation_load(simulation *sim, gd_value state) {
    simulation_drop_absent(sim);
    int64_t error = restore_snapshot(sim, state);
    if (error) {
        return error;
    }
    load_crossings(sim, gd_get(state, "crossings"));
    load_members(sim, state);
    simulation_displace(sim);
    simulation_forget_late_frames(sim);
    sim->owes_frames = true;
    for (uint32_t kind = CAI_KIND_CREATURE; kind <= CAI_KIND_HERD; kind++) {
        /* Species go last: creatures must have their new ones, or they would be orphaned. */
        if (kind != CAI_KIND_SPECIES) {
            destroy_unclaimed(sim, kind);
        }
    }
    destroy_unclaimed(sim, KIND_ROUTE_LINK);
    simulation_read_nodes(sim);
    destroy_unclaimed(sim, CAI_KIND_SPECIES);
    simulation_show_poses(sim);
    return 0;
}
