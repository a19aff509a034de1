#include "mesh.h"

#include "fbx_axes.h"
#include "obj_text.h"
#include "scenes/vector.h"
#include "text_file.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

#if EMBREE_MAJOR == 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

typedef struct mesh {
    RTCDevice device;
    RTCScene triangles;
    cai_vec3 centre; /* Embree works relative to it, which keeps a far-off level precise. */
} mesh;

static void intersect(RTCScene triangles, struct RTCRayHit *query) {
#if EMBREE_MAJOR == 4
    rtcIntersect1(triangles, query, NULL);
#else
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(triangles, &context, query);
#endif
}

static void CAI_CALL mesh_raycast(void *user, const cai_ray *ray, cai_hit *hit) {
    const mesh *geometry = user;
    cai_vec3 from = vec_sub(ray->origin, geometry->centre);
    struct RTCRayHit query = {
        .ray = {.org_x = from.x,
                .org_y = from.y,
                .org_z = from.z,
                .dir_x = ray->direction.x,
                .dir_y = ray->direction.y,
                .dir_z = ray->direction.z,
                .tfar = ray->length,
                .mask = ~0U},
        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID},
    };
    intersect(geometry->triangles, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return;
    hit->status = CAI_HIT_SURFACE;
    hit->distance = fminf(fmaxf(query.ray.tfar, 0), ray->length);
    hit->normal = vec_unit((cai_vec3){query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z});
}

static void mesh_release(void *user) {
    mesh *geometry = user;
    if (geometry->triangles)
        rtcReleaseScene(geometry->triangles);
    if (geometry->device)
        rtcReleaseDevice(geometry->device);
    free(geometry);
}

static bool has_triangles(const struct aiMesh *part) {
    return part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE;
}

static cai_vec3 vertex_of(const struct aiMesh *part, unsigned index) {
    return (cai_vec3){part->mVertices[index].x, part->mVertices[index].y, part->mVertices[index].z};
}

static bool measure(sandbox_level *level, const struct aiScene *model, const char *path, failure *why) {
    cai_vec3 low = {INFINITY, INFINITY, INFINITY};
    cai_vec3 high = vec_scale(low, -1);
    for (unsigned m = 0; m < model->mNumMeshes; m++) {
        const struct aiMesh *part = model->mMeshes[m];
        for (unsigned i = 0; has_triangles(part) && i < part->mNumVertices; i++) {
            cai_vec3 v = vertex_of(part, i);
            if (!(fabsf(v.x) <= CAI_MAX_COORDINATE && fabsf(v.y) <= CAI_MAX_COORDINATE &&
                  fabsf(v.z) <= CAI_MAX_COORDINATE))
                return FAIL(why, "%s: the vertex %g %g %g is not within %d m of the origin", path, v.x, v.y,
                            v.z, CAI_MAX_COORDINATE);
            low = (cai_vec3){fminf(low.x, v.x), fminf(low.y, v.y), fminf(low.z, v.z)};
            high = (cai_vec3){fmaxf(high.x, v.x), fmaxf(high.y, v.y), fmaxf(high.z, v.z)};
        }
    }
    level->low = low;
    level->high = high;
    return low.x <= high.x || FAIL(why, "%s: the file has no triangles", path);
}

static void add_part(const mesh *geometry, const struct aiMesh *part) {
    RTCGeometry shape = rtcNewGeometry(geometry->device, RTC_GEOMETRY_TYPE_TRIANGLE);
    cai_vec3 *vertices = rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                 sizeof *vertices, part->mNumVertices);
    unsigned(*faces)[3] = rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                  sizeof *faces, part->mNumFaces);
    if (vertices && faces) {
        for (unsigned i = 0; i < part->mNumVertices; i++)
            vertices[i] = vec_sub(vertex_of(part, i), geometry->centre);
        for (unsigned i = 0; i < part->mNumFaces; i++)
            for (int corner = 0; corner < 3; corner++)
                faces[i][corner] = part->mFaces[i].mIndices[corner];
        rtcCommitGeometry(shape);
        rtcAttachGeometry(geometry->triangles, shape);
    }
    rtcReleaseGeometry(shape);
}

static bool build(sandbox_level *level, const struct aiScene *model, const char *path, failure *why) {
    mesh *geometry = new_array(1, sizeof *geometry);
    level->raycast = mesh_raycast;
    level->release = mesh_release;
    level->geometry = geometry;
    cai_vec3 middle = vec_mix(level->low, level->high, 0.5F);
    geometry->centre = (cai_vec3){floorf(middle.x), floorf(middle.y), floorf(middle.z)};
    geometry->device = rtcNewDevice("threads=1"); /* One builder gives the same tree, and ties, every time. */
    if (geometry->device) {
        geometry->triangles = rtcNewScene(geometry->device);
        rtcSetSceneFlags(geometry->triangles,
                         RTC_SCENE_FLAG_ROBUST); /* No ray slips between two triangles. */
        for (unsigned m = 0; m < model->mNumMeshes; m++)
            if (has_triangles(model->mMeshes[m]))
                add_part(geometry, model->mMeshes[m]);
        rtcCommitScene(geometry->triangles);
    }
    enum RTCError error = rtcGetDeviceError(geometry->device);
    if (error == RTC_ERROR_NONE)
        return true;
    level_free(level);
    return FAIL(why, "%s: Embree failed with error %d", path, (int)error);
}

static const struct aiScene *import(const char *path, failure *why) {
    const unsigned steps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;
    const struct aiScene *model = NULL;
    if (has_extension(path, ".obj")) {
        char *text = obj_text_load(path, why);
        if (!text)
            return NULL;
        model = aiImportFileFromMemory(text, (unsigned)strlen(text), steps, "obj");
        free(text);
    } else {
        model = aiImportFile(path, steps);
    }
    if (model && !fbx_convert_axes(model, path, why)) {
        aiReleaseImport(model);
        return NULL;
    }
    if (model)
        model = aiApplyPostProcessing(model, aiProcess_SortByPType | aiProcess_PreTransformVertices);
    if (!model)
        (void)FAIL(why, "%s: %s", path, aiGetErrorString());
    return model;
}

bool mesh_load(sandbox_level *level, const char *path, failure *why) {
    *level = (sandbox_level){0};
    const struct aiScene *model = import(path, why);
    bool loaded = model && measure(level, model, path, why) && build(level, model, path, why);
    aiReleaseImport(model);
    return loaded;
}
