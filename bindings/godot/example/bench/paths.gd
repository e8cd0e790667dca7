## Paths between random tiles of a map with scattered blocks, one for each hundred agents.
extends "race.gd"

const SIDE := 256

var _theirs := AStarGrid2D.new()
var _terrain := SwarmTerrain.new()
var _from := PackedVector2Array()
var _to := PackedVector2Array()


func run(_tree: SceneTree, count: int) -> bool:
	_build_map()
	for i in ceili(count / 100.0):
		_from.append(_open_place())
		_to.append(_open_place())
	var ours := "%d paths" % _from.size()
	for turn in 5:
		time(ours, _terrain.find_paths.bind(_from, _to))
		time("With `jumping_enabled`", _find_theirs.bind(true))
		time("`AStarGrid2D`", _find_theirs.bind(false))
	report(ours, "`AStarGrid2D`")
	report(ours, "With `jumping_enabled`")
	var outcomes: PackedByteArray = _terrain.find_paths(_from, _to).outcomes
	return outcomes.count(SwarmTerrain.PATH_REACHED) == _find_theirs(false)


## Blocks keep to lots, so that none closes off a place, which would cost A* the whole map.
func _build_map() -> void:
	_theirs.region = Rect2i(0, 0, SIDE, SIDE)
	_theirs.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_theirs.default_compute_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	_theirs.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	_theirs.update()
	for y in range(0, SIDE, 16):
		for x in range(0, SIDE, 16):
			var size := Vector2i(randi_range(2, 13), randi_range(2, 13))
			var corner := Vector2i(x + randi_range(1, 15 - size.x), y + randi_range(1, 15 - size.y))
			_theirs.fill_solid_region(Rect2i(corner, size))
	var values := PackedByteArray()
	for y in SIDE:
		for x in SIDE:
			values.append(int(_theirs.is_point_solid(Vector2i(x, y))))
	var tiles := SwarmTiles.new()
	tiles.build(values, SIDE, 1, Vector2(-0.5, -0.5))
	_terrain.build(tiles, 0.25)


func _open_place() -> Vector2:
	var cell := Vector2i(randi() % SIDE, randi() % SIDE)
	return _open_place() if _theirs.is_point_solid(cell) else Vector2(cell)


## Gives the number that were found.
func _find_theirs(jumps: bool) -> int:
	_theirs.jumping_enabled = jumps
	var found := 0
	for i in _from.size():
		found += int(not _theirs.get_point_path(Vector2i(_from[i]), Vector2i(_to[i])).is_empty())
	return found
