extends Node3D
## Six puzzles, each with a creature to free. The player solves them unaided until you take over.

const Pad := preload("pad.gd")
const CAMERA_OFFSET := Vector3(0.0, 11.5, 8.0)

var _areas_done := 0

@onready var herd: CreatureHerd3D = $Herd
@onready var _player: CharacterBody3D = $Player
@onready var _areas := $Areas.get_children()
@onready var _camera: Camera3D = $Camera


func is_finished() -> bool:
	return _areas_done == _areas.size() and _player.has_arrived()


func _physics_process(delta: float) -> void:
	_player.goal = _next_stop()
	_camera.position = _camera.position.lerp(_player.position + CAMERA_OFFSET, 3.0 * delta)
	$Hud.status = "Valley: %d of %d in the herd" % [herd.member_count, _areas.size()]


func _next_stop() -> Vector3:
	if _areas_done == _areas.size():
		return $End.position
	var area := _areas[_areas_done]
	for pad: Pad in area.get_node("Pads").get_children():
		if not pad.pressed:
			return pad.global_position
	if area.get_node("Critter").herd == herd:
		_areas_done += 1
	return area.get_node("Wait").global_position
