extends Creature3D
## Shows what the guard is thinking.

const MOODS: Dictionary[int, String] = {STATE_ALERT: "?", STATE_INVESTIGATING: "?", STATE_SEARCHING: "?", STATE_CHASING: "!"}

@onready var _head: Node3D = $Head
@onready var _mood: Label3D = $Mood


func _physics_process(_delta: float) -> void:
	_head.rotation.y = heading.signed_angle_to(look_direction, Vector3.UP)
	_mood.text = MOODS.get(state, "")
