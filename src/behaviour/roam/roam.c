#include "behaviour/roam/roam.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/flock.h"
#include "perception/percepts.h"

// Radii from the flock's centre within which it feels no pull, at the least and at the most flocking.
#define LOOSEST_FLOCK 22.0F
#define TIGHTEST_FLOCK 2.0F
#define STRONGEST_COHESION 3.0F
#define ALIGNMENT 1.6F // at the most flocking
#define SEPARATION 0.8F
#define HOME_CORE 0.6F // share of the home's radius within which it feels no pull
#define HOME_PULL 1.2F // at the home's edge

#define WARY_SECONDS 20.0F // for which it shuns the last known place of one

static bool are_fellows(const cai_sim *sim, uint32_t row, uint32_t other) {
    return cai_behaves_as(sim, other, CAI_BEHAVIOUR_ROAM) &&
           cai_roamer_of(sim, other)->group == cai_roamer_of(sim, row)->group;
}

void cai_sense_as_roamer(cai_sim *sim, uint32_t row, float seconds) {
    const cai_roamer *roamer = cai_roamer_of(sim, row);
    if (roamer->flocking > 0 && cai_will_choose_walk(&roamer->grazing, seconds)) {
        cai_sense_flock(sim, row, are_fellows);
    }
}

static cai_vec2 pull_of_flock(const cai_flock *flock, float flocking, float radius) {
    float slack = radius * (LOOSEST_FLOCK + (TIGHTEST_FLOCK - LOOSEST_FLOCK) * flocking);
    float strength = cai_clamp(cai_length(flock->cohesion) / slack - 1, 0, 2 * flocking) * STRONGEST_COHESION;
    cai_vec2 pull = cai_scale(cai_unit_or(flock->cohesion, (cai_vec2){0, 0}), strength);
    pull = cai_advance(pull, flock->alignment, ALIGNMENT * flocking);
    return cai_advance(pull, cai_limit(flock->separation, 1), flocking > 0 ? SEPARATION : 0);
}

static cai_vec2 pull_of_home(const cai_pasture *pasture, cai_vec2 at) {
    cai_vec2 offset = cai_sub(cai_plan(pasture->centre), at);
    float out = pasture->radius > 0 ? cai_length(offset) / pasture->radius : 0;
    // One that grazes outside has no way home, and a pull would only line it up at the fence.
    float strength = out > 1 ? 0 : HOME_PULL * cai_max((out - HOME_CORE) / (1 - HOME_CORE), 0);
    return cai_scale(cai_unit_or(offset, (cai_vec2){0, 0}), strength);
}

// If its zone is gone, its home becomes the spot where it stands.
static cai_pasture pasture_of(cai_sim *sim, uint32_t row) {
    cai_roamer *roamer = cai_roamer_of(sim, row);
    const cai_stance *self = &sim->bodies.before[row];
    uint32_t zone =
        cai_id_is(roamer->zone, CAI_KIND_ZONE) ? cai_pool_find(&sim->zones.pool, roamer->zone) : CAI_NO_INDEX;
    if (zone != CAI_NO_INDEX) {
        const cai_volume *volume = &sim->zones.items[zone].volume;
        cai_extent extent = cai_extent_of(volume);
        cai_point centre =
            cai_lift(cai_plan(volume->centre), cai_clamp(self->z, extent.low.z, extent.high.z));
        return (cai_pasture){
            .centre = centre, .volume = volume, .pause = roamer->pause, .pace = roamer->pace};
    }
    if (roamer->zone != 0) {
        cai_notify(&sim->bodies, row, CAI_NOTICE_ZONE_GONE);
        *roamer = (cai_roamer){.home = cai_feet(self), .pause = roamer->pause, .pace = roamer->pace};
    }
    return (cai_pasture){
        .centre = roamer->home, .radius = roamer->radius, .pause = roamer->pause, .pace = roamer->pace};
}

// Or it would wander back to a dog that lies still, and bolt again and again.
static void shun_nearest_threat(const cai_sim *sim, uint32_t row, cai_pasture *pasture) {
    const cai_awareness *awareness = &sim->life.awareness[row];
    float nearest = INFINITY;
    for (uint32_t slot = 0; slot < CAI_MAX_PERCEPTS; slot++) {
        const cai_trace *trace = &awareness->traces[slot];
        if (trace->reaction != CAI_REACTION_FLEE || trace->age > WARY_SECONDS ||
            !cai_is_percept(awareness, slot)) {
            continue;
        }
        float distance = cai_point_distance(trace->place, cai_feet(&sim->bodies.before[row]));
        if (distance < nearest) {
            nearest = distance;
            pasture->threat = cai_plan(trace->place);
            pasture->berth = CAI_WARY_RANGE * cai_tuning(&sim->bodies, row)->flee_distance;
        }
    }
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    cai_roamer *roamer = cai_roamer_of(sim, row);
    const cai_stance *self = &sim->bodies.before[row];
    cai_pasture pasture = pasture_of(sim, row);
    if (sim->life.awareness) {
        shun_nearest_threat(sim, row, &pasture);
    }
    if (cai_will_choose_walk(&roamer->grazing, seconds)) {
        pasture.pull = cai_add(pull_of_flock(&sim->life.flocks[row], roamer->flocking, self->radius),
                               pull_of_home(&pasture, self->at));
    }
    return cai_graze(&who, &roamer->grazing, &pasture) ? CAI_STATE_ROAMING : CAI_STATE_GRAZING;
}

static void displace(cai_sim *sim, uint32_t row) {
    cai_roamer_of(sim, row)->grazing = (cai_grazing){0};
    sim->states[row] = CAI_STATE_GRAZING;
}

static void start(cai_sim *sim, uint32_t row, uint32_t owner) {
    (void)owner;
    displace(sim, row);
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_roamer *roamer = cai_roamer_of(sim, row);
    roamer->home = cai_point_add(roamer->home, offset);
    cai_shift_grazing(&roamer->grazing, offset);
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    return sim->states[row] == CAI_STATE_ROAMING ? cai_roamer_of(sim, row)->grazing.goal
                                                 : cai_feet(&sim->bodies.now[row]);
}

#define ITEM cai_roamer
FIELDS_OF(cai_roamer, 64);
static const cai_stored_field saved[] = {
    ANY(1, zone),
    FINITE(2, home),
    FLOATS(3, radius, 0, EDGE),
    FLOATS(4, pause, 0, EDGE),
    FLOATS(5, pace, 0, 1.01),
    FLOATS(6, flocking, 0, 1.01),
    ANY(7, group),
    CAI_GRAZING_FIELDS(8, grazing),
};

const cai_behaviour_type cai_roam_type = {
    .name = "roamers",
    .colour = 0x90D070,
    .states = CAI_STATE_BIT(ROAMING) | CAI_STATE_BIT(GRAZING),
    .mind_size = sizeof(cai_roamer),
    .tag = 116,
    .saved = {TABLE(saved)},
    .think = think,
    .start = start,
    .displace = displace,
    .shift = shift,
    .destination = destination,
};
