// A herd is a centre that follows its target's trail, and places round that centre.
#ifndef CAI_BEHAVIOUR_HERD_HERD_H
#define CAI_BEHAVIOUR_HERD_HERD_H

#include "behaviour/grazing.h"
#include "behaviour/herd/trail.h"
#include "behaviour/sim.h"

// What members react to, each after its own delay.
enum cai_cue {
    CAI_CUE_START,
    CAI_CUE_STOP,
    CAI_CUE_TURN
};

// What a herd follows: its target, or what its mission gives it in place of that.
typedef struct cai_lead {
    cai_point feet;
    cai_vec2 velocity;   // over the herd's floor
    float distance;      // that the front of the pattern keeps from it
    float top_speed;     // of the centre
    uint32_t jumps;      // teleports so far
    bool is_destination; // the centre goes right up to it
} cai_lead;

enum cai_mission_phase {
    CAI_MISSION_NONE,
    CAI_MISSION_ORDERED, // it has yet to choose a leader
    CAI_MISSION_LEADS,
    CAI_MISSION_GATHERS, // round `lead`
    CAI_MISSION_DONE,
};

enum cai_leader_report {
    CAI_LEADER_WAITS, // for its route
    CAI_LEADER_GOES,
    CAI_LEADER_IS_THERE,
    CAI_LEADER_FALLS_SHORT,
};

// Of a herd that was sent to a point.
typedef struct cai_mission {
    uint64_t leader; // id
    cai_point point; // as the host gave it
    cai_point end;   // of the leader's way
    cai_point lead;  // where the leader is, and afterwards where the herd stops
    uint8_t gait;
    uint8_t phase;  // a cai_mission_phase
    uint8_t report; // a cai_leader_report
    bool has_lead;
} cai_mission;

typedef struct cai_grazer {
    cai_point home; // where it came to rest
    cai_grazing grazing;
} cai_grazer;

struct cai_herd_state {
    cai_herd_desc desc;     // as the host gave it
    cai_herd_desc settings; // in metres
    cai_offset *offsets;    // of the custom pattern, in metres
    uint32_t *rows;         // the members, by place
    cai_grazer *grazers;    // by place too; none unless the herd grazes

    // Worked out by cai_herd_reshape().
    float widest;            // radius of the widest member
    float slowest;           // walking speed of the slowest member
    float slowest_run;       // and the least running speed
    float spacing;           // in effect
    float front, back, side; // how far the pattern reaches from the centre
    float outermost;         // and how far in any direction

    uint32_t lost;          // members, as cai_herd_count_lost() last found
    uint64_t lost_known_to; // that holds while fewer steps than this are done

    cai_trail trail; // empty until the herd has a target and a member
    float progress;  // of the centre along the trail, at its next thought
    cai_vec2 shift;  // of the centre off the trail, from giving way
    cai_point centre;
    cai_vec2 velocity;
    cai_vec2 heading;   // of travel
    cai_vec2 facing;    // of the pattern
    cai_vec2 course;    // the heading, lagging
    cai_vec2 mark;      // where the target was when the herd came to rest
    cai_vec2 retreat;   // velocity of giving way
    float speed;        // along the trail
    float watch_time;   // since it last tried a place that did not fit
    float still_time;   // since the centre last moved
    uint64_t followed;  // id of the actor whose trail it is
    float target_z;     // of the target's feet, when they were last looked at
    float target_floor; // and of the floor that it stood on then, or had jumped from
    uint32_t target_jumps;
    uint32_t fold;       // number of the crumb at which the trail was last cut short
    uint32_t next_place; // the last that it looked at, for a lost member or for room
    uint8_t cue;         // counts cues
    uint8_t cue_kind;    // of the latest
    bool moving;         // along the trail
    bool roused;         // the target has left the mark, or the settings have changed
    bool misshapen;      // what cai_herd_reshape() works out is out of date
    bool has_lost;       // members, at its last thought
    bool carried;        // by its floor, in the last step
    bool members_woken;  // since it was last roused
    bool steady;         // so members may coast
    bool open;           // the whole pattern has room, here and just ahead
    bool tight;          // there is hardly room for two abreast

