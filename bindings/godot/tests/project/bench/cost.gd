extends "../level.gd"
## What 1,000 creatures cost in a physics frame, beside what a Godot user would write instead.
## The contenders take turns. Each figure is the median round's CPU time, less that of the empty level.

const COUNT := 1000
const HERD_SIZE := 25
const ROOM := 130.0
const SPEED := 2.0
const ROUNDS := 5
const WARM_UP_FRAMES := 60
const TIMED_FRAMES := 120


class BodyWalker extends CharacterBody3D:
	func _physics_process(delta: float) -> void:
		velocity = -basis.z * SPEED + Vector3.UP * (velocity.y - 9.8 * delta)
		move_and_slide()
		if is_on_wall():
			rotate_y(0.3)


class AgentMember extends Node3D:
	var target: Node3D
	var place: Vector3
	var age: int
	var agent := NavigationAgent3D.new()

	func _ready() -> void:
		agent.radius = 0.3
		agent.max_speed = 5.0
		agent.avoidance_enabled = true
		agent.velocity_computed.connect(_move)
		add_child(agent)

	func _physics_process(_delta: float) -> void:
		age += 1
		if age % 30 == 0:
			agent.target_position = target.position + place
		agent.velocity = position.direction_to(agent.get_next_path_position()) * SPEED

	func _move(velocity: Vector3) -> void:
		position += velocity / 60.0


class Leader extends Node3D:
	func _physics_process(delta: float) -> void:
		rotate_y(delta * SPEED / 6.0)
		position -= basis.z * SPEED * delta


var _mesh := BoxMesh.new()


func test_cost() -> void:
	get_tree().physics_interpolation = false  # The engine's default, which the other tests change.
	add_room(ROOM)
	var contenders: Dictionary[String, Callable] = {
		"empty": func(_scene: Node) -> void: pass,
		"Creature3D walker": _add_walkers.bind(true),
		"CharacterBody3D walker": _add_walkers.bind(false),
		"Creature3D in a herd": _add_herds.bind(true),
		"NavigationAgent3D": _add_herds.bind(false),
		"CreatureSwarm3D walker": _add_swarm,
	}
	var times: Dictionary[String, Array] = {}
	for round_number: int in ROUNDS:
		for contender: String in contenders:
			times.get_or_add(contender, []).append(await _time(contenders[contender]))
	var costs: Dictionary[String, float] = {}
	for contender: String in contenders.keys().slice(1):
		costs[contender] = (_median(times[contender]) - _median(times["empty"])) / COUNT
		print("%-24s %7.3f microseconds per creature and frame" % [contender, costs[contender]])
	print("ratio_character_body %.1f" % (costs["CharacterBody3D walker"] / costs["Creature3D walker"]))
	print("ratio_navigation_agent %.1f" % (costs["NavigationAgent3D"] / costs["Creature3D in a herd"]))


func _time(populate: Callable) -> float:
	var scene := add(Node3D.new())
	populate.call(scene)
	await run(WARM_UP_FRAMES / 60.0)
	var models := scene.find_children("*", "MeshInstance3D", true, false)
	var starts := models.map(func(model: Node3D) -> Vector3: return model.global_position)
	var start := _cpu_microseconds()
	await run(TIMED_FRAMES / 60.0)
	var per_frame := (_cpu_microseconds() - start) / TIMED_FRAMES
	var moved := range(models.size()).filter(func(i: int) -> bool: return models[i].global_position.distance_to(starts[i]) > 1.0)
	check(moved.size() >= 0.9 * models.size(), "the contenders move, as %d do" % moved.size())
	scene.free()
	return per_frame


# Of all threads. Wall time on a busy machine would count against the contenders with long frames.
func _cpu_microseconds() -> float:
	OS.delay_usec(1)  # The kernel brings a thread's count up to date when it sleeps.
	var total := 0.0
	for thread: String in DirAccess.get_directories_at("/proc/self/task"):
		total += FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ).get_line().get_slice(" ", 0).to_float()
	return total / 1000.0


func _median(values: Array) -> float:
	values.sort()
	return values[values.size() >> 1]


func _cell(index: int, columns: int, pitch: float) -> Vector3:
	return (Vector3(index % columns, 0, floori(float(index) / columns)) - Vector3(1, 0, 1) * (columns - 1) / 2.0) * pitch


func _add_with_model(node: Node3D, properties: Dictionary, scene: Node) -> void:
	add(MeshInstance3D.new(), {mesh = _mesh}, node)
	scene.add_child(with(node, properties))


func _add_walkers(scene: Node, ours: bool) -> void:
	var capsule: Shape3D = with(CapsuleShape3D.new(), {radius = 0.3, height = 1.1})
	for index: int in COUNT:
		var walker: Node3D = Creature3D.new() if ours else BodyWalker.new()
		if not ours:
			add(CollisionShape3D.new(), {shape = capsule, position = Vector3.UP * 0.55}, walker)
		_add_with_model(walker, {position = _cell(index, 32, 4.0), rotation = Vector3(0, index * 2.4, 0)}, scene)


func _add_herds(scene: Node, ours: bool) -> void:
	if not ours:
		var ground := NavigationMesh.new()
		ground.vertices = [Vector3(-ROOM, 0, -ROOM), Vector3(ROOM, 0, -ROOM), Vector3(ROOM, 0, ROOM), Vector3(-ROOM, 0, ROOM)]
		ground.add_polygon([0, 1, 2, 3])
		add(NavigationRegion3D.new(), {navigation_mesh = ground}, scene)
	for first: int in range(0, COUNT, HERD_SIZE):
		var leader: Node3D = add(Leader.new(), {position = _cell(floori(float(first) / HERD_SIZE), 7, 18.0) + Vector3(6, 0, 0)}, scene)
		var herd: Node = add(CreatureHerd3D.new(), {target = leader}, scene) if ours else null
		for index: int in HERD_SIZE:
			var place := _cell(index, 5, 1.0) + Vector3(0, 0, 4)
			var orders := {herd = herd} if ours else {target = leader, place = place, age = first + index}
			_add_with_model(Creature3D.new() if ours else AgentMember.new(), orders.merged({position = leader.position + place}), scene)


func _add_swarm(scene: Node) -> void:
	add(CreatureSwarm3D.new(), {count = COUNT, mesh = _mesh, spawn_size = Vector3(124, 0, 124)}, scene)
