/* The tour, with an allocator that counts and refuses. Each refusal is tried in a process of its own, which
 * forks at the request, so that the game up to there is played only once. */
#include "expect.h"
#include "tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOST_CALLS 20000
#define CALLS_PLAYED_ON 600 /* After a refusal. That is about 100 frames. */
#define FENCE 16            /* Bytes before each block that hold its size. */

typedef struct test_heap {
    uint64_t requests;
    uint64_t refused_request; /* Counted from 1; 0 for none. */
    uint64_t bytes;
    bool forks;
} test_heap;

typedef struct checkpoint {
    uint64_t hash, events;
} checkpoint;

static test_heap heap;
static test_tour tour;

static checkpoint plain_run[MOST_CALLS]; /* Before each call, where nothing is refused. */
static uint64_t calls, refused_call, requests_before_call, steps_before_call;
static bool learned_less; /* Such a world must stay sound, but goes on differently. */

/* The child is refused the request, and the parent waits for its verdict. */
static void fork_trial(void) {
    (void)fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        heap.forks = false;
        heap.refused_request = heap.requests;
        refused_call = calls;
        return;
    }
    int status = -1;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        fail_msg("request %d, in call %d, may not be refused", (int)heap.requests, (int)calls);
    }
}

static void *CAI_CALL allocate(void *user, uint64_t size) {
    assert_ptr_equal(user, &heap);
    heap.requests++;
    if (heap.forks) {
        fork_trial();
    }
    char *block = heap.requests == heap.refused_request ? NULL : malloc((size_t)size + FENCE);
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

static bool is_trial(void) {
    return heap.refused_request > 0;
}

/* Checks that all memory is accounted for and comes back. */
static void close_tour(void) {
    cai_stats stats = {.struct_size = sizeof stats};
    assert_int_equal(cai_world_get_stats(tour.world, &stats), CAI_OK);
    assert_int_equal(stats.bytes, heap.bytes);
    tour_close(&tour);
    assert_int_equal(heap.bytes, 0);
}

static uint64_t steps_of(test_tour *game) {
    cai_stats stats = {.struct_size = sizeof stats};
    cai_world_get_stats(game->world, &stats);
    return stats.steps;
}

static checkpoint checkpoint_of(test_tour *game) {
    return (checkpoint){game->world ? tour_hash(game) : 0, game->event_digest};
}

static void expect_plain_run(test_tour *game) {
    assert_int_equal(checkpoint_of(game).hash, plain_run[calls].hash);
    assert_int_equal(game->event_digest, plain_run[calls].events);
}

static void end_trial(void) {
    if (!learned_less) {
        expect_plain_run(&tour);
    }
    close_tour();
    _exit(EXIT_SUCCESS);
}

static void note_world(test_tour *game) {
    assert_at_most(calls, MOST_CALLS - 1);
    if (!heap.forks && !is_trial()) {
        plain_run[calls] = checkpoint_of(game);
    } else if (is_trial() && calls == refused_call + CALLS_PLAYED_ON) {
        end_trial();
    }
    requests_before_call = heap.requests;
    steps_before_call = steps_of(game);
}

/* Returns whether the call must be made again. */
static bool recover(test_tour *game, cai_result result, const char *call) {
    bool ticked = strstr(call, "cai_tick");
    if (ticked && result == CAI_OK) {
        return false; /* It only wanted a smaller block for what it had. */
    }
    assert_int_equal(result, CAI_ERROR_OUT_OF_MEMORY);
    if (!game->world) {
        assert_int_equal(heap.bytes, 0);
        return true;
    }
    const char *error = cai_world_get_error(game->world);
    assert_non_null(strstr(error, "memory"));
    learned_less = strstr(error, "for learning");
    if (ticked) {
        tour_digest_events(game);
        if (steps_of(game) == steps_before_call) {
            return true;
        }
        /* Its one step is done. A tick of no time delivers the events that found no room. */
        assert_int_equal(cai_tick(game->world, 0), CAI_OK);
    } else if (!learned_less) {
        expect_plain_run(game);
    }
    return !ticked;
}

static bool check_call(test_tour *game, cai_result result, const char *call) {
    if (requests_before_call < heap.refused_request && heap.refused_request <= heap.requests) {
        if (recover(game, result, call)) {
            return true;
        }
    } else if (result != CAI_OK) {
        fail_msg("%s gave %s", call, cai_result_name(result));
    }
    calls++;
    return false;
}

static void play_whole_api(bool forks) {
    heap = (test_heap){.forks = forks};
    tour = (test_tour){.before_call = note_world, .repeats_call = check_call};
    calls = 0;
    cai_world_desc desc = world_desc();
    tour_open(&tour, desc);
    tour_populate(&tour);
    for (uint32_t frame = 0; frame < TOUR_LAP; frame++) {
        if (frame == TOUR_BUSY_FRAME || frame == TOUR_FULL_FRAME) {
            tour_snapshot snapshot = tour_save(&tour);
            TOUR_CALL(&tour, cai_world_restore(tour.world, snapshot.bytes, snapshot.size));
            free(snapshot.bytes);
            TOUR_CALL(&tour, cai_world_get_desc(tour.world, &desc));
            desc.record_rays = 1;
            TOUR_CALL(&tour, cai_world_set_desc(tour.world, &desc));
        }
        tour_play(&tour, frame, frame + 1);
    }
    TOUR_CALL(&tour, cai_world_reserve(tour.world, 100, 1000));
    note_world(&tour);
    if (is_trial()) {
        end_trial();
    }
    expect_plain_run(&tour);
    close_tour();
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    play_whole_api(false);
    play_whole_api(true);
    assert_at_least(heap.requests, 50);
}

static void pace_for_a_minute(void) {
    for (int frame = 0; frame < 3600; frame++) {
        const cai_vec3 player = xz(-8 + 5 * sinf((float)frame / 100), -7);
        TOUR_CALL(&tour, cai_actor_move(tour.world, (cai_actor){tour_id(&tour, CAI_KIND_ACTOR, 0)}, &player));
        TOUR_CALL(&tour, cai_tick(tour.world, tour.tick));
    }
}

/* Without reserved room, it first has to learn the places where its creatures go. */
static void a_steady_game_does_not_allocate(void **state) {
    (void)state;
    for (int reserves = 0; reserves < 2; reserves++) {
        heap = (test_heap){0};
        tour = (test_tour){0};
        tour_open(&tour, world_desc());
        if (reserves) {
            TOUR_CALL(&tour, cai_world_reserve(tour.world, 2 * TOUR_CREATURES, 0));
        }
        tour_populate(&tour);
        tour_play(&tour, 0, TOUR_LAP + TOUR_BUSY_FRAME);
        if (!reserves) {
            pace_for_a_minute();
        }
        uint64_t requests = heap.requests;
        pace_for_a_minute();
        assert_int_equal(heap.requests, requests);
        tour_close(&tour);
    }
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
