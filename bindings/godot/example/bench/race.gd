## Times, kept by name.
extends RefCounted

var _microseconds: Dictionary[String, PackedInt64Array] = {}


## False if the two sides did not do the same job.
func run(_tree: SceneTree, _count: int) -> bool:
	return false


func record(side: String, microseconds: int) -> void:
	_microseconds.get_or_add(side, PackedInt64Array()).append(microseconds)


func time(side: String, job: Callable) -> void:
	var started := Time.get_ticks_usec()
	job.call()
	record(side, Time.get_ticks_usec() - started)


func report(ours: String, theirs: String) -> void:
	var row := [ours, _median(ours), theirs, _median(theirs), _median(theirs) / _median(ours)]
	print("%-26s %8.3f ms   %-36s %8.3f ms   %5.1fx" % row)


func _median(side: String) -> float:
	var sorted := _microseconds[side]
	sorted.sort()
	return sorted[sorted.size() >> 1] / 1000.0
