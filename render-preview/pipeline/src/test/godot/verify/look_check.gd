extends "check.gd"
## The demo's picture against `spindrift render`, from the same camera. Each pair is saved in the project's pictures folder.
## The environment variable VIEWS may list other views as JSON, and then each block's difference is printed.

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
	["empty-surf-beach", 3, "shore"],
	["empty-river-mouth", 4, "aerial"],
]

var _camera: Camera3D
var _ocean: SpindriftOcean


func draws() -> bool:
	return true


func run() -> void:
	_camera = Camera3D.new()
	_ocean = add_empty_demo(SIZE, _camera).get_node("Ocean")
	for view: Array in _views():
		await _compare.callv(view)


func _views() -> Array:
	return JSON.parse_string(OS.get_environment("VIEWS")) if OS.has_environment("VIEWS") else VIEWS


func _compare(preset: String, force: float, camera: String) -> void:
	const TIME := 20.0
	var title := "%s-%s-%s" % [preset, force, camera]
	var folder := ProjectSettings.globalize_path("res://pictures/")
	DirAccess.make_dir_recursive_absolute(folder)
	var file := folder + title + ".png"
	var size := "%dx%d" % [SIZE.x, SIZE.y]
	var render := ["render", preset_file(preset), "--size", size, "--force", force, "--time", TIME, "--camera", camera]
	var rendered := spindrift(render + ["-o", file])
	var pose: Dictionary = rendered["camera"]
	place_camera(_camera, pose)
	_ocean.package = load("res://oceans/%s.spindrift" % preset)
	_ocean.force = force
	_ocean.time = TIME
	await frames(SETTLING_FRAMES)
	var ours := get_viewport().get_texture().get_image()
	ours.convert(Image.FORMAT_RGB8)
	ours.save_png(folder + "%s-%s.png" % [title, RenderingServer.get_current_rendering_method()])
	var without_land := ours
	var grey_water := Image.create_empty(SIZE.x, SIZE.y, false, Image.FORMAT_RGB8)
	if _ocean.package.part("coast"):
		_ocean.show_land = false
		await frames(2)
		without_land = get_viewport().get_texture().get_image()
		_ocean.show_land = true
		spindrift(render + ["-o", folder + "depth.png", "--layer", "depth"])
		grey_water = Image.load_from_file(folder + "depth.png")
	var worst := _worst_block(ours, without_land, Image.load_from_file(file), grey_water)
	expect(worst < LIMIT_LEVELS, "%s: the worst block is off by %.1f levels" % [title, worst])


# The grid covers the picture below the horizon. Blocks in which either picture has land are left out.
# In the editor's depth view the water is grey, and only land has a hue.
func _worst_block(ours: Image, without_land: Image, theirs: Image, grey_water: Image) -> float:
	var level := _camera.global_basis.z * Vector3(-1, 0, -1)
	var horizon := clampi(ceili(_camera.unproject_position(_camera.position + level).y), 0, SIZE.y) if level.length() > 0.1 else 0
	var block := Vector2i(SIZE.x, SIZE.y - horizon) / BLOCKS
	var worst := 0.0
	for row in BLOCKS.y:
		var line := ""
		for column in BLOCKS.x:
			var region := Rect2i(block * Vector2i(column, row) + Vector2i(0, horizon), block)
			var in_depth_view := mean_color(grey_water, region)
			var editors_land := absf(in_depth_view.x - in_depth_view.z)
			if 255 * maxf(editors_land, mean_color(ours, region).distance_to(mean_color(without_land, region))) > 1:
				line += "  land"
				continue
			var difference := 255 * (mean_color(ours, region) - mean_color(theirs, region))
			worst = maxf(worst, difference.abs()[difference.abs().max_axis_index()])
			line += "%6.1f" % difference[difference.abs().max_axis_index()]
		if OS.has_environment("VIEWS"):
			print(line)
	return worst
