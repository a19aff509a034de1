/* Seeded random games keep the invariants. `properties FIRST END` plays other seeds. */
#include "expect.h"
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned long first_seed = 0, end_seed = 100;

static void play_seeds(bool hostile) {
    for (unsigned long seed = first_seed; seed < end_seed; seed++) {
        uint8_t bytes[3000];
        uint64_t noise = seed;
        for (size_t i = 0; i < sizeof bytes; i++) {
            noise = noise * 6364136223846793005U + 1442695040888963407U;
            bytes[i] = (uint8_t)(noise >> 56);
        }
        (void)fprintf(stderr, "%lu ", seed);
        assert_int_equal(game_play(bytes, sizeof bytes, (game_rules){.hostile = hostile}),
                         game_play(bytes, sizeof bytes, (game_rules){.hostile = hostile, .restores = true}));
    }
}

static void fair_games_end_alike_with_and_without_snapshots(void **state) {
    (void)state;
    play_seeds(false);
}

static void hostile_games_end_alike_with_and_without_snapshots(void **state) {
    (void)state;
    play_seeds(true);
}

int main(int count, char **words) {
    if (count == 3) {
        first_seed = strtoul(words[1], NULL, 10);
        end_seed = strtoul(words[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fair_games_end_alike_with_and_without_snapshots),
        cmocka_unit_test(hostile_games_end_alike_with_and_without_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
