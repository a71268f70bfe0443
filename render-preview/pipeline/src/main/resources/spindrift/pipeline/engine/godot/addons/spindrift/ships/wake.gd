@tool
class_name SpindriftWake
extends "ship_node.gd"
## Makes a bow wave, a Kelvin wake and foam on a [SpindriftOcean] as this node moves.
##
## Put it on a hull's waterline amidships, with the bow towards -Z. Any parent may move it. If [member ship] is empty,
## it takes the ship of a [SpindriftBuoyancy] beside it. A wake is only drawn: it does not change the ocean's queries.

const Uniforms := preload("../uniforms.gd")
const WakeEmitter := preload("wake_emitter.gd")
const WakeMap := preload("wake_map.gd")
const WakeStamps := preload("wake_stamps.gd")

## The length of the waterline. At 0 it is that of the ship.
@export_range(0, 120, 0.1, "or_greater", "suffix:m") var length := 0.0
## The width of the waterline. At 0 it is in the ship's proportion to the length.
@export_range(0, 30, 0.1, "or_greater", "suffix:m") var beam := 0.0

var _emitter := WakeEmitter.new()
var _map: WakeMap
var _stamps: WakeStamps


func _exit_tree() -> void:
	_leave_map()


func _process(delta: float) -> void:
	if not hull() or Engine.is_editor_hint() or not current_ocean().is_drawn() or not is_visible_in_tree():
		_leave_map()
		return
	var sea := current_ocean()
	if not is_instance_valid(_map) or _map.get_parent() != sea:
		_leave_map()
		_map = WakeMap.of(sea)
		_stamps = _map.add_stamps()
		_emitter = WakeEmitter.new()
	var frame := get_global_transform_interpolated().orthonormalized()
	_emitter.set_hull(hull(), length, beam)
	_stamps.set_settings(ships_part().table("byForce"), sea.force)
	_stamps.advance(delta)
	_emitter.step(sea, frame, delta, _stamps)
	_stamps.place_hull(frame.translated(-sea.global_position), _emitter.length)
	Uniforms.apply(_stamps.hull_material, _emitter.uniforms())


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _ship_warnings()
	if get_parent() is not Node3D:
		warnings.append("Make this node a child of the body that leaves the wake.")
	return warnings


func _chosen_ship() -> String:
	if ship.is_empty() and get_parent():
		for sibling in get_parent().get_children():
			if sibling is SpindriftBuoyancy:
				return (sibling as SpindriftBuoyancy).ship
	return ship


func _leave_map() -> void:
	if is_instance_valid(_map):
		_map.remove_stamps(_stamps)
	_map = null
	_stamps = null
