## Makes tile sets of any shape, and the engine's own answers about them.
extends "suite.gd"

## The tiles of the atlas, by their x.
enum { FLOOR, WALL, NOTCH, WATER, MASKED, HOUSE }


## Its first physics layer has the collision layer 1, and its second 4.
func new_tile_set(shape: TileSet.TileShape, size: Vector2i, navigates: bool) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_shape = shape
	tile_set.tile_size = size
	tile_set.add_physics_layer()
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(1, 4)
	tile_set.add_navigation_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture_region_size = size
	atlas.texture = ImageTexture.create_from_image(
		Image.create_empty(8 * size.x, 3 * size.y, false, Image.FORMAT_L8)
	)
	tile_set.add_source(atlas, 0)
	for kind in HOUSE + 1:
		atlas.create_tile(Vector2i(kind, 0), Vector2i(3, 3) if kind == HOUSE else Vector2i.ONE)
	if navigates:
		for kind: int in [FLOOR, NOTCH, MASKED]:
			add_ground(tile_set, kind, outline_of(tile_set))
	var notch := PackedVector2Array([
		Vector2(-0.3, -0.2), Vector2(0.25, -0.2), Vector2(0.25, -0.05),
		Vector2(-0.1, -0.05), Vector2(-0.1, 0.3), Vector2(-0.3, 0.1),
	])
	add_wall(tile_set, WALL, 0, outline_of(tile_set))
	add_wall(tile_set, MASKED, 1, outline_of(tile_set))
	add_wall(tile_set, NOTCH, 0, Transform2D.IDENTITY.scaled(size) * notch)
	add_wall(tile_set, HOUSE, 0, Transform2D.IDENTITY.scaled(Vector2(3, 3)) * outline_of(tile_set))
	return tile_set


func outline_of(tile_set: TileSet) -> PackedVector2Array:
	var corners: Array[Vector2] = [Vector2(-2, -2), Vector2(2, -2), Vector2(2, 2), Vector2(-2, 2)]
	if tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		corners = [Vector2(0, -2), Vector2(2, 0), Vector2(0, 2), Vector2(-2, 0)]
	elif tile_set.tile_shape == TileSet.TILE_SHAPE_HEXAGON:
		corners = [
			Vector2(0, -2), Vector2(2, -1), Vector2(2, 1),
			Vector2(0, 2), Vector2(-2, 1), Vector2(-2, -1),
		]
	return Transform2D.IDENTITY.scaled(tile_set.tile_size / 4.0) * PackedVector2Array(corners)


func data_of(tile_set: TileSet, kind: int) -> TileData:
	return (tile_set.get_source(0) as TileSetAtlasSource).get_tile_data(Vector2i(kind, 0), 0)


func add_wall(tile_set: TileSet, kind: int, physics: int, points: PackedVector2Array) -> void:
	var data := data_of(tile_set, kind)
	var index := data.get_collision_polygons_count(physics)
	data.add_collision_polygon(physics)
	data.set_collision_polygon_points(physics, index, points)


func add_ground(tile_set: TileSet, kind: int, points: PackedVector2Array) -> void:
	data_of(tile_set, kind).set_navigation_polygon(0, polygon_of(points))


func polygon_of(points: PackedVector2Array) -> NavigationPolygon:
	var polygon := NavigationPolygon.new()
	polygon.vertices = points
	polygon.add_polygon(PackedInt32Array(range(points.size())))
	return polygon


## A square of cells, each any of `kinds`, where -1 is unpainted. Notches are flipped at random.
func paint(tile_set: TileSet, side: int, kinds: Array[int]) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	# The engine's merging of neighbouring polygons sometimes fails, and leaves it with no walls.
	layer.physics_quadrant_size = 1
	# To transpose ground that is not square would leave slivers, which no sampling finds.
	var is_oblong := tile_set.tile_size.x != tile_set.tile_size.y
	var turns := 4 if is_oblong and data_of(tile_set, NOTCH).get_navigation_polygon(0) else 8
	for y in range(-3, side - 3):
		for x in range(-2, side - 2):
			var kind := kinds[_random.randi() % kinds.size()]
			var flips := (_random.randi() % turns) * TileSetAtlasSource.TRANSFORM_FLIP_H
			if kind >= 0:
				layer.set_cell(Vector2i(x, y), 0, Vector2i(kind, 0), flips if kind == NOTCH else 0)
	add_child(layer)
	return layer


func square_layer(side: int, kinds: Array[int], navigates := false) -> TileMapLayer:
	return paint(new_tile_set(TileSet.TILE_SHAPE_SQUARE, Vector2i(16, 16), navigates), side, kinds)


## Points in and round the layer's cells, in global coordinates.
func points_on(layer: TileMapLayer, count := 499) -> PackedVector2Array:
	var cells := layer.get_used_rect()
	var points := PackedVector2Array()
	for i in count:
		var cell := cells.position + Vector2i(_random.randi(), _random.randi()).abs() % cells.size
		var within := Vector2(_random.randf(), _random.randf()) - Vector2(0.5, 0.5)
		within *= Vector2(layer.tile_set.tile_size)
		points.append(layer.to_global(layer.map_to_local(cell) + within))
	return points


## Whether Godot's physics finds a body within `radius` of the point.
func collides(point: Vector2, radius: float, mask := 0xFFFFFFFF) -> bool:
	var query := PhysicsShapeQueryParameters2D.new()
	var circle := CircleShape2D.new()
	circle.radius = radius
	query.shape = circle
	query.transform.origin = point
	query.collision_mask = mask
	return not get_viewport().world_2d.direct_space_state.intersect_shape(query, 1).is_empty()


## How far Godot's navigation finds the point to be from its ground.
func off_ground(point: Vector2) -> float:
	var map := get_viewport().world_2d.navigation_map
	return NavigationServer2D.map_get_closest_point(map, point).distance_to(point)


## Waits until physics and navigation have caught up with the scene.
func settle() -> void:
	for i in 4:
		await get_tree().physics_frame


func tile_at(tiles: SwarmTiles, values: PackedByteArray, point: Vector2) -> int:
	var rect := tiles.get_rect()
	var tile := Vector2i(((point - rect.position) * tiles.get_width() / rect.size.x).floor())
	return values[tile.y * tiles.get_width() + tile.x] if rect.has_point(point) else -1
