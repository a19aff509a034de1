#include "simulation/level.h"

#include "simulation/simulation.h"

#include <stb_ds.h>
#include <stdlib.h>

/* The work of one tick. */
enum {
    PARTS_PLACED = 256,
    PARTS_MEASURED = 8,
    CELLS_READ = 1000 /* Of each map, on average. */
};

/* Rays missed a third of posts of 3 cm, and none of 10 cm. */
static const float THIN_METRES = 0.095F;

void level_announce(simulation *sim, gd_box box) {
    if (!box_is_empty(box)) {
        arrput(sim->level.changes, ((level_change){box, SETTLING_TICKS + 1}));
    }
}

static cai_vec3 within_world(const gd_space *space, cai_vec3 point) {
    const float limit = CAI_MAX_COORDINATE * space->units_per_metre;
    return (cai_vec3){clamp(point.x, -limit, limit), clamp(point.y, -limit, limit),
                      clamp(point.z, -limit, limit)};
}

static void send_changes(simulation *sim) {
    level_change *changes = sim->level.changes;
    for (size_t i = arrlenu(changes); i-- > 0;) {
        const cai_vec3 low = within_world(sim->space, changes[i].box.low);
        const cai_vec3 high = within_world(sim->space, changes[i].box.high);
        cai_world_announce_change(sim->world, &low, &high);
        if (--changes[i].ticks_left == 0) {
            arrdelswap(changes, i);
        }
    }
}

static void announce_part(simulation *sim, const level_part *part, gd_box box) {
    if (!sim->level.rebase && part->is_level && (part->layers & sim->rays.world_mask)) {
        level_announce(sim, box);
    }
}

static gd_box global_box(const level_part *part, gd_box local) {
    return box_is_empty(local) ? local : box_to_global(&part->at, local);
}

static void forget(simulation *sim, level_part *part) {
    announce_part(sim, part, box_merged(part->swept, global_box(part, part->box)));
    arrfree(part->map.cells);
    part->collider = 0;
}

static gd_object collider_of(const gd_space *space, gd_object node, part_kind kind) {
    if (kind == PART_SHAPE) {
        return gd_is(gd_parent(node), gd_spell(space, "PhysicsBody3D")) ? gd_parent(node) : NULL;
    }
    while (kind == PART_CSG && gd_is(gd_parent(node), "CSGShape3D")) {
        node = gd_parent(node);
    }
    return node;
}

void level_add_node(simulation *sim, gd_object node) {
    level_part part = {.node = gd.object_get_instance_id(node),
                       .box = GD_NO_BOX,
                       .swept = GD_NO_BOX,
                       .map.bounds = GD_NO_BOX};
    if (is_shape_node(sim->space, node)) {
        part.kind = PART_SHAPE;
    } else if (gd_is(node, gd_is_2d(sim->space) ? "TileMapLayer" : "GridMap")) {
        part.kind = PART_CELLS;
    } else if (!gd_is_2d(sim->space) && gd_is(node, "CSGShape3D")) {
        part.kind = PART_CSG;
    } else {
        return;
    }
    gd_object collider = collider_of(sim->space, node, part.kind);
    if (collider) {
        part.collider = gd.object_get_instance_id(collider);
        part.mobile = part.kind == PART_SHAPE && (!gd_is(collider, gd_spell(sim->space, "StaticBody3D")) ||
                                                  gd_is(collider, gd_spell(sim->space, "AnimatableBody3D")));
        part.name = ++sim->level.last_name;
        arrput(sim->level.arrivals, part);
    }
}

/* Rays tell the library how a collider moves, so only the start and the end of a move are announced. */
static void place(simulation *sim, level_part *part) {
    gd_object collider = gd_find_in_tree(part->node) ? gd_find_in_tree(part->collider) : NULL;
    if (!collider) {
        forget(sim, part);
        return;
    }
    const gd_transform at = gd_global_transform(sim->space, collider);
    const bool moved = !sim->level.rebase && differ(&at, &part->at, sizeof at);
    if (moved && !part->moving) {
        part->is_level = belongs_to_level(sim, collider);
        announce_part(sim, part, global_box(part, part->box));
    }
    part->before = sim->level.rebase ? at : part->at;
    part->at = at;
    if (moved && !part->moving) {
        announce_part(sim, part, global_box(part, part->box));
    } else if (!moved && part->moving) {
        announce_part(sim, part, part->swept);
    }
    part->swept = moved ? box_merged(part->swept, global_box(part, part->box)) : GD_NO_BOX;
    part->mobile |= moved;
    part->moving = moved;
}

