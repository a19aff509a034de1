// Casts in the name of a body. Each returns false when the budget is spent, or the host has no usable answer.
#ifndef CAI_BODY_CAST_H
#define CAI_BODY_CAST_H

#include "body/bodies.h"

static inline cai_tally *cai_tally_of(const cai_bodies *bodies, uint32_t row) {
    return &bodies->tallies[bodies->caster.one_tally ? 0 : row / CAI_CHUNK_ROWS];
}

static inline cai_question cai_question_of(const cai_bodies *bodies, uint32_t row, uint32_t purpose) {
    return (cai_question){.frame = &bodies->frame,
                          .tally = cai_tally_of(bodies, row),
                          .creature = bodies->pool.ids[row],
                          .user_data = bodies->user_data[row],
                          .row = row,
                          .mask = bodies->traits[row].ray_mask,
                          .purpose = purpose};
}

// The ray counts against the body's ration, unless a moving level calls for it.
static CAI_INLINED bool cai_cast(cai_bodies *bodies, uint32_t row, uint32_t purpose, const cai_line *line,
                                 cai_echo *echo) {
    cai_lane *lane = &bodies->lanes[row];
    if (lane->debt < CAI_MOST_DEBT && !cai_has_flag(bodies, row, CAI_WATCHFUL)) {
        lane->debt++;
    }
    cai_question question = cai_question_of(bodies, row, purpose);
    return cai_ask_host(&bodies->caster, &question, line, echo);
}

// With another mask than the body's. `row` may be CAI_NO_INDEX, on the ticking thread: then no creature is
// named, and the ray is not rationed.
static inline bool cai_cast_masked(cai_bodies *bodies, uint32_t row, uint32_t mask, uint32_t purpose,
                                   const cai_line *line, cai_echo *echo) {
    cai_question question = row == CAI_NO_INDEX ? (cai_question){.frame = &bodies->frame,
                                                                 .tally = bodies->tallies,
                                                                 .row = row,
                                                                 .purpose = purpose}
                                                : cai_question_of(bodies, row, purpose);
    question.mask = mask;
    return cai_ask_host(&bodies->caster, &question, line, echo);
}

#endif
