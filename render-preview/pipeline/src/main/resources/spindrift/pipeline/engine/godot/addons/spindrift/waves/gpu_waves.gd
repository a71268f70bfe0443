@tool
extends Node
## Computes the waves and their foam on the GPU, into the atlas that the water's material reads.

const GpuFft := preload("gpu_fft.gd")
const Part := preload("../package/part.gd")
const TexturePass := preload("texture_pass.gd")
const Uniforms := preload("../uniforms.gd")

const CASCADES := 5
const TILES := Vector2i(CASCADES, 2)
const COARSE_SIZE := 16
const ATLAS_CELL := Vector2i(196, 142)
const PAST_CREST_ROWS := 8
const PAST_STEPS_PER_FRAME := 4 * PAST_CREST_ROWS

var _fft := GpuFft.new(preload("../shaders/spectrum.gdshader"), TILES)
var _past_crests := GpuFft.new(preload("../shaders/past_crests.gdshader"), Vector2i(CASCADES, PAST_CREST_ROWS))
# These two take turns, and each reads the other. The first is the one that ran last.
var _foam: Array[TexturePass] = []
var _coarse := TexturePass.new(preload("../shaders/coarse_copy.gdshader"), TILES * COARSE_SIZE)
var _atlas := TexturePass.new(preload("../shaders/atlas.gdshader"), TILES * ATLAS_CELL)

var _waves: Part
var _frames: Dictionary[Image, Texture2D] = {}
var _force := NAN
var _time := NAN
var _foam_decay := 0.0
var _foam_steps := 0.0
# The first of the earlier times whose crests are still to be added to the foam.
var _next_past_step := 1


func _init() -> void:
	for i in 2:
		_foam.append(TexturePass.new(preload("../shaders/foam.gdshader"), Vector2i(CASCADES, 1) * GpuFft.SIZE))
		_foam[i].read_from(_fft.result, "fftResult")
		_foam[i].read_from(_past_crests.result, "pastCrests")
	_foam[1].read_from(_foam[0], "previousFoam")
	_coarse.read_from(_foam[1], "currentFoam")
	_foam[0].read_from(_foam[1], "previousFoam")
	_coarse.read_from(_fft.result, "fftResult")
	_atlas.read_from(_fft.result, "fftResult")
	_atlas.read_from(_coarse, "coarseCopy")
	add_child(_atlas)


func atlas() -> Texture2D:
	return _atlas.get_texture()


## Prepares the next frame. Call it once for each frame that is drawn. After a jump the foam starts afresh.
func update(waves: Part, force: float, time: float, jumped: bool) -> void:
	var elapsed := time - _time
	var new_sea := waves != _waves or force != _force
	if new_sea:
		_set_sea(waves, force)
	if jumped:
		_next_past_step = 1
	var warming_up := _next_past_step <= _foam_steps
	if not (new_sea or warming_up or elapsed != 0):
		return
	_time = time
	_foam.reverse()
	var frame := {
		"timeDigits": _digits(time),
		"firstPastStep": _next_past_step if warming_up else 0,
		"foamFade": 0.0 if jumped else exp(-_foam_decay * elapsed),
		"currentFoam": _foam[0].get_texture(),
	}
	_apply(frame)
	_fft.run()
	_foam[0].run()
	_coarse.run()
	_atlas.run()
	if warming_up:
		_past_crests.run()
	_next_past_step = _next_past_step + PAST_STEPS_PER_FRAME if warming_up else Vector2i.MAX.x


func _set_sea(waves: Part, force: float) -> void:
	if waves != _waves:
		_frames.clear()
	_waves = waves
	_force = force
	var table := waves.table("byForce")
	var row := table.row_at(force)
	var blend := row - floorf(row)
	var values := table.sample(force)
	var before: Array = table.value("rmsHeights", floorf(row))
	var after: Array = table.value("rmsHeights", ceilf(row))
	var phase_frame: int = values["phaseFrame"]
	values["weightsBefore"] = before.map(func(height: float) -> float: return height * (1 - blend))
	values["weightsAfter"] = after.map(func(height: float) -> float: return height * blend)
	values["amplitudesBefore"] = _texture(waves.images("amplitudes")[floori(row)])
	values["amplitudesAfter"] = _texture(waves.images("amplitudes")[ceili(row)])
	values["phases"] = _texture(waves.images("phases")[phase_frame])
	_apply(values)
	var steps: Array = values["foamSteps"]
	_foam_steps = steps.max()
	_foam_decay = values["foamDecay"]


func _apply(values: Dictionary) -> void:
	for each: TexturePass in [_fft.spectrum, _past_crests.spectrum, _foam[0], _foam[1], _coarse, _atlas]:
		Uniforms.apply(each.material, values)


func _texture(image: Image) -> Texture2D:
	if not _frames.has(image):
		_frames[image] = ImageTexture.create_from_image(image)
	return _frames[image]


# A shader's float cannot hold a wave's phase after hours, so it gets the time in three digits.
func _digits(time: float) -> Vector3:
	var base: float = _waves.json["timeBase"]
	return Vector3(fposmod(time, base), fposmod(floorf(time / base), base), floorf(time / (base * base)))
