// One zone: its settings, its volume and its move in this step.
#ifndef CAI_LEVEL_ZONE_H
#define CAI_LEVEL_ZONE_H

#include "level/box_tree.h"
#include "level/effect.h"

enum cai_zone_motion {
    CAI_ZONE_STILL,
    CAI_ZONE_MOVED,    // by the host, since the last step
    CAI_ZONE_SWEEPING, // in this step it goes from its start to where its desc has it
};

typedef struct cai_zone_state {
    cai_zone_desc desc;    // as the host gave it
    cai_modifier modifier; // likewise
    cai_volume volume;
    cai_effect effect;
    cai_vec3 start_position; // in the host's axes; these two are zero while it is still
    cai_quat start_rotation;
    uint8_t motion; // a cai_zone_motion
    bool listed;    // its slot is in `moving`
    uint32_t visit; // scratch: the index plus 1 of the visit that the creature under test pays it, else 0
} cai_zone_state;

#endif
