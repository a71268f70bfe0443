shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_never;

#include "../generated/rain.gdshaderinc"
#include "sprite.gdshaderinc"

uniform float rainDropFraction;

void vertex() {
	vec2 corner = UV2.y < rainDropFraction ? UV : vec2(0.0);
	vec4 drop = raindropCorner(vec4(VERTEX, UV2.x), corner, view_from(INV_VIEW_MATRIX, PROJECTION_MATRIX, VIEWPORT_SIZE));
	Reflectance reflectance = raindropReflectance();
	VERTEX = (VIEW_MATRIX * vec4(origin + drop.xyz, 1.0)).xyz;
	NORMAL = VIEW_MATRIX[1].xyz;
	in_sprite = UV;
	opacity = drop.w;
	sky_response = to_renderer_color(reflectance.sky);
	sun_response = reflectance.sun;
}

void fragment() {
	ALBEDO = sky_response;
	SPECULAR = 0.0;
	ROUGHNESS = 1.0;
	ALPHA = to_renderer_opacity(opacity * streakOpacity(in_sprite));
}
