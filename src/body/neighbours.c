#include "body/neighbours.h"

cai_body_hit cai_body_ahead(const cai_bodies *bodies, uint32_t row, cai_vec2 direction, float range) {
    const cai_stance *self = &bodies->before[row];
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    cai_body_hit first = {CAI_NO_INDEX, range};
    for (uint32_t rest = neighbours->listed; rest != 0; rest &= rest - 1) {
        uint32_t other_row = neighbours->rows[cai_lowest_bit(rest)];
        const cai_stance *other = &bodies->before[other_row];
        float travel = cai_travel_to_point(cai_sub(other->at, self->at), direction,
                                           self->radius + other->radius, first.distance);
        if (travel < first.distance) {
            first = (cai_body_hit){other_row, travel};
        }
    }
    return first;
}
