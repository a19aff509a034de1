// Detour's routes, on a navmesh from Recast.
#include "navmesh.hpp"
#include "router.h"

#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourNavMeshQuery.h>

namespace {

constexpr int MAX_CORNERS = 256;
constexpr int MAX_NODES = 4096;
// In metres: seen from above, and in height. A point inside the stairs is under a polygon, but not on it.
constexpr float ON_THE_MESH = 0.01F;
constexpr float MESH_ERROR = 0.25F;

struct peer_router : router {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;

    dtPolyRef polygon_under(const cai_vec3 &point) const {
        const float reach[] = {RADIUS, 0.5F, RADIUS};
        dtPolyRef polygon = 0;
        float nearest[3];
        query.findNearestPoly(&point.x, reach, &filter, &polygon, nearest);
        bool on_it = polygon && dtVdist2DSqr(nearest, &point.x) < dtSqr(ON_THE_MESH) &&
                     dtAbs(nearest[1] - point.y) < MESH_ERROR;
        return on_it ? polygon : 0;
    }

    float route(const cai_vec3 &from, const cai_vec3 &to) const {
        dtPolyRef start = polygon_under(from);
        dtPolyRef goal = polygon_under(to);
        dtPolyRef polygons[MAX_CORNERS];
        int count = 0;
        query.findPath(start, goal, &from.x, &to.x, &filter, polygons, &count, MAX_CORNERS);
        if (count == 0 || polygons[count - 1] != goal) {
            return 0;
        }
        float corners[MAX_CORNERS][3];
        query.findStraightPath(&from.x, &to.x, polygons, count, corners[0], nullptr, nullptr, &count,
                               MAX_CORNERS);
        float length = 0;
        for (int i = 1; i < count; i++) {
            length += dtVdist(corners[i - 1], corners[i]);
        }
        return length;
    }
};

} // namespace

router *peer_router_create(const building *level) {
    peer_router *self = new peer_router();
    self->find = [](router *base, cai_vec3 from, cai_vec3 to) {
        return static_cast<peer_router *>(base)->route(from, to);
    };
    self->destroy = [](router *base) { delete static_cast<peer_router *>(base); };
    bake_building(self->mesh, *level);
    require(dtStatusSucceed(self->query.init(&self->mesh, MAX_NODES)));
    return self;
}
