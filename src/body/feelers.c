#include "body/feelers.h"

#include "base/trig.h"
#include "body/ground.h"
#include "body/rows.h"
#include "body/separation.h"
#include "body/stances.h"
#include "body/strip.h"
#include "body/walls.h"

#define ALL_ROUND_RANGE 2.0F // radii
#define ALL_ROUND_RAYS 6
#define MAX_ROUNDS 7 // of feeling and resolving, in one step

#define REASONS_TO_FEEL (CAI_MUST_FEEL | CAI_WAITS_FOR_RAYS) // besides being off its strip

enum verdict {
    VERDICT_GO,
    VERDICT_WAIT,
    VERDICT_HELD
};

static inline float eye_of(const cai_bodies *bodies, uint32_t row) {
    return bodies->before[row].z + cai_breed_of(bodies, row)->eye_height;
}

static enum verdict learn(cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                          cai_view view) {
    if (!view.known) {
        return VERDICT_WAIT;
    }
    if (view.distance == 0) {
        return VERDICT_HELD; // from inside a solid, a ray says nothing of its surface
    }
    cai_learn_walls(bodies, row, origin, direction, &view);
    return VERDICT_GO;
}

static enum verdict feel_along(cai_bodies *bodies, uint32_t row, cai_vec2 origin, cai_vec2 direction,
                               float range) {
    return learn(bodies, row, origin, direction, cai_cast_at_walls(bodies, row, origin, direction, range));
}

static bool feel_all_round(cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    for (int i = 0; i < ALL_ROUND_RAYS; i++) {
        cai_vec2 direction =
            cai_rotate(stance->heading, cai_direction(2 * CAI_PI * (float)i / ALL_ROUND_RAYS));
        if (feel_along(bodies, row, stance->at, direction, ALL_ROUND_RANGE * stance->radius) ==
            VERDICT_WAIT) {
            return false;
        }
    }
    cai_set_flag(bodies, row, CAI_NEW_HERE, false);
    return true;
}

static inline cai_vec2 origin_of(const cai_four_rays *rays, size_t lane) {
    return (cai_vec2){rays->origin_x[lane], rays->origin_y[lane]};
}

static inline cai_vec2 direction_of(const cai_four_rays *rays, size_t lane) {
    return (cai_vec2){rays->direction_x[lane], rays->direction_y[lane]};
}

static enum verdict learn_from_answer(cai_bodies *bodies, uint32_t row, const cai_four_rays *rays,
                                      size_t lane, const cai_ray *ray, cai_hit *hit) {
    cai_echo echo = {.distance = rays->range[lane]};
    cai_view view = {.known = cai_read_answer(bodies, row, ray, hit, &echo), .distance = echo.distance};
    if (echo.hit) {
        cai_line line = {cai_lift(origin_of(rays, lane), eye_of(bodies, row)),
                         cai_lift(direction_of(rays, lane), 0), rays->range[lane]};
        view = cai_read_wall_hit(bodies, row, CAI_RAY_WALL, &line, &echo);
    }
    return learn(bodies, row, origin_of(rays, lane), direction_of(rays, lane), view);
}

// Only the first ray starts at the centre, so only that can show the body to be inside a solid.
static inline bool ends_strip(enum verdict verdict, const cai_four_rays *rays, const cai_aims *aims) {
    return verdict == VERDICT_WAIT || (verdict == VERDICT_HELD && rays == aims->rays);
}

static enum verdict cast_each(cai_bodies *bodies, uint32_t row, const cai_aims *aims, size_t lane) {
    for (size_t i = 0; i < CAI_MOST_AIMS && cai_needs_ray(aims, lane, i); i++) {
        const cai_four_rays *rays = &aims->rays[i];
        enum verdict verdict =
            feel_along(bodies, row, origin_of(rays, lane), direction_of(rays, lane), rays->range[lane]);
        if (ends_strip(verdict, rays, aims)) {
            return verdict;
        }
    }
    return VERDICT_GO;
}

