/* What scripts build their scenes with. */
#ifndef SANDBOX_SCRIPT_H
#define SANDBOX_SCRIPT_H

#include "scene.h"

#define DEGREES (3.14159265F / 180)

extern const scene_script circle_script;
extern const scene_script counterflow_script;
extern const scene_script door_script;
extern const scene_script factory_script;
extern const scene_script guards_script;
extern const scene_script horde_script;
extern const scene_script pasture_script;
extern const scene_script valley_script;

/* A scene with an empty world. It takes the level over. */
sandbox_scene *scene_begin(const scene_script *script, sandbox_level level, scene_settings settings);

/* Returns the scene, or destroys it and returns NULL if anything has failed. */
sandbox_scene *scene_finish(sandbox_scene *scene, failure *why);

/* Notes the first call that the library refuses, so that scripts need not check each. */
void scene_check(sandbox_scene *scene, cai_result result);

/* Seconds at the end of the coming tick. */
double scene_time(const sandbox_scene *scene);

cai_species_desc scene_get_species(sandbox_scene *scene);
void scene_set_species(sandbox_scene *scene, cai_species_desc desc);

void scene_add_player(sandbox_scene *scene, cai_vec3 position);
void scene_move_player(sandbox_scene *scene, cai_vec3 position);
void scene_add_herd(sandbox_scene *scene);

/* The player makes a noise that carries `range` metres. */
void scene_make_noise(sandbox_scene *scene, float range);

/* Walks the player for one tick, sliding along walls. `way` is level, of any length. */
void scene_walk_player(sandbox_scene *scene, cai_vec3 way, float speed);

/* The same, straight towards a point. Returns whether it is there. */
bool scene_walk_player_to(sandbox_scene *scene, cai_vec3 point, float speed);

/* Whether a creature or the player touches the box with these corners. */
bool scene_is_occupied(const sandbox_scene *scene, cai_vec3 low, cai_vec3 high);

/* Whether a body at `feet` would touch no other. */
bool scene_has_space(const sandbox_scene *scene, cai_vec3 feet);

scene_prop *scene_add_prop(sandbox_scene *scene, scene_prop prop);
void scene_add_label(sandbox_scene *scene, const char *text, cai_vec3 position, float height);

/* Fills in the species and the creature's number. */
cai_creature scene_add_creature(sandbox_scene *scene, cai_creature_desc desc);

/* The same, with its feet at a point and its face towards another. */
cai_creature scene_add_facing(sandbox_scene *scene, cai_creature_desc desc, cai_vec3 feet, cai_vec3 point);

/* Adds a creature, and sends it to a goal at a walk. */
void scene_add_traveller(sandbox_scene *scene, cai_vec3 start, cai_vec3 goal);

/* Adds a creature that chases the player at a run. */
void scene_add_chaser(sandbox_scene *scene, cai_vec3 start);

#endif
