extends "../level.gd"


class Scripted extends Creature3D:
	var frames := 0

	func _physics_process(_delta: float) -> void:
		frames += 1


class ScriptedWorld extends CreatureWorld3D:
	func _physics_process(_delta: float) -> void:
		pass


func test_csg_floor() -> void:
	await _check_floor(with(CSGBox3D.new(), {use_collision = true, size = Vector3(8, 1, 8), position = Vector3.DOWN * 0.5}))


func test_grid_map_floor() -> void:
	var tiles := MeshLibrary.new()
	tiles.create_item(0)
	tiles.set_item_shapes(0, [with(BoxShape3D.new(), {size = Vector3(2, 2, 2)}), Transform3D.IDENTITY])
	var grid: GridMap = with(GridMap.new(), {mesh_library = tiles})
	for x: int in range(-2, 2):
		for z: int in range(-2, 2):
			grid.set_cell_item(Vector3i(x, -1, z), 0)
	await _check_floor(grid)


# Once with the world, and once as a part of a level that is added to a running one.
func _check_floor(ground: Node3D) -> void:
	for height: float in [0.0, 50.0]:
		var part: Node3D = add(Node3D.new(), {position = Vector3.UP * height})
		part.add_child(ground.duplicate())
		var creature := add_creature({}, part)
		var falls := record(creature.fell)
		var turns := record(creature.turned)
		await run(6.0)
		check(falls.is_empty() and absf(creature.position.y) < 0.01, "it never loses the floor")
		check(turns.size() in range(1, 6), "it turns at the edges, and only there")
	ground.free()


func test_own_colliders_are_no_walls() -> void:
	add_floor()
	var creatures: Array[Creature3D] = []
	for index: int in 3:
		creatures.append(add_creature({position = Vector3(0, 0, -1.5 * index)}))
		var body := add(AnimatableBody3D.new(), {sync_to_physics = false}, creatures[index])
		add(CollisionShape3D.new(), {shape = with(SphereShape3D.new(), {radius = 0.3}), position = Vector3(0, 0.3, -0.5)}, body)
	await run(3.0)
	for index: int in 3:
		check(creatures[index].position.distance_to(Vector3(0, 0, -1.5 * index - 5.7)) < 0.3, "it walks straight on")


func test_scripts_may_have_physics_process() -> void:
	add_floor()
	add(ScriptedWorld.new())
	var creature: Scripted = add(Scripted.new())
	await run(1.0)
	check(creature.frames >= 59 and creature.position.z < -1.0, "both the script and the creature run")


func test_pause_and_time_scale() -> void:
	add_floor()
	var creature := add_creature()
	await run(1.0)
	for scale_of_time: float in [0.0, 0.5, 3.0]:
		get_tree().paused = scale_of_time == 0.0
		Engine.time_scale = scale_of_time if scale_of_time > 0.0 else 1.0
		await run(0.05)
		var before := creature.position.z
		await run(1.0)
		check_near(before - creature.position.z, 2.0 * scale_of_time, 0.01, "the way at time scale %f" % scale_of_time)
	Engine.time_scale = 1.0


func test_a_scene_made_on_another_thread() -> void:
	var thread := Thread.new()
	thread.start(func() -> Node:
		return ResourceLoader.load("res://fixtures/version_1.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate())
	var scene := add(thread.wait_to_finish())
	await run(1.0)
	check(scene.get_node("Walker").speed > 0.0 and scene.get_node("Herd").member_count == 6, "it runs")


func test_duplicates_keep_their_settings() -> void:
	add_floor()
	var herd := add_herd(add(Node3D.new()), 1)
	var swarm: CreatureSwarm3D = add(CreatureSwarm3D.new(), {count = 3, herd = herd, mesh = BoxMesh.new()})
	await run(0.1)
	add(herd.get_members()[0].duplicate(), {position = Vector3(3, 0, 3)})
	var second_swarm := add(swarm.duplicate(), {position = Vector3(0, 0, 4)})
	await run(0.1)
	check(herd.member_count == 8 and second_swarm.get_child_count(true) == 1, "the copies join the herd")
