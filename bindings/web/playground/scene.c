/* The sandbox's scenes, for the page. One is open at a time, and what the page draws of it goes over as JSON.
 */
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for open_memstream()
#include "scenes/looks.h"

#include <inttypes.h>
#include <stdlib.h>

/* Texts last until the next call. Those that return `const char *` and act return NULL, or why they failed.
 */
CAI_API const char *playground_catalogue(void);
CAI_API const char *playground_open(uint32_t index);
CAI_API cai_world *playground_world(void);
CAI_API const char *playground_level(void);
CAI_API const char *playground_state(void);
CAI_API const char *playground_tick(void);
CAI_API void playground_steer(float x, float z, bool runs);
CAI_API void playground_send(float x, float z, bool runs);
CAI_API bool playground_set_wall(float x, float z, bool solid);
CAI_API void playground_flip(uint32_t index);
CAI_API void playground_act(void);

static const scene_settings settings = {.seed = 1, .hz = 60};
static sandbox_scene *scene;
static failure why;

static const char *json_from(void (*print)(FILE *out)) {
    static char *text;
    size_t size;
    free(text);
    text = NULL;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    print(out);
    (void)fclose(out);
    return text;
}

static const char *comma(size_t index) {
    return index > 0 ? "," : "";
}

static void print_text(FILE *out, const char *key, const char *text) {
    fprintf(out, "\"%s\":\"", key);
    for (; text && *text; text++)
        fprintf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    fputs("\",", out);
}

static void print_point(FILE *out, const char *key, cai_vec3 point) {
    fprintf(out, "\"%s\":{\"x\":%.9g,\"y\":%.9g,\"z\":%.9g},", key, point.x, point.y, point.z);
}

static void print_catalogue(FILE *out) {
    fprintf(out, "{\"hz\":%g,\"playerRadius\":%g,\"playerLook\":%d,\"scenes\":[", settings.hz, BODY_RADIUS,
            LOOK_PLAYER);
    for (size_t i = 0; i < scene_script_count; i++) {
        fprintf(out, "%s{", comma(i));
        print_text(out, "name", scene_scripts[i]->name);
        print_text(out, "description", scene_scripts[i]->description);
        print_text(out, "action", scene_scripts[i]->action);
        print_text(out, "score", scene_scripts[i]->score);
        fprintf(out, "\"index\":%zu}", i);
    }
    fputs("],\"looks\":[", out);
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        fprintf(out, "%s{", comma(i));
        print_text(out, "name", look_styles[i].name);
        fprintf(out, "\"colour\":%" PRIu32 "}", look_styles[i].colour);
    }
    fputs("]}", out);
}

static void print_level(FILE *out) {
    const tile_map *map = scene->level.tiles;
    fprintf(out, "{\"width\":%d,\"height\":%d,\"colours\":[", map->width, map->height);
    for (int i = 0; i < map->width * map->height; i++)
        fprintf(out, "%s%" PRIu32, comma((size_t)i),
                tile_colours[tiles_get(map, i % map->width, i / map->width) & (TILE_BLOCKED - 1)]);
    fputs("]}", out);
}

static void print_fixtures(FILE *out) {
    static const char *const kinds[] = {[PROP_LABEL] = "label",
                                        [PROP_HATCH] = "hatch",
                                        [PROP_CRATE] = "crate",
                                        [PROP_RUBBLE] = "rubble",
                                        [PROP_PLANKS] = "planks"};
    fputs("\"switches\":[", out);
    for (uint32_t i = 0; i < scene->switch_count; i++) {
        fprintf(out, "%s{", comma(i));
        print_text(out, "area", scene->switches[i].area);
        print_text(out, "name", scene->switches[i].name);
        print_point(out, "position", scene->switches[i].position);
        fprintf(out, "\"on\":%s}", scene->switches[i].on ? "true" : "false");
    }
    fputs("],\"props\":[", out);
    for (uint32_t i = 0; i < scene->prop_count; i++) {
        const scene_prop *prop = &scene->props[i];
        fprintf(out, "%s{", comma(i));
        print_text(out, "text", prop->text);
        print_point(out, "position", prop->position);
        print_point(out, "halfSize", prop->half_size);
        fprintf(out, "\"kind\":\"%s\"}", prop->kind < COUNT_OF(kinds) ? kinds[prop->kind] : "crate");
    }
    fputs("],", out);
}

static void print_state(FILE *out) {
    fputs("{", out);
    if (scene->player.actor.id) {
        print_point(out, "player", scene->player.position);
        print_point(out, "heading", scene->player.heading);
    }
    if (scene->has_goal)
        print_point(out, "goal", scene->goal);
    print_fixtures(out);
    fprintf(out, "\"noise\":{");
    print_point(out, "position", scene->noise.position);
    fprintf(out, "\"range\":%g,\"tick\":%" PRIu64 "},\"looks\":[", scene->noise.range, scene->noise.tick);
    for (uint32_t i = 0; i < scene->creature_count; i++)
        fprintf(out, "%s%d", comma(i), (int)look_of(scene, &scene->poses[i]));
    fprintf(out, "],\"species\":%" PRIu64 ",\"score\":%" PRIu32 ",\"ticks\":%" PRIu64 "}", scene->species.id,
            scene->score, scene->ticks);
}

const char *playground_catalogue(void) {
    return json_from(print_catalogue);
}

const char *playground_open(uint32_t index) {
    scene_destroy(scene);
    scene = scene_create(scene_scripts[index], settings, &why);
    return scene ? NULL : why.text;
}

cai_world *playground_world(void) {
    return scene->world;
}

const char *playground_level(void) {
    return json_from(print_level);
}

const char *playground_state(void) {
    return json_from(print_state);
}

const char *playground_tick(void) {
    return scene_tick(scene, &why) ? NULL : why.text;
}

void playground_steer(float x, float z, bool runs) {
    scene_steer(scene, (cai_vec3){x, 0, z}, runs ? PLAYER_RUN_SPEED : PLAYER_SPEED);
}

void playground_send(float x, float z, bool runs) {
    scene_send(scene, (cai_vec3){x, 0, z}, runs ? CAI_GAIT_RUN : CAI_GAIT_WALK);
}

bool playground_set_wall(float x, float z, bool solid) {
    return scene_set_wall(scene, (cai_vec3){x, 0, z}, solid);
}

void playground_flip(uint32_t index) {
    scene_flip(scene, index);
}

void playground_act(void) {
    if (scene->script->on_action)
        scene->script->on_action(scene);
}
