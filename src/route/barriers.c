#include "route/barriers.h"

#define BEND_ROOM 1.1F // of the clearance
#define INFLUENCE 1.8F // pitches from a new barrier within which it looks at nodes
#define UPSETTING 1.7F // radii from a node, beyond which a barrier leaves its place and its exits as they are

// In radii: barriers are joined if they are this nearly in line, and this near to each other.
#define WALL_STRAIGHTNESS 0.07F
#define WALL_GAP 0.1F
#define LEDGE_STRAIGHTNESS 0.12F
#define LEDGE_GAP 1.6F

static cai_vec2 tile_corner(const cai_lattice *lattice, cai_key tile) {
    cai_vec2 first = cai_column_point(lattice, (cai_key){tile.x * CAI_TILE_SIDE, tile.y * CAI_TILE_SIDE, 0});
    return cai_advance(first, (cai_vec2){1, 1}, -lattice->pitch / 2);
}

static float tile_unit(const cai_lattice *lattice) {
    return lattice->pitch * (CAI_TILE_SIDE / CAI_TILE_UNITS);
}

static inline cai_barrier unpack(const cai_lattice *lattice, cai_vec2 corner, int32_t band,
                                 const cai_packed_barrier *packed) {
    return (cai_barrier){
        cai_advance(corner, (cai_vec2){packed->from[0], packed->from[1]}, tile_unit(lattice)),
        cai_advance(corner, (cai_vec2){packed->to[0], packed->to[1]}, tile_unit(lattice)),
        cai_band_z(lattice, band, (float)packed->level * (1 / CAI_TILE_UNITS)),
        (enum cai_barrier_kind)packed->kind};
}

cai_barrier cai_unpack_barrier(const cai_lattice *lattice, const cai_tile *tile, uint32_t index) {
    return unpack(lattice, tile_corner(lattice, tile->key), tile->key.band, &tile->barriers[index]);
}

static uint8_t to_byte(float units) {
    return (uint8_t)cai_clamp(units + 0.5F, 0, CAI_TILE_UNITS);
}

static cai_packed_barrier pack(const cai_lattice *lattice, cai_key tile, const cai_barrier *barrier) {
    cai_vec2 from = cai_scale(cai_sub(barrier->from, tile_corner(lattice, tile)), 1 / tile_unit(lattice));
    cai_vec2 to = cai_scale(cai_sub(barrier->to, tile_corner(lattice, tile)), 1 / tile_unit(lattice));
    return (cai_packed_barrier){{to_byte(from.x), to_byte(from.y)},
                                {to_byte(to.x), to_byte(to.y)},
                                to_byte(cai_band_share(lattice, tile.band, barrier->level) * CAI_TILE_UNITS),
                                (uint8_t)barrier->kind};
}

// In the units of one tile's barriers.
typedef struct packed_box {
    int32_t low[2], high[2];
} packed_box;

static inline packed_box pack_box(const cai_lattice *lattice, cai_vec2 corner, cai_extent box) {
    const float per_unit = lattice->per_pitch * (CAI_TILE_UNITS / CAI_TILE_SIDE);
    const cai_vec2 low = cai_scale(cai_sub(cai_plan(box.low), corner), per_unit);
    const cai_vec2 high = cai_scale(cai_sub(cai_plan(box.high), corner), per_unit);
    return (packed_box){{(int32_t)low.x, (int32_t)low.y}, {(int32_t)high.x, (int32_t)high.y}};
}

// False if both ends lie beyond one side. It goes by signs, as branches could seldom be predicted.
static inline bool overlaps(const cai_packed_barrier *barrier, const packed_box *box) {
    int32_t beyond = 0;
    for (uint32_t axis = 0; axis < 2; axis++) {
        beyond |= ((barrier->from[axis] - box->low[axis]) & (barrier->to[axis] - box->low[axis])) |
                  ((box->high[axis] - barrier->from[axis]) & (box->high[axis] - barrier->to[axis]));
    }
    return beyond >= 0;
}

static void gather_from(const cai_lattice *lattice, const cai_tile *tile, cai_extent box,
                        cai_barriers *nearby) {
    const cai_vec2 corner = tile_corner(lattice, tile->key);
    const packed_box units = pack_box(lattice, corner, box);
    uint64_t near = 0;
    for (uint32_t i = tile->barrier_count; i-- > 0;) {
        near = 2 * near + overlaps(&tile->barriers[i], &units);
    }
    uint32_t count = nearby->count;
    for (; near != 0 && count < CAI_NEARBY_BARRIERS; near &= near - 1) {
        const cai_barrier barrier =
            unpack(lattice, corner, tile->key.band, &tile->barriers[cai_first_cell(near)]);
        nearby->items[count] = barrier;
        count += (barrier.level >= box.low.z) & (barrier.level <= box.high.z);
    }
    nearby->count = count;
}

