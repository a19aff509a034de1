#include "behaviour/grazing.h"

#include "base/trig.h"
#include "behaviour/whim.h"
#include "body/senses.h"

// In radii of the body.
#define SHORTEST_WALK 1.0F
#define LONGEST_WALK 14.0F
#define WALL_MARGIN 7.0F // that it leaves before a wall or ledge, where there is room

#define WIDEST_TURN 1.8F // radians to each side, at its first try
#define TRIES 6          // for one walk, each at a thought of its own; the later ones are less choosy
#define PATIENCE 3.0F    // times as long as a walk should take
#define SLOWEST_PACE 0.01F
#define HEART 0.9F // share of the radius of a makeshift pasture, within which it goes no nearer to home

#define BEND_RATE 2.2F     // 1/s, at which the angle to its goal shrinks
#define TIGHTEST_BEND 4.0F // times the rate at which the distance shrinks, at least, so that it never orbits
#define STRAIGHT_ON 0.03F  // radians

static bool is_inside(const cai_pasture *pasture, cai_point feet, float height) {
    if (pasture->volume) {
        cai_passage passage = cai_sweep_volume(pasture->volume, feet, feet, height);
        return passage.from <= passage.to;
    }
    return cai_distance(cai_plan(feet), cai_plan(pasture->centre)) <= pasture->radius;
}

static bool is_well_inside(const cai_pasture *pasture, cai_point feet, float height, float margin) {
    const cai_point offsets[] = {{margin, 0, 0}, {-margin, 0, 0}, {0, margin, 0}, {0, -margin, 0}};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        if (!is_inside(pasture, cai_point_add(feet, offsets[i]), height)) {
            return false;
        }
    }
    return true;
}

static bool is_home(const cai_traveller *who, const cai_pasture *pasture) {
    return is_inside(pasture, cai_feet(&who->bodies->before[who->row]), who->bodies->traits[who->row].height);
}

// Whether a walk would take it into the berth of the threat, or further in.
static bool nears_threat(const cai_pasture *pasture, cai_vec2 from, cai_vec2 direction, float length) {
    float nearest = cai_min(cai_dot(cai_sub(pasture->threat, from), direction), length);
    return nearest > 0 &&
           cai_distance(cai_advance(from, direction, nearest), pasture->threat) < pasture->berth;
}

// As large as its home, round another point.
static cai_pasture makeshift_pasture(const cai_pasture *home, cai_point centre) {
    cai_pasture pasture = *home;
    if (home->volume) {
        cai_extent extent = cai_extent_of(home->volume);
        pasture.radius = cai_distance(cai_plan(extent.low), cai_plan(extent.high)) / 2;
    }
    pasture.centre = centre;
    pasture.volume = NULL;
    return pasture;
}

// Most pauses are short, and a few are long.
static void begin_pause(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    float share = 0.25F + 2.25F * cai_square(cai_whim(who->bodies, who->row, CAI_WHIM_PAUSE));
    float habit = 1 + 0.15F * cai_quirk(who->bodies, who->row, CAI_QUIRK_PAUSE);
    *grazing = (cai_grazing){.goal = cai_feet(&who->bodies->before[who->row]),
                             .seconds_left = pasture->pause * share * habit,
                             .phase = CAI_GRAZING_PAUSES};
    cai_forget_trip(who);
}

static void begin_walk(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture,
                       cai_point goal) {
    const cai_stance *self = &who->bodies->before[who->row];
    float pace = pasture->pace * (0.75F + 0.5F * cai_whim(who->bodies, who->row, CAI_WHIM_PACE));
    float usual_speed = cai_max(pace, SLOWEST_PACE) * cai_tuning(who->bodies, who->row)->walk_speed;
    float seconds = 1 + PATIENCE * cai_distance(self->at, cai_plan(goal)) / usual_speed;
    *grazing = (cai_grazing){goal, cai_min(pace, 1), seconds, CAI_GRAZING_WALKS, 0};
    cai_forget_trip(who);
}

