#include "point_file.h"

#include "scenes/vector.h"
#include "text_file.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_VALUES = 7
};

/* What one line of a file holds. */
typedef struct line_format {
    const char *name; /* Of the lines, in the plural. */
    const char *values;
    size_t points;
    size_t most_values;
    uint32_t most_lines;
} line_format;

typedef struct point_reader {
    text_file file;
    const line_format *format;
    const sandbox_level *level;
    size_t values_per_line; /* 0 before the first. */
} point_reader;

static const line_format route_format = {"points", "the 3 numbers x y z", 1, 3, CAI_MAX_PATH_NODES};
static const line_format trip_format = {
    "trips", "6 or 7 numbers: x y z of the start, x y z of the goal, a length", 2, MAX_VALUES, 1000000};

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

/* Names such as `x y z` or `start_x start_y start_z`. Columns in another order are refused, as no numbers. */
static bool is_header(char *const *words, size_t points) {
    for (size_t i = 0; i < 3 * points; i++) {
        size_t end = strlen(words[i]);
        while (end > 1 && isdigit((unsigned char)words[i][end - 1]))
            end--;
        if (tolower((unsigned char)words[i][end - 1]) != "xyz"[i % 3])
            return false;
    }
    return true;
}

static char *unquoted(char *word) {
    size_t length = strlen(word);
    if (length < 3 || word[0] != '"' || word[length - 1] != '"')
        return word;
    word[length - 1] = '\0';
    return word + 1;
}

/* An empty cell would shift the values after it, so every line must have as many as the first. */
static bool check_count(point_reader *reader, size_t count, failure *why) {
    const line_format *format = reader->format;
    if (count < 3 * format->points || count > format->most_values)
        return FAIL_AT(why, &reader->file, "expected %s, but found %zu values", format->values, count);
    if (reader->values_per_line == 0)
        reader->values_per_line = count;
    return count == reader->values_per_line ||
           FAIL_AT(why, &reader->file, "the line has %zu values, but those above have %zu", count,
                   reader->values_per_line);
}

static bool read_line(point_reader *reader, char *line, sandbox_route *points, failure *why) {
    const text_file *file = &reader->file;
    const line_format *format = reader->format;
    if (is_spreadsheet_error(line))
        return FAIL_AT(why, file, "'%.40s' starts with a spreadsheet's error, not a number", line);
    if (!text_check_commas(file, line, why))
        return false;
    char *words[MAX_VALUES];
    size_t count = text_split(line, words, MAX_VALUES);
    if (count == 0)
        return true;
    if (!check_count(reader, count, why))
        return false;
    for (size_t i = 0; i < count; i++)
        words[i] = unquoted(words[i]);
    if (points->count == 0 && is_header(words, format->points))
        return true;
    if (points->count / format->points == format->most_lines)
        return FAIL_AT(why, file, "a file has at most %u %s", (unsigned)format->most_lines, format->name);
    float values[MAX_VALUES] = {0};
    for (size_t i = 0; i < count; i++)
        if (!text_read_coordinate(file, words[i], &values[i], why))
            return false;
    cai_vec3 first = {values[0], values[1], values[2]};
    if (!is_near_floor(reader->level, first))
        return FAIL_AT(why, file, "the level has no floor at %g %g %g (Y is up)", first.x, first.y, first.z);
    for (size_t i = 0; i < 3 * format->points; i += 3)
        route_add(points, (cai_vec3){values[i], values[i + 1], values[i + 2]});
    return true;
}

static bool load(sandbox_route *points, const char *path, const line_format *format,
                 const sandbox_level *level, failure *why) {
    *points = (sandbox_route){0};
    point_reader reader = {.format = format, .level = level};
    if (!text_file_open(&reader.file, path, why))
        return false;
    bool loaded = true;
    for (char *line = text_file_next_line(&reader.file); line && loaded;
         line = text_file_next_line(&reader.file))
        loaded = read_line(&reader, line, points, why);
    text_file_close(&reader.file);
    if (!loaded) {
        route_free(points);
        return false;
    }
    return points->count > 0 || FAIL(why, "%s: the file has no %s", path, format->name);
}

bool route_load(sandbox_route *route, const char *path, const sandbox_level *level, failure *why) {
    return load(route, path, &route_format, level, why);
}

bool trips_load(sandbox_route *ends, const char *path, const sandbox_level *level, failure *why) {
    return load(ends, path, &trip_format, level, why);
}
