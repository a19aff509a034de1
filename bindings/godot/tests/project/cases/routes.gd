extends "../twin_level.gd"
## Routes, cost zones and links, set up by properties alone.


## A closed room of 6 m round a point of the plan.
func _put_cell(centre: Vector2) -> void:
	for side: Vector2 in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		put_wall(centre + side * 3.0, Vector2(6.4, 6.4) - side.abs() * 6.0)


## Its link leads from (-2, 0) to (2, 0), between two closed rooms.
func _put_cells(link_properties := {}) -> Node:
	put_floor()
	_put_cell(Vector2(-3.5, 0))
	_put_cell(Vector2(3.5, 0))
	return put("CreatureRouteLink", {start_position = at(-2, 0), end_position = at(2, 0)}.merged(link_properties))


func _ask(world: Node, method: String, arguments: Array) -> Variant:
	await get_tree().physics_frame  # As physics on its own thread requires.
	return world.callv(method, arguments)


func test_a_pet_finds_its_way_out_of_a_bay() -> void:
	put_floor()
	var map := put_map()
	for along: int in range(-4, 5):
		set_block(map, 3, along)
		set_block(map, along - 1, 4)
		set_block(map, along - 1, -4)
	var pet := put_creature(0, 0, {chase_target = put("Node", {position = at(7, 0)})})
	var arrivals := record(pet.target_reached)
	await until(func() -> bool: return pet.get_current_navigation_path().size() > 3, 2.0, "it knows the corners")
	check(pet.is_target_reachable() and not pet.is_navigation_finished(), "it is on its way")
	check(plan(pet.get_next_path_position()).x < -4.0 and pet.get_remaining_distance() > units(15.0), "the way leads back")
	check(plan(pet.get_final_position()).distance_to(Vector2(7, 0)) < 1.1, "the way ends at the target")
	await until(func() -> bool: return arrivals.size() == 1, 8.0, "it catches up")
	check_at(pet, Vector2(7, 0), 1.2, "it")


func test_digging_opens_a_way_and_building_closes_it() -> void:
	put_floor()
	var map := put_map()
	for along: int in range(-3, 4):
		for cell: Vector2i in [Vector2i(along, -3), Vector2i(along, 3), Vector2i(-3, along), Vector2i(3, along)]:
			set_block(map, cell.x, cell.y)
	var target := put("Node", {position = at(8, 0)})
	var pet := put_creature(0, 0, {chase_target = target})
	await until(func() -> bool: return not pet.is_target_reachable(), 5.0, "it finds no way out")
	set_block(map, -3, 0, false)
	await until(func() -> bool: return where(pet).x > 6.5, 10.0, "it leaves by the hole")
	set_block(map, -3, 0)
	set_block(map, 0, 3, false)
	target.position = at(0.5, 0.5)
	await until(func() -> bool: return where(pet).length() < 2.0, 10.0, "it comes back by another")


func test_zones_make_a_way_dear_or_close_it() -> void:
	put_floor()
	for setting: Dictionary in [{route_cost = 20.0}, {closed_to_routes = true}]:
		var swamp := put("CreatureZone", setting.merged({position = at(5, 0), size = at(4, 6, 2)}))
		var entries := record(put("CreatureZone", {size = at(3.4, 5.4, 2)}, swamp).creature_entered)
		var creature := put_creature(0, 0, {target_desired_distance = 0.0})
		creature.target_position = at(10, 0)
		await until(creature.is_target_reached, 8.0, "it arrives, with %s" % setting)
		check_equal(entries, [], "who went deeper than its edge, with %s" % setting)
		creature.free()
		swamp.free()


func test_creatures_cross_a_link_in_turn() -> void:
	var link := _put_cells({speed = units(4.0)})
	var entries := record(link.creature_entered)
	var target := put("Node", {position = at(5, 0)})
	var first := put_creature(-4, 0, {chase_target = target})
	var swarm := put("CreatureSwarm", {count = 1, chase_target = target, position = at(-5, 2), spawn_size = at(0, 0)})
	var details := record(first.link_reached)
	await until(func() -> bool: return where(first).x > -0.5, 6.0, "the first is half way")
	check(first.gait == Creature3D.GAIT_WALK and not first.is_navigation_finished(), "it is drawn walking")
	check_equal(details, [{owner = link, link_entry_position = at(-2, 0), link_exit_position = at(2, 0)}], "the details")
	var state: Dictionary = first.get_creature_world().save_state()
	await run(6.0)
	var ends := [where(first), plan(swarm.get_creature_transform(0).origin)]
	check(ends[0].x > 3.0 and ends[1].x > 3.0 and entries == [first, swarm], "both have crossed")
	first.get_creature_world().load_state(state)
	check_near(where(first).x, -0.5, 0.1, "where a saved rider is")
	await run(6.0)
	check_equal([where(first), plan(swarm.get_creature_transform(0).origin)], ends, "the replay")


