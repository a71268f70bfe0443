extends Camera3D
## Follows a ship. Dragging orbits it, and the wheel or a pinch zooms. It takes input only while it is the current camera.

const Ship := preload("ship.gd")

const DEGREES_PER_PIXEL := 0.3
const ZOOM_PER_STEP := 1.12
const MIN_PITCH := -89.0
const MAX_PITCH := 10.0
const MIN_DISTANCE := 0.7
const MAX_DISTANCE := 60.0
## The point that is looked at is this many ship lengths above the water.
const FOCUS_HEIGHT := 0.25
## How quickly that point follows the ship's heave, per second.
const HEAVE_RESPONSE := 0.7
const CLEARANCE_METRES := 1.5

## The camera stays above this ocean's waves.
@export var ocean: SpindriftOcean
## The compass direction that it looks in.
@export_range(0, 360, 1, "degrees") var bearing := 0.0
## Its angle above the horizon.
@export_range(MIN_PITCH, MAX_PITCH, 1, "degrees") var pitch := -10.0
## Its distance, in ship lengths.
@export_range(MIN_DISTANCE, MAX_DISTANCE, 0.1) var distance := 2.8

var target: Ship

var _heave := 0.0


func _process(delta: float) -> void:
	if not is_instance_valid(target):
		return
	var focus := target.get_global_transform_interpolated().origin
	var length := target.length()
	_heave = lerpf(_heave, focus.y, minf(HEAVE_RESPONSE * delta, 1))
	focus.y = _heave + FOCUS_HEIGHT * length
	var view := Basis.from_euler(Vector3(deg_to_rad(pitch), -deg_to_rad(bearing), 0))
	var eye := focus + view.z * distance * length
	eye.y = maxf(eye.y, ocean.height_at(eye) + CLEARANCE_METRES)
	global_transform = Transform3D(view, eye)


func _unhandled_input(event: InputEvent) -> void:
	if not current:
		return
	var motion := event as InputEventMouseMotion
	var button := event as InputEventMouseButton
	if motion and motion.button_mask != 0:
		bearing = fposmod(bearing + DEGREES_PER_PIXEL * motion.relative.x, 360)
		pitch = clampf(pitch - DEGREES_PER_PIXEL * motion.relative.y, MIN_PITCH, MAX_PITCH)
	elif button and button.pressed and button.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		_zoom(ZOOM_PER_STEP if button.button_index == MOUSE_BUTTON_WHEEL_DOWN else 1 / ZOOM_PER_STEP)
	elif event is InputEventPanGesture:
		_zoom(pow(ZOOM_PER_STEP, (event as InputEventPanGesture).delta.y))
	elif event is InputEventMagnifyGesture:
		_zoom(1 / (event as InputEventMagnifyGesture).factor)


func _zoom(factor: float) -> void:
	distance = clampf(distance * factor, MIN_DISTANCE, MAX_DISTANCE)
