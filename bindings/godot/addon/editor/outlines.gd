@tool
extends RefCounted
## The lines that show one node, in its own space, by ink. They are in metres and in 3D, also for a 2D node.

const INKS: Dictionary[String, Color] = {
	"body": Color(1.0, 0.85, 0.3),
	"sight": Color(1.0, 1.0, 0.7, 0.5),
	"link": Color(0.2, 0.95, 1.0),
	"gate": Color(1.0, 0.4, 0.1),
	"place": Color(0.95, 0.5, 1.0),
	"modifier": Color(0.3, 0.6, 1.0),
	"trap": Color(1.0, 0.25, 0.25),
	"goal": Color(0.3, 1.0, 0.4),
}
const KINDS: Array[String] = ["", "Actor", "Herd", "Path", "RouteLink", "Swarm", "Zone"]
const ROLE_INKS: Array[String] = ["modifier", "trap", "goal"]
const LIFT := Vector3(0.0, 0.05, 0.0)  # Keeps lines out of the floor.
const SEGMENTS := 20
const PLACES_OF_AN_EMPTY_HERD := 7
const MOST_PLACES := 200

static var _default_species: Array[Resource] = [CreatureSpecies.new(), CreatureSpecies2D.new()]

var lines: Dictionary[String, PackedVector3Array] = {}
var _ink := "body"
var _node: Node
var _flat := false
var _scale := 1.0  # The node's units in a metre.


## The class of one of our nodes, without "Creature" and without "2D" or "3D".
static func kind_of(node: Object) -> String:
	return node.get_class().trim_prefix("Creature").left(-2) if covers(node) else "None"


static func covers(node: Object) -> bool:
	return node != null and node.get_class().begins_with("Creature") and node.get_class().left(-2).trim_prefix("Creature") in KINDS


func fingerprint() -> int:
	return lines.hash()


## [param scene_nodes] are searched for the members of a herd.
func draw(node: Node, scene_nodes: Array) -> void:
	_node = node
	_flat = node is Node2D
	_scale = ProjectSettings.get_setting("creature_ai/2d/pixels_per_metre") if _flat else 1.0
	match kind_of(node):
		"":
			_creature()
		"Actor":
			_body(node)
		"Swarm":
			_box(_lifted(node.spawn_size) * Vector3(1, 0, 1))
		"Zone":
			_zone()
		"Path":
			_path()
		"RouteLink":
			_route_link()
		"Herd":
			_herd(_count_members(scene_nodes))


## The points of one ink, in the pixels of a 2D node.
func flat_lines(ink: String) -> PackedVector2Array:
	var points := PackedVector2Array()
	for point: Vector3 in lines[ink]:
		points.append(Vector2(-point.z, point.x) * _scale)
	return points


# A 2D node faces +X, and the drawing -Z.
func _lifted(vector: Variant) -> Vector3:
	return Vector3(vector.y, 0.0, -vector.x) / _scale if _flat else vector


func _local(global: Variant) -> Vector3:
	return _lifted(_node.to_local(global)) + LIFT


func _creature() -> void:
	var species: Resource = _node.species if _node.species else _default_species[int(_flat)]
	_body(species)
	_arrow(LIFT, LIFT + Vector3.FORWARD * (species.radius / _scale + 0.5))
	if species.notices | species.flees_from | species.chases | species.investigates:
		_sight_cone(species.sight_range / _scale, species.sight_angle)
	if _node.behaviour == Creature3D.BEHAVIOUR_ROAM and not _node.roam_zone:
		_ink = "goal"
		_circle(LIFT, _node.roam_radius / _scale)
	elif _node.patrol_path and _node.patrol_path.is_inside_tree():
		_patrol()


func _sight_cone(reach: float, angle: float) -> void:
	_ink = "sight"
	var last := LIFT
	for segment: int in SEGMENTS + 1:
		var next := LIFT + Vector3.FORWARD.rotated(Vector3.UP, angle * (float(segment) / SEGMENTS - 0.5)) * reach
		_line(last, next)
		last = next
	_line(last, LIFT)


func _patrol() -> void:
	_ink = "link"
	var markers: Array = _node.patrol_path.find_children("*", "Marker2D" if _flat else "Marker3D", false, false)
	for index: int in range(0 if _node.patrol_mode == Creature3D.PATROL_LOOP else 1, markers.size()):
		_arrow(_local(markers[index - 1].global_position), _local(markers[index].global_position))


