@tool
extends EditorPlugin

const Level := preload("res://level.gd")
const Overlay := preload("res://addons/creatureai/editor/overlay.gd")
const Outlines := preload("res://addons/creatureai/editor/outlines.gd")


func _enter_tree() -> void:
	get_tree().node_added.connect(_keep_off_threads)
	for label: Node in get_tree().root.find_children("*", "RichTextLabel", true, false):
		_keep_off_threads(label)
	await _wait(30)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _wait(10)
	for scene: String in ["res://valley/valley.tscn", "res://heist/heist.tscn", "res://fixtures/version_1.tscn"]:
		await _check_scene(scene)
	await _check_warning()
	await _check_2d()
	for type: StringName in Level.our_classes():
		await _check_help(type)
	print("PASSED")
	get_tree().quit()


# Help pages are laid out on a worker thread, which can race with the scene tree and crash the editor.
func _keep_off_threads(node: Node) -> void:
	if node is RichTextLabel:
		(node as RichTextLabel).threaded = false


func _check(holds: bool, claim: String) -> void:
	if not holds:
		push_error("Not so: " + claim)


func _wait(frames: int) -> void:
	for frame: int in frames:
		await get_tree().physics_frame


func _check_scene(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	await _wait(5)
	var scene := EditorInterface.get_edited_scene_root()
	var nodes := scene.find_children("*", "Node3D", true, false)
	var transforms := nodes.map(func(node: Node3D) -> Transform3D: return node.transform)
	await _wait(45)
	_check(scene.scene_file_path == path and scene.find_children("*", "Node3D", true, false) == nodes, "no node is added")
	_check(nodes.map(func(node: Node3D) -> Transform3D: return node.transform) == transforms, "nothing moves")
	for node: Node3D in nodes.filter(Outlines.covers):
		var outline := Outlines.new()
		outline.draw(node, nodes)
		_check(not outline.lines.is_empty(), "%s has an outline" % node.name)
		_check(node.owner != scene or not node.get_gizmos().is_empty(), "%s has a gizmo" % node.name)


func _check_2d() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	var zone := CreatureZone2D.new()
	zone.size = Vector2(100, 40)
	scene.add_child(zone)
	zone.owner = scene
	var outline := Outlines.new()
	outline.draw(zone, [])
	_check(Vector2(50, -20) in outline.flat_lines("modifier"), "a 2D outline is in pixels")
	var overlay := Overlay.new()
	overlay.zone = zone
	var press := InputEventMouseButton.new()
	press.button_index = MOUSE_BUTTON_LEFT
	press.pressed = true
	press.position = overlay.handle()
	var motion := InputEventMouseMotion.new()
	motion.position = press.position + Vector2(10, 10)
	_check(overlay.drag(press) and overlay.drag(motion) and zone.size.x > 100.0, "a handle resizes a 2D zone")
	await _wait(10)
	zone.free()


# Scripts cannot ask a node for its warnings, so this reads the scene dock.
func _check_warning() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	_check("Set Target" not in _dock_tooltips(), "a herd with a target has no warning")
	scene.get_node("Herd").target = null
	await _wait(60)
	_check("Set Target" in _dock_tooltips(), "a herd without a target has a warning")
	scene.get_node("Herd").target = scene.get_node("Player")


func _dock_tooltips() -> String:
	var text := ""
	for dock: Node in EditorInterface.get_base_control().find_children("*", "SceneTreeEditor", true, false):
		var item := (dock.find_children("*", "Tree", false, false).front() as Tree).get_root()
		while item:
			for button: int in item.get_button_count(0):
				text += item.get_button_tooltip_text(0, button)
			item = item.get_next_in_tree()
	return text


func _check_help(type: StringName) -> void:
	EditorInterface.get_script_editor().goto_help("class_name:" + type)
	await _wait(5)
	var text := ""
	for page: Node in EditorInterface.get_script_editor().find_children(type, "EditorHelp", true, false):
		text += page.find_children("*", "RichTextLabel", false, false).front().get_parsed_text()
	_check("Property Descriptions" in text and "no description" not in text, "all of %s has help" % type)
