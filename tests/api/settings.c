/* Each number among the settings has the range and default that the headers state, in any unit. */
#include "refusal.h"

#define PI 3.14159265358979

typedef enum kind {
    WHOLE,
    NUMBER,
    LENGTH
} kind;

typedef struct setting {
    const char *name;
    size_t offset;
    kind kind;
    double low, high, usual;
} setting;

typedef union any_desc {
    uint32_t struct_size;
    cai_world_desc world;
    cai_creature_desc creature;
    cai_actor_desc actor;
    cai_species_desc species;
    cai_path_desc path;
    cai_zone_desc zone;
    cai_herd_desc herd;
    cai_modifier modifier;
    cai_route_link_desc route_link;
    cai_roam_desc roam;
    cai_patrol_desc patrol;
    cai_noise_desc noise;
    cai_route_query query;
} any_desc;

#define S(owner, field, ...) {#field, offsetof(any_desc, owner.field), __VA_ARGS__},
#include "settings.inc"

#define ACCESSORS(kind, code)                                                                                \
    static cai_result kind##_init(any_desc *desc, uint32_t size) {                                           \
        return cai_##kind##_desc_init(world, &desc->kind, size);                                             \
    }                                                                                                        \
    static cai_result kind##_get(any_desc *desc) {                                                           \
        return cai_##kind##_get_desc(world, (cai_##kind){tour_id(&tour, code, 0)}, &desc->kind);             \
    }                                                                                                        \
    static cai_result kind##_set(const any_desc *desc) {                                                     \
        return cai_##kind##_set_desc(world, (cai_##kind){tour_id(&tour, code, 0)}, &desc->kind);             \
    }
ACCESSORS(creature, CAI_KIND_CREATURE)
ACCESSORS(actor, CAI_KIND_ACTOR)
ACCESSORS(species, CAI_KIND_SPECIES)
ACCESSORS(path, CAI_KIND_PATH)
ACCESSORS(zone, CAI_KIND_ZONE)
ACCESSORS(herd, CAI_KIND_HERD)

static cai_result world_init(any_desc *desc, uint32_t size) {
    return cai_world_desc_init(&desc->world, size);
}

static cai_result world_get(any_desc *desc) {
    return cai_world_get_desc(world, &desc->world);
}

static cai_result world_set(const any_desc *desc) {
    return cai_world_set_desc(world, &desc->world);
}

static cai_result modifier_init(any_desc *desc, uint32_t size) {
    return cai_modifier_init(world, &desc->modifier, size);
}

static cai_result modifier_get(any_desc *desc) {
    return cai_zone_get_modifier(world, (cai_zone){tour_id(&tour, CAI_KIND_ZONE, 0)}, &desc->modifier);
}

static cai_result modifier_set(const any_desc *desc) {
    return cai_zone_set_modifier(world, (cai_zone){tour_id(&tour, CAI_KIND_ZONE, 0)}, &desc->modifier);
}

static cai_result route_link_init(any_desc *desc, uint32_t size) {
    return cai_route_link_desc_init(world, &desc->route_link, size);
}

static cai_result route_link_get(any_desc *desc) {
    return cai_route_link_get(world, 0, &desc->route_link);
}

static cai_result route_link_set(const any_desc *desc) {
    return cai_route_link_set(world, 0, &desc->route_link);
}

/* These are only given to a call, and cannot be read back. */
#define GIVEN(kind, init, call)                                                                              \
    static cai_result kind##_init(any_desc *desc, uint32_t size) {                                           \
        return init(world, &desc->kind, size);                                                               \
    }                                                                                                        \
    static cai_result kind##_set(const any_desc *desc) {                                                     \
        return call;                                                                                         \
    }
#define ANYONE ((cai_creature){tour_id(&tour, CAI_KIND_CREATURE, 0)})
GIVEN(roam, cai_roam_desc_init, cai_creature_roam(world, ANYONE, NULL, &desc->roam))
GIVEN(patrol, cai_patrol_desc_init, cai_creature_patrol(world, ANYONE, &(cai_waypoint){0}, 1, &desc->patrol))
GIVEN(noise, cai_noise_desc_init, cai_world_make_noise(world, &desc->noise))
GIVEN(query, cai_route_query_init, cai_route_learn(world, &desc->query, &(cai_vec3){0}, 0, &(uint32_t){0}))