func test_a_rider_can_be_moved_and_its_link_freed() -> void:
	var link := _put_cells()
	var rider := put_creature(-4, 0, {chase_target = put("Node", {position = at(5, 0)})})
	await until(func() -> bool: return where(rider).x > -1.0, 6.0, "it is on the link")
	rider.position = at(-5, 2)
	await run(0.05)
	check_at(rider, Vector2(-5, 2), 0.2, "once moved, it")
	await until(func() -> bool: return where(rider).x > -1.0, 8.0, "it is on the link again")
	var state: Dictionary = rider.get_creature_world().save_state()
	link.free()
	await until(rider.is_target_reached, 5.0, "it gets across all the same")
	rider.get_creature_world().load_state(state)
	var route: Dictionary = await _ask(rider.get_creature_world(), "find_route", [at(-4, 0), at(5, 0)])
	check_equal(route.status, CreatureWorld3D.ROUTE_PARTIAL, "the route, as a state brings no link back")


func test_teleporters_and_links_for_scripts() -> void:
	var link := _put_cells({enabled = false, crossing = CreatureRouteLink3D.CROSSING_TELEPORT})
	var target := put("Node", {position = at(-5, 0)})
	var creature := put_creature(4, 0, {chase_target = target})
	var details := record(creature.link_reached)
	await until(func() -> bool: return not creature.is_target_reachable(), 5.0, "a disabled link is no way")
	link.enabled = true
	await until(creature.is_target_reached, 6.0, "it is teleported against the link's direction")
	check_equal(details.map(func(each: Dictionary) -> Variant: return each.link_exit_position), [at(-2, 0)], "the exit")
	link.crossing = CreatureRouteLink3D.CROSSING_SCRIPT
	target.position = at(5, 0)
	await until(func() -> bool: return details.size() == 2, 5.0, "it comes to the link")
	await run(1.0)
	check(where(creature).x < -1.0, "it waits")
	creature.finish_link()
	check_at(creature, Vector2(2, 0), 0.01, "once finished, it")
	expect("not on a route link")
	creature.finish_link()


func test_questions_about_routes() -> void:
	var link := _put_cells({affects = 2})
	var world := put("CreatureWorld")
	var asker := put_creature(-5, 2, {autostart = false, layers = 2})
	var ends := [at(-4, 0), at(5, 0)]
	check_equal((await _ask(world, "find_route", ends)).status, CreatureWorld3D.ROUTE_PENDING, "the first frame's answer")
	await run(0.1)
	var route: Dictionary = await _ask(world, "find_route", ends)
	check(route.status == CreatureWorld3D.ROUTE_PARTIAL and plan(route.end).x < -0.9, "others get as far as the wall")
	route = await _ask(world, "find_route", ends + [asker])
	check(route.status == CreatureWorld3D.ROUTE_COMPLETE and plan(route.points[-1]).distance_to(Vector2(5, 0)) < 0.01, "it has a way")
	check_equal(route.links[route.moves.find(CreatureWorld3D.MOVE_LINK)], link, "the link on that")
	check_near(route.length, units(9.0), units(0.5), "its length")
	var point := plan(await _ask(world, "get_random_point", [at(4, 0), units(10.0), 7]))
	check(Rect2(0.7, -2.8, 5.6, 5.6).has_point(point) and point != Vector2(4, 0), "a random point is in the room")
	expect("creature must be")
	await _ask(world, "find_route", ends + [link])


func test_the_learned_map_is_saved() -> void:
	_put_cells()
	var world := put("CreatureWorld")
	await run(0.1)
	var rays_to_learn := func() -> int:
		var before: int = world.get_stats().route_rays
		check_equal(await _ask(world, "learn_routes", [at(4, 0), units(20.0)]), CreatureWorld3D.ROUTE_COMPLETE, "the result")
		return world.get_stats().route_rays - before
	var cold: int = await rays_to_learn.call()
	var map: PackedByteArray = world.save_route_map()
	world.clear_route_map()
	check_equal(await rays_to_learn.call(), cold, "the rays after clearing")
	world.clear_route_map()
	expect("map")
	check(world.load_route_map(map.slice(0, 40)) == ERR_FILE_CORRUPT and world.load_route_map(map) == OK, "only a whole map loads")
	check(await rays_to_learn.call() < cold / 10.0, "a loaded map saves the rays")


func test_a_wire_turns_shape_casts_on() -> void:
	put_floor()
	var wire := put_wall(Vector2(4, 0.07), Vector2(0.01, 0.01))
	var creature := put_creature(0, 0, {physics_presence = true})
	var nearest := INF
	for frame: int in 240:
		await get_tree().process_frame
		nearest = minf(nearest, where(creature).distance_to(where(wire)))
	check(nearest > 0.28 and where(creature).length() > 3.0, "it keeps clear, by %f" % nearest)
