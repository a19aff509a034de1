#include "world/passes.h"

#include "behaviour/herd/herd.h"

// Fewer chunks than this are not worth waking a thread for.
#define FEWEST_PARALLEL_CHUNKS 2
#define FEWEST_PARALLEL_CHUNKS_IF_LIGHT 16
#define HERDS_PER_ITEM 48

typedef struct job {
    cai_sim *sim;
    const cai_row_pass *passes;
    uint32_t count;
} job;

static void run_range(cai_sim *sim, cai_pass pass, uint32_t first, uint32_t end) {
    while (pass && first < end) {
        uint32_t stop = cai_min_u32((first / CAI_CHUNK_ROWS + 1) * CAI_CHUNK_ROWS, end);
        pass(sim, first, stop);
        first = stop;
    }
}

// A chunk goes through all the passes while it is in the cache.
static void CAI_CALL run_chunks(void *context, uint32_t first, uint32_t end) {
    const job *work = context;
    uint32_t rows = cai_row_count(&work->sim->bodies);
    for (uint32_t chunk = first; chunk < end; chunk++) {
        for (uint32_t i = 0; i < work->count; i++) {
            run_range(work->sim, work->passes[i].run, chunk * CAI_CHUNK_ROWS,
                      cai_min_u32((chunk + 1) * CAI_CHUNK_ROWS, rows));
        }
    }
}

void cai_run_in_parallel(cai_world *world, cai_task_fn task, void *context, uint32_t count) {
    world->in_parallel = true;
    world->desc.parallel_for(world->desc.parallel_for_user, task, context, count);
    world->in_parallel = false;
}

static void run_together(cai_world *world, const cai_row_pass *passes, uint32_t count,
                         uint32_t fewest_chunks) {
    job work = {&world->sim, passes, count};
    uint32_t chunks = (cai_row_count(&world->sim.bodies) + CAI_CHUNK_ROWS - 1) / CAI_CHUNK_ROWS;
    if (world->desc.parallel_for && chunks >= fewest_chunks) {
        cai_run_in_parallel(world, run_chunks, &work, chunks);
    } else {
        run_chunks(&work, 0, chunks);
    }
}

// The passes that went short in the last step take turns at having the whole budget.
void cai_ration_rays(cai_world *world) {
    cai_schedule *schedule = &world->schedule;
    cai_caster *caster = &world->sim.bodies.caster;
    caster->rationed = world->desc.ray_budget > 0;
    // By chance rather than in order, or it could keep missing the steps in which a herd thinks.
    uint32_t short_passes[CAI_RAY_PASSES] = {0};
    uint32_t count = 0;
    for (uint32_t which = 0; caster->rationed && which < CAI_RAY_PASSES; which++) {
        short_passes[count] = schedule->next_in_line[which] ? which : 0;
        count += schedule->next_in_line[which] != 0;
    }
    schedule->favoured_pass =
        short_passes[cai_scramble((uint32_t)world->sim.bodies.step) % cai_max_u32(count, 1)];
    caster->rays_left = 0;
}

// It starts with whoever was refused first last time, so that nobody starves.
static void run_rationed(cai_world *world, enum cai_ray_pass which, cai_pass pass, uint32_t count) {
    cai_sim *sim = &world->sim;
    cai_caster *caster = &sim->bodies.caster;
    uint32_t *next_in_line = &world->schedule.next_in_line[which];
    uint32_t start = *next_in_line > 0 && *next_in_line <= count ? *next_in_line - 1 : 0;
    if (which == world->schedule.favoured_pass) {
        caster->rays_left = world->desc.ray_budget;
    }
    caster->first_refused = CAI_NO_INDEX;
    run_range(sim, pass, start, count);
    run_range(sim, pass, 0, start);
    uint32_t refused = caster->first_refused;
    if (refused != CAI_NO_INDEX && which == CAI_PASS_HERDS) {
        refused = cai_member_of(sim, refused)->herd;
    }
    *next_in_line = refused == CAI_NO_INDEX ? 0 : refused + 1;
}

static void run_alone(cai_world *world, enum cai_ray_pass which, cai_pass pass, uint32_t count) {
    if (world->sim.bodies.caster.rationed) {
        run_rationed(world, which, pass, count);
    } else {
        run_range(&world->sim, pass, 0, count);
    }
}

void cai_run_single_pass(cai_world *world, enum cai_ray_pass which, cai_pass pass) {
    run_alone(world, which, pass, 1);
}

static bool workers_may_cast(const cai_world *world) {
    const cai_caster *caster = &world->sim.bodies.caster;
    return world->desc.parallel_for && world->desc.raycast_thread_safe && !caster->rationed &&
           !caster->records;
}

void cai_run_passes(cai_world *world, const cai_row_pass *passes, uint32_t count) {
    if (workers_may_cast(world) || (!world->desc.parallel_for && !world->sim.bodies.caster.rationed)) {
        run_together(world, passes, count, FEWEST_PARALLEL_CHUNKS);
        return;
    }
    for (const cai_row_pass *pass = passes; pass < passes + count; pass++) {
        if (pass->rays == CAI_NO_RAYS) {
            run_together(world, pass, 1, FEWEST_PARALLEL_CHUNKS);
        } else {
            run_alone(world, pass->rays, pass->run, cai_row_count(&world->sim.bodies));
        }
    }
}

void cai_run_light_pass(cai_world *world, cai_pass pass) {
    run_together(world, &(cai_row_pass){pass, CAI_NO_RAYS}, 1, FEWEST_PARALLEL_CHUNKS_IF_LIGHT);
}

typedef struct herd_job {
    const cai_sim *sim;
    cai_pass pass;
    uint32_t herds, per_item;
} herd_job;

// A herd's members may be in any chunk, so each item counts its rays in a tally of its own.
static void CAI_CALL run_herds(void *context, uint32_t first, uint32_t end) {
    const herd_job *work = context;
    cai_sim view = *work->sim;
    view.bodies.tallies += first;
    view.bodies.caster.one_tally = true;
    work->pass(&view, first * work->per_item, cai_min_u32(end * work->per_item, work->herds));
}

void cai_run_herd_pass(cai_world *world, cai_pass pass) {
    cai_sim *sim = &world->sim;
    uint32_t herds = cai_pool_size(&sim->herd_pool);
    uint32_t tallies = cai_row_count(&sim->bodies) / CAI_CHUNK_ROWS + 1;
    uint32_t per_item = cai_max_u32(HERDS_PER_ITEM, herds / tallies + 1);
    // To fetch a member changes more than its herd.
    if (workers_may_cast(world) && !sim->herds_fetch && herds >= 2 * per_item) {
        cai_run_in_parallel(world, run_herds, &(herd_job){sim, pass, herds, per_item},
                            (herds + per_item - 1) / per_item);
    } else {
        run_alone(world, CAI_PASS_HERDS, pass, herds);
    }
}
