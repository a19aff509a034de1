extends Creature3D
## Turns the head to where the sheep looks, and lowers it to graze.

@onready var _neck: Node3D = $Neck


func _physics_process(delta: float) -> void:
	var pose := Vector3(-0.9 if state == STATE_GRAZING else 0.0, heading.signed_angle_to(look_direction, Vector3.UP) / 2.0, 0.0)
	_neck.rotation = _neck.rotation.lerp(pose, minf(6.0 * delta, 1.0))
