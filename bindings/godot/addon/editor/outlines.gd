@tool
extends RefCounted
## The lines that show one node, in its own space, by ink.

const INKS: Dictionary[String, Color] = {
	"body": Color(1.0, 0.85, 0.3),
	"link": Color(0.2, 0.95, 1.0),
	"gate": Color(1.0, 0.4, 0.1),
	"place": Color(0.95, 0.5, 1.0),
	"modifier": Color(0.3, 0.6, 1.0),
	"trap": Color(1.0, 0.25, 0.25),
	"goal": Color(0.3, 1.0, 0.4),
}
const ROLE_INKS: Array[String] = ["modifier", "trap", "goal"]
const LIFT := Vector3(0.0, 0.05, 0.0)  # Keeps lines out of the floor.
const SEGMENTS := 20
const PLACES_OF_AN_EMPTY_HERD := 7
const MOST_PLACES := 200

static var _default_species := CreatureSpecies.new()

var lines: Dictionary[String, PackedVector3Array] = {}
var _ink := "body"


static func covers(node: Node3D) -> bool:
	return (node is Creature3D or node is CreatureActor3D or node is CreatureHerd3D
			or node is CreaturePath3D or node is CreatureSwarm3D or node is CreatureZone3D)


func fingerprint() -> int:
	return lines.hash()


## [param scene_nodes] are searched for the members of a herd.
func draw(node: Node3D, scene_nodes: Array) -> void:
	if node is Creature3D:
		var species: CreatureSpecies = node.species if node.species else _default_species
		_cylinder(species.radius, species.height)
		_arrow(LIFT, LIFT + Vector3.FORWARD * (species.radius + 0.5))
	elif node is CreatureActor3D:
		_cylinder(node.radius, node.height)
	elif node is CreatureSwarm3D:
		_box(node.spawn_size * Vector3(1, 0, 1))
	elif node is CreatureZone3D:
		_zone(node as CreatureZone3D)
	elif node is CreaturePath3D:
		_path(node as CreaturePath3D)
	elif node is CreatureHerd3D:
		_herd(node as CreatureHerd3D, _count_members(node as CreatureHerd3D, scene_nodes))


func _zone(zone: CreatureZone3D) -> void:
	_ink = ROLE_INKS[zone.role]
	if zone.shape == CreatureZone3D.SHAPE_BOX:
		_box(zone.size)
	else:
		for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
			_circle(Vector3.ZERO, zone.radius, axis)
	if zone.modifier and zone.modifier.override_direction:
		_arrow(Vector3.ZERO, (zone.modifier.direction * zone.global_basis).normalized())


func _path(path: CreaturePath3D) -> void:
	for link: Dictionary in path.get_links():
		var from := path.to_local(link.from.global_position) + LIFT
		var to := path.to_local(link.to.global_position) + LIFT
		_ink = "gate" if link.gated else "link"
		var dashes := 1 if link.open else 2 * ceili(from.distance_to(to)) + 1
		for dash: int in range(0, dashes, 2):
			_line(from.lerp(to, float(dash) / dashes), from.lerp(to, float(dash + 1) / dashes))
	var points := path.get_points()
	var trunk := points.filter(func(point: Marker3D) -> bool: return point.get_parent() == path)
	for point: Marker3D in points:
		var at := path.to_local(point.global_position) + LIFT
		_ink = "link"
		_circle(at, 0.2)
		if point == (path.start_point if path.start_point else points[0]):
			_circle(at, 0.45)
		if point == (path.exit_point if path.exit_point else trunk.back()):
			_ink = "goal"
			_circle(at, 0.45)
			_arrow(at, at + Vector3.UP * 1.5)


func _herd(herd: CreatureHerd3D, members: int) -> void:
	_ink = "place"
	var count := mini(members, MOST_PLACES) if members > 0 else PLACES_OF_AN_EMPTY_HERD
	if herd.pattern == CreatureHerd3D.PATTERN_CUSTOM:
		count = maxi(count, herd.offsets.size())
	var front := 0.0
	for place: Vector2 in herd.preview_places(count):
		_circle(Vector3(place.x, 0.0, place.y) + LIFT, herd.spacing * 0.4)
		front = minf(front, place.y)
	_arrow(Vector3(0.0, 0.0, front) + LIFT, Vector3(0.0, 0.0, front - herd.distance) + LIFT)


func _count_members(herd: CreatureHerd3D, scene_nodes: Array) -> int:
	var members := 0
	for node: Object in scene_nodes:
		if (node is Creature3D or node is CreatureSwarm3D) and (node.path.herd if node.path else node.herd) == herd:
			members += node.count if node is CreatureSwarm3D else 1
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


func _cylinder(radius: float, height: float) -> void:
	_circle(LIFT, radius)
	_circle(Vector3.UP * height, radius)
	for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
		_line(side * radius + LIFT, side * radius + Vector3.UP * height)


func _box(size: Vector3) -> void:
	var box := AABB(-size / 2.0, size)
	for corner: int in 8:
		for axis_bit: int in [1, 2, 4]:
			if corner & axis_bit == 0:
				_line(box.get_endpoint(corner), box.get_endpoint(corner | axis_bit))
