#include "world/report.h"

#include "behaviour/events.h"
#include "behaviour/follower/follower.h"
#include "behaviour/herd/herd.h"
#include "behaviour/patrol/patrol.h"
#include "behaviour/visits.h"
#include "world/creatures.h"
#include "world/life.h"

#include <string.h>

static const struct {
    uint32_t notice, type, value;
} meanings[] = {
    {CAI_NOTICE_SPECIES_GONE, CAI_EVENT_ORPHANED, CAI_KIND_SPECIES},
    {CAI_NOTICE_PATH_GONE, CAI_EVENT_ORPHANED, CAI_KIND_PATH},
    {CAI_NOTICE_HERD_GONE, CAI_EVENT_ORPHANED, CAI_KIND_HERD},
    {CAI_NOTICE_TARGET_GONE, CAI_EVENT_ORPHANED, CAI_KIND_ACTOR},
    {CAI_NOTICE_CREATURE_GONE, CAI_EVENT_ORPHANED, CAI_KIND_CREATURE},
    {CAI_NOTICE_ZONE_GONE, CAI_EVENT_ORPHANED, CAI_KIND_ZONE},
    {CAI_NOTICE_TURNED_LEFT, CAI_EVENT_TURNED, CAI_TURN_LEFT},
    {CAI_NOTICE_TURNED_RIGHT, CAI_EVENT_TURNED, CAI_TURN_RIGHT},
    {CAI_NOTICE_TURNED_BACK, CAI_EVENT_TURNED, CAI_TURN_BACK},
    {CAI_NOTICE_WAITING, CAI_EVENT_WAITING, 0},
    {CAI_NOTICE_STUCK, CAI_EVENT_STUCK, 0},
    {CAI_NOTICE_FELL, CAI_EVENT_FELL, 0},
    {CAI_NOTICE_TOOK_OFF, CAI_EVENT_TOOK_OFF, 0},
    {CAI_NOTICE_LINK_REACHED, CAI_EVENT_LINK_REACHED, 0},
    {CAI_NOTICE_LANDED, CAI_EVENT_LANDED, 0},
    {CAI_NOTICE_BUMPED, CAI_EVENT_BUMPED, 0},
    {CAI_NOTICE_CRUSHED, CAI_EVENT_CRUSHED, 0},
    {CAI_NOTICE_OUT_OF_WORLD, CAI_EVENT_OUT_OF_WORLD, CAI_FALL_ENDLESS},
    {CAI_NOTICE_OUT_OF_REACH, CAI_EVENT_OUT_OF_REACH, 0},
    {CAI_NOTICE_IN_REACH, CAI_EVENT_IN_REACH, 0},
    {CAI_NOTICE_BLOCKED, CAI_EVENT_BLOCKED, 0},
    {CAI_NOTICE_CORNERED, CAI_EVENT_CORNERED, 0},
    {CAI_NOTICE_LOST, CAI_EVENT_LOST, 0},
    {CAI_NOTICE_FOUND, CAI_EVENT_FOUND, 0},
    {CAI_NOTICE_FETCHED, CAI_EVENT_FOUND, 1},
    {CAI_NOTICE_WAYPOINT, CAI_EVENT_WAYPOINT_REACHED, 0},
    {CAI_NOTICE_ARRIVED, CAI_EVENT_ARRIVED, 0},
    {CAI_NOTICE_RELEASED, CAI_EVENT_RELEASED, 0},
};

#define MEANING_COUNT (sizeof meanings / sizeof *meanings)

