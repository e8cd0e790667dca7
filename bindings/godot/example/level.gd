## Paints a border and a U. Any TileMapLayer with square tiles would serve.
extends TileMapLayer


func _ready() -> void:
	var image := Image.create_empty(16, 16, false, Image.FORMAT_RGB8)
	image.fill(Color(0.33, 0.37, 0.46))
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.create_tile(Vector2i.ZERO)
	tile_set = TileSet.new()
	tile_set.add_source(atlas, 0)

	for x in 60:
		_paint(x, 0)
		_paint(x, 33)
	for y in 34:
		_paint(0, y)
		_paint(59, y)
	for i in 16:
		_paint(18 + i, 9)
		_paint(18 + i, 24)
		_paint(33, 9 + i)


func _paint(x: int, y: int) -> void:
	set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
