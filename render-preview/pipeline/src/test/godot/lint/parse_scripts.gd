extends SceneTree
## Compiles every script of the project but the checks' own. Run enable_warnings.gd first.

var _compiled := 0
var _failed := 0


func _initialize() -> void:
	if not _warnings_are_errors():
		push_error("Godot accepts an untyped variable in an add-on, so enable_warnings.gd needs updating.")
	_compile_folder("res://")
	quit(1 if _failed > 0 or _compiled == 0 else 0)


func _compile_folder(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			var script: GDScript = load(folder.path_join(file))
			_compiled += 1
			if script == null or not (script.can_instantiate() or script.is_abstract()):
				_failed += 1
	for child in DirAccess.get_directories_at(folder):
		if child != "verify":
			_compile_folder(folder.path_join(child))


func _warnings_are_errors() -> bool:
	var script := GDScript.new()
	script.resource_path = "res://addons/spindrift/untyped.gd"
	script.source_code = "var untyped = 1\n"
	Engine.print_error_messages = false
	var result := script.reload()
	Engine.print_error_messages = true
	return result == ERR_PARSE_ERROR
