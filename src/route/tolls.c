#include "route/tolls.h"

#define ESCAPE_COST 50.0F
#define ENTRY_TOLL 3.0F      // radii for coming up to a zone at all, or a way would shave its corners
#define MARGIN 1.5F          // radii that hold the corners of a box that is widened by one
#define SHARE_UNITS 65536.0F // sums are of whole numbers, as zones come in no fixed order

typedef struct tally {
    const cai_tolls *tolls;
    const cai_limits *limits;
    cai_point from, to;
    uint64_t shares;
    uint32_t entries;
    bool closed;
} tally;

static float share_inside(const tally *line, const cai_volume *volume, cai_vec2 aside) {
    cai_point offset = cai_lift(aside, 0);
    cai_passage passage = cai_sweep_volume(volume, cai_point_add(line->from, offset),
                                           cai_point_add(line->to, offset), line->limits->height);
    return passage.to - passage.from;
}

// A body's sides count too, so that cutting a corner does not take its centre in. Negative if it stays out.
static float share_touched(const tally *line, const cai_volume *volume) {
    cai_vec2 along = cai_unit_or(cai_plan(cai_point_sub(line->to, line->from)), (cai_vec2){0, 0});
    cai_vec2 aside = cai_scale(cai_left(along), line->limits->radius);
    return cai_max(share_inside(line, volume, (cai_vec2){0, 0}),
                   cai_max(share_inside(line, volume, aside), share_inside(line, volume, cai_negate(aside))));
}

// All that lies within `margin` of a volume, seen from above, and a little more.
static cai_volume widened(cai_volume volume, float margin) {
    for (int i = 0; i < 3; i++) {
        const float more = margin * cai_length(cai_plan(volume.axes[i]));
        volume.arms[i] = cai_point_add(volume.arms[i], cai_point_scale(volume.axes[i], more));
    }
    volume.radius += volume.radius < 0 ? 0 : margin;
    return volume;
}

static bool bears_on_routes(void *context, uint32_t index) {
    const cai_tolls *tolls = ((const tally *)context)->tolls;
    const cai_zone_desc *desc = &tolls->zones->items[index].desc;
    return (desc->affects & tolls->layers) && cai_zone_affects_routes(desc);
}

static bool add_zone(void *context, uint32_t index) {
    tally *line = context;
    const cai_zone_state *zone = &line->tolls->zones->items[index];
    if (!bears_on_routes(context, index)) {
        return false;
    }
    const cai_volume berth = widened(zone->volume, line->limits->radius);
    const cai_passage near = cai_sweep_volume(&berth, line->from, line->to, line->limits->height);
    if (near.from > near.to) {
        return false;
    }
    line->entries += near.from > 0;
    float share = share_touched(line, &zone->volume);
    float cost = zone->desc.closed_to_routes ? ESCAPE_COST : zone->desc.route_cost;
    line->shares += (uint64_t)(cai_clamp(share, 0, 1) * (cost - 1) * SHARE_UNITS);
    line->closed = line->closed || (zone->desc.closed_to_routes && share >= 0);
    return false;
}

static bool search_zones(tally *line, cai_extent floors, bool (*visit)(void *context, uint32_t index)) {
    const cai_limits *limits = line->limits;
    const float margin = MARGIN * limits->radius;
    cai_extent bounds = {cai_point_sub(floors.low, (cai_point){margin, margin, 0}),
                         cai_point_add(floors.high, (cai_point){margin, margin, limits->height})};
    return cai_search_boxes(&line->tolls->zones->tree, bounds, visit, line);
}

static tally measure(const cai_tolls *tolls, const cai_limits *limits, cai_point from, cai_point to) {
    tally line = {tolls, limits, from, to, 0, 0, false};
    search_zones(&line, cai_join_extents((cai_extent){from, from}, (cai_extent){to, to}), add_zone);
    return line;
}

bool cai_has_tolls(const cai_tolls *tolls, const cai_limits *limits, cai_extent floors) {
    return tolls->zones && search_zones(&(tally){.tolls = tolls, .limits = limits}, floors, bears_on_routes);
}

cai_tolls cai_tolls_at(const cai_zones *zones, uint32_t layers, const cai_limits *limits, cai_point feet) {
    if (zones->routed == 0) {
        return (cai_tolls){0};
    }
    cai_tolls tolls = {zones, layers, false};
    tolls.escapes = measure(&tolls, limits, feet, feet).closed;
    return tolls;
}

float cai_toll(const cai_tolls *tolls, const cai_limits *limits, cai_point from, cai_point to) {
    if (!tolls->zones) {
        return 0;
    }
    tally line = measure(tolls, limits, from, to);
    if (line.closed && !tolls->escapes) {
        return INFINITY;
    }
    return (float)line.shares / SHARE_UNITS * cai_distance(cai_plan(from), cai_plan(to)) +
           (float)line.entries * ENTRY_TOLL * limits->radius;
}
