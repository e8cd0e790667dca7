## Tile layers and bodies, against Godot's own physics and navigation.
extends "tile_kit.gd"

const RADIUS := 2.0
## What the baker's rounding and the physics' margins may differ by.
const SLACK := 0.15


## Holds a mesh, walls and tiles to what the engine says of random points and rays.
func _compare(layer: TileMapLayer, what: String, navigates: bool, mask := 0xFFFFFFFF) -> void:
	await settle()
	var mesh := SwarmMesh.new()
	var walls := SwarmWalls.new()
	var tiles := SwarmTiles.new()
	mesh.build_from_scene(layer, {radius = RADIUS, margin = 2, collision_mask = mask})
	walls.build_from_layer(layer, 2, {collision_mask = mask})
	tiles.build_from_layer(layer, 2, {collision_mask = mask})
	var points := points_on(layer)
	var ends := Swarm.add_scaled(points, vector2s(1).slice(0, points.size()), 12)
	var on_mesh: PackedByteArray = mesh.locate(points).hits
	var rays := walls.cast_ray(points, ends, SwarmTiles.WALL)
	var off_edge: PackedByteArray = walls.cast_ray(points, ends, SwarmTiles.NO_GROUND).hits
	var values := tiles.get_values()
	var space := get_viewport().world_2d.direct_space_state
	var wrong := {in_walls = 0, missing = 0, tiles = 0, rays = 0, edges = 0}
	for i in points.size():
		var point := points[i]
		var is_ground := not navigates or off_ground(point) < SLACK
		var is_free := is_ground and not collides(point, 0.01, mask)
		if on_mesh[i]:
			wrong.in_walls += int(not is_ground or collides(point, RADIUS - SLACK, mask))
		else:
			wrong.missing += int(_has_room(point, navigates, mask))
		if not is_free and tile_at(tiles, values, point) == 0:
			# An open tile may lack a fiftieth of its ground, which is a corner this deep.
			var corner := sqrt(0.02) * tiles.get_rect().size.x / tiles.get_width()
			var is_off := navigates and off_ground(point) > corner
			wrong.tiles += int(is_off or _is_deep_in_wall(point, mask))
		if is_free and not collides(point, SLACK, mask):
			var hit := space.intersect_ray(PhysicsRayQueryParameters2D.create(point, ends[i], mask))
			var end: Vector2 = hit.get("position", ends[i])
			wrong.rays += int(absf(point.distance_to(end) - rays.distance[i]) > SLACK)
			if navigates and hit.is_empty() and off_ground(point) == 0 and off_ground(end) > 1:
				wrong.edges += int(not off_edge[i] and not collides(end, 1, mask))
	same(wrong.values(), [0, 0, 0, 0, 0], "%s, of %s," % [what, wrong.keys()])
	expect(on_mesh.count(1) > 20 and on_mesh.count(0) > 20, what + " has both ground and none")
	layer.free()


## A mitred corner of the mesh keeps up to twice the radius from its wall.
func _has_room(point: Vector2, navigates: bool, mask: int) -> bool:
	var room := 2 * RADIUS + SLACK
	for i in 24 if navigates else 0:
		if off_ground(point + Vector2.from_angle(i * TAU / 24) * (room + 1)) > 1e-3:
			return false
	return not collides(point, room, mask) and (not navigates or off_ground(point) < 1e-3)


func _is_deep_in_wall(point: Vector2, mask: int) -> bool:
	return [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT].all(func(way: Vector2) -> bool:
		return collides(point + way * SLACK, 0.01, mask))


func test_every_shape_of_tile_is_read_as_the_engine_reads_it() -> void:
	var kinds: Array[int] = [
		FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, WALL, NOTCH, WATER, MASKED, -1
	]
	var sizes: Array[Vector2i] = [
		Vector2i(16, 16), Vector2i(48, 24), Vector2i(32, 24), Vector2i(28, 32)
	]
	for i in 8 * seeds():
		var shape := i % 4 as TileSet.TileShape
		var navigates := i % 8 >= 4
		var tile_set := new_tile_set(shape, sizes[shape], navigates)
		tile_set.tile_layout = _random.randi() % 6 as TileSet.TileLayout
		var layer := paint(tile_set, 19, kinds)
		layer.position = Vector2(_random.randf_range(-900, 900), 77.7)
		if _random.randf() < 0.5:
			layer.rotation = _random.randf() * TAU
			layer.scale *= _random.randf_range(0.8, 1.7)
		await _compare(layer, "level %d" % i, navigates, 1 if i % 3 else 5)


