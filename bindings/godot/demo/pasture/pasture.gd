extends Node3D
## The sheep roam, and flee the shepherd and the dog. Each takes the pen for its home on entering it, through a
## signal connection. This script only counts them, and walks the shepherd until you take over.

const DRIVING_DISTANCE := 3.0
const FIELD := Rect2(-16.5, -10.0, 27.0, 19.0)

@onready var _flock := $Flock.get_children()
@onready var _pen: CreatureZone3D = $Pen
@onready var _player: CharacterBody3D = $Player


func loose_sheep() -> Array[Node]:
	return _flock.filter(func(sheep: Creature3D) -> bool: return sheep.roam_zone != _pen)


func _physics_process(_delta: float) -> void:
	var loose := loose_sheep()
	$Hud.status = "Pasture: %d of %d in the pen" % [_flock.size() - loose.size(), _flock.size()]
	_player.goal = Vector3.ZERO if loose.is_empty() else _behind(loose.reduce(_further).position)


func _further(one: Node3D, other: Node3D) -> Node3D:
	return one if one.position.distance_to(_pen.position) > other.position.distance_to(_pen.position) else other


func _behind(sheep: Vector3) -> Vector3:
	var spot := sheep + _pen.position.direction_to(sheep) * DRIVING_DISTANCE
	return spot.clamp(Vector3(FIELD.position.x, 0.0, FIELD.position.y), Vector3(FIELD.end.x, 0.0, FIELD.end.y))
