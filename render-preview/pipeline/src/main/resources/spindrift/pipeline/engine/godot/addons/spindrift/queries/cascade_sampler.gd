@tool
extends RefCounted
## One cascade's displacement at any time, interpolated between keyframes. Workers compute the next keyframe ahead of
## time, and all of them again when the force has changed.

const CpuFft := preload("cpu_fft.gd")
const Keyframe := preload("keyframe.gd")
const Part := preload("../package/part.gd")

## Keyframes in a period of the cascade's shortest wave.
const KEYFRAMES_PER_PERIOD := 6.0
## While the force is moving, keyframes are only scaled until they are this far from it.
const FORCE_TOLERANCE := 0.03

var inverse_full_depth := 0.0
## How much of it is the long waves, which land shelters and the surf replaces.
var long_wave_share := 0.0
## The factor on all that is sampled.
var gain := 1.0

var _waves: Part
var _index: int
var _texels_per_metre: float
var _step_seconds: float
var _frequency := 0.0
var _rms_height := 0.0
var _mean_level := Vector3.ZERO

# By the number of steps since time 0. A replacement is the same keyframe at a newer force.
var _keyframes: Dictionary[int, Keyframe] = {}
var _replacements: Dictionary[int, Keyframe] = {}
var _abandoned: Array[Keyframe] = []
var _step := 0
var _phase := 0.0

var _before: PackedVector3Array
var _after: PackedVector3Array
var _weights: Vector2
var _rates: Vector2


func _init(waves: Part, index: int) -> void:
	var table := waves.table("byForce")
	var tiles_per_metre: float = table.value("cascades_tilesPerMetre", 0)[index]
	var shortest_wave_frequency := waves.images("phases")[0].get_pixel(
		0, index * CpuFft.SPECTRUM_SIZE + CpuFft.MAX_WAVES).g
	_waves = waves
	_index = index
	_texels_per_metre = tiles_per_metre * CpuFft.MAP_SIZE
	_step_seconds = 1 / (shortest_wave_frequency * KEYFRAMES_PER_PERIOD)


## Takes a sample of the waves' table.
func set_sea(values: Dictionary) -> void:
	var mean_level: float = values["meanLevels"][_index]
	_mean_level = Vector3(0, mean_level, 0)
	_rms_height = values["rmsHeights"][_index]
	_frequency = values["meanFrequencies"][_index]
	inverse_full_depth = values["cascades_inverseFullDepth"][_index]
	long_wave_share = values["cascades_longWaveShare"][_index]


## Starts the workers on what a time needs. [param settled] is whether the force has stopped moving.
func request(force: float, time: float, settled: bool) -> void:
	_step = floori(time / _step_seconds)
	_phase = time / _step_seconds - _step
	_keep_steps(_step, _step + 2)
	for step in range(_step, _step + 3):
		if _replacements.has(step) and (settled or _replacements[step].is_ready()):
			_abandoned.append(_keyframes[step])
			_keyframes[step] = _replacements[step]
			_replacements.erase(step)
		if not _keyframes.has(step):
			_keyframes[step] = Keyframe.new(_waves, _index, force, step * _step_seconds)
		elif settled and _keyframes[step].force != force:
			_abandoned.append(_keyframes[step])
			_keyframes[step] = Keyframe.new(_waves, _index, force, step * _step_seconds)
		elif absf(_keyframes[step].force - force) > FORCE_TOLERANCE and not _replacements.has(step):
			_replacements[step] = Keyframe.new(_waves, _index, force, step * _step_seconds)


## Makes the time last requested the one that is sampled. It waits for the workers only after a jump.
func activate() -> void:
	var before := _keyframes[_step]
	var after := _keyframes[_step + 1]
	_before = before.map()
	_after = after.map()
	# These weights are exact for a wave of the cascade's mean frequency.
	var angle := maxf(_frequency * _step_seconds, 1e-3)
	var gains := _rms_height / sin(angle) * Vector2(1 / maxf(before.rms_height, 1e-9), 1 / maxf(after.rms_height, 1e-9))
	_weights = gains * Vector2(sin(angle * (1 - _phase)), sin(angle * _phase))
	_rates = gains * _frequency * Vector2(-cos(angle * (1 - _phase)), cos(angle * _phase))


## Drops every keyframe. With [param wait], it also waits for the workers.
func clear(wait: bool) -> void:
	_keep_steps(1, 0)
	if wait:
		for keyframe in _abandoned:
			keyframe.map()
		_abandoned.clear()


## Returns the displacement of the water whose rest position is a point, from the nearest texel.
func rough_displacement(rest: Vector2) -> Vector3:
	var texel := Vector2i((rest * _texels_per_metre).round())
	var at := CpuFft.FIRST_TEXEL + (texel.y & CpuFft.MAP_SIZE - 1) * CpuFft.STRIDE + (texel.x & CpuFft.MAP_SIZE - 1)
	return (_before[at] * _weights.x + _after[at] * _weights.y) * gain


func displacement(rest: Vector2) -> Vector3:
	return (_sample(rest, _weights.x, _weights.y) + _mean_level) * gain


func velocity(rest: Vector2) -> Vector3:
	return _sample(rest, _rates.x, _rates.y) * gain


func texel_size() -> float:
	return 1 / _texels_per_metre


func _sample(rest: Vector2, before_weight: float, after_weight: float) -> Vector3:
	var texel := rest * _texels_per_metre
	var x := floori(texel.x)
	var z := floori(texel.y)
	var across := texel.x - x
	var down := texel.y - z
	var upper := CpuFft.FIRST_TEXEL + (z & CpuFft.MAP_SIZE - 1) * CpuFft.STRIDE + (x & CpuFft.MAP_SIZE - 1)
	var lower := upper + CpuFft.STRIDE
	var before := _before[upper].lerp(_before[upper + 1], across).lerp(_before[lower].lerp(_before[lower + 1], across), down)
	var after := _after[upper].lerp(_after[upper + 1], across).lerp(_after[lower].lerp(_after[lower + 1], across), down)
	return before * before_weight + after * after_weight


# Godot needs every task to be waited for, so a keyframe that is not needed is kept until its worker has finished.
func _keep_steps(first: int, last: int) -> void:
	for keyframes: Dictionary in [_keyframes, _replacements]:
		for step: int in keyframes.keys():
			if step < first or step > last:
				_abandoned.append(keyframes[step])
				keyframes.erase(step)
	for i in range(_abandoned.size() - 1, -1, -1):
		if _abandoned[i].is_ready():
			_abandoned[i].map()
			_abandoned.remove_at(i)
