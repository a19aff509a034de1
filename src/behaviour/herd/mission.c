#include "behaviour/herd/mission.h"

#include "behaviour/herd/centre.h"
#include "behaviour/herd/places.h"
#include "behaviour/herd/scouting.h"
#include "behaviour/response.h"
#include "body/motion.h"

#define RUNNING_PACE 0.8F  // share of the slowest member's running speed, so that stragglers can catch up
#define NEAR_POINT 4.0F    // spacings from its last destination, within which a herd needs no leader
#define SETTLING_TIME 0.3F // seconds in which all members notice that the centre has stopped

static float pace_of(const cai_herd_state *herd) {
    return herd->mission.gait == CAI_GAIT_RUN ? RUNNING_PACE * herd->slowest_run : herd->slowest;
}

// From the end of its way, where the leader's work is done.
static float last_stretch(const cai_herd_state *herd) {
    return cai_min(herd->outermost, herd->front + herd->side) +
           cai_max(herd->spacing, CAI_FOLLOW_SECONDS * pace_of(herd));
}

void cai_send_herd(cai_sim *sim, cai_herd_state *herd, cai_point point, uint32_t gait) {
    cai_mission *mission = &herd->mission;
    if (!cai_herd_is_sent(herd) && cai_has_trail(herd)) {
        cai_cut_trail_ahead(sim, herd);
        mission->lead = arrlast(herd->trail.crumbs).point;
        mission->has_lead = true;
    }
    bool is_bound_there =
        mission->phase == CAI_MISSION_GATHERS && cai_point_distance(point, mission->point) == 0;
    if (mission->phase != CAI_MISSION_LEADS && !is_bound_there) {
        mission->phase = CAI_MISSION_ORDERED;
    } else if (mission->phase == CAI_MISSION_LEADS &&
               cai_point_distance(point, mission->point) > herd->spacing) {
        mission->report = CAI_LEADER_WAITS;
    }
    mission->point = point;
    mission->gait = (uint8_t)gait;
}

void cai_recall_herd(cai_herd_state *herd) {
    if (cai_herd_is_sent(herd)) {
        herd->mission = (cai_mission){0};
        herd->roused = true;
        cai_drop_trail(herd);
    }
}

static bool is_able(const cai_sim *sim, uint32_t row) {
    return cai_can_act(&sim->bodies, row) && sim->bodies.traits[row].speed_scale > 0 &&
           !cai_is_reacting(sim, row);
}

// The nearest to the point, and a lost one only if all are lost. CAI_NO_INDEX if none is able.
static uint32_t choose_leader(const cai_sim *sim, const cai_herd_state *herd) {
    uint32_t best = CAI_NO_INDEX;
    float least = INFINITY;
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        uint32_t row = herd->rows[place];
        float distance = cai_point_distance(cai_feet(&sim->bodies.before[row]), herd->mission.point) +
                         (sim->states[row] == CAI_STATE_LOST ? CAI_MAX_COORDINATE : 0);
        if (distance < least && is_able(sim, row)) {
            least = distance;
            best = row;
        }
    }
    return best;
}

// The trail starts afresh if the lead moves further than `reach` at once.
static void move_lead(cai_herd_state *herd, cai_point to, float reach) {
    if (!herd->mission.has_lead || cai_point_distance(herd->mission.lead, to) > reach) {
        cai_drop_trail(herd);
    }
    herd->mission.lead = to;
    herd->mission.has_lead = herd->roused = true;
}

static void set_out(cai_sim *sim, cai_herd_state *herd) {
    cai_mission *mission = &herd->mission;
    float distance = cai_point_distance(mission->lead, mission->point);
    if (mission->has_lead && mission->report == CAI_LEADER_IS_THERE &&
        distance < NEAR_POINT * herd->spacing &&
        (distance == 0 || cai_herd_can_walk(sim, herd, mission->lead, mission->point))) {
        if (distance > 0) {
            move_lead(herd, mission->point, INFINITY);
        }
        mission->phase = CAI_MISSION_GATHERS;
        return;
    }
    uint32_t row = choose_leader(sim, herd);
    if (row != CAI_NO_INDEX) {
        mission->leader = sim->bodies.pool.ids[row];
        mission->report = CAI_LEADER_WAITS;
        mission->phase = CAI_MISSION_LEADS;
        cai_member_displaced(sim, row);
        cai_traveller who = cai_traveller_of(sim, row, 0);
        cai_drop_way(&who);
        if (!mission->has_lead) {
            move_lead(herd, cai_feet(&sim->bodies.before[row]), 0);
        }
    }
}

// The centre lags behind a leader. It makes that up, or the leader would have to turn back to its place.
static void relieve_leader(cai_sim *sim, cai_herd_state *herd, uint32_t row) {
    move_lead(herd, herd->mission.end, 2 * last_stretch(herd) + herd->spacing);
    herd->mission.phase = CAI_MISSION_GATHERS;
    cai_member_displaced(sim, row);
    if (cai_has_trail(herd)) {
        cai_lay_trail(herd, herd->mission.end);
        herd->progress =
            cai_min(herd->progress + CAI_FOLLOW_SECONDS * herd->speed, cai_trail_length(&herd->trail));
    }
}

