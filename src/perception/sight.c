#include "perception/sight.h"

#include "base/trig.h"
#include "body/actors.h"
#include "body/cast.h"

#define EYE_LEVEL 0.9F  // of a body's height
#define TOUCH_GAP 0.5F  // radii; it notices what is this near, even behind it
#define SAME_PLACE 6.0F // radii; one that it sees again this near to where it was is no news

// What is in sight stays so a little beyond the limits, and for a few looks, so that events do not flicker.
#define RANGE_MARGIN 1.1F
#define ANGLE_MARGIN 0.15F // radians
#define MISSES_TO_LOSE 5

typedef struct viewer {
    const cai_bodies *bodies;
    const cai_species_desc *species;
    cai_awareness *awareness;
    const cai_stance *self;
    cai_vec2 look;
    float cone, wide_cone, swept_cone; // cosines of half their angles
    uint32_t ignored;                  // layers
    cai_nearest found;
} viewer;

// CAI_NO_INDEX if the actor or creature is gone.
static uint32_t row_of(const cai_bodies *bodies, uint64_t id) {
    if (cai_id_is(id, CAI_KIND_CREATURE)) {
        return cai_pool_find(&bodies->pool, id);
    }
    const cai_actor_state *actor = cai_find_actor(bodies, (cai_actor){id});
    return actor ? actor->row : CAI_NO_INDEX;
}

static cai_trace *trace_of(cai_awareness *awareness, uint64_t subject) {
    for (cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_HEARD; trace++) {
        if (trace->subject == subject && (trace->bits & CAI_TRACE_USED)) {
            return trace;
        }
    }
    return NULL;
}

static bool is_in_view(const viewer *eye, const cai_tree_body *body, float distance) {
    const cai_stance *other = &eye->bodies->before[body->row];
    const cai_trace *trace = trace_of(eye->awareness, body->id);
    bool tracked = trace && (trace->bits & CAI_TRACE_IN_SIGHT);
    float margin = tracked ? RANGE_MARGIN : 1;
    if (distance > margin * eye->species->sight_range) {
        return false;
    }
    bool is_threat = (body->marks & eye->species->flees_from) != 0;
    float all_round = cai_max((1 + TOUCH_GAP) * eye->self->radius + other->radius,
                              is_threat ? CAI_WARY_RANGE * eye->species->flee_distance : 0);
    cai_vec2 direction = cai_unit_or(cai_sub(other->at, eye->self->at), eye->look);
    return distance <= margin * all_round ||
           cai_dot(direction, eye->look) >= (tracked ? eye->wide_cone : eye->cone) ||
           (tracked && cai_dot(direction, eye->self->heading) >= eye->swept_cone);
}

static void consider(cai_tree_search *search, const cai_tree_body *body, float distance) {
    viewer *eye = search->user;
    if (!(body->marks & eye->ignored) && is_in_view(eye, body, distance)) {
        cai_keep_nearest(&eye->found, search, body, distance);
    }
}

static void list_candidates(viewer *eye, const cai_body_tree *tree, uint32_t species, uint32_t layers) {
    cai_awareness *awareness = eye->awareness;
    eye->found = (cai_nearest){.most = CAI_MAX_CANDIDATES - awareness->candidate_count};
    if (eye->found.most > 0 && (layers & ~eye->ignored)) {
        cai_search_tree(
            tree, &(cai_tree_search){cai_feet(eye->self), RANGE_MARGIN * eye->species->sight_range,
                                     layers & ~eye->ignored, CAI_OTHER_SPECIES, species, consider, eye});
    }
    for (uint32_t i = 0; i < eye->found.count; i++) {
        awareness->candidates[awareness->candidate_count++] = eye->found.bodies[i]->id;
    }
    eye->ignored |= layers;
}

void cai_end_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness) {
    for (cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_HEARD; trace++) {
        if ((trace->bits & CAI_TRACE_IN_SIGHT) && !(trace->bits & CAI_TRACE_GLIMPSED) &&
            ++trace->misses >= MISSES_TO_LOSE) {
            trace->bits = CAI_TRACE_USED | CAI_TRACE_TELL_LOST;
            cai_notify(bodies, row, CAI_NOTICE_LIFE);
        }
        trace->bits &= ~(uint32_t)CAI_TRACE_GLIMPSED;
    }
    awareness->candidate_count = awareness->next_candidate = 0;
    awareness->visible = 0;
}

// Below -1 for a cone that takes in everything, whatever the rounding.
static float cone_cosine(float half_angle) {
    return half_angle >= CAI_PI ? -2 : cai_direction(half_angle).x;
}

