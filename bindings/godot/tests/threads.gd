## A worker builds an object again and again, in two ways by turns, while this thread queries it.
extends "suite.gd"

## Each thread makes at least so many calls while the other is at work.
const CALLS := 60


## `build` takes 0 or 1. Every answer of `query` must be wholly that of one or the other.
func _race(what: String, build: Callable, query: Callable) -> void:
	var answers: Array = []
	for way in 2:
		build.call(way)
		answers.append(query.call())
	expect(answers[0] != answers[1], what + " has two answers")
	var has_asked := Semaphore.new()
	var worker := Thread.new()
	worker.start(func() -> void:
		var builds := 0
		while builds < CALLS * seeds() or not has_asked.try_wait():
			build.call(builds % 2)
			builds += 1)
	var queries := 0
	var mixed := 0
	while worker.is_alive():
		mixed += int(query.call() not in answers)
		queries += 1
		if queries == CALLS * seeds():
			has_asked.post()
	worker.wait_to_finish()
	same(mixed, 0, "the number of mixed answers from " + what)


func _build_tiles(tiles: SwarmTiles, way: int) -> SwarmTiles:
	var values := PackedByteArray()
	var side := 30 + 41 * way
	values.resize(side * side)
	for i in range(way, values.size(), 7):
		values[i] = 1
	tiles.build(values, side, 200.0 / side, Vector2(-100, -100))
	return tiles


func test_each_query_sees_the_old_build_or_the_new() -> void:
	var points := vector2s(90)
	var few := points.slice(0, 3)
	var maps: Array[SwarmTiles] = []
	var terrains: Array[SwarmTerrain] = []
	for way in 2:
		maps.append(_build_tiles(SwarmTiles.new(), way))
		terrains.append(SwarmTerrain.new())
		terrains[way].build(maps[way])

	var grid := SwarmGrid.new()
	var counts := grid.counts.bind(9)
	_race("a grid", func(way: int) -> void: grid.build(points.slice(900 * way), 9), counts)
	var walls := SwarmWalls.new()
	var rays := walls.cast_ray.bind(points, Vector2.ZERO)
	_race("walls", func(way: int) -> void: walls.build({tiles = maps[way]}), rays)
	var terrain := SwarmTerrain.new()
	var paths := terrain.find_paths.bind(few, Vector2.ZERO)
	_race("a terrain", func(way: int) -> void: terrain.build(maps[way]), paths)
	var field := SwarmField.new()
	var ways := field.sample.bind(points)
	_race("a field", func(way: int) -> void: field.build(terrains[way], few), ways)
	var fog := SwarmFog.new()
	_race("a fog", func(way: int) -> void: fog.build(maps[way]), fog.get_pixels)
	var tiles := SwarmTiles.new()
	_race("tiles", func(way: int) -> void: _build_tiles(tiles, way), func() -> Dictionary:
		walls.build({tiles = tiles})
		return rays.call())

	var mesh := SwarmMesh.new()
	var nearest := mesh.nearest.bind(points)
	var door := {doors = PackedInt32Array([1])}
	_race("a mesh", func(way: int) -> void: mesh.build(points, [0, 1, 2 + way], door), nearest)
	_race("a door", func(way: int) -> void: mesh.set_doors(1, way), nearest)
