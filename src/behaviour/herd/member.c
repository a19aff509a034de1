#include "behaviour/herd/member.h"

#include "base/field_tables.h"
#include "behaviour/behaviour.h"
#include "behaviour/herd/precedence.h"
#include "behaviour/herd/settling.h"
#include "body/actors.h"
#include "travel/dodge.h"

// In seconds.
#define STOPPING_TIME 0.7F  // that a stop takes with no delay
#define INSISTING_TIME 0.6F // stalled for this long, it shoulders through
#define MERGING_TIME 0.25F  // in which it makes room for one beside it

#define MERGING_GAP 0.8F // radii from its centre to the body that it merges behind

void cai_member_displaced(cai_sim *sim, uint32_t row) {
    cai_member_of(sim, row)->bits = 0;
    cai_member_of(sim, row)->fuss_time = 0;
    cai_member_restart(cai_member_of(sim, row));
    cai_set_flag(&sim->bodies, row, CAI_RESTLESS, true);
}

cai_point cai_member_destination(const cai_sim *sim, uint32_t row) {
    const cai_member *member = cai_member_of(sim, row);
    const cai_herd_state *herd = &sim->herds[member->herd];
    const cai_stance *self = &sim->bodies.now[row];
    if (CAI_COUNT(herd->trail.crumbs) == 0 || herd->misshapen) {
        return cai_feet(self);
    }
    bool open = (member->bits & CAI_SEES_PLACE) || herd->open;
    cai_point place = open ? cai_open_place(herd, member) : cai_trail_place(herd, member, self->radius);
    if (!(member->bits & CAI_SETTLED)) {
        return place;
    }
    return cai_distance(self->at, cai_plan(place)) < CAI_OUT_OF_PLACE * self->radius
               ? cai_lift(cai_plan(place), self->z)
               : cai_feet(self);
}

bool cai_member_rests(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_member *member = cai_member_of(sim, row);
    const cai_herd_state *herd = &sim->herds[member->herd];
    bool stays = !cai_find_actor(bodies, herd->settings.target) || !cai_can_act(bodies, row) ||
                 bodies->traits[row].speed_scale == 0 || sim->states[row] == CAI_STATE_LOST ||
                 ((member->bits & CAI_SETTLED) && !herd->roused && bodies->neighbours[row].superiors == 0);
    return stays && !cai_has_flag(bodies, row, CAI_AWAKE) &&
           (bodies->gaits[row] & CAI_GAIT_BITS) == CAI_GAIT_IDLE;
}

static uint8_t get_lost(const cai_thought *now) {
    cai_member *member = now->member;
    member->bits = member->bits & CAI_ON_TRAIL ? CAI_CUT_OFF : 0;
    cai_notify(&now->sim->bodies, now->row, CAI_NOTICE_LOST);
    return cai_stand(now, CAI_STATE_LOST);
}

// Counts the time in which it has not got nearer.
static void watch_progress(const cai_thought *now, float distance) {
    cai_member *member = now->member;
    if (distance < member->nearest - 0.3F * now->self->radius) {
        member->nearest = distance;
        member->stalled_time = 0;
    } else if (!cai_has_flag(&now->sim->bodies, now->row, CAI_WAITS_FOR_RAYS)) {
        member->stalled_time += now->seconds;
    }
}

static void hear_cue(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_desc *settings = &now->herd->settings;
    member->delay_left = cai_max(member->delay_left - now->seconds, 0);
    if (member->cue != now->herd->cue) {
        member->cue = now->herd->cue;
        // Mostly chance and a little its character, so that the order varies. Golden steps from one draw for
        // the herd spread the delays over their whole range, where a draw for each could bunch them.
        uint32_t seed = now->sim->bodies.traits[now->herd->rows[0]].seed;
        float chance =
            cai_fraction_of(cai_scramble(seed ^ cai_scramble(member->cue + 1U)) + member->place * CAI_GOLDEN);
        float share =
            cai_clamp(chance + 0.15F * cai_quirk(&now->sim->bodies, now->row, CAI_QUIRK_REACTION), 0, 1);
        member->delay_left = settings->min_delay + share * (settings->max_delay - settings->min_delay);
        member->delay_left += now->herd->cue_kind == CAI_CUE_STOP ? STOPPING_TIME : -0.5F * now->seconds;
        member->delay_left = cai_max(member->delay_left, 0);
    }
}

