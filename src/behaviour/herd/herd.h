// A herd is a centre that follows its target's trail, and places round that centre.
#ifndef CAI_BEHAVIOUR_HERD_HERD_H
#define CAI_BEHAVIOUR_HERD_HERD_H

#include "behaviour/herd/trail.h"
#include "behaviour/sim.h"

// What members react to, each after its own delay.
enum cai_cue {
    CAI_CUE_START,
    CAI_CUE_STOP,
    CAI_CUE_TURN
};

struct cai_herd_state {
    cai_herd_desc desc;     // as the host gave it
    cai_herd_desc settings; // in metres
    cai_offset *offsets;    // of the custom pattern, in metres
    uint32_t *rows;         // the members, by place

    // Worked out by cai_herd_reshape().
    float widest;            // radius of the widest member
    float slowest;           // walking speed of the slowest member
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
    bool fetching;       // some members are lost, and wait to be teleported
    bool members_woken;  // since it was last roused
    bool open;           // the whole pattern has room, here and just ahead
    bool tight;          // there is hardly room for two abreast
};

enum cai_member_bit {
    CAI_SEES_PLACE = 1,   // it heads straight there
    CAI_ON_TRAIL = 2,     // else it follows the trail from its `crumb`; with neither, it takes a route
    CAI_PLACE_TESTED = 4, // since the herd stopped
    CAI_PLACE_FITS = 8,
    CAI_HUGS_TRAIL = 16,   // something was in its way beside the trail
    CAI_TRAIL_BARRED = 32, // just after its `crumb`, so it may rejoin the trail only further on
};

typedef struct cai_member {
    uint32_t herd; // index
    uint32_t place;
    cai_vec2 offset; // of its place, in spacings: forward and left
    uint32_t crumb;  // number of the crumb of the trail that it is at
    float delay_left;
    uint8_t bits;     // of cai_member_bit
    uint8_t cue;      // the herd's latest that it has heard
    uint8_t thoughts; // counts its decisions, to space out its rays
} cai_member;

static inline void cai_mark_member(cai_member *member, uint32_t bits, bool on) {
    member->bits = (uint8_t)(on ? member->bits | bits : member->bits & ~bits);
}

static inline cai_member *cai_member_of(const cai_sim *sim, uint32_t row) {
    return (cai_member *)sim->minds[CAI_BEHAVIOUR_HERD] + row;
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

// Its row of `members` is zero, and the herd has room.
void cai_herd_add(cai_sim *sim, uint32_t row, uint32_t index);
void cai_herd_remove(cai_sim *sim, uint32_t row);

// Between steps. Looks at the members only once after each step.
uint32_t cai_herd_count_lost(const cai_sim *sim, cai_herd_state *herd);

void cai_herd_shift(cai_herd_state *herd, cai_point offset);
void cai_herd_free(cai_herd_state *herd);

#endif
