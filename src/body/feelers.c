#include "body/feelers.h"

#include "base/trig.h"
#include "body/ground.h"
#include "body/rows.h"
#include "body/separation.h"
#include "body/stances.h"
#include "body/strip.h"
#include "body/walls.h"

// In radii. A strip is shorter than a radius, so a wall that appears clear of the body is felt
// before the centre gets there.
#define STRIP 0.9F
#define CENTRE_RANGE 3.5F
#define WHISKER_ROOT 0.7F
#define SHOULDER 0.88F
#define WHISKER_RANGE 7.0F
#define SHOULDER_RANGE 7.0F
#define HOOK_RANGE 2.5F
#define ALL_ROUND_RANGE 2.0F

#define REASONS_TO_FEEL (CAI_MUST_FEEL | CAI_WAITS_FOR_RAYS) // besides being off its strip
#define ALL_ROUND_RAYS 6
#define MAX_ROUNDS 7 // of feeling and resolving, in one step

// As (cosine, sine).
static const cai_vec2 whisker_angle = {0.9271839F, 0.3746066F};  // 22 degrees
static const cai_vec2 shoulder_angle = {0.9781476F, 0.2079117F}; // 12 degrees

static const cai_vec2 hook_angle = {0.4226183F, 0.9063078F}; // 65 degrees

// Cosines of the turn since the last strip.
#define SLIGHT_TURN 0.9988F
#define TIGHT_TURN 0.985F

enum verdict {
    VERDICT_GO,
    VERDICT_WAIT,
    VERDICT_HELD
};

// One body's wall rays, with what they have in common worked out once.
typedef struct feeler {
    cai_bodies *bodies;
    uint32_t row;
    bool level; // the floor under it is, so `ray` already has its height
    cai_ray ray;
} feeler;

static inline void start_feeling(feeler *self, cai_bodies *bodies, uint32_t row) {
    self->bodies = bodies;
    self->row = row;
    self->level = bodies->flat || cai_equal(bodies->footings[row].under.slope, (cai_vec2){0, 0});
    self->ray = cai_ray_of(bodies, row, CAI_RAY_WALL);
    float eye =
        (bodies->before[row].z + cai_breed_of(bodies, row)->eye_height) * bodies->frame.units_per_metre;
    self->ray.origin = cai_direction_to_host(&bodies->frame, (cai_point){0, 0, eye});
}

static enum verdict learn(const feeler *self, cai_vec2 origin, cai_vec2 direction, cai_view view) {
    if (!view.known) {
        return VERDICT_WAIT;
    }
    if (view.distance == 0) {
        return VERDICT_HELD; // from inside a solid, a ray says nothing of its surface
    }
    cai_learn_walls(self->bodies, self->row, origin, direction, &view);
    return VERDICT_GO;
}

static enum verdict learn_from_answer(const feeler *self, const cai_line *line, cai_hit *hit) {
    cai_echo echo = {.distance = line->length};
    cai_view view = {.known = cai_read_answer(self->bodies, self->row, &self->ray, hit, &echo),
                     .distance = line->length};
    if (echo.hit) {
        cai_line at_eye = *line;
        at_eye.origin.z =
            self->bodies->before[self->row].z + cai_breed_of(self->bodies, self->row)->eye_height;
        view = cai_read_wall_hit(self->bodies, self->row, CAI_RAY_WALL, &at_eye, &echo);
    }
    return learn(self, cai_plan(line->origin), cai_plan(line->direction), view);
}

static enum verdict feel_along_slope(const feeler *self, const cai_line *line) {
    cai_vec2 origin = cai_plan(line->origin);
    cai_vec2 direction = cai_plan(line->direction);
    return learn(self, origin, direction,
                 cai_cast_at_walls(self->bodies, self->row, origin, direction, line->length));
}