// `desperation` is from 0 at its first try to 1 at its last.
static void try_walk(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture,
                     float desperation) {
    cai_bodies *bodies = who->bodies;
    const cai_stance *self = &bodies->before[who->row];
    float widest = WIDEST_TURN + (CAI_PI - WIDEST_TURN) * cai_min(2 * desperation, 1);
    float turn = (2 * cai_whim(bodies, who->row, CAI_WHIM_TURN) - 1) * widest;
    cai_vec2 whim = cai_rotate(self->heading, cai_direction(turn));
    cai_vec2 from_threat = cai_sub(self->at, pasture->threat);
    if (cai_length(from_threat) < pasture->berth) {
        whim = cai_add(whim, cai_unit_or(from_threat, whim));
    }
    cai_vec2 direction = cai_unit_or(cai_advance(whim, pasture->pull, 1 - desperation), whim);
    float shortest = SHORTEST_WALK * self->radius;
    float stride = cai_whim(bodies, who->row, CAI_WHIM_STRIDE);
    float length = shortest + (LONGEST_WALK - SHORTEST_WALK) * self->radius * stride;
    float height = bodies->traits[who->row].height;
    while (!is_well_inside(pasture, cai_lift(cai_advance(self->at, direction, length), self->z), height,
                           self->radius * (1 - desperation))) {
        length /= 2;
        if (length < shortest / 2) {
            return;
        }
    }
    if (nears_threat(pasture, self->at, direction, length)) {
        return;
    }
    float margin = self->radius * (1.5F + (WALL_MARGIN - 1.5F) * (1 - desperation));
    cai_view view = cai_probe(bodies, who->row, CAI_RAY_STEER, cai_feet(self), direction, length + margin);
    if (!view.known) {
        grazing->tries--;
    } else if (!view.blocked || view.distance - margin >= shortest) {
        length = cai_min(length, view.distance - margin);
        float z = self->z + (view.z - self->z) * length / view.distance;
        begin_walk(who, grazing, pasture, cai_lift(cai_advance(self->at, direction, length), z));
    }
}

static void choose_walk(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    const cai_stance *self = &who->bodies->before[who->row];
    // A threat may leave it too little of its home.
    bool driven_out = grazing->tries >= TRIES / 2 && pasture->berth > 0 &&
                      cai_distance(self->at, pasture->threat) < pasture->berth + WALL_MARGIN * self->radius;
    if (grazing->tries >= TRIES) {
        begin_pause(who, grazing, pasture);
    } else if (!driven_out &&
               (is_home(who, pasture) || cai_distance(self->at, cai_plan(pasture->centre)) <= self->radius)) {
        try_walk(who, grazing, pasture, (float)grazing->tries++ / (TRIES - 1));
    } else if (grazing->tries > 0) {
        cai_pasture makeshift = makeshift_pasture(pasture, grazing->goal);
        try_walk(who, grazing, &makeshift, (float)grazing->tries++ / (TRIES - 1));
    } else {
        *grazing = (cai_grazing){.goal = pasture->centre, .pace = 1, .phase = CAI_GRAZING_GOES_HOME};
        cai_forget_trip(who);
    }
}

// Once it is home it walks on for a little, or it would graze on the very edge.
static void go_home(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    const cai_species_desc *species = cai_tuning(who->bodies, who->row);
    grazing->goal = pasture->centre;
    if (is_home(who, pasture)) {
        float length = LONGEST_WALK * species->radius * cai_whim(who->bodies, who->row, CAI_WHIM_STRIDE);
        grazing->seconds_left = (length + WALL_MARGIN * species->radius) / species->walk_speed;
        grazing->phase = CAI_GRAZING_WALKS;
    }
}

// Where a wall or the threat keeps it from home, its next try is at a walk in a makeshift pasture.
static void check_way_home(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture,
                           cai_way *way) {
    const cai_stance *self = &who->bodies->before[who->row];
    if (way->status == CAI_WAY_PRESUMED && self->speed == 0) {
        way->status = CAI_WAY_PENDING; // it would set out, only to stop again
    }
    if (way->status == CAI_WAY_PENDING) {
        return;
    }
    bool walled_out = way->status == CAI_WAY_PARTIAL &&
                      !is_inside(pasture, way->end, who->bodies->traits[who->row].height) &&
                      way->length < HEART * makeshift_pasture(pasture, way->end).radius;
    cai_vec2 direction = cai_unit_or(cai_sub(way->waypoint, self->at), self->heading);
    if (walled_out ||
        nears_threat(pasture, self->at, direction, cai_min(way->length, WALL_MARGIN * self->radius))) {
        *grazing = (cai_grazing){
            .goal = walled_out ? way->end : cai_feet(self), .phase = CAI_GRAZING_PAUSES, .tries = 1};
    }
}

