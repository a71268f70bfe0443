@tool
extends Node
## The sound of an ocean: the wind's meter, which always works, and the bed, surf and emitters, which play in a running game.

const AudioShutdown := preload("audio_shutdown.gd")
const Clip := preload("clip.gd")
const EmitterSchedule := preload("emitter_schedule.gd")
const EmitterTimer := preload("emitter_timer.gd")
const EmitterVoice := preload("emitter_voice.gd")
const Meter := preload("meter.gd")
const Part := preload("../package/part.gd")
const SeaTriggers := preload("sea_triggers.gd")
const SurfSound := preload("surf_sound.gd")
const WindBed := preload("wind_bed.gd")
const WindMix := preload("wind_mix.gd")

## A time that misses the end of a step by less than this fraction of a step has only been rounded.
const STEP_TOLERANCE := 1e-6
## The RMS of an ocean that has no package, in dB.
const NO_SOUND_RMS := -120.0

var _ocean: SpindriftOcean
var _bed := WindBed.new()
var _emitter_voices := Node.new()
var _part: Part
var _mix: WindMix
var _meter: Meter
var _meter_is_settled := false
var _schedule: EmitterSchedule
var _surf: SurfSound
var _triggers: SeaTriggers
var _triggers_step := 0
var _random := RandomNumberGenerator.new()


func _init(ocean: SpindriftOcean) -> void:
	_ocean = ocean
	add_child(_bed)
	add_child(_emitter_voices)


# Voices are only paused when they leave the tree, so they would go on from the wrong place, or outlive the game.
func _exit_tree() -> void:
	for voice in _bed.get_children() + _emitter_voices.get_children():
		voice.call("stop")
		voice.queue_free()


## Takes the package's sound part, or null.
func set_part(part: Part) -> void:
	if part == _part:
		return
	_part = part
	if not part:
		return
	var clips: Array[Clip] = []
	for json: Dictionary in part.json["clips"]:
		clips.append(Clip.new(part, json))
	_mix = WindMix.new(part, clips)
	_meter = Meter.new(part, _mix)
	_meter_is_settled = false
	_schedule = EmitterSchedule.new(part, clips, _mix)
	var surf: Dictionary = part.json.get("surf", {})
	_surf = SurfSound.new(surf, clips) if surf else null
	_triggers = SeaTriggers.new(_ocean, part, _surf) if part.json.has("triggers") else null
	_bed.set_mix(_mix, part.json)


func wind_rms() -> float:
	if not _part:
		return NO_SOUND_RMS
	_tune(_ships())
	var step := _step()
	if _meter_is_settled and step >= _meter.step and step - _meter.step <= _meter.settling_steps():
		_meter.advance_to(step)
	else:
		_meter.settle(step)
		_meter_is_settled = true
	return _meter.rms()


func wind_speed() -> float:
	if not _part:
		return 0.0
	var by_rms := _part.table("byRms")
	return by_rms.value("speed", by_rms.row_at(wind_rms()))


## Plays up to the ocean's time, and reports the emitters that fire.
func update() -> void:
	if Engine.is_editor_hint() or not _mix:
		return
	if not _part:
		_bed.update(_ocean.time, 0, _ocean.sound_bus)
		return
	var ships := _ships()
	_tune(ships)
	var audible := _ocean.sound_enabled and not OS.has_feature("dedicated_server")
	var master_db := _mix.master_db + _ocean.sound_volume_db
	_bed.update(_ocean.time, db_to_linear(master_db) if audible else 0.0, _ocean.sound_bus)
	var breaker := _surf.advance_to(_step(), _ocean, _listener(ships)) if _surf and (audible or _triggers) else null
	if _triggers and _step() != _triggers_step:
		_triggers_step = _step()
		_triggers.update(ships)
	var events := _schedule.advance_to(_step(), ships, _sea_triggers.bind(ships))
	for event: SpindriftSoundEvent in events + ([breaker] if breaker else []):
		if not event.stays:
			event.position = _world_position(event.position, event.ship, event.at_listener, ships)
		if audible and _emitter_voices.get_child_count() < _part.json["maxVoices"]:
			var voice := EmitterVoice.new(event, master_db)
			voice.bus = _ocean.sound_bus
			_emitter_voices.add_child(voice)
	if _bed.get_child_count() + _emitter_voices.get_child_count() > 0:
		AudioShutdown.wait_at_exit(get_tree())
	for event in events:
		_ocean.emitter_fired.emit(event)
		if is_instance_valid(event.ship):
			event.ship.emitter_fired.emit(event)


func _step() -> int:
	var steps_per_second: float = _part.json["stepsPerSecond"]
	return floori(_ocean.time * steps_per_second + STEP_TOLERANCE)


func _tune(ships: Array[SpindriftShipSounds]) -> void:
	if _mix.tune(_ocean.force, _listener(ships)):
		_meter_is_settled = false


func _ships() -> Array[SpindriftShipSounds]:
	var ships: Array[SpindriftShipSounds] = []
	if is_inside_tree():
		for ship: SpindriftShipSounds in get_tree().get_nodes_in_group(SpindriftShipSounds.GROUP):
			if ship.ocean == _ocean or (not ship.ocean and ship.get_world_3d() == _ocean.get_world_3d()):
				ships.append(ship)
	return ships


# The position is relative to the ocean's.
func _listener(ships: Array[SpindriftShipSounds]) -> Vector3:
	var json: Dictionary = _part.json["listener"]
	if is_inside_tree():
		var node := _ocean.listener if is_instance_valid(_ocean.listener) else null
		if not node and json["on"] == "camera":
			node = get_viewport().get_camera_3d()
		if node and node.is_inside_tree():
			return node.global_position - _ocean.global_position
	var point: PackedFloat64Array = json["onShip" if ships else "start"]
	var listener := Vector3(point[0], point[1], point[2])
	return _on_ship(ships[0], listener) - _ocean.global_position if ships else listener


func _sea_triggers(timer: EmitterTimer, ships: Array[SpindriftShipSounds]) -> bool:
	if not _triggers:
		return false
	var centre := _world_position(timer.emitter.position, timer.ship, not timer.emitter.is_in_world(), ships)
	var offset := timer.emitter.reach * sqrt(_random.randf()) * Vector2.from_angle(TAU * _random.randf())
	timer.probed_point = Vector3(centre.x + offset.x, _ocean.global_position.y, centre.z + offset.y)
	return _triggers.fires(timer.emitter.trigger, timer.ship, timer.probed_point, _random.randf())


func _world_position(point: Vector3, ship: SpindriftShipSounds, at_listener: bool, ships: Array[SpindriftShipSounds]) -> Vector3:
	if ship:
		return _on_ship(ship, point)
	return _ocean.global_position + point + (_listener(ships) if at_listener else Vector3.ZERO)


func _on_ship(ship: SpindriftShipSounds, point: Vector3) -> Vector3:
	var reference_length: float = _part.json["shipLength"]
	return ship.place(point, reference_length)
