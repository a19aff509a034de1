/* Joins a world's callbacks to JavaScript, which cannot make a C function pointer. */
#include <creatureai/creatureai.h>

#ifdef __wasm__
#define FROM_JAVASCRIPT(name) __attribute__((import_module("creatureai"), import_name(name)))
#else
#define FROM_JAVASCRIPT(name)
#endif

FROM_JAVASCRIPT("raycast") void host_raycast(void *user, const cai_ray *ray, cai_hit *hit);
FROM_JAVASCRIPT("shapeCast") void host_shape_cast(void *user, const cai_ray *ray, cai_hit *hit);

static cai_message failure;

CAI_API cai_result host_create_world(cai_world_desc *desc, void *user, int has_shape_cast, cai_world **world);
CAI_API const char *host_creation_failure(void);

cai_result host_create_world(cai_world_desc *desc, void *user, int has_shape_cast, cai_world **world) {
    desc->raycast = host_raycast;
    desc->raycast_user = user;
    desc->shape_cast = has_shape_cast ? host_shape_cast : 0;
    desc->shape_cast_user = user;
    desc->failure = &failure;
    return cai_world_create(desc, world);
}

const char *host_creation_failure(void) {
    return failure.text;
}
