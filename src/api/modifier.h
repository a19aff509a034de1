#ifndef CAI_API_MODIFIER_H
#define CAI_API_MODIFIER_H

#include "api/desc.h"

// Of a modifier that has been checked.
cai_effect cai_effect_of(cai_world *world, const cai_modifier *modifier);

#endif
