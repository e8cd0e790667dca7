## Guards that sweep their cones, and turn to the player when no wall is in the way.
extends Node2D

const RANGE := 170.0
const HALF_ANGLE := 0.5
const TURN_RATE := 1.5
const RAYS := 32

var alert := PackedFloat32Array()

var _positions := PackedVector2Array([
	Vector2(120, 90), Vector2(120, 460), Vector2(640, 180),
	Vector2(640, 370), Vector2(890, 90), Vector2(890, 460),
])
var _posts := Swarm.heading_to(_positions, Vector2(760, 272))
var _headings := _posts.duplicate()
var _walls: SwarmWalls
var _time := 0.0


func start(walls: SwarmWalls) -> void:
	_walls = walls
	alert.resize(_positions.size())


func tick(player: Vector2, delta: float) -> void:
	_time += delta
	var idle := Swarm.multiply_add(_posts, 1, sin(_time * 0.7))
	# A guard with a wall in the way gets a range that sees nothing.
	var ranges := Swarm.select(_walls.line_of_sight(_positions, player), RANGE, -1)
	var step := TURN_RATE * delta
	var seen := Swarm.watch(_headings, _positions, player, ranges, HALF_ANGLE, idle, step)
	Swarm.wrap_angle(_headings)
	Swarm.smooth(alert, Swarm.select(seen, 1, 0), 4, delta)
	queue_redraw()


func _draw() -> void:
	for i in _positions.size():
		var colour := Color.KHAKI.lerp(Color.TOMATO, alert[i])
		draw_colored_polygon(_cone(_positions[i], _headings[i]), Color(colour, 0.25))
		draw_circle(_positions[i], 6, colour)


func _cone(eye: Vector2, heading: float) -> PackedVector2Array:
	var angles := PackedFloat32Array()
	for ray in RAYS + 1:
		angles.append(heading + HALF_ANGLE * (2.0 * ray / RAYS - 1))
	var ways := Swarm.direction(angles)
	var rays := _walls.cast_ray(eye, Swarm.add_scaled(eye, ways, RANGE))
	var outline: PackedVector2Array = Swarm.add_scaled(eye, ways, rays.distance)
	outline.append(eye)
	return outline
