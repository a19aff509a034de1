extends Node3D
## The guards patrol, and chase what they see. They learn of dug and built blocks by themselves.
## Until you take over, the thief walks its plan and digs through what is in the way.

const EARTH := 0
const NOISE_REACH := 9.0
const REACH := 0.9

var catches := 0
var _stop := 0

@onready var _blocks: GridMap = $Blocks
@onready var _player: CharacterBody3D = $Player
@onready var _start := _player.position


func is_finished() -> bool:
	return not $Gold.visible


## Digs earth away, or fills an empty cell with it. Rock stays.
func dig_or_build(cell: Vector3i) -> void:
	var item := _blocks.get_cell_item(cell)
	if item in [EARTH, GridMap.INVALID_CELL_ITEM] and cell != _cell_ahead(0.0):
		_blocks.set_cell_item(cell, GridMap.INVALID_CELL_ITEM if item == EARTH else EARTH)
		$Player/Actor.make_noise(NOISE_REACH)


func _physics_process(_delta: float) -> void:
	if _player.position.distance_to($Gold.position) < REACH:
		$Gold.hide()
	$Hud.status = "Heist: %s. Times caught: %d" % ["the gold is yours" if is_finished() else "dig your way to the gold", catches]
	if not _player.steered:
		_follow_plan()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		dig_or_build(_cell_ahead(REACH))


func _follow_plan() -> void:
	_player.goal = $Plan.get_child(_stop).position
	if _player.has_arrived():
		_stop = mini(_stop + 1, $Plan.get_child_count() - 1)
	elif _player.is_on_wall() and _blocks.get_cell_item(_cell_ahead(REACH)) == EARTH:
		dig_or_build(_cell_ahead(REACH))


func _cell_ahead(distance: float) -> Vector3i:
	return _blocks.local_to_map(_player.position - _player.basis.z * distance + Vector3.UP)


func _on_caught() -> void:
	catches += 1
	_stop = 0
	_player.position = _start
	_player.reset_physics_interpolation()
