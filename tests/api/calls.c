/* Every call, with each of its arguments spoilt in turn. */
#include "refusal.h"

static cai_creature creature, steered;
static cai_actor actor;
static cai_species species;
static cai_path path;
static cai_zone zone;
static cai_herd herd;
static cai_world *target;

static struct {
    cai_world_desc world;
    cai_creature_desc creature;
    cai_actor_desc actor;
    cai_species_desc species;
    cai_path_desc path;
    cai_zone_desc zone;
    cai_herd_desc herd;
    cai_modifier modifier;
} good;

static struct {
    cai_creature creature;
    cai_actor actor;
    cai_species species;
    cai_path path;
    cai_zone zone;
    cai_herd herd;
    cai_creature_status status;
    cai_ground_status ground;
    cai_herd_status herd_status;
    cai_projection projection;
    cai_stats stats;
    cai_pose pose;
    cai_event event;
    cai_debug_line line;
    cai_vec3 vector;
    cai_link link;
    cai_offset offset;
    uint64_t number;
} out;

/* The calls are made again and again. Each time one more of the marked arguments is passed over, and
 * the next is spoilt. */
static struct {
    int wanted, seen;
    int variant; /* Of the ways to spoil an argument. */
    const char *word;
    cai_result result;
} fault;

#define VARIANTS 4

static bool spoils(const char *word, cai_result result) {
    if (fault.seen++ != fault.wanted) {
        return false;
    }
    fault.word = word;
    fault.result = result;
    return true;
}

static uint64_t spoilt_id(uint64_t id, const char *word) {
    uint64_t of_another_kind = cai_world_get_kind(world, id) == CAI_KIND_ZONE ? herd.id : zone.id;
    const uint64_t next_generation = id + (1U << 27);
    const uint64_t bad[VARIANTS] = {0, of_another_kind, next_generation, UINT64_MAX};
    return spoils(word, CAI_ERROR_HANDLE) ? bad[fault.variant] : id;
}

static const cai_vec3 *spoilt_point(const char *word) {
    static const cai_vec3 bad[] = {{NAN, 0, 0}, {0, -INFINITY, 0}, {0, 0, 100100}};
    static const cai_vec3 fine = {1, 0, 1};
    if (!spoils(word, CAI_ERROR_ARGUMENT)) {
        return &fine;
    }
    return fault.variant < (int)COUNT_OF(bad) ? &bad[fault.variant] : NULL;
}

static float spoilt_number(float too_low, const char *word) {
    const float bad[VARIANTS] = {NAN, INFINITY, -INFINITY, too_low};
    return spoils(word, CAI_ERROR_ARGUMENT) ? bad[fault.variant] : 0;
}

static uint32_t spoilt_whole(uint32_t fine, uint32_t bad, const char *word) {
    return spoils(word, CAI_ERROR_ARGUMENT) ? bad : fine;
}

static void *spoilt_pointer(void *pointer) {
    return spoils("NULL", CAI_ERROR_ARGUMENT) ? NULL : pointer;
}

#define HANDLE(kind) ((cai_##kind){spoilt_id((kind).id, #kind)})
#define STEERED (&(cai_creature){spoilt_id(steered.id, "creature")})
#define POINT(word) spoilt_point(word)
#define PLACE(variable) spoilt_pointer(&(variable))
#define STRIDE(variable) spoilt_whole(sizeof(variable), sizeof(variable) - 4, "stride")
#define GAIT spoilt_whole(CAI_GAIT_WALK, CAI_GAIT_IDLE, "gait")
#define TARGET spoilt_id(actor.id, "target")
#define SLOT spoilt_whole(0, CAI_MAX_MODIFIERS, "slot")

