#include "world/debug.h"

#include "base/trig.h"
#include "behaviour/facing.h"
#include "behaviour/follower/follower.h"
#include "behaviour/herd/member.h"
#include "behaviour/response.h"
#include "body/actors.h"
#include "perception/percepts.h"
#include "route/drawing.h"
#include "world/behaviours.h"

#define CIRCLE_SIDES 12
#define MARK_SIZE 0.15F // metres
// Metres above the floor, so that a renderer's depth test does not hide lines in it.
#define HOVER 0.03F

enum colour {
    WHITE = 0xF0F0F0,
    GREY = 0x909090,
    RED = 0xE04040,
    ORANGE = 0xF09030,
    YELLOW = 0xE8D040,
    GREEN = 0x40C060,
    CYAN = 0x40C8D8,
    BLUE = 0x4880F0,
    VIOLET = 0xB070E8,
};

typedef struct line_pen {
    cai_line_fn take;
    void *user;
    uint32_t layer;
} line_pen;

static void line(const line_pen *pen, cai_point from, cai_point to, uint32_t colour) {
    pen->take(pen->user, from, to, pen->layer, colour);
}

static void floor_line(const line_pen *pen, cai_point from, cai_point to, uint32_t colour) {
    const cai_point up = {0, 0, HOVER};
    line(pen, cai_point_add(from, up), cai_point_add(to, up), colour);
}

static void arrow(const line_pen *pen, cai_point from, cai_vec2 reach, uint32_t colour) {
    floor_line(pen, from, cai_point_add(from, cai_lift(reach, 0)), colour);
}

static void cross(const line_pen *pen, cai_point at, uint32_t colour) {
    for (int side = -1; side <= 1; side += 2) {
        cai_point half = {MARK_SIZE, (float)side * MARK_SIZE, 0};
        floor_line(pen, cai_point_sub(at, half), cai_point_add(at, half), colour);
    }
}

// Through `centre + u`, then `centre + v`.
static void ring(const line_pen *pen, cai_point centre, cai_point u, cai_point v, uint32_t colour) {
    cai_point last = cai_point_add(centre, u);
    for (int i = 1; i <= CIRCLE_SIDES; i++) {
        cai_vec2 turn = cai_direction((float)(i % CIRCLE_SIDES) * (2 * CAI_PI / CIRCLE_SIDES));
        cai_point next =
            cai_point_add(centre, cai_point_add(cai_point_scale(u, turn.x), cai_point_scale(v, turn.y)));
        line(pen, last, next, colour);
        last = next;
    }
}

static void circle(const line_pen *pen, cai_point centre, float radius, uint32_t colour) {
    centre.z += HOVER;
    ring(pen, centre, (cai_point){radius, 0, 0}, (cai_point){0, radius, 0}, colour);
}

static uint32_t body_colour(const cai_sim *sim, uint32_t row) {
    if (!cai_is_creature(&sim->bodies, row)) {
        return WHITE;
    }
    return sim->bodies.traits[row].presence & CAI_IS_ABSENT ? GREY : cai_type_of(sim, row)->colour;
}

static void draw_bodies(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        const cai_stance *stance = &sim->bodies.now[row];
        if (cai_pool_is_live(&sim->bodies.pool, row) && !cai_is_bodiless(&sim->bodies, row)) {
            uint32_t colour = body_colour(sim, row);
            circle(pen, cai_feet(stance), stance->radius, colour);
            arrow(pen, cai_feet(stance), cai_scale(stance->heading, 1.5F * stance->radius), colour);
        }
    }
    for (uint32_t i = 0; i < cai_pool_size(&sim->bodies.actor_pool); i++) {
        const cai_actor_state *actor = &sim->bodies.actors[i];
        if (cai_pool_is_live(&sim->bodies.actor_pool, i) && cai_is_bodiless(&sim->bodies, actor->row)) {
            circle(pen, actor->start, sim->bodies.now[actor->row].radius, WHITE);
        }
    }
}

static void draw_rays(const line_pen *pen, const cai_sim *sim) {
    static const uint32_t by_purpose[CAI_RAY_PURPOSES] = {BLUE, GREY, CYAN, VIOLET, GREEN, WHITE};
    const cai_ray_record *rays = sim->bodies.caster.records;
    for (uint32_t i = 0; i < CAI_COUNT(rays); i++) {
        line(pen, rays[i].from, rays[i].to, rays[i].hit ? RED : by_purpose[rays[i].purpose]);
    }
}

