## godot --headless --fixed-fps 60 -s first_program.gd -- README.md
## Runs the README's programs as they stand there.
extends SceneTree

const Suite := preload("suite.gd")
const CLICK := Vector2(900, 300)


func _initialize() -> void:
	var readme := FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])
	var programs: Array[GDScript] = []
	for text in readme.split("```gdscript\n").slice(1):
		programs.append(GDScript.new())
		programs[-1].source_code = text.get_slice("```", 0)
		if programs[-1].source_code.count("\n") >= 20 or programs[-1].reload() != OK:
			print("This is too long, or does not compile:\n", programs[-1].source_code)
			quit(1)
			return
	await process_frame
	var suite := Suite.new()
	var wall: Array[Vector2i] = []
	for y in range(12, 26):
		wall.append(Vector2i(40, y))
	root.add_child(suite)
	var level := suite.tile_layer(wall)
	await _click_beyond_the_wall(suite, programs[0].new(), level)
	_blast(suite, programs[1].new())
	await _reveal(suite, programs[2].new(), level)
	quit(1 if suite.failures else 0)


func _click_beyond_the_wall(suite: Suite, crowd: SwarmCrowd2D, level: Node) -> void:
	# With no window, only a SubViewport knows where the mouse is.
	var view := SubViewport.new()
	suite.add_child(view)
	crowd.level = level
	view.add_child(crowd)
	await process_frame
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = CLICK
	view.push_input(click, true)
	for tick in 1800:
		await physics_frame
		if crowd.has_arrived(null):
			break
	var near := Swarm.within_range(crowd.get_positions(), CLICK, 250).count(1)
	var drawn: int = crowd.get_child(0, true).multimesh.instance_count
	var gilded := crowd.get_colors("color").count(Color.GOLD)
	print("The README's first program drew %d units, and %d came to the click" % [drawn, near])
	suite.same([drawn, near, gilded], [5000, 5000, 5000], "the number drawn, near and signalled")
	view.free()


func _blast(suite: Suite, crowd: SwarmCrowd2D) -> void:
	suite.add_child(crowd)
	crowd.add_agents(PackedVector2Array([Vector2(0, 0), Vector2(100, 0)]), 1, 1)
	for x: float in [0, 50, 0]:
		crowd.call("blast", Vector2(x, 0))
	suite.same(crowd.get_floats("health"), PackedFloat32Array([60]), "the survivors' health")


func _reveal(suite: Suite, crowd: SwarmCrowd2D, level: Node) -> void:
	var shroud := TextureRect.new()
	crowd.set("shroud", shroud)
	crowd.level = level
	suite.add_child(shroud)
	suite.add_child(crowd)
	crowd.add_agents(Vector2(600, 300), 1, 1)
	for tick in 2:
		await physics_frame
	suite.expect(shroud.get_rect().has_point(Vector2(600, 300)), "the shroud covers the unit")
	suite.same(shroud.size, shroud.texture.get_size() * 16, "the shroud's size")
