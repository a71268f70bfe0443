@tool
extends RefCounted
## Gives shaders the values of a package.


## Sets the uniforms that a dictionary names. A shader ignores those that it does not have.
static func apply(material: ShaderMaterial, values: Dictionary) -> void:
	for uniform: String in values:
		material.set_shader_parameter(uniform, values[uniform])
