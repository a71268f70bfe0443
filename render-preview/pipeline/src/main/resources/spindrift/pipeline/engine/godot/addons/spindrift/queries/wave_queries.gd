@tool
extends RefCounted
## The water's height, normal and velocity, computed on the CPU. So the GPU is never waited for, and a dedicated server
## gets the same answers as a player. Points are relative to the sea's origin.

const CascadeSampler := preload("cascade_sampler.gd")
const Part := preload("../package/part.gd")
const Shelter := preload("shelter.gd")
const Surf := preload("surf.gd")

## A cascade is left out if its RMS height is below this fraction of the significant height, or below the next constant.
const MIN_SHARE := 0.006
const MIN_RMS_METRES := 0.0001
## A cascade is left out of the search for the rest position below this fraction.
const MIN_SIDEWAYS_SHARE := 0.03
## After this many frames at one force, queries wait for its exact keyframes.
const SETTLING_FRAMES := 8
## The search for a rest position stops at an error of this fraction of the significant height.
const REST_TOLERANCE := 0.02
## As many as the editor takes, so that both find the same layer of a lip that folds over.
const MAX_REST_STEPS := 11
## Where the waves squeeze the water to less than this fraction of its area, the normal is found from heights.
const MIN_AREA_RATIO := 0.5

var _package: SpindriftPackage
var _waves: Part
var _shelter := Shelter.new()
var _surf := Surf.new()
var _all: Array[CascadeSampler] = []
var _active: Array[CascadeSampler] = []
var _strong: Array[CascadeSampler] = []
var _force := NAN
var _time := NAN
var _radius := NAN
var _settled := false
var _force_changed_frame := 0
var _last_query_frame := -SETTLING_FRAMES
var _squared_tolerance := 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for cascade in _all:
			cascade.clear(true)


func set_package(package: SpindriftPackage) -> void:
	_package = package
	_force = NAN
	_shelter.set_package(package)
	if package.part("waves") != _waves:
		wait_for_workers()
		_waves = package.part("waves")
		_all.clear()


func wait_for_workers() -> void:
	_time = NAN
	for cascade in _all:
		cascade.clear(true)


## Prepares the queries for a force and a time.
func move_to(force: float, time: float) -> void:
	var frame := Engine.get_process_frames()
	if force == _force and time == _time and (_settled or frame == _last_query_frame):
		_last_query_frame = frame
		return
	if force != _force:
		# Only a force that moves while queries go on is worth following in the background.
		var moving := frame - _last_query_frame == 1 or (frame == _last_query_frame and not _settled)
		_force_changed_frame = frame if moving else frame - SETTLING_FRAMES
		_set_force(force)
	_time = time
	if _shelter.has_coast:
		_surf.move_to(_package, force, time)
	_last_query_frame = frame
	_settled = frame - _force_changed_frame >= SETTLING_FRAMES
	for cascade in _active:
		cascade.request(force, time, _settled)
	for cascade in _active:
		cascade.activate()


## Makes the next queries feel the waves as a body of some radius does. Call it after [method move_to].
func set_radius(radius: float) -> void:
	if radius != _radius:
		_radius = radius
		var table := _waves.table("byBodyRadius")
		var gains: Array = table.value("gains", table.row_at(radius))
		for i in _all.size():
			_all[i].gain = gains[i]


func height(point: Vector3) -> float:
	var at := Vector2(point.x, point.z)
	return 0.0 if _is_dry(at) else _displacement(_rest_position(at)).y


func normal(point: Vector3) -> Vector3:
	var at := Vector2(point.x, point.z)
	if _is_dry(at) or _active.is_empty():
		return Vector3.UP
	var rest := _rest_position(at)
	var step := _active[-1].texel_size()
	var along_x := Vector3(2 * step, 0, 0) + _displacement(rest + Vector2(step, 0)) - _displacement(rest - Vector2(step, 0))
	var along_z := Vector3(0, 0, 2 * step) + _displacement(rest + Vector2(0, step)) - _displacement(rest - Vector2(0, step))
	var up := along_z.cross(along_x)
	# A sharp crest squeezes those samples together or folds them over, so their plane would stand on edge.
	if up.y < MIN_AREA_RATIO * 4 * step * step:
		up.x = height(point - Vector3(step, 0, 0)) - height(point + Vector3(step, 0, 0))
		up.y = 2 * step
		up.z = height(point - Vector3(0, 0, step)) - height(point + Vector3(0, 0, step))
	return up.normalized()


