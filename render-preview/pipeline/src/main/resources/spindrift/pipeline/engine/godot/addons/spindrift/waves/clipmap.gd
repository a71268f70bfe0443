@tool
extends Node3D
## A flat mesh from the camera to the horizon: a square, and rings around it whose cells double in size. Its vertices
## hold only indices, which clipmap.gdshaderinc turns into positions.

const Uniforms := preload("../uniforms.gd")

const EVERYWHERE := AABB(-1e6 * Vector3.ONE, 2e6 * Vector3.ONE)

static var _meshes: Dictionary[Vector2i, ArrayMesh] = {}

var material := ShaderMaterial.new()

var _centre := MeshInstance3D.new()
var _rings := MultiMeshInstance3D.new()


func _init(shadows: GeometryInstance3D.ShadowCastingSetting) -> void:
	for piece: GeometryInstance3D in [_centre, _rings]:
		piece.material_override = material
		piece.custom_aabb = EVERYWHERE
		piece.cast_shadow = shadows
		piece.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
		piece.ignore_occlusion_culling = true
		add_child(piece)


## [param half_cells] is a multiple of 4. The centre square reaches [param inner_metres] from the camera.
func build(half_cells: int, inner_metres: float, ring_count: int) -> void:
	_centre.mesh = _mesh(half_cells, 0)
	var rings := MultiMesh.new()
	rings.transform_format = MultiMesh.TRANSFORM_3D
	rings.mesh = _mesh(half_cells, 1)
	rings.instance_count = ring_count
	for i in ring_count:
		rings.set_instance_transform(i, Transform3D.IDENTITY)
	_rings.multimesh = rings
	var layout := {
		"clipmapHalfCells": float(half_cells),
		"clipmapLastLevel": float(ring_count),
		"clipmapFinestCell": inner_metres / half_cells,
	}
	Uniforms.apply(material, layout)


func set_render_layers(layers: int) -> void:
	_centre.layers = layers
	_rings.layers = layers


static func _mesh(half_cells: int, level: int) -> ArrayMesh:
	var key := Vector2i(half_cells, level)
	if not _meshes.has(key):
		_meshes[key] = _build_mesh(half_cells, level)
	return _meshes[key]


# Level 0 is a full square, and level 1 has a hole.
static func _build_mesh(half_cells: int, level: int) -> ArrayMesh:
	var hole := Rect2i(Vector2i.ONE * (1 - (half_cells >> 1)), Vector2i.ONE * half_cells * level)
	var side := 2 * half_cells + 2
	var vertices := PackedVector3Array()
	var indices := PackedInt32Array()
	for z in range(-half_cells, half_cells + 2):
		for x in range(-half_cells, half_cells + 2):
			var corner := vertices.size()
			vertices.append(Vector3(x, level, z))
			if maxi(x, z) <= half_cells and not hole.has_point(Vector2i(x, z)):
				indices.append_array([corner, corner + 1, corner + side + 1, corner, corner + side + 1, corner + side])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