void cai_gather_in_extent(const cai_lattice *lattice, cai_extent feet, float range, cai_barriers *nearby) {
    cai_point more = {range, range, cai_level_reach(lattice)};
    cai_extent box = {cai_point_sub(feet.low, more), cai_point_add(feet.high, more)};
    cai_key low = cai_tile_key(cai_key_at(lattice, box.low));
    cai_key high = cai_tile_key(cai_key_at(lattice, box.high));
    nearby->count = 0;
    for (cai_key key = low; key.band <= high.band; key.band++) {
        for (key.y = low.y; key.y <= high.y; key.y++) {
            for (key.x = low.x; key.x <= high.x; key.x++) {
                uint32_t tile = cai_find_tile(lattice->atlas, lattice->map, key);
                if (tile != CAI_NO_TILE && lattice->atlas->tiles[tile].barrier_count > 0) {
                    gather_from(lattice, &lattice->atlas->tiles[tile], box, nearby);
                }
            }
        }
    }
}

void cai_gather_barriers(const cai_lattice *lattice, cai_point feet, float range, cai_barriers *nearby) {
    cai_gather_in_extent(lattice, (cai_extent){feet, feet}, range, nearby);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < nearby->count; i++) {
        const cai_barrier barrier = nearby->items[i];
        nearby->items[kept] = barrier;
        kept += cai_squared_gap(barrier.from, barrier.to, cai_plan(feet)) <= cai_square(range);
    }
    nearby->count = kept;
}

cai_vec2 cai_ease_from_barriers(const cai_barriers *nearby, cai_vec2 point, float clearance) {
    for (const cai_barrier *barrier = nearby->items; barrier < nearby->items + nearby->count; barrier++) {
        cai_vec2 foot = cai_nearest_on_barrier(barrier, point);
        if (cai_distance(foot, point) < clearance) {
            point = cai_advance(foot, cai_unit_or(cai_sub(point, foot), (cai_vec2){0, 0}), clearance);
        }
    }
    return point;
}

float cai_clearance(const cai_barriers *nearby, cai_vec2 point, float most) {
    float least = INFINITY;
    for (uint32_t i = 0; i < nearby->count; i++) {
        least = cai_min(least, cai_squared_gap(nearby->items[i].from, nearby->items[i].to, point));
    }
    return cai_min(sqrtf(least), most);
}

cai_f4 cai_clearances(const cai_barriers *nearby, cai_v4 points) {
    cai_f4 least = cai_f4_all(INFINITY);
    for (const cai_barrier *barrier = nearby->items; barrier < nearby->items + nearby->count; barrier++) {
        const cai_vec2 along = cai_sub(barrier->to, barrier->from);
        const float squared = cai_dot(along, along);
        const cai_v4 from = cai_v4_all(barrier->from);
        const cai_f4 ahead = cai_v4_dot(cai_v4_sub(points, from), cai_v4_all(along));
        const cai_f4 share =
            cai_f4_div(cai_f4_max(ahead, cai_f4_all(0)), cai_f4_all(squared > 0 ? squared : 1));
        const cai_v4 nearest =
            cai_v4_select(cai_f4_below(ahead, squared), cai_v4_advance(from, cai_v4_all(along), share),
                          cai_v4_all(barrier->to));
        const cai_v4 gap = cai_v4_sub(nearest, points);
        least = cai_f4_min(least, cai_v4_dot(gap, gap));
    }
    return cai_f4_sqrt(least);
}

static inline bool crosses(const cai_barrier *barrier, cai_vec2 from, cai_vec2 to) {
    return cai_parts(from, to, barrier->from, barrier->to) && cai_parts(barrier->from, barrier->to, from, to);
}

bool cai_is_walled(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to) {
    for (const cai_barrier *wall = nearby->items; wall < nearby->items + nearby->count; wall++) {
        if (wall->kind == CAI_BARRIER_WALL && crosses(wall, from, to)) {
            return true;
        }
    }
    return false;
}

bool cai_faces_wall_in(const cai_lattice *lattice, const cai_tile *tile, cai_point from, cai_vec2 to) {
    if (tile->barrier_count == 0) {
        return false;
    }
    const cai_vec2 corner = tile_corner(lattice, tile->key);
    const cai_point end = cai_lift(to, from.z);
    const packed_box box =
        pack_box(lattice, corner, cai_join_extents((cai_extent){from, from}, (cai_extent){end, end}));
    for (const cai_packed_barrier *packed = tile->barriers; packed < tile->barriers + tile->barrier_count;
         packed++) {
        if (!overlaps(packed, &box)) {
            continue;
        }
        const cai_barrier wall = unpack(lattice, corner, tile->key.band, packed);
        if (wall.kind == CAI_BARRIER_WALL && fabsf(wall.level - from.z) <= cai_level_reach(lattice) &&
            crosses(&wall, cai_plan(from), to) &&
            cai_cross(cai_sub(wall.to, wall.from), cai_sub(cai_plan(from), wall.from)) > 0) {
            return true;
        }
    }
    return false;
}

