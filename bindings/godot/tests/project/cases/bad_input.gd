extends "../level.gd"


# The ranges stand in the add-on's tables, so this also shows that the library takes all that they allow.
func test_ranges_are_enforced_and_their_ends_work() -> void:
	add_floor()
	var modifier := CreatureModifier.new()
	var creature := add_creature()
	var objects: Array[Object] = [
		creature, creature.species, modifier, add(CreatureWorld3D.new()), add(CreatureActor3D.new()), add(CreatureRouteLink3D.new()),
		add(CreatureZone3D.new(), {modifier = modifier}), add_herd(null, 0), add_path([Vector3.ZERO]),
	]
	await run(0.1)
	for object: Object in objects:
		for property: Dictionary in stored_properties(object.get_class()):
			if property.hint == PROPERTY_HINT_RANGE and property.type != TYPE_VECTOR3:
				await _try_range(object, property)


func _try_range(object: Object, property: Dictionary) -> void:
	var former: Variant = object.get(property.name)
	var unit := PI / 180.0 if "radians_as_degrees" in property.hint_string else 1.0
	var ends: PackedFloat64Array = property.hint_string.split_floats(",").slice(0, 2)
	for wrong: float in [ends[0] * unit - 1.0, ends[1] * unit * 1.01 + 1.0] + ([NAN] if former is float else []):
		expect("%s cannot be" % property.name)
		object.set(property.name, wrong)
		check_equal(object.get(property.name), former, property.name)
	for end: float in ends:
		object.set(property.name, end * unit)
		check(is_equal_approx(object.get(property.name), end * unit), "%s takes %f" % [property.name, end])
		await run(0.01)
	object.set(property.name, former)


func test_other_values_are_refused() -> void:
	for case: Array in [
		[CreatureSpecies.new(), "steering", 7, "must be a CreatureSpecies.Steering"],
		[CreatureModifier.new(), "direction", Vector3.UP, "it needs an x or a z"],
		[add(CreatureZone3D.new()), "size", Vector3(1, -1, 1), "size cannot be"],
		[add(CreatureHerd3D.new()), "offsets", PackedVector2Array([Vector2(INF, 0)]), "offsets cannot be"],
		[add(CreatureWorld3D.new()), "ray_budget", 5, "at least 32"],
	]:
		var former: Variant = case[0].get(case[1])
		expect(case[3])
		case[0].set(case[1], case[2])
		check_equal(case[0].get(case[1]), former, case[1])


func test_what_the_library_refuses_is_undone() -> void:
	add_floor()
	var herd := add_herd(add(Node3D.new()), 1)
	var path := add_path([Vector3(5, 0, 0)])
	var giant := add_creature({path = path, position = Vector3(5, 0, 0), species = with(CreatureSpecies.new(), {radius = 2.0})})
	await run(0.1)
	expect("spacing cannot be 0.25")
	herd.spacing = 0.25
	expect("herd cannot be")
	giant.herd = herd
	check(herd.spacing == 1.0 and giant.herd == null and giant.path == path, "the properties are as they were")
	check_equal(giant.behaviour, Creature3D.BEHAVIOUR_FOLLOWER, "its behaviour")
	expect("slot")
	giant.set_modifier(4, CreatureModifier.new())
	expect("point")
	giant.go_to(Vector3(NAN, 0, 0))
	check_equal(giant.path, path, "its path")


func test_methods_outside_the_tree() -> void:
	var creature := Creature3D.new()
	expect("only inside the tree")
	creature.walk()
	expect("only inside the tree")
	check(creature.get_modifier_time_left(0) == 0.0 and creature.speed == 0.0 and creature.herd_place == -1, "it reads as empty")
	creature.free()


func test_a_creature_beyond_the_limit_starts_once_moved() -> void:
	add_floor()
	expect("position")
	var creature := add_creature({position = Vector3(1e7, 0, 0)})
	await run(0.2)
	creature.position = Vector3.ZERO
	await run(1.0)
	check(creature.position.z < -1.0, "it walks")
