## The mouse and keys of both scenes. Points are in the viewport.
extends Label

signal boxed(rect: Rect2)
signal sent(point: Vector2, options: Dictionary)

const FORMATIONS: Array[String] = ["none", "as they stand", "line", "box", "wedge"]
const HELP := """Drag to select. Right-click to move, with Shift to queue.
F: formation (%s). Tab: the other scene. %s"""

@export_file("*.tscn") var other_scene := ""

var status := ""

var _formation := SwarmCrowd2D.FORMATION_NONE
var _box := Rect2()
var _is_dragging := false


func _process(_delta: float) -> void:
	text = HELP % [FORMATIONS[_formation], status]
	queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		_heed_button(event)
	elif event is InputEventMouseMotion:
		_box.end = event.position
	elif event is InputEventKey and event.is_pressed():
		if event.keycode == KEY_F:
			_formation = (_formation + 1) % FORMATIONS.size()
		elif event.keycode == KEY_TAB:
			get_tree().change_scene_to_file(other_scene)


func _draw() -> void:
	if _is_dragging:
		draw_rect(Rect2(_box.position - position, _box.size).abs(), Color.WHITE, false)


func _heed_button(event: InputEventMouseButton) -> void:
	if event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
		sent.emit(event.position, {formation = _formation, queued = event.shift_pressed})
	elif event.button_index == MOUSE_BUTTON_LEFT:
		_is_dragging = event.pressed
		if event.pressed:
			_box = Rect2(event.position, Vector2.ZERO)
		else:
			_box.end = event.position
			boxed.emit(_box)
