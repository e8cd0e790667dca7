## Crowds on a level, under orders.
extends "suite.gd"

const DT := 1.0 / 30

var _arrivals := PackedInt32Array()


func test_groups_keep_their_own_orders_and_each_arrival_is_signalled() -> void:
	var crowd := _crowd_on(_two_fields())
	var gathered := _add_block(crowd, 53, Vector2(40, 40))
	var boxed := _add_block(crowd, 36, Vector2(40, 300))
	var idle := _add_block(crowd, 5, Vector2(600, 20))
	crowd.move(gathered, Vector2(500, 400))
	var in_a_box := {formation = SwarmCrowd2D.FORMATION_BOX, facing = Vector2.UP}
	crowd.move(boxed, Vector2(500, 100), in_a_box)
	same(crowd.get_states(boxed).count(SwarmCrowd2D.STATE_MOVING), 36)
	expect(not crowd.has_arrived(gathered), "they have not arrived yet")
	_play(crowd, 25)
	expect(crowd.has_arrived(gathered) and crowd.has_arrived(boxed), "both groups have arrived")
	_expect_near(crowd, gathered, Vector2(500, 400), 40)
	var box := Rect2(crowd.get_positions(boxed)[0], Vector2.ZERO)
	for at in crowd.get_positions(boxed):
		box = box.expand(at)
	expect(box.size.distance_to(Vector2(45, 45)) < 5, "a box of 6 by 6 is %s" % box.size)
	_arrivals.sort()
	same(_arrivals, gathered + boxed, "those who were signalled")
	same(crowd.select_in_state(SwarmCrowd2D.STATE_IDLE), idle)


func test_each_kind_of_order_outlives_deaths_and_growth() -> void:
	var layer := _two_fields()
	var crowd := _crowd_on(layer)
	var doomed := _add_block(crowd, 7, Vector2(20, 440))
	var ids := _add_block(crowd, 6, Vector2(100, 100))
	crowd.move(ids[0], Vector2(500, 60))
	crowd.move(ids[0], Vector2(500, 400), {queued = true})
	crowd.patrol(ids[1], Vector2(100, 250))
	crowd.chase(ids[2], ids[0], {range = 20})
	crowd.follow(ids[3], Vector2(200, 200))
	crowd.move(ids.slice(4), Vector2(600, 200))
	crowd.stop(ids[4])
	crowd.hold(ids[5])
	_play(crowd, 1)
	crowd.remove_agents(doomed)
	_add_block(crowd, 701, Vector2(20, 300), 1)
	crowd.set_goals(Vector2(400, 250), ids[3])
	_play(crowd, 1)
	layer.set_cell(Vector2i(-7, -3), 0, Vector2i(1, 0))

	var turns := 0
	for tick in 600:
		crowd.step(DT)
		var y := crowd.get_positions(ids[1])[0].y
		turns += int(y < 115 if turns % 2 else y > 235)
	expect(turns >= 8, "the patrol turned %d times" % turns)
	_expect_near(crowd, ids[0], Vector2(500, 400), 1)
	_expect_near(crowd, ids[2], Vector2(500, 400), 23)
	_expect_near(crowd, ids[3], Vector2(400, 250), 1)
	_expect_near(crowd, ids.slice(4), Vector2(115, 105), 30)
	crowd.remove_agents(ids[0])
	_play(crowd, 0.1)
	same(crowd.get_states(ids[2])[0], SwarmCrowd2D.STATE_IDLE, "a chaser whose target has gone")


func test_queues_grow_by_themselves() -> void:
	var crowd := _crowd_on(_two_fields())
	var ids := _add_block(crowd, 41, Vector2(40, 40), 1)
	for waypoint in 150:
		crowd.move(ids, Vector2(60 + waypoint, 60 + 2 * waypoint), {queued = true})
	_play(crowd, 20)
	_expect_near(crowd, ids, Vector2(209, 358), 15)


func test_a_click_on_a_building_ends_beside_it() -> void:
	var layer := _two_fields()
	_paint(layer, Rect2i(8, 12, 5, 5), true)
	var crowd := _crowd_on(layer)
	var ids := _add_block(crowd, 61, Vector2(30, 30))
	crowd.move(ids, Vector2(168, 232))
	_play(crowd, 15)
	same(crowd.select_in_state(SwarmCrowd2D.STATE_UNREACHABLE), ids)
	same(crowd.get_velocities().count(Vector2.ZERO), 61, "the number that are still")
	_expect_near(crowd, ids, Vector2(168, 232), 100)


