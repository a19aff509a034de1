// Finds the bodies in the grid that one body may soon touch, or is on course to meet.
#ifndef CAI_CROWD_SEARCH_H
#define CAI_CROWD_SEARCH_H

#include "crowd/grid.h"

#define CAI_LIST_SECONDS 0.1F    // that a list of neighbours must last
#define CAI_CONTACT_SECONDS 0.3F // within which it may soon touch another, if both keep their velocities
#define CAI_MOST_FINDS 192

typedef struct cai_query {
    uint32_t row;
    float margin; // gap within which another is near, now or within CAI_CONTACT_SECONDS
    float beside; // and one within which it is near now, if that is wider

    // It is on course for those that would come within `berth` of it, within the horizon and the range.
    cai_vec2 velocity;
    float berth, horizon, range;
    float slowest_closing; // it finds nobody unless one of them closes faster than this
} cai_query;

typedef struct cai_finds {
    uint32_t count;
    bool overflowed; // some were left out
    uint32_t rows[CAI_MOST_FINDS + 4];
} cai_finds;

static inline bool cai_meets_others(const cai_traits *traits) {
    return traits->collides_with != 0 && !(traits->presence & CAI_IS_ABSENT);
}

// The widest gap at which a body looks all round for another, given the sum of their speeds.
static inline float cai_search_gap(float margin, float speeds) {
    return margin + speeds * CAI_LIST_SECONDS;
}

// Each is found once, and only if the body collides with it and their heights overlap.
void cai_find_near(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query, cai_finds *finds);

// The same. The body's own row follows the finds, to fill a group of four.
void cai_find_on_course(const cai_grid *grid, const cai_bodies *bodies, const cai_query *query,
                        cai_finds *finds);

#endif
