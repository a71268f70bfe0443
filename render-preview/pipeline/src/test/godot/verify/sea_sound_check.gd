extends "check.gd"
## The emitters that answer the sea: whitecaps against `spindrift rehearse`, and rolls and slams of a ship that is moved.

const STEP_SECONDS := 1.0 / 30
const WHITECAP_FORCE := 7
const WHITECAP_SECONDS := 120
const ROLL_PERIOD := 6.0

var _ocean: SpindriftOcean
var _ship: SpindriftShipSounds
var _fired: Array[SpindriftSoundEvent] = []


func run() -> void:
	_start(WHITECAP_FORCE)
	_ship.free()
	_play(WHITECAP_SECONDS, func(_time: float) -> void: pass)
	var rehearsal := spindrift(["rehearse", preset_file("sea-sound"), "--force", WHITECAP_FORCE, "--seconds", WHITECAP_SECONDS])
	var events: Array = rehearsal["events"]
	var theirs := events.filter(func(event: Dictionary) -> bool: return event["emitter"] == "Whitecaps").size()
	var ours := _times_of("Whitecaps").size()
	expect(absi(ours - theirs) <= 2 + 0.15 * theirs, "whitecaps fire %d times, and %d in the editor" % [ours, theirs])

	_start(1)
	_play(30, func(time: float) -> void: _ship.rotation_degrees.z = 1.5 * sin(TAU * time / ROLL_PERIOD))
	expect(_times_of("Yards working").is_empty() and _times_of("Bow slams").is_empty(), "a gentle roll is silent")
	_play(30, func(time: float) -> void: _ship.rotation_degrees.z = 8 * sin(TAU * time / ROLL_PERIOD))
	var rolls := _times_of("Yards working")
	var at_ends := rolls.filter(func(time: float) -> bool: return absf(sin(TAU * time / ROLL_PERIOD)) > 0.98)
	expect(rolls.size() >= 3 and at_ends == rolls, "a deep roll fires %d times, each at its end" % rolls.size())

	var dropped := _ocean.time + 1
	_play(2, func(time: float) -> void: _ship.position.y = -10 * clampf(time - dropped, 0, 0.3))
	var slams := _times_of("Bow slams")
	expect(slams.size() == 1 and absf(slams[0] - dropped) < 0.1, "a bow that drops at 10 m/s slams once")
	_ocean.free()


func _start(force: float) -> void:
	if _ocean:
		_ocean.free()
	_ocean = add_ocean("sea-sound")
	_ocean.sound_enabled = false
	_ocean.force = force
	_ocean.listener = Node3D.new()
	_ocean.add_child(_ocean.listener)
	_ship = SpindriftShipSounds.new()
	_ocean.add_child(_ship)
	_fired.clear()
	_ocean.emitter_fired.connect(_fired.append)


# [param move] takes the time, and places the ship.
func _play(seconds: float, move: Callable) -> void:
	for step in roundi(seconds / STEP_SECONDS):
		_ocean.time += STEP_SECONDS
		move.call(_ocean.time)
		_ocean._process(0)


func _times_of(emitter: String) -> Array[float]:
	var times: Array[float] = []
	for event in _fired:
		if event.emitter == emitter:
			times.append(event.time)
	return times
