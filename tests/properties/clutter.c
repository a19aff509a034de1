#include "clutter.h"

#include "cast.h"

/* Each shape is built along X round the origin. */
typedef void shape_fn(test_rig *rig, const test_clutter *c);

static float length(test_rig *rig, const test_clutter *c, float low, float high) {
    return c->scale * rig_random(rig, low, high);
}

static float thin(test_rig *rig, const test_clutter *c) {
    return c->thin * rig_random(rig, 1, 1.5F);
}

/* Of the underside of something thin that meets the body between its step and its head. */
static float body_height(test_rig *rig, const test_clutter *c) {
    return rig_random(rig, 0.32F * c->scale, c->height - c->thin);
}

static void add_block(test_rig *rig, float half_x, float half_z, float bottom, float top) {
    level_solid(&rig->level, xyz(-half_x, bottom, -half_z), xyz(half_x, top, half_z));
}

static void post(test_rig *rig, const test_clutter *c) {
    float half = thin(rig, c) / 2;
    add_block(rig, half, half, 0, rig_random(rig, 0.45F * c->scale, 2 * c->height));
}

static void low_wall(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.5F, 2);
    float thickness = length(rig, c, 0.01F, 0.3F);
    add_block(rig, half, thickness / 2, 0, length(rig, c, 0.4F, 0.7F));
}

static void rail(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.5F, 2);
    float bottom = body_height(rig, c);
    add_block(rig, half, c->thin / 2, bottom, bottom + thin(rig, c));
}

static void pickets(test_rig *rig, const test_clutter *c) {
    float pitch = length(rig, c, 0.15F, 0.5F);
    for (int i = -3; i < 3; i++) {
        level_solid(&rig->level, xz(pitch * (float)i, 0),
                    xyz(pitch * (float)i + c->thin, c->height, c->thin));
    }
}

static void lintel(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.5F, 2);
    add_block(rig, half, c->thin, c->height * rig_random(rig, 0.6F, 1.1F), 2 * c->height);
}

static void hanging_bar(test_rig *rig, const test_clutter *c) {
    float half = thin(rig, c) / 2;
    add_block(rig, half, half, body_height(rig, c), 2 * c->height);
}

static void table(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.4F, 1);
    float bottom = body_height(rig, c);
    add_block(rig, half, half, bottom, bottom + c->thin);
    add_block(rig, c->thin, c->thin, 0, bottom);
}

static void brace(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.3F, 2);
    float side = thin(rig, c);
    level_beam(&rig->level, xz(-half, 0), xyz(half, 1.5F * c->height, 0), side, side);
}

/* A ramp or a steep face from one side, and an overhang from the other. */
static void leaning_slab(test_rig *rig, const test_clutter *c) {
    const float run = length(rig, c, 1.5F, 3);
    cai_vec3 top = turned_about(xz(run, 0), xz(0, 1), rig_random(rig, 10, 80) * DEGREES);
    level_beam(&rig->level, xz(0, 0), top, length(rig, c, 0.8F, 2), c->thin);
}

static void kerb(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.3F, 1.5F);
    add_block(rig, half, half, 0, length(rig, c, 0.05F, 0.25F));
}

static void tumbled_crate(test_rig *rig, const test_clutter *c) {
    float half = length(rig, c, 0.2F, 0.6F);
    add_block(rig, half, half, 0, 2 * half);
    test_solid *crate = level_solid_of(&rig->level, rig->level.last_piece);
    cai_vec3 axis = bearing(rig_random_angle(rig));
    solid_turn(crate, axis, rig_random_angle(rig));
}

test_clutter clutter_open(test_rig *rig) {
    /* The last is a person, twice as tall for its width as the others. */
    const test_clutter sizes[] = {{1, RADIUS, HEIGHT, 0.08F},
                                  {1, RADIUS, HEIGHT, 0.08F},
                                  {0.5F, RADIUS / 2, HEIGHT / 2, 0.04F},
                                  {2, 2 * RADIUS, 2 * HEIGHT, 0.16F},
                                  {1, RADIUS, 2 * HEIGHT, 0.16F}};
    test_clutter c = sizes[rig->seed % COUNT_OF(sizes)];
    cai_species_desc desc = cai_default_species_desc(rig->world);
    desc.radius = c.radius;
    desc.height = c.height;
    desc.step_height *= c.scale;
    desc.max_drop *= c.scale;
    desc.walk_speed *= c.scale;
    desc.run_speed *= c.scale;
    rig_use_species(rig, &desc);
    rig->level.misses_from_inside = rig_random_index(rig, 2);
    float half = YARD_HALF * c.scale;
    for (int side = 0; side < 4; side++) {
        level_solid(&rig->level, xz(half, -half - 1), xyz(half + 1, 10, half + 1));
        level_turn_solids(&rig->level, 90 * DEGREES);
    }
    return c;
}

void clutter_scatter(test_rig *rig, const test_clutter *clutter, int count) {
    shape_fn *const shapes[] = {post,  low_wall, rail,         pickets, lintel,       hanging_bar,
                                table, brace,    leaning_slab, kerb,    tumbled_crate};
    for (int i = 0; i < count; i++) {
        size_t first = rig->level.count;
        shapes[rig_random_index(rig, COUNT_OF(shapes))](rig, clutter);
        cai_vec3 spot = clutter_any_spot(rig, clutter);
        float angle = rig_random_angle(rig);
        for (size_t part = first; part < rig->level.count; part++) {
            test_solid *solid = &rig->level.surfaces[part].solid;
            solid->centre = plus(turned_left(solid->centre, angle), spot);
            solid_turn(solid, xyz(0, 1, 0), angle);
        }
    }
}

cai_vec3 clutter_any_spot(test_rig *rig, const test_clutter *clutter) {
    float half = YARD_HALF * clutter->scale - 1.5F * clutter->radius;
    return jitter(rig, xz(0, 0), half, half);
}

cai_vec3 clutter_free_spot(test_rig *rig, const test_clutter *clutter) {
    for (;;) {
        cai_vec3 spot = clutter_any_spot(rig, clutter);
        if (level_depth(&rig->level, spot, 1.5F * clutter->radius, clutter->height) == 0) {
            return spot;
        }
    }
}
