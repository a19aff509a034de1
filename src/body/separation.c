#include "body/separation.h"

#include "body/contacts.h"
#include "body/neighbours.h"
#include "body/rows.h"
#include "body/stances.h"
#include "body/walls.h"

#define FORESIGHT 0.3F    // radii before it is touched at which a wall is confirmed
#define EASING_SPEED 0.9F // m/s at which a body of radius 0.3 is eased out of a wall

#define KNOCK_SECONDS 0.25F
#define DEEP 0.65F // radii from its centre: a wall that is this near is watched, and pushes

#define HINDRANCES (CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS | CAI_KNOCKED | CAI_FALLING)

_Static_assert(CAI_MAX_NEIGHBOURS + CAI_MAX_WALLS <= CAI_MAX_RAILS, "a rail for each");

// One body's part of four moves.
typedef struct wall_check {
    uint32_t row, lane;
    uint32_t first_rail;
    uint32_t walls; // bits
    cai_vec2 wish;
    float length; // of that
    float pace;
} wall_check;

// Returns what eases it out of the walls that it clips.
static inline cai_vec2 fence_walls(cai_bodies *bodies, wall_check check, cai_fence *fence, cai_doubt *doubt) {
    const cai_stance *self = &bodies->before[check.row];
    const cai_walls *walls = &bodies->walls[check.row];
    const float length = check.length;
    cai_vec2 easing = {0, 0};
    float clearance = CAI_WALL_CLEARANCE * self->radius;
    for (uint32_t rail = check.first_rail, rest = check.walls; rest != 0; rest &= rest - 1) {
        uint32_t i = cai_lowest_bit(rest);
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - clearance;
        if (gap >= length + FORESIGHT * self->radius + EASING_SPEED * check.pace) {
            continue;
        }
        float approach = -cai_dot(check.wish, touch.normal);
        bool clipped = touch.distance < 0.99F * self->radius;
        bool in_the_way =
            clipped || (approach > 0 && gap * length < approach * (length + FORESIGHT * self->radius));
        if (in_the_way && !cai_is_confirmed(bodies, check.row, i, touch.fraction)) {
            *doubt = (cai_doubt){i, touch.fraction};
            cai_set_flag(bodies, check.row, CAI_MUST_FEEL, true);
        } else if (clipped) {
            easing = cai_advance(easing, touch.normal, -gap);
        }
        bool bumps = (walls->named >> i & 1) && approach > 0 && gap < approach;
        if (bumps || (touch.distance < DEEP * self->radius && !(walls->ledges >> i & 1))) {
            cai_set_flag(bodies, check.row, CAI_WATCHFUL, true);
        }
        cai_set_rail(fence, rail++, check.lane, touch.normal, gap);
    }
    return cai_limit(easing, EASING_SPEED * check.pace);
}

static inline void mind_walls(cai_bodies *bodies, cai_moves *moves, uint32_t count, cai_doubt *doubt) {
    uint32_t close[4];
    uint32_t lanes = 0;
    CAI_UNROLLED
    for (uint32_t lane = 0; lane < 4; lane++) {
        close[lane] = cai_close_walls(bodies, moves->rows[lane]);
        lanes |= (uint32_t)(close[lane] != 0) << lane;
    }
    lanes &= cai_first_lanes(count);
    if (lanes == 0) {
        return;
    }
    const cai_v4 wish = cai_v4_add(moves->own, moves->shove);
    const cai_f4 lengths = cai_v4_length(wish);
    cai_vec2 easings[4] = {0};
    for (const uint32_t first_rail = moves->fence.count; lanes != 0; lanes &= lanes - 1) {
        const uint32_t lane = cai_lowest_bit(lanes);
        wall_check check = {moves->rows[lane],
                            lane,
                            first_rail,
                            close[lane],
                            cai_v4_lane(wish, lane),
                            cai_f4_lane(lengths, lane),
                            cai_f4_lane(moves->pace, lane)};
        easings[lane] = fence_walls(bodies, check, &moves->fence, doubt);
    }
    moves->shove = cai_v4_add(moves->shove, cai_v4_of(easings));
}

