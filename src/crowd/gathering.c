#include "crowd/gathering.h"

#include "base/trig.h"
#include "crowd/anticipation.h"
#include "crowd/company.h"

#define PACKING 0.65F         // share of the ground that a gathering covers
#define OFF_CENTRE 0.15F      // share of its radius, by which its middle may miss the goal
#define FLANK 0.9F            // share of its radius, to one side of the goal, that a latecomer makes for
#define ALONG_EDGE 1.6F       // radians from the goal that it turns when others bar its way
#define PAST_OTHERS 1.25F     // the same, while those have yet to settle
#define IN_LINE 0.6F          // cosine of the angle to the goal within which they do
#define NEARLY_STRAIGHT 1.15F // times the straight line
#define HARDLY_MOVES 0.3F     // share of its preferred speed

#define WALLED_GROWTH 1.8F // of its radius, if all stand near walls

// In radii.
#define LEEWAY 1.0F            // by which it may settle outside the disc
#define RIM 1.5F               // from the far edge, where it stops
#define OUTSKIRTS 25.0F        // from the near edge, within which it goes round
#define HIDDEN_OUTSKIRTS 14.0F // the same, if it cannot see the goal
#define STREAM 6.0F            // from the disc, within which it makes for the far side
#define FIRST_THERE 1.0F

bool cai_bars_goal(const cai_bodies *bodies, const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_stance *other = &bodies->before[meeting->other.row];
    cai_vec2 inward = cai_unit_or(cai_sub(self->intent.goal, self->at), other->heading);
    return cai_dot(meeting->offset, inward) > IN_LINE * meeting->distance &&
           other->speed * cai_dot(other->heading, inward) < HARDLY_MOVES * cai_length(self->intent.velocity);
}

static float radius_of(const cai_mass *mass, const cai_party *self) {
    return sqrtf(cai_square(self->intent.tolerance) + mass->area / PACKING);
}

static cai_vec2 middle_of(const cai_mass *mass) {
    return cai_scale(mass->moment, mass->area > 0 ? 1 / mass->area : 0);
}

static void go_round(const cai_company *company, const cai_party *self, uint32_t former_bits,
                     cai_traffic *next) {
    cai_vec2 to_goal = cai_sub(self->intent.goal, self->at);
    float distance = cai_length(to_goal);
    // Nobody walks past a target, so that disc is filled from the inside out.
    float radius = radius_of(self->intent.tolerance > 0 ? &company->settled : &company->all, self);
    // A long wall takes up some of the disc, and a pillar hardly any.
    radius *= 1 + WALLED_GROWTH * cai_square(company->walled / cai_max(company->settled.area, 1e-6F));
    if (company->settled.area == 0 || distance < radius + LEEWAY * self->radius) {
        return;
    }
    cai_vec2 middle = middle_of(&company->settled);
    float near_edge = radius_of(&company->settled, self) - cai_dot(middle, to_goal) / distance;
    bool near_side_full = near_edge > radius;
    // A queue further back, such as at a door, is none of the gathering.
    float outskirts = cai_equal(self->intent.waypoint, self->intent.goal) ? OUTSKIRTS : HIDDEN_OUTSKIRTS;
    if (distance > near_edge + outskirts * self->radius && !(next->bits & CAI_BESIDE_FELLOW)) {
        return;
    }
    if (cai_length(middle) < OFF_CENTRE * radius && !(next->bits & CAI_BESIDE_FELLOW)) {
        return;
    }
    if (!near_side_full && !(next->bits & CAI_GOAL_BARRED)) {
        return;
    }
    bool left = former_bits & CAI_GOES_ROUND ? former_bits & CAI_GOES_LEFT : cai_cross(to_goal, middle) < 0;
    float sine = FLANK * radius / distance;
    cai_vec2 turn = next->bits & CAI_GOAL_BARRED
                        ? cai_direction(next->bits & CAI_BESIDE_FELLOW ? ALONG_EDGE : PAST_OTHERS)
                        : (cai_vec2){sqrtf(1 - sine * sine), sine};
    next->place = cai_sub(cai_rotate(to_goal, (cai_vec2){turn.x, left ? turn.y : -turn.y}), to_goal);
    next->bits |= CAI_GOES_ROUND | (left ? CAI_GOES_LEFT : 0);
}

static void go_past(const cai_company *company, const cai_party *self, cai_traffic *next) {
    cai_vec2 from_goal = cai_sub(self->at, self->intent.goal);
    cai_vec2 middle = middle_of(&company->all);
    float radius = radius_of(&company->all, self);
    float rim = radius - RIM * self->radius;
    if (self->intent.tolerance > 0 || rim < self->radius ||
        cai_length(from_goal) > radius + STREAM * self->radius || cai_length(middle) < OFF_CENTRE * radius) {
        return;
    }
    cai_vec2 onward = cai_unit_or(cai_negate(middle), from_goal);
    float aside = cai_clamp(cai_cross(onward, from_goal), -rim, rim);
    next->place =
        cai_advance(cai_scale(cai_left(onward), aside), onward, sqrtf(cai_max(rim * rim - aside * aside, 0)));
    next->bits |= CAI_GOES_PAST;
}

void cai_choose_place(const cai_crowd *crowd, const cai_bodies *bodies, const cai_party *self,
                      cai_traffic *next) {
    const cai_company *company = cai_company_at(crowd, self->intent.goal);
    uint32_t former_bits = crowd->traffic[self->row].bits;
    bool in_sight = cai_equal(self->intent.waypoint, self->intent.goal);
    bool nearly_so = self->intent.distance + self->intent.tolerance <
                     NEARLY_STRAIGHT * cai_distance(self->at, self->intent.goal);
    // A pillar that hides the goal does not stop it going round.
    if (!company ||
        !(in_sight || (nearly_so && ((former_bits & CAI_GOES_ROUND) || (next->bits & CAI_GOAL_BARRED))))) {
        return;
    }
    // Only once somebody has got there, as a crowd may be sent to a doorway, and on from there.
    if (company->begun ||
        (self->intent.distance < FIRST_THERE * self->radius && cai_openness(bodies, self->row) > 0)) {
        go_round(company, self, former_bits, next);
        if (in_sight && !(next->bits & CAI_GOES_ROUND)) {
            go_past(company, self, next);
        }
    }
}
