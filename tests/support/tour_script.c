/* What happens in each frame of the tour. */
#include "tour.h"

#define DOOR_OPENS 250
#define DOOR_SHUTS 900

static cai_creature creature(test_tour *tour, uint32_t nth) {
    return (cai_creature){tour_id(tour, CAI_KIND_CREATURE, nth)};
}

static void build_level(test_level *level, bool door_open) {
    level->count = 0;
    level->last_piece = 0;
    level_floor(level, xz(-16, -16), xz(16, 16));
    level_room(level, xz(-15, -15), xz(15, 15));
    level_wall(level, xz(0, -15), xz(0, -10));
    level_wall(level, xz(0, -6), xz(0, 15));
    level_piece door = level_wall(level, xz(0, -10), xz(0, -6));
    if (door_open) {
        level_remove(level, door);
    }
    level_post(level, xz(-3, 2), 0.5F);
    level_box(level, xz(-9, 12), xyz(-6, 0.2F, 15));
    level_ramp(level, xz(4, 8), xyz(9, 1.5F, 12));
    level_box(level, xz(9, 8), xyz(13, 1.5F, 12));
}

/* Through the door, round the far room and back, with a rest at the end. */
static cai_vec3 player_position(uint32_t frame) {
    const cai_vec3 stops[] = {xz(-9, -7), xz(-7, -8), xz(-2, -8), xz(4, -8), xz(9, -2),
                              xz(4, -8),  xz(-3, -8), xz(-9, -7), xz(-9, -7)};
    const uint32_t leg = TOUR_LAP / (COUNT_OF(stops) - 1);
    const cai_vec3 *from = &stops[frame / leg];
    return plus(from[0], times(minus(from[1], from[0]), (float)(frame % leg) / (float)leg));
}

static void handle_creatures(test_tour *tour) {
    cai_world *world = tour->world;
    cai_modifier modifier = cai_default_modifier(world);
    modifier.overrides = CAI_OVERRIDE_STAND_STILL | CAI_OVERRIDE_TAG;
    modifier.tag = 300;
    TOUR_CALL(tour, cai_creature_set_modifier(world, creature(tour, 3), 1, &modifier, 2));
    modifier.overrides = CAI_OVERRIDE_DIRECTION | CAI_OVERRIDE_AVOID_LEDGES;
    modifier.direction = xz(0, -1);
    TOUR_CALL(tour, cai_creature_set_modifier(world, creature(tour, 4), 3, &modifier, CAI_UNTIL_REMOVED));
    const cai_vec3 east = xz(3, 0);
    TOUR_CALL(tour, cai_creature_push(world, creature(tour, 7), &east));
    TOUR_CALL(tour, cai_creature_carry(world, creature(tour, 8), &(cai_vec3){0.01F, 0, 0}, 0.25F));
    TOUR_CALL(tour, cai_creature_teleport(world, creature(tour, 9), &(cai_vec3){6, 2, -12}, &east));
    TOUR_CALL(tour,
              cai_creature_go_to(world, creature(tour, TOUR_DIRECTED), &(cai_vec3){11, 0, 3}, CAI_GAIT_RUN));
}

static void recall_creatures(test_tour *tour) {
    cai_world *world = tour->world;
    cai_path path = {tour_id(tour, CAI_KIND_PATH, 0)};
    TOUR_CALL(tour, cai_path_set_solved(world, path, 0));
    TOUR_CALL(tour, cai_creature_follow(world, creature(tour, TOUR_FOLLOWERS), path));
    TOUR_CALL(tour, cai_creature_join(world, creature(tour, 5), (cai_herd){tour_id(tour, CAI_KIND_HERD, 0)}));
    TOUR_CALL(tour, cai_creature_walk(world, creature(tour, TOUR_MEMBERS)));
    TOUR_CALL(tour, cai_creature_stop(world, creature(tour, TOUR_DIRECTED)));
    TOUR_CALL(tour, cai_creature_remove_modifier(world, creature(tour, 4), 3));
    TOUR_CALL(tour, cai_creature_clear_modifiers(world, creature(tour, 6)));
    TOUR_CALL(tour, cai_world_shift_origin(world, &(cai_vec3){0.0078125F, 0, 0}));
    TOUR_CALL(tour, cai_world_shift_origin(world, &(cai_vec3){-0.0078125F, 0, 0}));
}

