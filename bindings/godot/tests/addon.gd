## What the addon tells the engine about itself.
extends "suite.gd"

const PLATFORMS := {
	linux = ["x86_64", "x86_32", "arm64", "arm32", "rv64"],
	windows = ["x86_64", "x86_32", "arm64"],
	macos = ["universal", "x86_64", "arm64"],
	android = ["arm64", "arm32", "x86_64", "x86_32"],
	ios = ["arm64"],
	web = ["wasm32.threads", "wasm32.nothreads"],
}


## A result that is a Variant would make `var result := ...` a parse error. Only `get_column`
## has one, and its twins such as `get_floats` are typed.
func test_every_result_has_a_type() -> void:
	var methods := 0
	for class_id in ClassDB.get_class_list():
		if not class_id.begins_with("Swarm"):
			continue
		for method in ClassDB.class_get_method_list(class_id, true):
			var result: Dictionary = method["return"]
			var what := "%s.%s being untyped" % [class_id, method.name]
			same(result.type == TYPE_NIL, method.name == "get_column", what)
			methods += 1
	expect(methods > 200, "only %d methods were found" % methods)


## An export takes the library all of whose tags are among its features.
func test_each_platform_has_one_library_of_its_own() -> void:
	var file := ConfigFile.new()
	file.load("res://addons/swarmtick/swarmtick.gdextension")
	var paths := {}
	for system: String in PLATFORMS:
		for cpu: String in PLATFORMS[system]:
			var features := ("%s.%s.single" % [system, cpu]).split(".")
			var keys := Array(file.get_section_keys("libraries")).filter(func(key: String) -> bool:
				return Array(key.split(".")).all(func(tag: String) -> bool: return tag in features))
			same(keys.size(), 1, "the number of libraries for %s" % features)
			paths[file.get_value("libraries", keys[0])] = true
	same(paths.size(), file.get_section_keys("libraries").size(), "the number of files")
