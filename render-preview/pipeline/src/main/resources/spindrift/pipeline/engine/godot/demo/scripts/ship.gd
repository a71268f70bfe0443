extends RigidBody3D
## Sails the demo's ship to and fro on its route, until A or D steers it. Its child Buoyancy floats it.

## The rudder that is applied per radian off course.
const CORRECTION := 5.0

## How far it sails from its start before it turns back.
@export var route_metres := 1000.0
## Its speed at the start, in m/s.
@export var start_speed := 0.0

# The two ends of the route, with the next one first. It is empty once the player has steered.
var _waypoints: Array[Vector3] = []
var _course := Vector3.FORWARD

@onready var _buoyancy: SpindriftBuoyancy = $Buoyancy


func _ready() -> void:
	_course = -global_basis.z
	_waypoints = [global_position + route_metres * _course, global_position]
	linear_velocity = start_speed * _course
	_stain_paint()


func _physics_process(_delta: float) -> void:
	if _buoyancy.hull():
		var ahead := (global_basis.z * Vector3(-1, 0, -1)).normalized()
		_apply_wind(ahead)
		_steer(ahead)


## Returns the length of the waterline, in metres.
func length() -> float:
	return _buoyancy.hull().length if _buoyancy.hull() else 1.0


func _stain_paint() -> void:
	var ocean := _buoyancy.current_ocean()
	if ocean and ocean.is_drawn():
		var model: MeshInstance3D = $Model/Hull
		var paint: ShaderMaterial = model.material_override
		paint.set_shader_parameter("patchNoise", ocean.package.part("textures").textures()["patchNoise"])


func _apply_wind(ahead: Vector3) -> void:
	var ocean := _buoyancy.current_ocean()
	var by_force := _buoyancy.ships_part().table("byForce")
	var by_angle := _buoyancy.ships_part().table("byWindAngle")
	var downwind := ocean.downwind()
	var strength: float = by_force.value("drive", by_force.row_at(ocean.force))
	var drive: float = by_angle.value("drive", by_angle.row_at(rad_to_deg(ahead.angle_to(-downwind))))
	var starboard := ahead.cross(Vector3.UP)
	# A ship that heels spills the wind.
	var newtons := _buoyancy.hull().sail_drive * strength * pow(maxf(global_basis.y.y, 0), 2)
	apply_force(newtons * (drive * ahead + downwind.dot(starboard) * starboard), global_basis * _buoyancy.hull().sail_centre)


func _steer(ahead: Vector3) -> void:
	var hull := _buoyancy.hull()
	var to_port := float(Input.is_physical_key_pressed(KEY_A)) - float(Input.is_physical_key_pressed(KEY_D))
	if to_port != 0:
		_waypoints.clear()
		_course = ahead.rotated(Vector3.UP, angular_velocity.y / hull.rudder_response)
	else:
		_follow_route()
		to_port = tanh(CORRECTION * ahead.signed_angle_to(_course, Vector3.UP))
	apply_torque(Vector3.UP * hull.inertia.y * hull.rudder_response * (to_port * hull.turn_rate - angular_velocity.y))


func _follow_route() -> void:
	if _waypoints:
		_course = (_waypoints[0] - global_position) * Vector3(1, 0, 1)
		if _course.length() < length():
			_waypoints.reverse()