/* Reads an object's settings, changes them and writes them back. */
#define RETUNE(tour, kind, code, change)                                                                     \
    do {                                                                                                     \
        cai_##kind handle = {tour_id(tour, code, 0)};                                                        \
        cai_##kind##_desc desc = {.struct_size = sizeof desc};                                               \
        TOUR_CALL(tour, cai_##kind##_get_desc((tour)->world, handle, &desc));                                \
        (void)(change);                                                                                      \
        TOUR_CALL(tour, cai_##kind##_set_desc((tour)->world, handle, &desc));                                \
    } while (0)

static void retune(test_tour *tour) {
    RETUNE(tour, species, CAI_KIND_SPECIES, desc.fan_rays = desc.fan_rays % 8 + 1);
    RETUNE(tour, herd, CAI_KIND_HERD, desc.pattern = (desc.pattern + 1) % CAI_PATTERN_CUSTOM);
    RETUNE(tour, zone, CAI_KIND_ZONE, desc.half_size.x = 4 - desc.half_size.x);
    RETUNE(tour, path, CAI_KIND_PATH, desc.safe_offset = 3.5F - desc.safe_offset);
    RETUNE(tour, actor, CAI_KIND_ACTOR, desc.height = 3 - desc.height);
    RETUNE(tour, creature, CAI_KIND_CREATURE, desc.bias = (desc.bias + 1) % 3);
    cai_path path = {tour_id(tour, CAI_KIND_PATH, 0)};
    const cai_vec3 nodes[] = {xz(-12, -9), xz(-9, -10), xz(-6, -9), xz(-4, -9), xz(-2, -9), xz(3, -9)};
    TOUR_CALL(tour, cai_path_set_graph(tour->world, path, nodes, COUNT_OF(nodes), NULL, 0));
    TOUR_CALL(tour, cai_path_move_nodes(tour->world, path, 1, &(cai_vec3){-9, 0, -11}, 1));
    TOUR_CALL(tour, cai_zone_set_modifier(tour->world, (cai_zone){tour_id(tour, CAI_KIND_ZONE, 1)}, NULL));
}

/* Leaves free slots behind, and a creature whose herd is gone. */
static void come_and_go(test_tour *tour) {
    cai_world *world = tour->world;
    cai_herd_desc herd_desc = cai_default_herd_desc(world);
    cai_creature_desc desc = cai_default_creature_desc(world);
    desc.position = xz(12, -12);
    cai_creature guest;
    TOUR_CALL(tour, cai_herd_create(world, &herd_desc, &desc.herd));
    TOUR_CALL(tour, cai_creature_create(world, &desc, &guest));
    TOUR_CALL(tour, cai_creature_join(world, creature(tour, TOUR_DIRECTED), desc.herd));
    TOUR_CALL(tour, cai_creature_destroy(world, guest));
    TOUR_CALL(tour, cai_herd_destroy(world, desc.herd));
}

static void act(test_tour *tour, uint32_t frame) {
    cai_path path = {tour_id(tour, CAI_KIND_PATH, 0)};
    if (frame == DOOR_OPENS) {
        TOUR_CALL(tour,
                  cai_world_announce_change(tour->world, &(cai_vec3){0, 0, -10}, &(cai_vec3){0, 3, -6}));
        TOUR_CALL(tour, cai_path_set_level_event(tour->world, path, 0, 1));
        TOUR_CALL(tour, cai_path_set_solved(tour->world, path, 1));
    } else if (frame == 100) {
        come_and_go(tour);
    } else if (frame == TOUR_BUSY_FRAME - 10) {
        handle_creatures(tour);
    } else if (frame == 700) {
        retune(tour);
    } else if (frame == 1000) {
        recall_creatures(tour);
    }
}

static void move_steered_body(test_tour *tour) {
    cai_creature steered = creature(tour, TOUR_STEERED);
    cai_creature_desc desc = {.struct_size = sizeof desc};
    cai_vec3 velocity;
    TOUR_CALL(tour, cai_creature_get_desc(tour->world, steered, &desc));
    TOUR_CALL(tour, cai_creatures_get_wanted_velocities(tour->world, &steered, &velocity, 1));
    cai_vec3 position = plus(desc.position, times(velocity, tour->tick));
    TOUR_CALL(tour, cai_creatures_report_positions(tour->world, &steered, &position, 1));
}

void tour_digest_events(test_tour *tour) {
    uint32_t total = 0;
    cai_world_get_events(tour->world, 0, NULL, sizeof(cai_event), 0, &total);
    for (uint32_t i = 0; i < total; i++) {
        cai_event event;
        cai_world_get_events(tour->world, i, &event, sizeof event, 1, NULL);
        const uint64_t words[] = {
            event.type,     event.value,  event.step, event.creature.id, event.source_user_data,
            event.collider, event.subject};
        for (size_t w = 0; w < COUNT_OF(words); w++) {
            tour->event_digest = tour->event_digest * 1000003 + words[w];
        }
        tour->event_types |= 1U << event.type;
    }
}

void tour_play(test_tour *tour, uint32_t first, uint32_t end) {
    for (uint32_t count = first; count < end; count++) {
        uint32_t frame = count % TOUR_LAP;
        build_level(&tour->level, frame >= DOOR_OPENS && frame < DOOR_SHUTS);
        tour_build_for_guests(&tour->level, frame);
        act(tour, frame);
        tour_host_guests(tour, frame);
        move_steered_body(tour);
        cai_vec3 player = player_position(frame);
        TOUR_CALL(tour, cai_actor_move(tour->world, (cai_actor){tour_id(tour, CAI_KIND_ACTOR, 0)}, &player));
        TOUR_CALL(tour, cai_tick(tour->world, tour->tick));
        tour_digest_events(tour);
    }
}
