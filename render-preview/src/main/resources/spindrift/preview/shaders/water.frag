#include "brdf.glsl"
#include "develop.glsl"
#include "foam.glsl"
#include "light.glsl"
#include "surface.glsl"

uniform sampler2D waterRamp; // tint in sRGB, and opacity
uniform sampler2D mirror;    // the ships upside down, on transparent black
uniform vec3 bedColor;       // sRGB
uniform float waveHeight;
uniform float reflectionStrength;
uniform float glitterStrength;
uniform float glowStrength;

in vec2 restPosition;
in vec3 position;
in vec4 haze;
out vec4 color;

// The level of the patch of sea under this pixel. It is long and thin; the more shots, the more its width counts.
float pixelLevel() {
    vec2 across = dFdx(restPosition);
    vec2 down = dFdy(restPosition);
    float longer = max(dot(across, across), dot(down, down));
    float shorter = min(dot(across, across), dot(down, down));
    return 0.5 * log2(max(shorter / sqrt(samples), longer / (6.0 * samples)) + 1e-12);
}

// The ramps' position: 1 in the deep, and less where light comes through a wave towards the eye.
float depthOfLight(Surface surface, vec3 normal, vec3 toEye) {
    float crest = saturate(0.3 + 1.1 * position.y / (waveHeight + 0.3) + 0.9 * surface.compression);
    float towardsEye = saturate(0.25 + 2.2 * dot(normal.xz, toEye.xz));
    float backLit = square(saturate(0.55 - 0.45 * dot(toEye.xz, sunDirection.xz)));
    float thin = crest * crest * towardsEye * (0.3 + backLit) * min(waveHeight, 1.0);
    float bubbles = 0.3 * sqrt(1.0 - surface.bare);
    return exp(-glowStrength * (0.8 * thin + bubbles));
}

// The light that comes up out of the water.
vec3 body(Surface surface, vec3 normal, vec3 toEye) {
    vec4 water = ramp(waterRamp, depthOfLight(surface, normal, toEye));
    vec3 tint = srgbToLinear(water.rgb);
    // What lies behind is seen through the water's own hue.
    vec3 hue = water.rgb / max(max(water.r, water.g), max(water.b, 0.05));
    vec3 behind = 0.45 * srgbToLinear(bedColor) * hue;
    float sunward = 0.6 * max(sunDirection.y, 0.1) + 0.4 * saturate(dot(normal, sunDirection));
    return mix(behind, tint, water.a + (1.0 - water.a) * 0.6 * water.a) * (skyLight + sunLight * sunward);
}

vec3 reflection(vec3 normal, vec3 toEye, float deviation) {
    vec3 ray = reflect(-toEye, normal);
    // Of slopes too small to see, those that face the eye show most, and they mirror a higher sky.
    ray.y = abs(ray.y) + 1.2 * deviation * (1.0 - abs(ray.y));
    vec3 sky = reflectedSky(normalize(ray), 1.5 * deviation);

    vec2 bend = vec2(0.25 * dot(normal.xz, normalize(rightRay).xz), 0.9 * dot(normal.xz, toEye.xz));
    vec4 ship = textureLod(mirror, gl_FragCoord.xy / screenSize - 0.35 * bend, 0.0);
    float coherent = 1.0 / (1.0 + 6.0 * deviation);
    return mix(sky, unpackRadiance(ship.rgb / max(ship.a, 1e-3)), ship.a * coherent);
}

void main() {
    float level = pixelLevel();
    Surface surface = surfaceAt(restPosition, level);
    vec3 toEye = normalize(eye - position);
    vec3 normal = normalize(vec3(-surface.slope.x, 1.0, -surface.slope.y));
    // A slope that faces away would be hidden by its own wave, had the grid room for it.
    normal = normalize(normal + max(0.02 - dot(normal, toEye), 0.0) * toEye * min(surface.variance * 1e3, 1.0));
    float deviation = sqrt(0.5 * surface.variance);

    float mirrored = min(reflectionStrength * roughFresnel(abs(dot(normal, toEye)), deviation), 1.0);
    vec3 radiance = mix(body(surface, normal, toEye), reflection(normal, toEye, deviation), mirrored);
    radiance += glitterStrength * sunLight * glitter(normal, toEye, sunDirection, surface.variance);

    float density = saturate((1.0 - surface.bare) * (0.8 + 2.0 * surface.compression));
    vec3 foam = FOAM_ALBEDO * (1.25 * skyLight + sunLight * saturate(0.25 + 0.75 * dot(normal, sunDirection)));
    radiance = mix(radiance, foam, foamCover(density, restPosition, level));

    color = vec4(develop(mix(radiance, haze.rgb, haze.a)), 1.0);
}
