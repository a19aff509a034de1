#include "trials.h"

#include "picture.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct trial_run {
    const test_trial *trial;
    uint32_t seed;
    char name[128];
    test_rig *rig;
    bool passed;
} trial_run;

static void play(void **state) {
    trial_run *run = *state;
    run->rig = rig_open_seeded(run->name, run->seed);
    run->trial->play(run->rig);
    run->passed = true;
}

/* Drawing takes time, so only a seed that has failed is played again for its picture. */
static void draw(void **state) {
    trial_run *run = *state;
    run->rig = rig_open_seeded(run->name, run->seed);
    run->rig->picture = picture_open_in(".", run->name, run->rig);
    print_message("Drawing ./%s.svg\n", run->name);
    run->trial->play(run->rig);
}

static int close_rig(void **state) {
    trial_run *run = *state;
    rig_close(run->rig);
    return 0;
}

static void run_each(trial_run *runs, size_t count, CMUnitTestFunction function) {
    struct CMUnitTest *tests = calloc(count, sizeof *tests);
    if (!tests) {
        abort();
    }
    for (size_t i = 0; i < count; i++) {
        tests[i] = (struct CMUnitTest){runs[i].name, function, NULL, close_rig, &runs[i]};
    }
    (void)_cmocka_run_group_tests(runs->trial->name, tests, count, NULL, NULL);
    free(tests);
}

static bool run_trial(const test_trial *trial, uint32_t first, uint32_t count) {
    trial_run *runs = calloc(count, sizeof *runs);
    if (!runs) {
        abort();
    }
    for (uint32_t i = 0; i < count; i++) {
        runs[i] = (trial_run){.trial = trial, .seed = first + i};
        (void)snprintf(runs[i].name, sizeof runs[i].name, "%s-%u", trial->name, first + i);
    }
    run_each(runs, count, play);
    uint32_t failed = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!runs[i].passed && failed++ == 0 && !getenv("CAI_TEST_PICTURES")) {
            run_each(&runs[i], 1, draw);
        }
    }
    print_message("%s: %u of %u seeds hold\n", trial->name, count - failed, count);
    free(runs);
    return failed == 0;
}

int run_trials(const test_trial *trials, size_t count, int word_count, char **words) {
    int next = 1;
    const char *name = next < word_count && !isdigit((unsigned char)*words[next]) ? words[next++] : "";
    bool has_seeds = next < word_count;
    uint32_t first = has_seeds ? (uint32_t)strtoul(words[next++], NULL, 10) : 1;
    uint32_t last = next < word_count ? (uint32_t)strtoul(words[next], NULL, 10) : first;
    bool ran = false;
    bool passed = true;
    for (const test_trial *trial = trials; trial < trials + count && first <= last; trial++) {
        if (strstr(trial->name, name)) {
            ran = true;
            passed = run_trial(trial, first, has_seeds ? last - first + 1 : trial->seeds) && passed;
        }
    }
    if (!ran) {
        print_error("Nothing to run. Usage: %s [NAME] [FIRST [LAST]]\n", words[0]);
    }
    return ran && passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
