// Undoes what Godot's renderers do to a material's outputs, so that the editor's shading arrives unchanged.

// Compatibility decodes colours from sRGB with a cubic, which this inverts by Newton's method.
vec3 to_renderer_color(vec3 linear) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	const vec3 CUBIC = vec3(0.305306011, 0.682171111, 0.012522878);
	vec3 color = pow(max(linear, 0.0), vec3(0.43));
	for (int i = 0; i < 2; i++) {
		vec3 decoded = color * (color * (color * CUBIC.x + CUBIC.y) + CUBIC.z);
		color -= (decoded - linear) / (color * (color * 3.0 * CUBIC.x + 2.0 * CUBIC.y) + CUBIC.z);
	}
	return color;
#else
	return linear;
#endif
}

// Compatibility blends in sRGB, where a bright thing shows less over the dark sea than it does in linear light.
float to_renderer_opacity(float opacity) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	const float CONTRAST = 14.0; // of spray against the sea
	const float GAMMA = 2.2;
	return (pow(mix(1.0, CONTRAST, opacity), 1.0 / GAMMA) - 1.0) / (pow(CONTRAST, 1.0 / GAMMA) - 1.0);
#else
	return opacity;
#endif
}

// Returns the SPECULAR at which Godot reflects a given fraction of the environment. Godot's reflectance is
// f0 * head_on + f90 * grazing, where f0 is 0.16 * SPECULAR² and f90 is 50 * f0, up to 1.
float specular_for(float reflectance, float view_cosine, float roughness) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// Lazarov 2013, "Getting more physical in Call of Duty: Black Ops II".
	vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
	float edge = 1.04 * (min(fit.x * fit.x, exp2(-9.28 * view_cosine)) * fit.x + fit.y);
	float head_on = max(fit.z - edge, 0.01);
	float grazing = max(fit.w + edge, 0.0);
#else
	// Schlick's Fresnel and masking terms stand in for Godot's table.
	float masking = pow(view_cosine / mix(view_cosine, 1.0, 0.5 * roughness * roughness), 2.0);
	float grazing = masking * pow(1.0 - view_cosine, 5.0);
	float head_on = max(masking - grazing, 0.01);
#endif
	float f0 = max(reflectance / (head_on + 50.0 * grazing), (reflectance - grazing) / head_on);
	return sqrt(f0 / 0.16);
}