static inline enum verdict feel_along(feeler *self, cai_vec2 origin, cai_vec2 direction, float range) {
    cai_bodies *bodies = self->bodies;
    const cai_line line = {cai_lift(origin, 0), cai_lift(direction, 0), range};
    if (!self->level) {
        return feel_along_slope(self, &line);
    }
    const cai_frame frame = bodies->frame;
    cai_set_plan(&frame, &self->ray.origin, cai_scale(origin, frame.units_per_metre));
    cai_set_plan(&frame, &self->ray.direction, direction);
    self->ray.length = range * frame.units_per_metre;
    cai_hit hit;
    if (!cai_ask(bodies, self->row, &self->ray, &hit)) {
        return VERDICT_WAIT;
    }
    bool nothing_new = cai_is_plain_miss(bodies, &hit) && !cai_has_flag(bodies, self->row, CAI_HAS_WALLS);
    return nothing_new ? VERDICT_GO : learn_from_answer(self, &line, &hit);
}

static bool feel_all_round(cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    feeler self;
    start_feeling(&self, bodies, row);
    for (int i = 0; i < ALL_ROUND_RAYS; i++) {
        cai_vec2 direction =
            cai_rotate(stance->heading, cai_direction(2 * CAI_PI * (float)i / ALL_ROUND_RAYS));
        if (feel_along(&self, stance->at, direction, ALL_ROUND_RANGE * stance->radius) == VERDICT_WAIT) {
            return false;
        }
    }
    cai_set_flag(bodies, row, CAI_NEW_HERE, false);
    return true;
}

// From `aside` radii to one side of the centre, at an angle towards that side.
static inline bool feel_side(feeler *self, cai_vec2 direction, float side, float aside, cai_vec2 angle,
                             float range) {
    const cai_stance *stance = &self->bodies->before[self->row];
    cai_vec2 origin = cai_advance(stance->at, cai_left(direction), side * aside * stance->radius);
    return feel_along(self, origin, cai_rotate(direction, (cai_vec2){angle.x, angle.y * side}), range) !=
           VERDICT_WAIT;
}

// A turn brings in floor that the whiskers have not swept, so it takes a ray from each shoulder, and a
// tight one another for the corner that it is turning round.
static bool feel_turn(feeler *self, cai_vec2 direction, cai_vec2 turn, float length) {
    float radius = self->bodies->before[self->row].radius;
    return feel_side(self, direction, 1, SHOULDER, shoulder_angle, SHOULDER_RANGE * radius + length) &&
           feel_side(self, direction, -1, SHOULDER, shoulder_angle, SHOULDER_RANGE * radius + length) &&
           (turn.x >= TIGHT_TURN ||
            feel_side(self, direction, cai_sign(turn.y), 0, hook_angle, HOOK_RANGE * radius));
}

static enum verdict feel_strip(cai_bodies *bodies, uint32_t row) {
    const cai_motion *motion = &bodies->motion;
    const cai_stance *stance = &bodies->before[row];
    cai_vec2 move = cai_sub(bodies->now[row].at, stance->at);
    float length = cai_length(move);
    cai_vec2 direction = cai_scale(move, 1 / length);
    cai_vec2 former = {motion->felt_dx[row], motion->felt_dy[row]};
    cai_vec2 turn = {motion->felt_reach[row] > 0 ? cai_dot(former, direction) : -1,
                     cai_cross(former, direction)};
    float side = (float)(2 * (int)cai_has_flag(bodies, row, CAI_SWEEPS_LEFT) - 1);
    feeler self;
    start_feeling(&self, bodies, row);
    enum verdict ahead = feel_along(&self, stance->at, direction, CENTRE_RANGE * stance->radius + length);
    if (ahead != VERDICT_GO) {
        return ahead;
    }
    // Going straight, one whisker will do: left and right in turn, from across the body, they sweep the
    // whole way ahead.
    bool sides_felt = turn.x >= SLIGHT_TURN && length < stance->radius
                          ? feel_side(&self, direction, side, -WHISKER_ROOT, whisker_angle,
                                      WHISKER_RANGE * stance->radius + length)
                          : feel_turn(&self, direction, turn, length);
    bool on_ground = !bodies->flat && !cai_has_flag(bodies, row, CAI_FALLING);
    if (!sides_felt ||
        (on_ground && !cai_feel_floor(bodies, row, direction, length, side, turn.x < TIGHT_TURN))) {
        return VERDICT_WAIT;
    }
    bodies->flags[row] ^= CAI_SWEEPS_LEFT;
    motion->felt_x[row] = stance->at.x;
    motion->felt_y[row] = stance->at.y;
    motion->felt_dx[row] = direction.x;
    motion->felt_dy[row] = direction.y;
    motion->felt_reach[row] = STRIP * stance->radius;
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
        enum verdict verdict = feel_strip(bodies, row);
        if (verdict != VERDICT_GO || !cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
            return verdict;
        }
        felt_length = cai_distance(bodies->now[row].at, bodies->before[row].at);
    }
    return VERDICT_HELD;
}

