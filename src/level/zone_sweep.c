#include "level/zone_sweep.h"

// Turns are measured as the distance between unit quaternions, which is about half the angle.
#define LARGEST_TURN 0.52F // 60 degrees; more in one step is a jump
#define PIECE_TURN 0.025F  // within a piece of about 3 degrees, arcs count as straight

static float quat_dot(cai_quat a, cai_quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static cai_quat quat_mix(cai_quat a, float of_a, cai_quat b, float of_b) {
    return (cai_quat){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b,
                      a.w * of_a + b.w * of_b};
}

// Mixes the start and end rotations, each made of unit length and on the same side as the other.
static cai_quat mix_rotations(const cai_zone_state *zone, float of_start, float of_end) {
    cai_quat start = zone->start_rotation;
    cai_quat end = zone->desc.rotation;
    float side = quat_dot(start, end) < 0 ? -1 : 1;
    return quat_mix(start, side * of_start / sqrtf(quat_dot(start, start)), end,
                    of_end / sqrtf(quat_dot(end, end)));
}

static float turn_of(const cai_zone_state *zone) {
    if (zone->desc.shape == CAI_SHAPE_SPHERE) {
        return 0;
    }
    cai_quat difference = mix_rotations(zone, -1, 1);
    return sqrtf(quat_dot(difference, difference));
}

static cai_point travel_of(const cai_frame *frame, const cai_zone_state *zone) {
    return cai_point_sub(zone->volume.centre, cai_point_from_host(frame, zone->start_position));
}

bool cai_zone_can_sweep(const cai_frame *frame, const cai_zone_state *zone, float longest) {
    float travel = cai_point_length(travel_of(frame, zone));
    float turn = turn_of(zone);
    return travel + turn > 0 && travel <= longest && turn <= LARGEST_TURN;
}

static cai_volume volume_at(const cai_frame *frame, const cai_zone_state *zone, float time) {
    if (time >= 1) {
        return zone->volume;
    }
    cai_zone_desc desc = zone->desc;
    desc.rotation = mix_rotations(zone, 1 - time, time);
    cai_volume volume = cai_volume_of(frame, &desc);
    volume.centre = cai_point_sub(volume.centre, cai_point_scale(travel_of(frame, zone), 1 - time));
    return volume;
}

cai_extent cai_swept_extent(const cai_frame *frame, const cai_zone_state *zone) {
    cai_extent end = cai_extent_of(&zone->volume);
    if (zone->motion != CAI_ZONE_SWEEPING) {
        return end;
    }
    cai_volume start = volume_at(frame, zone, 0);
    cai_extent both = cai_join_extents(cai_extent_of(&start), end);
    // An arc leaves its chord by less than its radius times the square of half its angle.
    float bulge = cai_point_distance(zone->volume.centre, end.high) * cai_square(turn_of(zone));
    return cai_widen_extent(both, bulge);
}

// Where feet would be, had the volume carried them as it went from `before` to `after`.
static cai_point carry(const cai_volume *before, const cai_volume *after, cai_point feet, float height) {
    // A tilt does not keep the line upright, so its point nearest to the centre stands for it.
    cai_point lift = {0, 0, cai_clamp(before->centre.z - feet.z, 0, height)};
    cai_point offset = cai_point_sub(cai_point_add(feet, lift), before->centre);
    cai_point carried = cai_point_add(feet, cai_point_sub(after->centre, before->centre));
    for (int i = 0; i < 3; i++) {
        cai_point swing = cai_point_sub(after->axes[i], before->axes[i]);
        carried = cai_point_add(carried, cai_point_scale(swing, cai_point_dot(offset, before->axes[i])));
    }
    return carried;
}

cai_passage cai_sweep_zone(const cai_frame *frame, const cai_zone_state *zone, cai_point start, cai_point end,
                           float height) {
    if (zone->motion != CAI_ZONE_SWEEPING) {
        return cai_sweep_volume(&zone->volume, start, end, height);
    }
    const uint32_t pieces = 1 + (uint32_t)(turn_of(zone) / PIECE_TURN);
    cai_passage whole = {1, 0};
    cai_volume before = volume_at(frame, zone, 0);
    cai_point from = start;
    for (uint32_t piece = 0; piece < pieces; piece++) {
        float time = (float)(piece + 1) / (float)pieces;
        cai_volume after = volume_at(frame, zone, time);
        cai_point to = time < 1 ? cai_point_lerp(start, end, time) : end;
        cai_passage part = cai_sweep_volume(&after, carry(&before, &after, from, height), to, height);
        if (part.from <= part.to) {
            whole.from = cai_min(whole.from, ((float)piece + part.from) / (float)pieces);
            whole.to = ((float)piece + part.to) / (float)pieces;
        }
        before = after;
        from = to;
    }
    return whole;
}
