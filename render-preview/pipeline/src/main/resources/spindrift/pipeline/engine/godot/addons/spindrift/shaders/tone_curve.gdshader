// Draws the editor's tone curve as a colour correction table. Godot looks it up by the sRGB value.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/tone_curve.gdshaderinc"

uniform float headroom; // the radiance that reaches the table as white

void fragment() {
	float radiance = UV.x < 0.04045 ? UV.x / 12.92 : pow((UV.x + 0.055) / 1.055, 2.4);
	COLOR = vec4(linearToSrgb(toneMap(vec3(headroom * radiance))), 1.0);
}
