@tool
extends Node
## What all hulls do to one ocean's water, seen from above. The map covers the whole sea, and is finest at the hull that
## is nearest to the camera. It exists only while the ocean has a wake.

const TexturePass := preload("../waves/texture_pass.gd")
const Uniforms := preload("../uniforms.gd")
const WakeMap := preload("wake_map.gd")
const WakeStamps := preload("wake_stamps.gd")

const MIN_TEXELS := 512
const MAX_TEXELS := 1024
## The map's radius, as a fraction of the distance from the camera to its centre.
const RADIUS_PER_DISTANCE := 0.8

var _ocean: SpindriftOcean
var _heights := SubViewport.new()
var _surface: TexturePass
var _stamps: Array[WakeStamps] = []


## Returns an ocean's map, which is made if it has none.
static func of(ocean: SpindriftOcean) -> WakeMap:
	for child in ocean.get_children(true):
		if child is WakeMap and not child.is_queued_for_deletion():
			return child
	var map := WakeMap.new(ocean)
	ocean.add_child(map, false, INTERNAL_MODE_BACK)
	return map


func _init(ocean: SpindriftOcean) -> void:
	_ocean = ocean
	var texels := clampi(int(ocean.get_viewport().get_visible_rect().size.x), MIN_TEXELS, MAX_TEXELS)
	_heights.size = Vector2i(texels, texels)
	_heights.disable_3d = true
	_heights.use_hdr_2d = true
	_heights.transparent_bg = true
	_heights.gui_disable_input = true
	_surface = TexturePass.new(preload("../shaders/wake_map.gdshader"), _heights.size)
	_surface.read_from(_heights, "wakeHeightMap")
	add_child(_surface)


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_prepare_frame)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_prepare_frame)


func add_stamps() -> WakeStamps:
	var stamps := WakeStamps.new()
	_stamps.append(stamps)
	_heights.add_child(stamps)
	Uniforms.apply(_ocean.water_material(), {"wakeMap": _surface.get_texture(), "wakeHeightMap": _heights.get_texture()})
	return stamps


## Frees the stamps, and the map with the last of them.
func remove_stamps(stamps: WakeStamps) -> void:
	_stamps.erase(stamps)
	stamps.queue_free()
	if _stamps.is_empty():
		Uniforms.apply(_ocean.water_material(), {"wakeMap": null, "wakeHeightMap": null})
		queue_free()


func _prepare_frame() -> void:
	var camera := get_viewport().get_camera_3d()
	if _stamps.is_empty() or not camera or not _ocean.is_visible_in_tree():
		return
	var eye := camera.global_position - _ocean.global_position
	var nearest := _stamps[0]
	for stamps in _stamps:
		if stamps.midships.distance_to(eye) < nearest.midships.distance_to(eye):
			nearest = stamps
	var layout := {
		"wakeMapCentre": Vector2(nearest.midships.x, nearest.midships.z),
		"wakeMapRadius": maxf(RADIUS_PER_DISTANCE * nearest.midships.distance_to(eye), nearest.hull_length),
		"wakeMapSize": float(_heights.size.x),
	}
	for stamps in _stamps:
		stamps.apply(layout)
	Uniforms.apply(_surface.material, layout)
	Uniforms.apply(_ocean.water_material(), layout)
	_heights.render_target_update_mode = SubViewport.UPDATE_ONCE
	_surface.run()
