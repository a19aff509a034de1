// Where the places of a herd's pattern lie.
#ifndef CAI_BEHAVIOUR_HERD_PATTERN_H
#define CAI_BEHAVIOUR_HERD_PATTERN_H

#include "base/vector.h"

// Forward and left, in spacings. It does not depend on how many places there are, so a join moves
// nobody. A custom pattern gives a column.
cai_vec2 cai_pattern_place(uint32_t pattern, uint32_t place);

#endif
