shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_never;

#include "../generated/surf_spray.gdshaderinc"
#include "sprite.gdshaderinc"

varying flat vec3 pattern;

void vertex() {
	vec4 random = vec4(VERTEX, UV2.x);
	View view = view_from(INV_VIEW_MATRIX, PROJECTION_MATRIX, VIEWPORT_SIZE);
	SurfSpray spray = placeSurfSpray(random, view);
	vec3 ray = normalize(spray.centre - view.position);
	Reflectance reflectance = sprayReflectance(spray.centre, ray);
	float radius = spray.opacity < MIN_OPACITY ? 0.0 : spray.radius;
	VERTEX = (VIEW_MATRIX * vec4(origin + spray.centre + radius * surfSprayCorner(UV, ray), 1.0)).xyz;
	NORMAL = VIEW_MATRIX[1].xyz;
	in_sprite = UV;
	pattern = surfSprayPattern(random, spray);
	opacity = spray.opacity;
	sky_response = reflectance.sky;
	sun_response = reflectance.sun;
}

void fragment() {
	vec2 billow = billowAt(in_sprite, pattern);
	ALBEDO = to_renderer_color(billow.x * sky_response);
	SPECULAR = 0.0;
	ROUGHNESS = 1.0;
	ALPHA = to_renderer_opacity(min(opacity * billow.y, 1.0));
}
