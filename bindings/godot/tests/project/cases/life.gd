extends "../twin_level.gd"
## Roaming, patrols, senses and reactions, set up by properties alone.

const PLAYER_LAYER := 2


func _put_player(x: float, y: float) -> Node:
	var body := put("CharacterBody", {position = at(x, y)})
	put("CreatureActor", {layers = PLAYER_LAYER}, body)
	return body


func test_roamers_graze_at_home() -> void:
	put_floor()
	var meadow := put("CreatureZone", {position = at(20, 0), size = at(6, 6, 2)})
	var loner := put_creature(0, 0, {behaviour = Creature3D.BEHAVIOUR_ROAM, roam_radius = units(3.0), roam_pause_time = 1.0})
	var guest := put_creature(12, 0, {behaviour = Creature3D.BEHAVIOUR_ROAM, roam_zone = meadow, roam_pause_time = 1.0})
	var states := record(loner.state_changed)
	await run(15.0)
	check(states.count(Creature3D.STATE_GRAZING) > 1 and states.count(Creature3D.STATE_ROAMING) > 1, "it walks and grazes")
	check_at(loner, Vector2.ZERO, 3.5, "the one with a radius")
	check_at(guest, Vector2(20, 0), 4.5, "the one with a zone")


func test_a_herd_is_sent_grazes_and_is_recalled() -> void:
	put_floor()
	put_wall(Vector2(8, 0), Vector2(0.5, 8))
	var herd := put("CreatureHerd", {target = put("Node", {position = at(-3, 0)}), graze_radius = units(1.5), graze_pause_time = 1.0})
	var member := put_creature(0, 0, {herd = herd})
	put("CreatureSwarm", {count = 4, herd = herd, position = at(2, 0), spawn_size = at(2, 3)})
	var arrivals := record(herd.arrived)
	await run(0.1)
	herd.go_to(at(16, 0), Creature3D.GAIT_RUN)
	await until(func() -> bool: return arrivals.size() == 1, 15.0, "it arrives")
	check(herd.sent and herd.gathered and where(member).x > 12.0, "it has gathered behind the wall")
	await until(func() -> bool: return member.state == Creature3D.STATE_GRAZING, 10.0, "a member grazes")
	herd.recall()
	await until(func() -> bool: return where(member).x < 4.0, 15.0, "it comes back")
	check(arrivals.size() == 1 and not herd.sent, "that is no arrival")


func test_a_patrol_of_markers_waits_and_follows_edits() -> void:
	put_floor()
	var route := put("Node")
	put("Marker", {position = at(0, 0)}, route)
	face(put("CreatureWaypoint", {position = at(4, 0), sets_facing = true}, route), Vector2.UP)
	var last := put("Marker", {position = at(4, 4)}, route)
	var guard := put_creature(0, 0, {patrol_path = route, patrol_mode = Creature3D.PATROL_BACK_AND_FORTH})
	var points := record(guard.patrol_point_reached)
	await until(func() -> bool: return 1 in points, 4.0, "it comes to the waypoint")
	var state: Dictionary = guard.get_creature_world().save_state()
	await run(1.5)
	check(guard.speed == 0.0 and facing(guard).y < -0.95, "it waits, facing as told")
	await run(6.0)
	var later := where(guard)
	check_equal(points, [0, 1, 2, 1], "the points")
	guard.get_creature_world().load_state(state)
	await run(7.5)
	check_equal(where(guard), later, "the replay")
	last.position = at(4, -6)
	await until(func() -> bool: return where(guard).y < -5.0, 15.0, "it goes to the moved point")
	route.free()
	await run(1.0)
	check(guard.speed == 0.0 and guard.behaviour == Creature3D.BEHAVIOUR_DIRECTED, "without its points it stands")


func test_a_patrol_along_a_curve() -> void:
	put_floor()
	var path := put("Path", {curve = make("Curve"), position = at(1, 1)})
	for point: Variant in [at(0, 0), at(3, 0), at(3, 3)]:
		path.curve.add_point(point)
	var guard := put_creature(0, 0, {patrol_path = path, patrol_mode = Creature3D.PATROL_ONCE, patrol_gait = Creature3D.GAIT_RUN})
	var arrivals := record(guard.arrived)
	await until(func() -> bool: return arrivals.size() == 1, 4.0, "it arrives")
	check_at(guard, Vector2(4, 4), 0.4, "it")


