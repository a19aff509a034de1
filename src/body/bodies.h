// All bodies, as columns with one row for each creature or actor.
//
// Passes over rows may run on several threads. In them a body writes only its own row, and reads of
// others only `before` and `traits`. So the order of rows, and the number of threads, change nothing.
#ifndef CAI_BODY_BODIES_H
#define CAI_BODY_BODIES_H

#include "base/column.h"
#include "base/frame.h"
#include "base/notices.h"
#include "base/pool.h"
#include "base/random.h"
#include "level/free_space.h"
#include "rays/rays.h"
#include <creatureai/creatureai.h>

#define CAI_CHUNK_ROWS 256 // the unit of parallel work
#define CAI_ROW_ROUNDING 16
#define CAI_MAX_WALLS 5
#define CAI_DEFAULT_SPECIES 0 // index of the hidden species that has the default tuning
#define CAI_MOST_LANE_RAYS 216
#define CAI_DOUBT_THINKS 5
#define CAI_MOST_DEBT 600 // rays; any beyond these are forgiven

// What others can see of a body.
typedef struct cai_stance {
    cai_vec2 at;
    float z;
    float radius;
    cai_vec2 heading;
    float speed;        // as really moved
    float wanted_speed; // the speed that it wants
} cai_stance;

enum cai_presence {
    CAI_IS_ACTOR = 1,
    CAI_IS_SUSPENDED = 2,
    CAI_IS_TRAPPED = 4,
    CAI_IS_AT_GOAL = 8,
    CAI_IS_STEER_ONLY = 16,
    CAI_IS_YIELDING = 32,     // steps aside for those who press on it
    CAI_LEDGES_AVOIDED = 64,  // a modifier overrides the species, one way
    CAI_LEDGES_IGNORED = 128, // or the other
    CAI_IS_STOPPED = CAI_IS_TRAPPED | CAI_IS_AT_GOAL,
    CAI_IS_ABSENT = CAI_IS_SUSPENDED | CAI_IS_STOPPED, // neither moves nor is in the way
};

// What no parallel pass changes.
typedef struct cai_traits {
    uint32_t species; // index
    uint32_t layers;
    uint32_t collides_with;
    uint32_t ray_mask;
    uint32_t seed;
    float height;
    float speed_scale; // from modifiers; 0 stands firm
    uint16_t tag;      // from modifiers; 0 for none
    uint8_t bias;      // without modifiers
    uint8_t presence;  // bits of cai_presence
} cai_traits;

enum cai_body_flag {
    CAI_AWAKE = 1, // when clear, `before` and `now` are equal
    CAI_HAS_NEIGHBOURS = 2,
    CAI_HAS_WALLS = 4, // it remembers some that are near
    CAI_KNOCKED = 8,
    CAI_MUST_FEEL = 16, // its move needs rays before it stands, even if it is on its strip
    CAI_HELD = 32,      // walls or neighbours took most of its last move
    CAI_FALLING = 64,
    CAI_JUMPED = 128,          // teleported since the last tick
    CAI_SHOWS_JUMP = 256,      // teleported in or just before the last tick
    CAI_LEVEL_CHANGED = 512,   // announced nearby; the behaviour clears it when it has forgotten its views
    CAI_WAITS_FOR_RAYS = 1024, // its last move was put off for want of an answer
    CAI_SETTLING = 2048,       // its height or tilt has yet to reach the floor's
    CAI_NEW_HERE = 4096,       // it must feel all round before it moves
    CAI_WATCHFUL = 8192,       // the level moves round it, so it casts rays on every step
    CAI_RESTLESS = 16384,      // a creature thinks only while this is set; waking sets it
    CAI_HEMMED_IN = 32768,     // it is getting nowhere, so it goes nearer to ledges
};

// One array for each field, for the vector pass.
typedef struct cai_motion {
    float *want_x, *want_y; // unit vector
    float *want_speed;
    float *drive;        // the speed that its legs make
    float *acceleration; // speed gained in one step
    float *turn_sine;    // of the widest turn in one step
    // The strip of floor that its last rays showed to be free: start, direction and length.
    float *felt_x, *felt_y, *felt_dx, *felt_dy, *felt_reach;
    float *felt_left, *felt_right; // how far it may stray to each side
} cai_motion;

