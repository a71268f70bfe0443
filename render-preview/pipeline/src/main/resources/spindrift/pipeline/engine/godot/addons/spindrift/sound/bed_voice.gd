@tool
extends AudioStreamPlayer
## Plays one loop or one overlay of the wind. It fades in and out, and frees itself when it is over.

const WindTrack := preload("wind_track.gd")

const FADE_SECONDS := 0.15

var track: WindTrack
## The frame of the ocean's clock at which its clip started.
var start: int
## Whether it is fading out for good.
var released := false

var _strength: float
var _gain: float
var _fade := 0.0


## Takes the period that the track is in now.
func _init(of_track: WindTrack, gain: float) -> void:
	track = of_track
	start = track.start
	stream = track.clip.stream()
	volume_linear = 0
	_strength = track.strength * track.normalisation * track.clip.gain
	_gain = gain
	finished.connect(queue_free)


## Moves a fraction of the way to a gain. Godot ramps each change of volume over a block of samples.
func follow(gain: float, fraction: float, seconds: float) -> void:
	if released and _fade == 0:
		queue_free()
	if not released:
		_gain = lerpf(_gain, gain, fraction)
	_fade = move_toward(_fade, 0.0 if released else 1.0, seconds / FADE_SECONDS)
	# Unrelated sounds add by power, so this is an equal-power cross-fade.
	volume_linear = _strength * _gain * sin(PI / 2 * _fade)
