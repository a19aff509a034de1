extends "../level.gd"


func test_the_valley_plays_to_its_end() -> void:
	var valley := add(load("res://valley/valley.tscn").instantiate())
	var falls := []
	valley.get_node("World").creature_event.connect(func(event: Dictionary) -> void:
		if event.type in [CreatureWorld3D.EVENT_FELL, CreatureWorld3D.EVENT_LOST]:
			falls.append(event))
	await until(valley.is_finished, 200.0, "the player gets to the end")
	await until(func() -> bool: return valley.herd.resting, 15.0, "the herd comes to rest")
	check_equal(valley.herd.member_count, 6, "the herd's size")
	check_equal(falls, [], "who fell or was lost")
	for member: Creature3D in valley.herd.get_members():
		check(member.global_position.distance_to(valley.get_node("Player").position) < 6.0, "each is with the player")


func test_one_zone_decides_who_survives_the_factory() -> void:
	var outcomes := []
	for flipped: bool in [false, true]:
		var factory := add(load("res://factory/factory.tscn").instantiate())
		if flipped:
			factory.flip_points()
		await until(factory.is_finished, 90.0, "all twelve come to an end")
		factory.survivors.sort()
		outcomes.append(factory.survivors)
		factory.free()
	outcomes.sort()
	check_equal(outcomes, [range(0, 12, 2), range(1, 12, 2)], "who survives")
