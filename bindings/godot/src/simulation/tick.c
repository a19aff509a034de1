#include "simulation/tick.h"

#include "simulation/proxies.h"
#include "simulation/signals.h"
#include "simulation/tree.h"

#include <stb_ds.h>

enum {
    MEMBERS_AHEAD = 6, /* That a pass fetches into the cache. */
    IDS_AHEAD = 3,     /* Their members must be there already. */
    CACHE_LINE = 64,
    MEMBER_LINES = 10 /* Enough for a creature's node. */
};

/* Nodes lie all over the heap, and waiting for each was a tenth of a frame. gcc drops a call to a function
 * that only prefetches. */
static inline __attribute__((always_inline)) void prefetch_member(const simulation *sim, size_t slot) {
    const uintptr_t start = slot < arrlenu(sim->members) ? (uintptr_t)sim->members[slot] : 0;
    for (size_t line = 0; start && line < MEMBER_LINES; line++) {
        __builtin_prefetch((const char *)sim->members[slot] + line * CACHE_LINE);
    }
}

static inline __attribute__((always_inline)) void prefetch_ids(const simulation *sim, size_t slot) {
    if (slot < arrlenu(sim->members) && sim->members[slot] && sim->members[slot]->ids) {
        __builtin_prefetch(stbds_header(sim->members[slot]->ids));
        __builtin_prefetch(sim->members[slot]->ids);
    }
}

static void read_node(member *each) {
    member_id(each);
    if (traits_of(each)->before_tick) {
        traits_of(each)->before_tick(each);
    }
}

/* Creatures come last, so that they find the paths and herds that this frame has brought. */
void simulation_read_nodes(simulation *sim) {
    simulation_drop_absent(sim);
    update_proxies(sim);
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->kind != CAI_KIND_CREATURE) {
            read_node(sim->members[slot]);
        }
    }
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->kind == CAI_KIND_CREATURE) {
            prefetch_member(sim, slot + MEMBERS_AHEAD);
            prefetch_ids(sim, slot + IDS_AHEAD);
            sim->members[slot]->stale |= sim->leaders_changed;
            read_node(sim->members[slot]);
        }
    }
    sim->leaders_changed = false;
    drop_unused_targets(sim);
}

void simulation_show_poses(simulation *sim) {
    uint32_t count = 0;
    cai_world_get_poses(sim->world, NULL, sizeof(cai_pose), 0, &count);
    arrsetlen(sim->poses, count);
    cai_world_get_poses(sim->world, sim->poses, sizeof(cai_pose), count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        cai_pose *pose = &sim->poses[i];
        if (sim->crossings) {
            pose_on_crossing(sim, pose);
        }
        prefetch_member(sim, (size_t)(uint32_t)pose->user_data + MEMBERS_AHEAD);
        prefetch_ids(sim, (size_t)(uint32_t)pose->user_data + IDS_AHEAD);
        member *owner = member_of_object(sim, pose->creature.id, pose->user_data);
        if (owner) {
            traits_of(owner)->show(owner, index_in(pose->user_data), pose);
        }
    }
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->after_tick) {
            sim->traits[slot]->after_tick(sim->members[slot]);
        }
    }
}

void simulation_displace(simulation *sim) {
    size_t slot = 0;
    for (member *each; (each = next_member(sim, &slot));) {
        each->displaced = arrlenu(each->ids) > 0;
    }
    sim->level.rebase = true;
    arrfree(sim->level.changes);
}

static bool has_creatures(const member *each) {
    return each->present && traits_of(each)->kind == CAI_KIND_CREATURE;
}

/* A pause that stops every creature stops the world, so it leaves no trace. Otherwise they halt one by one.
 */
static void read_process_modes(simulation *sim) {
    sim->processing_changed = false;
    sim->paused = gd_to_bool(gd_get(gd_ask(gd_ref(sim->driver->instance.object), "get_tree"), "paused"));
    size_t slot = 0;
    for (member *each; sim->paused && (each = next_member(sim, &slot));) {
        sim->paused = !has_creatures(each) || !gd_can_process(each->instance.object);
    }
    slot = 0;
    for (member *each; !sim->paused && (each = next_member(sim, &slot));) {
        if (has_creatures(each) && each->halted == gd_can_process(each->instance.object)) {
            each->halted = !each->halted;
            each->stale = true;
        }
    }
}

static late_frame record_frame(simulation *sim, float seconds) {
    late_frame frame = {.seconds = seconds};
    uint32_t count = 0;
    cai_world_get_ids(sim->world, CAI_KIND_ACTOR, NULL, 0, &count);
    uint64_t *ids = gd_scratch(count * sizeof *ids);
    cai_world_get_ids(sim->world, CAI_KIND_ACTOR, ids, count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        cai_actor_desc desc = {.struct_size = sizeof desc};
        cai_actor_get_desc(sim->world, (cai_actor){ids[i]}, &desc);
        arrput(frame.actors, (cai_actor){ids[i]});
        arrput(frame.positions, desc.position);
    }
    return frame;
}

/* At a time scale beyond what one tick of the library can hold, a frame takes several. */
static void advance(simulation *sim, float seconds) {
    cai_world_desc desc = {.struct_size = sizeof desc};
    cai_world_get_desc(sim->world, &desc);
    const float steps =
        lesser(seconds * desc.step_rate, (float)sim->step_factor * (float)desc.max_steps_per_tick);
    const uint32_t parts = sim->step_factor > 1 ? 1 + (uint32_t)(steps / (CAI_MAX_STEPS_PER_TICK - 1)) : 1;
    for (uint32_t part = 0; part < parts; part++) {
        advance_crossings(sim, seconds / (float)parts);
        member_check(sim->driver, cai_tick(sim->world, seconds / (float)parts));
        queue_events(sim);
    }
}

static void catch_up(simulation *sim) {
    for (size_t i = 0; i < arrlenu(sim->late_frames); i++) {
        const late_frame *frame = &sim->late_frames[i];
        for (size_t k = 0; k < arrlenu(frame->actors); k++) {
            cai_actor_move(sim->world, frame->actors[k], &frame->positions[k]); /* It may be gone. */
        }
        advance(sim, frame->seconds);
    }
    simulation_forget_late_frames(sim);
    sim->owes_frames = false;
}

void simulation_set_step_factor(simulation *sim, uint32_t factor) {
    if (factor != sim->step_factor) {
        sim->step_factor = factor;
        member_check(sim->driver, traits_of(sim->driver)->sync(sim->driver));
    }
}

void simulation_tick(simulation *sim, float seconds) {
    if (sim->processing_changed || sim->paused) {
        read_process_modes(sim);
    }
    if (sim->paused) {
        return;
    }
    if (sim->ticks == 0) {
        watch_tree(sim, sim->driver->instance.object);
    }
    sim->seconds = seconds;
    simulation_read_nodes(sim);
    sim->level.rebase |= sim->ticks <= sim->first_stepped_tick;
    const bool had_thin_parts = sim->level.has_thin_parts;
    level_look(sim);
    if (sim->level.has_thin_parts != had_thin_parts) {
        member_check(sim->driver, traits_of(sim->driver)->sync(sim->driver));
    }
    if (sim->owes_frames) {
        arrput(sim->late_frames, record_frame(sim, seconds));
    }
    if (sim->ticks >= sim->first_stepped_tick && sim->owes_frames) {
        catch_up(sim);
    } else if (sim->ticks >= sim->first_stepped_tick) {
        advance(sim, seconds);
    }
    sim->ticks++;
    simulation_show_poses(sim);
    sim->seconds = 0;
}
