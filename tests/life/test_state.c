/* A farm that uses all of life gives the same results after a restore, on any threads, in any units, after a
 * shift of the origin, and when memory runs out. */
#include "../snapshot/surgery.h"
#include "expect.h"

#include <stdlib.h>
#include <string.h>

#define FARM_FRAMES 900
#define YARD_CREATURES 12
#define DOG_LAYER 2

typedef struct farm {
    cai_world *world;
    float units;    /* In a metre. */
    cai_vec3 shift; /* Of the origin so far. */
    uint64_t requests, refused_request;
    uint32_t event_types;
} farm;

static void *CAI_CALL allocate(void *user, uint64_t size) {
    farm *self = user;
    return ++self->requests == self->refused_request ? NULL : malloc((size_t)size);
}

static void CAI_CALL release(void *user, void *block, uint64_t size) {
    (void)user, (void)size;
    free(block);
}

static void CAI_CALL open_plain(void *user, const cai_ray *ray, cai_hit *hit) {
    (void)user, (void)ray, (void)hit;
}

static void CAI_CALL last_first(void *user, cai_task_fn task, void *context, uint32_t count) {
    (void)user;
    for (uint32_t item = count; item > 0; item--) {
        task(context, item - 1, item);
    }
}

static uint64_t hash_of(const farm *self) {
    uint64_t hash = 0;
    assert_int_equal(cai_world_get_hash(self->world, &hash), CAI_OK);
    return hash;
}

/* A call that runs out of memory must have changed nothing, and is made again. */
#define CALL(self, call)                                                                                     \
    do {                                                                                                     \
        uint64_t before = (self)->refused_request ? hash_of(self) : 0;                                       \
        cai_result result = (call);                                                                          \
        if (result == CAI_ERROR_OUT_OF_MEMORY) {                                                             \
            assert_int_equal(hash_of(self), before);                                                         \
            result = (call);                                                                                 \
        }                                                                                                    \
        assert_int_equal(result, CAI_OK);                                                                    \
    } while (0)

static void open_farm(farm *self, cai_parallel_for_fn parallel_for) {
    cai_world_desc desc = cai_default_world_desc();
    desc.units_per_metre = self->units;
    desc.flat = desc.raycast_thread_safe = 1;
    desc.raycast = open_plain;
    desc.parallel_for = parallel_for;
    desc.allocate = allocate;
    desc.release = release;
    desc.allocator_user = self;
    if (cai_world_create(&desc, &self->world) != CAI_OK) {
        assert_int_equal(cai_world_create(&desc, &self->world), CAI_OK);
    }
}

static cai_vec3 spot(const farm *self, float x, float z) {
    return times(plus(xz(x, z), self->shift), self->units);
}

static uint64_t id_of(const farm *self, uint32_t kind, uint32_t nth) {
    uint64_t ids[YARD_CREATURES];
    assert_int_equal(cai_world_get_ids(self->world, kind, ids, YARD_CREATURES, NULL), CAI_OK);
    return ids[nth];
}

/* Nine sheep, two guards and a cat. */
static void add_yard(farm *self, const cai_species *species, float z) {
    const cai_waypoint beat[] = {{spot(self, 14, z - 4), 1, {0, 0, 1}},
                                 {spot(self, 20, z), 0, {0, 0, 0}},
                                 {spot(self, 14, z + 4), 0, {0, 0, 0}}};
    for (int i = 0; i < YARD_CREATURES; i++) {
        cai_creature_desc desc = cai_default_creature_desc(self->world);
        desc.species = species[(i >= 9) + (i >= 11)];
        desc.position = spot(self, 1.4F * (float)i, z + (float)(i % 3));
        cai_creature creature;
        CALL(self, cai_creature_create(self->world, &desc, &creature));
        if (i < 9) {
            CALL(self, cai_creature_roam(self->world, creature, NULL, NULL));
        } else if (i < 11) {
            CALL(self, cai_creature_patrol(self->world, creature, beat, COUNT_OF(beat), NULL));
        } else {
            CALL(self, cai_creature_stop(self->world, creature));
            CALL(self, cai_creature_face(self->world, creature, &beat[0].position));
        }
    }
}