// The host's pushes, and the speed of those in the air.
static void add_knocks(const cai_bodies *bodies, cai_moves *moves) {
    cai_vec2 knocks[4] = {0};
    for (uint32_t lanes = cai_lanes_with(cai_gather_flags(bodies, moves->rows), CAI_KNOCKED); lanes != 0;
         lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        knocks[lane] = cai_scale(bodies->handling[moves->rows[lane]].knock, bodies->step_seconds);
    }
    for (uint32_t lanes = cai_lanes_with(cai_gather_flags(bodies, moves->rows), CAI_FALLING); lanes != 0;
         lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        knocks[lane] =
            cai_advance(knocks[lane], bodies->footings[moves->rows[lane]].glide, bodies->step_seconds);
    }
    moves->shove = cai_v4_of(knocks);
}

// One that was stopped in the middle of a jump would fall into the gap. It parts from others once it has
// landed.
static void free_leapers(const cai_bodies *bodies, cai_moves *moves) {
    for (uint32_t lanes = cai_lanes_with(cai_gather_flags(bodies, moves->rows), CAI_FALLING); lanes != 0;
         lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        const cai_footing *footing = &bodies->footings[moves->rows[lane]];
        if (!(footing->bits & CAI_FOOTING_LEAPS)) {
            continue;
        }
        for (uint32_t rail = 0; rail < moves->fence.count; rail++) {
            moves->fence.rails[rail].slack[lane] = CAI_NO_LIMIT;
        }
        cai_vec2 shoves[4];
        cai_v4_scatter(moves->shove, shoves, shoves + 1, shoves + 2, shoves + 3);
        shoves[lane] = cai_scale(footing->glide, bodies->step_seconds);
        moves->shove = cai_v4_of(shoves);
    }
}

static inline void begin_moves(const cai_bodies *bodies, const uint32_t rows[4], cai_moves *moves) {
    const cai_f4 dt = cai_f4_all(bodies->step_seconds);
    const cai_places before = cai_load_places(bodies->before, rows);
    const cai_v4 heading = cai_load_headings(bodies->now, rows);
    const cai_f4 drive = cai_load_column(bodies->motion.drive, rows);
    moves->heading = heading;
    moves->drive = drive;
    moves->rows = rows;
    moves->from = before.at;
    moves->radius = before.radius;
    moves->own = cai_v4_scale(heading, cai_f4_mul(drive, dt));
    moves->shove = cai_v4_all((cai_vec2){0, 0});
    moves->pace = cai_f4_mul(cai_f4_min(cai_f4_times(before.radius, 1 / 0.3F), cai_f4_all(1.5F)), dt);
    moves->fence.count = 0;
}

// Lanes from `count` on repeat the last body, without its walls. It is written after them.
static inline void finish_moves(cai_bodies *bodies, const cai_moves *moves, uint32_t count, cai_f4 rate) {
    const cai_v4 allowed = moves->allowed;
    cai_mask4 free = cai_both(cai_f4_equal(allowed.x, moves->own.x), cai_f4_equal(allowed.y, moves->own.y));
    cai_f4 length = cai_v4_length(allowed);
    // Anything less is rounding, and would keep a crowd from ever resting.
    cai_mask4 moved = cai_either(free, cai_f4_less(cai_f4_times(moves->pace, 0.02F), length));
    cai_f4 speed = cai_f4_select(free, moves->drive, cai_f4_only(moved, cai_f4_mul(length, rate)));
    cai_f4 onward = cai_f4_mul(cai_v4_dot(allowed, moves->heading), rate);
    cai_mask4 held =
        cai_both(cai_f4_above(moves->drive, 0), cai_f4_less(cai_f4_add(onward, onward), moves->drive));
    uint32_t real = cai_first_lanes(count);
    uint64_t raised = cai_flag_lanes(cai_lane_bits(held) & real, CAI_HELD) |
                      cai_flag_lanes(cai_lane_bits(cai_f4_above(speed, 0)) & real, CAI_AWAKE);
    cai_vec2 ends[4];
    float speeds[4];
    cai_v4 move = {cai_f4_only(moved, allowed.x), cai_f4_only(moved, allowed.y)};
    cai_v4_scatter(cai_v4_add(moves->from, move), ends, ends + 1, ends + 2, ends + 3);
    cai_f4_store(speeds, speed);
    cai_stance *now = bodies->now;
    uint16_t *flags = bodies->flags;
    CAI_UNROLLED
    for (int lane = 3; lane >= 0; lane--) {
        size_t row = moves->rows[lane];
        now[row].at = ends[lane];
        now[row].speed = speeds[lane];
        flags[row] |= (uint16_t)(raised >> 16 * lane);
    }
}

