## Our kernels against Godot's own functions. Coordinates reach 100, where floats are 8e-6 apart.
extends "suite.gd"


func test_angles() -> void:
	var a := floats(-TAU, TAU)
	var b := floats(-TAU, TAU)
	var step := floats(-1, 2)
	agree("angle_difference", Swarm.angle_difference(a, b), 3e-6, func(i: int) -> float:
		return angle_difference(a[i], b[i]))
	agree("direction", Swarm.direction(a), 1e-6, func(i: int) -> Vector2:
		return Vector2.from_angle(a[i]))
	agree("to_degrees", Swarm.to_degrees(a), 1e-4, func(i: int) -> float: return rad_to_deg(a[i]))
	agree("to_radians", Swarm.to_radians(a), 1e-7, func(i: int) -> float: return deg_to_rad(a[i]))

	var ours := a.duplicate()
	Swarm.rotate_toward(ours, b, step)
	agree("rotate_toward", ours, 3e-6, func(i: int) -> float:
		return rotate_toward(a[i], b[i], step[i]))
	ours = a.duplicate()
	Swarm.lerp_angle(ours, b, step)
	agree("lerp_angle", ours, 5e-6, func(i: int) -> float: return lerp_angle(a[i], b[i], step[i]))
	ours = a.duplicate()
	Swarm.smooth_angle(ours, b, 5.0, 0.1)
	agree("smooth_angle", ours, 1e-5, func(i: int) -> float:
		return lerp_angle(a[i], b[i], 1 - exp(-0.5)))
	ours = a.duplicate()
	Swarm.wrap_angle(ours)
	agree("wrap_angle", ours, 1e-6, func(i: int) -> float: return wrapf(a[i], -PI, PI))


func test_values() -> void:
	var a := floats(-100, 100)
	var b := floats(-100, 100)
	var weight := floats(-1, 2)
	var ours := a.duplicate()
	Swarm.lerp(ours, b, weight)
	agree("lerp", ours, 1e-4, func(i: int) -> float: return lerpf(a[i], b[i], weight[i]))
	ours = a.duplicate()
	Swarm.approach(ours, b, weight)
	agree("approach", ours, 1e-5, func(i: int) -> float: return move_toward(a[i], b[i], weight[i]))
	ours = a.duplicate()
	Swarm.smooth(ours, b, 5.0, 0.1)
	agree("smooth", ours, 1e-4, func(i: int) -> float: return lerpf(a[i], b[i], 1 - exp(-0.5)))
	ours = a.duplicate()
	Swarm.clamp(ours, -20, 30)
	agree("clamp", ours, 0, func(i: int) -> float: return clampf(a[i], -20, 30))
	ours = a.duplicate()
	Swarm.wrap(ours, -3, 7)
	agree("wrap", ours, 1e-5, func(i: int) -> float: return wrapf(a[i], -3, 7))


func test_vectors_in_2d() -> void:
	var a := vector2s()
	var b := vector2s()
	var turn := floats(-TAU, TAU)
	_compare_in_any_dimension(a, b)
	agree("heading", Swarm.heading(a), 1e-6, func(i: int) -> float: return a[i].angle())
	agree("heading_to", Swarm.heading_to(a, b), 1e-6, func(i: int) -> float:
		return a[i].angle_to_point(b[i]))
	agree("cross", Swarm.cross(a, b), 2e-3, func(i: int) -> float: return a[i].cross(b[i]))
	agree("rotate", Swarm.rotate(a, turn), 1e-4, func(i: int) -> Vector2:
		return a[i].rotated(turn[i]))
	agree("to_world", Swarm.to_world(a, b, turn), 1e-4, func(i: int) -> Vector2:
		return Transform2D(turn[i], b[i]) * a[i])
	agree("to_local", Swarm.to_local(a, b, turn), 2e-4, func(i: int) -> Vector2:
		return a[i] * Transform2D(turn[i], b[i]))


func test_vectors_in_3d() -> void:
	var a := vector3s()
	var b := vector3s()
	var axis := vector3s()
	var turn := floats(-TAU, TAU)
	_compare_in_any_dimension(a, b)
	agree("cross3", Swarm.cross3(a, b), 4e-3, func(i: int) -> Vector3: return a[i].cross(b[i]))
	agree("angle_about", Swarm.angle_about(a, b, axis), 2e-6, func(i: int) -> float:
		return a[i].signed_angle_to(b[i], axis[i]))
	agree("rotate_about", Swarm.rotate_about(a, axis, turn), 2e-4, func(i: int) -> Vector3:
		return a[i].rotated(axis[i].normalized(), turn[i]))


