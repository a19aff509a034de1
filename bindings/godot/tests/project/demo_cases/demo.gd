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


func test_the_shepherd_pens_the_flock() -> void:
	var pasture := add(load("res://pasture/pasture.tscn").instantiate())
	await until(func() -> bool: return pasture.loose_sheep().is_empty(), 120.0, "all have been in the pen")
	var is_penned := func(sheep: Node3D) -> bool: return sheep.position.x > 12.0
	await until(func() -> bool: return pasture.get_node("Flock").get_children().all(is_penned), 30.0, "they stay there")


func test_a_guard_hears_digging_and_comes_through_the_hole() -> void:
	var heist := add(load("res://heist/heist.tscn").instantiate())
	var thief: CharacterBody3D = heist.get_node("Player")
	var guard: Creature3D = heist.get_node("Guard3")
	with(thief, {steered = true, position = Vector3(23.5, 0, 3.5)})
	await run(1.0)
	heist.dig_or_build(Vector3i(25, 0, 3))
	await until(func() -> bool: return guard.state == Creature3D.STATE_SEARCHING, 15.0, "it searches outside the sealed vault")
	check_equal(heist.catches, 0, "the catches")
	heist.dig_or_build(Vector3i(23, 0, 5))
	await until(func() -> bool: return heist.catches == 1, 15.0, "it comes in, and catches the thief")


func test_the_horde_reaches_the_player_and_keeps_out_of_walls() -> void:
	var horde := add(load("res://horde/horde.tscn").instantiate())
	var zombies: CreatureSwarm2D = horde.get_node("Zombies")
	var tiles: TileMapLayer = horde.get_node("Tiles")
	var in_walls := 0
	for second: int in 20:
		await run(1.0)
		horde.blast()
		for index: int in range(zombies.count).filter(zombies.has_creature):
			in_walls += int(tiles.get_cell_source_id(tiles.local_to_map(zombies.get_creature_transform(index).origin)) == horde.WALL)
	check(horde.shot > 10 and zombies.living_count > 80, "%d are shot, and %d left" % [horde.shot, zombies.living_count])
	check_equal(in_walls, 0, "how many were in a wall")
