#include "renderer.gdshaderinc"

// Compatibility applies the exposure and the sky's energy to its reflections twice, which is taken back here.
uniform float godotExposure = 1.0;
uniform float godotEnergy = 1.0;

void sky() {
	// Reflections leave the sun out, because the sun's light has its own highlight.
	const float REFLECTION_TEXEL_ANGLE = 0.01;
	vec4 behind_sun = skyAt(EYEDIR, AT_CUBEMAP_PASS ? REFLECTION_TEXEL_ANGLE : pixelAngle);
	vec3 radiance = behind_sun.rgb + (AT_CUBEMAP_PASS ? 0.0 : behind_sun.a * behind_sun.a) * sunRadiance(EYEDIR);
	COLOR = to_renderer_color(radiance / (AT_CUBEMAP_PASS ? godotExposure * godotEnergy : 1.0)) / godotEnergy;
}
