#include "quality.h"

#include "timing.h"

#include <math.h>
#include <stdlib.h>

static int by_x(const void *a, const void *b) {
    float first = ((const cai_vec3 *)a)->x;
    float second = ((const cai_vec3 *)b)->x;
    return (first > second) - (first < second);
}

double judge_overlap(contender *runner, const workload *work) {
    int count = work->creatures;
    cai_vec3 *points = new_array(count, sizeof *points);
    double *overlaps = new_array(count, sizeof *overlaps);
    for (int i = 0; i < count; i++) {
        points[i] = runner->position(runner, i);
    }
    qsort(points, count, sizeof *points, by_x);
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && points[j].x - points[i].x < 2 * RADIUS; j++) {
            if (fabsf(points[j].z - points[i].z) < 2 * RADIUS && fabsf(points[j].y - points[i].y) < HEIGHT) {
                double overlap =
                    1 - hypotf(points[j].x - points[i].x, points[j].z - points[i].z) / (2 * RADIUS);
                overlaps[i] = fmax(overlaps[i], overlap);
                overlaps[j] = fmax(overlaps[j], overlap);
            }
        }
    }
    double worst = percentile(overlaps, count, 99);
    free(points);
    free(overlaps);
    return worst;
}

double judge_places(contender *runner, const workload *work, float seconds) {
    if (workload_has_walkers(work) || work->kind == LAYOUT_RESTING) {
        return NAN;
    }
    double sum = 0;
    for (int i = 0; i < work->creatures; i++) {
        cai_vec3 at = runner->position(runner, i);
        cai_vec3 centre = workload_centre(work, workload_target_of(work, i), seconds);
        cai_vec3 offset = workload_offset(work, runner->place(runner, i));
        sum += hypotf(centre.x + offset.x - at.x, centre.z + offset.z - at.z);
    }
    return sum / work->creatures;
}
