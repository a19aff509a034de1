/* Among solids that slide and turn, no body stays inside one without being reported crushed. */
#include "cast.h"
#include "clutter.h"

#define CREATURES 8
#define MOVERS 3
#define SECONDS 20
#define MOST_DEPTH (1.0F / 3) /* Of a radius. */
#define MOST_SECONDS_INSIDE 1.5F

typedef struct test_works {
    test_clutter clutter;
    level_piece movers[MOVERS];
    float seconds_inside[CREATURES];
    bool crushed[CREATURES]; /* Since it was last clear. */
    uint32_t events_read;
} test_works;

/* A wall, a low crate, a post or a bar. It slides, or turns about its middle. */
static level_piece add_mover(test_rig *rig, const test_clutter *c) {
    const float bar = rig_random(rig, 0.35F * c->scale, c->height - c->thin);
    const cai_vec3 corners[][2] = {
        {xz(-1.5F * c->scale, -c->thin), xyz(1.5F * c->scale, 2 * c->height, c->thin)},
        {times(xz(-0.5F, -0.5F), c->scale), times(xyz(0.5F, 0.6F, 0.5F), c->scale)},
        {xz(-c->thin, -c->thin), xyz(c->thin, c->height, c->thin)},
        {xyz(-1.5F * c->scale, bar, -c->thin / 2), xyz(1.5F * c->scale, bar + c->thin, c->thin / 2)},
    };
    const cai_vec3 *box = corners[rig_random_index(rig, COUNT_OF(corners))];
    level_piece piece = level_solid(&rig->level, box[0], box[1]);
    level_move(&rig->level, piece, clutter_any_spot(rig, c));
    test_solid *solid = level_solid_of(&rig->level, piece);
    solid_turn(solid, xyz(0, 1, 0), rig_random_angle(rig));
    if (rig_random_index(rig, 3) == 0) {
        solid->spin = rig_random(rig, -1, 1);
    } else {
        cai_vec3 way = bearing(rig_random_angle(rig));
        solid->velocity = times(way, rig_random(rig, 0.3F, 1.5F) * c->scale);
    }
    return piece;
}

/* Movers bounce off the yard's walls. A host that names no colliders announces them. */
static void drive_movers(test_rig *rig, const test_works *works) {
    const float half = YARD_HALF * works->clutter.scale;
    for (int i = 0; i < MOVERS; i++) {
        test_solid *solid = level_solid_of(&rig->level, works->movers[i]);
        if (fabsf(solid->centre.x) > half && solid->centre.x * solid->velocity.x > 0) {
            solid->velocity.x *= -1;
        }
        if (fabsf(solid->centre.z) > half && solid->centre.z * solid->velocity.z > 0) {
            solid->velocity.z *= -1;
        }
        if (!rig->level.names_colliders) {
            cai_vec3 reach = plus(solid_reach(solid), times(xz(0.05F, 0.05F), works->clutter.scale));
            rig_announce(rig, minus(solid->centre, reach), plus(solid->centre, reach));
        }
    }
}

static void watch(test_rig *rig, test_works *works) {
    for (; works->events_read < rig->event_count; works->events_read++) {
        const cai_event *event = &rig->events[works->events_read];
        works->crushed[event->user_data] |= event->type == CAI_EVENT_CRUSHED;
    }
    for (int i = 0; i < CREATURES; i++) {
        const rig_body *body = &rig->bodies[i];
        cai_vec3 feet = body->pose.position;
        float depth = level_depth(&rig->level, plus(feet, xyz(0, body->step_height, 0)), body->radius,
                                  body->height - body->step_height);
        works->crushed[i] &= depth > 0;
        works->seconds_inside[i] =
            depth > MOST_DEPTH * body->radius ? works->seconds_inside[i] + RIG_TICK : 0;
        if (works->seconds_inside[i] > MOST_SECONDS_INSIDE && !works->crushed[i]) {
            fail_msg("At %.2f s a body of %.2f by %.2f at (%.2f, %.2f, %.2f), in state %u, is still %.2f "
                     "radii inside",
                     rig->time, body->radius, body->height, feet.x, feet.y, feet.z, body->pose.state,
                     depth / body->radius);
        }
        if (fmaxf(fabsf(feet.x), fabsf(feet.z)) > YARD_HALF * works->clutter.scale || fabsf(feet.y) > 0.05F) {
            fail_msg("At %.2f s a body at (%.2f, %.2f, %.2f) has left the floor of the yard", rig->time,
                     feet.x, feet.y, feet.z);
        }
    }
}

/* Two each stand, walk, are sent about, and keep to a herd. */
static void add_creatures(test_rig *rig, const test_clutter *clutter) {
    rig_add_player(rig, clutter_free_spot(rig, clutter));
    cai_herd_desc herd_desc = player_herd_desc(rig);
    herd_desc.spacing *= clutter->scale;
    cai_herd herd = add_herd(rig, &herd_desc, 0).handle;
    for (uint32_t i = 0; i < CREATURES; i++) {
        cai_vec3 heading = bearing(rig_random_angle(rig));
        cai_creature_desc desc = rig_creature_desc(rig, clutter_free_spot(rig, clutter), heading);
        desc.user_data = i;
        desc.herd = i % 4 == 3 ? herd : desc.herd;
        cai_creature creature = rig_add(rig, &desc);
        if (i % 4 == 0) {
            assert_ok(rig, cai_creature_stop(rig->world, creature));
        }
    }
}

static void play(test_rig *rig) {
    test_works works = {.clutter = clutter_open(rig)};
    for (int i = 0; i < MOVERS; i++) {
        works.movers[i] = add_mover(rig, &works.clutter);
    }
    add_creatures(rig, &works.clutter);
    for (int tick = 0; tick < SECONDS * 60; tick++) {
        for (int i = 2; tick % 240 == 1 && i < CREATURES; i += 4) {
            rig_send(rig, rig->bodies[i].pose.creature, clutter_any_spot(rig, &works.clutter), CAI_GAIT_WALK);
        }
        drive_movers(rig, &works);
        rig_tick(rig, RIG_TICK);
        watch(rig, &works);
    }
}

static void when_hits_tell_of_motion(test_rig *rig) {
    rig->level.names_colliders = true;
    play(rig);
}

static void when_the_host_announces(test_rig *rig) {
    play(rig);
}

int main(int count, char **words) {
    const test_trial trials[] = {TRIAL(when_hits_tell_of_motion, 10), TRIAL(when_the_host_announces, 10)};
    return run_trials(trials, COUNT_OF(trials), count, words);
}
