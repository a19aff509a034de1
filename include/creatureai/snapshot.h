/** @file
 * Snapshots of a whole world, for saved games and rollback, and a hash of its state.
 */
#ifndef CREATUREAI_SNAPSHOT_H
#define CREATUREAI_SNAPSHOT_H

#include "base.h"

CAI_BEGIN_DECLS

/** Writes the world into a buffer, and the bytes needed into `*size`.
 *
 * With a NULL buffer and a `capacity` of 0 it only measures. A buffer that is too small gives
 * ::CAI_ERROR_BUFFER_SIZE, and `*size` all the same. The bytes are alike on every platform.
 */
CAI_API cai_result CAI_CALL cai_world_save(cai_world *world, void *buffer, uint64_t capacity, uint64_t *size);

/** Replaces all in the world with a snapshot from this or an earlier version.
 *
 * The world must have the snapshot's axes and units, and keeps its own callbacks. Handles and user
 * data are as they were when it was saved, so drop any handle that was made after that.
 */
CAI_API cai_result CAI_CALL cai_world_restore(cai_world *world, const void *buffer, uint64_t size);

/** Hashes all that decides the world's future. Within one library version, the same calls and ray
 * answers give the same hash on every platform and with any number of threads. */
CAI_API cai_result CAI_CALL cai_world_get_hash(cai_world *world, uint64_t *hash);

CAI_END_DECLS

#endif
