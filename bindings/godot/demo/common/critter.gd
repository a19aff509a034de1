extends Creature3D
## Animates a model of spheres from the creature's speed and turn rate.

const STRIDE := 0.9  # Metres for a step with each foot.

@export var colour := Color(1.0, 0.72, 0.3)

var _phase := 0.0

@onready var _body: MeshInstance3D = $Body
@onready var _feet: Array[Node3D] = [$LeftFoot, $RightFoot]
@onready var _rest_height := _body.position.y


func _ready() -> void:
	var fur := StandardMaterial3D.new()
	fur.albedo_color = colour
	for part: MeshInstance3D in [_body, $Body/LeftEar, $Body/RightEar, $Body/Tail]:
		part.material_override = fur


func _physics_process(delta: float) -> void:
	_phase += (speed + absf(turn_rate) * 0.15) * delta * TAU / STRIDE
	var effort := minf(speed + absf(turn_rate) * 0.3, 1.0)
	_body.position.y = _rest_height + absf(sin(_phase)) * 0.07 * effort
	_body.rotation = Vector3(-0.06 * speed, 0.0, sin(_phase) * 0.12 * effort)
	for side: int in 2:
		var swing := _phase + PI * side
		_feet[side].position.z = -0.05 + cos(swing) * 0.18 * effort
		_feet[side].position.y = 0.05 + maxf(sin(swing), 0.0) * 0.1 * effort
