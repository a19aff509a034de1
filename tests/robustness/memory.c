/* The tour, with an allocator that counts and refuses. */
#include "expect.h"
#include "tour.h"

#include <stdlib.h>
#include <string.h>

#define MOST_REQUESTS 2000
#define FENCE 16 /* Bytes before each block that hold its size. */

typedef struct test_heap {
    uint64_t requests;
    uint64_t refused_request; /* Counted from 1; 0 for none. */
    uint64_t bytes;
} test_heap;

static test_heap heap;
static test_tour tour;

static uint64_t requests_before_call, hash_before_call;
/* By request: the hash before the call that makes it, as the run without refusals found it. */
static uint64_t hashes[MOST_REQUESTS + 1];

static void *CAI_CALL allocate(void *user, uint64_t size) {
    assert_ptr_equal(user, &heap);
    char *block = ++heap.requests == heap.refused_request ? NULL : malloc((size_t)size + FENCE);
    if (!block) {
        return NULL;
    }
    memcpy(block, &size, sizeof size);
    memset(block + FENCE, 0xA5, (size_t)size);
    heap.bytes += size;
    return block + FENCE;
}

static void CAI_CALL release(void *user, void *block, uint64_t size) {
    assert_ptr_equal(user, &heap);
    assert_memory_equal((char *)block - FENCE, &size, sizeof size);
    heap.bytes -= size;
    free((char *)block - FENCE);
}

static cai_world_desc world_desc(void) {
    cai_world_desc desc = cai_default_world_desc();
    desc.allocate = allocate;
    desc.release = release;
    desc.allocator_user = &heap;
    return desc;
}

static void note_world(test_tour *game) {
    if (heap.refused_request == 0 && game->world) {
        hash_before_call = tour_hash(game);
    }
    requests_before_call = heap.requests;
}

static bool check_refusal(test_tour *game, cai_result result, const char *call) {
    bool refused = requests_before_call < heap.refused_request && heap.refused_request <= heap.requests;
    if (result != (refused ? CAI_ERROR_OUT_OF_MEMORY : CAI_OK)) {
        fail_msg("%s gave %s, with request %d refused", call, cai_result_name(result),
                 (int)heap.refused_request);
    }
    for (uint64_t i = requests_before_call + 1; heap.refused_request == 0 && i <= heap.requests; i++) {
        assert_at_most(i, MOST_REQUESTS);
        hashes[i] = hash_before_call;
    }
    if (!refused) {
        return false;
    }
    if (!game->world) {
        assert_int_equal(heap.bytes, 0);
        return true;
    }
    assert_non_null(strstr(cai_world_get_error(game->world), "memory"));
    if (strstr(call, "cai_tick")) {
        /* Its one step is done. A tick of no time delivers the events that found no room. */
        tour_digest_events(game);
        assert_int_equal(cai_tick(game->world, 0), CAI_OK);
        return false;
    }
    if (tour_hash(game) != hashes[heap.refused_request]) {
        fail_msg("%s changed the world, with request %d refused", call, (int)heap.refused_request);
    }
    return true;
}

/* Returns the final hash. */
static uint64_t play_whole_api(uint64_t refused_request) {
    heap = (test_heap){.refused_request = refused_request};
    tour = (test_tour){.before_call = note_world, .repeats_call = check_refusal};
    cai_world_desc desc = world_desc();
    tour_open(&tour, desc);
    tour_populate(&tour);
    tour_play(&tour, 0, TOUR_BUSY_FRAME);
    tour_snapshot snapshot = tour_save(&tour);
    TOUR_CALL(&tour, cai_world_restore(tour.world, snapshot.bytes, snapshot.size));
    free(snapshot.bytes);
    TOUR_CALL(&tour, cai_world_get_desc(tour.world, &desc));
    desc.record_rays = 1;
    TOUR_CALL(&tour, cai_world_set_desc(tour.world, &desc));
    tour_play(&tour, TOUR_BUSY_FRAME, TOUR_LAP);
    TOUR_CALL(&tour, cai_world_reserve(tour.world, 100, 1000));
    uint64_t hash = tour_hash(&tour);
    cai_stats stats = {.struct_size = sizeof stats};
    TOUR_CALL(&tour, cai_world_get_stats(tour.world, &stats));
    assert_int_equal(stats.bytes, heap.bytes);
    tour_close(&tour);
    assert_int_equal(heap.bytes, 0);
    return hash;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    uint64_t hash = play_whole_api(0);
    uint64_t events = tour.event_digest;
    uint64_t requests = heap.requests;
    assert_at_least(requests, 50);
    for (uint64_t request = 1; request <= requests; request++) {
        assert_int_equal(play_whole_api(request), hash);
        assert_int_equal(tour.event_digest, events);
    }
}

static void a_steady_game_does_not_allocate(void **state) {
    (void)state;
    heap = (test_heap){0};
    tour = (test_tour){0};
    tour_open(&tour, world_desc());
    tour_populate(&tour);
    tour_play(&tour, 0, TOUR_LAP + TOUR_BUSY_FRAME);
    uint64_t requests = heap.requests;
    for (int frame = 0; frame < 3600; frame++) {
        const cai_vec3 player = xz(-8 + 5 * sinf((float)frame / 100), -7);
        TOUR_CALL(&tour, cai_actor_move(tour.world, (cai_actor){tour_id(&tour, CAI_KIND_ACTOR, 0)}, &player));
        TOUR_CALL(&tour, cai_tick(tour.world, tour.tick));
    }
    assert_int_equal(heap.requests, requests);
    tour_close(&tour);
}

static void reserved_room_lasts_from_the_first_walker(void **state) {
    (void)state;
    heap = (test_heap){0};
    tour = (test_tour){0};
    tour_open(&tour, world_desc());
    level_floor(&tour.level, xz(-21, -21), xz(21, 21));
    level_room(&tour.level, xz(-20, -20), xz(20, 20));
    TOUR_CALL(&tour, cai_world_reserve(tour.world, 400, 1000));
    uint64_t requests = 0;
    for (int i = 0; i < 400; i++) {
        cai_creature_desc desc = cai_default_creature_desc(tour.world);
        desc.position = xz((float)(i % 37 - 18), (float)(i % 31 - 15));
        TOUR_CALL(&tour, cai_creature_create(tour.world, &desc, &(cai_creature){0}));
        requests = i == 0 ? heap.requests : requests;
        TOUR_CALL(&tour, cai_tick(tour.world, tour.tick));
    }
    assert_int_equal(heap.requests, requests);
    tour_close(&tour);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_steady_game_does_not_allocate),
        cmocka_unit_test(reserved_room_lasts_from_the_first_walker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
