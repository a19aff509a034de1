// The learned map and creatures' ways, as lines.
#ifndef CAI_ROUTE_DRAWING_H
#define CAI_ROUTE_DRAWING_H

#include "route/routes.h"

enum cai_route_line {
    CAI_DRAWN_FLOOR,
    CAI_DRAWN_WALL,
    CAI_DRAWN_LEDGE,
    CAI_DRAWN_HOP, // or a link
    CAI_DRAWN_WAY,
    CAI_DRAWN_PARTIAL_WAY,
    CAI_DRAWN_KINDS,
};

typedef void (*cai_route_pen)(const void *context, cai_point from, cai_point to, enum cai_route_line kind);

void cai_draw_route_map(const cai_routes *routes, cai_route_pen draw, const void *context);
void cai_draw_ways(const cai_routes *routes, const cai_bodies *bodies, cai_route_pen draw,
                   const void *context);

#endif
