## What the suites share: random inputs, and ways to check.
extends Node

## Neither a multiple of a register's lanes nor of a mask's words.
const COUNT := 2003

var checks := 0
var failures := 0
var _random := RandomNumberGenerator.new()
var _test := ""


func run(test: String) -> void:
	_test = test
	_random.seed = test.hash()
	await call(test)
	# A test may end within a child's signal, when that cannot be freed.
	await get_tree().process_frame
	same(Swarm.take_error(), "", "errors")
	for child in get_children():
		child.free()


## How many times over to run the tests that make random levels.
func seeds() -> int:
	return maxi(1, OS.get_environment("SWT_ROUNDS").to_int())


func expect(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		failures += 1
		print("FAILED %s: %s" % [_test, what])


func same(ours: Variant, wanted: Variant, what := "value") -> void:
	expect(ours == wanted, "%s is %s, not %s" % [what, str(ours).left(200), str(wanted).left(200)])


## Holds each of COUNT results within `tolerance` of theirs.call(i).
func agree(what: String, ours: Variant, tolerance: float, theirs: Callable) -> void:
	same(ours.size(), COUNT, what + "'s size")
	for i in COUNT:
		var wanted: Variant = theirs.call(i)
		var gap: Variant = ours[i] - wanted
		var error: float = absf(gap) if gap is float or gap is int else gap.length()
		if not error <= tolerance:
			expect(false, "%s[%d] is %s, but Godot gives %s" % [what, i, ours[i], wanted])
			return


## Expects an error that has `words` in it, and an empty result.
func refuses(words: String, attempt: Callable) -> void:
	Engine.print_error_messages = false
	var result: Variant = attempt.call()
	Engine.print_error_messages = true
	var error := Swarm.take_error()
	expect(words in error, "the error is '%s', without '%s'" % [error, words])
	var is_empty: bool = result == ERR_INVALID_PARAMETER if result is int else not result
	expect(is_empty, "after '%s' the result is %s" % [error, result])


func floats(low: float, high: float) -> PackedFloat32Array:
	var values := PackedFloat32Array()
	for i in COUNT:
		values.append(_random.randf_range(low, high))
	return values


func vector2s(reach := 100.0) -> PackedVector2Array:
	var y := floats(-reach, reach)
	var values := PackedVector2Array()
	for x in floats(-reach, reach):
		values.append(Vector2(x, y[values.size()]))
	return values


func vector3s(reach := 100.0) -> PackedVector3Array:
	var z := floats(-reach, reach)
	var values := PackedVector3Array()
	for v in vector2s(reach):
		values.append(Vector3(v.x, v.y, z[values.size()]))
	return values


## A layer with tiles of 16 in those cells. Cells of atlas x 0 collide.
func tile_layer(cells: Array[Vector2i]) -> TileMapLayer:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(
		Image.create_empty(32, 16, false, Image.FORMAT_RGB8)
	)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_source(atlas, 0)
	layer.tile_set.add_physics_layer()
	var data := atlas.get_tile_data(Vector2i.ZERO, 0)
	data.add_collision_polygon(0)
	data.set_collision_polygon_points(
		0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	)
	for cell in cells:
		layer.set_cell(cell, 0, Vector2i.ZERO)
	add_child(layer)
	return layer