// A creature whose way is plain keeps its intent, and skips some thoughts.
typedef struct cai_coast {
    uint8_t left;    // thoughts that it may yet skip
    uint8_t skipped; // since its last
} cai_coast;

typedef struct cai_neighbours cai_neighbours; // see neighbours.h

// A wall is taken to go on until a ray shows that it ends. Its free side is on the left.
typedef struct cai_wall {
    cai_vec2 from, to;
    float seen_from, seen_to; // the part that rays have hit, in metres from `from`
} cai_wall;

typedef struct cai_walls {
    cai_wall items[CAI_MAX_WALLS];
    uint8_t count;
    // In each of these, bit n is about item n.
    uint8_t ledges;  // it was found by ground rays
    uint8_t stale;   // it must be confirmed before it stops the body again
    uint8_t movable; // it is measured again on every step
    uint8_t low;     // a ray at the height of the body's step has hit it
    uint8_t plain;   // it is known to be the same at other heights
    uint8_t named;   // the host names its collider, and has yet to be told of a bump
    uint8_t close;   // the body may touch it before it leaves its strip
    // Where rays hit each: above the body's eyes, in 127ths of its height.
    int8_t heights[CAI_MAX_WALLS];
} cai_walls;

// The straight way ahead that a body has scanned with parallel rays. It runs along the body's strip.
typedef struct cai_lane {
    float clear;          // metres from the strip's start within which all that those rays met is remembered
    float z, rise;        // of the floor that they ran over: at the strip's start, and per metre
    uint16_t debt;        // rays cast lately
    uint8_t cast;         // rays of the pattern so far
    uint8_t below, above; // rows that it has added, as the floor fell or rose
    uint8_t age;          // in doubts
    uint8_t clutter;      // doubts for which it still expects things that are clear of the floor
    uint8_t litter;       // and low things
    uint8_t opened;       // lanes that it has scanned in unknown space, since it last shared what it knows
    uint8_t news;         // bits of cai_news
    uint8_t strips;       // that the body has gone along it
    uint8_t sweeps;       // counts whiskers and lookouts, which take turns at sides and heights
    uint8_t spokes;       // cast so far in feeling all round
    uint8_t search;       // places tried so far in looking for a way out
    uint8_t bits;         // of cai_lane_bit
} cai_lane;

enum cai_lane_bit {
    CAI_LANE_BLOCKED = 1, // its rays have met something
    CAI_BURIED = 2,       // its centre seems to be inside a solid
    CAI_ESCAPING = 4,     // the lane leads out of a solid that was met `z` up, and is `clear` long
    CAI_CRUSHED = 8,      // it found no way out, and the host has been told
    CAI_LOOKOUT_DUE = 16,
    CAI_LANE_CLUTTERED = 32, // its rays have met something that is clear of the floor
    CAI_LANE_LITTERED = 64,  // or something low
};

enum cai_news {
    CAI_SAW_CLUTTER = 1,
    CAI_SAW_LITTER = 2,
    CAI_REVIEW_DUE = 4, // it scans its next lane, even in space that is known to be free
    CAI_BORE_LEFT = 8,  // of its last lane
};

// A body among colliders that the host names or moves.
typedef struct cai_ride {
    uint64_t floor, bumped; // colliders
    cai_point velocity;     // of its floor
    float turn_rate;
    cai_point drift;     // how far it was carried in its last step, or by the host just before that
    float turn;          // radians by which its floor turned it in that step
    cai_point carried;   // by the host, since its last step
    uint32_t carried_at; // the low bits of the step that followed the host's last carry, plus 1
    // These count down in doubts.
    uint8_t aboard;   // it has felt a movable floor
    uint8_t wary;     // it has seen something movable
    uint8_t touching; // it has touched `bumped`
} cai_ride;

// A point of the floor, and how much the floor rises per metre along X and Y there.
typedef struct cai_floor {
    cai_point point;
    cai_vec2 slope; // zero where it is too steep to walk on
    float base_z;   // `point.z`; where it is too steep, that of the last floor that was not
} cai_floor;

enum cai_footing_bit {
    CAI_FOOTING_FOUND = 1,
    CAI_FOOTING_IN_DOUBT = 2,  // the floor under its centre must be looked at again
    CAI_FOOTING_AT_EDGE = 4,   // it is walking towards a drop, and looks down on every step
    CAI_FOOTING_SLIDING = 8,   // down a steep face
    CAI_FOOTING_WEDGED = 16,   // it stands on such a face, where it has slid as far as it can or is on a step
    CAI_FOOTING_REPORTED = 32, // the host has been told that it has left the level
    CAI_FOOTING_LEAPS = 64,    // on a route's jump, which other bodies do not stop
};

