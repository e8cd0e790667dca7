## A crowd's agents and columns, and steering them with no orders.
extends "suite.gd"


## scene.c plays the same through the C API, and the check compares the two.
func test_a_crowd_leaves_a_dead_end() -> void:
	var cells: Array[Vector2i] = []
	for i in 9:
		cells.append_array([Vector2i(8, i), Vector2i(i, 0), Vector2i(i, 8)])
	var layer := tile_layer(cells)
	layer.set_cell(Vector2i(4, 4), 0, Vector2i(1, 0))  # ground, so that the map has an edge
	var tiles := SwarmTiles.new()
	var terrain := SwarmTerrain.new()
	var field := SwarmField.new()
	var goal := Vector2(184, 72)
	tiles.build_from_layer(layer, 4)
	terrain.build(tiles, 3)
	field.build(terrain, goal)

	var crowd := _new_crowd()
	crowd.set_walls(layer, 4)
	for i in 100:
		crowd.add_agents(Vector2(24 + 9 * (i % 10), 28 + 9 * floori(i / 10.0)), 3, 60)
	crowd.set_goals(goal)
	for tick in 900:
		crowd.follow_field(field)
		crowd.step(1.0 / 32)
	same(Swarm.within_range(crowd.get_positions(), goal, 70).count(1), 100, "the number that came")
	same(crowd.get_resting().count(1), 100, "the number at rest")
	var digest := 0x811c9dc5
	for byte in crowd.get_positions().to_byte_array():
		digest = ((digest ^ byte) * 0x01000193) & 0xFFFFFFFF
	print("scene %08x" % digest)


func test_agents_come_and_go_in_order() -> void:
	var crowd := _new_crowd()
	same(crowd.step(0.1), PackedByteArray())
	var at := vector2s()
	crowd.add_agents(at.slice(0, 3), 1, 1)
	crowd.add_agents(at.slice(3), 1, 1, 2)
	same(crowd.get_positions(), at)
	var dead := Swarm.within_range(at, Vector2.ZERO, 60)
	crowd.remove_agents(dead)
	var living := Swarm.mask_to_indices(Swarm.at_most(Swarm.select(dead, 1, 0), 0))
	same(crowd.get_positions(), Swarm.gather_vec(at, living))
	same(crowd.get_agent_count(), living.size())


func test_shared_walls_outlive_their_variable_and_may_be_built_again() -> void:
	var crowd := _new_crowd()
	var walls := SwarmWalls.new()
	crowd.set_walls(walls)
	walls.build({segments = PackedVector2Array([Vector2(5, -99), Vector2(5, 99)])})
	walls = null
	crowd.horizon = 0
	crowd.add_agents(Vector2.ZERO, 1, 10)
	crowd.set_wishes(Vector2(10, 0))
	crowd.step(1)
	same(crowd.step(1), PackedByteArray([1]), "blocked")
	expect(absf(crowd.get_positions()[0].x - 4) < 0.01, "it stops at the wall")
	crowd.set_walls(null)
	crowd.set_max_speeds(2)
	same(crowd.avoid(0.1), PackedVector2Array([Vector2(2, 0)]))


func test_properties_serve_all_agents_and_columns_serve_each() -> void:
	var crowd := _new_crowd()
	crowd.layers = 2
	crowd.add_agents(PackedVector2Array([Vector2.ZERO, Vector2(1, 0)]), 1, 5)
	same(crowd.get_column("layers"), PackedInt32Array([2, 2]))
	var apart := crowd.get_positions()
	crowd.meets = 1
	crowd.step(0.1)
	same(crowd.get_positions(), apart, "agents that do not meet")
	crowd.set_column("layers", PackedInt32Array([1, -1]))
	crowd.set_column("mass", PackedFloat32Array([1000, 1]))
	crowd.step(0.1)
	var moved := crowd.get_positions()
	expect(moved[1].x - 1 > 0.1 and moved[1].x - 1 > -moved[0].x, "the lighter gives way")
	crowd.add_agents(Vector2(9, 9), 1, 5)
	same(crowd.get_column("layers"), PackedInt32Array([1, -1, 2]))
	same(crowd.get_column("mass"), PackedFloat32Array([1000, 1, 1]))
	same([crowd.layers, crowd.horizon], [2, 1.0])
	refuses("no column `colour`", crowd.get_column.bind("colour"))
	refuses("`values` has 2", crowd.set_column.bind("mass", PackedFloat32Array([1, 2])))
	crowd.neighbours = 33
	refuses("neighbours", crowd.step.bind(0.1))


func test_a_layers_edge_holds_a_crowd() -> void:
	var crowd := _new_crowd()
	var layer := tile_layer([])
	layer.set_cell(Vector2i.ZERO, 0, Vector2i(1, 0))
	crowd.set_walls(layer, 2)
	crowd.add_agents(Vector2(30, 8), 2, 50)
	crowd.set_wishes(Vector2(50, 0))
	for tick in 100:
		crowd.step(0.03)
	expect(absf(crowd.get_positions()[0].x - 46) < 0.1, "it stops at the margin")


