// Makes a world out of sections that have been read: checks how they refer to each other, and works out
// what is not saved. After this, nothing that the snapshot held can make the library misbehave.
#ifndef CAI_SNAPSHOT_REVIVE_H
#define CAI_SNAPSHOT_REVIVE_H

#include "snapshot/insist.h"

cai_result cai_revive(cai_world *world);

// Its first part: pools, species, actors and the settings of all other objects.
cai_result cai_revive_objects(cai_world *world);

// After rows have been revived: senses, reactions and patrols.
cai_result cai_revive_life(cai_world *trial);

#endif
