@tool
extends Node2D
## Draws one hull's waves and its patches of foam on the wake map. Positions are relative to the ocean.

const Table := preload("../package/table.gd")
const Uniforms := preload("../uniforms.gd")

## The oldest patch is replaced when there are this many.
const MAX_PATCHES := 1024
## The arms of a wake spread this far to each side for each length astern.
const ARM_SPREAD := 0.4

var hull_material := ShaderMaterial.new()
var midships := Vector3.ZERO
var hull_length := 1.0

var _foam_material := ShaderMaterial.new()
var _patches := MultiMesh.new()
var _quad := QuadMesh.new()
var _foam := Node2D.new()
var _patch_count := 0
var _clock := 0.0
var _table: Table
var _force := NAN
var _arm_lengths := 0.0


func _init() -> void:
	hull_material.shader = preload("../shaders/wake_hull.gdshader")
	_foam_material.shader = preload("../shaders/wake_foam.gdshader")
	material = hull_material
	_patches.use_custom_data = true
	_patches.mesh = _quad
	_patches.instance_count = MAX_PATCHES
	_patches.visible_instance_count = 0
	_foam.material = _foam_material
	_foam.draw.connect(_draw_foam)
	add_child(_foam)


func _draw() -> void:
	_never_cull(self)
	draw_mesh(_quad, null)


## Sets uniforms of the hull and of the foam.
func apply(values: Dictionary) -> void:
	Uniforms.apply(hull_material, values)
	Uniforms.apply(_foam_material, values)


func set_settings(table: Table, force: float) -> void:
	if table != _table or force != _force:
		_table = table
		_force = force
		var values := table.sample(force)
		_arm_lengths = values["kelvinLength"]
		apply(values)
		apply(table.sample_textures(force))


func advance(delta: float) -> void:
	_clock += delta
	_foam_material.set_shader_parameter("clock", _clock)


func place_hull(frame: Transform3D, length: float) -> void:
	midships = frame.origin
	hull_length = length
	var centre := Vector2(midships.x, midships.z)
	var aft := Vector2(frame.basis.z.x, frame.basis.z.z + 1e-6).normalized()
	var bow := centre - 0.5 * length * aft
	var reach := _arm_lengths * length
	var spread := ARM_SPREAD * reach * aft.orthogonal()
	var end := bow + reach * aft
	var area := Rect2(bow, Vector2.ZERO).expand(end + spread).expand(end - spread).grow(0.5 * length)
	var values := {
		"midships": centre,
		"aftDirection": aft,
		"stamp_centre": area.get_center(),
		"stamp_half_size": area.size / 2,
	}
	Uniforms.apply(hull_material, values)


## Adds a patch, which the shader moves and fades from then on.
func add_foam(point: Vector3, drift: Vector3, radius: float, strength: float) -> void:
	var index := _patch_count % MAX_PATCHES
	_patch_count += 1
	# Custom data has only 16 bits in Compatibility, so the transform carries what needs more.
	var numbers := Transform2D(Vector2(drift.x, drift.z), Vector2(radius, _clock), Vector2(point.x, point.z))
	_patches.set_instance_transform_2d(index, numbers)
	_patches.set_instance_custom_data(index, Color(strength, 0, 0, 0))
	_patches.visible_instance_count = mini(_patch_count, MAX_PATCHES)


func _draw_foam() -> void:
	_never_cull(_foam)
	_foam.draw_multimesh(_patches, null)


# The shaders place the vertices, so Godot cannot know where they are.
func _never_cull(item: CanvasItem) -> void:
	RenderingServer.canvas_item_set_custom_rect(item.get_canvas_item(), true, get_viewport_rect())
