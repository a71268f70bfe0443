@tool
extends RefCounted
## Sums one cascade's waves on the CPU, as spectrum.glsl and fft.glsl do on the GPU. The three components of a vector
## go through the transform together. One object serves one thread.

const SIZE := 128
const MAX_WAVES := 32
const SPECTRUM_SIZE := 2 * MAX_WAVES + 1
## The result has this many texels for each of the FFT's, so that linear interpolation is good enough.
const UPSAMPLING := 2
const MAP_SIZE := UPSAMPLING * SIZE
## The result repeats this many of the FFT's texels beyond each edge, for the filter that enlarges it.
const BORDER := 4
const STRIDE := MAP_SIZE + 2 * UPSAMPLING * BORDER
## The index of the result's texel (0, 0).
const FIRST_TEXEL := UPSAMPLING * BORDER * (STRIDE + 1)

var _real := PackedVector3Array()
var _imaginary := PackedVector3Array()
var _reversed := PackedInt32Array()
var _cosines := PackedFloat64Array()
var _sines := PackedFloat64Array()


func _init() -> void:
	_real.resize(SIZE)
	_imaginary.resize(SIZE)
	for i in SIZE:
		_reversed.append((_reversed[i >> 1] >> 1) | ((i & 1) * (SIZE >> 1)) if i else 0)
		_cosines.append(cos(TAU * i / SIZE))
		_sines.append(sin(TAU * i / SIZE))


## Returns the displacement in metres. Texel (0, 0) is at the tile's corner. [param amplitudes] has an element for each
## wave, and [param phases] has its phase and frequency as x and y. [param crests] has the choppiness as y, and the
## crests' lean as x and z.
func displacement(
	amplitudes: PackedFloat32Array, phases: PackedVector4Array, crests: Vector3, time: float
) -> PackedVector3Array:
	# The result is real, so the rows of one half of the spectrum are enough.
	var real_rows: Array[PackedVector3Array] = []
	var imaginary_rows: Array[PackedVector3Array] = []
	for along_z in MAX_WAVES + 1:
		_load_row(amplitudes, phases, crests, time, along_z)
		_transform()
		real_rows.append(_real.duplicate())
		imaginary_rows.append(_imaginary.duplicate())

	# For the same reason one transform gives two columns.
	var map := PackedVector3Array()
	map.resize(SIZE * SIZE)
	for x in range(0, SIZE, 2):
		_clear()
		for along_z in MAX_WAVES + 1:
			var real := real_rows[along_z]
			var imaginary := imaginary_rows[along_z]
			_real[_reversed[along_z]] = real[x] - imaginary[x + 1]
			_imaginary[_reversed[along_z]] = imaginary[x] + real[x + 1]
			_real[_reversed[-along_z]] = real[x] + imaginary[x + 1]
			_imaginary[_reversed[-along_z]] = real[x + 1] - imaginary[x]
		_transform()
		for z in SIZE:
			map[z * SIZE + x] = _real[z]
			map[z * SIZE + x + 1] = _imaginary[z]
	return _enlarged(map)


func _clear() -> void:
	_real.fill(Vector3.ZERO)
	_imaginary.fill(Vector3.ZERO)


func _load_row(
	amplitudes: PackedFloat32Array, phases: PackedVector4Array, crests: Vector3, time: float, along_z: int
) -> void:
	# Enlarging an image moves its first texel by a fraction of a texel, and this shift takes that back.
	const SHIFT_TURNS := (0.5 - 0.5 / UPSAMPLING) / SIZE
	_clear()
	for along_x in range(-MAX_WAVES, MAX_WAVES + 1):
		var forward := (along_z + MAX_WAVES) * SPECTRUM_SIZE + along_x + MAX_WAVES
		var backward := SPECTRUM_SIZE * SPECTRUM_SIZE - 1 - forward
		if amplitudes[forward] + amplitudes[backward] > 0:
			var shift := SHIFT_TURNS * (along_x + along_z)
			var height := amplitudes[forward] * Vector2.from_angle(TAU * fmod(_turns(phases[forward], time) + shift, 1))
			height += amplitudes[backward] * Vector2.from_angle(TAU * fmod(shift - _turns(phases[backward], time), 1))
			height *= 0.5 * _filter_gain(along_x) * _filter_gain(along_z)
			var pinch := crests.y * Vector3(along_x, 0, along_z).normalized()
			var up := Vector3(crests.x, 1, crests.z)
			_real[_reversed[along_x]] = height.x * up - height.y * pinch
			_imaginary[_reversed[along_x]] = height.y * up + height.x * pinch


static func _turns(phase: Vector4, time: float) -> float:
	const BASE := 64.0
	var digit := floorf(time / BASE)
	return phase.x - phase.y * (time - BASE * digit) - phase.z * fposmod(digit, BASE) - phase.w * floorf(digit / BASE)


# Makes up for what linear interpolation takes from a wave.
static func _filter_gain(waves: int) -> float:
	return 1 + pow(PI * waves / MAP_SIZE, 2) / 3


# The radix-2 inverse FFT, in place. Its input is in bit-reversed order.
func _transform() -> void:
	var real := _real
	var imaginary := _imaginary
	var half := 1
	var twiddle_step := SIZE >> 1
	while half < SIZE:
		for offset in half:
			var cosine := _cosines[offset * twiddle_step]
			var sine := _sines[offset * twiddle_step]
			for even in range(offset, SIZE, 2 * half):
				var odd := even + half
				var turned_real := real[odd] * cosine - imaginary[odd] * sine
				var turned_imaginary := real[odd] * sine + imaginary[odd] * cosine
				real[odd] = real[even] - turned_real
				imaginary[odd] = imaginary[even] - turned_imaginary
				real[even] += turned_real
				imaginary[even] += turned_imaginary
		half <<= 1
		twiddle_step >>= 1


static func _enlarged(map: PackedVector3Array) -> PackedVector3Array:
	var tile := Image.create_from_data(SIZE, SIZE, false, Image.FORMAT_RGBF, map.to_byte_array())
	var bordered := Image.create_empty(SIZE + 2 * BORDER, SIZE + 2 * BORDER, false, Image.FORMAT_RGBF)
	for z: int in [-SIZE, 0, SIZE]:
		for x: int in [-SIZE, 0, SIZE]:
			bordered.blit_rect(tile, Rect2i(0, 0, SIZE, SIZE), Vector2i(x + BORDER, z + BORDER))
	bordered.resize(STRIDE, STRIDE, Image.INTERPOLATE_LANCZOS)
	return bordered.get_data().to_vector3_array()
