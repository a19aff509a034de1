#include "crowd/listing.h"

#include "crowd/anticipation.h"
#include "crowd/gathering.h"
#include "crowd/priority.h"

// In radii.
#define OPEN_MARGIN 0.25F
#define WALLED_MARGIN 0.9F // there may be a doorway to take turns at
#define YIELDING_MARGIN 1.6F
#define BESIDE 0.8F // the widest gap to a body that it has arrived beside

#define LANE_GAP 1.5F       // radii
#define ABREAST 0.3F        // share of two radii by which one is to the side of another
#define LONGEST_ASKING 2.0F // seconds that it remembers
#define FORGETTING 2.0F     // times as fast as they pass

typedef struct candidate {
    uint32_t row;
    float remoteness;
    enum cai_right_of_way right;
} candidate;

// One creature's search.
typedef struct survey {
    cai_party self;
    cai_vec2 heading;
    cai_vec2 onward; // where it wants to go
    candidate nearest[CAI_MAX_NEIGHBOURS];
    uint32_t count;
    bool overflowed;
    cai_traffic traffic;
} survey;

// It leaves room for what velocities do not foretell: a swerve, or setting off.
float cai_listing_margin(const cai_crowd *crowd, const cai_bodies *bodies, uint32_t row) {
    const cai_stance *self = &bodies->before[row];
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    uint32_t role = crowd->walker_ranks[row] != 0 || !crowd->intents || !crowd->traffic
                        ? CAI_ROAMS
                        : crowd->intents[row].role;
    float radii = cai_has_flag(bodies, row, CAI_HAS_WALLS) ? WALLED_MARGIN : OPEN_MARGIN;
    float setting_off = cai_min(tuning->acceleration * CAI_LIST_SECONDS, 2 * tuning->run_speed);
    if (role == CAI_MAKES_WAY ||
        (role == CAI_SETTLED && (crowd->traffic[row].bits & (CAI_BESIDE_GOAL | CAI_BESIDE_FELLOW)))) {
        radii = YIELDING_MARGIN;
    }
    float margin = radii * self->radius + (0.5F * self->speed + setting_off) * CAI_LIST_SECONDS;
    return role == CAI_ROAMS ? cai_max(margin, tuning->look_ahead + self->radius) : margin;
}

// Keeps the list in order of remoteness.
static void list(survey *job, candidate next) {
    uint32_t at = job->count;
    if (at == CAI_MAX_NEIGHBOURS) {
        job->overflowed = true;
        if (next.remoteness >= job->nearest[--at].remoteness) {
            return;
        }
    } else {
        job->count++;
    }
    for (; at > 0 && next.remoteness < job->nearest[at - 1].remoteness; at--) {
        job->nearest[at] = job->nearest[at - 1];
    }
    job->nearest[at] = next;
}

// The bits of cai_traffic_bit that are about its goal.
static uint32_t meet_at_goal(const cai_bodies *bodies, const survey *job, const cai_encounter *meeting) {
    const cai_party *self = &job->self;
    if ((self->intent.bits & CAI_QUEUES) && !cai_is_at_rest(&meeting->other)) {
        return 0;
    }
    // One that has settled is slower to find that it may get nearer.
    bool beside = meeting->distance - meeting->touching <
                  BESIDE * self->radius * (self->intent.role == CAI_SETTLED ? 2.0F : 1.0F);
    uint32_t bits = beside && cai_takes_goal(&meeting->other, self) ? CAI_BESIDE_GOAL : 0;
    if (!cai_is_company(&meeting->other, self)) {
        return bits;
    }
    if (beside && meeting->other.intent.role == CAI_SETTLED && cai_dot(meeting->offset, job->onward) > 0) {
        bits |= CAI_BESIDE_FELLOW;
    }
    return bits | CAI_HAS_COMPANY | (cai_bars_goal(bodies, meeting) ? CAI_GOAL_BARRED : 0);
}

