## SwarmMesh, against Godot's own navigation where that has the same query.
extends "tile_kit.gd"

const SQUARE: PackedVector2Array = [Vector2(0, 0), Vector2(10, 0), Vector2(10, 10), Vector2(0, 10)]


func _region_of(corners: PackedVector2Array, position: Vector2) -> NavigationRegion2D:
	var region := NavigationRegion2D.new()
	region.navigation_polygon = polygon_of(corners)
	region.position = position
	add_child(region)
	return region


## Ground with boxes on it, and a ramp to a deck above it, as Godot bakes them.
func _baked_yard() -> NavigationRegion3D:
	var geometry := NavigationMeshSourceGeometryData3D.new()
	var add_box := func(size: Vector3, centre: Vector3, tilt: float) -> void:
		var box := BoxMesh.new()
		box.size = size
		geometry.add_faces(box.get_faces(), Transform3D(Basis(Vector3.BACK, tilt), centre))
	add_box.call(Vector3(40, 1, 40), Vector3(0, -0.5, 0), 0)
	add_box.call(Vector3(8, 0.2, 8), Vector3(9, 4, 0), 0)
	add_box.call(Vector3(12.7, 0.2, 4), Vector3(-1, 2, 0), atan2(4, 12))
	for i in 9:
		add_box.call(Vector3(2, 3, 2), Vector3(_random.randf_range(-17, 17), 1, i % 2 * 24 - 12), 0)
	var region := NavigationRegion3D.new()
	region.navigation_mesh = NavigationMesh.new()
	NavigationServer3D.bake_from_source_geometry_data(region.navigation_mesh, geometry)
	add_child(region)
	return region


func test_a_baked_3d_region_has_the_engines_points_and_ways() -> void:
	for round_number in seeds():
		var region := _baked_yard()
		region.transform = Transform3D(Basis(Vector3.UP, _random.randf() * TAU), Vector3(70, 3, -9))
		await settle()
		var map := region.get_navigation_map()
		var mesh := SwarmMesh.new()
		mesh.build_from_scene(region)
		var points := mesh.random_3d(7, round_number, 0, COUNT)
		agree("random", points, 0.2, func(i: int) -> Vector3:
			return NavigationServer3D.map_get_closest_point(map, points[i]))
		var terrain := SwarmTerrain.new()
		terrain.build(mesh)
		var deck := mesh.nearest_3d(region.transform * Vector3(10, 4.3, 0))[0]
		var from := points.slice(0, 99)
		var joined := mesh.connected(from, deck)
		mesh = null  # the terrain needs it no longer
		var paths := terrain.find_paths(from, deck)
		expect(deck.y > 7 and joined.count(1) > 50, "the deck is up a ramp")
		for i in from.size():
			var theirs := NavigationServer3D.map_get_path(map, from[i], deck, true)
			var reaches := theirs[-1].distance_to(deck) < 0.2
			same(joined[i] == 1, reaches, "connected")
			same(paths.outcomes[i] == SwarmTerrain.PATH_REACHED, reaches, "reached")
			var length := 0.0
			for k in theirs.size() - 1:
				length += theirs[k].distance_to(theirs[k + 1])
			expect(not reaches or paths.costs[i] < length + 0.01, "path %d is no longer" % i)
		region.free()


func test_regions_are_joined_where_the_engine_joins_them() -> void:
	var map := get_viewport().world_2d.navigation_map
	var joined := 0
	for i in 24 * seeds():
		var turn := Transform2D(_random.randf() * TAU, Vector2(300, -70))
		var gap: float = [0, 0.3, 0.9, 1.2, -0.3, -0.8][i % 6]
		var shear := Transform2D(Vector2.RIGHT, Vector2(0.003 * (i % 4), 1), Vector2.ZERO)
		var first := _region_of(SQUARE, Vector2.ZERO)
		var second := _region_of(shear * SQUARE, Vector2(10 + gap, _random.randf_range(2, 6)))
		second.use_edge_connections = i % 5 > 0 or gap == 0
		first.transform = turn
		second.transform = turn * second.transform
		await settle()
		var from := first.to_global(Vector2(5, 5))
		var to := second.to_global(Vector2(5, 5))
		var path := NavigationServer2D.map_get_path(map, from, to, true)
		var theirs := path[-1].distance_to(to) < 0.01
		var mesh := SwarmMesh.new()
		mesh.build_from_scene(self)
		same(mesh.connected(from, to)[0] == 1, theirs, "a way over the gap %s of %d" % [gap, i])
		same(mesh.cast_ray(from, to).hits[0] == 0, theirs, "a ray over the gap %s of %d" % [gap, i])
		joined += int(theirs)
		first.free()
		second.free()
	expect(joined > 12 * seeds() and joined < 20 * seeds(), "some are joined, and some not")


