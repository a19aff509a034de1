extends Node3D
## The base of every test script: checks, and parts to build a level from.

var checks := 0


static func our_classes() -> Array:
	return Array(ClassDB.get_class_list()).filter(func(type: String) -> bool: return type.begins_with("Creature"))


func check(holds: bool, claim: String) -> void:
	checks += 1
	if not holds:
		push_error("Not so: " + claim)


func check_near(actual: float, expected: float, tolerance: float, what: String) -> void:
	check(absf(actual - expected) <= tolerance, "%s is %f, as it is %f" % [what, expected, actual])


func check_equal(actual: Variant, expected: Variant, what: String) -> void:
	check(actual == expected, "%s is %s, as it is %s" % [what, expected, actual])


## The engine must print an error or warning with this text.
func expect(text: String) -> void:
	checks += 1
	print("EXPECT " + text)


func run(seconds: float) -> void:
	for frame: int in ceili(seconds * 60.0):
		await get_tree().process_frame


func until(condition: Callable, seconds: float, claim: String) -> void:
	for frame: int in ceili(seconds * 60.0):
		if condition.call():
			break
		await get_tree().process_frame
	check(condition.call(), claim)


## Collects the first argument of each emission, or true if it has none.
func record(emitted: Signal) -> Array:
	var heard := []
	emitted.connect(func(argument: Variant = true) -> void: heard.append(argument))
	return heard


func add(node: Node, properties := {}, parent: Node = self) -> Node:
	parent.add_child(with(node, properties), true)
	return node


func with(object: Object, properties: Dictionary) -> Object:
	for property: String in properties:
		assert(property in object, property)
		object.set(property, properties[property])
	return object


func add_box(centre: Vector3, size: Vector3, parent: Node = self) -> StaticBody3D:
	var body: StaticBody3D = add(StaticBody3D.new(), {position = centre}, parent)
	add(CollisionShape3D.new(), {shape = with(BoxShape3D.new(), {size = size})}, body)
	return body


func add_floor(size := 100.0) -> StaticBody3D:
	return add_box(Vector3.DOWN * 0.5, Vector3(size, 1, size))


func add_room(size: float) -> void:
	add_floor(size + 2.0)
	for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
		add_box(side * (size + 1.0) / 2.0, Vector3(size + 2.0, 6.0, size + 2.0) - side.abs() * (size + 1.0))


## It faces -Z, and has no personality unless given a species.
func add_creature(properties := {}, parent: Node = self) -> Creature3D:
	return add(Creature3D.new(), {species = with(CreatureSpecies.new(), {personality = 0.0})}.merged(properties, true), parent)


## Its origin is in its middle, 0.9 m above its feet.
func add_character(feet: Vector3) -> CharacterBody3D:
	var body: CharacterBody3D = add(CharacterBody3D.new(), {position = feet + Vector3.UP * 0.9})
	add(CollisionShape3D.new(), {shape = with(CapsuleShape3D.new(), {radius = 0.3, height = 1.8})}, body)
	return body


func add_path(points: Array[Vector3], properties := {}) -> CreaturePath3D:
	var path: CreaturePath3D = add(CreaturePath3D.new(), properties)
	for point: Vector3 in points:
		add(Marker3D.new(), {position = point}, path)
	return path


func add_herd(target: Node3D, members: int, properties := {}) -> CreatureHerd3D:
	var herd: CreatureHerd3D = add(CreatureHerd3D.new(), properties.merged({target = target}))
	for index: int in members:
		add_creature({herd = herd, position = Vector3(index - members / 2.0, 0, 3)})
	return herd


func lead(target: Node3D, by: Vector3, speed := 2.0) -> void:
	var goal := target.position + by
	while target.position != goal:
		target.position = target.position.move_toward(goal, speed / 60.0)
		await get_tree().process_frame


func stored_properties(type: StringName) -> Array[Dictionary]:
	return ClassDB.class_get_property_list(type, true).filter(
			func(property: Dictionary) -> bool: return property.usage & PROPERTY_USAGE_STORAGE)