typedef struct cai_footing {
    cai_floor under, ahead;
    cai_vec2 tilt;    // the slope shown to the host, eased
    cai_vec2 glide;   // its level velocity while it falls
    float fall_speed; // negative while it rises
    float clear_to_z; // in a long fall: there is no floor above this
    float walls_z;    // the height at which it learnt its walls
    uint32_t bits;    // of cai_footing_bit; 0 when it has yet to find its floor
    uint32_t wary;    // strips for which it still samples the floor closely
} cai_footing;

typedef struct cai_handling {
    cai_vec2 knock;  // velocity left from the host's pushes
    cai_vec2 wanted; // velocity of a steer-only body's last step
} cai_handling;

typedef struct cai_breed {
    cai_species_desc desc;   // as the host gave it
    cai_species_desc tuning; // in metres, with `run_speed` and `step_height` as they take effect
    float eye_height;        // of wall rays, above the feet
    float max_rise;          // tangent of `max_slope`
    uint32_t shape_hash;     // equal for breeds whose lanes are
    // The pattern of a lane's rays: see lane.h.
    float lowest, row_spacing; // metres above the feet, and from one row to the next
    uint8_t rows;
    uint8_t essential, sole, rim, rays; // counts, each from the pattern's start
    uint8_t pattern[CAI_MOST_LANE_RAYS];
    uint32_t creatures; // of this species
    uint32_t first_row; // none of them is in an earlier row
} cai_breed;

// The indices from `first` up to, but not including, `end`.
typedef struct cai_span {
    uint32_t first, end;
} cai_span;

typedef struct cai_actor_state {
    uint32_t row;
    uint32_t jumps;           // teleports so far; followers and herds notice when it changes
    cai_point goal;           // where the host says it is at the end of the coming tick
    cai_point start;          // where it was at the start of this tick
    cai_point feet;           // where it is at the end of this step; set as each step begins
    cai_vec2 velocity;        // over the last tick
    cai_vec2 steady_velocity; // the same, smoothed over a fifth of a second
    cai_span herds, paths;    // all that have it as their target are among these
} cai_actor_state;

typedef struct cai_bodies {
    cai_pool pool; // of rows; an actor's row is CAI_KIND_HIDDEN

    // Columns are all equally long, a multiple of CAI_ROW_ROUNDING, and zero in rows that are not in use.
    cai_stance *before; // at the start of the step; between steps, a step ago
    cai_stance *now;    // at its end
    cai_traits *traits;
    uint64_t *user_data; // apart from the traits, so that writing poses need not read those
    uint16_t *flags;     // bits of cai_body_flag
    uint32_t *notices;   // bits of cai_notice
    uint8_t *gaits;      // a cai_gait in the low two bits
    cai_coast *coasts;
    cai_motion motion;
    cai_neighbours *neighbours;
    cai_walls *walls;
    cai_lane *lanes;
    cai_footing *footings;  // NULL until the world is not flat, or a creature is thrown
    uint32_t *level_marks;  // a cache: cai_level_mark() of the height at which it stands on level floor, or 0
    cai_handling *handling; // NULL until a creature is pushed or steer-only
    cai_ride *rides;        // NULL until `level_moves`

    cai_pool breed_pool;
    cai_breed *breeds;
    cai_pool actor_pool;
    cai_actor_state *actors;

    cai_free_space free_space;
    cai_tally *tallies;
    uint16_t *chunk_creatures; // how many rows of each chunk are creatures
    cai_caster caster;
    cai_frame frame;

    uint64_t step;      // steps done
    uint64_t tick_step; // steps done before this tick
    float step_seconds;
    float kill_z;
    uint32_t think_steps; // steps in a tenth of a second, at least 1
    uint32_t suspended;   // creatures
    bool flat;
    bool level_moves;   // the host has named a collider, reported motion or carried a creature
    bool stirred;       // something moved, came or changed since the last neighbour search
    bool roles_changed; // some body may have gone, or begun or ceased to yield, since the last step
    bool jumps_to_show; // some row may be CAI_JUMPED or CAI_SHOWS_JUMP
} cai_bodies;

