#include "renderer.gdshaderinc"

uniform float godotExposure = 1.0;

void sky() {
	// Reflections leave the sun out, because the sun's light has its own highlight.
	const float REFLECTION_TEXEL_ANGLE = 0.01;
	vec4 behind_sun = skyAt(EYEDIR, AT_CUBEMAP_PASS ? REFLECTION_TEXEL_ANGLE : pixelAngle);
	vec3 radiance = behind_sun.rgb + (AT_CUBEMAP_PASS ? 0.0 : behind_sun.a * behind_sun.a) * sunRadiance(EYEDIR);
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// Compatibility exposes its reflections twice.
	radiance /= AT_CUBEMAP_PASS ? godotExposure : 1.0;
#endif
	COLOR = to_renderer_color(radiance);
}
