/* Failure messages, memory and random numbers. */
#ifndef SANDBOX_SUPPORT_H
#define SANDBOX_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Why a call returned false. */
typedef struct failure {
    char text[1024];
} failure;

/* Formats the reason, and yields false. */
#define FAIL(why, ...) ((void)snprintf((why)->text, sizeof((why)->text), __VA_ARGS__), false)

/* Zeroed memory. Like resize_array(), it ends the program when there is none. */
void *new_array(size_t count, size_t size);
void *resize_array(void *array, size_t count, size_t size);

/* From 0 up to, but not including, 1. Any value seeds `state`. */
float random_share(uint64_t *state);

#endif
