#include "rig.h"

#include "picture.h"
#include "rig_measure.h"

#include <stdlib.h>
#include <string.h>

#define GRAVITY 9.81F

static void CAI_CALL cast(void *user, const cai_ray *ray, cai_hit *hit) {
    test_rig *rig = user;
    assert_at_most(ray->purpose, RIG_RAY_PURPOSES - 1);
    assert_true(isfinite(dot(ray->origin, ray->origin) + ray->length) && ray->length > 0);
    assert_near(dot(ray->direction, ray->direction), 1, 0.01);
    rig->rays++;
    rig->rays_by_purpose[ray->purpose]++;
    (ray->radius > 0 ? level_shape_cast : level_raycast)(&rig->level, ray, hit);
    if (rig->after_ray) {
        rig->after_ray(rig, ray, hit);
    }
}

test_rig *rig_open_with(const char *name, cai_world_desc desc) {
    test_rig *rig = calloc(1, sizeof *rig);
    if (!rig) {
        abort();
    }
    rig->tick = RIG_TICK;
    rig->floor = level_floor(&rig->level, xz(-5000, -5000), xz(5000, 5000));
    rig->picture = picture_open(name, rig);
    rig_forget(rig);
    desc.raycast = cast;
    desc.raycast_user = rig;
    assert_int_equal(cai_world_create(&desc, &rig->world), CAI_OK);
    return rig;
}

test_rig *rig_open(const char *name) {
    return rig_open_with(name, cai_default_world_desc());
}

test_rig *rig_open_flat(const char *name) {
    cai_world_desc desc = cai_default_world_desc();
    desc.flat = 1;
    return rig_open_with(name, desc);
}

test_rig *rig_open_seeded(const char *name, uint32_t seed) {
    cai_world_desc desc = cai_default_world_desc();
    desc.seed = seed;
    test_rig *rig = rig_open_with(name, desc);
    rig->seed = seed;
    rig->random = seed;
    level_remove(&rig->level, rig->floor);
    rig->floor = level_solid(&rig->level, xyz(-1000, -1, -1000), xyz(1000, 0, 1000));
    return rig;
}

void rig_lend_shape_cast(test_rig *rig) {
    cai_world_desc desc = cai_default_world_desc();
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    desc.shape_cast = cast;
    desc.shape_cast_user = rig;
    assert_ok(rig, cai_world_set_desc(rig->world, &desc));
}

void rig_close(test_rig *rig) {
    picture_close(rig->picture);
    assert_ok(rig, cai_world_destroy(rig->world));
    free(rig->bodies);
    free(rig->events);
    free(rig);
}

void rig_expect_ok(const test_rig *rig, cai_result result, const char *file, int line) {
    if (result != CAI_OK) {
        print_error("%s:%d: %s: %s\n", file, line, cai_result_name(result), cai_world_get_error(rig->world));
        _fail(file, line);
    }
}

