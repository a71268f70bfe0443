@tool
extends RefCounted
## One cascade's displacement at one force and time. A worker thread computes it.

const CpuFft := preload("cpu_fft.gd")
const Part := preload("../package/part.gd")

const WAVE_COUNT := CpuFft.SPECTRUM_SIZE * CpuFft.SPECTRUM_SIZE

var force: float
var rms_height: float

var _map: PackedVector3Array
var _task: int
var _pending := true


func _init(waves: Part, cascade: int, at_force: float, time: float) -> void:
	var table := waves.table("byForce")
	var row := table.row_at(at_force)
	var blend := row - floorf(row)
	var before: float = table.value("rmsHeights", floorf(row))[cascade]
	var after: float = table.value("rmsHeights", ceilf(row))[cascade]
	var phase_frame: int = table.value("phaseFrame", row)
	var choppiness: float = table.value("cascades_choppiness", row)[cascade]
	var lean: Vector2 = table.value("crestLean", row) * table.value("waveDirection", row)
	var crests := Vector3(lean.x, choppiness, lean.y)
	force = at_force
	rms_height = lerpf(before, after, blend)

	var region := Rect2i(Vector2i(0, cascade * CpuFft.SPECTRUM_SIZE), Vector2i.ONE * CpuFft.SPECTRUM_SIZE)
	var first := waves.images("amplitudes")[floori(row)].get_region(region)
	var second := waves.images("amplitudes")[ceili(row)].get_region(region)
	var phases := waves.images("phases")[phase_frame].get_region(region).get_data().to_vector4_array()
	var weights := Vector2(before * (1 - blend), after * blend)
	_task = WorkerThreadPool.add_task(_compute.bind(first, second, weights, phases, crests, time), true)


func is_ready() -> bool:
	return not _pending or WorkerThreadPool.is_task_completed(_task)


## Returns the texels, laid out as in cpu_fft.gd. It waits for the worker if need be.
func map() -> PackedVector3Array:
	if _pending:
		_pending = false
		WorkerThreadPool.wait_for_task_completion(_task)
	return _map


func _compute(
	first: Image, second: Image, weights: Vector2, phases: PackedVector4Array, crests: Vector3, time: float
) -> void:
	first.convert(Image.FORMAT_RF)
	second.convert(Image.FORMAT_RF)
	var amplitudes := first.get_data().to_float32_array()
	var others := second.get_data().to_float32_array()
	for i in WAVE_COUNT:
		amplitudes[i] = weights.x * amplitudes[i] + weights.y * others[i]
	_map = CpuFft.new().displacement(amplitudes, phases, crests, time)
