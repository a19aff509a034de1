extends "../twin_level.gd"


func _shoot(x: float, y: float, mask := 1) -> Dictionary:
	await get_tree().physics_frame
	var query := make("PhysicsRayQueryParameters", {from = at(x, y - 2, 0.5), to = at(x, y + 2, 0.5), collision_mask = mask})
	return (get_viewport().world_2d if flat else get_world_3d()).direct_space_state.intersect_ray(query)


func test_areas_shots_and_bodies_meet_it() -> void:
	put_floor()
	var area := put_wall(Vector2(3, 0), Vector2(1, 1), "Area")
	var entries := record(area.body_entered)
	var creature := put_creature(0, 0, {physics_presence = true})
	creature.go_to(at(6, 0))
	await until(func() -> bool: return creature.resting and where(creature).x > 5.0, 5.0, "its own body does not hinder it")
	check_equal(entries.count(creature), 1, "how often the area met it")
	check_equal((await _shoot(where(creature).x, 0)).get("collider"), creature, "what a shot hits")
	var player := put("CharacterBody", {position = at(where(creature).x, 4, 0.5), collision_layer = 0})
	put("CollisionShape", {shape = box_shape(Vector2(0.5, 0.5), 0.5)}, player)
	await run(0.05)
	await get_tree().physics_frame
	var bump: Object = player.move_and_collide(at(0, -8))
	check(bump != null and bump.get_collider() == creature, "the player runs into it")
	creature.teleport(at(20, 0))
	creature.presence_layer = 2
	await run(0.05)
	check((await _shoot(20, 0)).is_empty() and (await _shoot(20, 0, 2)).get("collider") == creature, "the body moves, and changes layers")
	creature.physics_presence = false
	await run(0.05)
	check((await _shoot(20, 0, 2)).is_empty(), "switched off, it is gone")


func test_a_shot_tells_which_of_a_swarm_it_hit() -> void:
	put_floor()
	var swarm := put("CreatureSwarm", {count = 3, autostart = false, physics_presence = true})
	swarm.teleport_creature(1, at(30, 0))
	await run(0.1)
	var hit := await _shoot(30, 0)
	check(hit.get("collider") == swarm and swarm.get_creature_index(hit.rid) == 1, "it is the second")
	swarm.remove_creature(1)
	await run(0.05)
	check((await _shoot(30, 0)).is_empty() and swarm.get_creature_index(hit.rid) == -1, "its body goes with it")


func test_a_child_body_goes_along() -> void:
	put_floor()
	var creature := put_creature(0, 0)
	var body := put("AnimatableBody", {}, creature)
	put("CollisionShape", {shape = box_shape(Vector2(0.6, 0.6))}, body)
	await run(2.0)
	check(where(creature).x > 3.0 and (await _shoot(where(creature).x, 0)).get("collider") == body, "a shot hits it there")
