#include "simulation/crossings.h"

#include "simulation/simulation.h"

#include <stb_ds.h>

const crossing *crossing_of(const simulation *sim, cai_creature rider) {
    for (size_t i = 0; i < arrlenu(sim->crossings); i++) {
        if (sim->crossings[i].rider.id == rider.id) {
            return &sim->crossings[i];
        }
    }
    return NULL;
}

/* NULL if the rider is gone. */
static member *owner_of(simulation *sim, cai_creature rider, cai_pose *pose) {
    return cai_creature_get_pose(sim->world, rider, pose) == CAI_OK
               ? member_of_object(sim, rider.id, pose->user_data)
               : NULL;
}

/* Its node suspends it for as long as it is listed. */
static void tell_owner(member *owner) {
    if (owner) {
        owner->stale = true;
        member_id(owner);
    }
}

void begin_crossing(simulation *sim, cai_creature rider, cai_vec3 exit, float speed) {
    cai_pose pose;
    member *owner = owner_of(sim, rider, &pose);
    if (owner && !crossing_of(sim, rider)) {
        arrput(sim->crossings, ((crossing){rider, minus(exit, pose.position), speed, 0}));
        tell_owner(owner);
    }
}

static void end_crossing(simulation *sim, size_t index) {
    const crossing ended = sim->crossings[index];
    cai_pose pose;
    member *owner = owner_of(sim, ended.rider, &pose);
    arrdel(sim->crossings, index);
    /* New orders or the loss of the link have ended the ride already. */
    if (owner && cai_creature_finish_link(sim->world, ended.rider) != CAI_OK) {
        cai_creature_teleport(sim->world, ended.rider, (cai_vec3[]){plus(pose.position, ended.way)}, NULL);
    }
    tell_owner(owner);
}

void cancel_crossing(simulation *sim, cai_creature rider) {
    const crossing *found = crossing_of(sim, rider);
    if (found) {
        end_crossing(sim, (size_t)(found - sim->crossings));
    }
}

static float length_of_way(const gd_space *space, cai_vec3 way) {
    return fabsf(dot(way, space->up)) + length_of(gd_level(space, way));
}

void advance_crossings(simulation *sim, float seconds) {
    for (size_t i = arrlenu(sim->crossings); i-- > 0;) {
        crossing *each = &sim->crossings[i];
        cai_pose pose;
        const member *owner = owner_of(sim, each->rider, &pose);
        each->travelled += owner && !owner->halted ? each->speed * seconds : 0;
        if (!owner || each->travelled >= length_of_way(sim->space, each->way)) {
            end_crossing(sim, i);
        }
    }
}

/* It climbs at the lower end, as on a ladder, so that it does not cut through the ledge. */
void pose_on_crossing(const simulation *sim, cai_pose *pose) {
    const crossing *found = crossing_of(sim, pose->creature);
    if (!found) {
        return;
    }
    const cai_vec3 level = gd_level(sim->space, found->way);
    const cai_vec3 rise = minus(found->way, level);
    const bool climbs_first = dot(rise, sim->space->up) > 0;
    const cai_vec3 first = climbs_first ? rise : level;
    const cai_vec3 second = climbs_first ? level : rise;
    const float beyond = found->travelled - length_of(first);
    const cai_vec3 direction = unit(beyond < 0 ? first : second);
    pose->position = plus(plus(pose->position, first), times(direction, beyond));
    pose->heading = is_zero(level) ? pose->heading : unit(level);
    pose->velocity = times(direction, found->speed);
    pose->speed = found->speed;
    pose->state = CAI_STATE_WALKING;
    pose->gait = CAI_GAIT_WALK;
    pose->flags = 0;
}

gd_value save_crossings(const simulation *sim) {
    const gd_value saved = gd_empty(GD_TYPE(ARRAY));
    for (size_t i = 0; i < arrlenu(sim->crossings); i++) {
        const crossing *each = &sim->crossings[i];
        const gd_value record = gd_empty(GD_TYPE(DICTIONARY));
        gd_set(record, "rider", gd_int((int64_t)each->rider.id));
        gd_set(record, "way", gd_vector3(each->way));
        gd_set(record, "speed", gd_float(each->speed));
        gd_set(record, "travelled", gd_float(each->travelled));
        GD_CALL(saved, "append", record);
    }
    return saved;
}

void load_crossings(simulation *sim, gd_value saved) {
    arrfree(sim->crossings);
    for (size_t i = 0; gd_type_of(saved) == GD_TYPE(ARRAY) && i < gd_size(saved); i++) {
        const gd_value record = gd_at(saved, i);
        const crossing each = {{(uint64_t)gd_to_int(gd_get(record, "rider"))},
                               gd_to_vector3(gd_get(record, "way")),
                               (float)gd_to_float(gd_get(record, "speed")),
                               (float)gd_to_float(gd_get(record, "travelled"))};
        if (each.speed > 0 && isfinite(length_of(each.way) + each.speed + each.travelled)) {
            arrput(sim->crossings, each);
        }
    }
}