bool cai_is_barred(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance) {
    for (const cai_barrier *barrier = nearby->items; barrier < nearby->items + nearby->count; barrier++) {
        if (cai_is_barred_by(barrier, from, to, clearance)) {
            return true;
        }
    }
    return false;
}

bool cai_find_bend(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance, cai_vec2 *bend) {
    static const float berths[] = {1.25F, 1.12F, 1.02F}; // in the room that it needs
    float least = cai_square(clearance);
    cai_vec2 corner = from;
    for (const cai_barrier *barrier = nearby->items; barrier < nearby->items + nearby->count; barrier++) {
        if (crosses(barrier, from, to)) {
            return false;
        }
        for (int end = 0; end < 2; end++) {
            cai_vec2 point = end ? barrier->to : barrier->from;
            float gap = cai_squared_gap(from, to, point);
            corner = gap < least ? point : corner;
            least = cai_min(gap, least);
        }
    }
    const float room = BEND_ROOM * clearance;
    cai_vec2 outward =
        cai_unit_or(cai_sub(cai_nearest_on_segment(from, to, corner), corner), (cai_vec2){0, 0});
    for (size_t i = 0; least < cai_square(clearance) && i < sizeof berths / sizeof *berths; i++) {
        *bend = cai_advance(corner, outward, berths[i] * room);
        if (cai_clearance(nearby, *bend, room) >= room && !cai_is_barred(nearby, from, *bend, room) &&
            !cai_is_barred(nearby, *bend, to, room)) {
            return true;
        }
    }
    return false;
}

bool cai_has_passage(const cai_barriers *nearby, cai_vec2 from, cai_vec2 to, float clearance) {
    cai_vec2 bend;
    return !cai_is_barred(nearby, from, to, clearance) || cai_find_bend(nearby, from, to, clearance, &bend);
}

// The segment between the two furthest ends of two barriers, in the direction of the first. Returns how far
// the other ends lie from it, squared.
static float span(const cai_barrier *a, const cai_barrier *b, cai_barrier *both) {
    const cai_vec2 ends[] = {a->from, a->to, b->from, b->to};
    *both = *a;
    for (int i = 0; i < 4; i++) {
        for (int j = i + 1; j < 4; j++) {
            if (cai_distance_squared(ends[i], ends[j]) > cai_distance_squared(both->from, both->to)) {
                bool forward = cai_dot(cai_sub(ends[j], ends[i]), cai_sub(a->to, a->from)) >= 0;
                both->from = ends[forward ? i : j];
                both->to = ends[forward ? j : i];
            }
        }
    }
    float furthest = 0;
    for (int i = 0; i < 4; i++) {
        furthest = cai_max(furthest, cai_squared_gap(both->from, both->to, ends[i]));
    }
    return furthest;
}

// A full tile joins it to the barrier that this distorts least.
static void file(const cai_lattice *lattice, cai_tile *tile, const cai_barrier *barrier) {
    bool wall = barrier->kind == CAI_BARRIER_WALL;
    float radius = lattice->limits.radius;
    float least = INFINITY;
    uint32_t index = 0;
    cai_barrier joined = *barrier;
    for (uint32_t i = 0; i < tile->barrier_count; i++) {
        cai_barrier old = cai_unpack_barrier(lattice, tile, i);
        cai_barrier both;
        float bend = sqrtf(span(&old, barrier, &both));
        float gap = cai_distance(both.from, both.to) - cai_distance(old.from, old.to) -
                    cai_distance(barrier->from, barrier->to);
        float misfit = cai_max(bend / (wall ? WALL_STRAIGHTNESS : LEDGE_STRAIGHTNESS),
                               gap / (wall ? WALL_GAP : LEDGE_GAP));
        misfit = cai_max(misfit / radius,
                         fabsf(old.level - barrier->level) / (CAI_LEVEL_TOLERANCE * lattice->limits.height));
        misfit += old.kind == barrier->kind ? 0 : 2;
        if (misfit < least) {
            least = misfit;
            index = i;
            joined = both;
        }
    }
    if (least > 1 && tile->barrier_count < CAI_TILE_BARRIERS) {
        index = tile->barrier_count++;
        joined = *barrier;
    }
    tile->barriers[index] = pack(lattice, tile->key, &joined);
}