// One that is in the air may only be on a jump of its route.
static bool may_go_on_leading(const cai_sim *sim, const cai_herd_state *herd, uint32_t row) {
    return row != CAI_NO_INDEX && cai_behaves_as(sim, row, CAI_BEHAVIOUR_HERD) &&
           &sim->herds[cai_member_of(sim, row)->herd] == herd &&
           (is_able(sim, row) ||
            (cai_has_flag(&sim->bodies, row, CAI_FALLING) && sim->states[row] != CAI_STATE_LOST));
}

static void follow_leader(cai_sim *sim, cai_herd_state *herd, float seconds) {
    uint32_t row = cai_pool_find(&sim->bodies.pool, herd->mission.leader);
    if (!may_go_on_leading(sim, herd, row)) {
        herd->mission.phase = CAI_MISSION_ORDERED;
        herd->mission.report = CAI_LEADER_WAITS;
    } else if (herd->mission.report >= CAI_LEADER_IS_THERE) {
        relieve_leader(sim, herd, row);
    } else if (herd->mission.report == CAI_LEADER_GOES && is_able(sim, row)) {
        float reach = herd->spacing + cai_run_speed(&sim->bodies, row) * seconds;
        move_lead(herd, cai_feet(&sim->bodies.before[row]), reach);
    }
}

static bool has_gathered(const cai_sim *sim, const cai_herd_state *herd) {
    bool gathered = cai_has_trail(herd) && herd->still_time > SETTLING_TIME && !herd->roused;
    for (uint32_t place = 0; gathered && place < CAI_COUNT(herd->rows); place++) {
        uint32_t row = herd->rows[place];
        uint8_t state = sim->states[row];
        bool waits = state == CAI_STATE_IDLE && !cai_has_settled(&sim->travel.trips[row]);
        gathered =
            !is_able(sim, row) || (state != CAI_STATE_FOLLOWING && state != CAI_STATE_CATCHING_UP && !waits);
    }
    return gathered;
}

void cai_advance_mission(cai_sim *sim, cai_herd_state *herd, float seconds) {
    cai_mission *mission = &herd->mission;
    if (mission->phase == CAI_MISSION_LEADS) {
        follow_leader(sim, herd, seconds);
    }
    if (mission->phase == CAI_MISSION_ORDERED) {
        set_out(sim, herd);
    }
    if (mission->phase == CAI_MISSION_GATHERS && has_gathered(sim, herd)) {
        mission->phase = CAI_MISSION_DONE;
        cai_notify(&sim->bodies, herd->rows[0],
                   mission->report == CAI_LEADER_IS_THERE ? CAI_NOTICE_ARRIVED : CAI_NOTICE_STUCK);
    }
}

bool cai_find_mission_lead(const cai_herd_state *herd, cai_lead *lead) {
    const cai_mission *mission = &herd->mission;
    float pace = pace_of(herd);
    bool is_destination = mission->phase != CAI_MISSION_LEADS || mission->report == CAI_LEADER_WAITS;
    bool halts =
        is_destination && cai_point_distance(herd->centre, mission->lead) < CAI_FOLLOW_SECONDS * pace;
    *lead = (cai_lead){.feet = mission->lead,
                       .velocity = cai_scale(herd->heading, halts ? 0 : pace),
                       .top_speed = is_destination ? pace : INFINITY,
                       .jumps = herd->target_jumps,
                       .is_destination = is_destination};
    return mission->has_lead;
}

void cai_lead_herd(const cai_traveller *who, cai_herd_state *herd) {
    cai_mission *mission = &herd->mission;
    cai_way way = cai_find_way(who, mission->point);
    bool is_known = way.status == CAI_WAY_COMPLETE || way.status == CAI_WAY_PARTIAL;
    if (mission->report >= CAI_LEADER_IS_THERE || (!is_known && mission->report == CAI_LEADER_WAITS)) {
        cai_carry_on(who);
        return;
    }
    enum cai_progress progress = CAI_ARRIVED;
    if (is_known && way.length < last_stretch(herd) && cai_equal(way.waypoint, cai_plan(way.end))) {
        cai_carry_on(who);
    } else {
        float speed = cai_min(pace_of(herd), cai_run_speed(who->bodies, who->row));
        progress = cai_travel_to(
            who, &(cai_goal){.point = mission->point, .speed = speed, .priority = 1, .way = &way});
    }
    bool stalled = progress == CAI_STALLED;
    mission->end = stalled ? cai_feet(&who->bodies->before[who->row]) : way.end;
    if (progress == CAI_UNDER_WAY) {
        mission->report = CAI_LEADER_GOES;
    } else {
        mission->report =
            stalled || way.status == CAI_WAY_PARTIAL ? CAI_LEADER_FALLS_SHORT : CAI_LEADER_IS_THERE;
    }
}
