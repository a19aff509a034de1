/* libcreatureai's routes, on rays from Embree. */
#include "host.h"
#include "router.h"
#include "workload.h"

#include <stdlib.h>

#if EMBREE_MAJOR == 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#define MAX_CORNERS 256
#define LEARNING_RANGE 1000.0F

struct physics {
    RTCDevice device;
    RTCScene scene;
};

physics *physics_create(const building *level) {
    physics *self = new_array(1, sizeof *self);
    self->device = rtcNewDevice("threads=1");
    self->scene = rtcNewScene(self->device);
    RTCGeometry mesh = rtcNewGeometry(self->device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, level->vertices, 0,
                               sizeof(cai_vec3), level->vertex_count);
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, level->triangles, 0,
                               3 * sizeof(int), level->triangle_count);
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(self->scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcSetSceneFlags(self->scene, RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(self->scene);
    if (rtcGetDeviceError(self->device) != RTC_ERROR_NONE) {
        (void)fputs("Embree failed.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return self;
}

void physics_destroy(physics *self) {
    rtcReleaseScene(self->scene);
    rtcReleaseDevice(self->device);
    free(self);
}

static void CAI_CALL cast(void *user, const cai_ray *ray, cai_hit *hit) {
    struct RTCRayHit query = {
        .ray = {ray->origin.x, ray->origin.y, ray->origin.z, 0, ray->direction.x, ray->direction.y,
                ray->direction.z, .tfar = ray->length, .mask = ~0U},
        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID},
    };
#if EMBREE_MAJOR == 4
    rtcIntersect1(((physics *)user)->scene, &query, NULL);
#else
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(((physics *)user)->scene, &context, &query);
#endif
    if (query.hit.geomID != RTC_INVALID_GEOMETRY_ID) {
        hit->status = CAI_HIT_SURFACE;
        hit->distance = query.ray.tfar < ray->length ? query.ray.tfar : ray->length;
        hit->normal = (cai_vec3){query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z};
    }
}

typedef struct our_router {
    router base;
    cai_route_query query;
} our_router;

static float find(router *base, cai_vec3 from, cai_vec3 to) {
    cai_route_info info = {.struct_size = sizeof info};
    cai_route_point corners[MAX_CORNERS];
    must(base->world, cai_route_find(base->world, &((our_router *)base)->query, &from, &to, &info, corners,
                                     sizeof *corners, MAX_CORNERS, NULL));
    return info.status == CAI_ROUTE_COMPLETE ? info.length : 0;
}

static void destroy(router *base) {
    cai_world_destroy(base->world);
    free(base);
}

router *our_router_create(physics *level) {
    our_router *self = new_array(1, sizeof *self);
    self->base = (router){find, destroy, NULL};
    cai_world_desc desc = cai_default_world_desc();
    desc.raycast = cast;
    desc.raycast_user = level;
    must(NULL, cai_world_create(&desc, &self->base.world));
    self->query = cai_default_route_query(self->base.world);
    self->query.species = add_species(self->base.world);
    return &self->base;
}

void our_router_learn(router *base, cai_vec3 from) {
    uint32_t status = CAI_ROUTE_NONE;
    must(base->world,
         cai_route_learn(base->world, &((our_router *)base)->query, &from, LEARNING_RANGE, &status));
    if (status != CAI_ROUTE_COMPLETE) {
        (void)fputs("The building could not be learned whole.\n", stderr);
        exit(EXIT_FAILURE);
    }
}
