@tool
class_name SpindriftOcean
extends Node3D
## The sea of a Spindrift preset: its waves, look and sound at any force from 0 to 12.
##
## Add this node and pick a [member package]. The sea's level and origin are at the node's position; its rotation and
## scale are ignored. The same [member force] and [member time] give the same water on every machine.

## Emitted when one of the preset's emitters fires, even if [member sound_enabled] is off.
@warning_ignore("unused_signal")
signal emitter_fired(event: SpindriftSoundEvent)

const OceanSound := preload("sound/ocean_sound.gd")
const SeaView := preload("waves/sea_view.gd")
const Table := preload("package/table.gd")
const WaveQueries := preload("queries/wave_queries.gd")

## Every ocean is in this group, so that other nodes can find one.
const GROUP := &"spindrift_oceans"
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
## Whether to draw the spray that a gale blows off the crests, and that of the surf.
@export var show_spindrift := true
## Whether to draw falling rain. Its rings on the water are drawn either way.
@export var show_rain := true
## Whether a camera that goes below the surface sees it from beneath, through water.
@export var show_underwater := true
## The cells from the centre of each ring of the water's mesh to its edge. More show smaller waves further away.
@export_enum("Low:32", "Medium:64", "High:128") var mesh_detail := 64:
	set(value):
		mesh_detail = value
		if _view:
			_view.set_mesh_detail(value)
## The render layers of all that the ocean draws.
@export_flags_3d_render var layers := 1

@export_group("Sound")
## Whether the wind, the surf and the emitters are heard. The wind's speed and [signal emitter_fired] do not depend on it.
@export var sound_enabled := true
## The gain on the wind and the emitters, added to the preset's master gain.
@export_range(-60, 24, 0.1, "suffix:dB") var sound_volume_db := 0.0
## The audio bus that the wind and the emitters play on.
@export var sound_bus := &"Master"
## The node whose zone and height choose the wind's sound. If it is empty, the preset's listener is used: the camera, or
## the first [SpindriftShipSounds].
@export var listener: Node3D

## The loudness of the wind's sound at [member force] and [member time], in dB below full scale. It is read-only.
var wind_rms: float:
	get:
		return _sound.wind_rms()
## The wind's speed in m/s, which follows [member wind_rms]. It is read-only.
var wind_speed: float:
	get:
		return _sound.wind_speed()

var _sound := OceanSound.new(self)
var _queries := WaveQueries.new()
var _view: SeaView
var _next_refresh_msec := 0


func _init() -> void:
	add_to_group(GROUP)
	add_child(_sound, false, INTERNAL_MODE_BACK)
	if DisplayServer.get_name() != "headless":
		_view = SeaView.new(self)
		_view.set_mesh_detail(mesh_detail)
		add_child(_view, false, INTERNAL_MODE_BACK)


func _exit_tree() -> void:
	_queries.wait_for_workers()


func _process(delta: float) -> void:
	if playing:
		time += delta
	_sound.update()
	if package and live_link and OS.has_feature("editor") and Time.get_ticks_msec() >= _next_refresh_msec:
		_next_refresh_msec = Time.get_ticks_msec() + LIVE_LINK_INTERVAL_MSEC
		package.refresh()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "sound_bus":
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(range(AudioServer.bus_count).map(AudioServer.get_bus_name))


func _get_configuration_warnings() -> PackedStringArray:
	if not package:
		return ["Pick a package. Spindrift writes one with File > Export > Game Engine."]
	return PackedStringArray([package.error] if package.error else [])


## Returns the height of the water over a point of the world, whose own height is ignored. Over dry land it is the sea level.
## With a [param radius] in metres, it leaves out the waves that are too short to move a body of that size.
func height_at(point: Vector3, radius := 0.0) -> float:
	var origin := _origin()
	return origin.y + (_queries.height(point - origin) if _prepare_queries(radius) else 0.0)


## Returns the water's unit normal over a point of the world, without the ripples that only catch the light.
func normal_at(point: Vector3) -> Vector3:
	return _queries.normal(point - _origin()) if _prepare_queries(0) else Vector3.UP


## Returns the velocity of the water at the surface over a point of the world, in m/s. [param radius] is as for
## [method height_at].
func velocity_at(point: Vector3, radius := 0.0) -> Vector3:
	return _queries.velocity(point - _origin()) if _prepare_queries(radius) else Vector3.ZERO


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


## Returns the table of the sky and the weather: the storm's if it is playing, and otherwise the one over force.
func weather_table() -> Table:
	return package.part("sky").table("byStormTime" if is_in_storm() else "byForce")


## Returns where to read [method weather_table] now.
func weather_position() -> float:
	return storm_time() if is_in_storm() else force


## Returns how far the wind has carried the clouds and their shadows along X and Z, in metres.
func cloud_travel() -> Vector2:
	return _view.cloud_travel if _view else Vector2.ZERO


## Makes the water fade into the preset's haze, from the map that [SpindriftSky] draws. With null it takes the scene's fog.
func set_haze_map(haze_map: Texture2D) -> void:
	if _view:
		_view.set_haze_map(haze_map)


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
	_sound.set_part(package.part("sound") if package else null)
	if is_loaded():
		_queries.set_package(package)
	if is_drawn():
		_view.load_package()


func _follow_storm() -> void:
	if is_in_storm():
		var storm := package.part("sky").table("storm")
		force = storm.value("force", storm.row_at(storm_time()))


func _origin() -> Vector3:
	return global_position if is_inside_tree() else position


func _prepare_queries(radius: float) -> bool:
	if not is_loaded():
		return false
	_queries.move_to(force, time)
	_queries.set_radius(radius)
	return true
