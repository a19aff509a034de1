#include "api/call.h"
#include "base/simd.h"
#include "base/trig.h"
#include "body/motion.h"

#define FIRST_POSE_SIZE 64
#define BATCH_SIZE 128 // poses that stay in the cache from one loop to the next
#define JUMP_FLAGS (CAI_JUMPED | CAI_SHOWS_JUMP)
#define SMALL_SINE 0.25F // up to which two terms of the arcsine's series will do

// What turns stances into the host's axes and units. A pose is written four floats at a time.
typedef struct lens {
    cai_f4 place_scale, heading_scale;
    cai_f4 at_rest; // the end of `floor_normal`, and no speed or turn
    float units, step_rate;
    bool y_up;
} lens;

static lens lens_of(const cai_world *world) {
    const cai_frame *frame = &world->sim.bodies.frame;
    float units = frame->units_per_metre;
    return (lens){cai_f4_of(units, units * frame->y_sign, units, 0),
                  cai_f4_of(1, frame->y_sign, 0, 0),
                  frame->y_up ? cai_f4_of(1, 0, 0, 0) : cai_f4_of(0, 1, 0, 0),
                  units,
                  world->desc.step_rate,
                  frame->y_up};
}

// Each store runs on into the next field.
static inline void write_stance(const lens *view, const cai_stance *stance, cai_pose *pose) {
    cai_f4 place = cai_f4_mul(cai_f4_load(&stance->at), view->place_scale);
    cai_f4 heading = cai_f4_mul(cai_f4_load(&stance->heading), view->heading_scale);
    cai_f4_store(&pose->position, view->y_up ? cai_f4_swap_middle(place) : place);
    cai_f4_store(&pose->heading, view->y_up ? cai_f4_swap_middle(heading) : heading);
    cai_f4_store(&pose->floor_normal.y, view->at_rest);
}

static inline float small_turn(float sine) {
    return sine + sine * sine * (sine * (1.0F / 6));
}

static cai_stance blend_stances(const cai_stance *before, const cai_stance *now, float blend) {
    cai_stance between = *now;
    between.at = cai_lerp(now->at, before->at, 1 - blend);
    between.z += (before->z - now->z) * (1 - blend);
    cai_vec2 heading = cai_lerp(now->heading, before->heading, 1 - blend);
    float squared = cai_max(cai_dot(heading, heading), 1e-12F);
    between.heading = cai_scale(heading, sqrtf(cai_dot(now->heading, now->heading) / squared));
    return between;
}

static uint16_t overriding_state(const cai_traits *traits, uint32_t flags) {
    if (traits->presence & CAI_IS_SUSPENDED) {
        return CAI_STATE_SUSPENDED;
    }
    if (traits->presence & CAI_IS_STOPPED) {
        return traits->presence & CAI_IS_TRAPPED ? CAI_STATE_TRAPPED : CAI_STATE_AT_GOAL;
    }
    return flags & CAI_FALLING ? CAI_STATE_FALLING : traits->tag;
}

// What most poses have no need of.
static void finish_pose(const cai_world *world, size_t row, cai_pose *pose) {
    const cai_bodies *bodies = &world->sim.bodies;
    uint32_t flags = bodies->flags[row];
    uint16_t state = overriding_state(&bodies->traits[row], flags);
    pose->state = state ? state : pose->state;
    pose->flags |= flags & JUMP_FLAGS ? CAI_POSE_TELEPORTED : 0;
    cai_vec2 from = bodies->before[row].heading;
    cai_vec2 to = bodies->now[row].heading;
    if (fabsf(cai_cross(from, to)) > SMALL_SINE) {
        pose->turn_rate =
            cai_angle((cai_vec2){cai_dot(from, to), cai_cross(from, to)}) * world->desc.step_rate;
    }
}

