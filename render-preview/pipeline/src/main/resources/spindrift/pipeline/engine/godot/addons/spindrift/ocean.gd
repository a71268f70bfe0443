@tool
class_name SpindriftOcean
extends Node3D
## The sea of a Spindrift preset: its waves, look and sound at any force from 0 to 12.
##
## Add this node and pick a [member package]. The sea's level and origin are at the node's position; its rotation and
## scale are ignored. The same [member force] and [member time] give the same water on every machine.

const SeaView := preload("waves/sea_view.gd")
const WaveQueries := preload("queries/wave_queries.gd")

const MAX_FORCE := 12.0
const LIVE_LINK_INTERVAL_MSEC := 100

## The [code].spindrift[/code] file that Spindrift exported.
@export var package: SpindriftPackage:
	set = _set_package
## The Beaufort force, from a calm to a hurricane. The waves, the look and the sound follow it smoothly.
@export_range(0, MAX_FORCE, 0.01) var force := 5.0:
	set(value):
		force = clampf(value, 0, MAX_FORCE) if is_finite(value) else force
## The sea's clock in seconds, as [code]spindrift probe --time[/code] takes it. It is not saved with the scene.
@export_custom(PROPERTY_HINT_NONE, "suffix:s", PROPERTY_USAGE_EDITOR) var time := 0.0:
	set(value):
		time = value if is_finite(value) else time
		_follow_storm()
## Whether [member time] advances by itself. Turn it off to drive the time from a server's clock.
@export var playing := true
## Whether the preset's storm, if it has one, sets [member force] and the weather from [member time].
@export var play_storm := false:
	set(value):
		play_storm = value
		_follow_storm()
## Whether to reload the package when Spindrift replaces it. An exported game never does.
@export var live_link := true

@export_group("Rendering")
## The light whose direction makes crests glow. If it is empty, the scene's first [DirectionalLight3D] is used.
@export var sun: DirectionalLight3D
## Whether to draw the preset's land. Turn it off if the game has its own terrain from the same heightmap.
@export var show_land := true
## The cells from the centre of each ring of the water's mesh to its edge. More show smaller waves further away.
@export_enum("Low:32", "Medium:64", "High:128") var mesh_detail := 64:
	set(value):
		mesh_detail = value
		if _view:
			_view.set_mesh_detail(value)
## The render layers of the water and the land.
@export_flags_3d_render var layers := 1

## The wind's speed now, in m/s.
var wind_speed := 0.0

var _queries := WaveQueries.new()
var _view: SeaView
var _found_sun: DirectionalLight3D
var _air_travel := Vector2.ZERO
var _drawn_time := 0.0
var _next_refresh_msec := 0


func _init() -> void:
	if DisplayServer.get_name() != "headless":
		_view = SeaView.new()
		_view.visible = false
		_view.set_mesh_detail(mesh_detail)
		add_child(_view, false, INTERNAL_MODE_BACK)


func _enter_tree() -> void:
	if _view:
		RenderingServer.frame_pre_draw.connect(_prepare_frame)
		get_tree().node_added.connect(_consider_as_sun)
		for light in get_viewport().find_children("*", "DirectionalLight3D", true, false):
			_consider_as_sun(light)


func _exit_tree() -> void:
	_queries.wait_for_workers()
	if _view:
		RenderingServer.frame_pre_draw.disconnect(_prepare_frame)
		get_tree().node_added.disconnect(_consider_as_sun)


func _process(delta: float) -> void:
	if playing:
		time += delta
	if package and live_link and OS.has_feature("editor") and Time.get_ticks_msec() >= _next_refresh_msec:
		_next_refresh_msec = Time.get_ticks_msec() + LIVE_LINK_INTERVAL_MSEC
		package.refresh()


func _get_configuration_warnings() -> PackedStringArray:
	if not package:
		return ["Pick a package. Spindrift writes one with File > Export > Game Engine."]
	return PackedStringArray([package.error] if package.error else [])


## Returns the height of the water over a point of the world, whose own height is ignored. Over land it is the sea level.
func height_at(point: Vector3) -> float:
	var origin := _origin()
	return origin.y + (_queries.height(point - origin) if _prepare_queries() else 0.0)