static void read_map(simulation *sim, level_part *part, gd_object node) {
    gd_box *edits = NULL;
    read_cells(sim->space, node, &part->map, &edits);
    for (size_t i = 0; i < arrlenu(edits); i++) {
        announce_part(sim, part, global_box(part, edits[i]));
    }
    arrfree(edits);
    part->box = part->map.bounds;
    part->next_reading = sim->ticks + 1 + (uint32_t)(arrlenu(part->map.cells) / CELLS_READ);
}

static gd_transform placement_in(const gd_space *space, gd_object node, gd_object collider) {
    gd_transform placement = GD_IDENTITY;
    for (; node && node != collider; node = gd_parent(node)) {
        const gd_transform local = gd_to_transform(gd_lift(space, gd_get(gd_ref(node), "transform")));
        placement = composed(&local, &placement);
    }
    return placement;
}

/* Reads the part's box, and returns whether it is switched on. */
static bool read_form(const gd_space *space, level_part *part, gd_object node, gd_object collider) {
    const gd_value owner = gd_ref(node);
    if (part->kind == PART_CELLS) {
        return !gd_is_2d(space) ||
               (gd_to_bool(gd_get(owner, "enabled")) && gd_to_bool(gd_get(owner, "collision_enabled")));
    }
    part->placement = placement_in(space, node, collider);
    if (part->kind == PART_CSG) {
        part->box = box_to_global(&part->placement, gd_to_box(gd_ask(owner, "get_aabb")));
        return gd_to_bool(gd_get(gd_ref(collider), "use_collision")) &&
               (node == collider || gd_to_bool(gd_get(owner, "visible")));
    }
    const bool enabled = measure_shape(space, node, &part->shape);
    part->box = enabled ? solid_bounds(&part->shape, &part->placement) : GD_NO_BOX;
    return enabled;
}

static void read_settings(const gd_space *space, level_part *part, gd_value collider) {
    const gd_value layers = gd_get(collider, "collision_layer"); /* Those of tiles are in the tile set. */
    const gd_value spin = gd_get(collider, "constant_angular_velocity");
    part->layers = gd_type_of(layers) == GD_TYPE(INT) ? (uint32_t)gd_to_int(layers) : UINT32_MAX;
    part->belt_velocity = gd_to_vector3(gd_lift(space, gd_get(collider, "constant_linear_velocity")));
    part->belt_spin = gd_is_2d(space) ? (cai_vec3){0, 0, (float)gd_to_float(spin)} : gd_to_vector3(spin);
}

/* Thin along just two axes. The third of 2D is endless. */
static bool is_thin(const gd_space *space, const level_part *part) {
    const cai_vec3 half = box_half_size(part->box);
    const cai_vec3 scale = scale_of(&part->at);
    const float limit = THIN_METRES * space->units_per_metre / 2;
    const int thin_axes = (half.x * scale.x < limit) + (half.y * scale.y < limit) +
                          (!gd_is_2d(space) && half.z * scale.z < limit);
    return !box_is_empty(part->box) && thin_axes == 2;
}

static void measure(simulation *sim, level_part *part) {
    gd_object node = gd_find_in_tree(part->node);
    gd_object collider = gd_find_in_tree(part->collider);
    if (!node || !collider || collider != collider_of(sim->space, node, part->kind) ||
        gd_world_of(sim->space, node) != sim->space_id) {
        forget(sim, part);
        return;
    }
    const level_part former = *part;
    part->is_level = belongs_to_level(sim, collider);
    read_settings(sim->space, part, gd_ref(collider));
    part->layers = read_form(sim->space, part, node, collider) ? part->layers : 0;
    part->is_thin =
        part->is_level && !part->mobile && (part->layers & sim->rays.world_mask) && is_thin(sim->space, part);
    if (differ(&former.placement, &part->placement,
               offsetof(level_part, swept) - offsetof(level_part, placement))) {
        announce_part(sim, &former, global_box(part, former.box));
        announce_part(sim, part, global_box(part, part->box));
    }
}

