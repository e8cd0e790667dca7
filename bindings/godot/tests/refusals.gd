## Mistakes become errors.
extends "suite.gd"

var _two := PackedFloat32Array([1, 2])
var _three := PackedFloat32Array([1, 2, 3])
var _points := PackedVector2Array([Vector2.ZERO, Vector2.ONE])


func test_bad_arrays_are_refused_and_nothing_is_written() -> void:
	refuses("`target` has 2 elements, where 3", Swarm.lerp.bind(_three, _two, 0.5))
	refuses("`value` must be a PackedFloat32Array", Swarm.lerp.bind(1.0, _two, 0.5))
	refuses("not this PackedFloat64Array", Swarm.lerp.bind(_two, PackedFloat64Array([1, 2]), 1))
	refuses("not this Array", Swarm.length.bind([Vector2.ONE]))
	refuses("the same array", Swarm.spring.bind(_two, _two, 0, 1, 1))
	refuses("the same array", Swarm.scatter.bind(_two, _two, PackedInt32Array([1, 0])))
	refuses("`who` has", func() -> int:
		var crowd := SwarmCrowd.new()
		add_child(crowd)
		return crowd.remove_agents(PackedByteArray([1])))
	refuses("z", Swarm.heading.bind(Vector3.ONE))
	refuses("z", Swarm.move_toward.bind(_points, Vector3.ONE, 1))
	same(_two, PackedFloat32Array([1, 2]))
	same(_three, PackedFloat32Array([1, 2, 3]))


func test_bad_indices_and_huge_counts_are_refused() -> void:
	refuses("index", Swarm.gather.bind(_two, PackedInt32Array([2])))
	refuses("index", Swarm.scatter_add.bind(_two, 1, PackedInt32Array([-2])))
	refuses("index", Swarm.indices_to_mask.bind(PackedInt32Array([5]), 5))
	refuses("must be from 0", Swarm.random.bind(0, 1, 0, 0, 0, 1 << 40))
	refuses("must be from 0", Swarm.indices_to_mask.bind(PackedInt32Array(), -1))
	var grid := SwarmGrid.new()
	grid.build(_points, 1)
	refuses("`k` must be", grid.k_nearest.bind(1, 1 << 62))
	var far_apart := tile_layer([Vector2i(-9000, -9000), Vector2i(9000, 9000)])
	refuses("spans more", func() -> int: return SwarmTiles.new().build_from_layer(far_apart))


func test_objects_must_be_built_alive_and_of_the_right_class() -> void:
	var grid := SwarmGrid.new()
	var walls := SwarmWalls.new()
	var field := SwarmField.new()
	var crowd := SwarmCrowd.new()
	refuses("not been built", grid.counts.bind(1))
	refuses("not been built", walls.in_wall.bind(_points))
	refuses("not been built", crowd.follow_field.bind(field))
	refuses("must be a SwarmTerrain", field.build.bind(walls, _points))
	refuses("must be a MultiMesh", crowd.fill_multimesh.bind(self))
	var layer := tile_layer([Vector2i.ZERO])
	var later := crowd.set_walls.bind(layer)
	layer.free()
	refuses("must be a TileMapLayer", later)
	crowd.free()


func test_a_failed_build_keeps_the_last() -> void:
	var grid := SwarmGrid.new()
	grid.build(_points, 1)
	refuses("size", grid.build.bind(PackedVector2Array(), -1.0))
	refuses("not take: team.", grid.counts.bind(2, {"team": 1}))
	refuses("not a name", grid.counts.bind(2, {7: 1}))
	refuses("`range` has 3", grid.counts.bind(_three))
	same(grid.counts(2), PackedInt32Array([1, 1]))
	var walls := SwarmWalls.new()
	refuses("two points", walls.build.bind({boxes = _points.slice(1)}))
	refuses("NaN", walls.build.bind({circles = PackedVector3Array([Vector3.INF])}))


func test_a_table_must_reach_the_highest_value() -> void:
	var tiles := SwarmTiles.new()
	var walls := SwarmWalls.new()
	var terrain := SwarmTerrain.new()
	tiles.set_layers_of(PackedInt32Array([0, 1]))
	tiles.build(PackedByteArray([0, 2]), 2, 1)
	refuses("past the end", walls.build.bind({tiles = tiles}))
	refuses("past the end", terrain.build.bind(tiles, 0))
	tiles.set_layers_of(PackedInt32Array([0, 1, 0]))
	refuses("past the end", terrain.build.bind(tiles, 0, 0, _two))
	refuses("is empty", terrain.build.bind(tiles, 0, 0, PackedFloat32Array()))
	same(terrain.build(tiles, 0, 0, _three), OK)
	tiles.set_layers_of(null)
	var shapes := {tiles = tiles, tile_heights = _points, up_axis = SwarmWalls.UP_Y}
	refuses("past the end", walls.build.bind(shapes))
	shapes.tile_heights = _points + _points
	same(walls.build(shapes), OK)


## Whatever a method is given, it either answers or reports. A crash ends the run.
func test_every_method_survives_a_mix_of_arguments() -> void:
	var tiles := SwarmTiles.new()
	tiles.build(PackedByteArray([0, 0, 1, 0]), 2, 1)
	var objects: Array[Object] = [
		tiles, SwarmWalls.new(), SwarmTerrain.new(), SwarmField.new(), SwarmGrid.new(),
		SwarmCrowd.new(), SwarmMesh.new(), SwarmFog.new(),
	]
	add_child(objects[5])
	var mix: Array = objects + [
		null, 0, 2, -1, 1 << 40, 0.5, NAN, INF, "text", Vector2.ONE, Vector3.ONE, Quaternion(), {},
		{tiles = tiles}, {observers = objects[4], teams = 1}, _two, _three, _points,
		PackedVector2Array(), PackedVector3Array([Vector3.ONE, Vector3.UP]),
		PackedByteArray([1, 0]), PackedInt32Array([1, -5]), PackedVector4Array([Vector4.ONE]),
		MultiMesh.new(), tile_layer([Vector2i.ONE]), {radius = 1}, {links = [{}]},
	]
	var likely: Array = [2, 0.5, Vector2.ONE, _points, _two, {}]
	var answered := 0
	Engine.print_error_messages = false
	for object: Object in objects + [null]:
		var owner_name := object.get_class() if object else "Swarm"
		for method in ClassDB.class_get_method_list(owner_name, true):
			for attempt in 150:
				var arguments: Array = []
				for parameter: Dictionary in method.args:
					var pool := likely if _random.randf() < 0.6 else mix
					arguments.append(pool[_random.randi() % pool.size()])
				if object:
					object.callv(method.name, arguments)
				else:
					ClassDB.callv("class_call_static", [owner_name, method.name] + arguments)
				answered += int(Swarm.take_error().is_empty())
	Engine.print_error_messages = true
	expect(answered > 1000, "only %d calls were answered" % answered)
