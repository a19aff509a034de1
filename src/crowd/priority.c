#include "crowd/priority.h"

#include "body/walls.h"

#define SAME_WAY (-0.2F) // cosine of the widest angle between two that go the same way
#define LANE_WIDTH 0.9F  // share of the two radii, within which one is in the other's way

// One that presses also asks those at its shoulders.
#define SHOULDER_GAP 0.4F   // radii
#define SHOULDER_DEPTH 0.1F // share of the two radii, behind it

// In radii.
#define NARROWEST 1.9F // of a gap between walls that one passes
#define TWO_ABREAST 4.2F
#define ENTERED 1.0F  // behind a body, where such a gap must be
#define ENTERING 0.5F // that point may be this far short of the gap
#define LEAVING 2.0F  // or beyond it, so that the body gets past those who wait there

// `one` and `other` lead from a point to the nearest points of two walls.
static bool is_at_gap(cai_vec2 one, cai_vec2 other, cai_vec2 direction, float radius) {
    const float squared_width = cai_distance_squared(one, other);
    const float past = -0.5F * cai_dot(cai_add(one, other), direction);
    return squared_width > cai_square(NARROWEST * radius) &&
           squared_width < cai_square(TWO_ABREAST * radius) &&
           cai_cross(direction, one) * cai_cross(direction, other) < 0 && past > -ENTERING * radius &&
           past < LEAVING * radius;
}

bool cai_is_in_narrows(const cai_bodies *bodies, uint32_t row, cai_vec2 direction) {
    if (!cai_has_flag(bodies, row, CAI_HAS_WALLS)) {
        return false;
    }
    const cai_stance *self = &bodies->before[row];
    const cai_walls *walls = &bodies->walls[row];
    const cai_vec2 rear = cai_advance(self->at, direction, -ENTERED * self->radius);
    const cai_wall_distances distances = cai_measure_walls(walls, rear);
    cai_vec2 offsets[CAI_MAX_WALLS];
    uint32_t count = 0;
    for (uint32_t near = cai_walls_within(&distances, TWO_ABREAST * self->radius); near != 0;
         near &= near - 1, count++) {
        const cai_touch touch = cai_touch_wall(&walls->items[cai_lowest_bit(near)], rear);
        offsets[count] = cai_scale(touch.normal, -touch.distance);
        for (uint32_t i = 0; i < count; i++) {
            if (is_at_gap(offsets[i], offsets[count], direction, self->radius)) {
                return true;
            }
        }
    }
    return false;
}

static cai_vec2 course_of(const cai_party *party) {
    return cai_unit_or(party->intent.velocity, (cai_vec2){0, 0});
}

static bool outranks(const cai_party *one, const cai_party *other) {
    float mine = one->intent.priority;
    float theirs = other->intent.priority;
    return mine > theirs || (mine == theirs && one->row < other->row);
}

// Whether `one` has the right of way over `other`, which is at rest.
static bool displaces(const cai_party *one, const cai_party *other) {
    if (cai_travels(one)) {
        return !cai_takes_goal(other, one) && !cai_is_fellow(other, one);
    }
    return one->intent.role == CAI_MAKES_WAY;
}

// For a pair of which one is firm or a walker.
static bool overrules(const cai_party *one, const cai_party *other) {
    if (other->firm) {
        return false;
    }
    if (one->firm) {
        return !cai_is_at_rest(one) && other->intent.role != CAI_ROAMS;
    }
    return one->intent.role == CAI_ROAMS && one->intent.priority >= CAI_HEMMED_IN_WALKER &&
           outranks(one, other);
}

static enum cai_right_of_way give_way(const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    cai_vec2 course = course_of(other);
    float ahead = -cai_dot(meeting->offset, course);
    float gap = meeting->distance - meeting->touching;
    bool in_lane = ahead > 0 && fabsf(cai_cross(course, meeting->offset)) < LANE_WIDTH * meeting->touching &&
                   gap < other->intent.distance;
    bool at_shoulder = other->intent.role == CAI_PRESSES && gap < SHOULDER_GAP * self->radius &&
                       ahead > -SHOULDER_DEPTH * meeting->touching;
    bool near = other->firm || gap < CAI_ASKING_GAP * cai_min(self->radius, other->radius);
    return (in_lane || at_shoulder) && near && self->intent.role != CAI_ROAMS ? CAI_THEY_ASK : CAI_THEIRS;
}

static enum cai_right_of_way settle(const cai_encounter *meeting, bool mine, bool theirs) {
    if (theirs) {
        return give_way(meeting);
    }
    return mine ? CAI_MINE : CAI_NEITHER;
}

// Positive if the other is ahead on a way that they share, negative if it is behind, else 0. Rank decides
// instead between two that both press, so that an arch at a door breaks.
static float lead_of_other(const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    if (!cai_travels(self) || !cai_travels(other) ||
        (outranks(self, other) ? self : other)->intent.role == CAI_PRESSES ||
        cai_max(self->intent.priority, other->intent.priority) >= CAI_CORNERED) {
        return 0;
    }
    cai_vec2 mine = course_of(self);
    cai_vec2 theirs = course_of(other);
    return cai_dot(mine, theirs) > SAME_WAY ? cai_dot(meeting->offset, cai_add(mine, theirs)) : 0;
}

enum cai_right_of_way cai_right_of_way(const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    if (self->intent.role == CAI_ROAMS || other->intent.role == CAI_ROAMS) {
        return settle(meeting, overrules(self, other), overrules(other, self));
    }
    if (cai_is_at_rest(self) || cai_is_at_rest(other)) {
        return settle(meeting, displaces(self, other), displaces(other, self));
    }
    float lead = lead_of_other(meeting);
    if (lead > 0) {
        return other->intent.role == CAI_PRESSES ? give_way(meeting) : CAI_THEIRS;
    }
    return settle(meeting, true, lead == 0 && outranks(other, self));
}
