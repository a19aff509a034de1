#include "crowd/company.h"

#include "base/random.h"
#include "body/rows.h"
#include "crowd/anticipation.h"

#include <string.h>

#define CELLS_PER_METRE 2.0F // goals in one cell count as one
#define MOST_PROBES 8U
#define RANGE 40.0F // radii that one has yet to go

// Its own slot or a free one, else CAI_NO_INDEX.
static uint32_t find_slot(const cai_crowd *crowd, cai_vec2 goal, uint32_t *key) {
    uint32_t x = (uint32_t)cai_floor_int(goal.x * CELLS_PER_METRE + 0.37F);
    uint32_t y = (uint32_t)cai_floor_int(goal.y * CELLS_PER_METRE + 0.37F);
    *key = cai_scramble(x * CAI_GOLDEN + cai_scramble(y));
    for (uint32_t probe = 0; probe < MOST_PROBES; probe++) {
        uint32_t slot = (*key + probe) % CAI_MOST_COMPANIES;
        if (crowd->companies[slot].all.area == 0 || crowd->companies[slot].key == *key) {
            return slot;
        }
    }
    return CAI_NO_INDEX;
}

static void add_body(cai_mass *mass, const cai_stance *body, cai_vec2 goal) {
    mass->area += cai_square(body->radius);
    mass->moment = cai_advance(mass->moment, cai_sub(body->at, goal), cai_square(body->radius));
}

void cai_count_companies(cai_crowd *crowd, const cai_bodies *bodies) {
    memset(crowd->companies, 0, sizeof crowd->companies);
    for (uint32_t row = 0, rows = crowd->intents ? cai_row_count(bodies) : 0; row < rows; row++) {
        const cai_intent *intent = &crowd->intents[row];
        const cai_stance *body = &bodies->before[row];
        if (!(crowd->traffic[row].bits & CAI_HAS_COMPANY) || intent->distance > RANGE * body->radius) {
            continue;
        }
        uint32_t key;
        uint32_t slot = find_slot(crowd, intent->goal, &key);
        if (slot != CAI_NO_INDEX) {
            cai_company *company = &crowd->companies[slot];
            company->key = key;
            company->begun |= (intent->bits & CAI_LEAVES_ROOM) || intent->role == CAI_SETTLED;
            add_body(&company->all, body, intent->goal);
            if (intent->role == CAI_SETTLED) {
                add_body(&company->settled, body, intent->goal);
                company->walled += cai_openness(bodies, row) == 0 ? cai_square(body->radius) : 0;
            }
        }
    }
}

const cai_company *cai_company_at(const cai_crowd *crowd, cai_vec2 goal) {
    uint32_t key;
    uint32_t slot = find_slot(crowd, goal, &key);
    return slot != CAI_NO_INDEX && crowd->companies[slot].all.area > 0 ? &crowd->companies[slot] : NULL;
}
