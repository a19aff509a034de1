#include "simulation/cells.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum {
    TILE_DATA_HEADER = 2, /* Bytes of its format number. */
    MAX_SEPARATE_EDITS = 64
};

/* Cells' shapes may jut out of them a little. */
static const float REACH_IN_CELLS = 0.6F;

static cell *copy_of(const void *records, size_t count) {
    cell *cells = NULL;
    if (count > 0) {
        memcpy(arraddnptr(cells, count), records, count * sizeof *cells);
    }
    return cells;
}

static cell *stored_cells(const gd_space *space, gd_object node) {
    if (gd_is_2d(space)) {
        const gd_value bytes = gd_get(gd_ref(node), "tile_map_data");
        const size_t size = gd_size(bytes);
        return size > TILE_DATA_HEADER ? copy_of((const char *)gd_elements(bytes) + TILE_DATA_HEADER,
                                                 (size - TILE_DATA_HEADER) / sizeof(cell))
                                       : NULL;
    }
    const gd_value words = gd_get(gd_get(gd_ref(node), "data"), "cells");
    return copy_of(gd_elements(words), gd_size(words) * sizeof(int32_t) / sizeof(cell));
}

/* A range of cells, in cell coordinates. */
static gd_box range_of(const gd_space *space, const cell *one) {
    return box_round((cai_vec3){one->at[0], one->at[1], gd_is_2d(space) ? 0 : one->rest[0]}, GD_ZERO);
}

/* All corners count, as the axes of an isometric map are not the node's. */
static gd_box local_box(const gd_space *space, gd_object node, gd_box range) {
    const gd_value map = gd_ref(node);
    const gd_value tile =
        gd_is_2d(space) ? gd_get(gd_get(map, "tile_set"), "tile_size") : gd_get(map, "cell_size");
    if (box_is_empty(range) || gd_type_of(tile) == GD_TYPE(NIL)) {
        return GD_NO_BOX;
    }
    const cai_vec3 size =
        gd_to_vector3(gd_lift(space, gd_convert(gd_type_in(space, GD_TYPE(VECTOR3)), tile)));
    gd_box box = GD_NO_BOX;
    for (unsigned corner = 0; corner < 8; corner++) {
        const int32_t at[] = {(int32_t)(corner & 1 ? range.low : range.high).x,
                              (int32_t)(corner & 2 ? range.low : range.high).y,
                              (int32_t)(corner & 4 ? range.low : range.high).z};
        const gd_value centre = GD_CALL(map, "map_to_local",
                                        gd_wrap(gd_is_2d(space) ? GD_TYPE(VECTOR2I) : GD_TYPE(VECTOR3I), at));
        box = box_merged(box, box_round(gd_to_vector3(gd_lift(space, centre)), times(size, REACH_IN_CELLS)));
    }
    return box;
}

static int compare_cells(const void *left, const void *right) {
    return memcmp(left, right, sizeof(cell));
}

/* The ranges of the records that occur only once in both lists together. */
static gd_box *differences(const gd_space *space, const cell *former, const cell *present) {
    cell *both = copy_of(former, arrlenu(former));
    for (size_t i = 0; i < arrlenu(present); i++) {
        arrput(both, present[i]);
    }
    if (both) {
        qsort(both, arrlenu(both), sizeof *both, compare_cells);
    }
    gd_box *ranges = NULL;
    for (size_t i = 0; i < arrlenu(both); i++) {
        if (i + 1 < arrlenu(both) && compare_cells(&both[i], &both[i + 1]) == 0) {
            i++;
        } else if (arrlenu(ranges) < MAX_SEPARATE_EDITS) {
            arrput(ranges, range_of(space, &both[i]));
        } else {
            arrlast(ranges) = box_merged(arrlast(ranges), range_of(space, &both[i]));
        }
    }
    arrfree(both);
    return ranges;
}

void read_cells(const gd_space *space, gd_object node, cell_map *map, gd_box **edits) {
    cell *present = stored_cells(space, node);
    const size_t count = arrlenu(present);
    if (count != arrlenu(map->cells) ||
        (count > 0 && memcmp(present, map->cells, count * sizeof *present) != 0)) {
        gd_box *ranges = differences(space, map->cells, present);
        for (size_t i = 0; i < arrlenu(ranges); i++) {
            const gd_box edit = local_box(space, node, ranges[i]);
            arrput(*edits, edit);
            map->bounds = box_merged(map->bounds, edit);
        }
        arrfree(ranges);
    }
    arrfree(map->cells);
    map->cells = present;
}
