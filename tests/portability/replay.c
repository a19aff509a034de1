/* Plays fixed games, and prints what must be alike on every platform.
 *
 *   replay                  the hashes of all games
 *   replay timetable        who turns, waits or delays in each frame of the tour
 *   replay save FILE FRAME  saves the tour at a frame, and plays on
 *   replay load FILE FRAME  plays on from that file
 */
#include "scenes/scene.h"
#include "tour.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REPORT_EVERY 300 /* frames */

static void play_tour(test_tour *tour, const char *name, uint32_t first) {
    tour->event_digest = 0;
    for (uint32_t frame = first; frame < first + TOUR_LAP; frame += REPORT_EVERY) {
        tour_play(tour, frame, frame + REPORT_EVERY);
        printf("%s frame %" PRIu32 " state %016" PRIx64 " events %016" PRIx64 "\n", name,
               frame + REPORT_EVERY, tour_hash(tour), tour->event_digest);
    }
    tour_close(tour);
}

static void print_tour(const char *name, cai_world_desc desc) {
    test_tour tour = {0};
    tour_open(&tour, desc);
    tour_populate(&tour);
    play_tour(&tour, name, 0);
}

static bool print_scene(const char *name, double hz, double seconds) {
    failure why;
    uint64_t hash = 0;
    sandbox_scene *scene = scene_create(scene_find(name), (scene_settings){.seed = 1, .hz = hz}, &why);
    bool played =
        scene && scene_run(scene, seconds, &why) && cai_world_get_hash(scene->world, &hash) == CAI_OK;
    printf("%s state %016" PRIx64 "\n", name, hash);
    scene_destroy(scene);
    return played;
}

static bool print_all(void) {
    cai_world_desc desc = cai_default_world_desc();
    print_tour("tour", desc);
    desc.step_rate = 47;
    desc.ray_budget = 32;
    desc.seed = UINT64_MAX / 3;
    print_tour("rationed", desc);
    desc = cai_default_world_desc();
    desc.axes = CAI_AXES_Y_UP_LEFT_HANDED;
    desc.units_per_metre = 0.9F;
    desc.flat = 1;
    print_tour("mirrored", desc);
    return print_scene("factory", 144, 60) && print_scene("valley", 60, 240);
}

static const char *activity_of(cai_world *world, cai_creature creature) {
    cai_pose pose;
    cai_creature_status status = {.struct_size = sizeof status};
    cai_herd_status herd = {.struct_size = sizeof herd};
    if (cai_creature_get_pose(world, creature, &pose) != CAI_OK ||
        cai_creature_get_status(world, creature, &status) != CAI_OK) {
        return " dead";
    }
    if (status.behaviour == CAI_BEHAVIOUR_WALKER) {
        return pose.state == CAI_STATE_ROTATING ? " turn" : pose.state == CAI_STATE_IDLE ? " wait" : "";
    }
    bool herd_moves = cai_herd_get_status(world, status.herd, &herd) == CAI_OK && herd.speed > 0;
    return herd_moves && pose.state == CAI_STATE_IDLE ? " delay" : "";
}

static void print_activities(test_tour *tour, uint32_t frame) {
    printf("%" PRIu32, frame);
    for (uint32_t nth = 0; nth < TOUR_CREATURES; nth++) {
        cai_creature creature = {tour_id(tour, CAI_KIND_CREATURE, nth)};
        printf(" %" PRIx64 "%s", creature.id, activity_of(tour->world, creature));
    }
    printf("\n");
}

static void print_timetable(void) {
    test_tour tour = {0};
    tour_open(&tour, cai_default_world_desc());
    tour_populate(&tour);
    for (uint32_t frame = 0; frame < TOUR_LAP; frame++) {
        print_activities(&tour, frame);
        tour_play(&tour, frame, frame + 1);
    }
    tour_close(&tour);
}

static void save_or_load(bool saves, const char *path, uint32_t frame) {
    test_tour tour = {0};
    tour_open(&tour, cai_default_world_desc());
    tour_snapshot snapshot;
    if (saves) {
        tour_populate(&tour);
        tour_play(&tour, 0, frame);
        snapshot = tour_save(&tour);
        tour_write_file(path, snapshot);
    } else {
        snapshot = tour_read_file(path);
        TOUR_CALL(&tour, cai_world_restore(tour.world, snapshot.bytes, snapshot.size));
    }
    free(snapshot.bytes);
    print_activities(&tour, frame);
    play_tour(&tour, "tour", frame);
}

int main(int count, char **words) {
    if (count == 4) {
        save_or_load(strcmp(words[1], "save") == 0, words[2], (uint32_t)strtoul(words[3], NULL, 10));
        return EXIT_SUCCESS;
    }
    if (count == 2) {
        print_timetable();
        return EXIT_SUCCESS;
    }
    return count == 1 && print_all() ? EXIT_SUCCESS : EXIT_FAILURE;
}
