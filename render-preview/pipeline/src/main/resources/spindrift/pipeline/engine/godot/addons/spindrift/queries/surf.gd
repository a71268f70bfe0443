@tool
extends RefCounted
## The waves in the shallows, for queries. It has the formulas of [code]breakerAt()[/code] in the generated shaders.

const Part := preload("../package/part.gd")
const Shelter := preload("shelter.gd")
const SurfComponents := preload("../waves/surf_components.gd")

const FADE_DEPTH := 1.8
const MAX_REPLACED_ENERGY := 0.9
const LEE_FADE_METRES := 400.0
const BREAKING_RATIO := 0.78
const BORE_RATIO := 0.5
const BORE_STAGE := 1.8
const PAST_BAR_RATIO := 0.6
const MIN_DEPTH := 0.03
const MAX_RELATIVE_DEPTH := 1.6
const SPILLING := 0.35
const PLUNGING := 0.8
const SPILLING_LIP := 0.35
const RUN_UP_GAIN := 1.2
const SWASH_DEPTH := 1.5
const ORBIT := 0.5
const BORE_CURRENT := 0.8
const CRASH_PHASE := 0.08
const VELOCITY_SECONDS := 0.02
## The last texel of the breaker's profile, and the stage of its last row.
const PROFILE_SIZE := Vector2(127, 32)
const MAX_STAGE := 2.0


## The surf at one place and time. Lengths are in metres.
class Breaker:
	var displacement := Vector3.ZERO
	## The velocity of the white water that a bore carries in.
	var current := Vector3.ZERO
	## The height of the water that is crashing here now, or 0.
	var crashing_height := 0.0


var loudness: float

var _part: Part
var _maps_name: String
var _maps: Image
var _map_size: float
var _values := {}


## Prepares the queries for a force and a time. The package must have a coast.
func move_to(package: SpindriftPackage, force: float, time: float) -> void:
	_map_size = package.part("look").table("byForce").value("shoreMapSize", 0)
	_values = SurfComponents.uniforms(package, force, time)
	loudness = _values["loudness"]
	if package.part("surf") != _part or _values["mapsName"] != _maps_name:
		_part = package.part("surf")
		_maps_name = _values["mapsName"]
		_maps = _part.texture_image(_maps_name)


## Returns the surf's share of the long waves' amplitude at a depth, 0 to 1.
func weight(depth: float) -> float:
	return _number("surf_strength") * smoothstep(FADE_DEPTH, 1, depth * _number("surf_inverseFullDepth"))


## Returns the factor that shelter and the surf put on the open sea's long waves.
func long_wave_gain(point: Vector2, depth: float) -> float:
	return minf(1, _exposure(point, _map_texel(1, point))) * sqrt(1 - MAX_REPLACED_ENERGY * pow(weight(depth), 2))


## Returns the velocity of the water at a rest position. [param scale] is the zones' factor.
func velocity(point: Vector2, depth: float, scale: float) -> Vector3:
	var now := breaker(point, depth, scale)
	return (breaker(point, depth, scale, VELOCITY_SECONDS).displacement - now.displacement) / VELOCITY_SECONDS + now.current


func breaker(point: Vector2, depth: float, scale: float, seconds_later := 0.0) -> Breaker:
	var wave := Breaker.new()
	var share := weight(depth)
	if share <= 0:
		return wave
	var timing := _map_texel(0, point)
	var energy := _map_texel(1, point)
	var phasor := _phasor(point, Vector3(timing.r, timing.g, timing.b), seconds_later)
	var offshore_height := _number("surf_height") * scale * _exposure(point, energy) * phasor.length() / sqrt(2)
	var past_bar := PAST_BAR_RATIO / (energy.g + 1e-4)
	var water := depth + MIN_DEPTH
	var relative_depth := minf(TAU * water / _number("surf_wavelength"), MAX_RELATIVE_DEPTH)
	var shoaled := (1 + relative_depth / 4 + relative_depth * relative_depth / 20) / pow(4 * relative_depth, 0.25)
	var unbroken := minf(offshore_height * shoaled, past_bar)
	var iribarren := timing.a * _number("surf_iribarrenPerSlope")
	var reach := RUN_UP_GAIN * _number("surf_runUp") * minf(iribarren, 1) * minf(offshore_height, past_bar)

	var phase := fposmod(-phasor.angle() / TAU, 1)
	var stage := unbroken / (BREAKING_RATIO * water)
	var height := share * minf(unbroken, water * lerpf(BREAKING_RATIO, BORE_RATIO, smoothstep(1, BORE_STAGE, stage)))
	var wavelength := _number("surf_wavelength") * sqrt(relative_depth) * (1 - relative_depth / 6)
	var lip := _number("surf_steepness") * lerpf(SPILLING_LIP, 1, smoothstep(SPILLING, PLUNGING, iribarren))
	var swash_height := share * reach * (1 - smoothstep(0, SWASH_DEPTH * reach + MIN_DEPTH, depth))
	var heading := Vector3(energy.b, 0, energy.a)
	var profile := _texel(Vector2(phase, minf(stage / MAX_STAGE, 1)) * PROFILE_SIZE + Vector2(0, 2 * _maps.get_width()))
	wave.displacement = height * (ORBIT * sin(TAU * phase) + lip * profile.g) * heading
	wave.displacement.y = height * profile.r + swash_height * profile.a
	wave.current = share * BORE_CURRENT * profile.b * wavelength / _number("surf_period") * heading
	wave.crashing_height = maxf(height if stage >= 1 else 0.0, swash_height) if phase < CRASH_PHASE else 0.0
	return wave


func _phasor(point: Vector2, delays: Vector3, seconds_later: float) -> Vector2:
	var wavenumbers: PackedVector2Array = _values["surfComponents_wavenumber"]
	var delay_weights: PackedVector3Array = _values["surfComponents_delayWeights"]
	var phases: PackedFloat32Array = _values["surfComponents_phase"]
	var amplitudes: PackedFloat32Array = _values["surfComponents_amplitude"]
	var frequencies: PackedFloat32Array = _values["frequencies"]
	var sum := Vector2.ZERO
	for i in phases.size():
		var angle := phases[i] - frequencies[i] * seconds_later + wavenumbers[i].dot(point) + delay_weights[i].dot(delays)
		sum += amplitudes[i] * Vector2.from_angle(angle)
	return sum


func _exposure(point: Vector2, energy: Color) -> float:
	var beyond := maxf(absf(point.x), absf(point.y)) - _map_size / 2
	return lerpf(1, energy.r, _number("surf_shelter") * clampf(1 - beyond / LEE_FADE_METRES, 0, 1))


func _number(uniform: String) -> float:
	return _values[uniform]


# Map 0 is the timing, and map 1 the energy.
func _map_texel(map: int, point: Vector2) -> Color:
	var side := _maps.get_width()
	return _texel((point / _map_size + Vector2(0.5, 0.5)).clampf(0, 1) * (side - 1) + Vector2(0, map * side))


func _texel(position: Vector2) -> Color:
	return Shelter.interpolate(_maps, position)