// Those that go round a corner abreast stay so, or every corner would narrow a crowd to single file.
static uint32_t lane_beside(const cai_encounter *meeting) {
    const cai_party *self = meeting->self;
    const cai_intent *theirs = &meeting->other.intent;
    if (self->intent.lane * theirs->lane <= 0) {
        return 0;
    }
    cai_vec2 course = cai_unit_or(self->intent.velocity, (cai_vec2){0, 0});
    float inward = -cai_sign(self->intent.lane) * cai_cross(course, meeting->offset) / meeting->touching;
    if (cai_dot(course, theirs->velocity) <= 0 || inward < -ABREAST ||
        cai_dot(course, meeting->offset) < -ABREAST * meeting->touching) {
        return 0;
    }
    float lane = 1 + (fabsf((float)theirs->lane) - 1) * meeting->other.radius / self->radius;
    return (uint32_t)cai_min(lane + (inward > ABREAST ? meeting->touching / self->radius + LANE_GAP : 0),
                             INT8_MAX);
}

static void meet(const cai_bodies *bodies, survey *job, const cai_encounter *meeting) {
    float gap = meeting->distance - meeting->touching;
    enum cai_right_of_way right = cai_right_of_way(meeting);
    if (right == CAI_THEY_ASK) {
        job->traffic.inherited =
            cai_max(job->traffic.inherited, CAI_INHERITED_SHARE * cai_priority_of(&meeting->other));
    }
    job->traffic.bits |= (uint16_t)meet_at_goal(bodies, job, meeting);
    job->traffic.lane = (uint8_t)cai_max_u32(job->traffic.lane, lane_beside(meeting));
    job->traffic.bits |= cai_is_at_rest(&meeting->other) ? 0 : CAI_AMONG_MOVERS;
    job->traffic.bits |= right == CAI_THEIRS && cai_share_waypoint(meeting) ? CAI_IN_QUEUE : 0;
    // Of more than fit the list, those matter most that it moves towards.
    float ahead = cai_dot(meeting->offset, job->heading) / cai_max(meeting->distance, 1e-6F);
    list(job, (candidate){meeting->other.row, gap - 0.25F * meeting->other.radius * ahead, right});
}

static void store(cai_bodies *bodies, const survey *job) {
    const uint32_t row = job->self.row;
    cai_neighbours *neighbours = &bodies->neighbours[row];
    *neighbours = (cai_neighbours){.listed = (uint8_t)((1U << job->count) - 1)};
    for (uint32_t i = 0; i < job->count; i++) {
        enum cai_right_of_way right = job->nearest[i].right;
        neighbours->rows[i] = job->nearest[i].row;
        neighbours->inferiors |= (uint8_t)((right == CAI_MINE) << i);
        neighbours->superiors |= (uint8_t)((right >= CAI_THEIRS) << i);
        neighbours->askers |= (uint8_t)((right == CAI_THEY_ASK) << i);
    }
    cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, job->count > 0);
    if (neighbours->superiors != 0) {
        cai_set_flag(bodies, row, CAI_RESTLESS, true);
    }
    if (neighbours->askers != 0) {
        cai_rouse(bodies, row);
    }
    bodies->tallies[row / CAI_CHUNK_ROWS].neighbour_overflows += job->overflowed;
}

static void update_traffic(cai_bodies *bodies, survey *job, cai_traffic *traffic) {
    cai_traffic *next = &job->traffic;
    float seconds = cai_thought_seconds(bodies);
    next->swerve = cai_looks_ahead(&job->self.intent) ? traffic->swerve : cai_fade_swerve(traffic->swerve);
    next->bits |= job->self.intent.role >= CAI_GOES ? traffic->bits & CAI_COURSE_CLEAR : 0;
    if (next->inherited > 0) {
        next->asked_time = cai_min(traffic->asked_time + seconds, LONGEST_ASKING);
    } else {
        next->asked_time = cai_max(traffic->asked_time - FORGETTING * seconds, 0);
    }
    // It may now get nearer to its goal.
    if (traffic->bits & ~next->bits & (CAI_BESIDE_GOAL | CAI_BESIDE_FELLOW)) {
        cai_set_flag(bodies, job->self.row, CAI_RESTLESS, true);
    }
    *traffic = *next;
}

