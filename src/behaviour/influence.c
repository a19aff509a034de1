#include "behaviour/influence.h"

#include "behaviour/events.h"
#include "body/placing.h"

#include <string.h>

// Zones newly touched in one step. Each may raise an entry and an exit.
#define MAX_TOUCHES 16
#define MOST_EVENTS (2 * MAX_TOUCHES + CAI_MAX_VISITS + CAI_MAX_MODIFIERS + 1)
#define STOP_DEPTH 0.02F // metres inside a trap or goal at which a creature stops

typedef struct touch {
    uint32_t zone;
    cai_passage passage;
} touch;

// The zones that a move touches and that the creature was not in, in the order in which it meets them;
// and among them any that it is in and that has become a trap or goal.
typedef struct survey {
    cai_sim *sim;
    uint32_t row;
    uint32_t count;
    touch touches[MAX_TOUCHES + 1];
    bool full;
} survey;

static const cai_zone_state *zone_of(const cai_sim *sim, const cai_visit *visit) {
    return cai_pool_has(&sim->zones.pool, visit->zone, CAI_KIND_ZONE)
               ? &sim->zones.items[cai_id_index(visit->zone)]
               : NULL;
}

static void write_traits(cai_traits *traits, const cai_effect *outcome) {
    uint32_t bits = outcome->overrides;
    uint32_t ledges = 0;
    if (bits & CAI_OVERRIDE_AVOID_LEDGES) {
        ledges = outcome->avoid_ledges ? CAI_LEDGES_AVOIDED : CAI_LEDGES_IGNORED;
    }
    traits->presence =
        (uint8_t)((traits->presence & ~(uint32_t)(CAI_LEDGES_AVOIDED | CAI_LEDGES_IGNORED)) | ledges);
    traits->speed_scale = bits & CAI_OVERRIDE_SPEED ? outcome->speed_scale : 1;
    traits->speed_scale = outcome->stand_still ? 0 : traits->speed_scale;
    traits->tag = outcome->tag;
}

void cai_resolve_influence(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    struct {
        const cai_effect *effect;
        bool lasts;
    } sources[CAI_MAX_VISITS + CAI_MAX_MODIFIERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < influence->visit_count + CAI_MAX_MODIFIERS; i++) {
        bool is_visit = i < influence->visit_count;
        const cai_zone_state *zone = is_visit ? zone_of(sim, &influence->visits[i]) : NULL;
        const cai_effect *effect =
            is_visit ? (zone ? &zone->effect : NULL) : &influence->given[i - influence->visit_count];
        if (!effect || !effect->overrides) {
            continue;
        }
        uint32_t at = count++;
        for (; at > 0 && sources[at - 1].effect->priority > effect->priority; at--) {
            sources[at] = sources[at - 1];
        }
        sources[at].effect = effect;
        sources[at].lasts = zone && zone->desc.lasting;
    }
    cai_effect outcome = influence->lasting;
    for (uint32_t i = 0; i < count; i++) {
        cai_overlay_effect(&outcome, sources[i].effect);
        if (sources[i].lasts) {
            cai_overlay_effect(&influence->lasting, sources[i].effect);
        }
    }
    influence->outcome = outcome;
    bool avoided_ledges = cai_avoids_ledges(&sim->bodies, row);
    bool stood_firm = sim->bodies.traits[row].speed_scale == 0;
    write_traits(&sim->bodies.traits[row], &outcome);
    sim->bodies.roles_changed |= stood_firm != (sim->bodies.traits[row].speed_scale == 0);
    if (avoided_ledges != cai_avoids_ledges(&sim->bodies, row)) {
        cai_alert_body(&sim->bodies, row);
    }
}

static void add_zone_event(cai_sim *sim, uint32_t row, uint32_t type, cai_visit visit) {
    cai_event *event = cai_add_event(sim, row, type, 0);
    event->zone.id = visit.zone;
    event->source_user_data = visit.user_data;
}

static void end_visit(cai_sim *sim, uint32_t row, uint32_t index) {
    cai_influence *influence = &sim->influences[row];
    sim->events.owed--;
    add_zone_event(sim, row, CAI_EVENT_ZONE_EXITED, influence->visits[index]);
    influence->visit_count--;
    memmove(&influence->visits[index], &influence->visits[index + 1],
            (influence->visit_count - index) * sizeof(cai_visit));
    influence->visits[influence->visit_count] = (cai_visit){0};
    uint32_t earlier = (1U << index) - 1;
    influence->sprung = (influence->sprung & earlier) | (influence->sprung >> 1 & ~earlier);
}