func test_nobody_is_pushed_off_a_map_with_no_wall_round_it() -> void:
	var crowd := _crowd_on(_two_fields())
	crowd.move(_add_block(crowd, 500, Vector2(40, 40)), Vector2(1, 479))
	_play(crowd, 15)
	same(crowd.select_in_rect(Rect2(5, 5, 630, 470)).size(), 500, "the number on the map")
	expect(crowd.has_arrived(null), "all have stopped")


func test_a_layer_of_obstacles_alone_has_no_edge() -> void:
	var crowd := _crowd_on(tile_layer([Vector2i(0, 0), Vector2i(0, 1), Vector2i(0, -1)]))
	var ids := _add_block(crowd, 9, Vector2(-300, 0))
	crowd.move(ids, Vector2(700, 8))
	_play(crowd, 16)
	_expect_near(crowd, ids, Vector2(700, 8), 15)


func test_cells_that_change_are_noticed() -> void:
	var layer := _two_fields()
	var crowd := _crowd_on(layer)
	var ids := _add_block(crowd, 11, Vector2(200, 200))
	crowd.move(ids, Vector2(500, 240))
	_play(crowd, 0.2)
	_paint(layer, Rect2i(20, 0, 1, 30), true)
	_play(crowd, 8)
	same(crowd.select_in_state(SwarmCrowd2D.STATE_UNREACHABLE), ids)
	_paint(layer, Rect2i(20, 10, 1, 2), false)
	_play(crowd, 10)
	_expect_near(crowd, ids, Vector2(500, 240), 15)
	layer.free()
	crowd.move(ids, Vector2(100, 100))
	_play(crowd, 10)
	_expect_near(crowd, ids, Vector2(100, 100), 15)


func test_without_auto_update_a_change_waits_to_be_asked_for() -> void:
	var layer := _two_fields()
	var crowd := _crowd_on(layer)
	crowd.auto_update = false
	var id := crowd.add_agents(Vector2(40, 40), 3, 80)[0]
	crowd.move(id, Vector2(136, 40))
	_paint(layer, Rect2i(5, 0, 1, 30), true)
	_play(crowd, 2)
	_expect_near(crowd, id, Vector2(136, 40), 1)
	crowd.update_level()
	crowd.move(id, Vector2(40, 40))
	_play(crowd, 2)
	same(crowd.get_states(id)[0], SwarmCrowd2D.STATE_UNREACHABLE)


func test_a_region_may_be_baked_after_the_game_starts() -> void:
	var region := _new_floor(0)
	var baked := region.navigation_mesh
	var crowd := SwarmCrowd3D.new()
	region.navigation_mesh = null
	crowd.level = region
	add_child(region)
	add_child(crowd)
	for tick in 3:
		await get_tree().physics_frame
	same(Swarm.take_error(), "", "the error of a crowd that has no agents yet")
	crowd.add_agents(Vector3.ZERO, 0.5, 5)
	for attempt in 2:
		refuses("Bake it first", crowd.move.bind(null, Vector3.RIGHT))
	region.navigation_mesh = baked
	same(crowd.move(null, Vector3.RIGHT), OK)
	same(await crowd.arrived, PackedInt32Array([1]))


func test_a_unit_with_no_order_follows_its_wish_and_parts_the_others() -> void:
	var crowd := _crowd_on(_two_fields())
	var others := _add_block(crowd, 49, Vector2(100, 173))
	var player := crowd.add_agents(Vector2(40, 200), 6, 80)
	crowd.set_wishes(Vector2(80, 0), player)
	for tick in 150:
		crowd.step(DT)
		var gaps := Swarm.distance(crowd.get_positions(others), crowd.get_positions(player)[0])
		if Array(gaps).min() < 6:
			expect(false, "it walks over another")
	expect(absf(crowd.get_positions(player)[0].x - 314) < 0.1, "it stops at the wall")


func test_hexagonal_walls_are_walked_round() -> void:
	var layer := _two_fields()
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_HEXAGON
	var crowd := _crowd_on(layer)
	var ids := _add_block(crowd, 23, Vector2(200, 170))
	crowd.move(ids, Vector2(450, 180))
	for tick in 400:
		crowd.step(DT)
		if crowd.select_in_rect(Rect2(331, 60, 2, 230)):
			expect(false, "one is in the wall")
	_expect_near(crowd, ids, Vector2(450, 180), 25)


