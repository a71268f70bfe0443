@tool
extends RefCounted
## The sound of the surf. Each step looks for crashing waves at a few random points around the listener, and twice a second
## the one that would be loudest there starts a sound.

const Clip := preload("clip.gd")
const Shelter := preload("../queries/shelter.gd")
const Surf := preload("../queries/surf.gd")

var _json: Dictionary
var _clips: Array[Clip] = []
var _shelter := Shelter.new()
var _surf := Surf.new()
var _random := RandomNumberGenerator.new()
var _step := 0
var _force := NAN
var _loudest: SpindriftSoundEvent
var _gain_at_listener := 0.0


## Takes the sound part's [code]surf[/code], and all its clips.
func _init(json: Dictionary, all_clips: Array[Clip]) -> void:
	_json = json
	for index: int in json["clips"]:
		_clips.append(all_clips[index])


## Moves on to a step, and returns the sound that starts there, or null. Positions are relative to the ocean's.
func advance_to(step: int, ocean: SpindriftOcean, listener: Vector3) -> SpindriftSoundEvent:
	var steps_per_sound: int = _json["stepsPerSound"]
	var points_per_step: int = _json["pointsPerStep"]
	var steps := clampi(step - _step, 0, steps_per_sound)
	_step = step
	if steps == 0:
		return null
	_shelter.set_package(ocean.package)
	var is_due := posmod(step, steps_per_sound) < steps
	if is_nan(_force) or is_due:
		_force = ocean.force
		_shelter.set_look(ocean.package.part("look").table("byForce").sample(_force))
	_surf.move_to(ocean.package, ocean.force, ocean.time)
	for point in steps * points_per_step:
		# Squaring puts most points near the listener.
		var distance: float = _json["maxDistance"] * pow(_random.randf(), 2)
		_listen_at(Vector2(listener.x, listener.z) + distance * Vector2.from_angle(TAU * _random.randf()), listener)
	if not is_due:
		return null
	var event := _loudest
	_loudest = null
	_gain_at_listener = 0
	return event


## Returns the height of the wave that crashes at a point, as of the last [method advance_to], or 0.
func crashing_height(point: Vector2) -> float:
	if is_nan(_force):
		return 0
	var depth := _shelter.effective_depth(point)
	if _surf.weight(depth) == 0 or _shelter.ground_height(point) > 0:
		return 0
	return _surf.breaker(point, depth, _shelter.zone_scale(point)).crashing_height


func _listen_at(point: Vector2, listener: Vector3) -> void:
	var max_gain: float = _json["maxGain"]
	var gain_per_metre: float = _json["gainPerMetre"]
	var reference_distance: float = _json["referenceDistance"]
	var position := Vector3(point.x, 0, point.y)
	var gain := _surf.loudness * minf(max_gain, gain_per_metre * crashing_height(point))
	# A breaker is a line, whose sound falls with the root of the distance. A voice is a point, so it gets the difference.
	var falloff := sqrt(maxf(1, position.distance_to(listener) / reference_distance))
	var at_listener := gain / falloff
	if at_listener > _gain_at_listener:
		_gain_at_listener = at_listener
		_loudest = SpindriftSoundEvent.new()
		_loudest.position = position
		_loudest.volume_db = linear_to_db(gain * falloff)
		_loudest.reference_distance = reference_distance
		_loudest.clip = _clips[_random.randi_range(0, _clips.size() - 1)]
