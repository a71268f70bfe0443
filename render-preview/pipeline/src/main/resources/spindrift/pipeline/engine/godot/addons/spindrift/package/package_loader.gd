@tool
class_name SpindriftPackageLoader
extends ResourceFormatLoader
## Lets Godot load [code].spindrift[/code] files as [SpindriftPackage]s, and pack them into an exported game.

const EXTENSION := "spindrift"


func _get_recognized_extensions() -> PackedStringArray:
	return [EXTENSION]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"SpindriftPackage"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == EXTENSION else ""


func _get_resource_script_class(path: String) -> String:
	return "SpindriftPackage" if path.get_extension().to_lower() == EXTENSION else ""


# A damaged package still loads, with its error, so that the scene that uses it opens.
func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var package := SpindriftPackage.new()
	package.read(path)
	return package
