@tool
extends RefCounted
## The buoyancy of a body's spheres and the drag of its hull, as the editor applies them.

const Hull := preload("hull.gd")
const Part := preload("../package/part.gd")

## Buoyancy gives a very light body at most this many times the acceleration of gravity.
const MAX_LIFT := 8.0
## The slope along a sphere's path through the water is measured over this time.
const LOOK_AHEAD_SECONDS := 0.1
## Drag takes at most this fraction of a point's speed in one tick, so it cannot throw a light hull back.
const MAX_DRAG_PER_TICK := 0.05
## A drag point at the surface is this wet, and is wholly wet a little deeper.
const WETNESS_AT_SURFACE := 0.7
## As a fraction of the weight.
const MAX_WAVE_MAKING := 0.3
## A half-submerged sphere bobs at the square root of this number times gravity over its radius, in rad/s.
const SPHERE_STIFFNESS := 1.5
## The fraction of the damping that acts sideways on spheres with no hull.
const SIDEWAYS_DAMPING := 0.5

## The mean height of the water at the spheres.
var water_level := 0.0
## The fraction of the spheres' volume that is under water.
var immersion := 0.0

var _spheres: Array[Vector4]
var _hull: Hull
var _damping := 0.0
var _constants: Dictionary

var _frame: Transform3D
var _slope := Vector3.ZERO
var _mean_flow := Vector3.ZERO
var _centres := PackedVector3Array()
var _heights := PackedFloat64Array()
var _rise_speeds := PackedFloat64Array()
var _flows := PackedVector3Array()


static func volume_of(spheres: Array[Vector4]) -> float:
	var volume := 0.0
	for sphere in spheres:
		volume += _immersed_volume(sphere.w, sphere.w)
	return volume


func use_hull(hull: Hull, part: Part) -> void:
	_hull = hull
	_spheres = hull.spheres
	_constants = part.json


func use_spheres(spheres: Array[Vector4], damping: float, part: Part) -> void:
	_hull = null
	_spheres = spheres
	_damping = damping
	_constants = part.json


func assume_calm(level: float) -> void:
	water_level = level
	_slope = Vector3.ZERO


## Returns the normal of the plane that fits the water under a hull.
func water_normal() -> Vector3:
	return (Vector3.UP - _slope).normalized()


## Returns whether any sphere is within its diameter of a height.
func reaches(level: float) -> bool:
	for i in _centres.size():
		if absf(_centres[i].y - level) < 2 * _spheres[i].w:
			return true
	return false


## Samples the water at the spheres, which are in [param frame], as it will be in [param seconds].
func sample_water(
	ocean: SpindriftOcean, state: PhysicsDirectBodyState3D, frame: Transform3D, seconds: float, moving: bool
) -> void:
	var count := _spheres.size()
	_frame = frame
	_centres.resize(count)
	_heights.resize(count)
	_rise_speeds.resize(count)
	_flows.resize(count)
	water_level = 0
	_mean_flow = Vector3.ZERO
	for i in count:
		var centre := frame * Vector3(_spheres[i].x, _spheres[i].y, _spheres[i].z)
		var radius := _spheres[i].w
		var height := ocean.height_at(centre, radius)
		var flow := ocean.velocity_at(centre, radius) if moving else Vector3.ZERO
		var ahead := centre + (_velocity_at(state, centre) - flow) * LOOK_AHEAD_SECONDS
		_centres[i] = centre
		_heights[i] = height + flow.y * seconds
		_rise_speeds[i] = flow.y + (ocean.height_at(ahead, radius) - height) / LOOK_AHEAD_SECONDS
		_flows[i] = flow
		water_level += _heights[i] / count
		_mean_flow += flow / count
	_slope = _fitted_slope() if _hull else Vector3.ZERO


## Applies the forces of the water last sampled, for one tick.
func apply(state: PhysicsDirectBodyState3D, delta: float) -> void:
	_apply_lift(state)
	if _hull:
		var aft := _frame.basis.z
		state.apply_torque(-_hull.roll_damping * state.angular_velocity.dot(aft) * aft)
		_apply_drag(state, delta)
		_apply_wave_making(state)


