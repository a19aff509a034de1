#include "behaviour/member.h"

#include "base/simd.h"
#include "behaviour/dodge.h"
#include "behaviour/precedence.h"
#include "behaviour/wayfinding.h"
#include "body/actors.h"
#include "body/avoidance.h"
#include "body/motion.h"
#include "body/neighbours.h"
#include "body/senses.h"

#define BLOCK_ROWS 16 // members in one block of rows decide in the same step

// In seconds.
#define CLOSING_TIME 0.5F   // it goes as fast as would bring it to its place in this time
#define STOPPING_TIME 0.7F  // that a stop takes with no delay
#define INSISTING_TIME 0.6F // stalled for this long, it shoulders through
#define MERGING_TIME 0.25F  // in which it makes room for one beside it

#define QUEUEING_TIME 0.7F // with no place to go to, it settles behind one at rest after this long
#define PATIENCE 3.0F      // then it settles where it is, or is lost
#define FUSS_TIME 9.0F     // of jostling near a herd that stands, after which any spot will do

// In radii.
#define MERGING_GAP 0.8F // from its centre to the body that it merges behind
#define IN_PLACE 0.15F
#define OUT_OF_PLACE 0.45F

#define FAR_BEHIND 3.0F // spacings

typedef struct thought {
    cai_sim *sim;
    uint32_t row;
    cai_member *member;
    const cai_herd_state *herd;
    const cai_stance *self;
    const cai_actor_state *target;
    float seconds; // until the next
} thought;

void cai_member_displaced(cai_sim *sim, uint32_t row) {
    sim->members[row].bits = 0;
    sim->members[row].fuss_time = 0;
    cai_member_restart(&sim->members[row]);
    cai_set_flag(&sim->bodies, row, CAI_CONTENT, false);
}

cai_point cai_member_destination(const cai_sim *sim, uint32_t row) {
    const cai_member *member = &sim->members[row];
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
    return cai_distance(self->at, cai_plan(place)) < OUT_OF_PLACE * self->radius
               ? cai_lift(cai_plan(place), self->z)
               : cai_feet(self);
}

bool cai_member_rests(const cai_sim *sim, uint32_t row) {
    const cai_bodies *bodies = &sim->bodies;
    const cai_member *member = &sim->members[row];
    const cai_herd_state *herd = &sim->herds[member->herd];
    bool stays = !cai_find_actor(bodies, herd->settings.target) || !cai_can_act(bodies, row) ||
                 bodies->traits[row].speed_scale == 0 || sim->states[row] == CAI_STATE_LOST ||
                 ((member->bits & CAI_SETTLED) && !herd->roused && bodies->neighbours[row].superiors == 0);
    return stays && !cai_has_flag(bodies, row, CAI_AWAKE);
}

static void go(const thought *now, cai_vec2 wish, bool insistent) {
    cai_bodies *bodies = &now->sim->bodies;
    if (cai_has_flag(bodies, now->row, CAI_HAS_WALLS)) {
        // So that it does not swerve round a wall that is only a guess.
        cai_room_ahead(bodies, now->row, cai_unit_or(wish, now->self->heading),
                       0.2F * cai_length(wish) + 0.3F * now->self->radius);
    }
    if (cai_has_flag(bodies, now->row, CAI_HAS_WALLS | CAI_HAS_NEIGHBOURS)) {
        wish = cai_avoid(bodies, now->row, wish, insistent);
    }
    float speed = cai_length(wish);
    if (speed > 0.1F * now->self->radius) {
        cai_want(bodies, now->row, cai_scale(wish, 1 / speed), speed);
    } else {
        cai_want_to_stand(bodies, now->row);
    }
}

static uint8_t stand(const thought *now, uint8_t state) {
    cai_want_to_stand(&now->sim->bodies, now->row);
    return state;
}

static uint8_t settle(const thought *now, uint16_t how) {
    now->member->bits |= (uint16_t)(CAI_SETTLED | how);
    cai_vec2 to_target = cai_sub(now->sim->bodies.before[now->target->row].at, now->self->at);
    cai_vec2 facing = now->self->speed < now->self->radius ? cai_unit_or(to_target, now->self->heading)
                                                           : now->self->heading;
    cai_want(&now->sim->bodies, now->row, facing, 0);
    return CAI_STATE_IDLE;
}

