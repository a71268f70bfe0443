// Paints a built-in ship as the editor does. The x of the model's second texture coordinates names the material.
shader_type spatial;
render_mode cull_disabled, diffuse_lambert;

#include "ship_paint.gdshaderinc"
#include "../addons/spindrift/shaders/renderer.gdshaderinc"

uniform float mesh_length = 1.0; // of the waterline

varying vec3 local_position; // in ship lengths
varying flat int material_code;

void vertex() {
	local_position = VERTEX / mesh_length;
	material_code = int(round(UV2.x));
}

void fragment() {
	const vec3 CLOTH_TRANSMITTANCE = vec3(0.55, 0.47, 0.34);
	const float PAINT_SPECULAR = 0.25;
	bool is_cloth = material_code == SAIL || material_code == FLAG;
	ALBEDO = to_renderer_color(builtInAlbedo(material_code, UV, local_position, FRONT_FACING));
	BACKLIGHT = is_cloth ? CLOTH_TRANSMITTANCE : vec3(0.0);
	SPECULAR = is_cloth ? 0.0 : PAINT_SPECULAR;
	ROUGHNESS = 0.55;
}
