#include "behaviour/visits.h"

#include "behaviour/events.h"
#include "body/placing.h"
#include "level/zone_sweep.h"

#define STOP_DEPTH 0.02F // metres inside a trap or goal at which a creature stops

// One creature's test against the zones. `zones.touches` gathers those that its move touches and that it was
// not in, and any that it is in and that has become a trap or goal. Their rank is the time of the first
// touch.
typedef struct zone_test {
    cai_sim *sim;
    uint32_t row;
    cai_ranked stop; // the first trap or goal among them; its item is CAI_NO_INDEX if there is none
    float stop_left; // the time of the last touch of that
} zone_test;

static void add_zone_event(cai_sim *sim, uint32_t row, uint32_t type, cai_visit visit) {
    cai_event *event = cai_add_event(sim, row, type, 0);
    event->zone.id = visit.zone;
    event->source_user_data = visit.user_data;
}

static bool acts_on(const cai_sim *sim, uint32_t row, const cai_zone_state *zone) {
    return zone->desc.enabled && (zone->desc.affects & sim->bodies.traits[row].layers);
}

// Whether a visit goes on. `zone` is NULL if it was destroyed.
typedef bool (*visit_test)(const cai_sim *sim, uint32_t row, const cai_zone_state *zone);

static bool is_inside(const cai_sim *sim, uint32_t row, const cai_zone_state *zone) {
    if (!zone || !acts_on(sim, row, zone)) {
        return false;
    }
    cai_point feet = cai_feet(&sim->bodies.now[row]);
    cai_passage passage = cai_sweep_volume(&zone->volume, feet, feet, sim->bodies.traits[row].height);
    return passage.from <= passage.to;
}

static bool zone_exists(const cai_sim *sim, uint32_t row, const cai_zone_state *zone) {
    (void)sim, (void)row;
    return zone != NULL;
}

// Ends the visits that fail the test, or all if it is NULL. True if any ended.
static bool end_visits(cai_sim *sim, uint32_t row, visit_test goes_on) {
    cai_influence *influence = &sim->influences[row];
    const uint32_t count = cai_visit_count(influence);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        cai_visit visit = cai_get_visit(influence, i);
        if (goes_on && goes_on(sim, row, cai_visited_zone(sim, visit))) {
            cai_set_visit(influence, kept++, visit);
        } else {
            sim->events.owed--;
            add_zone_event(sim, row, CAI_EVENT_ZONE_EXITED, visit);
        }
    }
    cai_set_visit_count(influence, kept);
    return kept < count;
}

void cai_end_orphaned_visits(cai_sim *sim) {
    sim->zones.exits_due = false;
    for (uint32_t row = 0; sim->events.owed > 0 && row < cai_row_count(&sim->bodies); row++) {
        if (end_visits(sim, row, zone_exists)) {
            cai_resolve_influence(sim, row);
        }
    }
}

void cai_end_all_visits(cai_sim *sim, uint32_t row) {
    end_visits(sim, row, NULL);
    arrfree(sim->influences[row].more_visits);
}

// Lets each zone that it is in tell its visit, or clears that again.
static void mark_visits(cai_sim *sim, uint32_t row, bool on) {
    const cai_influence *influence = &sim->influences[row];
    for (uint32_t i = 0; i < cai_visit_count(influence); i++) {
        cai_zone_state *zone = cai_visited_zone(sim, cai_get_visit(influence, i));
        if (zone) {
            zone->visit = on ? i + 1 : 0;
        }
    }
}

static bool stops(const cai_zone_state *zone) {
    return zone->desc.role != CAI_ZONE_MODIFIER;
}

static uint32_t stop_event(const cai_zone_state *zone) {
    return zone->desc.role == CAI_ZONE_TRAP ? CAI_EVENT_TRAPPED : CAI_EVENT_GOAL_REACHED;
}

static bool note_touch(void *context, uint32_t index) {
    zone_test *test = context;
    const cai_sim *sim = test->sim;
    const cai_zone_state *zone = &sim->zones.items[index];
    const cai_influence *influence = &sim->influences[test->row];
    bool known = zone->visit > 0 && (!stops(zone) || cai_get_visit(influence, zone->visit - 1).sprung);
    if (known || !acts_on(sim, test->row, zone)) {
        return false;
    }
    const cai_traits *traits = &sim->bodies.traits[test->row];
    cai_passage passage = cai_sweep_zone(&sim->bodies.frame, zone, influence->tested,
                                         cai_feet(&sim->bodies.now[test->row]), traits->height);
    if (passage.from > passage.to) {
        return false;
    }
    // The group says whether it was in the zone already. Those come first.
    cai_ranked touch = {zone->visit == 0, passage.from, index};
    cai_heap_push(sim->zones.touches, touch);
    if (stops(zone) && !(traits->presence & CAI_IS_STOPPED) &&
        (test->stop.item == CAI_NO_INDEX || cai_ranks_before(touch, test->stop))) {
        test->stop = touch;
        test->stop_left = passage.to;
    }
    return false;
}

static void find_touches(zone_test *test) {
    cai_sim *sim = test->sim;
    cai_point start = sim->influences[test->row].tested;
    cai_point end = cai_feet(&sim->bodies.now[test->row]);
    cai_extent way = cai_join_extents((cai_extent){start, start}, (cai_extent){end, end});
    way.high.z += sim->bodies.traits[test->row].height;
    mark_visits(sim, test->row, true);
    cai_search_boxes(&sim->zones.tree, way, note_touch, test);
    mark_visits(sim, test->row, false);
}

