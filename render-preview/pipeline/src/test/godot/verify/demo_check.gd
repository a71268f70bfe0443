extends "check.gd"
## The demo project plays: its ship floats, sails and leaves a wake, and its controls work. Its picture is saved in the
## project's pictures folder.

const SIZE := Vector2i(640, 360)
const SAILING_SECONDS := 12.0
const SETTLING_FRAMES := 3

var _demo: Node3D
var _ocean: SpindriftOcean
var _ship: RigidBody3D


func draws() -> bool:
	return true


func run() -> void:
	get_window().size = SIZE
	var scene: PackedScene = load("res://demo.tscn")
	_demo = scene.instantiate()
	add_child(_demo)
	_ocean = _demo.get_node("Ocean")
	_ship = _demo.get_node("Ship")
	expect(_demo.find_children("*", "SpindriftOcean").size() == 1, "the demo has one ocean")
	expect(is_equal_approx(_ocean.force, _ocean.package.saved_force), "it starts at the saved force")
	await _check_slider()
	await _check_sailing()
	await _check_wake()
	await _check_packages()


func _check_slider() -> void:
	var slider: HSlider = _demo.get_node("%Force")
	var label: Label = _demo.get_node("%ForceName")
	_ocean.force = 7.123
	await frames(2)
	expect(absf(slider.value - 7.123) <= slider.step and _ocean.force == 7.123, "the slider follows a script's force")
	slider.value = 5
	await frames(2)
	expect(_ocean.force == 5 and label.text.contains("Fresh breeze"), "the slider sets the force: " + label.text)


# Nothing is drawn meanwhile, because drawing in software is slow.
func _check_sailing() -> void:
	var start := _ship.global_position
	var until := _ocean.time + SAILING_SECONDS
	var worst_gap := 0.0
	var worst_tilt := 0.0
	RenderingServer.render_loop_enabled = false
	while _ocean.time < until:
		await frames(1)
		worst_gap = maxf(worst_gap, absf(_ship.global_position.y - _ocean.height_at(_ship.global_position)))
		worst_tilt = maxf(worst_tilt, rad_to_deg(_ship.global_basis.y.angle_to(Vector3.UP)))
	RenderingServer.render_loop_enabled = true
	var speed := start.distance_to(_ship.global_position) / SAILING_SECONDS
	expect(worst_gap < 1.5, "the waterline stays within %.2f m of the water" % worst_gap)
	expect(worst_tilt < 20, "the ship tilts by at most %.1f degrees" % worst_tilt)
	expect(speed > 2, "it sails at %.1f m/s" % speed)
	await frames(SETTLING_FRAMES)
	_save(_picture(), "demo")


func _check_wake() -> void:
	var wake: SpindriftWake = _ship.get_node("Wake")
	var overlay: CanvasLayer = _demo.get_node("Overlay")
	var astern := _ship.global_position + 32 * _ship.global_basis.z
	var camera := Camera3D.new()
	add_child(camera)
	camera.look_at_from_position(astern + 45 * Vector3.UP, astern, _ship.global_basis.x)
	camera.make_current()
	var placed := camera.transform
	overlay.visible = false
	_ocean.playing = false
	_ship.freeze = true
	await frames(SETTLING_FRAMES)
	var with_wake := _picture()
	_save(with_wake, "wake")
	wake.visible = false
	await frames(SETTLING_FRAMES)
	var without := _picture()
	var behind := _difference(with_wake, without, SIZE / 2)
	var aside := _difference(with_wake, without, Vector2i(SIZE.x >> 1, 12))
	expect(behind > 8 and aside < 2, "the wake changes the water astern by %.1f levels, and aside by %.1f" % [behind, aside])
	expect(_ocean.water_material().get_shader_parameter("wakeMap") == null, "with no wake, there is no map")
	expect(camera.current and camera.transform == placed, "another camera is left alone")
	camera.free()


func _check_packages() -> void:
	var list: OptionButton = _demo.get_node("%Packages")
	var last := list.item_count - 1
	list.item_selected.emit(last)
	await frames(SETTLING_FRAMES)
	expect(_ocean.package.title == list.get_item_text(last), "the list picks the package " + _ocean.package.title)
	expect(_demo.find_children("*", "RigidBody3D", false, false).size() == 1, "one ship sails on it")


func _picture() -> Image:
	return get_viewport().get_texture().get_image()


static func _save(image: Image, title: String) -> void:
	DirAccess.make_dir_recursive_absolute("res://pictures")
	image.save_png("res://pictures/%s-%s.png" % [title, RenderingServer.get_current_rendering_method()])


# Returns the mean difference in a small square, in levels of 255.
static func _difference(first: Image, second: Image, centre: Vector2i) -> float:
	const HALF := 12
	var sum := 0.0
	for y in range(centre.y - HALF, centre.y + HALF):
		for x in range(centre.x - HALF, centre.x + HALF):
			sum += absf(first.get_pixel(x, y).get_luminance() - second.get_pixel(x, y).get_luminance())
	return 255 * sum / (4 * HALF * HALF)