## Each chunk is placed a little off, as by hand.
func test_chunks_that_nearly_meet_are_one_ground() -> void:
	for round_number in 12 * seeds():
		var chunks := Node3D.new()
		var size: float = [1, 3, 10, 40][round_number % 4]
		for i in 9:
			var ground := NavigationMesh.new()
			var corners := PackedVector3Array([Vector3(5, 0, 5)])
			for side in 4:
				for share: float in [0, _random.randf_range(0.2, 0.8)]:
					var corner := SQUARE[side].lerp(SQUARE[(side + 1) % 4], share)
					corners.append(Vector3(corner.x, 0, corner.y))
			ground.vertices = Transform3D.IDENTITY.scaled(Vector3.ONE * size) * corners
			for k in 8:
				ground.add_polygon([0, 1 + k, 1 + (k + 1) % 8])
			var region := NavigationRegion3D.new()
			region.navigation_mesh = ground
			region.position = Vector3(i % 3, 0, floori(i / 3.0)) * 10 * size
			region.position += Vector3(_random.randf(), _random.randf(), _random.randf()) * 0.1
			region.rotation.y = _random.randf_range(-0.003, 0.003) / size
			chunks.add_child(region)
		chunks.basis = Basis.from_euler(Vector3(_random.randf() * 0.5, _random.randf() * TAU, 0))
		var mesh := SwarmMesh.new()
		mesh.build_from_scene(chunks)
		var place := chunks.basis * size
		var from := PackedVector3Array()
		var to := PackedVector3Array()
		for i in 199:
			# Through the middle chunk to each side. Where seams meet, there may be a pinhole.
			var along := _random.randf_range(10.5, 19.5)
			from.append(place * (Vector3(1, 0, along) if i % 2 else Vector3(along, 0, 1)))
			to.append(place * (Vector3(29, 0, along) if i % 2 else Vector3(along, 0, 29)))
		same(mesh.cast_ray(from, to).hits.count(1), 0, "the stops in round %d" % round_number)
		chunks.free()


func test_regions_keep_their_layers_costs_and_doors() -> void:
	var regions: Array[NavigationRegion2D] = []
	for i in 3:
		regions.append(_region_of(SQUARE, Vector2(10 * i, 0)))
	var mesh := SwarmMesh.new()
	var crosses := func(options: Dictionary) -> bool:
		mesh.build_from_scene(self, options)
		return mesh.connected(Vector2(5, 5), Vector2(25, 5))[0] == 1
	regions[1].navigation_layers = 2
	same([crosses.call({}), crosses.call({navigation_layers = 3})], [false, true])
	regions[1].navigation_layers = 1
	regions[1].enabled = false
	expect(not crosses.call({}), "a disabled region is no ground")
	regions[1].enabled = true
	regions[1].travel_cost = 3
	regions[1].set_meta("swarm_door", 7)
	expect(crosses.call({}), "a door starts open")
	var terrain := SwarmTerrain.new()
	terrain.build(mesh)
	var cost: float = terrain.find_paths(Vector2(5, 5), Vector2(25, 5)).costs[0]
	# It is 20 long, and half of that costs 3. Over mixed costs a path is only nearly the cheapest.
	expect(cost > 39.99 and cost < 41, "the way costs %s" % cost)
	for layers: int in [SwarmMesh.SHUT, SwarmMesh.OPEN, 4, SwarmMesh.SHUT, 4]:
		mesh.set_doors(7, layers)
		var ways := mesh.connected(Vector2(5, 5), Vector2(25, 5), PackedInt32Array([1, 4]))
		same(Array(ways), [int(layers & 1 == 0), int(layers & 4 == 0)], "ways at %d" % layers)


