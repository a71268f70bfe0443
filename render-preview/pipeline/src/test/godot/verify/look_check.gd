extends "check.gd"
## Godot's picture against `spindrift render`, from the same camera. Each pair is saved in the project's pictures folder.

const SIZE := Vector2i(640, 360)
const BLOCKS := Vector2i(8, 4)
const LIMIT_LEVELS := 10.0
const SETTLING_FRAMES := 9

const VIEWS: Array[Array] = [
	["empty-open-sea", 1, "orbit"],
	["empty-open-sea", 5, "orbit"],
	["empty-open-sea", 8, "fixed"],
	["empty-open-sea", 10, "aerial"],
	["empty-open-sea", 12, "orbit"],
	["empty-sunset-swell", 3, "orbit"],
	["empty-tropical-lagoon", 3, "shore"],
	["empty-river-mouth", 4, "aerial"],
]

var _camera := Camera3D.new()
var _ocean: SpindriftOcean


func draws() -> bool:
	return true


func run() -> void:
	_build_scene()
	var views: Array = JSON.parse_string(OS.get_environment("VIEWS")) if OS.has_environment("VIEWS") else VIEWS
	for view: Array in views:
		await _compare.callv(view)


func _build_scene() -> void:
	get_window().size = SIZE
	_ocean = add_ocean("empty-open-sea")
	var sky := SpindriftSky.new()
	sky.ocean = _ocean
	sky.sun = DirectionalLight3D.new()
	sky.world_environment = WorldEnvironment.new()
	sky.world_environment.environment = Environment.new()
	_camera.near = 0.3
	_camera.far = 20000
	for node: Node in [_camera, sky.sun, sky.world_environment, sky]:
		add_child(node)


func _compare(preset: String, force: float, camera: String) -> void:
	const TIME := 20.0
	var title := "%s-%s-%s" % [preset, force, camera]
	var folder := ProjectSettings.globalize_path("res://pictures/")
	DirAccess.make_dir_recursive_absolute(folder)
	var file := folder + title + ".png"
	var size := "%dx%d" % [SIZE.x, SIZE.y]
	var rendered := spindrift(["render", preset_file(preset), "-o", file, "--size", size, "--force", force, "--time", TIME, "--camera", camera])
	var pose: Dictionary = rendered["camera"]
	_place_camera(pose)
	_ocean.package = load("res://oceans/%s.spindrift" % preset)
	_ocean.force = force
	_ocean.time = TIME
	await frames(SETTLING_FRAMES)
	var ours := get_viewport().get_texture().get_image()
	ours.convert(Image.FORMAT_RGB8)
	ours.save_png(folder + "%s-%s.png" % [title, RenderingServer.get_current_rendering_method()])
	var worst := _worst_block(ours, Image.load_from_file(file))
	expect(worst < LIMIT_LEVELS, "%s: the worst block is off by %.1f levels" % [title, worst])


func _place_camera(pose: Dictionary) -> void:
	var position: PackedFloat64Array = pose["position"]
	var rotation: PackedFloat64Array = pose["rotation"]
	_camera.position = Vector3(position[0], position[1], position[2])
	_camera.quaternion = Quaternion(rotation[0], rotation[1], rotation[2], rotation[3]).normalized()
	_camera.fov = pose["fieldOfView"]


# The grid covers the picture below the horizon.
func _worst_block(ours: Image, theirs: Image) -> float:
	var level := _camera.global_basis.z * Vector3(-1, 0, -1)
	var horizon := clampi(ceili(_camera.unproject_position(_camera.position + level).y), 0, SIZE.y) if level.length() > 0.1 else 0
	var block := Vector2i(SIZE.x, SIZE.y - horizon) / BLOCKS
	var worst := 0.0
	for row in BLOCKS.y:
		var line := ""
		for column in BLOCKS.x:
			var region := Rect2i(block * Vector2i(column, row) + Vector2i(0, horizon), block)
			var difference := 255 * (_mean(ours, region) - _mean(theirs, region))
			worst = maxf(worst, difference.abs()[difference.abs().max_axis_index()])
			line += "%6.1f" % difference[difference.abs().max_axis_index()]
		if OS.has_environment("VIEWS"):
			print(line)
	return worst


static func _mean(image: Image, region: Rect2i) -> Vector3:
	var sum := Vector3.ZERO
	for y in range(region.position.y, region.end.y):
		for x in range(region.position.x, region.end.x):
			var color := image.get_pixel(x, y)
			sum += Vector3(color.r, color.g, color.b)
	return sum / region.get_area()