static void unsettle(cai_member *member) {
    if (member->bits & CAI_SETTLED) {
        member->bits &= (uint16_t) ~(CAI_SETTLED | CAI_IN_PLACE | CAI_QUEUED);
        cai_member_restart(member);
    }
}

static uint8_t get_lost(const thought *now) {
    cai_member *member = now->member;
    member->bits = member->bits & CAI_ON_TRAIL ? CAI_CUT_OFF : 0;
    cai_notify(&now->sim->bodies, now->row, CAI_NOTICE_LOST);
    return stand(now, CAI_STATE_LOST);
}

static bool is_behind_another(const thought *now, cai_vec2 direction) {
    return cai_body_ahead(&now->sim->bodies, now->row, direction, now->self->radius).row != CAI_NO_INDEX;
}

static bool is_behind_one_at_rest(const thought *now, cai_vec2 direction) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_neighbours *neighbours = &bodies->neighbours[now->row];
    uint32_t ahead = cai_body_ahead(bodies, now->row, direction, now->self->radius).row;
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t i = cai_lowest_bit(rest);
        if (neighbours->rows[i] == ahead) {
            return !((neighbours->superiors | neighbours->inferiors) >> i & 1);
        }
    }
    return false;
}

// Counts the time in which it has not got nearer.
static void watch_progress(const thought *now, float distance) {
    cai_member *member = now->member;
    if (distance < member->nearest - 0.3F * now->self->radius) {
        member->nearest = distance;
        member->stalled_time = 0;
    } else if (!cai_has_flag(&now->sim->bodies, now->row, CAI_WAITS_FOR_RAYS)) {
        member->stalled_time += now->seconds;
    }
}

static bool is_out_of_patience(const thought *now) {
    return now->member->stalled_time > PATIENCE;
}

static void hear_cue(const thought *now) {
    cai_member *member = now->member;
    const cai_herd_desc *settings = &now->herd->settings;
    member->delay_left = cai_max(member->delay_left - now->seconds, 0);
    if (member->cue != now->herd->cue) {
        member->cue = now->herd->cue;
        // Mostly chance and a little its character, so that the order varies.
        uint32_t seed = now->sim->bodies.traits[now->row].seed;
        float chance = cai_fraction_of(cai_scramble(seed ^ cai_scramble(member->cue + 1U)));
        float share =
            cai_clamp(chance + 0.15F * cai_quirk(&now->sim->bodies, now->row, CAI_QUIRK_REACTION), 0, 1);
        member->delay_left = settings->min_delay + share * (settings->max_delay - settings->min_delay);
        member->delay_left += now->herd->cue_kind == CAI_CUE_STOP ? STOPPING_TIME : -0.5F * now->seconds;
        member->delay_left = cai_max(member->delay_left, 0);
    }
}

// It hurries only when it must. A late stop is a slower last stretch, so that it does not overshoot.
static float top_speed(const thought *now, float distance) {
    const cai_bodies *bodies = &now->sim->bodies;
    const cai_herd_state *herd = now->herd;
    float run = cai_run_speed(bodies, now->row);
    if (herd->moving && herd->cue_kind != CAI_CUE_STOP) {
        return run;
    }
    float walk = cai_walk_speed(bodies, now->row);
    float speed =
        cai_min(cai_max(walk, herd->speed) * cai_max(1, distance / (FAR_BEHIND * herd->spacing) * 1.5F), run);
    if (now->member->delay_left > 0 && distance < FAR_BEHIND * herd->spacing) {
        speed = cai_min(speed, 1.5F * (distance + herd->speed * CLOSING_TIME) / now->member->delay_left);
    }
    return speed;
}

static uint8_t travelling(const thought *now, float distance) {
    float limit = now->sim->states[now->row] == CAI_STATE_CATCHING_UP ? 0.5F * FAR_BEHIND : FAR_BEHIND;
    float file = now->herd->tight ? 2 * now->herd->front : 0;
    return distance > limit * now->herd->spacing + file ? CAI_STATE_CATCHING_UP : CAI_STATE_FOLLOWING;
}

