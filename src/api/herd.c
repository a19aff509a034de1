#include "api/desc.h"
#include "behaviour/herd/member.h"
#include "behaviour/herd/mission.h"
#include "behaviour/herd/pattern.h"
#include "world/objects.h"
#include "world/targets.h"

#define FIRST_STATUS_SIZE 48
#define FURTHEST_OFFSET 1000 // metres

#define FIELD(...) CAI_FIELD(cai_herd_desc, __VA_ARGS__)
static const cai_field fields[] = {
    FIELD(pattern, WHOLE, 0, CAI_PATTERN_CUSTOM, CAI_PATTERN_RINGS),
    FIELD(user_data, WIDE, 0, 0, 0),
    FIELD(target, HANDLE, 0, CAI_KIND_ACTOR, 0),
    FIELD(distance, LENGTH, 0, 100, 2),
    FIELD(spacing, LENGTH, 0.04, 100, 1),
    FIELD(min_delay, NUMBER, 0, 10, 0.05),
    FIELD(max_delay, NUMBER, 0, 10, 0.4),
    FIELD(lost_distance, LENGTH, 1, 1000, 25),
    FIELD(teleport_lost, WHOLE, 0, 1, 0),
    FIELD(graze_radius, LENGTH, 0, 100, 0),
    FIELD(graze_pause_time, NUMBER, 0, 600, 4),
};
const cai_layout cai_herd_layout = CAI_LAYOUT(cai_herd_desc, 48, fields);

#define ENTER_HERD(world, herd)                                                                              \
    CAI_ENTER(world);                                                                                        \
    CAI_TRY(cai_check_handle(world, "herd", (herd).id, CAI_KIND_HERD))

static cai_herd_state *state_of(cai_world *world, cai_herd herd) {
    return &world->sim.herds[cai_slot_of(world, herd.id)];
}

cai_result cai_herd_desc_init(cai_world *world, cai_herd_desc *desc, uint32_t size) {
    return cai_init_desc(world, &cai_herd_layout, desc, size);
}

static cai_result read_desc(cai_world *world, const cai_herd_desc *given, cai_herd_desc *desc,
                            cai_herd_desc *settings) {
    CAI_TRY(cai_read_desc(world, &cai_herd_layout, given, desc));
    if (desc->max_delay < desc->min_delay) {
        return cai_fail(world, CAI_ERROR_ARGUMENT,
                        "cai_herd_desc.max_delay is %g, and must be at least the min_delay of %g",
                        (double)desc->max_delay, (double)desc->min_delay);
    }
    *settings = *desc;
    cai_convert_desc(&cai_herd_layout, world->desc.units_per_metre, settings);
    return CAI_OK;
}

cai_result cai_herd_create(cai_world *world, const cai_herd_desc *desc, cai_herd *herd) {
    CAI_ENTER(world);
    CAI_NEED(world, herd);
    cai_herd_state made = {0};
    CAI_TRY(read_desc(world, desc, &made.desc, &made.settings));
    cai_sim *sim = &world->sim;
    CAI_TRY(cai_check_count(world, &sim->herd_pool, CAI_MAX_OBJECTS, "herds"));
    CAI_TRY(
        cai_check_memory(world, cai_pool_reserve(sim->memory, &sim->herd_pool) &&
                                    CAI_EXTEND(sim->memory, sim->herds, cai_pool_next(&sim->herd_pool) + 1)));
    herd->id = cai_pool_add(&sim->herd_pool, CAI_KIND_HERD);
    cai_herd_changed(&made);
    *state_of(world, *herd) = made;
    cai_note_herd_target(&world->sim, cai_slot_of(world, herd->id));
    return CAI_OK;
}

cai_result cai_herd_destroy(cai_world *world, cai_herd herd) {
    ENTER_HERD(world, herd);
    cai_remove_herd(&world->sim, cai_slot_of(world, herd.id));
    return CAI_OK;
}

cai_result cai_herd_get_desc(cai_world *world, cai_herd herd, cai_herd_desc *desc) {
    ENTER_HERD(world, herd);
    cai_herd_desc present = state_of(world, herd)->desc;
    return cai_give_desc(world, &cai_herd_layout, &present, desc);
}

cai_result cai_herd_set_desc(cai_world *world, cai_herd herd, const cai_herd_desc *desc) {
    ENTER_HERD(world, herd);
    cai_herd_state *state = state_of(world, herd);
    cai_herd_desc read;
    cai_herd_desc settings;
    CAI_TRY(read_desc(world, desc, &read, &settings));
    for (uint32_t place = 0; read.spacing < state->desc.spacing && place < CAI_COUNT(state->rows); place++) {
        float width = 2 * cai_breed_of(&world->sim.bodies, state->rows[place])->desc.radius;
        if (read.spacing < width) {
            return cai_fail(world, CAI_ERROR_ARGUMENT,
                            "cai_herd_desc.spacing is %g, and must be at least a member's width of %g",
                            (double)read.spacing, (double)width);
        }
    }
    CAI_TRY(cai_check_memory(world, cai_herd_reserve(&world->sim, state, &settings, CAI_COUNT(state->rows))));
    state->desc = read;
    state->settings = settings;
    cai_note_herd_target(&world->sim, cai_slot_of(world, herd.id));
    cai_herd_changed(state);
    return CAI_OK;
}

