#include "body/formations.h"

#include "body/neighbours.h"
#include "body/rows.h"
#include "body/search.h"

static void flag_members(cai_bodies *bodies, const uint32_t *rows, bool on) {
    for (const uint32_t *row = rows, *end = rows + CAI_COUNT(rows); row < end; row++) {
        cai_set_flag(bodies, *row, CAI_IN_FORMATION, on);
    }
}

void cai_flag_formations(cai_bodies *bodies) {
    uint16_t *flags = bodies->flags;
    for (uint32_t row = 0, rows = cai_row_count(bodies); row < rows; row += 4) {
        cai_store_flags(flags + row, cai_load_flags(flags + row) & ~(CAI_IN_FORMATION * CAI_EACH_ROW));
    }
    for (uint32_t i = 0; i < CAI_COUNT(bodies->grid.formations); i++) {
        flag_members(bodies, bodies->grid.formations[i].rows, true);
    }
}

// Of any creature, in a formation or not.
static float widest_margin(const cai_bodies *bodies, bool watchers) {
    float fastest = 0;
    for (uint32_t i = 0; i < CAI_FORMATION_TIER; i++) {
        fastest = cai_max(fastest, bodies->grid.tiers[i].speed);
    }
    float widest = 0;
    for (const cai_breed *breed = bodies->breeds; breed < bodies->breeds + CAI_COUNT(bodies->breeds);
         breed++) {
        const cai_species_desc *tuning = &breed->tuning;
        if (breed->creatures > 0) {
            widest =
                cai_max(widest, cai_search_margin(tuning->radius, fastest, cai_starting_room(tuning), true));
            widest = cai_max(widest, watchers ? cai_watching_margin(tuning) : 0);
        }
    }
    for (uint32_t i = 0; i < CAI_COUNT(bodies->grid.formations); i++) {
        widest = cai_max(widest, bodies->grid.formations[i].margin);
    }
    return widest;
}

// It always finds itself, in the last tier.
static bool is_alone(const cai_grid *grid, cai_disc disc, float margin) {
    cai_search search;
    disc.radius += margin;
    cai_start_search(&search, disc, 0);
    for (const cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        if (search.count > 0) {
            return false;
        }
        if (tier->starts[tier->buckets] > tier->starts[0]) {
            float travel = (cai_length(disc.velocity) + tier->speed) * CAI_SEARCH_SECONDS;
            cai_search_tier(grid, tier, disc.radius + tier->radius + travel, &search);
        }
    }
    return search.count == 1 && !search.overflowed;
}

void cai_break_formations(cai_bodies *bodies, bool watchers) {
    cai_formation *formations = bodies->grid.formations;
    uint32_t count = CAI_COUNT(formations);
    float margin = count > 0 ? widest_margin(bodies, watchers) : 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_alone(&bodies->grid, formations[i].disc, margin)) {
            formations[kept++] = formations[i];
        } else {
            flag_members(bodies, formations[i].rows, false);
        }
    }
    if (kept < count) {
        cai_array_set_count(formations, kept);
        cai_file_bodies(bodies);
    }
}
