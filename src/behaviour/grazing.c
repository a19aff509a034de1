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

static bool is_home(const cai_traveller *who, const cai_pasture *pasture) {
    return is_inside(pasture, cai_feet(&who->bodies->before[who->row]), who->bodies->traits[who->row].height);
}

// Most pauses are short, and a few are long.
static void begin_pause(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    float share = 0.25F + 2.25F * cai_square(cai_whim(who->bodies, who->row, CAI_WHIM_PAUSE));
    float habit = 1 + 0.15F * cai_quirk(who->bodies, who->row, CAI_QUIRK_PAUSE);
    *grazing = (cai_grazing){.seconds_left = pasture->pause * share * habit, .phase = CAI_GRAZING_PAUSES};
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
    cai_vec2 direction = cai_unit_or(cai_advance(whim, pasture->pull, 1 - desperation), whim);
    float shortest = SHORTEST_WALK * self->radius;
    float stride = cai_whim(bodies, who->row, CAI_WHIM_STRIDE);
    float length = shortest + (LONGEST_WALK - SHORTEST_WALK) * self->radius * stride;
    float height = bodies->traits[who->row].height;
    while (!is_inside(pasture, cai_lift(cai_advance(self->at, direction, length), self->z), height)) {
        length /= 2;
        if (length < shortest / 2) {
            return;
        }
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
    if (grazing->tries >= TRIES) {
        begin_pause(who, grazing, pasture);
    } else if (is_home(who, pasture) || cai_distance(self->at, cai_plan(pasture->centre)) <= self->radius) {
        try_walk(who, grazing, pasture, (float)grazing->tries++ / (TRIES - 1));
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
        if (is_inside(pasture, ahead, who->bodies->traits[who->row].height)) {
            way.waypoint = cai_advance(self->at, course, distance);
        }
    }
    return way;
}

bool cai_graze(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture) {
    grazing->seconds_left = cai_max(grazing->seconds_left - who->seconds, 0);
    if (grazing->phase == CAI_GRAZING_NEW) {
        // It starts part of the way through a pause, so that those who start together are not in step.
        begin_pause(who, grazing, pasture);
        grazing->seconds_left *= cai_whim(who->bodies, who->row, CAI_WHIM_DELAY);
    } else if (grazing->phase == CAI_GRAZING_GOES_HOME) {
        go_home(who, grazing, pasture);
    } else if (grazing->seconds_left == 0) {
        (grazing->phase == CAI_GRAZING_PAUSES ? choose_walk : begin_pause)(who, grazing, pasture);
    }
    if (grazing->phase != CAI_GRAZING_PAUSES) {
        cai_goal goal = {.point = grazing->goal,
                         .speed = grazing->pace * cai_walk_speed(who->bodies, who->row),
                         .tolerance = who->bodies->before[who->row].radius / 4};
        cai_way way;
        if (grazing->phase == CAI_GRAZING_WALKS) {
            way = bend(who, pasture, cai_find_way(who, goal.point), goal.speed);
            goal.way = &way;
        }
        if (cai_travel_to(who, &goal) == CAI_UNDER_WAY) {
            return true;
        }
        begin_pause(who, grazing, pasture);
    }
    cai_rest(who);
    return false;
}
