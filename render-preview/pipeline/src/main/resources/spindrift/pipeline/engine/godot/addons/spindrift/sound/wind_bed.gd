@tool
extends Node
## Plays the loops and overlays of the wind and the sea in step with the ocean's clock, and fades them out while that stands still.

const BedVoice := preload("bed_voice.gd")
const WindMix := preload("wind_mix.gd")
const WindTrack := preload("wind_track.gd")

## If the sound is further than this from the clock, it cross-fades to the right place.
const MAX_DRIFT_SECONDS := 0.25
## A clock that has not changed for this long is paused. A server's may change only a few times a second.
const PAUSED_AFTER_SECONDS := 0.25
## A slow frame must not make a step in the volume.
const MAX_FADE_STEP_SECONDS := 1.0 / 30

var _mix: WindMix
var _rate: float
var _smoothing_seconds: float
var _voices: Dictionary[WindTrack, BedVoice] = {}
# The ocean's time that the voices have reached. They play in real time, whatever the frames and the time scale do.
var _played_time := 0.0
var _last_usec := 0
var _last_time := NAN
var _still_seconds := INF


func set_mix(mix: WindMix, json: Dictionary) -> void:
	_release_all()
	_mix = mix
	_rate = json["rate"]
	_smoothing_seconds = json["gainSmoothingSeconds"]


## A gain of 0 fades it out.
func update(time: float, gain: float, bus: StringName) -> void:
	var seconds := (Time.get_ticks_usec() - _last_usec) / 1e6
	_last_usec = Time.get_ticks_usec()
	_still_seconds = _still_seconds + seconds if time == _last_time or is_nan(_last_time) else 0.0
	_last_time = time
	_played_time += seconds
	var audible := gain > 0 and _still_seconds < PAUSED_AFTER_SECONDS
	if not audible or _voices.is_empty() or absf(time - _played_time) > MAX_DRIFT_SECONDS:
		_release_all()
		_played_time = time
	if audible:
		for track: WindTrack in _mix.tracks + _mix.sea_tracks:
			_start_if_due(track, gain, bus)
	var fade_seconds := minf(seconds, MAX_FADE_STEP_SECONDS)
	var fraction := 1 - exp(-fade_seconds / _smoothing_seconds)
	for voice: BedVoice in get_children():
		voice.follow(0.0 if voice.released else gain * _mix.gain_of(voice.track), fraction, fade_seconds)
		if voice.bus != bus:
			voice.bus = bus


func _start_if_due(track: WindTrack, gain: float, bus: StringName) -> void:
	var frame := floori(_played_time * _rate)
	track.move_to(frame)
	var playing := is_instance_valid(_voices.get(track))
	if playing and (track.clip.loops or _voices[track].start == track.start):
		return
	# An overlay is not started in its last moment, where a voice that has just finished would start again.
	var last_frame := track.start + track.frames - (0.0 if track.clip.loops else MAX_DRIFT_SECONDS * _rate)
	var track_gain := gain * _mix.gain_of(track)
	if frame < track.start or frame >= last_frame or track_gain == 0:
		return
	var voice := BedVoice.new(track, track_gain)
	voice.bus = bus
	add_child(voice)
	voice.play((frame - track.start) / _rate)
	_voices[track] = voice


func _release_all() -> void:
	_voices.clear()
	for voice: BedVoice in get_children():
		voice.released = true
