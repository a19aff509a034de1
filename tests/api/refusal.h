/* A world in the middle of the tour, and the assertion that a call on it is refused cleanly. */
#ifndef TESTS_REFUSAL_H
#define TESTS_REFUSAL_H

#include "expect.h"
#include "tour.h"

#include <stdlib.h>
#include <string.h>

static test_tour tour;
static cai_world *world;
static uint64_t hash_before;

static inline int start_tour(void **state) {
    (void)state;
    tour_open(&tour, cai_default_world_desc());
    tour_populate(&tour);
    tour_play(&tour, 0, TOUR_BUSY_FRAME);
    world = tour.world;
    hash_before = tour_hash(&tour);
    return 0;
}

static inline int end_tour(void **state) {
    (void)state;
    tour_close(&tour);
    return 0;
}

#define tour_test(test) cmocka_unit_test_setup_teardown(test, start_tour, end_tour)

static inline void expect_refusal(cai_result result, cai_result wanted, const char *word, const char *call) {
    const char *message = cai_world_get_error(world);
    if (result != wanted || !strstr(message, word)) {
        fail_msg("%s gave %s, \"%s\"; wanted %s, naming \"%s\"", call, cai_result_name(result), message,
                 cai_result_name(wanted), word);
    }
    if (tour_hash(&tour) != hash_before) {
        fail_msg("%s was refused for \"%s\", but changed the world", call, word);
    }
}

/* The call fails in this way, its message has the word in it, and the world is as it was. */
#define assert_refused(call, wanted, word) expect_refusal(call, wanted, word, #call)
#define assert_bad_argument(call, word) expect_refusal(call, CAI_ERROR_ARGUMENT, word, #call)

#endif
