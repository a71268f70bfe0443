#include "brdf.glsl"
#include "develop.glsl"
#include "foam.glsl"
#include "light.glsl"
#include "surface.glsl"

uniform sampler2D hits;      // see grid.frag
uniform sampler2D waterRamp; // tint in sRGB, and opacity
uniform sampler2D mirror;    // the ships upside down, on transparent black
uniform vec3 bedColor;       // sRGB
uniform float waveHeight;
uniform float reflectionStrength;
uniform float glitterStrength;
uniform float glowStrength;

in vec2 screenPoint;
out vec4 color;

const float PATCH_METRES = 3100.0;

// The level of the patch of sea under a pixel. It is long and thin; the more shots, the more its width counts.
float pixelLevel(vec4 hit) {
    return 0.5 * log2(max(square(hit.w * pixelAngle) / sqrt(samples), hit.z / (6.0 * samples)));
}

// The ramps' position: 1 in the deep, and less where light comes through a wave towards the eye.
float depthOfLight(Surface surface, float height, vec3 normal, vec3 toEye) {
    float crest = saturate(0.25 + 1.2 * height / (waveHeight + 0.3) + 1.2 * surface.compression);
    float towardsEye = saturate(0.15 + 2.4 * dot(normal.xz, toEye.xz));
    float backLit = square(saturate(0.55 - 0.45 * dot(toEye.xz, sunDirection.xz)));
    float thin = crest * crest * towardsEye * (0.25 + backLit) * min(waveHeight, 1.0);
    float bubbles = 0.4 * surface.foam;
    return exp(-glowStrength * (0.85 * thin + bubbles));
}

// The light that comes up out of the water.
vec3 body(float depth, vec3 normal) {
    vec4 water = ramp(waterRamp, depth);
    vec3 tint = srgbToLinear(water.rgb);
    // What lies behind is seen through the water's own hue.
    vec3 hue = water.rgb / max(max(water.r, water.g), max(water.b, 0.05));
    vec3 behind = 0.45 * srgbToLinear(bedColor) * hue;
    float sunward = 0.5 * max(sunDirection.y, 0.1) + 0.5 * saturate(dot(normal, sunDirection));
    return mix(tint, behind, square(1.0 - water.a)) * (skyLight + sunLight * sunward);
}

vec3 reflection(vec3 normal, vec3 toEye, float deviation) {
    vec3 ray = reflect(-toEye, normal);
    // Of slopes too small to see, those that face the eye show most, and they mirror a higher sky.
    ray.y = abs(ray.y) + 1.6 * deviation * (1.0 - abs(ray.y));
    vec3 sky = reflectedSky(normalize(ray), 1.5 * deviation);

    vec2 bend = vec2(0.25 * dot(normal.xz, normalize(rightRay).xz), 0.9 * dot(normal.xz, toEye.xz));
    vec4 ship = textureLod(mirror, gl_FragCoord.xy / screenSize - 0.3 * bend, 0.0);
    float coherent = 1.0 / (1.0 + 2.0 * deviation);
    return mix(sky, unpackRadiance(ship.rgb / max(ship.a, 1e-3)), ship.a * coherent);
}

vec3 foamLight(vec3 normal, float thickness) {
    vec3 light = 1.5 * skyLight * (0.2 + 0.8 * normal.y) + sunLight * saturate(0.15 + 0.85 * dot(normal, sunDirection));
    return FOAM_ALBEDO * light * (0.6 + 0.28 * min(thickness, 2.0));
}

void main() {
    vec4 hit = texelFetch(hits, ivec2(gl_FragCoord.xy), 0);
    vec2 rest = hit.xy;
    float level = pixelLevel(hit);
    vec3 ray = middleRay + screenPoint.x * rightRay + screenPoint.y * downRay;
    vec3 toEye = -normalize(ray);
    vec3 position = eye + ray * hit.w;

    vec2 patches = textureLod(patchMap, rest / PATCH_METRES, mipOf(patchMap, PATCH_METRES, level)).rg;
    Surface surface = surfaceAt(rest, level, patches);
    vec3 normal = normalize(vec3(-surface.slope.x, 1.0, -surface.slope.y));
    // A slope that faces away would be hidden by its own wave, had the grid room for it.
    normal = normalize(normal + max(0.02 - dot(normal, toEye), 0.0) * toEye * min(surface.variance * 1e3, 1.0));
    float deviation = sqrt(0.5 * surface.variance);

    float mirrored = min(reflectionStrength * roughFresnel(abs(dot(normal, toEye)), deviation), 1.0);
    vec3 radiance = mix(body(depthOfLight(surface, position.y, normal, toEye), normal), reflection(normal, toEye, deviation), mirrored);
    radiance += glitterStrength * sunLight * glitter(normal, toEye, sunDirection, surface.variance);

    float density = saturate(streaked(surface.foam, rest, level) * (0.9 + 2.5 * surface.compression));
    vec2 foam = foamLook(density, rest, level);
    radiance = mix(radiance, foamLight(normal, foam.x), foam.y);

    color = vec4(develop(mix(radiance, hazeColor(-toEye), hazeAmount(hit.w * length(ray), eye.y))), 1.0);
}
