@tool
extends RefCounted
## Runs every emitter on every ship that has it, step by step, and detects the gusts and lulls that trigger some.

const Clip := preload("clip.gd")
const Emitter := preload("emitter.gd")
const EmitterTimer := preload("emitter_timer.gd")
const Meter := preload("meter.gd")
const Part := preload("../package/part.gd")
const WindMix := preload("wind_mix.gd")

## A larger change of time, in seconds, starts the schedule again. After a smaller one backwards, it waits.
const MAX_JUMP_SECONDS := 1.0

var _emitters: Array[Emitter] = []
# The keys are an emitter's index and the instance ID of its ship, or 0.
var _timers: Dictionary[Array, EmitterTimer] = {}
var _meter: Meter
var _step_seconds: float
var _warm_up_steps: int
var _gust_db: float
var _lull_db: float
var _kept_average: float
var _running := false
var _first_step := 0
var _average_rms := 0.0
var _gusting := false


func _init(part: Part, clips: Array[Clip], mix: WindMix) -> void:
	var average_seconds: float = part.json["gusts"]["averageSeconds"]
	_meter = Meter.new(part, mix)
	_step_seconds = 1 / part.json["stepsPerSecond"]
	_warm_up_steps = part.json["warmUpSteps"]
	_gust_db = part.json["gusts"]["rise"]
	_lull_db = part.json["gusts"]["fall"]
	_kept_average = exp(-_step_seconds / average_seconds)
	for json: Dictionary in part.json["emitters"]:
		_emitters.append(Emitter.new(part, json, clips))


## Moves on to a step, and returns the sounds that started meanwhile, in order. Their positions are the emitters' own.
## [param sea] takes a timer, and returns whether the sea triggers its emitter.
func advance_to(step: int, ships: Array[SpindriftShipSounds], sea: Callable) -> Array[SpindriftSoundEvent]:
	var events: Array[SpindriftSoundEvent] = []
	var jumped := not _running or absi(step - _meter.step) * _step_seconds > MAX_JUMP_SECONDS
	if _emitters.is_empty() or (not jumped and step <= _meter.step):
		return events
	if jumped:
		_restart(step - _warm_up_steps)
	_update_timers(ships)
	if jumped:
		_step_timers(EmitterTimer.INTERVAL, _never, events)
	while _meter.step < step:
		_meter.advance_to(_meter.step + 1)
		_step_timers(_detect_trigger(), _never if jumped else sea, events)
	if jumped:
		events.clear()
	events.sort_custom(func(a: SpindriftSoundEvent, b: SpindriftSoundEvent) -> bool: return a.time < b.time)
	return events


func _restart(first_step: int) -> void:
	_running = true
	_first_step = first_step
	_timers.clear()
	_meter.restart(first_step + 1)
	_average_rms = _meter.rms()
	_gusting = false


func _update_timers(ships: Array[SpindriftShipSounds]) -> void:
	var known := _timers
	_timers = {}
	for index in _emitters.size():
		var emitter := _emitters[index]
		if emitter.needs_no_ship(ships.size()):
			_keep_timer(known, index, null, 0)
		for ship_index in ships.size():
			if emitter.is_on_ship(ships[ship_index], ship_index):
				_keep_timer(known, index, ships[ship_index], ship_index)


func _keep_timer(known: Dictionary[Array, EmitterTimer], index: int, ship: SpindriftShipSounds, ship_index: int) -> void:
	var key := [index, ship.get_instance_id() if ship else 0]
	if known.has(key):
		_timers[key] = known[key]
	else:
		var emitter := _emitters[index]
		_timers[key] = EmitterTimer.new(emitter, ship, emitter.random_key(_first_step, ship_index), _meter.rms())


func _detect_trigger() -> String:
	var rms := _meter.rms()
	var was_gusting := _gusting
	_average_rms = lerpf(rms, _average_rms, _kept_average)
	_gusting = rms > _average_rms + (-_lull_db if was_gusting else _gust_db)
	if _gusting == was_gusting:
		return EmitterTimer.INTERVAL
	return "gust" if _gusting else "lull"


func _never(_timer: EmitterTimer) -> bool:
	return false


func _step_timers(trigger: String, sea: Callable, events: Array[SpindriftSoundEvent]) -> void:
	var rms := _meter.rms()
	for timer: EmitterTimer in _timers.values():
		timer.step(_meter.step * _step_seconds, _step_seconds, rms, trigger, sea, events)
