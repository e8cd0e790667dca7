## Times, kept by name.
extends RefCounted

## What the table leaves out, to be printed under it.
var notes := PackedStringArray()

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


## Prints a row of the README's table.
func report(ours: String, theirs: String) -> void:
	var row := [ours, _median(ours), theirs, _median(theirs), _median(theirs) / _median(ours)]
	print("| %s | %.3f ms | %s | %.2f ms | %.1f× |" % row)


func _median(side: String) -> float:
	var sorted := _microseconds[side]
	sorted.sort()
	return sorted[sorted.size() >> 1] / 1000.0
