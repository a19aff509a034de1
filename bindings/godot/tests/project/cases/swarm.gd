extends "../level.gd"


func test_walks_and_fills_its_multimesh() -> void:
	add_room(40.0)
	var swarm: CreatureSwarm3D = add(CreatureSwarm3D.new(), {count = 300, mesh = BoxMesh.new(), spawn_size = Vector3(36, 0, 36)})
	var events := record(swarm.creature_event)
	var start := swarm.get_creature_transform(7).origin
	await run(3.0)
	var multimesh: MultiMesh = swarm.get_child(0, true).multimesh
	var buffer := multimesh.buffer
	check(swarm.get_creature_transform(7).origin != start, "they move")
	check(events.any(func(event: Dictionary) -> bool: return event.type == CreatureWorld3D.EVENT_TURNED and event.index > 0), "it tells of turns")
	for index: int in swarm.count:
		var at := swarm.get_creature_transform(index).origin
		check(absf(at.x) < 20.0 and absf(at.z) < 20.0 and multimesh.custom_aabb.has_point(at), "each stays in the room")
		check_equal(Vector3(buffer[index * 16 + 3], buffer[index * 16 + 7], buffer[index * 16 + 11]), at, "what is drawn")
		check_equal(int(buffer[index * 16 + 14]), swarm.get_creature_state(index), "the state for the shader")
	swarm.count = 20
	await run(0.1)
	check(multimesh.instance_count == 20 and swarm.get_creature_world().get_stats().creatures == 20, "the count is live")


func test_joins_a_herd_and_takes_orders() -> void:
	add_floor()
	var herd := add_herd(add(Node3D.new(), {position = Vector3(0, 0, -8)}), 1)
	var swarm: CreatureSwarm3D = add(CreatureSwarm3D.new(), {count = 30, herd = herd, spawn_size = Vector3(8, 0, 8)})
	await run(0.5)
	check(herd.member_count == 31 and herd.get_members().size() == 1, "the herd counts them")
	swarm.herd = null
	swarm.teleport_creature(3, Vector3(30, 0, 0))
	swarm.push_creature(3, Vector3(0, 0, 1))
	check_equal(swarm.get_creature_transform(3).origin, Vector3(30, 0, 0), "the teleported one")
	check_equal(herd.member_count, 1, "the herd's size")
	expect("index is 30, but the swarm has 30 creatures")
	swarm.get_creature_state(30)
