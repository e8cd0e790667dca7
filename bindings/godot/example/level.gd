## Paints rooms with doors. Tiles that have a collision polygon are walls.
extends TileMapLayer

const SIZE := Vector2i(80, 45)
const GROUND := Vector2i(0, 0)
const WALL := Vector2i(1, 0)


func _ready() -> void:
	tile_set = _new_tile_set()
	paint(Rect2i(Vector2i.ZERO, SIZE), GROUND)
	for wall: Rect2i in [
		Rect2i(26, 0, 2, 14), Rect2i(26, 20, 2, 16), Rect2i(26, 41, 2, 4), Rect2i(36, 10, 6, 5),
		Rect2i(35, 27, 4, 9), Rect2i(46, 21, 4, 4), Rect2i(56, 5, 2, 17), Rect2i(56, 28, 2, 17),
		Rect2i(58, 20, 14, 2), Rect2i(66, 32, 5, 5),
	]:
		paint(wall, WALL)


func paint(cells: Rect2i, tile: Vector2i) -> void:
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			set_cell(Vector2i(x, y), 0, tile)


func _new_tile_set() -> TileSet:
	var image := Image.create_empty(32, 16, false, Image.FORMAT_RGB8)
	image.fill(Color(0.16, 0.2, 0.19))
	image.fill_rect(Rect2i(16, 0, 16, 16), Color(0.5, 0.53, 0.6))
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.create_tile(GROUND)
	atlas.create_tile(WALL)
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	tiles.add_source(atlas, 0)
	var wall := atlas.get_tile_data(WALL, 0)
	wall.add_collision_polygon(0)
	wall.set_collision_polygon_points(
		0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	)
	return tiles
