#include "body/feelers.h"

#include "base/trig.h"
#include "body/ground.h"
#include "body/lane.h"
#include "body/rows.h"
#include "body/separation.h"
#include "body/sharing.h"
#include "body/stances.h"
#include "body/strip.h"
#include "body/touch.h"
#include "body/walls.h"

// In radii.
#define SPOKE_RANGE 2.0F
#define WHISKER_RANGE 7.0F
#define SHOULDER_AIM 0.9F  // ahead, where a ray from within the lane crosses the shoulder's way
#define DRIFT 0.08F        // off its lane's line, beyond which it feels to that side
#define UNFELT_WIDTH 0.15F // that it may stray to a side before it has done so

#define UNDER_WAY 3.0F // radii a second

#define LOW_SPOKES 8 // in feeling all round
#define HIGH_SPOKES 4
#define MAX_ROUNDS 7 // of feeling and resolving, in one step

// Cosines of a turn from its lane, after which it samples the floor closely.
#define TIGHT_TURN 0.985F
#define WALLED_TIGHT_TURN 0.93F // among walls with no ledge, where it turns all the time

#define REASONS_TO_FEEL (CAI_MUST_FEEL | CAI_WAITS_FOR_RAYS) // besides being off its strip

static const cai_vec2 whisker_angle = {0.9271839F, 0.3746066F}; // 22 degrees

enum verdict {
    VERDICT_GO,
    VERDICT_WAIT,
    VERDICT_HELD
};

static bool is_in_a_solid(const cai_bodies *bodies, uint32_t row) {
    return bodies->lanes[row].bits & (CAI_BURIED | CAI_ESCAPING);
}

// Nearly all that can be in a body stands on the floor, so most spokes are low. The others take turns at the
// rows of its lane, unless it expects clutter: then each row has its own.
static float spoke_height(const cai_breed *breed, cai_lane *lane) {
    if (lane->spokes < LOW_SPOKES) {
        return breed->lowest;
    }
    const uint32_t level = (lane->spokes - (uint32_t)LOW_SPOKES) / HIGH_SPOKES;
    return lane->clutter > 0 ? cai_row_height(breed, level) : cai_roving_height(breed, lane->sweeps++);
}

// It keeps the high things that it knew, as spokes may miss them. A body in a solid keeps all its walls, so
// as not to escape through one.
static bool feel_all_round(cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    const cai_breed *breed = cai_breed_of(bodies, row);
    cai_lane *lane = &bodies->lanes[row];
    // Without a floor to name, only a wall can tell that the level has things that move.
    const float range =
        (bodies->flat && !bodies->level_moves ? CAI_LOOKOUT_RANGE : SPOKE_RANGE) * stance->radius;
    if (lane->spokes == 0) {
        cai_forget_all_but_overhangs(bodies, row, SPOKE_RANGE * stance->radius);
    }
    const uint32_t spokes = LOW_SPOKES + HIGH_SPOKES * (lane->clutter > 0 ? breed->rows : 1U);
    for (; lane->spokes < spokes && !is_in_a_solid(bodies, row); lane->spokes++) {
        float turn = (float)lane->spokes / (lane->spokes < LOW_SPOKES ? LOW_SPOKES : HIGH_SPOKES);
        float height = spoke_height(breed, lane);
        cai_beam beam =
            cai_beam_from(bodies, row, stance->at,
                          cai_rotate(stance->heading, cai_direction(2 * CAI_PI * turn)), range, height);
        if (!cai_feel_beam(bodies, row, &beam).known) {
            return false;
        }
    }
    cai_set_flag(bodies, row, CAI_NEW_HERE, false);
    cai_set_flag(bodies, row, CAI_WATCHFUL, cai_has_flag(bodies, row, CAI_WATCHFUL | CAI_HAS_WALLS));
    return true;
}

static float usual_side(const cai_lane *lane) {
    return lane->sweeps % 2 ? 1 : -1;
}

