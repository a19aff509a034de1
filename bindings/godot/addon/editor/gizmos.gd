@tool
extends EditorNode3DGizmoPlugin
## Draws the outlines, and gives zones handles for their size.

const Outlines := preload("outlines.gd")

var _drawn: Dictionary[int, int] = {}  # A node's instance id, and the hash of what was drawn for it.


func _init() -> void:
	for ink: String in Outlines.INKS:
		# Not create_material(), which all but hides the lines of nodes that are not selected.
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.no_depth_test = true
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA  # Drawn after the level.
		material.albedo_color = Outlines.INKS[ink]
		add_material(ink, material)
	create_handle_material("handles")


func refresh() -> void:
	for id: int in _drawn.keys():
		var node := instance_from_id(id) as Node3D
		if node == null or not node.is_inside_tree():
			_drawn.erase(id)
		elif _outline(node).fingerprint() != _drawn[id]:
			node.update_gizmos()
			node.update_configuration_warnings()


func _get_gizmo_name() -> String:
	return "CreatureAI"


func _has_gizmo(node: Node3D) -> bool:
	return Outlines.covers(node)


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	var node := gizmo.get_node_3d()
	var outline := _outline(node)
	_drawn[node.get_instance_id()] = outline.fingerprint()
	gizmo.clear()
	for ink: String in outline.lines:
		gizmo.add_lines(outline.lines[ink], get_material(ink))
		gizmo.add_collision_segments(outline.lines[ink])
	if node is CreatureZone3D:
		gizmo.add_handles(_handles_of(node as CreatureZone3D), get_material("handles", gizmo), [])


func _get_handle_name(gizmo: EditorNode3DGizmo, _id: int, _secondary: bool) -> String:
	return _size_property(gizmo).capitalize()


func _get_handle_value(gizmo: EditorNode3DGizmo, _id: int, _secondary: bool) -> Variant:
	return gizmo.get_node_3d().get(_size_property(gizmo))


func _set_handle(gizmo: EditorNode3DGizmo, axis: int, _secondary: bool, camera: Camera3D, at: Vector2) -> void:
	var zone := gizmo.get_node_3d() as CreatureZone3D
	var eye := zone.to_local(camera.project_ray_origin(at))
	var far := zone.to_local(camera.project_position(at, camera.far))
	var nearest := Geometry3D.get_closest_points_between_segments(
			Vector3.ZERO, Basis.IDENTITY[axis] * camera.far, eye, far)
	var reach := snappedf(nearest[0][axis], 0.05)
	if zone.shape == CreatureZone3D.SHAPE_SPHERE:
		zone.radius = reach
	else:
		zone.size[axis] = 2.0 * reach
	zone.update_gizmos()


func _commit_handle(gizmo: EditorNode3DGizmo, _id: int, _secondary: bool, former: Variant, cancel: bool) -> void:
	var zone := gizmo.get_node_3d()
	var property := _size_property(gizmo)
	if cancel:
		zone.set(property, former)
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Resize Creature Zone")
	history.add_do_property(zone, property, zone.get(property))
	history.add_undo_property(zone, property, former)
	history.commit_action()


func _outline(node: Node3D) -> Outlines:
	var outline := Outlines.new()
	outline.draw(node, _drawn.keys().map(instance_from_id) if node is CreatureHerd3D else [])
	return outline


func _handles_of(zone: CreatureZone3D) -> PackedVector3Array:
	if zone.shape == CreatureZone3D.SHAPE_SPHERE:
		return [Vector3.RIGHT * zone.radius]
	var half := zone.size / 2.0
	return [Vector3.RIGHT * half, Vector3.UP * half, Vector3.BACK * half]


func _size_property(gizmo: EditorNode3DGizmo) -> String:
	var zone := gizmo.get_node_3d() as CreatureZone3D
	return "radius" if zone.shape == CreatureZone3D.SHAPE_SPHERE else "size"
