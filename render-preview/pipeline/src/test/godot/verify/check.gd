extends Node
## What the checks share. The environment variable SPINDRIFT is the command that gives the editor's answers.

## A point among the breakers of the preset "empty-surf-beach".
const SURF_ZONE := Vector3(20, 0, 400)

var failures := 0


## A check that draws runs in each renderer, and any other on a dedicated server.
func draws() -> bool:
	return false


func runs_here() -> bool:
	return draws() == (DisplayServer.get_name() != "headless")


func run() -> void:
	await frames(1)


func expect(holds: bool, what: String) -> void:
	print("  ok      " if holds else "  FAILED  ", what)
	failures += 0 if holds else 1


func frames(count: int) -> void:
	for i in count:
		await get_tree().process_frame


## Returns a paused ocean, which is a child of this check.
func add_ocean(preset: String) -> SpindriftOcean:
	var ocean := SpindriftOcean.new()
	ocean.package = load("res://oceans/%s.spindrift" % preset)
	ocean.playing = false
	add_child(ocean)
	return ocean


## Returns the demo scene with no ship and no controls, paused, and seen through another camera.
func add_empty_demo(size: Vector2i, camera: Camera3D) -> Node3D:
	get_window().size = size
	var scene: PackedScene = load("res://demo.tscn")
	var demo: Node3D = scene.instantiate()
	add_child(demo)
	for part: String in ["Ship", "Overlay", "Camera"]:
		demo.get_node(part).free()
	demo.set_process(false)
	var ocean: SpindriftOcean = demo.get_node("Ocean")
	ocean.playing = false
	camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	camera.near = 0.3
	add_child(camera)
	camera.make_current()
	return demo


## Gives a camera the pose that `spindrift render --json` reports.
static func place_camera(camera: Camera3D, pose: Dictionary) -> void:
	var position: PackedFloat64Array = pose["position"]
	var rotation: PackedFloat64Array = pose["rotation"]
	camera.position = Vector3(position[0], position[1], position[2])
	camera.quaternion = Quaternion(rotation[0], rotation[1], rotation[2], rotation[3]).normalized()
	camera.fov = pose["fieldOfView"]


## Returns the path of a preset in the project's presets folder.
static func preset_file(preset: String) -> String:
	return ProjectSettings.globalize_path("res://presets/%s.json" % preset)


## Runs a command of Spindrift with --json, and returns its output.
static func spindrift(arguments: Array, input := "") -> Dictionary:
	var words: Array = [OS.get_environment("SPINDRIFT")] + arguments + ["--json"]
	var command := " ".join(words.map(func(word: Variant) -> String: return "'%s'" % word))
	var script := FileAccess.create_temp(FileAccess.WRITE, "spindrift", "sh")
	# bin/godot points these variables at Godot's own drivers and their cache, which are not the system's.
	script.store_string("unset LIBGL_DRIVERS_PATH MESA_SHADER_CACHE_DIR\n%s <<END\n%sEND\n" % [command, input])
	script.flush()
	var output: Array[String] = []
	OS.execute("sh", [script.get_path_absolute()], output)
	return JSON.parse_string(output[0])


## Returns the editor's heights at some points. A force that is NAN leaves it to the preset's storm.
static func probe(preset: String, force: float, time: float, points: PackedVector3Array) -> PackedFloat64Array:
	var lines := ""
	for point in points:
		lines += "%f,%f\n" % [point.x, point.z]
	var dial := [] if is_nan(force) else ["--force", force]
	return spindrift(["probe", preset_file(preset), "--time", time] + dial, lines)["heights"]


## Returns the same scattered points each time, in a square around a centre.
static func scattered(count: int, metres: float, centre := Vector3.ZERO) -> PackedVector3Array:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var points := PackedVector3Array()
	for i in count:
		points.append(centre + metres * Vector3(random.randf() - 0.5, 0, random.randf() - 0.5))
	return points


## Returns the RMS difference of two lists of heights, as a percentage of the significant height of the second.
static func error_percent(found: PackedFloat64Array, expected: PackedFloat64Array) -> float:
	const MIN_HEIGHT := 0.02
	var error := 0.0
	var variance := 0.0
	for i in expected.size():
		error += pow(found[i] - expected[i], 2) / expected.size()
		variance += pow(expected[i], 2) / expected.size()
	return 100 * sqrt(error) / maxf(4 * sqrt(variance), MIN_HEIGHT)


static func mean_color(image: Image, region: Rect2i) -> Vector3:
	var sum := Vector3.ZERO
	for y in range(region.position.y, region.end.y):
		for x in range(region.position.x, region.end.x):
			var color := image.get_pixel(x, y)
			sum += Vector3(color.r, color.g, color.b)
	return sum / region.get_area()
