#include "behaviour/patrol/patrol.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/facing.h"
#include "body/motion.h"
#include "body/senses.h"

#include <string.h>

#define RETRY_SECONDS 1.0F // that it stands before it leaves out a point

// It rounds a corner from the greater of these distances.
#define CORNER_RADII 3.0F
#define CORNER_SECONDS 0.45F
#define SHARPEST_CORNER (-0.7F) // cosine of the turn
#define ALIGNED 0.98F           // cosine of the angle to the next point, at which the turn is done
#define LEAVING 0.7F            // share of that distance, at which it is done in any case
#define MISSED 2.0F // times that distance, within which a point that lies behind it counts as passed

bool cai_reserve_patrol_points(cai_sim *sim, uint32_t count) {
    size_t needed = arrlenu(sim->life.patrol_points) + count;
    return needed < UINT32_MAX / 4 && CAI_RESERVE(sim->memory, sim->life.patrol_points, needed);
}

void cai_sweep_patrol_points(cai_sim *sim) {
    cai_patrol_point *points = sim->life.patrol_points;
    if (CAI_COUNT(points) / 2 < sim->life.patrol_points_kept) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < CAI_COUNT(points); i++) {
        uint32_t row = cai_pool_find(&sim->bodies.pool, points[i].owner);
        cai_patrol *patrol = row != CAI_NO_INDEX && cai_behaves_as(sim, row, CAI_BEHAVIOUR_PATROL)
                                 ? cai_patrol_of(sim, row)
                                 : NULL;
        if (patrol && patrol->first == i && patrol->count > 0) {
            memmove(points + kept, points + i, patrol->count * sizeof *points);
            patrol->first = kept;
            kept += patrol->count;
            i += patrol->count - 1;
        }
    }
    cai_array_set_count(points, kept);
    sim->life.patrol_points_kept = kept;
}

// NULL if it has none, or that is gone.
static const cai_path_state *path_of(const cai_sim *sim, const cai_patrol *patrol) {
    uint32_t slot =
        cai_id_is(patrol->path, CAI_KIND_PATH) ? cai_pool_find(&sim->paths.pool, patrol->path) : CAI_NO_INDEX;
    return slot == CAI_NO_INDEX ? NULL : &sim->paths.items[slot];
}

static uint32_t count_points(const cai_sim *sim, const cai_patrol *patrol) {
    const cai_path_state *path = path_of(sim, patrol);
    return path ? CAI_COUNT(path->nodes) : patrol->count;
}

// There must be one. A path may have become shorter, so an index beyond the end gives the last.
static cai_patrol_point point_at(const cai_sim *sim, const cai_patrol *patrol, uint32_t index) {
    const cai_path_state *path = path_of(sim, patrol);
    uint32_t last = count_points(sim, patrol) - 1;
    index = cai_min_u32(index, last);
    cai_patrol_point point = path ? (cai_patrol_point){.place = path->nodes[index]}
                                  : sim->life.patrol_points[patrol->first + index];
    point.wait = index == 0 || index == last ? cai_max(point.wait, patrol->end_wait) : point.wait;
    return point;
}

// A patrol that is made once never goes back to a point that it has passed.
void cai_resume_patrol(cai_sim *sim, uint32_t row) {
    cai_patrol *patrol = cai_patrol_of(sim, row);
    uint32_t count = count_points(sim, patrol);
    float nearest = INFINITY;
    for (uint32_t i = patrol->mode == CAI_PATROL_ONCE ? patrol->next : 0; i < count; i++) {
        float distance = cai_point_distance(point_at(sim, patrol, i).place, cai_feet(&sim->bodies.now[row]));
        if (distance < nearest) {
            nearest = distance;
            patrol->next = i;
        }
    }
    patrol->phase = patrol->phase == CAI_PATROL_DONE ? CAI_PATROL_DONE : CAI_PATROL_GOES;
}

static bool is_final(const cai_patrol *patrol, uint32_t count) {
    return count == 1 || (patrol->mode == CAI_PATROL_ONCE && patrol->next >= count - 1);
}