/* SplitMix64. */
float rig_random(test_rig *rig, float low, float high) {
    rig->random += 0x9E3779B97F4A7C15U;
    uint64_t bits = (rig->random ^ rig->random >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return low + (high - low) * (float)(bits >> 41) / (1 << 23);
}

uint32_t rig_random_index(test_rig *rig, uint32_t count) {
    return (uint32_t)rig_random(rig, 0, (float)count) % count;
}

float rig_random_angle(test_rig *rig) {
    return rig_random(rig, 0, 360 * DEGREES);
}

cai_species rig_use_size(test_rig *rig, float radius, float height) {
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.radius = radius;
    desc.height = height;
    return rig_use_species(rig, &desc);
}

cai_species rig_use_species(test_rig *rig, const cai_species_desc *desc) {
    assert_ok(rig, cai_species_create(rig->world, desc, &rig->species));
    return rig->species;
}

cai_creature_desc rig_creature_desc(test_rig *rig, cai_vec3 position, cai_vec3 heading) {
    cai_creature_desc desc = cai_default_creature_desc(rig->world);
    desc.species = rig->species;
    desc.position = position;
    desc.heading = heading;
    return desc;
}

cai_creature rig_add(test_rig *rig, const cai_creature_desc *desc) {
    cai_creature creature = {0};
    assert_ok(rig, cai_creature_create(rig->world, desc, &creature));
    return creature;
}

cai_creature rig_add_walker(test_rig *rig, cai_vec3 position, cai_vec3 heading, uint32_t bias) {
    cai_creature_desc desc = rig_creature_desc(rig, position, heading);
    desc.bias = bias;
    return rig_add(rig, &desc);
}

cai_actor rig_add_player(test_rig *rig, cai_vec3 position) {
    cai_actor_desc desc = cai_default_actor_desc(rig->world);
    desc.position = position;
    assert_ok(rig, cai_actor_create(rig->world, &desc, &rig->player));
    rig->player_position = position;
    return rig->player;
}

void rig_send(test_rig *rig, cai_creature creature, cai_vec3 goal, uint32_t gait) {
    assert_ok(rig, cai_creature_go_to(rig->world, creature, &goal, gait));
}

void rig_carry(test_rig *rig, cai_creature creature, cai_vec3 offset) {
    assert_ok(rig, cai_creature_carry(rig->world, creature, &offset, 0));
    rig_body *body = rig_body_of(rig, creature);
    body->carried = plus(body->carried, offset);
}

void rig_announce(test_rig *rig, cai_vec3 low, cai_vec3 high) {
    assert_ok(rig, cai_world_announce_change(rig->world, &low, &high));
}

void rig_tick(test_rig *rig, float seconds) {
    level_advance(&rig->level, seconds);
    assert_ok(rig, cai_tick(rig->world, seconds));
    rig->time += seconds;
    rig_measure(rig, seconds);
    if (rig->after_tick) {
        rig->after_tick(rig);
    }
}

void rig_run(test_rig *rig, float seconds) {
    for (long ticks = lroundf(seconds / rig->tick); ticks > 0; ticks--) {
        rig_tick(rig, rig->tick);
    }
}

bool rig_run_until(test_rig *rig, uint32_t event_type, float seconds) {
    uint32_t before = rig_count_events(rig, event_type, ANY_CREATURE);
    for (long ticks = lroundf(seconds / rig->tick); ticks > 0; ticks--) {
        rig_tick(rig, rig->tick);
        if (rig_count_events(rig, event_type, ANY_CREATURE) > before) {
            return true;
        }
    }
    return false;
}

void rig_move_player(test_rig *rig, cai_vec3 position) {
    assert_ok(rig, cai_actor_move(rig->world, rig->player, &position));
    picture_add_move(rig->picture, PICTURE_PLAYER, rig->player_position, position);
    rig->player_position = position;
}

void rig_teleport_player(test_rig *rig, cai_vec3 position) {
    assert_ok(rig, cai_actor_teleport(rig->world, rig->player, &position));
    rig->player_position = position;
}

/* Half way, the player is a quarter of `bulge` above the straight line. */
static void lead_player(test_rig *rig, cai_vec3 to, float duration_in_ticks, float bulge) {
    cai_vec3 from = rig->player_position;
    long ticks = lroundf(fmaxf(duration_in_ticks, 1));
    for (long i = 1; i <= ticks; i++) {
        float part = (float)i / (float)ticks;
        cai_vec3 position = plus(from, times(minus(to, from), part));
        position.y += bulge * part * (1 - part);
        rig_move_player(rig, position);
        rig_tick(rig, rig->tick);
    }
}

void rig_walk(test_rig *rig, cai_vec3 to, float speed) {
    lead_player(rig, to, distance_between(rig->player_position, to) / (speed * rig->tick), 0);
}

void rig_jump(test_rig *rig, cai_vec3 to, float height) {
    float fall = rig->player_position.y + height - to.y;
    float seconds = sqrtf(2 * height / GRAVITY) + sqrtf(2 * fall / GRAVITY);
    lead_player(rig, to, seconds / rig->tick, GRAVITY / 2 * seconds * seconds);
}

void rig_walk_along(test_rig *rig, const cai_vec3 *points, size_t count, float speed) {
    for (size_t i = 0; i < count; i++) {
        rig_walk(rig, points[i], speed);
    }
}

void rig_shift_origin(test_rig *rig, cai_vec3 offset) {
    assert_ok(rig, cai_world_shift_origin(rig->world, &offset));
    level_move_all(&rig->level, offset);
    rig->player_position = plus(rig->player_position, offset);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        rig->bodies[i].pose.position = plus(rig->bodies[i].pose.position, offset);
        rig->bodies[i].drawn = rig->bodies[i].pose.position;
    }
}

void rig_forget(test_rig *rig) {
    rig->event_count = 0;
    rig->rays = 0;
    memset(rig->rays_by_purpose, 0, sizeof rig->rays_by_purpose);
    rig->worst = (rig_extremes){.lowest = INFINITY, .highest = -INFINITY};
    for (uint32_t i = 0; i < rig->body_count; i++) {
        rig_body *body = &rig->bodies[i];
        body->walked = body->deepest = body->furthest = 0;
        body->teleported = false;
    }
}

static bool matches(const cai_event *event, uint32_t type, cai_creature creature) {
    return event->type == type && (creature.id == 0 || event->creature.id == creature.id);
}

uint32_t rig_count_events(const test_rig *rig, uint32_t type, cai_creature creature) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < rig->event_count; i++) {
        count += matches(&rig->events[i], type, creature);
    }
    return count;
}

cai_event rig_event(const test_rig *rig, uint32_t type, cai_creature creature, uint32_t nth) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < rig->event_count; i++) {
        if (matches(&rig->events[i], type, creature) && count++ == nth) {
            return rig->events[i];
        }
    }
    fail_msg("There are only %u events of type %u", count, type);
    return (cai_event){0};
}

rig_body *rig_body_of(const test_rig *rig, cai_creature creature) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        if (rig->bodies[i].pose.creature.id == creature.id) {
            return &rig->bodies[i];
        }
    }
    fail_msg("The creature has not been through a tick");
    abort();
}

cai_pose rig_pose(const test_rig *rig, cai_creature creature) {
    cai_pose pose;
    assert_ok(rig, cai_creature_get_pose(rig->world, creature, &pose));
    return pose;
}

cai_vec3 rig_position(const test_rig *rig, cai_creature creature) {
    return rig_pose(rig, creature).position;
}

cai_creature_status rig_status(const test_rig *rig, cai_creature creature) {
    cai_creature_status status = {.struct_size = sizeof status};
    assert_ok(rig, cai_creature_get_status(rig->world, creature, &status));
    return status;
}

cai_stats rig_stats(const test_rig *rig) {
    cai_stats stats = {.struct_size = sizeof stats};
    assert_ok(rig, cai_world_get_stats(rig->world, &stats));
    return stats;
}

uint64_t rig_hash(const test_rig *rig) {
    uint64_t hash = 0;
    assert_ok(rig, cai_world_get_hash(rig->world, &hash));
    return hash;
}