// The same for level rays that are neither rationed nor recorded. What they have in common is worked out
// once, and a miss in the open is not read.
static CAI_INLINED enum verdict cast_plainly(cai_bodies *bodies, uint32_t row, const cai_aims *aims,
                                             size_t lane) {
    const cai_frame *frame = &bodies->frame;
    cai_ray ray;
    cai_start_ray(bodies, row, CAI_RAY_WALL, &ray);
    ray.origin.y = ray.origin.z = frame->planar ? 0 : eye_of(bodies, row) * frame->units_per_metre;
    ray.direction.y = ray.direction.z = 0;
    uint64_t *tally = &bodies->tallies[row / CAI_CHUNK_ROWS].rays[CAI_RAY_WALL];
    bool attentive = cai_has_flag(bodies, row, CAI_HAS_WALLS);
    CAI_UNROLLED
    for (size_t i = 0; i < CAI_MOST_AIMS; i++) {
        if (!cai_needs_ray(aims, lane, i)) {
            break;
        }
        const cai_four_rays *rays = &aims->rays[i];
        cai_aim_level_ray(frame, origin_of(rays, lane), direction_of(rays, lane), rays->range[lane], &ray);
        cai_hit hit;
        ++*tally;
        cai_call_host(&bodies->caster, &ray, &hit);
        if (hit.status != CAI_HIT_NONE || attentive) {
            enum verdict verdict = learn_from_answer(bodies, row, rays, lane, &ray, &hit);
            if (ends_strip(verdict, rays, aims)) {
                return verdict;
            }
            attentive = cai_has_flag(bodies, row, CAI_HAS_WALLS);
        }
    }
    return VERDICT_GO;
}

static CAI_INLINED enum verdict feel_strip(cai_bodies *bodies, uint32_t row, const cai_aims *aims,
                                           size_t lane) {
    bool plain = !bodies->caster.rationed && !bodies->caster.records &&
                 (bodies->flat || cai_equal(bodies->footings[row].under.slope, (cai_vec2){0, 0}));
    enum verdict verdict = plain ? cast_plainly(bodies, row, aims, lane) : cast_each(bodies, row, aims, lane);
    if (verdict != VERDICT_GO) {
        return verdict;
    }
    if (!bodies->flat && !cai_has_flag(bodies, row, CAI_FALLING) &&
        !cai_feel_floor(bodies, row, direction_of(aims->rays, lane), aims->length[lane],
                        cai_has_flag(bodies, row, CAI_SWEEPS_LEFT) ? 1 : -1, aims->tight >> lane & 1)) {
        return VERDICT_WAIT;
    }
    cai_claim_strip(bodies, row, aims, lane);
    return VERDICT_GO;
}

// A move that is longer than a strip was felt for its whole length, but only along its line.
static bool is_covered(const cai_bodies *bodies, uint32_t row, float felt_length) {
    const cai_motion *motion = &bodies->motion;
    cai_vec2 start = bodies->before[row].at;
    cai_vec2 at = bodies->now[row].at;
    cai_vec2 direction = {motion->felt_dx[row], motion->felt_dy[row]};
    float surplus = cai_clamp(cai_dot(cai_sub(at, start), direction), 0, felt_length);
    return cai_equal(at, start) || cai_on_strip(motion, row, cai_advance(at, direction, -surplus));
}

// What the rays find may change the move, and the changed move may need rays again.
static enum verdict revise_move(cai_bodies *bodies, uint32_t row, float felt_length) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
        cai_doubt doubt = {CAI_NO_INDEX, 0};
        if (cai_has_flag(bodies, row, CAI_HAS_WALLS) || round > 0) {
            doubt = cai_resolve_move(bodies, row);
        }
        if (doubt.wall != CAI_NO_INDEX && round < MAX_ROUNDS - 3) {
            if (!cai_confirm_wall(bodies, row, doubt.wall, doubt.fraction)) {
                return VERDICT_WAIT;
            }
            continue;
        }
        if (is_covered(bodies, row, felt_length)) {
            return VERDICT_GO;
        }
        cai_aims aims;
        cai_aim_strips(bodies, (const uint32_t[]){row, row, row, row}, &aims);
        enum verdict verdict = feel_strip(bodies, row, &aims, 0);
        if (verdict != VERDICT_GO || !cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
            return verdict;
        }
        felt_length = aims.length[0];
    }
    return VERDICT_HELD;
}

static enum verdict feel_warily(cai_bodies *bodies, uint32_t row) {
    bool ready = (bodies->flat || cai_check_footing(bodies, row)) &&
                 (!cai_has_flag(bodies, row, CAI_NEW_HERE) || feel_all_round(bodies, row));
    cai_set_flag(bodies, row, REASONS_TO_FEEL, false);
    return ready ? revise_move(bodies, row, 0) : VERDICT_WAIT;
}