static void meet_all(cai_crowd *crowd, cai_bodies *bodies, uint32_t row, const cai_finds *finds) {
    survey job; // its candidates are left unset
    cai_read_party(crowd, bodies, row, &job.self);
    job.heading = bodies->before[row].heading;
    job.onward =
        cai_is_at_rest(&job.self) ? cai_sub(job.self.intent.goal, job.self.at) : job.self.intent.velocity;
    job.count = 0;
    job.traffic = (cai_traffic){0};
    job.overflowed = finds->overflowed;
    for (uint32_t i = 0; i < finds->count; i++) {
        cai_encounter meeting;
        cai_read_encounter(crowd, bodies, &job.self, finds->rows[i], &meeting);
        meet(bodies, &job, &meeting);
    }
    store(bodies, &job);
    if (!crowd->traffic || crowd->walker_ranks[row] != 0) {
        return;
    }
    cai_traffic *traffic = &crowd->traffic[row];
    if (job.self.intent.role == CAI_SETTLED) {
        job.traffic.bits |= traffic->bits & CAI_HAS_COMPANY;
    } else if (cai_travels(&job.self) && !(job.self.intent.bits & CAI_QUEUES) &&
               ((job.traffic.bits | traffic->bits) & CAI_HAS_COMPANY)) {
        job.traffic.bits |= CAI_HAS_COMPANY;
        cai_choose_place(crowd, bodies, &job.self, &job.traffic);
    }
    update_traffic(bodies, &job, traffic);
}

static void search_round(cai_crowd *crowd, cai_bodies *bodies, uint32_t row) {
    const bool swerves = crowd->intents && crowd->traffic && cai_looks_ahead(&crowd->intents[row]) &&
                         !(crowd->traffic[row].bits & CAI_COURSE_CLEAR);
    const cai_query query = {.row = row,
                             .margin = cai_listing_margin(crowd, bodies, row),
                             .beside = swerves ? bodies->before[row].radius : 0};
    cai_finds finds;
    cai_find_near(&crowd->grid, bodies, &query, &finds);
    // Nothing has changed for one that coasts alone.
    if (finds.count > 0 || bodies->coasts[row].left == 0 || cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
        meet_all(crowd, bodies, row, &finds);
    }
}

void cai_list_neighbours(cai_crowd *crowd, cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (cai_meets_others(&bodies->traits[row])) {
            search_round(crowd, bodies, row);
        } else if (crowd->traffic) {
            crowd->traffic[row] = (cai_traffic){0};
        }
    }
}

void cai_review_neighbours(cai_bodies *bodies, uint32_t first, uint32_t end) {
    for (uint32_t row = first; row < end; row++) {
        if (!cai_has_flag(bodies, row, CAI_HAS_NEIGHBOURS)) {
            continue;
        }
        cai_neighbours *neighbours = &bodies->neighbours[row];
        uint32_t solid = 0;
        for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
            uint32_t i = cai_lowest_bit(rest);
            const cai_traits *other = &bodies->traits[neighbours->rows[i]];
            solid |= (uint32_t)(other->layers != 0 && !(other->presence & CAI_IS_ABSENT)) << i;
        }
        neighbours->listed = (uint8_t)solid;
        neighbours->superiors &= (uint8_t)(bodies->traits[row].speed_scale > 0 ? solid : 0);
        neighbours->askers &= neighbours->superiors;
        neighbours->inferiors &= (uint8_t)solid;
        cai_set_flag(bodies, row, CAI_HAS_NEIGHBOURS, solid != 0);
    }
}
