#include "perception/hearing.h"

// Sounds of one subject that come closer together than this, such as footsteps, are noticed once.
#define SAME_SOUND_SECONDS 2.0F

static bool knows_of(const cai_awareness *awareness, uint64_t subject) {
    for (const cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_MAX_PERCEPTS; trace++) {
        if (subject != 0 && trace->subject == subject && (trace->bits & CAI_TRACE_USED) &&
            trace->age < SAME_SOUND_SECONDS) {
            return true;
        }
    }
    return false;
}

static bool drowns_out(const cai_trace *heard, const cai_sound *sound, cai_point ear) {
    if (!(heard->bits & CAI_TRACE_IS_NEWS) || heard->reaction != sound->reaction) {
        return (heard->bits & CAI_TRACE_IS_NEWS) && heard->reaction > sound->reaction;
    }
    return (heard->subject != sound->subject || sound->subject == 0) &&
           cai_point_distance(heard->place, ear) < cai_point_distance(sound->place, ear);
}

void cai_hear(cai_bodies *bodies, uint32_t row, cai_awareness *awareness, const cai_sound *sound) {
    cai_trace *heard = &awareness->traces[CAI_HEARD];
    bool same = (heard->bits & CAI_TRACE_USED) && heard->subject == sound->subject;
    bool is_echo = sound->is_alarm && same && heard->age <= sound->age;
    if (is_echo || drowns_out(heard, sound, cai_feet(&bodies->before[row]))) {
        return;
    }
    bool known =
        knows_of(awareness, sound->subject) || (sound->is_alarm && same && heard->age < SAME_SOUND_SECONDS);
    uint32_t bits = CAI_TRACE_USED | CAI_TRACE_IS_NEWS | (sound->is_alarm ? CAI_TRACE_IS_ALARM : 0);
    if (!known || (heard->bits & CAI_TRACE_TELL_NOTICED)) {
        bits |= CAI_TRACE_TELL_NOTICED;
        cai_notify(bodies, row, CAI_NOTICE_LIFE);
    }
    *heard = (cai_trace){sound->subject, sound->place, sound->age, 0, sound->reaction, bits};
}
