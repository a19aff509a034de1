#include "behaviour/herd/seating.h"

#include "behaviour/herd/places.h"

#define SWEEPS 12
#define PARTNERS 48 // that each place tries in one sweep, so that a huge herd takes linear time

// When no swap lessens the sum of squared distances, no two members need to pass each other.
static bool swap_if_better(cai_sim *sim, cai_herd_state *herd, uint32_t first, uint32_t second) {
    uint32_t row_a = herd->rows[first];
    uint32_t row_b = herd->rows[second];
    cai_member *a = cai_member_of(sim, row_a);
    cai_member *b = cai_member_of(sim, row_b);
    cai_vec2 between_places = cai_plan(cai_point_sub(cai_open_place(herd, a), cai_open_place(herd, b)));
    if (cai_dot(between_places, cai_sub(sim->bodies.before[row_a].at, sim->bodies.before[row_b].at)) >= 0) {
        return false;
    }
    cai_vec2 offset = a->offset;
    a->offset = b->offset;
    b->offset = offset;
    a->place = second;
    b->place = first;
    herd->rows[first] = row_b;
    herd->rows[second] = row_a;
    return true;
}

void cai_seat_members(cai_sim *sim, cai_herd_state *herd) {
    uint32_t count = CAI_COUNT(herd->rows);
    bool all_pairs = count <= PARTNERS;
    bool improving = count > 1;
    for (uint32_t sweep = 0, random = 0; sweep < SWEEPS && improving; sweep++) {
        improving = !all_pairs;
        for (uint32_t place = 0; place < count; place++) {
            for (uint32_t i = 0; i < (all_pairs ? place : PARTNERS); i++) {
                uint32_t other = all_pairs ? i : cai_random_bits(&random) % count;
                improving = swap_if_better(sim, herd, place, other) || improving;
            }
        }
    }
}
