shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/wake.gdshaderinc"

void fragment() {
	COLOR = wakeMapTexel(2.0 * UV - 1.0);
}
