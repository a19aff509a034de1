/* Snapshots that are cut short, damaged, forged, newer, or of another kind of world. */
#include "expect.h"
#include "surgery.h"

#include <stdlib.h>
#include <string.h>

static test_tour tour;
static tour_snapshot snapshot;

static int save_at(uint32_t frame) {
    tour_open(&tour, cai_default_world_desc());
    tour_populate(&tour);
    tour_play(&tour, 0, frame);
    snapshot = tour_save(&tour);
    tour_play(&tour, frame, frame + 5);
    return 0;
}

static int save_busy_world(void **state) {
    (void)state;
    return save_at(TOUR_BUSY_FRAME);
}

static int save_full_world(void **state) {
    (void)state;
    return save_at(TOUR_FULL_FRAME);
}

static int close_world(void **state) {
    (void)state;
    free(snapshot.bytes);
    tour_close(&tour);
    return 0;
}

static void expect_refusal(test_tour *into, uint64_t size, cai_result result, const char *reason) {
    uint64_t hash = tour_hash(into);
    assert_int_equal(cai_world_restore(into->world, snapshot.bytes, size), result);
    if (!strstr(cai_world_get_error(into->world), reason)) {
        fail_msg("\"%s\" lacks \"%s\"", cai_world_get_error(into->world), reason);
    }
    assert_int_equal(tour_hash(into), hash);
}

static void truncated_is_refused(void **state) {
    (void)state;
    for (uint64_t size = 0; size < snapshot.size; size += size < 64 ? 1 : 97) {
        expect_refusal(&tour, size, CAI_ERROR_CORRUPT, "truncated");
    }
    expect_refusal(&tour, snapshot.size - 1, CAI_ERROR_CORRUPT, "truncated");
}

