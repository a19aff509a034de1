/* cmocka, and assertions that print the measured figure. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

static inline void expect_range(double value, double low, double high, const char *name, const char *file,
                                int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s:%d: %s is %g, outside %g to %g\n", file, line, name, value, low, high);
        _fail(file, line);
    }
}

#define assert_between(value, low, high)                                                                     \
    expect_range((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_at_most(value, limit) assert_between(value, -INFINITY, limit)
#define assert_at_least(value, limit) assert_between(value, limit, INFINITY)
#define assert_near(value, wanted, tolerance)                                                                \
    assert_between(value, (double)(wanted) - (tolerance), (double)(wanted) + (tolerance))

#endif