// From across the body, so it also meets a door that has shut since the lane was scanned. Whiskers take turns
// at the sides.
static bool cast_whisker(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length) {
    const cai_stance *stance = &bodies->before[row];
    const float side = usual_side(&bodies->lanes[row]);
    cai_beam beam = cai_beam_from(
        bodies, row, cai_advance(stance->at, cai_left(direction), -side * CAI_WHISKER_ROOT * stance->radius),
        cai_rotate(direction, (cai_vec2){whisker_angle.x, side * whisker_angle.y}),
        WHISKER_RANGE * stance->radius + length, cai_breed_of(bodies, row)->lowest);
    return cai_feel_beam(bodies, row, &beam).known;
}

// Whether it feels the way of a shoulder that leaves its lane. In the open that is not worth a ray more.
static bool minds_shoulders(const cai_bodies *bodies, uint32_t row, bool charted) {
    return !charted && (cai_is_floorless(bodies, row) || cai_has_flag(bodies, row, CAI_HAS_WALLS) ||
                        (bodies->lanes[row].bits & CAI_LANE_BLOCKED));
}

// The side on which the body is leaving its lane: 1 for the left, -1 for the right, else 0.
static float straying_side(const cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    const cai_stance *stance = &bodies->before[row];
    float drift = cai_along_strip(bodies, row, cai_advance(stance->at, direction, stance->radius)).y;
    return fabsf(drift) > DRIFT * stance->radius ? cai_sign(drift) : 0;
}

// One that others may shove into a wall just beside its lane strays less to a side that it has not felt. Over
// ground, its glances find such a wall.
static void open_strip(cai_bodies *bodies, uint32_t row, bool charted) {
    const cai_stance *stance = &bodies->before[row];
    const bool jostled =
        !charted && cai_is_floorless(bodies, row) && cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS);
    const float length = cai_strip_length(bodies, row);
    const float width = cai_strip_width(bodies) * length;
    const float unfelt = jostled ? cai_min(UNFELT_WIDTH * stance->radius, width) : width;
    const float drift = jostled ? cai_along_strip(bodies, row, bodies->now[row].at).y : 0;
    bodies->motion.felt_reach[row] = length;
    bodies->motion.felt_left[row] = drift > DRIFT * stance->radius ? width : unfelt;
    bodies->motion.felt_right[row] = drift < -DRIFT * stance->radius ? width : unfelt;
}

// To where one shoulder is going, outside the lane. It starts within the lane, as the shoulder may already
// be in a wall, from where many hosts report no hit.
static bool feel_shoulder(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length, float side) {
    const cai_stance *stance = &bodies->before[row];
    const cai_vec2 outward = cai_scale(cai_left(direction), side);
    const float outside = cai_max(side * cai_along_strip(bodies, row, stance->at).y, 0);
    const cai_vec2 root = cai_advance(stance->at, outward, CAI_SHOULDER * stance->radius - outside);
    const cai_vec2 aim = cai_advance(direction, outward, outside / (SHOULDER_AIM * stance->radius));
    cai_beam beam = cai_beam_from(bodies, row, root, cai_unit_or(aim, direction),
                                  WHISKER_RANGE * stance->radius + length, cai_breed_of(bodies, row)->lowest);
    return cai_feel_beam(bodies, row, &beam).known;
}

// As in the doorway of a thin wall. The far jamb then lies edge on, and only a whisker crosses it in time.
static bool is_in_line_with_wall(const cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    const cai_stance *stance = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    for (uint32_t i = 0; cai_has_flag(bodies, row, CAI_HAS_WALLS) && i < walls->count; i++) {
        cai_vec2 from = cai_sub(walls->items[i].from, stance->at);
        cai_vec2 to = cai_sub(walls->items[i].to, stance->at);
        if (cai_max(fabsf(cai_cross(direction, from)), fabsf(cai_cross(direction, to))) <
                CAI_SHOULDER * stance->radius &&
            fabsf(cai_dot(direction, cai_sub(to, from))) > stance->radius) {
            return true;
        }
    }
    return false;
}

