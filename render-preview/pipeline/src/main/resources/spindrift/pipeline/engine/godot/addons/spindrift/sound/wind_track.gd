@tool
extends RefCounted
## One loop or overlay of the wind's sound. It plays once in each period, so what it plays depends only on the time.

const Clip := preload("clip.gd")
const Part := preload("../package/part.gd")
const Random := preload("random.gd")

var layer: int
var clip: Clip
## The clip's length and the period, in frames.
var frames: int
var period: int
## The factor that gives the clip an RMS of 1.
var normalisation: float
## Its mean power over time, once normalised.
var mean_power: float

## The frame at which the clip starts in the period that [method move_to] chose, and its gain there.
var start: int
var strength: float

var _seed: int
var _index: int
var _strengths: PackedFloat64Array = [1, 1]
var _energy: PackedFloat64Array
var _energy_frames: float
var _repeat := NAN


## [param list] is [code]windTracks[/code] or [code]seaTracks[/code]. The sea's are plain loops, and are not metered.
func _init(part: Part, list: String, index: int, clips: Array[Clip]) -> void:
	var json: Dictionary = part.json[list][index]
	var clip_index: int = json["clip"]
	layer = json.get("layer", index)
	clip = clips[clip_index]
	frames = json["frames"]
	period = json.get("period", frames)
	normalisation = json["normalisation"]
	if not json.has("energy"):
		return
	var energy_file: String = json["energy"]
	mean_power = json["meanPower"]
	_seed = part.json["seed"]
	_index = index
	_strengths = json["strength"]
	_energy = part.bytes(energy_file).to_float64_array()
	_energy_frames = part.json["energyFrames"]


## Chooses the period that holds a frame.
func move_to(frame: int) -> void:
	var repeat := floori(float(frame) / period)
	if repeat != _repeat:
		_repeat = repeat
		start = repeat * period + int(Random.unit(_seed, _index, repeat) * (period - frames))
		strength = lerpf(_strengths[0], _strengths[1], Random.unit(_seed, -_index, repeat))


## Returns the mean square of the normalised track from one frame up to another.
func power(from: int, to: int) -> float:
	var sum := 0.0
	var frame := from
	while frame < to:
		move_to(frame)
		sum += strength * strength * (_energy_before(to - start) - _energy_before(frame - start))
		frame += period - posmod(frame, period)
	return sum / (to - from)


func _energy_before(frame: int) -> float:
	if frame <= 0:
		return 0.0
	if frame >= frames:
		return _energy[-1]
	var entry := frame / _energy_frames
	return lerpf(_energy[floori(entry)], _energy[ceili(entry)], entry - floorf(entry))
