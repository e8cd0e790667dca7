## The grid, walls and routes, against plain loops and Godot's own geometry.
extends "suite.gd"


func test_the_grid_finds_what_a_loop_does() -> void:
	var at := vector2s()
	var targets := vector2s().slice(0, 40)
	var lookers := SwarmGrid.new()
	var grid := SwarmGrid.new()
	lookers.build(at, 30)
	grid.build(targets, 30)
	var options := {observers = lookers}
	var lists := grid.lists(30, options)
	var counts := grid.counts(30, options)
	var nearest: PackedInt32Array = grid.nearest(30, options).index
	var two_nearest: PackedInt32Array = grid.k_nearest(30, 2, options).indices
	var wrong := 0
	for i in COUNT:
		var near := range(40).filter(func(j: int) -> bool:
			return at[i].distance_to(targets[j]) <= 30)
		var start: int = lists.starts[i]
		var listed: PackedInt32Array = lists.indices.slice(start, start + counts[i])
		listed.sort()
		wrong += int(Array(listed) != near or lists.lengths[i] != counts[i])
		near.sort_custom(func(a: int, b: int) -> bool:
			return at[i].distance_to(targets[a]) < at[i].distance_to(targets[b]))
		near += [-1, -1]
		wrong += int(nearest[i] != near[0] or two_nearest[2 * i + 1] != near[1])
	same(wrong, 0, "the number of wrong answers")


func test_options_pairs_flocks_areas_and_shots() -> void:
	var grid := SwarmGrid.new()
	grid.build(PackedVector2Array([Vector2(0, 0), Vector2(1, 0), Vector2(5, 0)]), 2)
	var walls := SwarmWalls.new()
	walls.build({segments = PackedVector2Array([Vector2(3, -1), Vector2(3, 1)])})
	same(grid.get_order().size(), 3)
	same(grid.counts(9, {walls = walls}), PackedInt32Array([1, 1, 0]))
	same(grid.counts(9, {"facing": Vector2.RIGHT, "half_angle": 1}), PackedInt32Array([2, 1, 0]))
	var teams := {teams = PackedInt32Array([1, 1, 2]), wanted = 2}
	same(grid.counts(9, teams), PackedInt32Array([1, 1, 0]))
	same(grid.pairs(0.6), PackedInt32Array([0, 1]))
	same(grid.flock(Vector2.UP, 2, 1).cohesion[0], Vector2(1, 0))
	var blast := grid.touching(SwarmGrid.AREA_BALL, Vector2(7, 0), null, 1.5, {body_radius = 1})
	same(blast.indices, PackedInt32Array([2]))
	var from := PackedVector2Array([Vector2(9, 0), Vector2(4, 0)])
	var shots := grid.sweep(from, Vector2(-1, 0), 0.1, {walls = walls})
	same(shots.index, PackedInt32Array([2, -1]))
	same(shots.hit_wall, PackedByteArray([0, 1]))


func test_rays_meet_what_godots_geometry_does() -> void:
	var from := vector2s()
	var to := vector2s()
	var ends := PackedVector2Array([Vector2(-50, -20), Vector2(60, 30)])
	var walls := SwarmWalls.new()
	walls.build({segments = ends})
	agree("distance", walls.cast_ray(from, to).distance, 1e-2, func(i: int) -> float:
		var hit: Variant = Geometry2D.segment_intersects_segment(from[i], to[i], ends[0], ends[1])
		return from[i].distance_to(to[i] if hit == null else hit))
	walls.build({boxes = ends, box_layers = 2, circles = PackedVector3Array([Vector3(0, 70, 20)])})
	agree("in_wall", walls.in_wall(from), 0, func(i: int) -> int:
		var in_box := Rect2(ends[0], ends[1] - ends[0]).has_point(from[i])
		return int(in_box or Geometry2D.is_point_in_circle(from[i], Vector2(0, 70), 20)))
	same(walls.in_wall(Vector2.ZERO, 1), PackedByteArray([0]))
	var low := PackedVector2Array([Vector2(0, 2)])
	walls.build({boxes = ends, box_heights = low, up_axis = SwarmWalls.UP_Y})
	var eyes := PackedVector3Array([Vector3(-99, 1, 0), Vector3(-99, 9, 0)])
	same(walls.line_of_sight(eyes, Vector3(99, 1, 0)), PackedByteArray([0, 1]))


func test_a_mover_with_a_height_passes_under_a_floor() -> void:
	var walls := SwarmWalls.new()
	var corners := PackedVector2Array([Vector2(2, -9), Vector2(4, 9)])
	var heights := PackedVector2Array([Vector2(3, 3.2)])
	walls.build({boxes = corners, box_heights = heights, up_axis = SwarmWalls.UP_Z})
	var at := PackedVector2Array([Vector2.ZERO, Vector2.ZERO])
	var velocity := PackedVector2Array([Vector2(9, 0), Vector2(9, 0)])
	walls.move_and_slide_with(at, velocity, 0.5, 1, null, {height = PackedFloat32Array([2, 4])})
	expect(at[0].x == 9 and absf(at[1].x - 1.5) < 0.01, "only the taller is stopped")


