@tool
extends MeshInstance3D
## Quads that a vertex shader places around the camera from their random numbers: spindrift, or rain.

const Clipmap := preload("../waves/clipmap.gd")

const CORNERS: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]

var material := ShaderMaterial.new()


func _init(shader: Shader) -> void:
	material.shader = shader
	material_override = material
	custom_aabb = Clipmap.EVERYWHERE
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	ignore_occlusion_culling = true


## A vertex has three of its sprite's numbers as its position, and the fourth in UV2 with the sprite's place in the list.
static func build_mesh(randoms: PackedVector4Array) -> ArrayMesh:
	var vertices := PackedVector3Array()
	var corners := PackedVector2Array()
	var extras := PackedVector2Array()
	var indices := PackedInt32Array()
	for i in randoms.size():
		indices.append_array([4 * i, 4 * i + 1, 4 * i + 2, 4 * i, 4 * i + 2, 4 * i + 3])
		for corner in CORNERS:
			vertices.append(Vector3(randoms[i].x, randoms[i].y, randoms[i].z))
			corners.append(corner)
			extras.append(Vector2(randoms[i].w, (i + 0.5) / randoms.size()))
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_TEX_UV] = corners
	arrays[Mesh.ARRAY_TEX_UV2] = extras
	arrays[Mesh.ARRAY_INDEX] = indices
	var quads := ArrayMesh.new()
	quads.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return quads
