#include "crowd/gathering.h"

#include "base/trig.h"
#include "body/rows.h"

#define PACKING 0.55F     // share of the ground that a gathering covers
#define OFF_CENTRE 0.15F  // share of its radius, by which its middle may miss the goal
#define WIDEST_ANGLE 2.0F // radians

// In radii.
#define RANGE 20.0F
#define EDGE_RANGE 4.0F // gap within which it steers by a fellow
#define EDGE_BERTH 0.5F
#define LEEWAY 1.0F // by which it may settle outside a round gathering
#define RIM 1.5F    // from the far edge, where it stops
#define FIRST_THERE 1.0F

void cai_seek_company(const cai_party *self, cai_query *query) {
    query->berth = query->range = RANGE * self->radius;
}

static void note_fellow(cai_gathering *gathering, const cai_encounter *meeting, cai_vec2 to_goal) {
    const cai_party *self = meeting->self;
    cai_vec2 straight = cai_unit_or(to_goal, (cai_vec2){1, 0});
    cai_vec2 offset = {cai_dot(straight, meeting->offset), cai_cross(straight, meeting->offset)};
    float half_chord = cai_square(meeting->touching) - cai_square(offset.y);
    gathering->settled_area += cai_square(meeting->other.radius);
    if (offset.x > 0 && half_chord > 0) {
        gathering->outermost =
            cai_max(gathering->outermost, cai_length(to_goal) - offset.x + sqrtf(half_chord));
    }
    if (meeting->distance < meeting->touching + EDGE_RANGE * self->radius && offset.x > -meeting->touching) {
        float clear = meeting->touching + EDGE_BERTH * self->radius;
        float tangent = sqrtf(cai_max(cai_square(meeting->distance) - cai_square(clear), 0));
        float spread = cai_angle((cai_vec2){tangent, clear});
        float bearing = cai_angle(offset);
        gathering->left = cai_max(gathering->left, bearing + spread);
        gathering->right = cai_max(gathering->right, spread - bearing);
    }
}

static void note_company(cai_gathering *gathering, const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_party *other = &meeting->other;
    if (!cai_is_company(other, self)) {
        return;
    }
    cai_vec2 to_goal = cai_sub(self->intent.goal, self->at);
    cai_vec2 from_goal = cai_sub(other->at, self->intent.goal);
    gathering->area += cai_square(other->radius);
    gathering->moment = cai_advance(gathering->moment, from_goal, cai_square(other->radius));
    gathering->begun |= other->intent.goes_past || other->intent.role == CAI_SETTLED;
    if (other->intent.role == CAI_SETTLED) {
        note_fellow(gathering, meeting, to_goal);
    }
}

// Marks those of four whose goals are as near to its own as cai_is_company() asks.
static uint32_t share_goal(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                           const uint32_t rows[4]) {
    const cai_intent *intents = crowd->intents;
    const cai_stance *stances = bodies->before;
    cai_v4 apart = cai_v4_sub(cai_v4_gather(&intents[rows[0]].goal, &intents[rows[1]].goal,
                                            &intents[rows[2]].goal, &intents[rows[3]].goal),
                              cai_v4_all(self->intent.goal));
    cai_f4 reach = cai_f4_add(cai_f4_of(stances[rows[0]].radius, stances[rows[1]].radius,
                                        stances[rows[2]].radius, stances[rows[3]].radius),
                              cai_f4_all(CAI_GOAL_OVERLAP * self->radius));
    return cai_lane_bits(cai_f4_less(cai_v4_dot(apart, apart), cai_f4_mul(reach, reach)));
}

cai_gathering cai_find_company(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                               const cai_finds *finds) {
    cai_gathering gathering = {0};
    if (!cai_equal(self->intent.waypoint, self->intent.goal) ||
        cai_distance(self->intent.goal, self->at) > self->intent.tolerance + RANGE * self->radius) {
        return gathering;
    }
    for (uint32_t i = 0; i < finds->count; i += 4) {
        uint32_t lanes = share_goal(crowd, bodies, self, finds->rows + i) & cai_first_lanes(finds->count - i);
        for (; lanes != 0; lanes &= lanes - 1) {
            cai_encounter meeting =
                cai_encounter_of(crowd, bodies, self, finds->rows[i + cai_lowest_bit(lanes)]);
            note_company(&gathering, &meeting);
        }
    }
    return gathering;
}

// Only once somebody has got there, as a crowd may be sent to a doorway, and on from there.
static bool goes_past(const cai_gathering *gathering, const cai_party *self, bool in_the_open,
                      cai_vec2 *place) {
    cai_vec2 from_goal = cai_sub(self->at, self->intent.goal);
    float area = gathering->area + cai_square(self->radius);
    float radius = sqrtf(area / PACKING);
    float rim = radius - RIM * self->radius;
    cai_vec2 middle =
        cai_scale(cai_advance(gathering->moment, from_goal, cai_square(self->radius)), 1 / area);
    bool begun = gathering->begun || self->intent.goes_past ||
                 (in_the_open && cai_length(from_goal) < FIRST_THERE * self->radius);
    if (!begun || self->intent.tolerance > 0 || rim < self->radius ||
        cai_length(middle) < OFF_CENTRE * radius) {
        return false;
    }
    cai_vec2 onward = cai_unit_or(cai_negate(middle), from_goal);
    float aside = cai_clamp(cai_cross(onward, from_goal), -rim, rim);
    *place =
        cai_advance(cai_scale(cai_left(onward), aside), onward, sqrtf(cai_max(rim * rim - aside * aside, 0)));
    return true;
}

void cai_choose_place(const cai_gathering *gathering, const cai_party *self, bool in_the_open,
                      uint32_t former_bits, cai_traffic *next) {
    cai_vec2 to_goal = cai_sub(self->intent.goal, self->at);
    next->bits |= CAI_HAS_COMPANY;
    float edge = sqrtf(cai_square(self->intent.tolerance) + gathering->settled_area / PACKING);
    if (gathering->outermost > edge + LEEWAY * self->radius) {
        bool left =
            former_bits & CAI_GOES_ROUND ? former_bits & CAI_GOES_LEFT : gathering->left < gathering->right;
        float angle =
            left ? cai_min(gathering->left, WIDEST_ANGLE) : -cai_min(gathering->right, WIDEST_ANGLE);
        next->place = cai_sub(cai_rotate(to_goal, cai_direction(angle)), to_goal);
        next->bits |= angle == 0 ? 0 : CAI_GOES_ROUND | (left ? CAI_GOES_LEFT : 0);
    } else if (goes_past(gathering, self, in_the_open, &next->place)) {
        next->bits |= CAI_GOES_PAST;
    }
}
