// Adds patches of foam to the wake's height map. Set by wake_stamps.gd.
shader_type canvas_item;
render_mode blend_add, unshaded, skip_vertex_transform;

#include "../generated/wake.gdshaderinc"

// Over the square root of a patch's age: the factors on its radius, its density and its drift.
uniform sampler2D foamAging : filter_linear, repeat_disable;
uniform float foamLife; // seconds
uniform float clock;

varying vec2 map_position;
varying flat vec4 centre_and_half_size;
varying flat float density;

void vertex() {
	vec2 drift = MODEL_MATRIX[0].xy;
	float first_radius = MODEL_MATRIX[1].x;
	float age = max(clock - MODEL_MATRIX[1].y, 0.0) / foamLife;
	float texels = float(textureSize(foamAging, 0).x);
	vec3 aging = textureLod(foamAging, vec2((0.5 + sqrt(age) * (texels - 1.0)) / texels, 0.5), 0.0).rgb;

	float radius = first_radius * aging.r;
	vec2 centre = MODEL_MATRIX[3].xy + drift * aging.b;
	vec2 half_size = drawnHalfSize(centre, vec2(radius));
	centre_and_half_size = vec4(centre, half_size);
	density = INSTANCE_CUSTOM.x * aging.g * radius * radius / (half_size.x * half_size.y);
	vec2 corner = age < 1.0 ? 2.0 * UV - 1.0 : vec2(0.0);
	map_position = worldToWakeMap(centre + corner * half_size);
	VERTEX = (0.5 + 0.5 * map_position) * wakeMapSize;
}

void fragment() {
	vec2 offset = (wakeMapToWorld(map_position) - centre_and_half_size.xy) / centre_and_half_size.zw;
	COLOR = vec4(0.0, density * foamPatchProfile(offset), 0.0, 1.0);
}
