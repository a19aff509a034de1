/* What the core assumes of stb_ds, its pool of ids, and its own trigonometry. */
#include "expect.h"

#include "base/pool.h"
#include "base/trig.h"

static void *CAI_CALL allocate_if(void *allowed, uint64_t size) {
    return *(bool *)allowed ? test_malloc(size) : NULL;
}

static void CAI_CALL release(void *user, void *block, uint64_t size) {
    (void)user, (void)size;
    test_free(block);
}

static void arrays_use_the_hosts_allocator_and_survive_a_refusal(void **state) {
    (void)state;
    bool allowed = false;
    cai_memory memory = {.allocate = allocate_if, .release = release, .user = &allowed};
    int *numbers = NULL;
    assert_false(CAI_RESERVE(&memory, numbers, 10));
    assert_null(numbers);

    allowed = true;
    assert_true(CAI_RESERVE(&memory, numbers, 10));
    const int *block = numbers;
    for (int i = 0; i < 10; i++) {
        arrput(numbers, i);
    }
    assert_false(CAI_RESERVE(&memory, numbers, SIZE_MAX / sizeof *numbers + 2));
    allowed = false;
    assert_false(CAI_EXTEND(&memory, numbers, 11));
    assert_true(numbers == block && arrlen(numbers) == 10 && arrcap(numbers) == 10);

    allowed = true;
    assert_true(CAI_EXTEND(&memory, numbers, 100));
    assert_true(arrlen(numbers) == 100 && numbers[9] == 9 && numbers[99] == 0);
    assert_int_equal((uintptr_t)numbers % 8, 0);
    assert_int_equal(memory.bytes, sizeof(stbds_array_header) + 100 * sizeof *numbers);
    arrfree(numbers);
    assert_int_equal(memory.bytes, 0);
}

static void ids_run_out_rather_than_come_back(void **state) {
    (void)state;
    cai_memory memory = {0};
    cai_pool pool = {.issued = CAI_MOST_IDS - 1};
    assert_true(cai_pool_reserve(&memory, &pool));
    uint64_t last = cai_pool_add(&pool, CAI_KIND_HERD);
    assert_true(cai_pool_find(&pool, last) == 0 && last < 1ULL << 53);
    cai_pool_remove(&pool, 0);
    assert_false(cai_pool_has(&pool, last, CAI_KIND_HERD));
    assert_false(cai_pool_reserve(&memory, &pool));
    cai_pool_free(&pool);
}

static uint32_t longest_chain(const cai_pool *pool) {
    uint32_t longest = 0;
    for (uint32_t i = 0; i < CAI_COUNT(pool->buckets); i++) {
        uint32_t length = 0;
        for (uint32_t link = pool->buckets[i]; link != 0; link = pool->chains[link - 1]) {
            length++;
        }
        longest = length > longest ? length : longest;
    }
    return longest;
}

static void ids_with_any_stride_are_quick_to_find(void **state) {
    (void)state;
    const uint32_t strides[] = {1, 2, 10, 64, 1000, 1024, 4096, 65536, 1 << 24};
    for (size_t i = 0; i < sizeof strides / sizeof *strides; i++) {
        cai_memory memory = {0};
        cai_pool pool = {0};
        for (uint32_t slot = 0; slot < 1024; slot++) {
            pool.issued = (uint64_t)slot * strides[i];
            assert_true(cai_pool_reserve(&memory, &pool));
            assert_int_equal(cai_pool_find(&pool, cai_pool_add(&pool, CAI_KIND_ZONE)), slot);
        }
        assert_at_most(longest_chain(&pool), 8);
        cai_pool_free(&pool);
    }
}

static void trigonometry_agrees_with_libm(void **state) {
    (void)state;
    for (int i = -7000; i <= 7000; i++) {
        float angle = (float)i / 1000;
        cai_vec2 way = cai_direction(angle);
        assert_near(way.x, cosf(angle), 2e-6);
        assert_near(way.y, sinf(angle), 2e-6);
        assert_near(cai_angle(cai_scale(way, 37)), atan2f(way.y, way.x), 2e-5);
    }
    assert_true(cai_direction(CAI_PI / 2).x == 0 && cai_direction(CAI_PI).x == -1);
    assert_true(cai_angle((cai_vec2){0, 0}) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_use_the_hosts_allocator_and_survive_a_refusal),
        cmocka_unit_test(ids_run_out_rather_than_come_back),
        cmocka_unit_test(ids_with_any_stride_are_quick_to_find),
        cmocka_unit_test(trigonometry_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
