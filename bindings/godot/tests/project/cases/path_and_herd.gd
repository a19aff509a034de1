extends "../level.gd"


func test_follower_passes_a_gate_and_joins_the_herd() -> void:
	add_floor()
	var player := add_character(Vector3(3, 0, 2))
	var herd := add_herd(player, 0)
	var path := add_path([Vector3.ZERO, Vector3(6, 0, 0), Vector3(12, 0, 0)], {target = player, herd = herd, reach = 5.0})
	add(CreaturePathLink.new(), {from = path.get_child(1), to = path.get_child(2), needs_on = ["bridge"]}, path)
	var creature := add_creature({path = path})
	var blocks := record(creature.blocked)
	var releases := record(creature.released)
	var released := record(path.creature_released)
	await run(1.0)
	check_equal(creature.behaviour, Creature3D.BEHAVIOUR_FOLLOWER, "its behaviour")
	path.solved = true
	await lead(player, Vector3(15, 0, 0))
	await run(3.0)
	check(blocks.has(1) and creature.position.x <= 6.01, "it waits at the closed link")
	path.set_level_event("bridge")
	check(path.is_level_event_on("bridge") and path.level_events == PackedStringArray(["bridge"]), "the event is on")
	await until(func() -> bool: return releases == [herd], 8.0, "it is released")
	check(released == [creature] and creature.path == null and creature.herd == herd, "its properties follow")
	check_equal(herd.get_members(), [creature], "the herd")


func test_children_make_the_graph() -> void:
	var path := add_path([Vector3.ZERO, Vector3(10, 0, 0), Vector3(20, 0, 0)])
	var projection := path.project(Vector3(2, 0, 1))
	check(projection.point == Vector3(2, 0, 0) and projection.link == 0, "the projection is %s" % projection)
	var branch: Marker3D = add(Marker3D.new(), {position = Vector3(0, 0, 10)}, path.get_child(1))
	check_near(path.project(Vector3(10, 0, 9)).distance, 0.0, 0.001, "the distance to a new branch")
	var link: CreaturePathLink = add(CreaturePathLink.new(), {from = branch, to = path.get_child(0), needs_off = ["flood"]}, path)
	check_near(path.project(Vector3(5, 0, 5)).distance, 0.0, 0.001, "the distance to a loop")
	path.set_level_event("flood")
	check_near(path.project(Vector3(5, 0, 5)).distance, 5.0, 0.001, "the distance while it is closed")
	check_equal(path.get_links().back(), {"from": branch, "to": path.get_child(0), "gated": true, "open": false}, "the link")
	link.free()
	branch.free()
	path.get_child(2).free()
	path.position.z = 3.0
	check_equal(path.project(Vector3(20, 0, 0)).point, Vector3(10, 0, 3), "the end of the moved, shorter path")
	expect("none of its links needs the level event \"typo\"")
	path.set_level_event("typo")


func test_herd_follows_a_character() -> void:
	add_floor()
	var player := add_character(Vector3.ZERO)
	var herd := add_herd(player, 7, {pattern = CreatureHerd3D.PATTERN_WEDGE})
	await lead(player, Vector3(0, 0, -20))
	await until(func() -> bool: return herd.resting, 10.0, "it comes to rest")
	check(herd.member_count == 7 and herd.lost_count == 0, "all are with it")
	check(herd.heading.z < -0.9 and absf(herd.centre.y) < 0.05, "it walked on the floor, after the player's feet")
	for member: Creature3D in herd.get_members():
		check_near(member.position.distance_to(player.position), 4.0, 2.5, "a member's distance")
	check_equal(herd.preview_places(7).size(), 7, "the preview's size")


func test_custom_offsets_are_right_and_back() -> void:
	add_floor()
	var target: Node3D = add(Node3D.new())
	var herd := add_herd(target, 2, {pattern = CreatureHerd3D.PATTERN_CUSTOM, offsets = [Vector2(-2, 0), Vector2(2, 2)]})
	await lead(target, Vector3(0, 0, -20))
	await run(6.0)
	var members := herd.get_members()
	check((members[1].position - members[0].position).distance_to(Vector3(4, 0, 2)) < 0.4, "they stand as given")


func test_lost_and_found() -> void:
	add_floor(400.0)
	var target: Node3D = add(Node3D.new())
	var actor: CreatureActor3D = add(CreatureActor3D.new(), {}, target)
	var herd := add_herd(target, 2, {teleport_lost = true})
	var losses := record(herd.creature_lost)
	var finds := record(get_child(-1).found)
	await run(1.0)
	target.position.x = 150.0
	actor.mark_teleported()
	await until(func() -> bool: return losses.size() == 2 and finds == [true], 10.0, "they are lost, then brought")


func test_a_creature_can_be_the_target() -> void:
	add_floor()
	var mother := add_creature()
	var herd := add_herd(mother, 3)
	await run(8.0)
	check(mother.position.z < -15.0 and absf(mother.position.x) < 0.1, "the mother walks undisturbed")
	check(herd.centre.distance_to(mother.position) < 6.0, "the herd follows her")


func test_an_actor_is_a_body_but_no_wall() -> void:
	add_floor()
	var body := add_character(Vector3(0, 0, -4))
	add(CreatureActor3D.new(), {position = Vector3.DOWN * 0.9}, body)
	var avoiding := add_creature()
	var ghost := add_creature({collides_with = 0, layers = 0, position = Vector3(0, 0, 2)})
	for frame: int in 300:
		await run(0.01)
		check((avoiding.position - body.position).slide(Vector3.UP).length() > 0.55, "it keeps clear")
	check(ghost.position.z < -6.0 and absf(ghost.position.x) < 0.01, "one that ignores its layer walks through")
