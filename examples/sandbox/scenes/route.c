#include "route.h"

#include "text_file.h"
#include "vector.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void route_add(sandbox_route *route, cai_vec3 point) {
    uint32_t count = route->count++;
    if ((count & (count - 1)) == 0) {
        route->points = resize_array(route->points, 2 * (size_t)count + 1, sizeof *route->points);
        route->along = resize_array(route->along, 2 * (size_t)count + 1, sizeof *route->along);
    }
    route->points[count] = point;
    route->along[count] = count ? route->along[count - 1] + vec_distance(route->points[count - 1], point) : 0;
}

void route_free(sandbox_route *route) {
    free(route->points);
    free(route->along);
    *route = (sandbox_route){0};
}

double route_length(const sandbox_route *route) {
    return route->along[route->count - 1];
}

cai_vec3 route_point_at(const sandbox_route *route, double metres) {
    uint32_t before = 0;
    uint32_t after = route->count - 1;
    if (metres >= route->along[after])
        return route->points[after];
    while (after - before > 1) {
        uint32_t middle = (before + after) / 2;
        *(route->along[middle] <= metres ? &before : &after) = middle;
    }
    double share = (metres - route->along[before]) / (route->along[after] - route->along[before]);
    return vec_mix(route->points[before], route->points[after], (float)share);
}

/* Lenient: a point may lie over a crack, or float above a stair. */
static bool is_near_floor(const sandbox_level *level, cai_vec3 point) {
    static const cai_vec3 probes[] = {{0, 1, 0}, {0.3F, 1, 0}, {-0.3F, 1, 0}, {0, 1, 0.3F}, {0, 1, -0.3F}};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        cai_hit hit = level_cast(level, vec_add(point, probes[i]), (cai_vec3){0, -1, 0}, 2);
        if (hit.status == CAI_HIT_SURFACE && hit.distance > 0)
            return true;
    }
    return false;
}

/* These would pass for comments, and a point would go missing. */
static bool is_spreadsheet_error(const char *line) {
    static const char *const errors[] = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (strncmp(line, errors[i], strlen(errors[i])) == 0)
            return true;
    return false;
}

static bool is_header(char *const *words) {
    for (int axis = 0; axis < 3; axis++)
        if (tolower((unsigned char)words[axis][0]) != 'x' + axis || words[axis][1])
            return false;
    return true;
}

static bool read_point(const text_file *file, char *line, const sandbox_level *level, sandbox_route *route,
                       failure *why) {
    if (is_spreadsheet_error(line))
        return FAIL_AT(why, file, "'%.40s' starts with a spreadsheet's error, not a number", line);
    char *words[3];
    size_t count = text_split(line, words, 3);
    if (count == 0)
        return true;
    if (count != 3)
        return FAIL_AT(why, file, "expected the 3 numbers x y z, with decimal points, but found %u values",
                       (unsigned)count);
    if (route->count == 0 && is_header(words))
        return true;
    if (route->count == CAI_MAX_PATH_NODES)
        return FAIL_AT(why, file, "a route has at most %d points", CAI_MAX_PATH_NODES);
    cai_vec3 point;
    if (!text_read_coordinate(file, words[0], &point.x, why) ||
        !text_read_coordinate(file, words[1], &point.y, why) ||
        !text_read_coordinate(file, words[2], &point.z, why))
        return false;
    if (!is_near_floor(level, point))
        return FAIL_AT(why, file, "the level has no floor at %g %g %g (Y is up)", point.x, point.y, point.z);
    route_add(route, point);
    return true;
}

bool route_load(sandbox_route *route, const char *path, const sandbox_level *level, failure *why) {
    *route = (sandbox_route){0};
    text_file file;
    if (!text_file_open(&file, path, why))
        return false;
    bool loaded = true;
    for (char *line = text_file_next_line(&file); line && loaded; line = text_file_next_line(&file))
        loaded = read_point(&file, line, level, route, why);
    text_file_close(&file);
    if (!loaded) {
        route_free(route);
        return false;
    }
    return route->count > 0 || FAIL(why, "%s: the route has no points", path);
}
