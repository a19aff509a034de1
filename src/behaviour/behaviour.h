// What a behaviour gives the world. Only `name`, `states` and `think` are required.
#ifndef CAI_BEHAVIOUR_BEHAVIOUR_H
#define CAI_BEHAVIOUR_BEHAVIOUR_H

#include "base/fields.h"
#include "behaviour/sim.h"

#define CAI_STATE_BIT(name) (1U << CAI_STATE_##name)

typedef struct cai_behaviour_type {
    const char *name;
    uint32_t colour; // of its debug lines, as 0xRRGGBB
    uint32_t states; // the CAI_STATE_BIT() of each that it can be in
    bool every_step; // else it thinks ten times a second
    uint32_t upsets; // body flags that end its coasting, besides being pushed or held

    // Its row of `sim->minds`, and what snapshots keep of that. A cache may be dropped: `displace` follows
    // then.
    size_t mind_size;
    uint32_t tag; // of its section, from 110 to 199
    cai_stored_fields saved, cached;

    // Says what the creature wants, and returns its next cai_state. It may run on any thread, so it writes
    // only its own row. It is called while the row is CAI_RESTLESS, which cai_doze() clears, and does not
    // coast. `seconds` have passed since the last call.
    uint8_t (*think)(cai_sim *sim, uint32_t row, float seconds);

    // The others are called between steps, when a body's stance is `now`. `owner` is the index of the path,
    // herd or other object that the creature is given to.
    bool (*reserve)(cai_sim *sim, uint32_t owner);
    void (*start)(cai_sim *sim, uint32_t row, uint32_t owner); // its mind is zero, and its state idle
    void (*leave)(cai_sim *sim, uint32_t row);
    void (*displace)(cai_sim *sim, uint32_t row);                // it was teleported
    void (*turn)(cai_sim *sim, uint32_t row, cai_vec2 rotation); // its floor turned under it
    void (*shift)(cai_sim *sim, uint32_t row, cai_point offset); // the origin shifted
    cai_point (*destination)(const cai_sim *sim, uint32_t row);
} cai_behaviour_type;

#endif
