extends Label
## Shows a level's status, and handles the keys that all levels share.

const DEBUG_LINES := (CreatureWorld3D.DEBUG_LINKS | CreatureWorld3D.DEBUG_SAFE_SPOTS
		| CreatureWorld3D.DEBUG_PLACES | CreatureWorld3D.DEBUG_ZONES | CreatureWorld3D.DEBUG_ROUTE_MAP
		| CreatureWorld3D.DEBUG_ROUTES)

@export var world: Node
@export_file("*.tscn") var next_level: String
@export var keys: String

var status := "":
	set(value):
		status = value
		text = "%s\n%s    L: debug lines    R: restart    Tab: next level" % [status, keys]


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_L:
			world.debug_draw ^= DEBUG_LINES
		KEY_R:
			get_tree().reload_current_scene()
		KEY_TAB:
			get_tree().change_scene_to_file(next_level)