func test_a_link_leads_only_its_own_way() -> void:
	_region_of(SQUARE, Vector2.ZERO)
	_region_of(SQUARE, Vector2(30, 0))
	var link := NavigationLink2D.new()
	link.position = Vector2(9, 5)
	link.end_position = Vector2(22, 0)
	link.bidirectional = false
	add_child(link)
	var mesh := SwarmMesh.new()
	mesh.build_from_scene(self)
	var ends := PackedVector2Array([Vector2(1, 5), Vector2(39, 5)])
	same(mesh.connected(ends, PackedVector2Array([ends[1], ends[0]])), PackedByteArray([1, 0]))
	var terrain := SwarmTerrain.new()
	terrain.build(mesh)
	same(terrain.find_paths(ends[0], ends[1]).links, PackedInt32Array([-1, 0, -1]))
	var field := SwarmField.new()
	same(field.build(terrain, ends[1]), OK)


func test_each_query_gives_what_a_square_should() -> void:
	var mesh := SwarmMesh.new()
	mesh.build(SQUARE, [0, 1, 2, 3], {sides = PackedByteArray([4])})
	var inside := Swarm.add_scaled(vector2s(4.9), Vector2(5, 5), 1)
	var anywhere := vector2s(30)
	var faces := PackedInt32Array(range(COUNT))  # any hints will do
	agree("locate", mesh.locate(anywhere, faces).hits, 0, func(i: int) -> int:
		return int(Rect2(0, 0, 10, 10).has_point(anywhere[i])))
	var clamped := func(i: int) -> Vector2: return anywhere[i].clampf(0, 10)
	agree("nearest", mesh.nearest(anywhere, null, faces), 1e-3, clamped)
	agree("move", mesh.move(inside, anywhere).end, 1e-3, clamped)
	agree("edge", mesh.edge_distance(inside).distance, 1e-3, func(i: int) -> float:
		return 5 - maxf(absf(inside[i].x - 5), absf(inside[i].y - 5)))
	var rays := mesh.cast_ray(Vector2(2, 5), Vector2(20, 5))
	same([rays.distance[0], rays.end[0], rays.normal[0]], [8.0, Vector2(10, 5), Vector2.LEFT])
	same(mesh.locate(mesh.random_connected(inside, 1, 2, 0)).hits.count(1), COUNT)


func test_an_obstacle_turns_as_a_node_does() -> void:
	var ground := NavigationMesh.new()
	ground.vertices = [Vector3(-9, 2, -9), Vector3(9, 2, -9), Vector3(9, 2, 9), Vector3(-9, 2, 9)]
	ground.add_polygon([0, 1, 2, 3])
	var box := {position = Vector3(1, 2, 0), half_size = Vector3(5, 1, 1), rotation = 0.6}
	var mesh := SwarmMesh.new()
	mesh.build_from_resource(ground, {obstacles = [box]})
	var points := vector3s(8)
	same(mesh.height(points).height.count(2), COUNT, "points over a floor at 2")
	for i in COUNT:
		points[i].y = 2
	var stood := mesh.nearest_3d(points)
	agree("depth", Swarm.distance(points, stood), 1e-3, func(i: int) -> float:
		var local := (points[i] - Vector3(1, 2, 0)).rotated(Vector3.UP, -0.6).abs()
		return maxf(0, minf(5 - local.x, 1 - local.z)))
	refuses("nearest_3d", mesh.nearest.bind(points))
	refuses("3D", mesh.locate.bind(Vector2.ONE))


func test_a_mesh_that_is_refused_leaves_the_last() -> void:
	var mesh := SwarmMesh.new()
	refuses("not been built", mesh.set_doors.bind(1, 0))
	mesh.build(SQUARE, [0, 1, 2])
	refuses("Polygon 1", mesh.build.bind(SQUARE, PackedInt32Array([0, 1, 2, 0, 2, 4])))
	var costs := PackedFloat32Array([1, 1])
	refuses("`costs` has 2", mesh.build.bind(SQUARE, [0, 1, 2], {costs = costs}))
	refuses("`to` must be", mesh.build.bind(SQUARE, [0, 1, 2], {links = [{from = Vector2.ONE}]}))
	refuses("Bake it first", mesh.build_from_resource.bind(NavigationMesh.new()))
	_region_of(SQUARE, Vector2.ZERO)
	add_child(NavigationRegion3D.new())
	refuses("in 2D and another in 3D", mesh.build_from_scene.bind(self))
	same([mesh.locate(Vector2(9, 1)).hits[0], mesh.locate(Vector2(1, 9)).hits[0]], [1, 0])
