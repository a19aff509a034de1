extends CharacterBody2D
## Walks a round by itself, until a key is pressed.

const Keys := preload("../common/keys.gd")
const SPEED := 110.0
const ROUND: Array[Vector2] = [Vector2(416, 128), Vector2(736, 128), Vector2(736, 480), Vector2(416, 480)]

var _steered := false
var _stop := 0


func _physics_process(_delta: float) -> void:
	_steered = _steered or Keys.direction() != Vector2.ZERO
	if position.distance_to(ROUND[_stop]) < 4.0:
		_stop = (_stop + 1) % ROUND.size()
	velocity = (Keys.direction() if _steered else position.direction_to(ROUND[_stop])) * SPEED
	move_and_slide()