// It hurries only when it must. A late stop is a slower last stretch, so that it does not overshoot.
static inline float top_speed(const cai_thought *now, float distance) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_herd_state *herd = now->herd;
    float run = cai_run_speed(bodies, now->row);
    if (herd->moving && herd->cue_kind != CAI_CUE_STOP) {
        return run;
    }
    float walk = cai_walk_speed(bodies, now->row);
    float speed = cai_min(
        cai_max(walk, herd->speed) * cai_max(1, distance / (CAI_FAR_BEHIND * herd->spacing) * 1.5F), run);
    if (now->member->delay_left > 0 && distance < CAI_FAR_BEHIND * herd->spacing) {
        speed = cai_min(speed, 1.5F * (distance + herd->speed * CAI_CLOSING_TIME) / now->member->delay_left);
    }
    return speed;
}

static inline uint8_t travelling(const cai_thought *now, float distance) {
    float limit =
        now->sim->states[now->row] == CAI_STATE_CATCHING_UP ? 0.5F * CAI_FAR_BEHIND : CAI_FAR_BEHIND;
    float file = now->herd->tight ? 2 * now->herd->front : 0;
    return distance > limit * now->herd->spacing + file ? CAI_STATE_CATCHING_UP : CAI_STATE_FOLLOWING;
}

static inline cai_vec2 offset_to_place(const cai_thought *now) {
    return cai_sub(cai_plan(cai_open_place(now->herd, now->member)), now->self->at);
}

// To a place that it sees, while the herd moves.
static inline uint8_t march(const cai_thought *now, cai_vec2 offset, float distance) {
    cai_member *member = now->member;
    cai_vec2 wish = cai_closing_velocity(now->herd->velocity, offset);
    float speed = cai_length(wish);
    float wanted = cai_min(speed, top_speed(now, distance));
    member->stalled_time = (member->stalled_time + now->seconds) * (float)(now->self->speed < 0.3F * wanted);
    member->nearest = distance + now->herd->spacing;
    cai_go(now, cai_scale(wish, 1 / cai_max(speed, 1e-9F)), wanted, member->stalled_time > INSISTING_TIME);
    return travelling(now, distance);
}

// And while it stands.
static uint8_t take_place(const cai_thought *now, cai_vec2 offset, float distance) {
    const cai_bodies *bodies = &now->sim->bodies;
    watch_progress(now, distance);
    if (cai_settles_at_place(now, offset, distance)) {
        return CAI_STATE_IDLE;
    }
    float speed = cai_min(distance / CAI_CLOSING_TIME, top_speed(now, distance));
    speed = cai_max(speed, cai_min(now->self->radius, cai_walk_speed(bodies, now->row)));
    cai_go(now, cai_scale(offset, 1 / distance), cai_min(speed, cai_curving_speed(bodies, now->row, offset)),
           true);
    return travelling(now, distance);
}

// Before a narrow place it drops in behind those who take precedence, as traffic merges.
static float merging_speed(const cai_thought *now, cai_vec2 direction, float speed) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_neighbours *neighbours = &bodies->neighbours[now->row];
    for (uint32_t rest = neighbours->superiors; rest != 0; rest &= rest - 1) {
        const cai_stance *other = &bodies->before[neighbours->rows[cai_lowest_bit(rest)]];
        cai_vec2 offset = cai_sub(other->at, now->self->at);
        if (cai_dot(offset, direction) > -0.5F * now->self->radius) {
            float lead = cai_dot(offset, direction) - MERGING_GAP * now->self->radius - other->radius;
            float onward = other->speed * cai_max(cai_dot(other->heading, direction), 0.5F);
            speed = cai_min(speed, cai_max(onward + lead / MERGING_TIME, 0));
        }
    }
    return speed;
}

static bool is_cut_off(const cai_thought *now, cai_trail_way way) {
    const cai_member *member = now->member;
    bool alone = !cai_has_flag(&now->sim->bodies, now->row, CAI_HAS_NEIGHBOURS);
    return member->stalled_time > CAI_PATIENCE && way.distance > CAI_FAR_BEHIND * now->herd->spacing &&
           member->thoughts % 4 == 0 &&
           ((alone && member->stalled_time > 2 * CAI_PATIENCE) ||
            cai_trail_is_barred(now->sim, now->row, now->herd));
}

