extends Node3D
## Connects the demo's parts, and changes the sea and its ship when another package is picked.

const OrbitCamera := preload("orbit_camera.gd")
const Overlay := preload("overlay.gd")
const Ship := preload("ship.gd")

## The name of each package's preset.
@export var titles: PackedStringArray
## The path of each package.
@export var packages: PackedStringArray
## The path of each package's ship.
@export var ship_scenes: PackedStringArray

@onready var _ocean: SpindriftOcean = $Ocean
@onready var _sun: DirectionalLight3D = $Sun
@onready var _ship: Ship = $Ship
@onready var _camera: OrbitCamera = $Camera
@onready var _overlay: Overlay = $Overlay


func _ready() -> void:
	# Compatibility adds a light with shadows in sRGB, which would brighten the water.
	_sun.shadow_enabled = RenderingServer.get_current_rendering_method() != "gl_compatibility"
	_camera.target = _ship
	_overlay.list_packages(titles)
	_overlay.package_picked.connect(show_package)


## Shows one of [member packages] at its saved force, with its own ship.
func show_package(index: int) -> void:
	_ocean.play_storm = false
	_ocean.package = load(packages[index])
	_ocean.force = _ocean.package.saved_force
	if is_instance_valid(_ship):
		_ship.free()
	var scene: PackedScene = load(ship_scenes[index])
	_ship = scene.instantiate()
	add_child(_ship)
	_camera.target = _ship
