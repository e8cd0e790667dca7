## The arrow keys move the player. A horde gives chase round a U-shaped wall, and guards keep watch.
extends Node2D

const Guards := preload("guards.gd")
const Horde := preload("horde.gd")
const PLAYER_RADIUS := 7.0
const PLAYER_SPEED := 180.0

var player := PackedVector2Array([Vector2(760, 250)])

var _walls := SwarmWalls.new()

@onready var guards: Guards = $Guards
@onready var horde: Horde = $Horde
@onready var _level: TileMapLayer = $Level
@onready var _status: Label = $Status


func _ready() -> void:
	var tiles := SwarmTiles.new()
	tiles.build_from_layer(_level)
	_walls.build({tiles = tiles})
	guards.start(_walls)
	horde.start(_level, tiles)


func _physics_process(delta: float) -> void:
	var started := Time.get_ticks_usec()
	var keys := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_walls.move_and_slide(player, PackedVector2Array([keys * PLAYER_SPEED]), PLAYER_RADIUS, delta)
	guards.tick(player[0], delta)
	horde.tick(player[0], delta)
	var milliseconds := (Time.get_ticks_usec() - started) / 1000.0
	_status.text = "Arrow keys move. %d agents in %.1f ms" % [Horde.COUNT, milliseconds]
	queue_redraw()


func _draw() -> void:
	draw_circle(player[0], PLAYER_RADIUS, Color.DEEP_SKY_BLUE)
