/* Every call, with each of its arguments spoilt in turn. The argument is the list of exports. */
#include "refusal.h"

#include <stdio.h>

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
    cai_roam_desc roam;
    cai_patrol_desc patrol;
    cai_noise_desc noise;
    cai_route_query query;
    cai_route_link_desc route_link;
    cai_waypoint waypoint;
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
    cai_percept percept;
    cai_route_info route;
    cai_route_point corner;
    uint64_t number;
    uint32_t whole;
} out;

static tour_snapshot saved_world, saved_map;

/* The calls are made again and again. Each time one more of the marked arguments is passed over, and
 * the next is spoilt. */
static struct {
    int wanted, seen;
    int variant; /* Of the ways to spoil an argument. */
    const char *word;
    cai_result result;
} fault;

#define VARIANTS 4
#define KNOWN_LINK 5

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
#define OPTIONAL_POINT(word) (spoils(word, CAI_ERROR_ARGUMENT) ? &(cai_vec3){NAN, 0, 0} : NULL)
#define OPTIONAL_TARGET (spoils("target", CAI_ERROR_HANDLE) ? zone.id : actor.id)
#define SIZE(variable) spoilt_whole(sizeof(variable), 4, "size")
#define LINK_ID spoilt_whole(KNOWN_LINK, CAI_MAX_ROUTE_LINK_ID + 1, "id")
#define SLOT spoilt_whole(0, CAI_MAX_MODIFIERS, "slot")

/* These are all given a world, and then arguments that they can refuse. */
#define OBJECT_CALLS(X, kind)                                                                                \
    X(cai_##kind##_desc_init, PLACE(good.kind), SIZE(good.kind))                                             \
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
    good.roam = cai_default_roam_desc(world);
    good.patrol = cai_default_patrol_desc(world);
    good.noise = cai_default_noise_desc(world);
    good.query = cai_default_route_query(world);
    good.route_link = cai_default_route_link_desc(world);
    out.route.struct_size = sizeof out.route;
    out.status.struct_size = sizeof out.status;
    out.ground.struct_size = sizeof out.ground;
    out.herd_status.struct_size = sizeof out.herd_status;
    out.projection.struct_size = sizeof out.projection;
    out.stats.struct_size = sizeof out.stats;
    target = world;
}

/* With what some calls need to succeed: a creature that waits on a link, a snapshot and a map. */
static int start_with_a_rider(void **state) {
    start_tour(state);
    find_objects();
    good.route_link.from = xz(12, -12);
    good.route_link.to = xz(-12, -13);
    good.route_link.cost = 1;
    TOUR_CALL(&tour, cai_route_link_set(world, KNOWN_LINK, &good.route_link));
    TOUR_CALL(&tour, cai_creature_teleport(world, creature, &(cai_vec3){13, 0, -12}, NULL));
    TOUR_CALL(&tour, cai_creature_go_to(world, creature, &(cai_vec3){-13, 0, -13}, CAI_GAIT_RUN));
    tour.event_types = 0;
    for (int frame = 0; frame < 600 && !(tour.event_types >> CAI_EVENT_LINK_REACHED & 1); frame++) {
        TOUR_CALL(&tour, cai_tick(world, tour.tick));
        tour_digest_events(&tour);
    }
    hash_before = tour_hash(&tour);
    saved_world = tour_save(&tour);
    saved_map.bytes = malloc(saved_world.size);
    return cai_route_map_save(world, saved_map.bytes, saved_world.size, &saved_map.size);
}

static int end_with_a_rider(void **state) {
    free(saved_world.bytes);
    free(saved_map.bytes);
    return end_tour(state);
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
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        assert_int_equal(cai_world_restore(world, saved_world.bytes, saved_world.size), CAI_OK);
        find_objects();
        if (make_call(call, world, -1) != CAI_OK) {
            fail_msg("%s: %s", calls[call].name, cai_world_get_error(world));
        }
    }
}

static void CAI_CALL call_everything(void *accepted, const cai_ray *ray, cai_hit *hit) {
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        *(int *)accepted += make_call(call, world, -1) != CAI_ERROR_IN_CALLBACK;
    }
    *(int *)accepted += cai_route_map_clear(world) != CAI_ERROR_IN_CALLBACK;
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
    assert_int_equal(cai_route_map_clear(world), CAI_OK);
    cai_stats before = out.stats;
    assert_int_equal(cai_world_get_stats(world, &before), CAI_OK);
    assert_int_equal(cai_route_learn(world, NULL, &(cai_vec3){5, 0, 0}, 1, &out.whole), CAI_OK);
    assert_int_equal(cai_world_get_stats(world, &out.stats), CAI_OK);
    assert_true(out.stats.route_rays > before.route_rays);
    assert_int_equal(accepted, 0);
}

static bool is_listed(const char *name) {
    /* These take no world, or nothing else, or cannot fail. */
    bool listed = strstr(" cai_version cai_result_name cai_world_desc_init cai_world_create cai_world_destroy"
                         " cai_world_get_error cai_world_get_kind cai_route_map_clear",
                         name);
    for (size_t call = 0; call < COUNT_OF(calls); call++) {
        listed = listed || strcmp(calls[call].name, name) == 0;
    }
    return listed;
}

static void every_export_is_listed(void **state) {
    FILE *exports = fopen(*state, "r");
    assert_non_null(exports);
    size_t count = 0;
    for (char word[128]; fscanf(exports, "%127s", word) == 1;) {
        word[strcspn(word, ";")] = 0;
        if (strncmp(word, "cai_", 4) == 0 && ++count && !is_listed(word)) {
            fail_msg("%s is not in calls.inc", word);
        }
    }
    (void)fclose(exports);
    assert_true(count >= COUNT_OF(calls));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start_with_a_rider, end_with_a_rider)

int main(int count, char **words) {
    const struct CMUnitTest tests[] = {
        TEST(each_bad_argument_is_named_and_changes_nothing),
        TEST(each_call_works_with_good_arguments),
        TEST(each_call_is_refused_inside_the_raycast),
        cmocka_unit_test_prestate(every_export_is_listed, words[count - 1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
