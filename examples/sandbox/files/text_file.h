/* Reads a text file line by line, whatever its line ends, and with or without a BOM. */
#ifndef SANDBOX_TEXT_FILE_H
#define SANDBOX_TEXT_FILE_H

#include "scenes/support.h"

#define TEXT_SEPARATORS " \t,;"

typedef struct text_file {
    const char *path;
    char *bytes;
    char *next;
    unsigned line; /* Number of the line last read, from 1. */
} text_file;

/* As FAIL, after the file's name and the number of the line last read. */
#define FAIL_AT(why, file, format, ...) FAIL(why, "%s:%u: " format, (file)->path, (file)->line, __VA_ARGS__)

bool text_file_open(text_file *file, const char *path, failure *why);
void text_file_close(text_file *file);

/* The next line that is not blank, without separators at either end. NULL after the last. */
char *text_file_next_line(text_file *file);

/* Cuts a line into words, up to any `#` or `//` comment. Counts them all, and stores at most `capacity`. */
size_t text_split(char *line, char **words, size_t capacity);

/* Refuses a line such as `1,5 0 2`, whose comma is no separator like its others. */
bool text_check_commas(const text_file *file, const char *line, failure *why);

bool text_read_coordinate(const text_file *file, const char *word, float *value, failure *why);

/* `extension` is in lower case, such as ".map". The path may be in either. */
bool has_extension(const char *path, const char *extension);

#endif
