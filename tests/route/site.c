#include "site.h"

#define HALF_THICKNESS 0.1F

static float angle_of(const test_rig *rig) {
    return rig->seed % 4 == 0 ? 0 : 0.73F * (float)rig->seed;
}

cai_vec3 on_site(const test_rig *rig, cai_vec3 point) {
    return turned_left(point, angle_of(rig));
}

cai_vec3 off_site(const test_rig *rig, cai_vec3 point) {
    return turned_left(point, -angle_of(rig));
}

cai_vec3 site_position(const test_rig *rig, cai_creature creature) {
    return off_site(rig, rig_position(rig, creature));
}

level_piece site_solid(test_rig *rig, cai_vec3 low, cai_vec3 high) {
    level_piece piece = level_solid(&rig->level, low, high);
    test_solid *solid = level_solid_of(&rig->level, piece);
    solid_turn(solid, xyz(0, 1, 0), angle_of(rig));
    solid->centre = on_site(rig, solid->centre);
    return piece;
}

level_piece site_wall(test_rig *rig, cai_vec3 from, cai_vec3 to) {
    cai_vec3 half = from.x == to.x ? xz(HALF_THICKNESS, 0) : xz(0, HALF_THICKNESS);
    return site_solid(rig, minus(from, half), plus(plus(to, half), xyz(0, WALL_TOP, 0)));
}

void site_room(test_rig *rig, cai_vec3 low, cai_vec3 high) {
    site_wall(rig, low, xz(high.x, low.z));
    site_wall(rig, low, xz(low.x, high.z));
    site_wall(rig, xz(high.x, low.z), high);
    site_wall(rig, xz(low.x, high.z), high);
}

static void add_doorway(test_rig *rig, cai_vec3 corner, cai_vec3 way, float size, float door) {
    float start = rig_random(rig, 0.5F, size - door - 0.5F);
    site_wall(rig, corner, plus(corner, times(way, start)));
    site_wall(rig, plus(corner, times(way, start + door)), plus(corner, times(way, size)));
}

void site_rooms(test_rig *rig, int per_side, float size, float door) {
    site_room(rig, xz(0, 0), times(xz(size, size), (float)per_side));
    for (int line = 1; line < per_side; line++) {
        for (int room = 0; room < per_side; room++) {
            add_doorway(rig, times(xz((float)line, (float)room), size), xz(0, 1), size, door);
            add_doorway(rig, times(xz((float)room, (float)line), size), xz(1, 0), size, door);
        }
    }
}

cai_creature site_creature(test_rig *rig, cai_vec3 position) {
    return place_standing(rig, on_site(rig, position));
}

cai_creature site_trip(test_rig *rig, cai_vec3 from, cai_vec3 to) {
    cai_creature creature = site_creature(rig, from);
    rig_send(rig, creature, on_site(rig, to), CAI_GAIT_WALK);
    return creature;
}

cai_zone site_zone(test_rig *rig, cai_zone_desc desc) {
    desc.position = on_site(rig, desc.position);
    desc.rotation = (cai_quat){0, sinf(angle_of(rig) / 2), 0, cosf(angle_of(rig) / 2)};
    cai_zone zone;
    assert_ok(rig, cai_zone_create(rig->world, &desc, NULL, &zone));
    return zone;
}

void announce_piece(test_rig *rig, const test_solid *solid) {
    rig_announce(rig, minus(solid->centre, solid_reach(solid)), plus(solid->centre, solid_reach(solid)));
}

cai_world_desc world_desc(const test_rig *rig) {
    cai_world_desc desc = cai_default_world_desc();
    assert_ok(rig, cai_world_get_desc(rig->world, &desc));
    return desc;
}

uint64_t route_rays(const test_rig *rig) {
    return rig->rays_by_purpose[CAI_RAY_ROUTE];
}

void drop_normals(test_rig *rig, const cai_ray *ray, cai_hit *hit) {
    (void)rig, (void)ray;
    hit->normal = xz(0, 0);
}

static void await_report(test_rig *rig, cai_creature creature, float seconds, uint32_t wanted) {
    const uint32_t other = wanted == CAI_EVENT_STUCK ? CAI_EVENT_ARRIVED : CAI_EVENT_STUCK;
    const double end = rig->time + seconds;
    while (rig->time < end && !raised(rig, wanted, creature) && !raised(rig, other, creature)) {
        rig_run(rig, 0.25F);
    }
    rig_run(rig, 1);
    cai_vec3 feet = site_position(rig, creature);
    if (rig_count_events(rig, wanted, creature) != 1 || raised(rig, other, creature) ||
        raised(rig, CAI_EVENT_FELL, creature)) {
        fail_msg("After %.1f s it is at (%.2f, %.2f, %.2f), with %u ARRIVED, %u STUCK and %u FELL", rig->time,
                 feet.x, feet.y, feet.z, rig_count_events(rig, CAI_EVENT_ARRIVED, creature),
                 rig_count_events(rig, CAI_EVENT_STUCK, creature),
                 rig_count_events(rig, CAI_EVENT_FELL, creature));
    }
}

float finish_trip(test_rig *rig, cai_creature creature, cai_vec3 goal, float seconds) {
    await_report(rig, creature, seconds, CAI_EVENT_ARRIVED);
    assert_at_most(distance_between(site_position(rig, creature), goal), 0.3);
    return rig_body_of(rig, creature)->walked;
}

cai_vec3 fail_trip(test_rig *rig, cai_creature creature, float seconds) {
    await_report(rig, creature, seconds, CAI_EVENT_STUCK);
    cai_vec3 feet = site_position(rig, creature);
    rig_run(rig, 2);
    assert_at_most(distance_between(site_position(rig, creature), feet), 0.01);
    assert_int_equal(rig_count_events(rig, CAI_EVENT_STUCK, creature), 1);
    return feet;
}

test_route site_route(test_rig *rig, cai_vec3 from, cai_vec3 to) {
    test_route route = {.info.struct_size = sizeof route.info};
    cai_route_query query = cai_default_route_query(rig->world);
    query.species = rig->species;
    from = on_site(rig, from);
    to = on_site(rig, to);
    assert_ok(rig, cai_route_find(rig->world, &query, &from, &to, &route.info, route.points,
                                  sizeof *route.points, MAX_CORNERS, &route.count));
    assert_at_most(route.count, MAX_CORNERS);
    return route;
}
