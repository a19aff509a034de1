#include "route/upkeep.h"

#include "route/tracing.h"

#define ALARM_SECONDS 15.0F // between audits, for each alarm in a row after the first
#define MOST_ALARMS 5
#define SNAG_SECONDS 20.0F
#define BORDER 3.0F            // pitches round a tile within which nodes depend on its barriers
#define BRINK 0.2F             // pitches to each side of a ledge at which it looks for floor
#define PROBES_PER_BARRIER 12U // enough for a tile's diagonal, a pitch apart

// Its cells keep their heights and regions, as searches may still hold its nodes.
static void forget_tile(const cai_lattice *lattice, cai_tile *tile) {
    for (uint32_t i = 0; i < CAI_TILE_CELLS; i++) {
        tile->cells[i] = (cai_map_cell){.z = tile->cells[i].z};
    }
    tile->barrier_count = tile->hop_count = 0;
    tile->audit_cursor = tile->intricate = 0;
    tile->relief = CAI_RELIEF_NONE;
    cai_block around =
        cai_block_of(lattice, cai_tile_extent(lattice, tile), BORDER * lattice->pitch, lattice->head / 2);
    cai_outdate_cells(lattice, around,
                      CAI_CELL_PLACED | CAI_CELL_OPEN | CAI_CELL_EXITS | CAI_CELL_HOPS | CAI_CELL_SWEPT,
                      true);
}

static bool is_blank(const cai_tile *tile) {
    uint32_t flags = tile->barrier_count;
    for (uint32_t i = 0; i < CAI_TILE_CELLS; i++) {
        flags |= tile->cells[i].flags;
    }
    return flags == 0;
}

typedef struct forgetting {
    cai_lattice lattice;
    uint32_t step;
    bool any;
} forgetting;

static void forget_changed(void *context, cai_tile *tile) {
    forgetting *job = context;
    if (!is_blank(tile)) {
        forget_tile(&job->lattice, tile);
        job->any = true;
    }
    tile->changeable = 1;
    tile->alarms = 0;
    tile->audited_step = job->step;
}

bool cai_forget_extent(cai_atlas *atlas, cai_extent extent, uint32_t step) {
    forgetting job = {.step = step};
    for (uint32_t map = 0; atlas->live > 0 && map < CAI_COUNT(atlas->maps); map++) {
        job.lattice = cai_lattice_of(atlas, map);
        const cai_limits *limits = &job.lattice.limits;
        cai_extent floors = {cai_raise(extent.low, -limits->height), extent.high};
        cai_visit_tiles(&job.lattice, cai_block_of(&job.lattice, floors, job.lattice.pitch, job.lattice.knee),
                        forget_changed, &job);
    }
    atlas->edition += job.any;
    return job.any;
}

static void suspect(void *context, cai_tile *tile) {
    (void)context;
    tile->changeable = 1;
}

void cai_suspect_point(const cai_lattice *lattice, cai_point point) {
    cai_visit_tiles(
        lattice,
        cai_block_of(lattice, (cai_extent){point, point}, BORDER * lattice->pitch, lattice->head / 2),
        suspect, NULL);
}

static bool ledge_stands(cai_surveyor *surveyor, cai_point brink) {
    const cai_lattice *lattice = &surveyor->lattice;
    cai_point before = brink;
    for (uint32_t i = 0; i < CAI_SIDES; i++) {
        const int8_t *way = cai_compass[i % 2 * CAI_SIDES + i / 2 * 2]; // in opposite pairs
        cai_vec2 at = cai_advance(cai_plan(brink), (cai_vec2){way[0], way[1]}, BRINK * lattice->pitch);
        cai_plumb floor = cai_plumb_floor(surveyor, cai_lift(at, brink.z), lattice->head, lattice->knee);
        if (!cai_is_one_step(lattice, i % 2 ? before : brink, &floor)) {
            return true;
        }
        before = floor.point;
    }
    return false;
}

// A snag cannot be checked by rays, so it lasts for a time.
static bool barrier_has_gone(cai_surveyor *surveyor, const cai_tile *tile, uint32_t probe) {
    cai_barrier barrier = cai_unpack_barrier(&surveyor->lattice, tile, probe / PROBES_PER_BARRIER);
    if (barrier.kind == CAI_BARRIER_SNAG) {
        return cai_seconds_since(surveyor->bodies, tile->snag_step) > SNAG_SECONDS;
    }
    uint32_t probes =
        (uint32_t)(cai_distance(barrier.from, barrier.to) / (1.3F * surveyor->lattice.pitch)) + 1;
    if (probe % PROBES_PER_BARRIER >= probes || !cai_may_work(surveyor)) {
        return false;
    }
    float share = ((float)(probe % PROBES_PER_BARRIER) + 0.5F) / (float)probes;
    return barrier.kind == CAI_BARRIER_WALL
               ? !cai_wall_stands(surveyor, &barrier, share)
               : !ledge_stands(surveyor, cai_lift(cai_lerp(barrier.from, barrier.to, share), barrier.level));
}

