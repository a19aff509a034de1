/* The valley. In each area a follower waits behind gates. The player opens them and walks on, and the
 * follower leaves by the exit and joins the herd. */
#include "script.h"
#include "valley_map.h"
#include "vector.h"

#define SWITCH_SECONDS 0.6 /* The player's pause at a switch. */
#define PROP_SPEED 6.0F

enum {
    MAX_STOPS = 48
};

/* Belongs to the switch of the same index. */
typedef struct gate {
    uint32_t area;
    uint32_t level_event;
    cai_vec3 point;
    uint32_t prop;
    scene_prop shut;
    scene_prop open;
} gate;

/* Where the player walks to, and what it does there. */
typedef struct stop {
    cai_vec3 point;
    uint32_t gate;      /* To open, or CAI_NO_INDEX. */
    uint32_t herd_size; /* To wait for. */
} stop;

typedef struct valley {
    cai_path paths[VALLEY_AREAS];
    gate gates[SCENE_MAX_SWITCHES];
    stop stops[MAX_STOPS];
    uint32_t stop_count;
    uint32_t next_stop;
    double pause_end;
} valley;

static void add_stop(valley *state, cai_vec3 point, uint32_t gate_index, uint32_t herd_size) {
    state->stops[state->stop_count++] = (stop){point, gate_index, herd_size};
}

static void block_tiles(tile_map *map, cai_vec3 point, bool blocked) {
    for (int row = (int)point.z - 1; row <= (int)point.z; row++) {
        for (int column = (int)point.x - 1; column <= (int)point.x; column++) {
            uint8_t tile = tiles_get(map, column, row) & (TILE_BLOCKED - 1);
            tiles_set(map, column, row, blocked ? tile | TILE_BLOCKED : tile);
        }
    }
}

/* Rubble lies in the way, and shrinks to nothing. Other props lie beside the gap, and slide over it. */
static void add_gate(sandbox_scene *scene, uint32_t area_index, uint32_t node, uint32_t level_event) {
    valley *state = scene->script_state;
    const valley_area *area = &valley_areas[area_index];
    cai_vec3 point = valley_gate_point(area_index, node);
    scene_prop shut = {area->gates, NULL, point, {0.9F, 0, 0.9F}};
    scene_prop open = shut;
    if (area->gates == PROP_RUBBLE) {
        open.half_size = (cai_vec3){0};
    } else {
        bool along_trail = area->nodes[node].z == area->nodes[area->nodes[node].parent].z;
        cai_vec3 aside = along_trail ? valley_point(area_index, 0, -2) : valley_point(area_index, 2, 0);
        shut.position = vec_add(point, vec_sub(aside, valley_point(area_index, 0, 0)));
        shut.half_size = open.half_size =
            along_trail ? (cai_vec3){1.05F, 0, 0.9F} : (cai_vec3){0.9F, 0, 1.05F};
    }
    state->gates[scene->switch_count] = (gate){area_index, level_event, point, scene->prop_count, shut, open};
    scene_add_prop(scene, shut);
    block_tiles(scene->level.tiles, point, true);

    float x = 12; /* Switches stand in a row, and the last is nearest to the exit. */
    for (uint32_t later = node + 1; later < area->node_count; later++)
        x -= area->nodes[later].gate ? 1.3F : 0;
    add_stop(state, valley_point(area_index, x, 14.2F), scene->switch_count, 0);
    scene->switches[scene->switch_count++] =
        (scene_switch){area->name, area->nodes[node].gate, valley_point(area_index, x, 13.45F), false};
}

static void add_area(sandbox_scene *scene, uint32_t index) {
    valley *state = scene->script_state;
    const valley_area *area = &valley_areas[index];
    cai_vec3 nodes[VALLEY_MAX_NODES] = {0};
    cai_link links[VALLEY_MAX_NODES] = {0};
    uint32_t level_events = 0;
    add_stop(state, valley_point(index, 4, 15), CAI_NO_INDEX, 0);
    for (uint32_t i = 0; i < area->node_count; i++) {
        const valley_node *node = &area->nodes[i];
        nodes[i] = valley_point(index, node->x, node->z);
        if (i > 0)
            links[i - 1] = (cai_link){node->parent, i, node->gate ? UINT64_C(1) << level_events : 0, 0};
        if (node->gate)
            add_gate(scene, index, i, level_events++);
    }
    add_stop(state, valley_point(index, 16, 16), CAI_NO_INDEX, 0);
    add_stop(state, valley_point(index, 24, 15), CAI_NO_INDEX, index + 1);

    cai_path_desc path = cai_default_path_desc(scene->world);
    path.target = scene->player.actor;
    path.herd = scene->herd;
    path.reach = 7.5F;
    scene_check(scene, cai_path_create(scene->world, &path, nodes, area->node_count, links,
                                       area->node_count - 1, &state->paths[index]));
    cai_creature_desc desc = cai_default_creature_desc(scene->world);
    desc.path = state->paths[index];
    desc.position = nodes[0];
    desc.heading = vec_sub(nodes[1], nodes[0]);
    scene_add_creature(scene, desc);
    scene_add_label(scene, area->name, valley_point(index, 11.5F, 12.1F), 0.9F);
}

