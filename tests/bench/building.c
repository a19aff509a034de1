#include "building.h"

#include "workload.h"

#include <stdlib.h>

#define ROOMS 6 /* To a side. */
#define STOREYS 2
#define PITCH 12.3F
#define SIDE (ROOMS * PITCH)
#define WALL 0.3F /* Thickness, of floors too. */
#define DOOR 1.6F
#define DOOR_CHANCE 0.6F
#define STEPS 15
#define TREAD 0.4F
#define STAIR_WIDTH 2.5F
#define STAIR_INSET 3.0F /* From the room's corner. */
#define CRATE 1.0F

static void add_box(building *self, cai_vec3 low, cai_vec3 high) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const int halves[6] = {0, 1, 2, 0, 2, 3};
    /* One spare vertex, as Embree reads a few bytes past the last. */
    self->vertices = resize_array(self->vertices, self->vertex_count + 9, sizeof *self->vertices);
    self->triangles = resize_array(self->triangles, 3 * (self->triangle_count + 12), sizeof(int));
    for (int i = 0; i < 36; i++) {
        self->triangles[3 * self->triangle_count + i] = self->vertex_count + faces[i / 6][halves[i % 6]];
    }
    self->triangle_count += 12;
    for (int i = 0; i < 8; i++) {
        self->vertices[self->vertex_count++] =
            (cai_vec3){i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z};
    }
}

static void add_floor(building *self, cai_vec3 corner, float x0, float z0, float x1, float z1) {
    add_box(self, (cai_vec3){corner.x + x0, corner.y - WALL, corner.z + z0},
            (cai_vec3){corner.x + x1, corner.y, corner.z + z1});
    self->floor_area += (x1 - x0) * (z1 - z0);
}

/* From `start` to `end` metres along X or Z from the corner. */
static void add_wall(building *self, cai_vec3 corner, bool along_x, float start, float end) {
    cai_vec3 low = {corner.x + (along_x ? start : 0), corner.y, corner.z + (along_x ? 0 : start)};
    cai_vec3 high = {corner.x + (along_x ? end : WALL), corner.y + STOREY_HEIGHT - WALL,
                     corner.z + (along_x ? WALL : end)};
    add_box(self, low, high);
}

static void add_partition(building *self, cai_vec3 corner, bool along_x, bool door, uint64_t *random) {
    self->floor_area -= WALL * (door ? PITCH - DOOR : PITCH);
    if (door) {
        float start = 1 + (PITCH - DOOR - 2) * random_share(random);
        add_wall(self, corner, along_x, 0, start);
        add_wall(self, corner, along_x, start + DOOR, PITCH);
    } else {
        add_wall(self, corner, along_x, 0, PITCH);
    }
}

static void add_stairs(building *self, cai_vec3 corner) {
    for (int step = 0; step < STEPS; step++) {
        cai_vec3 low = {corner.x + STAIR_INSET + (float)step * TREAD, corner.y, corner.z + STAIR_INSET};
        float top = corner.y + STOREY_HEIGHT * (float)(step + 1) / STEPS;
        add_box(self, low, (cai_vec3){low.x + TREAD, top, low.z + STAIR_WIDTH});
    }
}

static void add_floor_round_stairwell(building *self, cai_vec3 corner) {
    const float far_side = STAIR_INSET + STAIR_WIDTH;
    add_floor(self, corner, 0, 0, PITCH, STAIR_INSET);
    add_floor(self, corner, 0, far_side, PITCH, PITCH);
    add_floor(self, corner, 0, STAIR_INSET, STAIR_INSET, far_side);
    add_floor(self, corner, STAIR_INSET + STEPS * TREAD, STAIR_INSET, PITCH, far_side);
}

static void add_crate(building *self, cai_vec3 corner, uint64_t *random) {
    const float inset = 2.5F;
    cai_vec3 low = corner;
    low.x += inset + (PITCH - CRATE - 2 * inset) * random_share(random);
    low.z += inset + (PITCH - CRATE - 2 * inset) * random_share(random);
    add_box(self, low, (cai_vec3){low.x + CRATE, low.y + CRATE, low.z + CRATE});
    self->floor_area -= CRATE * CRATE;
}

/* Every room has a door to one before it, so all are connected. */
static void add_room(building *self, int column, int row, int storey, uint64_t *random) {
    cai_vec3 corner = {(float)column * PITCH, (float)storey * STOREY_HEIGHT, (float)row * PITCH};
    bool stairwell = column % 3 == 1 && row % 3 == 1;
    if (stairwell && storey > 0) {
        add_floor_round_stairwell(self, corner);
    } else {
        add_floor(self, corner, 0, 0, PITCH, PITCH);
    }
    if (!stairwell) {
        add_crate(self, corner, random);
    } else if (storey + 1 < STOREYS) {
        add_stairs(self, corner);
    }
    bool north = row > 0 && (column == 0 || random_share(random) < DOOR_CHANCE);
    bool west = column > 0 && (!north || random_share(random) < DOOR_CHANCE);
    add_partition(self, corner, true, north, random);
    add_partition(self, corner, false, west, random);
}

building building_create(void) {
    building self = {0};
    uint64_t random = 1;
    for (int storey = 0; storey < STOREYS; storey++) {
        for (int room = 0; room < ROOMS * ROOMS; room++) {
            add_room(&self, room % ROOMS, room / ROOMS, storey, &random);
        }
    }
    const float top = STOREYS * STOREY_HEIGHT - WALL;
    add_box(&self, (cai_vec3){SIDE, -WALL, 0}, (cai_vec3){SIDE + WALL, top, SIDE + WALL});
    add_box(&self, (cai_vec3){0, -WALL, SIDE}, (cai_vec3){SIDE, top, SIDE + WALL});
    return self;
}

void building_free(building *self) {
    free(self->vertices);
    free(self->triangles);
}

cai_vec3 building_random_point(uint64_t *random) {
    cai_vec3 point;
    point.x = SIDE * random_share(random);
    point.y = STOREY_HEIGHT * (float)(int)(STOREYS * random_share(random));
    point.z = SIDE * random_share(random);
    return point;
}
