@tool
extends Node3D
## What [SpindriftBuoyancy] and [SpindriftWake] share: an ocean, and one ship of its package.

const Hull := preload("hull.gd")
const Part := preload("../package/part.gd")

## The ocean that the ship is in. If it is empty, the scene's first [SpindriftOcean] is used.
@export var ocean: SpindriftOcean
## The name of one of the preset's ships. If it is empty, the first is used.
@export var ship := "":
	set(value):
		ship = value
		_part = null

var _found_ocean: SpindriftOcean
var _part: Part
var _hull: Hull


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "ship":
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(ship_names())


## Returns the ocean in use, or null if there is none.
func current_ocean() -> SpindriftOcean:
	if is_instance_valid(ocean):
		return ocean
	if not is_instance_valid(_found_ocean) or not _found_ocean.is_inside_tree():
		_found_ocean = _find_ocean()
	return _found_ocean


## Returns the names of the package's ships, without their commas.
func ship_names() -> PackedStringArray:
	var names := PackedStringArray()
	if ships_part():
		for entry: Dictionary in ships_part().json["ships"]:
			var ship_name: String = entry["name"]
			names.append(_listed_name(ship_name))
	return names


## Returns the package's part about ships, or null if there is no ocean with a package.
func ships_part() -> Part:
	var sea := current_ocean()
	return sea.package.part("ships") if sea and sea.is_loaded() else null


## Returns the ship's dimensions and coefficients, or null if there is no ocean with a package. It is a new object after
## the ship or the package has changed.
func hull() -> Hull:
	var part := ships_part()
	if part == null:
		return null
	if part != _part:
		_part = part
		var entry: Dictionary = part.json["ships"][maxi(_ship_index(), 0)]
		_hull = Hull.new(entry)
		if Engine.is_editor_hint():
			notify_property_list_changed()
			update_configuration_warnings()
		elif _ship_index() < 0:
			push_warning("%s: %s" % [get_path(), _unknown_ship_message()])
	return _hull


func _ship_warnings() -> PackedStringArray:
	# A ship that is a scene of its own finds its ocean when the game runs.
	if not current_ocean() and get_parent() != owner:
		return ["There is no SpindriftOcean in this scene. Add one, or set Ocean from a script."]
	return PackedStringArray([_unknown_ship_message()] if ships_part() and _ship_index() < 0 else [])


func _chosen_ship() -> String:
	return ship


func _ship_index() -> int:
	return ship_names().find(_listed_name(_chosen_ship())) if _chosen_ship() else 0


func _unknown_ship_message() -> String:
	return "The package has no ship \"%s\", so its first is used. It has: %s." % [_chosen_ship(), ", ".join(ship_names())]


func _find_ocean() -> SpindriftOcean:
	if is_inside_tree():
		for candidate: SpindriftOcean in get_tree().get_nodes_in_group(SpindriftOcean.GROUP):
			if candidate.get_world_3d() == get_world_3d():
				return candidate
	return null


# Commas separate the entries of a drop-down.
static func _listed_name(ship_name: String) -> String:
	return ship_name.replace(",", "").strip_edges()
