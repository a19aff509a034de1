#include "body/formations.h"

#include "body/listing.h"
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

typedef struct lookout {
    cai_search search; // first, so that its callback can find the rest
    uint32_t hits[CAI_SEARCH_DISCS];
} lookout;

static void count_hits(cai_search *search, const uint16_t *hits, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        ((lookout *)search)->hits[cai_disc_of_hit(search, hits[i])]++;
    }
}

// A bit for each of a few formations that nothing is near.
static uint32_t find_lonely(const cai_grid *grid, const cai_formation *formations, uint32_t count,
                            float margin) {
    lookout look;
    cai_start_search(&look.search, grid, count_hits, 0);
    float speeds[CAI_SEARCH_DISCS];
    for (uint32_t i = 0; i < count; i++) {
        look.search.discs[i] = formations[i].disc;
        look.search.discs[i].radius += margin;
        look.hits[i] = 0;
        speeds[i] = cai_length(formations[i].disc.velocity);
    }
    for (const cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_TIERS; tier++) {
        if (cai_is_empty(grid, tier)) {
            continue;
        }
        float ranges[CAI_SEARCH_DISCS];
        for (uint32_t i = 0; i < count; i++) {
            ranges[i] =
                look.search.discs[i].radius + tier->radius + (speeds[i] + tier->speed) * CAI_SEARCH_SECONDS;
        }
        cai_search_tier(&look.search, tier, ranges, count);
    }
    uint32_t lonely = 0;
    for (uint32_t i = 0; i < count; i++) {
        lonely |= (uint32_t)(look.hits[i] == 1) << i; // each finds itself
    }
    return lonely & ~look.search.overflowed;
}

bool cai_break_formations(cai_bodies *bodies, bool watchers) {
    cai_formation *formations = bodies->grid.formations;
    uint32_t count = CAI_COUNT(formations);
    float margin = count > 0 ? widest_margin(bodies, watchers) : 0;
    uint32_t kept = 0;
    for (uint32_t i = 0, lonely = 0; i < count; i++, lonely /= 2) {
        if (i % CAI_SEARCH_DISCS == 0) {
            lonely =
                find_lonely(&bodies->grid, formations + i, cai_min_u32(count - i, CAI_SEARCH_DISCS), margin);
        }
        if (lonely & 1) {
            formations[kept++] = formations[i];
        } else {
            flag_members(bodies, formations[i].rows, false);
        }
    }
    cai_array_set_count(formations, kept);
    return kept < count;
}
