/* A libFuzzer target: call sequences with wild arguments and a lying raycast. */
#include "game.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    game_play(bytes, size, (game_rules){.hostile = true, .restores = true});
    return 0;
}
