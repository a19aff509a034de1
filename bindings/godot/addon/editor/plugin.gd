@tool
extends EditorPlugin
## Adds the gizmos. The nodes themselves work without this plugin.

const Gizmos := preload("gizmos.gd")
const REFRESH_SECONDS := 0.1

var _gizmos := Gizmos.new()
var _since_refresh := 0.0


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)


func _exit_tree() -> void:
	remove_node_3d_gizmo_plugin(_gizmos)


# A gizmo depends on other nodes and on resources, which do not say when they change.
func _process(delta: float) -> void:
	_since_refresh += delta
	if _since_refresh >= REFRESH_SECONDS:
		_since_refresh = 0.0
		_gizmos.refresh()
