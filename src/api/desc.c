#include "api/desc.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

// Well above any size that a desc will reach, and small enough to scan at once.
#define LARGEST_STRUCT 4096
// Leaves room for rounding, so that a limit itself passes in any unit.
#define LENIENCE 1.000001

typedef union value {
    uint32_t whole;
    uint64_t wide;
    float number;
    float parts[4];
    cai_vec3 vector;
} value;

size_t cai_field_size(const cai_field *field) {
    switch (field->type) {
    case CAI_FIELD_WIDE:
    case CAI_FIELD_HANDLE:
        return sizeof(uint64_t);
    case CAI_FIELD_POINT:
    case CAI_FIELD_HEADING:
    case CAI_FIELD_SIZE:
        return sizeof(cai_vec3);
    case CAI_FIELD_ROTATION:
        return sizeof(cai_quat);
    default:
        return sizeof(uint32_t);
    }
}

static value load(const cai_field *field, const void *desc) {
    value loaded = {.parts = {0}};
    memcpy(&loaded, (const char *)desc + field->offset, cai_field_size(field));
    return loaded;
}

static void store(const cai_field *field, void *desc, value stored) {
    memcpy((char *)desc + field->offset, &stored, cai_field_size(field));
}

static uint32_t struct_size_of(const void *any) {
    uint32_t size = 0;
    memcpy(&size, any, sizeof size);
    return size;
}

static value default_of(const cai_field *field, float units_per_metre) {
    float length = (float)(field->usual * (double)units_per_metre);
    switch (field->type) {
    case CAI_FIELD_WHOLE:
        return (value){.whole = (uint32_t)field->usual};
    case CAI_FIELD_WIDE:
        return (value){.wide = (uint64_t)field->usual};
    case CAI_FIELD_NUMBER:
        return (value){.number = (float)field->usual};
    case CAI_FIELD_HEADING:
        return (value){.parts = {1, 0, 0}};
    case CAI_FIELD_ROTATION:
        return (value){.parts = {0, 0, 0, 1}};
    default:
        return (value){.parts = {length, length, length}};
    }
}

void cai_fill_defaults(const cai_layout *layout, float units_per_metre, void *desc) {
    memset(desc, 0, layout->size);
    memcpy(desc, &layout->size, sizeof layout->size);
    for (uint32_t i = 0; i < layout->field_count; i++) {
        store(&layout->fields[i], desc, default_of(&layout->fields[i], units_per_metre));
    }
}

static cai_result check_size(cai_world *world, const char *name, uint32_t size, uint32_t first_size) {
    if (size >= first_size && size <= LARGEST_STRUCT) {
        return CAI_OK;
    }
    return cai_fail(world, CAI_ERROR_ARGUMENT, "%s.struct_size is %u, and must be the size of the struct",
                    name, size);
}

cai_result cai_init_desc(cai_world *world, const cai_layout *layout, void *desc, uint32_t size) {
    bool usable = desc && size >= layout->first_size && size <= LARGEST_STRUCT;
    if (usable) {
        uint64_t defaults[64];
        cai_fill_defaults(layout, world ? world->desc.units_per_metre : 1, defaults);
        cai_copy_out(desc, size, defaults, layout->size);
        memcpy(desc, &size, sizeof size);
    }
    CAI_ENTER(world);
    CAI_NEED(world, desc);
    return check_size(world, layout->name, size, layout->first_size);
}

static cai_result check_rotation(cai_world *world, const char *name, const float parts[4]) {
    float squared = parts[0] * parts[0] + parts[1] * parts[1] + parts[2] * parts[2] + parts[3] * parts[3];
    if (squared >= 1e-12F && squared <= FLT_MAX) {
        return CAI_OK;
    }
    return cai_fail(world, CAI_ERROR_ARGUMENT, "%s is (%g, %g, %g, %g), and must be finite and not zero",
                    name, (double)parts[0], (double)parts[1], (double)parts[2], (double)parts[3]);
}

// A refusal quotes the documented range, without the lenience.
static cai_result check_real(cai_world *world, const char *name, double given, double low, double high) {
    return given >= low / LENIENCE && given <= high * LENIENCE
               ? CAI_OK
               : cai_check_range(world, name, given, low, high);
}

