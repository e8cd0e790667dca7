## godot --headless --fixed-fps 60 -s first_program.gd -- README.md
## Runs the README's first program as it stands there, with a click beyond a wall. The others must
## compile.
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
	# With no window, only a SubViewport knows where the mouse is.
	var view := SubViewport.new()
	root.add_child(view)
	root.add_child(suite)
	var crowd: SwarmCrowd2D = programs[0].new()
	crowd.level = suite.tile_layer(wall)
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
	print("The README's first program drew %d units, and %d came to the click" % [drawn, near])
	quit(0 if near == 5000 and drawn == 5000 and crowd.has_arrived(null) else 1)
