/* Plays any string of bytes as a level and a sequence of calls, and aborts if an invariant breaks. */
#ifndef TESTS_GAME_H
#define TESTS_GAME_H

#include "level.h"

typedef struct game_rules {
    bool hostile;  /* Wild arguments and ray answers. Walls then need not hold. */
    bool restores; /* Moves to a new world through a snapshot wherever the bytes say so. */
} game_rules;

/* Returns the final hash. */
uint64_t game_play(const uint8_t *bytes, size_t size, game_rules rules);

/* The rest is shared by the game's own files. */

#define GAME_MAX_OBJECTS 48
#define GAME_MAX_VISITS 4096

typedef struct game_visit {
    uint64_t creature, zone;
} game_visit;

typedef struct game {
    game_rules rules;
    const uint8_t *next, *end;
    test_level level;
    cai_world *world;
    uint32_t lies; /* Of 256 ray answers. */
    uint32_t noise;
    game_visit visits[GAME_MAX_VISITS]; /* Entries that have had no exit yet. */
    size_t visit_count;
} game;

/* From 0 up to `count`, which is at most 256. Always 0 once the bytes are used up. */
uint32_t game_pick(game *self, uint32_t count);
float game_wild_number(uint32_t choice);
/* Makes one call that changes the world. */
cai_result game_call(game *self);

#endif