static void populate(farm *self, int yards) {
    cai_species species[3] = {{0}};
    for (int i = 0; i < 2; i++) {
        cai_species_desc desc = cai_default_species_desc(self->world);
        desc.flees_from = i == 0 ? DOG_LAYER : 0;
        desc.chases = i == 1 ? DOG_LAYER : 0;
        desc.notices = 1;
        desc.search_time = desc.calm_time = 1;
        CALL(self, cai_species_create(self->world, &desc, &species[i]));
    }
    for (int yard = 0; yard < yards; yard++) {
        add_yard(self, species, 9 * (float)yard);
    }
    cai_actor_desc desc = cai_default_actor_desc(self->world);
    desc.layers = DOG_LAYER;
    desc.position = spot(self, -100, 0);
    cai_actor dog;
    CALL(self, cai_actor_create(self->world, &desc, &dog));
}

static void give_orders(farm *self, uint32_t frame) {
    cai_actor dog = {id_of(self, CAI_KIND_ACTOR, 0)};
    cai_creature cat = {id_of(self, CAI_KIND_CREATURE, YARD_CREATURES - 1)};
    cai_vec3 place = frame > 200 && frame < 600 ? spot(self, fminf(0.06F * (float)frame - 12, 13), -3)
                                                : spot(self, -100, 0);
    CALL(self, cai_actor_move(self->world, dog, &place));
    if (frame % 300 == 100) {
        cai_noise_desc noise = cai_default_noise_desc(self->world);
        noise.position = spot(self, 21, 1);
        CALL(self, cai_world_make_noise(self->world, &noise));
    } else if (frame == 300) {
        CALL(self, cai_creature_flee(self->world, cat, dog.id));
    } else if (frame == 500) {
        CALL(self, cai_creature_calm(self->world, cat));
    }
}

static void play(farm *self, uint32_t first, uint32_t end) {
    for (uint32_t frame = first; frame < end; frame++) {
        give_orders(self, frame);
        assert_int_equal(cai_tick(self->world, 1.0F / 60), CAI_OK);
        cai_event events[64];
        uint32_t count = 0;
        assert_int_equal(
            cai_world_get_events(self->world, 0, events, sizeof *events, COUNT_OF(events), &count), CAI_OK);
        for (uint32_t i = 0; i < count && i < COUNT_OF(events); i++) {
            self->event_types |= 1U << events[i].type;
        }
    }
}

static tour_snapshot save(const farm *self) {
    tour_snapshot snapshot = {0};
    assert_int_equal(cai_world_save(self->world, NULL, 0, &snapshot.size), CAI_OK);
    snapshot.bytes = malloc((size_t)snapshot.size);
    assert_int_equal(cai_world_save(self->world, snapshot.bytes, snapshot.size, &snapshot.size), CAI_OK);
    return snapshot;
}

static void a_restored_world_goes_on_alike(void **state) {
    (void)state;
    const uint32_t stint = 13;
    farm steady = {.units = 1};
    open_farm(&steady, NULL);
    populate(&steady, 1);
    for (uint32_t frame = 0; frame < FARM_FRAMES; frame += stint) {
        farm copy = {.units = 1};
        open_farm(&copy, NULL);
        tour_snapshot snapshot = save(&steady);
        assert_int_equal(cai_world_restore(copy.world, snapshot.bytes, snapshot.size), CAI_OK);
        free(snapshot.bytes);
        play(&steady, frame, frame + stint);
        play(&copy, frame, frame + stint);
        assert_int_equal(hash_of(&copy), hash_of(&steady));
        cai_world_destroy(copy.world);
    }
    for (uint32_t type = CAI_EVENT_NOTICED; type <= CAI_EVENT_WAYPOINT_REACHED; type++) {
        assert_int_equal(steady.event_types & 1U << type, 1U << type);
    }
    cai_world_destroy(steady.world);
}

