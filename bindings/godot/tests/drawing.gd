## What a crowd writes to a MultiMesh. pictures.gd looks at what is then drawn.
extends "suite.gd"


func test_a_multimesh_gets_poses_and_keeps_colours() -> void:
	var crowd := _new_crowd(self)
	var mesh := MultiMesh.new()
	mesh.use_colors = true
	crowd.fill_multimesh(mesh)
	same(mesh.buffer, PackedFloat32Array([0, -2, 0, 5, 2, 0, 0, 6, 1, 1, 1, 1]))
	mesh.buffer = mesh.buffer.slice(0, 8) + PackedFloat32Array([1, 0, 0, 1])
	crowd.set_velocities(Vector2.ZERO)
	crowd.add_agents(Vector2.ZERO, 1, 1)
	crowd.fill_multimesh(mesh)
	same(mesh.instance_count, 2)
	same(mesh.buffer.slice(0, 12), PackedFloat32Array([0, -2, 0, 5, 2, 0, 0, 6, 1, 0, 0, 1]))


func test_colours_and_custom_data_follow_their_agents() -> void:
	var crowd := _new_crowd(self)
	var ids := crowd.add_agents(PackedVector2Array([Vector2.ZERO, Vector2.ONE]), 1, 1)
	var mesh := MultiMesh.new()
	crowd.set_column("color", PackedColorArray([Color.RED, Color.BLUE]), ids)
	crowd.set_column("custom_data", Color(1, 2, 3, 4), ids[1])
	crowd.fill_multimesh(mesh)
	crowd.remove_agents(1)
	crowd.fill_multimesh(mesh, ids[1])
	same(mesh.buffer, PackedFloat32Array([1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 2, 3, 4]))


func test_under_a_moved_parent_agents_are_at_their_global_positions() -> void:
	var parent := Node2D.new()
	parent.transform = Transform2D(0.7, Vector2(2, 3), 0, Vector2(300, -40))
	add_child(parent)
	var crowd := _new_crowd(parent)
	var node := MultiMeshInstance2D.new()
	node.multimesh = MultiMesh.new()
	node.position = Vector2(1, 9)
	parent.add_child(node)
	for target: Object in [node, node.multimesh]:
		parent.position.x += 7
		crowd.fill_multimesh(target)
		var wanted := Transform2D(PI / 2, Vector2(2, 2), 0, Vector2(5, 6))
		expect(_is_near(_pose_2d(node), wanted), "it is at %s" % _pose_2d(node))
	crowd.turn_with_velocity = false
	crowd.scale_with_radius = false
	crowd.fill_multimesh(node.multimesh)
	expect(_is_near(_pose_2d(node), Transform2D(0, Vector2(5, 6))), "it neither turns nor scales")


func test_in_3d_agents_stand_on_the_ground() -> void:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.transform = Transform3D(Basis(Vector3(1, 2, 2) / 3, 0.9), Vector3(4, 5, 6))
	add_child(node)
	_new_crowd(self).fill_multimesh(node.multimesh)
	var wanted := Transform3D(Basis.looking_at(Vector3.BACK) * 2, Vector3(5, 0, 6))
	expect(_pose_3d(node).is_equal_approx(wanted), "a 2D crowd is at %s" % _pose_3d(node))

	var solid := SwarmCrowd3D.new()
	add_child(solid)
	solid.add_agents(Vector3(1, 2, 3), 0.5, 1)
	solid.set_velocities(Vector3(-3, 1, 0))
	solid.fill_multimesh(node)
	wanted = Transform3D(Basis.looking_at(Vector3.LEFT) * 0.5, Vector3(1, 2, 3))
	expect(_pose_3d(node).is_equal_approx(wanted), "a 3D crowd is at %s" % _pose_3d(node))


func test_an_agent_turns_round_when_it_goes_straight_back() -> void:
	var crowd := _new_crowd(self)
	crowd.set_wishes(Vector2(0, -9))
	for tick in 60:
		crowd.step(0.03)
	expect(crowd.get_vectors("facing")[0].distance_to(Vector2.UP) < 0.01, "it faces its way")


func test_a_crowd_draws_itself_between_its_steps() -> void:
	var crowd := _new_crowd(self)
	crowd.level = tile_layer([Vector2i(9, 9)])
	crowd.move(crowd.add_agents(Vector2(40, 0), 2, 60), Vector2(900, 0))
	crowd.remove_agents(1)
	var rate := Engine.physics_ticks_per_second
	Engine.physics_ticks_per_second = 20
	var drawn := PackedFloat32Array()
	var stepped: Dictionary[float, bool] = {}
	await crowd.get_tree().physics_frame
	while stepped.size() < 7:
		await get_tree().process_frame
		stepped[crowd.get_positions()[0].x] = true
		if stepped.size() > 2:
			drawn.append(_pose_2d(crowd.get_child(0, true)).origin.x)
	Engine.physics_ticks_per_second = rate
	var in_order := drawn.duplicate()
	in_order.sort()
	same(drawn, in_order, "where it was drawn")
	expect(Array(drawn).any(func(x: float) -> bool: return not x in stepped), "some are between")

	crowd.auto_draw = false
	for frame in 2:
		await get_tree().process_frame
	same(crowd.get_child_count(true), 0, "the number of its children")


## Its one agent has a radius of 2, and goes down from (5, 6).
func _new_crowd(parent: Node) -> SwarmCrowd2D:
	var crowd := SwarmCrowd2D.new()
	parent.add_child(crowd)
	crowd.add_agents(Vector2(5, 6), 2, 9)
	crowd.set_velocities(Vector2(0, 9))
	return crowd


func _is_near(a: Transform2D, b: Transform2D) -> bool:
	return (a.x - b.x).length() + (a.y - b.y).length() + (a.origin - b.origin).length() < 1e-3


func _pose_2d(node: MultiMeshInstance2D) -> Transform2D:
	var m := node.multimesh.buffer
	var local := Transform2D(Vector2(m[0], m[4]), Vector2(m[1], m[5]), Vector2(m[3], m[7]))
	return node.global_transform * local


func _pose_3d(node: MultiMeshInstance3D) -> Transform3D:
	var m := node.multimesh.buffer
	var axes: Array[Vector3] = []
	for i in 4:
		axes.append(Vector3(m[i], m[4 + i], m[8 + i]))
	return node.global_transform * Transform3D(axes[0], axes[1], axes[2], axes[3])