// For what may have changed since the lane was scanned, and for the floor. Any ray that it casts ahead shows
// what a whisker would. `glance` is left as it was in the air and in a flat world.
static bool feel_nearby(cai_bodies *bodies, uint32_t row, cai_vec2 direction, float length,
                        enum cai_freedom freedom, enum cai_glance *glance) {
    const cai_lane *lane = &bodies->lanes[row];
    const bool floorless = cai_is_floorless(bodies, row);
    const float side = lane->strips > 0 && minds_shoulders(bodies, row, cai_is_free(freedom))
                           ? straying_side(bodies, row, direction)
                           : 0;
    if (side != 0 && !feel_shoulder(bodies, row, direction, length, side)) {
        return false;
    }
    if (!floorless) {
        *glance = cai_glance_ahead(bodies, row, direction, usual_side(lane));
    }
    // What has stopped the chart's rays may lie edge on too.
    const bool doubtful = freedom == CAI_SPACE_DOUBTFUL || freedom == CAI_SPACE_CLUTTERED;
    const bool swept = (side != 0 || lane->strips == 0 || (!floorless && *glance != CAI_GLANCE_BLIND)) &&
                       !doubtful && !is_in_line_with_wall(bodies, row, direction);
    return (swept || cast_whisker(bodies, row, direction, length)) &&
           (*glance == CAI_GLANCE_EVEN ||
            cai_feel_floor(bodies, row, direction, length, usual_side(lane), *glance));
}

static bool turns_tightly(const cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    const bool walled = cai_has_flag(bodies, row, CAI_HAS_WALLS) && bodies->walls[row].ledges == 0;
    return bodies->lanes[row].clear <= 0 ||
           cai_dot(cai_strip_direction(bodies, row), direction) < (walled ? WALLED_TIGHT_TURN : TIGHT_TURN);
}

// Casts the rays for a new strip along the body's move. `length` becomes that of the move.
static enum verdict feel_strip(cai_bodies *bodies, uint32_t row, float *length) {
    const cai_stance *stance = &bodies->before[row];
    cai_lane *lane = &bodies->lanes[row];
    cai_vec2 move = cai_sub(bodies->now[row].at, stance->at);
    *length = cai_length(move);
    if (*length <= 0) {
        return VERDICT_GO;
    }
    const cai_vec2 direction = *length > 1e-9F ? cai_scale(move, 1 / *length) : bodies->now[row].heading;
    const enum cai_freedom freedom = *length < CAI_STRIP_LENGTH * stance->radius
                                         ? cai_freedom_ahead(bodies, row, direction)
                                         : CAI_SPACE_UNKNOWN;
    if (!cai_is_floorless(bodies, row) && freedom != CAI_SPACE_EVEN &&
        turns_tightly(bodies, row, direction)) {
        cai_tread_warily(&bodies->footings[row]);
    }
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS) || (lane->bits & CAI_LANE_BLOCKED)) {
        cai_prune_walls(bodies, row);
    }
    enum cai_glance glance = CAI_GLANCE_EVEN;
    if ((!cai_is_floorless(bodies, row) && !cai_begin_strip_on_floor(bodies, row, *length)) ||
        !cai_enter_lane(bodies, row, direction, *length, freedom) ||
        !feel_nearby(bodies, row, direction, *length, freedom, &glance)) {
        return VERDICT_WAIT;
    }
    // Over bumps a lane is too short to be worth more rays. One that sets off has time for them later.
    const bool smooth =
        glance == CAI_GLANCE_EVEN || cai_equal(cai_slope_under(bodies, row), (cai_vec2){0, 0});
    if (cai_is_free(freedom)) {
        cai_forgo_rays(lane);
    } else if (smooth && (stance->speed > UNDER_WAY * stance->radius || lane->strips > 0)) {
        cai_fill_lane(bodies, row, *length);
    }
    lane->sweeps++;
    if (is_in_a_solid(bodies, row)) {
        return VERDICT_HELD;
    }
    if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        cai_mark_close_walls(bodies, row);
    }
    open_strip(bodies, row, cai_is_free(freedom));
    return VERDICT_GO;
}

// A move that is longer than a strip was felt for its whole length, but only along its line.
static bool is_covered(const cai_bodies *bodies, uint32_t row, float felt_length) {
    cai_vec2 start = bodies->before[row].at;
    cai_vec2 at = bodies->now[row].at;
    cai_vec2 direction = cai_strip_direction(bodies, row);
    float surplus = cai_clamp(cai_dot(cai_sub(at, start), direction), 0, felt_length);
    return cai_equal(at, start) || cai_on_strip(bodies, row, cai_advance(at, direction, -surplus));
}

