@tool
extends Node
## Fits an environment's fog to a preset's haze. The editor's haze has a colour for each bearing. Godot's fog has one
## colour and a glow around the sun, so those are fitted to the bearings that the camera sees.

const Colors := preload("colors.gd")
const TexturePass := preload("../waves/texture_pass.gd")

## The haze is half as dense at this height, in metres.
const HAZE_SCALE_HEIGHT := 500.0
const GLOW_ANGLE := PI / 4
const NEAR_SUN_ANGLE := PI / 12
const GLOW_POWER := 8
const MAX_SUN_SCATTER := 4.0
const SQUALL_TABLE_SIZE := Vector2i(129, 17)
## The squalls are averaged over this many bearings, to this angle on either side.
const SQUALL_SAMPLES := 9
const SQUALL_ANGLE := PI / 6

var _squall_pass := TexturePass.new(preload("../shaders/squalls.gdshader"), SQUALL_TABLE_SIZE)
var _squalls: Image


func _init() -> void:
	add_child(_squall_pass)
	_squall_pass.material.set_shader_parameter("skyLight", Vector3.ONE)


## Takes the texture that places the squalls, or null for a sky that has none.
func set_cloud_noise(noise: Texture2D) -> void:
	_squalls = null
	_squall_pass.material.set_shader_parameter("cloudNoise", noise)
	_squall_pass.run()
	if not RenderingServer.frame_post_draw.is_connected(_copy_squalls):
		RenderingServer.frame_post_draw.connect(_copy_squalls, CONNECT_ONE_SHOT)


## [param sky] is a row of the sky's table. The camera looks along [param ahead], from a height above the sea.
func apply(environment: Environment, sky: Dictionary, ahead: Vector3, height: float) -> void:
	var visibility: float = sky["visibility"]
	var to_sun: Vector3 = sky["sunDirection"]
	var sun_light: Vector3 = sky["sunLight"]
	var view_bearing := Vector2(ahead.x, ahead.z)
	var sun_bearing := Vector2(to_sun.x, to_sun.z)
	var haze := _haze_at(sky, maxf(absf(view_bearing.angle_to(sun_bearing)), GLOW_ANGLE))
	haze = _with_squalls(sky, haze, view_bearing.angle())
	var near_sun := _with_squalls(sky, _haze_at(sky, NEAR_SUN_ANGLE), sun_bearing.angle())
	var glow := PI * sun_light.length() * pow(cos(NEAR_SUN_ANGLE) * sun_bearing.length(), GLOW_POWER)
	environment.fog_density = 1 / (visibility * (1 + maxf(height, 0) / HAZE_SCALE_HEIGHT))
	environment.fog_light_color = Colors.hue(haze)
	environment.fog_light_energy = Colors.energy(haze)
	environment.fog_sun_scatter = clampf((near_sun.length() - haze.length()) / (glow + 1e-6), 0, MAX_SUN_SCATTER)


func _copy_squalls() -> void:
	if _squall_pass.material.get_shader_parameter("cloudNoise") != null:
		_squalls = _squall_pass.get_texture().get_image()


static func _haze_at(sky: Dictionary, angle_from_sun: float) -> Vector3:
	var colors: PackedVector3Array = sky["hazeColors"]
	var index := angle_from_sun / PI * (colors.size() - 1)
	return colors[floori(index)].lerp(colors[mini(ceili(index), colors.size() - 1)], index - floorf(index))


func _with_squalls(sky: Dictionary, haze: Vector3, bearing: float) -> Vector3:
	var amount: float = sky["squalls"]
	if _squalls == null or amount == 0:
		return haze
	var mean := Color(0, 0, 0, 0)
	for i in SQUALL_SAMPLES:
		mean += _squall_at(bearing + SQUALL_ANGLE * (2.0 * i / (SQUALL_SAMPLES - 1) - 1), amount) / SQUALL_SAMPLES
	var sky_light: Vector3 = sky["skyLight"]
	return haze.lerp(sky_light * Vector3(mean.r, mean.g, mean.b), mean.a)


func _squall_at(bearing: float, amount: float) -> Color:
	var last := SQUALL_TABLE_SIZE - Vector2i.ONE
	var texel := Vector2(fposmod(bearing / TAU, 1), clampf(amount, 0, 1)) * Vector2(last)
	var low := Vector2i(texel)
	var high := (low + Vector2i.ONE).min(last)
	var upper := _squalls.get_pixelv(low).lerp(_squalls.get_pixel(high.x, low.y), texel.x - low.x)
	var lower := _squalls.get_pixel(low.x, high.y).lerp(_squalls.get_pixelv(high), texel.x - low.x)
	return upper.lerp(lower, texel.y - low.y)