/* These are all given a world, and then arguments that they can refuse. */
#define OBJECT_CALLS(X, kind)                                                                                \
    X(cai_##kind##_desc_init, PLACE(good.kind), spoilt_whole(sizeof good.kind, 4, "size"))                   \
    X(cai_##kind##_get_desc, HANDLE(kind), PLACE(good.kind))                                                 \
    X(cai_##kind##_set_desc, HANDLE(kind), PLACE(good.kind))                                                 \
    X(cai_##kind##_destroy, HANDLE(kind))

#include "calls.inc"

static void find_objects(void) {
    creature.id = tour_id(&tour, CAI_KIND_CREATURE, 0);
    steered.id = tour_id(&tour, CAI_KIND_CREATURE, TOUR_STEERED);
    actor.id = tour_id(&tour, CAI_KIND_ACTOR, 0);
    species.id = tour_id(&tour, CAI_KIND_SPECIES, 0);
    path.id = tour_id(&tour, CAI_KIND_PATH, 0);
    zone.id = tour_id(&tour, CAI_KIND_ZONE, 0);
    herd.id = tour_id(&tour, CAI_KIND_HERD, 0);
    good.world = cai_default_world_desc();
    cai_world_get_desc(world, &good.world);
    good.creature = cai_default_creature_desc(world);
    good.actor = cai_default_actor_desc(world);
    good.species = cai_default_species_desc(world);
    good.path = cai_default_path_desc(world);
    good.zone = cai_default_zone_desc(world);
    good.herd = cai_default_herd_desc(world);
    good.modifier = cai_default_modifier(world);
    out.status.struct_size = sizeof out.status;
    out.ground.struct_size = sizeof out.ground;
    out.herd_status.struct_size = sizeof out.herd_status;
    out.projection.struct_size = sizeof out.projection;
    out.stats.struct_size = sizeof out.stats;
    target = world;
}

/* Each call becomes a function without arguments, and a row of a table. */
#define DEFINE(function, ...)                                                                                \
    static cai_result try_##function(void) {                                                                 \
        return function(target, __VA_ARGS__);                                                                \
    }
ALL_CALLS(DEFINE)

#define ROW(function, ...) {#function, try_##function},
static const struct {
    const char *name;
    cai_result (*make)(void);
} calls[] = {ALL_CALLS(ROW)};

static cai_result make_call(size_t call, cai_world *on, int spoilt) {
    target = on;
    fault.seen = 0;
    fault.wanted = spoilt;
    return calls[call].make();
}

static void each_bad_argument_is_named_and_changes_nothing(void **state) {
    (void)state;
    find_objects();
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        assert_int_equal(make_call(call, NULL, -1), CAI_ERROR_ARGUMENT);
        int arguments = fault.seen;
        assert_at_least(arguments, 1);
        for (int turn = 0; turn < arguments * VARIANTS; turn++) {
            fault.variant = turn % VARIANTS;
            cai_result result = make_call(call, world, turn / VARIANTS);
            expect_refusal(result, fault.result, fault.word, calls[call].name);
        }
    }
}

static void each_call_works_with_good_arguments(void **state) {
    (void)state;
    tour_snapshot start = tour_save(&tour);
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        assert_int_equal(cai_world_restore(world, start.bytes, start.size), CAI_OK);
        find_objects();
        if (make_call(call, world, -1) != CAI_OK) {
            fail_msg("%s: %s", calls[call].name, cai_world_get_error(world));
        }
    }
    free(start.bytes);
}

static void CAI_CALL call_everything(void *accepted, const cai_ray *ray, cai_hit *hit) {
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        *(int *)accepted += make_call(call, world, -1) != CAI_ERROR_IN_CALLBACK;
    }
    *(int *)accepted += cai_world_destroy(world) != CAI_ERROR_IN_CALLBACK;
    level_raycast(&tour.level, ray, hit);
}

static void each_call_is_refused_inside_the_raycast(void **state) {
    (void)state;
    find_objects();
    int accepted = 0;
    good.world.raycast = call_everything;
    good.world.raycast_user = &accepted;
    assert_int_equal(cai_world_set_desc(world, &good.world), CAI_OK);
    assert_int_equal(cai_tick(world, 0.1F), CAI_OK);
    assert_non_null(strstr(cai_world_get_error(world), "callback"));
    assert_int_equal(accepted, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tour_test(each_bad_argument_is_named_and_changes_nothing),
        tour_test(each_call_works_with_good_arguments),
        tour_test(each_call_is_refused_inside_the_raycast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
