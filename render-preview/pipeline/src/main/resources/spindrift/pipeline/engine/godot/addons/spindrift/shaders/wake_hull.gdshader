// Adds one hull's waves, foam and contact shadow to the wake's height map. Set by wake_stamps.gd.
shader_type canvas_item;
render_mode blend_add, unshaded, skip_vertex_transform;

#include "../generated/wake.gdshaderinc"

uniform vec2 stamp_centre;
uniform vec2 stamp_half_size;

varying vec2 map_position;

void vertex() {
	map_position = worldToWakeMap(stamp_centre + (2.0 * UV - 1.0) * stamp_half_size);
	VERTEX = (0.5 + 0.5 * map_position) * wakeMapSize;
}

void fragment() {
	COLOR = vec4(hullStampTexel(map_position), 1.0);
}
