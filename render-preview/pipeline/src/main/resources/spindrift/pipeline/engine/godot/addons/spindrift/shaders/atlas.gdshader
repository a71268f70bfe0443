shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/atlas.gdshaderinc"

uniform vec2 targetSize;

void fragment() {
	COLOR = atlasTexel(ivec2(UV * targetSize));
}
