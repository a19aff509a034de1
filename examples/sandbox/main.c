/* creatureai-sandbox: a small game host that supplies rays, moves a player and draws. */
#include "draw/film.h"
#include "draw/picture.h"
#include "files/map_file.h"
#include "files/mesh.h"
#include "files/point_file.h"
#include "files/text_file.h"
#include "options.h"
#include "window.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define EXIT_USAGE 2

static bool load_level(sandbox_level *level, const char *path, failure *why) {
    struct stat file;
    if (stat(path, &file) != 0)
        return FAIL(why, "%s: %s; --list names the built-in scenes", path, strerror(errno));
    if (S_ISDIR(file.st_mode))
        return FAIL(why, "%s: %s", path, strerror(EISDIR));
    if (!has_extension(path, ".map"))
        return mesh_load(level, path, why);
    tile_map map;
    if (!tiles_load(&map, path, why))
        return false;
    *level = level_of_tiles(map);
    return true;
}

static bool load_trips(scene_cast *cast, const char *path, const sandbox_level *level, failure *why) {
    if (!trips_load(&cast->trip_ends, path, level, why))
        return false;
    uint32_t starts = cast->trip_ends.count / 2;
    return cast->chasers <= starts ||
           FAIL(why, "%s: the file has starts for %" PRIu32 " chasers, not %" PRIu32, path, starts,
                cast->chasers);
}

static sandbox_scene *load_scene(const sandbox_options *options, failure *why) {
    const scene_script *script = scene_find(options->level);
    if (script)
        return scene_create(script, options->settings, why);
    sandbox_level level;
    sandbox_route route = {0};
    scene_cast cast = options->cast;
    if (!load_level(&level, options->level, why))
        return NULL;
    sandbox_scene *scene = NULL;
    if ((!options->route || route_load(&route, options->route, &level, why)) &&
        (!options->trips || load_trips(&cast, options->trips, &level, why))) {
        scene = scene_create_in_level(level, route, cast, options->settings, why);
    } else {
        route_free(&route);
        level_free(&level);
    }
    route_free(&cast.trip_ends);
    return scene;
}

static bool is_same_file(const char *path, const char *other_path) {
    struct stat file;
    struct stat other;
    if (!path || !other_path)
        return false;
    if (stat(path, &file) != 0 || stat(other_path, &other) != 0)
        return strcmp(path, other_path) == 0;
    return S_ISREG(file.st_mode) && file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

static bool check_outputs(const sandbox_options *options, failure *why) {
    const char *level_file = scene_find(options->level) ? NULL : options->level;
    const char *const outputs[] = {options->trace, options->png};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        if (is_same_file(outputs[i], level_file) || is_same_file(outputs[i], options->route) ||
            is_same_file(outputs[i], options->trips))
            return FAIL(why, "%s: this is an input file, and would be overwritten", outputs[i]);
    return !is_same_file(options->trace, options->png) ||
           FAIL(why, "%s: --trace and --png need different files", options->png);
}

static void print_summary(const sandbox_scene *scene) {
    static const char *const purposes[SCENE_RAY_PURPOSES] = {
        [CAI_RAY_WALL] = "wall", [CAI_RAY_GROUND] = "ground", [CAI_RAY_STEER] = "steer",
        [CAI_RAY_HERD] = "herd", [CAI_RAY_ROUTE] = "route",   [CAI_RAY_SIGHT] = "sight"};
    printf("ticks %" PRIu64 "\ncreatures %" PRIu32 "\n", scene->ticks, scene->creature_count);
    if (scene->herd.id)
        printf("herd_members %" PRIu32 "\n", scene_herd_size(scene));
    if (scene->script->score)
        printf("%s %" PRIu32 "\n", scene->script->score, scene->score);
    for (uint32_t state = 0; state <= SCENE_STATE_SAVED; state++)
        if (scene_count_in_state(scene, state) > 0)
            printf("state_%s %" PRIu32 "\n", scene_state_name(state), scene_count_in_state(scene, state));
    double creature_steps = fmax((double)scene->creature_steps, 1);
    double total = 0;
    for (int i = 0; i < SCENE_RAY_PURPOSES; i++) {
        printf("rays_%s %.4f\n", purposes[i], (double)scene->rays[i] / creature_steps);
        total += (double)scene->rays[i];
    }
    printf("rays_per_creature_step %.4f\n", total / creature_steps);
    printf("route_rays %" PRIu64 "\n", scene->rays[CAI_RAY_ROUTE]);
    printf("most_rays_in_a_step %" PRIu64 "\n", scene->most_rays_in_a_step);
}

static bool run_headless(sandbox_recording *recording, const sandbox_options *options, double seconds,
                         failure *why) {
    const sandbox_scene *scene = recording->scene;
    sandbox_film film = {0};
    bool running = !options->frames || (film_start(&film, options->frames, options->fps,
                                                   frame_view_of(scene, options->level), why) &&
                                        film_shoot(&film, scene, why));
    for (long long left = llround(seconds * scene->settings.hz); running && left > 0; left--)
        running = recording_tick(recording, why) && (!options->frames || film_shoot(&film, scene, why));
    film_stop(&film);
    return running;
}

/* examples/run names a file in its build folder. */
static const char *fallback_picture(void) {
    const char *path = getenv("CREATUREAI_SANDBOX_PICTURE");
    return path && *path ? path : "creatureai-sandbox.png";
}

static bool play(sandbox_scene *scene, const sandbox_options *options, failure *why) {
    sandbox_window *window = NULL;
    const char *png = options->png;
    double seconds = options->seconds;
    if (!options->seconds_given && !(window = window_open(scene, options->level, why))) {
        png = png ? png : fallback_picture();
        seconds =
            scene->script->seconds + (scene->route.count ? route_length(&scene->route) / PLAYER_SPEED : 0);
        printf("No window (%s), so a picture of %.0f s goes to %s\n", why->text, seconds, png);
    }
    sandbox_recording recording;
    bool played =
        recording_start(&recording, scene, options->trace, png != NULL, why) &&
        (window ? window_run(window, &recording, why) : run_headless(&recording, options, seconds, why)) &&
        (!png || picture_write(&recording, options->level, png, why));
    window_close(window);
    return recording_stop(&recording, why) && played;
}

static bool run(const sandbox_options *options, failure *why) {
    sandbox_scene *scene = check_outputs(options, why) ? load_scene(options, why) : NULL;
    bool played = scene && play(scene, options, why);
    if (played)
        print_summary(scene);
    scene_destroy(scene);
    return played;
}

static int report(const failure *why, int status) {
    (void)fprintf(stderr, "creatureai-sandbox: %s\n", why->text);
    return status;
}

int main(int argc, char **argv) {
    failure why;
    sandbox_options options;
    if (!options_parse(&options, argc, argv, &why))
        return report(&why, EXIT_USAGE);
    if (options.command == COMMAND_HELP)
        printf("%s", options_usage);
    else if (options.command == COMMAND_LIST)
        for (size_t i = 0; i < scene_script_count; i++)
            printf("%-12s %s\n", scene_scripts[i]->name, scene_scripts[i]->description);
    else if (!run(&options, &why))
        return report(&why, EXIT_FAILURE);
    return EXIT_SUCCESS;
}
