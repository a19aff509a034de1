// The patrol behaviour: visit points in turn.
#ifndef CAI_BEHAVIOUR_PATROL_PATROL_H
#define CAI_BEHAVIOUR_PATROL_PATROL_H

#include "behaviour/sim.h"

// All patrols' points lie in one array, each creature's in one run.
struct cai_patrol_point {
    uint64_t owner; // id of the creature that was given it, and may have no more use for it
    cai_point place;
    float wait;
    cai_vec2 heading; // or zero
};

enum cai_patrol_phase {
    CAI_PATROL_GOES,
    CAI_PATROL_WAITS,
    CAI_PATROL_DONE,
};

typedef struct cai_patrol {
    uint64_t path;         // id; 0 if it has points of its own, or the path is gone
    uint32_t first, count; // its run of points
    uint32_t mode, gait;
    float end_wait;
    uint32_t next;    // the point that it makes for or waits at
    uint32_t reached; // the last one, for the event
    float seconds_left;
    uint32_t phase;    // a cai_patrol_phase
    uint8_t backwards; // switch
    uint8_t stuck;     // switch: it has said so since it last reached a point
} cai_patrol;

static inline cai_patrol *cai_patrol_of(const cai_sim *sim, uint32_t row) {
    return (cai_patrol *)sim->minds[CAI_BEHAVIOUR_PATROL] + row;
}

// Makes room to append this many to `life.patrol_points`.
bool cai_reserve_patrol_points(cai_sim *sim, uint32_t count);

// Between steps: closes the gaps that ended patrols have left, once they may outweigh the rest.
void cai_sweep_patrol_points(cai_sim *sim);

// Between steps: its next point becomes the nearest.
void cai_resume_patrol(cai_sim *sim, uint32_t row);

#endif
