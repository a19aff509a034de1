extends "../level.gd"


func test_is_made_on_demand_and_yields_to_a_placed_one() -> void:
	add_floor()
	var creature := add_creature()
	var made := creature.get_creature_world()
	await run(0.5)
	check(made.is_inside_tree() and get_child_count() == 2, "it is a hidden node of the scene")
	var placed: CreatureWorld3D = add(CreatureWorld3D.new())
	add(CreatureWorld3D.new())
	await run(1.0)
	check(creature.get_creature_world() == placed and not is_instance_valid(made), "the first placed one takes over")
	var before := creature.position.z
	await run(1.0)
	check_near(before - creature.position.z, 2.0, 0.001, "the way in a second, ticked once")


func test_each_viewport_has_its_own() -> void:
	var inner := add_creature({}, add(SubViewport.new(), {own_world_3d = true}))
	add_floor()
	var outer := add_creature()
	await run(1.0)
	check(inner.get_creature_world() != outer.get_creature_world(), "the worlds differ")
	check(inner.position.y < -1.0 and absf(outer.position.y) < 0.01, "only one has a floor")


func test_seed_decides_the_run() -> void:
	add_room(6.0)
	var hashes: Array[int] = []
	for seed_value: int in [5, 5, 6]:
		var scene := add(Node3D.new())
		var world: CreatureWorld3D = add(CreatureWorld3D.new(), {seed = seed_value}, scene)
		add(CreatureSwarm3D.new(), {count = 8, spawn_size = Vector3(4, 0, 4)}, scene)
		await run(3.0)
		hashes.append(world.get_state_hash())
		scene.free()
	check(hashes[0] == hashes[1] and hashes[1] != hashes[2], "the hashes are %s" % [hashes])


func test_masks_choose_the_level() -> void:
	add_floor()
	add_box(Vector3(0, 1, -2), Vector3(60, 2, 1)).collision_layer = 2
	add(CreatureWorld3D.new(), {collision_mask = 3})
	var seeing := add_creature()
	var blind := add_creature({ray_mask = 1, position = Vector3(10, 0, 0)})
	await run(3.0)
	check(seeing.position.z > -1.5 and blind.position.z < -4.0, "only one meets the wall")


func test_budget_flat_and_stats() -> void:
	add_room(20.0)
	var world: CreatureWorld3D = add(CreatureWorld3D.new(), {ray_budget = 32, flat = true, step_rate = 30.0})
	add(CreatureSwarm3D.new(), {count = 200, spawn_size = Vector3(18, 0, 18)})
	await run(2.0)
	var stats := world.get_stats()
	check_near(stats.steps, 60.0, 2.0, "the steps")
	check(stats.ground_rays == 0 and stats.deferred_rays > 0 and stats.wall_rays + stats.steer_rays <= 32 * stats.steps, "the rays are %s" % stats)


func test_events_and_debug_lines() -> void:
	add_floor()
	var world: CreatureWorld3D = add(CreatureWorld3D.new(), {debug_draw = CreatureWorld3D.DEBUG_BODIES | CreatureWorld3D.DEBUG_RAYS})
	var zone: CreatureZone3D = add(CreatureZone3D.new(), {position = Vector3(0, 0, -2)})
	var creature := add_creature()
	var events := record(world.creature_event)
	await run(1.0)
	var event: Dictionary = events.front()
	check(event.type == CreatureWorld3D.EVENT_ZONE_ENTERED and event.creature == creature and event.zone == zone, "the event is %s" % event)
	var mesh: Mesh = world.find_children("*", "MeshInstance3D", false, false).front().mesh
	check(mesh.get_aabb().grow(0.1).has_point(creature.position), "lines are drawn round the creature")
	world.debug_draw = 0
	await run(0.1)
	check_equal(mesh.get_surface_count(), 0, "what is drawn when off")


func test_announced_change() -> void:
	var ground := add_floor()
	var creature := add_creature({autostart = false})
	await run(2.0)
	ground.free()
	creature.get_creature_world().announce_change(AABB(Vector3.ONE, -2.0 * Vector3.ONE))
	await run(0.1)
	check_equal(creature.state, Creature3D.STATE_FALLING, "its state")


func test_origin_shift() -> void:
	add_floor()
	var target: Node3D = add(Node3D.new())
	var herd := add_herd(target, 3)
	var losses := record(herd.creature_lost)
	await lead(target, Vector3(0, 0, -5))
	position.x += 1000.0
	herd.get_members()[0].get_creature_world().shift_origin(Vector3(1000, 0, 0))
	await lead(target, Vector3(0, 0, -5))
	check(losses.is_empty() and herd.get_members()[0].position.distance_to(target.position) < 6.0, "the herd moves with the level")
