shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/spectrum.gdshaderinc"

uniform vec2 targetSize;

void fragment() {
	COLOR = spectrumTexel(ivec2(UV * targetSize));
}