/* Of two entries for one node, the one that arrived first comes first. */
static int compare_parts(const void *left, const void *right) {
    const level_part *a = left;
    const level_part *b = right;
    const int order = a->collider != b->collider ? compare_ids(&a->collider, &b->collider)
                                                 : compare_ids(&a->node, &b->node);
    return order ? order : (int)a->is_new - (int)b->is_new;
}

static void admit_arrivals(simulation *sim) {
    level_watch *level = &sim->level;
    for (size_t i = 0; i < arrlenu(level->arrivals); i++) {
        level->arrivals[i].is_new = true;
        arrput(level->parts, level->arrivals[i]);
        arrput(level->names, ((collider_name){level->arrivals[i].name, level->arrivals[i].collider}));
    }
    arrfree(level->arrivals);
    qsort(level->parts, arrlenu(level->parts), sizeof *level->parts, compare_parts);
    for (size_t i = arrlenu(level->parts); i-- > 0;) {
        level_part *part = &level->parts[i];
        gd_object collider = part->is_new ? gd_find_in_tree(part->collider) : NULL;
        if (i > 0 && part->node == part[-1].node && part->collider == part[-1].collider) {
            part->collider = 0;
        } else if (collider) {
            gd_scope scope = gd_begin_scope();
            part->at = part->before = gd_global_transform(sim->space, collider);
            measure(sim, part);
            gd_end_scope(scope);
        }
        part->is_new = false;
    }
}

/* Whether it is this part's turn, when `budget` of them are served in each tick. */
static bool has_turn(const simulation *sim, size_t index, size_t budget) {
    const size_t rounds = (arrlenu(sim->level.parts) + budget - 1) / budget;
    return sim->level.rebase || index / budget == sim->ticks % rounds;
}

static void look_at_part(simulation *sim, size_t index) {
    level_part *part = &sim->level.parts[index];
    if (part->collider && (part->mobile || has_turn(sim, index, PARTS_PLACED))) {
        place(sim, part);
    }
    if (part->collider && has_turn(sim, index, PARTS_MEASURED)) {
        measure(sim, part);
    }
    if (part->collider && part->kind == PART_CELLS &&
        (sim->level.rebase || sim->ticks >= part->next_reading) && gd_find(part->node)) {
        read_map(sim, part, gd_find(part->node));
    }
}

static void drop_unused_names(level_watch *level) {
    arrfree(level->names);
    for (size_t i = 0; i < arrlenu(level->parts); i++) {
        arrput(level->names, ((collider_name){level->parts[i].name, level->parts[i].collider}));
    }
    if (level->names) {
        qsort(level->names, arrlenu(level->names), sizeof *level->names, compare_ids);
    }
}

void level_look(simulation *sim) {
    level_watch *level = &sim->level;
    if (level->arrivals) {
        admit_arrivals(sim);
    }
    for (size_t i = 0; i < arrlenu(level->parts); i++) {
        look_at_part(sim, i);
    }
    size_t kept = 0;
    level->has_thin_parts = false;
    for (size_t i = 0; i < arrlenu(level->parts); i++) {
        level->has_thin_parts |= level->parts[i].collider && level->parts[i].is_thin;
        if (level->parts[i].collider && kept++ != i) {
            level->parts[kept - 1] = level->parts[i];
        }
    }
    arrsetlen(level->parts, kept);
    if (arrlenu(level->names) > 2 * kept) {
        drop_unused_names(level);
    }
    level->rebase = false;
    level_warn_creatures(sim);
    send_changes(sim);
}

void level_free(level_watch *level) {
    for (size_t i = 0; i < arrlenu(level->parts); i++) {
        arrfree(level->parts[i].map.cells);
    }
    arrfree(level->parts);
    arrfree(level->arrivals);
    arrfree(level->changes);
    arrfree(level->names);
}
