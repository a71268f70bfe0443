@tool
extends RefCounted
## Measures the RMS of the wind's mix, with attack and release.

const Part := preload("../package/part.gd")
const WindMix := preload("wind_mix.gd")

## After this many time constants, what the meter started from no longer shows.
const SETTLING_TIME_CONSTANTS := 8

## The last step that was measured.
var step := 0

var _mix: WindMix
var _steps_per_second: float
var _warm_up_steps: int
var _silence: float
var _power := 0.0


func _init(part: Part, mix: WindMix) -> void:
	_mix = mix
	_steps_per_second = part.json["stepsPerSecond"]
	_warm_up_steps = part.json["warmUpSteps"]
	_silence = part.json["silence"]


## Returns the level, in dB below full scale.
func rms() -> float:
	return maxf(_silence, linear_to_db(sqrt(_power)))


## Discards the past, and reads one step.
func restart(first_step: int) -> void:
	step = first_step
	_power = _mix.power(step)


## Reads what it would at a step if the mix had always had its present gains.
func settle(last_step: int) -> void:
	restart(last_step - settling_steps())
	advance_to(last_step)


func settling_steps() -> int:
	var seconds := SETTLING_TIME_CONSTANTS * maxf(_mix.attack, _mix.release)
	return mini(ceili(seconds * _steps_per_second), _warm_up_steps)


func advance_to(last_step: int) -> void:
	var kept_rising := exp(-1 / (_steps_per_second * _mix.attack))
	var kept_falling := exp(-1 / (_steps_per_second * _mix.release))
	while step < last_step:
		step += 1
		var power := _mix.power(step)
		_power = lerpf(power, _power, kept_rising if power > _power else kept_falling)
