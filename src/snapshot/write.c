// Saving and hashing are one walk over the sections, so the hash covers exactly what is saved.
#include "snapshot/schema.h"

#include <string.h>

typedef struct sink {
    char *buffer; // NULL to measure or hash
    bool hashes;
    uint64_t size, hash;
} sink;

static void put(sink *out, const void *bytes, size_t size) {
    if (out->buffer) {
        memcpy(out->buffer + out->size, bytes, size);
    } else if (out->hashes) {
        out->hash = cai_digest(out->hash, bytes, size);
    }
    out->size += size;
}

static void put_records(sink *out, const cai_packing *packing, const char *items, size_t count) {
    if (out->buffer) {
        cai_pack(packing, items, 0, out->buffer + out->size, count);
    }
    char batch[CAI_LARGEST_RECORD];
    for (size_t done = 0, most = sizeof batch / packing->record_size; out->hashes && done < count;
         done += most) {
        size_t some = count - done < most ? count - done : most;
        cai_pack(packing, items, done, batch, some);
        out->hash = cai_digest(out->hash, batch, some * packing->record_size);
    }
    out->size += (uint64_t)count * packing->record_size;
}

static bool is_all_zero(const char *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

// Padding, and fields that are not saved, do not count.
static bool has_values(const cai_packing *packing, const char *items, size_t count) {
    if (is_all_zero(items, count * packing->item_size)) {
        return false;
    }
    char record[CAI_LARGEST_RECORD];
    for (size_t i = 0; i < count; i++) {
        cai_pack(packing, items, i, record, 1);
        if (!is_all_zero(record, packing->record_size)) {
            return true;
        }
    }
    return false;
}

static uint32_t count_to_save(const cai_world *world, const cai_section *section, const cai_packing *packing,
                              const char *items) {
    uint32_t rows = cai_row_count(&world->sim.bodies);
    switch (section->shape) {
    case CAI_SECTION_SINGLE:
        return 1;
    case CAI_SECTION_SLOTS:
        return cai_pool_size(cai_section_pool(world, section));
    case CAI_SECTION_COLUMN:
        return items && (section->keeps_zeros || has_values(packing, items, rows)) ? rows : 0;
    default:
        return CAI_COUNT(items);
    }
}

static void put_section(sink *out, cai_world *world, const cai_section *section) {
    cai_section_header header = {section->tag, (uint16_t)cai_section_field_count(section), 0, 0};
    cai_field_entry entries[CAI_MOST_FIELDS];
    cai_packing packing;
    cai_start_packing(&packing, world, section);
    for (uint32_t i = 0; i < header.field_count; i++) {
        cai_stored_field field = cai_section_field(section, i);
        entries[i] = field.entry;
        cai_pack_field(&packing, &field);
    }
    uint32_t owners = cai_section_owners(world, section);
    for (; header.owner < owners && packing.record_size > 0; header.owner++) {
        const char *items = cai_section_items(world, section, header.owner);
        header.count = count_to_save(world, section, &packing, items);
        if (header.count > 0) {
            put(out, &header, sizeof header);
            put(out, entries, header.field_count * sizeof *entries);
            put_records(out, &packing, items, header.count);
        }
    }
}

static sink put_world(sink out, cai_world *world) {
    cai_snapshot_header header = {.version = CAI_SNAPSHOT_VERSION, .cache_layout = CAI_CACHE_LAYOUT};
    memcpy(header.magic, CAI_SNAPSHOT_MAGIC, sizeof header.magic);
    put(&out, &header, sizeof header);
    cai_section_list sections;
    cai_list_sections(&sections);
    for (uint32_t i = 0; i < sections.count; i++) {
        put_section(&out, world, sections.items[i]);
    }
    return out;
}

cai_result cai_world_save(cai_world *world, void *buffer, uint64_t capacity, uint64_t *size) {
    CAI_ENTER(world);
    CAI_NEED(world, size);
    if (capacity > 0) {
        CAI_NEED(world, buffer);
    }
    *size = put_world((sink){0}, world).size;
    if (!buffer) {
        return CAI_OK;
    }
    if (capacity < *size) {
        return cai_fail(world, CAI_ERROR_BUFFER_SIZE, "capacity is %.0f, and the snapshot needs %.0f bytes",
                        (double)capacity, (double)*size);
    }
    put_world((sink){.buffer = buffer}, world);
    cai_seal_snapshot(buffer, (size_t)*size);
    return CAI_OK;
}

cai_result cai_world_get_hash(cai_world *world, uint64_t *hash) {
    CAI_ENTER(world);
    CAI_NEED(world, hash);
    *hash = put_world((sink){.hashes = true}, world).hash;
    return CAI_OK;
}