func test_a_big_tile_covers_all_its_cells() -> void:
	var layer := square_layer(12, [FLOOR])
	layer.set_cell(Vector2i(3, 3), 0, Vector2i(HOUSE, 0))
	var tiles := SwarmTiles.new()
	tiles.build_from_layer(layer)
	same(tiles.get_values().count(SwarmTiles.WALL), 9)
	await _compare(layer, "a house", false)


func test_scene_tiles_are_their_bodies() -> void:
	var layer := square_layer(14, [FLOOR])
	var scenes := TileSetScenesCollectionSource.new()
	layer.tile_set.add_source(scenes, 1)
	var shapes: Array[Shape2D] = [
		RectangleShape2D.new(), ConvexPolygonShape2D.new(), RectangleShape2D.new()
	]
	(shapes[1] as ConvexPolygonShape2D).points = [Vector2(-9, -7), Vector2(20, 0), Vector2(0, 15)]
	for i in shapes.size():
		var scene := PackedScene.new()
		var body := _body_of(shapes[i])
		body.collision_layer = 4 if i == 2 else 1
		body.get_child(0).owner = body
		scene.pack(body)
		body.free()
		var id := scenes.create_scene_tile(scene)
		for k in 5:
			layer.set_cell(Vector2i(4 * i, 2 * k), 1, Vector2i.ZERO, id)
	var tiles := SwarmTiles.new()
	tiles.build_from_layer(layer)
	var before := tiles.get_values().count(SwarmTiles.WALL)
	layer.erase_cell(Vector2i.ZERO)
	tiles.build_from_layer(layer)
	expect(tiles.get_values().count(SwarmTiles.WALL) < before, "a change is seen within its frame")
	await _compare(layer, "scene tiles", false, 1)


func _body_of(shape: Shape2D) -> StaticBody2D:
	var body := StaticBody2D.new()
	var collider := CollisionShape2D.new()
	collider.shape = shape
	collider.transform = Transform2D(0.4, Vector2(3, -2))
	body.add_child(collider)
	return body


func test_nobody_can_stand_in_a_round_or_thin_body() -> void:
	var segment := SegmentShape2D.new()
	segment.b = Vector2(30, 9)
	var chain := ConcavePolygonShape2D.new()
	chain.segments = [Vector2(-20, 0), Vector2(0, 20), Vector2(0, 20), Vector2(9, -9)]
	for shape: Shape2D in [CircleShape2D.new(), CapsuleShape2D.new(), segment, chain]:
		var body := _body_of(shape)
		add_child(body)
		await settle()
		var mesh := SwarmMesh.new()
		mesh.build_from_scene(body, {radius = RADIUS})
		var points := vector2s(30)
		var on_mesh: PackedByteArray = mesh.locate(points).hits
		agree(shape.get_class(), on_mesh, 0, func(i: int) -> int:
			if collides(points[i], RADIUS - SLACK):
				return 0
			return on_mesh[i] if collides(points[i], 2 * RADIUS) else 1)
		body.free()


func test_what_does_not_collide_is_no_wall() -> void:
	var tiles := SwarmTiles.new()
	var layer := square_layer(9, [FLOOR, WALL, MASKED])
	var count_walls := func(options: Dictionary) -> int:
		tiles.build_from_layer(layer, 0, options)
		return tiles.get_values().count(SwarmTiles.WALL)
	var walls := layer.get_used_cells_by_id(0, Vector2i(WALL, 0)).size()
	var masked := layer.get_used_cells_by_id(0, Vector2i(MASKED, 0)).size()
	same(count_walls.call({}), walls + masked)
	same(count_walls.call({collision_mask = 4}), masked)
	layer.collision_enabled = false
	same(count_walls.call({}), 0, "without collision")
	layer.collision_enabled = true
	layer.enabled = false
	same(count_walls.call({}), 0, "disabled")
	layer.enabled = true
	layer.tile_set.remove_physics_layer(1)
	layer.tile_set.remove_physics_layer(0)
	same(count_walls.call({}), 0, "with no physics layer")
	same(tiles.get_rect(), Rect2(-32, -48, 144, 144))


func test_gaps_are_open_unless_the_layer_navigates() -> void:
	var layer := square_layer(9, [FLOOR, FLOOR, -1], true)
	var gaps := layer.get_used_rect().get_area() - layer.get_used_cells().size()
	var tiles := SwarmTiles.new()
	tiles.build_from_layer(layer)
	same(tiles.get_values().count(SwarmTiles.NO_GROUND), gaps)
	tiles.build_from_layer(layer, 0, {navigation_layers = 2})
	same(tiles.get_values().count(0), 0, "the ground of another navigation layer")
	layer.navigation_enabled = false
	tiles.build_from_layer(layer)
	same(tiles.get_values().count(0), 81)