## Returns the water's unit normal over a point of the world, without the ripples that only catch the light.
func normal_at(point: Vector3) -> Vector3:
	return _queries.normal(point - _origin()) if _prepare_queries() else Vector3.UP


## Returns the velocity of the water at the surface over a point of the world, in m/s.
func velocity_at(point: Vector3) -> Vector3:
	return _queries.velocity(point - _origin()) if _prepare_queries() else Vector3.ZERO


## Returns the unit vector along which the wind blows.
func downwind() -> Vector3:
	if not is_loaded():
		return Vector3.BACK
	var table := package.part("sky").table("storm") if is_in_storm() else package.part("look").table("byForce")
	var direction: Vector2 = table.value("downwind", table.row_at(storm_time() if is_in_storm() else force))
	return Vector3(direction.x, 0, direction.y).normalized()


## Returns whether the node has a package that could be read.
func is_loaded() -> bool:
	return package != null and package.is_loaded()


## Returns whether the sea is drawn, which it never is on a dedicated server.
func is_drawn() -> bool:
	return _view != null and is_loaded()


## Returns whether [member play_storm] is on and the preset has a storm.
func is_in_storm() -> bool:
	return play_storm and is_loaded() and package.part("sky").table("storm") != null


## Returns the seconds into the storm. They start again if it loops.
func storm_time() -> float:
	var sky := package.part("sky")
	var duration := sky.table("storm").axis[-1]
	return fposmod(time, duration) if sky.json["stormLoops"] and duration > 0 else time


## Returns the water's material, or null on a dedicated server.
func water_material() -> ShaderMaterial:
	return _view.water.material if _view else null


func _set_package(value: SpindriftPackage) -> void:
	if package:
		package.changed.disconnect(_on_package_changed)
	package = value
	if package:
		package.changed.connect(_on_package_changed)
	_on_package_changed()


func _on_package_changed() -> void:
	update_configuration_warnings()
	_follow_storm()
	if is_loaded():
		_queries.set_package(package)
	if is_drawn():
		_view.set_package(package)


func _follow_storm() -> void:
	if is_in_storm():
		var storm := package.part("sky").table("storm")
		force = storm.value("force", storm.row_at(storm_time()))


func _origin() -> Vector3:
	return global_position if is_inside_tree() else position


func _prepare_queries() -> bool:
	if not is_loaded():
		return false
	_queries.move_to(force, time)
	return true


# This runs after every script, so the frame shows the force and the time that they left.
func _prepare_frame() -> void:
	_view.visible = is_loaded()
	if not _view.is_visible_in_tree():
		return
	_view.land.visible = show_land and package.part("coast") != null
	_view.water.set_render_layers(layers)
	_view.land.set_render_layers(layers)
	_view.update(force, time)
	_view.apply(_wind_uniforms())
	_view.apply({"sunDirection": _to_sun()})


func _wind_uniforms() -> Dictionary:
	const MAX_STEP_SECONDS := 1.0
	var look := package.part("look")
	var table := look.table("byForce")
	var typical_speed: float = table.value("typicalWindSpeed", table.row_at(force))
	var gust_map_size: float = table.value("gustMapSize", table.row_at(force))
	var drift: float = look.json["gustDrift"]
	var direction := Vector2(downwind().x, downwind().z)
	wind_speed = typical_speed
	var elapsed := time - _drawn_time
	_drawn_time = time
	if absf(elapsed) > MAX_STEP_SECONDS:
		_air_travel = direction * typical_speed * time
	else:
		_air_travel += direction * wind_speed * elapsed
	return {
		"downwind": direction,
		"windRatio": (wind_speed + 1) / (typical_speed + 1),
		"gustMapOrigin": (drift * _air_travel).posmod(gust_map_size),
	}


func _to_sun() -> Vector3:
	var light := sun if sun else _found_sun
	if is_instance_valid(light) and light.is_inside_tree():
		return light.global_basis.z.normalized()
	var sky := package.part("sky").table("byForce")
	return sky.value("sunDirection", sky.row_at(force))


func _consider_as_sun(node: Node) -> void:
	if node is DirectionalLight3D and node.get_viewport() == get_viewport():
		if not is_instance_valid(_found_sun) or not _found_sun.is_inside_tree():
			_found_sun = node
