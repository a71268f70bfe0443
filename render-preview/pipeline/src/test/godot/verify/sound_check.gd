extends "check.gd"
## The wind's meter and the emitters against `spindrift rehearse`, and the sound that Godot really mixes.

const BUS := &"Ocean"
const REHEARSAL_SECONDS := 600
const MAX_RMS_ERROR_DB := 0.4
const WORST_RMS_ERROR_DB := 1.5
const MAX_CREST := 7.0
const MAX_LEVEL_ERROR_DB := 1.0
## The default speed curve's keys: an RMS in dB, and its speed in m/s.
const SPEED_KEYS: Dictionary[float, float] = {-48.0: 0.8, -35.0: 4.3, -21.0: 15.2}
const MAX_EMITTER_ERROR_DB := 2.0

var _capture := AudioEffectCapture.new()


func run() -> void:
	for force: float in [0.8, 4.4, 7.1, 12]:
		_compare_with_rehearsal(force)
	_check_speed()
	_capture.buffer_length = 20
	AudioServer.add_bus()
	AudioServer.set_bus_name(AudioServer.bus_count - 1, BUS)
	AudioServer.add_bus_effect(AudioServer.get_bus_index(BUS), _capture)
	await _check_level(3)
	await _check_level(10)
	await _check_clicks()
	await _check_emitter_is_heard()
	await _check_surf_is_heard()
	await _check_live_link()
	# This one is still playing when the checks end, which must not be reported as a leak.
	var last := _add_audible_ocean("empty-open-sea", 6)
	last.reparent(get_tree().root)
	last.sound_bus = &"Master"
	await frames(5)


func _compare_with_rehearsal(force: float) -> void:
	var rehearsal := spindrift(["rehearse", preset_file("sound"), "--force", force, "--seconds", REHEARSAL_SECONDS])
	var expected: Array = rehearsal["events"]
	var ocean := add_ocean("sound")
	ocean.sound_enabled = false
	ocean.force = force
	_compare_rms_after_jumps(ocean, expected)
	ocean.listener = Node3D.new()
	ocean.add_child(ocean.listener)
	var start: PackedFloat64Array = ocean.package.part("sound").json["listener"]["start"]
	ocean.listener.position = Vector3(start[0], start[1], start[2])
	for burning: bool in [false, true]:
		var ship := SpindriftShipSounds.new()
		ship.burning = burning
		ocean.add_child(ship)
	var fired: Array[SpindriftSoundEvent] = []
	ocean.time = -100
	ocean._process(0)
	ocean.emitter_fired.connect(fired.append)
	for half_second in 2 * REHEARSAL_SECONDS + 1:
		ocean.time = half_second / 2.0
		ocean._process(0)
	for emitter: Dictionary in rehearsal["emitters"]:
		var emitter_name: String = emitter["name"]
		var ours := fired.filter(func(event: SpindriftSoundEvent) -> bool: return event.emitter == emitter_name)
		var theirs := expected.filter(func(event: Dictionary) -> bool: return event["emitter"] == emitter_name)
		if ours or theirs:
			var what := "force %.1f: %s fires %d times, and %d in the editor" % [force, emitter_name, ours.size(), theirs.size()]
			expect(absi(ours.size() - theirs.size()) <= 2 + 0.1 * theirs.size(), what)
		if emitter_name == "Buoy":
			var same := ours.size() == theirs.size()
			for i in mini(ours.size(), theirs.size()):
				var lateness: float = ours[i].time - theirs[i]["time"]
				same = same and absf(lateness) < 1e-3 and ours[i].sound == theirs[i]["sound"]
			expect(same, "force %.1f: an emitter with one row plays the editor's sounds at the editor's times" % force)
	ocean.free()