func test_isometric_tiles_keep_a_wider_agent_out_of_their_walls() -> void:
	var layer := _two_fields()
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
	var crowd := _crowd_on(layer)
	crowd.move(crowd.add_agents(Vector2(60, 60), 1, 80), Vector2(60, 90))
	var wide := crowd.add_agents(Vector2(250, 120), 6, 80)
	crowd.move(wide, Vector2(420, 120))
	for tick in 300:
		crowd.step(DT)
		var at := crowd.get_positions(wide)[0]
		if absf(at.y - 120) < 70 and absf(at.x - 332) < 9.5:
			expect(false, "it is in the wall at %s" % at)
	_expect_near(crowd, wide, Vector2(420, 120), 1)


func test_a_scene_keeps_its_level_and_the_crowd_steps_itself() -> void:
	var built := Node2D.new()
	var original := SwarmCrowd2D.new()
	original.level = _two_fields()
	original.level.reparent(built)
	original.color = Color.RED
	built.add_child(original)
	for child in built.get_children():
		child.owner = built
	var packed := PackedScene.new()
	packed.pack(built)
	built.free()
	var scene := packed.instantiate()
	add_child(scene)
	var crowd: SwarmCrowd2D = scene.get_child(1)
	same([crowd.level, crowd.color], [scene.get_child(0), Color.RED])

	var ids := crowd.add_agents(Vector2(40, 40), 3, 120)
	crowd.move(ids, Vector2(50, 40))
	same(await crowd.arrived, ids)
	crowd.auto_step = false
	crowd.move(ids, Vector2(90, 40))
	for tick in 3:
		await get_tree().physics_frame
	_expect_near(crowd, ids, Vector2(50, 40), 1)


func test_a_3d_crowd_takes_a_link_to_the_floor_above_and_is_selected_on_screen() -> void:
	var level := Node3D.new()
	var link := NavigationLink3D.new()
	link.start_position = Vector3(9, 0, 0)
	link.end_position = Vector3(8, 5, 0)
	for node: Node in [_new_floor(0), _new_floor(5), link]:
		level.add_child(node)
	level.position.x = 100
	add_child(level)
	var crowd := SwarmCrowd3D.new()
	crowd.level = level
	crowd.auto_step = false
	add_child(crowd)
	var ids := crowd.add_agents(PackedVector3Array([Vector3(95, 0, 0), Vector3(95, 0, 3)]), 0.4, 4)
	crowd.move(ids[0], Vector3(95, 5, 0))
	var most_share := 0.0
	for tick in 400:
		crowd.step(DT)
		if crowd.get_links(ids) == [link, null]:
			most_share = maxf(most_share, crowd.get_link_shares(ids[0])[0])
	expect(most_share > 0.9, "it went %f of the link" % most_share)
	expect(crowd.get_positions()[0].distance_to(Vector3(95, 5, 0)) < 0.1, "it is upstairs")

	refuses("needs a Camera3D", crowd.select_in_rect.bind(Rect2()))
	var camera := Camera3D.new()
	add_child(camera)
	camera.look_at_from_position(Vector3(110, 12, 9), Vector3(97, 2, 2))
	for projection: Camera3D.ProjectionType in [0, 1]:
		camera.projection = projection
		camera.size = 20
		for i in 2:
			var click := Rect2(camera.unproject_position(crowd.get_positions()[i]), Vector2.ZERO)
			same(crowd.select_in_rect(click), ids.slice(i, i + 1))
	camera.rotate_object_local(Vector3.UP, PI)
	same(crowd.select_in_rect(Rect2(-1e4, -1e4, 2e4, 2e4)), PackedInt32Array(), "those behind")
	camera.free()
	refuses("needs a SwarmCrowd3D", _crowd_on(level).update_level)


func test_a_3d_crowd_walks_a_2d_level_at_its_own_height() -> void:
	var crowd := SwarmCrowd3D.new()
	crowd.level = _two_fields()
	crowd.move(crowd.add_agents(Vector3(200, 7, 240), 3, 80), Vector3(400, 0, 240))
	for tick in 300:
		crowd.step(DT)
	expect(crowd.get_positions()[0].distance_to(Vector3(400, 7, 240)) < 1, "it is there")
	crowd.free()