static func _immersed_volume(radius: float, water_over_centre: float) -> float:
	var depth := maxf(0, minf(water_over_centre + radius, 2 * radius))
	return PI * depth * depth * (radius - depth / 3)


static func _velocity_at(state: PhysicsDirectBodyState3D, point: Vector3) -> Vector3:
	return state.get_velocity_at_local_position(point - state.transform.origin)


func _forward() -> Vector3:
	return (_frame.basis.z * Vector3(-1, 0, -1)).normalized()


# Fits a plane to the water at the spheres, along the ship and across it.
func _fitted_slope() -> Vector3:
	var middle := 0.0
	for sphere in _spheres:
		middle += sphere.z / _spheres.size()
	var moments := Vector2.ZERO
	var spread := Vector2(1e-6, 1e-6)
	for i in _spheres.size():
		var arm := Vector2(_spheres[i].x, _spheres[i].z - middle)
		moments += (_heights[i] - water_level) * arm
		spread += arm * arm
	var max_slope: float = _constants["maxSlope"]
	var slope := (moments / spread).limit_length(max_slope)
	return slope.x * _forward().cross(Vector3.UP) - slope.y * _forward()


# Pressure acts along the surface's normal, so a ship slides down a wave.
func _apply_lift(state: PhysicsDirectBodyState3D) -> void:
	var density: float = _constants["waterDensity"]
	var gravity := state.total_gravity.length()
	var max_mass := MAX_LIFT / (state.inverse_mass * _spheres.size())
	var displaced := 0.0
	for i in _spheres.size():
		var radius := _spheres[i].w
		var volume := _immersed_volume(radius, _heights[i] - _centres[i].y)
		if volume <= 0 or gravity == 0:
			continue
		displaced += volume
		var velocity := _velocity_at(state, _centres[i])
		var damping := _hull.sinking_damping if _hull else 2 * _damping * sqrt(SPHERE_STIFFNESS / (gravity * radius))
		var lift := -_slope if _hull else SIDEWAYS_DAMPING * damping * (_flows[i] - velocity)
		# Water can slow a rising sphere, but cannot pull it down.
		lift.y = maxf(0, 1 + damping * (_rise_speeds[i] - velocity.y))
		state.apply_force(lift * gravity * minf(density * volume, max_mass), _centres[i] - state.transform.origin)
	immersion = displaced / volume_of(_spheres) if displaced > 0 else 0.0


func _apply_drag(state: PhysicsDirectBodyState3D, delta: float) -> void:
	var density: float = _constants["waterDensity"]
	var friction: float = _constants["friction"]
	var side_pressure: float = _constants["sidePressure"]
	var keel_pressure: float = _constants["keelPressure"]
	for point in _hull.drag_points:
		var position := _frame * point.position
		var normal := _frame.basis * point.normal
		var wetness := clampf(WETNESS_AT_SURFACE + (_heights[point.sphere] - position.y) / _hull.draught, 0, 1)
		var motion := _velocity_at(state, position) - _flows[point.sphere]
		var speed := motion.length()
		var direction := motion.normalized()
		var cosine := normal.dot(direction)
		# A side that moves away from the water has no pressure. The keel is wet on both sides.
		var coefficient := keel_pressure * cosine if point.keel else side_pressure * pow(maxf(cosine, 0), 3)
		var newtons := -0.5 * density * speed * speed * point.area * wetness * (coefficient * normal + friction * direction)
		newtons = _frame.basis * (newtons * _frame.basis * Vector3(_hull.side_drag, 1, _hull.forward_drag))
		var limit := MAX_DRAG_PER_TICK * _hull.mass * speed / delta
		state.apply_force(newtons.limit_length(limit), position - state.transform.origin)


func _apply_wave_making(state: PhysicsDirectBodyState3D) -> void:
	var at_hull_speed: float = _constants["waveMaking"]
	var speed_ratio := (state.linear_velocity - _mean_flow).dot(_forward()) / _hull.hull_speed
	var resistance := minf(_hull.forward_drag * at_hull_speed * pow(speed_ratio, 4), MAX_WAVE_MAKING) if immersion > 0 else 0.0
	state.apply_central_force(-signf(speed_ratio) * resistance * _hull.mass * state.total_gravity.length() * _forward())