    cai_mission mission;
};

enum cai_member_bit {
    CAI_SEES_PLACE = 1,   // it heads straight there
    CAI_ON_TRAIL = 2,     // else it follows the trail from its `crumb`; with neither, it takes a route
    CAI_PLACE_TESTED = 4, // since the herd stopped
    CAI_PLACE_FITS = 8,
    CAI_HUGS_TRAIL = 16,   // something was in its way beside the trail
    CAI_TRAIL_BARRED = 32, // just after its `crumb`, so it may rejoin the trail only further on
    CAI_ON_ROUTE = 64,     // in its last thought
    CAI_MISLED = 128,      // a way that it saw has failed it, so it keeps to its route
    CAI_MISLED_ONCE = 256, // since the herd stopped
    CAI_MISLED_TWICE = 512,
    CAI_GRAZES = 1024,
};

typedef struct cai_member {
    uint32_t herd; // index
    uint32_t place;
    cai_vec2 offset; // of its place, in spacings: forward and left
    uint32_t crumb;  // number of the crumb of the trail that it is at
    float delay_left;
    float boxed_time; // for which others have kept it from its place
    uint16_t bits;    // of cai_member_bit
    uint8_t cue;      // the herd's latest that it has heard
    uint8_t thoughts; // counts its decisions, to space out its rays
} cai_member;

static inline void cai_mark_member(cai_member *member, uint32_t bits, bool on) {
    member->bits = (uint16_t)(on ? member->bits | bits : member->bits & ~bits);
}

static inline cai_member *cai_member_of(const cai_sim *sim, uint32_t row) {
    return (cai_member *)sim->minds[CAI_BEHAVIOUR_HERD] + row;
}

static inline bool cai_has_trail(const cai_herd_state *herd) {
    return CAI_COUNT(herd->trail.crumbs) > 0;
}

// Its next thought begins a new one.
static inline void cai_drop_trail(cai_herd_state *herd) {
    cai_array_set_count(herd->trail.crumbs, 0);
}

static inline bool cai_herd_is_sent(const cai_herd_state *herd) {
    return herd->mission.phase != CAI_MISSION_NONE;
}

static inline bool cai_herd_retreats(const cai_herd_state *herd) {
    return !cai_equal(herd->retreat, (cai_vec2){0, 0});
}

static inline bool cai_herd_stands(const cai_herd_state *herd) {
    return herd->still_time > 0;
}

// How far the pattern reaches from the centre, on its longest side.
static inline float cai_herd_extent(const cai_herd_state *herd) {
    return cai_max(herd->side, cai_max(herd->front, herd->back));
}

// From the centre to a member's place, in the open.
static inline cai_vec2 cai_place_offset(const cai_herd_state *herd, const cai_member *member) {
    return cai_rotate(cai_scale(member->offset, herd->spacing), herd->facing);
}

// Makes room for a herd with these settings (in metres) and this many members.
bool cai_herd_reserve(cai_sim *sim, cai_herd_state *herd, const cai_herd_desc *settings, uint32_t members);

// Call when a herd's settings or offsets have changed.
void cai_herd_changed(cai_herd_state *herd);

// The level has changed near it: it measures its room again, and members look to their places.
void cai_herd_resurvey(cai_herd_state *herd);

// Call when its `rows` have changed.
void cai_herd_note_membership(cai_herd_state *herd);

// Lays out the places, if they are out of date.
void cai_herd_reshape(cai_sim *sim, cai_herd_state *herd);

// It was teleported, or its place or the trail is new: it must find its way again.
void cai_member_displaced(cai_sim *sim, uint32_t row);

// It has fallen out of the world. Returns the notice to raise, or 0.
uint32_t cai_member_fell_out(cai_sim *sim, uint32_t row);

// Its row of `members` is zero, and the herd has room.
void cai_herd_add(cai_sim *sim, uint32_t row, uint32_t index);
void cai_herd_remove(cai_sim *sim, uint32_t row);

// Between steps. Looks at the members only once after each step.
uint32_t cai_herd_count_lost(const cai_sim *sim, cai_herd_state *herd);

void cai_herd_free(cai_herd_state *herd);

#endif
