extends Area3D
## A floor switch. It moves a prop, and then opens a link of the path.

@export var path: CreaturePath3D
@export var level_event: String
@export var prop: Node3D
@export var travel: Vector3

var pressed := false


func _on_body_entered(body: Node3D) -> void:
	if pressed or body is not CharacterBody3D:
		return
	pressed = true
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_trans(Tween.TRANS_SINE)
	tween.tween_property($Button, "position:y", -0.025, 0.1)
	tween.tween_property(prop, "position", prop.position + travel, 0.7)
	tween.tween_callback(_open_link)


func _open_link() -> void:
	path.set_level_event(level_event)
	path.solved = path.get_links().all(func(link: Dictionary) -> bool: return link.open)