static bool turns_round(const cai_patrol *patrol, uint32_t count) {
    return patrol->mode == CAI_PATROL_BACK_AND_FORTH && (patrol->next == 0 || patrol->next >= count - 1);
}

static uint32_t index_after(const cai_patrol *patrol, uint32_t count) {
    uint32_t at = cai_min_u32(patrol->next, count - 1);
    return (patrol->backwards ? at + count - 1 : at + 1) % count;
}

static void advance(const cai_traveller *who, cai_patrol *patrol, uint32_t count) {
    if (turns_round(patrol, count)) {
        patrol->backwards = patrol->next > 0;
    }
    patrol->next = index_after(patrol, count);
    patrol->phase = CAI_PATROL_GOES;
    cai_forget_trip(who);
}

// Pure pursuit: near a point that it passes, its way bends on towards the next, so that it rounds the
// corner rather than slows down to turn. True once the point is behind it.
static bool round_corner(const cai_traveller *who, const cai_goal *goal, cai_point next, cai_way *way) {
    const cai_stance *self = &who->bodies->before[who->row];
    cai_point leg = cai_point_sub(next, goal->point);
    float length = cai_point_length(leg);
    float range = cai_min(cai_max(CORNER_RADII * self->radius, CORNER_SECONDS * goal->speed), length / 2);
    float distance = cai_point_distance(goal->point, cai_feet(self));
    cai_vec2 direction = cai_unit_or(cai_sub(cai_plan(goal->point), self->at), self->heading);
    if (way->status != CAI_WAY_COMPLETE || cai_dot(self->heading, cai_plan(leg)) < SHARPEST_CORNER * length) {
        return false;
    }
    if (cai_max(distance, way->length) >= range) {
        // Where others have made it miss the point, it does not go back.
        bool is_past = cai_dot(direction, self->heading) < 0 && cai_dot(direction, cai_plan(leg)) < 0 &&
                       cai_dot(self->heading, cai_plan(leg)) > 0;
        return is_past && self->speed > 0 && cai_max(distance, way->length) < MISSED * range;
    }
    float behind = cai_max(-cai_dot(direction, self->heading), 0);
    cai_vec2 aim =
        cai_plan(cai_point_lerp(goal->point, next, (range - distance + 2 * behind * distance) / length));
    float reach = cai_distance(aim, self->at);
    cai_view room =
        cai_room_ahead(who->bodies, who->row, cai_unit_or(cai_sub(aim, self->at), direction), reach);
    if (!room.known || room.blocked) {
        return behind > 0;
    }
    way->waypoint = aim;
    way->length = cai_max(reach, range);
    bool aligned =
        cai_dot(cai_unit_or(cai_sub(cai_plan(next), self->at), self->heading), self->heading) > ALIGNED;
    return behind > 0 && (aligned || distance > LEAVING * range);
}

static enum cai_progress go(const cai_sim *sim, const cai_traveller *who, const cai_patrol *patrol,
                            uint32_t count) {
    cai_patrol_point point = point_at(sim, patrol, patrol->next);
    cai_goal goal = {.point = point.place,
                     .speed = cai_gait_speed(who->bodies, who->row, patrol->gait),
                     .passes = point.wait == 0 && !turns_round(patrol, count) && !is_final(patrol, count)};
    cai_way way;
    bool passed = false;
    if (goal.passes) {
        way = cai_find_way(who, goal.point);
        passed = round_corner(who, &goal, point_at(sim, patrol, index_after(patrol, count)).place, &way);
        goal.way = &way;
    }
    enum cai_progress progress = cai_travel_to(who, &goal);
    return passed ? CAI_ARRIVED : progress;
}

static void arrive(const cai_sim *sim, const cai_traveller *who, cai_patrol *patrol, uint32_t count) {
    patrol->reached = cai_min_u32(patrol->next, count - 1);
    patrol->stuck = false;
    patrol->seconds_left = point_at(sim, patrol, patrol->next).wait;
    cai_notify(who->bodies, who->row, CAI_NOTICE_WAYPOINT);
    if (is_final(patrol, count)) {
        patrol->phase = CAI_PATROL_DONE;
        cai_notify(who->bodies, who->row, CAI_NOTICE_ARRIVED);
    } else if (patrol->seconds_left > 0) {
        patrol->phase = CAI_PATROL_WAITS;
    } else {
        advance(who, patrol, count);
    }
}