static enum verdict feel_move(cai_bodies *bodies, uint32_t row) {
    if (!bodies->flat && !cai_check_footing(bodies, row)) {
        return VERDICT_WAIT;
    }
    if (cai_has_flag(bodies, row, REASONS_TO_FEEL | CAI_NEW_HERE)) {
        bool ready = !cai_has_flag(bodies, row, CAI_NEW_HERE) || feel_all_round(bodies, row);
        return ready ? revise_move(bodies, row, 0) : VERDICT_WAIT;
    }
    // It is only off its strip.
    if (cai_equal(bodies->now[row].at, bodies->before[row].at)) {
        return VERDICT_GO;
    }
    enum verdict verdict = feel_strip(bodies, row);
    return verdict == VERDICT_GO && cai_has_flag(bodies, row, CAI_HAS_WALLS)
               ? revise_move(bodies, row, cai_distance(bodies->now[row].at, bodies->before[row].at))
               : verdict;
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

// Those that have moved off their strips, and those that have another reason. It may list rows beside the
// range.
static void list_blind(const cai_bodies *bodies, uint32_t first, uint32_t end, cai_row_list *list) {
    const cai_motion motion = bodies->motion;
    const cai_stance *now = bodies->now;
    const uint16_t *all_flags = bodies->flags;
    uint32_t present = cai_flags_among(bodies, first, end);
    cai_start_list(list, first);
    for (size_t row = first - first % 4; (present & (CAI_AWAKE | REASONS_TO_FEEL)) && row < end; row += 4) {
        uint64_t flags = cai_load_flags(all_flags + row);
        uint32_t blind =
            cai_lanes_with(flags, CAI_AWAKE) & ~cai_on_strips(&motion, row, CAI_LOAD_PAIRS(now + row, at));
        if (present & REASONS_TO_FEEL) {
            blind |= cai_lanes_with(flags, REASONS_TO_FEEL);
        }
        cai_list_lanes(list, (uint32_t)row, blind);
    }
}

void cai_feel_moves(cai_bodies *bodies, uint32_t first, uint32_t end) {
    cai_row_list list;
    list_blind(bodies, first, end, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t row = cai_listed_row(&list, i);
        if (row - first >= end - first) {
            continue;
        }
        enum verdict verdict = feel_move(bodies, row);
        cai_set_flag(bodies, row, REASONS_TO_FEEL, false);
        float furthest = cai_max(fabsf(bodies->now[row].at.x), fabsf(bodies->now[row].at.y));
        if (furthest > CAI_MAX_COORDINATE - 2 * bodies->motion.felt_reach[row]) {
            bodies->motion.felt_reach[row] = 0; // so that each move at the world's end comes this way
            verdict = furthest > CAI_MAX_COORDINATE ? VERDICT_HELD : verdict;
        }
        if (verdict != VERDICT_GO) {
            stay(bodies, row, verdict);
        }
    }
}

void cai_age_knowledge(cai_bodies *bodies, uint32_t first, uint32_t end) {
    uint32_t period = 5 * bodies->think_steps;
    for (uint32_t row = first + (uint32_t)((bodies->step + period - first % period) % period); row < end;
         row += period) {
        if (cai_has_flag(bodies, row, CAI_WAITS_FOR_RAYS)) {
            continue; // doubts would only use up the rays that it is waiting for
        }
        if (cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
            cai_doubt_walls(&bodies->walls[row]);
        }
        // A body on the move samples its floor anyway.
        if (!bodies->flat && bodies->before[row].speed < 0.1F && bodies->footings[row].bits &&
            !(bodies->traits[row].presence & CAI_IS_ABSENT)) {
            bodies->footings[row].bits |= CAI_FOOTING_IN_DOUBT;
            cai_set_flag(bodies, row, CAI_MUST_FEEL, true);
        }
    }
}
