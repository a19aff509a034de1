// The one way to get there. A behaviour says what its creature wants; this follows a way, steers through the
// crowd, notices lack of progress and decides arrival. Each thought ends with one of the calls that take a
// traveller.
#ifndef CAI_TRAVEL_TRAVEL_H
#define CAI_TRAVEL_TRAVEL_H

#include "travel/resting.h"
#include "travel/way.h"

typedef struct cai_goal {
    cai_point point;
    cai_vec2 velocity;  // of the point. While it is not zero, the creature keeps pace rather than arrives
    float speed;        // the most that it goes
    float tolerance;    // it stops within this distance; 0 to stand on the point
    float priority;     // from 0 to 1, in a crowd. 0 for the usual: the nearer to its goal, the higher
    bool passes;        // it does not brake, and has arrived a little early: another goal follows
    bool insists;       // it asks those of lower priority to let it by, though they go its way
    bool queues;        // behind others who share its goal, rather than goes round or past them
    bool keeps_line;    // it does not swerve for those whom it will meet, as in a file through a door
    bool coasts;        // its goal moves steadily through the open, so it may skip thoughts
    const cai_way *way; // from a behaviour that knows one, such as a path. NULL to find one
} cai_goal;

enum cai_progress {
    CAI_UNDER_WAY,
    CAI_ARRIVED, // there, or as near as others let it come. It rests until the goal moves
    CAI_STALLED, // it has long made no progress. It still tries
    CAI_NO_WAY,  // it stands as near as the level lets it come, and goes on if a way opens
};

enum cai_progress cai_travel_to(const cai_traveller *who, const cai_goal *goal);

// It goes at a velocity rather than to a goal. Zero waits.
void cai_travel_at(const cai_traveller *who, cai_vec2 velocity);

// It goes on as it was: at the same preferred velocity, or at rest.
void cai_carry_on(const cai_traveller *who);

// It gives up getting any nearer, and rests until its goal moves.
void cai_settle(const cai_traveller *who);

// Its next goal is a new one, wherever that lies. While it thinks, or between steps.
void cai_forget_trip(const cai_traveller *who);

// It has moved with its floor, or with the whole level.
void cai_carry_trip(cai_trip *trip, cai_point offset);
void cai_shift_trip(cai_trip *trip, cai_point offset);

#endif
