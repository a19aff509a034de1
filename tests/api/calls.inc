/* Each call, with the arguments that follow its world. calls.c has the marks. */
#define ALL_CALLS(X) \
    OBJECT_CALLS(X, creature) \
    OBJECT_CALLS(X, actor) \
    OBJECT_CALLS(X, species) \
    OBJECT_CALLS(X, path) \
    OBJECT_CALLS(X, zone) \
    OBJECT_CALLS(X, herd) \
    X(cai_tick, spoilt_number(-0.01F, "seconds")) \
    X(cai_world_get_desc, PLACE(good.world)) \
    X(cai_world_set_desc, PLACE(good.world)) \
    X(cai_world_reserve, 100, spoilt_whole(100, UINT32_MAX, "events")) \
    X(cai_world_announce_change, POINT("low"), POINT("high")) \
    X(cai_world_shift_origin, POINT("offset")) \
    X(cai_world_get_ids, spoilt_whole(CAI_KIND_HERD, 7, "kind"), PLACE(out.number), 1, NULL) \
    X(cai_world_get_stats, PLACE(out.stats)) \
    X(cai_world_get_poses, PLACE(out.pose), spoilt_whole(sizeof out.pose, offsetof(cai_pose, velocity) - 4, "stride"), 1, NULL) \
    X(cai_world_get_events, 0, PLACE(out.event), spoilt_whole(sizeof out.event, offsetof(cai_event, collider) - 4, "stride"), 1, NULL) \
    X(cai_world_get_debug_lines, CAI_DEBUG_ALL, PLACE(out.line), STRIDE(out.line), 1, NULL) \
    X(cai_world_get_hash, PLACE(out.number)) \
    X(cai_world_save, NULL, 0, PLACE(out.number)) \
    X(cai_world_restore, spoilt_pointer(saved_world.bytes), saved_world.size) \
    X(cai_roam_desc_init, PLACE(good.roam), SIZE(good.roam)) \
    X(cai_creature_roam, HANDLE(creature), OPTIONAL_POINT("home"), &good.roam) \
    X(cai_patrol_desc_init, PLACE(good.patrol), SIZE(good.patrol)) \
    X(cai_creature_patrol, HANDLE(creature), PLACE(good.waypoint), spoilt_whole(1, 0, "count"), &good.patrol) \
    X(cai_noise_desc_init, PLACE(good.noise), SIZE(good.noise)) \
    X(cai_world_make_noise, PLACE(good.noise)) \
    X(cai_world_find_creatures, POINT("point"), spoilt_number(-1, "radius"), 1, PLACE(out.creature), 1, NULL) \
    X(cai_creature_get_percepts, HANDLE(creature), PLACE(out.percept), STRIDE(out.percept), 1, NULL) \
    X(cai_creature_flee, HANDLE(creature), spoilt_id(actor.id, "threat")) \
    X(cai_creature_investigate, HANDLE(creature), POINT("point")) \
    X(cai_creature_calm, HANDLE(creature)) \
    X(cai_creature_face, HANDLE(creature), OPTIONAL_POINT("point")) \
    X(cai_creature_watch, HANDLE(creature), OPTIONAL_TARGET) \
    X(cai_creatures_get_looks, STEERED, PLACE(out.vector), 1) \
    X(cai_route_query_init, PLACE(good.query), SIZE(good.query)) \
    X(cai_route_find, &good.query, POINT("from"), POINT("to"), PLACE(out.route), PLACE(out.corner), STRIDE(out.corner), 1, NULL) \
    X(cai_route_random_point, &good.query, POINT("from"), spoilt_number(-1, "range"), 1, PLACE(out.route)) \
    X(cai_route_learn, &good.query, POINT("from"), spoilt_number(-1, "range"), PLACE(out.whole)) \
    X(cai_creature_get_route, HANDLE(creature), PLACE(out.route), PLACE(out.corner), STRIDE(out.corner), 1, NULL) \
    X(cai_route_link_desc_init, PLACE(good.route_link), SIZE(good.route_link)) \
    X(cai_route_link_set, LINK_ID, PLACE(good.route_link)) \
    X(cai_route_link_get, LINK_ID, PLACE(good.route_link)) \
    X(cai_route_link_remove, LINK_ID) \
    X(cai_creature_finish_link, HANDLE(creature)) \
    X(cai_route_map_save, NULL, 0, PLACE(out.number)) \
    X(cai_route_map_load, spoilt_pointer(saved_map.bytes), saved_map.size) \
    X(cai_actor_create, PLACE(good.actor), PLACE(out.actor)) \
    X(cai_actor_move, HANDLE(actor), POINT("position")) \
    X(cai_actors_move, PLACE(actor), POINT("position"), 1) \
    X(cai_actor_teleport, HANDLE(actor), POINT("position")) \
    X(cai_species_create, PLACE(good.species), PLACE(out.species)) \
    X(cai_creature_create, PLACE(good.creature), PLACE(out.creature)) \
    X(cai_creature_walk, HANDLE(creature)) \
    X(cai_creature_follow, HANDLE(creature), HANDLE(path)) \
    X(cai_creature_join, HANDLE(creature), HANDLE(herd)) \
    X(cai_creature_go_to, HANDLE(creature), POINT("point"), GAIT) \
    X(cai_creature_go_near, HANDLE(creature), POINT("point"), GAIT, spoilt_number(-1, "stopping_distance")) \
    X(cai_creature_chase, HANDLE(creature), TARGET, GAIT, spoilt_number(-1, "stopping_distance")) \
    X(cai_creature_stop, HANDLE(creature)) \
    X(cai_creature_teleport, HANDLE(creature), POINT("position"), NULL) \
    X(cai_creature_push, HANDLE(creature), POINT("velocity")) \
    X(cai_creature_carry, HANDLE(creature), POINT("offset"), spoilt_number(-3.2F, "turn")) \
    X(cai_creature_throw, HANDLE(creature), POINT("velocity")) \
    X(cai_creature_get_ground, HANDLE(creature), PLACE(out.ground)) \
    X(cai_creature_get_status, HANDLE(creature), PLACE(out.status)) \
    X(cai_creatures_get_wanted_velocities, STEERED, PLACE(out.vector), 1) \
    X(cai_creatures_report_positions, STEERED, POINT("position"), 1) \
    X(cai_creatures_get_poses, STEERED, PLACE(out.pose), spoilt_whole(sizeof out.pose, offsetof(cai_pose, velocity) - 4, "stride"), 1) \
    X(cai_modifier_init, PLACE(good.modifier), SIZE(good.modifier)) \
    X(cai_creature_set_modifier, HANDLE(creature), SLOT, PLACE(good.modifier), spoilt_number(-2, "seconds")) \
    X(cai_creature_get_modifier, HANDLE(creature), SLOT, PLACE(good.modifier), NULL) \
    X(cai_creature_remove_modifier, HANDLE(creature), SLOT) \
    X(cai_creature_clear_modifiers, HANDLE(creature)) \
    X(cai_zone_create, PLACE(good.zone), NULL, PLACE(out.zone)) \
    X(cai_zone_get_modifier, HANDLE(zone), PLACE(good.modifier)) \
    X(cai_zone_set_modifier, HANDLE(zone), &good.modifier) \
    X(cai_path_create, PLACE(good.path), POINT("node"), 1, NULL, 0, PLACE(out.path)) \
    X(cai_path_set_level_event, HANDLE(path), spoilt_whole(63, 64, "level_event"), spoilt_whole(1, 2, "on")) \
    X(cai_path_set_solved, HANDLE(path), spoilt_whole(1, 2, "solved")) \
    X(cai_path_set_graph, HANDLE(path), POINT("node"), spoilt_whole(1, 0, "node_count"), NULL, 0) \
    X(cai_path_move_nodes, HANDLE(path), spoilt_whole(0, 6, "first"), POINT("position"), 1) \
    X(cai_path_get_nodes, HANDLE(path), PLACE(out.vector), 1, NULL) \
    X(cai_path_get_links, HANDLE(path), PLACE(out.link), 1, NULL) \
    X(cai_path_project, HANDLE(path), POINT("point"), PLACE(out.projection)) \
    X(cai_herd_create, PLACE(good.herd), PLACE(out.herd)) \
    X(cai_herd_go_to, HANDLE(herd), POINT("point"), GAIT) \
    X(cai_herd_recall, HANDLE(herd)) \
    X(cai_herd_set_offsets, HANDLE(herd), &(cai_offset){0, spoilt_number(-1001, "left")}, 1) \
    X(cai_herd_get_offsets, HANDLE(herd), PLACE(out.offset), 1, NULL) \
    X(cai_herd_get_members, HANDLE(herd), PLACE(out.creature), 1, NULL) \
    X(cai_herd_get_status, HANDLE(herd), PLACE(out.herd_status)) \
    X(cai_herd_preview_pattern, PLACE(good.herd), PLACE(out.offset), 1)
