#include "body/separation.h"

#include "body/contacts.h"
#include "body/rows.h"
#include "body/stances.h"
#include "body/walls.h"

#define FORESIGHT 0.3F    // radii before it is touched at which a wall is confirmed
#define EASING_SPEED 0.9F // m/s at which a body of radius 0.3 is eased out of a wall

#define KNOCK_SECONDS 0.25F
#define FORGETTING_DISTANCE 9.0F // radii

_Static_assert(CAI_MAX_NEIGHBOURS + CAI_MAX_WALLS <= CAI_MAX_RAILS, "a rail for each");

// One body's part of four moves.
typedef struct wall_check {
    uint32_t row, lane;
    uint32_t first_rail;
    cai_vec2 wish;
    float pace;
} wall_check;

// Returns what eases it out of the walls that it clips.
static cai_vec2 fence_walls(cai_bodies *bodies, wall_check check, cai_fence *fence, cai_doubt *doubt) {
    const cai_stance *self = &bodies->before[check.row];
    const cai_walls *walls = &bodies->walls[check.row];
    float length = cai_length(check.wish);
    cai_vec2 easing = {0, 0};
    float clearance = CAI_WALL_CLEARANCE * self->radius;
    cai_wall_distances distances = cai_measure_walls(walls, self->at);
    uint32_t far =
        distances.in_use & ~cai_walls_within(&distances, FORGETTING_DISTANCE * self->radius + 2 * length);
    uint32_t near = cai_walls_within(&distances, clearance + length + FORESIGHT * self->radius +
                                                     EASING_SPEED * check.pace);
    if (far != 0 && near == 0) {
        cai_forget_wall(bodies, check.row, cai_lowest_bit(far));
    }
    for (uint32_t rail = check.first_rail; near != 0; near &= near - 1, rail++) {
        uint32_t i = cai_lowest_bit(near);
        cai_touch touch = cai_touch_wall(&walls->items[i], self->at);
        float gap = touch.distance - clearance;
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
        cai_set_rail(fence, rail, check.lane, touch.normal, gap);
    }
    return cai_limit(easing, EASING_SPEED * check.pace);
}

static void mind_walls(cai_bodies *bodies, const uint32_t rows[4], uint32_t lanes, cai_moves *moves,
                       cai_doubt *doubt) {
    cai_v4 wish = cai_v4_add(moves->own, moves->shove);
    cai_vec2 easings[4] = {0};
    for (uint32_t first_rail = moves->fence.count; lanes != 0; lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        wall_check check = {rows[lane], lane, first_rail, cai_v4_lane(wish, lane),
                            cai_f4_lane(moves->pace, lane)};
        easings[lane] = fence_walls(bodies, check, &moves->fence, doubt);
    }
    moves->shove = cai_v4_add(moves->shove, cai_v4_of(easings));
}

static cai_v4 knocks_of(const cai_bodies *bodies, const uint32_t rows[4], uint32_t lanes) {
    cai_vec2 knocks[4] = {0};
    for (; lanes != 0; lanes &= lanes - 1) {
        uint32_t lane = cai_lowest_bit(lanes);
        knocks[lane] = cai_scale(bodies->handling[rows[lane]].knock, bodies->step_seconds);
    }
    return cai_v4_of(knocks);
}

