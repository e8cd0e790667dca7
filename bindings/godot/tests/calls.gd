## How values cross between a script and the library.
extends "suite.gd"

var _member := PackedFloat32Array([1, 2, 3])


func test_the_self_test_passes() -> void:
	expect(Swarm.self_test(), "self_test")
	expect(Swarm.version() >= 20000, "version")


func test_an_update_reaches_references_and_spares_duplicates() -> void:
	var values := PackedFloat32Array([1, 2, 3])
	var reference := values
	var copy := values.duplicate()
	var constructed := PackedFloat32Array(values)
	same(Swarm.approach(values, 10, 1), OK)
	same(reference, PackedFloat32Array([2, 3, 4]))
	same(copy, PackedFloat32Array([1, 2, 3]))
	same(constructed, PackedFloat32Array([1, 2, 3]))


func test_an_update_spares_the_engines_own_array() -> void:
	var line := Line2D.new()
	line.points = [Vector2(3, 4)]
	var points := line.points
	Swarm.limit_length(points, 0)
	same(points[0], Vector2.ZERO)
	same(line.points[0], Vector2(3, 4))
	line.free()


func test_members_and_entries_are_updated() -> void:
	var held := {values = _member.duplicate()}
	Swarm.clamp(_member, 2, 2)
	Swarm.clamp(held.values, 5, 5)
	same(_member, PackedFloat32Array([2, 2, 2]))
	same(held.values, PackedFloat32Array([5, 5, 5]))


func test_state_may_be_an_input_too() -> void:
	var values := PackedFloat32Array([1, 2])
	var copy := values.duplicate()
	Swarm.approach(values, 100, values)
	same(values, PackedFloat32Array([2, 4]))
	same(copy, PackedFloat32Array([1, 2]))


func test_plain_values_alone_are_one_agent_and_empty_arrays_are_none() -> void:
	same(Swarm.length(Vector2(3, 4)), PackedFloat32Array([5]))
	same(Swarm.normalize_3d(PackedVector3Array()), PackedVector3Array())
	same(Swarm.mask_to_indices(Swarm.at_most(PackedFloat32Array(), 1)), PackedInt32Array())


func test_masks_keep_every_agent() -> void:
	for count: int in [1, 7, 8, 63, 64, 65, COUNT]:
		var mask := PackedByteArray()
		var indices := PackedInt32Array()
		for value in floats(-256, 256).slice(0, count):
			if value >= 1:
				indices.append(mask.size())
			mask.append(int(maxf(value, 0)))
		same(Swarm.mask_to_indices(mask), indices)
		var ones := Swarm.indices_to_mask(indices, count)
		same(ones, PackedByteArray(Array(mask).map(signi)))
		same(Swarm.mask_and(mask, mask), ones)


func test_several_results_come_by_name() -> void:
	var shot := Swarm.intercept(Vector2.ZERO, Vector2(10, 0), Vector2.ZERO, 5)
	same(shot.hits, PackedByteArray([1]))
	same(shot.direction, PackedVector2Array([Vector2.RIGHT]))
	same(shot.time, PackedFloat32Array([2]))
	var points := PackedVector2Array([Vector2(1, 0), Vector2(2, 0)])
	var found := Swarm.nearest(Vector2.ZERO, points, PackedByteArray([0, 1]))
	same(found, {"index": 1, "distance": 2.0})
	same(Swarm.nearest(Vector2.ZERO, points, PackedByteArray([0, 0])).index, -1)


func test_values_move_by_index() -> void:
	var health := PackedFloat32Array([10, 20, 30])
	Swarm.scatter_add(health, -1, [2, 2, -1, 0] as PackedInt32Array)
	same(health, PackedFloat32Array([9, 20, 28]))
	Swarm.scatter(health, 5, PackedInt32Array([1]))
	same(Swarm.gather(health, PackedInt32Array([1, -1, 2, 2])), PackedFloat32Array([5, 0, 28, 28]))
	var points := PackedVector2Array([Vector2.UP, Vector2.UP])
	Swarm.scatter_vec(points, Vector2.ONE, PackedInt32Array([1]))
	same(Swarm.gather(5.0, PackedInt32Array([0, 3])), PackedFloat32Array([5, 5]))
	var nobody := PackedInt32Array([-1])
	same(Swarm.gather_vec(PackedVector2Array(), nobody), PackedVector2Array([Vector2.ZERO]))
	same(Swarm.scatter_add(PackedFloat32Array(), 1.0, nobody), OK)
	same(Swarm.gather_vec(points, PackedInt32Array([1])), PackedVector2Array([Vector2.ONE]))


func test_random_numbers_follow_the_ids() -> void:
	var all := Swarm.random(0, 1, 7, 3, 0, 5)
	var some := Swarm.random(0, 1, 7, 3, PackedInt32Array([4, 1]), 2)
	same(some, PackedFloat32Array([all[4], all[1]]))
