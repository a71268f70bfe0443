@tool
class_name SpindriftSky
extends Node
## Sets a scene's sun, sky, ambient light, fog, tone curve and glow as an ocean's preset does, at its force.
##
## The water is lit by whatever the scene has, so a game with its own sky does not need this node.

const Colors := preload("colors.gd")
const Fog := preload("fog.gd")
const Part := preload("../package/part.gd")
const TexturePass := preload("../waves/texture_pass.gd")
const ToneMapping := preload("tone_mapping.gd")
const Uniforms := preload("../uniforms.gd")

const PROCEDURAL_SKY := preload("../shaders/procedural_sky.gdshader")
const PANORAMA_SKY := preload("../shaders/panorama_sky.gdshader")
const PROCEDURAL_HAZE := preload("../shaders/procedural_haze.gdshader")
const PANORAMA_HAZE := preload("../shaders/panorama_haze.gdshader")
const HAZE_MAP_SIZE := Vector2i(128, 128)
const DOME_SIZE := Vector2i(2048, 320)
const TONE_CURVE_SIZE := Vector2i(1024, 2)
## Compatibility stores its reflections up to 1, so they are stored this many times too dark.
const REFLECTION_RANGE := 3.0
## The sky's detail is drawn for pixels of this angle, in radians.
const PIXEL_ANGLE := 0.001

## The ocean whose preset and force to follow.
@export var ocean: SpindriftOcean
## The light that is given the sun's direction, colour and strength.
@export var sun: DirectionalLight3D
## Its environment is given the sky, the ambient light, the fog, the tone curve and the glow.
@export var world_environment: WorldEnvironment
## Whether the water fades into the preset's haze, whose colour changes with the bearing and in squalls. If it is off, the
## water takes the environment's fog, as everything else does.
@export var haze_on_water := true

var _sky := Sky.new()
var _material := ShaderMaterial.new()
var _dome := TexturePass.new(preload("../shaders/cloud_dome.gdshader"), DOME_SIZE)
var _tone_curve := TexturePass.new(preload("../shaders/tone_curve.gdshader"), TONE_CURVE_SIZE)
var _haze := TexturePass.new(PROCEDURAL_HAZE, HAZE_MAP_SIZE)
var _hazed_ocean: SpindriftOcean
var _fog := Fog.new()
var _tone_table: ImageTexture
var _part: Part
var _values := {}
var _picture_rows := 0.0


func _init() -> void:
	add_child(_dome, false, INTERNAL_MODE_BACK)
	add_child(_haze, false, INTERNAL_MODE_BACK)
	add_child(_fog, false, INTERNAL_MODE_BACK)
	add_child(_tone_curve, false, INTERNAL_MODE_BACK)
	_tone_curve.material.set_shader_parameter("headroom", ToneMapping.HEADROOM)
	_sky.sky_material = _material
	_sky.process_mode = Sky.PROCESS_MODE_REALTIME
	Uniforms.apply(_material, {"cloudDome": _dome.get_texture(), "pixelAngle": PIXEL_ANGLE})


func _exit_tree() -> void:
	_give_haze_to(null)


func _process(_delta: float) -> void:
	_give_haze_to(ocean if haze_on_water and is_instance_valid(ocean) else null)
	if not ocean or not ocean.is_drawn():
		return
	var part := ocean.package.part("sky")
	if part != _part:
		_set_part(part)
	var table := ocean.weather_table()
	var position := ocean.weather_position()
	var values := table.sample(position)
	var camera := get_viewport().get_camera_3d()
	var rows := get_viewport().get_visible_rect().size.y
	var changed := values != _values or rows != _picture_rows
	if changed:
		_picture_rows = rows
		_values = values
		var uniforms := values.merged(table.sample_textures(position))
		Uniforms.apply(_material, uniforms)
		Uniforms.apply(_haze.material, uniforms)
		_haze.run()
		_apply_sun()
		_apply_environment()
	if _has_low_clouds():
		_material.set_shader_parameter("cloudTravel", ocean.cloud_travel())
	if camera and _environment():
		_fog.apply(_environment(), _values, -camera.global_basis.z, camera.global_position.y - ocean.global_position.y)


# The sky's textures belong to the package, and must not be saved into the scene.
func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_PRE_SAVE and _environment():
		_environment().sky = null
		_environment().adjustment_color_correction = null
		_values = {}


# Any change makes Godot draw the sky's reflections again, so a sky that does not move is left alone.
func _has_low_clouds() -> bool:
	return _values["stormClouds"] + _values["scud"] + _values["squalls"] > 0


func _give_haze_to(sea: SpindriftOcean) -> void:
	if sea == _hazed_ocean:
		return
	if is_instance_valid(_hazed_ocean):
		_hazed_ocean.set_haze_map(null)
	_hazed_ocean = sea
	if sea:
		sea.set_haze_map(_haze.get_texture())


func _environment() -> Environment:
	return world_environment.environment if world_environment else null


func _set_part(part: Part) -> void:
	_part = part
	_values = {}
	_material.shader = PANORAMA_SKY if part.textures().has("panorama") else PROCEDURAL_SKY
	Uniforms.apply(_material, part.textures())
	_haze.material.shader = PANORAMA_HAZE if part.textures().has("panorama") else PROCEDURAL_HAZE
	Uniforms.apply(_haze.material, part.textures())
	Uniforms.apply(_dome.material, part.textures())
	_dome.run()
	var cloud_noise: Texture2D = part.textures().get("cloudNoise")
	_fog.set_cloud_noise(cloud_noise)
	if _tone_table == null:
		_tone_curve.run()
		RenderingServer.frame_post_draw.connect(_copy_tone_curve, CONNECT_ONE_SHOT | CONNECT_REFERENCE_COUNTED)


# Compatibility cannot correct colours with a viewport's texture.
func _copy_tone_curve() -> void:
	_tone_table = ImageTexture.create_from_image(_tone_curve.get_texture().get_image())
	_values = {}


func _apply_sun() -> void:
	if sun:
		var to_sun: Vector3 = _values["sunDirection"]
		var sun_light: Vector3 = _values["sunLight"]
		sun.global_basis = Basis.looking_at(-to_sun, Vector3.UP if absf(to_sun.y) < 0.99 else Vector3.FORWARD)
		sun.light_color = Colors.hue(sun_light)
		sun.light_energy = Colors.energy(sun_light)


func _apply_environment() -> void:
	var environment := _environment()
	if not environment:
		return
	var sky_light: Vector3 = _values["skyLight"]
	environment.background_mode = Environment.BG_SKY
	environment.sky = _sky
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_SKY
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Colors.hue(sky_light)
	environment.ambient_light_energy = Colors.energy(sky_light)
	environment.fog_enabled = true
	ToneMapping.apply(environment, _values, _tone_table, _picture_rows)
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		environment.background_energy_multiplier = REFLECTION_RANGE
		Uniforms.apply(_material, {"godotExposure": environment.tonemap_exposure, "godotEnergy": REFLECTION_RANGE})