// Of at most CAI_MOVES_BATCH groups of rows, which have no flags but those `present`. Short loops run faster
// than one long one, whose steps wait for each other.
static inline cai_doubt resolve_moves(cai_bodies *bodies, const uint32_t *rows, uint32_t count,
                                      uint32_t present) {
    cai_moves groups[CAI_MOVES_BATCH];
    const size_t used = (count + 3) / 4;
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    for (size_t i = 0; i < used; i++) {
        begin_moves(bodies, rows + 4 * i, &groups[i]);
    }
    for (size_t i = 0; (present & (CAI_KNOCKED | CAI_FALLING)) && i < used; i++) {
        add_knocks(bodies, &groups[i]);
    }
    if (present & CAI_HAS_NEIGHBOURS) {
        cai_mind_neighbours(bodies, groups, used);
        for (size_t i = 0; (present & CAI_FALLING) && i < used; i++) {
            free_leapers(bodies, &groups[i]);
        }
    }
    for (uint32_t i = 0; (present & CAI_HAS_WALLS) && i < used; i++) {
        mind_walls(bodies, &groups[i], count - 4 * i, &doubt);
    }
    for (cai_moves *moves = groups; moves < groups + used; moves++) {
        moves->allowed = cai_v4_add(moves->own, moves->shove);
        if (moves->fence.count > 0) {
            cai_fence_in(&moves->fence, &moves->allowed);
        }
    }
    const cai_f4 rate = cai_f4_all(1 / bodies->step_seconds);
    for (uint32_t i = 0; i < used; i++) {
        finish_moves(bodies, &groups[i], count - 4 * i, rate);
    }
    return doubt;
}

cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row) {
    cai_set_flag(bodies, row, CAI_HELD, false);
    return resolve_moves(bodies, (const uint32_t[]){row, row, row, row}, 1, bodies->flags[row]);
}

static void fade_knocks(cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (cai_has_flag(bodies, row, CAI_KNOCKED)) {
            cai_vec2 *knock = &bodies->handling[row].knock;
            *knock = cai_scale(*knock, KNOCK_SECONDS / (KNOCK_SECONDS + bodies->step_seconds));
            if (cai_length(*knock) < 0.05F) {
                *knock = (cai_vec2){0, 0};
                cai_set_flag(bodies, row, CAI_KNOCKED, false);
            }
        }
    }
}

void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end, uint32_t present) {
    if (!(present & HINDRANCES)) {
        return;
    }
    if (present & CAI_KNOCKED) {
        fade_knocks(bodies, first, end);
    }
    cai_row_list list;
    cai_start_list(&list, first);
    uint16_t *listed = list.offsets;
    for (size_t row = first; row < end; row += 4) {
        uint64_t flags = cai_load_flags(bodies->flags + row);
        // Walls matter only to those who are awake.
        flags &= ~((~flags & CAI_AWAKE * CAI_EACH_ROW) * (CAI_HAS_WALLS / CAI_AWAKE));
        listed = cai_append_lanes(listed, row - first, cai_lanes_with(flags, HINDRANCES));
    }
    list.count = (uint32_t)(listed - list.offsets);
    uint32_t rows[CAI_CHUNK_ROWS];
    cai_group_by_crowding(bodies, &list, rows);
    for (uint32_t i = 0; i < list.count; i += 4 * CAI_MOVES_BATCH) {
        resolve_moves(bodies, rows + i, cai_min_u32(list.count - i, 4 * CAI_MOVES_BATCH), present);
    }
}
