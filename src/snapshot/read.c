#include "snapshot/read.h"

#include "world/columns.h"

#include <string.h>

#define UNIT_TOLERANCE 0.02F // on the squared length

// A section in the snapshot, all of which lies within the buffer.
typedef struct chunk {
    cai_section_header header;
    const char *entries, *records;
    size_t size;
} chunk;

cai_result cai_open_snapshot(cai_world *world, const void *buffer, uint64_t size, cai_reader *reader) {
    cai_snapshot_header header;
    if (size < sizeof header) {
        return cai_fail(world, CAI_ERROR_CORRUPT, "it is truncated: %u bytes are less than a header",
                        (uint32_t)size);
    }
    memcpy(&header, buffer, sizeof header);
    if (memcmp(header.magic, CAI_SNAPSHOT_MAGIC, sizeof header.magic) != 0) {
        return cai_fail(world, CAI_ERROR_CORRUPT, "it does not start with CAISNAP, so it is not a snapshot");
    }
    if (header.version > CAI_SNAPSHOT_VERSION) {
        return cai_fail(world, CAI_ERROR_NEWER_VERSION,
                        "it is of the newer version %u, and this library reads up to %d", header.version,
                        CAI_SNAPSHOT_VERSION);
    }
    if (header.size > size || header.size < sizeof header) {
        return cai_fail(world, CAI_ERROR_CORRUPT,
                        "it is truncated or damaged: size is %.0f, and it says %.0f", (double)size,
                        (double)header.size);
    }
    if (header.checksum != cai_snapshot_checksum(buffer, (size_t)header.size)) {
        return cai_fail(world, CAI_ERROR_CORRUPT, "it is damaged: its checksum is wrong");
    }
    *reader = (cai_reader){(const char *)buffer + sizeof header, (size_t)header.size - sizeof header,
                           header.version, header.cache_layout != CAI_CACHE_LAYOUT};
    return CAI_OK;
}

static cai_field_entry entry_of(const chunk *found, uint32_t index) {
    cai_field_entry entry;
    memcpy(&entry, found->entries + index * sizeof entry, sizeof entry);
    return entry;
}

// False at the end, and where the next section does not fit.
static bool peek(const cai_reader *reader, chunk *found) {
    if (reader->left < sizeof found->header) {
        return false;
    }
    memcpy(&found->header, reader->next, sizeof found->header);
    found->size = sizeof found->header + found->header.field_count * sizeof(cai_field_entry);
    if (found->header.field_count > CAI_MOST_FIELDS || found->size > reader->left) {
        return false;
    }
    found->entries = reader->next + sizeof found->header;
    found->records = reader->next + found->size;
    size_t record_size = 0;
    for (uint32_t i = 0; i < found->header.field_count; i++) {
        record_size += entry_of(found, i).size;
    }
    if (record_size == 0 || found->header.count > (reader->left - found->size) / record_size) {
        return false;
    }
    found->size += found->header.count * record_size;
    return true;
}

static void pass(cai_reader *reader, const chunk *found) {
    reader->next += found->size;
    reader->left -= found->size;
}

// Passes foreign caches, and those of an earlier format that have since been retired.
static void pass_retired_caches(cai_reader *reader, uint32_t next_tag) {
    chunk found;
    while (
        peek(reader, &found) && found.header.tag >= CAI_FIRST_CACHE_TAG &&
        (reader->foreign_caches || (reader->version < CAI_SNAPSHOT_VERSION && found.header.tag < next_tag))) {
        pass(reader, &found);
    }
}

cai_result cai_close_snapshot(cai_world *world, cai_reader *reader) {
    pass_retired_caches(reader, UINT32_MAX);
    return reader->left == 0
               ? CAI_OK
               : cai_fail(world, CAI_ERROR_CORRUPT, "a section is unknown, out of order or cut short");
}

// Unknown fields are passed over.
static cai_result match_fields(cai_world *world, const cai_section *section, const chunk *found,
                               cai_packing *packing) {
    uint32_t known = cai_section_field_count(section);
    cai_start_packing(packing, world, section);
    for (uint32_t i = 0; i < found->header.field_count; i++) {
        cai_field_entry entry = entry_of(found, i);
        cai_stored_field field = {0};
        uint32_t tried = 0;
        for (; tried < known; tried++) {
            field = cai_section_field(section, (i + tried) % known);
            if (field.entry.number == entry.number) {
                break;
            }
        }
        if (tried == known) {
            packing->record_size += entry.size;
        } else if (field.entry.size == entry.size) {
            cai_pack_field(packing, &field);
        } else {
            return cai_fail(world, CAI_ERROR_CORRUPT, "%s.%s has the wrong size", section->name, field.name);
        }
    }
    return CAI_OK;
}

