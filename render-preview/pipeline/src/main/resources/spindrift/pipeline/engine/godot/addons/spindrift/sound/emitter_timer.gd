@tool
extends RefCounted
## Decides when one emitter on one ship plays, and which of its sounds.

const Emitter := preload("emitter.gd")
const Random := preload("random.gd")

## The trigger that needs nothing but the end of a wait.
const INTERVAL := "interval"

var emitter: Emitter
## Null if the emitter is not on a ship.
var ship: SpindriftShipSounds
## The point of the world at which a whitecap or the surf was last looked for.
var probed_point: Vector3

var _key: int
var _plays := 0
var _fraction: float
var _waited: float
var _last_clip := -1


## It starts partway through a wait, or all emitters would play together.
func _init(of_emitter: Emitter, on_ship: SpindriftShipSounds, key: int, rms: float) -> void:
	emitter = of_emitter
	ship = on_ship
	_key = key
	_fraction = Random.unit(_key, _plays, 0)
	_waited = Random.unit(_key, -1, 0) * emitter.wait(rms, _fraction)


## Moves on by some seconds to a time, and adds the sounds that start. [param trigger] is what the wind did meanwhile.
## [param sea] takes this timer, and returns whether the sea triggers it.
func step(time: float, seconds: float, rms: float, trigger: String, sea: Callable, events: Array[SpindriftSoundEvent]) -> void:
	if not emitter.is_active(rms):
		return
	_waited += seconds
	var by_table := emitter.trigger == INTERVAL
	while _waited >= emitter.wait(rms, _fraction) and (by_table or emitter.trigger == trigger or sea.call(self)):
		_waited = minf(seconds, _waited - emitter.wait(rms, _fraction)) if by_table else 0.0
		_plays += 1
		_fraction = Random.unit(_key, _plays, 0)
		events.append(_event(time - _waited, rms))


func _event(time: float, rms: float) -> SpindriftSoundEvent:
	var event := SpindriftSoundEvent.new()
	event.clip = emitter.clips[_pick_clip()]
	event.emitter = emitter.name
	event.sound = event.clip.name
	event.time = time
	event.wind_rms = rms
	event.volume_db = emitter.volume_db(rms, Random.unit(_key, _plays, 3))
	event.pitch_scale = emitter.pitch_scale(Random.unit(_key, _plays, 2))
	event.attenuation = emitter.attenuation
	event.reference_distance = emitter.reference_distance
	event.ship = ship
	event.stays = emitter.trigger == "whitecap"
	event.position = probed_point if event.stays else emitter.position
	event.at_listener = not ship and not emitter.is_in_world()
	return event


# The same clip never plays twice in a row.
func _pick_clip() -> int:
	var avoiding := _last_clip >= 0 and emitter.clips.size() > 1
	var picked := int(Random.unit(_key, _plays, 1) * (emitter.clips.size() - int(avoiding)))
	_last_clip = picked + 1 if avoiding and picked >= _last_clip else picked
	return _last_clip
