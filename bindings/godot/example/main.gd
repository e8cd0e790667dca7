## An army on tiles, under a fog that hides the enemy's patrols. Those who touch an enemy get hurt.
extends Node2D

const Controls := preload("controls.gd")
const Level := preload("level.gd")

const BLUE := 1
const RED := 2
const RADIUS := 2.5
const REACH := 3 * RADIUS

var _selected := PackedInt32Array()
var _grid := SwarmGrid.new()

@onready var crowd: SwarmCrowd2D = $Crowd
@onready var _controls: Controls = $Overlay/Controls
@onready var _level: Level = $Level
@onready var _shroud: TextureRect = $Shroud


func _ready() -> void:
	crowd.fog = SwarmFog.new()
	crowd.fog.team_count = 2
	crowd.add_column("health", 1.0)
	crowd.add_column("enemies", 0)
	_shroud.texture = crowd.fog.get_texture(BLUE)

	_raise(3000, Rect2(30, 90, 340, 600), BLUE)
	_select(Rect2(0, 0, 400, 720))
	var raiders := _raise(500, Rect2(950, 90, 280, 200), RED)
	crowd.set_column("color", Color.TOMATO, raiders)
	crowd.patrol(raiders, Vector2(760, 120))
	var guards := _raise(400, Rect2(950, 370, 280, 130), RED)
	crowd.set_column("color", Color.ORANGE, guards)
	var in_ranks := {formation = SwarmCrowd2D.FORMATION_BOX, marches = true}
	crowd.patrol(guards, Vector2(760, 580), in_ranks)

	_controls.boxed.connect(_select)
	_controls.sent.connect(_send)


func _physics_process(delta: float) -> void:
	var sides := {teams = crowd.get_ints("teams"), wanted = crowd.get_ints("enemies")}
	_grid.build(crowd.get_positions(), REACH)
	var is_fighting := Swarm.at_most(_grid.nearest(REACH, sides).distance, REACH)
	var health := crowd.get_floats("health")
	Swarm.approach(health, 0, Swarm.select(is_fighting, delta, 0))
	crowd.set_column("health", health)
	crowd.remove_agents(Swarm.at_most(health, 0))
	_controls.status = "Middle-click: build. %d units" % crowd.get_agent_count()


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_MIDDLE:
		_level.paint(Rect2i(_level.local_to_map(click.position), Vector2i(2, 2)), Level.WALL)


func _raise(count: int, area: Rect2, team: int) -> PackedInt32Array:
	var places := PackedVector2Array()
	for i in count:
		places.append(area.position + area.size * Vector2(randf(), randf()))
	var ids := crowd.add_agents(places, RADIUS, 70)
	crowd.set_column("teams", team, ids)
	crowd.set_column("enemies", ~team, ids)
	return ids


func _select(rect: Rect2) -> void:
	crowd.set_column("color", crowd.color, crowd.get_living(_selected))
	_selected = crowd.select_in_rect(rect, BLUE)
	crowd.set_column("color", Color.LIGHT_SKY_BLUE, _selected)


func _send(point: Vector2, options: Dictionary) -> void:
	crowd.move(crowd.get_living(_selected), point, options)
