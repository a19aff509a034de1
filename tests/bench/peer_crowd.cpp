// DetourCrowd at its fastest useful setting, with the herd logic that a host would write for it.
#include "contender.h"
#include "navmesh.hpp"

#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourCrowd.h>

#include <cmath>
#include <vector>

namespace {

constexpr int TICKS_PER_PATH = TICKS_PER_SECOND / 2; // A path is costly, so agents take turns to ask for one.

struct peer : contender {
    const workload *work = nullptr;
    dtNavMesh mesh;
    dtCrowd crowd;
    std::vector<cai_vec3> offsets, centres, velocities, positions;
    std::vector<int> targets; // Of each agent.
    int ticks = 0;

    cai_vec3 place_of(int agent) const {
        cai_vec3 point;
        dtVadd(&point.x, &centres[targets[agent]].x, &offsets[agent % HERD_SIZE].x);
        return point;
    }

    void seek_in_the_open(int agent) {
        cai_vec3 goal = place_of(agent);
        float wanted[3];
        dtVsub(wanted, &goal.x, &positions[agent].x);
        dtVmad(wanted, &velocities[targets[agent]].x, wanted, 2);
        dtVscale(wanted, wanted, TOP_SPEED / std::fmax(std::sqrt(dtVlenSqr(wanted)), TOP_SPEED));
        crowd.requestMoveVelocity(agent, wanted);
    }

    void seek_by_path(int agent) {
        const float reach[] = {3, 1, 3};
        cai_vec3 goal = place_of(agent);
        dtPolyRef polygon = 0;
        float nearest[3];
        crowd.getNavMeshQuery()->findNearestPoly(&goal.x, reach, crowd.getFilter(0), &polygon, nearest);
        require(crowd.requestMoveTarget(agent, polygon, nearest));
    }

    // An update takes the agents from a tick before `seconds` up to it.
    void advance(float seconds) {
        for (size_t target = 0; target < centres.size(); target++) {
            cai_vec3 next = workload_centre(work, int(target), seconds);
            centres[target] = workload_centre(work, int(target), seconds - TICK);
            dtVsub(&velocities[target].x, &next.x, &centres[target].x);
            dtVscale(&velocities[target].x, &velocities[target].x, 1 / TICK);
        }
        for (int agent = 0; agent < work->creatures; agent++) {
            if (work->kind == LAYOUT_CIRCLES || work->kind == LAYOUT_RESTING) {
                seek_in_the_open(agent);
            } else if ((agent + ticks) % TICKS_PER_PATH == 0) {
                seek_by_path(agent);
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
            targets.push_back(workload_target_of(work, agent));
            require(crowd.addAgent(&positions.back().x, &params) == agent);
            require(crowd.getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING);
        }
        centres.resize(workload_target_count(work));
        velocities.resize(centres.size());
        for (int i = 0; i < HERD_SIZE; i++) {
            offsets.push_back(workload_offset(work, i));
        }
    }
};

} // namespace

contender *peer_create(const workload *work) {
    peer *self = new peer();
    self->work = work;
    self->tick = [](contender *base, float seconds) { static_cast<peer *>(base)->advance(seconds); };
    self->position = [](contender *base, int agent) { return static_cast<peer *>(base)->positions[agent]; };
    self->place = [](contender *, int agent) { return agent % HERD_SIZE; };
    self->destroy = [](contender *base) { delete static_cast<peer *>(base); };
    tile_map level = workload_level(work);
    if (level.cells) {
        bake_tiles(self->mesh, level);
    } else {
        build_open_ground(self->mesh);
    }
    tiles_free(&level);
    self->populate();
    return self;
}
