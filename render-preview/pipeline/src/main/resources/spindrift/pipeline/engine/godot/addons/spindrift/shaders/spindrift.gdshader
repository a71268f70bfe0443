shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_never;

#include "../generated/spindrift.gdshaderinc"
#include "sprite.gdshaderinc"

varying flat vec3 pattern;

void vertex() {
	vec4 random = vec4(VERTEX, UV2.x);
	View view = view_from(INV_VIEW_MATRIX, PROJECTION_MATRIX, VIEWPORT_SIZE);
	vec4 sprite = placeSpindrift(random, view);
	vec3 ray = normalize(sprite.xyz - view.position);
	Reflectance reflectance = sprayReflectance(sprite.xyz, ray);
	float radius = sprite.w < MIN_OPACITY ? 0.0 : spindriftRadius(random);
	VERTEX = (VIEW_MATRIX * vec4(origin + sprite.xyz + radius * cornerOffset(UV, ray), 1.0)).xyz;
	NORMAL = VIEW_MATRIX[1].xyz;
	in_sprite = UV;
	pattern = spindriftPattern(random);
	opacity = min(sprite.w, 1.0);
	sky_response = to_renderer_color(reflectance.sky);
	sun_response = reflectance.sun;
}

void fragment() {
	ALBEDO = sky_response;
	SPECULAR = 0.0;
	ROUGHNESS = 1.0;
	ALPHA = to_renderer_opacity(opacity * wispOpacity(in_sprite, pattern));
}
