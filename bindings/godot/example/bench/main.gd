## godot --headless --fixed-fps 60 --path bindings/godot/example -s bench/main.gd [-- AGENTS]
## Each race runs both sides on one thread, and prints their medians.
extends SceneTree

const Race := preload("race.gd")
const RACES: Array[GDScript] = [
	preload("orders.gd"), preload("crowd.gd"), preload("guards.gd"), preload("paths.gd")
]


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var count := int(arguments[0]) if arguments else 10000
	print("%d agents, on %s\n" % [count, Swarm.backend()])
	print("| Job | Ours | Beside | Theirs | Ratio |\n|---|---:|---|---:|---:|")
	var is_fair := true
	var notes := PackedStringArray()
	for script: GDScript in RACES:
		seed(1)
		var race: Race = script.new()
		is_fair = await race.run(self, count) and is_fair
		notes.append_array(race.notes)
	print("\n" + "\n".join(notes))
	quit(0 if is_fair else 1)
