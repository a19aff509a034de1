// DetourCrowd at its fastest useful setting, with the herd logic that a host would write for it.
#include "contender.h"

#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <cmath>
#include <cstdlib>
#include <vector>

namespace {

constexpr float HEIGHT = 1.1F;
constexpr float CELL = 0.2F;
constexpr int POLYGON_CORNERS = 6;
constexpr int TICKS_PER_PATH = 30; // A path is costly, so agents take turns to ask for one.
constexpr float TRAILING_SECONDS = 2;

void require(bool done) {
    if (!done) {
        (void)fputs("Recast or Detour failed.\n", stderr);
        exit(EXIT_FAILURE);
    }
}

void load(dtNavMesh &mesh, dtNavMeshCreateParams &params) {
    std::vector<unsigned short> flags(params.polyCount, 1);
    std::vector<unsigned char> areas(params.polyCount, 0);
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.walkableHeight = HEIGHT;
    params.walkableRadius = RADIUS;
    params.walkableClimb = 0.3F;
    params.ch = CELL;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

void build_open_ground(dtNavMesh &mesh) {
    const unsigned short corners[] = {0, 0, 0, 0, 0, 1000, 1000, 0, 1000, 1000, 0, 0};
    const unsigned short polygon[] = {0, 1, 2, 3, 0x800F, 0x800F, 0x800F, 0x800F};
    dtNavMeshCreateParams params{};
    params.verts = corners;
    params.vertCount = params.nvp = 4;
    params.polys = polygon;
    params.polyCount = 1;
    params.cs = 1;
    dtVset(params.bmin, -100, 0, -100);
    dtVset(params.bmax, 900, 1, 900);
    load(mesh, params);
}

void build_rooms(dtNavMesh &mesh, const tile_map &level) {
    const int cells_per_tile = 5;
    const int side = level.width * cells_per_tile;
    dtNavMeshCreateParams params{};
    dtVset(params.bmin, 0, -CELL, 0);
    dtVset(params.bmax, float(level.width), 3, float(level.width));
    rcContext context(false);
    rcHeightfield *field = rcAllocHeightfield();
    rcCompactHeightfield *compact = rcAllocCompactHeightfield();
    rcContourSet *contours = rcAllocContourSet();
    rcPolyMesh *polygons = rcAllocPolyMesh();
    require(rcCreateHeightfield(&context, *field, side, side, params.bmin, params.bmax, CELL, CELL));
    for (int z = 0; z < side; z++) {
        for (int x = 0; x < side; x++) {
            if (tiles_get(&level, x / cells_per_tile, z / cells_per_tile) < TILE_WALL) {
                require(rcAddSpan(&context, *field, x, z, 0, 1, RC_WALKABLE_AREA, 1));
            }
        }
    }
    require(rcBuildCompactHeightfield(&context, 6, 1, *field, *compact) &&
            rcErodeWalkableArea(&context, int(std::lround(RADIUS / CELL)), *compact) &&
            rcBuildDistanceField(&context, *compact) && rcBuildRegions(&context, *compact, 0, 8, 400) &&
            rcBuildContours(&context, *compact, 1.3F, 0, *contours) &&
            rcBuildPolyMesh(&context, *contours, POLYGON_CORNERS, *polygons));
    params.verts = polygons->verts;
    params.vertCount = polygons->nverts;
    params.polys = polygons->polys;
    params.polyCount = polygons->npolys;
    params.nvp = POLYGON_CORNERS;
    params.cs = CELL;
    load(mesh, params);
    rcFreePolyMesh(polygons);
    rcFreeContourSet(contours);
    rcFreeCompactHeightfield(compact);
    rcFreeHeightField(field);
}

struct peer : contender {
    const workload *work = nullptr;
    dtNavMesh mesh;
    dtCrowd crowd;
    std::vector<cai_vec3> offsets, places, positions;
    int ticks = 0;

    void seek_in_the_open(int agent, cai_vec3 target_velocity) {
        float wanted[3];
        dtVsub(wanted, &places[agent].x, &positions[agent].x);
        dtVmad(wanted, &target_velocity.x, wanted, 2);
        dtVscale(wanted, wanted, TOP_SPEED / std::fmax(std::sqrt(dtVlenSqr(wanted)), TOP_SPEED));
        crowd.requestMoveVelocity(agent, wanted);
    }

    void seek_by_path(int agent) {
        const float reach[] = {3, 1, 3};
        dtPolyRef polygon = 0;
        float nearest[3];
        crowd.getNavMeshQuery()->findNearestPoly(&places[agent].x, reach, crowd.getFilter(0), &polygon,
                                                 nearest);
        require(crowd.requestMoveTarget(agent, polygon, nearest));
    }

    void advance(float seconds) {
        for (int herd = 0; herd < work->creatures / HERD_SIZE; herd++) {
            cai_vec3 centre = workload_target(work, herd, seconds - TRAILING_SECONDS);
            cai_vec3 velocity = workload_target(work, herd, seconds - TRAILING_SECONDS + TICK);
            dtVsub(&velocity.x, &velocity.x, &centre.x);
            dtVscale(&velocity.x, &velocity.x, 1 / TICK);
            for (int agent = herd * HERD_SIZE; agent < (herd + 1) * HERD_SIZE; agent++) {
                dtVadd(&places[agent].x, &centre.x, &offsets[agent % HERD_SIZE].x);
                if (work->kind != LAYOUT_ROOMS) {
                    seek_in_the_open(agent, velocity);
                } else if ((agent + ticks) % TICKS_PER_PATH == 0) {
                    seek_by_path(agent);
                }
            }
        }
        crowd.update(TICK, nullptr);
        for (int agent = 0; agent < work->creatures; agent++) {
            dtVcopy(&positions[agent].x, crowd.getAgent(agent)->npos);
        }
        ticks++;
    }

    void populate() {
        dtCrowdAgentParams params{};
        params.radius = RADIUS;
        params.height = HEIGHT;
        params.maxAcceleration = 10;
        params.maxSpeed = TOP_SPEED;
        params.collisionQueryRange = 1;
        params.separationWeight = 2;
        params.updateFlags = DT_CROWD_SEPARATION;
        require(crowd.init(work->creatures, RADIUS, &mesh));
        for (int agent = 0; agent < work->creatures; agent++) {
            positions.push_back(workload_start(work, agent));
            require(crowd.addAgent(&positions.back().x, &params) == agent);
            require(crowd.getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING);
        }
        places = positions;
        for (int i = 0; i < HERD_SIZE; i++) {
            int row = i / 5;
            offsets.push_back({float(i % 5 - 2) * SPACING, 0, float(row - 2) * SPACING});
        }
    }
};

} // namespace

contender *peer_create(const workload *work) {
    peer *self = new peer();
    self->work = work;
    self->tick = [](contender *base, float seconds) { static_cast<peer *>(base)->advance(seconds); };
    self->position = [](contender *base, int agent) { return static_cast<peer *>(base)->positions[agent]; };
    self->place = [](contender *base, int agent) { return static_cast<peer *>(base)->places[agent]; };
    self->destroy = [](contender *base) { delete static_cast<peer *>(base); };
    tile_map level = workload_level(work);
    if (level.cells) {
        build_rooms(self->mesh, level);
    } else {
        build_open_ground(self->mesh);
    }
    tiles_free(&level);
    self->populate();
    return self;
}
