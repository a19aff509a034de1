extends Node3D
## Walkers leave the hatch, by turns for the north and the south wing, and zones steer them past the traps.
## The last zone spans both wings, so it saves only one.

const CRITTER := preload("../common/critter.tscn")
const WALKERS := 12
const COLOURS: Array[Color] = [Color(1.0, 0.72, 0.3), Color(0.45, 0.8, 1.0)]

@export var species: CreatureSpecies

var survivors: Array[int] = []
var trapped := 0
var _released := 0

@onready var _points: CreatureZone3D = $Zones/Points


func is_finished() -> bool:
	return survivors.size() + trapped == WALKERS


func flip_points() -> void:
	var left := _points.modifier.bias == Creature3D.BIAS_LEFT
	_points.modifier.bias = Creature3D.BIAS_RIGHT if left else Creature3D.BIAS_LEFT
	$Zones/Points/Label.text = "right" if left else "left"


func _process(_delta: float) -> void:
	$Hud.status = "Factory: %d saved, %d trapped" % [survivors.size(), trapped]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		flip_points()


func _on_hatch_timer_timeout() -> void:
	if _released == WALKERS:
		return
	var walker: Creature3D = CRITTER.instantiate()
	walker.species = species
	walker.colour = COLOURS[_released % 2]
	walker.bias = Creature3D.BIAS_LEFT if _released % 2 == 0 else Creature3D.BIAS_RIGHT
	walker.transform = $Hatch.transform
	walker.trapped.connect(_on_trapped.bind(walker).unbind(1))
	walker.goal_reached.connect(_on_goal_reached.bind(walker, _released).unbind(1))
	add_child(walker, true)
	_released += 1


func _on_trapped(walker: Creature3D) -> void:
	trapped += 1
	var tween := walker.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(walker, "scale", Vector3(1.3, 0.05, 1.3), 0.6).set_trans(Tween.TRANS_BACK)
	tween.tween_callback(walker.queue_free).set_delay(0.5)


# The zones act on layer 1 alone, so a survivor can walk on to its seat.
func _on_goal_reached(walker: Creature3D, number: int) -> void:
	var seat := Vector3(-1.1 * floorf(survivors.size() / 3.0), 0.0, 1.2 * (survivors.size() % 3))
	survivors.append(number)
	walker.layers = 2
	walker.go_to($FirstSeat.position + seat)
