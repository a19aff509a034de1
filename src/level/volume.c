#include "level/volume.h"

static cai_point axis_of(const cai_frame *frame, cai_quat q, int index) {
    float scale = 2 / (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    const cai_vec3 columns[3] = {
        {1 - scale * (q.y * q.y + q.z * q.z), scale * (q.x * q.y + q.z * q.w),
         scale * (q.x * q.z - q.y * q.w)},
        {scale * (q.x * q.y - q.z * q.w), 1 - scale * (q.x * q.x + q.z * q.z),
         scale * (q.y * q.z + q.x * q.w)},
        {scale * (q.x * q.z + q.y * q.w), scale * (q.y * q.z - q.x * q.w),
         1 - scale * (q.x * q.x + q.y * q.y)},
    };
    return cai_direction_from_host(frame, columns[index]);
}

cai_volume cai_volume_of(const cai_frame *frame, const cai_zone_desc *desc) {
    cai_volume volume = {.centre = cai_point_from_host(frame, desc->position), .radius = -1};
    if (desc->shape == CAI_SHAPE_SPHERE) {
        volume.radius = desc->radius / frame->units_per_metre;
        return volume;
    }
    const float half_size[3] = {desc->half_size.x, desc->half_size.y, desc->half_size.z};
    for (int i = 0; i < 3; i++) {
        volume.axes[i] = axis_of(frame, desc->rotation, i);
        volume.arms[i] = cai_point_scale(volume.axes[i], half_size[i] / frame->units_per_metre);
    }
    return volume;
}

cai_extent cai_extent_of(const cai_volume *volume) {
    float least = cai_max(volume->radius, 0) + 0.1F;
    cai_point reach = {least, least, least};
    for (const cai_point *arm = volume->arms; arm < volume->arms + 3; arm++) {
        reach = cai_point_add(reach, (cai_point){fabsf(arm->x), fabsf(arm->y), fabsf(arm->z)});
    }
    return (cai_extent){cai_point_sub(volume->centre, reach), cai_point_add(volume->centre, reach)};
}

// Cuts a passage down to where a value that goes from `start` to `end` is within `half` of zero.
static cai_passage clip(cai_passage passage, float start, float end, float half) {
    if (fabsf(start) <= half && fabsf(end) <= half) {
        return passage;
    }
    if (cai_min(start, end) > half || cai_max(start, end) < -half) {
        return (cai_passage){1, 0};
    }
    float a = (-half - start) / (end - start);
    float b = (half - start) / (end - start);
    return (cai_passage){cai_max(passage.from, cai_min(a, b)),
                         fabsf(end) <= half ? passage.to
                                            : cai_min(passage.to, cai_min(cai_max(a, b), 0.9999F))};
}

// A box that is drawn out along the line has six pairs of faces: its own, and those along the line.
static cai_passage sweep_box(const cai_volume *box, cai_point start, cai_point end, float half_height) {
    cai_passage passage = {0, 1};
    for (int i = 0; i < 6 && passage.from <= passage.to; i++) {
        cai_point normal = i < 3 ? box->axes[i] : cai_lift(cai_left(cai_plan(box->axes[i - 3])), 0);
        float half = fabsf(normal.z) * half_height;
        for (int arm = 0; arm < 3; arm++) {
            half += fabsf(cai_point_dot(normal, box->arms[arm]));
        }
        passage = clip(passage, cai_point_dot(normal, start), cai_point_dot(normal, end), half);
    }
    return passage;
}

// The line's point that is nearest in height to the centre is taken to move straight.
static cai_passage sweep_sphere(float radius, cai_point start, cai_point end, float half_height) {
    start.z -= cai_clamp(start.z, -half_height, half_height);
    end.z -= cai_clamp(end.z, -half_height, half_height);
    cai_point move = cai_point_sub(end, start);
    float length = cai_point_length(move);
    bool ends_inside = cai_point_length(end) <= radius;
    if (length < 1e-6F) {
        return (cai_passage){ends_inside ? 0 : 1, ends_inside ? 1 : 0};
    }
    float nearest = -cai_point_dot(start, move) / (length * length);
    cai_point miss = cai_point_add(start, cai_point_scale(move, nearest));
    float squared = radius * radius - cai_point_dot(miss, miss);
    float half = sqrtf(cai_max(squared, 0)) / length;
    if (ends_inside) {
        return (cai_passage){cai_clamp(nearest - half, 0, 1), 1};
    }
    return squared < 0 ? (cai_passage){1, 0}
                       : (cai_passage){cai_max(nearest - half, 0), cai_min(nearest + half, 0.9999F)};
}

cai_passage cai_sweep_volume(const cai_volume *volume, cai_point start, cai_point end, float height) {
    cai_point origin = {volume->centre.x, volume->centre.y, volume->centre.z - 0.5F * height};
    start = cai_point_sub(start, origin);
    end = cai_point_sub(end, origin);
    return volume->radius < 0 ? sweep_box(volume, start, end, 0.5F * height)
                              : sweep_sphere(volume->radius, start, end, 0.5F * height);
}