func test_the_fog_hides_enemies_from_selection() -> void:
	var crowd := _crowd_on(_two_fields())
	crowd.fog = SwarmFog.new()
	crowd.sight_range = 100
	var places := [Vector2(290, 240), Vector2(250, 240), Vector2(350, 240), Vector2(50, 240)]
	var ids := crowd.add_agents(PackedVector2Array(places), 3, 80)
	crowd.set_column("teams", 2, ids.slice(1))
	refuses("team_count", crowd.step.bind(DT))
	crowd.fog.team_count = 2
	crowd.step(DT)
	var everywhere := Rect2(640, 480, -640, -480)
	same(crowd.select_in_rect(everywhere), ids.slice(0, 2), "those not behind a wall, nor far")
	same(crowd.select_in_rect(everywhere, 2), ids.slice(1, 2))
	same(crowd.select_in_rect(Rect2(292, 241, 0, 0)), ids.slice(0, 1), "one that is clicked")
	same(crowd.fog.get_texture(1).get_size(), Vector2(40, 30))
	crowd.viewer_teams = 0
	same(crowd.select_in_rect(everywhere), ids)


## Each copies the fog to new memory, which may be aligned in another way.
func test_the_fog_outlives_each_new_building() -> void:
	var layer := _two_fields()
	var crowd := _crowd_on(layer)
	crowd.fog = SwarmFog.new()
	crowd.sight_range = 60
	crowd.add_agents(Vector2(100, 100), 3, 80)
	crowd.step(DT)
	crowd.set_positions(Vector2(100, 300))
	crowd.step(DT)
	var pixels := crowd.fog.get_pixels()
	var litter: Array[PackedByteArray] = []
	for y in 30:
		litter.append(pixels + pixels.slice(16 * y))
		_paint(layer, Rect2i(30, y, 1, 1), true)
		crowd.step(DT)
		same(crowd.fog.get_pixels(), pixels, "the fog")


func test_mistakes_in_orders_are_errors_that_order_nobody() -> void:
	var crowd := _crowd_on(_two_fields())
	var ids := _add_block(crowd, 3, Vector2(40, 40))
	var two := PackedVector2Array([Vector2.ONE, Vector2.ONE])
	refuses("`goal` has 2 elements, where 3", crowd.move.bind(ids, two))
	refuses("`slots` has 2 elements, where 3", crowd.move.bind(ids, Vector2.ONE, {slots = two}))
	refuses("NaN", crowd.move.bind(ids, Vector2.INF))
	refuses("not take: formation", crowd.chase.bind(ids, 1, {range = 5, formation = 1}))
	refuses("do not go together", crowd.move.bind(ids, Vector2.ONE, {files = 2}))
	refuses("`target` has the id 9", crowd.chase.bind(ids, 9))
	refuses("`target` has 2", crowd.chase.bind(ids, [1, 2]))
	refuses("must be a Node", crowd.set_level.bind(RefCounted.new()))
	same(crowd.select_in_state(SwarmCrowd2D.STATE_IDLE), ids)
	same(crowd.move([], Vector2.ONE), OK, "an order to nobody")


## Units are born, ordered and killed while the level is painted and grows. The suite then expects
## no error. Every other game is isometric, and so on a mesh.
func test_seeded_games_keep_everyone_on_the_level_and_end_at_rest() -> void:
	for game in 4 * maxi(1, OS.get_environment("SWT_ROUNDS").to_int()):
		var layer := _two_fields()
		layer.tile_set.tile_shape = (game % 2) as TileSet.TileShape
		var crowd := _crowd_on(layer)
		crowd.fog = SwarmFog.new()
		crowd.sight_range = 50
		for turn in 40:
			var point := Vector2(_random.randf_range(40, 560), _random.randf_range(40, 180))
			var some := crowd.select_in_rect(Rect2(point, Vector2.ZERO).grow(150))
			var options := {formation = _random.randi() % 5, queued = _random.randf() < 0.3}
			var born := _add_block(crowd, _random.randi_range(1, 19), point, 1 + turn % 3)
			match _random.randi() % 5:
				0:
					crowd.remove_agents(some.slice(0, 20))
				1:
					_paint(layer, Rect2i(layer.local_to_map(point), Vector2i(2, 1)), true)
				2:
					_paint(layer, layer.get_used_rect().grow_side(SIDE_RIGHT, 1), false)
				3:
					crowd.chase(some, born[0])
				4:
					crowd.patrol(some, point, options)
			_play(crowd, 0.2)
		crowd.stop(null)
		_play(crowd, 5)
		var count := crowd.get_agent_count()
		var ground := Rect2(0, 0, 16 * layer.get_used_rect().size.x + 8, 480)
		same(crowd.select_in_rect(ground).size(), count, "the number on the level")
		same(crowd.get_resting().count(1), count, "the number at rest")


