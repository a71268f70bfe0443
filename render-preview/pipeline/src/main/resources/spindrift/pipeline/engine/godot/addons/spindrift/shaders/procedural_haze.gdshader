shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/procedural_haze.gdshaderinc"

void fragment() {
	COLOR = hazeTexel(2.0 * UV - 1.0);
}
