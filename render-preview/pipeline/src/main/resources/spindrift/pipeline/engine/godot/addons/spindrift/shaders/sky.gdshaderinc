#include "renderer.gdshaderinc"

void sky() {
	// Reflections leave the sun out, because the sun's light has its own highlight.
	const float REFLECTION_TEXEL_ANGLE = 0.01;
	vec4 radiance = skyAt(EYEDIR, AT_CUBEMAP_PASS ? REFLECTION_TEXEL_ANGLE : pixelAngle);
	COLOR = to_renderer_color(radiance.rgb + (AT_CUBEMAP_PASS ? vec3(0.0) : radiance.a * radiance.a * sunRadiance(EYEDIR)));
}
