extends "../twin_level.gd"
## Each class does in 2D what it does in 3D.


func test_a_walker_turns_to_its_own_side_at_tiles() -> void:
	put_floor()
	var map := put_map()
	for y: int in range(-12, 12):
		set_block(map, 4, y)
	var left := put_creature(0, -2, {bias = Creature3D.BIAS_LEFT})
	var right := put_creature(0, 2, {bias = Creature3D.BIAS_RIGHT})
	await run(4.0)
	check(where(left).y < -4.0 and where(right).y > 4.0 and where(left).x < 3.71, "each takes its side")
	check(facing(left).is_equal_approx(plan(left.heading).normalized()), "the node faces its heading")


func test_a_turned_zone_and_a_modifier() -> void:
	put_floor()
	var world := put("CreatureWorld", {debug_draw = CreatureWorld3D.DEBUG_ZONES})
	var events := record(world.creature_event)
	var trap := put("CreatureZone", {role = CreatureZone3D.ROLE_TRAP, position = at(5, 0), size = at(8, 0.2, 2)})
	trap.rotation = PI / 4.0 if flat else Vector3(0, -PI / 4.0, 0)
	var victim := put_creature(0, 2)
	var modifier := make("CreatureModifier", {override_direction = true, direction = at(0, -1)})
	put("CreatureZone", {shape = CreatureZone3D.SHAPE_SPHERE, radius = units(2.0), position = at(3, -10), modifier = modifier})
	var steered := put_creature(0, -10)
	await run(4.0)
	check_at(victim, Vector2(6.9, 2), 0.3, "the trapped one")
	check(facing(steered).y < -0.99, "the other goes the modifier's way")
	check(plan(events.back().position).distance_to(where(victim)) < 0.1, "the event has its position")


func test_a_follower_is_released_into_a_herd() -> void:
	put_floor()
	var target := put("Node")
	var herd := put("CreatureHerd", {target = target})
	var path := put("CreaturePath", {target = target, herd = herd, solved = true})
	for x: float in [0, 5, 10]:
		put("Marker", {position = at(x, 1)}, path)
	put("CreaturePathLink", {from = path.get_child(1), to = path.get_child(2), needs_on = ["bridge"]}, path)
	var creature := put_creature(0, 1, {path = path})
	await walk_to(target, 5.5, 0)
	await run(1.0)
	check_at(creature, Vector2(4, 1), 1.1, "short of the gate it")
	check(plan(path.project(at(2, 4)).point).is_equal_approx(Vector2(2, 1)), "a point is projected")
	path.set_level_event("bridge")
	await walk_to(target, 22, 0)
	await run(5.0)
	check(herd.get_members() == [creature] and creature.behaviour == Creature3D.BEHAVIOUR_HERD, "it joins")
	check(plan(herd.centre).distance_to(Vector2(20, 0)) < 1.0, "the herd is behind the target")


func test_a_chaser_and_its_saved_state() -> void:
	put_floor()
	var target := put("Node", {position = at(8, 0)})
	var chaser := put_creature(0, 0, {chase_target = target})
	var second := put_creature(0, 4, {chase_target = chaser, target_desired_distance = units(2.0)})
	await run(0.7)
	var state: Dictionary = chaser.get_creature_world().save_state()
	await run(4.0)
	var ends := [where(chaser), where(second)]
	check_near(ends[0].distance_to(Vector2(8, 0)), 0.9, 0.3, "its distance")
	check_near(ends[1].distance_to(ends[0]), 1.8, 0.5, "the distance of the one that chases it")
	chaser.walk()
	check(chaser.chase_target == null and chaser.behaviour == Creature3D.BEHAVIOUR_WALKER, "an order ends the chase")
	await run(1.0)
	chaser.get_creature_world().load_state(state)
	await run(4.0)
	check_equal([where(chaser), where(second)], ends, "the replay")
	var losses := record(chaser.orphaned)
	remove_child(target)
	await run(0.1)
	check(losses == [Creature3D.KIND_ACTOR] and chaser.behaviour == Creature3D.BEHAVIOUR_DIRECTED, "it stands without its target")
	add(target, {position = at(0, -5)})
	await until(func() -> bool: return where(chaser).distance_to(Vector2(0, -5)) < 1.2, 4.0, "it chases again")


