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
    write_traits(&sim->bodies.traits[row], &outcome);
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

static bool is_known(const cai_influence *influence, const touch *touches, uint32_t count, uint64_t id) {
    bool known = false;
    for (uint32_t i = 0; i < influence->visit_count; i++) {
        known = known || influence->visits[i].zone == id;
    }
    for (uint32_t i = 0; i < count; i++) {
        known = known || touches[i].zone == cai_id_index(id);
    }
    return known;
}

// The zones that its move touches and that it was not in, in the order in which it meets them.
static uint32_t find_touches(cai_sim *sim, uint32_t row, touch touches[MAX_TOUCHES + 1]) {
    const cai_influence *influence = &sim->influences[row];
    uint32_t nearby[CAI_MAX_NEARBY_ZONES];
    uint32_t nearby_count =
        cai_zones_near(&sim->zones, cai_plan(influence->tested), sim->bodies.now[row].at, nearby);
    uint32_t count = 0;
    for (uint32_t i = 0; i < nearby_count; i++) {
        touch found = {nearby[i], sweep(sim, row, &sim->zones.items[nearby[i]], influence->tested)};
        if (found.passage.from > found.passage.to ||
            is_known(influence, touches, count, sim->zones.pool.ids[found.zone])) {
            continue;
        }
        uint32_t at = count;
        for (; at > 0 &&
               (touches[at - 1].passage.from > found.passage.from ||
                (touches[at - 1].passage.from == found.passage.from && touches[at - 1].zone > found.zone));
             at--) {
            touches[at] = touches[at - 1];
        }
        touches[at] = found;
        sim->zones.overflows += count == MAX_TOUCHES;
        count = cai_min_u32(count + 1, MAX_TOUCHES);
    }
    return count;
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

static void enter(cai_sim *sim, uint32_t row, const touch *touches, uint32_t count) {
    cai_influence *influence = &sim->influences[row];
    float stopped_at = 1;
    for (uint32_t i = 0; i < count && touches[i].passage.from <= stopped_at; i++) {
        const cai_zone_desc *desc = &sim->zones.items[touches[i].zone].desc;
        cai_visit visit = {sim->zones.pool.ids[touches[i].zone], desc->user_data};
        if (influence->visit_count == CAI_MAX_VISITS) {
            sim->zones.overflows++;
            return;
        }
        influence->visits[influence->visit_count++] = visit;
        sim->events.owed++;
        add_zone_event(sim, row, CAI_EVENT_ZONE_ENTERED, visit);
        if (desc->role != CAI_ZONE_MODIFIER && !(sim->bodies.traits[row].presence & CAI_IS_STOPPED)) {
            stop_in(sim, row, &touches[i], visit);
            stopped_at = touches[i].passage.from;
        }
        if (touches[i].passage.to < 1) {
            cai_resolve_influence(sim, row); // a lasting zone leaves its mark, however thin
            end_visits_left(sim, row);
        }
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
            }
        }
    }
}

bool cai_influence_creature(cai_sim *sim, uint32_t row) {
    if (!cai_reserve_events(sim, MOST_EVENTS + CAI_MAX_VISITS)) {
        return false;
    }
    cai_influence *influence = &sim->influences[row];
    run_timers(sim, row);
    touch touches[MAX_TOUCHES + 1];
    uint32_t count = find_touches(sim, row, touches);
    end_visits_left(sim, row);
    enter(sim, row, touches, count);
    cai_influence_displaced(sim, row);
    if (influence->visit_count > 0 || influence->outcome.overrides) {
        cai_resolve_influence(sim, row);
    }
    return true;
}
