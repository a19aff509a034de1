extends "../level.gd"


func test_trap_and_goal() -> void:
	add_floor()
	for role: int in [CreatureZone3D.ROLE_TRAP, CreatureZone3D.ROLE_GOAL]:
		var zone: CreatureZone3D = add(CreatureZone3D.new(), {role = role, position = Vector3(role * 5, 0, -3), shape = role - 1})
		var creature := add_creature({position = Vector3(role * 5, 0, 0)})
		var stops := record(creature.trapped if role == CreatureZone3D.ROLE_TRAP else creature.goal_reached)
		var stopped := record(zone.creature_stopped)
		await run(2.0)
		creature.scale = Vector3.ONE * 0.5
		await run(0.5)
		check(stops == [zone] and stopped == [creature], "both tell of it once")
		check_near(creature.position.z, -2.0, 0.3, "where it stopped")


func test_modifier_is_live() -> void:
	add_floor()
	var modifier: CreatureModifier = with(CreatureModifier.new(), {override_speed_scale = true, speed_scale = 0.5})
	var zone: CreatureZone3D = add(CreatureZone3D.new(), {modifier = modifier, size = Vector3(30, 2, 1), rotation = Vector3(0, PI / 2, 0), scale = Vector3.ONE * 2.0})
	var creature := add_creature({position = Vector3(0.8, 0, -16)})
	var unaffected := add_creature({layers = 2, position = Vector3(-0.8, 0, -16)})
	zone.affects = 1
	var entries := record(zone.creature_entered)
	var exits := record(creature.zone_exited)
	await run(1.0)
	check_near(creature.speed, 1.0, 0.01, "its speed")
	check_near(unaffected.speed, 2.0, 0.01, "the speed on another layer")
	modifier.speed_scale = 1.5
	await run(1.0)
	check_near(creature.speed, 3.0, 0.01, "its speed")
	zone.position.x = 10.0
	await run(1.0)
	check(entries == [creature] and exits == [zone], "the zone moves off it")
	check_near(creature.speed, 2.0, 0.01, "its speed")


func test_every_entry_has_an_exit() -> void:
	add_floor()
	var zone: CreatureZone3D = add(CreatureZone3D.new(), {size = Vector3(20, 2, 20)})
	var freed := add_creature({autostart = false})
	var staying := add_creature({autostart = false, position = Vector3(2, 0, 0)})
	var zone_exits := record(zone.creature_exited)
	var own_exits := record(staying.zone_exited)
	await run(0.5)
	freed.free()
	await run(0.1)
	zone.free()
	await run(0.1)
	check(zone_exits == [null] and own_exits == [null], "the one that is left hears of it")
