// Looks up what the water reflects: the sky, the ships and the land. Set by WaterShadingPass.java.
#include "frame/gbuffer.glsl"
#include "lighting/lighting.glsl"
#include "water/shading/reflection.glsl"

uniform sampler2D planarReflection; // ships and land upside down, on transparent black

// Returns how far a wave's slope shifts the look-up in the planar reflection, in texture coordinates.
vec2 planarDistortion(Pixel pixel, vec3 normal) {
    const vec2 STRENGTH = vec2(0.1, 0.16);
    const float MAX_SHIFT_METRES = 12.0;
    vec3 ray = reflect(-pixel.toCamera, normal);
    // A ray that a wave tilts up meets a higher part of an object, which is lower in its mirror image.
    vec2 tilt = STRENGTH * vec2(dot(normal.xz, normalize(rightRay).xz), ray.y - pixel.toCamera.y);
    // No object is so tall that distant water could reach it by more than a small angle.
    tilt *= inversesqrt(1.0 + square(tilt.y * pixel.viewDistance / MAX_SHIFT_METRES));
    return tilt / vec2(length(rightRay), length(downRay));
}

// Returns how much of an object's reflection shows. Rough water scatters most rays over its top.
float reflectionCoherence(WaterSurface surface) {
    const float SCATTER_PER_VARIANCE = 90.0;
    return 1.0 / (1.0 + SCATTER_PER_VARIANCE * square(unresolvedSlope(surface)));
}

vec3 reflectedRadiance(Pixel pixel, WaterSurface surface) {
    vec3 sky = sampleSkyMap(reflectionDirection(surface), reflectionBlur(surface));

    vec2 uv = gl_FragCoord.xy / screenSize + planarDistortion(pixel, surface.normal);
    vec4 planar = textureLod(planarReflection, uv, 0.0);
    vec3 objects = unpackRadiance(planar.rgb / max(planar.a, 1e-3));

    return mix(sky, objects, planar.a * reflectionCoherence(surface));
}
