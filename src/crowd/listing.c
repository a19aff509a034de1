#include "crowd/listing.h"

#include "body/neighbours.h"
#include "crowd/search.h"

static inline bool yields(const cai_traits *traits) {
    return ((traits->presence & CAI_IS_YIELDING) != 0) & (traits->speed_scale > 0);
}

// Its bit in its own list.
static inline uint32_t gives_way(cai_crowd *crowd, const cai_bodies *bodies, uint32_t row,
                                 uint32_t superiors) {
    const cai_traits *traits = &bodies->traits[row];
    bool outranked_walker = (crowd->precedence[row] < 0) & (superiors != 0);
    return (yields(traits) | (outranked_walker & (traits->speed_scale > 0))) * CAI_ITSELF;
}

// A body that searches, and its list so far.
typedef struct seeker {
    uint32_t row;
    uint32_t collides_with;
    float z, height;
    float sign, unranked; // -1 and 1 for a walker, which ranks on a scale of its own; else 1 and 0
    float precedence;     // on that scale
    float widest_gap;     // of those in a list that has overflowed; else infinite
    uint32_t count;
    uint32_t roles;                        // the four bytes of bits
    uint32_t rows[CAI_MAX_NEIGHBOURS + 1]; // the last is a spare
} seeker;

typedef struct batch {
    cai_search search; // first, so that its callback can find the rest
    const cai_bodies *bodies;
    cai_crowd *crowd;
    uint32_t count;
    seeker seekers[CAI_SEARCH_DISCS];
    float margins[CAI_SEARCH_DISCS];
} batch;

#define ALL_ROLES                                                                                            \
    (CAI_ROLE(listed, 1) | CAI_ROLE(yielders, 1) | CAI_ROLE(superiors, 1) | CAI_ROLE(inferiors, 1))

// As the bits of the first in a list. Both sides of a pair rank each other at the same time, so they agree.
// The order is total, so the first of a crowd can always clear its way, and a doorway cannot jam.
static inline uint32_t roles_of(const seeker *self, uint32_t other, const cai_traits *traits,
                                float precedence) {
    precedence *= self->sign;
    uint32_t first =
        (uint32_t)(precedence > self->precedence) | ((precedence >= self->precedence) & (other < self->row));
    uint32_t ranked = precedence > self->unranked;
    return CAI_ROLE(listed, 1) | CAI_ROLE(yielders, yields(traits)) | CAI_ROLE(superiors, ranked & first) |
           CAI_ROLE(inferiors, ranked & ~first);
}

static float gap_to(const cai_bodies *bodies, const seeker *self, uint32_t other) {
    return cai_distance(bodies->before[other].at, bodies->before[self->row].at) -
           bodies->before[other].radius;
}

// With a full list, the spare takes the place of the furthest, if that is further.
static void keep_nearest(const cai_bodies *bodies, seeker *self, uint32_t roles) {
    uint32_t furthest = CAI_MAX_NEIGHBOURS;
    float widest = gap_to(bodies, self, self->rows[furthest]);
    if (widest >= self->widest_gap) {
        return;
    }
    float next_widest = -INFINITY;
    for (uint32_t i = 0; i < CAI_MAX_NEIGHBOURS; i++) {
        float gap = gap_to(bodies, self, self->rows[i]);
        next_widest = cai_max(next_widest, cai_min(gap, widest));
        furthest = gap > widest ? i : furthest;
        widest = cai_max(widest, gap);
    }
    self->widest_gap = next_widest;
    if (furthest < CAI_MAX_NEIGHBOURS) {
        self->rows[furthest] = self->rows[CAI_MAX_NEIGHBOURS];
        self->roles = (self->roles & ~(ALL_ROLES << furthest)) | roles << furthest;
    }
}

// Without a branch on whether they can meet, which could not be predicted.
static void take_hits(cai_search *search, const uint16_t *hits, uint32_t count) {
    batch *all = (batch *)search;
    const cai_traits *traits = all->bodies->traits;
    const cai_stance *stances = all->bodies->before;
    const float *precedences = all->crowd->precedence;
    // Each finds itself, which is dropped first.
    uint32_t others[4 * CAI_SEARCH_WINDOWS];
    uint8_t discs[4 * CAI_SEARCH_WINDOWS];
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t disc = cai_disc_of_hit(search, hits[i]);
        uint32_t other = cai_row_of_hit(search, hits[i]);
        others[found] = other;
        discs[found] = (uint8_t)disc;
        found += other != all->seekers[disc].row;
    }
    for (size_t i = 0; i < found; i++) {
        seeker *self = &all->seekers[discs[i]];
        uint32_t other = others[i];
        float above = stances[other].z - self->z;
        uint32_t meet = (uint32_t)((self->collides_with & traits[other].layers) != 0) &
                        (cai_max(above - self->height, -above - traits[other].height) < 0);
        uint32_t roles = roles_of(self, other, &traits[other], precedences[other]) * meet;
        self->rows[self->count] = other;
        if (self->count + meet > CAI_MAX_NEIGHBOURS) {
            keep_nearest(all->bodies, self, roles);
        } else {
            self->roles |= roles << self->count;
            self->count += meet;
        }
    }
}