func test_a_layer_of_only_obstacles_has_ground_all_round() -> void:
	var layer := square_layer(3, [WALL])
	var tiles := SwarmTiles.new()
	var walls := SwarmWalls.new()
	var terrain := SwarmTerrain.new()
	tiles.build_from_layer(layer, 0, {reach = Rect2(0, 0, 3000, 1)})
	terrain.build(tiles, 4)
	walls.build({tiles = tiles})
	var paths := terrain.find_paths(Vector2(-300, -24), Vector2(3000, -24))
	same(paths.outcomes[0], SwarmTerrain.PATH_REACHED)
	expect(paths.lengths[0] > 1, "the path bends round them")
	same(walls.line_of_sight(Vector2(99, 99), Vector2(1e5, 1e5)), PackedByteArray([1]))


func test_several_layers_are_one_level_even_outside_the_tree() -> void:
	var ground := square_layer(9, [FLOOR], true)
	var parent := Node2D.new()
	var obstacles := TileMapLayer.new()
	obstacles.tile_set = ground.tile_set
	obstacles.set_cell(Vector2i.ZERO, 0, Vector2i(WALL, 0))
	parent.position = Vector2(32, 16)
	parent.add_child(obstacles)
	var tiles := SwarmTiles.new()
	tiles.build_from_layer([ground, parent])
	var values := tiles.get_values()
	same([values.count(0), tile_at(tiles, values, Vector2(40, 24))], [80, SwarmTiles.WALL])
	parent.free()


func test_two_polygons_that_overlap_are_not_a_whole_tile() -> void:
	var layer := square_layer(3, [FLOOR])
	var half := PackedVector2Array([Vector2(-8, -8), Vector2(0, -8), Vector2(0, 8), Vector2(-8, 8)])
	add_wall(layer.tile_set, WATER, 0, half)
	add_wall(layer.tile_set, WATER, 1, half)
	layer.set_cell(Vector2i(-1, -2), 0, Vector2i(WATER, 0))
	var walls := SwarmWalls.new()
	walls.build_from_layer(layer)
	expect(absf(walls.cast_ray(Vector2(8, -24), Vector2(-30, -24)).distance[0] - 16) < 0.01, "half")


## The mesh is baked in chunks, whose seams must not part it.
func test_a_baked_mesh_joins_what_the_cells_join() -> void:
	for i in 2 * seeds():
		var tile_set := new_tile_set(TileSet.TILE_SHAPE_ISOMETRIC, Vector2i(64, 32), i % 2 == 0)
		tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
		var layer := paint(tile_set, 45, [FLOOR, FLOOR, FLOOR, WALL, WALL])
		layer.transform = Transform2D(i * 0.37, Vector2(5000.3, -777))
		var theirs := AStarGrid2D.new()
		theirs.region = layer.get_used_rect()
		theirs.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
		theirs.update()
		for cell in layer.get_used_cells_by_id(0, Vector2i(WALL, 0)):
			theirs.set_point_solid(cell)
		var open := layer.get_used_cells_by_id(0, Vector2i(FLOOR, 0))
		var mesh := SwarmMesh.new()
		mesh.build_from_scene(layer, {radius = [0, 3, 9][i % 3]})
		var wrong := 0
		for k in 150:
			var from := open[_random.randi() % open.size()]
			var to := open[_random.randi() % open.size()]
			var ours := mesh.connected(
				layer.to_global(layer.map_to_local(from)), layer.to_global(layer.map_to_local(to))
			)
			wrong += int(bool(ours[0]) == theirs.get_id_path(from, to).is_empty())
		same(wrong, 0, "the number of wrong pairs in level %d" % i)
		layer.free()


func test_a_level_that_cannot_be_read_is_refused() -> void:
	var tiles := SwarmTiles.new()
	var layer := square_layer(2, [FLOOR])
	refuses("holds no TileMapLayer", tiles.build_from_layer.bind([]))
	refuses("must be a TileMapLayer", tiles.build_from_layer.bind([layer, 3]))
	refuses("must be positive", tiles.build_from_layer.bind(layer, 0, {tile_size = -1}))
	refuses("spans more", tiles.build_from_layer.bind(layer, 0, {tile_size = 1e-9}))
	refuses("must be finite", tiles.build_from_layer.bind(layer, 0, {reach = Rect2(NAN, 0, 0, 0)}))
	layer.set_cell(Vector2i(40000, 0), 0, Vector2i.ZERO)
	refuses("beyond 32,767", tiles.build_from_layer.bind(layer))
	layer.tile_set = null
	refuses("no TileSet", tiles.build_from_layer.bind(layer))
