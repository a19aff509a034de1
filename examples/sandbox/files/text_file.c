#include "text_file.h"

#include <creatureai/creatureai.h>
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_BYTES = 1 << 20,
    MAX_MEGABYTES = 512
};

static bool read_all(text_file *file, FILE *stream, failure *why) {
    size_t size = 0;
    for (size_t got = CHUNK_BYTES; got == CHUNK_BYTES; size += got) {
        if (size / CHUNK_BYTES == MAX_MEGABYTES)
            return FAIL(why, "%s: the file is larger than %d MB", file->path, MAX_MEGABYTES);
        file->bytes = resize_array(file->bytes, size + CHUNK_BYTES + 1, 1);
        got = fread(file->bytes + size, 1, CHUNK_BYTES, stream);
        if (ferror(stream))
            return FAIL(why, "%s: %s", file->path, strerror(errno));
        if (memchr(file->bytes + size, 0, got))
            return FAIL(why, "%s: the file is binary or UTF-16; save it as UTF-8 text", file->path);
    }
    file->bytes[size] = '\0';
    return true;
}

bool text_file_open(text_file *file, const char *path, failure *why) {
    *file = (text_file){.path = path};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return FAIL(why, "%s: %s", path, strerror(errno));
    bool complete = read_all(file, stream, why);
    (void)fclose(stream);
    if (!complete) {
        text_file_close(file);
        return false;
    }
    file->next = file->bytes + (strncmp(file->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    return true;
}

void text_file_close(text_file *file) {
    free(file->bytes);
    file->bytes = file->next = NULL;
}

char *text_file_next_line(text_file *file) {
    while (*file->next) {
        char *start = file->next + strspn(file->next, TEXT_SEPARATORS);
        char *end = start + strcspn(start, "\r\n");
        file->next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
        file->line++;
        while (end > start && strchr(TEXT_SEPARATORS, end[-1]))
            end--;
        if (end > start) {
            *end = '\0';
            return start;
        }
    }
    return NULL;
}

size_t text_split(char *line, char **words, size_t capacity) {
    line[strcspn(line, "#")] = '\0';
    size_t count = 0;
    for (char *word = line; *(word += strspn(word, TEXT_SEPARATORS)) && strncmp(word, "//", 2) != 0;
         count++) {
        if (count < capacity)
            words[count] = word;
        word += strcspn(word, TEXT_SEPARATORS);
        if (*word)
            *word++ = '\0';
    }
    return count;
}

bool text_check_commas(const text_file *file, const char *line, failure *why) {
    bool comma_in_digits = false;
    bool other_separator = false;
    const char *gap = line + strcspn(line, TEXT_SEPARATORS "#");
    for (size_t width = strspn(gap, TEXT_SEPARATORS); width > 0 && !strchr("#/", gap[width]);
         width = strspn(gap, TEXT_SEPARATORS)) {
        comma_in_digits |=
            gap > line && *gap == ',' && isdigit((unsigned char)gap[-1]) && isdigit((unsigned char)gap[1]);
        other_separator |= !memchr(gap, ',', width);
        gap += width + strcspn(gap + width, TEXT_SEPARATORS "#");
    }
    return !comma_in_digits || !other_separator ||
           FAIL_AT(why, file, "'%.60s' has a comma in a number; write numbers as 1234.5", line);
}

bool text_read_coordinate(const text_file *file, const char *word, float *value, failure *why) {
    char *end = NULL;
    double number = strtod(word, &end);
    if (*end)
        return FAIL_AT(why, file, "'%.40s' is not a number", word);
    if (!(fabs(number) <= CAI_MAX_COORDINATE))
        return FAIL_AT(why, file, "%.40s is not within %d m of the origin", word, CAI_MAX_COORDINATE);
    *value = (float)number;
    return true;
}

bool has_extension(const char *path, const char *extension) {
    const char *letter = strrchr(path, '.');
    for (; letter && *letter && tolower((unsigned char)*letter) == *extension; letter++)
        extension++;
    return letter && !*letter && !*extension;
}