static void give_up(const cai_traveller *who, cai_patrol *patrol, uint32_t count) {
    if (!patrol->stuck) {
        cai_notify(who->bodies, who->row, CAI_NOTICE_STUCK);
    }
    patrol->stuck = true;
    if (!is_final(patrol, count)) {
        patrol->phase = CAI_PATROL_WAITS;
        patrol->seconds_left = RETRY_SECONDS;
    }
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    cai_traveller who = cai_traveller_of(sim, row, seconds);
    cai_patrol *patrol = cai_patrol_of(sim, row);
    uint32_t count = count_points(sim, patrol);
    if (count == 0) {
        cai_notify(&sim->bodies, row, patrol->path ? CAI_NOTICE_PATH_GONE : 0);
        patrol->path = 0;
        cai_rest(&who);
        cai_doze(&who);
        return CAI_STATE_IDLE;
    }
    if (patrol->phase == CAI_PATROL_WAITS && (patrol->seconds_left -= seconds) <= 0) {
        advance(&who, patrol, count);
    }
    enum cai_progress progress = CAI_ARRIVED;
    if (patrol->phase == CAI_PATROL_WAITS) {
        cai_rest(&who);
    } else {
        progress = go(sim, &who, patrol, count);
    }
    if (patrol->phase == CAI_PATROL_GOES && progress == CAI_ARRIVED) {
        arrive(sim, &who, patrol, count);
        if (patrol->phase == CAI_PATROL_GOES) {
            go(sim, &who, patrol, count); // at once, so that it keeps its pace
            return CAI_STATE_PATROLLING;
        }
    } else if (patrol->phase == CAI_PATROL_GOES && progress != CAI_UNDER_WAY) {
        give_up(&who, patrol, count);
    }
    if (progress == CAI_UNDER_WAY) {
        return CAI_STATE_PATROLLING;
    }
    cai_turn_if_standing(&sim->bodies, row, point_at(sim, patrol, patrol->next).heading);
    return CAI_STATE_IDLE;
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    const cai_patrol *patrol = cai_patrol_of(sim, row);
    for (uint32_t i = patrol->first; i < patrol->first + patrol->count; i++) {
        sim->life.patrol_points[i].place = cai_point_add(sim->life.patrol_points[i].place, offset);
    }
}

static cai_point destination(const cai_sim *sim, uint32_t row) {
    const cai_patrol *patrol = cai_patrol_of(sim, row);
    return count_points(sim, patrol) > 0 ? point_at(sim, patrol, patrol->next).place
                                         : cai_feet(&sim->bodies.now[row]);
}

#define ITEM cai_patrol
FIELDS_OF(cai_patrol, 48);
static const cai_stored_field saved[] = {
    ANY(1, path),
    WHOLE(2, first, U32, UINT32_MAX / 4),
    WHOLE(3, count, U32, CAI_MAX_PATH_NODES),
    WHOLE(4, mode, U32, CAI_PATROL_ONCE),
    WHOLE(5, gait, U32, CAI_GAIT_RUN),
    FLOATS(6, end_wait, 0, EDGE),
    WHOLE(7, next, U32, CAI_MAX_PATH_NODES),
    ANY(8, reached),
    FINITE(9, seconds_left),
    WHOLE(10, phase, U32, CAI_PATROL_DONE),
    SWITCH(11, backwards),
    SWITCH(12, stuck),
};

const cai_behaviour_type cai_patrol_type = {
    .name = "patrols",
    .colour = 0xE8A040,
    .states = CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(PATROLLING),
    .every_step = true,
    .mind_size = sizeof(cai_patrol),
    .tag = 117,
    .saved = {TABLE(saved)},
    .think = think,
    .displace = cai_resume_patrol,
    .shift = shift,
    .destination = destination,
};
