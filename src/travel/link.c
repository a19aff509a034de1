#include "travel/link.h"

#include "base/notices.h"
#include "body/flight.h"
#include "route/barriers.h"

// In radii.
#define TAKE_OFF 0.8F // from the start of a jump, within which it goes
#define STEP_OFF 1.3F // and from that of a step
#define AT_LINK 2.0F  // from the start of a link, within which it may be handed over
#define IN_QUEUE 3.0F // and within which it keeps its turn
#define ACROSS 2.0F   // from the far end, within which it is over

#define FLIGHT_GAP 2.5F // that it keeps from the arcs of others

#define MOST_FLIGHTS 64       // that it looks out for
#define STEP_PATIENCE 0.7F    // seconds without progress, after which a step off a ledge has failed
#define CLEARING_SECONDS 3.0F // for which the next waits for a rider that does not move on

static bool is_at(const cai_traveller *who, cai_point point, float radii) {
    const cai_stance *self = &who->bodies->before[who->row];
    return cai_distance(self->at, cai_plan(point)) < radii * self->radius &&
           (who->bodies->flat || fabsf(self->z - point.z) < who->bodies->traits[who->row].height / 2);
}

static enum cai_crossing begin(const cai_traveller *who, cai_corridor *corridor) {
    uint32_t move = cai_coming_move(corridor);
    if (move == CAI_MOVE_WALK) {
        return CAI_CROSSING_NONE;
    }
    // It may go further than that before it thinks again.
    const cai_stance *self = &who->bodies->before[who->row];
    float reach = (move == CAI_MOVE_JUMP ? TAKE_OFF : (move == CAI_MOVE_STEP ? STEP_OFF : AT_LINK)) +
                  self->speed * who->seconds / (2 * self->radius);
    if (!is_at(who, corridor->corners[corridor->next].point, reach)) {
        return CAI_CROSSING_NONE;
    }
    cai_head_for_corner(corridor, corridor->next + 1);
    if (move == CAI_MOVE_STEP) {
        corridor->crossing = CAI_STAGE_STEPPING;
        return CAI_CROSSING_NONE;
    }
    corridor->crossing = CAI_STAGE_QUEUEING;
    return CAI_CROSSING_BUSY;
}

static cai_route_link *link_of(const cai_routes *routes, const cai_corridor *corridor) {
    uint32_t move = corridor->corners[corridor->next].move;
    return corridor->crossing >= CAI_STAGE_QUEUEING && move >= CAI_MOVE_LINK
               ? cai_find_link(routes->links, move - CAI_MOVE_LINK)
               : NULL;
}

static bool waits_to_jump(const cai_corridor *corridor) {
    return corridor->crossing == CAI_STAGE_QUEUEING &&
           corridor->corners[corridor->next].move == CAI_MOVE_JUMP;
}

enum cai_crossing cai_cross_links(const cai_traveller *who, cai_corridor *corridor) {
    if (corridor->crossing == CAI_STAGE_NONE) {
        return begin(who, corridor);
    }
    cai_point end = corridor->corners[corridor->next].point;
    cai_point start = corridor->corners[corridor->next - 1].point;
    const cai_stance *self = &who->bodies->before[who->row];
    bool over = is_at(who, end, ACROSS) &&
                cai_point_distance(cai_feet(self), end) < cai_point_distance(cai_feet(self), start);
    if (corridor->crossing == CAI_STAGE_STEPPING && !over && who->trip->stall_time < STEP_PATIENCE) {
        return CAI_CROSSING_NONE;
    }
    // One that is pushed out of the queue walks back to it.
    bool to_jump = waits_to_jump(corridor);
    if ((to_jump || (corridor->crossing == CAI_STAGE_QUEUEING && link_of(who->routes, corridor))) &&
        !is_at(who, start, to_jump ? STEP_OFF : IN_QUEUE)) {
        corridor->crossing = CAI_STAGE_NONE;
        cai_head_for_corner(corridor, corridor->next - 1);
        return CAI_CROSSING_NONE;
    }
    if (to_jump || (link_of(who->routes, corridor) && (!over || corridor->crossing == CAI_STAGE_RIDING))) {
        corridor->looked_step = cai_step_now(who->bodies);
        return CAI_CROSSING_BUSY;
    }
    // A jump has ended too, or it would not be thinking.
    corridor->crossing = CAI_STAGE_NONE;
    return over ? CAI_CROSSING_NONE : CAI_CROSSING_FAILED;
}

bool cai_is_behind_queue(const cai_traveller *who, const cai_corridor *corridor) {
    uint32_t end = corridor->next + 1;
    while (end < corridor->count && corridor->corners[end].move < CAI_MOVE_LINK) {
        end++;
    }
    if (end == corridor->count || !cai_has_flag(who->bodies, who->row, CAI_HAS_NEIGHBOURS)) {
        return false;
    }
    const cai_route_link *link =
        cai_find_link(who->routes->links, corridor->corners[end].move - CAI_MOVE_LINK);
    return link && cai_seconds_since(who->bodies, link->wanted_step) < CLEARING_SECONDS;
}

static void launch(cai_bodies *bodies, uint32_t row, cai_point to) {
    const cai_stance *self = &bodies->now[row];
    float gravity = cai_tuning(bodies, row)->gravity;
    float seconds = sqrtf(8 * cai_arc_height(self->radius, cai_feet(self), to) / gravity);
    cai_point velocity = cai_point_scale(cai_point_sub(to, cai_feet(self)), 1 / seconds);
    cai_launch_body(bodies, row, cai_raise(velocity, gravity * seconds / 2));
    bodies->footings[row].bits |= CAI_FOOTING_LEAPS;
    cai_notify(bodies, row, CAI_NOTICE_TOOK_OFF);
}