static uint8_t head_for_place(const thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_member *member = now->member;
    cai_vec2 offset = cai_sub(cai_plan(cai_open_place(herd, member)), now->self->at);
    float distance = cai_length(offset);
    cai_vec2 wish = cai_advance(herd->velocity, offset, 1 / CLOSING_TIME);
    float speed = cai_length(wish);
    float wanted = cai_min(speed, top_speed(now, distance));
    if (cai_herd_stands(herd)) {
        watch_progress(now, distance);
        if (distance < IN_PLACE * now->self->radius) {
            return settle(now, CAI_IN_PLACE);
        }
        // Where the level has squeezed others in beside it, a radius off is as near as it will get.
        if (!herd->open && distance < now->self->radius && member->stalled_time > QUEUEING_TIME) {
            return settle(now, 0);
        }
        if (is_out_of_patience(now)) {
            return settle(now, is_behind_another(now, cai_scale(offset, 1 / distance)) ? CAI_QUEUED : 0);
        }
        wanted = cai_max(wanted, cai_min(now->self->radius, cai_walk_speed(&now->sim->bodies, now->row)));
        wanted = cai_min(wanted, cai_curving_speed(&now->sim->bodies, now->row, offset));
    } else {
        member->stalled_time = now->self->speed < 0.3F * wanted ? member->stalled_time + now->seconds : 0;
        member->nearest = distance + herd->spacing;
    }
    go(now, cai_scale(wish, wanted / (speed + 1e-6F)),
       cai_herd_stands(herd) || member->stalled_time > INSISTING_TIME);
    return travelling(now, distance);
}

