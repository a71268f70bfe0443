// Draws the editor's tone curve as a colour correction table. Godot looks it up by the sRGB value.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/tone_curve.gdshaderinc"
#include "renderer.gdshaderinc"

uniform float headroom; // the radiance that reaches the table as white

float from_srgb(float value) {
	return value < 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

void fragment() {
	float radiance = from_srgb(UV.x);
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// On its way here the picture was decoded with a cubic, which darkens the shadows.
	radiance = from_srgb(to_renderer_color(vec3(radiance)).r);
#endif
	COLOR = vec4(linearToSrgb(toneMap(vec3(headroom * radiance))), 1.0);
}