static void any_flipped_byte_is_refused(void **state) {
    (void)state;
    uint64_t hash = tour_hash(&tour);
    for (uint64_t at = 0; at < snapshot.size; at++) {
        snapshot.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_int_not_equal(cai_world_restore(tour.world, snapshot.bytes, snapshot.size), CAI_OK);
        snapshot.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_int_equal(tour_hash(&tour), hash);
}

static void other_bytes_are_no_snapshot(void **state) {
    (void)state;
    snapshot.bytes[0] = '{';
    expect_refusal(&tour, snapshot.size, CAI_ERROR_CORRUPT, "not a snapshot");
}

static void newer_is_refused(void **state) {
    (void)state;
    snapshot.bytes[offsetof(cai_snapshot_header, version)]++;
    cai_seal_snapshot(snapshot.bytes, snapshot.size);
    expect_refusal(&tour, snapshot.size, CAI_ERROR_NEWER_VERSION, "newer version");
}

static void other_axes_or_units_are_refused(void **state) {
    (void)state;
    for (int units = 0; units < 2; units++) {
        cai_world_desc desc = cai_default_world_desc();
        desc.axes = units ? desc.axes : CAI_AXES_Z_UP_LEFT_HANDED;
        desc.units_per_metre = units ? 100 : 1;
        test_tour other = {0};
        tour_open(&other, desc);
        expect_refusal(&other, snapshot.size, CAI_ERROR_ARGUMENT, units ? "are 0 with 100" : "are 3 with");
        tour_close(&other);
    }
}

static void small_buffer_is_left_alone(void **state) {
    (void)state;
    uint64_t needed = 0;
    uint64_t size = 0;
    uint8_t buffer[64] = {0};
    assert_int_equal(cai_world_save(tour.world, NULL, 0, &needed), CAI_OK);
    assert_int_equal(cai_world_save(tour.world, buffer, sizeof buffer, &size), CAI_ERROR_BUFFER_SIZE);
    assert_int_equal(size, needed);
    assert_memory_equal(buffer, (uint8_t[sizeof buffer]){0}, sizeof buffer);
    assert_int_equal(cai_world_save(tour.world, NULL, needed, &size), CAI_ERROR_ARGUMENT);
}

static void huge_count_is_refused(void **state) {
    (void)state;
    for (snapshot_part part = {0}; next_part(snapshot, &part);) {
        uint8_t *highest_byte = snapshot.bytes + part.start + sizeof part.header - 1;
        *highest_byte = 0x7F;
        assert_int_equal(survive(snapshot.bytes, snapshot.size), CAI_ERROR_CORRUPT);
        *highest_byte = 0;
    }
}

static void missing_or_repeated_section_does_no_harm(void **state) {
    (void)state;
    uint8_t *forged = malloc(2 * snapshot.size);
    for (snapshot_part part = {0}; next_part(snapshot, &part);) {
        memcpy(forged, snapshot.bytes, part.end);
        memcpy(forged + part.end, snapshot.bytes + part.start, snapshot.size - part.start);
        assert_int_equal(survive(forged, snapshot.size + part.end - part.start), CAI_ERROR_CORRUPT);
        memcpy(forged + part.start, snapshot.bytes + part.end, snapshot.size - part.end);
        survive(forged, snapshot.size - part.end + part.start);
    }
    free(forged);
}

/* Most records of most sections are not in use. This finds one that is, from `first` on. */
static uint32_t record_in_use(const snapshot_part *part, uint32_t first) {
    for (uint32_t i = 0; i < part->header.count; i++) {
        uint32_t record = (first + i) % part->header.count;
        const uint8_t *bytes = snapshot.bytes + part_field(snapshot, part, record, 0);
        if (bytes[0] != 0 || memcmp(bytes, bytes + 1, part->record_size - 1) != 0) {
            return record;
        }
    }
    return 0;
}

/* survive() aborts on harm. The counts show that both outcomes were met. */
static void wild_value_in_any_field_does_no_harm(void **state) {
    (void)state;
    const uint32_t bytes_per_round = 32; /* A large field gets more tries. */
    uint32_t outcomes[2] = {0};
    uint32_t turn = 0;
    uint8_t *forged = malloc(snapshot.size);
    for (snapshot_part part = {0}; next_part(snapshot, &part);) {
        for (uint32_t index = 0; index < part.header.field_count; index++) {
            uint32_t size = part_entry(snapshot, &part, index).size;
            for (uint32_t i = 0; i < WILD_WORDS * (1 + size / bytes_per_round); i++, turn++) {
                memcpy(forged, snapshot.bytes, snapshot.size);
                make_wild(forged + part_field(snapshot, &part, record_in_use(&part, turn * 11), index), size,
                          turn / 3 * 7, i);
                outcomes[survive(forged, snapshot.size) == CAI_OK]++;
            }
        }
    }
    free(forged);
    assert_at_least(outcomes[0], 500);
    assert_at_least(outcomes[1], 500);
}

static void a_damaged_route_map_is_refused(void **state) {
    (void)state;
    uint64_t size = 0;
    assert_int_equal(cai_route_map_save(tour.world, snapshot.bytes, snapshot.size, &size), CAI_OK);
    uint64_t hash = tour_hash(&tour);
    for (uint64_t at = 0; at < size; at += at < 64 ? 1 : 397) {
        assert_int_equal(cai_route_map_load(tour.world, snapshot.bytes, at), CAI_ERROR_CORRUPT);
        snapshot.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_int_not_equal(cai_route_map_load(tour.world, snapshot.bytes, size), CAI_OK);
        snapshot.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_int_equal(cai_world_restore(tour.world, snapshot.bytes, size), CAI_ERROR_CORRUPT);
    assert_int_equal(tour_hash(&tour), hash);
    assert_int_equal(cai_route_map_load(tour.world, snapshot.bytes, size), CAI_OK);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, save_busy_world, close_world)
#define FULL_TEST(name) cmocka_unit_test_setup_teardown(name, save_full_world, close_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(truncated_is_refused),
        TEST(any_flipped_byte_is_refused),
        TEST(other_bytes_are_no_snapshot),
        TEST(newer_is_refused),
        TEST(other_axes_or_units_are_refused),
        TEST(small_buffer_is_left_alone),
        FULL_TEST(huge_count_is_refused),
        FULL_TEST(missing_or_repeated_section_does_no_harm),
        FULL_TEST(wild_value_in_any_field_does_no_harm),
        FULL_TEST(a_damaged_route_map_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
