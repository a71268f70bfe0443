// Connects the editor's land to Godot's lights, shadows and fog.
shader_type spatial;
render_mode skip_vertex_transform;

#include "../generated/land.gdshaderinc"
#include "clipmap.gdshaderinc"
#include "renderer.gdshaderinc"

varying vec3 land_position;
varying vec3 sunlit_albedo;

void vertex() {
	vec2 camera = MAIN_CAM_INV_VIEW_MATRIX[3].xz - origin.xz;
	vec2 position = clipmap_position(VERTEX.xz, VERTEX.y + float(INSTANCE_ID), camera);
	land_position = vec3(position.x, terrainHeight(position), position.y);
	VERTEX = (VIEW_MATRIX * vec4(land_position + origin, 1.0)).xyz;
	NORMAL = VIEW_MATRIX[1].xyz;
}

void fragment() {
	float footprint = logFootprintOf(
		pixel_width(VERTEX, PROJECTION_MATRIX, VIEWPORT_SIZE),
		squared_pixel_length(dFdx(land_position.xz), dFdy(land_position.xz)),
		1.0);
	Ground ground = landAt(land_position, footprint);
	NORMAL = mat3(VIEW_MATRIX) * ground.normal;
	// Wet sand mirrors the low sky, which is about this many times as bright as the ambient light.
	const float HORIZON_GAIN = 2.5;
	float film = filmReflectance(ground, mat3(INV_VIEW_MATRIX) * -VIEW);
	ALBEDO = to_renderer_color(skyVisibilityAt(land_position) * mix(groundReflectance(ground, 0.0).sky, vec3(HORIZON_GAIN), film));
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
	sunlit_albedo = (1.0 - film) * ground.albedo * cloudSunVisibility(land_position.xz, footprint);
}

void light() {
	SPECULAR_LIGHT += sunlit_albedo * max(dot(NORMAL, LIGHT), 0.0) * ATTENUATION * LIGHT_COLOR / PI;
}