static void add_seeker(batch *all, uint32_t row) {
    const cai_bodies *bodies = all->bodies;
    const cai_crowd *crowd = all->crowd;
    const cai_stance *stance = &bodies->before[row];
    const cai_traits *traits = &bodies->traits[row];
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    float margin = cai_search_margin(stance->radius, stance->speed, cai_starting_room(tuning),
                                     cai_has_flag(bodies, row, CAI_HAS_WALLS));
    margin = traits->presence & CAI_IS_YIELDING ? margin : cai_max(margin, cai_watching_margin(tuning));
    bool walks = crowd->precedence[row] < 0;
    all->margins[all->count] = margin;
    all->search.discs[all->count] =
        (cai_disc){stance->at, cai_scale(stance->heading, stance->speed), stance->radius + margin};
    all->seekers[all->count++] = (seeker){.row = row,
                                          .collides_with = traits->collides_with,
                                          .z = stance->z,
                                          .height = traits->height,
                                          .sign = walks ? -1 : 1,
                                          .unranked = walks ? -CAI_CALM_WALKER : 0,
                                          .precedence = fabsf(crowd->precedence[row]),
                                          .widest_gap = INFINITY};
}

static void search_tiers(batch *all) {
    const cai_grid *grid = &all->crowd->grid;
    for (const cai_tier *tier = grid->tiers; tier < grid->tiers + CAI_FORMATION_TIER; tier++) {
        if (cai_is_empty(grid, tier)) {
            continue;
        }
        float ranges[CAI_SEARCH_DISCS];
        for (uint32_t i = 0; i < all->count; i++) {
            const cai_stance *stance = &all->bodies->before[all->seekers[i].row];
            float gap = cai_max(cai_search_gap(stance->radius, stance->speed + tier->speed), all->margins[i]);
            ranges[i] = stance->radius + tier->radius + gap;
        }
        cai_search_tier(&all->search, tier, ranges, all->count);
    }
}

static void store_lists(cai_bodies *bodies, const batch *all) {
    uint32_t overflows = 0;
    cai_crowd *crowd = all->crowd;
    for (uint32_t i = 0; i < all->count; i++) {
        const seeker *self = &all->seekers[i];
        cai_neighbours *neighbours = &bodies->neighbours[self->row];
        uint32_t itself = gives_way(crowd, bodies, self->row, self->roles & CAI_ROLE(superiors, UINT8_MAX));
        uint32_t roles = self->roles | CAI_ROLE(yielders, itself);
        memcpy(neighbours, &roles, sizeof roles);
        memcpy(neighbours->rows, self->rows, sizeof neighbours->rows);
        if (self->count < CAI_MAX_NEIGHBOURS) {
            neighbours->rows[self->count] = 0; // the spare
        }
        cai_set_flag(bodies, self->row, CAI_HAS_NEIGHBOURS, self->count > 0);
        overflows += (self->widest_gap < INFINITY) | (all->search.overflowed >> i & 1);
    }
    bodies->tallies[all->seekers[0].row / CAI_CHUNK_ROWS].neighbour_overflows += overflows;
}

void cai_find_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    batch all;
    all.bodies = bodies;
    all.crowd = crowd;
    for (uint32_t row = first; row < end;) {
        // Another part of a heap for each body and each time, so that it still comes apart.
        cai_start_search(&all.search, &crowd->grid, take_hits, row + (uint32_t)bodies->step * CAI_GOLDEN);
        for (all.count = 0; row < end && all.count < CAI_SEARCH_DISCS; row++) {
            if (bodies->traits[row].collides_with != 0 && !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
                add_seeker(&all, row);
            }
        }
        if (all.count > 0) {
            search_tiers(&all);
            store_lists(bodies, &all);
        }
    }
}

void cai_review_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (!cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
            continue;
        }
        cai_neighbours *neighbours = &bodies->neighbours[row];
        uint32_t solid = 0;
        uint32_t yielders = gives_way(crowd, bodies, row, neighbours->superiors);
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
