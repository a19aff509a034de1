@tool
extends EditorPlugin
## Adds the gizmos. The nodes themselves work without this plugin.

const Gizmos := preload("gizmos.gd")
const Overlay := preload("overlay.gd")
const REFRESH_SECONDS := 0.1

var _gizmos := Gizmos.new()
var _overlay := Overlay.new()
var _since_refresh := 0.0


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)
	set_force_draw_over_forwarding_enabled()


func _exit_tree() -> void:
	remove_node_3d_gizmo_plugin(_gizmos)


# A gizmo depends on other nodes and on resources, which do not say when they change.
func _process(delta: float) -> void:
	_since_refresh += delta
	if _since_refresh >= REFRESH_SECONDS:
		_since_refresh = 0.0
		_gizmos.refresh()
		if _overlay.refresh():
			update_overlays()


func _handles(object: Object) -> bool:
	return object is CreatureZone2D


func _edit(object: Object) -> void:
	_overlay.zone = object


func _forward_canvas_force_draw_over_viewport(view: Control) -> void:
	_overlay.draw(view)


func _forward_canvas_gui_input(event: InputEvent) -> bool:
	if not _overlay.drag(event):
		return false
	update_overlays()
	return true
