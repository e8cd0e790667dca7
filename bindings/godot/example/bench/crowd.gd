## Avoidance among agents that start in rows, each with a heading of its own. Every tick, both sides
## get the positions and wishes of one crowd that SwarmCrowd.step plays.
extends "race.gd"

const AVOID := "`SwarmCrowd.avoid`"
const STEP := "`SwarmCrowd.step`"
const SCRIPT := "`NavigationServer2D`'s avoidance, from a script"
const SERVER := "The server alone"
const DT := 1.0 / 60
const RADIUS := 0.5
const SPEED := 2.0
const HORIZON := 1.0
const SPACING := 2.0
## As far as SwarmCrowd looks.
const RANGE := 2 * RADIUS + SPEED * HORIZON

var _map := NavigationServer2D.map_create()
var _agents: Array[RID] = []
var _their_velocities := PackedVector2Array()
var _first_answer_at := 0
var _answers := 0


func run(tree: SceneTree, count: int) -> bool:
	var crowd := SwarmCrowd.new()
	var wishes := PackedVector2Array()
	var side := ceili(sqrt(count))
	NavigationServer2D.map_set_active(_map, true)
	crowd.horizon = HORIZON
	for i in count:
		crowd.add_agents(Vector2(i % side, floori(float(i) / side)) * SPACING, RADIUS, SPEED)
		wishes.append(Vector2.from_angle(randf() * TAU) * SPEED)
		_add_their_agent(i)
	_their_velocities.resize(count)
	crowd.set_wishes(wishes)

	for tick in 90:
		var positions := crowd.get_positions()
		await _time_their_tick(tree, positions, wishes)
		time(AVOID, func() -> void:
			crowd.set_positions(positions)
			crowd.set_wishes(wishes)
			crowd.avoid(DT))
		time(STEP, func() -> void:
			crowd.set_wishes(wishes)
			crowd.step(DT)
			crowd.get_positions())
	for ours: String in [AVOID, STEP]:
		report(ours, SCRIPT)
		report(ours, SERVER)

	crowd.free()
	for agent in _agents:
		NavigationServer2D.free_rid(agent)
	NavigationServer2D.free_rid(_map)
	return _answers == count and _their_velocities != wishes


func _add_their_agent(i: int) -> void:
	var agent := NavigationServer2D.agent_create()
	NavigationServer2D.agent_set_map(agent, _map)
	NavigationServer2D.agent_set_avoidance_enabled(agent, true)
	NavigationServer2D.agent_set_radius(agent, RADIUS)
	NavigationServer2D.agent_set_max_speed(agent, SPEED)
	NavigationServer2D.agent_set_max_neighbors(agent, 10)
	NavigationServer2D.agent_set_neighbor_distance(agent, RANGE)
	NavigationServer2D.agent_set_time_horizon_agents(agent, HORIZON)
	NavigationServer2D.agent_set_avoidance_callback(agent, _take_answer.bind(i))
	_agents.append(agent)


## The server works after a frame's physics scripts, and then calls back for each agent.
func _time_their_tick(
	tree: SceneTree, positions: PackedVector2Array, wishes: PackedVector2Array
) -> void:
	await tree.physics_frame
	_answers = 0
	var started := Time.get_ticks_usec()
	for i in _agents.size():
		NavigationServer2D.agent_set_position(_agents[i], positions[i])
		NavigationServer2D.agent_set_velocity(_agents[i], wishes[i])
	var handed_over := Time.get_ticks_usec()
	await tree.process_frame
	record(SCRIPT, Time.get_ticks_usec() - started)
	record(SERVER, _first_answer_at - handed_over)


func _take_answer(velocity: Vector2, i: int) -> void:
	if _answers == 0:
		_first_answer_at = Time.get_ticks_usec()
	_answers += 1
	_their_velocities[i] = velocity
