#include "behaviour/formation.h"

#include "base/simd.h"
#include "behaviour/herd.h"
#include "body/formations.h"
#include "body/listing.h"
#include "body/search.h"

#define FEWEST_MEMBERS 4
#define RETRY_SEARCHES 8 // a herd that was no formation tries again this seldom, so that crowds pay little
#define ROUNDING 0.03F   // of the spacing

// Of the members' offsets from their places: X and Y now, then at the end of the time that a search covers.
typedef struct bounds {
    cai_f4 low, high;
    float top_speed;
} bounds;

// False if one of them has something near it.
static bool measure(const cai_sim *sim, const cai_herd_state *herd, bounds *out) {
    const cai_vec2 facing = cai_scale(herd->facing, herd->spacing);
    const cai_vec2 centre = cai_plan(herd->centre);
    bounds found = {cai_f4_all(INFINITY), cai_f4_all(-INFINITY), 0};
    for (const uint32_t *row = herd->rows, *end = row + CAI_COUNT(herd->rows); row < end; row++) {
        if (cai_has_flag(&sim->bodies, *row, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS)) {
            return false;
        }
        const cai_stance *stance = &sim->bodies.before[*row];
        cai_vec2 now = cai_sub(cai_sub(stance->at, centre), cai_rotate(sim->members[*row].offset, facing));
        cai_vec2 later = cai_advance(now, stance->heading, stance->speed * CAI_SEARCH_SECONDS);
        cai_f4 offsets = cai_f4_of(now.x, now.y, later.x, later.y);
        found = (bounds){cai_f4_min(found.low, offsets), cai_f4_max(found.high, offsets),
                         cai_max(found.top_speed, stance->speed)};
    }
    *out = found;
    return true;
}

// Places lie a spacing apart. So no two members are nearer than that, less the spread of their offsets.
static void form(cai_sim *sim, const cai_herd_state *herd) {
    bounds offsets;
    if (!measure(sim, herd, &offsets)) {
        return;
    }
    cai_vec2 sizes[2];
    cai_vec2 middles[2];
    cai_f4_store(sizes, cai_f4_sub(offsets.high, offsets.low));
    cai_f4_store(middles, cai_f4_times(cai_f4_add(offsets.high, offsets.low), 0.5F));
    float spread = cai_max(cai_length(sizes[0]), cai_length(sizes[1])) + ROUNDING * herd->spacing;
    float margin = cai_search_margin(herd->widest, offsets.top_speed, herd->starting_room, false);
    if (herd->spacing - spread > 2 * herd->widest + margin) {
        cai_disc disc = {cai_add(cai_plan(herd->centre), middles[0]),
                         cai_scale(cai_sub(middles[1], middles[0]), 1 / CAI_SEARCH_SECONDS),
                         herd->outermost + herd->widest + spread};
        arrput(sim->bodies.grid.formations, ((cai_formation){herd->rows, disc, margin}));
    }
}

// A column bends with the trail, and the host's own places may lie closer than the spacing.
static bool can_form(const cai_herd_state *herd) {
    return CAI_COUNT(herd->rows) >= FEWEST_MEMBERS && !herd->misshapen &&
           herd->settings.pattern != CAI_PATTERN_COLUMN && herd->settings.pattern != CAI_PATTERN_CUSTOM;
}

void cai_form_herds(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    bool all_try = bodies->step / bodies->think_steps % RETRY_SEARCHES == 0;
    cai_array_set_count(bodies->grid.formations, 0);
    for (const cai_herd_state *herd = sim->herds; herd < sim->herds + cai_pool_size(&sim->herd_pool);
         herd++) {
        if (can_form(herd) && (all_try || cai_has_flag(bodies, herd->rows[0], CAI_IN_FORMATION))) {
            form(sim, herd);
        }
    }
    cai_flag_formations(bodies);
}
