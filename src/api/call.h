// What every public function does first: it checks the world and its arguments, and explains a refusal.
#ifndef CAI_API_CALL_H
#define CAI_API_CALL_H

#include "world/world.h"

// Returns from the calling function if a check or step fails.
#define CAI_TRY(call)                                                                                        \
    do {                                                                                                     \
        cai_result tried = (call);                                                                           \
        if (tried != CAI_OK) {                                                                               \
            return tried;                                                                                    \
        }                                                                                                    \
    } while (0)

// Refuses a NULL argument by its name.
#define CAI_NEED(world, pointer)                                                                             \
    do {                                                                                                     \
        if (!(pointer)) {                                                                                    \
            cai_fail(world, CAI_ERROR_ARGUMENT, "%s is NULL", #pointer);                                     \
            return CAI_ERROR_ARGUMENT;                                                                       \
        }                                                                                                    \
    } while (0)

// Refuses a NULL world, and a call from inside its tick.
#define CAI_ENTER(world)                                                                                     \
    do {                                                                                                     \
        if (!(world)) {                                                                                      \
            return CAI_ERROR_ARGUMENT;                                                                       \
        }                                                                                                    \
        if ((world)->ticking) {                                                                              \
            return cai_refuse_nested(world);                                                                 \
        }                                                                                                    \
    } while (0)

#define CAI_ENTER_CREATURE(world, creature)                                                                  \
    CAI_ENTER(world);                                                                                        \
    CAI_TRY(cai_check_handle(world, "creature", (creature).id, CAI_KIND_CREATURE))

// Writes the world's message, and returns `result`.
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 3, 4)))
#endif
cai_result
cai_fail(cai_world *world, cai_result result, const char *format, ...);

cai_result cai_refuse_nested(cai_world *world);

// CAI_OK if `reserved`, else out of memory.
cai_result cai_check_memory(cai_world *world, bool reserved);

// Refuses one more object in a pool that is full. `what` is a plural.
cai_result cai_check_count(cai_world *world, const cai_pool *pool, uint32_t most, const char *what);

// The pool that a kind's ids come from, or NULL.
const cai_pool *cai_pool_of(const cai_sim *sim, uint32_t kind);

// `name` is the argument's or field's.
cai_result cai_check_handle(cai_world *world, const char *name, uint64_t id, uint32_t kind);

// The slot of an object whose handle has been checked; a creature's is its row. 0 for a null handle.
uint32_t cai_slot_of(const cai_world *world, uint64_t id);

cai_result cai_check_creatures(cai_world *world, const cai_creature *creatures, uint32_t count);

// The same for the id of an actor or a creature.
cai_result cai_check_target(cai_world *world, const char *name, uint64_t id);

// Gives a creature, whose handle has been checked, a behaviour. `owner` is the id of its path or herd, or 0.
cai_result cai_behave(cai_world *world, cai_creature creature, uint32_t behaviour, uint64_t owner);

// The same without an owner. One that has the behaviour already keeps its mind and its trip, so that it may
// be told anew on every frame.
cai_result cai_keep_behaving(cai_world *world, cai_creature creature, uint32_t behaviour);

cai_result cai_check_range(cai_world *world, const char *name, double value, double low, double high);

// These check a vector in the host's axes and units, and convert it.
cai_result cai_read_point(cai_world *world, const char *name, const cai_vec3 *given, cai_point *point);
cai_result cai_read_heading(cai_world *world, const char *name, const cai_vec3 *given, cai_vec2 *heading);

// Checks the caller's array for a list. `least` is the element's size in the first release.
cai_result cai_check_list(cai_world *world, const char *name, const void *items, uint32_t stride,
                          uint32_t least, uint32_t capacity);

// Writes one element or struct of the caller's size: ours is cut short, or followed by zeros.
void cai_copy_out(void *to, uint32_t their_size, const void *from, uint32_t our_size);

static inline cai_result cai_give_total(uint32_t *total, uint32_t count) {
    if (total) {
        *total = count;
    }
    return CAI_OK;
}

#endif
