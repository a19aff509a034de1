#include "behaviour/herd/fetch.h"

#include "base/trig.h"
#include "behaviour/displace.h"
#include "body/actors.h"
#include "body/senses.h"

#define TRIES_PER_THOUGHT 8
#define CLEARANCE 1.15F // radii

static bool is_unoccupied(const cai_sim *sim, const cai_herd_state *herd, uint32_t row, cai_vec2 at) {
    const cai_stance *stances = sim->bodies.before;
    const cai_actor_state *target = cai_find_actor(&sim->bodies, herd->settings.target);
    uint32_t count = CAI_COUNT(herd->rows);
    for (uint32_t i = 0; i <= count; i++) {
        uint32_t other = i < count ? herd->rows[i] : target->row;
        cai_vec2 taken = i < count ? stances[other].at : cai_plan(target->feet);
        if (other != row && cai_distance_squared(taken, at) <
                                cai_square(CLEARANCE * (stances[row].radius + stances[other].radius))) {
            return false;
        }
    }
    return true;
}

// Free means that it can be walked to from `from`, with room for the body all round.
static bool find_floor(cai_sim *sim, uint32_t row, cai_point from, cai_vec2 offset, cai_point *feet) {
    cai_bodies *bodies = &sim->bodies;
    cai_vec2 direction = cai_unit_or(offset, (cai_vec2){1, 0});
    cai_view view = cai_probe(bodies, row, CAI_RAY_HERD, from, direction, cai_length(offset));
    *feet = cai_lift(cai_add(cai_plan(from), offset), bodies->flat ? bodies->before[row].z : view.z);
    for (int i = 0; i < 6 && view.known && !view.blocked; i++) {
        cai_vec2 spoke = cai_rotate(direction, cai_direction(CAI_PI / 3 * (float)i));
        view = cai_probe(bodies, row, CAI_RAY_HERD, *feet, spoke, CLEARANCE * bodies->before[row].radius);
    }
    return view.known && !view.blocked && cai_max(fabsf(feet->x), fabsf(feet->y)) < CAI_MAX_COORDINATE;
}

static bool try_spot(cai_sim *sim, const cai_herd_state *herd, uint32_t row, cai_point from,
                     cai_vec2 offset) {
    cai_point feet;
    if (!is_unoccupied(sim, herd, row, cai_add(cai_plan(from), offset)) ||
        !find_floor(sim, row, from, offset, &feet)) {
        return false;
    }
    cai_put_down(sim, row, feet, herd->heading);
    cai_member_displaced(sim, row);
    cai_set_flag(&sim->bodies, row, CAI_JUMPED, false);
    cai_set_flag(&sim->bodies, row, CAI_SHOWS_JUMP, true);
    sim->states[row] = CAI_STATE_FOLLOWING;
    cai_notify(&sim->bodies, row, CAI_NOTICE_FETCHED);
    return true;
}

// Its own place if that is free, else a spot beside the trail, drawn anew each time.
static void fetch(cai_sim *sim, const cai_herd_state *herd, uint32_t row) {
    if (try_spot(sim, herd, row, herd->centre, cai_place_offset(herd, cai_member_of(sim, row)))) {
        return;
    }
    uint32_t random = sim->bodies.traits[row].seed + (uint32_t)sim->bodies.step;
    float back = cai_fraction_of(cai_random_bits(&random)) * cai_min(herd->progress, herd->back + herd->side);
    float angle = cai_fraction_of(cai_random_bits(&random)) * 2 * CAI_PI;
    float distance =
        cai_fraction_of(cai_random_bits(&random)) * (cai_max(herd->side, herd->back) + 2 * herd->spacing);
    try_spot(sim, herd, row, cai_trail_point(&herd->trail, herd->progress - back),
             cai_scale(cai_direction(angle), distance));
}

void cai_fetch_lost(cai_sim *sim, cai_herd_state *herd) {
    uint32_t count = CAI_COUNT(herd->rows);
    for (uint32_t i = 0, tries = 0; i < count && tries < TRIES_PER_THOUGHT && !cai_rays_refused(&sim->bodies);
         i++) {
        herd->next_place = (herd->next_place + 1) % count;
        uint32_t row = herd->rows[herd->next_place];
        if (sim->states[row] == CAI_STATE_LOST && !(sim->bodies.traits[row].presence & CAI_IS_ABSENT)) {
            fetch(sim, herd, row);
            tries++;
        }
    }
}
