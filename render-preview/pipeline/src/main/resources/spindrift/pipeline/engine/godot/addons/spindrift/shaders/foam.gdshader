shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/foam.gdshaderinc"

uniform vec2 targetSize;

void fragment() {
	COLOR = foamTexel(ivec2(UV * targetSize));
}