static cai_result check_field(cai_world *world, const cai_field *field, const char *name, value given) {
    double units = field->type == CAI_FIELD_NUMBER ? 1 : (double)world->desc.units_per_metre;
    double low = field->low * units;
    double high = field->high * units;
    cai_point point;
    cai_vec2 heading;
    switch (field->type) {
    case CAI_FIELD_WHOLE:
        return cai_check_range(world, name, given.whole, field->low, field->high);
    case CAI_FIELD_NUMBER:
    case CAI_FIELD_LENGTH:
        return check_real(world, name, (double)given.number, low, high);
    case CAI_FIELD_HANDLE:
        return given.wide ? cai_check_handle(world, name, given.wide, (uint32_t)field->high) : CAI_OK;
    case CAI_FIELD_POINT:
        return cai_read_point(world, name, &given.vector, &point);
    case CAI_FIELD_HEADING:
        return cai_read_heading(world, name, &given.vector, &heading);
    case CAI_FIELD_SIZE:
        for (int i = 0; i < 3; i++) {
            CAI_TRY(check_real(world, name, (double)given.parts[i], low, high));
        }
        return CAI_OK;
    case CAI_FIELD_ROTATION:
        return check_rotation(world, name, given.parts);
    default:
        return CAI_OK;
    }
}

cai_result cai_check_desc(cai_world *world, const cai_layout *layout, const void *desc) {
    for (const cai_field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        cai_result result = check_field(world, field, field->name, load(field, desc));
        if (result != CAI_OK) {
            cai_message cause = world->error;
            return cai_fail(world, result, "%s.%.200s", layout->name, cause.text);
        }
    }
    return CAI_OK;
}

cai_result cai_copy_desc(cai_world *world, const cai_layout *layout, const void *given, void *desc) {
    cai_fill_defaults(layout, world->desc.units_per_metre, desc);
    if (!given) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "desc is NULL, and must be a %s", layout->name);
    }
    uint32_t size = struct_size_of(given);
    CAI_TRY(check_size(world, layout->name, size, layout->first_size));
    for (uint32_t i = layout->size; i < size; i++) {
        if (((const char *)given)[i] != 0) {
            return cai_fail(world, CAI_ERROR_NEWER_VERSION,
                            "%s.struct_size is %u, and byte %u is a setting of a later version", layout->name,
                            size, i);
        }
    }
    memcpy((char *)desc + sizeof size, (const char *)given + sizeof size,
           cai_min_u32(size, layout->size) - sizeof size);
    return CAI_OK;
}

cai_result cai_read_desc(cai_world *world, const cai_layout *layout, const void *given, void *desc) {
    CAI_TRY(cai_copy_desc(world, layout, given, desc));
    return cai_check_desc(world, layout, desc);
}

void cai_convert_desc(const cai_layout *layout, float units_per_metre, void *desc) {
    for (const cai_field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        if (field->type == CAI_FIELD_LENGTH || field->type == CAI_FIELD_SIZE) {
            value length = load(field, desc);
            for (int i = 0; i < 3; i++) {
                length.parts[i] /= units_per_metre;
            }
            store(field, desc, length);
        }
    }
}

cai_result cai_give_struct(cai_world *world, const char *name, uint32_t first_size, const void *ours,
                           void *theirs) {
    if (!theirs) {
        return cai_fail(world, CAI_ERROR_ARGUMENT, "the %s to fill is NULL", name);
    }
    uint32_t size = struct_size_of(theirs);
    CAI_TRY(check_size(world, name, size, first_size));
    cai_copy_out(theirs, size, ours, struct_size_of(ours));
    memcpy(theirs, &size, sizeof size);
    return CAI_OK;
}

void cai_drop_dead_handles(const cai_world *world, const cai_layout *layout, void *ours) {
    for (const cai_field *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        if (field->type == CAI_FIELD_HANDLE &&
            cai_world_get_kind(world, load(field, ours).wide) == CAI_KIND_NONE) {
            store(field, ours, (value){.wide = 0});
        }
    }
}

cai_result cai_give_desc(cai_world *world, const cai_layout *layout, void *ours, void *theirs) {
    cai_drop_dead_handles(world, layout, ours);
    return cai_give_struct(world, layout->name, layout->first_size, ours, theirs);
}