void cai_end_orphaned_visits(cai_sim *sim) {
    sim->zones.exits_due = false;
    for (uint32_t row = 0; sim->events.owed > 0 && row < cai_row_count(&sim->bodies); row++) {
        for (uint32_t i = 0; i < sim->influences[row].visit_count;) {
            if (zone_of(sim, &sim->influences[row].visits[i])) {
                i++;
            } else {
                end_visit(sim, row, i);
                cai_resolve_influence(sim, row);
            }
        }
    }
}

void cai_influence_leave(cai_sim *sim, uint32_t row) {
    while (sim->influences[row].visit_count > 0) {
        end_visit(sim, row, 0);
    }
}

static cai_passage sweep(const cai_sim *sim, uint32_t row, const cai_zone_state *zone, cai_point start) {
    const cai_traits *traits = &sim->bodies.traits[row];
    if (!zone || !zone->desc.enabled || !(zone->desc.affects & traits->layers)) {
        return (cai_passage){1, 0};
    }
    return cai_sweep_volume(&zone->volume, start, cai_feet(&sim->bodies.now[row]), traits->height);
}

static uint32_t find_visit(const cai_sim *sim, uint32_t row, uint32_t zone) {
    for (uint32_t i = 0; i < sim->influences[row].visit_count; i++) {
        if (sim->influences[row].visits[i].zone == sim->zones.pool.ids[zone]) {
            return i;
        }
    }
    return CAI_NO_INDEX;
}

static bool stops(const cai_sim *sim, uint32_t zone) {
    return sim->zones.items[zone].desc.role != CAI_ZONE_MODIFIER;
}

static bool comes_before(const touch *a, const touch *b) {
    return a->passage.from < b->passage.from || (a->passage.from == b->passage.from && a->zone < b->zone);
}

// The last touch goes; a trap or goal only if there is nothing else.
static void drop_one_touch(survey *found) {
    uint32_t at = MAX_TOUCHES;
    while (at > 0 && stops(found->sim, found->touches[at].zone)) {
        at--;
    }
    at = stops(found->sim, found->touches[at].zone) ? MAX_TOUCHES : at;
    memmove(&found->touches[at], &found->touches[at + 1], (MAX_TOUCHES - at) * sizeof(touch));
    found->count--;
    found->sim->zones.overflows++;
}

static void test_zone(void *context, uint32_t zone) {
    survey *found = context;
    const cai_sim *sim = found->sim;
    const cai_influence *influence = &sim->influences[found->row];
    uint32_t visit = find_visit(sim, found->row, zone);
    if (visit != CAI_NO_INDEX && (!stops(sim, zone) || (influence->sprung >> visit & 1))) {
        return;
    }
    touch met = {zone, sweep(sim, found->row, &sim->zones.items[zone], influence->tested)};
    if (met.passage.from > met.passage.to) {
        return;
    }
    uint32_t at = found->count++;
    for (; at > 0 && comes_before(&met, &found->touches[at - 1]); at--) {
        found->touches[at] = found->touches[at - 1];
    }
    found->touches[at] = met;
    if (found->count > MAX_TOUCHES) {
        drop_one_touch(found);
    }
}

static void find_touches(cai_sim *sim, uint32_t row, survey *found) {
    cai_point start = sim->influences[row].tested;
    cai_point end = cai_feet(&sim->bodies.now[row]);
    cai_extent way = cai_join_extents((cai_extent){start, start}, (cai_extent){end, end});
    way.high.z += sim->bodies.traits[row].height;
    found->sim = sim;
    found->row = row;
    found->count = 0;
    // One that can enter no more zones need not look through a stack of them, but for traps and goals.
    found->full = sim->influences[row].visit_count == CAI_MAX_VISITS;
    sim->zones.overflows += found->full;
    cai_visit_zones(&sim->zones.tree, way, found->full, test_zone, found);
}

static void stop_in(cai_sim *sim, uint32_t row, const touch *entry, cai_visit visit) {
    cai_bodies *bodies = &sim->bodies;
    cai_stance *now = &bodies->now[row];
    cai_point start = sim->influences[row].tested;
    float length = cai_point_distance(start, cai_feet(now));
    if (length > STOP_DEPTH || entry->passage.to < 1) {
        float depth = cai_min(STOP_DEPTH / cai_max(length, STOP_DEPTH),
                              0.5F * (entry->passage.to - entry->passage.from));
        cai_point stop = cai_point_lerp(start, cai_feet(now), entry->passage.from + depth);
        now->at = cai_plan(stop);
        now->z = stop.z;
    }
    bool trap = sim->zones.items[entry->zone].desc.role == CAI_ZONE_TRAP;
    bodies->traits[row].presence |= trap ? CAI_IS_TRAPPED : CAI_IS_AT_GOAL;
    cai_halt_body(bodies, row);
    add_zone_event(sim, row, trap ? CAI_EVENT_TRAPPED : CAI_EVENT_GOAL_REACHED, visit);
}