func test_a_guard_sees_hears_and_catches() -> void:
	put_floor()
	put_wall(Vector2(3, 0), Vector2(0.5, 3))
	var player := _put_player(6, 0)
	var guard := put_creature(0, 0, {autostart = false, species = new_species({chases = PLAYER_LAYER})})
	var heard := []
	guard.noticed.connect(func(subject: Node, sense: int) -> void: heard.append([subject, sense]))
	guard.reacted.connect(func(subject: Node, reaction: int) -> void: heard.append([subject, reaction]))
	var catches := record(guard.caught)
	await run(1.0)
	check_equal(heard, [], "what it notices behind a wall")
	player.get_child(0).make_noise()
	await run(0.1)
	check_equal(heard, [[player, Creature3D.SENSE_HEARING], [player, Creature3D.REACTION_INVESTIGATE]], "what a noise causes")
	var percept: Dictionary = guard.get_percepts()[0]
	check(percept.subject == player and plan(percept.position) == Vector2(6, 0) and not percept.in_sight, "it knows the place")
	guard.calm_down()
	player.position = at(6, 5)
	await until(func() -> bool: return catches == [player], 5.0, "it sees the player, and catches them")
	var losses := record(guard.lost_sight)
	player.position = at(60, 0)
	await until(func() -> bool: return losses == [player], 3.0, "it loses sight")


func test_sheep_flee_and_calm_down() -> void:
	put_floor()
	var world := put("CreatureWorld")
	var flock := put("CreatureSwarm", {count = 5, spawn_size = at(3, 3), behaviour = Creature3D.BEHAVIOUR_ROAM,
			species = new_species({flees_from = PLAYER_LAYER})})
	var events := record(flock.creature_event)
	await run(0.1)
	var near: Array = world.find_creatures(at(0, 0), units(4.0))
	check(near.size() == 5 and near[0].creature == flock, "all are found near their home")
	var dog := _put_player(-3, 0)
	await run(3.0)
	check(world.find_creatures(at(-3, 0), units(4.5)).is_empty(), "they have left the dog")
	check(events.any(func(event: Dictionary) -> bool: return event.type == CreatureWorld3D.EVENT_REACTED and event.subject == dog), "an event names it")
	dog.free()
	await until(func() -> bool: return events.any(func(event: Dictionary) -> bool: return event.type == CreatureWorld3D.EVENT_CALMED), 10.0, "one calms down")


func test_reactions_on_demand() -> void:
	put_floor()
	var creature := put_creature(0, 0, {autostart = false, species = new_species({investigates = 4, search_time = 0.5})})
	var world: Node = creature.get_creature_world()
	creature.flee_from(put("Node", {position = at(-1, 0)}))
	await run(0.5)
	world.load_state(world.save_state())
	await run(2.5)
	check(where(creature).x > 3.5, "it flees a plain node, also after a load")
	for lure: Callable in [creature.investigate_point.bind(at(8, 4)), world.make_noise.bind(at(8, 4))]:
		creature.calm_down()
		creature.teleport(at(8, 0))
		await run(0.1)
		lure.call()
		await until(func() -> bool: return where(creature).distance_to(Vector2(8, 4)) < 1.5, 5.0, "it has a look")


func test_facing() -> void:
	put_floor()
	var creature := put_creature(0, 0, {autostart = false, look_target = put("Node", {position = at(0, 5)})})
	await run(1.0)
	check(facing(creature).y > 0.95 and plan(creature.look_direction).normalized().y > 0.99, "it faces the node")
	creature.face_point(at(-5, 0))
	await run(1.0)
	check(facing(creature).x < -0.95 and creature.look_target == null, "it faces the point")


func test_throwing() -> void:
	put_floor()
	var wall := put_wall(Vector2(4, 0), Vector2(1, 20))
	var creature := put_creature(0, 0, {autostart = false})
	var swarm := put("CreatureSwarm", {count = 1, autostart = false, position = at(0, 5), spawn_size = at(0, 0)})
	var landings := record(creature.landed)
	var bumps := record(creature.bumped)
	await run(0.1)
	creature.launch(at(8, 0), units(4.0))
	swarm.launch_creature(0, at(-4, 0), units(4.0))
	await run(0.2)
	check(not creature.on_floor and plan(creature.own_velocity).x > 7.0, "it flies")
	await run(1.5)
	check(landings.size() == 1 and bumps == [wall] and where(creature).x < 3.21, "it hits the wall, and lands")
	check_near(plan(swarm.get_creature_transform(0).origin).x, -3.6, 0.8, "where the swarm's lands")
