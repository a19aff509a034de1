extends "../level.gd"


func _add_row_before_a_trap(count: int, parent: Node = self) -> CreatureZone3D:
	for index: int in count:
		add_creature({position = Vector3(index - count / 2.0, 0, 0)}, parent).add_to_group("row")
	return add(CreatureZone3D.new(), {role = CreatureZone3D.ROLE_TRAP, size = Vector3(200, 2, 1), position = Vector3(0, 0, -2)}, parent)


func test_handlers_free_and_spawn() -> void:
	add_floor(200.0)
	var trap := _add_row_before_a_trap(100)
	var stopped := record(trap.creature_stopped)
	trap.creature_stopped.connect(func(creature: Node3D) -> void:
		add_creature({position = creature.position + Vector3(0, 0, -5)})
		creature.free())
	await run(3.0)
	check_equal(stopped.size(), 100, "the number of signals")
	check(get_tree().get_node_count_in_group("row") == 0 and get_child(-1).position.z < -8.0, "the new ones walk")


func test_a_handler_frees_those_yet_to_be_told_of() -> void:
	add_floor()
	var trap := _add_row_before_a_trap(10)
	var stopped := record(trap.creature_stopped)
	trap.creature_stopped.connect(func(_creature: Node3D) -> void:
		for creature: Node in get_tree().get_nodes_in_group("row"):
			creature.free())
	await run(2.0)
	check_equal(stopped.size(), 1, "the number of signals")


func test_a_handler_frees_the_world() -> void:
	add_floor()
	var scene := add(Node3D.new())
	add(CreatureWorld3D.new(), {}, scene)
	_add_row_before_a_trap(10, scene)
	var survivor := add_creature({position = Vector3(10, 0, 0)})
	survivor.trapped.connect(scene.free.unbind(1))
	await run(2.0)
	check(not is_instance_valid(scene), "the scene is gone")
	survivor.walk()
	await run(2.0)
	check(survivor.position.z < -4.0, "a new world moves the survivor")


func test_reparenting_in_a_handler_keeps_the_state() -> void:
	add_floor()
	var pen: Node3D = add(Node3D.new(), {position = Vector3(5, 1, 5), rotation = Vector3(0, 2, 0)})
	var trap := _add_row_before_a_trap(3)
	var entries := record(trap.creature_entered)
	trap.creature_stopped.connect(func(creature: Node3D) -> void: creature.reparent(pen))
	await run(3.0)
	check(pen.get_child_count() == 3 and entries.size() == 3, "each enters once")
	check_equal(pen.get_child(0).state, Creature3D.STATE_TRAPPED, "its state")


func test_leaving_the_tree_and_coming_back() -> void:
	add_floor()
	var herd := add_herd(add(Node3D.new()), 2)
	await run(0.5)
	var creature := herd.get_members()[0]
	remove_child(creature)
	await run(0.1)
	check_equal(herd.member_count, 1, "the herd's size")
	add_child(creature)
	remove_child(herd)
	await run(0.1)
	check_equal(creature.behaviour, Creature3D.BEHAVIOUR_DIRECTED, "its behaviour without the herd")
	add_child(herd)
	await run(0.1)
	check_equal(herd.member_count, 2, "the herd's size")


func test_freeing_what_is_in_use() -> void:
	add_floor()
	var target := add_character(Vector3.ZERO)
	var herd := add_herd(target, 1)
	var member: Creature3D = get_child(-1)
	var path := add_path([Vector3(3, 0, 0), Vector3(3, 0, -20)], {target = target, herd = herd})
	var follower := add_creature({path = path, position = Vector3(3, 0, 0)})
	var member_losses := record(member.orphaned)
	var follower_losses := record(follower.orphaned)
	await lead(target, Vector3(0, 0, -6))
	for node: Node in [target, herd, path]:
		node.free()
		await run(1.0)
	check_equal(member_losses, [Creature3D.KIND_ACTOR, Creature3D.KIND_HERD], "what the member lost")
	check_equal(follower_losses, [Creature3D.KIND_ACTOR, Creature3D.KIND_PATH], "what the follower lost")
	check(member.herd == null and follower.path == null and member.speed == 0.0 and follower.speed == 0.0, "both stand")


func test_100_scene_reloads() -> void:
	get_tree().change_scene_to_file("res://fixtures/version_1.tscn")
	var objects: Array[float] = []
	var hashes := {}
	for reload: int in 100:
		await run(0.15)
		if reload % 2 == 0:
			hashes[get_tree().current_scene.get_node("World").get_state_hash()] = true
		else:
			get_tree().current_scene.get_node("World").free()
			await run(0.05)
		objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
		get_tree().reload_current_scene()
	await run(0.05)
	get_tree().unload_current_scene()
	check_equal(objects[99], objects[9], "the number of objects")
	check_equal(hashes.size(), 1, "the number of different runs")
