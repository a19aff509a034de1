/* Owner, field, kind, lowest, highest and default, as the headers state them. */

static const setting world_settings[] = {
    S(world, step_rate, NUMBER, 10, 240, 60)
    S(world, max_steps_per_tick, WHOLE, 1, 240, 8)
    S(world, flat, WHOLE, 0, 1, 0)
    S(world, raycast_thread_safe, WHOLE, 0, 1, 0)
    S(world, record_rays, WHOLE, 0, 1, 0)
    S(world, reserved, WHOLE, 0, 0, 0)
    S(world, route_ray_budget, WHOLE, 64, 1000000, 400)
    S(world, route_kilobytes, WHOLE, 1024, 4000000, 16384)
    S(world, has_kill_height, WHOLE, 0, 1, 0)
    S(world, kill_height, LENGTH, -100000, 100000, 0)
};

static const setting creature_settings[] = {
    S(creature, bias, WHOLE, 0, 2, 0)
    S(creature, steer_only, WHOLE, 0, 1, 0)
    S(creature, suspended, WHOLE, 0, 1, 0)
};

static const setting actor_settings[] = {
    S(actor, radius, LENGTH, 0.02, 20, 0.3)
    S(actor, height, LENGTH, 0.02, 100, 1.8)
    S(actor, reserved, WHOLE, 0, 0, 0)
};

static const setting species_settings[] = {
    S(species, radius, LENGTH, 0.02, 20, 0.3)
    S(species, height, LENGTH, 0.02, 100, 1.1)
    S(species, walk_speed, LENGTH, 0.01, 100, 2)
    S(species, run_speed, LENGTH, 0.01, 100, 5)
    S(species, acceleration, LENGTH, 0.1, 1000, 10)
    S(species, turn_rate, NUMBER, 0.1, 100, 3 * PI)
    S(species, step_height, LENGTH, 0, 100, 0.3)
    S(species, max_drop, LENGTH, 0, 100, 0.5)
    S(species, max_slope, NUMBER, 0, 1.4, PI / 4)
    S(species, gravity, LENGTH, 0.1, 1000, 9.81)
    S(species, avoid_ledges, WHOLE, 0, 1, 1)
    S(species, personality, NUMBER, 0, 1, 1)
    S(species, steering, WHOLE, 0, 1, 0)
    S(species, look_ahead, LENGTH, 0.01, 50, 0.3)
    S(species, fan_rays, WHOLE, 1, 8, 3)
    S(species, fan_range, LENGTH, 0.05, 100, 1.4)
    S(species, turn_snap, NUMBER, 0, PI / 2, 0)
    S(species, same_way_angle, NUMBER, 0, PI, PI / 4)
    S(species, wait_time, NUMBER, 0, 600, 0.75)
    S(species, wait_retries, WHOLE, 0, 1000, 3)
    S(species, centering, WHOLE, 0, 4, 0)
    S(species, centering_distance, LENGTH, 0, 100, 0.75)
    S(species, centering_dead_band, LENGTH, 0.001, 10, 0.04)
    S(species, centering_range, LENGTH, 0.1, 100, 3)
    S(species, obstacle_weight, NUMBER, 0, 1000, 4)
    S(species, creature_weight, NUMBER, 0, 1000, 2)
    S(species, goal_weight, NUMBER, 0, 1000, 1)
    S(species, jump_distance, LENGTH, 0, 100, 0)
    S(species, jump_height, LENGTH, 0, 100, 0)
    S(species, jump_drop, LENGTH, 0, 100, 0)
    S(species, sight_range, LENGTH, 0, 10000, 15)
    S(species, sight_angle, NUMBER, 0, 2 * PI, 2 * PI / 3)
    S(species, hearing_range, LENGTH, 0, 10000, 30)
    S(species, alarm_range, LENGTH, 0, 10000, 5)
    S(species, flee_distance, LENGTH, 0, 10000, 6)
    S(species, calm_time, NUMBER, 0, 600, 4)
    S(species, search_time, NUMBER, 0, 600, 4)
    S(species, neck_angle, NUMBER, 0, PI, 2)
    S(species, glance_angle, NUMBER, 0, PI, 0.9)
    S(species, reserved, WHOLE, 0, 0, 0)
};