func velocity(point: Vector3) -> Vector3:
	var at := Vector2(point.x, point.z)
	if _is_dry(at):
		return Vector3.ZERO
	var rest := _rest_position(at)
	var gains := _gains(rest)
	var sum := Vector3.ZERO
	for i in _active.size():
		sum += _active[i].velocity(rest) * gains[i]
	if _shelter.has_coast:
		sum += _surf.velocity(rest, _shelter.effective_depth(rest), _shelter.zone_scale(rest))
	return sum


func _set_force(force: float) -> void:
	_force = force
	_radius = NAN
	_shelter.set_look(_package.part("look").table("byForce").sample(force))
	var values := _waves.table("byForce").sample(force)
	var rms_heights: PackedFloat64Array = values["rmsHeights"]
	var wave_height: float = values["waveHeight"]
	_squared_tolerance = pow(REST_TOLERANCE * wave_height, 2)
	_active.clear()
	_strong.clear()
	for i in rms_heights.size():
		if i == _all.size():
			_all.append(CascadeSampler.new(_waves, i))
		_all[i].set_sea(values)
		if rms_heights[i] < maxf(MIN_SHARE * wave_height, MIN_RMS_METRES):
			_all[i].clear(false)
			continue
		_active.append(_all[i])
		if rms_heights[i] >= MIN_SIDEWAYS_SHARE * wave_height:
			_strong.append(_all[i])


func _is_dry(point: Vector2) -> bool:
	if not _shelter.has_coast:
		return false
	var ground := _shelter.ground_height(point)
	return ground > 0 and _surf_displacement(point).y <= ground


func _surf_displacement(rest: Vector2) -> Vector3:
	return _surf.breaker(rest, _shelter.effective_depth(rest), _shelter.zone_scale(rest)).displacement


# Waves move the water sideways too, so the water that is over a point rests somewhere else.
func _rest_position(point: Vector2) -> Vector2:
	var sheltered := _shelter.has_coast or _shelter.has_zones
	var rest := point
	for step in MAX_REST_STEPS:
		var moved := Vector3.ZERO
		if sheltered:
			moved = _displacement(rest)
		elif step == 0:
			for cascade in _strong:
				moved += cascade.rough_displacement(rest)
		else:
			for cascade in _strong:
				moved += cascade.displacement(rest)
		var error := rest + Vector2(moved.x, moved.z) - point
		# Full steps would diverge in a trough that is stretched to twice its length.
		rest -= error if step < 3 else 0.6 * error
		if step > 0 and error.length_squared() < _squared_tolerance:
			break
	return rest


func _displacement(rest: Vector2) -> Vector3:
	var sum := Vector3.ZERO
	if _shelter.has_coast or _shelter.has_zones:
		var gains := _gains(rest)
		for i in _active.size():
			sum += _active[i].displacement(rest) * gains[i]
		if _shelter.has_coast:
			sum += _surf_displacement(rest)
	else:
		for cascade in _active:
			sum += cascade.displacement(rest)
	return sum


# Returns the factor on each active cascade.
func _gains(rest: Vector2) -> PackedFloat64Array:
	var gains := PackedFloat64Array()
	gains.resize(_active.size())
	gains.fill(_shelter.zone_scale(rest))
	if _shelter.has_coast:
		var depth := _shelter.effective_depth(rest)
		var long_wave_gain := _surf.long_wave_gain(rest, depth)
		for i in _active.size():
			var shoaling := _shelter.shoaling(depth * _active[i].inverse_full_depth)
			gains[i] *= shoaling * lerpf(1, long_wave_gain, _active[i].long_wave_share)
	return gains
