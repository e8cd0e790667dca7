## godot --headless --fixed-fps 60 -s example.gd, in the example's folder.
## Plays each scene with a drag round the army, a right click that it must obey, and a new wall.
## Nothing depends on the clock.
extends SceneTree


func _initialize() -> void:
	await process_frame
	var tiles := await _play("res://main.tscn", Vector2(740, 520), 600)
	var again := await _play("res://main.tscn", Vector2(740, 520), 600)
	var floors := await _play("res://floors.tscn", Vector2(930, 230), 1200)
	var through := _count(tiles, func(at: Vector2) -> bool: return at.x > 450 and at.x < 890)
	var dead: int = 3900 - tiles.size()
	var upstairs := _count(floors, func(at: Vector3) -> bool: return at.y > 5)
	print("%d are past the gates and %d died. %d went upstairs" % [through, dead, upstairs])
	if tiles != again:
		print("The same game went another way")
	quit(0 if through > 1500 and dead > 0 and upstairs > 1000 and tiles == again else 1)


## Returns the positions at the end.
func _play(path: String, point: Vector2, ticks: int) -> Array:
	seed(1)
	await physics_frame
	var game: Node = load(path).instantiate()
	root.add_child(game)
	for tick in 2:
		await physics_frame
	_push_button(MOUSE_BUTTON_LEFT, true, Vector2(1279, 719))
	_push_button(MOUSE_BUTTON_LEFT, false, Vector2.ZERO)
	_push_button(MOUSE_BUTTON_RIGHT, true, point)
	_push_button(MOUSE_BUTTON_MIDDLE, true, Vector2(520, 340))
	for tick in ticks:
		await physics_frame
	var positions := Array(game.crowd.get_positions())
	game.free()
	return positions


func _push_button(button: MouseButton, is_pressed: bool, point: Vector2) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_pressed
	event.position = point
	root.push_input(event, true)


func _count(positions: Array, passes: Callable) -> int:
	return positions.filter(passes).size()
