#include "behaviour/formation.h"

#include "behaviour/herd.h"
#include "body/formations.h"
#include "body/listing.h"
#include "body/rows.h"
#include "body/search.h"
#include "body/stances.h"

#define FEWEST_MEMBERS 4 // to fill a vector
#define RETRY_SEARCHES 8 // a herd that was no formation tries again this seldom, so that crowds pay little
#define ROUNDING 0.03F   // of the spacing
#define HERDS_AHEAD 2    // by which each link from a herd to its members is fetched before the next

// The least and the most in each lane.
typedef struct bounds {
    cai_v4 low, high;
} bounds;

static inline bounds widen(bounds old, cai_v4 point) {
    return (bounds){{cai_f4_min(old.low.x, point.x), cai_f4_min(old.low.y, point.y)},
                    {cai_f4_max(old.high.x, point.x), cai_f4_max(old.high.y, point.y)}};
}

typedef struct box {
    cai_vec2 middle;
    float diagonal;
} box;

static inline box box_of(bounds lanes) {
    cai_f4 sides[4] = {lanes.high.x, lanes.high.y, cai_f4_times(lanes.low.x, -1),
                       cai_f4_times(lanes.low.y, -1)};
    cai_f4_transpose(sides);
    cai_vec2 out[2]; // how far it reaches up and down
    cai_f4_store(out, cai_f4_max(cai_f4_max(sides[0], sides[1]), cai_f4_max(sides[2], sides[3])));
    return (box){cai_scale(cai_sub(out[0], out[1]), 0.5F), cai_length(cai_add(out[0], out[1]))};
}

// Of the members' offsets from their places.
typedef struct scatter {
    box now, later; // at both ends of the time that a search covers
    float top_speed;
} scatter;

// False if one of them has something near it.
static bool measure(const cai_sim *sim, const cai_herd_state *herd, scatter *out) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_member *members = sim->members;
    const cai_v4 facing = cai_v4_all(cai_scale(herd->facing, herd->spacing));
    const cai_v4 centre = cai_v4_all(cai_plan(herd->centre));
    bounds now = {cai_v4_all((cai_vec2){INFINITY, INFINITY}), cai_v4_all((cai_vec2){-INFINITY, -INFINITY})};
    bounds later = now;
    cai_f4 fastest = cai_f4_all(0);
    for (uint32_t place = 0, count = CAI_COUNT(herd->rows); place < count; place += 4) {
        const uint32_t *rows = herd->rows + cai_min_u32(place, count - 4);
        if (cai_gather_flags(bodies, rows) & (CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS) * CAI_EACH_ROW) {
            return false;
        }
        cai_v4 seat = cai_v4_gather(&members[rows[0]].offset, &members[rows[1]].offset,
                                    &members[rows[2]].offset, &members[rows[3]].offset);
        cai_v4 offset = cai_v4_sub(cai_v4_sub(cai_load_places(bodies->before, rows).at, centre),
                                   cai_v4_sidestep(cai_v4_scale(facing, seat.x), facing, seat.y));
        cai_bearings going = cai_load_bearings(bodies->before, rows);
        now = widen(now, offset);
        later = widen(later,
                      cai_v4_advance(offset, going.heading, cai_f4_times(going.speed, CAI_SEARCH_SECONDS)));
        fastest = cai_f4_max(fastest, going.speed);
    }
    float speeds[4];
    cai_f4_store(speeds, fastest);
    *out = (scatter){box_of(now), box_of(later),
                     cai_max(cai_max(speeds[0], speeds[1]), cai_max(speeds[2], speeds[3]))};
    return true;
}

// Places lie a spacing apart. So no two members are nearer than that, less the spread of their offsets.
static void form(cai_sim *sim, const cai_herd_state *herd) {
    scatter offsets;
    if (!measure(sim, herd, &offsets)) {
        return;
    }
    float spread = cai_max(offsets.now.diagonal, offsets.later.diagonal) + ROUNDING * herd->spacing;
    float margin = cai_search_margin(herd->widest, offsets.top_speed, herd->starting_room, false);
    if (herd->spacing - spread > 2 * herd->widest + margin) {
        cai_disc disc = {cai_add(cai_plan(herd->centre), offsets.now.middle),
                         cai_scale(cai_sub(offsets.later.middle, offsets.now.middle), 1 / CAI_SEARCH_SECONDS),
                         herd->outermost + herd->widest + spread};
        arrput(sim->bodies.grid.formations, ((cai_formation){herd->rows, disc, margin}));
    }
}

// A column bends with the trail, and the host's own places may lie closer than the spacing.
static bool can_form(const cai_herd_state *herd) {
    return CAI_COUNT(herd->rows) >= FEWEST_MEMBERS && !herd->misshapen &&
           herd->settings.pattern != CAI_PATTERN_COLUMN && herd->settings.pattern != CAI_PATTERN_CUSTOM;
}

// This pass is a step's first to read members, so they are seldom in the cache.
static CAI_INLINED void prefetch_herds_after(const cai_sim *sim, uint32_t index) {
    if (index + 3 * HERDS_AHEAD >= cai_pool_size(&sim->herd_pool)) {
        return;
    }
    const uint32_t *soon = sim->herds[index + HERDS_AHEAD].rows;
    const uint32_t *later = sim->herds[index + 2 * HERDS_AHEAD].rows;
    cai_prefetch(&sim->herds[index + 3 * HERDS_AHEAD], sizeof *sim->herds);
    if (later) {
        cai_prefetch(stbds_header(later), (size_t)2 * CAI_CACHE_LINE);
    }
    for (uint32_t place = 0; place < CAI_COUNT(soon); place++) {
        cai_prefetch(&sim->members[soon[place]].offset, 1);
        cai_prefetch(&sim->bodies.before[soon[place]], 1);
    }
}

void cai_form_herds(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    bool all_try = bodies->step / bodies->think_steps % RETRY_SEARCHES == 0;
    cai_array_set_count(bodies->grid.formations, 0);
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        const cai_herd_state *herd = &sim->herds[i];
        if (can_form(herd) && (all_try || cai_has_flag(bodies, herd->rows[0], CAI_IN_FORMATION))) {
            prefetch_herds_after(sim, i);
            form(sim, herd);
        }
    }
    cai_flag_formations(bodies);
}
