// Descs are described by tables, which give their defaults, check them and convert them to metres.
#ifndef CAI_API_DESC_H
#define CAI_API_DESC_H

#include "api/call.h"

enum cai_field_type {
    CAI_FIELD_WHOLE,    // uint32_t from `low` to `high`: a count, a switch, an enum or bits
    CAI_FIELD_NUMBER,   // float from `low` to `high`
    CAI_FIELD_LENGTH,   // the same, in the host's units; the table is in metres
    CAI_FIELD_WIDE,     // any uint64_t
    CAI_FIELD_HANDLE,   // null, or a live handle of the cai_kind `high`
    CAI_FIELD_POINT,    // cai_vec3
    CAI_FIELD_HEADING,  // cai_vec3 with a level part; the default is +X
    CAI_FIELD_SIZE,     // cai_vec3 of lengths from `low` to `high`
    CAI_FIELD_ROTATION, // cai_quat that is not zero
};

typedef struct cai_field {
    const char *name;
    uint32_t offset;
    enum cai_field_type type;
    double low, high, usual;
} cai_field;

typedef struct cai_layout {
    const char *name;
    uint32_t size;
    uint32_t first_size; // in release 1.0, which is the least that a caller may have
    const cai_field *fields;
    uint32_t field_count;
} cai_layout;

#define CAI_FIELD(desc, name, type, low, high, usual)                                                        \
    { #name, offsetof(desc, name), CAI_FIELD_##type, low, high, usual }
#define CAI_LAYOUT(desc, first_size, fields)                                                                 \
    { #desc, sizeof(desc), first_size, fields, sizeof(fields) / sizeof *(fields) }
#define CAI_ANY_BITS 4294967295.0

extern const cai_layout cai_world_layout, cai_species_layout, cai_actor_layout, cai_creature_layout,
    cai_herd_layout, cai_modifier_layout, cai_zone_layout, cai_path_layout;

size_t cai_field_size(const cai_field *field);

// Fills the caller's struct with the defaults: in metres, and with an error, if the world is NULL.
cai_result cai_init_desc(cai_world *world, const cai_layout *layout, void *desc, uint32_t size);

// Fills one of our own size.
void cai_fill_defaults(const cai_layout *layout, float units_per_metre, void *desc);

// Copies the caller's struct over the defaults into `desc`, which is of our size.
cai_result cai_copy_desc(cai_world *world, const cai_layout *layout, const void *given, void *desc);

// Checks one of our own size.
cai_result cai_check_desc(cai_world *world, const cai_layout *layout, const void *desc);

// Does both.
cai_result cai_read_desc(cai_world *world, const cai_layout *layout, const void *given, void *desc);

// The same for a world's, with the rules between its fields.
cai_result cai_read_world_desc(cai_world *world, const cai_world_desc *given, cai_world_desc *desc);

void cai_drop_dead_handles(const cai_world *world, const cai_layout *layout, void *ours);

// Converts its lengths and sizes to metres, in place. Points and directions stay as they are.
void cai_convert_desc(const cai_layout *layout, float units_per_metre, void *desc);

// Writes a struct of ours, whose `struct_size` is our size, into the caller's, whose `struct_size` is set.
cai_result cai_give_struct(cai_world *world, const char *name, uint32_t first_size, const void *ours,
                           void *theirs);

// The same for a desc, in which dead handles become null.
cai_result cai_give_desc(cai_world *world, const cai_layout *layout, void *ours, void *theirs);

#endif
