#include "snapshot/schema.h"

#include <string.h>

uint32_t cai_section_field_count(const cai_section *section) {
    return section->layout ? section->layout->field_count : section->field_count;
}

cai_stored_field cai_section_field(const cai_section *section, uint32_t index) {
    if (!section->layout) {
        return section->fields[index];
    }
    const cai_field *field = &section->layout->fields[index];
    return (cai_stored_field){.name = field->name,
                              .entry = {(uint16_t)field->offset, (uint16_t)cai_field_size(field)},
                              .offset = (uint32_t)section->inner + field->offset};
}

const cai_pool *cai_section_pool(const cai_world *world, const cai_section *section) {
    return (const void *)((const char *)world + section->pool);
}

static char *pointer_at(const void *address) {
    char *pointer = NULL;
    memcpy(&pointer, address, sizeof pointer);
    return pointer;
}

uint32_t cai_section_owners(const cai_world *world, const cai_section *section) {
    if (section->shape != CAI_SECTION_NESTED) {
        return 1;
    }
    if (section->pool == 0) {
        return CAI_COUNT(pointer_at((const char *)world + section->array));
    }
    bool exists = pointer_at((const char *)world + section->array) != NULL; // a lazy column may not
    return exists ? cai_pool_size(cai_section_pool(world, section)) : 0;
}

void *cai_section_array(cai_world *world, const cai_section *section, uint32_t owner) {
    char *array = (char *)world + section->array;
    return section->shape == CAI_SECTION_NESTED
               ? pointer_at(array) + owner * section->owner_size + section->inner
               : array;
}

char *cai_section_items(cai_world *world, const cai_section *section, uint32_t owner) {
    return section->shape == CAI_SECTION_SINGLE ? (char *)world
                                                : pointer_at(cai_section_array(world, section, owner));
}

void cai_start_packing(cai_packing *packing, const cai_world *world, const cai_section *section) {
    packing->world = world;
    packing->item_size = section->item_size;
    packing->record_size = 0;
    packing->run_count = 0;
}

void cai_pack_field(cai_packing *packing, const cai_stored_field *field) {
    struct cai_run *last = packing->run_count > 0 ? &packing->runs[packing->run_count - 1] : NULL;
    char *own_column =
        field->own_column ? pointer_at((const char *)packing->world + field->own_column) : NULL;
    if (last && !last->own_column && !own_column && last->in_item + last->size == field->offset &&
        last->in_record + last->size == packing->record_size) {
        last->size += field->entry.size;
    } else {
        packing->runs[packing->run_count++] =
            (struct cai_run){field->offset, packing->record_size, field->entry.size, own_column};
    }
    packing->record_size += field->entry.size;
}

// A size that the compiler knows spares a call for each item.
#define COPY_EACH(size)                                                                                      \
    for (size_t i = 0; i < count; i++) {                                                                     \
        memcpy(to + i * to_stride, from + i * from_stride, size);                                            \
    }

static void copy_strided(char *to, size_t to_stride, const char *from, size_t from_stride, size_t size,
                         size_t count) {
    if (size == to_stride && size == from_stride) {
        memcpy(to, from, size * count);
    } else if (size == sizeof(uint8_t)) {
        COPY_EACH(sizeof(uint8_t))
    } else if (size == sizeof(uint32_t)) {
        COPY_EACH(sizeof(uint32_t))
    } else if (size == sizeof(uint64_t)) {
        COPY_EACH(sizeof(uint64_t))
    } else {
        COPY_EACH(size)
    }
}

static size_t stride_of(const cai_packing *packing, const struct cai_run *run) {
    return run->own_column ? run->size : packing->item_size;
}

void cai_pack(const cai_packing *packing, const char *items, size_t first, char *records, size_t count) {
    for (const struct cai_run *run = packing->runs; run < packing->runs + packing->run_count; run++) {
        const char *values = run->own_column ? run->own_column : items + run->in_item;
        size_t stride = stride_of(packing, run);
        copy_strided(records + run->in_record, packing->record_size, values + first * stride, stride,
                     run->size, count);
    }
}

void cai_unpack(const cai_packing *packing, const char *records, char *items, size_t count) {
    for (const struct cai_run *run = packing->runs; run < packing->runs + packing->run_count; run++) {
        copy_strided(run->own_column ? run->own_column : items + run->in_item, stride_of(packing, run),
                     records + run->in_record, packing->record_size, run->size, count);
    }
}
