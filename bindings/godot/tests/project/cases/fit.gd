extends "../twin_level.gd"
## Pause, time, transforms and viewports.


func test_each_creature_follows_its_own_process_mode() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	put_floor()
	var paused := put_creature(0, 0, {}, add(Node.new(), {process_mode = PROCESS_MODE_PAUSABLE}))
	var states := record(paused.state_changed)
	await run(1.0)
	states.clear()
	get_tree().paused = true
	var before := where(paused)
	await run(0.5)
	check(where(paused) == before and states.is_empty(), "a pause of all stops the world, without a trace")
	var in_menu := put_creature(0, 5)
	await run(1.0)
	check(where(paused).distance_to(before) < 0.001 and where(in_menu).x > 1.0, "one that ignores the pause walks alone")
	get_tree().paused = false
	await run(1.0)
	check(where(paused).x > before.x + 1.5, "it goes on")


func test_a_disabled_scene_stops_only_its_own() -> void:
	var scene := add(Node.new(), {}, get_tree().root)
	put_floor()
	var first := put_creature(0, 0, {}, scene)
	var other := put_creature(0, 5)
	await run(0.5)
	scene.process_mode = PROCESS_MODE_DISABLED
	var before := [where(first), where(other)]
	await run(1.0)
	check_at(first, before[0], 0.001, "the disabled one")
	check_at(other, before[1] + Vector2(2, 0), 0.05, "the other")
	scene.free()


func test_any_time_scale() -> void:
	put_floor()
	var world := put("CreatureWorld")
	var creature := put_creature(-90, 0)
	await run(1.0)
	for time_scale: float in [20.0, 500.0]:
		Engine.time_scale = time_scale
		await run(0.02)
		var before := where(creature)
		await run(0.05)
		check_at(creature, before + Vector2(0.1 * time_scale, 0), 0.1, "at time scale %d it" % time_scale)
		world.load_state(world.save_state())
	Engine.time_scale = 1.0
	check(world.get_stats().dropped_steps == 0 and world.max_steps_per_tick == 8, "no step is dropped, and the setting stays")


func test_turning_the_node_does_not_stop_it() -> void:
	put_floor()
	var sent := put_creature(0, 0)
	var walker := put_creature(0, 5)
	var stander := put_creature(0, -5, {autostart = false})
	await run(0.1)
	sent.go_to(at(20, 0))
	for frame: int in 120:
		await get_tree().physics_frame
		face(sent, Vector2(4, 3) - where(sent))
		face(walker, Vector2.from_angle(frame * 0.004))
		face(stander, Vector2.from_angle(frame * 0.01))
	await get_tree().process_frame
	check_at(sent, Vector2(3.9, 0), 0.3, "the one that was sent")
	check(facing(sent).dot(Vector2.DOWN) > 0.95, "it is drawn as it was turned")
	check(walker.speed > units(1.9) and where(walker).y > 5.7, "the walker is steered")
	await run(0.5)
	check(facing(sent).x > 0.99 and facing(stander).dot(Vector2.from_angle(1.19)) > 0.999, "only the one that stands stays turned")


func test_a_moving_parent_carries_it() -> void:
	put_floor()
	var deck := put("Node")
	var creature := put_creature(0, 0, {}, deck)
	await walk_to(deck, 0, 4)
	check_at(creature, Vector2(3.8, 4), 0.25, "the walker")


func test_a_mirrored_creature_stays_so() -> void:
	put_floor()
	var mirror: Variant = Vector2(1, -1) if flat else Vector3(-1, 1, 1)
	var creatures := [put_creature(0, 0, {scale = mirror}), put_creature(0, 3), put_creature(0, 6, {rotates = false})]
	await run(0.5)
	creatures[1].scale = mirror
	creatures[2].scale.x = -1.0
	await run(1.0)
	for creature: Node in creatures:
		check(where(creature).x > 2.5 and is_equal_approx(creature.speed, units(2.0)), "it walks on")
	check(creatures[0].scale.is_equal_approx(mirror) and creatures[1].scale.is_equal_approx(mirror), "the scale is as it was set")
	check(facing(creatures[0]).x > 0.99 and creatures[2].scale.x == -1.0, "it faces ahead, and a sprite stays flipped")


func test_a_viewport_gets_a_world_of_its_own() -> void:
	var viewport: SubViewport = add(SubViewport.new(), {world_2d = get_viewport().world_2d})
	var scene := put("Node", {}, viewport)
	put_floor(scene)
	put_wall(Vector2(6, 0), Vector2(1, 40), "StaticBody", scene)
	var creature := put_creature(0, 0, {}, scene)
	var outside := put_creature(0, 5, {suspended = true})
	await run(0.5)
	viewport.own_world_3d = true
	viewport.world_2d = World2D.new()
	var falls := record(creature.fell)
	await run(4.0)
	check(falls.is_empty() and where(creature).x > 3.0 and where(creature).x < 5.3, "it finds its floor and walls")
	check(creature.get_creature_world() != outside.get_creature_world(), "the worlds differ")


func test_a_target_is_where_its_shape_is() -> void:
	put_floor()
	for case: Array in [[3.0, 0.0, 2.7], [1.0, PI / 2.0, 0.3]]:
		var scene := put("Node")
		var target := put("CharacterBody", {position = at(0, 0, case[2])}, scene)
		target.scale *= case[0]
		var shape := put("CollisionShape", {shape = make("CapsuleShape", {radius = units(0.3), height = units(1.8)})}, target)
		shape.rotation = case[1] if flat else Vector3(0, 0, case[1])
		var herd := put("CreatureHerd", {target = target}, scene)
		var losses := record(herd.creature_lost)
		var member := put_creature(-4, 0, {herd = herd}, scene)
		var chaser := put_creature(-4, 3, {chase_target = target, target_desired_distance = 0.0}, scene)
		for frame: int in 300:
			target.position.x += units(2.0) / 60.0
			await get_tree().process_frame
		await run(3.0)
		check(losses.is_empty() and where(member).distance_to(where(target)) < 5.0, "the herd follows")
		var reach := 0.3 + (2.7 if flat and case[0] > 1.0 else 0.9)
		check_near(where(chaser).distance_to(where(target)), reach + 0.2, 0.25, "the gap that its body leaves")
		scene.free()
