#include "map_file.h"

#include "text_file.h"

#include <stdlib.h>
#include <string.h>

static bool read_side(const text_file *file, char *const *words, int *side, failure *why) {
    char *end = NULL;
    long value = strtol(words[1], &end, 10);
    if (*end || value < 1 || value > TILES_MAX_SIDE)
        return FAIL_AT(why, file, "%s must be a whole number from 1 to %d, not '%.40s'", words[0],
                       TILES_MAX_SIDE, words[1]);
    if (*side)
        return FAIL_AT(why, file, "%s is given twice", words[0]);
    *side = (int)value;
    return true;
}

static bool read_header(text_file *file, int *width, int *height, failure *why) {
    for (char *line = text_file_next_line(file); line; line = text_file_next_line(file)) {
        char *words[2];
        size_t count = text_split(line, words, 2);
        if (count == 0 || (count == 2 && strcmp(words[0], "type") == 0))
            continue;
        if (count == 1 && strcmp(words[0], "map") == 0)
            return (*width && *height) ||
                   FAIL_AT(why, file, "no %s is given before 'map'", *width ? "height" : "width");
        bool is_width = strcmp(words[0], "width") == 0;
        if (count != 2 || (!is_width && strcmp(words[0], "height") != 0))
            return FAIL_AT(why, file, "expected 'type octile', 'height H', 'width W' or 'map', found '%.40s'",
                           words[0]);
        if (!read_side(file, words, is_width ? width : height, why))
            return false;
    }
    return FAIL(why, "%s: the file ends before the line 'map'", file->path);
}

/* `#` also makes a good wall, so a line that could be a row is one. */
static bool is_comment(const char *line, int width) {
    bool could_be_row = strlen(line) == (size_t)width && !strpbrk(line, " \t");
    return (line[0] == '#' || strncmp(line, "//", 2) == 0) && !could_be_row;
}

static bool read_row(const text_file *file, const char *line, tile_map *map, int row, failure *why) {
    if (row == map->height)
        return FAIL_AT(why, file, "there are more rows than the height of %d", map->height);
    int column = 0;
    for (const char *letter = line; *letter; letter++) {
        if (strchr(TEXT_SEPARATORS, *letter))
            continue;
        if (column == map->width && letter[0] == '#' && strchr(" \t", letter[-1]))
            break;
        if (*letter < '!' || *letter > '~')
            return FAIL_AT(why, file, "tile %d is not a printable ASCII character", column + 1);
        tiles_set(map, column++, row, tile_of_letter(*letter));
    }
    return column == map->width ||
           FAIL_AT(why, file, "the row has %d tiles, but the width is %d", column, map->width);
}

static bool read_rows(text_file *file, tile_map *map, failure *why) {
    int rows = 0;
    for (char *line = text_file_next_line(file); line; line = text_file_next_line(file))
        if (!is_comment(line, map->width) && !read_row(file, line, map, rows++, why))
            return false;
    return rows == map->height ||
           FAIL_AT(why, file, "the file ends after %d rows, but the height is %d", rows, map->height);
}

bool tiles_load(tile_map *map, const char *path, failure *why) {
    *map = (tile_map){0};
    text_file file;
    if (!text_file_open(&file, path, why))
        return false;
    int width = 0;
    int height = 0;
    bool loaded = read_header(&file, &width, &height, why);
    if (loaded) {
        *map = tiles_create(width, height);
        loaded = read_rows(&file, map, why);
    }
    text_file_close(&file);
    if (!loaded)
        tiles_free(map);
    return loaded;
}