static inline enum verdict feel_move(cai_bodies *bodies, uint32_t row, const cai_aims *aims, size_t lane) {
    if (cai_has_flag(bodies, row, REASONS_TO_FEEL | CAI_NEW_HERE) ||
        (!bodies->flat && bodies->footings[row].bits != CAI_FOOTING_FOUND)) {
        return feel_warily(bodies, row);
    }
    // It is only off its strip.
    if (aims->length[lane] <= 0) {
        return VERDICT_GO;
    }
    enum verdict verdict = feel_strip(bodies, row, aims, lane);
    return verdict == VERDICT_GO && cai_has_flag(bodies, row, CAI_HAS_WALLS)
               ? revise_move(bodies, row, aims->length[lane])
               : verdict;
}

// False if its move passes the world's end. Near there it is left no strip, so that each move is checked.
static bool keep_within_world(cai_bodies *bodies, uint32_t row) {
    float furthest = cai_max(fabsf(bodies->now[row].at.x), fabsf(bodies->now[row].at.y));
    if (furthest > CAI_MAX_COORDINATE - 2 * bodies->motion.felt_reach[row]) {
        bodies->motion.felt_reach[row] = 0;
    }
    return furthest <= CAI_MAX_COORDINATE;
}

static void stay(cai_bodies *bodies, uint32_t row, enum verdict why) {
    cai_stance *now = &bodies->now[row];
    now->at = bodies->before[row].at;
    now->speed = 0;
    if (cai_has_flag(bodies, row, CAI_NEW_HERE)) {
        now->heading = bodies->before[row].heading;
    }
    bodies->motion.drive[row] = cai_max(bodies->motion.drive[row] - 2 * bodies->motion.acceleration[row], 0);
    cai_set_flag(bodies, row, CAI_AWAKE | (why == VERDICT_WAIT ? CAI_WAITS_FOR_RAYS : CAI_HELD), true);
}

// Those that have moved off their strips, and those that have another reason. Returns how many, and repeats
// the last to fill its group.
static uint32_t list_blind(const cai_bodies *bodies, uint32_t first, uint32_t end,
                           uint32_t rows[CAI_CHUNK_ROWS]) {
    const uint32_t present = cai_flags_among(bodies, first, end);
    if (!(present & (CAI_AWAKE | REASONS_TO_FEEL))) {
        return 0;
    }
    const cai_motion motion = bodies->motion;
    const cai_stance *now = bodies->now;
    const uint16_t *flags = bodies->flags;
    const uint32_t start = first - first % 4;
    uint8_t blind[CAI_CHUNK_ROWS / 4] = {0};
    for (size_t row = start, i = 0; row < end; row += 4, i++) {
        cai_mask4 on_strips = cai_on_strips(&motion, row, CAI_LOAD_PAIRS(now + row, at));
        blind[i] = (uint8_t)cai_lane_bits(cai_unless(cai_have_flags(flags + row, CAI_AWAKE), on_strips));
    }
    const uint32_t groups = (end - start + 3) / 4;
    for (size_t i = 0; (present & REASONS_TO_FEEL) && i < groups; i++) {
        blind[i] |= (uint8_t)cai_lanes_with(cai_load_flags(flags + start + 4 * i), REASONS_TO_FEEL);
    }
    blind[0] &= (uint8_t)~cai_first_lanes(first - start);
    blind[groups - 1] &= (uint8_t)cai_first_lanes(end - start - 4 * (groups - 1));
    uint16_t offsets[CAI_CHUNK_ROWS + 4];
    uint16_t *listed = offsets;
    for (uint32_t i = 0; i < groups; i++) {
        listed = cai_append_lanes(listed, 4 * i, blind[i]);
    }
    uint32_t count = (uint32_t)(listed - offsets);
    for (uint32_t i = 0; i < count || i % 4 != 0; i++) {
        rows[i] = start + offsets[cai_min_u32(i, count - 1)];
        cai_prefetch(&bodies->traits[rows[i]], 1);
        cai_prefetch(&bodies->pool.ids[rows[i]], 1);
        cai_prefetch(&bodies->user_data[rows[i]], 1);
    }
    return count;
}

void cai_feel_moves(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t rows[CAI_CHUNK_ROWS];
    const uint32_t *stop = rows + list_blind(bodies, first, end, rows);
    for (const uint32_t *group = rows; group < stop; group += 4) {
        cai_aims aims;
        cai_aim_strips(bodies, group, &aims);
        for (size_t lane = 0; lane < 4 && group + lane < stop; lane++) {
            enum verdict verdict = feel_move(bodies, group[lane], &aims, lane);
            if (aims.far_out && !keep_within_world(bodies, group[lane])) {
                verdict = VERDICT_HELD;
            }
            if (verdict != VERDICT_GO) {
                stay(bodies, group[lane], verdict);
            }
        }
    }
}
