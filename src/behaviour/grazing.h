// Grazing: pauses of random length, and short walks between them. Roamers and resting herds share it.
#ifndef CAI_BEHAVIOUR_GRAZING_H
#define CAI_BEHAVIOUR_GRAZING_H

#include "level/volume.h"
#include "travel/travel.h"

// Where and how. Its walks end inside. One that cannot get there grazes as near as it can.
typedef struct cai_pasture {
    cai_point centre;
    float radius;
    const cai_volume *volume; // in place of the radius, or NULL
    float pause;              // mean seconds
    float pace;               // share of its walking speed
    cai_vec2 pull;            // which way it leans, or zero; at length 1 as strongly as its own whim
    cai_vec2 threat;
    float berth; // that its walks give the threat, or 0 if there is none
} cai_pasture;

enum cai_grazing_phase {
    CAI_GRAZING_NEW,
    CAI_GRAZING_PAUSES,
    CAI_GRAZING_WALKS,
    CAI_GRAZING_GOES_HOME,
};

// It starts as zero.
typedef struct cai_grazing {
    cai_point goal;     // of its walk. In a pause: the centre of its makeshift pasture, should it need one
    float pace;         // share of its walking speed
    float seconds_left; // of the pause, or until it ends the walk
    uint16_t phase;     // a cai_grazing_phase
    uint16_t tries;     // at finding a walk, since the pause ended
} cai_grazing;

// Its rows in a table of saved fields, numbered from `first` to `first + 4`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define CAI_GRAZING_FIELDS(first, member)                                                                    \
    FINITE((first), member.goal), FLOATS((first) + 1, member.pace, 0, 1),                                    \
        FINITE((first) + 2, member.seconds_left),                                                            \
        WHOLE((first) + 3, member.phase, U16, CAI_GRAZING_GOES_HOME), ANY((first) + 4, member.tries)
// NOLINTEND(bugprone-macro-parentheses)

// One whole thought. True while it walks.
bool cai_graze(const cai_traveller *who, cai_grazing *grazing, const cai_pasture *pasture);

// Whether a thought within `seconds` may choose a walk, and so read `pull`.
static inline bool cai_will_choose_walk(const cai_grazing *grazing, float seconds) {
    return grazing->phase == CAI_GRAZING_NEW ||
           (grazing->phase == CAI_GRAZING_PAUSES && grazing->seconds_left <= seconds);
}

static inline void cai_shift_grazing(cai_grazing *grazing, cai_point offset) {
    grazing->goal = cai_point_add(grazing->goal, offset);
}

#endif
