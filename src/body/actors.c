#include "body/actors.h"

#include <string.h>

#define TELEPORT_SPEED 100.0F  // m/s
#define SHORTEST_TELEPORT 1.0F // metres, so that a very short tick does not make a stride one
#define STEADYING 0.2F         // seconds

static inline void stand_at(cai_bodies *bodies, cai_actor_state *actor, cai_point feet) {
    actor->feet = feet;
    if (cai_is_bodiless(bodies, actor->row)) {
        return;
    }
    cai_stance *now = &bodies->now[actor->row];
    float speed = cai_length(actor->velocity);
    if (speed == 0 && now->speed == 0 && cai_equal(now->at, cai_plan(feet)) && now->z == feet.z) {
        return;
    }
    cai_vec2 heading = speed > 0 ? cai_scale(actor->velocity, 1 / speed) : now->heading;
    // Not a copy of the one to the other, which would wait for each field to be stored.
    *now = (cai_stance){cai_plan(feet), feet.z, now->radius, heading, speed, speed};
    bodies->before[actor->row] = (cai_stance){cai_plan(feet), feet.z, now->radius, heading, speed, speed};
    bodies->stirred = true;
}

void cai_teleport_actor(cai_bodies *bodies, uint32_t index, cai_point feet) {
    cai_actor_state *actor = &bodies->actors[index];
    actor->jumps++;
    actor->goal = actor->start = feet;
    actor->velocity = actor->steady_velocity = (cai_vec2){0, 0};
    stand_at(bodies, actor, feet);
}

void cai_reshape_actor(cai_bodies *bodies, uint32_t index, float radius) {
    cai_actor_state *actor = &bodies->actors[index];
    bodies->before[actor->row] = bodies->now[actor->row] =
        (cai_stance){.radius = radius, .heading = bodies->now[actor->row].heading};
    stand_at(bodies, actor, actor->start);
    bodies->stirred = true;
}

// A tiny one becomes zero. To store first keeps the test off the path of the next sum.
static inline void set_unless_tiny(cai_vec2 *velocity, cai_vec2 value) {
    *velocity = value;
    if (cai_dot(value, value) < 1e-6F) {
        memset(velocity, 0, sizeof *velocity);
    }
}

void cai_launch_actors(cai_bodies *bodies, float seconds) {
    const float longest_squared = cai_square(cai_max(TELEPORT_SPEED * seconds, SHORTEST_TELEPORT));
    const float rate = 1 / cai_max(seconds, 1e-4F);
    const float steadying = seconds / (STEADYING + seconds);
    for (uint32_t i = 0, count = cai_pool_size(&bodies->actor_pool); i < count; i++) {
        cai_actor_state *actor = &bodies->actors[i];
        cai_point move = cai_point_sub(actor->goal, actor->start);
        if (cai_point_dot(move, move) + cai_dot(actor->steady_velocity, actor->steady_velocity) == 0) {
            actor->velocity = (cai_vec2){0, 0};
            continue;
        }
        if (cai_point_dot(move, move) > longest_squared && cai_pool_is_live(&bodies->actor_pool, i)) {
            cai_teleport_actor(bodies, i, actor->goal);
            continue;
        }
        set_unless_tiny(&actor->velocity, cai_limit(cai_scale(cai_plan(move), rate), TELEPORT_SPEED));
        set_unless_tiny(&actor->steady_velocity,
                        cai_lerp(actor->steady_velocity, actor->velocity, steadying));
    }
}

void cai_move_actors(cai_bodies *bodies, float fraction) {
    for (uint32_t i = 0, count = cai_pool_size(&bodies->actor_pool); i < count; i++) {
        cai_actor_state *actor = &bodies->actors[i];
        if (cai_pool_is_live(&bodies->actor_pool, i)) {
            stand_at(bodies, actor,
                     fraction < 1 ? cai_point_lerp(actor->start, actor->goal, fraction) : actor->goal);
        }
    }
}

void cai_land_actors(cai_bodies *bodies) {
    for (uint32_t i = 0; i < cai_pool_size(&bodies->actor_pool); i++) {
        bodies->actors[i].start = bodies->actors[i].goal;
    }
}