// Takes the creature back to just after it first touched the trap or goal.
static void stop_creature(const zone_test *test) {
    cai_bodies *bodies = &test->sim->bodies;
    cai_stance *now = &bodies->now[test->row];
    cai_point start = test->sim->influences[test->row].tested;
    float length = cai_point_distance(start, cai_feet(now));
    if (length > STOP_DEPTH || test->stop_left < 1) {
        float depth =
            cai_min(STOP_DEPTH / cai_max(length, STOP_DEPTH), 0.5F * (test->stop_left - test->stop.rank));
        cai_point stop = cai_point_lerp(start, cai_feet(now), test->stop.rank + depth);
        now->at = cai_plan(stop);
        now->z = stop.z;
    }
    bool trap = test->sim->zones.items[test->stop.item].desc.role == CAI_ZONE_TRAP;
    bodies->traits[test->row].presence |= trap ? CAI_IS_TRAPPED : CAI_IS_AT_GOAL;
    cai_halt_body(bodies, test->row);
}

// Gives each touched trap or goal that it was in already its turn.
static void spring_visits(const zone_test *test) {
    cai_sim *sim = test->sim;
    cai_influence *influence = &sim->influences[test->row];
    mark_visits(sim, test->row, true);
    while (CAI_COUNT(sim->zones.touches) > 0 && sim->zones.touches[0].group == 0) {
        uint32_t index = cai_heap_pop(sim->zones.touches).item;
        const cai_zone_state *zone = &sim->zones.items[index];
        cai_visit visit = cai_get_visit(influence, zone->visit - 1);
        visit.sprung = true;
        cai_set_visit(influence, zone->visit - 1, visit);
        if (index == test->stop.item) {
            add_zone_event(sim, test->row, stop_event(zone), visit);
        }
    }
    mark_visits(sim, test->row, false);
}

static void enter_zone(const zone_test *test, uint32_t index) {
    cai_sim *sim = test->sim;
    cai_influence *influence = &sim->influences[test->row];
    const cai_zone_state *zone = &sim->zones.items[index];
    const cai_visit visit = {sim->zones.pool.ids[index], zone->desc.user_data, stops(zone)};
    add_zone_event(sim, test->row, CAI_EVENT_ZONE_ENTERED, visit);
    if (index == test->stop.item) {
        add_zone_event(sim, test->row, stop_event(zone), visit);
    }
    if (is_inside(sim, test->row, zone)) {
        uint32_t count = cai_visit_count(influence);
        cai_set_visit_count(influence, count + 1);
        cai_set_visit(influence, count, visit);
        sim->events.owed++;
        sim->zones.overflows += count >= CAI_INLINE_VISITS;
        return;
    }
    // It has passed right through. A lasting zone leaves its mark, however thin.
    if (zone->desc.lasting) {
        cai_overlay_effect(&influence->lasting, &zone->effect);
    }
    add_zone_event(sim, test->row, CAI_EVENT_ZONE_EXITED, visit);
}

static void apply_touches(const zone_test *test) {
    cai_sim *sim = test->sim;
    cai_influence *influence = &sim->influences[test->row];
    const uint32_t events = CAI_COUNT(sim->events.items);
    const bool stopped = test->stop.item != CAI_NO_INDEX;
    if (stopped) {
        stop_creature(test);
    }
    if (CAI_COUNT(sim->zones.touches) > 0) {
        spring_visits(test);
    }
    end_visits(sim, test->row, is_inside);
    while (CAI_COUNT(sim->zones.touches) > 0 && (!stopped || sim->zones.touches[0].rank <= test->stop.rank)) {
        enter_zone(test, cai_heap_pop(sim->zones.touches).item);
    }
    influence->layers = sim->bodies.traits[test->row].layers;
    // Where it was stopped it may be in zones that it touched later, so it is tested again.
    influence->height = stopped ? 0 : sim->bodies.traits[test->row].height;
    bool zones_changed = cai_visit_count(influence) > 0 && sim->bodies.step <= sim->zones.calm_after;
    if (zones_changed || events != CAI_COUNT(sim->events.items)) {
        cai_resolve_influence(sim, test->row);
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

bool cai_influence_creature(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    zone_test test = {.sim = sim, .row = row, .stop.item = CAI_NO_INDEX};
    const bool due = !is_as_last_tested(sim, row);
    cai_array_set_count(sim->zones.touches, 0);
    if (due) {
        find_touches(&test);
    }
    // Each touch may raise an entry and an exit, and one of them a stop.
    const uint32_t touches = CAI_COUNT(sim->zones.touches);
    if (!cai_reserve_events(sim, 2 * touches + 1 + CAI_MAX_MODIFIERS) ||
        !cai_reserve_visits(sim->memory, influence, cai_visit_count(influence) + touches)) {
        return false;
    }
    cai_age_modifiers(sim, row);
    if (due) {
        apply_touches(&test);
    }
    // Also when untested: a zero may have changed its sign, and the hash must not tell who was tested.
    influence->tested = cai_feet(&sim->bodies.now[row]);
    return true;
}