void cai_begin_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness, const cai_body_tree *tree,
                    cai_vec2 look) {
    const cai_species_desc *species = cai_tuning(bodies, row);
    float half_angle = species->sight_angle / 2;
    viewer eye = {
        .bodies = bodies,
        .species = species,
        .awareness = awareness,
        .self = &bodies->before[row],
        .look = look,
        .cone = cone_cosine(half_angle),
        .wide_cone = cone_cosine(half_angle + ANGLE_MARGIN),
        // An idle glance the other way does not lose what it has seen.
        .swept_cone = cone_cosine(half_angle + ANGLE_MARGIN + species->glance_angle * species->personality),
    };
    const uint32_t by_urgency[] = {species->flees_from, species->chases, species->investigates,
                                   species->notices};
    for (size_t i = 0; i < sizeof by_urgency / sizeof *by_urgency && species->sight_range > 0; i++) {
        list_candidates(&eye, tree, bodies->traits[row].species, by_urgency[i]);
    }
    if (!cai_is_looking(awareness)) {
        cai_end_look(bodies, row, awareness);
    }
}

// An empty slot, else the oldest memory. NULL if all are in sight, or owe an event.
static cai_trace *spare_trace(cai_awareness *awareness) {
    cai_trace *oldest = NULL;
    for (cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_HEARD; trace++) {
        if (trace->bits == 0) {
            return trace;
        }
        if (trace->bits == CAI_TRACE_USED && (!oldest || trace->age > oldest->age)) {
            oldest = trace;
        }
    }
    return oldest;
}

static void glimpse(cai_bodies *bodies, uint32_t row, cai_awareness *awareness, uint64_t subject,
                    uint32_t other) {
    cai_trace *trace = trace_of(awareness, subject);
    trace = trace ? trace : spare_trace(awareness);
    if (!trace) {
        return;
    }
    uint32_t bits = trace->bits | CAI_TRACE_USED | CAI_TRACE_IN_SIGHT | CAI_TRACE_GLIMPSED;
    cai_point place = cai_feet(&bodies->before[other]);
    if (!(trace->bits & CAI_TRACE_IN_SIGHT)) {
        bool as_it_was = trace->subject == subject &&
                         cai_point_distance(trace->place, place) < SAME_PLACE * bodies->before[other].radius;
        bits |= (as_it_was ? 0 : CAI_TRACE_IS_NEWS) | CAI_TRACE_TELL_NOTICED;
        cai_notify(bodies, row, CAI_NOTICE_LIFE);
    }
    *trace = (cai_trace){.subject = subject,
                         .place = place,
                         .reaction = cai_reaction_to(cai_tuning(bodies, row), bodies->traits[other].layers),
                         .bits = bits};
}

static cai_point eye_of(const cai_bodies *bodies, uint32_t row) {
    const cai_stance *stance = &bodies->before[row];
    return cai_lift(stance->at,
                    bodies->frame.planar ? 0 : stance->z + EYE_LEVEL * bodies->traits[row].height);
}

// False for want of a ray.
static bool look_at(cai_bodies *bodies, uint32_t row, uint32_t other, bool *visible) {
    const cai_species_desc *species = cai_tuning(bodies, row);
    cai_point offset = cai_point_sub(eye_of(bodies, other), eye_of(bodies, row));
    float length = cai_point_length(offset);
    *visible = true;
    if (length < bodies->before[row].radius) {
        return true;
    }
    cai_line line = {eye_of(bodies, row), cai_point_scale(offset, 1 / length), length};
    cai_echo echo;
    if (!cai_cast_masked(bodies, row, bodies->traits[row].ray_mask & species->sight_mask, CAI_RAY_SIGHT,
                         &line, &echo)) {
        return false;
    }
    *visible = !echo.hit;
    return true;
}

void cai_continue_look(cai_bodies *bodies, uint32_t row, cai_awareness *awareness) {
    // It looks no further than it has slots, so that one which matters less is missed and gives up its own.
    while (awareness->next_candidate < awareness->candidate_count && awareness->visible < CAI_HEARD) {
        uint64_t subject = awareness->candidates[awareness->next_candidate];
        uint32_t other = row_of(bodies, subject);
        bool visible = false;
        if (other != CAI_NO_INDEX && !look_at(bodies, row, other, &visible)) {
            return;
        }
        awareness->next_candidate++;
        if (visible) {
            awareness->visible++;
            glimpse(bodies, row, awareness, subject, other);
        }
    }
    cai_end_look(bodies, row, awareness);
}
