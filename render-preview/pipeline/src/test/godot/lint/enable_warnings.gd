extends SceneTree
## Makes every warning that this Godot knows an error from its next start on, in add-ons too.

const PREFIX := "debug/gdscript/warnings/"
const ERROR_LEVEL := 2
## These two are about style. They forbid [code]:=[/code], which is typed, and ignoring the result of a call such as
## [method Signal.connect].
const ALLOWED: Array[String] = ["inferred_declaration", "return_value_discarded"]


func _initialize() -> void:
	var overrides := ConfigFile.new()
	for property in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		if setting.begins_with(PREFIX) and property["type"] == TYPE_INT and setting.get_file() not in ALLOWED:
			overrides.set_value("debug", setting.trim_prefix("debug/"), ERROR_LEVEL)
	overrides.set_value("debug", "gdscript/warnings/directory_rules", {})
	quit(overrides.save("res://override.cfg"))
