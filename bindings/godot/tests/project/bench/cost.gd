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
const CHASE_FRAMES := 900
const CHASE_SPEED := 5.0
const ROOMS := 8  # Along each side of the chase's level.
const ROOM_SIZE := 12.0
const DOOR := 3.0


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
	var speed := SPEED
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
		agent.velocity = position.direction_to(agent.get_next_path_position()) * speed

	func _move(velocity: Vector3) -> void:
		position += velocity / 60.0


class Leader extends Node3D:
	func _physics_process(delta: float) -> void:
		rotate_y(delta * SPEED / 6.0)
		position -= basis.z * SPEED * delta


## Walks a square through the doors of the middle rooms.
class Player extends Node3D:
	func _physics_process(delta: float) -> void:
		position -= basis.z * SPEED * 1.5 * delta
		if position.dot(-basis.z) >= 1.5 * ROOM_SIZE:
			rotate_y(PI / 2.0)


var _mesh := BoxMesh.new()
var _baked: NavigationMesh
var _player: Player
var _distances: Dictionary[String, float] = {}  # From chasers to the player, on average, at the end.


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
		"Creature3D chaser": _add_chasers.bind(true),
		"NavigationAgent3D chaser": _add_chasers.bind(false),
		"Walker with shape casts": _add_sweeping_walkers,
	}
	var times: Dictionary[String, Array] = {}
	for round_number: int in ROUNDS:
		for contender: String in contenders:
			times.get_or_add(contender, []).append(await _time(contender, contenders[contender]))
	var costs: Dictionary[String, float] = {}
	for contender: String in contenders.keys().slice(1):
		costs[contender] = (_median(times[contender]) - _median(times["empty"])) / COUNT
		var gap := ", %.1f m from the player" % _distances[contender] if contender in _distances else ""
		print("%-24s %7.3f microseconds per creature and frame%s" % [contender, costs[contender], gap])
	print("ratio_character_body %.1f" % (costs["CharacterBody3D walker"] / costs["Creature3D walker"]))
	print("ratio_navigation_agent %.1f" % (costs["NavigationAgent3D"] / costs["Creature3D in a herd"]))
	print("ratio_navigation_chase %.1f" % (costs["NavigationAgent3D chaser"] / costs["Creature3D chaser"]))


func _time(contender: String, populate: Callable) -> float:
	var scene := add(Node3D.new())
	populate.call(scene)
	var is_chase := is_instance_valid(_player)
	var frames := CHASE_FRAMES if is_chase else TIMED_FRAMES
	await run(0.05 if is_chase else WARM_UP_FRAMES / 60.0)  # Chasers are timed while they learn the level, too.
	var models := scene.find_children("*", "MeshInstance3D", true, false)
	var starts := models.map(func(model: Node3D) -> Vector3: return model.global_position)
	var start := _cpu_microseconds()
	await run(frames / 60.0)
	var per_frame := (_cpu_microseconds() - start) / frames
	var moved := range(models.size()).filter(func(i: int) -> bool: return models[i].global_position.distance_to(starts[i]) > 1.0)
	check(moved.size() >= 0.9 * models.size(), "the contenders move, as %d do" % moved.size())
	if is_chase:
		_distances[contender] = models.reduce(
				func(sum: float, model: Node3D) -> float: return sum + model.global_position.distance_to(_player.position), 0.0) / COUNT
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


func _add_sweeping_walkers(scene: Node) -> void:
	add(CreatureWorld3D.new(), {shape_casts = CreatureWorld3D.SHAPE_CASTS_ALWAYS}, scene)
	_add_walkers(scene, true)


# Each room has a door in the middle of each inner wall. Avoidance knows nothing of the mesh, so without
# obstacles agents push each other through walls.
func _add_rooms(scene: Node, obstacles: bool) -> void:
	var side := ROOMS * ROOM_SIZE
	for along: Vector3 in [Vector3.RIGHT, Vector3.BACK]:
		var across := Vector3(along.z, 0, along.x)
		for line: int in ROOMS + 1:
			var length := ROOM_SIZE if line % ROOMS == 0 else ROOM_SIZE - DOOR
			for post: int in ROOMS + 1:
				var centre := (along * post + across * line) * ROOM_SIZE - Vector3(side, -3.0, side) / 2.0
				var size := along * length + across * 0.4 + Vector3.UP * 3.0
				add_box(centre, size, scene)
				if obstacles:
					var corners := [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)]
					add(NavigationObstacle3D.new(), {position = centre * Vector3(1, 0, 1), height = size.y,
						vertices = corners.map(func(corner: Vector3) -> Vector3: return corner * size / 2.0)}, scene)


func _bake() -> NavigationMesh:
	var side := ROOMS * ROOM_SIZE
	var mesh: NavigationMesh = with(NavigationMesh.new(), {
		geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS,
		filter_baking_aabb = AABB(Vector3(side, 2, side) / -2.0, Vector3(side, 3, side))})
	var geometry := NavigationMeshSourceGeometryData3D.new()
	NavigationServer3D.parse_source_geometry_data(mesh, geometry, self)
	NavigationServer3D.bake_from_source_geometry_data(mesh, geometry)
	return mesh


func _add_chasers(scene: Node, ours: bool) -> void:
	_add_rooms(scene, not ours)
	_player = add(Player.new(), {position = Vector3(1.5, 0, 1.5) * ROOM_SIZE}, scene)
	if not ours:
		_baked = _baked if _baked else _bake()
		add(NavigationRegion3D.new(), {navigation_mesh = _baked}, scene)
	for index: int in COUNT:
		var orders := {chase_target = _player} if ours else {target = _player, age = index, speed = CHASE_SPEED}
		_add_with_model(Creature3D.new() if ours else AgentMember.new(), orders.merged({position = _cell(index, 32, 3.0)}), scene)
