// What the water mirrors: the sky, and the ships and the land.
#include "frame/gbuffer.glsl"
#include "lighting/lighting.glsl"

uniform sampler2D mirror; // ships and land upside down, on transparent black

// `deviation` is that of the slopes that are too small to see.
vec3 reflection(Hit hit, vec3 normal, float deviation) {
    vec3 ray = reflect(-hit.toEye, normal);
    // Of those slopes, the ones that face the eye show most, and they mirror a higher sky.
    vec3 lifted = vec3(ray.x, abs(ray.y) + 1.6 * deviation * (1.0 - abs(ray.y)), ray.z);
    vec3 sky = reflectedSky(normalize(lifted), 1.5 * deviation);

    // A ray that a wave tilts up meets a higher part of a thing, which is lower in its mirror image. No thing is so
    // tall that far water could find it by more than a small angle.
    vec2 tilt = vec2(0.1 * dot(normal.xz, normalize(rightRay).xz), 0.16 * (ray.y - hit.toEye.y));
    tilt *= inversesqrt(1.0 + square(tilt.y * hit.range / 12.0));
    vec2 bend = tilt / vec2(length(rightRay), length(downRay));
    vec4 thing = textureLod(mirror, gl_FragCoord.xy / screenSize + bend, 0.0);
    // Rough water scatters most rays over the top of it.
    float coherent = 1.0 / (1.0 + 90.0 * deviation * deviation);
    return mix(sky, unpackRadiance(thing.rgb / max(thing.a, 1e-3)), thing.a * coherent);
}
