#include "cast.h"

cai_creature place_walker(test_rig *rig, cai_vec3 position, cai_vec3 heading) {
    cai_species_desc size = cai_default_species_desc(rig->world);
    if (rig->species.id) {
        assert_ok(rig, cai_species_get_desc(rig->world, rig->species, &size));
    }
    assert_at_most(level_depth(&rig->level, position, size.radius, size.height), 0.001);
    return rig_add_walker(rig, position, heading, CAI_BIAS_NONE);
}

cai_creature place_anyhow(test_rig *rig, cai_vec3 position) {
    return place_walker(rig, position, bearing(rig_random_angle(rig)));
}

cai_creature place_standing(test_rig *rig, cai_vec3 position) {
    cai_creature creature = place_anyhow(rig, position);
    assert_ok(rig, cai_creature_stop(rig->world, creature));
    return creature;
}

test_herd place_herd(test_rig *rig, const cai_herd_desc *desc, uint32_t count, uint32_t abreast,
                     cai_vec3 front, cai_vec3 way) {
    test_herd herd = {.count = count};
    assert_at_most(count, MAX_MEMBERS);
    assert_ok(rig, cai_herd_create(rig->world, desc, &herd.handle));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / abreast;
        cai_vec3 aside = times(xz(-way.z, way.x), (float)(i % abreast) - (float)(abreast - 1) / 2);
        herd.members[i] = place_walker(rig, plus(minus(front, times(way, (float)row)), aside), way);
        assert_ok(rig, cai_creature_join(rig->world, herd.members[i], herd.handle));
    }
    return herd;
}

void build_corridor(test_rig *rig, float width) {
    level_solid(&rig->level, xyz(-100, 0, width / 2), xyz(100, 3, width / 2 + 3));
    level_solid(&rig->level, xyz(-100, 0, -width / 2 - 3), xyz(100, 3, -width / 2));
}

cai_vec3 jitter(test_rig *rig, cai_vec3 point, float x, float z) {
    point.x += rig_random(rig, -x, x);
    point.z += rig_random(rig, -z, z);
    return point;
}

bool raised(const test_rig *rig, uint32_t event_type, cai_creature creature) {
    return rig_count_events(rig, event_type, creature) > 0;
}

float depth_now(const test_rig *rig, cai_creature creature) {
    const rig_body *body = rig_body_of(rig, creature);
    return level_depth(&rig->level, body->pose.position, body->radius, body->height);
}

void reset_odometers(test_rig *rig) {
    for (uint32_t i = 0; i < rig->body_count; i++) {
        rig->bodies[i].walked = 0;
    }
}

void assert_arrived(const test_rig *rig, cai_creature creature, cai_vec3 goal, float tolerance) {
    assert_at_most(distance_between(rig_position(rig, creature), goal), tolerance);
    assert_true(raised(rig, CAI_EVENT_ARRIVED, creature));
}

void run_until_all_arrive(test_rig *rig, float seconds) {
    double end = rig->time + seconds - 0.01;
    for (bool all = false; !all && rig->time < end;) {
        rig_run(rig, 0.5F);
        all = true;
        for (uint32_t i = 0; i < rig->body_count; i++) {
            all = all && raised(rig, CAI_EVENT_ARRIVED, rig->bodies[i].pose.creature);
        }
    }
}
