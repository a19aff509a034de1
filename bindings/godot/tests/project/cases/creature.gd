extends "../level.gd"


func test_walks_a_room_with_no_set_up() -> void:
	add_room(8.0)
	var creature: Creature3D = add(Creature3D.new())
	var turns := record(creature.turned)
	var gaits := record(creature.gait_changed)
	for second: int in 15:
		await run(1.0)
		check(AABB(Vector3(-3.75, -0.02, -3.75), Vector3(7.5, 0.04, 7.5)).has_point(creature.position), "it stays in the room")
	check(turns.size() >= 3, "it turns at the walls")
	check_equal(gaits.front(), Creature3D.GAIT_WALK, "its first gait")
	check(creature.heading.is_equal_approx(-creature.basis.z), "the node faces its heading")


func test_bias_is_its_own_left_and_right() -> void:
	add_floor()
	add_box(Vector3(0, 1, -3), Vector3(60, 2, 1))
	var left := add_creature({bias = Creature3D.BIAS_LEFT, position = Vector3(-2, 0, 0)})
	var right := add_creature({bias = Creature3D.BIAS_RIGHT, position = Vector3(2, 0, 0)})
	var turns := record(left.turned)
	await run(4.0)
	check(left.position.x < -4.0 and right.position.x > 4.0, "each takes its side")
	check_equal(turns.front(), Creature3D.TURN_LEFT, "the turn")


func test_setting_the_transform_teleports() -> void:
	add_floor()
	var creature := add_creature({scale = Vector3.ONE * 2.0}, add(Node3D.new(), {position = Vector3(1, 0, 1), rotation = Vector3(0, 1, 0)}))
	await run(1.0)
	creature.global_position = Vector3(20, 0, 20)
	creature.global_rotation.y = -PI / 2.0
	await run(1.0)
	check_near(creature.global_position.z, 20.0, 0.01, "z")
	check_near(creature.global_position.x, 21.8, 0.3, "x")
	check_near(creature.scale.y, 2.0, 0.001, "its scale")
	creature.teleport(Vector3(-5, 0, 0), Vector3.BACK)
	check(creature.global_position.distance_to(Vector3(-5, 0, 0)) < 0.001, "teleport() acts at once")


func test_orders() -> void:
	add_floor()
	var creature := add_creature({autostart = false})
	var arrivals := record(creature.arrived)
	await run(1.0)
	check(creature.position.length() < 0.001 and creature.behaviour == Creature3D.BEHAVIOUR_DIRECTED, "it stands")
	creature.go_to(Vector3(8, 0, 0), Creature3D.GAIT_RUN)
	check_equal(creature.destination, Vector3(8, 0, 0), "its destination")
	await until(func() -> bool: return creature.gait == Creature3D.GAIT_RUN, 2.0, "it runs")
	await until(func() -> bool: return arrivals.size() == 1 and creature.resting, 6.0, "it arrives")
	creature.push(Vector3(0, 0, 4))
	await run(2.0)
	check(creature.position.z > 0.2, "a push moves it")
	var before := creature.position
	creature.carry(Vector3(0.5, 0, 0))
	await run(0.1)
	check_near(creature.position.x - before.x, 0.5, 0.05, "the way carried")
	creature.walk()
	await run(1.0)
	check_near(creature.speed, 2.0, 0.01, "its speed")
	creature.stop()
	await run(1.0)
	check_equal(creature.state, Creature3D.STATE_IDLE, "its state")


func test_species_is_shared_and_live() -> void:
	add_floor()
	var species: CreatureSpecies = with(CreatureSpecies.new(), {personality = 0.0})
	var pair: Array[Creature3D] = [add_creature({species = species}), add_creature({species = species, position = Vector3(3, 0, 0)})]
	await run(1.0)
	species.walk_speed = 3.5
	await run(1.0)
	for creature: Creature3D in pair:
		check_near(creature.speed, 3.5, 0.01, "its speed")
	var orphanings := record(pair[0].orphaned)
	pair[0].species = null
	pair[1].species = null
	species = null
	await run(1.0)
	check(pair[0].speed > 1.0 and pair[0].speed < 3.0 and orphanings.is_empty(), "it walks on with the defaults")


func test_modifiers() -> void:
	add_floor()
	var creature := add_creature()
	var endings := record(creature.modifier_ended)
	creature.set_modifier(2, with(CreatureModifier.new(), {override_speed_scale = true, speed_scale = 0.5, override_tag = true, tag = 300}), 2.0)
	await run(1.0)
	check_near(creature.speed, 1.0, 0.01, "its speed")
	check_equal(creature.state, 300, "its state")
	check_equal(creature.get_modifier(2).speed_scale, 0.5, "the slot's scale")
	check_near(creature.get_modifier_time_left(2), 1.0, 0.1, "the time left")
	await run(1.2)
	check(endings == [2] and creature.get_modifier(2) == null, "it ends")
	creature.set_modifier(0, with(CreatureModifier.new(), {override_bias = true, bias = Creature3D.BIAS_RIGHT}))
	await run(0.1)
	check_equal(creature.effective_bias, Creature3D.BIAS_RIGHT, "its bias")
	creature.clear_modifiers()
	await run(0.1)
	check_equal(creature.effective_bias, Creature3D.BIAS_NONE, "its bias")


func test_falls_and_lands() -> void:
	add_floor()
	add_box(Vector3(0, 1, 0), Vector3(3, 2, 3))
	var creature := add_creature({position = Vector3(0, 2, 0)})
	creature.species.avoid_ledges = false
	var falls := record(creature.fell)
	var landings := record(creature.landed)
	await run(3.0)
	check(falls.size() == 1 and landings.size() == 1, "it falls once")
	check_near(creature.position.y, 0.0, 0.01, "its height")


func test_leans_with_the_floor() -> void:
	var ramp := add_floor()
	ramp.rotation.x = 0.3
	var creature := add_creature({floor_tilt = 1.0, position = Vector3(0, 0.05, 0)})
	await run(2.0)
	check(creature.position.y > 0.8 and creature.basis.y.distance_to(ramp.basis.y) < 0.01, "it climbs, lying on the slope")


func test_steers_a_character_body() -> void:
	add_room(8.0)
	var body := add_character(Vector3.ZERO)
	var creature := add_creature({steer_only = true, position = Vector3.DOWN * 0.9}, body)
	var turns := record(creature.turned)
	var travelled := 0.0
	for frame: int in 600:
		await get_tree().physics_frame
		body.velocity = creature.wanted_velocity + Vector3.DOWN
		body.move_and_slide()
		travelled += body.get_position_delta().length()
	check(travelled > 12.0 and turns.size() in range(2, 8), "the body walks %f m with %d turns" % [travelled, turns.size()])
	check(creature.position.distance_to(Vector3.DOWN * 0.9) < 0.001, "the creature stays at its feet")


func test_suspended_or_disabled() -> void:
	add_floor()
	var creature := add_creature()
	for setting: Array in [["suspended", true, false], ["process_mode", PROCESS_MODE_DISABLED, PROCESS_MODE_INHERIT]]:
		creature.set(setting[0], setting[1])
		await run(0.1)
		var before := creature.position
		await run(0.5)
		check(creature.position == before and creature.state == Creature3D.STATE_SUSPENDED, "%s holds it" % setting[0])
		creature.set(setting[0], setting[2])
		await run(0.5)
		check(creature.position.z < before.z - 0.5, "it goes on")
