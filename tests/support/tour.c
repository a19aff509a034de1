#include "tour.h"

#include <stdio.h>
#include <stdlib.h>

static void give_up(const char *call, const char *reason) {
    (void)fprintf(stderr, "%s: %s\n", call, reason);
    exit(EXIT_FAILURE);
}

void tour_prepare_call(test_tour *tour) {
    if (tour->before_call) {
        tour->before_call(tour);
    }
}

bool tour_must_repeat(test_tour *tour, cai_result result, const char *call) {
    if (tour->repeats_call) {
        return tour->repeats_call(tour, result, call);
    }
    if (result != CAI_OK) {
        give_up(call, cai_world_get_error(tour->world));
    }
    return false;
}

void tour_open(test_tour *tour, cai_world_desc desc) {
    desc.raycast = level_raycast;
    desc.raycast_user = &tour->level;
    tour->tick = 1.0F / 60;
    TOUR_CALL(tour, cai_world_create(&desc, &tour->world));
}

void tour_close(test_tour *tour) {
    cai_world_destroy(tour->world);
    tour->world = NULL;
}

uint64_t tour_id(test_tour *tour, uint32_t kind, uint32_t nth) {
    uint64_t ids[TOUR_CREATURES + TOUR_GUESTS] = {0};
    cai_world_get_ids(tour->world, kind, ids, COUNT_OF(ids), NULL);
    return ids[nth];
}

uint64_t tour_hash(test_tour *tour) {
    uint64_t hash = 0;
    if (cai_world_get_hash(tour->world, &hash) != CAI_OK) {
        give_up("cai_world_get_hash", cai_world_get_error(tour->world));
    }
    return hash;
}

tour_snapshot tour_save(test_tour *tour) {
    tour_snapshot snapshot = {0};
    TOUR_CALL(tour, cai_world_save(tour->world, NULL, 0, &snapshot.size));
    snapshot.bytes = malloc((size_t)snapshot.size);
    TOUR_CALL(tour, cai_world_save(tour->world, snapshot.bytes, snapshot.size, &snapshot.size));
    return snapshot;
}

tour_snapshot tour_read_file(const char *path) {
    const size_t most = 1 << 20;
    tour_snapshot snapshot = {.bytes = malloc(most)};
    FILE *file = fopen(path, "rb");
    if (!file) {
        give_up(path, "cannot be read");
    }
    snapshot.size = fread(snapshot.bytes, 1, most, file);
    (void)fclose(file);
    return snapshot;
}

void tour_write_file(const char *path, tour_snapshot snapshot) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(snapshot.bytes, (size_t)snapshot.size, 1, file) != 1 || fclose(file) != 0) {
        give_up(path, "cannot be written");
    }
}
