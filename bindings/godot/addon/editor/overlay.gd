@tool
extends RefCounted
## Draws the outlines over the 2D view, and gives the selected zone a handle for its size.

const Outlines := preload("outlines.gd")
const HANDLE_RADIUS := 6.0

var zone: CreatureZone2D

var _drawn := 0  # A hash of what was last drawn.
var _size_before_drag: Variant = null


## Whether the view must be drawn again.
func refresh() -> bool:
	var nodes := _nodes()
	var now := nodes.map(func(node: Node2D) -> Array: return [node.global_transform, _outline(node, nodes).fingerprint()]).hash()
	if now == _drawn:
		return false
	_drawn = now
	for node: Node2D in nodes:
		node.update_configuration_warnings()
	return true


func draw(view: Control) -> void:
	var nodes := _nodes()
	for node: Node2D in nodes:
		var outline := _outline(node, nodes)
		for ink: String in outline.lines:
			view.draw_multiline(_to_view(node) * outline.flat_lines(ink), Outlines.INKS[ink], 1.5)
	if _has_zone():
		view.draw_circle(handle(), HANDLE_RADIUS, Color.WHITE)


func handle() -> Vector2:
	return _to_view(zone) * (Vector2.RIGHT * zone.radius if _size_property() == "radius" else zone.size / 2.0)


## Returns whether the event was for the handle.
func drag(event: InputEvent) -> bool:
	if not _has_zone():
		return false
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT:
		if click.pressed and click.position.distance_to(handle()) <= 2.0 * HANDLE_RADIUS:
			_size_before_drag = zone.get(_size_property())
			return true
		if not click.pressed and _size_before_drag != null:
			_commit()
			return true
	elif event is InputEventMouseMotion and _size_before_drag != null:
		var reach := _to_view(zone).affine_inverse() * (event as InputEventMouseMotion).position
		if _size_property() == "radius":
			zone.radius = roundf(reach.length())
		else:
			zone.size = (reach.abs() * 2.0).round()
		return true
	return false


func _commit() -> void:
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Resize Creature Zone")
	history.add_do_property(zone, _size_property(), zone.get(_size_property()))
	history.add_undo_property(zone, _size_property(), _size_before_drag)
	history.commit_action()
	_size_before_drag = null


func _has_zone() -> bool:
	return is_instance_valid(zone) and zone.is_inside_tree()


func _size_property() -> String:
	return "radius" if zone.shape == CreatureZone2D.SHAPE_SPHERE else "size"


func _to_view(node: Node2D) -> Transform2D:
	return EditorInterface.get_editor_viewport_2d().global_canvas_transform * node.get_global_transform_with_canvas()


func _nodes() -> Array:
	var scene := EditorInterface.get_edited_scene_root()
	var nodes := [scene] + scene.find_children("*", "Node2D", true, false) if scene else []
	return nodes.filter(func(node: Node) -> bool: return node is Node2D and Outlines.covers(node) and node.is_visible_in_tree())


func _outline(node: Node2D, nodes: Array) -> Outlines:
	var outline := Outlines.new()
	outline.draw(node, nodes)
	return outline
