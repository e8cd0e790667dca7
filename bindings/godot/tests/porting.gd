## What docs/porting.md says of Godot, where it differs from us or is easy to get wrong.
extends "suite.gd"


func test_a_half_turn_is_negative() -> void:
	same(angle_difference(0, PI), -PI)
	expect(Swarm.angle_difference(0, PI)[0] < -3.14, "ours")


func test_wrapf_snaps_values_near_the_top() -> void:
	var ours := PackedFloat32Array([359.999])
	Swarm.wrap(ours, 0, 360)
	same(ours, PackedFloat32Array([359.999]))
	same(wrapf(359.999, 0, 360), 0.0)
	same(wrapf(359.99, 0, 360), 359.99)
	same(wrapf(PI - 2e-5, -PI, PI), -PI)


func test_yaw_starts_at_z_but_forward_is_minus_z() -> void:
	expect((Basis(Vector3.UP, PI / 2) * Vector3.BACK).is_equal_approx(Vector3.RIGHT), "+z to +x")
	var target := Vector3(3, 0, -4)
	var z_and_x := Vector2(target.z, target.x)
	var to_target := Basis(Vector3.UP, Swarm.heading_to(Vector2.ZERO, z_and_x)[0])
	var from_target := Basis(Vector3.UP, Swarm.heading_to(z_and_x, Vector2.ZERO)[0])
	expect(to_target.is_equal_approx(Basis.looking_at(target, Vector3.UP, true)), "model front")
	expect(from_target.is_equal_approx(Basis.looking_at(target)), "forward")


func test_looking_at_nothing_gives_the_identity() -> void:
	Engine.print_error_messages = false
	var basis := Basis.looking_at(Vector3.ZERO)
	Engine.print_error_messages = true
	same(basis, Basis.IDENTITY)


func test_slide_and_bounce_act_on_motion_away_from_a_wall() -> void:
	var away := Vector2(1, -1)
	same(away.slide(Vector2.UP), Vector2(1, 0))
	same(away.bounce(Vector2.UP), Vector2(1, 1))
	same(away.reflect(Vector2.UP), -away.bounce(Vector2.UP))


func test_equal_points_have_no_direction() -> void:
	same(Vector2.ONE.direction_to(Vector2.ONE), Vector2.ZERO)
	same(Swarm.in_cone(Vector2.ONE, Vector2.UP, Vector2.ONE, 1, 0.1), PackedByteArray([1]))


func test_the_lerp_idiom_stalls() -> void:
	var theirs := Vector2.ZERO
	var ours := PackedVector2Array([theirs])
	for tick in 2000:
		theirs = theirs.lerp(Vector2(100, 0), 1 - exp(-0.05))
		Swarm.smooth_vec(ours, Vector2(100, 0), 5, 0.01)
	expect(theirs.x < 100, "Godot's is short")
	same(ours[0], Vector2(100, 0))


func test_tolerance_grows_with_the_values() -> void:
	expect(is_equal_approx(1e6, 1e6 + 1) and not is_equal_approx(1, 1.001), "is_equal_approx")


func test_rays_ignore_a_shape_that_they_start_in() -> void:
	var body := StaticBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	body.position = Vector2(500, 500)
	body.add_child(shape)
	add_child(body)
	await get_tree().physics_frame
	var space := body.get_world_2d().direct_space_state
	var ray := PhysicsRayQueryParameters2D.create(body.position, Vector2(600, 500))
	same(space.intersect_ray(ray), {})
	ray.hit_from_inside = true
	same(space.intersect_ray(ray).position, body.position)
	same(space.intersect_ray(ray).normal, Vector2.ZERO)
	var walls := SwarmWalls.new()
	walls.build({circles = PackedVector3Array([Vector3(500, 500, 10)])})
	same(walls.cast_ray(ray.from, ray.to).distance[0], 0.0)
	same(walls.cast_ray(ray.from, ray.to).normal[0], Vector2.LEFT)


func test_rays_in_3d_do_too() -> void:
	var body := StaticBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	body.add_child(shape)
	add_child(body)
	await get_tree().physics_frame
	var space := body.get_world_3d().direct_space_state
	var ray := PhysicsRayQueryParameters3D.create(Vector3.ZERO, Vector3(9, 0, 0))
	same(space.intersect_ray(ray), {})
	ray.hit_from_inside = true
	same(space.intersect_ray(ray).position, Vector3.ZERO)
