#include "surgery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cai_field_entry part_entry(tour_snapshot snapshot, const snapshot_part *part, uint32_t index) {
    cai_field_entry entry;
    memcpy(&entry, snapshot.bytes + part->start + sizeof part->header + index * sizeof entry, sizeof entry);
    return entry;
}

size_t part_field(tour_snapshot snapshot, const snapshot_part *part, uint32_t record, uint32_t index) {
    size_t at = part->records + record * part->record_size;
    for (uint32_t i = 0; i < index; i++) {
        at += part_entry(snapshot, part, i).size;
    }
    return at;
}

bool next_part(tour_snapshot snapshot, snapshot_part *part) {
    part->start = part->end ? part->end : sizeof(cai_snapshot_header);
    if (part->start + sizeof part->header > snapshot.size) {
        return false;
    }
    memcpy(&part->header, snapshot.bytes + part->start, sizeof part->header);
    part->records = part->start + sizeof part->header + part->header.field_count * sizeof(cai_field_entry);
    if (part->records > snapshot.size) {
        return false;
    }
    part->record_size = part_field(snapshot, part, 0, part->header.field_count) - part->records;
    part->end = part->records + part->header.count * part->record_size;
    return part->end > part->records && part->end <= snapshot.size;
}

void make_wild(uint8_t *field, size_t size, uint32_t word, uint32_t choice) {
    static const union {
        uint32_t whole;
        float number;
    } values[WILD_WORDS] = {{0},
                            {1},
                            {2},
                            {3},
                            {7},
                            {0x7FFF},
                            {UINT32_MAX},
                            {.number = 1e-6F},
                            {.number = 1},
                            {.number = -1},
                            {.number = 99},
                            {.number = 99999},
                            {.number = -9e8F},
                            {.number = INFINITY}};
    size_t words = size / sizeof(uint32_t);
    memcpy(field + (words ? word % words * sizeof(uint32_t) : 0), &values[choice % WILD_WORDS],
           words ? sizeof(uint32_t) : size);
}

static void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "After a forged snapshot: %s\n", what);
        abort();
    }
}

static bool lets_call_fail(test_tour *tour, cai_result result, const char *call) {
    (void)tour, (void)result, (void)call;
    return false;
}

static void look_at(cai_world *world) {
    cai_pose poses[TOUR_CREATURES + TOUR_GUESTS];
    uint32_t count = 0;
    cai_world_get_poses(world, poses, sizeof *poses, COUNT_OF(poses), &count);
    for (const cai_pose *pose = poses; pose < poses + count && pose < poses + COUNT_OF(poses); pose++) {
        cai_creature_status status = {.struct_size = sizeof status};
        cai_creature_get_status(world, pose->creature, &status);
        cai_route_info route = {.struct_size = sizeof route};
        cai_creature_get_route(world, pose->creature, &route, NULL, sizeof(cai_route_point), 0, NULL);
        cai_vec3 look = {0};
        cai_creatures_get_looks(world, &pose->creature, &look, 1);
        require(isfinite(dot(look, look) + route.length), "a look or a route is not finite");
        cai_vec3 sum =
            plus(plus(pose->position, pose->heading), plus(pose->floor_normal, status.destination));
        require(isfinite(sum.x + sum.y + sum.z + pose->speed + pose->turn_rate), "a pose is not finite");
    }
    cai_world_get_debug_lines(world, CAI_DEBUG_ALL, NULL, sizeof(cai_debug_line), 0, &count);
}

static void take_apart(test_tour *tour) {
    cai_world *world = tour->world;
    cai_species_destroy(world, (cai_species){tour_id(tour, CAI_KIND_SPECIES, 0)});
    cai_zone_destroy(world, (cai_zone){tour_id(tour, CAI_KIND_ZONE, 0)});
    cai_herd_destroy(world, (cai_herd){tour_id(tour, CAI_KIND_HERD, 0)});
    cai_path_destroy(world, (cai_path){tour_id(tour, CAI_KIND_PATH, 0)});
    cai_actor_destroy(world, (cai_actor){tour_id(tour, CAI_KIND_ACTOR, 0)});
    cai_tick(world, tour->tick);
    while (cai_creature_destroy(world, (cai_creature){tour_id(tour, CAI_KIND_CREATURE, 0)}) == CAI_OK) {
    }
    cai_tick(world, tour->tick);
}

cai_result survive(const uint8_t *bytes, size_t size) {
    static const uint32_t eventful_frames[] = {100, 250, TOUR_BUSY_FRAME - 10, 700, TOUR_FULL_FRAME - 10,
                                               1000};
    test_tour tour = {.repeats_call = lets_call_fail};
    tour_open(&tour, cai_default_world_desc());
    uint64_t hash = tour_hash(&tour);
    uint8_t *sealed = malloc(size ? size : 1);
    memcpy(sealed, bytes, size);
    if (size >= sizeof(cai_snapshot_header)) {
        cai_seal_snapshot(sealed, size);
    }
    cai_result result = cai_world_restore(tour.world, sealed, size);
    free(sealed);
    if (result == CAI_OK) {
        uint32_t frame = eventful_frames[tour_hash(&tour) % COUNT_OF(eventful_frames)];
        look_at(tour.world);
        tour_play(&tour, TOUR_FULL_FRAME, TOUR_FULL_FRAME + 7);
        look_at(tour.world);
        tour_play(&tour, frame, frame + 2);
        look_at(tour.world);
        take_apart(&tour);
    } else {
        require(tour_hash(&tour) == hash, "a refusal changed the world");
    }
    tour_close(&tour);
    return result;
}
