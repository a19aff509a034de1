/* A scripted game that uses every feature, and needs no cmocka.
 *
 * What happens in a frame depends on its number alone, and objects are found by their order in the
 * world. So a tour can go on from any frame of a restored snapshot.
 */
#ifndef TESTS_TOUR_H
#define TESTS_TOUR_H

#include "level.h"

/* The script repeats after this many frames. */
#define TOUR_LAP 1200
/* A frame in which turns, waits, delays, a fall, a push and timed modifiers are under way. */
#define TOUR_BUSY_FRAME 430
/* One in which the guests are here, and routes, reactions, a throw and rides are under way. */
#define TOUR_FULL_FRAME 860

/* Creatures in the order that they are made. Each has its number plus TOUR_USER_DATA as user data. */
enum tour_creature {
    TOUR_WALKERS = 0,
    TOUR_FOLLOWERS = 10,
    TOUR_MEMBERS = 13,
    TOUR_DIRECTED = 25,
    TOUR_STEERED,
    TOUR_SUSPENDED,
    TOUR_CREATURES
};
#define TOUR_GUESTS 40 /* More creatures, for a part of each lap. */
#define TOUR_USER_DATA 0xABCD000000000000U

typedef struct test_tour test_tour;

struct test_tour {
    cai_world *world;
    test_level level;
    float tick; /* Seconds in a frame. */
    /* Optional. They come round each call, which is made again if the second returns true.
     * Otherwise a failed call ends the program. */
    void (*before_call)(test_tour *tour);
    bool (*repeats_call)(test_tour *tour, cai_result result, const char *call);
    uint64_t event_digest; /* Of all events so far, in order. */
    uint32_t event_types;  /* Bit n: there was an event of type n. */
};

#define TOUR_CALL(tour, call)                                                                                \
    do {                                                                                                     \
        tour_prepare_call(tour);                                                                             \
    } while (tour_must_repeat(tour, call, #call))
void tour_prepare_call(test_tour *tour);
bool tour_must_repeat(test_tour *tour, cai_result result, const char *call);

/* Makes the empty world of a tour that is zero apart from its hooks. The tour supplies the raycast. */
void tour_open(test_tour *tour, cai_world_desc desc);
void tour_populate(test_tour *tour);
/* Plays the frames from `first` up to, but not including, `end`. */
void tour_play(test_tour *tour, uint32_t first, uint32_t end);
/* The parts of a frame of the lap that concern the guests. tour_play() calls them. */
void tour_build_for_guests(test_level *level, uint32_t frame);
void tour_host_guests(test_tour *tour, uint32_t frame);
/* Adds the last tick's events to the digest. tour_play() does so after each frame. */
void tour_digest_events(test_tour *tour);
void tour_close(test_tour *tour);

/* The id of the nth object of a kind. */
uint64_t tour_id(test_tour *tour, uint32_t kind, uint32_t nth);
uint64_t tour_hash(test_tour *tour);

typedef struct tour_snapshot {
    unsigned char *bytes; /* The caller frees them. */
    uint64_t size;
} tour_snapshot;

tour_snapshot tour_save(test_tour *tour);
tour_snapshot tour_read_file(const char *path);
void tour_write_file(const char *path, tour_snapshot snapshot);

#endif
