## The guard tick: cull by range, test the cone, turn, and smooth an alert level.
extends "race.gd"

const THEIRS := "The same in typed GDScript"
const DT := 1.0 / 60
const HALF_ANGLE := PI / 4
const ALERT_RATE := 4.0

var _positions := PackedVector2Array()
var _ranges := PackedFloat32Array()
var _idle := PackedFloat32Array()
var _steps := PackedFloat32Array()


func run(_tree: SceneTree, count: int) -> bool:
	var headings := PackedFloat32Array()
	var alert := PackedFloat32Array()
	alert.resize(count)
	for i in count:
		_positions.append(Vector2(randf_range(-100, 100), randf_range(-100, 100)))
		_ranges.append(randf_range(40, 80))
		_idle.append(randf_range(-PI, PI))
		_steps.append(randf_range(1, 3) * DT)
		headings.append(randf_range(-PI, PI))
	var their_headings := headings.duplicate()
	var their_alert := alert.duplicate()
	for tick in 300:
		var player := Vector2.from_angle(tick * DT) * 50
		time("The guard tick", _tick_in_batches.bind(headings, alert, player))
		time(THEIRS, _tick_in_script.bind(their_headings, their_alert, player))
	report("The guard tick", THEIRS)
	var agreeing := Swarm.mask_and(
		Swarm.approx_equal_angle(headings, their_headings, 1e-3),
		Swarm.approx_equal(alert, their_alert, 1e-3)
	)
	return agreeing.count(1) >= count * 0.999


func _tick_in_batches(
	headings: PackedFloat32Array, alert: PackedFloat32Array, player: Vector2
) -> void:
	var seen := Swarm.watch(headings, _positions, player, _ranges, HALF_ANGLE, _idle, _steps)
	Swarm.smooth(alert, Swarm.select(seen, 1.0, 0.0), ALERT_RATE, DT)


## One pass, with no call of a script's function, and an arctangent only for those in range.
func _tick_in_script(
	headings: PackedFloat32Array, alert: PackedFloat32Array, player: Vector2
) -> void:
	var positions := _positions
	var ranges := _ranges
	var idle := _idle
	var steps := _steps
	var kept := exp(-ALERT_RATE * DT)
	var gained := 1.0 - kept
	for i in positions.size():
		var offset := player - positions[i]
		if offset.length() <= ranges[i]:
			var bearing := offset.angle()
			if absf(angle_difference(headings[i], bearing)) <= HALF_ANGLE:
				headings[i] = rotate_toward(headings[i], bearing, steps[i])
				alert[i] = alert[i] * kept + gained
				continue
		headings[i] = rotate_toward(headings[i], idle[i], steps[i])
		alert[i] *= kept
