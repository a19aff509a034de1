/* A scene: a level, the world that lives in it, a player, and a script that runs before each tick.
 * It uses only the public API, and gives the same bits on every platform. */
#ifndef SANDBOX_SCENE_H
#define SANDBOX_SCENE_H

#include "route.h"

#define PLAYER_SPEED 2.5F /* Metres per second. */
#define PLAYER_RUN_SPEED 4.5F

enum {
    SCENE_STATE_SAVED = CAI_STATE_FIRST_TAG, /* A creature that has been through a goal. */
    SCENE_PLAYER_LAYER = 2,                  /* A bit of the player's own, for species to react to. */
    SCENE_RAY_PURPOSES = CAI_RAY_SIGHT + 1,
    SCENE_MAX_SWITCHES = 16,
    SCENE_MAX_PROPS = 32
};

typedef struct sandbox_scene sandbox_scene;

typedef struct scene_settings {
    uint64_t seed;
    double hz; /* The host's ticks per second. */
} scene_settings;

/* How many creatures of each behaviour to put into a level file. */
typedef struct scene_cast {
    uint32_t walkers;
    uint32_t followers;
    uint32_t herd;
    uint32_t chasers;        /* They take the place of the trips, and use only their starts. */
    sandbox_route trip_ends; /* Starts and goals by turns. They stay the caller's. */
} scene_cast;

typedef struct scene_script {
    const char *name;
    const char *description;
    double seconds; /* Time enough to play it to its end. */
    tile_map (*make_level)(void);
    void (*start)(sandbox_scene *scene);
    void (*before_tick)(sandbox_scene *scene); /* This and the rest may be NULL. */
    void (*on_event)(sandbox_scene *scene, const cai_event *event);
    void (*on_switch)(sandbox_scene *scene, uint32_t index);
    const char *action; /* What the player can do at the press of a key, such as "bark". */
    void (*on_action)(sandbox_scene *scene);
    const char *score; /* What the scene's score counts. */
} scene_script;

/* Something that the user can flip: a level event, or a zone's bias. */
typedef struct scene_switch {
    const char *area; /* Switches of one area follow each other, and share this pointer. */
    const char *name;
    cai_vec3 position;
    bool on;
} scene_switch;

enum prop_kind {
    PROP_LABEL,
    PROP_HATCH,
    PROP_CRATE,
    PROP_RUBBLE,
    PROP_PLANKS
};

/* Something to draw. */
typedef struct scene_prop {
    enum prop_kind kind;
    const char *text;
    cai_vec3 position;
    cai_vec3 half_size;
} scene_prop;

typedef struct scene_player {
    cai_actor actor; /* Null where the scene has no player. */
    cai_vec3 position;
    cai_vec3 heading;
    bool steered; /* The user has taken over from the script. */
} scene_player;

/* The player's last noise. */
typedef struct scene_noise {
    cai_vec3 position;
    float range; /* 0 before the first. */
    uint64_t tick;
} scene_noise;

struct sandbox_scene {
    const scene_script *script;
    void *script_state; /* One block, freed with the scene. */
    scene_settings settings;
    sandbox_level level;
    sandbox_route route;
    cai_world *world;
    cai_species species;
    cai_herd herd; /* Null where the scene has none. */
    scene_player player;
    scene_noise noise;
    uint32_t score;
    scene_switch switches[SCENE_MAX_SWITCHES];
    uint32_t switch_count;
    scene_prop props[SCENE_MAX_PROPS];
    uint32_t prop_count;
    cai_pose *poses; /* After the last tick. A creature's user data is its number, from 0. */
    uint32_t creature_count;
    uint32_t first_oncoming; /* Creatures from this number on have a colour of their own. 0 for none. */
    cai_vec3 goal;           /* Where the user last sent them. */
    bool has_goal;
    uint64_t ticks;
    uint64_t steps;
    uint64_t creature_steps;
    uint64_t rays[SCENE_RAY_PURPOSES]; /* Counted in the callback, which is therefore for one thread. */
    uint64_t rays_in_tick;
    uint64_t most_rays_in_a_step; /* The steps of one tick count as equal. */
    bool failed;                  /* The library refused a call. */
    failure first_failure;
};

extern const scene_script *const scene_scripts[];
extern const size_t scene_script_count;

/* The built-in scene of this name, or NULL. */
const scene_script *scene_find(const char *name);

/* Both return NULL on failure. The second takes over the level and the route, which may be empty. */
sandbox_scene *scene_create(const scene_script *script, scene_settings settings, failure *why);
sandbox_scene *scene_create_in_level(sandbox_level level, sandbox_route route, scene_cast cast,
                                     scene_settings settings, failure *why);
void scene_destroy(sandbox_scene *scene);

bool scene_tick(sandbox_scene *scene, failure *why);
bool scene_run(sandbox_scene *scene, double seconds, failure *why);

void scene_flip(sandbox_scene *scene, uint32_t index);

/* Takes the player over, and walks it for one tick, sliding along walls. `way` is level, of any length. */
void scene_steer(sandbox_scene *scene, cai_vec3 way, float speed);

/* Sends every creature to the floor that is seen from `eye`, looking down. */
void scene_send(sandbox_scene *scene, cai_vec3 eye, uint32_t gait);

/* Builds or clears a wall on the square metre under `eye`, but never on a body. Says whether it did. */
bool scene_set_wall(sandbox_scene *scene, cai_vec3 eye, bool solid);

uint32_t scene_count_in_state(const sandbox_scene *scene, uint32_t state);
uint32_t scene_herd_size(const sandbox_scene *scene);

/* Such as "walking", for a ::cai_state. */
const char *scene_state_name(uint32_t state);

#endif
