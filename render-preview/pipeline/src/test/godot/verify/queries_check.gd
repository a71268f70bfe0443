extends "check.gd"
## The queries against `spindrift probe`, and against one another.

const POINTS := 1000
## A point on the upright face of a breaker can be off by metres, so a coast needs more of them for a steady figure.
const COASTAL_POINTS := 10000
const LIMIT_PERCENT := 2.0


func run() -> void:
	for force: float in [0, 0.6, 1, 2, 3.3, 4.4, 6, 7.1, 9, 12]:
		await _compare("empty-open-sea", force, 17.3 * force, 3000)
	await _compare("empty-open-sea", 5, 86400.7, 3000)
	await _compare("empty-sunset-swell", 0, 40.2, 3000)
	await _compare("empty-headland-surf", 8, 12.9, 1500)
	for force: float in [3, 9]:
		await _compare("empty-surf-beach", force, 31.4, 240, SURF_ZONE)
	await _compare("empty-river-mouth", 5, 3.1, 1500)
	await _compare("empty-squall-passes", NAN, 47.0, 3000)
	await _follow_a_moving_force()
	_compare_derivatives()
	await _measure_cost()


func _compare(preset: String, force: float, time: float, metres: float, centre := Vector3.ZERO) -> void:
	var ocean := add_ocean(preset)
	var points := scattered(COASTAL_POINTS if ocean.package.part("coast") else POINTS, metres, centre)
	ocean.height_at(Vector3.ZERO)
	ocean.play_storm = is_nan(force)
	ocean.force = force
	ocean.time = time
	for i in 9:
		await frames(1)
		ocean.height_at(Vector3.ZERO)
	var error := error_percent(_heights(ocean, points), probe(preset, force, time, points))
	expect(error < LIMIT_PERCENT, "%s, force %.1f at %.1f s: heights are off by %.2f %%" % [preset, ocean.force, time, error])
	ocean.free()


func _follow_a_moving_force() -> void:
	var points := scattered(POINTS, 3000)
	var ocean := add_ocean("empty-open-sea")
	Engine.max_fps = 60
	for frame in 180:
		ocean.force = 5 + frame / 600.0
		ocean.time = frame / 60.0
		ocean.height_at(Vector3.ZERO)
		await frames(1)
	Engine.max_fps = 0
	var error := error_percent(_heights(ocean, points), probe("empty-open-sea", ocean.force, ocean.time, points))
	expect(error < LIMIT_PERCENT, "while the force rises by 0.1 a second, heights are off by %.2f %%" % error)
	ocean.free()


func _compare_derivatives() -> void:
	const STEP := 0.1
	const TICK := 0.01
	var ocean := add_ocean("empty-open-sea")
	ocean.force = 6
	var points := scattered(POINTS, 3000)
	var slopes := PackedFloat64Array()
	var differences := PackedFloat64Array()
	var rises := PackedFloat64Array()
	var later := PackedVector3Array()
	ocean.time = 10.1
	var heights := _heights(ocean, points)
	for point in points:
		var normal := ocean.normal_at(point)
		var velocity := ocean.velocity_at(point)
		slopes.append(atan2(-normal.x, normal.y))
		differences.append(atan2(ocean.height_at(point + STEP * Vector3.RIGHT) - ocean.height_at(point + STEP * Vector3.LEFT), 2 * STEP))
		rises.append(velocity.y)
		later.append(point + TICK * velocity)
	ocean.time += TICK
	var climbs := _heights(ocean, later)
	for i in POINTS:
		climbs[i] = (climbs[i] - heights[i]) / TICK
	var slope_error := error_percent(slopes, differences)
	var rise_error := error_percent(rises, climbs)
	expect(slope_error < 5, "normals differ from the heights' slopes by %.1f %%" % slope_error)
	expect(rise_error < 5, "velocities differ from the motion of the surface by %.1f %%" % rise_error)
	ocean.free()


func _measure_cost() -> void:
	var points := scattered(POINTS, 300)
	var ocean := add_ocean("empty-open-sea")
	Engine.max_fps = 60
	for force: float in [2, 6, 10]:
		ocean.force = force
		ocean.time += 100
		var start := Time.get_ticks_usec()
		ocean.height_at(Vector3.ZERO)
		var jump := Time.get_ticks_usec() - start
		var costs: Array[int] = []
		for frame in 61:
			await frames(1)
			ocean.time += 1 / 60.0
			start = Time.get_ticks_usec()
			_heights(ocean, points)
			costs.append(Time.get_ticks_usec() - start)
		costs.sort()
		print("          force %d: %d heights take %.1f ms (median), and the first after a jump %d ms" % [force, POINTS, costs[30] / 1e3, jump / 1e3])
	Engine.max_fps = 0


static func _heights(ocean: SpindriftOcean, points: PackedVector3Array) -> PackedFloat64Array:
	var heights := PackedFloat64Array()
	for point in points:
		heights.append(ocean.height_at(point))
	return heights