extern const cai_column cai_body_columns[];

static inline uint32_t cai_row_count(const cai_bodies *bodies) {
    return cai_pool_size(&bodies->pool);
}

// About a tenth.
static inline float cai_thought_seconds(const cai_bodies *bodies) {
    return (float)bodies->think_steps * bodies->step_seconds;
}

// In steps. Each body comes to doubt what it knows of the level twice a second: see doubt.h.
static inline uint32_t cai_doubt_period(const cai_bodies *bodies) {
    return CAI_DOUBT_THINKS * bodies->think_steps;
}

static inline bool cai_is_creature(const cai_bodies *bodies, uint32_t row) {
    return cai_id_is(bodies->pool.ids[row], CAI_KIND_CREATURE);
}

static inline const cai_breed *cai_breed_of(const cai_bodies *bodies, uint32_t row) {
    return &bodies->breeds[bodies->traits[row].species];
}

static inline const cai_species_desc *cai_tuning(const cai_bodies *bodies, uint32_t row) {
    return &cai_breed_of(bodies, row)->tuning;
}

static inline cai_point cai_feet(const cai_stance *stance) {
    return cai_lift(stance->at, stance->z);
}

// Never 0, and another for each height, so a mark lapses by itself when its body is lifted.
static inline uint32_t cai_level_mark(float z) {
    union {
        float z;
        uint32_t bits;
    } height = {z};
    return ~height.bits;
}

static inline bool cai_has_flag(const cai_bodies *bodies, uint32_t row, uint32_t flags) {
    return (bodies->flags[row] & flags) != 0;
}

static inline void cai_set_flag(cai_bodies *bodies, uint32_t row, uint32_t flags, bool on) {
    bodies->flags[row] = (uint16_t)(on ? bodies->flags[row] | flags : bodies->flags[row] & ~flags);
}

// It skips no more thoughts, whether it dozes or coasts.
static inline void cai_rouse(cai_bodies *bodies, uint32_t row) {
    cai_set_flag(bodies, row, CAI_RESTLESS, true);
    bodies->coasts[row].left = 0;
}

static inline void cai_notify(cai_bodies *bodies, uint32_t row, uint32_t notice) {
    bodies->notices[row] |= notice;
}

// False while it is suspended, stopped or falling: its behaviour then waits, with its state intact.
static inline bool cai_can_act(const cai_bodies *bodies, uint32_t row) {
    return !(bodies->traits[row].presence & CAI_IS_ABSENT) && !cai_has_flag(bodies, row, CAI_FALLING);
}

static inline bool cai_collides_with(const cai_bodies *bodies, uint32_t row, uint32_t other) {
    return (bodies->traits[row].collides_with & bodies->traits[other].layers) != 0;
}

static inline bool cai_avoids_ledges(const cai_bodies *bodies, uint32_t row) {
    uint32_t overridden = bodies->traits[row].presence & (CAI_LEDGES_AVOIDED | CAI_LEDGES_IGNORED);
    return overridden ? overridden == CAI_LEDGES_AVOIDED : cai_tuning(bodies, row)->avoid_ledges != 0;
}

enum cai_quirk {
    CAI_QUIRK_PACE,
    CAI_QUIRK_PAUSE,
    CAI_QUIRK_REACTION,
    CAI_QUIRK_SWAY
};

// One fixed trait of a creature's personality, from -1 to 1; 0 when personality is off.
static inline float cai_quirk(const cai_bodies *bodies, uint32_t row, enum cai_quirk quirk) {
    float draw = cai_fraction_of(cai_scramble(bodies->traits[row].seed + (uint32_t)quirk * CAI_GOLDEN));
    return (2 * draw - 1) * cai_tuning(bodies, row)->personality;
}

// With modifiers and personality; 0 while it must stand still.
static inline float cai_walk_speed(const cai_bodies *bodies, uint32_t row) {
    float pace = 1 + 0.12F * cai_quirk(bodies, row, CAI_QUIRK_PACE);
    return cai_tuning(bodies, row)->walk_speed * bodies->traits[row].speed_scale * pace;
}

static inline float cai_run_speed(const cai_bodies *bodies, uint32_t row) {
    return cai_tuning(bodies, row)->run_speed * bodies->traits[row].speed_scale;
}

#endif