typedef struct auditing {
    cai_surveyor *surveyor;
    float seconds;
    bool changed;
} auditing;

static void audit(void *context, cai_tile *tile) {
    auditing *job = context;
    cai_surveyor *surveyor = job->surveyor;
    float age = cai_seconds_since(surveyor->bodies, tile->audited_step);
    if (surveyor->halt ||
        age <= (tile->changeable ? cai_min(job->seconds, CAI_CHANGEABLE_SECONDS) : job->seconds)) {
        return;
    }
    // A barrier on a ragged shape may seem gone each time that it is learned. Forgetting it again and again
    // would also wipe what bodies have found out there.
    if (tile->alarms > 1 && age <= ALARM_SECONDS * (float)(tile->alarms - 1)) {
        return;
    }
    bool gone = false;
    for (uint32_t probe = tile->audit_cursor; probe < tile->barrier_count * PROBES_PER_BARRIER && !gone;
         probe++) {
        gone = barrier_has_gone(surveyor, tile, probe);
        if (surveyor->halt) {
            tile->audit_cursor = (uint16_t)probe;
            return;
        }
    }
    tile->audit_cursor = 0;
    tile->audited_step = cai_step_now(surveyor->bodies);
    tile->alarms = (uint8_t)(gone ? cai_min_u32(tile->alarms + 1U, MOST_ALARMS) : 0);
    if (gone) {
        forget_tile(&surveyor->lattice, tile);
        surveyor->atlas->edition++;
        cai_report_change(surveyor, cai_tile_extent(&surveyor->lattice, tile));
        job->changed = true;
    }
}

static bool audit_extent(cai_surveyor *surveyor, cai_extent extent, float seconds) {
    const cai_lattice *lattice = &surveyor->lattice;
    auditing job = {surveyor, seconds, false};
    cai_visit_tiles(lattice,
                    cai_block_of(lattice, extent, 2 * lattice->pitch, (lattice->head - lattice->knee) / 2),
                    audit, &job);
    return job.changed;
}

bool cai_audit_near(cai_surveyor *surveyor, cai_point point, float seconds) {
    return audit_extent(surveyor, (cai_extent){point, point}, seconds);
}

bool cai_audit_round_tile(cai_surveyor *surveyor, cai_tile *tile, float seconds) {
    bool changed = audit_extent(surveyor, cai_tile_extent(&surveyor->lattice, tile), seconds);
    tile->visited_step = surveyor->halt ? tile->visited_step : cai_step_now(surveyor->bodies);
    return changed;
}

static void free_tile(cai_atlas *atlas, cai_tile *tile) {
    cai_lattice lattice = cai_lattice_of(atlas, tile->map - 1);
    forget_tile(&lattice, tile);
    *tile = (cai_tile){0};
}

static uint32_t count_younger(const cai_atlas *atlas, uint32_t age, uint32_t step) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < CAI_COUNT(atlas->tiles); i++) {
        count += atlas->tiles[i].map && step - atlas->tiles[i].used_step < age;
    }
    return count;
}

void cai_evict_tiles(cai_memory *memory, cai_atlas *atlas, uint32_t keep, uint32_t step) {
    // The greatest age such that no more than `keep` are younger, bit by bit.
    uint32_t age = 0;
    for (uint32_t bit = 1U << 31; bit > 0; bit /= 2) {
        age |= count_younger(atlas, age | bit, step) <= keep ? bit : 0;
    }
    uint32_t spare = keep - count_younger(atlas, age, step);
    for (uint32_t i = CAI_COUNT(atlas->tiles); i-- > 0;) {
        cai_tile *tile = &atlas->tiles[i];
        cai_outdate_regions(tile); // its gates may lead to a tile that goes
        if (tile->map && step - tile->used_step == age && spare > 0) {
            spare--;
        } else if (tile->map && step - tile->used_step >= age) {
            free_tile(atlas, tile);
        }
    }
    cai_index_tiles(memory, atlas, 0);
}

void cai_evict_map(cai_memory *memory, cai_atlas *atlas, uint32_t map) {
    for (uint32_t i = 0; i < CAI_COUNT(atlas->tiles); i++) {
        if (atlas->tiles[i].map == map + 1) {
            atlas->tiles[i] = (cai_tile){0};
        }
    }
    cai_index_tiles(memory, atlas, 0);
}
