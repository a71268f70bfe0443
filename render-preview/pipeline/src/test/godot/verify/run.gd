extends SceneTree
## Runs the checks in this folder, or those that the user arguments name. bin/verify-godot starts it.

const Check := preload("check.gd")

const SUFFIX := "_check.gd"


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var wanted := OS.get_cmdline_user_args()
	var failures := 0
	for file in ResourceLoader.list_directory("res://verify"):
		var check_name := file.trim_suffix(SUFFIX)
		if file.ends_with(SUFFIX) and (wanted.is_empty() or check_name in wanted):
			var script: GDScript = load("res://verify/" + file)
			if not script.can_instantiate():
				failures += 1
				continue
			var check: Check = script.new()
			if check.runs_here():
				print(check_name)
				root.add_child(check)
				await check.run()
				failures += check.failures
			check.free()
	await process_frame
	quit(1 if failures else 0)
