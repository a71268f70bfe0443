extends "check.gd"
## Ships float and move as `spindrift trial` reports, and a crate floats as Archimedes says.

const DemoShip := preload("res://demo/ship.gd")

const PRESET := "trial-ships"
const TRIAL_FORCE := 6.0
const TRIAL_SECONDS := 40.0
## As in the editor, a ship has sailed for this long when the trial starts.
const WARM_UP_SECONDS := 16.0
## The physics runs this many times faster than the clock, with ticks of the usual length.
const SPEED_UP := 10
const KNOTS_PER_METRE_PER_SECOND := 3600.0 / 1852
## The editor's wind has gusts, so its ships meet other waves, and the motions are not identical.
const MOTION_TOLERANCE := 0.3

var _ocean: SpindriftOcean


func run() -> void:
	var ticks := Engine.physics_ticks_per_second
	var max_steps := Engine.max_physics_steps_per_frame
	Engine.time_scale = SPEED_UP
	Engine.physics_ticks_per_second = ticks * SPEED_UP
	Engine.max_physics_steps_per_frame = max_steps * SPEED_UP
	_ocean = add_ocean(PRESET)
	await _check_calm()
	await _check_trial()
	await _check_jump()
	await _check_reload()
	Engine.time_scale = 1
	Engine.physics_ticks_per_second = ticks
	Engine.max_physics_steps_per_frame = max_steps


func _tick() -> void:
	await get_tree().physics_frame
	_ocean.time += get_physics_process_delta_time()


func _wait(seconds: float) -> void:
	var until := _ocean.time + seconds
	while _ocean.time < until:
		await _tick()


func _float(body: RigidBody3D, ship: String, position: Vector3) -> SpindriftBuoyancy:
	var buoyancy := SpindriftBuoyancy.new()
	buoyancy.name = "Buoyancy"
	buoyancy.ship = ship
	body.position = position
	body.add_child(buoyancy)
	return buoyancy


# Returns a body whose four spheres are half under water when it floats.
func _add_crate(position: Vector3) -> RigidBody3D:
	const RADIUS := 0.3
	var crate := RigidBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	crate.add_child(shape)
	crate.mass = 1025 * 2 * 4.0 / 3 * PI * pow(RADIUS, 3)
	var buoyancy := _float(crate, "", position)
	for i in 4:
		var centre := Vector3(0.5, 0, 0).rotated(Vector3.UP, i * PI / 2)
		buoyancy.spheres.append(Vector4(centre.x, centre.y, centre.z, RADIUS))
	add_child(crate)
	return crate


func _check_calm() -> void:
	_ocean.force = 0
	_ocean.position.y = 5
	var crate := _add_crate(Vector3(50, 7, 0))
	var sloop := RigidBody3D.new()
	var buoyancy := _float(sloop, "Laden, sloop", Vector3(0, 5.5, 0))
	add_child(sloop)
	await _wait(12)
	var sinkage: float = buoyancy.ships_part().json["ships"][1]["sinkage"]
	var sunk := _ocean.height_at(sloop.position) - sloop.position.y
	expect(buoyancy.ship_names() == PackedStringArray(["Lead", "Laden sloop", "Boat"]), "the ships are listed by name")
	expect(sinkage > 0.1 and absf(sunk - sinkage) < 0.02, "the laden sloop lies %.3f m deep; the editor's, %.3f m" % [sunk, sinkage])
	var crate_height := crate.position.y - _ocean.height_at(crate.position)
	expect(absf(crate_height) < 0.02, "a dropped crate of half the water's density settles at %.3f m" % crate_height)
	_ocean.position.y = 0
	crate.free()
	sloop.free()


