@tool
extends Node3D
## All that a [SpindriftOcean] draws: the water, spray, rain and land. A dedicated server has none of it.

const Clipmap := preload("clipmap.gd")
const GpuWaves := preload("gpu_waves.gd")
const Part := preload("../package/part.gd")
const Sprites := preload("../scenery/sprites.gd")
const SurfComponents := preload("surf_components.gd")
const Underwater := preload("../scenery/underwater.gd")
const Uniforms := preload("../uniforms.gd")

const OPEN_SEA := preload("../shaders/open_sea.gdshader")
const COASTAL_SEA := preload("../shaders/coastal_sea.gdshader")
const OPEN_SEA_IN_HAZE := preload("../shaders/open_sea_in_haze.gdshader")
const COASTAL_SEA_IN_HAZE := preload("../shaders/coastal_sea_in_haze.gdshader")
const UNDERSIDE := preload("../shaders/underside.gdshader")
## No crest rises higher than this, in significant heights.
const MAX_CREST_HEIGHT := 1.25
## The shaders' small motions repeat after this many seconds.
const TIME_WRAP := 200 * PI
## The air's travel is wrapped here, in metres, to keep a float exact.
const TRAVEL_WRAP := 20000.0
## A longer step in time than this, in seconds, is a jump.
const MAX_STEP := 0.5
const WATER_INNER_METRES := 8.0
const WATER_RINGS := 11
const LAND_HALF_CELLS := 64
const LAND_INNER_METRES := 64.0
const LAND_RINGS := 8

var water := Clipmap.new(GeometryInstance3D.SHADOW_CASTING_SETTING_OFF)
## How far the wind has carried the clouds, in metres.
var cloud_travel := Vector2.ZERO

var _ocean: SpindriftOcean
var _waves := GpuWaves.new()
var _land := Clipmap.new(GeometryInstance3D.SHADOW_CASTING_SETTING_ON)
var _spindrift := Sprites.new(preload("../shaders/spindrift.gdshader"))
var _surf_spray := Sprites.new(preload("../shaders/surf_spray.gdshader"))
var _rain := Sprites.new(preload("../shaders/rain.gdshader"))
var _underwater := Underwater.new()
var _found_sun: DirectionalLight3D
var _haze_map: Texture2D

var _coast: Part
var _coastal_foam: Array[Texture2D] = []
var _look := {}
var _force := NAN
var _wave_height := 0.0
var _time := NAN
var _gust_travel := Vector2.ZERO
var _air_travel := Vector2.ZERO


func _init(ocean: SpindriftOcean) -> void:
	_ocean = ocean
	visible = false
	for child: Node in [_waves, water, _land, _spindrift, _surf_spray, _rain, _underwater]:
		add_child(child)
	_apply({"waveAtlas": _waves.atlas(), "wakeMapRadius": 1.0})
	_set_coast(null)


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_prepare_frame)
	get_tree().node_added.connect(_consider_as_sun)
	for light in get_viewport().find_children("*", "DirectionalLight3D", true, false):
		_consider_as_sun(light)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_prepare_frame)
	get_tree().node_added.disconnect(_consider_as_sun)


func set_mesh_detail(half_cells: int) -> void:
	water.build(half_cells, WATER_INNER_METRES, WATER_RINGS)


func set_haze_map(haze_map: Texture2D) -> void:
	_haze_map = haze_map
	_apply({"hazeMap": haze_map})
	water.material.shader = _water_shader()


## Call it when the ocean has another package, or its package has changed.
func load_package() -> void:
	var package := _ocean.package
	_force = NAN
	if package.part("coast") != _coast:
		_set_coast(package.part("coast"))
	if _rain.mesh == null:
		_rain.mesh = Sprites.build_mesh(package.part("textures").images("spriteRandoms")[0].get_data().to_vector4_array())
		_spindrift.mesh = _rain.mesh
		_surf_spray.mesh = _rain.mesh
	water.material.shader = _water_shader()
	_apply(package.part("look").textures())
	_apply(package.part("textures").textures())


# This runs after every script, so the frame shows the force and the time that they left.
func _prepare_frame() -> void:
	visible = _ocean.is_loaded()
	if not is_visible_in_tree():
		return
	var elapsed := _ocean.time - _time
	var jumped := not (elapsed >= 0 and elapsed <= MAX_STEP) or (elapsed == 0 and _ocean.force != _force)
	_time = _ocean.time
	if _ocean.force != _force:
		_set_force(_ocean.force)
	_waves.update(_ocean.package.part("waves"), _force, _time, jumped)
	_apply({"time": fposmod(_time, TIME_WRAP), "origin": global_position, "sunDirection": _to_sun()})
	if _coast:
		var surf := SurfComponents.uniforms(_ocean.package, _force, _time)
		surf["surfMaps"] = _ocean.package.part("surf").textures()[surf["mapsName"]]
		_apply(surf)
	_apply_wind(elapsed, jumped)
	_move_clouds(elapsed, jumped)
	_apply_weather()
	_apply_underwater()
	_land.visible = _ocean.show_land and _coast != null
	water.set_render_layers(_ocean.layers)
	_land.set_render_layers(_ocean.layers)
	for instance: VisualInstance3D in [_spindrift, _surf_spray, _rain, _underwater]:
		instance.layers = _ocean.layers


func _apply(values: Dictionary) -> void:
	for node: Node in [water, _land, _spindrift, _surf_spray, _rain, _underwater]:
		var material: ShaderMaterial = node.get("material")
		Uniforms.apply(material, values)


