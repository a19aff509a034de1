/* Finds free floor for creatures to start on. */
#ifndef SANDBOX_PLACING_H
#define SANDBOX_PLACING_H

#include "level.h"

/* Level, and of any length. */
cai_vec3 random_heading(uint64_t *random);

/* Fails where a great many tries find no room. */
bool place_at_random(const sandbox_level *level, uint64_t *random, cai_vec3 *feet);

/* Fills `places` as near to `centre` as bodies fit, 1 m or more from `player`. They are in sight of
 * `centre`, and round a corner only once that floor is full. Returns how many fit. */
uint32_t place_around(const sandbox_level *level, cai_vec3 centre, cai_vec3 player, cai_vec3 *places,
                      uint32_t count);

#endif
