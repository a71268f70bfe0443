extends SceneTree
## Times a frame of water alone, as `spindrift bench --only water` does for the editor.
## `bin/verify-godot benchmark` starts it.

const Check := preload("check.gd")

const SIZE := Vector2i(1280, 720)
const PRESET := "empty-open-sea"
const FORCE := 7.0
const WARM_UP_FRAMES := 15
const FRAMES := 21


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var check := Check.new()
	var camera := Camera3D.new()
	root.add_child(check)
	root.msaa_3d = Viewport.MSAA_DISABLED
	var demo := check.add_empty_demo(SIZE, camera)
	var ocean: SpindriftOcean = demo.get_node("Ocean")
	var sun: DirectionalLight3D = demo.get_node("Sun")
	sun.shadow_enabled = false
	ocean.package = load("res://oceans/%s.spindrift" % PRESET)
	ocean.force = FORCE
	var thumbnail := ProjectSettings.globalize_path("user://benchmark.png")
	var pose: Dictionary = Check.spindrift(["render", Check.preset_file(PRESET), "-o", thumbnail, "--size", "64x36", "--force", FORCE])["camera"]
	Check.place_camera(camera, pose)
	var times: Array[int] = []
	for frame in WARM_UP_FRAMES + FRAMES:
		var start := Time.get_ticks_usec()
		ocean.time += 1 / 60.0
		await process_frame
		times.append(Time.get_ticks_usec() - start)
	times = times.slice(WARM_UP_FRAMES)
	times.sort()
	print("%s, %d x %d: %.1f ms a frame (median)" % [RenderingServer.get_current_rendering_method(), SIZE.x, SIZE.y, times[FRAMES >> 1] / 1e3])
	check.free()
	quit()
