// Noises and alarms. A creature keeps only the latest that it has heard.
#ifndef CAI_PERCEPTION_HEARING_H
#define CAI_PERCEPTION_HEARING_H

#include "perception/percepts.h"

typedef struct cai_sound {
    uint64_t subject; // who makes the noise, or whom the alarm is about
    cai_point place;
    float age; // seconds since the subject was there
    uint16_t reaction;
    bool is_alarm;
} cai_sound;

// Of the sounds that come between two thoughts it keeps the one that matters most, and then the nearest.
void cai_hear(cai_bodies *bodies, uint32_t row, cai_awareness *awareness, const cai_sound *sound);

#endif
