/* Finds the parts of a snapshot, so that tests can forge one. It needs no cmocka. */
#ifndef TESTS_SURGERY_H
#define TESTS_SURGERY_H

#include "snapshot/format.h"
#include "tour.h"

typedef struct snapshot_part {
    cai_section_header header;
    size_t start, records, end; /* Offsets in the snapshot. */
    size_t record_size;
} snapshot_part;

/* Steps a part that starts as zero through the sections. False after the last whole one. */
bool next_part(tour_snapshot snapshot, snapshot_part *part);

cai_field_entry part_entry(tour_snapshot snapshot, const snapshot_part *part, uint32_t index);

/* The offset of a record's field, by its index in the section. */
size_t part_field(tour_snapshot snapshot, const snapshot_part *part, uint32_t record, uint32_t index);

#define WILD_WORDS 14

/* Overwrites up to four bytes of a field, `word` words in, with a wild integer or float. */
void make_wild(uint8_t *field, size_t size, uint32_t word, uint32_t choice);

/* Seals a copy and restores it. If that is accepted, plays on and takes the world apart. Aborts if
 * anything is not finite, or if a refusal changed the world. */
cai_result survive(const uint8_t *bytes, size_t size);

#endif
