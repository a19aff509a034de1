extends Node
## Runs each test_* function of the scripts named after "--", in a fresh node that is its level.

const TwinLevel := preload("twin_level.gd")


func _ready() -> void:
	await get_tree().process_frame
	get_tree().current_scene = null  # Tests change scenes, which must not free the runner.
	var tests := 0
	for path: String in _scripts():
		var script := load(path) as GDScript
		for method: Dictionary in script.get_script_method_list():
			if method.name.begins_with("test_"):
				await _run(script, method.name)
				if script.get_base_script() == TwinLevel:
					await _run(script, method.name, true)
				tests += 1
	print("PASSED" if tests > 0 else "No tests were found.")
	get_tree().quit()


func _run(script: GDScript, test: String, flat := false) -> void:
	print("%s: %s%s" % [script.resource_path.get_file(), test, " in 2D" if flat else ""])
	var level: Node3D = script.new()
	level.name = "Level"
	level.set("flat", flat)
	get_tree().root.add_child(level)
	await level.call(test)
	await get_tree().process_frame
	if level.checks == 0:
		push_error("%s checked nothing." % test)
	level.free()
	await get_tree().process_frame


func _scripts() -> PackedStringArray:
	var paths := PackedStringArray()
	for argument: String in OS.get_cmdline_user_args():
		if argument.ends_with(".gd"):
			paths.append("res://" + argument)
			continue
		for file: String in ResourceLoader.list_directory("res://" + argument):
			if file.ends_with(".gd"):
				paths.append("res://%s/%s" % [argument, file])
	return paths
