#include "body/neighbours.h"

#include "base/simd.h"
#include "body/rows.h"
#include "body/search.h"

static inline bool yields(const cai_traits *traits) {
    return ((traits->presence & CAI_IS_YIELDING) != 0) & (traits->speed_scale > 0);
}

static void drop_unmet(const cai_bodies *bodies, uint32_t row, cai_search *search) {
    const cai_traits own = bodies->traits[row];
    const float z = bodies->before[row].z;
    uint32_t count = 0;
    for (uint32_t i = 0; i < search->count; i++) {
        size_t other = search->rows[i];
        const cai_traits *others = &bodies->traits[other];
        float above = bodies->before[other].z - z;
        search->rows[count] = (uint32_t)other;
        count += (uint32_t)(other != row) & ((own.collides_with & others->layers) != 0) &
                 (cai_max(above - own.height, -above - others->height) < 0);
    }
    search->count = count;
}

static void keep_nearest(const cai_bodies *bodies, cai_search *search) {
    float gaps[CAI_MOST_FOUND] = {0};
    for (uint32_t i = 0; i < search->count; i++) {
        const cai_stance *other = &bodies->before[search->rows[i]];
        gaps[i] = cai_distance(other->at, search->disc.at) - other->radius;
    }
    for (uint32_t kept = 0; kept < CAI_MAX_NEIGHBOURS; kept++) {
        uint32_t nearest = kept;
        for (uint32_t i = kept + 1; i < search->count; i++) {
            nearest = gaps[i] < gaps[nearest] ? i : nearest;
        }
        uint32_t other = search->rows[nearest];
        search->rows[nearest] = search->rows[kept];
        search->rows[kept] = other;
        gaps[nearest] = gaps[kept];
    }
    search->count = CAI_MAX_NEIGHBOURS;
    search->overflowed = true;
}

// Both sides of a pair rank each other at the same time, so they agree. The order is total, so the
// first of a crowd can always clear its way, and a doorway cannot jam.
static void list_neighbours(cai_bodies *bodies, uint32_t row, const cai_search *search) {
    cai_neighbours *neighbours = &bodies->neighbours[row];
    *neighbours = (cai_neighbours){0};
    float own = bodies->precedence[row];
    uint32_t yielders = 0;
    uint32_t ranked = 0;
    uint32_t first = 0;
    for (uint32_t i = search->count; i-- > 0;) {
        uint32_t other = search->rows[i];
        float theirs = bodies->precedence[other];
        neighbours->rows[i] = other;
        yielders = 2 * yielders + yields(&bodies->traits[other]);
        ranked = 2 * ranked + (theirs > 0);
        first = 2 * first + ((uint32_t)(theirs > own) | ((theirs >= own) & (other < row)));
    }
    neighbours->listed = (uint8_t)((1U << search->count) - 1);
    neighbours->yielders = (uint8_t)(yielders | yields(&bodies->traits[row]) * CAI_ITSELF);
    neighbours->superiors = (uint8_t)(ranked & first);
    neighbours->inferiors = (uint8_t)(ranked & ~first);
    cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, search->count > 0);
}

static float margin_of(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    float margin = cai_search_margin(stance->radius, stance->speed, cai_starting_room(tuning),
                                     cai_has_flag(bodies, row, CAI_HAS_WALLS));
    return bodies->traits[row].presence & CAI_IS_YIELDING ? margin
                                                          : cai_max(margin, cai_watching_margin(tuning));
}

static void find_for(cai_bodies *bodies, uint32_t row, uint32_t tiers) {
    const cai_stance *stance = &bodies->before[row];
    float margin = margin_of(bodies, row);
    cai_search search;
    // Another part of a heap for each body and each time, so that it still comes apart.
    cai_start_search(&search, cai_disc_of(stance), row + (uint32_t)bodies->step * CAI_GOLDEN);
    search.disc.radius += margin;
    for (; tiers != 0; tiers &= tiers - 1) {
        const cai_tier *tier = &bodies->grid.tiers[cai_lowest_bit(tiers)];
        float gap = cai_max(cai_search_gap(stance->radius, stance->speed + tier->speed), margin);
        cai_search_tier(&bodies->grid, tier, stance->radius + tier->radius + gap, &search);
    }
    drop_unmet(bodies, row, &search);
    if (search.count > CAI_MAX_NEIGHBOURS) {
        keep_nearest(bodies, &search);
    }
    if (search.count > 0 || cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
        list_neighbours(bodies, row, &search);
    }
    if (search.overflowed) {
        bodies->tallies[row / CAI_CHUNK_ROWS].neighbour_overflows++;
    }
}

void cai_find_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t tiers = 0;
    for (uint32_t i = 0; i < CAI_FORMATION_TIER; i++) {
        tiers |= (uint32_t)(bodies->grid.tiers[i].radius > 0) << i;
    }
    for (uint32_t row = first; row < end; row++) {
        if (!cai_has_flag(bodies, row, CAI_IN_FORMATION) && bodies->traits[row].collides_with != 0 &&
            !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            find_for(bodies, row, tiers);
        }
    }
}

void cai_review_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (!cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
            continue;
        }
        cai_neighbours *neighbours = &bodies->neighbours[row];
        uint32_t solid = 0;
        uint32_t yielders = yields(&bodies->traits[row]) * CAI_ITSELF;
        for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
            uint32_t i = cai_lowest_bit(rest);
            const cai_traits *other = &bodies->traits[neighbours->rows[i]];
            solid |= (uint32_t)(other->layers != 0 && !(other->presence & CAI_IS_ABSENT)) << i;
            yielders |= (uint32_t)yields(other) << i;
        }
        neighbours->listed = (uint8_t)solid;
        neighbours->yielders = (uint8_t)yielders;
        neighbours->superiors &= (uint8_t)solid;
        neighbours->inferiors &= (uint8_t)solid;
        cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, solid != 0);
    }
}

cai_encounter cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_encounter first = {CAI_NO_INDEX, range};
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t other_row = neighbours->rows[cai_lowest_bit(rest)];
        const cai_stance *other = &bodies->before[other_row];
        float travel = cai_travel_to_point(cai_sub(other->at, self->at), direction,
                                           self->radius + other->radius, first.distance);
        if (travel < first.distance) {
            first = (cai_encounter){other_row, travel};
        }
    }
    return first;
}