// Every comparison here is false for NaN.
#define ALL_VALUES(type, test)                                                                               \
    for (size_t i = 0; i < count; i++, item += stride) {                                                     \
        for (size_t at = 0; at < size; at += sizeof(type)) {                                                 \
            type value;                                                                                      \
            memcpy(&value, item + at, sizeof value);                                                         \
            good &= (test);                                                                                  \
        }                                                                                                    \
    }                                                                                                        \
    return good

static bool is_in_range(const cai_stored_field *field, const char *item, size_t stride, size_t count) {
    size_t size = field->entry.size;
    double low = field->low;
    double high = field->high;
    bool good = true;
    switch (field->type) {
    case CAI_STORED_U8:
        ALL_VALUES(uint8_t, value <= (uint8_t)high);
    case CAI_STORED_U16:
        ALL_VALUES(uint16_t, value <= (uint16_t)high);
    case CAI_STORED_U32:
        ALL_VALUES(uint32_t, value <= (uint32_t)high);
    case CAI_STORED_FLOAT:
        ALL_VALUES(float, (value >= (float)low) & (value <= (float)high));
    case CAI_STORED_DOUBLE:
        ALL_VALUES(double, value >= low && value <= high);
    case CAI_STORED_UNIT:
        ALL_VALUES(cai_vec2,
                   fabsf(cai_dot(value, value) - 1) < UNIT_TOLERANCE || cai_equal(value, (cai_vec2){0, 0}));
    default:
        return true;
    }
}

static cai_result check_ranges(cai_world *world, const cai_section *section, const char *items,
                               uint32_t count) {
    for (uint32_t i = 0; i < section->field_count; i++) {
        const cai_stored_field *field = &section->fields[i];
        if (!is_in_range(field, items + field->offset, section->item_size, count)) {
            return cai_fail(world, CAI_ERROR_CORRUPT, "%s.%s is out of range", section->name, field->name);
        }
    }
    return CAI_OK;
}

static bool has_fitting_count(cai_world *world, const cai_section *section,
                              const cai_section_header *header) {
    const cai_pool *pool = cai_section_pool(world, section);
    switch (section->shape) {
    case CAI_SECTION_SINGLE:
        return header->count == 1;
    case CAI_SECTION_SLOTS:
    case CAI_SECTION_COLUMN:
        return header->count == cai_pool_size(pool);
    case CAI_SECTION_NESTED:
        return header->count <= section->most && header->owner < cai_section_owners(world, section) &&
               (section->pool == 0 || cai_pool_is_live(pool, header->owner));
    default:
        return header->count <= section->most;
    }
}

static bool lengthen(cai_world *world, const cai_section *section, uint32_t owner, uint32_t count) {
    return cai_array_extend(world->sim.memory, cai_section_array(world, section, owner), section->item_size,
                            count);
}

static cai_result read_chunk(cai_world *world, const cai_section *section, const chunk *found) {
    const cai_section_header *header = &found->header;
    if (header->count == 0 || !has_fitting_count(world, section, header)) {
        return cai_fail(world, CAI_ERROR_CORRUPT, "%s has a wrong count or owner", section->name);
    }
    cai_packing packing;
    CAI_TRY(match_fields(world, section, found, &packing));
    uint32_t length = section->shape == CAI_SECTION_COLUMN ? CAI_COUNT(world->sim.states) : header->count;
    CAI_TRY(cai_check_memory(world, section->shape == CAI_SECTION_SINGLE ||
                                        lengthen(world, section, header->owner, length)));
    char *items = cai_section_items(world, section, header->owner);
    cai_unpack(&packing, found->records, items, header->count);
    return check_ranges(world, section, items, header->count);
}

// What a pool needs exists whether or not the snapshot has it. A setting that it lacks has its default.
static bool furnish(cai_world *world, const cai_section *section) {
    if (section->shape == CAI_SECTION_COLUMN) {
        return cai_reserve_columns(&world->sim, cai_row_count(&world->sim.bodies));
    }
    if (section->shape != CAI_SECTION_SLOTS) {
        return true;
    }
    uint32_t slots = cai_pool_size(cai_section_pool(world, section));
    if (!lengthen(world, section, 0, slots)) {
        return false;
    }
    for (uint32_t i = 0; section->layout && i < slots; i++) {
        cai_fill_defaults(section->layout, world->desc.units_per_metre,
                          cai_section_items(world, section, 0) + i * section->item_size + section->inner);
    }
    return true;
}

cai_result cai_read_section(cai_world *world, cai_reader *reader, const cai_section *section) {
    CAI_TRY(cai_check_memory(world, furnish(world, section)));
    pass_retired_caches(reader, section->tag);
    chunk found;
    for (uint64_t least_owner = 0;
         peek(reader, &found) && found.header.tag == section->tag && found.header.owner >= least_owner;) {
        CAI_TRY(read_chunk(world, section, &found));
        pass(reader, &found);
        least_owner = section->shape == CAI_SECTION_NESTED ? found.header.owner + 1 : UINT64_MAX;
    }
    return CAI_OK;
}