// Narrows `part` to where a line lies between 0 and `size` on one axis.
static void clip(float start, float change, float size, cai_passage *part) {
    if (change == 0) {
        part->to = start < 0 || start > size ? -1 : part->to;
        return;
    }
    float a = -start / change;
    float b = (size - start) / change;
    *part = (cai_passage){cai_max(part->from, cai_min(a, b)), cai_min(part->to, cai_max(a, b))};
}

typedef struct upset {
    const cai_lattice *lattice;
    const cai_barrier *barrier;
    cai_block block;
    bool any;
    cai_block moved; // round the nodes that must be placed anew
} upset;

static void upset_cell(upset *job, cai_key key, cai_map_cell *cell) {
    const cai_lattice *lattice = job->lattice;
    const cai_barrier *barrier = job->barrier;
    const cai_vec2 node = cai_advance(cai_column_point(lattice, key),
                                      (cai_vec2){cell->shift[0], cell->shift[1]}, cai_shift_unit(lattice));
    const float squared = cai_squared_gap(barrier->from, barrier->to, node);
    if (squared < cai_square(CAI_OPEN_RANGE * lattice->pitch)) {
        cell->flags &= (uint8_t)~CAI_CELL_OPEN;
    }
    if (squared < cai_square(UPSETTING * lattice->limits.radius)) {
        cell->flags &= (uint8_t)~CAI_CELL_PLACED;
        job->moved = cai_extend_block(job->any ? job->moved : (cai_block){key, key}, key);
        job->any = true;
    }
}

static void upset_tile(void *context, cai_tile *tile) {
    upset *job = context;
    for (uint64_t rest = cai_cells_in_block(tile, &job->block); rest != 0; rest &= rest - 1) {
        const uint32_t index = cai_first_cell(rest);
        cai_map_cell *cell = &tile->cells[index];
        cell->flags &= (uint8_t)~CAI_CELL_SWEPT;
        if ((cell->flags & CAI_CELL_PLACED) && (cell->flags & CAI_CELL_FITS)) {
            upset_cell(job, cai_cell_key(tile, index), cell);
        }
    }
}

// Only the nodes that a new barrier crowds, and their neighbours, need be worked out again. So the far face
// of a wall leaves the room before it alone.
static void outdate_near(const cai_lattice *lattice, const cai_barrier *barrier, cai_extent extent) {
    upset job = {lattice, barrier, cai_block_of(lattice, extent, INFLUENCE * lattice->pitch, lattice->head),
                 .any = false};
    cai_visit_tiles(lattice, job.block, upset_tile, &job);
    if (job.any) {
        const cai_block around = {{job.moved.low.x - 1, job.moved.low.y - 1, job.moved.low.band - 1},
                                  {job.moved.high.x + 1, job.moved.high.y + 1, job.moved.high.band + 1}};
        cai_outdate_cells(lattice, around, CAI_CELL_EXITS, false);
    }
}

void cai_add_barrier(cai_surveyor *surveyor, cai_barrier barrier) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point from = cai_lift(barrier.from, barrier.level);
    cai_point to = cai_lift(barrier.to, barrier.level);
    cai_extent extent = cai_join_extents((cai_extent){from, from}, (cai_extent){to, to});
    cai_block block = cai_block_of(lattice, extent, 0, 0);
    cai_key low = cai_tile_key(block.low);
    cai_key high = cai_tile_key(block.high);
    for (cai_key key = low; key.y <= high.y; key.y++) {
        for (key.x = low.x; key.x <= high.x; key.x++) {
            cai_vec2 start = cai_sub(barrier.from, tile_corner(lattice, key));
            cai_passage part = {0, 1};
            if (low.x != high.x) {
                clip(start.x, to.x - from.x, CAI_TILE_SIDE * lattice->pitch, &part);
            }
            if (low.y != high.y) {
                clip(start.y, to.y - from.y, CAI_TILE_SIDE * lattice->pitch, &part);
            }
            uint32_t tile = part.from <= part.to ? cai_claim_tile(surveyor, key) : CAI_NO_TILE;
            if (tile != CAI_NO_TILE) {
                cai_barrier piece = {cai_lerp(barrier.from, barrier.to, part.from),
                                     cai_lerp(barrier.from, barrier.to, part.to), barrier.level,
                                     barrier.kind};
                file(lattice, &surveyor->atlas->tiles[tile], &piece);
                surveyor->atlas->edition++;
                if (barrier.kind == CAI_BARRIER_SNAG) {
                    surveyor->atlas->tiles[tile].snag_step = cai_step_now(surveyor->bodies);
                }
            }
        }
    }
    outdate_near(lattice, &barrier, extent);
}
