#include "travel/link.h"

#include "base/notices.h"
#include "body/flight.h"

// In radii.
#define TAKE_OFF 0.8F // from the start of a jump, within which it goes
#define STEP_OFF 1.3F // and from that of a step
#define AT_LINK 2.0F  // from the start of a link, within which it may be handed over
#define ACROSS 2.0F   // from the far end, within which it is over

#define STEP_PATIENCE 0.7F    // seconds without progress, after which a step off a ledge has failed
#define CLEARING_SECONDS 3.0F // for which the next waits for a rider that does not move on

static bool is_at(const cai_traveller *who, cai_point point, float radii) {
    const cai_stance *self = &who->bodies->before[who->row];
    return cai_distance(self->at, cai_plan(point)) < radii * self->radius &&
           (who->bodies->flat || fabsf(self->z - point.z) < who->bodies->traits[who->row].height / 2);
}

static void launch(const cai_traveller *who, cai_point to) {
    cai_bodies *bodies = who->bodies;
    const cai_stance *self = &bodies->before[who->row];
    float gravity = cai_tuning(bodies, who->row)->gravity;
    float seconds = sqrtf(8 * cai_arc_height(self->radius, cai_feet(self), to) / gravity);
    cai_point velocity = cai_point_scale(cai_point_sub(to, cai_feet(self)), 1 / seconds);
    cai_launch_body(bodies, who->row, cai_raise(velocity, gravity * seconds / 2));
    cai_notify(bodies, who->row, CAI_NOTICE_TOOK_OFF);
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
    corridor->crossing = move == CAI_MOVE_JUMP ? CAI_STAGE_FLYING : CAI_STAGE_QUEUEING;
    if (move == CAI_MOVE_JUMP) {
        launch(who, cai_corridor_aim(corridor));
    }
    return CAI_CROSSING_BUSY;
}

static cai_route_link *link_of(const cai_routes *routes, const cai_corridor *corridor) {
    uint32_t move = corridor->corners[corridor->next].move;
    return corridor->crossing >= CAI_STAGE_QUEUEING && move >= CAI_MOVE_LINK
               ? cai_find_link(routes->links, move - CAI_MOVE_LINK)
               : NULL;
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
    if (corridor->crossing == CAI_STAGE_QUEUEING && link_of(who->routes, corridor) &&
        !is_at(who, start, 2 * AT_LINK)) {
        corridor->crossing = CAI_STAGE_NONE;
        cai_head_for_corner(corridor, corridor->next - 1);
        return CAI_CROSSING_NONE;
    }
    if (link_of(who->routes, corridor) && (!over || corridor->crossing == CAI_STAGE_RIDING)) {
        corridor->looked_step = cai_step_now(who->bodies);
        return CAI_CROSSING_BUSY;
    }
    // A jump has ended too, or it would not be thinking.
    corridor->crossing = CAI_STAGE_NONE;
    return over ? CAI_CROSSING_NONE : CAI_CROSSING_FAILED;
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
        uint32_t row = corridor->crossing == CAI_STAGE_QUEUEING
                           ? cai_pool_find(&bodies->pool, corridor->creature)
                           : CAI_NO_INDEX;
        cai_route_link *link = link_of(routes, corridor);
        if (row == CAI_NO_INDEX || !link || cai_corridor_of(routes, row) != corridor ||
            !cai_can_act(bodies, row) ||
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
