shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/fft.gdshaderinc"

uniform vec2 targetSize;

void fragment() {
	COLOR = fftTexel(ivec2(UV * targetSize));
}