func test_a_field_brings_all_to_rest_at_a_building_and_so_those_who_come_later() -> void:
	var building: Array[Vector2i] = []
	for i in 9:
		building.append(Vector2i(i % 3, floori(i / 3.0)))
	var layer := tile_layer(building)
	var tiles := SwarmTiles.new()
	var terrain := SwarmTerrain.new()
	var field := SwarmField.new()
	tiles.build_from_layer(layer, 8)
	terrain.build(tiles, 3)
	for goal: Vector2 in [Vector2(24, 24), Vector2(101, 77)]:
		var crowd := _new_crowd()
		field.build(terrain, goal)
		crowd.set_walls(layer, 8)
		crowd.add_agents(Vector2(-90, -90), 3, 90)
		crowd.set_goals(goal)
		for i in 46:
			crowd.add_agents(Vector2(-100 + 8 * (i % 7), 8 * floori(i / 7.0)), 3, 90)
		_follow(crowd, field, 900)
		same(crowd.get_resting().count(1), 47, "the number at rest round %s" % goal)
		same(crowd.get_velocities().count(Vector2.ZERO), 47, "the number that are still")

	var lone := _new_crowd()
	lone.add_agents(Vector2(70, 70), 3, 90)
	_follow(lone, field, 60)
	expect(lone.get_positions()[0].distance_to(Vector2(101, 77)) < 0.01, "one with no goal lands")
	expect(lone.get_velocities()[0].length() < 0.1, "and does not swing to and fro")


func test_ids_and_columns_stay_with_their_agents_through_births_and_deaths() -> void:
	var crowd := _new_crowd()
	var living := PackedInt32Array()
	crowd.add_column("health", 7.0)
	crowd.add_column("twice", 0)
	for turn in 400:
		for birth in _random.randi_range(0, 9):
			var id := crowd.add_agents(Vector2.ZERO, 1, 1)[0]
			expect(not id in living, "an id is new")
			living.append(id)
			crowd.set_positions(Vector2(id, -id), id)
			crowd.set_column("twice", 2 * id, [id])
			crowd.set_column("color", Color(id, 0, 0), PackedInt32Array([id]))
		for death in mini(_random.randi_range(0, 8), living.size()):
			var id := living[_random.randi() % living.size()]
			crowd.remove_agents(id)
			living.erase(id)
			expect(not crowd.has_agent(id), "it has gone")
		if turn == 200:
			crowd.add_column("home", Vector2(1, 2))
		if _random.randf() < 0.1:
			same(crowd.get_ids(), living)
		same(crowd.get_agent_count(), living.size())
	same(crowd.get_living(range(-3, 9999)), living)
	living.reverse()
	for i in living.size():
		var id := living[i]
		same(crowd.get_positions(living)[i], Vector2(id, -id))
		same(crowd.get_ints("twice", id)[0], 2 * id)
		same(crowd.get_colors("color", id)[0], Color(id, 0, 0))
	same(crowd.get_floats("health").count(7), living.size())
	same(crowd.get_vectors("home").count(Vector2(1, 2)), living.size())


func test_mistakes_with_ids_and_columns_are_errors_that_write_nothing() -> void:
	var crowd := _new_crowd()
	var ids := crowd.add_agents(vector2s().slice(0, 3), 1, 1)
	crowd.remove_agents(ids[1])
	refuses("id 2, whose agent was removed", crowd.set_positions.bind(Vector2.ONE, ids))
	refuses("id 2, whose agent was removed", crowd.remove_agents.bind(ids))
	refuses("id 0, which no agent has had", crowd.get_positions.bind(0))
	refuses("only ids", crowd.get_positions.bind([1, "3"]))
	refuses("an id or an array", crowd.get_positions.bind(1.0))
	refuses("`positions` has 3 elements, where 2", crowd.set_positions.bind(vector2s().slice(0, 3)))
	refuses("one Vector2 or a PackedVector2Array", crowd.add_agents.bind(Vector3.ONE, 1, 1))
	refuses("`mass` is taken", crowd.add_column.bind("mass", 1.0))
	refuses("from 1 to 63", crowd.add_column.bind("a".repeat(64), 1.0))
	refuses("`initial` must be", crowd.add_column.bind("name", "text"))
	refuses("is of type float", crowd.get_ints.bind("mass"))
	refuses("no column ``", crowd.get_column.bind(""))
	same(crowd.get_ids(), PackedInt32Array([1, 3]))
	expect(not Vector2.ONE in crowd.get_positions(), "nobody has moved")


func test_a_crowd_with_no_level_neither_steps_nor_draws_itself() -> void:
	var crowd := SwarmCrowd2D.new()
	add_child(crowd)
	crowd.add_agents(Vector2.ZERO, 1, 1)
	crowd.set_wishes(Vector2.ONE)
	for tick in 3:
		await get_tree().physics_frame
	same([crowd.get_positions()[0], crowd.get_child_count(true)], [Vector2.ZERO, 0])
	refuses("`level` first", crowd.move.bind(null, Vector2.ONE))


func _follow(crowd: SwarmCrowd, field: SwarmField, ticks: int) -> void:
	for tick in ticks:
		crowd.follow_field(field)
		crowd.step(1.0 / 30)


func _new_crowd() -> SwarmCrowd:
	var crowd := SwarmCrowd.new()
	add_child(crowd)
	return crowd
