## Runs every test_ function of every suite, or of those that are named after `--`.
extends SceneTree

const Suite := preload("suite.gd")
const SUITES: Array[String] = [
	"addon", "kernels", "calls", "refusals", "world", "layers", "meshes", "fog", "threads",
	"crowd", "orders", "drawing", "porting"
]


func _initialize() -> void:
	await process_frame
	var checks := 0
	var failures := 0
	var chosen := OS.get_cmdline_user_args()
	for suite_name: String in chosen if chosen else PackedStringArray(SUITES):
		var suite: Suite = load("res://%s.gd" % suite_name).new()
		root.add_child(suite)
		for method in suite.get_method_list():
			if method.name.begins_with("test_"):
				await suite.run(method.name)
		checks += suite.checks
		failures += suite.failures
		suite.free()
	print("%d checks, %d failed, on %s" % [checks, failures, Swarm.backend()])
	quit(1 if failures else 0)
