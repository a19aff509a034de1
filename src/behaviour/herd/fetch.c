#include "behaviour/herd/fetch.h"

#include "base/trig.h"
#include "behaviour/displace.h"
#include "body/senses.h"

#define MOST_SPOTS 16   // tried in one thought
#define CLEARANCE 1.15F // radii
#define SPOKES 6        // rays that check the room round a spot
#define SPREAD 2.0F     // spacings beyond the pattern, within which spots are drawn

// Where a member might be put.
typedef struct spot {
    uint32_t row;
    cai_point from; // on the trail
    cai_vec2 at;
    bool taken;
} spot;

typedef struct spots {
    spot items[MOST_SPOTS];
    uint32_t count;
} spots;

// Its own place, and a spot beside the trail that is drawn anew each time.
static void propose(const cai_sim *sim, const cai_herd_state *herd, uint32_t row, spots *tried) {
    cai_vec2 place = cai_add(cai_plan(herd->centre), cai_place_offset(herd, cai_member_of(sim, row)));
    tried->items[tried->count++] = (spot){row, herd->centre, place, false};
    uint32_t random = sim->bodies.traits[row].seed + (uint32_t)sim->bodies.step;
    float back = cai_fraction_of(cai_random_bits(&random)) * cai_min(herd->progress, herd->back + herd->side);
    float angle = cai_fraction_of(cai_random_bits(&random)) * 2 * CAI_PI;
    float reach = cai_max(herd->side, herd->back) + SPREAD * herd->spacing;
    float distance = cai_fraction_of(cai_random_bits(&random)) * reach;
    cai_point from = cai_trail_point(&herd->trail, herd->progress - back);
    tried->items[tried->count++] =
        (spot){row, from, cai_advance(cai_plan(from), cai_direction(angle), distance), false};
}

// A spot's floor is not known yet, but it can be no steeper from the trail than the member can walk.
static void rule_out(const cai_bodies *bodies, uint32_t other, spots *tried) {
    const cai_stance *body = &bodies->before[other];
    for (spot *next = tried->items; next < tried->items + tried->count; next++) {
        float clearance = CLEARANCE * (bodies->before[next->row].radius + body->radius);
        if (other != next->row && cai_distance_squared(body->at, next->at) < cai_square(clearance)) {
            float rise =
                cai_breed_of(bodies, next->row)->max_rise * cai_distance(cai_plan(next->from), next->at);
            float height = cai_max(bodies->traits[next->row].height, bodies->traits[other].height);
            next->taken |= fabsf(body->z - next->from.z) < rise + height;
        }
    }
}

// The crowd's grid may be a thought old, and does not hold those that were just fetched.
static void rule_out_taken(const cai_bodies *bodies, const cai_herd_state *herd, spots *tried) {
    float reach = 0;
    for (uint32_t i = 0; i < tried->count; i++) {
        reach = cai_max(reach, cai_distance(cai_plan(herd->centre), tried->items[i].at));
    }
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        const cai_stance *body = &bodies->before[row];
        if (cai_distance_squared(body->at, cai_plan(herd->centre)) <
                cai_square(reach + CLEARANCE * (herd->widest + body->radius)) &&
            bodies->traits[row].layers != 0) {
            rule_out(bodies, row, tried);
        }
    }
}

// Whether it can be walked to from the trail, and has room for the body all round.
static bool find_floor(cai_bodies *bodies, const spot *where, cai_point *feet) {
    const cai_stance *self = &bodies->before[where->row];
    cai_vec2 offset = cai_sub(where->at, cai_plan(where->from));
    cai_vec2 direction = cai_unit_or(offset, (cai_vec2){1, 0});
    cai_view view = cai_probe(bodies, where->row, CAI_RAY_HERD, where->from, direction, cai_length(offset));
    *feet = cai_lift(where->at, bodies->flat ? self->z : view.z);
    for (int i = 0; i < SPOKES && view.known && !view.blocked; i++) {
        cai_vec2 spoke = cai_rotate(direction, cai_direction(2 * CAI_PI / SPOKES * (float)i));
        view = cai_probe(bodies, where->row, CAI_RAY_HERD, *feet, spoke, CLEARANCE * self->radius);
    }
    if (!view.known || view.blocked || cai_max(fabsf(feet->x), fabsf(feet->y)) >= CAI_MAX_COORDINATE) {
        return false;
    }
    // A probe finds no fault with a drop unless the body avoids ledges.
    float step = cai_tuning(bodies, where->row)->step_height + CAI_STEP_TOLERANCE;
    return bodies->flat ||
           cai_sound(bodies, where->row, cai_lift(where->at, feet->z + step), 2 * step).going ==
               CAI_GOING_GOOD;
}

static void fetch(cai_sim *sim, const cai_herd_state *herd, uint32_t row, cai_point feet) {
    cai_put_down(sim, row, feet, herd->heading);
    cai_member_displaced(sim, row);
    cai_set_flag(&sim->bodies, row, CAI_JUMPED, false);
    cai_set_flag(&sim->bodies, row, CAI_SHOWS_JUMP, true);
    sim->states[row] = CAI_STATE_FOLLOWING;
    cai_notify(&sim->bodies, row, CAI_NOTICE_FETCHED);
}

void cai_fetch_lost(cai_sim *sim, cai_herd_state *herd) {
    cai_bodies *bodies = &sim->bodies;
    uint32_t count = CAI_COUNT(herd->rows);
    spots tried;
    tried.count = 0;
    for (uint32_t i = 0; i < count && tried.count < MOST_SPOTS; i++) {
        herd->next_place = (herd->next_place + 1) % count;
        uint32_t row = herd->rows[herd->next_place];
        if (sim->states[row] == CAI_STATE_LOST && !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            propose(sim, herd, row, &tried);
        }
    }
    if (tried.count == 0) {
        return;
    }
    rule_out_taken(bodies, herd, &tried);
    for (const spot *next = tried.items; next < tried.items + tried.count && !cai_rays_refused(bodies);
         next++) {
        cai_point feet;
        if (!next->taken && sim->states[next->row] == CAI_STATE_LOST && find_floor(bodies, next, &feet)) {
            fetch(sim, herd, next->row, feet);
            rule_out(bodies, next->row, &tried);
        }
    }
}
