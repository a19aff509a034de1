// How the checks of a snapshot or a saved map refuse it.
#ifndef CAI_SNAPSHOT_INSIST_H
#define CAI_SNAPSHOT_INSIST_H

#include "api/desc.h"

// Refuses the snapshot unless the condition holds.
#define CAI_INSIST(world, condition, complaint)                                                              \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            cai_fail(world, CAI_ERROR_CORRUPT, complaint);                                                   \
            return CAI_ERROR_CORRUPT;                                                                        \
        }                                                                                                    \
    } while (0)

#endif