static void name_source(const cai_sim *sim, uint32_t row, cai_event *event) {
    if (event->type == CAI_EVENT_LINK_REACHED && sim->routes.wayfarers) {
        event->value = sim->routes.wayfarers[row].link;
    }
    if (event->type == CAI_EVENT_BUMPED && sim->bodies.level_moves) {
        event->collider = sim->bodies.rides[row].bumped;
    } else if (event->type == CAI_EVENT_OUT_OF_WORLD && sim->bodies.now[row].z < sim->bodies.kill_z) {
        event->value = CAI_FALL_KILL_HEIGHT;
    }
    if (sim->behaviours[row] == CAI_BEHAVIOUR_FOLLOWER) {
        const cai_follower *follower = cai_follower_of(sim, row);
        event->path.id = sim->paths.pool.ids[follower->path];
        event->source_user_data = sim->paths.items[follower->path].settings.user_data;
        event->value = event->type == CAI_EVENT_BLOCKED ? follower->blocking_link : event->value;
    } else if (sim->behaviours[row] == CAI_BEHAVIOUR_PATROL && event->type == CAI_EVENT_WAYPOINT_REACHED) {
        event->value = cai_patrol_of(sim, row)->reached;
    } else if (sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
        event->herd.id = sim->herd_pool.ids[cai_member_of(sim, row)->herd];
        event->source_user_data = sim->herds[cai_member_of(sim, row)->herd].settings.user_data;
    }
}

static bool report_notices(cai_sim *sim, uint32_t row) {
    uint32_t notices = sim->bodies.notices[row];
    bool released = (notices & CAI_NOTICE_RELEASED) && sim->behaviours[row] == CAI_BEHAVIOUR_FOLLOWER;
    uint64_t herd = released ? sim->paths.items[cai_follower_of(sim, row)->path].settings.herd.id : 0;
    uint32_t slot = cai_pool_find(&sim->herd_pool, herd);
    bool joins = slot != CAI_NO_INDEX;
    bool moves = notices & CAI_NOTICE_LEVEL_MOVES;
    if (!cai_reserve_events(sim, MEANING_COUNT + CAI_MOST_LIFE_EVENTS) ||
        (moves && !CAI_NEED_COLUMN(sim, sim->bodies.rides)) ||
        (joins && !cai_reserve_behaviour(sim, CAI_BEHAVIOUR_HERD, slot))) {
        return false;
    }
    if (notices & CAI_NOTICE_LIFE) {
        cai_report_life(sim, row);
    }
    if ((notices & CAI_NOTICE_OUT_OF_WORLD) && sim->behaviours[row] == CAI_BEHAVIOUR_HERD) {
        notices |= cai_member_fell_out(sim, row);
    }
    for (size_t i = 0; i < MEANING_COUNT; i++) {
        if (notices & meanings[i].notice) {
            name_source(sim, row, cai_add_event(sim, row, meanings[i].type, meanings[i].value));
        }
    }
    sim->bodies.notices[row] = 0;
    sim->bodies.level_moves |= moves;
    if (released) {
        arrlast(sim->events.items).herd.id = joins ? herd : 0;
        cai_set_behaviour(sim, row, joins ? CAI_BEHAVIOUR_HERD : CAI_BEHAVIOUR_DIRECTED, slot);
    }
    return true;
}

static bool report_notices_from(cai_sim *sim, uint32_t *row) {
    static const uint32_t none[CAI_CHUNK_ROWS] = {0};
    const uint32_t *notices = sim->bodies.notices;
    for (uint32_t rows = cai_row_count(&sim->bodies); *row < rows;) {
        uint32_t end = cai_min_u32(*row + CAI_CHUNK_ROWS, rows);
        if (memcmp(notices + *row, none, (end - *row) * sizeof *none) == 0) {
            *row = end;
        }
        for (; *row < end; ++*row) {
            if (notices[*row] && !report_notices(sim, *row)) {
                return false;
            }
        }
    }
    return true;
}

bool cai_report_notices(cai_sim *sim) {
    if (sim->zones.exits_due) {
        cai_end_orphaned_visits(sim);
    }
    // Each is about something that is gone, which is a change of roles too.
    uint32_t row = 0;
    return !sim->bodies.roles_changed || report_notices_from(sim, &row);
}

bool cai_report_step(cai_sim *sim, uint32_t *row) {
    if (!sim->influences) {
        return report_notices_from(sim, row);
    }
    for (; *row < cai_row_count(&sim->bodies); ++*row) {
        if ((sim->bodies.notices[*row] && !report_notices(sim, *row)) ||
            (cai_is_creature(&sim->bodies, *row) && !cai_influence_creature(sim, *row))) {
            return false;
        }
    }
    return true;
}
