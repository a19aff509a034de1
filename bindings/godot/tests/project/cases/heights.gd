extends "../level.gd"
## Ways up, down and over, which only 3D has.


func test_a_species_jumps_gaps_and_ledges() -> void:
	add_box(Vector3(0, -0.5, 0), Vector3(6, 1, 6))
	add_box(Vector3(7.5, -0.5, 0), Vector3(6, 1, 6))
	add_box(Vector3(9, 0.5, 0), Vector3(3, 1, 6))
	var target := add(Node3D.new(), {position = Vector3(9.5, 1, 0)})
	var walker := add_creature({chase_target = target, position = Vector3(0, 0, 2)})
	var jumper := add_creature({chase_target = target})
	with(jumper.species, {jump_distance = 2.0, jump_height = 1.2, jump_drop = 1.2})
	var jumps := record(jumper.took_off)
	await until(jumper.is_target_reached, 10.0, "it arrives")
	check(jumps.size() == 2 and is_equal_approx(jumper.position.y, 1.0), "it has jumped twice")
	check(walker.position.x < 3.0 and not walker.is_target_reachable(), "one that cannot jump stays behind")


func test_a_ladder_is_climbed_outside_the_wall() -> void:
	add_floor(12.0)
	add_box(Vector3(4, 1.5, 0), Vector3(4, 3, 4))
	add(CreatureRouteLink3D.new(), {position = Vector3(1.5, 0, 0), end_position = Vector3(1.2, 3, 0)})
	var climber := add_creature()
	for goal: Vector3 in [Vector3(5, 3, 0), Vector3(-2, 0, 0)]:
		climber.go_to(goal)
		var heights := {}
		var inside := false
		for frame: int in 420:
			await get_tree().process_frame
			heights[roundi(climber.position.y)] = true
			inside = inside or AABB(Vector3(2, 0, -2), Vector3(4, 2.99, 4)).has_point(climber.position)
		check(climber.position.distance_to(goal) < 0.3 and heights.size() == 4 and not inside, "it climbs to %s" % goal)


func test_a_herd_is_fetched_to_a_player_who_jumped_on_a_block() -> void:
	add_floor()
	add_box(Vector3(0, 1, -22), Vector3(40, 2, 36))
	var player := add_character(Vector3.ZERO)
	var herd := add_herd(player, 5, {teleport_lost = true})
	await lead(player, Vector3(0, 0, -3))
	await lead(player, Vector3(0, 2.2, 0), 5.0)
	await lead(player, Vector3(0, 0, -1.6), 4.0)
	await lead(player, Vector3(0, -0.2, 0))
	await lead(player, Vector3(0, 0, -12))
	var is_near := func(member: Creature3D) -> bool: return member.position.y > 1.9 and member.position.distance_to(player.position) < 7.0
	await until(func() -> bool: return herd.get_members().all(is_near), 15.0, "all are fetched")
