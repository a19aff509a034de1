/* Prints the hash of the factory after five seconds, as the playground must have it too. */
#include "scenes/scene.h"

#include <inttypes.h>

int main(void) {
    failure why;
    uint64_t hash = 0;
    sandbox_scene *scene = scene_create(scene_find("factory"), (scene_settings){.seed = 1, .hz = 60}, &why);
    bool played = scene && scene_run(scene, 5, &why) && cai_world_get_hash(scene->world, &hash) == CAI_OK;
    printf("%" PRIx64 "\n", hash);
    scene_destroy(scene);
    return !played;
}