func _check_trial() -> void:
	var preset: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(preset_file(PRESET)))
	var trial := spindrift(["trial", preset_file(PRESET), "--force", TRIAL_FORCE, "--seconds", TRIAL_SECONDS])
	_ocean.force = TRIAL_FORCE
	for i: int in 3:
		var settings: Dictionary = preset["ships"][i]
		var expected: Dictionary = trial["ships"][i]
		var knots: float = expected["speedMeanKnots"]
		var found := await _sail(settings, knots / KNOTS_PER_METRE_PER_SECOND)
		for figure in found:
			var theirs: float = expected[figure]
			var agrees := absf(found[figure] / theirs - 1) < MOTION_TOLERANCE
			expect(agrees, "%s: %s is %.2f; the editor's, %.2f" % [settings["name"], figure, found[figure], theirs])


func _sail(settings: Dictionary, start_speed: float) -> Dictionary[String, float]:
	var ship_name: String = settings["name"]
	var start: PackedFloat64Array = settings["position"]
	var heading: float = settings["heading"]
	var ship := DemoShip.new()
	ship.start_speed = start_speed
	ship.route_metres = 1e5
	ship.rotation_degrees.y = -heading
	_float(ship, ship_name, Vector3(start[0], 0, start[1]) + WARM_UP_SECONDS * start_speed * ship.basis.z)
	_ocean.time = -WARM_UP_SECONDS
	add_child(ship)
	await _wait(WARM_UP_SECONDS)
	var squared_roll := 0.0
	var pitch := 0.0
	var heave := 0.0
	var speed := 0.0
	while _ocean.time < TRIAL_SECONDS:
		await _tick()
		var weight := get_physics_process_delta_time() / TRIAL_SECONDS
		squared_roll += weight * pow(ship.rotation_degrees.z, 2)
		pitch = maxf(pitch, absf(ship.rotation_degrees.x))
		heave = maxf(heave, absf(ship.position.y))
		speed += weight * ship.linear_velocity.dot(-ship.basis.z)
	ship.free()
	return {
		"rollRmsDeg": sqrt(squared_roll),
		"pitchMaxDeg": pitch,
		"heaveMaxMetres": heave,
		"speedMeanKnots": speed * KNOTS_PER_METRE_PER_SECOND,
	}


func _check_jump() -> void:
	_ocean.force = 2
	var crate := _add_crate(Vector3(50, 0, 0))
	var brig := RigidBody3D.new()
	_float(brig, "", Vector3.ZERO)
	add_child(brig)
	await _wait(1)
	_ocean.force = 12
	_ocean.time = 500
	await _wait(0.1)
	var brig_gap := 0.0
	var crate_gap := 0.0
	var uprightness := 1.0
	for i in 100:
		brig_gap = maxf(brig_gap, absf(brig.position.y - _ocean.height_at(brig.position)))
		crate_gap = maxf(crate_gap, absf(crate.position.y - _ocean.height_at(crate.position)))
		uprightness = minf(uprightness, brig.basis.y.y)
		await _wait(0.2)
	expect(brig_gap < 3 and uprightness > 0.5, "after a jump to force 12, the brig stays upright, within %.2f m of the water" % brig_gap)
	expect(crate_gap < 1, "the crate stays within %.2f m" % crate_gap)
	crate.free()
	brig.free()


# The live link reads a new file into the package that the ocean already has.
func _check_reload() -> void:
	_ocean.package = SpindriftPackage.new()
	_ocean.package.read("res://oceans/empty-open-sea.spindrift")
	var body := RigidBody3D.new()
	var buoyancy := _float(body, "", Vector3.ZERO)
	add_child(body)
	await _wait(0.1)
	var default_mass := body.mass
	_ocean.package.read("res://oceans/%s.spindrift" % PRESET)
	await _wait(0.1)
	expect(is_equal_approx(body.mass / default_mass, 1.1), "a new package changes the mass to %.0f kg" % body.mass)
	buoyancy.ship = "Boat"
	await _wait(0.1)
	expect(body.mass < default_mass / 50, "another ship changes it to %.0f kg" % body.mass)
