@tool
extends RefCounted
## A spectrum pass and the four passes that transform it. See fft.glsl in Spindrift's source.

const TexturePass := preload("texture_pass.gd")

const FFT_SHADER := preload("../shaders/fft.gdshader")
const SIZE := 128
const SPECTRUM_SIZE := 65

var spectrum: TexturePass
## The last pass, which is the ancestor of the others.
var result: TexturePass

var _passes: Array[TexturePass] = []


## [param tiles] is how many transforms lie side by side, and how many rows of them there are.
func _init(spectrum_shader: Shader, tiles: Vector2i) -> void:
	spectrum = TexturePass.new(spectrum_shader, tiles * SPECTRUM_SIZE)
	_passes.append(spectrum)
	for i in 4:
		result = TexturePass.new(FFT_SHADER, tiles * Vector2i(SIZE, SPECTRUM_SIZE if i < 2 else SIZE))
		result.material.set_shader_parameter("fftPass", i)
		result.read_from(_passes[i], "fftInput")
		_passes.append(result)


func run() -> void:
	for each in _passes:
		each.run()
