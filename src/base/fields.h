// Describes a field that snapshots hold, and the values that it may have.
#ifndef CAI_BASE_FIELDS_H
#define CAI_BASE_FIELDS_H

#include <stddef.h>
#include <stdint.h>

typedef struct cai_field_entry {
    uint16_t number;
    uint16_t size;
} cai_field_entry;

// A field is one value of its type, or several.
enum cai_stored_type {
    CAI_STORED_ANY, // any bytes
    CAI_STORED_U8,  // these five are from `low` to `high`
    CAI_STORED_U16,
    CAI_STORED_U32,
    CAI_STORED_FLOAT,
    CAI_STORED_DOUBLE,
    CAI_STORED_UNIT, // cai_vec2 of length 1, or zero
};

typedef struct cai_stored_field {
    const char *name;
    cai_field_entry entry;
    uint32_t offset; // in the item
    enum cai_stored_type type;
    double low, high;
    size_t own_column; // offset of its pointer in the world, for a field that is not in the item; else 0
} cai_stored_field;

typedef struct cai_stored_fields {
    const cai_stored_field *fields;
    uint32_t field_count;
} cai_stored_fields;

#endif
