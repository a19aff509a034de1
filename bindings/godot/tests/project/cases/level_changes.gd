extends "../level.gd"
## What happens to the floor under a resting creature is noticed at once, with no word from a script.


func _check_falls_at_once(change: Callable, what: String) -> void:
	var creature := add_creature({autostart = false, position = Vector3(1, 0, 1)})
	await run(2.0)
	check(creature.resting and absf(creature.position.y) < 0.01, "it rests before " + what)
	change.call(creature.get_creature_world())
	await run(4.0 / 60.0)
	check_equal(creature.state, Creature3D.STATE_FALLING, "its state after " + what)
	for child: Node in get_children():
		child.free()
	await run(0.05)


func test_bodies() -> void:
	var changes: Dictionary[String, Callable] = {
		"free()": func(ground: Node3D) -> void: ground.free(),
		"queue_free()": func(ground: Node3D) -> void: ground.queue_free(),
		"a move": func(ground: Node3D) -> void: ground.position.x += 200.0,
		"a change of layer": func(ground: Node3D) -> void: ground.set("collision_layer", 2),
		"disabling a shape": func(ground: Node3D) -> void: ground.get_child(0).set_deferred("disabled", true),
		"resizing a shape": func(ground: Node3D) -> void: ground.get_child(0).shape.size = Vector3.ONE * 0.1,
	}
	for what: String in changes:
		var ground := add_floor()
		await _check_falls_at_once(func(_world: CreatureWorld3D) -> void: changes[what].call(ground), what)


func test_grid_map() -> void:
	var tiles := MeshLibrary.new()
	tiles.create_item(0)
	tiles.set_item_shapes(0, [with(BoxShape3D.new(), {size = Vector3(2, 2, 2)}), Transform3D.IDENTITY])
	var grid: GridMap = add(GridMap.new(), {mesh_library = tiles})
	for x: int in 10:
		grid.set_cell_item(Vector3i(x, -1, 0), 0)
	await _check_falls_at_once(func(_world: CreatureWorld3D) -> void: grid.set_cell_item(Vector3i(0, -1, 0), -1), "digging")


func test_csg() -> void:
	var ground := add(CSGBox3D.new(), {use_collision = true, size = Vector3(20, 1, 20), position = Vector3.DOWN * 0.5})
	await _check_falls_at_once(func(_world: CreatureWorld3D) -> void:
		add(CSGBox3D.new(), {operation = CSGShape3D.OPERATION_SUBTRACTION, size = Vector3.ONE * 6.0}, ground), "a hole")


func test_an_announcement_waits_for_the_engine() -> void:
	var shape: BoxShape3D = with(BoxShape3D.new(), {size = Vector3(20, 1, 20)})
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(body, shape.get_rid(), Transform3D(Basis(), Vector3.DOWN * 0.5))
	PhysicsServer3D.body_set_space(body, get_world_3d().space)
	await _check_falls_at_once(func(world: CreatureWorld3D) -> void:
		world.announce_change(AABB(Vector3.ZERO, Vector3.ONE * 2.0))
		get_tree().process_frame.connect(PhysicsServer3D.free_rid.bind(body), CONNECT_ONE_SHOT), "a late change")