func _body(owner: Object) -> void:
	var radius: float = owner.radius / _scale
	_circle(LIFT, radius)
	if not _flat:
		_circle(Vector3.UP * owner.height, radius)
		for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
			_line(side * radius + LIFT, side * radius + Vector3.UP * owner.height)


func _zone() -> void:
	_ink = ROLE_INKS[_node.role]
	if _node.shape == CreatureZone3D.SHAPE_BOX:
		_box(_lifted(_node.size))
	else:
		for axis: Vector3 in [Vector3.UP] if _flat else [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
			_circle(Vector3.ZERO, _node.radius / _scale, axis)
	if _node.modifier and _node.modifier.override_direction:
		_arrow(Vector3.ZERO, (_local(_node.global_position + _node.modifier.direction * _scale) - LIFT).normalized())


func _path() -> void:
	for link: Dictionary in _node.get_links():
		var from := _local(link.from.global_position)
		var to := _local(link.to.global_position)
		_ink = "gate" if link.gated else "link"
		var dashes := 1 if link.open else 2 * ceili(from.distance_to(to)) + 1
		for dash: int in range(0, dashes, 2):
			_line(from.lerp(to, float(dash) / dashes), from.lerp(to, float(dash + 1) / dashes))
	var points: Array = _node.get_points()
	var trunk := points.filter(func(point: Node) -> bool: return point.get_parent() == _node)
	for point: Node in points:
		var at := _local(point.global_position)
		_ink = "link"
		_circle(at, 0.2)
		if point == (_node.start_point if _node.start_point else points[0]):
			_circle(at, 0.45)
		if point == (_node.exit_point if _node.exit_point else trunk.back()):
			_ink = "goal"
			_circle(at, 0.45)
			_arrow(at, at + (Vector3.LEFT if _flat else Vector3.UP) * 1.5)


func _route_link() -> void:
	_ink = "link" if _node.enabled else "gate"
	var from := _lifted(_node.start_position) + LIFT
	var to := _lifted(_node.end_position) + LIFT
	_circle(from, 0.4)
	_circle(to, 0.4)
	_arrow(from, to)
	if _node.bidirectional:
		_arrow(to, from)


func _herd(members: int) -> void:
	_ink = "place"
	var count := mini(members, MOST_PLACES) if members > 0 else PLACES_OF_AN_EMPTY_HERD
	if _node.pattern == CreatureHerd3D.PATTERN_CUSTOM:
		count = maxi(count, _node.offsets.size())
	var front := 0.0
	for place: Vector2 in _node.preview_places(count):
		_circle(Vector3(place.x, 0.0, place.y) / _scale + LIFT, _node.spacing / _scale * 0.4)
		front = minf(front, place.y / _scale)
	_arrow(Vector3(0.0, 0.0, front) + LIFT, Vector3(0.0, 0.0, front - _node.distance / _scale) + LIFT)


func _count_members(scene_nodes: Array) -> int:
	var members := 0
	for node: Object in scene_nodes:
		if kind_of(node) in ["", "Swarm"] and (node.path.herd if node.path else node.herd) == _node:
			members += node.count if kind_of(node) == "Swarm" else 1
	return members


func _line(from: Vector3, to: Vector3) -> void:
	lines.get_or_add(_ink, PackedVector3Array()).append_array([from, to])


func _arrow(from: Vector3, to: Vector3) -> void:
	var back := to.direction_to(from) * 0.25
	var side := Vector3(back.z + back.y, 0.0, -back.x) * 0.6
	_line(from, to)
	_line(to, to + back + side)
	_line(to, to + back - side)


func _circle(centre: Vector3, radius: float, axis := Vector3.UP) -> void:
	var spoke := Vector3(axis.y, axis.z, axis.x) * radius
	for segment: int in SEGMENTS:
		var next := spoke.rotated(axis, TAU / SEGMENTS)
		_line(centre + spoke, centre + next)
		spoke = next


func _box(size: Vector3) -> void:
	var box := AABB(-size / 2.0, size).abs()
	for corner: int in 8:
		for axis_bit: int in [1, 2, 4]:
			if corner & axis_bit == 0:
				_line(box.get_endpoint(corner), box.get_endpoint(corner | axis_bit))
