## SwarmFog on its own. orders.gd has it with a crowd.
extends "tile_kit.gd"


func _centre(x: int, y: int) -> Vector2:
	return Vector2(x + 0.5, y + 0.5) * 16


## A corridor of 67 tiles, which is more than a word of bits.
func _corridor() -> SwarmFog:
	var values := PackedByteArray()
	values.resize(67 * 3)
	var tiles := SwarmTiles.new()
	tiles.build(values, 67, 16)
	var fog := SwarmFog.new()
	fog.team_count = 2
	fog.build(tiles)
	return fog


func test_an_open_tile_is_seen_if_godots_ray_reaches_it() -> void:
	for i in 3 * seeds():
		var layer := square_layer(21, [FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, WATER, WALL], true)
		layer.position = Vector2(-333, 77.5)
		await settle()
		var fog := SwarmFog.new()
		fog.build_from_scene(layer)
		same([fog.get_size(), fog.get_rect()], [Vector2i(21, 21), Rect2(-365, 29.5, 336, 336)])
		var open := layer.get_used_cells_by_id(0, Vector2i(FLOOR, 0))
		var eye := layer.to_global(layer.map_to_local(open[_random.randi() % open.size()]))
		fog.reveal(eye, 150)
		var space := get_viewport().world_2d.direct_space_state
		for cell in open:
			var centre := layer.to_global(layer.map_to_local(cell))
			# A line through a corner grazes it, and the engine's ray may go either way.
			var steps := Vector2i(((centre - eye) / 16).round())
			if steps.x & -steps.x == steps.y & -steps.y:
				continue
			var hit := space.intersect_ray(PhysicsRayQueryParameters2D.create(eye, centre))
			var is_seen := hit.is_empty() and eye.distance_to(centre) <= 150
			same(fog.in_sight(centre)[0] == 1, is_seen, "%s in level %d" % [cell, i])
		layer.free()


func test_each_team_remembers_what_it_has_seen() -> void:
	var fog := _corridor()
	fog.dim = 90
	fog.reveal(PackedVector2Array([_centre(1, 1), _centre(65, 1)]), 16, PackedInt32Array([1, 2]))
	fog.reveal(Vector3(_centre(30, 1).x, 99, _centre(30, 1).y), 16, 1)
	var counts := func(teams: int) -> Array:
		return [fog.get_pixels(teams).count(255), fog.get_pixels(teams).count(90)]
	same([counts.call(1), counts.call(2), counts.call(0)], [[5, 5], [0, 5], [5, 10]])
	fog.reveal(_centre(40, 1), 16, 1, {adds = true})
	same(counts.call(1), [10, 5])

	var loaded := _corridor()
	loaded.set_explored(fog.get_explored(2), 1)
	same([loaded.get_pixels(1)[67 + 65], loaded.get_explored(1)], [128, fog.get_explored(2)])
	loaded.set_explored(PackedByteArray())
	same(loaded.get_explored().count(1), 0)


func test_cones_and_heights_narrow_what_is_seen() -> void:
	var fog := _corridor()
	var sides := PackedVector2Array([_centre(5, 1), _centre(15, 1)])
	fog.reveal(_centre(10, 1), 999, 1, {facing = Vector2.LEFT, half_angle = 0.5})
	same(fog.in_sight(sides), PackedByteArray([1, 0]))
	var ground := PackedFloat32Array()
	for i in 67 * 3:
		ground.append(5 if i % 67 == 7 else 0)
	for eye: int in [2, 6]:
		fog.reveal(_centre(10, 1), 999, 1, {ground = ground, eye_height = eye})
		same(fog.in_sight(sides), PackedByteArray([int(eye > 5), 1]))


func test_what_was_explored_stays_in_place_when_the_level_grows() -> void:
	var layer := square_layer(9, [FLOOR])
	var fog := SwarmFog.new()
	var texture := fog.get_texture()
	fog.build_from_scene(layer)
	fog.reveal(_centre(0, 0), 16)
	layer.set_cell(Vector2i(-70, -4), 0, Vector2i(FLOOR, 0))
	fog.build_from_scene(layer)
	var middle := 4 * 77 + 70
	same(
		Array(Swarm.mask_to_indices(fog.get_explored())),
		[middle - 77, middle - 1, middle, middle + 1, middle + 77]
	)
	same([texture, texture.get_size()], [fog.get_texture(), Vector2(77, 10)])


func test_a_hole_in_a_region_blocks_sight() -> void:
	for x: int in [0, 60]:
		var region := NavigationRegion2D.new()
		region.navigation_polygon = polygon_of(
			[Vector2(x, 0), Vector2(x + 30, 0), Vector2(x + 30, 30), Vector2(x, 30)]
		)
		add_child(region)
	var fog := SwarmFog.new()
	fog.build_from_scene(self)
	fog.reveal(Vector2(5, 15), 999)
	same([fog.in_sight(Vector2(25, 5))[0], fog.in_sight(Vector2(70, 15))[0]], [1, 0])


func test_mistakes_are_refused() -> void:
	var fog := _corridor()
	refuses("not been built", SwarmFog.new().reveal.bind(Vector2.ONE, 1))
	refuses("`team_count`", fog.reveal.bind(Vector2.ONE, 1, 4))
	refuses("201 tiles", fog.reveal.bind(Vector2.ONE, 1, 1, {ground = PackedFloat32Array([1])}))
	refuses("where 201", fog.set_explored.bind(PackedByteArray([1])))
	refuses("from 1 to 32", fog.set_team_count.bind(33))
	same(fog.reveal(Vector2.ONE, 1), OK, "a call after those")
