extends "../level.gd"


func _add_deck(body: StaticBody3D) -> Creature3D:
	add(body, {position = Vector3.DOWN * 0.25})
	add(CollisionShape3D.new(), {shape = with(BoxShape3D.new(), {size = Vector3(8, 0.5, 8)})}, body)
	return add_creature({autostart = false, position = Vector3(2, 0, 0)})


func test_lifts_ferries_and_turntables() -> void:
	for motion: Array in [[Vector3(0, 1.5, 0), 0.0], [Vector3(0, -1.5, 0), 0.0], [Vector3(2, 0, 1), 0.0], [Vector3.ZERO, 0.7]]:
		for deck: StaticBody3D in [AnimatableBody3D.new(), StaticBody3D.new()]:
			var rider := _add_deck(deck)
			var falls := record(rider.fell)
			await run(1.0)
			for frame: int in 180:
				await get_tree().physics_frame
				deck.transform = Transform3D(Basis(Vector3.UP, motion[1] * frame / 60.0), Vector3.DOWN * 0.25 + motion[0] * frame / 60.0)
			check(rider.floor_collider == deck and rider.speed == 0.0, "it stands on the deck")
			await run(0.2)
			var what := "on a %s that moves by %s" % [deck.get_class(), motion]
			check_near(deck.to_local(rider.position).distance_to(Vector3(2, 0.25, 0)), 0.0, 0.08, "its drift " + what)
			check(falls.is_empty() and rider.basis.z.dot(deck.basis.z) > 0.99, "it keeps its feet and heading " + what)
			rider.free()
			deck.free()


func test_a_belt_that_is_switched_on() -> void:
	var belt := StaticBody3D.new()
	var rider := _add_deck(belt)
	await run(1.0)
	belt.constant_linear_velocity = Vector3(-2, 0, 0)
	await run(2.0)
	check_near(rider.position.x, -2.0, 0.15, "where it is carried")
	check_equal(rider.platform_velocity, Vector3(-2, 0, 0), "its floor's velocity")


func test_a_child_of_a_ferry_is_carried_once() -> void:
	var ferry := AnimatableBody3D.new()
	var rider := _add_deck(ferry)
	rider.reparent(ferry)
	await run(1.0)
	for frame: int in 120:
		await get_tree().physics_frame
		ferry.position.x = frame / 60.0
	await run(0.2)
	check_near(rider.position.x, 2.0, 0.08, "its place on the deck")


func test_the_kill_height() -> void:
	add(CreatureWorld3D.new(), {has_kill_height = true, kill_height = -3.0})
	var creature := add_creature()
	var falls := record(creature.fell_out_of_world)
	await run(0.6)
	check(falls.is_empty(), "above it nothing is said")
	await run(1.0)
	check_equal(falls.size(), 1, "the number of signals")
