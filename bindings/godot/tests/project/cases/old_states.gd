extends "../level.gd"
## States that release 1.0 saved in mid-play. Together they hold every class, behaviour and state that it had.

const ENDS: Dictionary[String, int] = {
	"Victim": Creature3D.STATE_TRAPPED, "Winner": Creature3D.STATE_AT_GOAL, "Sleeper": Creature3D.STATE_SUSPENDED,
	"Tagged": 300, "Stranded": Creature3D.STATE_LOST, "Sent": Creature3D.STATE_IDLE,
}


func test_states_of_1_0_open_whole_and_play_on() -> void:
	var seen := {}
	for moment: Dictionary in FileAccess.open_compressed(
			"res://fixtures/mid_play_1.state", FileAccess.READ, FileAccess.COMPRESSION_ZSTD).get_var():
		var scene := add(load("res://fixtures/mid_play_1.tscn").instantiate(), {}, get_tree().root)
		for target: String in moment.targets:
			scene.get_node(target).position = moment.targets[target]
		check_equal(scene.get_node("World").load_state(moment.state), OK, "the result")
		_check_opened(scene, moment)
		await _check_plays_on(scene)
		for saved: Dictionary in moment.creatures.values():
			seen[saved.state] = true
		scene.free()
	check_equal(seen.size(), Creature3D.STATE_SUSPENDED + 2, "the number of states, with one tag")


func _check_opened(scene: Node, moment: Dictionary) -> void:
	for creature: String in moment.creatures:
		for property: String in moment.creatures[creature]:
			var saved: Variant = moment.creatures[creature][property]
			var opened: Variant = scene.get_node(creature).get(property)
			check(opened.is_equal_approx(saved) if saved is Vector3 else is_equal_approx(opened, saved),
					"%s.%s is %s, as it is %s" % [creature, property, saved, opened])
	for index: int in moment.swarm.size():
		check_equal(scene.get_node("Swarm").get_creature_transform(index).origin, moment.swarm[index], "a swarm's creature")
	check_near(scene.get_node("Blocker").get_modifier_time_left(1), moment.time_left, 0.001, "a modifier's time")
	check_equal(scene.get_node("Herd").member_count, 6, "the herd's size")


func _check_plays_on(scene: Node) -> void:
	var endings := record(scene.get_node("Blocker").modifier_ended)
	scene.get_node("Guide").position.x = 10.0
	await lead(scene.get_node("Player"), Vector3(12, 0, 0))
	await run(10.0)
	for creature: String in ENDS:
		check_equal(scene.get_node(creature).state, ENDS[creature], "the state of " + creature)
	for expected: Array in [
		["Sent", Vector3(-25, 0, 12), 0.5], ["Homing", Vector3(0, 0, -30), 0.5], ["Stander", Vector3(-8, 0, 5), 0.01],
		["Follower", Vector3(10, 0, -22), 3.0], ["Member", scene.get_node("Player").position, 6.0],
		["Straggler", scene.get_node("Player").position, 6.0], ["Held", Vector3(0, 0, -18), 0.5],
	]:
		check_near(scene.get_node(expected[0]).position.distance_to(expected[1]), 0.0, expected[2], "the way left to " + expected[0])
	check_near(scene.get_node("Faller").position.y, 0.0, 0.01, "the height of the one that fell")
	check(scene.get_node("Turner").position.x < -24.0, "the walker has turned left")
	check(scene.get_node("Leaver").herd == scene.get_node("Camp") and endings == [1], "one is released, and a modifier ends")
