extends "../twin_level.gd"


func test_a_moving_wall_pushes() -> void:
	put_floor()
	for type: String in ["AnimatableBody", "StaticBody"]:
		var wall := put_wall(Vector2(-3, 0), Vector2(0.4, 10), type)
		var creature := put_creature(0, 0, {autostart = false})
		await run(1.0)
		for frame: int in 300:
			await get_tree().physics_frame
			wall.position = at(-3.0 + frame / 60.0, 0, 1)
		await run(0.2)
		check_at(creature, Vector2(2.55, 0), 0.15, "before a moving %s it" % type)
		creature.free()
		wall.free()


func test_a_fast_crate_is_felt_in_time() -> void:
	put_floor()
	for start: float in [-8.0, -8.35, -9.2]:
		var crate := put_wall(Vector2(start, 0), Vector2(0.5, 1), "AnimatableBody")
		var creature := put_creature(0, 0, {autostart = false})
		var least := INF
		await run(1.0)
		for frame: int in 120:
			await get_tree().physics_frame
			crate.position += at(0.1, 0)
			var gap := (where(creature) - where(crate)).abs() - Vector2(0.25, 0.5)
			least = minf(least, maxf(gap.x, gap.y))
		check(least > 0.05, "it stays outside the crate, by %f" % least)
		creature.free()
		crate.free()


func test_a_door_that_appears_just_ahead_holds() -> void:
	put_floor()
	for gap: float in [0.35, 0.1]:
		var creature := put_creature(0, 0)
		await run(1.0)
		var face_x := where(creature).x + gap
		var door := put_wall(Vector2(face_x + 1.0, 0), Vector2(2, 60))
		await run(2.0)
		check(where(creature).x < face_x - 0.29, "it stays on its side")
		creature.free()
		door.free()


func test_a_block_that_is_put_on_it_eases_it_out() -> void:
	put_floor()
	var map := put_map()
	var creatures := [put_creature(0.7, 0.5, {autostart = false}), put_creature(10.7, 0.5, {autostart = false})]
	await run(2.0)
	set_block(map, 0, 0)
	put_wall(Vector2(10.5, 0.5), Vector2.ONE)
	await run(1.5)
	for index: int in 2:
		var offset := (where(creatures[index]) - Vector2(10 * index + 0.5, 0.5)).abs()
		check_near(maxf(offset.x, offset.y), 1.0, 0.3, "its way from the block's middle")
