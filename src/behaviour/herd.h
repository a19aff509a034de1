// A herd is a centre that follows its target's trail, and places round that centre.
#ifndef CAI_BEHAVIOUR_HERD_H
#define CAI_BEHAVIOUR_HERD_H

#include "behaviour/sim.h"
#include "behaviour/trail.h"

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
    cai_vec2 middle;         // of the pattern's own coordinates
    bool misshapen;          // those are out of date

    cai_trail trail; // empty until the herd has a target and a member
    float progress;  // of the centre along the trail, in metres from its oldest crumb
    cai_point centre;
    cai_vec2 velocity;
    cai_vec2 heading; // of travel
    cai_vec2 facing;  // of the pattern
    cai_vec2 course;  // the heading, lagging, to tell a turn by
    float speed;
    float still_time; // since the centre last moved
    uint32_t target_jumps;
    uint8_t cue;      // counts starts, stops and turns
    uint8_t cue_kind; // of the latest
    bool moving;
    bool open; // the whole pattern has room, here and just ahead
};

struct cai_member {
    uint32_t herd; // index
    uint32_t place;
    cai_vec2 offset; // of its place in the pattern's own coordinates: forward and left
    uint32_t crumb;  // number of the crumb of the trail that it is at
    float delay_left;
    float stalled_time;
    float nearest;    // its least distance from its destination, since it last stalled
    uint16_t bits;    // private to member.c
    uint8_t cue;      // the herd's latest that it has heard
    uint8_t thoughts; // counts its decisions, to space out its rays
};

// Makes room for a herd with these settings (in metres) and this many members.
bool cai_herd_reserve(cai_sim *sim, cai_herd_state *herd, const cai_herd_desc *settings, uint32_t members);

// Call when a herd's settings or offsets have changed, or one of its members' species.
void cai_herd_changed(cai_sim *sim, cai_herd_state *herd);

// Lays out the places, if they are out of date.
void cai_herd_reshape(cai_sim *sim, cai_herd_state *herd);

// Its row of `members` is zero, and the herd has room.
void cai_herd_add(cai_sim *sim, uint32_t row, uint32_t index);
void cai_herd_remove(cai_sim *sim, uint32_t row);

void cai_herd_shift(cai_herd_state *herd, cai_point offset);
void cai_herd_free(cai_herd_state *herd);

// Pass over herds, on every step and on the ticking thread.
void cai_herds_advance(cai_sim *sim, uint32_t first, uint32_t end);

#endif
