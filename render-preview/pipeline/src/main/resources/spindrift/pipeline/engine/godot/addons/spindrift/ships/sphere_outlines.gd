@tool
extends MeshInstance3D
## Draws three circles around each buoyancy sphere, in front of everything else.

const SEGMENTS := 32
const COLOR := Color(0.3, 0.65, 1.0)

var _shown: Array[Vector4] = []


func _init() -> void:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = COLOR
	material.no_depth_test = true
	material_override = material
	cast_shadow = SHADOW_CASTING_SETTING_OFF


func show_spheres(spheres: Array[Vector4]) -> void:
	if spheres == _shown:
		return
	_shown = spheres.duplicate()
	var lines := SurfaceTool.new()
	lines.begin(Mesh.PRIMITIVE_LINES)
	for sphere in spheres:
		var centre := Vector3(sphere.x, sphere.y, sphere.z)
		for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
			var spoke := sphere.w * Vector3(axis.z, axis.x, axis.y)
			for i in SEGMENTS:
				lines.add_vertex(centre + spoke.rotated(axis, TAU * i / SEGMENTS))
				lines.add_vertex(centre + spoke.rotated(axis, TAU * (i + 1) / SEGMENTS))
	mesh = lines.commit() if spheres else null