// It bends its course a little at each thought, rather than spins on the spot and walks a straight line.
static cai_way bend(const cai_traveller *who, const cai_pasture *pasture, cai_way way, float speed) {
    const cai_stance *self = &who->bodies->before[who->row];
    cai_vec2 offset = cai_sub(way.waypoint, self->at);
    float distance = cai_length(offset);
    float angle = cai_angle((cai_vec2){cai_dot(self->heading, offset), cai_cross(self->heading, offset)});
    float rate = cai_max(BEND_RATE, TIGHTEST_BEND * speed / cai_max(distance, self->radius));
    float share = rate * who->seconds;
    if (share < 1 && fabsf(angle) > STRAIGHT_ON && who->bodies->neighbours[who->row].listed == 0) {
        cai_vec2 course = cai_rotate(self->heading, cai_direction(angle * share));
        cai_point ahead =
            cai_lift(cai_advance(self->at, course, cai_min(distance, 2 * speed / rate)), self->z);
        if ((is_inside(pasture, ahead, who->bodies->traits[who->row].height) || !is_home(who, pasture)) &&
            !nears_threat(pasture, self->at, course, self->radius)) {
            way.waypoint = cai_advance(self->at, course, distance);
        }
    }
    return way;
}

static bool walks_into_threat(const cai_traveller *who, const cai_grazing *grazing,
                              const cai_pasture *pasture) {
    const cai_stance *self = &who->bodies->before[who->row];
    cai_vec2 offset = cai_sub(cai_plan(grazing->goal), self->at);
    return grazing->phase == CAI_GRAZING_WALKS && pasture->berth > 0 &&
           nears_threat(pasture, self->at, cai_unit_or(offset, self->heading),
                        cai_min(cai_length(offset), self->radius));
}

bool cai_graze(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    grazing->seconds_left = cai_max(grazing->seconds_left - who->seconds, 0);
    if (grazing->phase == CAI_GRAZING_NEW) {
        // It starts part of the way through a pause, so that those who start together are not in step.
        begin_pause(who, grazing, pasture);
        grazing->seconds_left *= cai_whim(who->bodies, who->row, CAI_WHIM_DELAY);
    } else if (grazing->phase == CAI_GRAZING_GOES_HOME) {
        go_home(who, grazing, pasture);
    } else if (grazing->seconds_left == 0 || walks_into_threat(who, grazing, pasture)) {
        (grazing->phase == CAI_GRAZING_PAUSES ? choose_walk : begin_pause)(who, grazing, pasture);
    }
    cai_way way = grazing->phase == CAI_GRAZING_PAUSES ? (cai_way){0} : cai_find_way(who, grazing->goal);
    if (grazing->phase == CAI_GRAZING_GOES_HOME) {
        check_way_home(who, grazing, pasture, &way);
    }
    if (grazing->phase != CAI_GRAZING_PAUSES) {
        cai_goal goal = {.point = grazing->goal,
                         .speed = grazing->pace * cai_walk_speed(who->bodies, who->row),
                         .tolerance = who->bodies->before[who->row].radius / 4,
                         .way = &way};
        if (grazing->phase == CAI_GRAZING_WALKS) {
            way = bend(who, pasture, way, goal.speed);
        }
        if (cai_travel_to(who, &goal) == CAI_UNDER_WAY) {
            return grazing->phase == CAI_GRAZING_WALKS || way.status != CAI_WAY_PENDING ||
                   who->bodies->before[who->row].speed > 0;
        }
        begin_pause(who, grazing, pasture);
    }
    cai_rest(who);
    return false;
}
