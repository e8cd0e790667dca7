## Plays each scene of the example, with a right click that the army must obey.
extends SceneTree


func _initialize() -> void:
	root.size = Vector2i(1280, 720)
	var tiles: Node = await _play("res://main.tscn", Vector2(700, 440), 600)
	var army: PackedInt32Array = tiles.crowd.select_in_rect(Rect2(450, 0, 830, 720), 1)
	var dead: int = 3900 - tiles.crowd.get_agent_count()
	tiles.free()

	var floors: Node = await _play("res://floors.tscn", Vector2(930, 230), 1200)
	var upstairs := 0
	for at: Vector3 in floors.crowd.get_positions():
		upstairs += int(at.y > 5)
	print("%d passed the gates and %d died. %d went upstairs" % [army.size(), dead, upstairs])
	quit(0 if army.size() > 1000 and dead > 0 and upstairs > 1000 else 1)


func _play(path: String, point: Vector2, ticks: int) -> Node:
	seed(1)
	var game: Node = load(path).instantiate()
	root.add_child(game)
	await physics_frame
	await physics_frame
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_RIGHT
	click.pressed = true
	click.position = point
	Input.parse_input_event(click)
	for tick in ticks:
		await physics_frame
	return game
