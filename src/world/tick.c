#include "world/tick.h"

#include "body/actors.h"
#include "world/report.h"
#include "world/step.h"

// Of a step. A host whose ticks are this near to whole steps gets whole steps and no lag.
#define TIME_TOLERANCE 0.001
#define FASTEST_ZONE 100.0F     // m/s; a faster one has jumped
#define SHORTEST_ZONE_JUMP 1.0F // metres

static void drop_shown_events(cai_events *events) {
    if (events->shown > 0) {
        arrdeln(events->items, 0, events->shown);
        events->shown = 0;
    }
}

// A jump shows in the poses until the end of the tick after it.
static void age_jumps(cai_bodies *bodies) {
    bool any = false;
    for (uint32_t row = 0; bodies->jumps_to_show && row < cai_row_count(bodies); row++) {
        bool jumped = cai_has_flag(bodies, row, CAI_JUMPED);
        cai_set_flag(bodies, row, CAI_SHOWS_JUMP, jumped);
        cai_set_flag(bodies, row, CAI_JUMPED, false);
        any = any || jumped;
    }
    bodies->jumps_to_show = any;
}

static bool report(cai_world *world, uint32_t row) {
    bool complete = cai_report_step(&world->sim, &row);
    world->schedule.unreported = complete ? 0 : row + 1;
    if (complete) {
        cai_end_zone_sweeps(&world->sim.zones);
    }
    return complete;
}

static bool run_steps(cai_world *world, double seconds) {
    cai_schedule *schedule = &world->schedule;
    double step = 1 / (double)world->desc.step_rate;
    double owed = (seconds - schedule->lead) / step; // in steps
    double whole = ceil(owed - TIME_TOLERANCE);
    double most = world->desc.max_steps_per_tick;
    if (whole > most) {
        world->dropped_steps += (uint64_t)(whole - most < 1e15 ? whole - most : 1e15);
        owed = whole = most;
    }
    double ahead = whole > 0 ? whole - owed : -owed;
    bool complete = true;
    if (whole > 0) {
        // The host has had this long to move its zones.
        float since = cai_clamp((float)seconds, (float)step, (float)(most * step));
        cai_start_zone_sweeps(&world->sim.zones, &world->sim.bodies.frame,
                              cai_max(FASTEST_ZONE * since, SHORTEST_ZONE_JUMP));
    }
    for (uint32_t done = 1; complete && done <= whole; done++) {
        double time_left = (whole - done - ahead) * step;
        cai_step(world, done == whole ? 1 : (float)(1 - time_left / seconds));
        world->steps_run++;
        complete = report(world, 0);
    }
    schedule->lead = complete && fabs(ahead) > TIME_TOLERANCE ? ahead * step : 0;
    return complete;
}

bool cai_advance_world(cai_world *world, float seconds) {
    cai_sim *sim = &world->sim;
    drop_shown_events(&sim->events);
    cai_array_set_count(sim->bodies.caster.records, 0);
    bool complete = (!world->schedule.unreported || report(world, world->schedule.unreported - 1)) &&
                    cai_report_notices(sim);
    if (complete && seconds > 0) {
        age_jumps(&sim->bodies);
        sim->bodies.tick_step = sim->bodies.step;
        cai_launch_actors(&sim->bodies, seconds);
        complete = run_steps(world, (double)seconds);
        cai_land_actors(&sim->bodies);
    }
    sim->events.shown = CAI_COUNT(sim->events.items);
    return complete;
}
