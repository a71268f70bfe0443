shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/cloud_dome.gdshaderinc"

void fragment() {
	COLOR = marchClouds(UV);
}