#define ROW(kind, get)                                                                                       \
    { kind##_init, get, kind##_set, sizeof((any_desc){0}.kind), kind##_settings, COUNT_OF(kind##_settings) }
#define OWNER(kind) ROW(kind, kind##_get)
static const struct owner {
    cai_result (*init)(any_desc *desc, uint32_t size);
    cai_result (*get)(any_desc *desc); /* Or NULL. */
    cai_result (*set)(const any_desc *desc);
    uint32_t size;
    const setting *settings;
    size_t count;
} owners[] = {OWNER(world),      OWNER(creature),  OWNER(actor),    OWNER(species),    OWNER(path),
              OWNER(zone),       OWNER(herd),      OWNER(modifier), OWNER(route_link), ROW(roam, NULL),
              ROW(patrol, NULL), ROW(noise, NULL), ROW(query, NULL)};

static double units_per_metre;

static void open_with_one_of_each(float units) {
    cai_world_desc desc = cai_default_world_desc();
    units_per_metre = desc.units_per_metre = units;
    tour_open(&tour, desc);
    world = tour.world;
    any_desc d;
    d.creature = cai_default_creature_desc(world);
    TOUR_CALL(&tour, cai_creature_create(world, &d.creature, &(cai_creature){0}));
    d.actor = cai_default_actor_desc(world);
    TOUR_CALL(&tour, cai_actor_create(world, &d.actor, &(cai_actor){0}));
    d.species = cai_default_species_desc(world);
    TOUR_CALL(&tour, cai_species_create(world, &d.species, &(cai_species){0}));
    d.zone = cai_default_zone_desc(world);
    TOUR_CALL(&tour, cai_zone_create(world, &d.zone, NULL, &(cai_zone){0}));
    d.path = cai_default_path_desc(world);
    TOUR_CALL(&tour, cai_path_create(world, &d.path, &(cai_vec3){0, 0, 0}, 1, NULL, 0, &(cai_path){0}));
    d.route_link = cai_default_route_link_desc(world);
    TOUR_CALL(&tour, route_link_set(&d));
    d.herd = cai_default_herd_desc(world);
    d.herd.min_delay = 0; /* Leaves each delay its whole range. */
    d.herd.max_delay = 10;
    TOUR_CALL(&tour, cai_herd_create(world, &d.herd, &(cai_herd){0}));
}

/* These two work in metres. */
static double read_setting(const any_desc *desc, const setting *which) {
    const void *place = (const char *)desc + which->offset;
    double value = which->kind == WHOLE ? (double)*(const uint32_t *)place : (double)*(const float *)place;
    return which->kind == LENGTH ? value / units_per_metre : value;
}

static const any_desc *with_setting(any_desc *desc, const setting *which, double value) {
    void *place = (char *)desc + which->offset;
    if (which->kind == WHOLE) {
        *(uint32_t *)place = (uint32_t)(int64_t)value;
    } else {
        *(float *)place = (float)(which->kind == LENGTH ? value * units_per_metre : value);
    }
    return desc;
}

static void expect_setting(const any_desc *desc, const setting *which, double value) {
    expect_range(read_setting(desc, which), value - 1e-6 * fabs(value), value + 1e-6 * fabs(value),
                 which->name, __FILE__, __LINE__);
}

static void check_setting(const struct owner *owner, const setting *which) {
    any_desc start = {owner->size};
    any_desc desc;
    assert_int_equal(owner->init(&desc, owner->size), CAI_OK);
    expect_setting(&desc, which, which->usual);
    assert_int_equal(owner->get ? owner->get(&start) : owner->init(&start, owner->size), CAI_OK);

    const double limits[] = {which->low, which->high};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        desc = start;
        TOUR_CALL(&tour, owner->set(with_setting(&desc, which, limits[i])));
        assert_int_equal(cai_tick(world, 0.05F), CAI_OK);
        if (owner->get) {
            desc = start;
            assert_int_equal(owner->get(&desc), CAI_OK);
            expect_setting(&desc, which, limits[i]);
        }
    }
    TOUR_CALL(&tour, owner->set(&start));

    hash_before = tour_hash(&tour);
    const double wholes[] = {which->low - 1, which->high + 1};
    const double reals[] = {which->low - 0.01 * fabs(which->low) - 1e-4, which->high * 1.01, NAN, INFINITY};
    for (size_t i = 0; i < (which->kind == WHOLE ? COUNT_OF(wholes) : COUNT_OF(reals)); i++) {
        if (which->kind == WHOLE && wholes[i] > UINT32_MAX) {
            continue;
        }
        desc = start;
        with_setting(&desc, which, which->kind == WHOLE ? wholes[i] : reals[i]);
        assert_bad_argument(owner->set(&desc), which->name);
    }
}

static void settings_are_as_documented_in_metres_and_centimetres(void **state) {
    (void)state;
    for (int centimetres = 0; centimetres < 2; centimetres++) {
        open_with_one_of_each(centimetres ? 100 : 1);
        for (const struct owner *owner = owners; owner < owners + COUNT_OF(owners); owner++) {
            for (size_t i = 0; i < owner->count; i++) {
                check_setting(owner, &owner->settings[i]);
            }
        }
        tour_close(&tour);
    }
}

static void a_later_header_works_until_it_uses_a_later_setting(void **state) {
    (void)state;
    TOUR_CALL(&tour, route_link_set(&(any_desc){.route_link = cai_default_route_link_desc(world)}));
    for (const struct owner *owner = owners; owner < owners + COUNT_OF(owners); owner++) {
        any_desc room[2];
        unsigned char *tail = (unsigned char *)room + owner->size;
        memset(room, 0xEE, sizeof room);
        assert_int_equal(owner->init(room, owner->size + 8), CAI_OK);
        assert_memory_equal(tail, "\0\0\0\0\0\0\0\0\xEE", 9);
        if (owner->get) {
            tail[7] = 1;
            assert_int_equal(owner->get(room), CAI_OK);
        }
        assert_int_equal(room->struct_size, owner->size + 8);
        assert_memory_equal(tail, "\0\0\0\0\0\0\0\0\xEE", 9);
        assert_int_equal(owner->set(room), CAI_OK);

        hash_before = tour_hash(&tour);
        tail[7] = 1;
        assert_refused(owner->set(room), CAI_ERROR_NEWER_VERSION, "struct_size");
        const uint32_t bad_sizes[] = {0, 8, UINT32_MAX};
        for (size_t i = 0; i < COUNT_OF(bad_sizes); i++) {
            room->struct_size = bad_sizes[i];
            assert_bad_argument(owner->set(room), "struct_size");
            if (owner->get) {
                assert_bad_argument(owner->get(room), "struct_size");
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_are_as_documented_in_metres_and_centimetres),
        tour_test(a_later_header_works_until_it_uses_a_later_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