func test_rotations() -> void:
	var v := vector3s()
	var origin := vector3s()
	var q := Quaternion.from_euler(Vector3(0.3, -2, 1))
	var xyz := Vector3(q.x, q.y, q.z)
	agree("rotate_by_quat", Swarm.rotate_by_quat(v, q), 1e-4, func(i: int) -> Vector3:
		return q * v[i])
	agree("to_world3", Swarm.to_world3(v, origin, xyz, q.w), 1e-4, func(i: int) -> Vector3:
		return Transform3D(Basis(q), origin[i]) * v[i])
	agree("to_local3", Swarm.to_local3(v, origin, xyz, q.w), 2e-4, func(i: int) -> Vector3:
		return v[i] * Transform3D(Basis(q), origin[i]))

	for forward: Vector3 in [Vector3.FORWARD, Vector3.MODEL_FRONT]:
		var poses := PackedVector4Array()
		poses.resize(COUNT)
		Swarm.look_along(poses, v, Vector3.UP, forward, Vector3.UP, 1, 10)
		var corner := Swarm.rotate_by_quat(Vector3.ONE, poses)
		agree("look_along", corner, 1e-5, func(i: int) -> Vector3:
			return Basis.looking_at(v[i], Vector3.UP, forward.z > 0) * Vector3.ONE)


func test_a_guard_watches_as_the_idiom_does() -> void:
	var at := vector2s()
	var before := floats(-PI, PI)
	var idle := floats(-PI, PI)
	var player := Vector2(3, 4)
	var heading := before.duplicate()
	var seen := Swarm.watch(heading, at, player, 80, 0.9, idle, 0.2)
	var sees := func(i: int) -> bool:
		var is_ahead := Vector2.from_angle(before[i]).dot(at[i].direction_to(player)) >= cos(0.9)
		return is_ahead and at[i].distance_to(player) <= 80
	agree("seen", seen, 0, func(i: int) -> int: return int(sees.call(i)))
	agree("heading", heading, 2e-6, func(i: int) -> float:
		return rotate_toward(before[i], at[i].angle_to_point(player) if seen[i] else idle[i], 0.2))


func _compare_in_any_dimension(a: Variant, b: Variant) -> void:
	var zero: Variant = a[0] * 0
	var reach := floats(-20, 200)
	agree("length", Swarm.length(a), 3e-5, func(i: int) -> float: return a[i].length())
	agree("length_squared", Swarm.length_squared(a), 4e-3, func(i: int) -> float:
		return a[i].length_squared())
	agree("distance", Swarm.distance(a, b), 6e-5, func(i: int) -> float:
		return a[i].distance_to(b[i]))
	agree("distance_squared", Swarm.distance_squared(a, b), 2e-2, func(i: int) -> float:
		return a[i].distance_squared_to(b[i]))
	agree("dot", Swarm.dot(a, b), 4e-3, func(i: int) -> float: return a[i].dot(b[i]))
	agree("angle_to", Swarm.angle_to(a, b), 2e-6, func(i: int) -> float: return a[i].angle_to(b[i]))
	var normalize := Swarm.normalize_3d if zero is Vector3 else Swarm.normalize
	var direction_to := Swarm.direction_to_3d if zero is Vector3 else Swarm.direction_to
	agree("normalize", normalize.call(a), 3e-7, func(i: int) -> Variant: return a[i].normalized())
	agree("direction_to", direction_to.call(a, b, zero), 3e-7, func(i: int) -> Variant:
		return a[i].direction_to(b[i]))
	agree("within_range", Swarm.within_range(a, b, reach), 0, func(i: int) -> int:
		return int(a[i].distance_to(b[i]) <= reach[i]))
	agree("in_cone", Swarm.in_cone(zero, a, b, 1000, 1), 0, func(i: int) -> int:
		return int(a[i].normalized().dot(b[i].normalized()) >= cos(1)))

	var ours: Variant = a.duplicate()
	Swarm.move_toward(ours, b, reach)
	agree("move_toward", ours, 6e-5, func(i: int) -> Variant:
		return a[i].move_toward(b[i], reach[i]))
	ours = a.duplicate()
	Swarm.limit_length(ours, reach)
	agree("limit_length", ours, 6e-5, func(i: int) -> Variant: return a[i].limit_length(reach[i]))
	ours = a.duplicate()
	Swarm.lerp_vec(ours, b, 1.25)
	agree("lerp_vec", ours, 6e-5, func(i: int) -> Variant: return a[i].lerp(b[i], 1.25))
	ours = a.duplicate()
	Swarm.slide(ours, b)
	agree("slide", ours, 1e-4, func(i: int) -> Variant:
		return a[i].slide(b[i].normalized()) if a[i].dot(b[i]) < 0 else a[i])
	ours = a.duplicate()
	Swarm.bounce(ours, b)
	agree("bounce", ours, 2e-4, func(i: int) -> Variant:
		return a[i].bounce(b[i].normalized()) if a[i].dot(b[i]) < 0 else a[i])