static uint8_t walk_the_trail(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_member *member = now->member;
    cai_trail_way way = cai_follow_trail(now->sim, now->row, herd);
    float speed = cai_min(herd->speed + way.distance / CAI_CLOSING_TIME, top_speed(now, way.distance));
    cai_vec2 to_target = cai_sub(cai_plan(now->target->feet), now->self->at);
    bool at_target = cai_length(to_target) < 0.7F * herd->settings.distance &&
                     cai_dot(to_target, way.direction) > 0 && way.distance < 4 * herd->spacing;
    if (speed < now->self->radius || at_target) {
        member->stalled_time = 0;
        return cai_settles_at_trails_end(now) ? CAI_STATE_IDLE : cai_stand(now, CAI_STATE_FOLLOWING);
    }
    bool waits_its_turn =
        now->sim->bodies.neighbours[now->row].superiors != 0 && way.distance > herd->spacing;
    if (!cai_has_flag(&now->sim->bodies, now->row, CAI_WAITS_FOR_RAYS)) {
        member->stalled_time += waits_its_turn ? 0.15F * now->seconds : now->seconds;
    }
    if (cai_settles_in_queue(now, way)) {
        return CAI_STATE_IDLE;
    }
    if (is_cut_off(now, way)) {
        return get_lost(now);
    }
    if (cai_settles_on_the_way(now, way)) {
        return CAI_STATE_IDLE;
    }
    speed = way.single_file ? merging_speed(now, way.direction, speed) : speed;
    cai_go(now, way.direction, speed, member->stalled_time > INSISTING_TIME);
    return travelling(now, way.distance);
}

static uint8_t seek_the_trail(const cai_thought *now) {
    cai_trail_way way = cai_look_for_trail(now->sim, now->row, now->herd);
    if (now->member->bits & CAI_ON_TRAIL) {
        return walk_the_trail(now);
    }
    // Waiting its turn behind others is no sign of being lost.
    const cai_neighbours *neighbours = &now->sim->bodies.neighbours[now->row];
    if (!(neighbours->superiors | neighbours->inferiors) || now->member->thoughts % 4 == 0) {
        watch_progress(now, way.distance);
    }
    if (way.distance > now->herd->settings.lost_distance + now->herd->side + now->herd->back ||
        now->member->stalled_time > CAI_PATIENCE) {
        return get_lost(now);
    }
    cai_go(now, way.direction, merging_speed(now, way.direction, cai_walk_speed(&now->sim->bodies, now->row)),
           true);
    return CAI_STATE_CATCHING_UP;
}

// A resting creature casts few rays, so it looks only now and then, or when told of a change.
static uint8_t wait_to_be_found(const cai_thought *now) {
    cai_bodies *bodies = &now->sim->bodies;
    if (now->member->thoughts % 9 == 0 || cai_has_flag(bodies, now->row, CAI_LEVEL_CHANGED)) {
        cai_set_flag(bodies, now->row, CAI_LEVEL_CHANGED, false);
        cai_look_for_trail(now->sim, now->row, now->herd);
    }
    if (!(now->member->bits & CAI_ON_TRAIL)) {
        return cai_stand(now, CAI_STATE_LOST);
    }
    cai_member_restart(now->member);
    cai_notify(bodies, now->row, CAI_NOTICE_FOUND);
    return CAI_STATE_CATCHING_UP;
}

static uint8_t find_way(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    if (member->crumb - herd->trail.dropped >= CAI_COUNT(herd->trail.crumbs)) {
        member->bits &= (uint16_t)~CAI_ON_TRAIL;
    }
    cai_look_for_place(now->sim, now->row, herd);
    if (!(member->bits & CAI_SEES_PLACE)) {
        return member->bits & CAI_ON_TRAIL ? walk_the_trail(now) : seek_the_trail(now);
    }
    cai_vec2 offset = offset_to_place(now);
    return cai_herd_stands(herd) ? take_place(now, offset, cai_length(offset))
                                 : march(now, offset, cai_length(offset));
}

