/* Runs seeded tests, each seed as a cmocka test of its own in a rig from rig_open_seeded().
 *
 *     PROGRAM [NAME] [FIRST [LAST]]
 *
 * NAME picks the trials whose names contain it, and the numbers replace their seeds. The first seed that
 * fails is drawn into ./NAME-SEED.svg. With CAI_TEST_PICTURES, all are drawn there.
 */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "rig.h"

typedef struct test_trial {
    const char *name;
    void (*play)(test_rig *rig);
    uint32_t seeds; /* It runs with 1 to this. */
} test_trial;

#define TRIAL(play, seeds) ((test_trial){#play, play, seeds})

/* Returns the exit status. */
int run_trials(const test_trial *trials, size_t count, int word_count, char **words);

#endif
