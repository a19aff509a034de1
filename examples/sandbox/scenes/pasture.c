/* The pasture. Sheep are roamers of a species that flees from the player, who is the dog. */
#include "placing.h"
#include "script.h"
#include "vector.h"

#define GRAZING_SECONDS 15.0 /* Before the scripted dog sets to work. */
#define DOG_SPEED 6.0F
#define DRIVING_GAP 3.5F /* Metres that the dog keeps behind a sheep. */
#define PASSING_GAP 7.0F /* And from others, on its way there. */
#define BARK_RANGE 8.0F
#define GATE_MIDDLE ((cai_vec3){FENCE + 0.5F, 0, GATE_ROW + GATE_WIDTH / 2.0F})
#define KENNEL ((cai_vec3){2.5F, 0, 2.5F})

enum {
    WIDTH = 44,
    HEIGHT = 29,
    FENCE = 32, /* The column between the field and the pen. */
    GATE_ROW = 13,
    GATE_WIDTH = 3,
    SHEEP = 20
};

static const tile_box trees[] = {{8, 20, 2, 2}, {21, 4, 2, 1}, {24, 23, 1, 1}};

static tile_map make_field(void) {
    tile_map map = tiles_create_room(WIDTH, HEIGHT, TILE_GRASS);
    tiles_fill(&map, (tile_box){FENCE, 1, WIDTH - FENCE - 1, HEIGHT - 2}, TILE_TREE);
    tiles_fill(&map, (tile_box){FENCE + 1, GATE_ROW - 5, WIDTH - FENCE - 2, GATE_WIDTH + 10}, TILE_SAND);
    tiles_fill(&map, (tile_box){FENCE, GATE_ROW, 1, GATE_WIDTH}, TILE_SAND);
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        tiles_fill(&map, trees[i], TILE_TREE);
    return map;
}

static void start(sandbox_scene *scene) {
    cai_species_desc species = scene_get_species(scene);
    species.walk_speed = 1.4F;
    species.run_speed = 3.5F;
    species.turn_rate = 360 * DEGREES;
    species.sight_angle = 300 * DEGREES;
    species.flees_from = SCENE_PLAYER_LAYER;
    scene_set_species(scene, species);
    scene_add_player(scene, KENNEL);
    scene_add_label(scene, "pen", (cai_vec3){(FENCE + WIDTH) / 2.0F, 0, GATE_ROW - 6}, 0.9F);

    const cai_vec3 home = {WIDTH / 2.0F, 0, HEIGHT / 2.0F};
    cai_roam_desc roam = cai_default_roam_desc(scene->world);
    roam.radius = WIDTH / 2.0F;
    uint64_t random = scene->settings.seed;
    while (scene->creature_count < SHEEP && !scene->failed) {
        cai_creature_desc desc = cai_default_creature_desc(scene->world);
        desc.position.x = 12 + 10 * random_share(&random);
        desc.position.z = 9 + 10 * random_share(&random);
        desc.heading = random_heading(&random);
        if (scene_has_space(scene, desc.position))
            scene_check(scene,
                        cai_creature_roam(scene->world, scene_add_creature(scene, desc), &home, &roam));
    }
}

static bool is_penned(const cai_pose *sheep) {
    return sheep->position.x > FENCE + 1 + BODY_RADIUS;
}

static void bark(sandbox_scene *scene) {
    scene_make_noise(scene, BARK_RANGE);
}

/* The dog gets behind the sheep that is furthest from the gate, giving the others a wide berth. */
static void drive(sandbox_scene *scene) {
    cai_vec3 last = GATE_MIDDLE;
    for (const cai_pose *sheep = scene->poses; sheep < scene->poses + SHEEP; sheep++)
        if (!is_penned(sheep) && vec_distance(sheep->position, GATE_MIDDLE) > vec_distance(last, GATE_MIDDLE))
            last = sheep->position;
    cai_vec3 behind = vec_unit(vec_sub(last, vec_add(GATE_MIDDLE, (cai_vec3){1, 0, 0})));
    cai_vec3 side = vec_sub(scene->player.position, last);
    cai_vec3 post = vec_add(last, vec_scale(behind, DRIVING_GAP));
    if (vec_dot(vec_unit(side), behind) < 0.7F) {
        cai_vec3 round = vec_unit((cai_vec3){-side.z, 0, side.x});
        round = vec_scale(round, vec_dot(round, behind) > 0 ? 0.5F : -0.5F);
        post = vec_add(last, vec_scale(vec_unit(vec_add(vec_unit(side), round)), PASSING_GAP));
    }
    scene_walk_player_to(scene, post, DOG_SPEED);
}

static void before_tick(sandbox_scene *scene) {
    scene->score = 0;
    for (const cai_pose *sheep = scene->poses; sheep < scene->poses + SHEEP; sheep++)
        scene->score += is_penned(sheep);
    bool all_in = scene->score == SHEEP;
    for (int row = GATE_ROW; all_in && scene->player.position.x < FENCE && row < GATE_ROW + GATE_WIDTH; row++)
        scene_set_wall(scene, (cai_vec3){FENCE, 0, (float)row}, true);
    if (scene->player.steered || scene_time(scene) < GRAZING_SECONDS)
        return;
    if (all_in)
        scene_walk_player_to(scene, KENNEL, PLAYER_SPEED);
    else
        drive(scene);
}

const scene_script pasture_script = {
    .name = "pasture",
    .description = "A dog drives twenty grazing sheep into a pen",
    .seconds = 100,
    .make_level = make_field,
    .start = start,
    .before_tick = before_tick,
    .action = "bark",
    .on_action = bark,
    .score = "penned",
};