static const setting path_settings[] = {
    S(path, solved, WHOLE, 0, 1, 0)
    S(path, safe_offset, LENGTH, 0, 1000, 2)
    S(path, queue_gap, LENGTH, 0, 100, 0.4)
    S(path, reach, LENGTH, 0.1, 100000, 8)
    S(path, end_margin, LENGTH, 0, 100000, 3)
    S(path, hysteresis, LENGTH, 0, 1000, 1)
    S(path, reserved, WHOLE, 0, 0, 0)
};

static const setting zone_settings[] = {
    S(zone, role, WHOLE, 0, 2, 0)
    S(zone, shape, WHOLE, 0, 1, 0)
    S(zone, half_size, LENGTH, 0, 100000, 1)
    S(zone, radius, LENGTH, 0, 100000, 1)
    S(zone, enabled, WHOLE, 0, 1, 1)
    S(zone, lasting, WHOLE, 0, 1, 0)
    S(zone, reserved, WHOLE, 0, 0, 0)
    S(zone, route_cost, NUMBER, 1, 1000, 1)
    S(zone, closed_to_routes, WHOLE, 0, 1, 0)
};

static const setting herd_settings[] = {
    S(herd, pattern, WHOLE, 0, 4, 0)
    S(herd, distance, LENGTH, 0, 100, 2)
    S(herd, spacing, LENGTH, 0.04, 100, 1)
    S(herd, min_delay, NUMBER, 0, 10, 0.05)
    S(herd, max_delay, NUMBER, 0, 10, 0.4)
    S(herd, lost_distance, LENGTH, 1, 1000, 25)
    S(herd, teleport_lost, WHOLE, 0, 1, 0)
    S(herd, graze_radius, LENGTH, 0, 100, 0)
    S(herd, graze_pause_time, NUMBER, 0, 600, 4)
};

static const setting modifier_settings[] = {
    S(modifier, overrides, WHOLE, 0, 127, 0)
    S(modifier, bias, WHOLE, 0, 2, 0)
    S(modifier, centering, WHOLE, 0, 4, 0)
    S(modifier, centering_distance, LENGTH, 0, 100, 0.75)
    S(modifier, speed_scale, NUMBER, 0.01, 20, 1)
    S(modifier, stand_still, WHOLE, 0, 1, 1)
    S(modifier, avoid_ledges, WHOLE, 0, 1, 1)
    S(modifier, tag, WHOLE, 256, 65535, 256)
};

static const setting route_link_settings[] = {
    S(route_link, two_way, WHOLE, 0, 1, 0)
    S(route_link, cost, LENGTH, 0, 100000, 0)
    S(route_link, teleports, WHOLE, 0, 1, 0)
};

static const setting roam_settings[] = {
    S(roam, radius, LENGTH, 0, 10000, 10)
    S(roam, pause_time, NUMBER, 0, 600, 4)
    S(roam, speed_scale, NUMBER, 0.05, 1, 0.5)
    S(roam, flocking, NUMBER, 0, 1, 0.5)
};

static const setting patrol_settings[] = {
    S(patrol, mode, WHOLE, 0, 2, 0)
    S(patrol, gait, WHOLE, 1, 2, 1)
    S(patrol, end_wait_time, NUMBER, 0, 100000, 0)
    S(patrol, reserved, WHOLE, 0, 0, 0)
};

static const setting noise_settings[] = {
    S(noise, range, LENGTH, 0, 10000, 10)
};

static const setting query_settings[] = {
    S(query, max_rays, WHOLE, 64, UINT32_MAX, 0)
};
