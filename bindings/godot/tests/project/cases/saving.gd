extends "../level.gd"

const SCENE := "res://fixtures/version_1.tscn"


func _open() -> Node3D:
	get_tree().change_scene_to_file(SCENE)
	await run(0.03)
	return get_tree().current_scene


func _exit_tree() -> void:
	get_tree().unload_current_scene.call_deferred()


func _positions(scene: Node) -> Array[Vector3]:
	var positions: Array[Vector3] = [scene.get_node("Swarm").get_creature_transform(2).origin]
	for creature: Creature3D in scene.find_children("*", "Creature3D", true, false):
		positions.append(creature.global_position)
	return positions


func test_a_scene_of_1_0_opens_with_every_value() -> void:
	var scene := await _open()
	var stored := (load(SCENE) as PackedScene).get_state()
	for index: int in stored.get_node_count():
		var node := scene.get_node(stored.get_node_path(index))
		for at: int in stored.get_node_property_count(index):
			var property := stored.get_node_property_name(index, at)
			var value: Variant = stored.get_node_property_value(index, at)
			if value is NodePath:
				check_equal(node.get(property), node.get_node(value), property)
			elif value is float:
				check_near(node.get(property), value, 1e-6, property)
			elif value is not Resource and value is not Transform3D:
				check_equal(node.get(property), value, property)
	var resources := {"species": scene.get_node("Walker").species, "modifier": scene.get_node("Zone").modifier}
	for id: String in resources:
		var lines := _stored_lines(id)
		check(lines.size() >= 16, "the fixture has values for the " + id)
		for line: String in lines:
			var value: Variant = str_to_var(line.get_slice(" = ", 1))
			var opened: Variant = resources[id].get(line.get_slice(" = ", 0))
			check(is_equal_approx(opened, value) if value is float else opened == value, line)


func _stored_lines(id: String) -> PackedStringArray:
	return FileAccess.get_file_as_string(SCENE).get_slice('id="%s"]\n' % id, 1).get_slice("\n\n", 0).split("\n")


func test_a_run_continues_across_a_scene_reload() -> void:
	var scene := await _open()
	await lead(scene.get_node("Player"), Vector3(6, 0, 0))
	scene.get_node("Path").set_level_event("flood")
	scene.get_node("Walker").herd = scene.get_node("Herd")
	scene.get_node("Zone").modifier = with(CreatureModifier.new(), {override_speed_scale = true, speed_scale = 2.0})
	await lead(scene.get_node("Player"), Vector3(1, 0, 0))
	var player_position: Vector3 = scene.get_node("Player").position
	var bytes := var_to_bytes(scene.get_node("World").save_state())
	var when_saved := _positions(scene)
	await lead(scene.get_node("Player"), Vector3(0, 0, 6))
	var later := _positions(scene)

	scene = await _open()
	await run(0.1)
	scene.get_node("Player").position = player_position
	check_equal(scene.get_node("World").load_state(bytes_to_var(bytes)), OK, "the result")
	check_equal(_positions(scene), when_saved, "where they are on loading")
	check(scene.get_node("Path").is_level_event_on("flood") and scene.get_node("Walker").herd == scene.get_node("Herd"), "properties are back")
	check_equal(scene.get_node("Zone").modifier.speed_scale, 2.0, "the zone's modifier")
	await lead(scene.get_node("Player"), Vector3(0, 0, 6))
	check_equal(_positions(scene), later, "where they are later")


func test_loading_in_the_frame_that_rebuilds_the_scene_gives_the_same_replay() -> void:
	var scene := add(load(SCENE).instantiate())
	await lead(scene.get_node("Player"), Vector3(6, 0, 0))
	var player_position: Vector3 = scene.get_node("Player").position
	var state: Dictionary = scene.get_node("World").save_state()
	await lead(scene.get_node("Player"), Vector3(0, 0, 6))
	var later := _positions(scene)
	for world_survives: bool in [false, true]:
		if world_survives:
			add(CreatureZone3D.new(), {enabled = false, position = Vector3.UP * 50.0})
		scene.free()
		scene = add(load(SCENE).instantiate())
		scene.get_node("Player").position = player_position
		check_equal(scene.get_node("World").load_state(state), OK, "the result")
		await lead(scene.get_node("Player"), Vector3(0, 0, 6))
		check_equal(_positions(scene), later, "where they are later")


func test_nodes_that_are_missing_or_new() -> void:
	add_floor()
	var kept := add_creature({name = "Kept"})
	var gone := add_creature({name = "Gone", position = Vector3(3, 0, 0)})
	await run(1.0)
	var world := kept.get_creature_world()
	var state := world.save_state()
	var saved_position := kept.position
	gone.free()
	var newcomer := add_creature({name = "New", position = Vector3(6, 0, 0)})
	await run(1.0)
	var newcomer_position := newcomer.position
	check_equal(world.load_state(state), OK, "the result")
	check(kept.position == saved_position and newcomer.position == newcomer_position, "only the saved one goes back")
	await run(1.0)
	check(world.get_stats().creatures == 2 and kept.speed > 1.0 and newcomer.speed > 1.0, "both walk on")


func test_a_bad_state_changes_nothing() -> void:
	var world: CreatureWorld3D = (await _open()).get_node("World")
	var state := world.save_state()
	await run(1.0)
	var before := world.get_state_hash()
	for case: Array in [
		[{}, ERR_INVALID_DATA, "not from save_state()"],
		[state.merged({"version": 2}, true), ERR_FILE_UNRECOGNIZED, "later version"],
		[state.merged({"snapshot": state.snapshot.slice(0, 100)}, true), ERR_FILE_CORRUPT, "snapshot"],
	]:
		expect(case[2])
		check_equal(world.load_state(case[0]), case[1], "the result")
		check_equal(world.get_state_hash(), before, "the hash")


func test_a_state_of_version_1_opens() -> void:
	var scene := await _open()
	var file := FileAccess.open("res://fixtures/version_1.state", FileAccess.READ)
	scene.get_node("Player").position = file.get_var()
	var positions: Array = file.get_var()
	check_equal(scene.get_node("World").load_state(file.get_var()), OK, "the result")
	check_equal(_positions(scene), positions, "where they are")
	check(scene.get_node("Path").is_level_event_on("flood") and scene.get_node("Walker").herd == scene.get_node("Herd"), "properties are back")
	await lead(scene.get_node("Player"), Vector3(0, 0, 6))
	check(_positions(scene) != positions, "they go on")
