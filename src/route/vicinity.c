#include "route/vicinity.h"

#define MARGIN 4.0F // pitches round the tile: enough for the exits of the nodes next to it

static bool covers(const cai_extent *box, cai_point feet, float range) {
    return cai_max(cai_max(cai_max(box->low.x - feet.x, feet.x - box->high.x),
                           cai_max(box->low.y - feet.y, feet.y - box->high.y)) +
                       range,
                   cai_max(box->low.z - feet.z, feet.z - box->high.z)) <= 0;
}

static cai_extent box_round_tile(const cai_lattice *lattice, cai_point feet, float range, float rise) {
    const cai_key tile = cai_tile_key(cai_key_at(lattice, feet));
    const cai_vec2 first =
        cai_column_point(lattice, (cai_key){tile.x * CAI_TILE_SIDE, tile.y * CAI_TILE_SIDE, 0});
    const float side = (CAI_TILE_SIDE - 1) * lattice->pitch;
    const cai_vec2 off = cai_sub(cai_plan(feet), cai_advance(first, (cai_vec2){1, 1}, side / 2));
    const float margin =
        cai_max(MARGIN * lattice->pitch, cai_max(fabsf(off.x), fabsf(off.y)) + range - side / 2);
    return (cai_extent){{first.x - margin, first.y - margin, feet.z - rise},
                        {first.x + side + margin, first.y + side + margin, feet.z + rise}};
}

static void renew(cai_vicinity *vicinity, const cai_lattice *lattice, cai_point feet, float range) {
    if (!vicinity->known || !covers(&vicinity->box, feet, range)) {
        bool slopes =
            vicinity->known && covers(&vicinity->box, cai_lift(cai_plan(feet), vicinity->box.low.z), range);
        vicinity->box = box_round_tile(lattice, feet, range, slopes ? lattice->head : lattice->knee / 16);
    }
    vicinity->known = true;
    vicinity->edition = lattice->atlas->edition;
    cai_gather_in_extent(lattice, vicinity->box, lattice->pitch / 4, &vicinity->barriers);
    for (uint32_t i = 0; i < vicinity->barriers.count; i++) {
        const cai_barrier *barrier = &vicinity->barriers.items[i];
        vicinity->low[0][i] = cai_min(barrier->from.x, barrier->to.x);
        vicinity->low[1][i] = cai_min(barrier->from.y, barrier->to.y);
        vicinity->high[0][i] = cai_max(barrier->from.x, barrier->to.x);
        vicinity->high[1][i] = cai_max(barrier->from.y, barrier->to.y);
        vicinity->level[i] = barrier->level;
    }
}

// How far a coordinate lies outside the bounds of four barriers.
static inline cai_f4 gaps(const cai_vicinity *vicinity, uint32_t axis, uint32_t first, float value) {
    return cai_f4_max(cai_f4_sub(cai_f4_load(&vicinity->low[axis][first]), cai_f4_all(value)),
                      cai_f4_sub(cai_f4_all(value), cai_f4_load(&vicinity->high[axis][first])));
}

void cai_recall_barriers(const cai_surveyor *surveyor, cai_point feet, float range, cai_barriers *nearby) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_vicinity *vicinity = surveyor->vicinity;
    if (!vicinity->known || vicinity->edition != surveyor->atlas->edition ||
        !covers(&vicinity->box, feet, range)) {
        renew(vicinity, lattice, feet, range);
    }
    const uint32_t count = vicinity->barriers.count;
    if (count == CAI_NEARBY_BARRIERS) {
        cai_gather_in_extent(lattice, (cai_extent){feet, feet}, range, nearby);
        return;
    }
    const float reach = cai_level_reach(lattice);
    uint64_t near = 0;
    for (uint32_t i = 0; i < count; i += 4) {
        cai_f4 aside = cai_f4_max(gaps(vicinity, 0, i, feet.x), gaps(vicinity, 1, i, feet.y));
        cai_f4 above = cai_f4_abs(cai_f4_sub(cai_f4_load(&vicinity->level[i]), cai_f4_all(feet.z)));
        near |= (uint64_t)cai_lane_bits(cai_unless(cai_f4_below(aside, range), cai_f4_above(above, reach)))
                << i;
    }
    uint32_t kept = 0;
    for (near &= ((uint64_t)1 << count) - 1; near != 0; near &= near - 1) {
        nearby->items[kept++] = vicinity->barriers.items[cai_first_cell(near)];
    }
    nearby->count = kept;
}

void cai_recall_round_tile(const cai_surveyor *surveyor, uint32_t node, float range, cai_barriers *nearby) {
    const cai_lattice *lattice = &surveyor->lattice;
    const float half = (CAI_TILE_SIDE - 1) / 2.0F * lattice->pitch;
    const cai_vec2 first = cai_column_point(lattice, cai_cell_key(cai_tile_of(lattice->atlas, node), 0));
    cai_recall_barriers(surveyor, (cai_point){first.x + half, first.y + half, cai_node_z(lattice, node)},
                        half + range, nearby);
}
