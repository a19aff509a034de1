#include "perception/percepts.h"

#define MEMORY_SECONDS 60.0F

uint16_t cai_reaction_to(const cai_species_desc *species, uint32_t layers) {
    if (layers & species->flees_from) {
        return CAI_REACTION_FLEE;
    }
    if (layers & species->chases) {
        return CAI_REACTION_CHASE;
    }
    return layers & species->investigates ? CAI_REACTION_INVESTIGATE : CAI_REACTION_NONE;
}

void cai_age_traces(cai_awareness *awareness, float seconds) {
    for (cai_trace *trace = awareness->traces; trace < awareness->traces + CAI_MAX_PERCEPTS; trace++) {
        if (trace->bits & CAI_TRACE_USED) {
            trace->age = cai_min(trace->age + seconds, MEMORY_SECONDS);
        }
        if (trace->age == MEMORY_SECONDS && !(trace->bits & CAI_TRACE_IN_SIGHT)) {
            *trace = (cai_trace){0};
        }
    }
}

void cai_forget_traces(cai_bodies *bodies, uint32_t row, cai_awareness *awareness) {
    cai_awareness blank = {0};
    for (uint32_t slot = 0; slot < CAI_HEARD; slot++) {
        const cai_trace *trace = &awareness->traces[slot];
        if (trace->bits & (CAI_TRACE_IN_SIGHT | CAI_TRACE_TELL_LOST)) {
            blank.traces[slot] = (cai_trace){.subject = trace->subject, .bits = CAI_TRACE_TELL_LOST};
            cai_notify(bodies, row, CAI_NOTICE_LIFE);
        }
    }
    *awareness = blank;
}

bool cai_is_percept(const cai_awareness *awareness, uint32_t slot) {
    const cai_trace *heard = &awareness->traces[CAI_HEARD];
    for (uint32_t seen = 0; seen < CAI_HEARD && (heard->bits & CAI_TRACE_USED); seen++) {
        const cai_trace *trace = &awareness->traces[seen];
        if ((trace->bits & CAI_TRACE_USED) && trace->subject == heard->subject) {
            bool sight_is_better = (trace->bits & CAI_TRACE_IN_SIGHT) || trace->age <= heard->age;
            if (slot == (sight_is_better ? CAI_HEARD : seen)) {
                return false;
            }
        }
    }
    return (awareness->traces[slot].bits & CAI_TRACE_USED) != 0;
}

uint32_t cai_sense_of(const cai_awareness *awareness, uint32_t slot) {
    if (slot != CAI_HEARD) {
        return CAI_SENSE_SIGHT;
    }
    return awareness->traces[slot].bits & CAI_TRACE_IS_ALARM ? CAI_SENSE_ALARM : CAI_SENSE_HEARING;
}
