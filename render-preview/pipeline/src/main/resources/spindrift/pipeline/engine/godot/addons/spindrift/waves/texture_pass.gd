@tool
extends SubViewport
## Runs one shader over every texel of a half-float texture. Godot draws a viewport's children before it, so a pass is
## the parent of those that it reads.

var material := ShaderMaterial.new()


func _init(shader: Shader, texels: Vector2i) -> void:
	size = texels
	disable_3d = true
	use_hdr_2d = true
	transparent_bg = true
	gui_disable_input = true
	render_target_update_mode = UPDATE_DISABLED
	material.shader = shader
	material.set_shader_parameter("targetSize", Vector2(texels))
	var quad := ColorRect.new()
	quad.size = texels
	quad.material = material
	add_child(quad)


## Runs the pass once, when the next frame is drawn.
func run() -> void:
	render_target_update_mode = UPDATE_ONCE


## Makes this pass run after another, and read its result through a uniform.
func read_from(source: SubViewport, uniform: String) -> void:
	if source.get_parent() == null:
		add_child(source)
	material.set_shader_parameter(uniform, source.get_texture())
