#include "travel/way.h"

#include "body/senses.h"
#include "crowd/avoidance.h"

#define WALL_NOTICE 1.5F // radii ahead of the body at which it starts round a wall

cai_way cai_find_way(const cai_traveller *who, cai_point goal) {
    const cai_stance *self = &who->bodies->before[who->row];
    cai_trip *trip = who->trip;
    cai_vec2 offset = cai_sub(cai_plan(goal), self->at);
    cai_vec2 direction = cai_unit_or(offset, self->heading);
    cai_way way = {CAI_WAY_COMPLETE, cai_plan(goal), goal, cai_length(offset)};
    cai_view room =
        cai_room_ahead(who->bodies, who->row, direction, cai_min(WALL_NOTICE * self->radius, way.length));
    if (!room.known) {
        way.status = CAI_WAY_PENDING;
    } else if (room.blocked) {
        way.waypoint =
            cai_advance(self->at, cai_skirt_wall(room.normal, direction, &trip->detour), way.length);
        trip->gain = cai_min(trip->gain, 0); // going along a wall is no progress
    } else if (trip->stall_time == 0) {
        trip->detour = 0;
    }
    return way;
}

void cai_drop_way(const cai_traveller *who) {
    who->trip->detour = 0;
}
