extends "../twin_level.gd"
## What only a renderer can show. The view is 16 m of the plan across.

const SIZE := 64

var _view: SubViewport


func _open_view() -> void:
	_view = add(SubViewport.new(), {
		size = Vector2i(SIZE, SIZE), own_world_3d = true, transparent_bg = true,
		render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	put_floor(_view)
	if flat:
		_view.canvas_transform = Transform2D(0.0, Vector2.ONE * SIZE / units(16.0), 0.0, Vector2.ONE * SIZE / 2.0)
	else:
		add(Camera3D.new(), {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 16.0, position = Vector3.UP * 10.0,
			rotation = Vector3(-PI / 2.0, 0, 0)}, _view)


## The part of the plan in which anything is drawn.
func _drawn() -> Rect2:
	await RenderingServer.frame_post_draw
	var pixels := Rect2(_view.get_texture().get_image().get_used_rect())
	return Rect2(pixels.position * 16.0 / SIZE - Vector2(8, 8), pixels.size * 16.0 / SIZE)


func test_a_swarm_does_not_slide_to_where_it_is_put() -> void:
	_open_view()
	Engine.physics_ticks_per_second = 15
	var mesh := make("QuadMesh" if flat else "BoxMesh", {size = at(1, 1, 1)})
	var swarm := put("CreatureSwarm", {count = 1, autostart = false, mesh = mesh, position = at(-30, 5), spawn_size = at(0, 0)}, _view)
	await run(0.3)
	for step: Callable in [swarm.teleport_creature.bind(0, at(5, 5)), swarm.add_creature.bind(at(5, 6))]:
		step.call()
		for frame: int in 10:
			var drawn := await _drawn()
			check(not drawn.has_area() or Rect2(4, 4, 2, 3).encloses(drawn), "it is only ever at its place, not in %s" % drawn)
	check((await _drawn()).encloses(Rect2(4.8, 4.8, 0.4, 1.4)), "both are drawn")
	Engine.physics_ticks_per_second = 60


func test_debug_lines_follow_a_creature() -> void:
	_open_view()
	put("CreatureWorld", {debug_draw = CreatureWorld3D.DEBUG_BODIES}, _view)
	var creature := put_creature(-30, 3, {autostart = false}, _view)
	await run(0.1)
	creature.teleport(at(-4, 3))
	await run(0.1)
	var drawn := await _drawn()
	check(drawn.has_point(Vector2(-4, 3)) and drawn.size.x < 3.0, "they are round it, in %s" % drawn)
