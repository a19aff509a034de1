extends Node2D
## One swarm chases the player through the tiles, round the mud and by the tunnel. This script adds zombies,
## shoots them and throws them.

const MOST_ZOMBIES := 250
const GUN_RANGE := 130.0
const BITE_RANGE := 24.0
const BLAST_RANGE := 110.0
const BLAST_SPEED := 260.0
const BLAST_LIFT := 70.0
const FLOOR := 0
const WALL := 1

var shot := 0
var _bites := 0

@onready var _player: CharacterBody2D = $Player
@onready var _tiles: TileMapLayer = $Tiles
@onready var _tracer: Line2D = $Player/Tracer
@onready var _world: CreatureWorld2D = $World
@onready var _zombies: CreatureSwarm2D = $Zombies


func blast() -> void:
	for near: Dictionary in _world.find_creatures(_player.position, BLAST_RANGE):
		_zombies.launch_creature(near.index, _player.position.direction_to(near.position) * BLAST_SPEED, BLAST_LIFT)


func _process(_delta: float) -> void:
	$Hud.status = "Horde: %d zombies, %d shot, %d bites" % [_zombies.living_count, shot, _bites]


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		blast()
	elif event is InputEventMouseButton and event.is_pressed() and event.button_index == MOUSE_BUTTON_LEFT:
		var cell := _tiles.local_to_map(_tiles.get_local_mouse_position())
		if _tiles.get_used_rect().grow(-1).has_point(cell) and _tiles.get_cell_source_id(cell) in [FLOOR, WALL]:
			_tiles.set_cell(cell, FLOOR + WALL - _tiles.get_cell_source_id(cell), Vector2i.ZERO)


func _on_spawn_timeout() -> void:
	for grave: Marker2D in $Graves.get_children():
		if _zombies.living_count < MOST_ZOMBIES and _world.find_creatures(grave.position, BITE_RANGE).is_empty():
			_zombies.add_creature(grave.position)


# The gun aims itself. Walls stop a shot, and the zombies' presence in physics tells which one it hit.
func _on_shot_timeout() -> void:
	var near := _world.find_creatures(_player.position, GUN_RANGE)
	_tracer.visible = false
	if near.is_empty():
		return
	_bites += int(_player.position.distance_to(near[0].position) < BITE_RANGE)
	_player.look_at(near[0].position)
	var query := PhysicsRayQueryParameters2D.create(_player.position, near[0].position)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	if hit and hit.collider == _zombies:
		_zombies.remove_creature(_zombies.get_creature_index(hit.rid))
		_tracer.points[1] = _player.to_local(hit.position)
		_tracer.visible = true
		shot += 1
