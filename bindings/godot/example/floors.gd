## An army on two floors, on the navigation mesh that Godot bakes.
extends Node3D

const Controls := preload("controls.gd")

const RADIUS := 0.25
const DECK_HEIGHT := 6.0

var _selected := PackedInt32Array()

@onready var crowd: SwarmCrowd3D = $Crowd
@onready var _camera: Camera3D = $Camera
@onready var _controls: Controls = $Overlay/Controls
@onready var _level: NavigationRegion3D = $Level


func _ready() -> void:
	_build_level()
	var places := PackedVector3Array()
	for i in 2000:
		places.append(Vector3(randf_range(-38, -8), 0, randf_range(-2, 23)))
	_selected = crowd.add_agents(places, RADIUS, 6)
	_select(get_viewport().get_visible_rect())

	var porters := crowd.add_agents(places.slice(0, 300), RADIUS, 4)
	crowd.set_column("teams", 2, porters)
	crowd.set_column("color", Color.ORANGE, porters)
	crowd.move(porters, Vector3(20, 0, 16))
	crowd.patrol(porters, Vector3(20, 0, -16), {queued = true})

	_controls.boxed.connect(_select)
	_controls.sent.connect(_send)
	crowd.arrived.connect(_report)


func _select(rect: Rect2) -> void:
	crowd.set_column("color", crowd.color, _selected)
	_selected = crowd.select_in_rect(rect, 1)
	crowd.set_column("color", Color.LIGHT_SKY_BLUE, _selected)


func _send(point: Vector2, options: Dictionary) -> void:
	var eye := _camera.project_ray_origin(point)
	var ray := PhysicsRayQueryParameters3D.create(eye, _camera.project_position(point, _camera.far))
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	if hit:
		crowd.move(_selected, hit.position, options)
		_controls.status = ""


func _report(_ids: PackedInt32Array) -> void:
	if crowd.has_arrived(_selected):
		_controls.status = "All are there."


func _build_level() -> void:
	var stone := Color(0.42, 0.44, 0.5)
	_add_box(Vector3(80, 1, 50), Vector3(0, -0.5, 0), Color(0.16, 0.2, 0.19))
	_add_box(Vector3(32, 0.5, 24), Vector3(20, DECK_HEIGHT - 0.25, -10), stone)
	for x: float in [5, 35]:
		for z: float in [-21, 1]:
			_add_box(Vector3(1, DECK_HEIGHT - 0.5, 1), Vector3(x, DECK_HEIGHT / 2 - 0.25, z), stone)
	var rise := Vector2(22, DECK_HEIGHT)
	var middle := Vector3(-7, rise.y / 2 - 0.25, -15)
	var ramp := _add_box(Vector3(rise.length(), 0.5, 10), middle, stone)
	ramp.rotation.z = rise.angle()
	_add_box(Vector3(14, 2, 1.5), Vector3(-18, 1, -6), stone)

	var mesh := NavigationMesh.new()
	mesh.agent_radius = RADIUS
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	_level.navigation_mesh = mesh
	_level.bake_navigation_mesh(false)


func _add_box(size: Vector3, centre: Vector3, colour: Color) -> Node3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	var mesh := BoxMesh.new()
	mesh.size = size
	mesh.material = material
	var box := MeshInstance3D.new()
	box.mesh = mesh
	box.position = centre
	box.create_convex_collision()
	_level.add_child(box)
	return box
