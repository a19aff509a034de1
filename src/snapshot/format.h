// The envelope of a snapshot. docs/saving.md describes the format.
#ifndef CAI_SNAPSHOT_FORMAT_H
#define CAI_SNAPSHOT_FORMAT_H

#include "base/fields.h"

#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Snapshots are copied as they lie in memory, which must be little-endian."
#endif

#define CAI_SNAPSHOT_MAGIC "CAISNAP\n"

// Raise this when a kept section or field is added.
#define CAI_SNAPSHOT_VERSION 2

// The caches of any other layout are skipped and rebuilt. To spare saved games that, give a cache that
// changes a new tag or field number instead of raising this.
#define CAI_CACHE_LAYOUT 2

// Sections with this tag or a higher one are caches.
#define CAI_FIRST_CACHE_TAG 1000

typedef struct cai_snapshot_header {
    char magic[8];
    uint64_t checksum; // of all that follows it
    uint64_t size;     // of the whole snapshot
    uint32_t version;
    uint32_t cache_layout;
} cai_snapshot_header;

// It is followed by `field_count` entries, and then `count` records that hold those fields, packed.
typedef struct cai_section_header {
    uint16_t tag;
    uint16_t field_count;
    uint32_t owner; // index of the object whose list this is, else 0
    uint32_t count;
} cai_section_header;

uint64_t cai_digest(uint64_t seed, const void *bytes, size_t size);

// These need at least a header's bytes.
uint64_t cai_snapshot_checksum(const void *snapshot, size_t size);

// Writes the size and the checksum into the header.
void cai_seal_snapshot(void *snapshot, size_t size);

#endif
