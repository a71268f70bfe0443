extends "check.gd"
## The water in a scene: it takes the scene's light, shadows and fog, and its mesh has no cracks and does not swim.

const SIZE := Vector2i(320, 180)
const WATER := Rect2i(100, 120, 120, 50)
const SETTLING_FRAMES := 4

var _camera: Camera3D
var _ocean: SpindriftOcean
var _sun: DirectionalLight3D
var _environment := Environment.new()


func draws() -> bool:
	return true


func run() -> void:
	_build_scene()
	await _check_mesh()
	await _check_lighting()
	await _check_dial()


func _build_scene() -> void:
	get_window().size = SIZE
	_camera = Camera3D.new()
	_sun = DirectionalLight3D.new()
	_ocean = add_ocean("empty-open-sea")
	_ocean.show_spindrift = false
	_ocean.show_rain = false
	_environment.background_mode = Environment.BG_COLOR
	_environment.background_color = Color.MAGENTA
	_environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_environment.ambient_light_color = Color(0.5, 0.5, 0.5)
	_environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	_camera.environment = _environment
	_sun.rotation_degrees.x = -70
	for node: Node3D in [_camera, _sun]:
		node.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		add_child(node)


func _check_mesh() -> void:
	_ocean.force = 11
	for height: float in [14, 120, 2000]:
		_camera.position = Vector3(317.3, height, -1201.9)
		_camera.rotation_degrees = Vector3(-20, 40, 0)
		var picture := await _picture()
		var horizon := _camera.unproject_position(_camera.position - 1e4 * _camera.global_basis.z * Vector3(1, 0, 1)).y
		var holes := 0
		for y in range(ceili(horizon) + 1, SIZE.y):
			for x in SIZE.x:
				var color := picture.get_pixel(x, y)
				holes += 1 if color.r - color.g > 0.3 else 0
		expect(holes == 0, "from %d m up, the background shows in %d pixels below the horizon" % [height, holes])

	# Every level of the mesh snaps at the origin.
	_ocean.force = 7
	_camera.position = Vector3(-0.0005, 8, -0.0005)
	var before := await _picture()
	_camera.position = Vector3(0.0005, 8, 0.0005)
	var change := _mean_difference(before, await _picture())
	expect(change < 0.5, "when every ring of the mesh snaps, the picture changes by %.2f levels" % change)


func _check_lighting() -> void:
	_ocean.force = 3
	_camera.position = Vector3(0, 10, 0)
	_camera.rotation_degrees = Vector3(-30, 0, 0)
	var lit := await _color()
	_sun.light_energy = 0
	var unlit := await _color()
	expect(lit.z > unlit.z + 10, "the scene's sun adds %.0f levels" % (lit.z - unlit.z))

	_sun.light_energy = 1
	_sun.shadow_enabled = true
	var roof := CSGBox3D.new()
	roof.size = Vector3(80, 1, 80)
	roof.position.y = 20
	add_child(roof)
	var shaded := await _color()
	expect(absf(shaded.z - unlit.z) < 3, "under a roof it adds %.0f" % (shaded.z - unlit.z))
	roof.free()
	_sun.shadow_enabled = false

	_environment.sky = Sky.new()
	var sky := ProceduralSkyMaterial.new()
	sky.sky_top_color = Color.RED
	sky.sky_horizon_color = Color.RED
	_environment.sky.sky_material = sky
	_environment.reflected_light_source = Environment.REFLECTION_SOURCE_SKY
	var reflecting := await _color()
	expect(reflecting.x > lit.x + 10, "a red sky adds %.0f levels of red" % (reflecting.x - lit.x))

	_environment.fog_enabled = true
	_environment.fog_light_color = Color.GREEN
	_environment.fog_density = 0.05
	var foggy := await _color()
	expect(foggy.y > lit.y + 50, "green fog adds %.0f levels of green" % (foggy.y - lit.y))
	_environment.fog_enabled = false


# The steps cross several rows of the package's tables.
func _check_dial() -> void:
	var changes: Array[float] = []
	var last: Image
	for step in 26:
		_ocean.force = 6.7 + 0.025 * step
		_ocean.time += 0.001
		var picture := await _picture(1 if last else 9)
		if last:
			changes.append(_mean_difference(last, picture))
		last = picture
	changes.sort()
	var ratio := changes[-1] / changes[changes.size() >> 1]
	expect(ratio < 1.5, "as the force rises evenly, the largest change of a frame is %.2f times the median" % ratio)


func _picture(settling := SETTLING_FRAMES) -> Image:
	await frames(settling - 1)
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _color() -> Vector3:
	return 255 * mean_color(await _picture(), WATER)


static func _mean_difference(first: Image, second: Image) -> float:
	return first.compute_image_metrics(second, true)["mean"]
