extends "level.gd"
## The base of tests that run once in 3D and once in 2D. They work on a ground plan, in metres.

const PIXELS := 32.0

var flat := false


func units(metres: float) -> float:
	return metres * PIXELS if flat else metres


## A point of the plan, as the nodes take it.
func at(x: float, y: float, height := 0.0) -> Variant:
	if flat:
		return Vector2(x, y) * PIXELS
	return Vector3(x, height, y)


func plan(point: Variant) -> Vector2:
	return point / PIXELS if flat else Vector2(point.x, point.z)


func where(node: Node) -> Vector2:
	return plan(node.global_position)


func check_at(node: Node, expected: Vector2, tolerance: float, what: String) -> void:
	check(where(node).distance_to(expected) <= tolerance, "%s is at %s, as it is at %s" % [what, expected, where(node)])


## [param type] is a class without its "2D" or "3D".
func make(type: String, properties := {}) -> Object:
	var twin := type + ("2D" if flat else "3D")
	return with(ClassDB.instantiate(twin if ClassDB.class_exists(twin) else type), properties)


func put(type: String, properties := {}, parent: Node = self) -> Node:
	return add(make(type, properties), {}, parent)


func put_floor(parent: Node = self) -> void:
	if not flat:
		add_box(Vector3.DOWN * 0.5, Vector3(200, 1, 200), parent)


func box_shape(size: Vector2, height := 2.0) -> Resource:
	return make("RectangleShape" if flat else "BoxShape", {size = at(size.x, size.y, height)})


func put_wall(centre: Vector2, size: Vector2, type := "StaticBody", parent: Node = self) -> Node:
	var body := put(type, {position = at(centre.x, centre.y, 1.0)}, parent)
	put("CollisionShape", {shape = box_shape(size)}, body)
	return body


## A GridMap or TileMapLayer of 1 m cells, for [method set_block].
func put_map() -> Node:
	if flat:
		var tiles := TileSet.new()
		tiles.tile_size = Vector2.ONE * PIXELS
		tiles.add_physics_layer()
		var atlas: TileSetAtlasSource = with(TileSetAtlasSource.new(), {
			texture = with(PlaceholderTexture2D.new(), {size = tiles.tile_size}), texture_region_size = tiles.tile_size})
		tiles.add_source(atlas, 0)
		atlas.create_tile(Vector2i.ZERO)
		var tile := atlas.get_tile_data(Vector2i.ZERO, 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, [at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5), at(-0.5, 0.5)])
		return add(TileMapLayer.new(), {tile_set = tiles})
	var blocks := MeshLibrary.new()
	blocks.create_item(0)
	blocks.set_item_shapes(0, [box_shape(Vector2.ONE), Transform3D.IDENTITY])
	return add(GridMap.new(), {mesh_library = blocks, cell_size = Vector3(1, 2, 1)})


func set_block(map: Node, x: int, y: int, solid := true) -> void:
	if flat:
		map.set_cell(Vector2i(x, y), 0 if solid else -1, Vector2i.ZERO)
	else:
		map.set_cell_item(Vector3i(x, 0, y), 0 if solid else -1)


func new_species(properties := {}) -> Resource:
	return make("CreatureSpecies", {personality = 0.0}.merged(properties, true))


## It faces along the plan's x.
func put_creature(x: float, y: float, properties := {}, parent: Node = self) -> Node:
	var creature := make("Creature", {species = new_species(), position = at(x, y)})
	face(creature, Vector2.RIGHT)
	return add(creature, properties, parent)


func face(node: Node, direction: Vector2) -> void:
	if flat:
		node.rotation = direction.angle()
	else:
		node.rotation.y = atan2(-direction.x, -direction.y)


func facing(node: Node) -> Vector2:
	return plan(node.global_transform.x if flat else -node.global_basis.z).normalized()


func walk_to(node: Node, x: float, y: float, speed := 2.0) -> void:
	while node.position != at(x, y):
		node.position = node.position.move_toward(at(x, y), units(speed) / 60.0)
		await get_tree().process_frame