func _set_coast(coast: Part) -> void:
	_coast = coast
	_coastal_foam.clear()
	if coast:
		_land.material.shader = preload("../shaders/land.gdshader")
		_land.build(LAND_HALF_CELLS, LAND_INNER_METRES, LAND_RINGS)
		_coastal_foam.assign(coast.images("foam").map(ImageTexture.create_from_image))
		_apply(coast.textures())
	else:
		# The spindrift has one shader for any sea, and this tells it that the shore is far away.
		const FAR := 1e5
		var open_sea := Image.create_empty(1, 1, false, Image.FORMAT_RGF)
		open_sea.fill(Color(FAR, FAR, 0))
		_apply({"shoreMap": ImageTexture.create_from_image(open_sea), "shoreMapSize": 1.0, "deepDepth": 1.0})
		_apply({"surf_strength": 0.0, "surf_shelter": 0.0})


func _set_force(force: float) -> void:
	_force = force
	var table := _ocean.package.part("look").table("byForce")
	_look = table.sample(force)
	_apply(_look)
	_apply(table.sample_textures(force))
	var waves := _ocean.package.part("waves").table("byForce").sample(force)
	_wave_height = waves["waveHeight"]
	_apply(waves)
	if _coast:
		var row := _coast.table("foamByForce").row_at(force)
		var foam := {
			"coastalFoamBefore": _coastal_foam[floori(row)],
			"coastalFoamAfter": _coastal_foam[ceili(row)],
			"coastalFoamBlend": row - floorf(row),
		}
		_apply(foam)


func _apply_wind(elapsed: float, jumped: bool) -> void:
	var look := _ocean.package.part("look").json
	var drift: float = look["gustDrift"]
	var slide: float = look["gustSlidePerSecond"]
	var typical_speed: float = _look["typicalWindSpeed"]
	var gust_map_size: float = _look["gustMapSize"]
	var downwind := Vector2(_ocean.downwind().x, _ocean.downwind().z)
	var speed := _ocean.wind_speed
	var gust_velocity := drift * typical_speed * downwind
	_gust_travel = (gust_velocity * _time if jumped else _gust_travel + gust_velocity * elapsed).posmod(gust_map_size)
	_air_travel = Vector2.ZERO if jumped else (_air_travel + speed * downwind * elapsed).posmod(TRAVEL_WRAP)
	var wind := {
		"downwind": downwind,
		"windVelocity": speed * downwind,
		"windTravel": _air_travel,
		"windRatio": (speed + 1) / (typical_speed + 1),
		"gustMapOrigin": _gust_travel,
		"gustSlide": fposmod(slide * _time, 2),
	}
	_apply(wind)


func _move_clouds(elapsed: float, jumped: bool) -> void:
	var sky := _ocean.package.part("sky").json
	var drift: float = sky["cloudDrift"]
	var period: float = sky["cloudPeriod"]
	var typical_speed: float = _look["typicalWindSpeed"]
	var velocity := drift * typical_speed * Vector2(_ocean.downwind().x, _ocean.downwind().z)
	cloud_travel = (velocity * _time if jumped else cloud_travel + velocity * elapsed).posmod(period)
	_apply({"cloudTravel": cloud_travel})


func _apply_weather() -> void:
	var by_speed := _ocean.package.part("look").table("byWindSpeed")
	var spray: float = _look["spray"] * by_speed.value("spray", by_speed.row_at(_ocean.wind_speed))
	var rain := _ocean.weather_table().sample(_ocean.weather_position())
	var drops: float = rain["rainDropFraction"]
	_apply({"sprayStrength": spray, "rain": rain["rain"], "rainDropFraction": drops, "visibility": rain["visibility"]})
	_apply({"cloudShadowStrength": rain["cloudShadowStrength"], "cloudShadowCover": rain["cloudShadowCover"]})
	_spindrift.visible = _ocean.show_spindrift and spray > 0
	_surf_spray.visible = _ocean.show_spindrift and _coast != null
	_rain.visible = _ocean.show_rain and drops > 0


func _apply_underwater() -> void:
	var depth := _camera_depth() if _ocean.show_underwater else 0.0
	if _underwater.visible != (depth > 0):
		_underwater.visible = depth > 0
		water.material.shader = _water_shader()
	if _underwater.visible:
		var sky := _ocean.weather_table().sample(_ocean.weather_position())
		_apply({"cameraDepth": depth, "sunLight": sky["sunLight"], "skyLight": sky["skyLight"]})
		_spindrift.visible = false
		_surf_spray.visible = false
		_rain.visible = false


# Returns 0 for a camera in the air. The waves are not queried for one that is above them all.
func _camera_depth() -> float:
	var camera := get_viewport().get_camera_3d()
	if not camera or camera.global_position.y - global_position.y > MAX_CREST_HEIGHT * _wave_height:
		return 0
	return maxf(_ocean.height_at(camera.global_position) - camera.global_position.y, 0)


func _water_shader() -> Shader:
	if _underwater.visible:
		return UNDERSIDE
	if _haze_map:
		return COASTAL_SEA_IN_HAZE if _coast else OPEN_SEA_IN_HAZE
	return COASTAL_SEA if _coast else OPEN_SEA


func _to_sun() -> Vector3:
	var light := _ocean.sun if _ocean.sun else _found_sun
	if is_instance_valid(light) and light.is_inside_tree():
		return light.global_basis.z.normalized()
	var sky := _ocean.weather_table()
	return sky.value("sunDirection", sky.row_at(_ocean.weather_position()))


func _consider_as_sun(node: Node) -> void:
	if node is DirectionalLight3D and node.get_viewport() == get_viewport():
		if not is_instance_valid(_found_sun) or not _found_sun.is_inside_tree():
			_found_sun = node
