// The light that comes up out of the water.
#include "frame/gbuffer.glsl"
#include "lighting/lighting.glsl"
#include "water/ramps.glsl"
#include "water/surface.glsl"

uniform float diffuseStrength;
uniform float glowStrength;
uniform float diffuseOn;
uniform float tintOn;
uniform float refractionOn;
uniform float sssOn;

struct Body {
    vec3 scattered; // by the water itself
    vec3 through;   // from what lies behind it
};

// Subsurface scattering, faked: where light comes through a wave towards the eye, the water counts as this much of its
// depth. So do the bubbles under foam.
float thinning(Hit hit, Surface surface, vec3 normal) {
    float crest = saturate(0.25 + 1.2 * hit.position.y / (waveHeight + 0.3) + 1.2 * surface.compression);
    float towardsEye = saturate(0.15 + 2.4 * dot(normal.xz, hit.toEye.xz));
    float backLit = square(saturate(0.55 - 0.45 * dot(hit.toEye.xz, sunDirection.xz)));
    float thin = crest * crest * towardsEye * (0.16 + 1.7 * backLit) * min(waveHeight, 1.0);
    // From above, no face is turned to the eye, but crests still hold more light than troughs.
    float heaped = 0.09 * crest * hit.toEye.y * min(waveHeight, 1.0);
    return exp(-sssOn * glowStrength * (0.8 * thin + heaped + 0.45 * surface.foam));
}

vec3 diffuseLight(vec3 normal, float sun) {
    float sunward = max(dot(normal, sunDirection) + 0.6 * dot(normal.xz, sunDirection.xz), 0.05);
    // Even behind cloud, the sky is brightest on the sun's side.
    float skyward = max(1.6 * dot(normal.xz, sunDirection.xz), -0.6);
    return max(skyLight + diffuseOn * diffuseStrength * (sunLight * sun * sunward + skyLight * skyward), 0.0);
}

// In sRGB, with the opacity.
vec4 tintAt(float depth) {
    const vec3 UNTINTED = vec3(0.16);
    vec4 water = waterRamp(depth);
    return vec4(mix(UNTINTED, water.rgb, tintOn), mix(1.0, water.a, refractionOn));
}

Body bodyAt(float depth, vec3 light, vec3 behind) {
    vec4 water = tintAt(depth);
    // Light goes down through the water and up again, and takes on its hue on the way.
    float clear = square(1.0 - water.a);
    vec3 hue = srgbToLinear(water.rgb / max(max(water.r, water.g), max(water.b, 0.05)));
    return Body((1.0 - clear) * srgbToLinear(water.rgb) * light, clear * behind * mix(vec3(1.0), hue, saturate(5.0 * depth)));
}
