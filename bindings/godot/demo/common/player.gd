extends CharacterBody3D
## Walks to a goal by itself, until a key is pressed.

const Keys := preload("keys.gd")
const GRAVITY := 20.0

@export var speed := 3.0

var steered := false

@onready var goal := position
@onready var _last_footing := position


func has_arrived() -> bool:
	return _to_goal().length() < 0.1


func _physics_process(delta: float) -> void:
	var keys := Vector3(Keys.direction().x, 0.0, Keys.direction().y)
	steered = steered or keys != Vector3.ZERO
	var wanted := keys * speed if steered else (_to_goal() * 8.0).limit_length(speed)
	velocity = Vector3(wanted.x, velocity.y - GRAVITY * delta, wanted.z)
	move_and_slide()
	if wanted.length() > 0.5:
		rotation.y = lerp_angle(rotation.y, atan2(-wanted.x, -wanted.z), 12.0 * delta)
	if is_on_floor():
		_last_footing = _last_footing.lerp(position, 0.1)
	elif position.y < -3.0:
		position = _last_footing
		reset_physics_interpolation()


func _to_goal() -> Vector3:
	return (goal - position) * Vector3(1, 0, 1)