cai_result cai_herd_go_to(cai_world *world, cai_herd herd, const cai_vec3 *point, uint32_t gait) {
    ENTER_HERD(world, herd);
    cai_point goal;
    CAI_TRY(cai_read_point(world, "point", point, &goal));
    CAI_TRY(cai_check_range(world, "gait", gait, CAI_GAIT_WALK, CAI_GAIT_RUN));
    cai_send_herd(&world->sim, state_of(world, herd), goal, gait);
    return CAI_OK;
}

cai_result cai_herd_recall(cai_world *world, cai_herd herd) {
    ENTER_HERD(world, herd);
    cai_recall_herd(state_of(world, herd));
    return CAI_OK;
}

cai_result cai_herd_set_offsets(cai_world *world, cai_herd herd, const cai_offset *offsets, uint32_t count) {
    ENTER_HERD(world, herd);
    if (count > CAI_MAX_CREATURES) {
        return cai_fail(world, CAI_ERROR_LIMIT, "count is %u, and must be at most %d", count,
                        CAI_MAX_CREATURES);
    }
    CAI_TRY(cai_check_list(world, "offsets", offsets, sizeof *offsets, sizeof *offsets, count));
    float units = world->desc.units_per_metre;
    double furthest = FURTHEST_OFFSET * (double)units;
    for (uint32_t i = 0; i < count; i++) {
        CAI_TRY(
            cai_check_range(world, "cai_offset.forward", (double)offsets[i].forward, -furthest, furthest));
        CAI_TRY(cai_check_range(world, "cai_offset.left", (double)offsets[i].left, -furthest, furthest));
    }
    cai_herd_state *state = state_of(world, herd);
    CAI_TRY(cai_check_memory(world, CAI_RESERVE(&world->memory, state->offsets, count)));
    cai_array_set_count(state->offsets, count);
    for (uint32_t i = 0; i < count; i++) {
        state->offsets[i] = (cai_offset){offsets[i].forward / units, offsets[i].left / units};
    }
    cai_herd_changed(state);
    return CAI_OK;
}

cai_result cai_herd_get_offsets(cai_world *world, cai_herd herd, cai_offset *offsets, uint32_t capacity,
                                uint32_t *total) {
    ENTER_HERD(world, herd);
    CAI_TRY(cai_check_list(world, "offsets", offsets, sizeof *offsets, sizeof *offsets, capacity));
    const cai_offset *kept = state_of(world, herd)->offsets;
    float units = world->desc.units_per_metre;
    for (uint32_t i = 0; i < cai_min_u32(CAI_COUNT(kept), capacity); i++) {
        offsets[i] = (cai_offset){kept[i].forward * units, kept[i].left * units};
    }
    return cai_give_total(total, CAI_COUNT(kept));
}

cai_result cai_herd_get_members(cai_world *world, cai_herd herd, cai_creature *members, uint32_t capacity,
                                uint32_t *total) {
    ENTER_HERD(world, herd);
    CAI_TRY(cai_check_list(world, "members", members, sizeof *members, sizeof *members, capacity));
    const uint32_t *rows = state_of(world, herd)->rows;
    for (uint32_t i = 0; i < cai_min_u32(CAI_COUNT(rows), capacity); i++) {
        members[i].id = world->sim.bodies.pool.ids[rows[i]];
    }
    return cai_give_total(total, CAI_COUNT(rows));
}

cai_result cai_herd_get_status(cai_world *world, cai_herd herd, cai_herd_status *status) {
    ENTER_HERD(world, herd);
    cai_herd_state *state = state_of(world, herd);
    const cai_bodies *bodies = &world->sim.bodies;
    cai_herd_status present = {
        .struct_size = sizeof present,
        .members = CAI_COUNT(state->rows),
        .lost_members = cai_herd_count_lost(&world->sim, state),
        .resting = cai_equal(state->velocity, (cai_vec2){0, 0}),
        .narrowed = cai_has_trail(state) && state->side > 0 && !state->open,
        .centre = cai_point_to_host(&bodies->frame, state->centre),
        .heading = cai_direction_to_host(&bodies->frame, cai_lift(state->heading, 0)),
        .speed = cai_length(state->velocity) * bodies->frame.units_per_metre,
        .sent = cai_herd_is_sent(state),
        .arrived = state->mission.phase == CAI_MISSION_DONE && state->mission.report == CAI_LEADER_IS_THERE,
    };
    // From the back, where a newcomer ends the search at once.
    for (uint32_t place = present.members; present.resting && place > 0; place--) {
        present.resting = cai_member_rests(&world->sim, state->rows[place - 1]);
    }
    return cai_give_struct(world, "cai_herd_status", FIRST_STATUS_SIZE, &present, status);
}

cai_result cai_herd_preview_pattern(cai_world *world, const cai_herd_desc *desc, cai_offset *offsets,
                                    uint32_t count) {
    CAI_ENTER(world);
    cai_herd_desc read;
    CAI_TRY(cai_read_desc(world, &cai_herd_layout, desc, &read));
    CAI_TRY(cai_check_range(world, "count", count, 0, CAI_MAX_CREATURES));
    CAI_TRY(cai_check_list(world, "offsets", offsets, sizeof *offsets, sizeof *offsets, count));
    for (uint32_t i = 0; i < count; i++) {
        cai_vec2 place = cai_scale(cai_pattern_place(read.pattern, i), read.spacing);
        offsets[i] = (cai_offset){place.x, place.y};
    }
    return CAI_OK;
}