static void draw_walls(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        const cai_walls *walls = &sim->bodies.walls[row];
        float z = sim->bodies.now[row].z;
        for (uint32_t i = 0; i < walls->count; i++) {
            floor_line(pen, cai_lift(walls->items[i].from, z), cai_lift(walls->items[i].to, z),
                       walls->ledges & (1U << i) ? VIOLET : ORANGE);
        }
    }
}

static void draw_herd(const line_pen *pen, const cai_sim *sim, const cai_herd_state *herd) {
    const cai_crumb *crumbs = herd->trail.crumbs;
    for (uint32_t i = 1; i < CAI_COUNT(crumbs); i++) {
        floor_line(pen, crumbs[i - 1].point, crumbs[i].point, GREY);
    }
    circle(pen, herd->centre, MARK_SIZE, WHITE);
    arrow(pen, herd->centre, cai_scale(herd->heading, 4 * MARK_SIZE), WHITE);
    for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
        uint32_t row = herd->rows[place];
        cross(pen, cai_member_destination(sim, row), sim->states[row] == CAI_STATE_LOST ? RED : GREEN);
    }
}

static void draw_herds(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        if (CAI_COUNT(sim->herds[i].trail.crumbs) > 0) {
            draw_herd(pen, sim, &sim->herds[i]);
        }
    }
}

static void draw_graph(const line_pen *pen, const cai_path_state *path) {
    for (uint32_t i = 0; i < CAI_COUNT(path->links); i++) {
        const cai_link *link = &path->links[i];
        floor_line(pen, path->nodes[link->from], path->nodes[link->to],
                   cai_link_is_open(link, path->settings.level_events) ? GREEN : RED);
    }
    for (uint32_t i = 0; i < CAI_COUNT(path->nodes); i++) {
        bool is_end = i == cai_aim_node(path, CAI_AIM_HOME) || i == cai_aim_node(path, CAI_AIM_EXIT);
        cross(pen, path->nodes[i], is_end ? WHITE : GREY);
    }
}

static void draw_paths(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        if (cai_pool_is_live(&sim->paths.pool, i)) {
            draw_graph(pen, &sim->paths.items[i]);
        }
    }
}

// Followers on either side of a closed link see the target at different points.
static void draw_safe_spots(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        if (!cai_behaves_as(sim, row, CAI_BEHAVIOUR_FOLLOWER)) {
            continue;
        }
        const cai_follower *follower = cai_follower_of(sim, row);
        const cai_path_state *path = &sim->paths.items[follower->path];
        if (cai_follower_is(follower, CAI_FOLLOWER_HAS_SEEN)) {
            floor_line(pen, path->target_at, cai_spot_point(path, follower->seen),
                       cai_follower_is(follower, CAI_FOLLOWER_OUT_OF_REACH) ? GREY : YELLOW);
        }
        circle(pen, follower->destination, MARK_SIZE, CYAN);
    }
}

// Bit n of `corner` chooses the side along arm n.
static cai_point corner_of(const cai_volume *box, uint32_t corner) {
    cai_point point = box->centre;
    for (uint32_t arm = 0; arm < 3; arm++) {
        point = cai_point_add(point, cai_point_scale(box->arms[arm], corner >> arm & 1 ? 1 : -1));
    }
    return point;
}

static void draw_box(const line_pen *pen, const cai_volume *box, uint32_t dimensions, uint32_t colour) {
    for (uint32_t corner = 0; corner < 1U << dimensions; corner++) {
        for (uint32_t arm = 0; arm < dimensions; arm++) {
            if (!(corner >> arm & 1)) {
                line(pen, corner_of(box, corner), corner_of(box, corner | 1U << arm), colour);
            }
        }
    }
}

static void draw_sphere(const line_pen *pen, const cai_volume *sphere, uint32_t dimensions, uint32_t colour) {
    float radius = sphere->radius;
    const cai_point arms[3] = {{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}};
    for (uint32_t i = 0; i < (dimensions == 2 ? 1 : 3); i++) {
        ring(pen, sphere->centre, arms[i], arms[(i + 1) % 3], colour);
    }
}