## Whatever a crowd is told, in any order, it either answers or reports. A crash ends the run.
func test_a_crowd_survives_a_mix_of_calls() -> void:
	var upstairs := _new_floor(1)
	add_child(upstairs)
	var levels: Array[Node] = [_two_fields(), tile_layer([Vector2i.ONE]), upstairs]
	var mix: Array = levels + [
		null, 0, -1, 1 << 40, NAN, INF, true, "color", "radius", "push", Color.RED, Rect2(),
		Vector2.INF, Vector3.INF, [1, 2], PackedInt32Array([3, 3]), PackedByteArray([1, 0]),
		PackedVector2Array([Vector2.ONE, Vector2.UP]), PackedVector3Array(), MultiMesh.new(),
		SwarmFog.new(), {queued = true}, {formation = 3, marches = true}, {range = NAN},
	]
	var answered := 0
	Engine.print_error_messages = false
	for game in 24:
		var crowd: Node = SwarmCrowd3D.new() as Node if game % 2 else SwarmCrowd2D.new()
		var point: Variant = Vector3(5, 1, 5) as Variant if game % 2 else Vector2(5, 5)
		var likely: Array = [null, null, 1, 2, 0.5, point, point * 3, {}]
		var methods := ClassDB.class_get_method_list(crowd.get_class(), true)
		add_child(crowd)
		crowd.level = levels[game % 3]
		for turn in 1000:
			var method: Dictionary = methods[_random.randi() % methods.size()]
			var arguments: Array = []
			for parameter: Dictionary in method.args:
				var pool := likely if _random.randf() < 0.7 else mix
				arguments.append(pool[_random.randi() % pool.size()])
			crowd.callv(method.name, arguments)
			answered += int(Swarm.take_error().is_empty())
			if turn % 20 == 0:
				crowd.level = crowd.level if crowd.level else levels[game % 3]
				crowd.move(crowd.add_agents(point, 0.5, 9), point * 2)
				crowd.step(DT)
				Swarm.take_error()
		crowd.free()
	Engine.print_error_messages = true
	expect(answered > 8000, "only %d calls were answered" % answered)


## 40 by 30 tiles of 16, with a wall down the middle that has a gate at each end.
func _two_fields() -> TileMapLayer:
	var layer := tile_layer([])
	_paint(layer, Rect2i(0, 0, 40, 30), false)
	_paint(layer, Rect2i(20, 4, 1, 22), true)
	return layer


func _paint(layer: TileMapLayer, cells: Rect2i, is_wall: bool) -> void:
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			layer.set_cell(Vector2i(x, y), 0, Vector2i(0 if is_wall else 1, 0))


func _new_floor(height: float) -> NavigationRegion3D:
	var mesh := NavigationMesh.new()
	mesh.vertices = [
		Vector3(-10, 0, -10), Vector3(10, 0, -10), Vector3(10, 0, 10), Vector3(-10, 0, 10)
	]
	mesh.add_polygon([0, 1, 2, 3])
	var region := NavigationRegion3D.new()
	region.navigation_mesh = mesh
	region.position.y = height
	return region


func _crowd_on(level: Node) -> SwarmCrowd2D:
	var crowd := SwarmCrowd2D.new()
	crowd.level = level
	crowd.auto_step = false
	crowd.auto_draw = false
	_arrivals.clear()
	crowd.arrived.connect(func(ids: PackedInt32Array) -> void: _arrivals.append_array(ids))
	add_child(crowd)
	return crowd


func _add_block(
	crowd: SwarmCrowd2D, count: int, corner: Vector2, radius := 3.0
) -> PackedInt32Array:
	var places := PackedVector2Array()
	var files := ceili(sqrt(count))
	for i in count:
		places.append(corner + 3 * radius * Vector2(i % files, floori(float(i) / files)))
	return crowd.add_agents(places, radius, 80)


func _play(crowd: SwarmCrowd2D, seconds: float) -> void:
	for tick in roundi(seconds / DT):
		crowd.step(DT)


func _expect_near(crowd: SwarmCrowd2D, who: Variant, point: Vector2, reach: float) -> void:
	var furthest: float = Array(Swarm.distance(crowd.get_positions(who), point)).max()
	expect(furthest <= reach, "one is %f from %s" % [furthest, point])