static uint8_t decide(const cai_thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    cai_bodies *bodies = &now->sim->bodies;
    uint8_t state = now->sim->states[now->row];
    hear_cue(now);
    cai_vec2 wish;
    if (herd->roused &&
        cai_dodge(bodies, now->row, now->target, &member->bits, member->thoughts % 2 == 0, &wish)) {
        cai_unsettle(member);
        cai_go(now, cai_unit_or(wish, now->self->heading), cai_length(wish), true);
        return state == CAI_STATE_LOST ? state : CAI_STATE_FOLLOWING;
    }
    if (state == CAI_STATE_LOST) {
        return wait_to_be_found(now);
    }
    if (member->delay_left > 0 && herd->cue_kind != CAI_CUE_STOP &&
        (herd->open || now->self->wanted_speed == 0)) {
        cai_go(now, cai_wanted_direction(bodies, now->row), now->self->wanted_speed, false);
        return state;
    }
    if (cai_stays_settled(now)) {
        return state;
    }
    return cai_settles_after_fuss(now) ? CAI_STATE_IDLE : find_way(now);
}

// It is behind the target in the open, on the move, and has no cue to act on. decide() would go straight to
// find_way() for it.
static inline bool is_routine(const cai_thought *now) {
    const cai_herd_state *herd = now->herd;
    const cai_member *member = now->member;
    const uint32_t telling =
        CAI_SEES_PLACE | CAI_SETTLED | CAI_PLACE_TESTED | CAI_DODGES_LEFT | CAI_DODGES_RIGHT;
    return herd->moving && herd->open && member->cue == herd->cue && member->delay_left <= 0 &&
           (member->bits & telling) == CAI_SEES_PLACE && now->sim->states[now->row] != CAI_STATE_LOST &&
           cai_dot(cai_sub(now->self->at, cai_plan(now->target->goal)), now->target->velocity) <= 0;
}

static inline void reflect(cai_thought *now, uint32_t row) {
    cai_sim *sim = now->sim;
    cai_bodies *bodies = &sim->bodies;
    now->row = row;
    now->member = cai_member_of(sim, row);
    now->herd = &sim->herds[now->member->herd];
    now->self = &bodies->before[row];
    now->target = cai_find_actor(bodies, (cai_actor){now->herd->followed});
    if (!now->target || CAI_COUNT(now->herd->trail.crumbs) == 0 || bodies->traits[row].speed_scale <= 0) {
        sim->states[row] =
            cai_stand(now, sim->states[row] == CAI_STATE_LOST ? CAI_STATE_LOST : CAI_STATE_IDLE);
        sim->crowd.precedence[row] = 0;
        return;
    }
    now->member->thoughts++;
    if (is_routine(now)) {
        cai_vec2 offset = offset_to_place(now);
        float distance = cai_length(offset);
        sim->states[row] = cai_is_due_to_look(now->herd, now->member, distance)
                               ? find_way(now)
                               : march(now, offset, distance);
    } else {
        sim->states[row] = decide(now);
    }
    sim->crowd.precedence[row] = cai_member_precedence(sim, row);
}

static uint8_t think(cai_sim *sim, uint32_t row, float seconds) {
    reflect(&(cai_thought){.sim = sim, .seconds = seconds}, row);
    return sim->states[row];
}

static bool reserve(cai_sim *sim, uint32_t index) {
    cai_herd_state *herd = &sim->herds[index];
    return cai_herd_reserve(sim, herd, &herd->settings, CAI_COUNT(herd->rows) + 1);
}

static void shift(cai_sim *sim, uint32_t row, cai_point offset) {
    cai_member_of(sim, row)->haven = cai_add(cai_member_of(sim, row)->haven, cai_plan(offset));
}

// clang-format off
#define ITEM cai_member
FIELDS_OF(cai_member, 48);
static const cai_stored_field saved[] = {
    ANY(1, herd),
    ANY(2, place),
};
static const cai_stored_field cached[] = {
    ANY(1, crumb),
    FINITE(2, haven),
    FINITE(3, delay_left),
    FINITE(4, fuss_time),
    FINITE(5, stalled_time),
    FINITE(6, nearest),
    ANY(7, bits),
    ANY(8, cue),
    ANY(9, thoughts),
};
#undef ITEM
// clang-format on

const cai_behaviour_type cai_member_type = {
    .name = "members",
    .colour = 0x40C060,
    .states =
        CAI_STATE_BIT(IDLE) | CAI_STATE_BIT(FOLLOWING) | CAI_STATE_BIT(CATCHING_UP) | CAI_STATE_BIT(LOST),
    .mind_size = sizeof(cai_member),
    .tag = 112,
    .saved = {TABLE(saved)},
    .cached = {TABLE(cached)},
    .think = think,
    .reserve = reserve,
    .start = cai_herd_add,
    .leave = cai_herd_remove,
    .displace = cai_member_displaced,
    .shift = shift,
    .destination = cai_member_destination,
};
