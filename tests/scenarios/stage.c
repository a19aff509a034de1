#include "stage.h"

void use_plain_species(test_rig *rig) {
    cai_species_desc species = cai_default_species_desc(rig->world);
    species.personality = 0;
    rig_use_species(rig, &species);
}

cai_creature add_standing(test_rig *rig, cai_vec3 position) {
    cai_creature creature = rig_add_walker(rig, position, EAST, CAI_BIAS_NONE);
    assert_ok(rig, cai_creature_stop(rig->world, creature));
    return creature;
}

cai_creature add_going(test_rig *rig, cai_vec3 from, cai_vec3 to, uint32_t gait) {
    cai_creature creature = rig_add_walker(rig, from, xz(to.x - from.x, to.z - from.z), CAI_BIAS_NONE);
    assert_ok(rig, cai_creature_go_to(rig->world, creature, &to, gait));
    return creature;
}

cai_creature add_follower(test_rig *rig, cai_vec3 start, cai_vec3 end) {
    const cai_vec3 nodes[] = {start, times(plus(start, end), 0.5F), end};
    cai_path_desc path = cai_default_path_desc(rig->world);
    path.target = rig->player;
    cai_creature_desc desc = rig_creature_desc(rig, start, minus(end, start));
    assert_ok(rig, cai_path_create(rig->world, &path, nodes, COUNT_OF(nodes), NULL, 0, &desc.path));
    return rig_add(rig, &desc);
}

cai_zone add_zone(test_rig *rig, uint32_t role, cai_vec3 centre, cai_vec3 half_size) {
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.role = role;
    desc.position = centre;
    desc.half_size = half_size;
    cai_zone zone;
    assert_ok(rig, cai_zone_create(rig->world, &desc, NULL, &zone));
    return zone;
}

void build_t_junction(test_level *level) {
    const cai_vec3 outline[] = {xz(-1, -1), xz(6, -1), xz(6, -9), xz(8, -9), xz(8, 9),
                                xz(6, 9),   xz(6, 1),  xz(-1, 1), xz(-1, -1)};
    level_walls(level, outline, COUNT_OF(outline));
}

cai_herd_desc player_herd_desc(test_rig *rig) {
    cai_herd_desc desc = cai_default_herd_desc(rig->world);
    desc.target = rig->player;
    return desc;
}

static cai_vec3 position_of(const test_rig *rig, cai_actor actor) {
    cai_actor_desc desc = {.struct_size = sizeof desc};
    assert_ok(rig, cai_actor_get_desc(rig->world, actor, &desc));
    return desc.position;
}

void add_member(test_rig *rig, test_herd *herd, cai_vec3 position) {
    cai_creature_desc desc = rig_creature_desc(rig, position, EAST);
    desc.herd = herd->handle;
    assert_at_most(herd->count, MAX_MEMBERS - 1);
    herd->members[herd->count++] = rig_add(rig, &desc);
}

test_herd add_herd(test_rig *rig, const cai_herd_desc *desc, uint32_t count) {
    test_herd herd = {0};
    assert_ok(rig, cai_herd_create(rig->world, desc, &herd.handle));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / 4;
        cai_vec3 offset = times(xz(-2 - (float)row, (float)(i % 4) - 1.5F), desc->spacing);
        add_member(rig, &herd, plus(position_of(rig, desc->target), offset));
    }
    return herd;
}

test_herd add_resting_herd(test_rig *rig, uint32_t pattern, uint32_t count) {
    rig_add_player(rig, xz(0, 0));
    cai_herd_desc desc = player_herd_desc(rig);
    desc.pattern = pattern;
    test_herd herd = add_herd(rig, &desc, count);
    run_until_resting(rig, &herd, 20);
    rig_forget(rig);
    return herd;
}

cai_herd_status herd_status(const test_rig *rig, const test_herd *herd) {
    cai_herd_status status = {.struct_size = sizeof status};
    assert_ok(rig, cai_herd_get_status(rig->world, herd->handle, &status));
    return status;
}

void run_until_resting(test_rig *rig, const test_herd *herd, float seconds) {
    double start = rig->time;
    do {
        rig_run(rig, 0.1F);
    } while (!herd_status(rig, herd).resting && rig->time < start + 60);
    double seconds_until_rest = rig->time - start;
    assert_at_most(seconds_until_rest, seconds + 0.001);
}

float nearest_member(const test_rig *rig, const test_herd *herd, cai_vec3 point) {
    float nearest = INFINITY;
    for (uint32_t i = 0; i < herd->count; i++) {
        nearest = fminf(nearest, apart(rig_position(rig, herd->members[i]), point));
    }
    return nearest;
}

float furthest_member(const test_rig *rig, const test_herd *herd, cai_vec3 point) {
    float furthest = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        furthest = fmaxf(furthest, apart(rig_position(rig, herd->members[i]), point));
    }
    return furthest;
}

void assert_formed(const test_rig *rig, const test_herd *herd) {
    cai_herd_desc desc = {.struct_size = sizeof desc};
    cai_offset offsets[MAX_MEMBERS];
    assert_ok(rig, cai_herd_get_desc(rig->world, herd->handle, &desc));
    assert_ok(rig, cai_herd_preview_pattern(rig->world, &desc, offsets, herd->count));
    cai_herd_status status = herd_status(rig, herd);
    assert_near(status.members, herd->count, 0);
    assert_at_most(status.lost_members, 0);
    assert_at_most(status.narrowed, 0);

    float pattern_radius = 0;
    for (uint32_t i = 0; i < herd->count; i++) {
        cai_vec3 place = rig_status(rig, herd->members[i]).destination;
        float distance_from_place = distance_between(rig_position(rig, herd->members[i]), place);
        assert_at_most(distance_from_place, 0.25);
        for (uint32_t j = 0; j < i; j++) {
            float between_places = apart(place, rig_status(rig, herd->members[j]).destination);
            assert_at_least(between_places, 0.9 * desc.spacing);
        }
        pattern_radius = fmaxf(pattern_radius, hypotf(offsets[i].forward, offsets[i].left));
    }
    cai_vec3 target = position_of(rig, desc.target);
    assert_at_most(furthest_member(rig, herd, target), desc.distance + 2 * pattern_radius + 1.5);
}

bool has_floor_under(test_rig *rig, cai_vec3 feet) {
    const cai_ray down = {.origin = plus(feet, xyz(0, 0.3F, 0)), .direction = xyz(0, -1, 0), .length = 0.6F};
    cai_hit hit = {0};
    level_raycast(&rig->level, &down, &hit);
    return hit.status == CAI_HIT_SURFACE;
}

void assert_all_on_the_floor(test_rig *rig) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        cai_vec3 feet = rig->bodies[i].pose.position;
        if (!has_floor_under(rig, feet)) {
            fail_msg("At %.2f s there is no floor at (%.3f, %.3f, %.3f)", rig->time, feet.x, feet.y, feet.z);
        }
    }
}
