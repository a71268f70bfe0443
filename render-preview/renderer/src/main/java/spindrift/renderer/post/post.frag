// Turns the HDR scene into display colours. Set by PostPass.java, which defines the tone mapper's macro.
#include "post/dither.glsl"
#include "post/engine-curves.glsl"
#include "post/tone-mapping.glsl"

uniform sampler2D scene;
uniform sampler2D bloom; // already exposed
uniform float bloomStrength;

in vec2 screenPoint;

out vec4 color;

// The standard's own formula, as engines use it.
vec3 encodeSrgb(vec3 linear) {
    vec3 clipped = clamp(linear, 0.0, 1.0);
    return mix(12.92 * clipped, 1.055 * pow(clipped, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, clipped));
}

vec3 displayColor(vec3 exposed) {
#if defined(AGX)
    return encodeSrgb(toneMapAgx(exposed));
#elif defined(ACES)
    return encodeSrgb(toneMapAces(exposed));
#elif defined(FILMIC)
    return encodeSrgb(toneMapFilmic(exposed));
#else
    return linearToSrgb(toneMap(exposed));
#endif
}

void main() {
    vec3 exposed = exposure * max(texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb, 0.0);
#ifdef BLOOM
    exposed += bloomStrength * textureLod(bloom, 0.5 + 0.5 * screenPoint, 0.0).rgb;
#endif
    color = vec4(displayColor(exposed) + dither(gl_FragCoord.xy), 1.0);
}