static bool flights_meet(const cai_corridor *one, const cai_corridor *other, float gap) {
    const cai_corner *a = &one->corners[one->next];
    const cai_corner *b = &other->corners[other->next];
    cai_barriers arc = {1, {{.from = cai_plan(b[-1].point), .to = cai_plan(b->point)}}};
    float length = cai_point_distance(a[-1].point, a->point) + cai_point_distance(b[-1].point, b->point);
    return cai_point_distance(a->point, b->point) < length &&
           (cai_clearance(&arc, cai_plan(a->point), gap) < gap ||
            cai_is_barred(&arc, cai_plan(a[-1].point), cai_plan(a->point), gap));
}

static bool is_in_the_air(const cai_routes *routes, const cai_bodies *bodies, uint32_t corridor) {
    uint32_t row = cai_corridor_owner(routes, bodies, corridor);
    return row != CAI_NO_INDEX && cai_has_flag(bodies, row, CAI_FALLING) &&
           cai_seconds_since(bodies, routes->corridors[corridor].looked_step) < CLEARING_SECONDS;
}

static bool has_jumpers(const cai_routes *routes) {
    for (uint32_t i = 0; i < CAI_COUNT(routes->atlas.maps); i++) {
        if (cai_can_jump(&routes->atlas.maps[i].limits)) {
            return true;
        }
    }
    return false;
}

void cai_admit_to_jumps(cai_routes *routes, cai_bodies *bodies) {
    const uint32_t count = bodies->footings && has_jumpers(routes) ? CAI_COUNT(routes->corridors) : 0;
    const cai_corridor *flights[MOST_FLIGHTS];
    uint32_t flying = 0;
    for (uint32_t i = 0; i < count && flying < MOST_FLIGHTS; i++) {
        if (routes->corridors[i].crossing == CAI_STAGE_FLYING && is_in_the_air(routes, bodies, i)) {
            flights[flying++] = &routes->corridors[i];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        cai_corridor *corridor = &routes->corridors[i];
        uint32_t row = waits_to_jump(corridor) ? cai_corridor_owner(routes, bodies, i) : CAI_NO_INDEX;
        bool free = row != CAI_NO_INDEX && cai_can_act(bodies, row);
        for (uint32_t other = 0; free && other < flying; other++) {
            free = !flights_meet(corridor, flights[other], FLIGHT_GAP * bodies->now[row].radius);
        }
        if (free) {
            corridor->crossing = CAI_STAGE_FLYING;
            corridor->looked_step = cai_step_now(bodies);
            launch(bodies, row, cai_corridor_aim(corridor));
            flights[flying < MOST_FLIGHTS ? flying++ : 0] = corridor;
        }
    }
}

const cai_route_link *cai_link_ridden(const cai_routes *routes, uint32_t row) {
    const cai_corridor *corridor = cai_corridor_of(routes, row);
    return corridor && corridor->crossing == CAI_STAGE_RIDING ? link_of(routes, corridor) : NULL;
}

cai_point cai_leave_link(cai_routes *routes, const cai_bodies *bodies, uint32_t row) {
    cai_corridor *corridor = cai_corridor_of(routes, row);
    cai_route_link *link = link_of(routes, corridor);
    if (link) {
        link->left_step = cai_step_now(bodies);
    }
    corridor->crossing = CAI_STAGE_NONE;
    return cai_corridor_aim(corridor);
}

// Its last rider is still on it, or has yet to clear the far end.
static bool is_taken(const cai_routes *routes, const cai_bodies *bodies, const cai_route_link *link,
                     cai_point exit, float radius) {
    uint32_t rider = cai_pool_find(&bodies->pool, link->rider);
    if (rider == CAI_NO_INDEX) {
        return false;
    }
    const cai_stance *stance = &bodies->now[rider];
    if (cai_link_ridden(routes, rider) == link) { // unless the host has given it something else to do
        return !cai_can_act(bodies, rider) ||
               cai_seconds_since(bodies, cai_corridor_of(routes, rider)->looked_step) < CLEARING_SECONDS;
    }
    return cai_point_distance(cai_feet(stance), exit) < radius + stance->radius &&
           cai_seconds_since(bodies, link->left_step) < CLEARING_SECONDS;
}

uint32_t cai_admit_to_links(cai_routes *routes, cai_bodies *bodies, uint32_t *cursor) {
    while (routes->links && *cursor < CAI_COUNT(routes->corridors)) {
        cai_corridor *corridor = &routes->corridors[(*cursor)++];
        cai_route_link *link = link_of(routes, corridor);
        uint32_t row = link ? cai_corridor_owner(routes, bodies, *cursor - 1) : CAI_NO_INDEX;
        if (row == CAI_NO_INDEX) {
            continue;
        }
        link->wanted_step = cai_step_now(bodies);
        if (corridor->crossing != CAI_STAGE_QUEUEING || !cai_can_act(bodies, row) ||
            is_taken(routes, bodies, link, cai_corridor_aim(corridor), bodies->now[row].radius)) {
            continue;
        }
        link->rider = corridor->creature;
        routes->wayfarers[row].link = link->id;
        corridor->crossing = CAI_STAGE_RIDING;
        corridor->looked_step = cai_step_now(bodies);
        cai_notify(bodies, row, CAI_NOTICE_LINK_REACHED);
        if (link->teleports) {
            return row;
        }
    }
    return CAI_NO_INDEX;
}