func test_the_drop_down_shows_what_applies() -> void:
	var creature := make("Creature")
	var shown := func() -> Array:
		return creature.get_property_list().filter(func(property: Dictionary) -> bool:
			return property.usage & PROPERTY_USAGE_EDITOR and property.name in ["bias", "path", "herd", "chase_target"]
		).map(func(property: Dictionary) -> String: return property.name)
	check_equal(shown.call(), ["bias"], "what a walker shows")
	var changes := record(creature.property_list_changed)
	creature.herd = put("CreatureHerd")
	check(creature.behaviour == Creature3D.BEHAVIOUR_HERD and shown.call() == ["herd"] and changes.size() == 1, "a herd chooses it")
	creature.behaviour = Creature3D.BEHAVIOUR_CHASE
	check(creature.herd == null and shown.call() == ["chase_target"], "another choice lets go of the herd")
	creature.autostart = false
	creature.chase_target = put("Node")
	creature.chase_target = null
	check_equal(creature.behaviour, Creature3D.BEHAVIOUR_DIRECTED, "its behaviour without a target")
	creature.free()


func test_each_behaviour_survives_a_scene_file() -> void:
	for behaviour: String in ClassDB.class_get_enum_constants("Creature3D", "Behaviour"):
		var creature := make("Creature", {autostart = false, behaviour = ClassDB.class_get_integer_constant("Creature3D", behaviour)})
		var scene := PackedScene.new()
		scene.pack(creature)
		for copy: Node in [scene.instantiate(), creature.duplicate()]:
			check_equal(copy.behaviour, creature.behaviour, behaviour)
			copy.free()
		creature.free()


func test_a_creature_that_returns_to_the_tree_starts_afresh() -> void:
	put_floor()
	put("CreatureWorld")
	var creature := put_creature(0, 0)
	creature.target_position = at(0, 3)
	await run(2.0)
	check_near(where(creature).distance_to(Vector2(0, 3)), 0.9, 0.3, "the way that it leaves")
	remove_child(creature)
	await run(0.1)
	add_child(creature)
	await run(1.0)
	check(creature.behaviour == Creature3D.BEHAVIOUR_WALKER and creature.speed > 0.0, "it is a walker again")


func test_a_swarm_takes_orders_one_by_one() -> void:
	put_floor()
	var target := put("Node", {position = at(-15, 0)})
	var swarm := put("CreatureSwarm", {count = 4, spawn_size = at(4, 4), chase_target = target, mesh = QuadMesh.new()})
	var place := func(index: int) -> Vector2: return plan(swarm.get_creature_transform(index).origin)
	swarm.send_creature(0, at(10, 0), Creature3D.GAIT_RUN)
	swarm.remove_creature(1)
	swarm.stop_creature(2)
	await run(5.0)
	check(place.call(0).distance_to(Vector2(10, 0)) < 0.3 and place.call(2).length() < 3.5 and place.call(3).x < -13.0, "each does its own")
	var state: Dictionary = swarm.get_creature_world().save_state()
	check(swarm.add_creature(at(0, 9)) == 1 and swarm.add_creature(at(0, 11)) == 4 and swarm.count == 5, "free indices are used first")
	swarm.get_creature_world().load_state(state)
	check(swarm.living_count == 3 and not swarm.has_creature(1) and place.call(3).x < -13.0, "a state keeps the indices")
	var buffer: PackedFloat32Array = swarm.get_child(0, true).multimesh.buffer
	var stride := 12 if flat else 16
	check(buffer.slice(stride, 2 * stride).count(0.0) == stride and is_equal_approx(buffer[3], units(place.call(0).x)), "the removed one is not drawn")
	swarm.resume_creature(2)
	await until(func() -> bool: return place.call(2).x < -12.0, 5.0, "it chases again")
	expect("creature 1 was removed")
	swarm.stop_creature(1)