func test_a_maps_edge_is_closed_unless_it_is_opened() -> void:
	var tiles := SwarmTiles.new()
	var walls := SwarmWalls.new()
	tiles.build(PackedByteArray([0, 0, 0, 1]), 2, 1)
	walls.build({tiles = tiles})
	var ends := PackedVector2Array([Vector2(9, 0.5), Vector2(1.5, 1.6)])
	same(walls.line_of_sight(Vector2(0.5, 0.5), ends, 0), PackedByteArray([0, 0]))
	same(walls.cast_ray_with(Vector2(0.5, 0.5), ends).indices, PackedInt32Array([3, 3]))
	tiles.set_open_edge(true)
	walls.build({tiles = tiles})
	same(walls.line_of_sight(Vector2(0.5, 0.5), ends, 0), PackedByteArray([1, 0]))
	var leaving := walls.cast_ray_with(Vector2(1.5, 1.5), Vector2(9, 9), 0, {ignores_start = true})
	same(leaving.hits, PackedByteArray([0]))


func test_a_layers_walls_lie_where_godot_draws_them() -> void:
	var layer := tile_layer([Vector2i(-3, -2), Vector2i(0, 0), Vector2i(1, 2)])
	layer.set_cell(Vector2i(1, 1), 0, Vector2i(1, 0))
	layer.position = Vector2(7, -5)
	layer.scale = Vector2(2, 2)
	var tiles := SwarmTiles.new()
	tiles.build_from_layer(layer, 2)
	tiles.set_open_edge(true)
	same(tiles.get_width(), 9)
	same(tiles.get_values().count(1), 3)
	var walls := SwarmWalls.new()
	walls.build({tiles = tiles})
	var points := vector2s()
	agree("in_wall", walls.in_wall(points), 0, func(i: int) -> int:
		var cell := layer.local_to_map(layer.to_local(points[i]))
		return int(layer.get_cell_atlas_coords(cell) == Vector2i.ZERO))


func test_paths_are_no_longer_than_those_of_a_star_grid() -> void:
	var theirs := AStarGrid2D.new()
	theirs.region = Rect2i(0, 0, 40, 40)
	theirs.offset = Vector2(0.5, 0.5)
	theirs.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	theirs.update()
	var values := PackedByteArray()
	var open := PackedVector2Array()
	for chance in floats(0, 1).slice(0, 1600):
		var cell := Vector2i(values.size() % 40, floori(values.size() / 40.0))
		values.append(int(chance < 0.2))
		theirs.set_point_solid(cell, chance < 0.2)
		if chance >= 0.2:
			open.append(theirs.get_point_position(cell))
	var tiles := SwarmTiles.new()
	var terrain := SwarmTerrain.new()
	tiles.build(values, 40, 1)
	terrain.build(tiles, 0.25)
	var from := open.slice(0, 200)
	var to := open.slice(-200)
	var paths := terrain.find_paths(from, to)
	var wrong := 0
	for i in 200:
		var way := theirs.get_point_path(Vector2i(from[i]), Vector2i(to[i]))
		var length := 0.0
		for j in range(1, way.size()):
			length += way[j - 1].distance_to(way[j])
		wrong += int((paths.outcomes[i] == SwarmTerrain.PATH_REACHED) == way.is_empty())
		if not way.is_empty():
			wrong += int(paths.costs[i] > length + 1e-3)
			wrong += int(paths.points[paths.starts[i] + paths.lengths[i] - 1] != to[i])
	same(wrong, 0, "the number of wrong paths")
	var place := PackedFloat32Array()
	place.resize(200)
	var next := Swarm.follow_path(place, paths.points, paths.starts, paths.lengths, from, 0.01)
	same(next.target[0], paths.points[paths.starts[0]])


func test_paths_of_many_bends_come_whole() -> void:
	var values := PackedByteArray()
	for row in 6001:
		values.append_array([0, 0, 0] if row % 2 == 0 else [1, 1, 0] if row % 4 == 1 else [0, 1, 1])
	var tiles := SwarmTiles.new()
	var terrain := SwarmTerrain.new()
	tiles.build(values, 3, 1)
	terrain.build(tiles, 0.25)
	var paths := terrain.find_paths(Vector2(0.5, 0.5), Vector2(0.5, 6000.5))
	expect(paths.lengths[0] > 5000, "a bend for each row")
	same(paths.points[-1], Vector2(0.5, 6000.5))
