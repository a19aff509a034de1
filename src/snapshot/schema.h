// How the tables in sections.c describe a world to the writer and the reader.
#ifndef CAI_SNAPSHOT_SCHEMA_H
#define CAI_SNAPSHOT_SCHEMA_H

#include "api/desc.h"
#include "snapshot/format.h"

#define CAI_MOST_FIELDS 128     // in one section
#define CAI_LARGEST_RECORD 4096 // bytes

enum cai_section_shape {
    CAI_SECTION_SINGLE, // its one item is the world
    CAI_SECTION_LIST,   // an array of up to `most` items
    CAI_SECTION_SLOTS,  // an array with an item for each slot of a pool
    CAI_SECTION_COLUMN, // one with an item for each row; left out when it is all zero
    CAI_SECTION_NESTED, // a list that each item of an array owns
};

typedef struct cai_section {
    uint16_t tag;
    bool keeps_zeros; // a column that the step fills in once it exists
    enum cai_section_shape shape;
    const char *name;
    size_t array; // offset of its pointer in the world; if nested, that of the owners'
    size_t item_size;
    size_t pool;       // offset in the world, for slots and nested lists; 0 if the owners are a plain list
    size_t owner_size; // if nested
    size_t inner;      // offset of a nested list's pointer in its owner, or of the desc in its item
    uint32_t most;
    uint32_t field_count;
    const cai_stored_field *fields;
    const cai_layout *layout; // in place of `fields`, for a desc. A field's number is its offset there
} cai_section;

#define CAI_MOST_SECTIONS 128

typedef struct cai_section_list {
    // In the order of their tags, which is that of a snapshot. The first holds the world's settings.
    const cai_section *items[CAI_MOST_SECTIONS];
    cai_section minds[CAI_MAX_BEHAVIOURS][2]; // room for what each behaviour saves, and what it caches
    uint32_t count;
} cai_section_list;

void cai_list_sections(cai_section_list *list);

cai_stored_field cai_section_field(const cai_section *section, uint32_t index);
uint32_t cai_section_field_count(const cai_section *section);

const cai_pool *cai_section_pool(const cai_world *world, const cai_section *section);

// How many lists a nested section may have; 1 for any other.
uint32_t cai_section_owners(const cai_world *world, const cai_section *section);

// The address of the pointer to the section's array. Not for a single.
void *cai_section_array(cai_world *world, const cai_section *section, uint32_t owner);

// NULL for an array that does not exist.
char *cai_section_items(cai_world *world, const cai_section *section, uint32_t owner);

// How to copy between items and records, in as few pieces as can be.
typedef struct cai_packing {
    const cai_world *world;
    size_t item_size, record_size;
    uint32_t run_count;
    struct cai_run {
        size_t in_item, in_record, size;
        char *own_column; // or NULL
    } runs[CAI_MOST_FIELDS];
} cai_packing;

void cai_start_packing(cai_packing *packing, const cai_world *world, const cai_section *section);

// Appends a field to the record.
void cai_pack_field(cai_packing *packing, const cai_stored_field *field);

// Of `count` items from the `first` on.
void cai_pack(const cai_packing *packing, const char *items, size_t first, char *records, size_t count);

void cai_unpack(const cai_packing *packing, const char *records, char *items, size_t count);

#endif