static void end_visits_left(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    for (uint32_t i = 0; i < influence->visit_count;) {
        cai_passage passage =
            sweep(sim, row, zone_of(sim, &influence->visits[i]), cai_feet(&sim->bodies.now[row]));
        if (passage.from > passage.to) {
            end_visit(sim, row, i);
        } else {
            i++;
        }
    }
}

// Past the cap a zone has to wait for room, unless it is `urgent`: then the oldest visit ends.
static uint32_t begin_visit(cai_sim *sim, uint32_t row, uint32_t zone, bool urgent) {
    cai_influence *influence = &sim->influences[row];
    if (influence->visit_count == CAI_MAX_VISITS) {
        sim->zones.overflows++;
        if (!urgent) {
            return CAI_NO_INDEX;
        }
        end_visit(sim, row, 0);
    }
    cai_visit visit = {sim->zones.pool.ids[zone], sim->zones.items[zone].desc.user_data};
    influence->visits[influence->visit_count] = visit;
    sim->events.owed++;
    add_zone_event(sim, row, CAI_EVENT_ZONE_ENTERED, visit);
    return influence->visit_count++;
}

static void enter(cai_sim *sim, uint32_t row, const survey *found) {
    cai_influence *influence = &sim->influences[row];
    float stopped_at = 1;
    for (const touch *met = found->touches;
         met < found->touches + found->count && met->passage.from <= stopped_at; met++) {
        bool halts = stops(sim, met->zone) && !(sim->bodies.traits[row].presence & CAI_IS_STOPPED);
        uint32_t visit = find_visit(sim, row, met->zone);
        visit = visit == CAI_NO_INDEX ? begin_visit(sim, row, met->zone, halts) : visit;
        if (visit == CAI_NO_INDEX) {
            continue;
        }
        influence->sprung |= (uint32_t)stops(sim, met->zone) << visit;
        if (halts) {
            stop_in(sim, row, met, influence->visits[visit]);
            stopped_at = met->passage.from;
        }
        if (met->passage.to < 1) {
            cai_resolve_influence(sim, row); // a lasting zone leaves its mark, however thin
            end_visits_left(sim, row);
        }
    }
}

static bool is_as_last_tested(const cai_sim *sim, uint32_t row) {
    const cai_influence *influence = &sim->influences[row];
    const cai_stance *now = &sim->bodies.now[row];
    const cai_traits *traits = &sim->bodies.traits[row];
    return cai_equal(cai_plan(influence->tested), now->at) && influence->tested.z == now->z &&
           influence->height == traits->height && influence->layers == traits->layers &&
           sim->bodies.step > sim->zones.calm_after;
}

static void test_zones(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    uint32_t events = CAI_COUNT(sim->events.items);
    survey found;
    find_touches(sim, row, &found);
    end_visits_left(sim, row);
    enter(sim, row, &found);
    influence->layers = sim->bodies.traits[row].layers;
    // It is tested again if a trap may have moved it, or it has room for zones that were passed over.
    bool again = found.count > 0 || (found.full && influence->visit_count < CAI_MAX_VISITS);
    influence->height = again ? 0 : sim->bodies.traits[row].height;
    bool zones_changed = influence->visit_count > 0 && sim->bodies.step <= sim->zones.calm_after;
    if (zones_changed || events != CAI_COUNT(sim->events.items)) {
        cai_resolve_influence(sim, row);
    }
}

static void run_timers(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    for (uint32_t slot = 0; slot < CAI_MAX_MODIFIERS; slot++) {
        double *left = &influence->seconds_left[slot];
        if (*left > 0 && !(sim->bodies.traits[row].presence & CAI_IS_SUSPENDED)) {
            *left -= (double)sim->bodies.step_seconds;
            if (*left < 0.5 * (double)sim->bodies.step_seconds) {
                *left = 0;
                influence->given[slot] = (cai_effect){0};
                cai_add_event(sim, row, CAI_EVENT_MODIFIER_ENDED, slot);
                cai_resolve_influence(sim, row);
            }
        }
    }
}

bool cai_influence_creature(cai_sim *sim, uint32_t row) {
    if (!cai_reserve_events(sim, MOST_EVENTS + CAI_MAX_VISITS)) {
        return false;
    }
    run_timers(sim, row);
    if (!is_as_last_tested(sim, row)) {
        test_zones(sim, row);
    }
    // Also when untested: a zero may have changed its sign, and the hash must not tell who was tested.
    sim->influences[row].tested = cai_feet(&sim->bodies.now[row]);
    return true;
}