// What the rays find may change the move, and the changed move may need rays again.
static enum verdict revise_move(cai_bodies *bodies, uint32_t row, float felt_length) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
        cai_doubt doubt = {CAI_NO_INDEX, 0};
        if (cai_close_walls(bodies, row) != 0 || cai_has_flag(bodies, row, CAI_FALLING) || round > 0) {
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
        enum verdict verdict = feel_strip(bodies, row, &felt_length);
        if (verdict != VERDICT_GO || !cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
            return verdict;
        }
    }
    return VERDICT_HELD;
}

static enum verdict feel_warily(cai_bodies *bodies, uint32_t row) {
    bool ready = is_in_a_solid(bodies, row) || bodies->flat || cai_check_footing(bodies, row);
    if (ready && cai_has_flag(bodies, row, CAI_NEW_HERE) && !is_in_a_solid(bodies, row)) {
        ready = feel_all_round(bodies, row);
    }
    cai_set_flag(bodies, row, REASONS_TO_FEEL, false);
    if (!ready) {
        return VERDICT_WAIT;
    }
    return is_in_a_solid(bodies, row) ? VERDICT_HELD : revise_move(bodies, row, 0);
}

static enum verdict feel_move(cai_bodies *bodies, uint32_t row) {
    if (cai_has_flag(bodies, row, REASONS_TO_FEEL | CAI_NEW_HERE) || is_in_a_solid(bodies, row) ||
        (!bodies->flat && cai_needs_footing(&bodies->footings[row]))) {
        return feel_warily(bodies, row);
    }
    // It is only off its strip.
    float length = 0;
    enum verdict verdict = feel_strip(bodies, row, &length);
    return verdict == VERDICT_GO && length > 0 && cai_has_flag(bodies, row, CAI_HAS_WALLS)
               ? revise_move(bodies, row, length)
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
    if (why == VERDICT_WAIT) {
        cai_forgo_rays(&bodies->lanes[row]);
    }
}

// Those that have moved off their strips, and those that have another reason. Returns how many.
static uint32_t list_blind(const cai_bodies *bodies, uint32_t first, uint32_t end,
                           uint32_t rows[CAI_CHUNK_ROWS]) {
    const uint32_t present = cai_flags_among(bodies, first, end);
    if (!(present & (CAI_AWAKE | REASONS_TO_FEEL))) {
        return 0;
    }
    const cai_motion motion = bodies->motion;
    const cai_stance *now = bodies->now;
    const uint16_t *flags = bodies->flags;
    const float width = cai_strip_width(bodies);
    const uint32_t start = first - first % 4;
    uint8_t blind[CAI_CHUNK_ROWS / 4] = {0};
    for (size_t row = start, i = 0; (present & CAI_AWAKE) && row < end; row += 4, i++) {
        cai_mask4 on_strips = cai_on_strips(&motion, row, CAI_LOAD_PAIRS(now + row, at), width);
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
    for (uint32_t i = 0; i < count; i++) {
        rows[i] = start + offsets[i];
        cai_prefetch(&bodies->traits[rows[i]], 1);
        cai_prefetch(&bodies->lanes[rows[i]], 1);
        cai_prefetch(&bodies->pool.ids[rows[i]], 1);
        cai_prefetch(&bodies->user_data[rows[i]], 1);
        if (!bodies->flat) {
            cai_prefetch(&bodies->footings[rows[i]], sizeof *bodies->footings);
        }
    }
    return count;
}

void cai_feel_moves(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t rows[CAI_CHUNK_ROWS];
    for (uint32_t i = 0, count = list_blind(bodies, first, end, rows); i < count; i++) {
        bodies->level_marks[rows[i]] = 0;
        enum verdict verdict = feel_move(bodies, rows[i]);
        if (!keep_within_world(bodies, rows[i])) {
            verdict = VERDICT_HELD;
        }
        if (verdict != VERDICT_GO) {
            stay(bodies, rows[i], verdict);
        }
    }
}
