#include "game.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) require(self, condition, #condition)

static void require(const game *self, bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "Broken with %td bytes left: %s\nLast error: %s\n", self->end - self->next,
                      what, cai_world_get_error(self->world));
        abort();
    }
}

uint32_t game_pick(game *self, uint32_t count) {
    return self->next < self->end ? *self->next++ % count : 0;
}

float game_wild_number(uint32_t choice) {
    const float numbers[] = {0,  1e-40F, 1e-20F, 0.001F, 0.02F, 0.1F,   1,    1.4F,    -1,       10,
                             20, 100,    1000,   8000,   99999, -99999, 1e9F, FLT_MAX, INFINITY, NAN};
    return numbers[choice % COUNT_OF(numbers)];
}

static uint32_t next_noise(game *self) {
    self->noise = self->noise * 1664525 + 1013904223;
    return self->noise >> 24;
}

static void CAI_CALL answer(void *user, const cai_ray *ray, cai_hit *hit) {
    game *self = user;
    REQUIRE(isfinite(dot(ray->origin, ray->origin)) && isfinite(ray->length) && ray->length > 0);
    REQUIRE(fabsf(dot(ray->direction, ray->direction) - 1) < 0.01F);
    level_raycast(&self->level, ray, hit);
    if (next_noise(self) < self->lies) {
        hit->status = next_noise(self) % 4;
        float share = (float)next_noise(self) / 255;
        hit->distance = next_noise(self) % 2 ? share * ray->length : game_wild_number(next_noise(self));
        hit->normal.x = game_wild_number(next_noise(self));
        hit->normal.y = game_wild_number(next_noise(self));
        hit->normal.z = game_wild_number(next_noise(self));
        if (self->level.names_colliders) {
            hit->collider = next_noise(self) % 4;
            hit->velocity.x = game_wild_number(next_noise(self));
            hit->velocity.y = game_wild_number(next_noise(self));
            hit->turn_rate = game_wild_number(next_noise(self));
            hit->is_static = next_noise(self) % 3;
            hit->point.x = game_wild_number(next_noise(self));
        }
    }
}

static cai_vec3 grid_point(game *self) {
    float x = (float)game_pick(self, 21) - 10;
    return xz(x, (float)game_pick(self, 21) - 10);
}

static void begin(game *self) {
    cai_world_desc desc = cai_default_world_desc();
    desc.raycast = answer;
    desc.raycast_user = self;
    desc.flat = game_pick(self, 2);
    desc.ray_budget = game_pick(self, 4) ? 0 : 32;
    desc.record_rays = game_pick(self, 2);
    desc.seed = game_pick(self, 256);
    if (self->rules.hostile) {
        desc.axes = game_pick(self, CAI_AXES_2D_Y_DOWN + 1);
        desc.units_per_metre = (const float[]){1, 1, 100, 0.001F}[game_pick(self, 4)];
        desc.step_rate = (const float[]){60, 10, 240}[game_pick(self, 3)];
        self->lies = game_pick(self, 256);
        /* It answers as if for a ray, which is one more lie. */
        desc.shape_cast = game_pick(self, 4) ? NULL : answer;
        desc.shape_cast_user = self;
        desc.has_kill_height = game_pick(self, 2);
        desc.kill_height = -desc.units_per_metre;
    }
    self->level.names_colliders = game_pick(self, 2);
    REQUIRE(cai_world_create(&desc, &self->world) == CAI_OK);

    level_floor(&self->level, xz(-11, -11), xz(11, 11));
    level_room(&self->level, xz(-10, -10), xz(10, 10));
    for (uint32_t walls = game_pick(self, 6); walls > 0; walls--) {
        cai_vec3 from = grid_point(self);
        cai_vec3 to = grid_point(self);
        if (apart(from, to) > 0) {
            level_wall(&self->level, from, to);
        }
    }
    level_post(&self->level, grid_point(self), 0.5F);
    const cai_vec3 corner = grid_point(self);
    level_piece belt = level_solid(&self->level, plus(corner, xyz(0, -1, 0)), plus(corner, xyz(4, 0.01F, 4)));
    level_solid_of(&self->level, belt)->belt = xz(1, 0.5F);
}

static uint64_t hash_of(game *self) {
    uint64_t hash = 0;
    REQUIRE(cai_world_get_hash(self->world, &hash) == CAI_OK);
    return hash;
}

static void pair_zone_event(game *self, const cai_event *event) {
    size_t i = 0;
    while (i < self->visit_count &&
           (self->visits[i].creature != event->creature.id || self->visits[i].zone != event->zone.id)) {
        i++;
    }
    bool was_inside = i < self->visit_count;
    if (event->type == CAI_EVENT_ZONE_ENTERED) {
        REQUIRE(!was_inside && i < GAME_MAX_VISITS);
        self->visits[self->visit_count++] = (game_visit){event->creature.id, event->zone.id};
    } else if (event->type == CAI_EVENT_ZONE_EXITED) {
        REQUIRE(was_inside);
        self->visits[i] = self->visits[--self->visit_count];
    }
}

