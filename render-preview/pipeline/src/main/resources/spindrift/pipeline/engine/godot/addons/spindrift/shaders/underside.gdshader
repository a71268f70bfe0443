// The surface from beneath. It is drawn as transparent, so that it comes after underwater.gdshader.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, unshaded, fog_disabled, depth_draw_always;

#include "../generated/underwater.gdshaderinc"
#include "clipmap.gdshaderinc"
#include "renderer.gdshaderinc"
#include "water_vertex.gdshaderinc"

void fragment() {
	float footprint = logFootprintOf(
		pixel_width(VERTEX, PROJECTION_MATRIX, VIEWPORT_SIZE),
		squared_pixel_length(dFdx(rest_position), dFdy(rest_position)),
		1.0);
	vec3 position = (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz - origin;
	vec3 ray = mat3(INV_VIEW_MATRIX) * normalize(VERTEX);
	WaterMedium medium = mediumAt(CAMERA_POSITION_WORLD.xz - origin.xz);
	vec3 radiance = undersideRadiance(medium, Pixel(position, rest_position, -ray, length(VERTEX), footprint));
	ALBEDO = to_renderer_color(seenThroughWater(medium, radiance, ray, length(VERTEX)));
	ALPHA = 1.0;
}
