#include "body/sharing.h"

#include "body/breed.h"
#include "body/walls.h"

// In radii.
#define PITCH 0.25F       // between the points of a sheet: no more than between the rays of a lane
#define SAME_FLOOR 0.06F  // heights within this share a sheet
#define REGION 16.0F      // the side of a square in which clutter is told of
#define LINE_RANGE 32.0F  // of a line of rays, each way
#define WALL_MARGIN 0.14F // before a hit: over half a pitch, so that a thin wall leaves a point unknown

#define OWN_POINTS 3     // from the centre of a body, along each axis: all these are within it
#define SOUNDING_LEAP 13 // points by which the floor's samples in neighbouring lines are apart

// Charting a patch, and what its lines draw in next door, costs about as many rays as this many lanes. So it
// waits until they have been spent there.
#define BUSY 96
#define LINES_IN_A_TURN 4
#define SPARE_RAYS 12 // in a line, for its floor

// In doubts.
#define COOLING 8 // for each unit of heat
#define REVIEW 16 // between the lanes that a body scans in known space, for unannounced changes
#define TOLD_OF 2 // for which it expects what others have met
#define IDLE 240  // after which a patch is dropped
#define CLUTTER_HEAT 15

#define SPOTS_PER_ROW 4
#define FEWEST_SPOTS 256U

enum topic {
    TOPIC_TRAFFIC,
    TOPIC_CLUTTER,
    TOPIC_LITTER
};

// The chart's disc is 1.35 radii, which covers the body at a strip's end however it strays. The last one
// covered its start.
#define DISC_LEAD 0.8F // radii along the strip

static uint32_t kind_of(const cai_bodies *bodies, uint32_t row) {
    return cai_breed_of(bodies, row)->shape_hash + bodies->traits[row].ray_mask;
}

static inline cai_sheet sheet_at(const cai_bodies *bodies, uint32_t row, float z) {
    const float radius = bodies->now[row].radius;
    const int32_t level = cai_floor_int(z / (SAME_FLOOR * radius) + 0.5F);
    return (cai_sheet){cai_scramble(kind_of(bodies, row) + (uint32_t)level * CAI_GOLDEN), PITCH * radius, z,
                       bodies->traits[row].height};
}

// False unless it stands on level floor, with nothing movable about. A shape cast is cheaper than any chart.
static inline bool find_sheet(const cai_bodies *bodies, uint32_t row, cai_sheet *sheet) {
    if (cai_has_flag(bodies, row, CAI_FALLING | CAI_WATCHFUL | CAI_NEW_HERE) || bodies->caster.shape_cast ||
        (bodies->level_moves && bodies->rides[row].wary > 0)) {
        return false;
    }
    const float z = bodies->now[row].z;
    if (!bodies->flat) {
        const cai_floor *floor = &bodies->footings[row].under;
        const float radius = bodies->now[row].radius;
        if (cai_dot(floor->slope, floor->slope) > cai_square(SAME_FLOOR / LINE_RANGE) ||
            fabsf(floor->point.z - z) > 0.5F * SAME_FLOOR * radius) {
            return false;
        }
    }
    *sheet = sheet_at(bodies, row, z);
    return true;
}

enum cai_freedom cai_freedom_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    const cai_stance *stance = &bodies->before[row];
    cai_sheet sheet;
    if (CAI_COUNT(bodies->free_space.patches) == 0 || !find_sheet(bodies, row, &sheet)) {
        return CAI_SPACE_UNKNOWN;
    }
    cai_vec2 middle = cai_advance(stance->at, direction, DISC_LEAD * stance->radius);
    return cai_freedom_round(&bodies->free_space, &sheet, middle);
}

bool cai_is_known_floor(const cai_bodies *bodies, uint32_t row, cai_point point) {
    if (CAI_COUNT(bodies->free_space.patches) == 0 || !cai_is_within_world(point)) {
        return false;
    }
    const cai_sheet sheet = sheet_at(bodies, row, point.z);
    return cai_freedom_at(&bodies->free_space, &sheet, cai_plan(point)) == CAI_SPACE_EVEN;
}

typedef struct charter {
    cai_memory *memory;
    cai_bodies *bodies;
    uint32_t row;
    cai_sheet sheet;
} charter;

static bool cast(const charter *self, uint32_t purpose, cai_line line, cai_echo *echo) {
    return cai_cast_masked(self->bodies, self->row, self->bodies->traits[self->row].ray_mask, purpose, &line,
                           echo);
}