static void start(sandbox_scene *scene) {
    valley *state = scene->script_state = new_array(1, sizeof *state);
    scene_add_player(scene, valley_point(0, 1, 15.8F));
    scene_add_herd(scene);
    for (uint32_t area = 0; area < VALLEY_AREAS; area++)
        add_area(scene, area);
    add_stop(state, valley_point(VALLEY_AREAS - 1, 27.5F, 13.5F), CAI_NO_INDEX, 0);
    cai_vec3 bridge = vec_mix(valley_point(2, 24, 15), valley_point(3, 4, 15), 0.5F);
    scene_add_prop(scene, (scene_prop){PROP_PLANKS, NULL, bridge, {1.05F, 0, 3}});
}

static cai_vec3 moved_towards(cai_vec3 from, cai_vec3 to, float most) {
    float distance = vec_distance(from, to);
    return distance <= most ? to : vec_mix(from, to, most / distance);
}

static void play_by_itself(sandbox_scene *scene) {
    valley *state = scene->script_state;
    if (scene->player.steered || state->next_stop == state->stop_count ||
        scene_time(scene) < state->pause_end)
        return;
    const stop *next = &state->stops[state->next_stop];
    scene_move_player(scene, moved_towards(scene->player.position, next->point,
                                           (float)(PLAYER_SPEED / scene->settings.hz)));
    if (vec_distance(scene->player.position, next->point) > 0 || scene_herd_size(scene) < next->herd_size)
        return;
    if (next->gate != CAI_NO_INDEX && !scene->switches[next->gate].on) {
        scene_flip(scene, next->gate);
        state->pause_end = scene_time(scene) + SWITCH_SECONDS;
    }
    state->next_stop++;
}

static void before_tick(sandbox_scene *scene) {
    const valley *state = scene->script_state;
    float most = (float)(PROP_SPEED / scene->settings.hz);
    for (uint32_t i = 0; i < scene->switch_count; i++) {
        const scene_prop *goal = scene->switches[i].on ? &state->gates[i].open : &state->gates[i].shut;
        scene_prop *prop = &scene->props[state->gates[i].prop];
        prop->position = moved_towards(prop->position, goal->position, most);
        prop->half_size = moved_towards(prop->half_size, goal->half_size, most / 2);
    }
    play_by_itself(scene);
}

static void work_gate(sandbox_scene *scene, uint32_t index) {
    const valley *state = scene->script_state;
    const gate *at = &state->gates[index];
    cai_vec3 low = vec_add(at->point, (cai_vec3){-1, 0, -1});
    cai_vec3 high = vec_add(at->point, (cai_vec3){1, BODY_HEIGHT, 1});
    bool open = scene->switches[index].on || scene_is_occupied(scene, low, high);
    scene->switches[index].on = open;
    block_tiles(scene->level.tiles, at->point, !open);
    scene_check(scene, cai_world_announce_change(scene->world, &low, &high));

    bool solved = true;
    for (uint32_t i = 0; i < scene->switch_count; i++)
        solved = solved && (state->gates[i].area != at->area || scene->switches[i].on);
    scene_check(scene, cai_path_set_level_event(scene->world, state->paths[at->area], at->level_event, open));
    scene_check(scene, cai_path_set_solved(scene->world, state->paths[at->area], solved));
}

const scene_script valley_script = {
    .name = "valley",
    .description = "A player frees a follower from each of six puzzles, and leaves with the herd",
    .seconds = 100,
    .make_level = valley_make_level,
    .start = start,
    .before_tick = before_tick,
    .on_switch = work_gate,
};