// Before a narrow place it drops in behind those who take precedence, as traffic merges.
static float merging_speed(const thought *now, cai_vec2 direction, float speed) {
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

static uint8_t walk_the_trail(const thought *now) {
    const cai_herd_state *herd = now->herd;
    cai_member *member = now->member;
    cai_way way = cai_follow_trail(now->sim, now->row, herd);
    float speed = cai_min(herd->speed + way.distance / CLOSING_TIME, top_speed(now, way.distance));
    cai_vec2 to_target = cai_sub(now->sim->bodies.before[now->target->row].at, now->self->at);
    bool at_target = cai_length(to_target) < 0.7F * herd->settings.distance &&
                     cai_dot(to_target, way.direction) > 0 && way.distance < 4 * herd->spacing;
    if (speed < now->self->radius || at_target) {
        member->stalled_time = 0;
        return cai_herd_stands(herd) && (member->bits & CAI_PLACE_TESTED) && member->thoughts % 4 == 0
                   ? settle(now, 0)
                   : stand(now, CAI_STATE_FOLLOWING);
    }
    bool waits_its_turn =
        now->sim->bodies.neighbours[now->row].superiors != 0 && way.distance > herd->spacing;
    if (!cai_has_flag(&now->sim->bodies, now->row, CAI_WAITS_FOR_RAYS)) {
        member->stalled_time += waits_its_turn ? 0.15F * now->seconds : now->seconds;
    }
    if (cai_herd_stands(herd) && member->stalled_time > QUEUEING_TIME && (member->bits & CAI_PLACE_TESTED) &&
        (herd->tight || !(member->bits & CAI_PLACE_FITS)) &&
        (way.distance < herd->spacing || is_behind_one_at_rest(now, way.direction))) {
        return settle(now, CAI_QUEUED);
    }
    if (is_out_of_patience(now)) {
        bool alone = !cai_has_flag(&now->sim->bodies, now->row, CAI_HAS_NEIGHBOURS);
        if (way.distance > FAR_BEHIND * herd->spacing && member->thoughts % 4 == 0 &&
            ((alone && member->stalled_time > 2 * PATIENCE) ||
             cai_trail_is_barred(now->sim, now->row, herd))) {
            return get_lost(now);
        }
        if (cai_herd_stands(herd) && (way.distance <= FAR_BEHIND * herd->spacing || !alone) &&
            member->stalled_time > PATIENCE + 0.5F && now->sim->bodies.neighbours[now->row].superiors == 0) {
            return settle(now, alone ? 0 : CAI_QUEUED);
        }
    }
    speed = way.single_file ? merging_speed(now, way.direction, speed) : speed;
    go(now, cai_scale(way.direction, speed), member->stalled_time > INSISTING_TIME);
    return travelling(now, way.distance);
}

static uint8_t seek_the_trail(const thought *now) {
    cai_way way = cai_look_for_trail(now->sim, now->row, now->herd);
    if (now->member->bits & CAI_ON_TRAIL) {
        return walk_the_trail(now);
    }
    // Waiting its turn behind others is no sign of being lost.
    const cai_neighbours *neighbours = &now->sim->bodies.neighbours[now->row];
    if (!(neighbours->superiors | neighbours->inferiors) || now->member->thoughts % 4 == 0) {
        watch_progress(now, way.distance);
    }
    if (way.distance > now->herd->settings.lost_distance + now->herd->side + now->herd->back ||
        is_out_of_patience(now)) {
        return get_lost(now);
    }
    go(now,
       cai_scale(way.direction,
                 merging_speed(now, way.direction, cai_walk_speed(&now->sim->bodies, now->row))),
       true);
    return CAI_STATE_CATCHING_UP;
}

// A resting creature casts few rays, so it looks only now and then, or when told of a change.
static uint8_t wait_to_be_found(const thought *now) {
    cai_bodies *bodies = &now->sim->bodies;
    if (now->member->thoughts % 9 == 0 || cai_has_flag(bodies, now->row, CAI_LEVEL_CHANGED)) {
        cai_set_flag(bodies, now->row, CAI_LEVEL_CHANGED, false);
        cai_look_for_trail(now->sim, now->row, now->herd);
    }
    if (!(now->member->bits & CAI_ON_TRAIL)) {
        return stand(now, CAI_STATE_LOST);
    }
    cai_member_restart(now->member);
    cai_notify(bodies, now->row, CAI_NOTICE_FOUND);
    return CAI_STATE_CATCHING_UP;
}

static bool stays_settled(const thought *now) {
    const cai_herd_state *herd = now->herd;
    const cai_member *member = now->member;
    if (!cai_herd_stands(herd) || herd->still_time < 1.5F * now->seconds) {
        return false;
    }
    bool crowded = cai_has_flag(&now->sim->bodies, now->row, CAI_HAS_NEIGHBOURS);
    bool lets_pass = now->sim->bodies.neighbours[now->row].superiors != 0;
    if (lets_pass || member->fuss_time > FUSS_TIME || (crowded && herd->still_time > FUSS_TIME)) {
        return true;
    }
    if (member->bits & CAI_IN_PLACE) {
        return cai_distance_squared(now->self->at, cai_plan(cai_open_place(herd, member))) <
               cai_square(OUT_OF_PLACE * now->self->radius);
    }
    return !(member->bits & CAI_QUEUED) || crowded || herd->still_time > FUSS_TIME;
}

// However the crowd churns, a herd that stands comes to rest.
static bool has_fussed_enough(const thought *now) {
    const cai_herd_state *herd = now->herd;
    float range = cai_herd_extent(herd) + FAR_BEHIND * herd->spacing;
    if (cai_has_flag(&now->sim->bodies, now->row, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS) &&
        cai_point_distance(cai_feet(now->self), herd->centre) < range) {
        now->member->fuss_time += now->seconds;
    }
    return now->member->fuss_time > FUSS_TIME;
}

static uint8_t decide(const thought *now) {
    cai_member *member = now->member;
    const cai_herd_state *herd = now->herd;
    cai_bodies *bodies = &now->sim->bodies;
    uint8_t state = now->sim->states[now->row];
    member->thoughts++;
    hear_cue(now);
    cai_vec2 wish;
    if (herd->roused && cai_dodge(&now->sim->bodies, now->row, now->target, &member->bits,
                                  member->thoughts % 2 == 0, &wish)) {
        unsettle(member);
        go(now, wish, true);
        return state == CAI_STATE_LOST ? state : CAI_STATE_FOLLOWING;
    }
    if (state == CAI_STATE_LOST) {
        return wait_to_be_found(now);
    }
    if (member->delay_left > 0 && herd->cue_kind != CAI_CUE_STOP && (herd->open || now->self->urge == 0)) {
        go(now, cai_scale(cai_wanted_direction(bodies, now->row), now->self->urge), false);
        return state;
    }
    bool stays = (member->bits & CAI_SETTLED) && stays_settled(now);
    cai_set_flag(bodies, now->row, CAI_CONTENT,
                 stays && !herd->roused && !cai_has_flag(bodies, now->row, CAI_HAS_NEIGHBOURS));
    if (stays) {
        return state;
    }
    unsettle(member);
    if (herd->still_time < 1.5F * now->seconds) {
        member->bits &= (uint16_t)~CAI_PLACE_TESTED;
        member->fuss_time = 0;
    } else if (has_fussed_enough(now)) {
        return settle(now, 0);
    }
    if (member->crumb - herd->trail.dropped >= CAI_COUNT(herd->trail.crumbs)) {
        member->bits &= (uint16_t)~CAI_ON_TRAIL;
    }
    cai_look_for_place(now->sim, now->row, herd);
    if (member->bits & CAI_SEES_PLACE) {
        return head_for_place(now);
    }
    return member->bits & CAI_ON_TRAIL ? walk_the_trail(now) : seek_the_trail(now);
}

// What decide() comes to for a member that keeps its place in the open, behind the target and with
// nothing near it. That is most members most of the time, so it has this short way.
static bool cruises(cai_sim *sim, uint32_t row, cai_member *member, const cai_herd_state *herd) {
    cai_bodies *bodies = &sim->bodies;
    const cai_stance *self = &bodies->before[row];
    if (!(herd->moving && herd->open && herd->cue_kind != CAI_CUE_STOP && member->cue == herd->cue &&
          member->delay_left == 0 && (member->bits & (CAI_SEES_PLACE | CAI_SETTLED)) == CAI_SEES_PLACE &&
          sim->states[row] == CAI_STATE_FOLLOWING &&
          !cai_has_flag(bodies, row, CAI_HAS_WALLS | CAI_HAS_NEIGHBOURS))) {
        return false;
    }
    const cai_actor_state *target = &bodies->actors[cai_id_index(herd->followed)];
    cai_vec2 offset = cai_sub(cai_add(cai_plan(herd->centre), cai_place_offset(herd, member)), self->at);
    cai_vec2 wish = cai_advance(herd->velocity, offset, 1 / CLOSING_TIME);
    float speed = cai_length(wish);
    if (cai_dot(offset, offset) > cai_square(2 * herd->spacing) || self->speed < 0.3F * speed ||
        speed < self->radius || cai_dot(cai_sub(self->at, cai_plan(target->goal)), target->velocity) > 0) {
        return false;
    }
    member->stalled_time = 0;
    cai_want(bodies, row, cai_scale(wish, 1 / speed), cai_min(speed, cai_run_speed(bodies, row)));
    return true;
}

static void think(cai_sim *sim, uint32_t row) {
    cai_member *member = &sim->members[row];
    const cai_herd_state *herd = &sim->herds[member->herd];
    cai_bodies *bodies = &sim->bodies;
    thought now = {sim,
                   row,
                   member,
                   herd,
                   &bodies->before[row],
                   NULL,
                   (float)bodies->think_steps * bodies->step_seconds};
    if (CAI_COUNT(herd->trail.crumbs) == 0 || bodies->traits[row].speed_scale == 0) {
        sim->states[row] = stand(&now, sim->states[row] == CAI_STATE_LOST ? CAI_STATE_LOST : CAI_STATE_IDLE);
        bodies->precedence[row] = 0;
        return;
    }
    if (cruises(sim, row, member, herd)) {
        return;
    }
    now.target = &bodies->actors[cai_id_index(herd->followed)];
    sim->states[row] = decide(&now);
    bodies->precedence[row] = cai_member_precedence(sim, row);
}

void cai_members_decide(cai_sim *sim, uint32_t first, uint32_t end) {
    // The step that searches for neighbours has enough to do, so the blocks share the others.
    uint32_t phase = (uint32_t)(sim->bodies.step % sim->bodies.think_steps);
    uint32_t period = cai_max_u32(sim->bodies.think_steps - 1, 1);
    if (phase == 0 && sim->bodies.think_steps > 1) {
        return;
    }
    uint32_t block = first / BLOCK_ROWS;
    block += (phase + period - block % period) % period;
    for (; block * BLOCK_ROWS < end; block += period) {
        for (uint32_t row = cai_max_u32(block * BLOCK_ROWS, first);
             row < cai_min_u32((block + 1) * BLOCK_ROWS, end); row++) {
            if (!cai_has_flag(&sim->bodies, row, CAI_CONTENT) && sim->behaviours[row] == CAI_BEHAVIOUR_HERD &&
                cai_can_act(&sim->bodies, row)) {
                think(sim, row);
            }
        }
    }
}