// How many points a body's rows of rays all pass, going one way from a point and counting it. Negative for
// want of a ray.
static int32_t points_passed(const charter *self, cai_site from, cai_vec2 direction) {
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    const uint32_t rows = self->bodies->frame.planar ? 1 : breed->rows;
    const cai_vec2 origin = cai_site_position(&self->sheet, from);
    float range = LINE_RANGE * breed->tuning.radius;
    uint32_t nearest_row = 0;
    bool met = false;
    for (uint32_t i = 0; i < rows && range > 0; i++) {
        float z = self->sheet.z + breed->lowest + breed->row_spacing * (float)i;
        cai_echo echo;
        if (!cast(self, CAI_RAY_WALL,
                  (cai_line){cai_lift(origin, z), cai_lift(direction, 0),
                             range + CAI_GRAIN * breed->tuning.radius},
                  &echo)) {
            return -1;
        }
        met = echo.hit;
        nearest_row = echo.distance < range - self->sheet.pitch ? i : nearest_row;
        range = cai_min(range, echo.distance);
    }
    if (nearest_row > 0 && !met) {
        const cai_site site = cai_site_before(&self->sheet, cai_advance(origin, direction, range));
        cai_patch *patch = cai_need_patch(self->memory, &self->bodies->free_space, &self->sheet, site);
        if (patch) {
            patch->used_step = (uint32_t)self->bodies->step;
            patch->cluttered = true;
        }
    }
    return (int32_t)floorf((range - WALL_MARGIN * breed->tuning.radius) / self->sheet.pitch) + 1;
}

static bool has_even_floor(const charter *self, cai_site site) {
    const cai_breed *breed = cai_breed_of(self->bodies, self->row);
    const float tolerance = SAME_FLOOR * breed->tuning.radius;
    const cai_point from = cai_lift(cai_site_position(&self->sheet, site), self->sheet.z + breed->lowest);
    cai_echo echo;
    return cast(self, CAI_RAY_GROUND, (cai_line){from, {0, 0, -1}, breed->lowest + tolerance}, &echo) &&
           echo.hit && echo.distance > breed->lowest - tolerance && !echo.surface.movable;
}

// Marks the free points of the line through `site`, and samples its floor once in each patch.
static bool chart_line(const charter *self, cai_site site, uint32_t axis) {
    const cai_vec2 direction = {axis == 0 ? 1.0F : 0.0F, axis == 0 ? 0.0F : 1.0F};
    const int32_t ahead = points_passed(self, site, direction);
    const int32_t behind = ahead > 0 ? points_passed(self, site, cai_negate(direction)) : 0;
    if (behind <= 0) {
        return false;
    }
    const int32_t sounded = cai_patch_offset(cai_patch_offset(site.at[1 - axis]) * SOUNDING_LEAP);
    const int32_t end = site.at[axis] + ahead;
    const int32_t first = site.at[axis] - (behind - 1);
    cai_patch *patch = NULL;
    for (site.at[axis] = first; site.at[axis] < end; site.at[axis]++) {
        if (site.at[axis] == first || cai_patch_offset(site.at[axis]) == 0) {
            patch = cai_need_patch(self->memory, &self->bodies->free_space, &self->sheet, site);
        }
        if (patch) {
            patch->used_step = (uint32_t)self->bodies->step;
            cai_pass_site(patch, site, axis);
        }
        if (patch && cai_patch_offset(site.at[axis]) == sounded && !self->bodies->flat && !patch->uneven) {
            patch->uneven = !has_even_floor(self, site);
        }
    }
    return true;
}

// A line must start in free space: within the body, or beside it where a line along the other axis has
// passed.
static bool chart_next_line(const charter *self, uint32_t turn) {
    const cai_free_space *space = &self->bodies->free_space;
    const cai_site centre = cai_site_before(&self->sheet, self->bodies->now[self->row].at);
    const uint32_t lines = CAI_DISC_SIZE + 4;
    for (uint32_t i = 0; i < 2 * lines; i++) {
        const uint32_t axis = (i + turn) % 2;
        const int32_t aside = (int32_t)((i / 2 + turn / 2) % lines) + 1 - (int32_t)lines / 2;
        cai_site site = centre;
        site.at[1 - axis] += aside;
        const uint32_t passed = cai_axes_passed(space, &self->sheet, site);
        const bool own = aside > -OWN_POINTS && aside <= OWN_POINTS;
        if (!(passed >> axis & 1) && (own || passed != 0)) {
            return chart_line(self, site, axis);
        }
    }
    return false;
}

static bool can_afford_line(const charter *self) {
    const cai_caster *caster = &self->bodies->caster;
    return !caster->rationed ||
           caster->rays_left >= 2U * cai_breed_of(self->bodies, self->row)->rows + SPARE_RAYS;
}

// `patch` is the body's, or NULL. One that lines have crossed from next door is half done.
static bool is_busy(const charter *self, cai_patch *patch, cai_site site, uint32_t lanes) {
    cai_free_space *space = &self->bodies->free_space;
    if (!patch) {
        const uint32_t hash = cai_hash_place(self->sheet.id + TOPIC_TRAFFIC, cai_patch_place(site));
        if (cai_heat_spot(space, hash, lanes, BUSY) < BUSY) {
            return false;
        }
        cai_heat_spot(space, hash, 0, 0);
        patch = cai_need_patch(self->memory, space, &self->sheet, site);
        lanes = BUSY;
    }
    if (patch) {
        patch->used_step = (uint32_t)self->bodies->step;
        patch->traffic = (uint16_t)cai_min_u32(patch->traffic + lanes, BUSY);
    }
    return patch && patch->traffic >= BUSY / 2;
}