// Of the first `count` rows. The others must be rows of creatures too.
static cai_doubt resolve_moves(cai_bodies *bodies, const uint32_t rows[4], uint32_t count) {
    const float dt = bodies->step_seconds;
    const float *drives = bodies->motion.drive;
    uint16_t *flags = bodies->flags;
    cai_stance *now = bodies->now;
    const uint64_t four_flags = flags[rows[0]] | (uint64_t)flags[rows[1]] << 16 |
                                (uint64_t)flags[rows[2]] << 32 | (uint64_t)flags[rows[3]] << 48;
    const cai_places before = cai_load_places(bodies->before, rows);
    const cai_v4 heading = cai_load_headings(now, rows);
    const cai_f4 drive = cai_f4_of(drives[rows[0]], drives[rows[1]], drives[rows[2]], drives[rows[3]]);
    const cai_f4 stride = cai_f4_times(drive, dt);
    cai_moves moves;
    moves.from = before.at;
    moves.radius = before.radius;
    moves.own = cai_v4_scale(heading, stride);
    moves.shove = cai_v4_all((cai_vec2){0, 0});
    moves.pace = cai_f4_times(cai_f4_min(cai_f4_times(before.radius, 1 / 0.3F), cai_f4_all(1.5F)), dt);
    moves.fence.count = 0;
    cai_doubt doubt = {CAI_NO_INDEX, 0};
    if (four_flags & CAI_KNOCKED * CAI_EACH_ROW) {
        moves.shove = knocks_of(bodies, rows, cai_lanes_with(four_flags, CAI_KNOCKED));
    }
    if (four_flags & CAI_HAS_NEIGHBOURS * CAI_EACH_ROW) {
        cai_mind_neighbours(bodies, rows, &moves);
    }
    if (four_flags & CAI_HAS_WALLS * CAI_EACH_ROW) {
        mind_walls(bodies, rows, cai_lanes_with(four_flags, CAI_HAS_WALLS) & ((1U << count) - 1), &moves,
                   &doubt);
    }
    cai_v4 allowed = cai_v4_add(moves.own, moves.shove);
    if (moves.fence.count > 0) {
        cai_fence_in(&moves.fence, &allowed);
    }

    cai_mask4 free = cai_both(cai_f4_equal(allowed.x, moves.own.x), cai_f4_equal(allowed.y, moves.own.y));
    cai_f4 length = cai_v4_length(allowed);
    // Anything less is rounding, and would keep a crowd from ever resting.
    cai_mask4 moved = cai_either(free, cai_f4_less(cai_f4_times(moves.pace, 0.02F), length));
    cai_f4 speed = cai_f4_select(free, drive, cai_f4_only(moved, cai_f4_times(length, 1 / dt)));
    cai_mask4 held = cai_both(cai_f4_above(stride, 0),
                              cai_f4_less(cai_v4_dot(allowed, heading), cai_f4_times(stride, 0.5F)));
    uint64_t raised = cai_flag_lanes(cai_lane_bits(held), CAI_HELD) |
                      cai_flag_lanes(cai_lane_bits(cai_f4_above(speed, 0)), CAI_AWAKE);
    cai_vec2 ends[4];
    cai_v4_scatter(cai_v4_select(moved, cai_v4_add(before.at, allowed), before.at), ends, ends + 1, ends + 2,
                   ends + 3);
    for (uint32_t lane = 0; lane < count; lane++, raised >>= 16) {
        size_t row = rows[lane];
        now[row].at = ends[lane];
        now[row].speed = cai_f4_lane(speed, lane);
        flags[row] = (uint16_t)((flags[row] & ~(uint32_t)CAI_HELD) | raised);
    }
    return doubt;
}

cai_doubt cai_resolve_move(cai_bodies *bodies, uint32_t row) {
    return resolve_moves(bodies, (const uint32_t[]){row, row, row, row}, 1);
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

// In the order of how many neighbours they have, so that the four of a group need as long as each other.
static void sort_by_crowding(const cai_bodies *bodies, const cai_row_list *list, uint32_t *rows) {
    uint8_t crowding[CAI_CHUNK_ROWS];
    uint32_t ends[CAI_MAX_NEIGHBOURS + 2] = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        crowding[i] = (uint8_t)cai_lowest_bit(bodies->neighbours[cai_listed_row(list, i)].listed + 1U);
        ends[crowding[i] + 1]++;
    }
    for (uint32_t i = 1; i <= CAI_MAX_NEIGHBOURS; i++) {
        ends[i] += ends[i - 1];
    }
    for (uint32_t i = 0; i < list->count; i++) {
        rows[ends[crowding[i]]++] = cai_listed_row(list, i);
    }
}

void cai_separate_bodies(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t present = cai_flags_among(bodies, first, end);
    if (!(present & (CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS | CAI_KNOCKED))) {
        return;
    }
    if (present & CAI_KNOCKED) {
        fade_knocks(bodies, first, end);
    }
    cai_row_list list;
    cai_start_list(&list, first);
    for (uint32_t row = first; row < end; row += 4) {
        uint64_t flags = cai_load_flags(bodies->flags + row);
        // Walls matter only to those who are awake.
        flags &= ~((~flags & CAI_AWAKE * CAI_EACH_ROW) * (CAI_HAS_WALLS / CAI_AWAKE));
        cai_list_lanes(&list, row, cai_lanes_with(flags, CAI_HAS_NEIGHBOURS | CAI_HAS_WALLS | CAI_KNOCKED));
    }
    uint32_t rows[CAI_CHUNK_ROWS + 3];
    sort_by_crowding(bodies, &list, rows);
    for (uint32_t i = list.count; i % 4 != 0; i++) {
        rows[i] = rows[i - 1];
    }
    for (uint32_t i = 0; i < list.count; i += 4) {
        resolve_moves(bodies, rows + i, cai_min_u32(list.count - i, 4));
    }
}
