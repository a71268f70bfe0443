@tool
class_name SpindriftBuoyancy
extends "ship_node.gd"
## Floats its parent [RigidBody3D] on a [SpindriftOcean], as one of the preset's ships or on spheres of your own.
##
## For a ship, put this node on the waterline amidships, with the bow towards -Z. When the game runs, it sets the
## body's mass, inertia, centre of mass and damping to those tuned in Spindrift.

const SphereOutlines := preload("sphere_outlines.gd")
const WaterForces := preload("water_forces.gd")

## A larger change of the ocean's time or force in one tick is a jump. The body is moved with the water across it.
const JUMP_SECONDS := 0.5
const JUMP_FORCE := 0.1
## The water counts as still when its time has not changed for this long.
const PAUSE_SECONDS := 0.25

## Spheres of your own, such as for a crate: each is a centre (x, y, z) and a radius (w), in metres. If there are any,
## [member ship] is ignored and the body keeps its own mass. A sphere carries up to 4,290 kg times its radius cubed.
@export var spheres: Array[Vector4] = []:
	set(value):
		spheres = value
		update_configuration_warnings()
## How quickly a body on your own spheres stops bobbing, as a fraction of the critical damping.
@export_range(0, 1, 0.01) var damping := 0.3
## Whether to draw the spheres while the game runs. Godot's editor always draws them.
@export var show_spheres := false

## The fraction of the spheres' volume that is under water, 0 to 1.
var immersion := 0.0

var _forces := WaterForces.new()
var _outlines: SphereOutlines
var _applied_hull: Hull
var _sea_time := NAN
var _sea_force := NAN
var _sea_waves: Part
var _seconds_at_sea_time := 0.0


func _enter_tree() -> void:
	_applied_hull = null


func _process(_delta: float) -> void:
	var shown := show_spheres or Engine.is_editor_hint()
	if shown and not _outlines:
		_outlines = SphereOutlines.new()
		add_child(_outlines, false, INTERNAL_MODE_BACK)
	if _outlines:
		_outlines.visible = shown
		_outlines.show_spheres(spheres if spheres or not hull() else hull().spheres)


func _physics_process(delta: float) -> void:
	var body := get_parent() as RigidBody3D
	if Engine.is_editor_hint() or not body or body.freeze or not ships_part():
		return
	if spheres.is_empty():
		_apply_hull(body, hull())
		_forces.use_hull(hull(), ships_part())
	else:
		_forces.use_spheres(spheres, damping, ships_part())
	var sea := current_ocean()
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	var jumped := _advance_clock(sea, delta)
	if jumped:
		_follow_jump(sea, state)
	_sample_water(sea, state)
	_forces.apply(state, delta)
	body.sleeping = false
	immersion = _forces.immersion


func _get_configuration_warnings() -> PackedStringArray:
	var body := get_parent() as RigidBody3D
	if not body:
		return ["Make this node a child of the RigidBody3D that it should float."]
	var warnings := _ship_warnings()
	if spheres.any(func(sphere: Vector4) -> bool: return sphere.w <= 0):
		warnings.append("A sphere has no radius. Set its w to the radius in metres.")
	elif spheres and ships_part():
		var density: float = ships_part().json["waterDensity"]
		var capacity := density * WaterForces.volume_of(spheres)
		if capacity <= body.mass:
			warnings.append("The body will sink: it has %.1f kg, and the spheres carry %.1f kg." % [body.mass, capacity])
	return warnings


func _apply_hull(body: RigidBody3D, ship_hull: Hull) -> void:
	if ship_hull == _applied_hull:
		return
	_applied_hull = ship_hull
	body.mass = ship_hull.mass
	body.inertia = (basis.orthonormalized() * ship_hull.inertia).abs()
	body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	body.center_of_mass = transform.orthonormalized() * ship_hull.centre_of_mass
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.linear_damp = 0
	body.angular_damp = 0


# Returns whether the sea has jumped. The first tick is a jump from a calm.
func _advance_clock(sea: SpindriftOcean, delta: float) -> bool:
	var waves := sea.package.part("waves")
	var smooth := absf(sea.time - _sea_time) < JUMP_SECONDS and absf(sea.force - _sea_force) < JUMP_FORCE
	var jumped := waves != _sea_waves or not smooth
	if _sea_waves == null:
		_forces.assume_calm(sea.global_position.y)
	_seconds_at_sea_time = _seconds_at_sea_time + delta if sea.time == _sea_time else 0.0
	_sea_time = sea.time
	_sea_force = sea.force
	_sea_waves = waves
	return jumped


# The ocean's time moves once a frame, so the water is extrapolated for further ticks in the same frame.
func _sample_water(sea: SpindriftOcean, state: PhysicsDirectBodyState3D) -> void:
	var frame := state.transform * transform.orthonormalized()
	_forces.sample_water(sea, state, frame, _seconds_at_sea_time, _seconds_at_sea_time < PAUSE_SECONDS)


func _follow_jump(sea: SpindriftOcean, state: PhysicsDirectBodyState3D) -> void:
	var old_level := _forces.water_level
	var old_normal := _forces.water_normal()
	_sample_water(sea, state)
	if _forces.reaches(old_level):
		var turn := Basis(Quaternion(old_normal, _forces.water_normal()))
		var rise := Vector3.UP * (_forces.water_level - old_level)
		state.transform = Transform3D(turn * state.transform.basis, state.transform.origin + rise)
