// The steps and settings are those that Recast recommends for a mesh of one tile.
#include "navmesh.hpp"

#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <cmath>
#include <cstdlib>
#include <vector>

namespace {

constexpr float CELL = RADIUS / 2;
constexpr float CELL_HEIGHT = CELL / 2;
constexpr float STEP_HEIGHT = 0.3F;
constexpr float MAX_SLOPE_DEGREES = 45;
constexpr int POLYGON_CORNERS = 6;
// In cells.
constexpr int HEADROOM = 11;
constexpr int CLIMB = 3;
constexpr int EROSION = 2;
constexpr int SMALLEST_REGION = 8 * 8;
constexpr int MERGED_REGION = 20 * 20;
constexpr float EDGE_ERROR = 1.3F;
constexpr float DETAIL_SPACING = 6;

void load(dtNavMesh &mesh, dtNavMeshCreateParams &params) {
    std::vector<unsigned short> flags(params.polyCount, 1);
    std::vector<unsigned char> areas(params.polyCount, 0);
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.walkableHeight = HEIGHT;
    params.walkableRadius = RADIUS;
    params.walkableClimb = STEP_HEIGHT;
    params.ch = CELL_HEIGHT;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

void make_field(rcContext &context, rcHeightfield &field, const float *low, const float *high) {
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low, high, CELL, &width, &depth);
    require(rcCreateHeightfield(&context, field, width, depth, low, high, CELL, CELL_HEIGHT));
}

// Only floors that are not level need the detail mesh, which holds their heights.
void bake(dtNavMesh &mesh, rcContext &context, rcHeightfield &field, bool detailed) {
    rcCompactHeightfield compact;
    rcContourSet contours;
    rcPolyMesh polygons;
    rcPolyMeshDetail *detail = rcAllocPolyMeshDetail();
    require(rcBuildCompactHeightfield(&context, HEADROOM, CLIMB, field, compact) &&
            rcErodeWalkableArea(&context, EROSION, compact) && rcBuildDistanceField(&context, compact) &&
            rcBuildRegions(&context, compact, 0, SMALLEST_REGION, MERGED_REGION) &&
            rcBuildContours(&context, compact, EDGE_ERROR, 0, contours) &&
            rcBuildPolyMesh(&context, contours, POLYGON_CORNERS, polygons));
    require(!detailed ||
            rcBuildPolyMeshDetail(&context, polygons, compact, DETAIL_SPACING * CELL, CELL_HEIGHT, *detail));
    dtNavMeshCreateParams params{};
    dtVcopy(params.bmin, polygons.bmin);
    dtVcopy(params.bmax, polygons.bmax);
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyCount = polygons.npolys;
    params.nvp = POLYGON_CORNERS;
    params.cs = CELL;
    params.detailMeshes = detail->meshes;
    params.detailVerts = detail->verts;
    params.detailVertsCount = detail->nverts;
    params.detailTris = detail->tris;
    params.detailTriCount = detail->ntris;
    load(mesh, params);
    rcFreePolyMeshDetail(detail);
}

} // namespace

void require(bool done) {
    if (!done) {
        (void)fputs("Recast or Detour failed.\n", stderr);
        exit(EXIT_FAILURE);
    }
}

void build_open_ground(dtNavMesh &mesh) {
    const unsigned short corners[] = {0, 0, 0, 0, 0, 1200, 1200, 0, 1200, 1200, 0, 0};
    const unsigned short polygon[] = {0, 1, 2, 3, 0x800F, 0x800F, 0x800F, 0x800F};
    dtNavMeshCreateParams params{};
    params.verts = corners;
    params.vertCount = params.nvp = 4;
    params.polys = polygon;
    params.polyCount = 1;
    params.cs = 1;
    dtVset(params.bmin, -100, 0, -100);
    dtVset(params.bmax, 1100, 1, 1100);
    load(mesh, params);
}

void bake_tiles(dtNavMesh &mesh, const tile_map &level) {
    const int cells_per_tile = int(std::lround(1 / CELL));
    const float low[] = {0, -CELL_HEIGHT, 0};
    const float high[] = {float(level.width), STOREY_HEIGHT, float(level.height)};
    rcContext context(false);
    rcHeightfield field;
    make_field(context, field, low, high);
    for (int z = 0; z < field.height; z++) {
        for (int x = 0; x < field.width; x++) {
            if (tiles_get(&level, x / cells_per_tile, z / cells_per_tile) < TILE_WALL) {
                require(rcAddSpan(&context, field, x, z, 0, 1, RC_WALKABLE_AREA, 1));
            }
        }
    }
    bake(mesh, context, field, false);
}

void bake_building(dtNavMesh &mesh, const building &level) {
    const float *vertices = &level.vertices->x;
    float low[3];
    float high[3];
    rcCalcBounds(vertices, level.vertex_count, low, high);
    rcContext context(false);
    rcHeightfield field;
    make_field(context, field, low, high);
    std::vector<unsigned char> areas(level.triangle_count, RC_NULL_AREA);
    rcMarkWalkableTriangles(&context, MAX_SLOPE_DEGREES, vertices, level.vertex_count, level.triangles,
                            level.triangle_count, areas.data());
    require(rcRasterizeTriangles(&context, vertices, level.vertex_count, level.triangles, areas.data(),
                                 level.triangle_count, field, CLIMB));
    rcFilterLowHangingWalkableObstacles(&context, CLIMB, field);
    rcFilterLedgeSpans(&context, HEADROOM, CLIMB, field);
    rcFilterWalkableLowHeightSpans(&context, HEADROOM, field);
    bake(mesh, context, field, true);
}