func _compare_rms_after_jumps(ocean: SpindriftOcean, events: Array) -> void:
	const STEPS_PER_SECOND := 30.0
	var force := ocean.force
	var squares := 0.0
	var worst := 0.0
	for i in range(events.size() - 1, -1, -1):
		var time: float = events[i]["time"]
		var expected: float = events[i]["rmsDb"]
		ocean.force = SpindriftOcean.MAX_FORCE - force
		ocean.time = ceilf(time * STEPS_PER_SECOND - 1e-4) / STEPS_PER_SECOND
		var at_other_force := ocean.wind_rms
		ocean.force = force
		var error := ocean.wind_rms - expected if ocean.wind_rms != at_other_force else INF
		squares += error * error
		worst = maxf(worst, absf(error))
	var typical := sqrt(squares / events.size())
	expect(
		typical < MAX_RMS_ERROR_DB and worst < WORST_RMS_ERROR_DB,
		"force %.1f: after %d jumps the RMS is off by %.2f dB, and at most by %.2f" % [force, events.size(), typical, worst])


# `rehearse` gives no speeds, so the force is searched for the RMS of each key of the speed curve.
func _check_speed() -> void:
	var ocean := add_ocean("empty-open-sea")
	ocean.time = 86400.7
	for rms in SPEED_KEYS:
		var forces := Vector2(0, SpindriftOcean.MAX_FORCE)
		for i in 20:
			ocean.force = (forces.x + forces.y) / 2
			forces[0 if ocean.wind_rms < rms else 1] = ocean.force
		var what := "%.1f dB is %.2f m/s" % [ocean.wind_rms, ocean.wind_speed]
		expect(absf(ocean.wind_speed / SPEED_KEYS[rms] - 1) < 0.01, what)
	ocean.force = 0
	expect(ocean.wind_rms == -120 and ocean.wind_speed == 0, "a calm is silent and still")
	ocean.free()


func _check_level(force: float) -> void:
	const SECONDS := 3.0
	var editors := _editor_output("empty-open-sea", force)
	var ocean := _add_audible_ocean("empty-open-sea", force)
	await frames(2)
	ocean.time = 0
	await _record(0.7)
	var from := ocean.time
	var level := _level_db(await _record(SECONDS))
	var expected := _level_between(editors, from, ocean.time)
	expect(absf(level - expected) < MAX_LEVEL_ERROR_DB, "force %d plays at %.1f dB, and in the editor at %.1f" % [force, level, expected])
	ocean.playing = false
	await _record(1.0)
	expect(_level_db(await _record(0.3)) < -100, "it is silent while the time stands still")
	ocean.free()


# The sweep crosses the ends of all three loops, which are 11, 13 and 17 s long.
func _check_clicks() -> void:
	const MAX_LEVEL_STEP_DB := 9.0
	var ocean := _add_audible_ocean("empty-open-sea", 1)
	ocean.time = 11 * 13 * 17 - 3
	await _record(0.7)
	var sweep := create_tween()
	sweep.tween_property(ocean, "force", 12.0, 4)
	sweep.tween_callback(ocean.set.bind("force", 7.0))
	sweep.tween_callback(ocean.set.bind("time", 50.0)).set_delay(0.7)
	var samples := await _record(5.5)
	var crest := _highest_crest(samples)
	expect(crest < MAX_CREST, "no click in a sweep and jumps: the sharpest sample is %.1f times those around it" % crest)
	var step := _largest_level_step(samples)
	expect(step < MAX_LEVEL_STEP_DB, "no gap: the level changes by at most %.1f dB in 50 ms" % step)
	samples[samples.size() >> 1] += db_to_linear(_level_db(samples))
	expect(_highest_crest(samples) > MAX_CREST, "a click as high as the sound's RMS would be found")
	ocean.free()


func _check_emitter_is_heard() -> void:
	var editors := _editor_output("sound", 0.8)
	var ocean := _add_audible_ocean("sound", 0.8)
	var camera := Camera3D.new()
	add_child(camera)
	camera.look_at_from_position(Vector3(-10, 4.5, 0), Vector3.ZERO)
	var event: SpindriftSoundEvent = await ocean.emitter_fired
	var level := _level_db(await _record(2.0))
	var expected := _level_between(editors, event.time, event.time + 2)
	expect(event.position.is_equal_approx(Vector3(5, 4, 0)), "the buoy stands where the preset has it")
	expect(absf(level - expected) < MAX_EMITTER_ERROR_DB, "its bell plays at %.1f dB, and in the editor at %.1f" % [level, expected])
	ocean.free()
	camera.free()


