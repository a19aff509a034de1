#include "flood.h"

#define SKY 10.0F
#define LEAST_UPNESS 0.7F /* Of the normal of a floor. */

/* Cells along a square that shares one list of near solids. */
#define PATCH 10

static bool has_floor(const test_level *level, cai_vec3 feet, float tolerance) {
    cai_ray down = {
        .origin = plus(feet, xyz(0, tolerance, 0)), .direction = xyz(0, -1, 0), .length = 2 * tolerance};
    cai_hit hit = {0};
    return level_find_hit(level, &down, &hit) != NULL;
}

static bool can_stand(const test_level *level, const flood_body *body, cai_vec3 feet) {
    bool fits =
        level_depth(level, plus(feet, xyz(0, body->step, 0)), body->radius, body->height - body->step) == 0;
    const float d = 0.7071F;
    const cai_vec3 sides[] = {xz(1, 0), xz(d, d), xz(0, 1), xz(-d, d)};
    for (size_t i = 0; fits && body->foot > 0 && i < COUNT_OF(sides); i++) {
        fits = has_floor(level, plus(feet, times(sides[i], body->foot)), body->step) &&
               has_floor(level, minus(feet, times(sides[i], body->foot)), body->step);
    }
    return fits;
}

static cai_vec3 middle_of(int cell) {
    int row = cell / FLOOD_SIDE;
    return times(xz((float)(cell % FLOOD_SIDE) + 0.5F, (float)row + 0.5F), FLOOD_CELL);
}

static void survey_cell(test_flood *flood, const test_level *level, const flood_body *body, int cell) {
    const cai_ray down = {
        .origin = plus(middle_of(cell), xyz(0, SKY, 0)), .direction = xyz(0, -1, 0), .length = 2 * SKY};
    float *floors = &flood->floors[cell * FLOOD_STOREYS];
    int found = 0;
    for (size_t i = 0; i < level->count && found < FLOOD_STOREYS; i++) {
        cai_vec3 normal;
        float distance = solid_cast(&level->surfaces[i].solid, &down, &normal);
        if (distance < down.length && normal.y > LEAST_UPNESS &&
            can_stand(level, body, minus(down.origin, xyz(0, distance, 0)))) {
            floors[found++] = SKY - distance;
        }
    }
    while (found < FLOOD_STOREYS) {
        floors[found++] = NAN;
    }
}

void flood_survey(test_flood *flood, const test_level *level, const flood_body *body) {
    static test_level near;
    for (int z = 0; z < FLOOD_SIDE; z += PATCH) {
        for (int x = 0; x < FLOOD_SIDE; x += PATCH) {
            cai_vec3 base =
                xyz(((float)x + PATCH / 2.0F) * FLOOD_CELL, -SKY, ((float)z + PATCH / 2.0F) * FLOOD_CELL);
            near.count = 0;
            for (size_t i = 0; i < level->count; i++) {
                if (solid_depth(&level->surfaces[i].solid, base, 0.75F * PATCH * FLOOD_CELL + body->radius,
                                2 * SKY) > 0) {
                    near.surfaces[near.count++] = level->surfaces[i];
                }
            }
            for (int i = 0; i < PATCH * PATCH; i++) {
                survey_cell(flood, &near, body, (z + i / PATCH) * FLOOD_SIDE + x + i % PATCH);
            }
        }
    }
}

int flood_node_at(const test_flood *flood, cai_vec3 point) {
    int first = ((int)(point.z / FLOOD_CELL) * FLOOD_SIDE + (int)(point.x / FLOOD_CELL)) * FLOOD_STOREYS;
    for (int node = first; node < first + FLOOD_STOREYS; node++) {
        if (fabsf(flood->floors[node] - point.y) < 0.01F) {
            return node;
        }
    }
    return -1;
}

cai_vec3 flood_position(const test_flood *flood, int node) {
    return plus(middle_of(node / FLOOD_STOREYS), xyz(0, flood->floors[node], 0));
}

typedef struct node_queue {
    int nodes[FLOOD_NODES];
    bool holds[FLOOD_NODES];
    int first;
    int count;
} node_queue;

static void reach(test_flood *flood, node_queue *queue, int node, float distance) {
    if (distance < flood->distances[node] - 0.001F) {
        flood->distances[node] = distance;
        if (!queue->holds[node]) {
            queue->holds[node] = true;
            queue->nodes[(queue->first + queue->count++) % FLOOD_NODES] = node;
        }
    }
}

static void spread(test_flood *flood, node_queue *queue, const flood_body *body, int from) {
    const int x = from / FLOOD_STOREYS % FLOOD_SIDE;
    const int z = from / FLOOD_STOREYS / FLOOD_SIDE;
    for (int dz = -body->stride; dz <= body->stride; dz++) {
        for (int dx = -body->stride; dx <= body->stride; dx++) {
            bool inside = x + dx >= 0 && x + dx < FLOOD_SIDE && z + dz >= 0 && z + dz < FLOOD_SIDE;
            int first = ((z + dz) * FLOOD_SIDE + x + dx) * FLOOD_STOREYS;
            for (int to = first; inside && to < first + FLOOD_STOREYS; to++) {
                float rise = flood->floors[to] - flood->floors[from];
                if (rise <= body->step && rise >= -body->drop) {
                    reach(flood, queue, to,
                          flood->distances[from] + FLOOD_CELL * sqrtf((float)(dx * dx + dz * dz)));
                }
            }
        }
    }
}

/* Bellman, Ford and Moore's shortest paths. */
void flood_fill(test_flood *flood, const flood_body *body, int start) {
    static node_queue queue;
    for (int node = 0; node < FLOOD_NODES; node++) {
        flood->distances[node] = INFINITY;
    }
    reach(flood, &queue, start, 0);
    while (queue.count > 0) {
        int node = queue.nodes[queue.first];
        queue.first = (queue.first + 1) % FLOOD_NODES;
        queue.count--;
        queue.holds[node] = false;
        spread(flood, &queue, body, node);
    }
}

float flood_gap(const test_flood *flood, cai_vec3 point, float (*measure)(cai_vec3, cai_vec3)) {
    float gap = INFINITY;
    for (int node = 0; node < FLOOD_NODES; node++) {
        if (flood->distances[node] < INFINITY) {
            gap = fminf(gap, measure(flood_position(flood, node), point));
        }
    }
    return gap;
}
