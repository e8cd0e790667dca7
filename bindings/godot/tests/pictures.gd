## What reaches the screen. It needs a renderer, so a headless run leaves it out.
extends "suite.gd"

var _view: SubViewport


func test_an_army_stays_when_the_camera_scrolls_after_it() -> void:
	_open_view()
	var camera := Camera2D.new()
	var node := MultiMeshInstance2D.new()
	var filler := SwarmCrowd.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.mesh = QuadMesh.new()
	var own := _crowd_on_open_ground()
	for child: Node in [camera, node, filler]:
		_view.add_child(child)
	filler.add_agents(Vector2.ZERO, 8, 1)
	own.add_agents(Vector2.ZERO, 4, 1)
	own.color = Color.RED
	for x: float in [0, 500, -3000]:
		camera.position.x = x
		filler.set_positions(Vector2(x - 16, 0))
		filler.fill_multimesh(node.multimesh)
		own.set_positions(Vector2(x + 16, 0))
		same(await _colours_at([Vector2(16, 32), Vector2(48, 32)]), [Color.WHITE, Color.RED])


func test_sprites_are_upright_and_the_fog_hides_enemies() -> void:
	_open_view()
	var image := Image.create_empty(8, 12, false, Image.FORMAT_RGB8)
	image.fill(Color.BLUE)
	image.fill_rect(Rect2i(0, 0, 4, 6), Color.GREEN)
	var crowd := _crowd_on_open_ground()
	crowd.position = Vector2(-70, 31)
	crowd.texture = ImageTexture.create_from_image(image)
	crowd.turn_with_velocity = false
	crowd.scale_with_radius = false
	crowd.fog = SwarmFog.new()
	crowd.fog.team_count = 2
	crowd.add_agents(PackedVector2Array([Vector2(8, 8), Vector2(56, 56)]), 1, 1)
	crowd.set_column("teams", 2, 2)
	crowd.set_column("custom_data", Color.RED)
	crowd.set_column("facing", Vector2.LEFT)
	var points: Array[Vector2] = [Vector2(5, 3), Vector2(10, 12), Vector2(13, 8), Vector2(58, 58)]
	for sight: float in [20, 90]:
		crowd.sight_range = sight
		crowd.step(0.01)
		var enemy := Color.BLUE if sight > 70 else Color.BLACK
		same(await _colours_at(points), [Color.GREEN, Color.BLUE, Color.BLACK, enemy])


func test_a_3d_crowd_is_drawn_in_its_colours() -> void:
	_open_view()
	var camera := Camera3D.new()
	var sun := DirectionalLight3D.new()
	var crowd := SwarmCrowd3D.new()
	crowd.level = tile_layer([Vector2i(9, 9)])
	crowd.position = Vector3(3, 50, 1)
	for child: Node in [camera, sun, crowd]:
		_view.add_child(child)
	crowd.add_agents(Vector3(900, 0, -5), 1, 1)
	crowd.color = Color.RED
	camera.position = Vector3(900, 1, 0)
	var colours := await _colours_at([Vector2(32, 32), Vector2(55, 32)])
	expect(colours[0].r > 0.4 and colours[0].g < 0.25, "its middle is %s" % colours[0])
	same(colours[1], Color.BLACK)


func _open_view() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_view = SubViewport.new()
	_view.size = Vector2i(64, 64)
	_view.own_world_3d = true
	_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(_view)


func _crowd_on_open_ground() -> SwarmCrowd2D:
	var crowd := SwarmCrowd2D.new()
	crowd.level = tile_layer([Vector2i(9, 9)])
	crowd.auto_step = false
	_view.add_child(crowd)
	return crowd


func _colours_at(points: Array[Vector2]) -> Array[Color]:
	for frame in 2:
		await RenderingServer.frame_post_draw
	var picture := _view.get_texture().get_image()
	var colours: Array[Color] = []
	for point in points:
		colours.append(picture.get_pixelv(point))
	return colours