# At force 0 the wind is silent, and the swell still breaks.
func _check_surf_is_heard() -> void:
	var camera := Camera3D.new()
	add_child(camera)
	camera.position = Vector3(0, 5, -3000)
	var ocean := _add_audible_ocean("empty-surf-beach", 0)
	await _record(0.7)
	expect(_level_db(await _record(2.0)) < -100, "the surf is not heard far out at sea")
	camera.position = SURF_ZONE + 5 * Vector3.UP
	var level := _level_db(await _record(4.0))
	expect(level > -55, "among the breakers it plays at %.1f dB" % level)
	ocean.free()
	camera.free()

func _check_live_link() -> void:
	var ocean := _add_audible_ocean("empty-open-sea", 8)
	ocean.live_link = false
	ocean.package = SpindriftPackage.new()
	ocean.package.read("res://oceans/empty-open-sea.spindrift")
	await _record(0.5)
	ocean.package.read("res://oceans/sound.spindrift")
	var samples := await _record(1.0)
	var fresh := add_ocean("sound")
	fresh.force = ocean.force
	fresh.time = ocean.time
	expect(absf(ocean.wind_rms - fresh.wind_rms) < 0.02, "the meter follows a package that is replaced")
	expect(_level_db(samples.slice(samples.size() >> 1)) > -45 and _highest_crest(samples) < MAX_CREST, "and the wind plays on with no click")
	fresh.free()
	ocean.free()


func _add_audible_ocean(preset: String, force: float) -> SpindriftOcean:
	var ocean := add_ocean(preset)
	ocean.force = force
	ocean.sound_bus = BUS
	ocean.playing = true
	return ocean


static func _editor_output(preset: String, force: float) -> AudioStreamWAV:
	var file := ProjectSettings.globalize_path("user://rehearsal.wav")
	spindrift(["rehearse", preset_file(preset), "--force", force, "--seconds", 15, "-o", file])
	var output := AudioStreamWAV.load_from_file(file, {"compress/mode": 0})
	DirAccess.remove_absolute(file)
	return output


# Returns the level of a 16-bit stereo sound's left channel between two times.
static func _level_between(sound: AudioStreamWAV, from: float, to: float) -> float:
	const FRAME_BYTES := 4
	var data := sound.data
	var samples := PackedFloat64Array()
	for frame in range(roundi(from * sound.mix_rate), roundi(to * sound.mix_rate)):
		samples.append(data.decode_s16(FRAME_BYTES * frame) / 32768.0)
	return _level_db(samples)


# Returns the left channel.
func _record(seconds: float) -> PackedFloat64Array:
	_capture.clear_buffer()
	while _capture.get_frames_available() < seconds * AudioServer.get_mix_rate():
		await frames(1)
	var samples := PackedFloat64Array()
	for frame in _capture.get_buffer(_capture.get_frames_available()):
		samples.append(frame.x)
	return samples


static func _level_db(samples: PackedFloat64Array) -> float:
	var sum := 0.0
	for sample in samples:
		sum += sample * sample
	return linear_to_db(sqrt(sum / samples.size()))


# A click stands out in the second difference, where noise stays within about five times its RMS.
static func _highest_crest(samples: PackedFloat64Array) -> float:
	const WINDOW := 512
	var highest := 0.0
	for first in range(2, samples.size() - WINDOW, WINDOW):
		var sum := 0.0
		var peak := 0.0
		for i in range(first, first + WINDOW):
			var bend := samples[i] - 2 * samples[i - 1] + samples[i - 2]
			sum += bend * bend
			peak = maxf(peak, absf(bend))
		highest = maxf(highest, peak / sqrt(sum / WINDOW) if sum > 0 else INF)
	return highest


static func _largest_level_step(samples: PackedFloat64Array) -> float:
	var window := roundi(0.05 * AudioServer.get_mix_rate())
	var largest := 0.0
	for first in range(window, samples.size() - window, window):
		var change := _level_db(samples.slice(first, first + window)) - _level_db(samples.slice(first - window, first))
		largest = maxf(largest, absf(change))
	return largest