static void the_order_of_chunks_changes_nothing(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        farm big = {.units = 1};
        open_farm(&big, i ? last_first : NULL);
        populate(&big, 45);
        play(&big, 150, 350);
        hashes[i] = hash_of(&big);
        cai_world_destroy(big.world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void assert_same_places(const farm *a, const farm *b, float tolerance) {
    for (uint32_t i = 0; i < YARD_CREATURES; i++) {
        cai_pose in_a;
        cai_pose in_b;
        cai_creature_get_pose(a->world, (cai_creature){id_of(a, CAI_KIND_CREATURE, i)}, &in_a);
        cai_creature_get_pose(b->world, (cai_creature){id_of(b, CAI_KIND_CREATURE, i)}, &in_b);
        assert_at_most(apart(in_a.position, minus(times(in_b.position, 1 / b->units), b->shift)), tolerance);
    }
}

/* A power of two converts exactly. */
static void units_change_nothing(void **state) {
    (void)state;
    farm farms[] = {{.units = 1}, {.units = 64}};
    for (int i = 0; i < 2; i++) {
        open_farm(&farms[i], NULL);
        populate(&farms[i], 1);
        play(&farms[i], 0, FARM_FRAMES);
    }
    assert_same_places(&farms[0], &farms[1], 0);
    cai_world_destroy(farms[0].world);
    cai_world_destroy(farms[1].world);
}

/* Rounding differs after a shift, and a crowd soon magnifies that, so each comparison is short. */
static void a_shift_of_the_origin_takes_all_places_along(void **state) {
    (void)state;
    for (uint32_t frame = 50; frame < 700; frame += 55) {
        farm farms[] = {{.units = 1}, {.units = 1}};
        for (int i = 0; i < 2; i++) {
            open_farm(&farms[i], NULL);
            populate(&farms[i], 1);
            play(&farms[i], 0, frame);
            farms[i].shift = xz(-32 * (float)i, 32 * (float)i);
            assert_int_equal(cai_world_shift_origin(farms[i].world, &farms[i].shift), CAI_OK);
            play(&farms[i], frame, frame + 20);
        }
        assert_same_places(&farms[0], &farms[1], 0.15F);
        cai_world_destroy(farms[0].world);
        cai_world_destroy(farms[1].world);
    }
}

static void a_call_that_runs_out_of_memory_changes_nothing(void **state) {
    (void)state;
    uint64_t wanted = 0;
    for (uint64_t refused = 0, requests = 0; refused <= requests; refused++) {
        farm poor = {.units = 1, .refused_request = refused};
        open_farm(&poor, NULL);
        populate(&poor, 2);
        give_orders(&poor, 100);
        requests = refused ? requests : poor.requests;
        play(&poor, 290, 310);
        wanted = refused ? wanted : hash_of(&poor);
        assert_int_equal(hash_of(&poor), wanted);
        cai_world_destroy(poor.world);
    }
}

static bool is_of_life(uint32_t tag) {
    return tag / 10 == 8 || (tag >= 116 && tag < 140) || tag / 10 == 117;
}

/* survive() aborts on harm. The counts show that both outcomes were met. */
static void a_wild_value_in_any_field_does_no_harm(void **state) {
    (void)state;
    farm busy = {.units = 1};
    open_farm(&busy, NULL);
    populate(&busy, 1);
    play(&busy, 0, 325);
    tour_snapshot snapshot = save(&busy);
    uint8_t *forged = malloc((size_t)snapshot.size);
    uint32_t outcomes[2] = {0};
    uint32_t turn = 0;
    for (snapshot_part part = {0}; next_part(snapshot, &part);) {
        for (uint32_t i = 0; is_of_life(part.header.tag) && i < part.header.field_count * WILD_WORDS;
             i++, turn++) {
            uint32_t field = i / WILD_WORDS;
            uint32_t record = (turn % 2 ? 9 : turn / 2) % part.header.count;
            memcpy(forged, snapshot.bytes, (size_t)snapshot.size);
            make_wild(forged + part_field(snapshot, &part, record, field),
                      part_entry(snapshot, &part, field).size, turn / 3, i);
            outcomes[survive(forged, (size_t)snapshot.size) == CAI_OK]++;
        }
    }
    assert_at_least(outcomes[0], 100);
    assert_at_least(outcomes[1], 100);
    free(forged);
    free(snapshot.bytes);
    cai_world_destroy(busy.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_world_goes_on_alike),
        cmocka_unit_test(the_order_of_chunks_changes_nothing),
        cmocka_unit_test(units_change_nothing),
        cmocka_unit_test(a_shift_of_the_origin_takes_all_places_along),
        cmocka_unit_test(a_call_that_runs_out_of_memory_changes_nothing),
        cmocka_unit_test(a_wild_value_in_any_field_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
