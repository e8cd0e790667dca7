## godot --headless --fixed-fps 60 --path bindings/godot/example -s bench/main.gd [-- AGENTS]
## Each race runs both sides on one thread, and prints their medians.
extends SceneTree

const Race := preload("race.gd")
const RACES: Array[GDScript] = [
	preload("orders.gd"), preload("guards.gd"), preload("crowd.gd"), preload("paths.gd")
]


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var count := int(arguments[0]) if arguments else 10000
	print("%d agents, on %s" % [count, Swarm.backend()])
	var is_fair := true
	for script: GDScript in RACES:
		seed(1)
		var race: Race = script.new()
		is_fair = await race.run(self, count) and is_fair
	quit(0 if is_fair else 1)