static void check_pose(game *self, const cai_pose *before, const cai_pose *pose) {
    REQUIRE(isfinite(pose->position.x + pose->position.y + pose->position.z + pose->speed + pose->turn_rate));
    REQUIRE(fabsf(dot(pose->heading, pose->heading) - 1) < 0.01F);
    REQUIRE(fabsf(dot(pose->floor_normal, pose->floor_normal) - 1) < 0.01F);
    REQUIRE(isfinite(dot(pose->velocity, pose->velocity)));
    cai_vec3 look = {0};
    cai_creatures_get_looks(self->world, &pose->creature, &look, 1);
    REQUIRE(fabsf(dot(look, look) - 1) < 0.01F);
    if (!self->rules.hostile && !(pose->flags & CAI_POSE_TELEPORTED)) {
        REQUIRE(!level_crosses_wall(&self->level, before->position, pose->position));
    }
}

static void tick(game *self, float seconds) {
    cai_pose before[GAME_MAX_OBJECTS];
    cai_pose after[GAME_MAX_OBJECTS];
    uint32_t count = 0;
    cai_world_get_poses(self->world, before, sizeof *before, GAME_MAX_OBJECTS, NULL);
    if (cai_tick(self->world, seconds) != CAI_OK) {
        REQUIRE(!isfinite(seconds) || seconds < 0);
        return;
    }
    cai_world_get_poses(self->world, after, sizeof *after, GAME_MAX_OBJECTS, &count);
    for (uint32_t i = 0; i < count; i++) {
        check_pose(self, &before[i], &after[i]);
    }
    cai_world_get_events(self->world, 0, NULL, sizeof(cai_event), 0, &count);
    for (uint32_t i = 0; i < count; i++) {
        cai_event event;
        cai_world_get_events(self->world, i, &event, sizeof event, 1, NULL);
        pair_zone_event(self, &event);
    }
}

static void move_to_new_world(game *self) {
    uint64_t hash = hash_of(self);
    uint64_t size = 0;
    REQUIRE(cai_world_save(self->world, NULL, 0, &size) == CAI_OK);
    void *snapshot = malloc(size);
    REQUIRE(cai_world_save(self->world, snapshot, size, &size) == CAI_OK);
    cai_world_desc desc = cai_default_world_desc();
    cai_world_get_desc(self->world, &desc);
    cai_world_destroy(self->world);
    REQUIRE(cai_world_create(&desc, &self->world) == CAI_OK);
    REQUIRE(cai_world_restore(self->world, snapshot, size) == CAI_OK);
    REQUIRE(hash_of(self) == hash);
    free(snapshot);
}

static void take_turn(game *self) {
    uint32_t choice = game_pick(self, 32);
    if (choice < 6) {
        for (uint32_t ticks = 1 + game_pick(self, 24); ticks > 0; ticks--) {
            tick(self, 1.0F / 60);
        }
    } else if (choice == 6 && self->rules.hostile) {
        tick(self, game_wild_number(game_pick(self, 256)));
        cai_debug_line lines[16];
        cai_world_get_debug_lines(self->world, CAI_DEBUG_ALL, lines, sizeof *lines, COUNT_OF(lines), NULL);
    } else if (choice == 7) {
        if (self->rules.restores) {
            move_to_new_world(self);
        }
    } else {
        uint64_t hash = hash_of(self);
        REQUIRE(game_call(self) == CAI_OK || hash_of(self) == hash);
    }
}

static void close_all_zones(game *self) {
    uint64_t zones[GAME_MAX_OBJECTS];
    uint32_t count = 0;
    cai_world_get_ids(self->world, CAI_KIND_ZONE, zones, GAME_MAX_OBJECTS, &count);
    for (uint32_t i = 0; i < count; i++) {
        REQUIRE(cai_zone_destroy(self->world, (cai_zone){zones[i]}) == CAI_OK);
    }
    tick(self, self->rules.hostile ? 0.25F : 1.0F / 60);
    REQUIRE(self->visit_count == 0);
}

uint64_t game_play(const uint8_t *bytes, size_t size, game_rules rules) {
    game self = {.rules = rules, .next = bytes, .end = bytes + size};
    begin(&self);
    while (self.next < self.end) {
        take_turn(&self);
    }
    close_all_zones(&self);
    uint64_t hash = hash_of(&self);
    cai_world_destroy(self.world);
    return hash;
}
