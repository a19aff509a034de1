// Reads sections into a world that is being built, and checks each value against its own range.
#ifndef CAI_SNAPSHOT_READ_H
#define CAI_SNAPSHOT_READ_H

#include "snapshot/schema.h"

typedef struct cai_reader {
    const char *next;
    size_t left;
    uint32_t version;
    bool foreign_caches; // they have another layout, and are skipped
} cai_reader;

// Checks the envelope, and sets the reader on the first section.
cai_result cai_open_snapshot(cai_world *world, const void *buffer, uint64_t size, cai_reader *reader);

// Call it for each section in turn. One that the snapshot lacks stays zero.
cai_result cai_read_section(cai_world *world, cai_reader *reader, const cai_section *section);

cai_result cai_close_snapshot(cai_world *world, cai_reader *reader);

#endif
