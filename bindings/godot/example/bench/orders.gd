## An army crosses a town, and each unit has its own place on the far side. Both sides walk one
## NavigationRegion2D, with the same radius, speed, neighbours and foresight, and neither is drawn.
## Whole frames are timed, for as long as half of that side is still on the way.
extends "race.gd"

const THEIRS := "`NavigationAgent2D` with avoidance"
const RADIUS := 4.0
const SPEED := 120.0
const HORIZON := 1.0
const RANGE := 2 * RADIUS + SPEED * HORIZON
const SPACING := 5 * RADIUS
## A unit that has come this near its place counts as there, even if it is pushed off again.
const NEAR := 2 * RADIUS
## A side has finished when this share of it is there.
const ENOUGH := 0.9
const TOWN_WIDTH := 600.0

var _starts := PackedVector2Array()
var _goals := PackedVector2Array()
var _bodies: Array[Node2D] = []
var _agents: Array[NavigationAgent2D] = []


func run(tree: SceneTree, count: int) -> bool:
	@warning_ignore("integer_division")
	var units := maxi(count / 2, 1)
	var ours := "`SwarmCrowd2D`: %d cross a town" % units
	var files := ceili(sqrt(units))
	var side := (files + 1) * SPACING
	for i in units:
		_starts.append(Vector2(1 + i % files, 1 + floori(float(i) / files)) * SPACING)
		_goals.append(_starts[i] + Vector2(side + TOWN_WIDTH, 0))
	var town := _new_town(side)
	tree.root.add_child(town)
	var map := town.get_navigation_map()
	while NavigationServer2D.map_get_iteration_id(map) == 0:
		await tree.physics_frame
	while NavigationServer2D.map_get_closest_point_owner(map, _starts[0]) != town.get_rid():
		await tree.physics_frame
	var frames := ceili(3 * (side + TOWN_WIDTH) / SPEED * Engine.physics_ticks_per_second)

	var crowd := SwarmCrowd2D.new()
	crowd.level = town
	crowd.auto_draw = false
	crowd.horizon = HORIZON
	tree.root.add_child(crowd)
	crowd.move(crowd.add_agents(_starts, RADIUS, SPEED), _goals)
	var have_ours_come := await _play(tree, ours, frames, crowd.get_positions)
	crowd.free()

	for i in units:
		_add_their_unit(town, i)
	tree.physics_frame.connect(_steer_theirs)
	var have_theirs_come := await _play(tree, THEIRS, frames, _their_positions)
	tree.physics_frame.disconnect(_steer_theirs)
	town.free()

	report(ours, THEIRS)
	return have_ours_come and have_theirs_come


## Whether enough came in time.
func _play(tree: SceneTree, side: String, most_frames: int, positions: Callable) -> bool:
	var share := 0.0
	var frames := 0
	var longest := 0
	var there := Swarm.within_range(_starts, _goals, NEAR)
	while frames < most_frames and share < ENOUGH:
		var started := Time.get_ticks_usec()
		await tree.process_frame
		var took := Time.get_ticks_usec() - started
		longest = maxi(longest, took)
		if share < 0.5:
			record(side, took)
		frames += 1
		there = Swarm.mask_or(there, Swarm.within_range(positions.call(), _goals, NEAR))
		share = there.count(1) / float(_goals.size())
	var seconds := frames / float(Engine.physics_ticks_per_second)
	var figures := [side, 100 * share, seconds, longest / 1000.0]
	notes.append("%s. %d%% were there after %.1f s of play. Longest frame: %.1f ms" % figures)
	return share >= ENOUGH


## Three rows of houses, with streets as wide as a house, lie between two squares of that side.
func _new_town(side: float) -> NavigationRegion2D:
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline(_outline(Rect2(0, 0, 2 * side + TOWN_WIDTH, side)))
	for row in 3:
		for y in range(20 + 70 * (row % 2), int(side) - 90, 140):
			source.add_obstruction_outline(_outline(Rect2(side + 100 + 165 * row, y, 70, 70)))
	var town := NavigationRegion2D.new()
	var polygon := NavigationPolygon.new()
	polygon.agent_radius = RADIUS
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	town.navigation_polygon = polygon
	return town


func _outline(rect: Rect2) -> PackedVector2Array:
	var across := Vector2(rect.size.x, 0)
	return [rect.position, rect.position + across, rect.end, rect.end - across]


func _add_their_unit(town: Node, i: int) -> void:
	var body := Node2D.new()
	var agent := NavigationAgent2D.new()
	body.position = _starts[i]
	agent.avoidance_enabled = true
	agent.radius = RADIUS
	agent.max_speed = SPEED
	agent.neighbor_distance = RANGE
	agent.time_horizon_agents = HORIZON
	agent.path_desired_distance = 2 * NEAR
	agent.target_desired_distance = RADIUS
	agent.velocity_computed.connect(_move_theirs.bind(body))
	body.add_child(agent)
	town.add_child(body)
	agent.target_position = _goals[i]
	_bodies.append(body)
	_agents.append(agent)


## As Godot's manual has it, but in one loop, which spares a call for each node.
func _steer_theirs() -> void:
	for i in _agents.size():
		var agent := _agents[i]
		if not agent.is_navigation_finished():
			var next := agent.get_next_path_position()
			agent.velocity = _bodies[i].position.direction_to(next) * SPEED


func _move_theirs(velocity: Vector2, body: Node2D) -> void:
	body.position += velocity / Engine.physics_ticks_per_second


func _their_positions() -> PackedVector2Array:
	var positions := PackedVector2Array()
	for body in _bodies:
		positions.append(body.position)
	return positions
