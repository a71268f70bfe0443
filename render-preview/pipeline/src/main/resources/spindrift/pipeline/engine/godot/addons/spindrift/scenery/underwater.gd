@tool
extends MeshInstance3D
## The water between a submerged camera and the scene. It covers the whole picture.

const Clipmap := preload("../waves/clipmap.gd")

var material := ShaderMaterial.new()


func _init() -> void:
	var quad := QuadMesh.new()
	quad.size = 2 * Vector2.ONE
	mesh = quad
	material.shader = preload("../shaders/underwater.gdshader")
	material.render_priority = Material.RENDER_PRIORITY_MIN
	material_override = material
	custom_aabb = Clipmap.EVERYWHERE
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	gi_mode = GI_MODE_DISABLED
	ignore_occlusion_culling = true
	visible = false
