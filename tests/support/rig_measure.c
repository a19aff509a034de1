#include "rig_measure.h"

#include "picture.h"

#include <stdlib.h>

/* Walls count from this far above the feet, so that a step within the default limit is none. */
#define KNEE 0.35F
/* Tracks are drawn in strokes of this many metres. */
#define STROKE 0.08F

static float overlap_of(const rig_body *a, const rig_body *b) {
    cai_vec3 p = a->pose.position;
    cai_vec3 q = b->pose.position;
    bool same_storey = p.y < q.y + b->height && q.y < p.y + a->height;
    return a->solid && b->solid && same_storey ? 1 - apart(p, q) / (a->radius + b->radius) : 0;
}

float rig_overlap(const test_rig *rig) {
    float worst = 0;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            const rig_body *a = &rig->bodies[i];
            const rig_body *b = &rig->bodies[j];
            if (fabsf(a->pose.position.x - b->pose.position.x) < a->radius + b->radius) {
                float overlap = overlap_of(a, b);
                worst = overlap > worst ? overlap : worst;
            }
        }
    }
    return worst;
}

/* `species` is that of the body before, which is mostly the same. */
static void read_body(const test_rig *rig, rig_body *body, cai_species *last, cai_species_desc *species) {
    cai_creature_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_creature_get_desc(rig->world, body->pose.creature, &desc));
    if (species->struct_size == 0 || desc.species.id != last->id) {
        *last = desc.species;
        *species = cai_default_species_desc(rig->world);
        if (cai_world_get_kind(rig->world, desc.species.id) == CAI_KIND_SPECIES) {
            assert_ok(rig, cai_species_get_desc(rig->world, desc.species, species));
        }
    }
    bool stopped = body->pose.state == CAI_STATE_TRAPPED || body->pose.state == CAI_STATE_AT_GOAL;
    body->solid = !desc.suspended && !stopped;
    body->radius = species->radius;
    body->height = species->height;
    body->step_height = fminf(species->step_height, 0.8F * species->height);
}

static const rig_body *body_before(const test_rig *rig, cai_creature creature, uint32_t likely_index) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        const rig_body *body = &rig->bodies[(likely_index + i) % rig->body_count];
        if (body->pose.creature.id == creature.id) {
            return body;
        }
    }
    return NULL;
}

static void measure_depth(test_rig *rig, rig_body *body) {
    float depth = level_depth(&rig->level, body->pose.position, body->radius, body->height);
    body->deepest = fmaxf(body->deepest, depth);
    if (depth > rig->worst.solid_depth * body->radius) {
        cai_vec3 knee = plus(body->pose.position, xyz(0, body->step_height, 0));
        depth = level_depth(&rig->level, knee, body->radius, body->height - body->step_height);
        rig->worst.solid_depth = fmaxf(rig->worst.solid_depth, depth / body->radius);
    }
}

static void check_pose(test_rig *rig, const rig_body *body) {
    const cai_pose *pose = &body->pose;
    assert_true(isfinite(dot(pose->position, pose->position) + pose->speed + pose->turn_rate));
    assert_near(dot(pose->heading, pose->heading), 1, 0.01);
    assert_near(dot(pose->floor_normal, pose->floor_normal), 1, 0.01);

    float room = level_wall_distance(&rig->level, plus(pose->position, xyz(0, KNEE, 0)));
    rig->worst.wall_depth = fmaxf(rig->worst.wall_depth, 1 - room / body->radius);
    rig->worst.lowest = fminf(rig->worst.lowest, pose->position.y);
    rig->worst.highest = fmaxf(rig->worst.highest, pose->position.y);
}

static void check_move(test_rig *rig, rig_body *body, cai_vec3 from, float seconds) {
    cai_vec3 to = body->pose.position;
    float knee = fmaxf(from.y, to.y) + KNEE;
    body->walked += apart(plus(from, body->carried), to);
    if (apart(body->drawn, to) > STROKE) {
        picture_add_move(rig->picture, body->pose.creature.id, body->drawn, to);
        body->drawn = to;
    }
    if (level_crosses_wall(&rig->level, xyz(from.x, knee, from.z), xyz(to.x, knee, to.z))) {
        fail_msg("At %.2f s a creature crossed a wall, from (%.3f, %.3f) to (%.3f, %.3f)", rig->time, from.x,
                 from.z, to.x, to.z);
    }
    if (seconds > 0) {
        rig->worst.speed = fmaxf(rig->worst.speed, apart(from, to) / seconds);
    }
}

static void read_bodies(test_rig *rig, float seconds) {
    uint32_t count = 0;
    assert_ok(rig, cai_world_get_poses(rig->world, NULL, sizeof(cai_pose), 0, &count));
    cai_pose *poses = calloc(count + 1, sizeof *poses);
    rig_body *bodies = calloc(count + 1, sizeof *bodies);
    if (!poses || !bodies) {
        abort();
    }
    assert_ok(rig, cai_world_get_poses(rig->world, poses, sizeof *poses, count, NULL));
    cai_species last = {0};
    cai_species_desc species = {0};
    for (uint32_t i = 0; i < count; i++) {
        const rig_body *before = body_before(rig, poses[i].creature, i);
        rig_body *body = &bodies[i];
        if (before) {
            *body = *before;
        }
        body->pose = poses[i];
        read_body(rig, body, &last, &species);
        check_pose(rig, body);
        measure_depth(rig, body);
        if (before && !(poses[i].flags & CAI_POSE_TELEPORTED)) {
            check_move(rig, body, before->pose.position, seconds);
        } else {
            body->teleported = before != NULL;
            body->drawn = poses[i].position;
        }
        body->carried = xz(0, 0);
    }
    free(poses);
    free(rig->bodies);
    rig->bodies = bodies;
    rig->body_count = count;
}

static void read_events(test_rig *rig) {
    uint32_t count = 0;
    assert_ok(rig, cai_world_get_events(rig->world, 0, NULL, sizeof(cai_event), 0, &count));
    if (count == 0) {
        return;
    }
    cai_event *events = realloc(rig->events, (rig->event_count + count) * sizeof *events);
    if (!events) {
        abort();
    }
    rig->events = events;
    assert_ok(rig,
              cai_world_get_events(rig->world, 0, events + rig->event_count, sizeof *events, count, NULL));
    rig->event_count += count;
}

static void measure_player(test_rig *rig) {
    cai_actor_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_actor_get_desc(rig->world, rig->player, &desc));
    const rig_body player = {
        .pose.position = desc.position, .radius = desc.radius, .height = desc.height, .solid = true};
    for (uint32_t i = 0; i < rig->body_count; i++) {
        rig->worst.player_overlap = fmaxf(rig->worst.player_overlap, overlap_of(&player, &rig->bodies[i]));
        rig->bodies[i].furthest =
            fmaxf(rig->bodies[i].furthest, apart(rig->bodies[i].pose.position, desc.position));
    }
}

void rig_measure(test_rig *rig, float seconds) {
    read_bodies(rig, seconds);
    read_events(rig);
    if (!rig->crowded) {
        rig->worst.overlap = fmaxf(rig->worst.overlap, rig_overlap(rig));
    }
    if (cai_world_get_kind(rig->world, rig->player.id) == CAI_KIND_ACTOR) {
        measure_player(rig);
    }
}