// Writes the poses of the creatures among some rows, as of the last step's end. Returns how many.
static uint32_t write_rows(const cai_world *world, const lens *given, uint32_t first, uint32_t end,
                           cai_pose *poses) {
    const lens view = *given;
    const cai_bodies *bodies = &world->sim.bodies;
    const uint64_t *ids = bodies->pool.ids;
    const uint16_t *all_flags = bodies->flags;
    const uint8_t *gaits = bodies->gaits;
    const uint8_t *states = world->sim.states;
    const cai_traits *traits = &bodies->traits[first];
    const cai_stance *before = &bodies->before[first];
    const cai_stance *now = &bodies->now[first];
    cai_pose *pose = poses;
    for (size_t row = first; row < end; row++, traits++, before++, now++) {
        if (cai_id_kind(ids[row]) != CAI_KIND_CREATURE) {
            continue;
        }
        uint32_t flags = all_flags[row];
        pose->creature.id = ids[row];
        pose->user_data = traits->user_data;
        write_stance(&view, now, pose);
        pose->state = states[row];
        pose->gait = gaits[row] & CAI_GAIT_BITS;
        pose->flags = CAI_POSE_RESTING;
        bool wide = false;
        if (flags & CAI_AWAKE) {
            float sine = cai_cross(before->heading, now->heading);
            wide = sine * sine > SMALL_SINE * SMALL_SINE;
            pose->speed = now->speed * view.units;
            pose->turn_rate = small_turn(sine) * view.step_rate;
            pose->flags = 0;
        }
        if (wide || (flags & (CAI_FALLING | JUMP_FLAGS)) || traits->tag ||
            (traits->presence & CAI_IS_ABSENT)) {
            finish_pose(world, row, pose);
        }
        pose++;
    }
    return (uint32_t)(pose - poses);
}

// Takes poses back to the host's time.
static void blend_poses(const cai_world *world, float blend, cai_pose *poses, uint32_t count) {
    const cai_bodies *bodies = &world->sim.bodies;
    for (cai_pose *pose = poses; pose < poses + count; pose++) {
        if (!(pose->flags & CAI_POSE_RESTING)) {
            uint32_t row = cai_id_index(pose->creature.id);
            cai_stance between = blend_stances(&bodies->before[row], &bodies->now[row], blend);
            pose->position = cai_point_to_host(&bodies->frame, cai_feet(&between));
            pose->heading = cai_direction_to_host(&bodies->frame, cai_lift(between.heading, 0));
        }
    }
}

static void tilt_poses(const cai_bodies *bodies, cai_pose *poses, uint32_t count) {
    for (cai_pose *pose = poses; pose < poses + count; pose++) {
        cai_vec2 tilt = bodies->footings[cai_id_index(pose->creature.id)].tilt;
        if (cai_dot(tilt, tilt) > 0) {
            float rise = 1 / sqrtf(cai_dot(tilt, tilt) + 1);
            pose->floor_normal =
                cai_direction_to_host(&bodies->frame, cai_lift(cai_scale(tilt, -rise), rise));
        }
    }
}

// Of the creatures in at most BATCH_SIZE rows. Returns how many.
static uint32_t write_batch(const cai_world *world, const lens *view, uint32_t first, uint32_t end, char *out,
                            uint32_t stride) {
    cai_pose spare[BATCH_SIZE];
    cai_pose *poses = stride == sizeof(cai_pose) ? (cai_pose *)(void *)out : spare;
    uint32_t count = write_rows(world, view, first, end, poses);
    float blend = cai_pose_blend(world);
    if (blend < 1) {
        blend_poses(world, blend, poses, count);
    }
    if (!world->sim.bodies.flat) {
        tilt_poses(&world->sim.bodies, poses, count);
    }
    for (uint32_t i = 0; poses == spare && i < count; i++) {
        cai_copy_out(out + (size_t)i * stride, stride, &spare[i], sizeof *spare);
    }
    return count;
}

cai_result cai_world_get_poses(cai_world *world, cai_pose *poses, uint32_t stride, uint32_t capacity,
                               uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, capacity));
    uint32_t count = world->sim.bodies.pool.live - world->sim.bodies.actor_pool.live;
    const lens view = lens_of(world);
    uint32_t wanted = cai_min_u32(count, capacity);
    for (uint32_t done = 0, first = 0, end = 0; done < wanted; first = end) {
        end = first + cai_min_u32(wanted - done, BATCH_SIZE);
        done += write_batch(world, &view, first, end, (char *)poses + (size_t)done * stride, stride);
    }
    return cai_give_total(total, count);
}

cai_result cai_creatures_get_poses(cai_world *world, const cai_creature *creatures, cai_pose *poses,
                                   uint32_t stride, uint32_t count) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_creatures(world, creatures, count));
    CAI_TRY(cai_check_list(world, "poses", poses, stride, FIRST_POSE_SIZE, count));
    const lens view = lens_of(world);
    for (uint32_t done = 0, run = 1; done < count; done += run) {
        // Creatures are often listed in the order of their rows.
        uint32_t first = cai_id_index(creatures[done].id);
        uint32_t longest = cai_min_u32(count - done, BATCH_SIZE);
        for (run = 1; run < longest && cai_id_index(creatures[done + run].id) == first + run;) {
            run++;
        }
        write_batch(world, &view, first, first + run, (char *)poses + (size_t)done * stride, stride);
    }
    return CAI_OK;
}
