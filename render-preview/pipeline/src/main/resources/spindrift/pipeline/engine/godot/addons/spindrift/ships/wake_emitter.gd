@tool
extends RefCounted
## Measures how a hull moves through the water, and emits foam at its sides and its stern, as the editor does.

const Hull := preload("hull.gd")
const WakeStamps := preload("wake_stamps.gd")

const GRAVITY := 9.81
## The water is sampled at most this often.
const SAMPLE_SECONDS := 0.05
## A hull or a surface that seems to move faster than this, in m/s, has jumped.
const MAX_SPEED := 100.0
const MAX_CLIMB_SPEED := 15.0
## The waves stop growing at this multiple of the hull speed.
const MAX_SPEED_RATIO := 1.2
## Water slams when it climbs the bow at the first Froude number, and breaks on a side above the second.
const SLAM_FROUDE := 0.15
const BREAKING_FROUDE := 0.09
## How quickly each measure follows the water, per second.
const SPEED_RESPONSE := 2.0
const CLIMB_RESPONSE := 12.0
const SLAM_ATTACK := 6.0
const SLAM_DECAY := 1.5

var length := 1.0
## The speed through the water, as a fraction of the hull speed.
var speed_ratio := 0.0

var _hull: Hull
var _scale := Vector3.ONE
var _hull_speed := 1.0
var _froude_speed := 1.0
var _slam := 0.0
var _depths := PackedFloat32Array()
var _climb_speeds := PackedFloat32Array()
var _position := Vector3.INF
var _seconds := 0.0
var _metres_since_foam := 0.0
var _random := RandomNumberGenerator.new()


func _init() -> void:
	_random.seed = 1


## A length or a beam of 0 is the hull's own.
func set_hull(hull: Hull, wanted_length: float, wanted_beam: float) -> void:
	_hull = hull
	length = wanted_length if wanted_length > 0 else hull.length
	_scale = Vector3.ONE * length / hull.length
	if wanted_beam > 0:
		_scale.x = wanted_beam / hull.beam
	_hull_speed = hull.hull_speed * sqrt(_scale.z)
	_froude_speed = sqrt(GRAVITY * length)
	_depths.resize(hull.probes.size())
	_climb_speeds.resize(hull.probes.size())


func step(ocean: SpindriftOcean, frame: Transform3D, delta: float, stamps: WakeStamps) -> void:
	_seconds += delta
	if _seconds < SAMPLE_SECONDS:
		return
	var velocity := (frame.origin - _position) / _seconds
	var jumped := velocity.length() > MAX_SPEED
	var motion := Vector3.ZERO if jumped else velocity - ocean.velocity_at(frame.origin)
	var wanted_ratio := maxf(motion.dot(-frame.basis.z), 0) / _hull_speed
	speed_ratio = lerpf(speed_ratio, wanted_ratio, _response(SPEED_RESPONSE))
	_metres_since_foam += speed_ratio * _hull_speed * _seconds
	var spacing := 0.4 * _stern_foam_radius()
	var stern_foam_due := _metres_since_foam >= spacing
	_metres_since_foam = fmod(_metres_since_foam, spacing)
	for i in _hull.probes.size():
		var point := frame * (_hull.probes[i].position * _scale)
		var outward := frame.basis * _hull.probes[i].outward * Vector3(1, 0, 1)
		_measure_depth(i, ocean.height_at(point) - point.y, jumped)
		if _depths[i] > -_hull.draught * _scale.y and _depths[i] < 3 * _hull.freeboard * _scale.y:
			_emit_side_foam(i, point - ocean.global_position, outward, motion.dot(outward), stamps)
			if stern_foam_due and i >= _hull.probes.size() - 2:
				_emit_stern_foam(point - ocean.global_position, outward, stamps)
	var bow_climb := clampf((_climb_speeds[2] + _climb_speeds[3]) / (2 * SLAM_FROUDE * _froude_speed), 0, 2)
	_slam = lerpf(_slam, bow_climb, _response(SLAM_ATTACK if bow_climb > _slam else SLAM_DECAY))
	_position = frame.origin
	_seconds = 0


## Returns the uniforms that describe the hull to the wake's shader.
func uniforms() -> Dictionary:
	var along := PackedFloat32Array()
	var port := PackedFloat32Array()
	var starboard := PackedFloat32Array()
	var depths := PackedFloat32Array()
	for i in range(0, _hull.probes.size(), 2):
		along.append(_hull.probes[i].position.z / _hull.length)
		port.append(_climb_speeds[i])
		starboard.append(_climb_speeds[i + 1])
		depths.append((_depths[i] + _depths[i + 1]) / (2 * _hull.draught * _scale.y))
	return {
		"hull_overallLength": length,
		"hull_beam": _hull.beam * _scale.x,
		"hull_transom": _hull.transom,
		"hull_bluffness": _hull.bluffness,
		"speedRatio": minf(speed_ratio, MAX_SPEED_RATIO),
		"slam": _slam,
		"stations_y": along,
		"stations_portClimb": port,
		"stations_starboardClimb": starboard,
		"stations_depth": depths,
	}


func _response(per_second: float) -> float:
	return minf(per_second * _seconds, 1)


func _measure_depth(probe: int, depth: float, jumped: bool) -> void:
	var climb_speed := (depth - _depths[probe]) / _seconds
	_depths[probe] = depth
	if not jumped and absf(climb_speed) < MAX_CLIMB_SPEED:
		_climb_speeds[probe] = lerpf(_climb_speeds[probe], climb_speed, _response(CLIMB_RESPONSE))


# The bow's flare throws back the water that climbs it.
func _emit_side_foam(probe: int, point: Vector3, outward: Vector3, closing_speed: float, stamps: WakeStamps) -> void:
	const PATCHES_PER_LENGTH := 7.0
	var flare := lerpf(0.45, 1.25, pow(_hull.probes[probe].station, 2))
	var impact := 0.8 * closing_speed + flare * _climb_speeds[probe]
	var breaking_speed := BREAKING_FROUDE * _froude_speed
	var intensity := minf(impact / breaking_speed - 1, 4)
	if intensity > 0 and _random.randf() < PATCHES_PER_LENGTH * _seconds * _froude_speed / length:
		var drift := 0.75 * breaking_speed * (1 + intensity) * outward
		var radius := length * (0.045 + 0.012 * intensity)
		var strength := minf(0.16 + 0.14 * intensity, 0.6)
		stamps.add_foam(point, drift, radius, strength)


func _emit_stern_foam(point: Vector3, outward: Vector3, stamps: WakeStamps) -> void:
	var scatter := Vector3(_random.randf_range(-1, 1), 0, _random.randf_range(-1, 1))
	var drift := speed_ratio * _hull_speed * (0.04 * scatter + 0.1 * outward)
	var inboard := -0.2 * _hull.beam * _scale.x * outward
	var strength := 0.3 * smoothstep(0.1, 0.9, speed_ratio) * _random.randf_range(0.5, 1.5)
	stamps.add_foam(point + inboard, drift, _stern_foam_radius(), strength)


func _stern_foam_radius() -> float:
	return 0.42 * _hull.beam * _scale.x