static void draw_zones(const line_pen *pen, const cai_sim *sim) {
    static const uint32_t by_role[CAI_ZONE_GOAL + 1] = {BLUE, RED, GREEN};
    for (uint32_t i = 0; i < cai_pool_size(&sim->zones.pool); i++) {
        const cai_zone_state *zone = &sim->zones.items[i];
        if (cai_pool_is_live(&sim->zones.pool, i)) {
            (zone->volume.radius < 0 ? draw_box
                                     : draw_sphere)(pen, &zone->volume, sim->bodies.frame.planar ? 2 : 3,
                                                    zone->desc.enabled ? by_role[zone->desc.role] : GREY);
        }
    }
}

static void route_line(const void *pen, cai_point from, cai_point to, enum cai_route_line kind) {
    static const uint32_t colours[CAI_DRAWN_KINDS] = {GREY, RED, ORANGE, VIOLET, GREEN, YELLOW};
    floor_line(pen, from, to, colours[kind]);
}

static void draw_route_map(const line_pen *pen, const cai_sim *sim) {
    cai_draw_route_map(&sim->routes, route_line, pen);
}

static void draw_ways(const line_pen *pen, const cai_sim *sim) {
    cai_draw_ways(&sim->routes, &sim->bodies, route_line, pen);
}

static void draw_cone(const line_pen *pen, const cai_sim *sim, uint32_t row, uint32_t colour) {
    const cai_species_desc *species = cai_tuning(&sim->bodies, row);
    cai_vec2 look = cai_look_in_pose(&sim->bodies, row, &sim->life.facings[row].gaze, 1);
    cai_point feet = cai_feet(&sim->bodies.now[row]);
    cai_point last = feet;
    for (int i = 0; i <= CIRCLE_SIDES; i++) {
        cai_vec2 turn = cai_direction(((float)i / CIRCLE_SIDES - 0.5F) * species->sight_angle);
        cai_point next =
            cai_lift(cai_advance(cai_plan(feet), cai_rotate(look, turn), species->sight_range), feet.z);
        floor_line(pen, last, next, colour);
        last = next;
    }
    floor_line(pen, last, feet, colour);
}

static void draw_senses(const line_pen *pen, const cai_sim *sim) {
    for (uint32_t row = 0; sim->life.responses && row < cai_row_count(&sim->bodies); row++) {
        if (cai_is_creature(&sim->bodies, row) && cai_layers_sensed(cai_tuning(&sim->bodies, row))) {
            draw_cone(pen, sim, row, cai_is_reacting(sim, row) ? RED : YELLOW);
        }
        for (uint32_t slot = 0; slot < CAI_MAX_PERCEPTS; slot++) {
            const cai_trace *trace = &sim->life.awareness[row].traces[slot];
            if (cai_is_percept(&sim->life.awareness[row], slot)) {
                cross(pen, trace->place, trace->bits & CAI_TRACE_IN_SIGHT ? RED : ORANGE);
            }
        }
    }
}

void cai_draw_sim(const cai_sim *sim, uint32_t layers, cai_line_fn take, void *user) {
    static const struct {
        uint32_t layer;
        void (*draw)(const line_pen *pen, const cai_sim *sim);
    } drawings[] = {
        {CAI_DEBUG_BODIES, draw_bodies},         {CAI_DEBUG_RAYS, draw_rays},
        {CAI_DEBUG_WALLS, draw_walls},           {CAI_DEBUG_LINKS, draw_paths},
        {CAI_DEBUG_SAFE_SPOTS, draw_safe_spots}, {CAI_DEBUG_PLACES, draw_herds},
        {CAI_DEBUG_ZONES, draw_zones},           {CAI_DEBUG_ROUTE_MAP, draw_route_map},
        {CAI_DEBUG_ROUTES, draw_ways},           {CAI_DEBUG_SENSES, draw_senses},
    };
    for (size_t i = 0; i < sizeof drawings / sizeof *drawings; i++) {
        if (layers & drawings[i].layer) {
            drawings[i].draw(&(line_pen){take, user, drawings[i].layer}, sim);
        }
    }
}
