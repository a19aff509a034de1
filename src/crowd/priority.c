#include "crowd/priority.h"

#define SAME_WAY TUNE(SAME_WAY, -0.21)   // cosine of the widest angle between two that go the same way
#define ASKING_GAP TUNE(ASKING_GAP, 1.5) // radii of the smaller

static bool outranks(const cai_party *one, const cai_party *other) {
    float mine = one->intent.priority;
    float theirs = other->intent.priority;
    return mine > theirs || (mine == theirs && one->row < other->row);
}

// Whether `one` has the right of way over `other`, which is at rest.
static bool displaces(const cai_party *one, const cai_party *other) {
    if (one->intent.role == CAI_GOES || one->intent.role == CAI_PRESSES) {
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
    const cai_intent *theirs = &meeting->other.intent;
    cai_vec2 direction =
        cai_unit_or(cai_advance(theirs->velocity, theirs->swerve, TUNE(PUBP, 0.22)), (cai_vec2){0, 0});
    float ahead = -cai_dot(meeting->offset, direction);
    float gap = meeting->distance - meeting->touching;
    bool in_the_way = ahead > 0 &&
                      fabsf(cai_cross(direction, meeting->offset)) < TUNE(INWAY, 0.9) * meeting->touching &&
                      gap < theirs->distance;
    if (theirs->role == CAI_PRESSES && gap < 0.4F * meeting->self->radius &&
        ahead > -0.1F * meeting->touching) {
        in_the_way = true;
    }
    bool near =
        meeting->other.firm || gap < ASKING_GAP * cai_min(meeting->self->radius, meeting->other.radius);
    return in_the_way && near && meeting->self->intent.role != CAI_ROAMS ? CAI_THEY_ASK : CAI_THEIRS;
}

static enum cai_right_of_way settle(const cai_encounter *meeting, bool mine, bool theirs) {
    if (theirs) {
        return give_way(meeting);
    }
    return mine ? CAI_MINE : CAI_NEITHER;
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
    if (self->intent.role + other->intent.role < 2 * CAI_PRESSES &&
        cai_max_u32(self->intent.role, other->intent.role) <= CAI_PRESSES &&
        cai_max(self->intent.priority, other->intent.priority) < CAI_CORNERED) {
        cai_vec2 mine = cai_unit_or(cai_advance(self->intent.velocity, self->intent.swerve, TUNE(PUBP, 0.22)),
                                    (cai_vec2){0, 0});
        cai_vec2 theirs = cai_unit_or(
            cai_advance(other->intent.velocity, other->intent.swerve, TUNE(PUBP, 0.22)), (cai_vec2){0, 0});
        float lead = cai_dot(meeting->offset, cai_add(mine, theirs));
        if (cai_dot(mine, theirs) > SAME_WAY && lead != 0) {
            return lead < 0 ? CAI_MINE : other->intent.role == CAI_PRESSES ? give_way(meeting) : CAI_THEIRS;
        }
    }
    return settle(meeting, true, outranks(other, self));
}
