#include "obj_text.h"

#include "text_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORDS = 4096
};

/* A weight, or a colour of 3 or 4 values, may follow x y z. */
static bool check_vertex(const text_file *file, char *const *values, size_t count, failure *why) {
    if (count != 3 && count != 4 && count != 6 && count != 7)
        return FAIL_AT(why, file, "a vertex needs the 3 numbers x y z, but has %zu values", count);
    float coordinate = 0;
    for (size_t i = 0; i < count; i++)
        if (!text_read_coordinate(file, values[i], &coordinate, why))
            return false;
    return true;
}

static bool copy_line(const text_file *file, char *line, char **end, failure *why) {
    char *words[MAX_WORDS];
    bool is_vertex = line[0] == 'v' && strchr(TEXT_SEPARATORS, line[1]);
    if (is_vertex && !text_check_commas(file, line, why))
        return false;
    size_t count = text_split(line, words, MAX_WORDS);
    if (count > MAX_WORDS)
        return FAIL_AT(why, file, "a line has at most %d values", MAX_WORDS);
    if (is_vertex && !check_vertex(file, words + 1, count - 1, why))
        return false;
    if (is_vertex && count > 5)
        count = 4; /* Assimp drops a vertex whose colour has four values. */
    for (size_t i = 0; i < count; i++) {
        *end = stpcpy(*end, words[i]);
        *(*end)++ = i + 1 < count ? ' ' : '\n';
    }
    return true;
}

char *obj_text_load(const char *path, failure *why) {
    text_file file;
    if (!text_file_open(&file, path, why))
        return NULL;
    char *text = new_array(strlen(file.next) + 2, 1);
    char *end = text;
    bool valid = true;
    for (char *line = text_file_next_line(&file); line && valid; line = text_file_next_line(&file))
        valid = copy_line(&file, line, &end, why);
    text_file_close(&file);
    if (valid && (end > text || FAIL(why, "%s: the file is empty", path)))
        return text;
    free(text);
    return NULL;
}
