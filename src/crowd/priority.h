// Who gives way to whom. Both of a pair work this out from the same intents, so they agree.
//
// Of two that go the same way, the one in front goes first. Otherwise the higher priority does, and asks the
// other to make way. The one asked inherits that priority, so that it can ask the next in turn: priority
// inheritance, as in PIBT (Okumura and others, 2022).
#ifndef CAI_CROWD_PRIORITY_H
#define CAI_CROWD_PRIORITY_H

#include "crowd/encounter.h"

// Priorities fall in classes. Each has room for a share from 0 to 1 above its base.
#define CAI_TRAVELLING 0.0F
#define CAI_CORNERED 2.0F // it was asked to make way, and cannot

#define CAI_ACTOR_PRIORITY 100.0F

#define CAI_ASKING_GAP 1.5F       // radii of the smaller, within which one asks another to make way
#define CAI_INHERITED_SHARE 0.99F // so that the one who asked stays first

enum cai_right_of_way {
    CAI_NEITHER, // they steer round each other
    CAI_MINE,
    CAI_THEIRS,
    CAI_THEY_ASK, // theirs, and this body is in their way
};

enum cai_right_of_way cai_right_of_way(const cai_encounter *meeting);

// Whether it is in, or is just coming out of, a passage in which two cannot pass.
bool cai_is_in_narrows(const cai_bodies *bodies, uint32_t row, cai_vec2 direction);

static inline float cai_priority_of(const cai_party *party) {
    return party->firm ? CAI_ACTOR_PRIORITY : party->intent.priority;
}

#endif
