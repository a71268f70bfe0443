// Covers the picture, and puts water between the camera and everything opaque.
shader_type spatial;
render_mode cull_disabled, unshaded, fog_disabled, depth_test_disabled, depth_draw_never;

#include "../generated/underwater.gdshaderinc"
#include "renderer.gdshaderinc"

uniform vec3 origin;
uniform sampler2D scene_color : hint_screen_texture, filter_nearest;
uniform sampler2D scene_depth : hint_depth_texture, filter_nearest;

void vertex() {
	POSITION = vec4(VERTEX.xy, 0.5, 1.0);
}

void fragment() {
	vec3 color = textureLod(scene_color, SCREEN_UV, 0.0).rgb;
	float depth = mix(CLIP_SPACE_FAR, 1.0, textureLod(scene_depth, SCREEN_UV, 0.0).r);
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	color = srgbToLinear(color);
#endif
	const float FAR_PLANE_GAP = 1e-6; // keeps the distance of the sky finite
	vec4 unprojected = INV_PROJECTION_MATRIX * vec4(2.0 * SCREEN_UV - 1.0, max(depth, CLIP_SPACE_FAR + FAR_PLANE_GAP), 1.0);
	vec3 offset = mat3(INV_VIEW_MATRIX) * (unprojected.xyz / unprojected.w);
	WaterMedium medium = mediumAt(CAMERA_POSITION_WORLD.xz - origin.xz);
	vec3 lit = color * daylightAtDepth(medium, cameraDepth - offset.y);
	ALBEDO = to_renderer_color(seenThroughWater(medium, lit, normalize(offset), length(offset)));
	ALPHA = 1.0;
}