static void chart_lines(const charter *self) {
    uint32_t turn = cai_scramble((uint32_t)self->bodies->step + self->row) >> 8;
    for (uint32_t lines = 0; lines < LINES_IN_A_TURN && can_afford_line(self); lines++) {
        if (!chart_next_line(self, turn + lines)) {
            return;
        }
    }
}

// A wall or ledge that the body has found in free space came unannounced.
static void correct_chart(const charter *self) {
    const cai_walls *walls = &self->bodies->walls[self->row];
    const cai_free_space *space = &self->bodies->free_space;
    for (uint32_t i = 0; i < 2U * walls->count; i++) {
        const cai_wall seen = cai_seen_part(&walls->items[i / 2]);
        const cai_vec2 at = i % 2 ? seen.to : seen.from;
        if (!cai_is_within_world(cai_lift(at, 0)) || !cai_is_free(cai_freedom_at(space, &self->sheet, at))) {
            continue;
        }
        cai_patch *patch = cai_find_patch(space, &self->sheet, cai_site_before(&self->sheet, at));
        if (walls->ledges >> i / 2 & 1) {
            patch->uneven = true;
        } else {
            cai_clear_patch(patch, cai_patch_extent(patch));
        }
    }
}

// Tells the four regions nearest to the body if it has `seen` something. Returns whether its own has been
// told.
static bool exchange_news(cai_bodies *bodies, uint32_t row, enum topic topic, bool seen) {
    const cai_stance *now = &bodies->now[row];
    const cai_sheet regions = {.id = kind_of(bodies, row) + topic, .pitch = REGION * now->radius};
    for (uint32_t corner = 0; seen && corner < 4; corner++) {
        cai_vec2 offset = {corner % 2 ? 0.5F : -0.5F, corner / 2 ? 0.5F : -0.5F};
        cai_site region = cai_site_before(&regions, cai_advance(now->at, offset, regions.pitch));
        cai_heat_spot(&bodies->free_space, cai_hash_place(regions.id, region), CLUTTER_HEAT, CLUTTER_HEAT);
    }
    return cai_heat_of(&bodies->free_space, cai_hash_place(regions.id, cai_site_before(&regions, now->at))) >
           0;
}

static void take_turn(cai_memory *memory, cai_bodies *bodies, uint32_t row, uint32_t doubts) {
    cai_lane *lane = &bodies->lanes[row];
    if (exchange_news(bodies, row, TOPIC_CLUTTER, lane->news & CAI_SAW_CLUTTER)) {
        lane->clutter = (uint8_t)cai_max_u32(lane->clutter, TOLD_OF);
    }
    if (exchange_news(bodies, row, TOPIC_LITTER, lane->news & CAI_SAW_LITTER)) {
        lane->litter = (uint8_t)cai_max_u32(lane->litter, TOLD_OF);
    }
    const uint32_t lanes = lane->opened;
    lane->opened = 0;
    lane->news &= (uint8_t) ~(CAI_SAW_CLUTTER | CAI_SAW_LITTER);
    lane->news |= (doubts + row) % REVIEW == 0 ? CAI_REVIEW_DUE : 0;
    charter self = {memory, bodies, row, {0}};
    if (!find_sheet(bodies, row, &self.sheet)) {
        return;
    }
    const cai_site site = cai_site_before(&self.sheet, bodies->now[row].at);
    cai_patch *patch = cai_find_patch(&bodies->free_space, &self.sheet, site);
    if (patch) {
        patch->used_step = (uint32_t)bodies->step;
        correct_chart(&self);
    }
    if (lanes > 0 && is_busy(&self, patch, site, lanes)) {
        chart_lines(&self);
    }
}

// A table of another size starts cold. Without the memory for it, bodies share less.
static void size_hot_spots(cai_memory *memory, cai_bodies *bodies) {
    cai_free_space *space = &bodies->free_space;
    uint32_t wanted = FEWEST_SPOTS;
    while (wanted < CAI_MAX_HOT_SPOTS && wanted < SPOTS_PER_ROW * cai_row_count(bodies)) {
        wanted *= 2;
    }
    if (CAI_COUNT(space->hot_spots) != wanted) {
        cai_array_set_count(space->hot_spots, 0);
        (void)CAI_EXTEND(memory, space->hot_spots, wanted);
    }
}

void cai_share_knowledge(cai_memory *memory, cai_bodies *bodies) {
    const uint32_t period = cai_doubt_period(bodies);
    const uint32_t doubts = (uint32_t)(bodies->step / period);
    size_hot_spots(memory, bodies);
    if (bodies->step % period == 0 && doubts % COOLING == 0) {
        cai_cool_spots(&bodies->free_space);
        cai_drop_idle_patches(memory, &bodies->free_space, (uint32_t)bodies->step, IDLE * period);
    }
    for (uint32_t row = (uint32_t)(bodies->step % period); row < cai_row_count(bodies); row += period) {
        if (cai_has_flag(bodies, row, CAI_AWAKE) && cai_is_creature(bodies, row)) {
            take_turn(memory, bodies, row, doubts);
        }
    }
}
